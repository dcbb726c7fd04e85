import pytest

from robocompanion.systems.iwaku.questions.moves import Move
from robocompanion.systems.iwaku.questions.reactions import Defend, React
from robocompanion.systems.iwaku.sheets.models import AddOn, FunctionKind
from tests.support.iwaku_rules import BRACE, COUNTER, DEFEND, TOTAL, Arena, fn, guard, gun, offered, unit


@pytest.mark.parametrize(
    ("attack", "defense", "damage"), [(0, 0, 0), (3, 3, 0), (2, 3, 0), (3, 2, 1), (4, 2, 2), (6, 2, 3), (1, 0, 3)]
)
def test_hits_and_criticals(attack, defense, damage):
    fight = Arena(unit("A"), unit("B"))
    fight.play("Gun", attack, TOTAL if attack else DEFEND, defense)
    assert (20 - fight.B.armor, fight.A.dealt, fight.B.taken) == (damage, damage, damage)


def test_a_die_succeeds_at_or_under_the_rank():
    table = Arena(unit("A"), unit("B")).play("Gun", [1, 2, 3, 4, 5, 6], TOTAL, 2)
    assert "hits B for 1 damage" in table.log


@pytest.mark.parametrize(("reaction", "dice", "armor"), [(TOTAL, 7, 18), (BRACE, 6, 19)])
def test_total_defense_gives_a_die_or_takes_a_point(reaction, dice, armor):
    fight = Arena(unit("A"), unit("B"))
    table = fight.play("Gun", 4, reaction, 2)
    assert (table.pools[1].count, fight.B.armor) == (dice, armor)


def test_a_counterattack_uses_no_move_and_has_no_limit():
    fight = Arena([unit("A"), unit("C")], unit("B"))
    fight.play("Gun", 0, COUNTER, 0, 3, 2, "Gun", 0, COUNTER, 0, 4, 2)
    assert (fight.A.armor, fight.C.armor, fight.B.moves) == (19, 18, 1)


def test_the_destroyed_do_not_counterattack():
    fight = Arena(unit("A"), unit("B", armor=2))
    fight.play("Gun", 3, COUNTER, 0)
    assert (fight.B.out, fight.A.kills, fight.A.dealt, fight.battle.winner) == ("destroyed", 1, 2, 0)


def test_requirements_are_paid_at_each_use():
    fight = Arena(unit("A", gun(en=2, arm=1), guard(en=1)), unit("B"))
    fight.play("Gun", 0, COUNTER, 0, 0, 0)
    assert (fight.A.energy, fight.A.armor) == (6, 19)


@pytest.mark.parametrize(
    ("needs", "reason"),
    [({"mor": 1}, "Needs 1 morale"), ({"en": 10}, "Needs 10 energy"), ({"arm": 20}, "Needs 20 armor to spare")],
)
def test_an_unmet_requirement_bars_a_function(needs, reason):
    table = Arena(unit("A", gun(**needs)), unit("B")).play("Pass")
    assert offered(table, Move)["Gun"].why_not == reason


def test_with_no_usable_defense_a_unit_has_no_successes():
    fight = Arena(unit("A"), unit("B", guard(mor=1)))
    fight.play("Gun", 1, COUNTER, 0, 0)
    assert fight.B.armor == 17


def test_a_counterattack_that_the_defense_has_used_up_can_be_changed():
    fight = Arena(unit("A"), unit("B", gun(en=3), guard(en=1), fn(FunctionKind.OFFENSE, "Fist"), energy=3))
    table = fight.play("Gun", 0, COUNTER, 0, 3, 2)
    assert "counterattacks A with Fist" in table.log


def test_a_total_defense_only_function_works_nowhere_else():
    wall = fn(FunctionKind.DEFENSE, "Wall", 4, AddOn.TOTAL_DEFENSE)
    table = Arena(unit("A", wall), unit("B", wall)).play("Gun", 3, COUNTER, 3, 0, 0)
    assert [pool.label for pool in table.pools] == ["Gun", "Guard", "Gun", "Guard"]
    assert offered(table, React)[TOTAL].value.guard.name == "Wall"
    assert offered(table, Defend)["Wall"].why_not == "Only in Total Defense"


def test_a_counterstrike_comes_first_and_leaves_a_plain_defense():
    table = Arena(unit("A"), unit("B", gun(AddOn.COUNTERSTRIKE))).play("Gun", "Counterstrike with Gun", 3, 2, 3, 2)
    assert [(pool.unit, pool.count) for pool in table.pools] == [("B", 6), ("A", 6), ("A", 6), ("B", 6)]
    assert list(offered(table, React)) == ["Defend"]


@pytest.mark.parametrize(("armor", "add_ons"), [(1, ()), (20, (AddOn.STUN,))])
def test_an_attacker_stopped_by_a_counterstrike_pays_nothing(armor, add_ons):
    fight = Arena(unit("A", gun(en=2), armor=armor), unit("B", gun(AddOn.COUNTERSTRIKE, *add_ons)))
    fight.play("Gun", "Counterstrike with Gun", 3, 2)
    assert (fight.A.energy, fight.B.armor) == (9, 20)


def test_only_long_range_answers_long_range():
    near = gun(AddOn.COUNTERSTRIKE, AddOn.SUPPORT_ATTACK)
    far = fn(FunctionKind.OFFENSE, "Rifle", 3, AddOn.LONG_RANGED)
    table = Arena(unit("A", far), [unit("B", near, far), unit("C", near)]).play("Rifle", "B", 0, DEFEND, 0)
    options = offered(table, React)
    assert (options[COUNTER].why_not, options["Counterattack with Rifle"].why_not) == ("Rifle is Long-Ranged", "")
