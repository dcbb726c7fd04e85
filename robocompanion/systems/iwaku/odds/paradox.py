"""Exact odds of an Anomalous Paradox, which needs the sum of the faces as well as the successes."""

from array import array
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from math import comb
from operator import add, mul, sub

from robocompanion.systems.iwaku.battle.build import PoolResult
from robocompanion.systems.iwaku.battle.damage import AttackModifiers, DefenseModifiers, overwhelms, totals
from robocompanion.systems.iwaku.odds.strikes import RankedDice, Weights, stretches_against

# A list of `ways` counts the throws that come to each sum, from the lowest sum up.


def _with_die(ways: list[int], faces: int) -> list[int]:
    padding = [0] * faces
    return list(accumulate(map(sub, ways + padding[1:], padding + ways)))


def _without_die(ways: list[int], faces: int) -> list[int]:
    """Undo `_with_die`."""
    fewer = list(map(sub, ways, [0, *ways]))
    for start in range(faces):
        fewer[start::faces] = accumulate(fewer[start::faces])
    return fewer[: len(ways) - faces + 1]


def sums(dice: int, rank: int) -> Iterator[list[float]]:
    """Yield, for 0, 1, … successes, the chance of those together with each sum of the faces, from 0 to the highest."""
    misses = 6 - rank
    fewest = 0 if misses else dice
    ways = [1]
    for _ in range(dice):
        ways = _with_die(ways, misses or rank)
    yield from ([0.0] * (6 * dice + 1) for _ in range(fewest))
    for successes in range(fewest, dice + 1):
        if successes > fewest:  # One more of the dice shows a success instead of a miss.
            ways = _with_die(_without_die(ways, misses), rank)
        lowest, share = successes + (dice - successes) * (rank + 1), comb(dice, successes) / 6**dice
        yield [0.0] * lowest + [each * share for each in ways] + [0.0] * (6 * dice + 1 - lowest - len(ways))


@lru_cache(maxsize=32)
def _at_least(dice: int, rank: int) -> list[Sequence[float]]:
    """Return what `sums` does, for that many successes or more."""
    tails: list[Sequence[float]] = [array("d", [0.0] * (6 * dice + 1))]
    for row in reversed(list(sums(dice, rank))):
        tails.append(array("d", map(add, tails[-1], row)))
    return tails[::-1]


def _fewest_to_overwhelm(dice: int, defended: int, attack_mods: AttackModifiers, defense_mods: DefenseModifiers) -> int:
    return bisect(
        range(dice + 1), False, key=lambda rolled: overwhelms(*totals(rolled, defended, attack_mods, defense_mods))
    )


@lru_cache(maxsize=1024)
def paradox_odds(
    attack: RankedDice,
    attack_mods: AttackModifiers,
    defense: RankedDice,
    defense_mods: DefenseModifiers,
    *,
    rolled: PoolResult | None = None,
    weights: Weights = None,
) -> dict[int, float]:
    """Return the chance of a Paradox, by the damage that it replaces. The attack may be `rolled` already."""
    dice, tails, guard_tails = attack.size, _at_least(attack.size, attack.rank), _at_least(defense.size, defense.rank)
    odds: dict[int, float] = defaultdict(float)
    for defended in range(defense.size + 1):
        stretches = stretches_against(dice, defended, attack_mods, defense_mods)
        fewest = _fewest_to_overwhelm(dice, defended, attack_mods, defense_mods)
        if fewest > dice:
            break
        # At each sum, the chance of this defense with a lower one.
        beaten = [0.0, *accumulate(map(sub, guard_tails[defended], guard_tails[defended + 1]))]
        beaten += beaten[-1:] * (6 * dice)
        lucky = [(start, end) for start, end, luck, _, _ in stretches if luck]
        if rolled:
            again = float(any(start <= rolled.successes < end for start, end in lucky))
        else:
            again = sum(sum(tails[start]) - sum(tails[end]) for start, end in lucky)
        for start, end, luck, _, damage in stretches:
            if (start := max(start, fewest)) < end:
                fresh = sum(map(mul, map(sub, tails[start], tails[end]), beaten)) if again or not rolled else 0.0
                first = beaten[rolled.pips] * (start <= rolled.successes < end) if rolled else fresh
                odds[damage] += (first * (not luck) + again * fresh) * (weights[defended] if weights else 1)
    return odds
