"""A sheet's price and problems. The editor, the command line and the printed sheet all show this one result."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from robocompanion.core.sums import Part, total
from robocompanion.core.words import counted

# The path to a value within a sheet, such as ("functions", 2, "rank").
Field = tuple[str | int, ...]


class Line(NamedTuple):
    label: str
    points: int
    field: Field = ()
    parts: tuple[Part, ...] = ()  # How the points come about. Where given, they sum to `points`.


class Problem(NamedTuple):
    """An error makes a build illegal. A warning or a hint does not."""

    severity: Literal["error", "warning", "hint"]
    message: str
    field: Field = ()


class Flag(NamedTuple):
    """Something legal that the referee should look at: a loophole, or a number that is the referee's to set."""

    message: str
    field: Field = ()


class Purse(NamedTuple):
    """A part of a budget that pays for only one kind of thing."""

    label: str
    spent: int
    budget: int


class Review(NamedTuple):
    lines: tuple[Line, ...] = ()
    problems: tuple[Problem, ...] = ()
    budget: int | None = None
    tier: str = ""
    derived: tuple[Line, ...] = ()  # Values that follow from the sheet and cost nothing, such as armor class.
    purses: tuple[Purse, ...] = ()  # Where the budget is divided. They sum to it, and to the total.
    flags: tuple[Flag, ...] = ()
    saved: int = 0  # What a sheet without a budget has earned and not spent, such as XP.

    @property
    def total(self) -> int:
        return sum(line.points for line in self.lines)

    @property
    def is_priced(self) -> bool:
        return bool(self.lines) or self.budget is not None

    @property
    def spent(self) -> str:
        """What is spent, such as "14 of 15 points". Empty where nothing has a price."""
        if self.budget is not None:
            return f"{self.total} of {counted(self.budget, 'point')}"
        return counted(self.total, "point") if self.lines else ""

    @property
    def to_spend(self) -> int:
        """The points that are left. It is negative where the sheet is over its budget."""
        return self.saved if self.budget is None else self.budget - self.total

    @property
    def errors(self) -> list[str]:
        return [problem.message for problem in self.problems if problem.severity == "error"]

    @property
    def legal(self) -> bool:
        return not self.errors


def explained(label: str, parts: list[Part], field: Field = ()) -> Line:
    """The line that these parts add up to."""
    return Line(label, total(parts), field, tuple(parts))


def worst_first(problems: Iterable[Problem]) -> list[Problem]:
    return sorted(problems, key=lambda problem: ("error", "warning", "hint").index(problem.severity))


def cost_of(reviews: Sequence[Review]) -> int | None:
    """Return what a unit's sheets cost together, or None in a game without prices."""
    return sum(review.total for review in reviews) if any(review.is_priced for review in reviews) else None
