"""The tests that a unit can make at any moment, passive or opposed, and a free roll."""

from dataclasses import dataclass, replace
from functools import partial

from robocompanion.core.dice.expression import Expression
from robocompanion.core.dice.free_rolls import FREE_ROLL, roll_sum
from robocompanion.core.rules.checks import Check
from robocompanion.core.rules.questions import Forecast, Option, Question, chance_to
from robocompanion.core.rules.table import Table
from robocompanion.core.sums import arithmetic, total
from robocompanion.core.words import signed
from robocompanion.systems.rogue_space.battle.rolls import PLAIN_TESTS, SIX_TESTS, TARGETS, Test
from robocompanion.systems.rogue_space.battle.state import RogueSpaceBattle, Trooper
from robocompanion.systems.rogue_space.combat import log
from robocompanion.systems.rogue_space.combat.turns import roll_test
from robocompanion.systems.rogue_space.odds import passes, wins

_TARGETS = {f"{name} {target}": target for target, name in TARGETS.items()}


@dataclass(slots=True)
class Difficulty(Question[int | Trooper]):
    """Asks what a test is against: a target number, or one of the `rivals`."""

    unit: Trooper
    test: Test
    rivals: list[Trooper]

    def prompt(self) -> str:
        return f"What is {self.unit.name}’s {self.test.name} test against?"

    def options(self) -> list[Option[int | Trooper]]:
        parts = self.unit.modifiers(self.test)
        options: list[Option[int | Trooper]] = []
        for label, target in _TARGETS.items():
            odds = partial(chance_to, "success", passes(total(parts), target))
            options.append(Option(target, label, f"2d6{signed(total(parts))}", arithmetic(parts), forecast=odds))
        return options + [
            Option(each, each.name, group="Opposed by", unit=each) for each in self.rivals if not each.out
        ]


@dataclass(slots=True)
class Answer(Question[Test]):
    """Asks with which test `unit` opposes a challenger."""

    unit: Trooper
    challenger: Trooper
    test: Test

    def prompt(self) -> str:
        return f"How does {self.unit.name} oppose {self.challenger.name}’s {self.test.name} test?"

    def options(self) -> list[Option[Test]]:
        return [
            Option(each, each.name, each.formula, each.uses, forecast=partial(self._odds, each))
            for each in SIX_TESTS + PLAIN_TESTS
        ]

    def _odds(self, answer: Test) -> Forecast:
        return chance_to("success", 1 - wins(self.challenger, self.test, self.unit, answer))


def _test(test: Test, battle: RogueSpaceBattle, unit: Trooper, table: Table) -> None:
    name = f"the {test.name} test"
    against = table.choose(Difficulty(unit, test, [each for each in battle.units if each is not unit]))
    if isinstance(against, int):
        table.note(log.passive, name, unit, replace(roll_test(unit, test, table, needed=against), needed=against))
        return
    answer = table.choose(Answer(against, unit, test))
    ours = roll_test(unit, test, table, against)
    theirs = roll_test(against, answer, table, unit, needed=ours.total)
    table.note(log.opposed, name, unit, ours, against, theirs)


def _free_roll(battle: RogueSpaceBattle, unit: Trooper, table: Table) -> None:
    dice = Expression(2, 6, bonus=table.number(unit, f"What does {unit.name} add to 2d6?", -20, 20, 0))
    roll_sum(table, unit, dice, _TARGETS, word=partial(log.passive, FREE_ROLL))


CHECKS = (
    *(Check(test.name, f"{test.formula}. {test.uses}.", partial(_test, test), "Tests") for test in SIX_TESTS),
    *(Check(test.name, f"{test.uses}.", partial(_test, test), "Attributes") for test in PLAIN_TESTS),
    Check("Free roll", "Roll 2d6 with any modifier against a target.", _free_roll),
)
