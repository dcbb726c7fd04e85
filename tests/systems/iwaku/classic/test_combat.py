import pytest

from robocompanion.systems.iwaku.game import GAME
from robocompanion.systems.iwaku.questions.moves import Move, PickTarget
from robocompanion.systems.iwaku.questions.reactions import React
from robocompanion.systems.iwaku.sheets.classic import ATTACKS, DEFENSES, PASSIVE_RESTORES, SUPPORTS
from robocompanion.systems.iwaku.sheets.models import AddOn, FunctionKind, Modification
from tests.support.iwaku_rules import CLASSIC, Arena, fn, offered, trait
from tests.support.iwaku_rules import classic_unit as unit

HIT, OVERWHELM, MISS = (3, 1, 1, 1), (2, 2, 1, 1), (2, 0, 1, 1)  # Both pools of the attack, then of the defense.


def punch(*add_ons, kind=FunctionKind.ASSAULT):
    return fn(kind, "Punch", 3, *add_ons)


def duel(*add_ons, kind=FunctionKind.ASSAULT, enemy=None, **pilot):
    return Arena(unit("A", punch(*add_ons, kind=kind), **pilot), enemy or unit("B"), CLASSIC)


def shape(table):
    return [(pool.count, len(pool.hits)) for pool in table.pools]


@pytest.mark.parametrize("kind", ATTACKS)
@pytest.mark.parametrize(
    ("rolls", "damage"), [(MISS, 0), (HIT, 1), ((5, 0, 0, 0), 1), ((0, 5, 1, 0), 1), (OVERWHELM, 2)]
)
def test_the_totals_hit_and_both_pools_overwhelm(kind, rolls, damage):
    fight = duel(kind=kind)
    assert shape(fight.play("Punch", *rolls)) == [(5, 4), (5, 3), (5, 2), (5, 1)]
    assert fight.B.taken == damage


def test_the_grant_stays_until_it_is_changed_and_the_pilot_takes_an_odd_die():
    fight = duel()
    assert shape(fight.play("Ask each roll", "Punch", 7, *MISS))[:2] == [(4, 4), (3, 3)]
    assert shape(fight.play("Pass", "Ask each roll", "Punch", *MISS))[:2] == [(4, 4), (3, 3)]
    assert shape(fight.play("Pass", "12 dice", "Punch", *MISS))[:2] == [(6, 4), (6, 3)]
    assert GAME.combat.card(fight.battle, fight.A).gauges[-1].value == 12


def test_without_a_trait_the_pilot_pool_is_not_rolled():
    assert shape(duel(traits=[]).play("Punch", 1, 0, 0))[0] == (5, 3)


@pytest.mark.parametrize(
    ("settings", "pool", "damage"),
    [((), (5, 5), 1), (("Second trait rolls",), (6, 5), 0), (("Lead with Low",), (5, 2), 1), (("High 5",), (5, 2), 1)],
)
def test_a_second_trait_adds_a_success_or_a_die_and_a_third_nothing(settings, pool, damage):
    fight = duel(traits=[trait(name, rank, use="Attack") for name, rank in (("Low", 2), ("High", 5), ("Least", 1))])
    assert shape(fight.play(*settings, "Punch", 0, 0, 0, 0))[0] == pool
    assert fight.B.taken == damage


def test_only_the_traits_that_roll_are_paid_for():
    fight = duel(traits=[trait(name, 3, use="Attack", energy=1) for name in "xyz"])
    fight.play("Punch", *MISS)
    assert fight.A.energy == 6


def test_modifications_add_to_the_mecha_pool_and_seishin_to_both():
    fight = duel(modifications=[Modification(name="Piston", dice=2, links=("Punch",))], seishin=["Effort"])
    assert shape(fight.play("Effort", "Punch", *MISS))[:2] == [(10, 4), (12, 3)]


@pytest.mark.parametrize(
    ("seishin", "rolls", "damage"),
    [
        ("Luck", (*MISS, 2, 2), 2),
        ("Lock-on", MISS, 1),
        ("Concentration", MISS, 1),
        ("Direct Hit", HIT, 2),
        ("Hot Blood", OVERWHELM, 4),
    ],
)
def test_seishin_on_an_attack(seishin, rolls, damage):
    fight = duel(seishin=[seishin])
    fight.play(seishin, "Punch", *rolls)
    assert fight.B.taken == damage


@pytest.mark.parametrize("kind", DEFENSES)
@pytest.mark.parametrize("dropped", [False, True])
def test_total_defense_rolls_a_defense_with_a_die_from_the_passive(kind, dropped):
    fight = duel(enemy=unit("B", fn(kind, "Dodge", 4), no_passive_defense=dropped))
    assert shape(fight.play("Punch", 2, 2, "Total Defense", 2, 2))[2:] == [(5, 3), (5 if dropped else 6, 4)]
    assert fight.B.taken == 0


def test_without_a_passive_defense_a_unit_takes_two_whatever_is_rolled():
    fight = duel(enemy=unit("B", no_passive_defense=True))
    table = fight.play("Punch", 0, 0)
    assert (fight.B.taken, offered(table, React)["Total Defense"].why_not) == (2, "No Defense function can be used")


