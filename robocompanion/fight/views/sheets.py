"""A unit's whole sheet, as the fight's own copy has it. It leaves out the sheet's notes, which may be the referee's."""

from dataclasses import dataclass

from robocompanion.core.rules.fighter import Fighter
from robocompanion.core.sheets.sheet import Row, Section
from robocompanion.fight.play.history import Fight
from robocompanion.fight.views.players import seen
from robocompanion.fight.views.referee import figure_of, unit_view


@dataclass(frozen=True, slots=True)
class SheetView:
    name: str
    kind: str  # "Pilot" or "Mecha".
    sections: tuple[Section, ...]


def unit_sheets(fight: Fight, unit: Fighter, *, for_players: bool = False) -> tuple[SheetView, ...]:
    """Describe each sheet of a unit. The first begins with its gauges and states as they are now."""
    game, card = fight.game, unit_view(fight, unit).card
    sheets, kinds = game.unit(fight.setup.roster[unit.entry]), {kind.id: kind.label for kind in game.kinds}
    if for_players:
        sheets = tuple(each.for_players(own=unit.side == 0 and not unit.ally) for each in sheets)
    now = [Row(gauge.label, figure_of(gauge)) for gauge in card.gauges]
    now += [Row(tag.label) for tag in card.tags if not (tag.secret or tag.fixed)]
    first, *rest = game.description.of(sheets, fight.rules)
    described = zip(sheets, ([Section("Now", tuple(now)), *first], *rest), strict=True)
    names = iter([unit.name])  # It may have been renamed or numbered.
    return tuple(
        SheetView(next(names, sheet.name), kinds[sheet.kind], tuple(sections)) for sheet, sections in described
    )


def players_know(unit: Fighter) -> bool:
    """Say whether the players may see a unit's sheet."""
    return unit.revealed and seen(unit)
