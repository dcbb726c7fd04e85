"""Which picture stands for a sheet or a unit, as plain values that a view can hold."""

from typing import NamedTuple

from robocompanion.core.game import Game
from robocompanion.core.sheets.sheet import Look, Sheet, Unit
from robocompanion.looks.choosing import look_of


class Picture(NamedTuple):
    look: Look
    portrait: str | None = None  # The library's key for a user's own picture, which wins over the drawing.


class UnitPictures(NamedTuple):
    """A unit with one sheet has the same picture for both."""

    pilot: Picture
    machine: Picture

    @property
    def badge(self) -> Picture:
        """The one for a list, a card or a token: the machine's, unless only the pilot has a user's own picture."""
        return self.pilot if self.pilot.portrait and not self.machine.portrait else self.machine


def picture_of(game: Game, sheet: Sheet) -> Picture:
    return Picture(look_of(game, sheet), sheet.portrait)


def unit_pictures(game: Game, unit: Unit) -> UnitPictures:
    return UnitPictures(pilot=picture_of(game, unit[0]), machine=picture_of(game, unit[-1]))
