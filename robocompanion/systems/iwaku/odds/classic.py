"""Exact odds of two pools against two pools, from the same damage function that the engine rolls for."""

from functools import cache, lru_cache
from itertools import accumulate, product
from typing import NamedTuple

from robocompanion.core.dice.pools import success_odds
from robocompanion.systems.iwaku.battle.build import PilotPool, Pool, PoolResult, UsableFunction
from robocompanion.systems.iwaku.battle.classic import judged
from robocompanion.systems.iwaku.battle.damage import AttackModifiers, DefenseModifiers, outcome
from robocompanion.systems.iwaku.odds.strikes import Odds


class Dice(NamedTuple):
    """One pool. A pool that is already rolled has only sure successes."""

    size: int = 0
    rank: int = 0
    sure: int = 0


Pools = tuple[Dice, Dice]  # The pilot's and the mecha's.


def pools_of(pool: Pool, function: UsableFunction | None) -> Pools:
    pilot = pool.pilot or PilotPool()
    return Dice(pilot.dice, pilot.rank, pilot.sure), Dice(pool.dice, len(function.hits) if function else 0)


@cache
def total_odds(*pools: Dice) -> tuple[float, ...]:
    """Return the chance of each number of successes in all."""
    first, *rest = pools
    odds = (0.0,) * first.sure + success_odds(first.size, first.rank, 6)
    if not rest:
        return odds
    others = total_odds(*rest)
    sums = [0.0] * (len(odds) + len(others) - 1)
    for (ours, chance), (theirs, likelihood) in product(enumerate(odds), enumerate(others)):
        sums[ours + theirs] += chance * likelihood
    return tuple(sums)


@cache
def _tail(*pools: Dice) -> list[float]:
    return list(accumulate(reversed(total_odds(*pools))))[::-1]


def _beats(successes: int, *pools: Dice) -> float:
    tail = _tail(*pools)
    return 1.0 if successes < 0 else tail[successes + 1] if successes + 1 < len(tail) else 0.0


@lru_cache(maxsize=4096)
def strike_odds(
    attack: Pools,
    attack_mods: AttackModifiers,
    defense: Pools,
    defense_mods: DefenseModifiers,
    rolled: PoolResult | None = None,
) -> Odds:
    """Return the odds before the attack is rolled or, given it as `rolled`, before only the defense is."""
    first = (Dice(sure=rolled.by_pilot), Dice(sure=rolled.successes - rolled.by_pilot)) if rolled else attack
    edge = attack_mods.bonus - defense_mods.concentration
    wins = overwhelms = 0.0
    for (pilot, chance), (mecha, likelihood) in product(*(enumerate(total_odds(each)) for each in defense)):
        won = _beats(pilot + mecha - edge, *first)
        both = _beats(pilot, first[0]) * _beats(mecha, first[1])
        if attack_mods.luck:
            both += (1 - won) * _beats(pilot, attack[0]) * _beats(mecha, attack[1])
            won += (1 - won) * _beats(pilot + mecha - edge, *attack)
        wins += chance * likelihood * won
        overwhelms += chance * likelihood * both
    # The size of a lead never matters, so one pair of rolls stands for each way that a strike can end.
    endings = ((1 - wins, 0, 2, False), (wins - overwhelms, 2, 0, False), (overwhelms, 2, 0, True))
    hits = 0.0
    damage: dict[int, float] = {}
    for chance, ours, theirs, each_pool_wins in endings:
        if chance > 1e-14:
            hit, amount = outcome(ours, theirs, judged(attack_mods, each_pool_wins), defense_mods)
            hits += chance * hit
            damage[amount] = damage.get(amount, 0.0) + chance
    return Odds(hits, damage)
