from itertools import groupby

import pytest
from PySide6.QtGui import QFontMetrics

from robocompanion.fight.encounter import Encounter
from robocompanion.files.missions import read_mission
from robocompanion.ui import theme
from tests.support.combat import library_entrant
from tests.support.fights import BRAM, NOOR, RAIDER
from tests.support.ui import choose, click, click_tab, dialog, find, find_all, pick, press, says, type_into

SPEECH = "You will not hold this pass, nor the next one, nor any other between here and the sea. " * 2
MISSION = f"""
briefing = "Hold the pass."
win = [{{ turn_ends = 3 }}, {{ referee = "The gate is shut", secret = true }}]
[[event]]
when = {{ turn_starts = 2 }}
then = [{{ say = "{SPEECH}", by = "Scrap Raider 1" }}]
[[event]]
when = {{ turn_starts = 3 }}
then = [{{ retreat = "Scrap Raider 2" }}]
"""


@pytest.fixture
def window(begin):
    return begin(mission=read_mission(MISSION, "mission.toml"))


def test_objectives_are_in_view_and_a_button_ends_the_mission_by_name(window):
    page = window.page
    assert "Hold until turn 3 ends: 3 turns to go" in find(page, "Objectives").accessibleDescription()
    press(page, "O")
    assert says(page.mission, "Hold the pass.")
    click(page, "The gate is shut")
    assert page.header.heading.text() == "Victory for Party: The gate is shut"
    assert page.report.isVisible()
    assert "The gate is shut: done" in find(page, "Objectives").accessibleDescription()


def test_a_closing_line_stays_in_view(begin):
    written = 'event = { when = { referee = "Truce" }, then = [{ say = "It is over." }, { win = true }] }'
    window = begin(mission=read_mission(written, "mission.toml"))
    press(window.page, "O")
    click(window.page, "Truce")
    assert window.fight.battle.over
    assert window.page.log.isVisible()
    assert "It is over." in window.log[-2:]


def test_each_objective_is_painted_in_a_place_of_its_own(window):
    strip = window.page.objectives
    picture = strip.grab().toImage()
    tints = [picture.pixel(x, 1) for x in range(picture.width())]
    runs = [len(list(run)) for tint, run in groupby(tints) if tint != tints[-1]]
    assert len(runs) == 2
    assert min(runs) > 150


def test_a_fight_without_a_mission_gives_it_no_room(begin):
    assert not find_all(begin().page, "Objectives")


def test_events_are_fired_skipped_and_undone(window):
    page = window.page
    click_tab(page, "Mission")
    click(page, "Skip: When turn 3")
    assert not find_all(page, "Fire: When turn 3")
    click(page, "Fire: When turn 2")
    assert page.tabs.currentWidget() is page.log
    assert window.log[-1] == f"Scrap Raider 1: “{SPEECH}”"
    assert page.log.rowHeight(len(window.log) - 1) > 2 * QFontMetrics(theme.font("strong")).height()
    press(page, "Backspace", "Backspace", "O")
    assert len(find_all(page, "Fire: ")) == 2


def test_an_event_is_added_in_mid_fight(window):
    page = window.page
    press(page, "O", "Return")
    click(dialog(), "Add")
    assert says(dialog(), "Write the line")
    click(dialog(), "Condition")
    pick("You press a button")
    type_into(dialog(), "Button", "Parley")
    click(dialog(), "Effect")
    pick("Change sides")
    click(dialog(), "Who")
    pick("One copy", "Scrap Raider 1")
    click(dialog(), "Add")
    click(page, "Parley")
    assert (window.unit("Scrap Raider 1").side, window.unit("Scrap Raider 1").ally) == (0, True)


def test_the_referee_improvises_from_fields_and_changes_a_units_side(window):
    page = window.page
    click_tab(page, "Referee")
    assert not find_all(page, "Change sides")
    click(page, "Improvise")
    choose(dialog(), "Bears on", "All of Enemies")
    type_into(dialog(), "Defense", "2")
    click(dialog(), "Use it")
    described = find(page, "Objectives").accessibleDescription()
    assert "Smoke (Enemies): −1 die to attack, +2 dice to defense, 2 turns left" in described
    type_into(page, "Who", "raider 2")
    click(page, "Change sides")
    assert (window.unit("Scrap Raider 2").side, window.unit("Scrap Raider 2").attack_modifiers) == (0, ())


def test_an_ally_gets_no_award_and_is_carried_only_when_ticked_and_as_an_ally(begin, workspace):
    ally = library_entrant(workspace, "Yui Hoshikawa", 0, ally=True).but(name="Nightjar")
    page = begin((BRAM, NOOR), (RAIDER,), ally).page
    click_tab(page, "Report")
    report = page.report.content
    click(report, "Wrap up")
    who = dialog().rows[0].who
    awardable = {key for at in range(who.count()) for key in who.itemData(at)}
    click(dialog(), "Cancel")
    assert len(awardable) == 6
    assert not awardable & set(ally.sources)
    assert [report.table.item(2, column).text() for column in (0, 1)] == ["Nightjar", "Ally"]
    assert [card.unit.card.subtitle for card in page.cards[0].buttons if card.unit.name == "Nightjar"] == [
        "Yui Hoshikawa"
    ]
    assert "Nightjar" not in [unit.name for unit in report.table.ticked()]
    report.table.setCurrentCell(2, 0)
    report.table.setFocus()
    press(page, "Space")
    click(page, "Put 3 units")
    pick("Into a new encounter")
    entry = next(each for each in workspace.library.entries(workspace.campaign, "encounter") if "After" in each.name)
    groups = workspace.library.get(entry.id).read(Encounter).groups
    assert [(group.ally, group.by_machine) for group in groups] == [(False, False), (False, False), (True, True)]


def test_a_fight_with_no_mission_gains_the_tab_with_its_first_event(begin):
    page = begin().page
    place = page.tabs.indexOf(page.mission)
    assert not page.tabs.isTabVisible(place)
    click_tab(page, "Referee")
    click(page, "Add an event")
    type_into(dialog(), "Line", "The floor gives way.")
    click(dialog(), "Add")
    click_tab(page, "Mission")
    assert says(page, "The floor gives way.")


def test_the_missions_key_opens_its_tab_in_any_fight(begin):
    page = begin().page
    press(page, "O")
    assert says(page, "No event is to come.")
    press(page, "Esc")
    assert not page.tabs.isTabVisible(page.tabs.indexOf(page.mission))
