"""The referee's tools: setting ranges, and a roll of any dice."""

from functools import partial

from robocompanion.core.dice.expression import Expression
from robocompanion.core.dice.free_rolls import roll_sum
from robocompanion.core.dice.pools import MAX_POOL
from robocompanion.core.rules.checks import Check
from robocompanion.core.rules.questions import Option
from robocompanion.core.rules.table import Table
from robocompanion.systems.robomeck.battle.state import Craft, RobomeckBattle
from robocompanion.systems.robomeck.combat import log
from robocompanion.systems.robomeck.combat.checks.asking import ask
from robocompanion.systems.robomeck.combat.moving import announce_contacts
from robocompanion.systems.robomeck.sheets.models import BAND_TEXTS, BANDS

_MOST = 999


def _set_range(battle: RobomeckBattle, unit: Craft, table: Table, *, whole_side: bool = False) -> None:
    who = battle.sides[unit.side] if whole_side else unit.name

    def enemies() -> list[Option[tuple[Craft, ...]]]:
        everyone = tuple(battle.standing[1 - unit.side])
        options = [Option(everyone, "Every enemy", why_not="" if everyone else "There is no enemy")]
        for enemy in battle.enemies(unit):
            options.append(Option((enemy,), enemy.name, BANDS[battle.band(unit, enemy)], unit=enemy))
        return options

    others = ask(table, unit, f"The range between {who} and whom?", enemies)
    bands = [Option(band, name, BAND_TEXTS[band]) for band, name in enumerate(BANDS)]
    band = ask(table, unit, "Which range?", bands.copy)
    for each in battle.standing[unit.side] if whole_side else [unit]:
        for enemy in others:
            battle.set_band(each, enemy, band)
    first = who if whole_side else unit
    second = others[0] if len(others) == 1 else battle.sides[1 - unit.side]
    table.note(log.SETS_RANGE, first, second, BANDS[band])
    announce_contacts(battle, table)


def _free_roll(battle: RobomeckBattle, unit: Craft, table: Table) -> None:
    count = table.number(unit, f"How many dice does {unit.name} roll?", 1, MAX_POOL, 1)
    sides = table.number(unit, "How many sides has each?", 2, 100, 20)
    dice = Expression(count, sides, bonus=table.number(unit, "Plus how much?", -_MOST, _MOST, 0))
    dc = table.number(unit, "Which DC must it reach? 0 for none.", 0, _MOST, 12)
    roll_sum(table, unit, dice, {"Roll": dc or None}, word=log.rolled_freely)


CHECKS = (
    Check("Set range", "Between this unit and one enemy, or all.", _set_range, "Referee"),
    Check(
        "Set the side’s range",
        "Between its whole side and one enemy, or all.",
        partial(_set_range, whole_side=True),
        "Referee",
    ),
    Check("Free roll", "Any dice and bonus, against a DC or none.", _free_roll, "Referee"),
)
