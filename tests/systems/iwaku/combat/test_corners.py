"""The corners of rules that the plain cases pass by."""

import pytest

from robocompanion.core.rules.referee_effects import RefereeEffect
from robocompanion.systems.iwaku.battle.pools import action_pool
from robocompanion.systems.iwaku.combat.paying import pay
from robocompanion.systems.iwaku.questions.reactions import React
from robocompanion.systems.iwaku.sheets.models import AddOn, FunctionKind, Trigger
from tests.support.iwaku_rules import (
    BRACE,
    CLASSIC,
    COUNTER,
    DEFEND,
    TOTAL,
    Arena,
    classic_unit,
    fn,
    guard,
    gun,
    offered,
    trait,
    unit,
)
from tests.support.script import Script

COVER = guard(AddOn.SUPPORT_DEFENSE)


def test_side_effects_spare_a_wreck_and_an_empty_tank():
    fight = Arena(unit("A", gun(AddOn.HYBRID_ENERGY, AddOn.STUN)), unit("B", armor=1))
    fight.play("Gun", 3, TOTAL, 2)
    assert (fight.B.energy, fight.B.effects) == (9, {})
    fight = Arena(unit("A", gun(AddOn.HYBRID_ENERGY)), unit("B", energy=0))
    fight.play("Gun", 3, TOTAL, 2)
    assert fight.B.energy == 0


def test_a_stunned_ally_cannot_step_in():
    fight = Arena(unit("A"), [unit("B"), unit("C", COVER)])
    fight.C.effects["Stunned"] = 0
    assert offered(fight.play("Gun", "B", 3, TOTAL, 2), React)["C steps in"].why_not == "Stunned"


def test_a_total_defense_only_cover_is_no_use_to_a_stunned_target():
    wall = fn(FunctionKind.DEFENSE, "Wall", 4, AddOn.SUPPORT_DEFENSE, AddOn.TOTAL_DEFENSE)
    fight = Arena(unit("A"), [unit("B"), unit("C", wall)])
    fight.B.effects["Stunned"] = 0
    assert "cannot be used" in offered(fight.play("Gun", "B", 3, 2), React)["C steps in"].why_not


def test_an_ally_steps_in_only_with_its_support_defense():
    fight = Arena(unit("A"), [unit("B"), unit("C", fn(FunctionKind.DEFENSE, "Wall", 4), COVER)])
    assert fight.play("Gun", "B", 3, "C steps in", TOTAL, 2).pools[1].label == "Guard"


def test_a_passive_offense_that_is_used_up_is_not_swapped_for_an_assault():
    functions = (
        fn(FunctionKind.PASSIVE_OFFENSE, "Spikes", en=8),
        fn(FunctionKind.ASSAULT, "Gun"),
        fn(FunctionKind.DEFENSE, "Wall", en=1),
    )
    fight = Arena(classic_unit("A", fn(FunctionKind.ASSAULT, "Gun")), classic_unit("B", *functions), CLASSIC)
    assert "counterattacks" not in fight.play("Gun", 2, 2, "Total Defense, then Spikes", 2, 2).log


def test_an_attack_is_lost_if_a_counterstrike_takes_what_it_needs():
    fight = Arena(unit("A", gun(en=9)), unit("B", gun(AddOn.COUNTERSTRIKE, AddOn.HYBRID_ENERGY)))
    assert "A loses the attack" in fight.play("Gun", "Counterstrike with Gun", 3, 2).log


def test_no_support_attack_follows_a_counterstrike():
    fight = Arena(unit("A"), [unit("B", gun(AddOn.COUNTERSTRIKE)), unit("C", gun(AddOn.SUPPORT_ATTACK))])
    assert len(fight.play("Gun", "B", "Counterstrike with Gun", 3, 2, 3, 2).pools) == 4


def test_the_referees_bonus_goes_to_one_defense():
    fight = Arena(unit("A"), unit("B"))
    fight.B.bonus = 2
    assert [pool.count for pool in fight.play("Gun", 3, COUNTER, 3, 3, 3).pools] == [6, 8, 6, 6]


def test_armor_that_is_paid_can_bring_the_morale_of_low_armor():
    fight = Arena(unit("A", gun(arm=6), armor=8), unit("B"))
    fight.play("Gun", 3, TOTAL, 3)
    assert (fight.A.armor, fight.A.morale) == (2, 1)


def test_luck_leaves_hybrid_morales_pool_as_it_fell():
    fight = Arena(unit("A", gun(AddOn.HYBRID_MORALE), seishin=["Luck"]), unit("B"))
    fight.play("Luck", "Gun", 1, 4, TOTAL, 2, 1)
    assert fight.B.morale == -1


def test_invincibility_is_not_spent_on_a_morale_attack():
    fight = Arena(unit("A", fn(FunctionKind.MORALE_ATTACK, "Taunt")), unit("B"))
    fight.B.effects["Invincibility"] = 0
    fight.play("Taunt", 3, TOTAL, 2)
    assert (fight.B.morale, list(fight.B.effects)) == (-1, ["Invincibility"])


def test_a_paradox_needs_the_higher_sum():
    fight = Arena(unit("A", offensive=3), unit("B", defensive=1), {"anomalous-paradox": "yes"})
    fight.play("Gun", [3, 3, 3], TOTAL, [4, 5])
    assert fight.B.armor == 17


