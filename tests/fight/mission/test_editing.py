"""What the Mission tab offers means in the fight what it said, in every game."""

import pytest

from robocompanion.analysis.simulation.matchup import Matchup
from robocompanion.core.errors import UserError
from robocompanion.core.rules.roster import entrant
from robocompanion.fight.mission import editing, model
from robocompanion.fight.mission.director import director_of
from robocompanion.fight.mission.orders import AddEvent, FireEvent
from robocompanion.fight.mission.patterns import PATTERNS, CastMember
from robocompanion.fight.mission.problems import problems
from robocompanion.fight.orders.overrides import Improvise, SetGauge
from robocompanion.fight.views.mission import objectives
from robocompanion.systems import GAME_TITLES, load_game
from tests.support.missions import BOSS, fight_with, give, lines, matchup, roster
from tests.support.random_play import samples

every_game = pytest.mark.parametrize("game_id", GAME_TITLES)


def director(game_id, text=""):
    prepared = matchup(game_id, text)
    return prepared.direct(prepared.line_up())


def roles(game_id):
    hero, friend, boss, grunt, _, wave = roster(game_id)
    return [
        CastMember(hero, 1, 9),
        CastMember(friend, 1, 5),
        CastMember(boss, 1, 20),
        CastMember(grunt, 2, 3),
        CastMember(wave, 1, 4),
    ]


def filled(game_id, *titles):
    mission, cast = model.NO_MISSION, roles(game_id)
    for pattern in (next(each for each in PATTERNS if each.title == title) for title in titles):
        draft = pattern.apply(mission, cast)
        mission, cast = draft.mission, cast + draft.added
    units = [each.unit for each in cast for _ in range(each.copies)]
    return Matchup(game_id, units, load_game(game_id).rules(), ("aggressive", "aggressive"), mission=mission)


@every_game
@pytest.mark.parametrize("title", [each.title for each in PATTERNS])
def test_a_pattern_makes_a_mission_that_plays_and_has_no_problem(game_id, title):
    prepared = filled(game_id, title)
    assert prepared.has_mission
    assert problems(prepared.direct(prepared.line_up())) == []
    assert prepared.play(1, 1)[1].turn


@pytest.mark.parametrize("titles", [("Destroy the leader", "A second form"), ("A second form", "Destroy the leader")])
def test_a_leader_is_not_beaten_until_its_second_form_is(titles):
    assert filled("iwaku", *titles).mission.win == (model.Out(out=("Boss Reborn",)),)


def test_patterns_cast_the_units_that_suit_them():
    mission = filled("iwaku", "Protect", "A rival who retreats", "A defector", "Waves").mission
    assert mission.lose == (model.Out(out=("Friend",)),)
    assert mission.behavior["Grunt"].hunts == ("Friend",)
    assert [each.then[1] for each in mission.event] == [
        model.Retreat(retreat=("Boss",)),
        model.Defect(change_sides=("Wave",)),
        model.Arrive(arrive=("Second-wave Grunt",)),
        model.Arrive(arrive=("Third-wave Grunt",)),
    ]


def test_waves_use_those_who_wait_already():
    waves = next(each for each in PATTERNS if each.title == "Waves")
    draft = waves.apply(model.Mission(waiting=("Wave",)), roles("iwaku"))
    assert (draft.added, draft.mission.event[0].then[1]) == ([], model.Arrive(arrive=("Wave",)))


def test_a_pattern_is_refused_twice_or_without_enemies():
    with pytest.raises(UserError, match="already"):
        filled("iwaku", "Hold out", "Hold out")
    with pytest.raises(UserError, match="each side"):
        PATTERNS[0].apply(model.NO_MISSION, roles("iwaku")[:2])


@every_game
@pytest.mark.parametrize("who", [(), ("Boss",), ("Wave",), ("party",)])
def test_each_offered_order_is_found_again_by_its_label(game_id, who):
    prepared = director(game_id)
    offered = editing.offered_orders(prepared, who)
    assert offered
    for order in offered:
        assert prepared.override_for(model.GiveOrder(order=order.label, who=who)) == order.override


@every_game
def test_each_gauge_of_each_sample_can_be_ordered_and_drained(game_id):
    hero = roster(game_id)[0]
    for unit in samples(game_id):
        prepared = Matchup(game_id, [hero, entrant(unit, 1, name="Foe")], load_game(game_id).rules())
        prepared = prepared.direct(prepared.line_up())
        for key, label in editing.gauges_of(prepared, ("Foe",)).items():
            for by in (True, False):
                order = model.GiveOrder(order=editing.amount_order(label, -2, by), who=("Foe",))
                assert prepared.override_for(order) == SetGauge(units=(1,), key=key, value=-2, relative=by)
            fire = Improvise(name="Fire on deck", attack=-1, defense=2, gauge=key, each_turn=-1, turns=3)
            assert prepared.override_for(editing.improvising(prepared, fire, ("Foe",))) == fire.but(units=(1,))


def test_a_name_that_would_be_read_as_an_amount_is_refused():
    with pytest.raises(UserError, match="Leave out numbers"):
        editing.improvising(director("iwaku"), Improvise(name="Zone -2", attack=1), ())


@every_game
def test_a_mission_starts_with_its_effects(game_id):
    fight = fight_with(game_id, 'start = [{ order = "Fog, -1 to attack", who = "enemies" }]')
    assert [unit.attack_modifiers for unit in fight.battle.units[1:3]] == [(), (("Fog", -1),)]


def test_an_order_given_twice_does_not_turn_into_another():
    given = ", ".join(f'{{ order = "{words}", who = "Boss" }}' for words in ("Iron Wall", "Hide", "End Smoke"))
    fight = fight_with("iwaku", f'[[event]]\nwhen = {{ referee = "Go" }}\nrepeat = true\nthen = [{given}]')
    fight.submit(FireEvent(place=0), FireEvent(place=0))
    assert (list(fight.battle.units[BOSS].effects), fight.battle.units[BOSS].hidden) == (["Iron Wall"], True)


def test_an_event_finds_a_unit_that_joined_after_another_was_undone():
    fight = fight_with("iwaku", "")
    for name in ("Mistake", "Latecomer"):
        fight.go_to(0)
        fight.add([roster("iwaku")[BOSS].but(name=name)])
    assert "Mistake" not in [each.name for each in editing.nameables(director_of(fight.battle))]
    fight.submit(AddEvent(event=model.MissionEvent(when=model.Out(out=("Latecomer",)), then=(model.Say(say="Gone"),))))
    give(fight, "Latecomer", "fled")
    assert lines(fight) == ["Gone"]


def test_a_robot_in_a_connector_is_not_out_for_a_mission():
    fight = fight_with("d12-robots", 'win = { out = "Grunt" }')
    director, grunts = director_of(fight.battle), fight.battle.units[3:5]
    for how, met in (("combined", 0), ("destroyed", 1)):
        for unit in grunts:
            unit.out = how
        assert director.occasion(director.mission.win[0]) == met
        assert objectives(fight.battle)[0].progress == "2 down" * met
