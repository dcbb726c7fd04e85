"""Exact odds of a strike, from the same damage function that the engine rolls for."""

from collections import defaultdict
from functools import cache, lru_cache
from itertools import accumulate, groupby
from typing import NamedTuple

from robocompanion.core.dice import success_odds
from robocompanion.systems.iwaku.damage import Blow, Ward, calls_for_luck, outcome, overwhelms, totals


class Odds(NamedTuple):
    hit: float
    damage: dict[int, float]  # Shared between callers, so never changed.

    @property
    def mean(self) -> float:
        return sum(amount * chance for amount, chance in self.damage.items())

    def at_least(self, amount: int) -> float:
        return sum(chance for each, chance in self.damage.items() if each >= amount)

    def mean_up_to(self, most: int) -> float:
        return sum(min(amount, most) * chance for amount, chance in self.damage.items())


@cache
def _below(dice: int, rank: int) -> tuple[float, ...]:
    """At each index, the chance of fewer successes than that."""
    return (0.0, *accumulate(success_odds(dice, rank, 6)))


@lru_cache(maxsize=4096)
def _runs(dice: int, defended: int, blow: Blow, ward: Ward) -> list[tuple[int, int, bool, bool, int]]:
    """The attack rolls against one defense roll, in runs that end alike: (from, before, luck, hit, damage)."""
    runs, start = [], 0
    results = [
        (calls_for_luck(rolled, defended, blow, ward), *outcome(rolled, defended, blow, ward))
        for rolled in range(dice + 1)
    ]
    for result, alike in groupby(results):
        runs.append((start, start := start + len(list(alike)), *result))
    return runs


@lru_cache(maxsize=4096)
def strike_odds(
    dice: int, rank: int, blow: Blow, guard_dice: int, guard_rank: int, ward: Ward, rolled: int | None = None
) -> Odds:
    """The odds before the attack is rolled or, given the successes `rolled`, before only the defense is."""
    fresh = _below(dice, rank)
    first = fresh if rolled is None else (0.0,) * (rolled + 1) + (1.0,) * (dice - rolled + 1)
    hits = 0.0
    damage: dict[int, float] = {}
    for defended, likelihood in enumerate(success_odds(guard_dice, guard_rank, 6)):
        runs = _runs(dice, defended, blow, ward)
        again = 0.0  # The chance that Luck rolls again.
        if blow.luck:
            again = sum(first[end] - first[start] for start, end, luck, _, _ in runs if luck)
        for start, end, luck, hit, amount in runs:
            chance = 0.0 if luck else first[end] - first[start]
            if again:
                chance += again * (fresh[end] - fresh[start])
            if chance := chance * likelihood:
                damage[amount] = damage.get(amount, 0.0) + chance
                if hit:
                    hits += chance
    return Odds(hits, damage)


@cache
def _pips(dice: int, rank: int) -> dict[tuple[int, int], float]:
    """The chance of each pair of successes and sum of faces."""
    if not dice:
        return {(0, 0): 1.0}
    odds: dict[tuple[int, int], float] = defaultdict(float)
    for (successes, pips), chance in _pips(dice - 1, rank).items():
        for face in range(1, 7):
            odds[successes + (face <= rank), pips + face] += chance / 6
    return odds


MAX_PARADOX_DICE = 20  # Past this the sum takes longer than a click may.


@lru_cache(maxsize=1024)
def paradox_odds(
    dice: int, rank: int, blow: Blow, guard_dice: int, guard_rank: int, ward: Ward, rolled: tuple[int, int] | None
) -> dict[int, float]:
    """The chance of an Anomalous Paradox, by the damage that it replaces. `rolled` is (successes, pips)."""
    fresh = _pips(dice, rank)
    first = fresh if rolled is None else {rolled: 1.0}
    defenses: dict[int, dict[int, float]] = defaultdict(dict)
    for (defended, pips), chance in _pips(guard_dice, guard_rank).items():
        defenses[defended][pips] = chance
    odds: dict[int, float] = defaultdict(float)
    for defended, sums in defenses.items():
        beaten = [0.0, *accumulate(sums.get(pips, 0.0) for pips in range(6 * dice))]
        kept = {roll: chance for roll, chance in first.items() if not calls_for_luck(roll[0], defended, blow, ward)}
        again = 1 - sum(kept.values()) if blow.luck else 0.0
        for (successes, pips), chance in fresh.items():
            if overwhelms(*totals(successes, defended, blow, ward)):
                likelihood = kept.get((successes, pips), 0.0) + again * chance
                odds[outcome(successes, defended, blow, ward)[1]] += likelihood * beaten[pips]
    return odds
