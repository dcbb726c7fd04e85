from threading import Event

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QTabBar

from robocompanion.analysis.simulation.simulator import Simulator
from robocompanion.fight.encounter import Encounter
from robocompanion.store.documents import new_document
from robocompanion.store.listing import Listing
from robocompanion.ui.encounters.npcs import NpcDialog
from robocompanion.ui.encounters.page import EncounterPage
from robocompanion.ui.encounters.simulation import balance, estimate
from tests.support.ui import (
    choose,
    click,
    click_row,
    click_tab,
    dialog,
    find,
    pick,
    press,
    rows,
    says,
    settle,
    show,
    type_into,
)


@pytest.fixture
def page(qtbot, workspace, monkeypatch):
    monkeypatch.setattr(estimate, "SETTLE_MS", 60_000)  # Only the tests that ask for it simulate.
    return open_page(qtbot, workspace)


def open_page(qtbot, workspace):
    document = new_document(workspace.campaign, "encounter", Encounter(name="Ambush"))
    workspace.save("New", [document])
    return show(qtbot, EncounterPage(workspace, document.id), 1020, 680)


def add(page, side, name, times=1):
    for _ in range(times):
        click(page, f"Add a unit to {side}")
        picker = QApplication.activePopupWidget()
        QTest.keyClicks(picker.focusWidget(), name)
        click_row(find(picker, "Units"), name)


def start(page):
    click(page, "Start the fight")
    (entry,) = page.workspace.library.entries(page.workspace.campaign, "fight")
    return page.workspace.library.fights.open(entry.id)


def test_a_fight_starts_as_it_was_prepared(page):
    assert "Add a unit to Party" in find(page, "Start the fight").toolTip()
    add(page, "the party", "Bram Okafor")
    add(page, "the enemies", "Scrap Raider", times=2)
    add(page, "the enemies", "Ridge Marksman")
    add(page, "the enemies", "Captain Sable")
    type_into(page, "Name of the enemies", "Pirates")
    type_into(page, "Notes", "Fog")
    click(page, "More for Ridge Marksman")
    pick("How it starts")
    click(page, "Hidden")
    type_into(page, "Starting Morale", "3")
    click(page, "More for Ridge Marksman")
    pick("How it starts")
    click(page, "More for Captain Sable")
    pick("How it starts")
    choose(page, "Arrival", "Arrives on turn")
    type_into(page, "Turn of arrival", "4")
    fight = start(page)
    assert [(unit.name, unit.hidden, unit.morale, unit.arrives) for unit in fight.battle.units[1:]] == [
        ("Scrap Raider 1", False, 0, 0),
        ("Scrap Raider 2", False, 0, 0),
        ("Ridge Marksman", True, 3, 0),
        ("Captain Sable", False, 0, 4),
    ]
    assert (fight.setup.sides, fight.setup.notes) == (("Party", "Pirates"), "Fog")


def test_a_tweak_changes_one_copy_and_leaves_the_library_alone(page):
    add(page, "the party", "Bram Okafor")
    add(page, "the enemies", "Scrap Raider", times=3)
    sheets = page.workspace.library.entries(page.workspace.campaign, "sheet")
    click(page, "More for Scrap Raider")
    pick("Tweak one copy")
    click_tab(dialog(), "Mecha")
    click(dialog(), "Raise Armor")
    click(dialog(), "Raise Armor")
    click(dialog(), "Close")
    assert says(page, "tweaked")
    assert [unit.armor for unit in start(page).battle.units[1:]] == [9, 9, 13]
    assert page.workspace.library.entries(page.workspace.campaign, "sheet") == sheets


def test_a_generated_squad_joins_the_encounter(qtbot, page):
    click(page, "Generate units for the enemies")
    click(dialog(), "By role and points")
    choose(dialog(), "Role", "Mixed")
    type_into(dialog(), "How many", "3")
    type_into(dialog(), "Points each", "22")
    qtbot.waitUntil(lambda: len(rows(find(dialog(), "Generated units"))) == 3 and not dialog().busy)
    click(dialog(), "Add to the encounter")
    assert says(page, "3 units · 66 points")


