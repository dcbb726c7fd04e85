import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

import pytest

from robocompanion.store.disk import backups, pieces
from robocompanion.store.disk.backups import AUTOMATIC, BY_HAND, Backup, back_up, backups_of
from robocompanion.store.disk.errors import LibraryError, UnusableLibrary
from robocompanion.store.disk.inspection import reading
from robocompanion.store.disk.places import backups_folder, sibling
from robocompanion.store.library import Library
from robocompanion.store.migrations import schema


@pytest.fixture
def path(tmp_path):
    with Library(tmp_path / "l'été #1.sqlite") as library:
        library.set_setting("state", "first")
        return library.file.path


def state(path):
    with Library(path) as library:
        return library.setting("state")


def as_in_0_2_0(path):
    connection = sqlite3.connect(path, isolation_level=None)
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("SELECT * FROM settings").fetchall()
    return connection


def restore(path, backup):
    backups.restore(path, backups.stage(path, backup.path))


def test_a_backup_is_one_file_with_the_latest_work(library):
    library.set_setting("state", "logged")
    backup = back_up(library.file.path, BY_HAND)
    assert list(backup.path.parent.iterdir()) == [backup.path]
    assert backups_of(library.file.path) == [backup]
    assert state(backup.path) == "logged"


def test_one_is_due_only_after_a_while_and_a_change(path):
    now = datetime.now(UTC)
    for minutes, made in ((-20, 1), (-10, 1), (1, 2), (600, 2)):  # The library was last written at 0.
        backups.back_up_if_due(path, now + timedelta(minutes=minutes))
        assert len(backups_of(path)) == made


def test_two_years_of_backups_thin_to_hours_days_and_months(path):
    start, kept = datetime(2025, 1, 1, tzinfo=UTC), []
    by_hand = Backup(start, BY_HAND, path)
    times = [start + timedelta(hours=12 * n) for n in range(1460)]
    for now in times + [times[-1] + timedelta(minutes=15 * n) for n in range(1, 97)]:
        kept.insert(0, Backup(now, AUTOMATIC, path))
        for each in backups.surplus([*kept, by_hand], now):
            kept.remove(each)
    ages = [now - each.time for each in kept]
    assert ages[:8] == [timedelta(minutes=15 * n) for n in range(8)]
    assert len({each.time.strftime("%Y%m") for each in kept}) == 25
    assert sum(timedelta(days=1) < age < timedelta(days=30) for age in ages) >= 28
    assert len(kept) < 90


def test_a_damaged_library_neither_makes_a_backup_nor_thins_the_good_ones(path):
    now = datetime.now(UTC)
    for n in range(12):
        back_up(path, AUTOMATIC, now - timedelta(days=99, seconds=n))
    whole = path.read_bytes()
    path.write_bytes(whole[:9000])
    with pytest.raises(UnusableLibrary):
        backups.back_up_if_due(path, now)
    assert len(list(backups_folder(path).iterdir())) == 12
    path.write_bytes(whole)
    backups.back_up_if_due(path, now)
    assert len(backups_of(path)) == backups.ALWAYS_KEPT + 1


@pytest.fixture
def migrations(monkeypatch):
    """Takes migrations for this test alone."""
    monkeypatch.setattr(schema, "MIGRATIONS", list(schema.MIGRATIONS))
    return schema.MIGRATIONS


def test_a_backup_is_made_before_a_migration_and_only_then(path, migrations):
    assert not backups_of(path)

    @migrations.append
    def second(db):
        db.execute("""UPDATE settings SET value = '"second"'""")

    assert state(path) == state(path) == "second"
    (backup,) = backups_of(path)
    with reading(backup.path) as db:
        assert db.execute("SELECT value FROM settings").fetchall() == [('"first"',)]
    assert backup.reason == backups.BEFORE_UPDATE


def test_there_is_no_migration_under_an_older_version_that_is_still_open(path, migrations):
    with closing(as_in_0_2_0(path)):
        migrations.append(lambda db: db.execute("DELETE FROM settings"))
        with pytest.raises(LibraryError, match="another program has it open"):
            Library(path)
    assert not backups_of(path)
    assert state(path) is None


def test_without_a_backup_there_is_no_migration(path, migrations):
    migrations.append(lambda db: db.execute("DROP TABLE settings"))
    backups_folder(path).write_bytes(b"A file in the folder's way")
    before = path.read_bytes()
    with pytest.raises(LibraryError, match="backup"):
        Library(path)
    assert path.read_bytes() == before


