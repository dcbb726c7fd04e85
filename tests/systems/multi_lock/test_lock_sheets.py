from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from robocompanion.analysis.squads import squad
from robocompanion.core.errors import UserError
from robocompanion.systems.multi_lock.game import GAME
from robocompanion.systems.multi_lock.sheets.models import Gun, Launcher, Mecha

RULES = GAME.rules()


@pytest.mark.parametrize(
    ("fields", "field", "cause"),
    [
        ({"mdc": 0}, ("mdc",), "at least 1 M.D.C."),
        ({"attacks": 0}, ("attacks",), "at least 1 attack"),
        ({"guns": [Gun(name="Zap", damage="lots")]}, ("guns", 0, "damage"), "Zap: “lots” is not a dice"),
        ({"launchers": [Launcher(volleys=())]}, ("launchers", 0, "volleys"), "needs a volley size"),
        ({"launchers": [Launcher(damage="5d6", volleys=[44])]}, ("launchers", 0, "damage"), "220 dice"),
    ],
)
def test_what_cannot_fight_is_an_error_at_its_field(fields, field, cause):
    unit = (Mecha(**fields),)
    problem = GAME.review(unit, RULES)[0].problems[0]
    assert (problem.severity, problem.field) == ("error", field) and cause in problem.message
    with pytest.raises(UserError, match=cause):
        GAME.combat.build(unit, RULES)


def test_derived_values():
    mecha = Mecha(attacks=2, strike=7, guns=[Gun(name="Gun")], launchers=[Launcher(name="Rack", guidance=2)])
    assert [(line.label, line.points) for line in GAME.review((mecha,), RULES)[0].derived] == [
        ("Gun hits on", 1),
        ("Rack hits on", 3),
        ("Rack ×4 mean", 140),
        ("Damage a round", (3 * 140 + 3 * 14) / 3),
    ]


def test_a_sheet_as_people_type_it():
    text = "Mecha: Kite\nM.D.C.: 1,200\nRoll with impact +2\n"
    text += "Missiles: Pods - 2D4x10 [payload 9, volleys 1, 2 or 4, guided +3]"
    pods = Launcher(name="Pods", damage="2D4x10", guidance=3, volleys=(1, 2, 4), ammunition=9)
    assert GAME.stat_block.read(text).sheets == [Mecha(name="Kite", mdc=1200, roll=2, launchers=[pods])]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Gun: Zap - 201d6", "201 dice"),
        ("Gun: Zap", "name and then its dice"),
        ("Launcher: Pods - 1d6 [Guided]", "needs one number"),
        ("Launcher: Pods - 1d6 [Volleys 1-4]", "cannot be read"),
        ("Launcher: Pods - 1d6 [Volleys 201]", "at most 200"),
        ("Launcher: Pods - 1d6 [Amo 3]", "no launcher tag"),
    ],
)
def test_a_line_that_cannot_be_read_says_why(line, cause):
    assert cause in GAME.stat_block.read(f"Mecha: Kite\n{line}").unread[0].cause


names = st.text(max_size=8) | st.sampled_from(["none", "A - B", "Mk [2], b"])
dice = names | st.sampled_from(["1D6x10", "2d6 - 1", "2d6-1", "30", "201d6", "2d6-9", "1d6×10 M.D."])
sizes = st.lists(st.integers(1, 200), max_size=3)
launchers = st.builds(Launcher, name=names, damage=dice, guidance=st.none() | st.integers(-5, 5), volleys=sizes)
guns = st.lists(st.builds(Gun, name=names, damage=dice), max_size=2)


@given(st.builds(Mecha, pilot=names, dodge=st.integers(-99, 9), guns=guns, launchers=st.lists(launchers, max_size=2)))
def test_any_draft_reads_back_and_can_be_reviewed(mecha):
    reading = GAME.stat_block.read(GAME.stat_block.write(mecha))
    assert (reading.sheets, reading.unread) == ([mecha], [])
    assert GAME.review((mecha,), RULES) and GAME.description.of((mecha,), RULES)[0]


@pytest.mark.parametrize("role", GAME.generator.roles)
def test_the_generator_meets_its_strength_exactly_and_resizes(role):
    generator, rng = GAME.generator, Random(role)
    for points in generator.budgets[::7]:
        unit = generator.generate(role, points, rng, RULES)
        resized = generator.resize(unit, 33, rng, RULES)
        assert [generator.points(each, RULES) for each in (unit, resized)] == [points, 33]
        again = generator.reroll(unit, {"launchers"}, "gunner", 50, rng, RULES)
        assert (resized[0].name, again[0].launchers) == (unit[0].name, unit[0].launchers)


def test_a_volley_past_200_dice_is_refused_on_reading():
    [unread] = GAME.stat_block.read("Mecha: Boat\nLauncher: Racks - 5d6 [Volleys 44]").unread
    assert (unread.line, "220 dice" in unread.cause) == (2, True)


@pytest.mark.parametrize("points", [12, 30, 100])
def test_grunts_come_in_flights_and_none_outclasses_an_ace_of_the_same_strength(points):
    grunts, aces = ([unit[0] for _, unit in squad(GAME, role, points, 8, 1, RULES)] for role in ("grunt", "ace"))
    assert len(grunts) == 4 * len(aces)
    for field in ("mdc", "attacks", "strike", "dodge"):
        assert max(dict(each)[field] for each in grunts) < min(dict(each)[field] for each in aces)


def test_concepts_are_legal_and_of_the_strength_asked_for():
    for concept in GAME.generator.concepts(RULES):
        for points in (2, 30, 100):
            unit = concept.make(points)
            assert not GAME.review(unit, RULES)[0].problems and GAME.generator.points(unit, RULES) == points


def test_a_sheet_gives_each_weapons_strike_and_the_rules_of_a_round():
    mecha = Mecha(initiative=2, strike=4, guns=[Gun(name="Pod")], launchers=[Launcher(name="Rack", guidance=3)])
    rows = {
        row.name: row
        for section in (*GAME.description.paper_rules((mecha,), RULES), *GAME.description.of((mecha,), RULES)[0])
        for row in section.rows
    }
    assert (rows["Initiative"].value, rows["Pod"].text) == ("+2", "Strike d20+4")
    assert rows["Rack"].text.startswith("Strike d20+3, guided") and {"Natural 20", "Multi-Lock"} < set(rows)
