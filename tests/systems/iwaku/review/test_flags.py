from pathlib import Path

import pytest

from robocompanion.analysis.squads import squad
from robocompanion.files.samples import sample_units
from robocompanion.files.stat_blocks import read_file, read_text
from robocompanion.systems.iwaku.game import GAME

CASES = Path(__file__).parents[3] / "cases"
EDITIONS = [GAME.rules({"edition": each}) for each in ("current", "classic")]


def flags(unit, rules=EDITIONS[0]):
    return [flag.message for review in GAME.review(tuple(unit), rules) for flag in review.flags]


def written(pilot="", mecha=""):
    text = f"Pilot: P; {pilot}; Mecha: M; {mecha}".replace("; ", "\n")
    return read_text(text)[0].reading.sheets


def build(name):
    return read_file(CASES / name)[0].reading.sheets


STACK = "; ".join(f"Trait: {name} 1 - Gun" for name in "ABC")
GUN, NET = "OFFENSE - Gun - 3", "OFFENSE - Net - 4"
ALONE = {
    "Morale Level is 1, not 0": ("Morale Level 1", ""),
    "Morale Level is −2, not 0": ("Morale Level -2", ""),
    "taking damage is +3, not +1": ("Morale Gain: taking damage +3", ""),
    "battle start is taken again": ("Morale Gain: battle start; Morale Gain: battle start", ""),
    "Wings is priced at 2 and adds 1 die to Gun": ("", f"{GUN}; Modification: Wings [Price 2, Dice 1] - Gun"),
    "Arm needs 1 success, not 3": ("", f"{NET}; TRANSFORM - Arm - 4 [Unlocks Net, Needs 1]"),
    "3 traits stack on Gun, for 3 more dice": (STACK, GUN),
    "make 3 points of traits free: Fury": ("Trait (3MOR): Fury 3 - Gun", GUN),
    "Offensive 13 is far more": ("Offensive 13", ""),
    "Armor 23 is a battleship’s": ("", "Armor 23"),
    "Wall averages 6.7 successes (10 dice at rank 4)": ("Defensive 6; Trait: A 4 - Wall", "DEFENSE - Wall - 4"),
    "Net averages 10.0 successes": ("Offensive 8; Morale 7", f"{NET} [Morale-Aided]"),
    "Gun takes 6 points off for 3ARM, and what one use takes costs 2": ("", "Armor 9; OFFENSE (3ARM) - Gun - 5"),
    "Gun does 4 damage on any hit, and 6 on a critical": ("", f"{GUN} [Increased Damage 3, Improved Critical 1]"),
    "Gun never fails a die from turn 1": ("", "Energy 6; OFFENSE (1EN) - Gun - 6"),
    "Wall never fails a die once morale is 1": ("", "DEFENSE (1MOR) - Wall - 6"),
    "starts with takes 6 points off A, B and C": (
        "Morale Gain: battle start",
        "; ".join(f"OFFENSE (2MOR) - {name} - 4" for name in "ABC"),
    ),
    "take 9 points off in all": ("", "Energy 3; " + "; ".join(f"OFFENSE (3EN) - {name} - 4" for name in "ABC")),
    "Arm is itself locked": ("", f"{NET}; TRANSFORM - Arm - 1 [Unlocks Net]; TRANSFORM - Wake - 1 [Unlocks Arm]"),
    "Arm and Wake are both cheaper for removing Gun": (
        "",
        "; ".join([GUN, NET, *(f"TRANSFORM - {name} - 1 [Unlocks Net, Removes Gun]" for name in ("Arm", "Wake"))]),
    ),
}


@pytest.mark.parametrize("words", ALONE)
def test_each_kind_is_flagged_alone_and_stays_legal(words):
    unit = written(*ALONE[words])
    [message] = flags(unit)
    assert words in message
    assert all(review.legal for review in GAME.review(tuple(unit), EDITIONS[0]))


@pytest.mark.parametrize("rules", EDITIONS, ids=["current", "classic"])
def test_a_custom_discount_is_flagged_on_a_trait_and_on_a_function(rules):
    pilot, mecha = written("Trait: Owl 4 - Gun", GUN)
    night = pilot.traits[0].requires.but(custom="At night", discount=2)
    pilot = pilot.but(traits=(pilot.traits[0].but(requires=night),))
    mecha = mecha.but(functions=(mecha.functions[0].but(requires=night),))
    found = [message.split(".")[0] for message in flags((pilot, mecha), rules)]
    assert found == [f"{name} takes 2 points off for “At night”" for name in ("Owl", "Gun")]


@pytest.mark.parametrize(
    ("name", "named"),
    [
        ("free-traits", ["20 traits stack on Gun", "20 traits stack on Guard", "80 points of traits free"]),
        ("no-die-fails", ["Gun never fails a die from turn 1", "Guard never fails a die from turn 1"]),
        ("one-shot", ["83 points off for 2MOR 81EN", "22 damage to each of 6 targets"]),
        ("referee-numbers", ["+9, not +2", "priced at 0 and adds 50 dice", "9 points off for 9MOR"]),
    ],
)
def test_the_known_loopholes_are_named(name, named):
    found = " ".join(flags(build(f"builds/{name}.txt")))
    assert [words for words in named if words not in found] == []


def test_the_cases_raise_no_flag():
    for path in [*CASES.glob("*.txt"), *CASES.glob("builds/concept-*.txt")]:
        assert flags(build(path)) == [], path.name


@pytest.mark.parametrize("rules", EDITIONS, ids=["current", "classic"])
def test_samples_concepts_and_ordinary_builds_raise_no_flag(rules):
    units = [*sample_units(GAME, "Party", rules), *sample_units(GAME, "Enemies", rules)]
    for points in (9, 30, 60):
        units += [concept.make(points) for concept in GAME.generator.concepts(rules)]
        units += [unit for _, unit in squad(GAME, "mixed", points, 16, 5, rules)]
    assert [flag for unit in units for flag in flags(unit, rules)] == []


@pytest.mark.parametrize("add_on", ["Increased Damage 1", "Improved Critical 1", "Hybrid Morale"])
def test_a_classic_morale_assault_that_takes_more_is_flagged_and_can_be_ruled_out(add_on):
    plain, sharp = (tuple(written("", f"ASSAULT - Howl - 4 [Morale Assault{more}]")) for more in ("", f", {add_on}"))
    assert flags(plain, EDITIONS[1]) == [] and "rout a unit of any size" in flags(sharp, EDITIONS[1])[0]
    limited = EDITIONS[1] | {"damage-cap": "2"}
    assert [GAME.review(each, limited)[1].legal for each in (plain, sharp)] == [True, False]
