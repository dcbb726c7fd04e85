import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path, PureWindowsPath
from types import SimpleNamespace

import pytest

from robocompanion.store.disk import places
from robocompanion.store.disk.backups import BY_HAND, back_up, backups_of
from robocompanion.store.disk.errors import ChangedElsewhere, LibraryError
from robocompanion.store.disk.inspection import uri
from robocompanion.store.documents import new_document
from robocompanion.store.library import Library
from robocompanion.systems.iwaku.sheets.models import Mecha


def add(library, name="M", notes=""):
    library.history.change("Add", [new_document("c", "sheet", Mecha(name=name, notes=notes))])


def execute(path, sql):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(sql)


def newer(path):
    execute(path, "INSERT INTO _sqlite_migrations VALUES (NULL, 'robocompanion', 'from_the_future', '')")


def foreign(path):
    path.unlink()
    execute(path, "CREATE TABLE recipes (name)")


def misindexed(path):
    """Each page is sound, but an index no longer agrees with its table."""
    with closing(sqlite3.connect(path)) as connection:
        ((page,),) = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = 'documents_by_type'")
    data, start = path.read_bytes(), (page - 1) * 4096
    path.write_bytes(data[:start] + data[start:].replace(b"sheet", b"sheer", 1))


def scribbled(path):
    data = path.read_bytes()
    path.write_bytes(data[:4096] + b"\xff" * 8192 + data[12288:])


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (newer, "newer version"),
        (foreign, "not a RoboCompanion library"),
        (misindexed, "is damaged"),
        (scribbled, "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "is damaged"),
        (lambda path: path.write_text("Pilot: Mara\n" * 50, encoding="utf-8"), "is damaged"),
    ],
)
def test_a_library_that_cannot_be_used_is_refused_and_left_untouched(tmp_path, spoil, message):
    path = tmp_path / "odd #name?.sqlite"
    with Library(path) as library:
        add(library)
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(LibraryError, match=message):
        Library(path)
    with pytest.raises(LibraryError, match=message):
        back_up(path, BY_HAND)
    assert (path.read_bytes(), backups_of(path)) == (before, [])


def test_a_write_on_top_of_unseen_changes_is_refused_until_we_catch_up(library):
    with Library(library.file.path) as other:
        add(other, "Theirs")
    with pytest.raises(ChangedElsewhere):
        add(library, "Ours")
    assert library.file.catch_up()
    add(library, "Ours")
    assert [entry.name for entry in library.entries("c", "sheet")] == ["Ours", "Theirs"]


def test_a_full_disk_is_named_and_changes_nothing(library):
    add(library, "Kept")
    library.file.db.execute("PRAGMA max_page_count = 1")
    with pytest.raises(LibraryError, match="disk is full"):
        add(library, "Lost", notes="x" * 100_000)
    assert [entry.name for entry in library.entries("c", "sheet")] == ["Kept"]


def test_the_one_file_is_whole_after_each_commit(library, tmp_path):
    add(library, "Saved")
    with Library(shutil.copyfile(library.file.path, tmp_path / "copy.sqlite")) as copy:
        assert [entry.name for entry in copy.entries("c", "sheet")] == ["Saved"]


@pytest.mark.parametrize("version", ["0.1.0", "0.2.0"])
def test_work_left_in_an_older_versions_log_is_read_backed_up_and_taken_in(tmp_path, version):
    live, path = tmp_path / "live", tmp_path / "crashed.sqlite"
    shutil.copyfile(Path(__file__).parents[1] / "fixtures" / version / "library.sqlite", live)
    with closing(sqlite3.connect(live, isolation_level=None)) as older:
        older.execute("PRAGMA journal_mode = WAL")
        older.execute("INSERT INTO settings VALUES ('logged', '1')")
        for ending in ("", "-wal"):
            shutil.copyfile(f"{live}{ending}", f"{path}{ending}")
    for only_to_read in (True, False):
        with Library(path, only_to_read=only_to_read) as library:
            assert library.setting("logged") == 1
    assert not [*tmp_path.glob("*-wal"), *tmp_path.glob("*-shm")]
    with Library(backups_of(path)[0].path, only_to_read=True) as backup:
        assert backup.setting("logged") == 1


def test_a_reader_and_a_large_write_do_not_wait_for_each_other(library):
    path = library.file.path
    with Library(path, only_to_read=True) as reader, reader.file.snapshot():
        assert reader.entries("c", "sheet") == []
        with library.file.transaction():
            library.add_image(bytes(5_000_000))
            Library(path).close()


def test_the_server_of_a_windows_share_is_part_of_the_path():
    assert uri(PureWindowsPath("//nas/games/a.sqlite"), "mode=ro") == "file:%5C%5Cnas%5Cgames%5Ca.sqlite?mode=ro"


def test_on_windows_a_new_library_is_outside_appdata_and_an_existing_one_is_found(tmp_path, monkeypatch):
    local = tmp_path / "AppData" / "Local"
    monkeypatch.setattr(places, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(places, "user_data_path", lambda name, appauthor: local / name)
    new = places.default_path()
    assert new == tmp_path / "RoboCompanion Library" / "library.sqlite"
    store = "Packages/PythonSoftwareFoundation.Python.{}_qbz5n2kfra8p0/LocalCache/Local"
    folders = [local / store.format("3.13"), local / store.format("3.12"), local]
    for age, path in enumerate([*(each / "RoboCompanion" / "library.sqlite" for each in folders), new]):
        Library(path).close()
        os.utime(path, (age, age))
        assert places.default_path() == path
