"""What there is to print about a unit, as its game tells it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from robocompanion.core.errors import UserError
from robocompanion.core.game import Game
from robocompanion.core.rules.cards import Gauge
from robocompanion.core.rules.engine import starting_gauges
from robocompanion.core.rules.roster import Entrant
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.review import Review
from robocompanion.core.sheets.sheet import Row, Section, Sheet
from robocompanion.core.words import isolated, numeral


class SheetFacts(NamedTuple):
    sheet: Sheet
    kind: str
    review: Review
    sections: list[Section]

    @property
    def name(self) -> str:
        return self.sheet.name.strip() or f"Unnamed {self.kind.lower()}"

    @property
    def cost_and_tier(self) -> str:
        """The sheet's cost and tier, such as "15 of 15 points · Rookie"."""
        review = self.review
        return " · ".join(filter(None, (review.spent, review.tier, "" if review.legal else "Illegal build")))

    @property
    def costs(self) -> list[Row]:
        """What has a price, and what each purse has paid."""
        purses = [Row(purse.label, f"{purse.spent} of {purse.budget}") for purse in self.review.purses]
        return [*(Row(line.label, numeral(line.points)) for line in self.review.lines if line.points), *purses]

    @property
    def problems(self) -> Section:
        return Section("Why it is illegal", tuple(Row("", text=error) for error in self.review.errors))


class UnitFacts(NamedTuple):
    name: str
    sheets: list[SheetFacts]
    gauges: tuple[Gauge, ...]
    cannot_fight: str  # Why it has no gauges.
    rules: Sequence[Section] = ()  # For its character sheet.

    @property
    def partner(self) -> str:
        return "".join(each.name for each in self.sheets[1:])

    @property
    def cost_and_tier(self) -> str:
        """Each sheet's cost and tier, such as "Pilot: 15 of 15 points / Farsight: 15 of 15 points"."""
        first, *rest = self.sheets
        named = [(first.kind, first.cost_and_tier), *((each.name, each.cost_and_tier) for each in rest)]
        return "  /  ".join(f"{isolated(name)}: {said}" if said else isolated(name) for name, said in named)


def _with_derived(sections: list[Section], review: Review) -> Iterator[Section]:
    yield from sections
    shown = {row.name for section in sections for row in section.rows}
    if rows := tuple(Row(each.label, numeral(each.points)) for each in review.derived if each.label not in shown):
        yield Section("Derived", rows)


def unit_facts(game: Game, rules: Rules, entrant: Entrant) -> UnitFacts:
    unit, labels = game.unit(entrant), {kind.id: kind.label for kind in game.kinds}
    sheets = [
        SheetFacts(sheet, labels[sheet.kind], review, list(_with_derived(sections, review)))
        for sheet, review, sections in zip(
            unit, game.review(unit, rules), game.description.of(unit, rules), strict=True
        )
    ]
    try:
        gauges = starting_gauges(game.combat, entrant, game.build(entrant, rules), rules)
    except UserError as error:
        return UnitFacts(entrant.name, sheets, (), str(error))
    shown = (*(gauge for gauge in gauges if gauge.maximum != 0), *game.description.paper_tracks(unit, rules))
    return UnitFacts(entrant.name, sheets, shown, "", game.description.paper_rules(unit, rules))
