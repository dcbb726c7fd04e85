"""Exact damage odds for 480 matchups, from cold caches, beside dyce and icepool."""

from functools import cache
from itertools import product

import dyce
import icepool

from robocompanion.core.dice import pools as dice
from robocompanion.systems.iwaku.battle import damage
from robocompanion.systems.iwaku.odds import strikes as odds
from robocompanion.systems.iwaku.odds.strikes import RankedDice
from tests.benchmarks.measure import at_least, best_of, show

GRIDS = {
    "1 to 8 dice": list(product(range(1, 9), range(2, 7), range(1, 5), range(2, 5))),
    "10 to 45 dice": list(product(range(10, 50, 5), range(2, 7), range(10, 50, 10), range(2, 5))),
}


def plain_damage(attack, defense):
    return 0 if attack <= defense else 1 + (attack >= 2 * defense) + (attack >= 3 * defense)


def ours(grid):
    for module in (dice, damage, odds):
        for each in vars(module).values():
            getattr(each, "cache_clear", int)()
    attack_mods, defense_mods = damage.AttackModifiers(), damage.DefenseModifiers()
    return [
        odds.strike_odds(RankedDice(count, rank), attack_mods, RankedDice(guard, guard_rank), defense_mods).damage
        for count, rank, guard, guard_rank in grid
    ]


# The peers keep each pool that they have worked out, as we do.


def with_dyce(grid):
    pool = cache(lambda count, rank: count @ dyce.H({1: rank, 0: 6 - rank}))
    return [dict(pool(*each[:2]).apply(plain_damage, pool(*each[2:])).probability_items()) for each in grid]


def with_icepool(grid):
    pool = cache(lambda count, rank: count @ icepool.Die({1: rank, 0: 6 - rank}))
    results = [icepool.map(plain_damage, pool(*each[:2]), pool(*each[2:])) for each in grid]
    return [{amount: ways / die.denominator() for amount, ways in die.items()} for die in results]


def run():
    for name, grid in GRIDS.items():
        for mine, theirs in zip(ours(grid), with_dyce(grid), strict=True):
            assert all(abs(mine.get(amount, 0) - chance) < 1e-9 for amount, chance in theirs.items())
        times = best_of(5, *(lambda way=way, grid=grid: way(grid) for way in (ours, with_dyce, with_icepool)))
        show(f"{name}: ours", f"{1000 * times[0]:.1f} ms")
        at_least(f"{name}: speed against dyce", times[1] / times[0], 2)
        at_least(f"{name}: speed against icepool", times[2] / times[0], 10)
