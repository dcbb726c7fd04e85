from pathlib import Path
from random import Random

import pytest

from robocompanion.core.errors import UserError
from robocompanion.core.sheets.house_rules import recommended_limits
from robocompanion.files.samples import sample_units
from robocompanion.files.stat_blocks import read_file, read_text
from robocompanion.systems.iwaku.game import GAME
from robocompanion.systems.iwaku.sheets.models import AddOn, FunctionKind, Mecha, Modification, Pilot
from tests.support.iwaku_rules import CLASSIC, Arena, fn, gun, review, trait, unit

BUILDS = Path(__file__).parents[3] / "cases" / "builds"
RECOMMENDED = recommended_limits(GAME.house_rules)


def build(name):
    return read_file(BUILDS / f"{name}.txt")[0].units[0]


@pytest.mark.parametrize(
    ("rule", "sheet", "words"),
    [
        ("skill-cap", Pilot(repair=3), "Repair 3 is over"),
        ("armor-cap", Mecha(armor=3), "Armor 3 is over"),
        ("discount-cap", Pilot(traits=[trait("Aim", 5, "Gun", morale=1, armor=1)]), "come to 3 in all"),
        (
            "traits-per-function",
            Pilot(traits=[trait(*each, 1, link) for each, link in zip("ABC", ["Gun", "gun", "GUN"], strict=True)]),
            "Gun has 3 traits",
        ),
        (
            "damage-cap",
            Mecha(functions=[gun(*[AddOn.INCREASED_DAMAGE] * 2, AddOn.IMPROVED_CRITICAL)]),
            "Gun has 3 damage",
        ),
    ],
)
def test_a_cap_is_an_error_only_once_it_is_passed(rule, sheet, words):
    assert review(sheet).legal and review(sheet, rules={rule: "3"}).legal
    [error] = review(sheet, rules={rule: "2"}).errors
    assert words in error


@pytest.mark.parametrize(("least", "price"), [("off", 0), ("0", 0), ("2", 2), ("9", 6)])
def test_what_requirements_may_take_off_a_price_of_6(least, price):
    limits = {"least-price": least}
    assert review(Pilot(traits=[trait("Aim", 6, "Gun", morale=7)]), rules=limits).total == price
    assert review(Mecha(functions=[fn(FunctionKind.OFFENSE, "Gun", 5, mor=7)]), rules=limits).total == price
    assert review(Mecha(functions=[fn(FunctionKind.ASSAULT, "Gun", 5, mor=4)]), rules=CLASSIC | limits).total == price


def test_the_caps_on_rolls_and_discounts_count_pilot_and_mecha_together():
    sheets = unit("A", gun(mor=1), traits=[trait("Aim", 2, "Gun", morale=1)])
    assert review(*sheets, rules={"attack-cap": "4", "defense-cap": "3", "discount-cap": "2"}).legal
    assert review(*sheets, rules={"attack-cap": "3", "defense-cap": "2", "discount-cap": "1"}).errors == [
        "Gun averages 4.0 successes (8 dice at rank 3), and the house rules allow 3.",
        "Guard averages 3.0 successes (6 dice at rank 3), and the house rules allow 2.",
        "Requirements come to 2 in all, and the house rules allow 1.",
    ]


@pytest.mark.parametrize("edition", [{}, CLASSIC])
@pytest.mark.parametrize("folder", ["Party", "Enemies"])
def test_the_samples_are_within_the_recommended_limits(edition, folder):
    rules = GAME.rules(RECOMMENDED | edition)
    units = sample_units(GAME, folder, rules)
    assert units and not [error for sheets in units for each in GAME.review(sheets, rules) for error in each.errors]


@pytest.mark.parametrize("name", ["guardian", "plain", "singer", "sniper", "trapper"])
def test_honest_builds_are_within_the_recommended_limits(name):
    assert [each.errors for each in GAME.review(build(f"../{name}"), GAME.rules(RECOMMENDED))] == [[], []]


@pytest.mark.parametrize(("rank", "legal"), [(3, True), (4, False)])
def test_a_classic_defense_is_capped_with_its_trait(rank, legal):
    [wall] = read_text(f"Pilot: A\nPassive Trait: Calm 6\nMecha: B\nPASSIVE DEFENSE - Wall - {rank} [Basic]")[0].units
    assert review(*wall, rules=CLASSIC | RECOMMENDED).legal is legal


def test_caps_grow_with_the_points_of_pilot_and_mecha_together():
    limits = {"skill-cap": "8", "caps-grow-past": "16"}
    pilot = Pilot(offensive=9)  # It costs 8.
    assert not review(Mecha(armor=19), pilot, rules=limits).legal
    assert review(Mecha(armor=21), pilot, rules=limits).legal
    assert not review(Mecha(armor=21), pilot, rules=limits | {"caps-grow-past": "off"}).legal


def test_a_modification_costs_at_least_its_dice():
    def price(rules, **fields):
        return review(Mecha(modifications=[Modification(**fields)]), rules=rules).total

    least, boost = {"least-price": "1"}, {"dice": 3, "links": ["Basic Offense", "Basic Defense"]}
    assert [price({}, **boost), price(least, **boost), price(least, price=-5), price(least, price=9)] == [0, 6, 1, 9]


def test_a_limit_must_be_a_number_or_off():
    assert review(Pilot(repair=30), rules={"skill-cap": " Off"}).legal
    with pytest.raises(UserError, match="whole number"):
        GAME.rules({"skill-cap": "-1"})


@pytest.mark.parametrize("name", ["free-traits", "no-die-fails", "one-shot", "referee-numbers"])
def test_the_recommended_limits_rule_out_the_known_loopholes(name):
    legal = [all(each.legal for each in GAME.review(build(name), GAME.rules(rules))) for rules in ({}, RECOMMENDED)]
    assert legal == [True, False]


@pytest.mark.parametrize("edition", ["current", "classic"])
def test_generated_units_keep_to_the_limits(edition):
    rules = GAME.rules(RECOMMENDED | {"edition": edition})
    for role in GAME.generator.roles:
        reviews = GAME.review(GAME.generator.generate(role, 45, Random(role), rules), rules)
        assert all(each.legal for each in reviews) and sum(each.total for each in reviews) == 45


def test_a_unit_that_removes_a_locked_function_is_illegal_and_still_fights():
    launderer = build("removes-a-locked-function")
    assert "cannot remove Dummy" in review(*launderer).errors[0]
    fight = Arena(launderer, unit("B"))
    fight.play("Real Mode", 6)
    assert fight.Launderer.forms
