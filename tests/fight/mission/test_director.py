"""Each condition and effect, in each game."""

import pytest

from robocompanion.analysis.simulation.reopen_battle import as_fight
from robocompanion.core.errors import UserError
from robocompanion.core.rules.events import Kind
from robocompanion.core.rules.fighter import WAITING
from robocompanion.fight.mission.model import MissionEvent
from robocompanion.fight.mission.orders import AddEvent, FireEvent, PressButton, SkipEvent
from robocompanion.fight.orders.overrides import BringIn, SetGauge
from robocompanion.fight.play.history import Fight
from robocompanion.fight.views.mission import buttons, coming_events, objectives
from robocompanion.fight.views.players import players_view
from robocompanion.systems import GAME_TITLES
from tests.support.missions import (
    BOSS,
    GRUNT_1,
    GRUNT_2,
    HERO,
    PEACE,
    WAVE,
    fight_with,
    give,
    lines,
    matchup,
    play_until,
    vital,
)

pytestmark = pytest.mark.parametrize("game_id", GAME_TITLES)


def event(when, *then, repeat=False):
    return f"[[event]]\nwhen = {{ {when} }}\nthen = [{', '.join(f'{{ {each} }}' for each in then)}]\n" + (
        "repeat = true\n" * repeat
    )


def test_out_waits_for_all_those_named_or_for_a_count_of_them(game_id):
    rules = event('out = "Grunt"', 'say = "all"') + event('out = "enemies", count = 1', 'say = "one"')
    fight = fight_with(game_id, rules + event('out = "Wave"', 'say = "waiting is not out"'))
    give(fight, "grunt 1", "destroyed")
    assert lines(fight) == ["one"]
    give(fight, "grunt 2", "fled")
    assert lines(fight) == ["one", "all"]