def test_a_counterattack_is_met_with_passive_defenses_only():
    dodge = fn(FunctionKind.DEFENSE, "Dodge", 4)
    fight = Arena(unit("A", punch(), dodge), unit("B", punch(), dodge), CLASSIC)
    table = fight.play("Punch", 0, 0, "Counterattack with Punch", 0, 0, *OVERWHELM)
    assert (fight.A.taken, "Dodge" in str(table.pools)) == (2, False)


def test_a_passive_offense_counters_after_total_defense_and_is_no_move():
    fight = duel(enemy=unit("B", fn(FunctionKind.DEFENSE, "Dodge"), fn(FunctionKind.PASSIVE_OFFENSE, "Spikes", 4)))
    assert shape(fight.play("Punch", 1, 1, "Total Defense, then Spikes", 1, 1, *HIT))[4:6] == [(5, 2), (5, 4)]
    assert fight.A.taken == 1
    assert "Spikes" not in offered(fight.play("Pass"), Move)


def test_any_ally_can_step_in():
    fight = duel(enemy=[unit("B"), unit("C")])
    fight.play("Punch", "B", 2, 2, "C steps in", 1, 1)
    assert (fight.B.taken, fight.C.taken) == (0, 2)


@pytest.mark.parametrize(
    ("add_ons", "rolls", "lost"),
    [
        ([AddOn.INCREASED_DAMAGE], HIT, (2, 0, 0)),
        ([AddOn.IMPROVED_CRITICAL], HIT, (1, 0, 0)),
        ([AddOn.IMPROVED_CRITICAL], OVERWHELM, (3, 0, 0)),
        ([AddOn.ENERGY_ASSAULT], OVERWHELM, (0, 2, 0)),
        ([AddOn.MORALE_ASSAULT, AddOn.INCREASED_DAMAGE], OVERWHELM, (0, 0, 3)),
        ([AddOn.HYBRID_ENERGY, AddOn.HYBRID_MORALE], HIT, (1, 1, 1)),
        ([AddOn.HYBRID_ENERGY, AddOn.HYBRID_MORALE], MISS, (0, 0, 0)),
    ],
)
def test_what_add_ons_take_of_armor_energy_and_morale(add_ons, rolls, lost):
    fight = duel(*add_ons)
    fight.play("Punch", *rolls)
    assert (20 - fight.B.armor, 8 - fight.B.energy, -fight.B.morale) == lost


def test_multi_target_and_stun():
    fight = duel(AddOn.MULTI_TARGET, AddOn.STUN, enemy=[unit("B"), unit("C")])
    fight.play("Punch", "B", "C", *HIT, 0, 0)
    assert [(each.taken, list(each.effects)) for each in (fight.B, fight.C)] == [(1, ["Stunned"]), (2, ["Stunned"])]


def test_counterstrike():
    fight = duel(armor=1, enemy=unit("B", punch(AddOn.COUNTERSTRIKE)))
    fight.play("Punch", "Counterstrike with Punch", *HIT)
    assert fight.battle.winner == 1


@pytest.mark.parametrize(("kind", "reach"), list(zip(SUPPORTS, (["A"], ["C"], ["A", "C"]), strict=True)))
@pytest.mark.parametrize(("gauge", "after"), [("armor", 5), ("energy", 5), ("morale", 3)])
def test_each_type_of_support(kind, reach, gauge, after):
    aid = fn(kind, "Aid", 3, AddOn.ARMOR_RESTORE, AddOn.ENERGY_RESTORE, AddOn.MORALE_RAISE)
    fight = Arena([unit("A", aid), unit("C")], unit("B"), CLASSIC)
    for each in (fight.A, fight.C):
        setattr(each, gauge, 2)
    assert list(offered(fight.play(f"Aid ({gauge})", reach[-1], 1, 2), PickTarget)) == reach
    assert getattr(getattr(fight, reach[-1]), gauge) == after


@pytest.mark.parametrize(("kind", "gained"), list(zip(PASSIVE_RESTORES, ((1, 0), (0, 1), (1, 1)), strict=True)))
def test_passive_restore_rolls_as_its_phase_begins_when_anything_is_missing(kind, gained):
    fight = duel(enemy=unit("B", fn(kind, "Nanites")))
    fight.next_turn()
    fight.B.armor = fight.B.energy = 5
    for face in (4, 3):
        assert (fight.B.armor, fight.B.energy) == (5, 5)
        fight.next_phase([face])
        fight.next_phase()
    assert (fight.B.armor - 5, fight.B.energy - 5) == gained


def test_a_transform_rolls_both_pools_with_one_trait():
    functions = fn(FunctionKind.TRANSFORM, "Set up", unlocks=("Net",)), fn(FunctionKind.ASSAULT, "Net", 6, AddOn.STUN)
    fight = Arena(unit("A", *functions, traits=[trait(name, 3, use="Passive") for name in "xy"]), unit("B"), CLASSIC)
    fight.play("Set up", 4, 3)
    assert not fight.A.forms
    fight.play("Pass", "Set up", 1, 0, "Pass", "Net", 1, 0, 0)
    assert fight.B.taken == 1
