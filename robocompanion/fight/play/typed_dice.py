"""Real dice, as people type them: faces, a count of successes, or a total."""

import re
from unicodedata import normalize

from robocompanion.core.errors import UserError
from robocompanion.core.words import counted, plural_of
from robocompanion.fight.play.requests import Number, Numbered, Roll, Rolled
from robocompanion.fight.play.sums import after_dice

MAX_LENGTH = 1200

_SUCCESSES = r"(?:s|h|hits?|succ?ess?(?:es)?)"
_SAID_SUCCESSES = re.compile(rf"(\d+|no)\s*{_SUCCESSES}\.?|{_SUCCESSES}\s*[:=]?\s*(\d+)|none|miss")
_SAID_TOTAL = re.compile(r"(?:=|(?:total|sum)\s*[:=]?)\s*(\d+)|(\d+)\s*total")
_SAID_FACES = re.compile(r"(?:faces?|f)\s*:?\s*")
# A minus sign is a separator only between two digits.
_SEPARATOR = re.compile(r"[\s,;.+/|&、。・()\[\]{}]+|and|(?<=\d)-(?=\d)")


def how_to_type(roll: Roll) -> str:
    if roll.count == 1:
        return "Type the face" + ("" if roll.needs_faces else f", or 1s or 0s for a {roll.success_name} or none")
    shortcut = "their total" if roll.summed else "" if roll.needs_faces else f"the {plural_of(roll.success_name)}"
    return f"Type the {roll.count} faces" + (shortcut and f", or just {shortcut}")


def read_roll(text: str, roll: Roll) -> Rolled:
    """Read what was typed for a roll. Raises UserError for a slip, or for a number that could mean two results."""
    if len(text) > MAX_LENGTH:
        raise UserError(f"That is too long for a roll of {counted(roll.count, 'die', 'dice')}.")
    rolled = _read(normalize("NFKC", text).casefold().strip(), roll)
    roll.check(rolled)
    return rolled


def meaning(rolled: Rolled, roll: Roll) -> str:
    """Say what typed dice come to, and whether that is enough."""
    if (score := roll.score(rolled)) is None:
        return " and ".join(map(str, rolled.faces))
    verdict = "" if score.needed is None else ": enough" if score.passes else f": {score.needed - score.total} short"
    dice = roll.rolled_text(score) if score.successes or after_dice(score) else f"Total {score.rolled}"
    return " ".join(filter(None, (dice, after_dice(score)))) + verdict


def read_number(text: str, number: Number) -> Numbered:
    plain = re.sub(r"(?<=\d),(?=\d{3})", "", normalize("NFKC", text).strip()).replace("−", "-")
    answer = Numbered(value=int(plain) if re.fullmatch(r"[+-]?\d{1,9}", plain) else number.low - 1)
    number.check(answer)
    return answer


def _read(text: str, roll: Roll) -> Rolled:
    if said := _SAID_SUCCESSES.fullmatch(text):
        number = said[1] or said[2] or ""
        return Rolled(successes=int(number) if number.isdecimal() else 0)
    if said := _SAID_TOTAL.fullmatch(text):
        return Rolled(total=int(said[1] or said[2]))
    only_faces = _SAID_FACES.match(text)
    words = [word for word in _SEPARATOR.split(text[only_faces.end() if only_faces else 0 :]) if word]
    if not words:
        raise UserError(f"{how_to_type(roll)}.")
    if odd := next((word for word in words if not word.isdecimal()), None):
        raise UserError(f"“{odd[:20]}” is not a face of a d{roll.sides}. {how_to_type(roll)}.")
    if len(words) == 1 and not only_faces and (lone := _lone_number(words[0], roll)):
        return lone
    if roll.sides < 10 and roll.count > 1:
        words = list("".join(words))  # No face has two digits, so spaces are optional.
    return Rolled(faces=tuple(_face(word, roll.sides) for word in words))


def _lone_number(digits: str, roll: Roll) -> Rolled | None:
    """Return what one bare number means, if not faces."""
    number = int(digits)
    if roll.summed and roll.count > 1:
        return Rolled(total=number)
    if roll.needs_faces:
        return None
    if roll.count > 1:
        could_be_faces = roll.sides < 10 and len(digits) > len(str(roll.count))
        return None if could_be_faces else Rolled(successes=number)
    if number == 1 and 1 not in (roll.hits or ()):
        name = roll.success_name
        raise UserError(f"Is that one {name}, or a die that shows 1? Type 1s for the {name}, or f1 for the face.")
    return None if number else Rolled(successes=0)


def _face(digits: str, sides: int) -> int:
    # A d10 is printed with 0 for 10, and percentile dice show 00 for 100.
    return sides if sides in (10, 100) and not int(digits) else int(digits)
