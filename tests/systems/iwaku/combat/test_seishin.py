import pytest

from robocompanion.systems.iwaku.questions.moves import Move
from robocompanion.systems.iwaku.sheets.models import AddOn, FunctionKind
from robocompanion.systems.iwaku.sheets.seishin import SEISHIN
from tests.support.iwaku_rules import BRACE, COUNTER, DEFEND, TOTAL, Arena, fn, guard, gun, offered, unit


def arena(*functions, enemy=None, rules=None):
    return Arena([unit("A", *functions, seishin=list(SEISHIN)), unit("C")], enemy or unit("B"), rules)


@pytest.mark.parametrize(
    ("seishin", "attack", "defense", "damage", "left"),
    [
        (["Concentration"], 2, 2, 1, ["Concentration"]),
        (["Analysis"], 3, 2, 2, ["Analysis: B"]),
        (["Lock-on"], 0, 5, 1, ["Lock-on"]),
        (["Lock-on"], 0, 0, 3, ["Lock-on"]),
        (["Direct Hit"], 3, 2, 2, []),
        (["Direct Hit"], 6, 2, 3, []),
        (["Direct Hit"], 2, 2, 0, []),
        (["Hot Blood"], 4, 2, 4, []),
        (["Hot Blood"], 2, 2, 0, ["Hot Blood"]),
        (["Soul"], 3, 2, 3, []),
        (["Hot Blood", "Soul"], 6, 2, 8, ["Hot Blood"]),
        (["Luck"], 3, 2, 1, ["Luck"]),
    ],
)
def test_on_an_attack(seishin, attack, defense, damage, left):
    fight = arena()
    fight.play(*seishin, "Gun", attack, TOTAL, defense)
    assert (fight.B.taken, list(fight.A.effects)) == (damage, left)
    assert fight.A.seishin_points == 20 - sum(SEISHIN[name].cost for name in seishin)


@pytest.mark.parametrize(
    ("seishin", "rolls", "damage", "left"),
    [
        ("Invincibility", (6, 0), 0, []),
        ("Invincibility", (1, 1), 0, ["Invincibility"]),
        ("Flash", (6,), 0, []),
        ("Iron Wall", (6, 0), 1, ["Iron Wall"]),
        ("Concentration", (3, 2), 0, ["Concentration"]),
    ],
)
def test_on_a_defense(seishin, rolls, damage, left):
    fight = arena()
    fight.play(seishin, "Gun", 0, COUNTER, 6, *rolls)
    assert (fight.A.taken, list(fight.A.effects)) == (damage, left)


def test_flash_beats_lock_on_and_costs_no_defense():
    fight = arena(guard(en=1), enemy=unit("B", seishin=["Lock-on"]))
    fight.play("Flash", "End phase", "Lock-on", "Gun", "A", 6, DEFEND)
    assert (fight.A.taken, fight.A.energy) == (0, 9)


@pytest.mark.parametrize(("seishin", "dice", "left"), [("Accelerate", 7, ["Accelerate"]), ("Effort", 11, [])])
def test_extra_dice_go_to_actions_and_not_defenses(seishin, dice, left):
    fight = arena()
    pools = fight.play(seishin, "Gun", 0, COUNTER, 0, 0, 0).pools
    assert (pools[0].count, pools[3].count, list(fight.A.effects)) == (dice, 6, left)


def test_luck_rolls_again_against_the_same_defense_and_keeps_its_bonuses():
    fight = arena()
    fight.play("Luck", "Concentration", "Lock-on", "Gun", 1, TOTAL, 2, 3)
    assert (fight.B.taken, "Luck" in fight.A.effects) == (2, False)


def test_luck_rolls_a_failed_repair_again():
    fight = arena(fn(FunctionKind.REPAIR_SELF, "Patch"))
    fight.A.armor = 10
    fight.play("Luck", "Patch", 0, 2)
    assert fight.A.armor == 12


def test_hot_blood_and_direct_hit_cover_every_target():
    fight = arena(gun(AddOn.MULTI_TARGET), enemy=[unit("B"), unit("D")])
    fight.play("Hot Blood", "Direct Hit", "Gun", "B", "D", 3, TOTAL, 2, BRACE, 2)
    assert (fight.B.taken, fight.D.taken) == (4, 3)


def test_analysis_reveals_one_enemy_and_helps_only_against_it():
    fight = arena(enemy=[unit("B"), unit("D")])
    fight.play("Analysis", "B", "Gun", "D", 2, TOTAL, 2)
    assert (fight.B.revealed, fight.D.revealed, fight.D.taken) == (True, False, 0)


@pytest.mark.parametrize(
    ("seishin", "target", "gauge", "after"),
    [
        ("Focus", "A", "morale", 2),
        ("Vigor", "A", "morale", 3),
        ("Guts", "A", "armor", 7),
        ("Guts+", "A", "armor", 20),
        ("Trust", "C", "armor", 3),
        ("Bonds", "C", "armor", 11),
        ("Friendship", "C", "armor", 20),
        ("Resupply", "C", "energy", 9),
        ("Empower", "C", "seishin_points", 6),
    ],
)
def test_those_that_raise_a_gauge_from_one(seishin, target, gauge, after):
    fight = arena()
    setattr(getattr(fight, target), gauge, 1)
    fight.play(seishin)
    assert getattr(getattr(fight, target), gauge) == after


@pytest.mark.parametrize(
    ("seishin", "target", "effects"),
    [
        ("Intuition", "A", {"Lock-on", "Flash"}),
        ("Courage", "A", {"Accelerate", "Invincibility", "Lock-on", "Direct Hit", "Hot Blood"}),
        ("Love", "A", {"Accelerate", "Flash", "Lock-on", "Hot Blood", "Luck", "Effort"}),
        ("Inspire", "C", {"Lock-on"}),
        ("Rouse", "C", {"Hot Blood"}),
        ("Cheer", "C", {"Effort"}),
    ],
)
def test_those_that_grant_the_effects_of_others(seishin, target, effects):
    fight = arena()
    fight.play(seishin)
    assert {each.name: set(each.effects) for each in fight.battle.units if each.effects} == {target: effects}


def test_zeal_gives_a_second_move():
    fight = arena()
    fight.play("Zeal", "Gun", 3, TOTAL, 2, "Gun", 3, TOTAL, 2)
    assert (fight.A.dealt, fight.A.moves) == (2, 0)


def test_only_some_can_be_used_twice_in_a_turn_and_none_without_the_points():
    fight = arena()
    fight.play("Zeal", "Focus", "Focus")
    options = offered(fight.play("Pass"), Move)
    assert options["Zeal"].why_not == "Already used this turn"
    assert options["Focus"].why_not == "Needs 4 seishin points"


@pytest.mark.parametrize(("rule", "damage"), [("turn", 3), ("until-own-phase", 1)])
def test_how_long_the_second_sides_effects_last(rule, damage):
    fight = Arena(unit("A"), unit("B", seishin=["Iron Wall"]), {"effects-last": rule})
    fight.play("Pass", "Iron Wall", "Pass", "Gun", 6, TOTAL, 0)
    assert fight.B.taken == damage
    fight.next_phase()
    assert not fight.B.effects


def test_a_pilot_starts_with_the_house_rules_seishin_points():
    assert Arena(unit("A", seishin_points=2), unit("B"), {"base-seishin-points": "3"}).A.seishin_points == 3
