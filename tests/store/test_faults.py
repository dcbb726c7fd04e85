"""Faults with real processes and files. test_opening.py has the libraries that are damaged or too new."""

import shutil
import sqlite3
import sys
from concurrent.futures import wait
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from robocompanion.store.disk.errors import ChangedElsewhere
from robocompanion.store.documents import DamagedDocument
from robocompanion.store.library import Library
from robocompanion.systems import load_game
from tests.support import faults
from tests.support.libraries import add_campaign, damage, edit, everything, first_pilot

posix = pytest.mark.skipif(sys.platform == "win32", reason="It needs POSIX limits and permissions.")


@pytest.mark.parametrize(
    "scene", [faults.Editing, faults.Fighting, faults.WrappingUp, faults.Importing, faults.Migrating]
)
def test_a_kill_loses_nothing_that_was_acknowledged(tmp_path, scene):
    """The scene's `check` runs after each kill."""
    faults.elsewhere(faults.kill_often, scene, tmp_path, 50 if faults.FORKS else 3)


@posix
def test_a_full_disk_is_named_and_what_was_saved_stays(tmp_path):
    path, output = tmp_path / "full.sqlite", tmp_path / "out" / "earlier.json"
    with Library(path) as library:
        key = first_pilot(library, add_campaign(library)[0]).id
    output.parent.mkdir()
    output.write_bytes(b"An earlier export")
    saved, refusal, (status, said) = faults.elsewhere(faults.fill_the_disk, path, key, output)
    assert "full" in refusal
    assert status == 2 and "cannot be written" in said
    assert [each.read_bytes() for each in output.parent.iterdir()] == [b"An earlier export"]
    with Library(path) as library:
        body = library.get(key).body
    assert (body["name"], body["notes"]) == ("Saved once there is room", str(saved - 1) * 20_000)


@posix
@pytest.mark.parametrize(("file_mode", "folder_mode"), [(0o444, 0o555), (0o666, 0o555), (0o444, 0o777)], ids=oct)
def test_a_read_only_library_is_read_but_left_alone(file_mode, folder_mode):
    with TemporaryDirectory() as name:  # Others may not enter pytest's own folders.
        path, sheet, output = Path(name, "locked", "library.sqlite"), Path(name, "sheet.txt"), Path(name, "out.json")
        sheet.write_text("Pilot: Mara", encoding="utf-8")
        faults.command(path, "import", sheet)
        before = path.read_bytes()
        for each, mode in ((Path(name), 0o777), (sheet, 0o644), (path, file_mode), (path.parent, folder_mode)):
            each.chmod(mode)
        commands = ["import", sheet], ["list"], ["export", "-o", output]
        (status, said), listed, exported = faults.elsewhere(faults.without_privileges, path, *commands)
        assert status == 2 and "folder" in said and str(path) in said
        assert listed[0] == exported[0] == 0 and "Mara" in listed[1] and b"Mara" in output.read_bytes()
        assert (list(path.parent.iterdir()), path.read_bytes()) == ([path], before)


def test_the_app_and_two_command_lines_at_once_lose_nothing(library, tmp_path):
    campaign, _ = add_campaign(library)
    key, before = first_pilot(library, campaign).id, len(library.entries(campaign, "sheet"))
    files = [tmp_path / f"{n}.txt" for n in range(20)]
    for file in files:
        file.write_text(f"Pilot: Guest {file.stem}", encoding="utf-8")
    with faults.processes(2) as pool:
        imports, edits = [pool.submit(faults.import_each, library.file.path, files) for _ in range(2)], 0
        while wait(imports, timeout=0.005).not_done:
            try:
                edit(library, key, notes=str(edits + 1))
                edits += 1
            except ChangedElsewhere:
                library.file.catch_up()
    assert [each for run in imports for each in run.result() if each[0]] == []
    assert len(library.entries(campaign, "sheet")) == before + len(files)
    assert library.get(key).body["notes"] == str(edits)


def test_a_damaged_sheet_can_be_trashed_and_undo_gets_past_it(library):
    key = first_pilot(library, add_campaign(library)[0]).id
    before = everything(library)
    edit(library, key, notes="Then spoiled")
    damage(library, key)
    library.history.change("Trash", [library.get(key).but(trashed=True)])
    library.history.undo()
    with pytest.raises(DamagedDocument):
        library.get(key).sheet(load_game())
    library.history.undo()
    assert everything(library) == before


@posix
@pytest.mark.parametrize(("version", "crashed"), [("0.1.0", False), ("0.2.0", True), ("this", False)])
def test_a_library_is_listed_where_not_a_byte_can_be_written(tmp_path, version, crashed):
    path = tmp_path / "library.sqlite"
    if version == "this":
        with Library(path) as library:
            add_campaign(library)
    else:
        shutil.copyfile(Path(__file__).parents[1] / "fixtures" / version / "library.sqlite", path)
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("UPDATE documents SET name = 'Logged' WHERE type = 'campaign'")
            if crashed:
                path = shutil.copyfile(path, tmp_path / "crashed")
                shutil.copyfile(tmp_path / "library.sqlite-wal", tmp_path / "crashed-wal")
    status, said = faults.elsewhere(faults.with_no_room, path, "list")
    assert status == 0 and "Noor" in said and ("Logged" in said) == (version != "this"), said
