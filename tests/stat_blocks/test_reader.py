"""The shared reader, through a small game of its own."""

from typing import Literal

import pytest

from robocompanion.core.sheets.sheet import Sheet
from robocompanion.stat_blocks import SheetFormat, Stat, StatBlock, choice, flag, names, number, split_number, text


class Rider(Sheet):
    kind: Literal["rider"] = "rider"
    budget: int | None = None
    level: int = 1
    clan: str = ""
    medic: bool = False
    skills: dict[str, int] = {}


class Walker(Sheet):
    kind: Literal["walker"] = "walker"
    budget: int | None = None
    hull: int = 1
    moves: str = "ground"
    modes: tuple[str, ...] = ("Walk",)


BUDGET = number("Budget", "budget", always=False)
SKILL = Stat("Skill", "skills", split_number, lambda skill: f"{skill[0]} {skill[1]}", many=True)
BLOCK = StatBlock(
    SheetFormat(
        Rider, "Rider", [BUDGET, number("Level", "level"), text("Clan", "clan"), flag("Medic", "medic"), SKILL]
    ),
    SheetFormat(
        Walker,
        "Walker",
        [BUDGET, number("M.D.C.", "hull"), choice("Moves", "moves", ("air", "ground")), names("Modes", "modes")],
    ),
)


@pytest.mark.parametrize(
    "sheet",
    [
        Rider(name="Ann", budget=0, level=-2, clan="*Wolves*", medic=True, skills={"Aim": 2, "Boost": 1}),
        Walker(name="", hull=1_000_000, moves="air", modes=("Jet, fast", "none"), notes="One\n\n Level 3"),
        Walker(name="No modes", modes=()),
    ],
)
def test_a_line_declared_once_is_written_and_read(sheet):
    assert BLOCK.read(BLOCK.write(sheet)).sheets == [sheet]


def test_a_bare_name_takes_its_kind_from_the_stats_below():
    reading = BLOCK.read(
        "My team\n\nAnn\nAge: 24\nBudget 5\nLevel 2\n\nUnit 01\nA slow old walker of hers.\nBudget 6\nMDC 1,200"
    )
    assert reading.unread == []
    assert reading.sheets == [
        Rider(name="Ann", budget=5, level=2, notes="My team\nAge: 24"),
        Walker(name="Unit 01", budget=6, hull=1200, notes="A slow old walker of hers."),
    ]


@pytest.mark.parametrize(
    ("header", "name"),
    [
        ("Rider Ann", "Ann"),
        ("RIDER - Ann", "Ann"),
        ("Rider\nAnn", "Ann"),
        ("Rider\nName: Ann", "Ann"),
        ("Rider name = Ann", "Ann"),
        ("Ann:\nStats", "Ann"),
        ("Rider: Ann (15 points)", "Ann"),
        ("## Rider\nRider: Ann", "Ann"),
        ("Rider 1: Ann", "Ann"),
        ("Ann (rider)", "Ann"),
        ("Rider-Zero", "Rider-Zero"),
        ('Rider: Ann "Ace" Lee (2)', 'Ann "Ace" Lee (2)'),
    ],
)
def test_headers(header, name):
    assert BLOCK.read(f"{header}\nLevel 2").sheets == [Rider(name=name, level=2)]


def test_a_stat_given_again_starts_a_sheet_only_under_a_name():
    assert [sheet.name for sheet in BLOCK.read("Ann\nLevel 2\nBob\nLevel 3").sheets] == ["Ann", "Bob"]
    [unread] = BLOCK.read("Rider: Ann\nLevel 2\nLikes cats\nLevel 3").unread
    assert (unread.line, unread.cause) == (4, "This sheet already has Level 2.")


def test_stats_with_no_name_are_shown_and_reported():
    reading = BLOCK.read("Level 2\nMedic")
    assert reading.sheets == [Rider(level=2, medic=True)]
    assert [(each.line, "Rider: Name" in each.cause) for each in reading.unread] == [(1, True)]


def test_every_line_with_text_is_accounted_for():
    reading = BLOCK.read(
        "Title\n---\nRider: Ann\nStats:\nLevel 2\nLevle 3\nLikes cats\nTotal: 4\nSkill: Aim 1\nSkill: Aim 2"
    )
    roles = {each.line: each.role for each in reading.understood}
    assert roles == {1: "note", 3: "header", 4: "heading", 5: "stat", 7: "note", 8: "total", 9: "stat"}
    assert [(each.line, each.suggestion) for each in reading.unread] == [(6, "Level 3"), (10, "")]


def test_a_tag_that_ends_a_line_is_not_taken_for_markup():
    assert BLOCK.read("[size=4]Rider: Ann[/size]\n[b]Clan: Big [Size][/b]").sheets == [
        Rider(name="Ann", clan="Big [Size]")
    ]


def test_numbers_stop_at_a_million():
    assert "limit of 1,000,000" in BLOCK.read("Walker: Big\nM.D.C. 1000001").unread[0].cause


def test_reading_gives_up_after_a_hundred_faults():
    unread = BLOCK.read("Rider: Ann\n" + "Level 1.5\n" * 5000).unread
    assert (len(unread), unread[-1].cause[:15]) == (101, "Reading stopped")
