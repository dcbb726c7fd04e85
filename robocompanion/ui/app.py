"""Starts the desktop app."""

import builtins
import gc
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from pathlib import Path

from robocompanion.store.database import default_path
from robocompanion.store.inspection import inspect
from robocompanion.ui.shell.system import obstacle


def run(library_path: Path | None) -> int:
    """Returns the exit status."""
    if sys.platform == "linux" and (message := obstacle(os.environ)):
        print(message, file=sys.stderr)
        return 2
    gc.disable()  # Importing makes little garbage, and looking for it takes a tenth of the time to start.
    path = library_path or default_path()
    with ThreadPoolExecutor() as meanwhile:
        inspection = meanwhile.submit(inspect, path)  # It reads the whole file.
        _import_qt()  # Only now, since it fails where there is an obstacle.
        from robocompanion.ui.shell.opening import launch

    gc.freeze()
    gc.enable()
    return launch(path, inspected=not inspection.exception())  # If not, opening it says what is wrong.


def _import_qt() -> None:
    """Without the hook by which PySide reads the source of every later import. It serves only `__feature__`."""
    plain_import = builtins.__import__
    import_module("PySide6.QtCore")
    builtins.__import__ = plain_import
