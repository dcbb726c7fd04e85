from threading import Event
from unittest.mock import patch

import pytest
from PySide6.QtWidgets import QApplication

from robocompanion.core.progress import watched
from robocompanion.store import history
from robocompanion.store.library import Library
from robocompanion.store.listing import Listing
from robocompanion.store.units import unit_documents
from robocompanion.ui.library import actions
from robocompanion.ui.shell import window as main_window
from robocompanion.ui.widgets.work import bulk
from tests.support import ui
from tests.support.fights import NOOR, RAIDER, fight_of, follow_tactics

UNITS = 70  # More than the list reads at first.


@pytest.fixture
def window(workspace, open_window, monkeypatch):
    monkeypatch.setattr(bulk, "AT_ONCE", 10)
    unit = workspace.game.editing.new_unit(workspace.rules)
    workspace.save("Many", [each for _ in range(UNITS) for each in unit_documents(workspace.campaign, unit, "Many")])
    window = open_window()
    window.sidebar.view.setFocus()
    ui.press(window, "Ctrl+A")
    return window


def listed(window, **details):
    return list(Listing(window.library, window.workspace.campaign, "sheet", **details))


def test_all_are_selected_trashed_aside_and_undone_as_one(qtbot, window, monkeypatch):
    monkeypatch.setattr(main_window, "AT_ONCE", 10)
    before = listed(window)
    assert window.selected() == before
    ui.press(window, "Del")
    qtbot.waitUntil(lambda: window.toast.message.text() == f"Moved {len(before)} items to the trash.")
    assert ui.rows(window.sidebar.view) == []
    ui.press(window, "Ctrl+Z")
    qtbot.waitUntil(lambda: window.toast.message.text().startswith("Undone"))
    assert listed(window) == before and not window.page.key


def test_cancelling_halfway_changes_nothing(qtbot, window, monkeypatch):
    halfway, cancelled, unwound = Event(), Event(), Event()

    def stalling(items, progress):
        try:
            for done, item in enumerate(watched(items, progress)):
                if done == UNITS:
                    halfway.set()
                    cancelled.wait(10)
                yield item
        finally:
            unwound.set()

    monkeypatch.setattr(history, "watched", stalling)
    before = listed(window)
    ui.press(window, "Del")
    qtbot.waitUntil(lambda: halfway.is_set() and ui.says(ui.dialog(), "Cancel"))
    ui.click(ui.dialog(), "Cancel")
    cancelled.set()
    qtbot.waitUntil(unwound.is_set)
    with window.library.file.transaction():  # It waits for the other's to end.
        assert listed(window) == before and window.library.history.undo_label == "Many"


def test_the_work_outlives_the_dialog_that_asked_for_it(qtbot, window):
    ui.use_menu(window, "Edit", "Move to folder", "New folder")
    ui.type_into(ui.dialog(), "Name", "Hangar")
    ui.click(ui.dialog(), "Move")
    qtbot.waitUntil(lambda: ui.rows(window.sidebar.view)[0] == "Hangar")
    assert {entry.folder for entry in listed(window)} == {"Hangar"}


def test_a_setting_saved_as_the_work_starts_does_not_stop_it(qtbot, window):
    opened, saved = Event(), Event()

    def open_and_wait(library, path):
        open_library(library, path)
        opened.set()
        saved.wait(10)

    open_library = Library.__init__
    with patch.object(Library, "__init__", open_and_wait):
        ui.press(window, "Del")
        opened.wait(10)
    window.library.set_setting("forecasts", False)
    saved.set()
    qtbot.waitUntil(lambda: ui.rows(window.sidebar.view) == [])


def test_many_can_be_copied(qtbot, window):
    ui.use_menu(window, "Edit", "Copy as plain text")
    qtbot.waitUntil(lambda: window.toast.message.text().startswith("Copied"))
    assert QApplication.clipboard().text().count("Pilot:") == len(listed(window))


def test_copies_of_namesakes_get_names_of_their_own(qtbot, window):
    before = {entry.id for entry in listed(window)}
    ui.press(window, "Ctrl+D")
    qtbot.waitUntil(lambda: window.toast.message.text() == f"Duplicated {len(before)} items.")
    assert len({entry.name for entry in listed(window) if entry.id not in before}) == len(before)


def test_many_can_be_printed(qtbot, window):
    ui.press(window, "Ctrl+P")
    qtbot.waitUntil(lambda: ui.says(window, f"{len(listed(window))} units"))
    ui.click(ui.dialog(), "Close")


def test_fights_are_duplicated_with_their_play(workspace, open_window):
    library, fight = workspace.library, fight_of([NOOR], [RAIDER])
    follow_tactics(fight)
    fight.undo()
    originals = [library.entry(library.add_fight(workspace.campaign, fight)) for _ in range(2)]
    actions.duplicate(open_window().workspace, originals)
    copies = [library.fights.open(each.id) for each in library.entries(workspace.campaign, "fight")[2:]]
    assert [each.setup for each in copies] == [fight.setup.but(name=name) for name in ("Test 2", "Test 3")]
    assert all((each.moments, each.position) == (fight.moments, 0) for each in copies)
