"""Where the library and its backups are."""

import sys
from pathlib import Path

from platformdirs import user_data_path

_NAME = "library.sqlite"


def default_path() -> Path:
    """Returns the library that is used when none is named.

    On Windows a new one goes in the home folder, since the Microsoft Store's Python diverts new folders in AppData to
    one that Reset and Uninstall erase. One that is already in AppData, diverted or not, is used where it is.
    """
    data = user_data_path("RoboCompanion", appauthor=False)
    if sys.platform != "win32":
        return data / _NAME
    at_home = Path.home() / "RoboCompanion Library" / _NAME
    diverted = data.parent.glob(f"Packages/PythonSoftwareFoundation.Python*/LocalCache/Local/RoboCompanion/{_NAME}")
    places = (at_home, data / _NAME, *sorted(diverted, key=lambda each: -each.stat().st_mtime))
    return next(filter(Path.exists, places), at_home)


def sibling(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


def backups_folder(library: Path) -> Path:
    return sibling(library.resolve(), "-backups")
