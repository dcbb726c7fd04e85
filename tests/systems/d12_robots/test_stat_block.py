import pytest

from robocompanion.core.sheets.sheet import Award
from robocompanion.systems.d12_robots.game import GAME
from robocompanion.systems.d12_robots.sheets.models import Form, Function, Robot, Trait
from tests.support.d12_robots import robot


@pytest.mark.parametrize(
    "text", ["", "Plain", "鋼鉄 1号", 'a, b - "c" [d] (e): <b>&', "none", "Maneuver (Ground)", " 7 "]
)
def test_any_words_read_back(text):
    sheet = Robot(
        name=text,
        size=text,
        function=Function(name=text, skills=("Maneuver", text)),
        second_function=Function(name=text),
        form=Form(name=text, modes=("Road", "Boat"), tool=True),
        second_form=Form(name=text),
        os=(text, text),
        skills={text: 2, "Evade": 0},
        mastery=text,
        traits=(Trait(name="Hotshot", choice=text), Trait(name="Human Ally", choice=text), Trait(name="No Hands")),
        quirks=(text, "Hums"),
        implant=3,
        awards=(Award(points=-2, reason=text),),
        advances=(text,),
    )
    reading = GAME.stat_block.read(GAME.stat_block.write(sheet))
    assert (reading.unread, reading.sheets) == ([], [sheet])


def test_a_sheet_as_people_type_it():
    typed = robot(
        "faction: DECEPTICON",
        "Priorities: power: a; size b; alternate form c; skills d; advantages e",
        "Function: fire support",
        "Skills: manoeuvre (ground) 1, brawl +2",
        "Advantages:",
        "* hotshot - gunnery",
        "* Priority Boost: size",
        "Disadvantage: no rank",
    )
    assert GAME.stat_block.write(typed).splitlines()[1:] == [
        "Faction: Decepticon",
        "Priorities: Power A, Size B, Alternate Form C, Skills D, Advantages E",
        "Primary Function: Fire Support",
        "Ranks Bought: Maneuver (Ground) +1, Brawl +2",
        "Traits: Hotshot (Gunnery), Priority Boost (Size), No Rank",
    ]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Traits: Hotshoot (Evade)", "no advantage or disadvantage"),
        ("Priorities: Power A", "Size needs a priority"),
        ("Alternate Form: Van [Wheels]", "no way of moving"),
        ("Skills: Evade +2000000", "past the limit"),
    ],
)
def test_a_line_that_cannot_be_read_says_why(line, cause):
    (unread,) = GAME.stat_block.read(f"Robot: Slip\n{line}").unread
    assert (unread.line, cause in unread.cause) == (2, True)


@pytest.mark.parametrize(
    "line", ["Allegiance: Decepticon", "Affiliation: Decepticons", "FACTION: DECEPTICON", "Decepticons"]
)
def test_other_words_for_a_faction(line):
    assert GAME.stat_block.read(f"Robot: Slip\n{line}").sheets[0].faction == "Decepticon"
