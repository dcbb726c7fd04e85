"""A mecha's sheet. Its pilot's bonuses are part of it."""

import re
from typing import Annotated, Literal

from pydantic import Field

from robocompanion.core.dice.pools import MAX_POOL
from robocompanion.core.errors import UserError
from robocompanion.core.sheets.sheet import Amount, Model, Sheet, Signed

MAX_ITEMS = 20  # Of each list on a sheet.
MAX_ATTACKS = 20
MAX_VOLLEY = MAX_POOL
BONUSES = {"strike": "Strike", "dodge": "Dodge", "roll": "Roll with impact"}  # The label of each field.
Size = Annotated[int, Field(ge=1, le=MAX_VOLLEY)]


class Gun(Model):
    name: str = ""
    damage: str = "4d6"


class Launcher(Model):
    name: str = ""
    damage: str = "1d6x10"  # Of each missile.
    guidance: Signed | None = None  # Unguided missiles use the pilot's strike bonus.
    volleys: Annotated[tuple[Size, ...], Field(max_length=MAX_ITEMS)] = (1, 2, 4)
    ammunition: Amount = 12


class Mecha(Sheet):
    kind: Literal["mecha"] = "mecha"
    pilot: str = ""
    attacks: Annotated[int, Field(ge=0, le=MAX_ATTACKS)] = 4
    initiative: Signed = 0
    strike: Signed = 0
    dodge: Signed = 0
    roll: Signed = 0
    mdc: Amount = 200
    guns: Annotated[tuple[Gun, ...], Field(max_length=MAX_ITEMS)] = ()
    launchers: Annotated[tuple[Launcher, ...], Field(max_length=MAX_ITEMS)] = ()

    @property
    def bonuses(self) -> dict[str, int]:
        """Its three bonuses to a d20, by their labels."""
        return dict(zip(BONUSES.values(), (self.strike, self.dodge, self.roll), strict=True))


def as_mecha(sheet: Sheet) -> Mecha:
    assert isinstance(sheet, Mecha)
    return sheet


def volley_sizes(text: str) -> tuple[int, ...]:
    """Read volley sizes as they are typed: "1, 2, 4"."""
    words = re.findall(r"[^\s,;/、，]+", text)
    if not all(word.isdecimal() and 1 <= int(word) <= MAX_VOLLEY for word in words):
        raise UserError(f"List numbers from 1 to {MAX_VOLLEY}, like 1, 2, 4.")
    return tuple(sorted(set(map(int, words))))
