"""Run as a script: the app as its icon starts it, up to the paint that leaves it idle.

With --bare it is a window with one label instead, and with --floor the same after one use of each library. It prints,
as JSON, the time of day when it was first usable and when it was idle, what Linux says of the process, and the modules
that it had imported by each of those times.
"""

import os
import sys
import time
from pathlib import Path

REPORT = {}


def paint_and_report(*_):
    from PySide6.QtWidgets import QApplication

    (window,) = (each for each in QApplication.topLevelWidgets() if each.isVisible())
    while not window.windowHandle().isExposed():
        QApplication.processEvents()
    for _ in range(3):  # What the paint set off, and the paint that follows from that.
        QApplication.processEvents()
    idle, file = time.time(), Path("/proc/self/status")
    status = file.read_text("utf-8") if file.exists() else ""
    import json

    print(json.dumps(REPORT | {"idle": idle, "status": status, "idle_modules": list(sys.modules)}), flush=True)
    os._exit(0)


def use_libraries():
    import click
    import pydantic
    import sqlite_utils

    click.Command("nothing")
    pydantic.create_model("Nothing", number=(int, 0))()
    sqlite_utils.Database(memory=True, execute_plugins=False).table_names()


def bare_window():
    from PySide6.QtWidgets import QApplication, QLabel

    _app, label = QApplication([]), QLabel("Bare")
    label.resize(1280, 720)
    label.show()
    paint_and_report()


def watch_the_window(*_):
    """The first usable paint is the one before the page is opened, which must have priced the library's list."""
    from PySide6.QtWidgets import QApplication

    (window,) = (each for each in QApplication.topLevelWidgets() if each.isVisible())
    plain_open = window.open

    def open_page(key):
        REPORT.update(
            usable=time.time(), modules=list(sys.modules), priced=len(window.sidebar.view.documents._summaries)
        )
        plain_open(key)

    window.open = open_page
    while "usable" not in REPORT:
        QApplication.processEvents()
    paint_and_report()


class Interceptor:
    """Takes the place of the event loop once the app has imported Qt, so that the order of imports is its own."""

    def find_spec(self, name, *_):
        if name == "robocompanion.ui.shell.window":
            sys.modules["PySide6.QtWidgets"].QApplication.exec = watch_the_window


if sys.argv[1:] == ["--bare"]:
    bare_window()
elif sys.argv[1:] == ["--floor"]:
    use_libraries()
    bare_window()
else:
    sys.meta_path.insert(0, Interceptor())
    if sys.argv[1:]:  # Its library.
        os.environ["ROBOCOMPANION_LIBRARY"] = sys.argv.pop()
    from robocompanion.cli import main

    main()
