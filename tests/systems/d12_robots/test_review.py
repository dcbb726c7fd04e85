import pytest

from robocompanion.core.errors import UserError
from robocompanion.systems.d12_robots.game import GAME
from robocompanion.systems.d12_robots.sheets.creation import Creation
from robocompanion.systems.d12_robots.sheets.models import Priority
from tests.support.d12_robots import robot

RULES = GAME.rules()
DECEPTICON = "Faction: Decepticon"


def priorities(letters):
    return "Priorities: " + ", ".join(f"{name} {letter}" for name, letter in zip(Priority, letters, strict=True))


def made(*lines):
    return Creation(robot(*lines), RULES)


def review(*lines):
    return GAME.review((robot(*lines),), RULES)[0]


def test_bobs_tank_spends_four_of_four_points():
    lines = (DECEPTICON, priorities("ACBDE"), "Function: Fire Support", "Traits: Human Ally")
    lines += ("Ranks Bought: Maneuver (Ground) +1, Brawl +2, Gunnery +1",)
    bob = review(*lines)
    assert (bob.purses[0], bob.total, bob.budget, bob.problems) == (("Skill points", 4, 4), 5, 5, ())
    assert [made(*lines).rank(skill) for skill in ("Maneuver (Ground)", "Brawl", "Gunnery")] == [1, 2, 3]
    assert {line.label: line.parts for line in bob.derived}["Gunnery"] == (("Fire Support", 2), ("Bought", 1))


def test_the_basic_os_and_function_add_up_in_the_maneuver_of_its_own_form():
    assert made("Function: Transportation", "Alt Form: Van [Road]").rank("Maneuver (Ground)") == 3
    assert made("Function: Transportation", "Alt Form: Jet [Thrust]").rank("Maneuver (Air and Space)") == 3
    assert set(made(DECEPTICON).ranks) == {
        "User Interface",
        "Energy Weapon",
        "Fidelity",
        "Evade",
        "Leadership",
        "Flight",
    }


@pytest.mark.parametrize(
    ("letter", "gives"), list(zip("ABCDE", [(5, 10, 5), (4, 8, 4), (3, 6, 3), (2, 4, 2), (1, 2, 1)], strict=True))
)
def test_what_each_priority_gives(letter, gives):
    each = made(priorities(letter * 5))
    assert (each.power, each.skill_points, each.advantage_points) == gives


def test_priority_a_and_a_skill_patch_give_rank_five_free():
    each = made(priorities("BCDAE"), "Free Rank Five: Brawl", "Traits: Skill Patch (Science)")
    assert each.rank_parts("Brawl") == [("Basic OS", 1), ("Priority A", 4)]
    assert (each.rank("Science"), each.skill_points_left) == (5, 10)


@pytest.mark.parametrize(
    ("trait", "lines", "price"),
    [
        *[(name, (), 1) for name in ("Connector", "Cybertronian Ally", "Flight", "Human Ally", "Junkion-Fu")],
        *[(name, (), 1) for name in ("Non-anthropomorphic Robot Form", "Noncybertronian Construction")],
        *[(name, (), 1) for name in ("The Tao of the Junkion", "Skill Patch (Science)")],
        *[(name, (), 2) for name in ("Master Tactician", "Respected and Admired")],
        ("Dual Primary Function", (), 4),
        ("Dual Primary Function", (DECEPTICON,), 2),
        *[(f"Hotshot ({skill})", (), 1) for skill in ("Fidelity", "Tactics", "Repair")],
        *[(f"Hotshot ({skill})", (), 2) for skill in ("Evade", "Maneuver (Ground)")],
        *[("Military Alternate Form", (priorities(f"AA{each}AA"),), 3 - n) for n, each in enumerate("BCD")],
        *[
            ("Priority Boost (Size)", (priorities(f"A{each}AAA"),), n)
            for each, n in zip("BCDE", (2, 2, 1, 1), strict=True)
        ],
        *[(f"Triple Changer ({each})", (), 5 - n) for n, each in enumerate("ABCDE")],
        *[(name, (DECEPTICON,), -1) for name in ("Limited Verbal", "Autobot Alternate", "Extra Quirk", "No Hand")],
        *[(name, (DECEPTICON,), -2) for name in ("Lower Priority (Size)", "No Energy Weapon", "No Rank", "No Hands")],
    ],
)
def test_every_trait_has_its_price(trait, lines, price):
    assert [cost for _, cost in made(f"Traits: {trait}", *lines).trait_costs] == [price]
    assert not [each for each in review(f"Traits: {trait}", *lines).problems if each.field == ("traits", 0)]


def test_boosts_and_reductions_move_a_priority_and_each_step_has_its_own_price():
    each = made("Traits: Priority Boost (Size), Priority Boost (Size), Lower Priority (Skills)")
    assert [cost for _, cost in each.trait_costs] == [1, 2, -2]
    assert (each.robot.letter(Priority.SIZE), each.skill_points) == ("B", 6)


