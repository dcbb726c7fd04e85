"""What there is to print about a unit, as its game tells it."""

from collections.abc import Iterator
from typing import NamedTuple

from robocompanion.core.errors import UserError
from robocompanion.core.game import AnyGame
from robocompanion.core.house_rules import Rules
from robocompanion.core.review import Review, arithmetic, counted
from robocompanion.core.roster import Entrant
from robocompanion.core.sheet import Row, Section, Sheet
from robocompanion.core.status import Gauge


class SheetFacts(NamedTuple):
    sheet: Sheet
    kind: str
    review: Review
    sections: list[Section]

    @property
    def name(self) -> str:
        return self.sheet.name.strip() or f"Unnamed {self.kind.lower()}"

    @property
    def standing(self) -> str:
        """Such as "15 of 15 points · Rookie"."""
        review = self.review
        points = counted(review.total, "point") if review.lines else ""
        if review.budget is not None:
            points = f"{review.total} of {counted(review.budget, 'point')}"
        return " · ".join(filter(None, (points, review.tier, "" if review.legal else "Illegal build")))

    @property
    def costs(self) -> Section:
        rows = [
            Row(line.label, str(line.points).replace("-", "−"), arithmetic(line.parts) if len(line.parts) > 1 else "")
            for line in self.review.lines
        ]
        rows += [Row(purse.label, f"{purse.spent} of {purse.budget}") for purse in self.review.purses]
        return Section("Costs", tuple(rows))

    @property
    def problems(self) -> Section:
        errors = [problem for problem in self.review.problems if problem.severity == "error"]
        return Section("Why it is illegal", tuple(Row("", text=problem.message) for problem in errors))


class UnitFacts(NamedTuple):
    sheets: list[SheetFacts]
    gauges: tuple[Gauge, ...]
    cannot_fight: str  # Why it has no gauges.

    @property
    def name(self) -> str:
        return self.sheets[0].name

    @property
    def partner(self) -> str:
        return "".join(each.name for each in self.sheets[1:])


def _with_derived(sections: list[Section], review: Review) -> Iterator[Section]:
    yield from sections
    shown = {row.name for section in sections for row in section.rows}
    rows = tuple(
        Row(each.label, str(each.points).replace("-", "−")) for each in review.derived if each.label not in shown
    )
    if rows:
        yield Section("Derived", rows)


def unit_facts(game: AnyGame, rules: Rules, entrant: Entrant) -> UnitFacts:
    unit, labels = game.unit(entrant), {kind.id: kind.label for kind in game.kinds}
    sheets = [
        SheetFacts(sheet, labels[sheet.kind], review, list(_with_derived(game.describe(sheet, rules), review)))
        for sheet, review in zip(unit, game.review(unit, rules), strict=True)
    ]
    try:
        battle = game.line_up([entrant], [game.build(unit, rules)], rules, ("", ""))
    except UserError as error:
        return UnitFacts(sheets, (), str(error))
    gauges = game.card(battle, battle.units[0]).gauges
    return UnitFacts(sheets, tuple(gauge for gauge in gauges if gauge.maximum != 0), "")
