"""Set RoboCompanion up in .venv and run it. This needs nothing but Python 3.11 or later.

python packaging/launch.py [ARGUMENTS]          the app, or one of its commands
python packaging/launch.py --test [ARGUMENTS]   the tests
"""

import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def make_environment() -> None:
    """Keeps one that works. An interrupted setup, or the removal of its Python, leaves one that does not."""
    if PYTHON.exists() and not subprocess.run([PYTHON, "-m", "pip", "--version"], capture_output=True).returncode:
        return
    if subprocess.call([sys.executable, "-m", "venv", "--clear", VENV]):
        sys.exit("Python could not make a virtual environment. On Debian or Ubuntu: sudo apt install python3-venv")


def set_up(extras: str) -> None:
    """Install once, and again whenever the project moves or its requirements change."""
    stamp, wanted = VENV / f"installed{extras}", os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Setting up RoboCompanion. The first time, this takes a minute.", file=sys.stderr)
    make_environment()
    install = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", f".{extras}"]
    if subprocess.call(install, cwd=ROOT):
        sys.exit("The libraries that RoboCompanion needs could not be installed: see pip's message above.")
    stamp.write_bytes(wanted)


def main(arguments: list) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036  This is the one file that an older Python may run.
        sys.exit("RoboCompanion needs Python 3.11 or later.")
    testing = arguments[:1] == ["--test"]
    set_up("[test]" if testing else "")
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C is for the program that we start.
    if testing:
        return subprocess.call(
            [PYTHON, "-m", "pytest", "--numprocesses=auto", "--dist=worksteal", *arguments[1:]], cwd=ROOT
        )
    # -P keeps the user's files in the current folder from being imported in place of a library.
    return subprocess.call([PYTHON, "-P", "-m", "robocompanion", *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
