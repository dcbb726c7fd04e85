from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from robocompanion.analysis.squads import squad
from robocompanion.core.errors import UserError
from robocompanion.systems.rogue_space.game import GAME
from robocompanion.systems.rogue_space.generator.shopping import TASTES
from robocompanion.systems.rogue_space.sheets.catalog import GEAR, Weapon, catalog
from robocompanion.systems.rogue_space.sheets.models import Mech, Pilot, Rating, Reach, Sidearm
from tests.benchmarks.roles import share_won

RULES = GAME.rules()


def problems(sheet, severity="error", rules=RULES):
    return {each.field: each.message for each in GAME.review((sheet,), rules)[0].problems if each.severity == severity}


def test_a_pilot_shares_3_points_and_one_drop_buys_a_fourth():
    assert not problems(Pilot(fighting=2, acquiring=2, empathy=-1))
    assert "1 point over" in problems(Pilot(fighting=2, acquiring=2))["fighting",]
    assert "from −1 to +2" in problems(Pilot(scientific=3))["scientific",]
    assert "from −1 to +2" in problems(Pilot(empathy=-2))["empathy",]
    assert "Only one" in problems(Pilot(empathy=-1, repairing=-1))["repairing",]


def test_a_mech_is_priced_by_parts_and_its_systems_count_the_arms_once():
    mech = Mech(arms="Marksman", left_arm_item="combat shield", upgrades=["Fire Control"], defects=["Metal Fatigue"])
    review = GAME.review((Pilot(fighting=1), mech), RULES)[1]
    derived = {line.label: line.points for line in review.derived}
    assert (review.total, review.budget, review.tier) == (4 + 5 + 6 + 4 + 5 + 5 - 3, 40, "Light armor")
    assert derived.items() >= {"Targeting": 3, "Movement": 1, "Power": 1, "Arms HP": 2, "Shoot test": 2}.items()


@pytest.mark.parametrize(
    ("gear", "price", "fits"),
    [
        ("Advanced Targeter", 6, {"head"}),
        ("ECM", 6, {"head", "torso"}),
        ("Combat Shield", 5, {"left_arm", "right_arm"}),
        ("Repair Rig", 3, {"left_arm", "right_arm", "torso"}),
        ("Thrusters", 5, {"torso", "legs"}),
    ],
)
def test_known_gear_has_its_price_and_places(gear, price, fits):
    mechs = {place: Mech(**{f"{place}_item": gear}) for place in ("head", "torso", "left_arm", "right_arm", "legs")}
    assert {place for place, mech in mechs.items() if not problems(mech)} == fits
    assert GAME.review((mechs["head"],), RULES)[0].lines[-1].points == price


def test_limits_of_a_mech():
    assert "at most 2" in problems(Mech(defects=["Bare Frame", "Stiff Joints", "Weak Servos"]))["defects", 2]
    assert "twice" in problems(Mech(upgrades=["Hot Reactor", "hot reactor"]))["upgrades", 1]
    assert "1 point over" in problems(Mech(budget=16))["budget",]
    assert "does not stack" in problems(Mech(head_item="ECM", torso_item="ECM"), "warning")["torso_item",]


def test_a_part_that_the_catalog_lacks_is_an_error_until_the_house_adds_it():
    mech = Mech(legs="Hover")
    assert problems(mech) == {("legs",): "The catalog has no legs called “Hover”."}
    with pytest.raises(UserError, match="Hover"):
        GAME.combat.build((mech,), RULES)
    rules = GAME.rules({"parts": RULES["parts"] + "; Legs, Hover, 9, 2, 0, 3, 0", "budget": "22"})
    assert not problems(mech, rules=rules) and GAME.combat.build((mech,), rules).movement == 3


@pytest.mark.parametrize(
    ("rule", "value", "cause"),
    [
        ("parts", "head, Only, 1, 1, 0, 0, 0", "needs a row for “torso”"),
        ("weapons", "Zap, x, Light, Fatal, ranged, arms", "Row 1, Price: “x” is not a whole number"),
        ("weapons", "ecm, 1, Light, Fatal, ranged, arms", "piece of gear"),
        ("weapons", "Zap, 1, Light, Fatal, ranged, tail", "“tail” is not one of"),
        ("upgrades", "A, 1, HP, 1; a, 2, HP, 2", "Row 2 repeats"),
        ("locations", "1, head, 3", "Row 1 needs 2 values"),
        ("unarmed", "", "one row"),
    ],
)
def test_a_stand_in_that_cannot_be_played_is_refused(rule, value, cause):
    with pytest.raises(UserError, match=cause):
        GAME.rules({rule: value})


def test_every_table_and_the_budget_are_marked_as_stand_ins():
    assert all(rule.stand_in is not bool(rule.choices) for rule in GAME.house_rules)