@pytest.mark.parametrize(
    ("game_id", "word"),
    [("robomeck", "threat"), ("rogue-space", "threat"), ("d12-robots", "threat"), ("multi-lock", "strength")],
)
def test_a_worth_that_is_not_the_sheets_points_has_a_word_of_its_own(qtbot, page, word):
    click(page, "Generate units for the enemies")
    click(dialog(), "By role and points")
    type_into(dialog(), f"{word.title()} each", "12")
    qtbot.waitUntil(lambda: not dialog().busy)
    click(dialog(), "Add to the encounter")
    assert says(page, f"1 unit · {word} 12") and not says(page, "points")


def test_a_reroll_keeps_what_is_picked_and_goes_to_the_library(qtbot, page):
    npcs = NpcDialog(page, page.workspace)
    npcs.open()
    qtbot.waitUntil(lambda: not npcs.busy)
    (name,) = rows(find(npcs, "Generated units"))
    click(npcs, "Names")
    click(npcs, "Reroll this unit")
    assert rows(find(npcs, "Generated units")) == [name]
    click(npcs, "Add to the library")
    (entry,) = Listing(page.workspace.library, page.workspace.campaign, "sheet", kind="pilot").within("Generated")
    assert name == f"{entry.name}, grunt"


def simulate_with(page, settings):
    click(page, "Settings…")
    dialog = page.findChild(QDialog)
    for name, value in settings.items():
        choose(dialog, name, value)
    click(dialog, "Simulate")


def test_simulating_balancing_and_opening_a_battle(qtbot, workspace, monkeypatch):
    for module in (estimate, balance):
        monkeypatch.setattr(module, "simulator", lambda: Simulator(1))
    page = open_page(qtbot, workspace)
    click_tab(page, "Difficulty")
    assert says(page, "Nothing to simulate yet")
    click_tab(page, "Units")
    add(page, "the party", "Line Trooper", times=2)
    add(page, "the enemies", "Picket Drone")
    click(page, "Simulated difficulty")
    simulate_with(page, {"Party tactics": "Aggressive", "Enemy tactics": "Aggressive", "Battles": "100"})
    qtbot.waitUntil(lambda: says(page, "Played sharply"), timeout=30_000)
    assert says(page, "Easy · 100% to win") and says(page, "Hardly anyone falls")

    before = page.draft.encounter
    click(page, "Lock")
    pick("Picket Drone")
    click(page, "Hard")
    qtbot.waitUntil(lambda: says(page, "Every enemy is locked"))
    workspace.announce(workspace.library.history.undo())
    click(page, "Hard")
    qtbot.waitUntil(lambda: says(page, "The party would win"), timeout=60_000)
    assert says(page, "Picket Drone: ") and page.draft.encounter == before
    click(page, "Apply")
    qtbot.waitUntil(lambda: says(page, "Hard · ") and says(page, "Most at risk: Line Trooper"), timeout=30_000)
    qtbot.waitUntil(lambda: page.estimate.reports and page.estimate.reports.usual.battles == 100, timeout=30_000)

    shown = []
    workspace.show_requested.connect(shown.append)
    click(page, "Open a typical")
    pick("Loss")
    qtbot.waitUntil(lambda: bool(shown), timeout=30_000)
    assert workspace.library.fights.open(shown[0]).battle.winner == 1
    workspace.announce(workspace.library.history.undo())
    assert page.draft.encounter == before


def test_a_simulation_can_be_cancelled(qtbot, workspace):
    page = open_page(qtbot, workspace)
    add(page, "the party", "Bram Okafor")
    add(page, "the enemies", "Captain Sable")
    click_tab(page, "Difficulty")
    simulate_with(page, {"Battles": "20,000"})
    qtbot.waitUntil(lambda: page.estimate.reports is not None and says(page, "Cancel"), timeout=30_000)
    click(page, "Cancel")
    assert page.estimate.reports.usual.battles < 20_000 and not says(page, "Cancel")


def test_the_focus_stays_on_the_tabs_when_a_simulation_ends(qtbot, window, monkeypatch):
    monkeypatch.setattr(estimate, "SETTLE_MS", 60_000)
    workspace = window.workspace
    window.open(workspace.library.entries(workspace.campaign, "encounter")[0].id)
    bar, release = window.page.estimate, Event()
    qtbot.waitUntil(lambda: bar.matchup is not None)  # Its own simulation would take the place of ours.
    click(window.page, "Notes")
    bar.run("Simulating", lambda _: release.wait(10), id)
    qtbot.waitUntil(lambda: not bar.isHidden())
    click_tab(window.page, "Difficulty")
    release.set()
    qtbot.waitUntil(bar.isHidden)
    assert window.focusWidget() is window.page.findChild(QTabBar)


