"""The odds of a Paradox, and of pools at the limit."""

from collections import Counter
from itertools import product
from math import prod

import icepool
import pytest

from robocompanion.core.dice.pools import MAX_POOL
from robocompanion.systems.iwaku.battle.build import PoolResult, Stance
from robocompanion.systems.iwaku.battle.damage import AttackModifiers, DefenseModifiers
from robocompanion.systems.iwaku.battle.pools import action_pool, defense_pool
from robocompanion.systems.iwaku.odds.matchups import plain_prospect
from robocompanion.systems.iwaku.odds.paradox import paradox_odds
from robocompanion.systems.iwaku.odds.strikes import RankedDice
from robocompanion.systems.iwaku.sheets.models import AddOn
from tests.support.iwaku_rules import Arena, gun, unit

HYBRID = gun(AddOn.HYBRID_MORALE)


@pytest.mark.parametrize(("rank", "guard_rank"), [(1, 6), (3, 2), (5, 1), (6, 5)])
@pytest.mark.parametrize("rolled", [None, (0, 18), (3, 9)])
def test_a_paradox_with_luck_agrees_with_every_throw(rank, guard_rank, rolled):
    def throws(dice, rank):
        every = product(range(1, 7), repeat=dice)
        counted = Counter((sum(face <= rank for face in faces), sum(faces)) for faces in every)
        return [(*throw, ways / 6**dice) for throw, ways in counted.items()]

    true = 0
    for defended, beaten, likelihood in throws(2, guard_rank):
        for first in [(*rolled, 1)] if rolled else throws(3, rank):
            for successes, pips, chance in throws(3, rank) if first[0] <= defended else [(*first[:2], 1)]:
                engulfs = pips > beaten and successes > defended and successes >= 3 * defended
                true += prod((likelihood, first[2], chance, engulfs))
    terms = RankedDice(3, rank), AttackModifiers(luck=True), RankedDice(2, guard_rank), DefenseModifiers()
    assert sum(paradox_odds(*terms, rolled=rolled and PoolResult(*rolled)).values()) == pytest.approx(true)


def test_a_paradox_is_counted_up_to_the_limit():
    """Every die of rank 6 succeeds, and 200 successes overwhelm 60 dice however those fall. Only the sums matter."""
    arena = Arena(
        unit("A", gun().but(rank=6), offensive=MAX_POOL), unit("B", defensive=60), {"anomalous-paradox": "yes"}
    )
    assert plain_prospect(arena.A, arena.A.build.attacks[0], arena.B).odds.damage[20] == pytest.approx(1)
    higher = float((66 @ icepool.d6 > 60 @ icepool.d6).probability(True))
    ones = 60 @ (icepool.d6 == 1)  # All but never more than 22, which 66 successes would not overwhelm.
    odds = paradox_odds(RankedDice(66, 6), AttackModifiers(), RankedDice(60, 1), DefenseModifiers())
    assert sum(odds.values()) == pytest.approx(higher, abs=float(ones.probability(">", 22)))


def test_no_seishin_or_bonus_takes_a_pool_past_the_limit():
    robot = Arena(unit("A", HYBRID, offensive=198, defensive=200, morale=200), unit("B")).A
    robot.effects, robot.bonus = {"Effort": 0, "Accelerate": 0}, 1
    attack = action_pool(robot, robot.build.attacks[0])
    assert (attack.dice, attack.morale_dice, attack.parts[-1]) == (200, 200, ("Limit of 200", -5))
    assert defense_pool(robot, robot.build.defenses[0], Stance.EXTRA_DIE).dice == 200
