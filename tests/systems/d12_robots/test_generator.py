from random import Random

import pytest

from robocompanion.analysis.simulation.matchup import Matchup
from robocompanion.analysis.squads import squad
from robocompanion.core.errors import UserError
from robocompanion.core.rules.roster import entrant
from robocompanion.systems.d12_robots.game import GAME
from tests.support.d12_robots import robot
from tests.support.random_play import samples

GENERATOR, RULES = GAME.generator, GAME.rules()
OTHER_TABLES = GAME.rules({"functions": "", "skills": "", "priorities": "A,5,3,0; B,4,2,0; C,3,1,0; D,2,0,0; E,1,0,0"})


def assert_sound(unit, points, rules):
    assert (GAME.review(unit, rules)[0].problems, GENERATOR.points(unit, rules)) == ((), points), GAME.stat_block.write(
        unit[0]
    )


@pytest.mark.parametrize("rules", [RULES, OTHER_TABLES])
@pytest.mark.parametrize("role", GENERATOR.roles)
def test_every_role_at_every_strength_is_exact_and_has_no_problem(role, rules):
    for points in GENERATOR.budgets:
        assert_sound(GENERATOR.generate(role, points, Random(points), rules), points, rules)


def test_resizing_keeps_who_a_robot_is():
    for unit in samples(GAME.id):
        for points in GENERATOR.budgets[::3]:
            resized = GENERATOR.resize(unit, points, Random(points), RULES)
            assert_sound(resized, points, RULES)
            assert [getattr(resized[0], each) for each in ("name", "form")] == [unit[0].name, unit[0].form]


def test_a_reroll_keeps_the_parts_asked_for():
    old = samples(GAME.id)[0]
    (new,) = GENERATOR.reroll(old, {"name", "alternate form"}, "flier", 9, Random(1), RULES)
    assert (new.name, new.form, new.skills == old[0].skills) == (old[0].name, old[0].form, False)


@pytest.mark.parametrize("role", ["trooper", "artillery"])
def test_more_points_win_more(role):
    roster = [entrant(GENERATOR.generate(role, points, Random(1), RULES), side) for side, points in enumerate((15, 11))]
    matchup = Matchup(GAME.id, roster, RULES)
    assert sum(matchup.play(1, number)[0] == 0 for number in range(60)) > 40


def test_a_squad_is_of_one_faction_and_has_advantages_that_matter():
    for asked, faction in (("", "Decepticon"), ("Autobot", "Autobot")):
        robots = [unit[0] for _, unit in squad(GAME, "mixed", 12, 35, 1, RULES, faction=asked)]
        assert {each.faction for each in robots} == {faction}
        assert [each.name for robot in robots for each in robot.traits if "Ally" in each.name] == []
        assert len({each.name for robot in robots for each in robot.traits}) >= 8
    with pytest.raises(UserError, match="It has: Decepticon, Autobot"):
        next(squad(GAME, "mixed", 12, 1, 1, RULES, faction="Pirate"))


@pytest.mark.parametrize(("party", "enemies"), [("Autobot", "Decepticon"), ("Decepticon", "Autobot")])
def test_enemies_are_of_the_other_faction(party, enemies):
    generator = GENERATOR.against([(robot(f"Faction: {party}"),)])
    assert generator.generate("trooper", 12, Random(1), RULES)[0].faction == enemies


@pytest.mark.parametrize("rules", [RULES, OTHER_TABLES])
def test_concepts_are_sound_at_every_threat(rules):
    for concept in GENERATOR.concepts(rules):
        for points in GENERATOR.budgets:
            assert_sound(concept.make(points), points, rules)


def test_at_the_usual_threat_a_concept_is_a_starting_character():
    assert [each.name for each in GENERATOR.concepts(RULES) if each.make(GENERATOR.default_points)[0].awards] == []


def test_the_sheet_has_its_function_and_its_rolls():
    (tank,) = next(each for each in GENERATOR.concepts(RULES) if each.name == "Tank").make(12)
    rows = {row.name: row.value for section in GAME.description.of((tank,), RULES)[0] for row in section.rows}
    assert (rows["Primary Function"], rows["Attack: Gunnery"], rows["Defense"]) == ("Warrior", "7d12, 9+", "5d12, 11+")


def test_the_sheet_has_its_threat_its_limbs_and_the_checks_that_it_needs():
    unit = next(each for each in samples(GAME.id) if each[0].name == "Tickover")
    assert {line.label: line.points for line in GAME.review(unit, RULES)[0].derived}["Threat"] == 13
    assert [each.maximum for each in GAME.description.paper_tracks(unit, RULES)] == [2, 2, 1]
    (checks,) = GAME.description.paper_rules(unit, RULES)
    assert [row.name for row in checks.rows] == ["Opposed check", "Static check", "Speed roll", "Repair"]
