from random import Random

import pytest

from robocompanion.analysis.simulation.matchup import Matchup
from robocompanion.core.rules.roster import entrant
from robocompanion.files.samples import ENEMIES, PARTY, sample_units
from robocompanion.systems.robomeck.game import GAME

RULES, GENERATOR = GAME.rules(), GAME.generator


def win_rate(first, second, tactics=("default", "default"), battles=100):
    roster = [entrant(each, side) for side, units in enumerate((first, second)) for each in units]
    matchup = Matchup(GAME.id, roster, RULES, tactics)
    return sum(matchup.play(1, index)[0] == 0 for index in range(battles)) / battles


@pytest.mark.parametrize("role", GENERATOR.roles)
def test_generated_and_resized_units_have_the_threat_asked_for(role):
    for points in (8, 20, 55, 150):
        unit = GENERATOR.generate(role, points, Random(points), RULES)
        assert GENERATOR.points(unit, RULES) == points
        resized = GENERATOR.resize(unit, 30, Random(1), RULES)
        assert (GENERATOR.points(resized, RULES), resized[1].name) == (30, unit[1].name)


def test_a_reroll_keeps_what_it_is_told_to():
    unit = GENERATOR.generate("ace", 30, Random(1), RULES)
    assert GENERATOR.reroll(unit, {"pilot"}, "grunt", 30, Random(2), RULES)[0] == unit[0]
    renamed = GENERATOR.reroll(unit, {"name"}, "grunt", 30, Random(2), RULES)
    assert [each.name for each in renamed] == [each.name for each in unit]


def test_more_threat_wins_more():
    def squad(points):
        return [GENERATOR.generate(role, points, Random(4), RULES) for role in ("grunt", "sniper", "interceptor")]

    assert win_rate(squad(27), squad(20), battles=50) > 0.75


def test_the_sample_fight_is_roughly_fair():
    enemies = {unit[0].name: unit for unit in sample_units(GAME, ENEMIES)}
    foes = [enemies[name] for name, count in GAME.sample_enemies.items() for _ in range(count)]
    assert 0.4 < win_rate(sample_units(GAME, PARTY), foes) < 0.85


def test_default_tactics_beat_aggressive_ones():
    party = sample_units(GAME, PARTY)
    assert win_rate(party, party, ("default", "aggressive")) > 0.55


@pytest.mark.parametrize("concept", GENERATOR.concepts(RULES), ids=lambda each: each.name)
def test_a_concept_is_a_sound_character_of_the_threat_asked_for(concept):
    for points in (8, 13, 20, 41, 77, 150):
        unit = concept.make(points)
        assert [review.problems for review in GAME.review(unit, RULES)] == [(), ()]
        assert (unit[0].role, GENERATOR.points(unit, RULES)) == ("character", points)
        assert unit[1].mhp >= points / 2


@pytest.mark.parametrize("points", [24, 40, 80])
def test_fortune_points_leave_an_ace_a_hull(points):
    for seed in range(8):
        assert GENERATOR.generate("ace", points, Random(seed), RULES)[1].mhp >= points / 2
    ace = GENERATOR.generate("ace", 30, Random(1), RULES)
    assert GENERATOR.resize(ace, points, Random(1), RULES)[1].mhp >= ace[1].mhp * points / 30 / 2


@pytest.mark.parametrize("points", [20, 80])
def test_casual_characters_are_a_match_for_a_grunt_of_their_threat(points):
    for concept in GENERATOR.concepts(RULES):
        unit = concept.make(points)
        grunts = [GENERATOR.generate("grunt", points, Random(seed), RULES) for seed in range(6)]
        won = sum(win_rate([unit], [grunt], ("casual", "casual"), battles=8) for grunt in grunts) / len(grunts)
        assert 0.2 < won < 0.8, concept.name
