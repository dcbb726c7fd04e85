"""Files that are not Unicode."""

import json
import random

import pytest
from click.testing import CliRunner

from robocompanion.cli.commands import robocompanion
from robocompanion.files.text import file_text


def run(*arguments):
    return CliRunner().invoke(robocompanion, list(map(str, arguments)), catch_exceptions=False)


def saved(tmp_path, name, encoding, more=""):
    path = tmp_path / f"{encoding}.txt"
    path.write_bytes(f"Pilot: {name}\r\nDefensive 3\r\n{more}".encode(encoding))
    return path


def names(result):
    return [sheet["name"] for sheet in json.loads(result.stdout)["sheets"]]


def test_windows_1252_is_always_right(tmp_path):
    chance, accents = random.Random(0), bytes(range(128, 256)).decode("cp1252", "ignore")
    for accent in accents:
        name = "".join(f"{each}{chance.choice('aeLN ')}" for each in [accent, *chance.choices(accents, k=2)])
        file = file_text(saved(tmp_path, name, "cp1252"))
        assert (file.text, file.assumed) == (f"Pilot: {name}\r\nDefensive 3\r\n", "cp1252")


@pytest.mark.parametrize(
    ("name", "encoding", "assumed"),
    [("Léa", "cp1252", "Windows-1252"), ("ユウ", "cp932", "Windows-1252"), ("星野", "cp932", "Shift JIS")],
)
def test_the_assumed_encoding_is_named(tmp_path, name, encoding, assumed):
    path = saved(tmp_path, name, encoding)
    assert f"read as {assumed}" in run("check", path).stderr
    assert f"read as {assumed}" in run("--library", tmp_path / "library", "import", path).stderr
    assert f"read as {assumed}" in run("check", saved(tmp_path, name, encoding, "Offensive x")).stderr


@pytest.mark.parametrize(("name", "encoding"), [("ユウ", "shift-jis"), ("星野ユナ", "euc-jp"), ("Renée", "mac-roman")])
def test_a_named_encoding_is_used_for_all_but_unicode_files(tmp_path, name, encoding):
    files = saved(tmp_path, name, encoding), saved(tmp_path, "Zoë", "utf-8"), saved(tmp_path, "Zoë", "utf-16")
    result = run("check", "--json", "--encoding", encoding, *files)
    assert (names(result), result.stderr) == ([name, "Zoë", "Zoë"], "")


@pytest.mark.parametrize(
    ("encoding", "cause"), [("klingon", "no encoding"), ("hex", "no encoding"), ("utf-8", "not text")]
)
def test_a_wrong_encoding_is_refused(tmp_path, encoding, cause):
    result = run("check", "--encoding", encoding, saved(tmp_path, "Léa", "cp1252"))
    assert (result.exit_code, cause in result.stderr) == (2, True)


@pytest.mark.parametrize("command", ["check", "odds", "simulate", "sheet", "import"])
def test_each_command_that_reads_text_takes_an_encoding(command):
    assert "--encoding" in run(command, "--help").stdout


def test_an_encoding_that_is_named_for_one_file_wins_over_valid_utf_8(tmp_path):
    path, library = saved(tmp_path, "JOSÉ’S", "cp1252"), ("--library", tmp_path / "library")
    assert names(run("check", "--json", "--encoding", "windows-1252", path)) == ["JOSÉ’S"]
    assert "JOSÉ’S" in run("spend", "--encoding", "windows-1252", path).stdout
    run(*library, "import", "--encoding", "windows-1252", path)
    assert names(run(*library, "list", "--json")) == ["JOSÉ’S"]
