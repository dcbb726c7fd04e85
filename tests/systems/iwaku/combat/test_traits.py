from robocompanion.systems.iwaku.sheets.models import AddOn, FunctionKind, Modification
from tests.support.iwaku_rules import DEFEND, Arena, fn, gun, trait, unit


def first_pool(attacker, *settings):
    fight = Arena(attacker, unit("B"))
    return fight, fight.play(*settings, "Gun", 0, DEFEND, 0).pools[0].why


def test_a_trait_adds_its_dice_to_linked_functions_only():
    traits = trait("Visor", 2, "gun"), trait("Reflexes", 3, "Guard")
    attack, defense = Arena(unit("A", traits=traits), unit("B", traits=traits)).play("Gun", 0, DEFEND, 0).pools
    assert (attack.why, defense.why) == ({"Offensive": 6, "Visor": 2}, {"Defensive": 6, "Reflexes": 3})


def test_traits_are_paid_for_after_the_function_while_they_can_be():
    traits = (
        trait("Big", 3, "Gun", energy=1, armor=2),
        trait("Small", 1, "Gun", energy=1),
        trait("Zone", 5, "Gun", morale=1),
    )
    fight, why = first_pool(unit("A", gun(en=2), energy=3, traits=traits))
    assert (why, fight.A.energy, fight.A.armor) == ({"Offensive": 6, "Big": 3}, 0, 18)


def test_a_trait_can_be_held_back():
    fight, why = first_pool(unit("A", traits=[trait("Visor", 2, "Gun", energy=1)]), "Visor +2 (1EN)")
    assert (why, fight.A.energy) == ({"Offensive": 6}, 9)


def test_trait_dice_can_go_to_the_morale_pool_and_accelerate_goes_to_both():
    attacker = unit("A", gun(AddOn.HYBRID_MORALE), traits=[trait("Glare", 2, "Gun")], seishin=["Accelerate"])
    pools = Arena(attacker, unit("B")).play("Accelerate", "Glare to morale", "Gun", 0, 0, DEFEND, 0).pools
    assert [pool.count for pool in pools] == [7, 9, 6]


def test_a_modification_adds_its_dice():
    scope = Modification(name="Scope", price=1, dice=2, links=("Gun",))
    assert first_pool(unit("A", modifications=[scope]))[1] == {"Offensive": 6, "Scope": 2}


def test_the_referees_bonus_goes_to_the_next_roll_only():
    fight = Arena(unit("A"), unit("B"))
    fight.A.bonus = 2
    assert [pool.count for pool in fight.play("Gun", 0, "Counterattack with Gun", 0, 0, 0).pools] == [8, 6, 6, 6]


def test_a_skill_below_its_free_score_still_rolls_the_free_die():
    assert first_pool(unit("A", offensive=0))[1] == {"Offensive": 1}


def test_a_mecha_without_a_pilot_rolls_one_die():
    fight = Arena(unit("A", fn(FunctionKind.OFFENSE, "Claw"))[1:], unit("B"))
    assert fight.play("Claw", 0, DEFEND, 0).pools[0].count == 1
