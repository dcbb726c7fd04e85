"""In every game, the events alone say what happened: a scene can draw a battle from them, and a recap can tell it."""

from collections import Counter, defaultdict
from functools import cache
from random import Random
from typing import NamedTuple

import pytest

from robocompanion.core.rules.events import Kind
from robocompanion.fight.orders.overrides import MakeCheck
from robocompanion.fight.play.history import Fight, Setup
from robocompanion.fight.play.requests import Choice
from robocompanion.systems import GAME_TITLES, load_game
from tests.support.random_play import proposal, random_answer, random_roster, random_rules, samples

pytestmark = pytest.mark.parametrize("game_id", GAME_TITLES)
# The turn refills these, and no event tells of that.
REFILLED = ("actions",)


class Moment(NamedTuple):
    events: int  # How many there had been.
    gauges: dict


def moment(fight):
    cards = {unit.id: fight.game.combat.card(fight.battle, unit) for unit in fight.battle.units if not unit.out}
    gauges = {(unit, gauge.key): gauge.value for unit, card in cards.items() for gauge in card.gauges}
    return Moment(len(list(fight.log())), {key: value for key, value in gauges.items() if key[1] not in REFILLED})


@cache
def played(game_id):
    """Fights played partly by the tactics and partly at random, each with its gauges at every question."""
    game, fights = load_game(game_id), []
    for seed in range(8):
        rng = Random(seed)
        roster = tuple(random_roster(samples(game_id), rng))
        fight = Fight(game, Setup(game=game_id, name="Test", rules=random_rules(game, rng), seed=seed, roster=roster))
        moments = [moment(fight)]
        while not fight.battle.over and fight.position < 50:
            request = fight.request
            sensible = isinstance(request, Choice) and rng.random() < 0.6
            fight.submit(request.pick(proposal(fight, request)) if sensible else random_answer(request, rng))
            moments.append(moment(fight))
        fights.append((fight, moments))
    return fights


def strikes(game_id):
    for fight, _ in played(game_id):
        by_number = defaultdict(list)
        for event in fight.log():
            by_number[event.strike].append(event)
        if not fight.battle.over:
            del by_number[event.strike]  # It may be waiting for an answer.
        yield from ((fight, events) for events in by_number.values())


def of_kind(events, *kinds):
    return [event for event in events if event.kind in kinds]


def test_every_event_has_a_kind_and_lists_all_its_units(game_id):
    events = [event for _, events in strikes(game_id) for event in events]
    assert len(of_kind(events, Kind.OTHER)) <= len(events) / 100
    assert {Kind.ATTACK, Kind.ROLL, Kind.HIT, Kind.MISS, Kind.OUT} <= {event.kind for event in events}
    for event in events:
        named = {event.actor, *event.targets, *(each.unit for each in event.scores + event.changes)} - {None}
        assert named <= set(event.units), event


def test_each_attack_has_an_outcome_and_each_outcome_its_attack(game_id):
    for fight, events in strikes(game_id):
        cut_in_on = {each.strike - 1 for each in of_kind(fight.log(), Kind.ATTACK) if each.how == "first"}
        attacks, outcomes = of_kind(events, Kind.ATTACK), of_kind(events, Kind.HIT, Kind.MISS)
        for outcome in outcomes:
            assert outcome.targets and (outcome.actor, outcome.function) in [(a.actor, a.function) for a in attacks]
            assert outcome.kind is Kind.HIT or outcome.how in ("missed", "dodged", "blocked")
        for attack in attacks:
            assert attack.function and attack.targets
            ends = attack.how != "maneuver" and attack.strike not in cut_in_on
            assert not ends or attack.actor in [outcome.actor for outcome in outcomes], events


def test_a_hit_drains_its_target_by_no_more_than_its_amount(game_id):
    drained = 0
    for _, events in strikes(game_id):
        for hit in of_kind(events, Kind.HIT):
            for change in hit.changes:
                assert not hit.amount or change.unit not in hit.targets or change.before - change.after <= hit.amount
            drained += any(c.unit in hit.targets and c.after < c.before for event in events for c in event.changes)
    assert drained >= 10


def test_gauge_changes_chain_and_agree_with_the_cards(game_id):
    for fight, moments in played(game_id):
        log, gauges, told = list(fight.log()), {}, moments[0].events
        for now in moments:
            for event in log[told : now.events]:
                for change in event.changes:
                    assert gauges.get((change.unit, change.key), change.before) == change.before, event
                    gauges[change.unit, change.key] = change.after
            gauges, told = now.gauges | gauges, now.events
            assert {key: gauges[key] for key in now.gauges} == now.gauges, log[: now.events][-5:]


def test_a_score_that_says_what_it_needed_agrees_with_the_outcome(game_id):
    scored = [event for _, events in strikes(game_id) for event in events if event.scores and event.kind != Kind.ROLL]
    judged = [event for event in scored if event.scores[0].needed is not None and event.scores[0].unit == event.actor]
    assert len(judged) >= 10
    for event in judged:
        if event.kind is Kind.HIT or event.how == "passed":
            assert event.scores[0].passes or event.critical, event
        elif event.how in ("missed", "dodged"):
            assert not event.scores[0].passes, event


def test_the_events_tell_who_downed_whom(game_id):
    """It is whoever last attacked or hit the unit in the strike that put it out."""
    downed = Counter()
    for fight, events in strikes(game_id):
        units = fight.battle.units
        for index, out in enumerate(events):
            blows = [event for event in of_kind(events[:index], Kind.ATTACK, Kind.HIT) if out.actor in event.targets]
            if out.kind is Kind.OUT and out.how != "fled" and blows:
                downed[fight, blows[-1].actor] += units[blows[-1].actor].side != units[out.actor].side
    kills = Counter({(fight, unit.id): unit.kills for fight, _ in played(game_id) for unit in fight.battle.units})
    assert downed == kills and kills.total() >= 5


def test_every_check_makes_typed_events(game_id):
    start, rng, events = played(game_id)[0][0], Random(0), []
    for check in start.game.combat.checks:
        fight = Fight(start.game, start.setup, start.moments[:1], 0)
        fight.submit(MakeCheck(units=(0,), name=check.name))
        for _ in range(5):
            if fight.request.unit:
                fight.submit(random_answer(fight.request, rng))
        events += fight.log()
    assert of_kind(events, Kind.CHECK) and not of_kind(events, Kind.OTHER)