def test_a_transform_takes_one_trait():
    shift = fn(FunctionKind.TRANSFORM, "Shift", unlocks=("Gun",))
    robot = Arena(unit("A", shift, traits=[trait("Knack", 2, "Shift"), trait("Flair", 3, "Shift")]), unit("B")).A
    assert action_pool(robot, robot.build.moves[0]).dice == 4


def test_a_cost_never_takes_the_last_armor_that_the_referee_has_left():
    fight = Arena(unit("A", gun(arm=3)), unit("B"))
    fight.A.armor = 2
    pay(fight.battle, fight.A, fight.A.build.attacks[0].bare, Script())
    assert fight.A.armor == 1


def test_a_hit_for_no_damage_is_not_avoided():
    fight = Arena(unit("A"), unit("B", gains=[Trigger.AVOIDING_DAMAGE]))
    fight.play("Gun", 3, BRACE, 2)
    assert (fight.B.armor, fight.B.morale) == (20, 0)


def test_drain_gains_nothing_from_a_target_with_no_energy():
    fight = Arena(unit("A", fn(FunctionKind.ENERGY_ATTACK, "Leech", 3, AddOn.DRAIN)), unit("B", energy=0))
    fight.A.energy = 0
    fight.play("Leech", 3, TOTAL, 2)
    assert fight.A.energy == 0


@pytest.mark.parametrize(("primary", "taken"), [((COUNTER, 3), 3), ((TOTAL, 3), 2)])
def test_a_further_target_may_make_a_support_attack_whatever_the_primary_does(primary, taken):
    fight = Arena(unit("A", gun(AddOn.MULTI_TARGET)), [unit("B"), unit("C", gun(AddOn.SUPPORT_ATTACK))])
    counter = (3, 2) if primary[0] == COUNTER else ()
    table = fight.play("Gun", "B", "C", 3, *primary, "Support Attack with Gun", 3, *counter, 4, 2)
    assert (fight.A.taken, fight.C.moves, table.pools[2].count) == (taken, 0, 6)


def test_a_further_target_that_takes_total_defense_makes_no_support_attack():
    fight = Arena(unit("A", gun(AddOn.MULTI_TARGET)), [unit("B"), unit("C", gun(AddOn.SUPPORT_ATTACK))])
    assert len(fight.play("Gun", "B", "C", 3, TOTAL, 3, TOTAL, 3).pools) == 3


def test_an_ally_that_was_only_counterattacked_can_still_step_in():
    fight = Arena([unit("C", COVER), unit("A")], unit("B"))
    fight.play("Gun", 3, COUNTER, 3, 3, 3, "End phase", "Gun", "A", 3, "C steps in", TOTAL, 2)
    assert (fight.A.taken, fight.C.taken) == (0, 1)


def test_a_transform_gets_no_dice_from_seishin_and_leaves_effort_unspent():
    fight = Arena(
        unit("A", fn(FunctionKind.TRANSFORM, "Shift", unlocks=("Gun",)), seishin=["Accelerate", "Effort"]), unit("B")
    )
    assert fight.play("Accelerate", "Effort", "Shift", 1).pools[0].count == 1
    assert "Effort" in fight.A.effects


@pytest.mark.parametrize(
    ("weapon", "successes", "defense", "effect", "left"),
    [
        (gun(), 3, guard(), "", [TOTAL, BRACE, "C steps in"]),
        (gun(), 0, guard(), "", [DEFEND]),
        (gun(), 3, guard(), "Flash", [DEFEND, "C steps in"]),
        (gun(), 3, guard(), "Invincibility", [TOTAL, "C steps in"]),
        (gun(), 3, guard(mor=9), "", [BRACE, "C steps in"]),
        (fn(FunctionKind.MORALE_ATTACK, "Gun"), 3, guard(), "", [TOTAL, "C steps in"]),
    ],
)
def test_no_reaction_is_offered_that_can_do_nothing(weapon, successes, defense, effect, left):
    fight = Arena(unit("A", weapon), [unit("B", defense), unit("C", COVER)])
    fight.B.effects = {effect: 0} if effect else {}
    defended = () if effect == "Flash" or defense.requires.morale else (3,)
    assert list(offered(fight.play("Gun", "B", successes, COUNTER, *defended, 0, 0), React)) == [COUNTER, *left]


def test_a_reaction_names_the_attacker_and_the_counterattacks_dice_and_cost():
    table = Arena(unit("A"), unit("B", gun(en=2), offensive=7)).play("Gun", 3, TOTAL, 3)
    assert table.asked[-1][0].prompt() == "A’s Gun has 3 successes. How does B meet it?"
    assert offered(table, React)[COUNTER].note == "7 dice at rank 3 · 2 EN | Guard, 6 dice at rank 3"


def test_the_referees_effects_change_attacks_and_defenses_but_not_repairs():
    fight = Arena(unit("A", fn(FunctionKind.REPAIR_SELF, "Patch")), unit("B"))
    fight.battle.referee_effects = (RefereeEffect(name="Smoke", attack=-1, defense=2),)
    fight.battle.spread_effects()
    assert [pool.count for pool in fight.play("Gun", 3, COUNTER, 3, 3, 2).pools] == [5, 8, 5, 8]
    fight.next_turn()
    assert fight.play("Patch", 1).pools[0].count == 6


def test_not_even_a_paradox_destroys_an_indestructible_unit():
    fight = Arena(unit("A", offensive=3), unit("B", defensive=1), {"anomalous-paradox": "yes"})
    fight.B.indestructible = True
    fight.play("Gun", [3, 3, 3], TOTAL, [4, 4])
    assert (fight.B.armor, fight.B.out) == (1, "")
