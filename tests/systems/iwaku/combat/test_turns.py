import pytest

from robocompanion.systems.iwaku.game import GAME
from tests.support.iwaku_rules import COUNTER, TOTAL, Arena, unit


def test_each_side_moves_all_its_units_in_its_phase():
    table = Arena([unit("A"), unit("C")], unit("B")).play("C", "Pass", "Pass", "Pass", "Pass")
    lines = [line for line in table.log.splitlines() if "morale" not in line]
    assert lines == ["C passes", "A passes", "Enemies’ phase", "B passes", "Turn 2", "Party phase", "A passes"]


def test_the_battle_ends_with_a_sides_last_unit_even_by_counterattack():
    fight = Arena([unit("A", armor=1), unit("C", armor=1)], unit("B"))
    fight.play("Gun", 0, COUNTER, 0, 1, 0)
    assert not fight.battle.over
    fight.play("Gun", 0, COUNTER, 0, 1, 0)
    assert (fight.battle.over, fight.battle.winner) == (True, 1)


def test_damage_can_be_carried_on_but_seishin_points_refill():
    fight = Arena(unit("A"), unit("B"))
    assert [gauge.key for gauge in GAME.combat.card(fight.battle, fight.A).gauges if gauge.carries] == [
        "armor",
        "energy",
    ]


@pytest.mark.parametrize(
    ("rule", "attack", "defense", "armor"),
    [
        ("yes", [3, 3, 3], [1, 4], 0),
        ("yes", [1, 1, 3], [1, 4], 17),
        ("yes", [3, 3, 6], [1, 4], 18),
        ("no", [3, 3, 3], [1, 4], 17),
    ],
)
def test_anomalous_paradox_needs_an_overwhelming_attack_with_higher_faces(rule, attack, defense, armor):
    fight = Arena(unit("A", offensive=3), unit("B", defensive=1), {"anomalous-paradox": rule})
    fight.play("Gun", attack, TOTAL, defense)
    assert fight.B.armor == armor
