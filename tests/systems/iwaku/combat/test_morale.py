import pytest

from robocompanion.core.rules.roster import entrant
from robocompanion.systems.iwaku.questions.reactions import React
from robocompanion.systems.iwaku.sheets.models import AddOn, FunctionKind, Trigger
from tests.support.fights import BRAM, RAIDER, SABLE, fight_of, pick, sample
from tests.support.iwaku_rules import COUNTER, DEFEND, TOTAL, Arena, fn, guard, gun, offered, unit

STILL = {"morale-each-turn": "no"}


@pytest.mark.parametrize("kind", [FunctionKind.MORALE, FunctionKind.MORALE_ATTACK])
@pytest.mark.parametrize(("successes", "lost"), [(2, 0), (3, 1), (4, 2), (6, 2)])
def test_a_morale_attack_ignores_the_damage_modifiers(kind, successes, lost):
    fight = Arena(unit("A", fn(kind, "Song"), morale=7, seishin=["Hot Blood"]), unit("B", guard(AddOn.REDUCE_DAMAGE)))
    table = fight.play("Hot Blood", "Song (attack)" if kind is FunctionKind.MORALE else "Song", successes, TOTAL, 2)
    assert (table.pools[0].count, fight.B.morale, fight.B.armor) == (7, -lost, 20)
    assert "Hot Blood" in fight.A.effects


def test_a_long_ranged_morale_attack_draws_no_counter():
    table = Arena(unit("A", fn(FunctionKind.MORALE_ATTACK, "Song", 3, AddOn.LONG_RANGED)), unit("B")).play(
        "Song", 0, DEFEND, 0
    )
    assert offered(table, React)[COUNTER].why_not


def test_a_unit_flees_at_minus_five_without_a_counterattack():
    fight = Arena(unit("A", fn(FunctionKind.MORALE_ATTACK, "Song")), unit("B", morale_level=-4))
    fight.play("Song", 4, COUNTER, 2)
    assert (fight.B.morale, fight.B.out, fight.battle.over, fight.battle.winner) == (-5, "fled", True, 0)


@pytest.mark.parametrize(("before", "successes", "after"), [(-2, 0, -2), (-2, 1, -1), (2, 2, 2), (2, 3, 3), (2, 6, 4)])
def test_a_morale_raise(before, successes, after):
    fight = Arena([unit("A", fn(FunctionKind.MORALE, "Song")), unit("C", morale_level=before)], unit("B"))
    fight.play("Song (raise)", successes)
    assert (fight.C.morale, fight.A.morale) == (after, 0)


def test_one_raise_is_set_against_each_targets_morale():
    singer = unit("A", fn(FunctionKind.MORALE_RAISE, "Song", 3, AddOn.MULTI_TARGET))
    fight = Arena([singer, unit("C"), unit("D", morale_level=2)], unit("B"))
    fight.play("Song", "C", "D", 2)
    assert (fight.C.morale, fight.D.morale) == (1, 2)


@pytest.mark.parametrize(("rule", "morale"), [("yes", 2), ("no", 0)])
def test_morale_each_turn_after_the_first(rule, morale):
    fight = Arena(unit("A"), unit("B"), {"morale-each-turn": rule})
    fight.next_turn()
    fight.next_turn()
    assert (fight.battle.turn, fight.A.morale, fight.B.morale) == (3, morale, morale)


def test_a_reinforcement_joins_after_the_turns_morale_and_gains_its_first_a_turn_later():
    fight = fight_of([BRAM], [RAIDER], entrant(sample(SABLE), 1, arrives=2))
    pick(fight, "Pass", "Pass")
    log = [event.text for event in fight.log()]
    assert log[log.index("Turn 2") + 1 :][:2] == [
        "The battle rages on: everyone in it gains 1 morale",
        f"{SABLE} joins the battle",
    ]
    before = [each.morale for each in fight.battle.units]
    assert before == [1, 1, fight_of([BRAM], [SABLE]).battle.units[1].morale]
    pick(fight, "Pass", "Pass", "Pass")
    assert [each.morale for each in fight.battle.units] == [morale + 1 for morale in before]


