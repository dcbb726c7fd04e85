"""What the stage is told to play."""

import pytest

from robocompanion.core.rules.events import Event, Kind
from robocompanion.core.rules.roster import entrant
from robocompanion.core.sheets.sheet import PilotLine
from robocompanion.fight.orders.overrides import Reveal, SetDice, SetGauge, SetHidden, TakeOut
from robocompanion.fight.play.requests import Roll, Rolled
from robocompanion.fight.views.deeds import deeds_in
from robocompanion.fight.views.players import players_view
from robocompanion.fight.views.referee import unit_views
from robocompanion.fight.views.stage.beats import Act
from robocompanion.fight.views.stage.view import START, referees_stage
from robocompanion.systems import GAME_TITLES
from tests.support.fights import BRAM, INES, NOOR, RAIDER, SABLE, fight_of, pick, sample
from tests.support.stage import played_out


def roll(fight, *successes):
    for count in successes:
        assert isinstance(fight.request, Roll)
        fight.submit(Rolled(faces=[1 if at < count else 6 for at in range(fight.request.count)]))


def duel(enemy=RAIDER, party=(BRAM,), **details):
    fight = fight_of(party, [], entrant(sample(enemy), 1, **details))
    fight.submit(SetDice(typed=(True, True)))
    return fight


def strike(fight, attack, defense):
    """Bram attacks, and the enemy takes an extra die."""
    since = fight.position
    pick(fight, "Piston Hammer")
    roll(fight, attack)
    pick(fight, "Total Defense: extra")
    roll(fight, defense)
    return players_view(fight, since=since).stage


def acts(stage):
    return [beat.act for beat in stage.fresh]


def test_a_strike_is_declared_rolled_and_landed():
    stage = strike(duel(), 3, 2)
    assert acts(stage)[:5] == [Act.ATTACK, Act.ROLL, Act.GUARD, Act.ROLL, Act.HIT]
    declared, hit = stage.fresh[0], stage.fresh[4]
    assert (declared.scene.wings, declared.scene.function) == (((0,), (1,)), "Piston Hammer")
    assert declared.scene.speech.line in {"Knock, knock!", "Mind your head!"}
    assert (hit.before[1].taken, hit.after[1].taken, hit.scene.mark_of(1).figure) == (0, 1, "−1")
    assert hit.scene.speech == (1, "Hey! I still owe money on this!")


@pytest.mark.parametrize(
    ("attack", "defense", "word"), [(2, 3, "Dodge"), (2, 2, "Block"), (4, 2, "Critical"), (6, 1, "Overwhelming")]
)
def test_each_outcome_has_its_word(attack, defense, word):
    assert strike(duel(), attack, defense).last.scene.mark_of(1).word == word


def test_an_unrevealed_enemy_looks_as_hurt_as_the_damage_seen_whatever_it_has_left():
    def hurt(left, revealed=False):
        fight = duel(gauges={"armor": left})
        if revealed:
            fight.submit(Reveal(units=(1,)))
        stage = strike(fight, 3, 2)
        return stage.last.after[1].hurt(stage.usual_armor)

    assert (hurt(2), hurt(9)) == (1, 1)
    assert (hurt(2, revealed=True), hurt(9, revealed=True)) == (3, 1)


def test_an_enemys_lines_name_no_weapon_until_it_is_used():
    pilot, mecha = sample(RAIDER)
    lines = PilotLine(weapon="Doom Ray", text="Doom Ray, fire!"), PilotLine(weapon="rivet gun", text="Rivets!")
    fight = fight_of([BRAM], [], entrant((pilot.but(lines=(*lines, PilotLine(text="Any gun!"))), mecha), 1))
    assert "Rivet" not in repr(players_view(fight, since=START))
    pick(fight, "Pass", "Rivet Gun")
    view = players_view(fight, since=START)
    assert view.stage.last.scene.speech.line == "Rivets!"
    assert "Doom" not in repr(view)


def test_a_finisher_gets_a_cut_in_only_where_that_tells_no_stat():
    fight = duel(SABLE, party=(BRAM, NOOR), gauges={"morale": 3})
    pick(fight, "End phase", "Broadside")
    while not isinstance(fight.request, Roll):
        fight.submit(fight.request.pick(fight.request.options[0]))
    assert acts(referees_stage(fight, unit_views(fight), START))[-2:] == [Act.CUT_IN, Act.ATTACK]
    assert Act.CUT_IN not in acts(players_view(fight, since=START).stage)
    fight.submit(Reveal(units=(2,)))
    assert Act.CUT_IN in acts(players_view(fight, since=START).stage)


