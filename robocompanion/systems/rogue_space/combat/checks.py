"""The tests that a unit can make at any moment, passive or opposed, and a free roll."""

from dataclasses import replace
from functools import partial

from robocompanion.core.dice.expression import Expression
from robocompanion.core.dice.free_rolls import FREE_ROLL, roll_sum
from robocompanion.core.rules.checks import Check
from robocompanion.core.rules.table import Table
from robocompanion.systems.rogue_space.battle.rolls import PLAIN_TESTS, SIX_TESTS, Test
from robocompanion.systems.rogue_space.battle.state import RogueSpaceBattle, Trooper
from robocompanion.systems.rogue_space.combat import log
from robocompanion.systems.rogue_space.combat.turns import roll_test
from robocompanion.systems.rogue_space.questions import TARGET_CHOICES, Answer, Opposition


def _test(test: Test, battle: RogueSpaceBattle, unit: Trooper, table: Table) -> None:
    name = f"the {test.name} test"
    against = table.choose(Opposition(unit, test, [each for each in battle.units if each is not unit]))
    if isinstance(against, int):
        table.note(log.passive, name, unit, replace(roll_test(unit, test, table, needed=against), needed=against))
        return
    answer = table.choose(Answer(against, unit, test))
    ours = roll_test(unit, test, table, against)
    theirs = roll_test(against, answer, table, unit, needed=ours.total)
    table.note(log.opposed, name, unit, ours, against, theirs)


def _free_roll(battle: RogueSpaceBattle, unit: Trooper, table: Table) -> None:
    dice = Expression(2, 6, bonus=table.number(unit, f"What does {unit.name} add to 2d6?", -20, 20, 0))
    roll_sum(table, unit, dice, TARGET_CHOICES, word=partial(log.passive, FREE_ROLL))


CHECKS = (
    *(Check(test.name, f"{test.formula}. {test.uses}.", partial(_test, test), "Tests") for test in SIX_TESTS),
    *(Check(test.name, f"{test.uses}.", partial(_test, test), "Attributes") for test in PLAIN_TESTS),
    Check("Free roll", "Roll 2d6 with any modifier against a target.", _free_roll),
)
