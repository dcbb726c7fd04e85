"""Running Python afresh, as an installed app would be run."""

import os
import re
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


def peak_memory(status):
    """In MiB, from the text of /proc/self/status. It is 0 where the system has no such file."""
    found = re.search(r"VmHWM:\s+(\d+)", status)
    return int(found[1]) / 1024 if found else 0
