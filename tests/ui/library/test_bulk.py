from threading import Event

import pytest

from robocompanion.core.progress import watched
from robocompanion.store import history
from robocompanion.store.listing import Listing
from robocompanion.store.units import unit_documents
from robocompanion.ui.library import bulk
from tests.support import ui

UNITS = 70  # More than the list reads at first.


@pytest.fixture
def window(workspace, open_window, monkeypatch):
    monkeypatch.setattr(bulk, "AT_ONCE", 10)
    unit = workspace.game.new_unit(workspace.rules)
    workspace.save("Many", [each for _ in range(UNITS) for each in unit_documents(workspace.campaign, unit, "Many")])
    window = open_window()
    window.sidebar.view.setFocus()
    ui.press(window, "Ctrl+A")
    return window


def listed(window, **details):
    return list(Listing(window.library, window.workspace.campaign, "sheet", **details))


def test_all_are_selected_trashed_aside_and_undone_as_one(qtbot, window):
    before = listed(window)
    assert window.selected() == before
    ui.press(window, "Del")
    qtbot.waitUntil(lambda: window.toast.message.text() == f"Moved {len(before)} items to the trash.")
    assert ui.rows(window.sidebar.view) == []
    ui.press(window, "Ctrl+Z")
    qtbot.waitUntil(lambda: window.toast.message.text().startswith("Undone"))
    assert listed(window) == before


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
