"""The button that says who rolls real dice."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import compress

from PySide6.QtWidgets import QMenu

from robocompanion.core.words import clipped, isolated
from robocompanion.ui.widgets.buttons import Button, add_switch, attach_menu

_LONGEST_NAME = 12
_ABOUT = "Who rolls at the table, and types what the dice show. The campaign’s next fight begins that way."


class RealDice(Button):
    """Its menu has a switch for each of the `rollers`. It is lit, and names them, while any is on."""

    def __init__(self, rollers: Sequence[str], on_change: Callable[..., object]) -> None:
        """`on_change` is given the state of each switch."""
        super().__init__("Real dice", kind="chip", icon="dice", tip=_ABOUT)
        self._rollers, self._on_change = rollers, on_change
        self.on = (False,) * len(rollers)
        self.setCheckable(True)
        attach_menu(self, self._fill)

    def show_switches(self, *on: bool) -> None:
        self.on = on
        names = ", ".join(isolated(clipped(name, _LONGEST_NAME)) for name in compress(self._rollers, on))
        self.set(f"Real dice: {names}" if names else "Real dice")
        self.setChecked(any(on))

    def nextCheckState(self) -> None:
        """Stay as it is, since a click only opens the menu."""

    def _toggle(self, place: int) -> None:
        self._on_change(*(on != (at == place) for at, on in enumerate(self.on)))

    def _fill(self, menu: QMenu) -> None:
        for place, (name, on) in enumerate(zip(self._rollers, self.on, strict=True)):
            add_switch(menu, name, partial(self._toggle, place), checked=on)
