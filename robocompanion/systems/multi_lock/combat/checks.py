"""Rolls that a unit can make at any moment."""

from functools import partial

from robocompanion.core.dice.expression import Expression
from robocompanion.core.dice.free_rolls import FREE_ROLL, roll_opposed, roll_sum
from robocompanion.core.rules.checks import Check
from robocompanion.core.rules.table import Table, Terms
from robocompanion.core.sums import Part
from robocompanion.systems.multi_lock.battle.state import HITS_ON, Machine, MultiLockBattle
from robocompanion.systems.multi_lock.combat import log
from robocompanion.systems.multi_lock.sheets.models import BONUSES


def _against_number(unit: Machine, name: str, edge: Part, usual: int, table: Table) -> None:
    needed = table.number(unit, "Which number must it match?", 1, 99, usual)
    dice, word = Expression(1, 20, bonus=edge[1]), partial(log.checked, name)
    roll_sum(table, unit, dice, {"Roll": needed}, word=word, label=name, why=[edge])


def _with_bonus(field: str, battle: MultiLockBattle, unit: Machine, table: Table) -> None:
    edge = BONUSES[field], unit.build.mecha.bonuses[field]
    _against_number(unit, f"a {edge[0].lower()}", edge, HITS_ON if field == "strike" else 12, table)


def _free_roll(battle: MultiLockBattle, unit: Machine, table: Table) -> None:
    bonus = table.number(unit, f"What does {unit.name} add to the d20?", -30, 30, 0)
    _against_number(unit, FREE_ROLL, ("Bonus", bonus), 10, table)


def _percentile(battle: MultiLockBattle, unit: Machine, table: Table) -> None:
    chance = table.number(unit, f"What is {unit.name}’s chance, in percent?", 1, 100, 50)
    table.expect(Terms, f"The chance is {chance}%")
    face = table.roll(unit, "percentile dice", 1, 100, range(1, chance + 1))[0]
    table.note(log.percentile, unit, face, chance)


def _edges(unit: Machine) -> dict[str, int]:
    return {label: unit.build.mecha.bonuses[field] for field, label in BONUSES.items()}


CHECKS = (
    *(
        Check(label, f"A d20 plus the {field} bonus against a number. It costs no attack.", partial(_with_bonus, field))
        for field, label in BONUSES.items()
    ),
    Check(
        "Opposed roll",
        "Each rolls a d20 plus a bonus, and the opponent wins a tie.",
        partial(roll_opposed, sides=20, edges=_edges),
    ),
    Check("Free roll", "A d20 plus any bonus against a number.", _free_roll),
    Check("Percentile roll", "A d100 at or under a chance, as for a skill.", _percentile),
)