def test_every_third_time_attacked_or_counterattacked():
    fight, seen = Arena(unit("A"), unit("B"), STILL), []
    for _ in range(6):
        fight.play("Gun", 0, COUNTER, 0, 0, 0)
        seen.append(fight.A.morale)
    assert (seen, fight.B.morale) == ([0, 0, 1, 1, 1, 2], 2)


def test_every_third_kill_or_assist():
    fight = Arena([unit("A"), unit("C"), unit("D")], [unit(name, armor=3) for name in "WXYZ"], STILL)
    for name in "WXY":
        assert fight.A.morale == 0
        fight.play("Gun", name, 3, TOTAL, 2, "Gun", name, 4, TOTAL, 2)
        fight.next_turn()
    assert (fight.A.morale, fight.C.morale, fight.D.morale) == (1, 1, 0)


def test_every_third_repair_or_restore():
    fight = Arena(
        unit("A", fn(FunctionKind.REPAIR_SELF, "Patch"), fn(FunctionKind.RESTORE_SELF, "Cell")), unit("B"), STILL
    )
    fight.A.armor, fight.A.energy = 10, 0
    fight.play("Patch", 1, "Pass", "Cell", 1, "Pass", "Patch", 0, "Pass")
    assert fight.A.morale == 0
    fight.play("Patch", 1)
    assert fight.A.morale == 1


@pytest.mark.parametrize(("full", "before", "morale"), [(20, 7, 0), (20, 6, 1), (3, 3, 0), (3, 2, 1)])
def test_low_armor(full, before, morale):
    fight = Arena(unit("A"), unit("B", armor=full))
    fight.B.armor = before
    fight.play("Gun", 3, TOTAL, 2)
    assert fight.B.morale == morale


def test_low_armor_counts_once():
    fight = Arena([unit("A"), unit("C")], unit("B"))
    fight.B.armor = 5
    fight.play("Gun", 3, TOTAL, 2, "Gun", 3, TOTAL, 2)
    assert fight.B.morale == 1


def test_the_gain_at_the_start():
    assert Arena(unit("A", gains=[Trigger.BATTLE_START]), unit("B")).A.morale == 2


@pytest.mark.parametrize(
    ("gain", "attack", "successes", "morale"),
    [
        (Trigger.TAKING_DAMAGE, "Gun", 3, 1),
        (Trigger.TAKING_DAMAGE, "Gun", 2, 0),
        (Trigger.TAKING_DAMAGE, "Leech", 3, 0),
        (Trigger.AVOIDING_DAMAGE, "Gun", 2, 1),
        (Trigger.AVOIDING_DAMAGE, "Gun", 3, 0),
    ],
)
def test_gains_from_being_attacked(gain, attack, successes, morale):
    fight = Arena(unit("A", fn(FunctionKind.ENERGY_ATTACK, "Leech")), unit("B", gains=[gain]))
    fight.play(attack, successes, TOTAL, 2)
    assert fight.B.morale == morale


def test_gains_from_a_destruction_reach_bystanders():
    first = [unit("A", gains=[Trigger.ALLY_DESTROYED]), unit("C", gains=[Trigger.ENEMY_DESTROYED])]
    fight = Arena(first, [unit("B", armor=1), unit("D", gains=[Trigger.ALLY_DESTROYED])])
    fight.play("Gun", "B", 3, TOTAL, 2)
    assert (fight.A.morale, fight.C.morale, fight.D.morale) == (0, 1, 1)


@pytest.mark.parametrize("successes", [0, 1])
def test_the_gain_from_repairing(successes):
    fight = Arena([unit("A", fn(FunctionKind.REPAIR_OTHERS, "Patch"), gains=[Trigger.REPAIRING]), unit("C")], unit("B"))
    fight.C.armor = 10
    fight.play("Patch", successes)
    assert fight.A.morale == successes


def test_morale_earned_in_an_exchange_comes_at_its_end():
    fight = Arena(unit("A"), unit("B", gains=[Trigger.TAKING_DAMAGE]))
    assert fight.play("Gun", 3, COUNTER, 2, 0, 0).events[-1].text == "B +1 morale: taking damage"


def test_morale_opens_a_function_and_is_not_spent():
    fight = Arena(unit("A", gun(mor=2), morale_level=2), unit("B"))
    fight.play("Gun", 3, TOTAL, 2)
    assert (fight.B.taken, fight.A.morale) == (1, 2)
