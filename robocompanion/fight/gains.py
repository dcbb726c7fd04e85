"""What a fight earns or spends for good, and the receipts by which a sheet is given it only once."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from robocompanion.core.game import Game
from robocompanion.core.sheets.sheet import Award, Model, Sheet


class Gains(Model):
    """The difference that a fight makes to one sheet."""

    points: dict[str, int] = {}  # By the reason for the award.
    fields: dict[str, Any] = {}  # The new value of each other field that changes.

    def __bool__(self) -> bool:
        return bool(self.points or self.fields)


class GivenAward(Award):
    moment: str  # The id of the moment at which the referee gave it.


class Receipt(Model):
    """What a sheet has had from one fight. It is kept with the sheet, so undo and exports take the two together."""

    gains: Gains = Gains()
    position: int = 0  # The moment up to which the gains are counted.
    moment: str = ""  # That moment's id.
    awards: tuple[GivenAward, ...] = ()
    carried: str = ""  # The id of the moment whose damage the sheet has taken over.


def awards_on(sheet: Sheet) -> list[Award]:
    return [each for _, value in sheet if isinstance(value, tuple) for each in value if isinstance(each, Award)]


def points_by_reason(awards: Iterable[Award]) -> dict[str, int]:
    points: Counter[str] = Counter()
    for award in awards:
        points[award.reason] += award.points
    return {reason: total for reason, total in points.items() if total}


def gains_between(before: Sheet, after: Sheet) -> Gains:
    """Return the awards that have been added to a sheet, and its single values that have changed."""
    was = dict(before)
    fields = {name: value for name, value in after if isinstance(value, int | str) and value != was[name]}
    return Gains(points=points_by_reason(awards_on(after)[len(awards_on(before)) :]), fields=fields)


def owed(earned: Gains, given: Gains, start: Sheet) -> Gains:
    """Return what is still to be given, or taken back because it was undone. `start` is the fight's copy."""
    points = Counter(earned.points)
    points.subtract(given.points)
    undone = {name: value for name, value in start if name in given.fields}
    fields = {name: value for name, value in (undone | earned.fields).items() if given.fields.get(name) != value}
    return Gains(points={reason: total for reason, total in points.items() if total}, fields=fields)


def with_gains(game: Game, sheet: Sheet, gains: Gains) -> Sheet:
    """Return the sheet with these gains. Raises UserError if it cannot take them."""
    # What was earned comes first, since it may pay for what was spent.
    for reason, points in sorted(gains.points.items(), key=lambda each: each[1] < 0):
        sheet = game.growth.award(sheet, points, reason)
    return sheet.but(**gains.fields)