def test_the_last_blow_gets_a_cut_in_and_the_result_names_who_struck_it():
    stage = strike(duel(party=(BRAM, INES), gauges={"armor": 1}), 4, 1)
    assert acts(stage)[-4:] == [Act.CUT_IN, Act.HIT, Act.FALL, Act.RESULT]
    hit, fall = stage.fresh[-3:-1]
    assert (hit.after[2].out, fall.after[2].out) == ("", "destroyed")
    # The damage is what the log said, and not the 1 that the enemy had left.
    assert stage.last.scene.result.best == (0, int(hit.scene.mark_of(2).figure[1:]), 1)
    assert stage.last.scene.result.best.dealt > 1


def test_an_ally_steps_in_front():
    fight = duel(party=(NOOR, BRAM))
    pick(fight, "End phase", "Rivet Gun", NOOR)
    roll(fight, 2)
    pick(fight, f"{BRAM} steps in")
    stepped = next(beat for beat in players_view(fight, since=START).stage.fresh if beat.act is Act.STEP_IN)
    assert (stepped.was.wings, stepped.scene.wings, stepped.scene.targets) == (((0,), (2,)), ((1, 0), (2,)), (1,))


def test_what_the_referee_does_is_played_too():
    fight = fight_of([BRAM], [RAIDER, RAIDER], entrant(sample(SABLE), 1, hidden=True))
    fight.submit(SetGauge(units=(0,), key="armor", value=4), SetHidden(units=(3,), hidden=False))
    fight.submit(TakeOut(units=(1,), how="fled"))
    stage = players_view(fight, since=0).stage
    assert acts(stage) == [Act.ARRIVAL, Act.RETREAT]
    assert (stage.fresh[0].before[3].present, stage.last.after[0].vital.value) == (False, 4)
    assert stage.ready.scene.wings == ((0,), (2, 3))


def test_a_large_wave_all_shows_as_it_arrives():
    fight = fight_of([BRAM], [RAIDER], *[entrant(sample(RAIDER), 1, arrives=2)] * 9)
    pick(fight, "Pass", "Pass")
    scene = players_view(fight).stage.last.scene
    assert scene.wings[1] == tuple(mark.unit for mark in scene.marks) == tuple(range(2, 11))


@pytest.mark.parametrize("game_id", GAME_TITLES)
def test_a_whole_fight_has_a_beat_for_each_blow_and_ends_as_the_battle_did(game_id):
    fight = played_out(game_id, 1)
    stage = referees_stage(fight, unit_views(fight), START)
    kinds = [event.kind for event in fight.log()]
    for kind, act in ((Kind.ATTACK, Act.ATTACK), (Kind.HIT, Act.HIT), (Kind.MISS, Act.MISS), (Kind.RESULT, Act.RESULT)):
        assert acts(stage).count(act) == kinds.count(kind) > 0
    assert sum(beat.landing for beat in stage.fresh) == kinds.count(Kind.ROLL)
    assert all(each.vital.value == each.vital.maximum and not each.out for each in stage.fresh[0].after if each.present)
    assert [each.gauges for each in stage.last.after] == [unit.card.gauges for unit in stage.units]
    judged = [roll for beat in stage.fresh for roll in beat.scene.rolls if roll.score and roll.score.needed]
    assert any(roll.dice for roll in judged)
    assert acts(players_view(fight, since=START).stage)[0] is Act.BRIEFING


@pytest.mark.parametrize(("how", "kills"), [("fled", 0), ("surrendered", 0), ("destroyed", 1)])
def test_an_enemy_that_is_hit_and_then_flees_is_no_kill(how, kills):
    hit = Event("", (0, 1), kind=Kind.HIT, actor=0, targets=(1,), amount=3, strike=1)
    deeds = deeds_in([hit, Event("", (1,), kind=Kind.OUT, actor=1, how=how, strike=1)], [0, 1])
    assert (deeds.dealt(0), deeds.kills(0)) == (3, kills)
