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


def _against_number(table: Table, unit: Machine, name: str, bonus: Part, *, usual: int) -> None:
    needed = table.number(unit, "Which number must it match?", 1, 99, usual)
    dice, word = Expression(1, 20, bonus=bonus[1]), partial(log.checked, name)
    roll_sum(table, unit, dice, {"Roll": needed}, word=word, label=name, why=[bonus])


def _with_bonus(label: str, battle: MultiLockBattle, unit: Machine, table: Table) -> None:
    bonus, usual = (label, unit.build.mecha.bonuses[label]), HITS_ON if label == BONUSES["strike"] else 12
    _against_number(table, unit, f"a {label.lower()}", bonus, usual=usual)


def _free_roll(battle: MultiLockBattle, unit: Machine, table: Table) -> None:
    bonus = table.number(unit, f"What does {unit.name} add to the d20?", -30, 30, 0)
    _against_number(table, unit, FREE_ROLL, ("Bonus", bonus), usual=10)


def _percentile(battle: MultiLockBattle, unit: Machine, table: Table) -> None:
    chance = table.number(unit, f"What is {unit.name}’s chance, in percent?", 1, 100, 50)
    table.expect(Terms, f"The chance is {chance}%")
    face = table.roll(unit, "percentile dice", 1, 100, range(1, chance + 1))[0]
    table.note(log.percentile, unit, face, chance)


CHECKS = (
    *(
        Check(label, f"A d20 plus the {field} bonus against a number. It costs no attack.", partial(_with_bonus, label))
        for field, label in BONUSES.items()
    ),
    Check(
        "Opposed roll",
        "Each rolls a d20 plus a bonus, and the opponent wins a tie.",
        partial(roll_opposed, sides=20, edges=lambda unit: unit.build.mecha.bonuses),
    ),
    Check("Free roll", "A d20 plus any bonus against a number.", _free_roll),
    Check("Percentile roll", "A d100 at or under a chance, as for a skill.", _percentile),
)
