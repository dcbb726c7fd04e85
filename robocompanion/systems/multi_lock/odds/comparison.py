"""The variants of interception side by side, for one volley."""

from typing import NamedTuple

from robocompanion.core.dice.pools import mean
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.systems.multi_lock.battle.interception import intercept
from robocompanion.systems.multi_lock.house_rules import Variant
from robocompanion.systems.multi_lock.odds.attacks import after_interception, strike_chance

MAX_COMPARED = 999
_MOST_POINTS = 12  # Of a curve.


class Volley(NamedTuple):
    """A volley, and the interception that meets it."""

    incoming: int
    counters: int  # Or GUN.
    strike_bonus: int | None  # None takes it as given that the interception strikes.

    def through(self, variant: Variant, rules: Rules) -> dict[int, float]:
        """Return the chance of each number of missiles getting through, from the fewest up."""
        strikes = 1 if self.strike_bonus is None else strike_chance(self.strike_bonus)
        odds = after_interception(intercept(variant, self.incoming, self.counters, rules), strikes)
        return {left: odds[left] for left in sorted(odds) if odds[left]}

    def curve(self, variant: Variant, rules: Rules) -> dict[int, float]:
        """Return the mean that gets through, for some numbers of countermissiles up to a matching volley."""
        step = -(-self.incoming // _MOST_POINTS)
        counts = {*range(1, self.incoming, step), max(1, self.incoming - 1), self.incoming}
        return {count: mean(self._replace(counters=count).through(variant, rules)) for count in sorted(counts)}
