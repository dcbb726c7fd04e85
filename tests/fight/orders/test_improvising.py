import pytest

from robocompanion.fight.orders.commands import orders
from robocompanion.fight.orders.overrides import BringIn, Improvise, SetGauge
from robocompanion.fight.orders.targets import named_units
from robocompanion.systems import GAME_TITLES
from tests.support.missions import BOSS, GRUNT_1, HERO, PEACE, WAVE, fight_with, give, play_until, vital


@pytest.mark.parametrize(
    ("words", "wanted"),
    [
        ("Smoke, −1 die for 2 turns", {"name": "Smoke", "attack": -1, "turns": 2}),
        ("Cover: +2 dice to defense", {"name": "Cover", "defense": 2}),
        ("Rage +1 attack, -2 defence this turn", {"name": "Rage", "attack": 1, "defense": -2, "turns": 1}),
        ("Fire, -1 armor each turn for 3 turns", {"name": "Fire", "gauge": "armor", "each_turn": -1, "turns": 3}),
        ("Sun: energy +2 a turn", {"name": "Sun", "gauge": "energy", "each_turn": 2}),
        ("Marked for 2 turns", {"name": "Marked", "turns": 2}),
    ],
)
def test_typed_words_become_an_effect(words, wanted):
    fight = fight_with("iwaku", "")
    assert orders(fight.game, fight.battle, [fight.battle.units[HERO]], words)[0].override == Improvise(
        units=(0,), **wanted
    )


def test_an_order_finds_a_unit_by_its_machines_name_too():
    battle = fight_with("iwaku", "").battle
    assert [named_units(battle, typed) for typed in ("bosscraft", "gruntcraft 2", "boss")] == [{2}, {4}, {2}]


def test_a_plain_change_to_a_gauge_is_still_the_first_order():
    fight = fight_with("iwaku", "")
    first = orders(fight.game, fight.battle, [fight.battle.units[HERO]], "armor -3")[0]
    assert first.override == SetGauge(units=(0,), key="armor", value=-3, relative=True)


@pytest.mark.parametrize("game_id", GAME_TITLES)
def test_a_sides_effect_covers_late_arrivals_and_ends_with_its_turn(game_id):
    fight = fight_with(game_id, PEACE)
    fight.submit(Improvise(name="Smoke", attack=-1, side=1, turns=1), BringIn(units=(WAVE,)))
    assert [fight.battle.units[each].attack_modifiers for each in (HERO, WAVE)] == [(), (("Smoke", -1),)]
    give(fight, "grunt 1", "change sides")
    assert fight.battle.units[GRUNT_1].attack_modifiers == ()
    play_until(fight, lambda: fight.battle.turn > 1)
    assert not any(unit.attack_modifiers for unit in fight.battle.units)


@pytest.mark.parametrize("game_id", GAME_TITLES)
def test_a_gauge_changes_as_each_turn_ends(game_id):
    fight = fight_with(game_id, PEACE)
    fight.submit(Improvise(name="Fire", gauge=vital(fight, BOSS).key, each_turn=-100_000, units=(BOSS,)))
    assert not fight.battle.units[BOSS].out
    play_until(fight, lambda: fight.battle.turn > 1)
    assert fight.battle.units[BOSS].out
