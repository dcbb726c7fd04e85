"""Starts the desktop app."""

import gc
import os
import sys
from pathlib import Path

from robocompanion.store.disk.places import default_path
from robocompanion.ui.app.system import obstacle


def run(library_path: Path | None) -> int:
    """Runs the app until its window closes, and returns the exit status."""
    if _is_obstructed():
        return 2
    gc.disable()  # Starting makes little garbage, and from then on the app collects it between events.
    # What needs no Qt comes first, since PySide reads through the source of each module that is imported after it.
    import robocompanion.campaign.overview
    import robocompanion.store.disk.mirror  # noqa: F401

    # Qt is imported only now, since that fails where there is an obstacle.
    from robocompanion.ui.app.opening import launch

    gc.freeze()  # What has been imported stays, so no collection need look through it.
    return launch(library_path or default_path())


def run_self_test() -> int:
    if _is_obstructed():
        return 2
    from robocompanion.ui.app.self_test import play_sample_battle

    print(play_sample_battle())
    return 0


def _is_obstructed() -> bool:
    """Whether something keeps Qt from starting. If so, this tells the user what."""
    message = obstacle(os.environ) if sys.platform == "linux" else None
    if message:
        print(message, file=sys.stderr)
    return bool(message)
