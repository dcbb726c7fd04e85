"""The simulator's table: it answers at once, from a seed and tactics, and keeps no log."""

from bisect import bisect
from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from random import Random
from typing import Any, TypeVar

from robocompanion.core.dice.pools import success_odds, throw
from robocompanion.core.rules.battle import Battle
from robocompanion.core.rules.fighter import Fighter
from robocompanion.core.rules.questions import Question, Setting, Tactics
from robocompanion.core.rules.table import Table
from robocompanion.core.sums import Part

T = TypeVar("T")
TURN_LIMIT = 50  # A battle that lasts longer is a draw.


@cache
def _thresholds(count: int, hitting: int, sides: int) -> list[float]:
    return list(accumulate(success_odds(count, hitting, sides)))[:-1]


class SimulationTable(Table):
    def __init__(self, battle: Battle[Any], rng: Random, tactics: tuple[Tactics, Tactics]) -> None:
        self.battle = battle
        self.rng = rng
        self.tactics = tactics

    def goes_on(self) -> bool:
        return not self.battle.over and self.battle.turn <= TURN_LIMIT

    def roll(
        self,
        unit: Fighter,
        label: str,
        count: int,
        sides: int,
        hits: range | None = None,
        why: Sequence[Part] = (),
        secret: bool = False,
    ) -> list[int]:
        return throw(self.rng, count, sides)

    def successes(
        self,
        unit: Fighter,
        label: str,
        count: int,
        sides: int,
        hits: range,
        why: Sequence[Part] = (),
        secret: bool = False,
    ) -> int:
        # One draw from the pool's exact distribution stands for all its dice.
        return bisect(_thresholds(count, len(hits), sides), self.rng.random())

    def choose(self, question: Question[T]) -> T:
        while isinstance(answer := self.decide(question), Setting):
            answer.change()
        return answer

    def decide(self, question: Question[T]) -> T | Setting:
        answer: T | Setting = self.tactics[question.unit.side][type(question)](question, self.rng)
        return answer

    def number(self, unit: Fighter, prompt: str, low: int, high: int, default: int) -> int:
        return default

    def note(self, describe: Any, /, *args: Any, **kwargs: Any) -> None:
        pass
