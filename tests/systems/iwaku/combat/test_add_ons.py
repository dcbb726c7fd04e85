import pytest

from robocompanion.systems.iwaku.game import GAME
from robocompanion.systems.iwaku.questions.reactions import React
from robocompanion.systems.iwaku.sheets import classic, kinds
from robocompanion.systems.iwaku.sheets.models import AddOn, FunctionKind
from robocompanion.systems.iwaku.sheets.seishin import EFFECTS
from tests.support.iwaku_rules import BRACE, COUNTER, DEFEND, TOTAL, Arena, fn, guard, gun, offered, unit

MORE, CRITICAL = AddOn.INCREASED_DAMAGE, AddOn.IMPROVED_CRITICAL


@pytest.mark.parametrize(
    ("attack", "defense", "damage"),
    [
        ((MORE, MORE), (), [3, 4, 5]),
        ((CRITICAL,), (), [1, 3, 5]),
        ((), (AddOn.REDUCE_DAMAGE,), [0, 1, 2]),
        ((), (AddOn.CRITICAL_DEFENSE,), [1, 1, 2]),
        ((MORE, CRITICAL), (AddOn.CRITICAL_DEFENSE, AddOn.REDUCE_DAMAGE), [1, 1, 3]),
    ],
)
def test_damage_of_a_hit_a_critical_and_an_overwhelming_attack(attack, defense, damage):
    for successes, expected in zip((3, 4, 6), damage, strict=True):
        fight = Arena(unit("A", gun(*attack)), unit("B", guard(*defense)))
        fight.play("Gun", successes, TOTAL, 2)
        assert fight.B.taken == expected


def test_skills_that_add_their_dice():
    defender = unit("B", guard(AddOn.ABSORB, AddOn.MORALE_DEFENSE), repair=2, morale=3)
    attack, defense = Arena(unit("A", gun(AddOn.MORALE_AIDED), morale=4), defender).play("Gun", 0, DEFEND, 0).pools
    assert (attack.count, defense.count) == (6 + 4, 6 + 2 + 3)


@pytest.mark.parametrize(("armor_pool", "morale_pool", "lost"), [(3, 2, (1, 0)), (0, 6, (0, 1)), (4, 3, (2, 1))])
def test_hybrid_morale_sets_two_pools_against_one_defense(armor_pool, morale_pool, lost):
    fight = Arena(unit("A", gun(AddOn.HYBRID_MORALE)), unit("B"))
    fight.play("Gun", armor_pool, morale_pool, TOTAL, 2)
    assert (fight.B.taken, -fight.B.morale) == lost


@pytest.mark.parametrize(("successes", "hit"), [(3, True), (2, False)])
def test_stun_and_hybrid_energy_follow_any_hit_even_for_no_damage(successes, hit):
    fight = Arena(unit("A", gun(AddOn.STUN, AddOn.HYBRID_ENERGY)), unit("B"))
    fight.play("Gun", successes, BRACE, 2)
    assert (fight.B.armor, fight.B.energy, "Stunned" in fight.B.effects) == (20, 9 - hit, hit)


def test_every_inflicted_effect_has_its_wording():
    assert {rule.inflicts for book in (kinds, classic) for rule in book.ADD_ONS.values()} - EFFECTS.keys() == {""}


def test_a_card_shows_any_inflicted_effect_as_a_bad_one(monkeypatch):
    monkeypatch.setitem(kinds.ADD_ONS, AddOn.STUN, kinds.ADD_ONS[AddOn.STUN]._replace(inflicts="Jammed"))
    fight = Arena([unit("A", gun(AddOn.STUN)), unit("C")], unit("B"))
    fight.play("Gun", 3, TOTAL, 2)
    assert [(tag.label, tag.tone) for tag in GAME.combat.card(fight.battle, fight.B).tags] == [("Jammed", "bad")]


def test_a_stunned_unit_only_rolls_a_plain_defense_until_the_turn_ends():
    fight = Arena([unit("A", gun(AddOn.STUN)), unit("C")], unit("B"))
    fight.play("Gun", 3, COUNTER, 2)
    assert fight.play("Gun", 0, 0).pools[1].count == 6
    assert "A passes" in fight.play("Pass").log
    assert (fight.battle.turn, fight.B.effects) == (2, {})


@pytest.mark.parametrize(("successes", "taken", "drained"), [(2, 0, 0), (3, 1, 1), (6, 3, 1)])
def test_energy_attack_and_drain(successes, taken, drained):
    fight = Arena(unit("A", fn(FunctionKind.ENERGY_ATTACK, "Leech", 3, AddOn.DRAIN)), unit("B"))
    fight.A.energy = 0
    fight.play("Leech", successes, TOTAL, 2)
    assert (fight.B.armor, fight.B.energy, fight.A.energy) == (20, 9 - taken, drained)


def test_multi_target_sets_one_roll_against_each_and_only_the_first_counters():
    fight = Arena(unit("A", gun(AddOn.MULTI_TARGET)), [unit("B"), unit("C"), unit("D")])
    table = fight.play("Gun", "B", "C", 4, COUNTER, 3, TOTAL, 2, 3, 2)
    assert [each.taken for each in fight.battle.units] == [1, 1, 2, 0]
    second = next(options for question, options in table.asked if question.unit is fight.C)
    assert [option.label for option in second] == [TOTAL, BRACE]


def test_an_ally_steps_in_once_a_turn_and_gets_the_total_defense_bonus():
    fight = Arena([unit("A"), unit("D")], [unit("B"), unit("C", guard(AddOn.SUPPORT_DEFENSE))])
    table = fight.play("Gun", "B", 4, "C steps in", TOTAL, 2)
    assert (table.pools[1].unit, table.pools[1].count, fight.B.taken, fight.C.taken) == ("C", 7, 0, 2)
    table = fight.play("Gun", "B", 3, TOTAL, 3)
    assert offered(table, React)["C steps in"].why_not == "Already attacked this turn"


def test_a_covered_target_still_counterattacks():
    fight = Arena(unit("A"), [unit("B"), unit("C", guard(AddOn.SUPPORT_DEFENSE))])
    fight.play("Gun", "B", 1, "C steps in", COUNTER, 1, 3, 2)
    assert fight.B.dealt == 1


def test_a_support_attack_spends_the_allys_move():
    fight = Arena([unit("A"), unit("D")], [unit("B"), unit("C", gun(AddOn.SUPPORT_ATTACK))])
    fight.play("Gun", "B", 0, DEFEND, 0, "C with Gun", 4, 2)
    assert (fight.A.taken, fight.C.moves) == (2, 0)
    assert "Support Attack" not in fight.play("Gun", "B", 0, DEFEND, 0).log


def test_the_first_side_can_support_only_with_a_unit_that_passed():
    fight = Arena([unit("A"), unit("C", gun(AddOn.SUPPORT_ATTACK))], unit("B"))
    fight.play("End phase", "Gun", "A", 0, DEFEND, 0, "C with Gun", 3, 2)
    assert fight.B.taken == 1


def test_an_ally_supports_a_target_that_falls_before_it_can_counter():
    fight = Arena(unit("A"), [unit("B", armor=1), unit("C", gun(AddOn.SUPPORT_ATTACK))])
    fight.play("Gun", "B", 3, COUNTER, 2, "C with Gun", 3, 2)
    assert fight.A.taken == 1
