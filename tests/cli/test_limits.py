"""Input past a limit is refused by a real process that has little memory and time to do it in."""

import struct
import subprocess
import sys
import zlib
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux holds a process to a cap on memory.")

PLAIN = Path(__file__).parents[1] / "cases" / "plain.txt"
CAPS = """
import resource
resource.setrlimit(resource.RLIMIT_DATA, (200 << 20,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (5, 5))
"""
COMMAND = "from robocompanion.cli import main; main()"
PORTRAIT = """
import pathlib, sys
from robocompanion.core.errors import UserError
from robocompanion.ui.editors.profile.portraits import read_portrait
try:
    read_portrait(pathlib.Path(sys.argv[1]))
except UserError as error:
    sys.exit(str(error))
"""


def capped(program, *arguments):
    command = [sys.executable, "-c", CAPS + program, *map(str, arguments)]
    result = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    assert "Traceback" not in result.stderr
    return result


@pytest.mark.parametrize(
    ("command", "text", "size", "cause"),
    [
        ("check", "Pilot: A\n", 1 << 30, "20 MB"),
        ("import", '{"format": "robocompanion", ', 1 << 32, "4 GB"),
        ("import", '{"format": "robocompanion", ', 1 << 30, "damaged"),
        ("import", '{"format": "robocompanion", "documents": ' + "[" * 1_000_000, None, "nest"),
        ("check", "Mecha: A\nArmor " + "9" * 50_000, None, "999"),
    ],
    ids=["stat block size", "export size", "export of zeros", "nesting", "number"],
)
def test_a_file_past_a_limit(tmp_path, command, text, size, cause):
    with (tmp_path / "big").open("wb") as file:
        file.write(text.encode())
        file.truncate(size)
    result = capped(COMMAND, command, tmp_path / "big")
    assert (result.returncode, cause in result.stderr) == (2, True), result.stderr[:300]


def test_too_many_units_in_a_fight(tmp_path):
    (horde := tmp_path / "horde.txt").write_bytes(PLAIN.read_bytes() * 2000)
    result = capped(COMMAND, "simulate", "--side", horde, "--side", PLAIN)
    assert (result.returncode, "200 units" in result.stderr) == (2, True), result.stderr


def test_a_small_file_that_claims_a_huge_picture(tmp_path):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", 30_000, 30_000, 8, 6, 0, 0, 0))
    (picture := tmp_path / "huge.png").write_bytes(b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(b"")))
    assert "megapixels" in capped(PORTRAIT, picture).stderr
