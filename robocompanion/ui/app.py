"""Starts the desktop app."""

import builtins
import gc
import os
import sys
from importlib import import_module
from pathlib import Path

from robocompanion.ui.shell.system import obstacle


def run(library_path: Path | None) -> int:
    """Returns the exit status."""
    if sys.platform == "linux" and (message := obstacle(os.environ)):
        print(message, file=sys.stderr)
        return 2
    gc.disable()  # Importing makes little garbage, and looking for it takes a tenth of the time to start.
    _import_qt()  # Only now, since it fails where there is an obstacle.
    from robocompanion.ui.shell.opening import launch

    gc.freeze()
    gc.enable()
    return launch(library_path)


def _import_qt() -> None:
    """Without the hook by which PySide reads the source of every later import. It serves only `__feature__`."""
    plain_import = builtins.__import__
    import_module("PySide6.QtCore")
    builtins.__import__ = plain_import