names = st.text(max_size=8) | st.sampled_from(["none", "Empty", "A - B", "Standard", "Mk [2], b"])
sidearms = st.builds(Sidearm, name=names, rating=st.sampled_from(Rating), reach=st.sampled_from(Reach))
pilots = st.builds(
    Pilot,
    name=names,
    fighting=st.integers(-9, 9),
    armor=st.sampled_from(Rating),
    weapons=st.lists(sidearms, max_size=2),
)
mechs = st.builds(
    Mech, budget=st.none() | st.integers(0, 99), head=names, left_arm_item=names, upgrades=st.lists(names, max_size=3)
)


@given(pilots | mechs)
def test_any_draft_reads_back_and_can_be_reviewed(sheet):
    reading = GAME.stat_block.read(GAME.stat_block.write(sheet))
    assert (reading.sheets, reading.unread) == ([sheet], [])
    assert GAME.review((sheet,), RULES) and GAME.description.of((sheet,), RULES)[0]


@pytest.mark.parametrize("role", TASTES)
def test_the_generator_spends_its_points_exactly_and_resizes(role):
    generator, rng = GAME.generator, Random(role)
    for points in generator.budgets[::12]:
        unit = generator.generate(role, points, rng, RULES)
        resized = generator.resize(unit, 33, rng, RULES)
        assert [generator.points(each, RULES) for each in (unit, resized)] == [points, 33]
        assert [sheet.name for sheet in resized] == [sheet.name for sheet in unit]


def test_a_reroll_keeps_what_it_is_told_to():
    pilot, mech = unit = GAME.generator.generate("brawler", 40, Random(1), RULES)
    again = GAME.generator.reroll(unit, {"pilot", "weapons and gear"}, "scout", 50, Random(2), RULES)
    assert (again[0], again[1].right_arm_item, GAME.generator.points(again, RULES)) == (pilot, mech.right_arm_item, 50)


def test_infantry_stay_human_and_a_greater_threat_sends_more_of_them():
    for points in GAME.generator.budgets:
        team = [unit for _, unit in squad(GAME, "infantry", points, 1, seed=points, rules=RULES)]
        assert sum(GAME.generator.points(unit, RULES) for unit in team) == min(points, 12 * len(team))
        assert all(4 <= pilot.hp <= 8 and not problems(pilot) for (pilot,) in team)
        assert GAME.generator.resize(team[0], 80, Random(0), RULES)[0].hp == 8
    assert len(team) == 13


@pytest.mark.parametrize("points", [8, 16, 24, 40, 70])
def test_infantry_are_a_match_for_a_mech_of_their_threat(points):
    assert 0.25 <= share_won(GAME, "infantry", points, pairs=16) <= 0.75


def test_generated_mechs_vary_in_weapons_gear_and_pilots():
    units = [GAME.generator.generate(role, 40, Random(f"{role}{seed}"), RULES) for role in TASTES for seed in range(12)]
    items = Counter(item for _, mech in units for item in mech.items.values() if item)
    assert len(items) == len(catalog(RULES).items) and max(items.values()) < 0.6 * len(units)
    assert sum(items[gear.name] for gear in GEAR) > len(units) / 2
    assert {pilot.fighting for pilot, _ in units} == {1, 2}


def test_no_weapon_on_sale_is_matched_by_fists_or_by_a_cheaper_one():
    def steps(weapon):
        return weapon.against_mechs.step, weapon.against_infantry.step if weapon.against_infantry else 9

    known = catalog(RULES)
    weapons = [known.unarmed, *(item for item in known.items.values() if isinstance(item, Weapon))]
    for weapon in weapons:
        for cheaper in (each for each in weapons if each.price < weapon.price):
            if cheaper.reach is not weapon.reach and cheaper is not known.unarmed:
                continue  # They roll different tests.
            assert any(ours > theirs for ours, theirs in zip(steps(weapon), steps(cheaper), strict=True))


def test_a_sheet_gives_each_weapons_roll_and_dice_and_the_location_numbers():
    _, described = GAME.description.of((Pilot(fighting=2), Mech(right_arm_item="Rocket Pod")), RULES)
    rows = {section.title: {row.name: row[1:] for row in section.rows} for section in described}
    assert rows["Weapons and gear"]["Rocket Pod (right arm)"] == (
        "Shoot 2d6+1",
        "Against mechs: highest of 2d6 (Heavy). Against infantry: fatal.",
    )
    assert [faces for faces, _ in rows["Hit location, on a d6"].values()] == ["1", "2", "3", "4 or 5", "6"]


def test_concepts_are_legal_at_any_threat_and_have_the_gear_that_their_advice_names():
    for concept in GAME.generator.concepts(RULES):
        for points in (6, 23, 80, 40):
            unit = concept.make(points)
            assert not any(problems(sheet) or problems(sheet, "warning") for sheet in unit)
        named = {gear.name for gear in GEAR if gear.name in " ".join(concept.how_to_play)}
        assert all(name in GAME.stat_block.write(unit[-1]) for name in named)