def test_later_ranks_cost_their_own_number_from_earned_points():
    sheet = GAME.growth.award(robot("Advances: Brawl, Brawl, Science"), 5, "Held the bridge")
    each = Creation(sheet, RULES)
    assert each.advance_costs == [("Brawl 2", 2), ("Brawl 3", 3), ("Science 1", 1)]
    assert (each.rank("Brawl"), each.earned_left) == (3, -1)
    assert "1 earned point too many spent." in [each.message for each in GAME.review((sheet,), RULES)[0].problems]


def test_a_second_function_and_an_os_of_its_own_give_ranks():
    each = made(
        "Function: Warrior",
        "Second Function: Scout",
        "Basic OS: Evade, Jump, Jump, Climb, Brawl, Sensors",
        "Traits: Dual Primary Function, Non-anthropomorphic Robot Form",
    )
    assert (each.rank("Evade"), each.rank("Jump"), each.rank("Fidelity")) == (3, 2, 0)


@pytest.mark.parametrize(
    ("lines", "severity", "says"),
    [
        ([priorities("AACDE")], "error", "Power and Size both have priority A"),
        ([priorities("BCDAE")], "warning", "Pick it"),
        (["Free Rank Five: Brawl"], "error", "Only Skills priority A"),
        (["Skills: Evade +5, Science +4"], "error", "1 skill point too many"),
        (["Skills: Brawl +5"], "error", "cannot go past rank 5"),
        (["Skills: Cooking +1"], "error", "no skill “Cooking”"),
        (["Skills: Flight +1"], "warning", "needs the Flight advantage"),
        (["Skills: Science +1", "Traits: Skill Patch (Science)"], "error", "already gives Science"),
        (["Traits: Master Tactician"], "error", "1 advantage point too many"),
        ([DECEPTICON, "Traits: Flight"], "error", "Only for Autobots"),
        ([DECEPTICON, "Traits: Military Alternate Form"], "error", "Only for Autobots"),
        (["Traits: No Rank"], "error", "Only for Decepticons"),
        (["Traits: Autobot Alternate"], "error", "Only for Decepticons"),
        (["Traits: Military Alternate Form"], "error", "class A or E"),
        (["Traits: Priority Boost (Advantages)"], "error", "cannot be boosted"),
        (["Traits: Priority Boost (Alternate Form)"], "error", "already A"),
        (["Traits: Lower Priority (Advantages)"], "error", "already E"),
        (["Traits: Skill Patch (Evade)"], "error", "Computing, Interface or Manipulation"),
        (["Traits: Skill Patch (Fidelity)"], "error", "part of its basic OS"),
        (["Traits: Hotshot"], "error", "needs a skill"),
        (["Traits: Connector, Connector"], "error", "Already taken"),
        (["Traits: No Hand, No Hands"], "error", "not both"),
        (["Function: Spy [Stealth, Stealth, Jump, Climb]"], "warning", "should double only Maneuver"),
        (["Function: Spy [Jump, Jump, Jump, Climb]"], "error", "at most double"),
        (["Function: Scout [Jump]"], "error", "5 of its 4"),
        (["Function: Signals [Brawl, Repair]"], "error", "from one other function"),
        (["Second Function: Scout"], "error", "needs Dual Primary Function"),
        (["Second Form: Jet [Thrust]"], "error", "needs Triple Changer"),
        (["Basic OS: Jump"], "error", "needs Non-anthropomorphic"),
    ],
)
def test_problems(lines, severity, says):
    assert [each.severity for each in review(*lines).problems if says in each.message] == [severity]


def test_stand_ins_can_be_edited():
    rules = GAME.rules(
        {
            "hits": "1, 12; 2, 11; 3, 10; 4, 9; 5, 8",
            "skills": "Cooking, manipulation",
            "functions": "Autobot, Chef, Cooking + Cooking + Brawl + Evade",
            "priority-names": "Power, Spark; Size, Size; Alternate Form, Vehicle; Skills, Skills; Advantages, Perks",
        }
    )
    rows = {
        row.name: row for section in GAME.description.of((robot("Function: Chef"),), rules)[0] for row in section.rows
    }
    assert (rows["Cooking"].value, rows["Spark"].text) == ("2", "Rank 3, hits on 10+")
    assert "12+, 11+, 10+, 9+, 8+" in GAME.description.reference(rules)[0].rows[1].text


@pytest.mark.parametrize(
    ("name", "value"),
    [("hits", "1, 12"), ("skills", "evade, Function"), ("functions", "Autobot, Chef, Brawl"), ("damage-limit", "0")],
)
def test_an_unusable_table_is_refused(name, value):
    with pytest.raises(UserError):
        GAME.rules({name: value})
