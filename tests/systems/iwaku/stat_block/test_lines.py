"""Lines as people type them, each beside what the app would write for it."""

from pathlib import Path

import pytest

from robocompanion.systems.iwaku.sheets import Kind, Mecha, MoraleGain, Pilot, Requirements, Trait, Trigger
from robocompanion.systems.iwaku.stat_block import BLOCK

read, write = BLOCK.read, BLOCK.write

CASES = Path(__file__).parents[3] / "cases"
PILOT, MECHA = "Pilot: Mara\n", "Mecha: Longbow\n"
GUN = "OFFENSE (3EN) - Rail Cannon - 5 [Long-Ranged]"
VISOR = "Trait (1MOR): Visor 2 - Gun, Sword"


def sheets(text):
    reading = read(text)
    assert reading.unread == []
    return reading.sheets


@pytest.mark.parametrize("path", sorted(CASES.glob("*.txt")), ids=lambda path: path.stem)
def test_the_app_writes_the_examples_as_they_are(path):
    text = path.read_text("utf-8")
    assert "\n\n".join(map(write, sheets(text))) + "\n" == text


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("Defensive: 3, Offensive: 5", "Defensive 3\nOffensive 5"),
        ("Skills: Defence 3 / Offence 5 / Morale 2", "Defensive 3\nOffensive 5\nMorale 2"),
        ("Defensive.......3 dice", "Defensive 3"),
        ("Budget: 15 points", "Budget 15"),
        ("Morale Level: −2", "Morale Level -2"),
        ("Morale Level – 2", "Morale Level 2"),
        ("Morale Gain (when an ally falls)", "Morale Gain: ally destroyed"),
        ("Morale Gains: taking damage and repairing", "Morale Gain: taking damage\nMorale Gain: repairing"),
        ("Morale Gain: none", ""),
        ("Seishin: lockon, Guts+, and Vigour.", "Seishin: Lock-on, Guts+, Vigor"),
        ("Seishin\n\nFlash\n\nGuts", "Seishin: Flash, Guts"),
        ("Seishin: Flash,\nGuts", "Seishin: Flash, Guts"),
        ("Pilot traits:\n- (1MOR) Visor 2 - Gun, Sword", VISOR),
        ("Trait 1: Visor (MOR 1) +2 (Gun, Sword) (3)", VISOR),
        ("Trait - Visor - 2 (1 morale)—Gun; Sword", VISOR),
        ("Trait: Mk 2 Visor 3 - 120mm Gun", 'Trait: "Mk 2 Visor" 3 - "120mm Gun"'),
        ("1MOR ATTACK Posing 5", "Attack Trait (1MOR): Posing 5"),
    ],
)
def test_a_pilot_line(typed, written):
    assert sheets(PILOT + typed) == sheets(PILOT + written)


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("offence (en3): Rail Cannon, rank 5 (long range)", GUN),
        ("OFFENSE(3 EN)—Rail Cannon—5[Long—Ranged]", GUN),
        ("3EN OFFENSE Rail Cannon 5 [Long-Ranged]", GUN),
        ("OFFENSE - Rail Cannon (3EN) - 5 - Long-Ranged - 8 SP", GUN),
        ("OFFENSE [3EN] - Rail Cannon - 5 (8) [Long-Ranged]", GUN),
        ("Rail Cannon (Offense) Rank 5 [3EN, Long-Ranged]", GUN),
        ("OFFENSE\t(3EN)\tRail Cannon\t5\t[Long-Ranged]", GUN),
        ("|Kind|Needs|Name|Rank|Tags|Cost|\n|-|-|-|-|-|-|\n|OFFENSE|3EN|Rail Cannon|5|Long-Ranged|8|", GUN),
        ("OFFENSE (MOR 2 EN 1) - Gun - 5 [Multi-Target x2]", "OFFENSE (2MOR 1EN) - Gun - 5 [Multi-Target 2]"),
        ("OFFENSE - Gun - 5 [Multi-Target] [Multi-Target]", "OFFENSE - Gun - 5 [Multi-Target 2]"),
        ("OFFENSE - Type 99 - Mk II (old) - 3", 'OFFENSE - "Type 99 - Mk II (old)" - 3'),
        ("Basic Defence - Dodge - 3", "DEFENSE - Dodge - 3 [Basic]"),
        ("REPAIR (Self) - Kit - 2", "REPAIR SELF - Kit - 2"),
        ("TRANSFORM - Unfold - 2 [Unlocks: Net, Claw]", "TRANSFORM - Unfold - 2 [Unlocks Net, Unlocks Claw]"),
        ("Modification: Booster (3)", "Modification: Booster [Price 3]"),
        ("Armour = 5/5\n6 Energy", "Armor 5\nEnergy 6"),
    ],
)
def test_a_mecha_line(typed, written):
    assert sheets(MECHA + typed) == sheets(MECHA + written)


@pytest.mark.parametrize(
    ("text", "cause", "suggestion"),
    [
        (PILOT + "Defensive three", "not a whole number", ""),
        (PILOT + "Defensive 3.5", "not a whole number", ""),
        (PILOT + "Defensive -3", "at least 0", ""),
        (PILOT + "Defensive 1000", "limit of 999", ""),
        (PILOT + "Defensive " + "9" * 5000, "limit of 999", ""),
        (PILOT + "Defensve 3", "looks like a stat", "Defensive 3"),
        (PILOT + "Morale Levle 2", "not a whole number", "Morale Level 2"),
        (PILOT + "Morale Level -5", "greater than -5", ""),
        (PILOT + "Morale Gain: eating", "battle start", ""),
        (PILOT + "Seishin: Flash, Hot Blod", "no seishin called “Hot Blod”", "Seishin: Flash, Hot Blood"),
        (PILOT + "Trait (1XYZ): Visor 2", "not a requirement", ""),
        (PILOT + "Trait: Visor - Gun", "a name and a score", ""),
        (PILOT + "Seishin: /", "names nothing", ""),
        (PILOT + "Agility 4", "looks like a stat", ""),
        (PILOT + "Armor 5", "“Mecha: Name”", ""),
        (PILOT + "Mehca: Longbow", "looks like a stat", "Mecha: Longbow"),
        (MECHA + "Base armor value: 5", "looks like a stat", ""),
        (MECHA + "OFENSE - Gun - 3", "looks like a stat", "OFFENSE - Gun - 3"),
        (MECHA + "ATTACK - Gun - 3", "no kind of function", "OFFENSE - Gun - 3"),
        (MECHA + "LASER - Gun-X - 3 [Stun]", "looks like a stat", ""),
        (MECHA + "OFFENSE - Gun - 7", "at most 6", ""),
        (MECHA + "OFFENSE - Gun", "one rank", ""),
        (MECHA + "OFFENSE - Gun - 2 - 3", "one rank", ""),
        (MECHA + "OFFENSE - Gun - 3 [Stunn]", "no tag", "OFFENSE - Gun - 3 [Stun]"),
        (MECHA + "OFFENSE - Gun - 3 [Stun 2]", "takes no number", ""),
        (MECHA + "OFFENSE - Gun - 3 [Stun", "square bracket", ""),
        (MECHA + "OFFENSE (1EN 2EN) - Gun - 3", "twice", ""),
        (MECHA + "OFFENSE (1000EN) - Gun - 3", "limit of 999", ""),
    ],
    ids=lambda value: value[-30:],
)
def test_a_stat_that_cannot_be_read_is_reported(text, cause, suggestion):
    [unread] = read(text).unread
    assert (unread.line, unread.suggestion) == (2, suggestion)
    assert cause in unread.cause


@pytest.mark.parametrize(
    "line",
    [
        "Age: 24",
        "Callsign: Viper 2",
        "Morale is low since the war began.",
        "Repair crews hate her",
        "Attack first, ask questions later",
        "Armor color: red",
        "2 attack helicopters",
        "Pilots are rare.",
        "Defense held for 3.",
    ],
)
def test_other_text_is_notes(line):
    assert sheets(PILOT + line) == [Pilot(name="Mara", notes=line)]
    assert sheets(MECHA + line) == [Mecha(name="Longbow", notes=line)]


def test_a_sheet_holds_200_functions():
    [unread] = read(MECHA + "OFFENSE - Gun - 1\n" * 201).unread
    assert (unread.line, unread.cause) == (202, "A sheet holds at most 200 functions.")


def test_john_then_his_akenaton():
    john, akenaton = sheets(
        "".join((CASES / "rulebook" / name).read_text("utf-8") for name in ("john.txt", "akenaton.txt"))
    )
    assert john == Pilot(
        name="John",
        morale_gains=(MoraleGain(trigger=Trigger.AVOIDING_DAMAGE),),
        defensive=5,
        offensive=3,
        traits=(Trait(name="Sarcastic Remarks", score=2, links=("Maneuver",)),),
        seishin=("Accelerate", "Analysis"),
        seishin_points=4,
    )
    assert (akenaton.name, akenaton.armor, akenaton.energy) == ("John's Akenaton", 3, 5)
    assert [(each.kind, each.requires.short, each.name, each.rank) for each in akenaton.functions] == [
        (Kind.PASSIVE_DEFENSE, "", "High-Mobility Movement", 3),
        (Kind.DEFENSE, "1EN", "Last Minute Burst", 4),
        (Kind.ASSAULT, "", "Strafing Run", 2),
        (Kind.ASSAULT, "2MOR 1EN", "Dive bombing", 5),
    ]
    assert "due to default bonus" in akenaton.notes


def test_the_units_of_the_example_of_combat():
    paorou, big_thing, derpman, d3rps = sheets((CASES / "rulebook" / "example-of-combat.txt").read_text("utf-8"))
    assert [sheet.name for sheet in (paorou, big_thing, derpman, d3rps)] == [
        "Paorou",
        "BIG-THING-01",
        "Derpman",
        "D3RPS",
    ]
    assert paorou.traits[1] == Trait(name="Posing", score=5, use="Attack")
    assert [trait.use for trait in derpman.traits] == ["Passive", "Defense", "Attack"]
    assert derpman.morale_gains == (MoraleGain(trigger=Trigger.BATTLE_START, amount=3),)
    punch = big_thing.functions[2]
    assert (punch.name, punch.rank, punch.requires) == ("Really Strong Punch", 4, Requirements(morale=1))
