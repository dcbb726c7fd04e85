"""The generator, the tactics and the advice under the classic edition."""

from contextlib import suppress
from random import Random

import pytest

from robocompanion.analysis.simulation.matchup import Matchup
from robocompanion.analysis.simulation.table import SimulationTable
from robocompanion.core.errors import UserError
from robocompanion.core.rules.roster import entrant
from robocompanion.fight.play.history import Fight, Setup
from robocompanion.fight.play.requests import Choice, Idle
from robocompanion.systems.iwaku.game import GAME
from robocompanion.systems.iwaku.odds import face_off
from robocompanion.systems.iwaku.review.improvements import improvements
from robocompanion.systems.iwaku.review.problems import review
from tests.support.duels import share_won
from tests.support.example_of_combat import DERPMAN
from tests.support.iwaku_rules import CLASSIC
from tests.support.random_play import assert_in_range, random_answer, random_override

RULES, MAKER = GAME.rules(CLASSIC), GAME.generator


def assert_sound(unit, points):
    faults = [problem for each in review(unit, RULES) for problem in each.problems]
    assert (MAKER.points(unit, RULES), faults) == (points, []), unit
    assert GAME.combat.build(unit, RULES).counters


@pytest.mark.parametrize("role", MAKER.roles)
def test_every_role_spends_its_points_exactly_and_can_be_resized_and_rerolled(role):
    rng = Random(role)
    for points in (5, rng.randint(6, 29), 30, rng.randint(31, 200)):
        unit = MAKER.generate(role, points, rng, RULES)
        assert_sound(unit, points)
        other = rng.randint(5, 60)
        assert_sound(MAKER.resize(unit, other, rng, RULES), other)
    for part in ("Traits", "Functions"):
        assert_sound(MAKER.reroll(unit, {part}, "grunt", points, rng, RULES), points)


def squads(rng, *points):
    roles = rng.sample(list(MAKER.roles), 3)
    return [entrant(MAKER.generate(role, each, rng, RULES), side) for side, each in enumerate(points) for role in roles]


class CheckedTable(SimulationTable):
    def choose(self, question):
        answer = super().choose(question)
        assert answer in [option.value for option in question.options() if not option.why_not], question.prompt()
        return answer


@pytest.mark.parametrize("seed", range(6))
def test_tactics_choose_legally_and_finish(seed):
    matchup = Matchup("iwaku", squads(Random(seed), 20 + 15 * seed, 20 + 15 * seed), RULES, ("default", "aggressive"))
    _, battle, _ = matchup.play(seed, 0, CheckedTable)
    assert battle.over
    assert_in_range(GAME, battle)


def test_more_points_win_more():
    pairs = [[[MAKER.generate(role, points, Random(role), RULES)] for points in (30, 20)] for role in MAKER.roles]
    assert share_won(pairs, battles=2, rules=RULES) >= 0.8


@pytest.mark.parametrize("seed", range(4))
def test_random_play_with_overrides_keeps_in_range_and_reloads(seed):
    rng = Random(seed)
    fight = Fight(GAME, Setup(game="iwaku", name="", rules=RULES, seed=seed, roster=squads(rng, 65, 95)))
    for _ in range(60):
        if isinstance(fight.request, Choice):
            for option in fight.request.options:
                forecast = option.forecast() if option.forecast and not option.why_not else None
                assert not (forecast and forecast.chart) or sum(forecast.chart.values()) == pytest.approx(1)
        meddles = isinstance(fight.request, Idle) or rng.random() < 0.15
        if meddles:
            with suppress(UserError):  # One that would change nothing.
                fight.submit(random_override(fight, rng))
        else:
            fight.submit(random_answer(fight.request, rng))
        assert_in_range(GAME, fight.battle)
    again = Fight(GAME, fight.setup, fight.moments, fight.position)
    assert [GAME.combat.card(again.battle, each) for each in again.battle.units] == [
        GAME.combat.card(fight.battle, each) for each in fight.battle.units
    ]


def test_advice():
    opponent = face_off.reference_opponent(RULES)
    passive, defense, _ = (face_off.function_forecast(DERPMAN, index, opponent, RULES) for index in range(3))
    assert defense.chart[0] > passive.chart[0]
    assert "Trait Nose: rank +1" in [each.label for each in improvements(DERPMAN, RULES)]
