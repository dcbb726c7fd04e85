"""Concepts, ordinary builds, leftover points and resizing: all that is built in a style."""

from pathlib import Path
from random import Random

import pytest

from robocompanion.analysis.simulation.reopen_battle import as_fight
from robocompanion.analysis.squads import MIXED, squad
from robocompanion.core.sheets.house_rules import recommended_limits
from robocompanion.core.sheets.sheet import pair
from robocompanion.files.samples import ENEMIES, sample_units, stock_presets
from robocompanion.systems.iwaku.game import GAME
from robocompanion.systems.iwaku.sheets.models import Mecha, Pilot
from tests.support.duels import SIGNATURES, changed_lines, different_builds, matchup, shows_its_signature

BUILDS = Path(__file__).parents[3] / "cases/builds"
GENERATOR, LIMITS = GAME.generator, recommended_limits(GAME.house_rules)
CURRENT, CLASSIC = GAME.rules(), GAME.rules({"edition": "classic"})
both_editions = pytest.mark.parametrize("rules", [CURRENT, CLASSIC], ids=["current", "classic"])


def remarks(unit, rules):
    return [each.message for review in GAME.review(unit, rules) for each in (*review.problems, *review.flags)]


def read(text):
    (unit,) = pair(GAME.stat_block.read(text).sheets, GAME.kinds)
    return unit


def spent(text, rules=CURRENT):
    unit, purchases = GENERATOR.spend(before := read(text), rules)
    for old, new in zip(GAME.review(before, rules), GAME.review(unit, rules), strict=True):
        assert new.problems == () and len(new.flags) <= len(old.flags)
    assert sum(each.points for each in purchases) == GENERATOR.points(unit, rules) - GENERATOR.points(before, rules)
    return unit


@both_editions
def test_a_concept_is_clean_at_any_budget_and_under_the_limits(rules):
    rng, limited = Random(1), rules | LIMITS
    for concept, under_limits in zip(GENERATOR.concepts(rules), GENERATOR.concepts(limited), strict=True):
        for points in (5, rng.randint(6, 20), rng.randint(21, 120)):
            unit = concept.make(points)
            assert (GENERATOR.points(unit, rules), remarks(unit, rules)) == (points, []), concept.name
        assert remarks(concept.make(30), limited) == remarks(under_limits.make(50), limited) == [], concept.name


@both_editions
def test_an_ordinary_build_is_clean_and_on_the_rulebooks_scales(rules):
    for points in (5, 9, 14, 30):
        for role, unit in squad(GAME, MIXED, points, 8, points, rules):
            assert remarks(unit, rules) == remarks(unit, rules | LIMITS) == [], role
            assert max(unit[0].skills.values()) <= 8 and unit[1].armor <= 15


@both_editions
@pytest.mark.parametrize("name", SIGNATURES)
def test_a_concept_plays_as_it_says(rules, name):
    units = {each.name: each.make(30) for each in GENERATOR.concepts(rules) if each.name in (name, "Sniper", "Duelist")}
    enemies = [unit for _, unit in squad(GAME, "brawler", 28, len(units), 1, rules)]
    sides = matchup(list(units.values()), enemies, rules=rules)
    assert any(shows_its_signature(name, units[name], as_fight(sides, 1, number, "")) for number in range(4))


def test_units_of_one_role_differ():
    assert different_builds("grunt", 9, count=30) >= 10 and different_builds("tank", 30, count=20) >= 14


def test_leftover_points_serve_the_sheet():
    singer, rifle, finisher = (
        spent((BUILDS / f"concept-{each}.txt").read_text("utf-8")) for each in ("singer", "rifle", "finisher")
    )
    assert singer[0].morale == max(singer[0].skills.values()) >= 6
    assert rifle[1].energy >= 3 and rifle[0].offensive == max(rifle[0].skills.values()) and rifle[0].morale == 1
    assert [trait.links for trait in finisher[0].traits] == [("Ignite",)]
    assert len({each[0].seishin for each in (singer, rifle, finisher)}) == 3


@pytest.mark.parametrize(
    ("pilot", "mecha"),
    [
        ("", "REPAIR OTHERS (2EN) - Kit - 3"),
        ("Seishin: Soul", "OFFENSE (2ARM) - Ram - 6"),
        ("Trait (4EN): Boost 2 - Gun", "Armor 4\nOFFENSE (3MOR) - Gun - 1"),
        ("Trait: Unlinked 2", "MORALE RAISE - Cheer - 2\nENERGY ATTACK - Leech - 2 [Drain]"),
        ("", "OFFENSE - Fist - 2 [Hybrid Morale]\nDEFENSE - Wall - 3 [Basic, Support Defense, Absorb]"),
    ],
)
def test_leftover_points_leave_no_warning(pilot, mecha):
    spent(f"Pilot: A\nBudget 15\n{pilot}\n\nMecha: B\nBudget 15\n{mecha}")


def test_leftover_points_arm_a_classic_mecha_and_give_its_pilot_traits():
    pilot, mecha = spent("Pilot: A\nBudget 15\n\nMecha: B\nBudget 15\nSUPPORT OTHER - Kit - 2 [Armor Restore]", CLASSIC)
    assert {each.use for each in pilot.traits} == {"Attack", "Passive"}
    assert GAME.combat.build((pilot, mecha), CLASSIC).attacks


def test_a_sheet_with_no_budget_or_over_it_is_not_spent_on():
    for pilot in (Pilot(), Pilot(budget=1, offensive=5)):
        unit, _ = GENERATOR.spend((pilot, Mecha(budget=9)), CURRENT)
        assert (unit[0], GAME.review(unit, CURRENT)[1].total) == (pilot, 9)


@both_editions
def test_a_point_more_or_less_changes_a_line_or_two(rules):
    for unit in [*sample_units(GAME, ENEMIES, rules), *(unit for _, unit in squad(GAME, MIXED, 30, 8, 2, rules))]:
        points = GENERATOR.points(unit, rules)
        for wanted in (points - 1, points + 1):
            resized = GENERATOR.resize(unit, wanted, Random(1), rules)
            assert GENERATOR.points(resized, rules) == wanted and 1 <= changed_lines(unit, resized) <= 2, unit[0].name


def test_a_resized_unit_keeps_its_functions_and_its_scale():
    for unit in sample_units(GAME, ENEMIES):
        points = GENERATOR.points(unit, CURRENT)
        for wanted in (points * 3 // 4, points * 3 // 2):
            pilot, mecha = GENERATOR.resize(unit, wanted, Random(1), CURRENT)
            assert {each.name for each in mecha.functions} >= {each.name for each in unit[1].functions}
            assert mecha.armor <= unit[1].armor * 2 + 1 and pilot.budget == unit[0].budget


@both_editions
def test_a_stock_preset_is_legal_and_raises_no_flag(rules):
    for preset in stock_presets(GAME, rules):
        item = {preset.kind: [preset.item]}
        unit = (Pilot(**item), Mecha()) if preset.kind == "traits" else (Pilot(), Mecha(**item))
        assert all(each.legal and not each.flags for each in GAME.review(unit, rules)), preset.name
