"""Running Python afresh, as an installed app would be run."""

import os
import subprocess
import sys

from tests.benchmarks.libraries import scratch

# An installed package has its bytecode compiled. Here the first run compiles it, and the best round counts.
_ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
_ENVIRONMENT |= {"PYTHONPYCACHEPREFIX": str(scratch()), "ROBOCOMPANION_LIBRARY": str(scratch(".sqlite"))}


def python(*arguments):
    """Returns what it printed."""
    command = [sys.executable, "-P", *map(str, arguments)]
    done = subprocess.run(command, env=_ENVIRONMENT, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout
