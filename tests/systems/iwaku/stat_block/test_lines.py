"""Lines as people type them, each beside what the app would write for it."""

from pathlib import Path

import pytest

from robocompanion.systems.iwaku.game import GAME
from robocompanion.systems.iwaku.sheets.models import (
    FunctionKind,
    Mecha,
    MoraleGain,
    Pilot,
    Requirements,
    Trait,
    Trigger,
)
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
        ("Morale Gain on kill", "Morale Gain: enemy destroyed"),
        ("* '''Offensive''' 3", "Offensive 3"),
        ("Trait: Visor 2\n  Requires 1MOR\n  Linked to: Gun, Sword", VISOR),
        ("Trait (1EN): Visor 2 - Gun\n- 1MOR", "Trait (1MOR 1EN): Visor 2 - Gun"),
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
        ("|FunctionKind|Needs|Name|Rank|Tags|Cost|\n|-|-|-|-|-|-|\n|OFFENSE|3EN|Rail Cannon|5|Long-Ranged|8|", GUN),
        ("OFFENSE (MOR 2 EN 1) - Gun - 5 [Multi-Target x2]", "OFFENSE (2MOR 1EN) - Gun - 5 [Multi-Target 2]"),
        ("OFFENSE - Gun - 5 [Multi-Target] [Multi-Target]", "OFFENSE - Gun - 5 [Multi-Target 2]"),
        ("OFFENSE - Type 99 - Mk II (old) - 3", 'OFFENSE - "Type 99 - Mk II (old)" - 3'),
        ("Basic Defence - Dodge - 3", "DEFENSE - Dodge - 3 [Basic]"),
        ("REPAIR (Self) - Kit - 2", "REPAIR SELF - Kit - 2"),
        ("TRANSFORM - Unfold - 2 [Unlocks: Net, Claw]", "TRANSFORM - Unfold - 2 [Unlocks Net, Unlocks Claw]"),
        ("Modification: Booster (3)", "Modification: Booster [Price 3]"),
        ("Armour = 5/5\n6 Energy", "Armor 5\nEnergy 6"),
        ("SUPPORT (Both) - Transform - 2", "SUPPORT BOTH - Transform - 2"),
        ("Armor Points 5/5", "Armor 5"),
        ("- OFFENSE - Rail Cannon - 5\n    - Long-Ranged (5)\n    - 3EN", GUN),
        ("OFFENSE - Rail Cannon - 5\nAdd-ons: long range\nRequirement: 3EN", GUN),
        ("OFFENSE (3EN) - Rail Cannon - 5\nAdd-ons:\n* Long-Ranged", GUN),
        ("Offense 2: Knife", "OFFENSE - Knife - 2"),
        ("Armor Piercer (Offense 2)", "OFFENSE - Armor Piercer - 2"),
        ("Energy Blade - Offense - 3", "OFFENSE - Energy Blade - 3"),
        ("Defense Function 2", "DEFENSE - Basic Defense - 2 [Basic]"),
        ("MORALE DEFENSE - Will - 3", "DEFENSE - Will - 3 [Morale Defense]"),
        ("DRAIN (1EN) - Leech - 2", "ENERGY ATTACK (1EN) - Leech - 2 [Drain]"),
        ("Set-up/Transform - Unfold - 2", "TRANSFORM - Unfold - 2"),
        ("MORALE ASSAULT - Glare - 3", "ASSAULT - Glare - 3 [Morale Assault]"),
        ("ENERGY ASSAULT (1EN) - Zap - 3", "ASSAULT (1EN) - Zap - 3 [Energy Assault]"),
        ("DEFENSE - Duck - 3 [Reflex Defense]", "REFLEX DEFENSE - Duck - 3"),
        ("SUPPORT (Other) - Fuel - 4 [Type Energy Restore]", "SUPPORT OTHER - Fuel - 4 [Energy Restore]"),
        ("PASSIVE RESTORE (Armour) (1EN) - Nano - 2", "PASSIVE RESTORE ARMOR (1EN) - Nano - 2"),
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
        (MECHA + "OFFENSE - Gun - 3 - can stun the enemy", "no tag", ""),
        (MECHA + "Energy cost: 2", "number is missing", ""),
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
        "Pilots are rare.",
    ],
)
def test_other_text_is_notes(line):
    assert sheets(PILOT + line) == [Pilot(name="Mara", notes=line)]
    assert sheets(MECHA + line) == [Mecha(name="Longbow", notes=line)]


@pytest.mark.parametrize(
    "line",
    ["Attack on Sector 7", "Defense contractors built it in 2044", "2 attack helicopters", "Defense held for 3."],
)
def test_prose_with_a_stats_word_and_a_number_is_refused_unless_it_is_a_title_or_a_marked_note(line):
    assert [each.line for start in (PILOT, MECHA) for each in read(start + line).unread] == [2, 2]
    assert sheets(f"{line}\n{MECHA}") == sheets(f"{MECHA}Note: {line}") == [Mecha(name="Longbow", notes=line)]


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
        (FunctionKind.PASSIVE_DEFENSE, "", "High-Mobility Movement", 3),
        (FunctionKind.DEFENSE, "1EN", "Last Minute Burst", 4),
        (FunctionKind.ASSAULT, "", "Strafing Run", 2),
        (FunctionKind.ASSAULT, "2MOR 1EN", "Dive bombing", 5),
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


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        (MECHA + "OFFENSE - Gun - 3 - A trusty old gun with 30 rounds", MECHA + "OFFENSE - Gun - 3"),
        (MECHA + "DEFENSE - Shield - 3 (big and red)", MECHA + "DEFENSE - Shield - 3"),
        (MECHA + "OFFENSE - Gun - 3\nA big gun.\nStun - it cannot act", MECHA + "OFFENSE - Gun - 3 [Stun]"),
        (PILOT + "Seishin: Flash (dodge, once), Guts", PILOT + "Seishin: Flash, Guts"),
        (PILOT + "Seishin:\n1 - Flash - Dodges, once. - 1SP\n3 - Guts", PILOT + "Seishin: Flash, Guts"),
        (
            PILOT + "Traits:\n- Visor 2 - Gun\n  It sees far.\n- Calm 1 - Axe",
            PILOT + "Trait: Visor 2 - Gun\nTrait: Calm 1 - Axe",
        ),
    ],
)
def test_a_description_goes_to_the_notes_and_hides_no_stat(typed, written):
    [sheet] = sheets(typed)
    assert sheet.notes and [sheet.model_copy(update={"notes": ""})] == sheets(written)


@pytest.mark.parametrize("line", ["Add-ons: Corrosive", "  - Counterstrke"])
def test_an_unknown_add_on_below_its_function_is_reported(line):
    [unread] = read(f"{MECHA}OFFENSE - Gun - 3\n{line}").unread
    assert (unread.line, "no tag" in unread.cause) == (3, True)


@pytest.mark.parametrize("joint", [" and ", " & ", "/"])
def test_joined_names_are_two_links_unless_the_mecha_has_the_whole_name(joint):
    both = f"Gun{joint}Sword"
    text = f"{PILOT}Trait: Duelist 2 - {both}\n{MECHA}OFFENSE - Gun - 1\nOFFENSE - Sword - 1\n"
    pilot, mecha = sheets(f"{text}TRANSFORM - Draw - 1 [Unlocks {both}]")
    assert pilot.traits[0].links == mecha.functions[2].unlocks == ("Gun", "Sword")
    assert sheets(f"{text}OFFENSE - {both} - 1")[0].traits[0].links == (both,)


@pytest.mark.parametrize(("score", "lines"), [(50, []), (51, [1])])
def test_a_pool_past_200_dice_is_refused(score, lines):
    reading = read(f"{PILOT}Offensive 150\nTrait: Visor {score} - Gun\n{MECHA}OFFENSE - Gun - 1")
    assert [each.line for each in reading.unread] == lines
    assert GAME.review(tuple(reading.sheets), GAME.rules())[0].legal == (not lines)


@pytest.mark.parametrize("item", [MECHA + GUN, MECHA + "TRANSFORM - Unfold - 1", PILOT + VISOR])
@pytest.mark.parametrize(
    "line",
    [
        "If it works I will keep it",
        "Unlocks the hidden potential of its pilot",
        "Requires a lot of maintenance",
        "Tags: mecha, homebrew",
        "Link: https://example.com/sheet",
        "Setup: 2 turns to prepare",
    ],
)
def test_prose_below_an_item_adds_nothing_to_it(item, line):
    assert sheets(f"{item}\n{line}") == [sheets(item)[0].model_copy(update={"notes": line})]
