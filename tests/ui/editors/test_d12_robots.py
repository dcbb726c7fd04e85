import pytest
from PySide6.QtWidgets import QAbstractButton, QListWidget, QScrollArea

from robocompanion.systems.d12_robots.game import GAME
from robocompanion.systems.d12_robots.sheets.models import Priority, Robot, Trait
from robocompanion.ui.editors.editor import UnitEditor
from robocompanion.ui.library.actions import new_unit
from tests.support.combat import library_entrant, open_fight
from tests.support.d12_robots import robot
from tests.support.ui import (
    choose,
    click,
    click_row,
    click_tab,
    find,
    new_blank_unit,
    pick,
    rows,
    says,
    show,
    type_into,
)


@pytest.fixture
def game_id():
    return GAME.id


@pytest.fixture
def edit(qtbot):
    return lambda sheet: show(qtbot, UnitEditor((sheet,), GAME, GAME.rules(), lambda *_: None))


def sheet(editor):
    return editor.draft.unit[0]


def test_build_bobs_tank_by_clicks_and_finish_a_fight_with_it(qtbot, window, workspace):
    new_blank_unit(window)
    page = window.page
    type_into(page, "Robot name", "Tank")
    choose(page, "Faction", "Decepticon")
    choose(page, "Skills priority", "D")
    click(page, "Alternate form")
    type_into(page, "Alternate form name", "Assault tank")
    click(page, "Tracked")
    click_tab(page, "Programming")
    choose(page, "Primary function", "Fire Support")
    click_tab(page, "Skills")
    click(page, "Function")
    click(page, "Operation")
    for skill in ("Maneuver (Ground)", "Brawl", "Brawl", "Gunnery"):
        click(page, f"Raise {skill}")
    click_tab(page, "Advantages")
    click(page, "Junkion-Fu")
    tank = library_entrant(workspace, "Tank", 0)
    (review,) = GAME.review(GAME.unit(tank), workspace.rules)
    assert (review.purses[0], review.problems) == (("Skill points", 4, 4), ())

    fight = open_fight(qtbot, workspace, (tank, library_entrant(workspace, "Scrap Drone", 1)))
    while fight.fight.request.unit.name != "Tank" or "Change to Assault tank" not in fight.options:
        fight.step()
    fight.choose("Change to Assault tank")
    fight.play_to_end()
    assert "Tank attacks Scrap Drone with Gunnery" in fight.log
    assert fight.log[-1].startswith("Victory for")


def test_a_check_with_real_dice_in_a_scene_with_no_enemies(qtbot, workspace):
    roster = tuple(library_entrant(workspace, name, 0) for name in ("Tickover", "Moraine"))
    fight = open_fight(qtbot, workspace, roster)
    fight.real_dice(0)
    fight.order("Tickover", "Opposed check")
    fight.choose("Program Fabrication", "Moraine", "Fidelity", "Catastrophic for Moraine", "Roll")
    for typed in ("5 6 7 1 2", "1", "1"):
        fight.type(typed)
    assert fight.log[-1] == "Tickover succeeds at Program Fabrication against Moraine by 1 hit"


def test_a_priority_swaps_with_the_one_that_had_its_letter(edit):
    editor = edit(Robot())
    choose(editor, "Skills priority", "A")
    assert [sheet(editor).letter(each) for each in Priority] == list("CDBAE")


def test_traits_show_their_price_and_their_faction_limit_before_the_click(edit):
    editor = edit(Robot())
    click_tab(editor, "Advantages")
    click(editor, "Disadvantages")

    def seen(name):
        tile = find(editor, name, QAbstractButton)
        editor.tabs.currentWidget().findChild(QScrollArea).ensureWidgetVisible(tile)
        return find(editor, name, QAbstractButton)

    assert [seen(name).preview.points for name in ("Dual Primary Function", "No Hands")] == [4, -2]
    barred = seen("No Rank")
    assert not barred.isEnabled() and "Only for Decepticons" in barred.toolTip()


def test_what_a_trait_allows_comes_and_goes_with_it(edit):
    editor = edit(Robot())
    click_tab(editor, "Advantages")
    for name in ("Traits with a choice", "Disadvantages", "Dual Primary Function"):
        click(editor, name)
    click(editor, "Non-anthropomorphic Robot Form")
    click(editor, "Add trait")
    pick("Triple Changer")
    choose(editor, "Choice", "C")
    assert sheet(editor).traits[0] == Trait(name="Triple Changer", choice="C")
    click_tab(editor, "Robot")
    click(editor, "Second form")
    type_into(editor, "Second form name", "School bus")
    click_tab(editor, "Programming")
    choose(editor, "Second function", "Signals")
    choose(editor, "Second skill 1", "Repair")
    choose(editor, "OS rank 1", "Jump")
    ranks = {line.label: line.points for line in editor.draft.reviews["robot"].derived}
    assert (ranks["Jump"], ranks["Repair"], ranks["User Interface"], ranks["Communications"]) == (1, 1, 1, 1)
    click_tab(editor, "Advantages")
    for name in ("Delete trait", "Dual Primary Function", "Non-anthropomorphic Robot Form"):
        click(editor, name)
    assert sheet(editor) == Robot()


def test_free_ranks_cannot_be_sold_and_the_free_five_gives_points_back(edit):
    editor = edit(robot("Priorities: Power C, Size D, Alternate Form B, Skills A, Advantages E", "Skills: Evade +2"))
    click_tab(editor, "Skills")
    click(editor, "Function")
    assert "give it rank 1" in find(editor, "Lower Brawl").toolTip()
    choose(editor, "Free rank 5", "Evade")
    assert (sheet(editor).skills, says(editor, "Hits on 5+. Priority A 5")) == ({}, True)
    click_tab(editor, "Robot")
    choose(editor, "Skills priority", "B")
    assert sheet(editor).mastery == ""


def test_an_award_pays_for_an_advance(edit):
    editor = edit(Robot())
    click_tab(editor, "Skills")
    click(editor, "Advancement")
    click(editor, "Add award")
    click(editor, "Raise Points awarded")
    click(editor, "Add advance")
    pick("Brawl 2")
    assert editor.draft.reviews["robot"].purses[-1] == ("Earned points", 2, 2)


def test_a_problem_leads_to_what_mends_it(edit):
    editor = edit(robot("Skills: Cooking +1", "Traits: No Rank, Hotshot"))
    click_row(find(editor, "Problems", QListWidget), "Hotshot")
    choose(editor, "Choice", "Fidelity")
    (barred,) = [each for each in rows(find(editor, "Problems", QListWidget)) if "No Rank" in each]
    click_row(find(editor, "Problems", QListWidget), barred)
    assert editor.focusWidget().accessibleName() == "No Rank"
    click(editor, "No Rank")
    click_tab(editor, "Skills")
    click(editor, "Remove unknown skills")
    assert editor.draft.reviews["robot"].legal


def test_the_derived_values_scroll_before_a_problem_is_cut_off(qtbot, window):
    window.resize(1280, 690)
    new_unit(window.workspace)
    click_tab(window.page, "Skills")
    click(window.page, "Function")
    click(window.page, "Raise Brawl")
    side = window.page.editor.side
    qtbot.waitUntil(lambda: side.derived.lines.verticalScrollBar().maximum() > 0)
    assert (side.problems.count(), side.problems.verticalScrollBar().maximum()) == (3, 0)
