"""The fight's keys."""

import sys
from collections.abc import Hashable, Iterator, Mapping, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from robocompanion.core.words import folded
from robocompanion.fight.views.referee import Offer

KEYS = (
    ("1-9, letters", "Choose the option or card that shows this key"),
    ("0", "Pass, take the hit, or decline in any other way"),
    ("X", "End the phase"),
    ("Down, Enter", "Go through the options, and choose one"),
    ("Space", "Accept what the tactics propose for an enemy"),
    ("E", "Play the enemy phase, or take it back from the tactics"),
    ("D", "Real dice for the next roll or, when asked for dice, let the app roll"),
    ("Backspace", "Undo"),
    ("R", "Give the referee’s orders: type who, Enter, type what, Enter"),
    ("Ctrl+click", "Mark several units for the referee’s orders"),
    ("+", "Add an enemy from the library"),
    ("O", "Open the mission: its buttons, and the events to come"),
    ("I", "Open the sheet of the unit that is up, or of the card that has the focus"),
    ("N", "Write a note"),
    ("L", "Go to the log: Right opens a line, and Enter goes back to it"),
    ("End", "Return to the latest moment"),
    ("P", "Send this fight to the player screen, or close that"),
    ("Esc", "Return to the question"),
)
NO_KEY = "•"  # On a card that can be clicked, when the keys have run out.
_DIGITS = "123456789"
_LETTERS = "ABCFGHJKMSTUVWYZ"  # Without those above, and Q, which is no letter on a Greek keyboard.
_NAMED = {
    Qt.Key.Key_Space: "Space",
    Qt.Key.Key_Backspace: "Backspace",
    Qt.Key.Key_Escape: "Esc",
    Qt.Key.Key_End: "End",
    Qt.Key.Key_Down: "Down",
    Qt.Key.Key_Plus: "+",
}
# What a US keyboard has at each scan code, and at each of macOS's virtual keys.
_PC_ROWS = {2: "1234567890", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM"}
_PC_PLACES = {first + at: key for first, keys in _PC_ROWS.items() for at, key in enumerate(keys)}
_MAC_PLACES = dict(enumerate("ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM"))
_XKB_OFFSET = 8
_PAST_LATIN = 0x250


class OptionKeys:
    """Gives out the options' keys, and remembers them, so that an action has the same one whenever it is offered.

    Main options are numbered in order, and a target has the number of its place on its side. Any other option gets a
    letter, from its name if that is free. Those beyond the letters are reached by the arrow keys.
    """

    def __init__(self) -> None:
        self._letters: dict[Hashable, dict[str, str]] = {}  # For each kind of question, the key of each label.

    def of(self, offers: Sequence[Offer], kind: Hashable = None, places: Mapping[int, int] | None = None) -> list[str]:
        """Return each offer's key. `places` has, for each unit, its place on its side from 1."""
        keys: dict[int, str] = {}
        taken, names = {""}, [offer.name or offer.label for offer in offers]

        def give(at: int, key: str) -> None:
            if at not in keys and key not in taken:
                keys[at] = key
                taken.add(key)

        main = [(at, offer) for at, offer in enumerate(offers) if not offer.group]
        numbers = {unit: str(place) for unit, place in (places or {}).items() if place <= len(_DIGITS)}
        for at, offer in enumerate(offers):
            give(at, offer.key)
        for at, offer in main:
            give(at, "" if offer.unit is None else numbers.get(offer.unit, ""))
        for at, offer in main:
            if offer.unit is None or not places:
                give(at, next((digit for digit in _DIGITS if digit not in taken), ""))
        known = self._letters.setdefault(kind, {})
        for at, name in enumerate(names):
            give(at, known.get(name, ""))
        for at, name in enumerate(names):
            if at not in keys and len(taken) <= 2 * len(_LETTERS) + len(_DIGITS):
                free, others = [key for key in self._choices(name) if key not in taken], set(known.values())
                give(at, next((key for key in free if key not in others), free[0] if free else ""))
                known.setdefault(name, keys.get(at, ""))
        return [keys.get(at, "") for at in range(len(offers))]

    def _choices(self, name: str) -> Iterator[str]:
        """Yield the keys for a name, the best first: one that it has in other questions, then its own letters."""
        yield from (known[name] for known in self._letters.values() if name in known)
        spelled = folded(name).upper()
        letters = [each for each in (*(word[0] for word in spelled.split()), *spelled, *_LETTERS) if each in _LETTERS]
        yield from letters
        yield from (f"⇧{letter}" for letter in letters)


def with_key(name: str, key: str) -> str:
    """Return a name as a screen reader should say it, with its key."""
    return f"{name}, key {key.replace('⇧', 'Shift+')}" if key else name


def key_name(event: QKeyEvent) -> str:
    """Name a key as `KEYS` does. Qt gives the layout's own character, so a key with no Latin one goes by its place.

    That is so of Russian and Greek letters, and of AZERTY's digits, which need Shift.
    """
    held, code = event.modifiers(), event.key()
    if held & ~(Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.KeypadModifier):
        return ""
    shift, place = "⇧" if held & Qt.KeyboardModifier.ShiftModifier else "", _place(event)
    if Qt.Key.Key_A <= code <= Qt.Key.Key_Z:
        return shift + chr(code)
    if Qt.Key.Key_0 <= code <= Qt.Key.Key_9:
        return chr(code)
    if place.isdecimal() and not shift:
        return place
    if place.isalpha() and _PAST_LATIN <= code <= sys.maxunicode:
        return shift + place
    return _NAMED.get(Qt.Key(code), "")


def _place(event: QKeyEvent) -> str:
    """Return the letter or digit that a US keyboard has where this key is."""
    if sys.platform == "darwin":
        return _MAC_PLACES.get(event.nativeVirtualKey(), "")
    return _PC_PLACES.get(event.nativeScanCode() - (0 if sys.platform == "win32" else _XKB_OFFSET), "")
