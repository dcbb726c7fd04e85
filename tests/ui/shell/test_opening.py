import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest
from PySide6.QtCore import Qt, QTimer

from robocompanion.core.errors import UserError
from robocompanion.store.disk import backups
from robocompanion.store.disk.errors import UnusableLibrary
from robocompanion.store.disk.places import sibling
from robocompanion.store.library import Library
from robocompanion.ui.app import system
from robocompanion.ui.app.faults import reporting_faults
from robocompanion.ui.app.opening import refusal_dialog, sole_use
from robocompanion.ui.app.run import run
from robocompanion.ui.app.window import AppWindow
from robocompanion.ui.files.backups import watch_for_replacement
from tests.support.libraries import add_campaign
from tests.support.ui import click, dialog, press, show, texts


def refusal(path):
    """What the app says instead of opening this library, which it must leave as it is."""
    before, said = path.read_bytes(), []

    def read_and_close():
        said.extend(texts(dialog()))
        click(dialog(), "Cancel")

    QTimer.singleShot(0, read_and_close)
    assert run(path) == 2
    assert path.read_bytes() == before
    return " ".join(said)


@pytest.fixture
def path(tmp_path):
    Library(tmp_path / "own.sqlite").close()
    return tmp_path / "own.sqlite"


def test_a_damaged_library(path):
    path.write_bytes(b"\0" * 200 + path.read_bytes()[200:])
    assert "is damaged" in refusal(path)


def test_a_newer_library(path):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE _sqlite_migrations SET name = 'later' WHERE name = 'first_tables'")
    assert "newer version" in refusal(path)


def test_a_read_only_library(path, monkeypatch):
    monkeypatch.setattr(os, "access", lambda each, mode: each != path)  # Permissions do not bind root.
    assert "read-only" in refusal(path)


def test_a_folder_is_no_library(tmp_path):
    with pytest.raises(UserError, match="is a folder"):
        Library(tmp_path)


def test_enter_tries_again(qtbot, path):
    refused = show(qtbot, refusal_dialog(UnusableLibrary("It is damaged."), path))
    refused.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
    with qtbot.waitSignal(refused.accepted):
        press(refused, "Return")


def test_a_second_copy_waits_for_the_first(path):
    with sole_use(path):
        assert "open in another RoboCompanion window" in refusal(path)
    with sole_use(path) as file:
        assert Library(file).campaigns() == []


@pytest.mark.parametrize("content", ["", "1\nrobocompanion\nanother-computer\nits-id\nits-boot\n", "\0\0\0"])
def test_a_lock_file_that_no_program_here_holds_does_not_count(path, content):
    sibling(path, ".lock").write_text(content, encoding="utf-8")
    with sole_use(path):
        assert "open in another RoboCompanion window" in refusal(path)


def test_the_window_says_that_its_library_was_replaced_and_offers_the_way_back(qtbot, path, tmp_path):
    with Library(tmp_path / "theirs.sqlite") as theirs:
        campaign, _ = add_campaign(theirs)
    with sole_use(path) as file:
        window = show(qtbot, AppWindow(Library(file)))
        watch_for_replacement(window, file)
        ours = window.workspace.campaign
        shutil.copyfile(theirs.file.path, path)
        window.catch_up()
        qtbot.waitUntil(lambda: window.workspace.campaign == campaign)
        assert "such as a sync tool" in " ".join(texts(dialog()))
        click(dialog(), "Show the backups…")
        qtbot.waitUntil(lambda: dialog().view.topLevelItemCount() == 1)
        click(dialog(), "Restore")
        qtbot.waitUntil(lambda: window.workspace.campaign == ours)
        assert [backups.contents_of(each).get("fight") for each in backups.backups_of(path)] == [1, None]
        window.close()


def test_a_library_that_was_emptied_under_the_window_is_restored(qtbot, path):
    with sole_use(path) as file:
        window = show(qtbot, AppWindow(Library(file)))
        watch_for_replacement(window, file)
        ours = window.workspace.campaign
        path.write_bytes(b"")
        window.catch_up()
        qtbot.waitUntil(lambda: "Nothing can be saved" in " ".join(texts(window)))
        click(dialog(), "Show the backups…")
        qtbot.waitUntil(lambda: dialog().view.topLevelItemCount() == 1)
        click(dialog(), "Restore")
        qtbot.waitUntil(lambda: not file.is_waiting)
        window.close()
    with Library(path) as library:
        assert [each.id for each in library.campaigns()] == [ours]


@pytest.mark.skipif(sys.platform == "win32", reason="There, sending a signal kills.")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_closes_the_app_cleanly(path, number):
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "ROBOCOMPANION_LIBRARY": str(path)}
    with subprocess.Popen([sys.executable, "-m", "robocompanion"], env=environment, stderr=subprocess.PIPE) as app:
        while not sibling(path, ".lock").exists() and app.poll() is None:
            time.sleep(0.05)
        app.send_signal(number)
        assert b"Traceback" not in app.communicate(timeout=60)[1]
    assert (app.returncode, list(path.parent.glob("own.sqlite?*"))) == (0, [])
    with Library(path) as library:
        assert library.setting("window")["geometry"]


def test_missing_libraries_are_named_by_their_packages(monkeypatch):
    monkeypatch.setattr(system, "_loads", lambda name: "icccm" not in name and "keysyms" not in name)
    assert "apt install libxcb-icccm4 libxcb-keysyms1\n" in system.obstacle({"DISPLAY": ":0"})
    assert system.obstacle({"QT_QPA_PLATFORM": "offscreen"}) is None
    assert system.obstacle({}) == system.NO_DISPLAY


def test_an_unexpected_error_is_told_and_logged_once(tmp_path):
    log, told = tmp_path / "library.log", []
    with reporting_faults(log, lambda text, _: told.append(text)):
        for error in (KeyError("rank"), KeyError("rank"), UserError("The disk is full.")):
            sys.excepthook(type(error), error, None)
    assert str(log) in told[0]
    assert told[2] == "The disk is full."
    assert log.read_text(encoding="utf-8").count("KeyError: 'rank'") == 1
