"""The monkey is let loose at each stop of the tour. Any exception or warning from Qt fails the test.

TEST_SEED in the environment sends it another way.
"""

import os
import pkgutil
from importlib import import_module
from random import Random
from uuid import UUID

import pytest
from PySide6.QtWidgets import QFileDialog

import robocompanion.ui
from robocompanion.store import documents
from robocompanion.store.library import Library
from robocompanion.ui.combat.stage.screen import PlayerScreen
from robocompanion.ui.page import Page
from robocompanion.ui.widgets.dialogs import Dialog
from robocompanion.ui.widgets.work.dialog import WorkDialog
from tests.support.monkey import Monkey
from tests.support.tour import EDITIONS, OF_THE_GAME, SHARED, Tour, close_others, confine


def kinds_of(base):
    """Every class in the app that is made from `base`, without those that are only there to be built on."""
    for module in pkgutil.walk_packages(robocompanion.ui.__path__, "robocompanion.ui."):
        import_module(module.name)
    found = [base]
    for each in found:
        found += [kind for kind in each.__subclasses__() if kind.__module__.startswith("robocompanion.")]
    return {each for each in found if each not in (Page, WorkDialog) and not each.__name__.startswith("_")}


def documents_in(library):
    """Fights are left out, and episodes just as fights began them, since the library's undo passes over those."""
    fixed = "SELECT revisions.id FROM revisions JOIN actions ON actions.id = action WHERE state = 'fixed'"
    passed_over = f"type = 'fight' OR type = 'episode' AND revision IN ({fixed})"
    return library.file.rows(f"SELECT id, revision FROM documents WHERE NOT ({passed_over}) ORDER BY id")


@pytest.fixture
def let_loose(open_window, library, monkeypatch, request):
    seed = f"{request.node.name} {os.environ.get('TEST_SEED', 0)}"
    chance = Random(seed)
    monkeypatch.setattr(documents, "uuid4", lambda: UUID(int=chance.getrandbits(128)))
    confine(monkeypatch, library)
    monkey = Monkey(window := open_window(), seed)
    monkeypatch.setattr(QFileDialog, "open", lambda dialog: monkey.choose_file(dialog))
    at_first = documents_in(library)

    def run(edition, stops, steps):
        tour = Tour(window, edition)
        for stop in stops:
            tour.start()
            tour.go_to(stop)
            for _ in range(steps):
                monkey.step()
            print(stop.__name__, *monkey.trail, sep="\n  ")
            monkey.trail.clear()
        close_others(window)
        window.close()
        with Library(library.file.path) as again:
            assert again.file.value("PRAGMA integrity_check") == "ok"
            for table in ("moments", "setups", "fights"):  # Or undo would stop, to spare what has been played.
                again.file.db.execute(f"DELETE FROM {table}")
            while again.history.undo_label:
                again.history.undo()
            assert documents_in(again) == at_first
        return monkey.seen

    return run


def test_it_meets_every_kind_of_page_and_dialog(let_loose):
    seen = let_loose("iwaku", OF_THE_GAME + SHARED, steps=10)
    assert seen >= kinds_of(Page) | kinds_of(Dialog) | {PlayerScreen}


@pytest.mark.parametrize("edition", EDITIONS)
def test_it_breaks_nothing_in_any_game(let_loose, edition):
    let_loose(edition, OF_THE_GAME, steps=60)
