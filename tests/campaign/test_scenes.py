"""Checks from the sheet: their odds against every way that the dice can fall, and what reaches the episode."""

from itertools import product
from random import Random

import pytest

from robocompanion.campaign.summaries.story import story_of
from robocompanion.core.errors import UserError
from robocompanion.core.rules.events import Kind
from robocompanion.core.rules.roster import entrant
from robocompanion.core.words import percent
from robocompanion.fight.orders.overrides import GrantBonus, MakeCheck, SetDice
from robocompanion.fight.play.history import Fight, Setup
from robocompanion.fight.play.requests import Choice, Idle, Rolled
from robocompanion.files.samples import ENEMIES, PARTY, sample_units
from robocompanion.systems import GAME_TITLES, load_game
from tests.support.fights import pick
from tests.support.random_play import random_answer


def scene(game_id="iwaku", pilot=None, **rules):
    game = load_game(game_id)
    ours, theirs = (sample_units(game, folder, rules)[0] for folder in (PARTY, ENEMIES))
    roster = [entrant((ours[0].but(**pilot or {}), *ours[1:]), 0), entrant(theirs, 1)]
    return Fight(game, Setup(game=game_id, name="Scene", rules=rules, seed=1, roster=roster, scene=True))


def odds(fight, label):
    return next(each for each in fight.request.options if each.label.startswith(label)).forecast().figures[0][1]


def chance_to_pass(fight):
    """Type every way that the dice can fall, and weigh the outcomes."""
    request, start = fight.request, fight.position
    if isinstance(request, Idle):
        return next(each for each in fight.latest() if each.kind is Kind.CHECK).how == "passed"
    falls = list(product(range(1, request.sides + 1), repeat=request.count))
    alike = {}
    for faces in falls:
        alike.setdefault(sum(each in request.hits for each in faces) if request.hits else faces, []).append(faces)
    chance = 0
    for same in alike.values():
        fight.moments[start + 1 :] = []
        fight.go_to(start)
        fight.submit(Rolled(faces=same[0]))
        chance += len(same) / len(falls) * chance_to_pass(fight)
    return chance


def begin(fight, check):
    fight.submit(SetDice(typed=(True, True)), MakeCheck(units=(0,), name=check))
    return fight


def test_a_skill_rolls_its_score_at_the_rank_that_the_referee_sets():
    fight = begin(scene(pilot={"repair": 3}), "Skill check")
    pick(fight, "Repair")
    assert odds(fight, "Difficulty 1") == "50%"
    pick(fight, "Rank 5")
    fight.submit(GrantBonus(units=(0,), amount=1))
    shown = odds(fight, "Difficulty 2")
    pick(fight, "Difficulty 2")
    assert (fight.request.count, len(fight.request.hits), percent(chance_to_pass(fight))) == (4, 5, shown)
    assert fight.battle.units[0].bonus == 0


def test_a_trait_adds_its_dice_to_a_skill_and_an_opponent_wins_a_tie():
    fight = begin(scene(pilot={"repair": 1}), "Trait check")
    trait = fight.battle.units[0].build.pilot.traits[0]
    pick(fight, trait.name, "Repair", fight.battle.units[1].name)
    holds = odds(fight, "Defensive")
    pick(fight, "Defensive")
    assert (fight.request.count, percent(1 - chance_to_pass(fight))) == (1 + trait.score, holds)


@pytest.mark.parametrize(("edition", "check"), [("current", "Function"), ("classic", "Function"), ("classic", "Trait")])
def test_a_function_or_a_classic_trait_has_its_own_rank_and_costs_nothing(edition, check):
    fight = begin(scene(pilot={"offensive": 2}, edition=edition), f"{check} check")
    before = fight.game.combat.card(fight.battle, fight.battle.units[0]).gauges
    fight.submit(fight.request.pick(fight.request.options[0]))
    shown = odds(fight, "Difficulty 3")
    pick(fight, "Difficulty 3")
    assert percent(chance_to_pass(fight)) == shown
    assert fight.game.combat.card(fight.battle, fight.battle.units[0]).gauges == before


@pytest.mark.parametrize(("game_id", "check"), [("multi-lock", "Opposed roll"), ("robomeck", "Opposed check")])
def test_an_opposed_d20_has_the_odds_shown(game_id, check):
    fight = begin(scene(game_id), check)
    for _ in range(2):
        fight.submit(fight.request.pick(fight.request.options[0]))
    answer = fight.request.options[1]
    fight.submit(fight.request.pick(answer))
    fight.submit(Rolled(faces=(10,)), Rolled(faces=(10,)))
    ours, theirs = next(each for each in fight.latest() if each.kind is Kind.CHECK).scores
    holds = sum(b + theirs.total >= a + ours.total for a, b in product(range(20), repeat=2)) / 400
    assert (answer.forecast().figures[0][1], ours.passes) == (percent(holds), ours.total > theirs.total)


@pytest.mark.parametrize("game_id", GAME_TITLES)
def test_what_is_tried_is_told_with_the_outcome_of_any_check(game_id):
    rng, told = Random(0), 0
    for check in load_game(game_id).combat.checks:
        fight = scene(game_id)
        fight.submit(MakeCheck(units=(0,), name=check.name, trying="pick the lock"))
        while not isinstance(request := fight.request, Idle):
            legal = [each for each in request.options if not each.why_not] if isinstance(request, Choice) else []
            fight.submit(request.pick(legal[0]) if legal else random_answer(request, rng))
        if outcomes := [each for each in fight.log() if each.kind is Kind.CHECK]:
            assert story_of(fight).checks == (f"Pick the lock. {outcomes[-1].text.removesuffix('.')}.",)
            told += 1
    assert told >= 4


@pytest.mark.parametrize(("edition", "check"), [("current", "Skill check"), ("classic", "Trait check")])
def test_an_iwaku_pilot_without_a_mecha_joins_a_scene_on_foot(edition, check):
    game, rules = load_game("iwaku"), {"edition": edition}
    roster = [entrant(sample_units(game, PARTY, rules)[0][:1], 0)]
    setup = Setup(game="iwaku", name="Scene", rules=rules, seed=1, roster=roster, scene=True)
    fight = begin(Fight(game, setup), check)
    pick(fight, fight.request.options[0].label)
    shown = odds(fight, "Difficulty 1")
    pick(fight, "Difficulty 1")
    assert percent(chance_to_pass(fight)) == shown
    assert game.combat.card(fight.battle, fight.battle.units[0]).subtitle == "On foot"
    with pytest.raises(UserError, match="needs a mecha"):
        Fight(game, setup.but(scene=False))
