"""Set RoboCompanion up in .venv and run it. This needs nothing but Python 3.11 or later.

python packaging/launch.py [ARGUMENTS]          the app, or one of its commands
python packaging/launch.py --test [ARGUMENTS]   the tests
"""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def set_up(extras: str) -> None:
    """Install once, and again whenever the project's requirements change."""
    stamp, wanted = VENV / f"installed{extras}", (ROOT / "pyproject.toml").read_bytes()
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Setting up RoboCompanion. The first time, this takes a minute.", file=sys.stderr)
    if subprocess.call([sys.executable, "-m", "venv", VENV]):
        sys.exit("Python could not make a virtual environment. On Debian or Ubuntu: sudo apt install python3-venv")
    if subprocess.call([PYTHON, "-m", "pip", "install", "--quiet", "--editable", f".{extras}"], cwd=ROOT):
        sys.exit("The libraries that RoboCompanion needs could not be installed: see pip's message above.")
    stamp.write_bytes(wanted)


def main(arguments: list) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036  This is the one file that an older Python may run.
        sys.exit("RoboCompanion needs Python 3.11 or later.")
    if arguments[:1] == ["--test"]:
        set_up("[test]")
        return subprocess.call([PYTHON, "-m", "pytest", "--numprocesses=auto", *arguments[1:]], cwd=ROOT)
    set_up("")
    return subprocess.call([PYTHON, "-m", "robocompanion", *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