def test_restoring_keeps_what_it_replaces_and_ignores_a_stale_log(path, tmp_path):
    first = back_up(path, BY_HAND)
    with closing(as_in_0_2_0(path)) as older:
        older.execute("""UPDATE settings SET value = '"only in the log"'""")
        shutil.copyfile(path, tmp_path / "crashed")
        shutil.copyfile(sibling(path, "-wal"), tmp_path / "log")
    shutil.copyfile(tmp_path / "crashed", path)
    shutil.copyfile(tmp_path / "log", sibling(path, "-wal"))
    restore(path, first)
    assert state(path) == "first"
    restore(path, backups_of(path)[0])
    assert state(path) == "only in the log"


def test_a_damaged_library_is_kept_byte_for_byte_with_its_log(path):
    backup = back_up(path, BY_HAND)
    path.write_bytes(b"ruin" * 999)
    sibling(path, "-wal").write_bytes(b"log")
    restore(path, backup)
    assert state(path) == "first"
    kept = backups_of(path)[0]
    assert (kept.path.read_bytes(), sibling(kept.path, "-wal").read_bytes()) == (b"ruin" * 999, b"log")
    with pytest.raises(UnusableLibrary):
        restore(path, kept)
    assert state(path) == "first"


def test_a_library_in_use_is_not_replaced(path):
    backup = back_up(path, BY_HAND)
    with Library(path) as library, library.file.transaction():
        library.set_setting("state", "in use")
        with pytest.raises(LibraryError, match="Another program"):
            restore(path, backup)
    assert (state(path), list(backup.path.parent.iterdir())) == ("in use", [backup.path])


def back_up_daily(path, days):
    """Each day adds a portrait. Returns what the backups would take if each were whole."""
    start, rng, sizes = datetime.now(UTC) - timedelta(days=days), Random(0), 0
    for day in range(days):
        with Library(path) as library:
            library.add_image(rng.randbytes(100_000))
            library.set_setting("state", day)
        backups.back_up_if_due(path, start + timedelta(days=day))
        sizes += path.stat().st_size
    return sizes


def test_older_backups_share_their_pieces_and_each_restores(path):
    whole = back_up_daily(path, 28)
    assert sum(each.stat().st_size for each in backups_folder(path).iterdir()) < whole / 4
    made = backups_of(path)
    assert [each.path.suffix for each in made] == [".sqlite"] * 2 + [pieces.PACKED] * 26
    for day in (0, 13, 25, 27):
        assert backups.contents_of(made[27 - day]) == {}
        restore(path, made[27 - day])
        assert state(path) == day


def test_a_packed_backup_with_a_spoiled_piece_is_refused_and_later_ones_are_good(path):
    back_up_daily(path, 3)
    with closing(sqlite3.connect(backups_folder(path) / pieces.POOL)) as pool, pool:
        pool.execute("UPDATE pieces SET data = x'00'")
    with pytest.raises(UnusableLibrary, match="piece of it is missing"):
        restore(path, backups_of(path)[2])
    backups.back_up_if_due(path, datetime.now(UTC))
    restore(path, backups_of(path)[2])
    assert state(path) == 1


def test_pieces_go_with_the_last_backup_that_needs_them(path):
    back_up_daily(path, 5)
    for each in backups_of(path)[2:]:
        each.path.unlink()
    pieces.drop_unused_pieces(backups_folder(path))
    assert (backups_folder(path) / pieces.POOL).stat().st_size < 50_000


@pytest.mark.parametrize("version", ["0.1.0", "0.2.0"])
def test_a_backup_made_by_an_older_version_is_listed_packed_and_restored(path, version):
    back_up_daily(path, 2)
    older = backups_folder(path) / "2020-01-01_00-00-00.000000Z_automatic.sqlite"
    shutil.copyfile(Path(__file__).parents[1] / "fixtures" / version / "library.sqlite", older)
    for suffix in (".sqlite", pieces.PACKED):
        backup = backups_of(path)[-1]
        assert (backup.path.suffix, backups.contents_of(backup)["campaign"]) == (suffix, 5)
        restore(path, backup)
        with Library(path) as library:
            assert len(library.campaigns()) == 5
        backups.back_up_if_due(path, datetime.now(UTC) + timedelta(hours=1))