def test_the_focus_stays_on_the_page_when_its_cancel_goes(qtbot, window, monkeypatch):
    monkeypatch.setattr(estimate, "SETTLE_MS", 60_000)
    window.open(window.library.entries(window.workspace.campaign, "encounter")[0].id)
    click_tab(window.page, "Difficulty")
    bar, release = window.page.estimate, Event()
    bar.run("Simulating", lambda _: release.wait(10), id)
    qtbot.waitUntil(bar.isVisible)
    click(bar, "Cancel")
    release.set()
    qtbot.waitUntil(bar.isHidden)
    assert window.page.isAncestorOf(window.focusWidget())


def test_the_fight_starts_by_its_key(qtbot, page):
    add(page, "the party", "Bram Okafor")
    add(page, "the enemies", "Picket Drone")
    type_into(page, "Name of the party", "")
    type_into(page, "Encounter name", "Dock raid")
    with qtbot.waitSignal(page.workspace.show_requested):
        press(page, "Ctrl+Return")
    (entry,) = page.workspace.library.entries(page.workspace.campaign, "fight")
    assert (entry.name, page.workspace.library.fights.open(entry.id).battle.sides[0]) == ("Dock raid", "Party")


def test_one_click_adds_those_of_the_party_who_are_missing(page):
    add(page, "the party", "Bram Okafor")
    click(page, "Add the party")
    assert says(page, "4 units · 120 points")
    assert not says(page, "Add the party")


def test_the_picker_puts_names_before_other_words(page):
    click(page, "Add a unit to the enemies")
    QTest.keyClicks(QApplication.activePopupWidget().focusWidget(), "line tr")
    assert "Field Mechanic" in rows(find(QApplication.activePopupWidget(), "Units"))
    press(page, "Return")
    assert [member.name for member in page.draft.members] == ["Line Trooper"]


def test_an_illegal_build_is_explained_and_may_still_fight(page):
    add(page, "the party", "Bram Okafor")
    add(page, "the enemies", "Scrap Raider")
    assert not says(page, "illegal")
    click(page, "More for Bram Okafor")
    pick("Tweak one copy")
    click_tab(dialog(), "Mecha")
    click(dialog(), "Raise Armor")
    click(dialog(), "Close")
    assert says(page, "Bram Okafor has an illegal build, and fights as written.")
    assert says(page, "over")
    bram = start(page).setup.roster[0]
    assert page.workspace.library.entry(bram.sources[0]).name == "Bram Okafor"  # So that awards reach him.


def test_undo_in_the_tweak_dialog_reaches_only_its_own_changes(page):
    add(page, "the enemies", "Scrap Raider", times=2)
    before = page.draft.encounter
    click(page, "More for Scrap Raider")
    pick("Tweak one copy")
    click_tab(dialog(), "Mecha")
    click(dialog(), "Raise Armor")
    tweaked = page.draft.encounter
    press(dialog(), "Ctrl+Z", "Ctrl+Z")
    assert page.draft.encounter == before
    press(dialog(), "Ctrl+Y")
    assert page.draft.encounter == tweaked != before


def test_each_fight_from_an_encounter_has_a_name_of_its_own(page):
    add(page, "the party", "Bram Okafor")
    add(page, "the enemies", "Picket Drone")
    for _ in range(2):
        click(page, "Start the fight")
    fights = page.workspace.library.entries(page.workspace.campaign, "fight")
    assert [entry.name for entry in fights] == ["Ambush", "Ambush 2"]


def test_how_a_unit_starts_opens_in_view(page):
    for name in ("Scrap Raider", "Ridge Marksman", "Captain Sable", "Picket Drone", "Line Trooper"):
        add(page, "the enemies", name)
    click(page, "More for Line Trooper")
    pick("How it starts")
    settle()
    box = find(page, "Starting Morale")
    assert box.visibleRegion().boundingRect() == box.rect()
