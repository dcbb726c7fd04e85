"""Starts the desktop app."""

import gc
import os
import sys
from pathlib import Path

from robocompanion.ui.shell.system import obstacle


def run(library_path: Path | None) -> int:
    """Returns the exit status."""
    if sys.platform == "linux" and (message := obstacle(os.environ)):
        print(message, file=sys.stderr)
        return 2
    gc.disable()  # Importing makes little garbage, and looking for it takes a tenth of the time to start.
    from robocompanion.ui.shell.opening import launch  # Importing Qt fails where there is an obstacle.

    gc.freeze()
    gc.enable()
    return launch(library_path)
