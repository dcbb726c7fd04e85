"""The generator and the tactics."""

from random import Random

import pytest

from robocompanion.analysis.simulation.matchup import Matchup
from robocompanion.analysis.simulation.reopen_battle import as_fight
from robocompanion.analysis.simulation.simulator import Simulator
from robocompanion.core.errors import UserError
from robocompanion.core.rules import engine
from robocompanion.core.rules.roster import entrant
from robocompanion.files.samples import ENEMIES, PARTY, sample_units
from robocompanion.systems.iwaku.game import GAME
from robocompanion.systems.iwaku.generator.leftover import spend_leftover
from robocompanion.systems.iwaku.sheets.kinds import KINDS
from robocompanion.systems.iwaku.sheets.models import AddOn, FunctionKind, Mecha, Pilot
from tests.support.duels import made, matchup, share_won
from tests.support.random_builds import random_build
from tests.support.random_play import RandomTable, assert_in_range, random_roster, random_rules, samples

RULES, GENERATOR = GAME.rules(), GAME.generator


def faults(unit):
    return [problem for each in GAME.review(unit, RULES) for problem in each.problems]


@pytest.mark.parametrize("role", GENERATOR.roles)
def test_any_budget_is_spent_exactly_with_no_warning(role):
    for points in [*range(5, 22), *Random(role).sample(range(22, 200), 6), 200]:
        unit = made(role, points, points)
        assert (GENERATOR.points(unit, RULES), faults(unit)) == (points, [])


@pytest.mark.parametrize(
    ("role", "mark"),
    [
        ("brawler", AddOn.COUNTERSTRIKE),
        ("sniper", AddOn.LONG_RANGED),
        ("tank", AddOn.SUPPORT_DEFENSE),
        ("boss", AddOn.MULTI_TARGET),
        ("support", FunctionKind.REPAIR_OTHERS),
        ("demoralizer", FunctionKind.MORALE_ATTACK),
    ],
)
def test_a_role_has_and_uses_its_mark(role, mark):
    unit = made(role, 30)
    marked = [each.name for each in unit[1].functions if mark is each.kind or mark in each.add_ons]
    sides = matchup([unit, made("brawler", 30, 1)], [made("grunt", 26, 2)] * 3, ("default", "casual"))
    log = [event.text for number in range(3) for event in as_fight(sides, 1, number, "Test").log()]
    assert sum(f"{unit[0].name} rolls {marked[0]}" in text for text in log) >= 3


def test_generated_units_beat_random_builds_and_more_points_win_more():
    cases = [(role, points) for role in GENERATOR.roles for points in (15, 30, 60)]
    assert share_won([([made(*case)], [random_build(case[1], Random(str(case)), RULES)]) for case in cases]) > 0.8
    assert share_won([([made(role, points * 4 // 3)], [made(role, points, 1)]) for role, points in cases]) > 0.8


@pytest.mark.parametrize("role", ["sniper", "support"])
def test_a_small_specialist_beats_random_builds(role):
    duels = [
        ([made(role, points, build="tuned")], [random_build(points, Random(points), RULES)]) for points in range(5, 14)
    ]
    assert share_won(duels, battles=4) > 0.7


def test_default_tactics_beat_aggressive_with_the_sample_party_on_both_sides():
    party = sample_units(GAME, PARTY)
    assert share_won([(party, party)], ("default", "aggressive"), battles=20) > 0.85


def test_default_tactics_use_seishin_repairs_support_and_transforms():
    party = sample_units(GAME, PARTY)
    log = " ".join(event.text for number in range(3) for event in as_fight(matchup(party, party), 1, number, "").log())
    assert all(words in log for words in (" uses ", " repairs ", "steps in", "Support Attack", "completes Unfold"))


@pytest.mark.parametrize("part", GENERATOR.parts)
def test_a_kept_part_survives_a_reroll(part):
    field = {"Names": "name", "Skills": "offensive", "Morale": "morale_gains", "Seishin": "seishin"}.get(part)
    before = made("sniper", 40)
    after = GENERATOR.reroll(before, {part}, "tank", 40, Random(1), RULES)
    assert (GENERATOR.points(after, RULES), faults(after)) == (40, []) and after != before
    kept = {
        "Traits": lambda unit: [trait.name for trait in unit[0].traits],
        "Functions": lambda unit: unit[1].functions,
        "Armor and energy": lambda unit: (unit[1].armor, unit[1].energy),
    }.get(part, lambda unit: getattr(unit[0], field))
    assert kept(after) == kept(before)


def test_kept_parts_that_cost_too_much_are_refused():
    with pytest.raises(UserError, match="more than 10"):
        GENERATOR.reroll(made("boss", 80), {"Functions"}, "boss", 10, Random(1), RULES)


def test_any_unit_can_be_resized():
    for unit in sample_units(GAME, ENEMIES):
        for points in (6, 25, 90):
            resized = GENERATOR.resize(unit, points, Random(1), RULES)
            assert (resized[0].name, GENERATOR.points(resized, RULES), faults(resized)) == (unit[0].name, points, [])


def test_leftover_points_are_spent_within_each_budget():
    unit = spend_leftover((Pilot(budget=12, offensive=3), Mecha(budget=18)), RULES).unit
    assert [review.total for review in GAME.review(unit, RULES)] == [12, 18]
    assert (faults(unit), unit[0].offensive > 3) == ([], True)


def test_the_sample_enemies_use_every_kind_of_function():
    enemies = sample_units(GAME, ENEMIES)
    assert (len(enemies), {each.kind for _, mecha in enemies for each in mecha.functions}) == (12, set(KINDS))


@pytest.mark.parametrize("batch", range(4))
def test_thousands_of_random_legal_battles_keep_every_value_in_range(batch):
    rng = Random(batch)
    units = samples("iwaku") + [random_build(rng.randint(8, 40), rng, RULES) for _ in range(20)]
    for _ in range(100):
        sides = Matchup("iwaku", random_roster(units, rng, most=2), random_rules(GAME, rng))
        for _ in range(5):
            battle = sides.line_up()
            engine.play(GAME.combat, battle, RandomTable(battle, rng, turns=8))
            assert_in_range(GAME, battle)


def test_the_classic_edition_has_a_sample_battle_of_its_own():
    rules = GAME.rules({"edition": "classic"})
    party, enemies = (sample_units(GAME, folder, rules) for folder in (PARTY, ENEMIES))
    assert [
        problem for unit in party + enemies for review in GAME.review(unit, rules) for problem in review.problems
    ] == []
    named = {unit[0].name: unit for unit in enemies}
    roster = [entrant(unit, 0) for unit in party]
    roster += [entrant(named[name], 1) for name, count in GAME.sample_enemies.items() for _ in range(count)]
    assert Simulator(1).run(Matchup("iwaku", roster, rules), 20, 1).win_chance > 0.5