def test_below_fires_at_the_percentage_and_brings_a_second_form(game_id):
    then = ('say = "Another day.", by = "Boss"', 'retreat = "Boss"', 'arrive = "Wave"')
    fight = fight_with(game_id, event('below = "Boss", percent = 50', *then))
    gauge = vital(fight, BOSS)
    fight.submit(SetGauge(units=(BOSS,), key=gauge.key, value=gauge.maximum // 2 + 1))
    assert lines(fight) == []
    fight.submit(SetGauge(units=(BOSS,), key=gauge.key, value=gauge.maximum // 2))
    assert [fight.battle.units[each].out for each in (BOSS, WAVE)] == ["fled", ""]
    assert "Boss: “Another day.”" in [each.text for each in players_view(fight).log]
    fight.undo()
    assert [fight.battle.units[each].out for each in (BOSS, WAVE)] == ["", WAITING]
    assert len(coming_events(fight.battle)) == 1


def test_a_wave_arrives_before_an_empty_side_loses(game_id):
    fight = fight_with(game_id, event('out = "enemies"', 'arrive = "Wave"'))
    give(fight, "boss, grunt", "destroyed")
    assert [unit.name for unit in fight.battle.standing[1]] == ["Wave"]


def test_a_button_and_another_condition_must_both_hold(game_id):
    fight = fight_with(
        game_id, event('all = [{ referee = "Gate open" }, { out = "Boss" }]', 'win = "The way is clear"')
    )
    assert buttons(fight.battle) == ("Gate open",)
    fight.submit(PressButton(label="Gate open"))
    assert not fight.battle.over
    give(fight, "boss", "surrendered")
    assert fight.battle.result == "Victory for Party: The way is clear"


def test_an_event_can_lose_and_comes_before_a_winning_objective(game_id):
    fight = fight_with(game_id, 'win = [{ out = "Boss" }]\n' + event('out = "Boss"', "lose = true"))
    give(fight, "boss", "destroyed")
    assert fight.battle.result == "Victory for Enemies: Boss is out"


def test_a_party_with_nobody_left_has_lost_whatever_it_achieved(game_id):
    fight = fight_with(game_id, 'win = [{ out = "Hero" }]')
    give(fight, "party", "destroyed")
    assert fight.battle.winner == 1


def test_a_unit_that_waits_for_an_event_does_not_hold_up_a_victory(game_id):
    fight = fight_with(game_id, event("turn_starts = 9", 'arrive = "Wave"'))
    give(fight, "boss, grunt", "destroyed")
    assert not fight.battle.on_call and next(fight.latest()).kind is Kind.RESULT


def test_an_order_is_any_that_the_referee_could_type(game_id):
    label = vital(fight_with(game_id, ""), HERO).label
    fight = fight_with(game_id, event("turn_starts = 1", f'order = "{label} = 1", who = "Grunt 2"'))
    assert [vital(fight, each).value == 1 for each in (GRUNT_1, GRUNT_2)] == [False, True]


def test_the_referee_fires_skips_and_adds_events_and_a_reopened_fight_remembers(game_id):
    fight = fight_with(game_id, event("turn_starts = 9", 'say = "early"') + event('out = "Boss"', 'say = "skipped"'))
    added = MissionEvent.model_validate({"when": {"out": "Boss"}, "then": [{"say": "added"}]})
    fight.submit(FireEvent(place=0), SkipEvent(place=1), AddEvent(event=added))
    moments = [type(each).model_validate_json(each.model_dump_json()) for each in fight.moments]
    fight = Fight(fight.game, fight.setup, moments, fight.position)
    assert [each.place for each in coming_events(fight.battle)] == [2]
    give(fight, "boss", "destroyed")
    assert lines(fight) == ["early", "added"]
    with pytest.raises(UserError, match="Nobody"):
        fight.submit(AddEvent(event=added.but(when=added.when.but(out=("Nobody",)))))


def test_events_that_set_each_other_off_are_stopped_with_a_message(game_id):
    rules = event('out = "Boss"', 'arrive = "Boss"', 'retreat = "Grunt 1"', repeat=True)
    rules += event('out = "Grunt 1"', 'arrive = "Grunt 1"', 'retreat = "Boss"', repeat=True)
    rules += event("turn_starts = 1", 'retreat = "Boss"')
    fight = fight_with(game_id, rules)
    assert sum("without end" in each.text for each in fight.log()) == 1 and not coming_events(fight.battle)
    with pytest.raises(UserError, match=r"without end.*Boss is out.*Grunt 1 is out"):
        matchup(game_id, rules).play(1, 0)


def test_players_learn_of_no_secret_objective_and_no_event_to_come(game_id):
    rules = 'win = [{ turn_ends = 3 }, { out = "Wave" }]\nlose = [{ referee = "Zugzwang", secret = true }]\n'
    fight = fight_with(game_id, rules + event("turn_starts = 1", 'say = "Soon.", by = "Wave"'))
    fight.submit(AddEvent(event=MissionEvent.model_validate({"when": {"turn_ends": 2}, "then": [{"say": "Zugzwang"}]})))
    seen = repr(players_view(fight)) + repr(objectives(fight.battle, for_players=True))
    assert "Zugzwang" not in seen and "Wave" not in seen and "Soon." in seen and "Hold until" in seen


@pytest.mark.parametrize("number", range(2))
def test_the_window_and_the_simulator_end_alike_on_the_same_dice(game_id, number):
    rules = 'win = [{ turn_ends = 3 }, { out = "Wave" }]\nlose = [{ out = "Friend" }]\nallies = ["Friend"]\n'
    rules += event('below = "Boss", percent = 90', 'retreat = "Boss"', 'arrive = "Wave"')
    rules += event("turn_starts = 2", 'change_sides = "Grunt 1"', 'order = "Smoke, -1 for 1 turn", who = "enemies"')
    simulated = matchup(game_id, rules + '[behavior]\nGrunt = { hunts = "Friend" }', ("default", "default"))
    _, battle, _ = simulated.play(5, number)
    fight = as_fight(simulated, 5, number, "Again")
    cards = [[simulated.game.combat.card(each, unit).gauges for unit in each.units] for each in (battle, fight.battle)]
    assert (fight.battle.result, fight.battle.turn, cards[1]) == (battle.result, battle.turn, cards[0])


def test_turns_start_and_end_in_order_and_the_clock_wins(game_id):
    rules = event("turn_starts = 1", 'say = "start"', repeat=True) + event("turn_ends = 1", 'say = "end"')
    fight = fight_with(game_id, "win = [{ turn_starts = 2 }]\n" + rules + PEACE)
    assert objectives(fight.battle)[0].progress.startswith("1 ")
    play_until(fight, lambda: False)
    assert lines(fight) == ["start", "end", "start"]
    assert (fight.battle.winner, fight.battle.turn) == (0, 2)
    assert fight.battle.result == f"Victory for Party: {fight.battle.turn_name} 2 starts"


def test_a_battle_lost_as_a_turn_ends_does_not_begin_the_next(game_id):
    fight = fight_with(game_id, "win = [{ turn_ends = 1 }]\nlose = [{ turn_ends = 1 }]\n" + PEACE)
    play_until(fight, lambda: False)
    assert (fight.battle.winner, fight.battle.turn) == (1, 1)
    fight.submit(BringIn(units=(WAVE,)))
    play_until(fight, lambda: fight.battle.turn > 1)
    assert (fight.battle.over, fight.battle.turn) == (False, 2)


def test_meets_fires_after_the_first_attack_between_them(game_id):
    fight = fight_with(game_id, event('meets = "party", and = "enemies"', 'say = "You!"'))
    play_until(fight, lambda: lines(fight))
    kinds = [each.kind for each in fight.log()]
    assert lines(fight) == ["You!"] and Kind.ROLL in kinds[kinds.index(Kind.ATTACK) : kinds.index(Kind.SPEECH)]


def test_a_defector_becomes_an_ally_that_the_tactics_play(game_id):
    fight = fight_with(game_id, event("turn_starts = 1", 'change_sides = "Boss"'))
    boss, asked = fight.battle.units[BOSS], []
    assert (boss.side, boss.ally, boss.revealed) == (0, True, True)
    play_until(fight, lambda: asked.append(fight.request.unit and fight.request.unit.id) or fight.battle.turn > 2)
    attacks = [each for each in fight.log() if each.kind is Kind.ATTACK and each.actor == BOSS]
    assert BOSS not in asked and attacks and {at for each in attacks for at in each.targets} <= {GRUNT_1, GRUNT_2}


@pytest.mark.parametrize(
    "rules",
    ['win = [{ out = ["Boss", "Wave"], count = 1 }]\n', event('out = ["Boss", "Wave"], count = 1', "lose = true")],
)
def test_an_ending_names_a_unit_that_never_came_only_to_the_referee(game_id, rules):
    fight = fight_with(game_id, rules + PEACE)
    give(fight, "boss", "fled")
    assert fight.battle.over and "Wave" not in repr(players_view(fight, since=0))
    assert "Ending: 1 of Boss and Wave is out" in [each.text for each in fight.log()]


def test_the_turns_left_stay_in_view_while_the_referee_decides_whether_to_call_more(game_id):
    fight = fight_with(game_id, "win = [{ turn_ends = 5 }]\n" + PEACE)
    give(fight, "enemies", "fled")
    assert fight.battle.on_call and objectives(fight.battle)[0].progress.startswith("5 ")
