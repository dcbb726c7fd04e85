from robocompanion.systems.iwaku.battle.build import Stance
from robocompanion.systems.iwaku.battle.pools import defense_pool
from tests.support.iwaku_rules import Arena, unit


def test_the_referees_bonus_counts_only_up_to_the_limit_of_a_pool():
    robot = Arena(unit("A"), unit("B")).A
    robot.bonus = 200
    pool = defense_pool(robot, robot.build.plain_defenses[0], Stance.COUNTER)
    assert (pool.dice, pool.parts[-1]) == (200, ("Referee", 194))
