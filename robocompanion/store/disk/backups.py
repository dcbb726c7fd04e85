"""Checked copies of the library, in a folder beside it. Each call has its own connection, so any thread will do."""

import shutil
import sqlite3
from collections.abc import Iterable
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from robocompanion.core.errors import UserError
from robocompanion.store.disk.errors import LibraryError, error_code, in_plain_words
from robocompanion.store.disk.inspection import copy_into, inspect, reading
from robocompanion.store.disk.pieces import PACKED, drop_unused_pieces, pack, read_packed, unpack
from robocompanion.store.disk.places import backups_folder, sibling
from robocompanion.store.disk.whole_files import UNFINISHED, beside, put_in_place, replacing

AUTOMATIC, BY_HAND, BEFORE_UPDATE = "automatic", "by-hand", "before-update"
REPLACED, DISPLACED = "replaced", "displaced"  # By a restore, and by another program.
EVERY = timedelta(minutes=15)
ALWAYS_KEPT = 8
KEPT_WHOLE = 2  # Older automatic backups are packed.
PACKED_AT_ONCE = 2  # Closing the app waits for them.
# Up to each age, one automatic backup is kept for each hour, day or month.
_SPACING = ((timedelta(days=1), "%Y%m%d%H"), (timedelta(days=30), "%Y%m%d"), (timedelta.max, "%Y%m"))
_STAMP = "%Y-%m-%d_%H-%M-%S.%f%z"


class Backup(NamedTuple):
    time: datetime
    reason: str
    path: Path


def backups_of(library: Path) -> list[Backup]:
    """Return a library's backups, the newest first."""
    found = []
    for path in (each for ending in (".sqlite", PACKED) for each in backups_folder(library).glob(f"*{ending}")):
        stamp, _, reason = path.stem.partition("Z_")
        with suppress(ValueError):  # Someone else's file.
            found.append(Backup(datetime.strptime(f"{stamp}Z", _STAMP), reason, path))
    return sorted(found, reverse=True)


def back_up(library: Path, reason: str, now: datetime | None = None) -> Backup:
    with in_plain_words(library):
        backup = _next_backup(library, reason, now or datetime.now(UTC))
        with replacing(backup.path) as temporary:
            _checked_copy(library, temporary)
    return backup


def keep_displaced(library: Path, version: sqlite3.Connection) -> None:
    """Puts among the backups a version of the library whose file another program has replaced."""
    with in_plain_words(library):
        library.resolve().parent.mkdir(parents=True, exist_ok=True)
        path = _next_backup(library, DISPLACED, datetime.now(UTC)).path
        with replacing(path) as temporary, closing(sqlite3.connect(temporary)) as copy:
            version.backup(copy)


def back_up_if_due(library: Path, now: datetime) -> None:
    """Makes an automatic backup if one is due. Only once it is made and checked are older ones thinned and packed."""
    with in_plain_words(library):
        made = [
            each.time for each in backups_of(library) if each.reason not in (REPLACED, DISPLACED) and each.time <= now
        ]
        if made and (now - made[0] < EVERY or library.stat().st_mtime < made[0].timestamp()):
            return
        back_up(library, AUTOMATIC, now)
        for backup in surplus(backups_of(library), now):
            backup.path.unlink(missing_ok=True)
        for leftover in backups_folder(library).glob(f".*{UNFINISHED}*"):
            if leftover.stat().st_mtime < (now - timedelta(days=1)).timestamp():
                leftover.unlink(missing_ok=True)
        _pack_older(library)


def _pack_older(library: Path) -> None:
    older = [each for each in backups_of(library) if each.reason == AUTOMATIC][KEPT_WHOLE:]
    for backup in [each for each in older if each.path.suffix != PACKED][:PACKED_AT_ONCE]:
        with suppress(UserError):  # It stays whole.
            pack(backup.path, contents_of(backup))
            drop_unused_pieces(backup.path.parent)


def surplus(backups: Iterable[Backup], now: datetime) -> list[Backup]:
    """Return the automatic backups that share their period with a newer one. `backups` come newest first."""
    automatic = [each for each in backups if each.reason == AUTOMATIC and each.time <= now][ALWAYS_KEPT:]
    newest: dict[str, Backup] = {}
    for backup in automatic:
        period = next(period for age, period in _SPACING if now - backup.time < age)
        newest.setdefault(backup.time.strftime(period), backup)
    return sorted(set(automatic) - set(newest.values()))


def contents_of(backup: Backup) -> dict[str, int]:
    """Count the documents of each type that a backup holds outside the trash."""
    with in_plain_words(backup.path):
        if backup.path.suffix == PACKED:
            return read_packed(backup.path).contents
        with reading(backup.path) as connection:
            return dict(connection.execute("SELECT type, count(*) FROM documents WHERE NOT trashed GROUP BY type"))


def stage(library: Path, backup: Path) -> Path:
    """Make a checked copy of a backup for `restore`. This is the slow half of restoring."""
    staged = beside(backups_folder(library) / backup.name)
    try:
        with in_plain_words(library):
            if backup.suffix == PACKED:
                unpack(backup, staged)
                inspect(staged)
            else:
                _checked_copy(backup, staged)
    except BaseException:
        staged.unlink(missing_ok=True)
        raise
    return staged


def restore(library: Path, staged: Path) -> None:
    """Put a staged copy in the place of a closed library, whose files are kept among the backups."""
    library = library.resolve()
    with in_plain_words(library):
        try:
            if library.exists():
                _keep(library)
            for ending in ("-wal", "-shm", "-journal"):  # SQLite would apply them to the restored file.
                sibling(library, ending).unlink(missing_ok=True)
            put_in_place(staged, library)
        finally:
            staged.unlink(missing_ok=True)


def _keep(library: Path) -> None:
    """Copy the library's files among the backups as they are, since they may be too damaged to open."""
    kept = _next_backup(library, REPLACED, datetime.now(UTC)).path
    endings = [ending for ending in ("-wal", "-journal", "") if sibling(library, ending).exists()]
    try:
        for ending in endings:
            with replacing(sibling(kept, ending)) as temporary:
                shutil.copyfile(sibling(library, ending), temporary)
        if in_use(library):  # Asked only now, since even opening it can write to a damaged file.
            raise LibraryError("Another program is using the library, so nothing was restored.")
    except BaseException:
        for ending in endings:
            sibling(kept, ending).unlink(missing_ok=True)
        raise


def in_use(library: Path) -> bool:
    """Whether another program is reading or writing it now, or a version up to 0.2.0 has it open."""
    try:
        with closing(sqlite3.connect(library, timeout=0.2)) as connection:
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.DatabaseError as error:
        return error_code(error) == sqlite3.SQLITE_BUSY
    return False


def _next_backup(library: Path, reason: str, now: datetime) -> Backup:
    folder = backups_folder(library)
    try:
        folder.mkdir(exist_ok=True)
    except OSError as error:
        raise LibraryError(f"The folder for backups, {folder}, cannot be made: {error.strerror}.") from error
    return Backup(now, reason, folder / f"{now.strftime(_STAMP.replace('%z', 'Z'))}_{reason}.sqlite")


def _checked_copy(source: Path, copy: Path) -> None:
    """Copies a library to one file and checks that. Each page keeps its place, so that packed backups can share it."""
    with closing(sqlite3.connect(copy)) as connection:
        connection.execute("PRAGMA synchronous = OFF")  # It is flushed as it is put in place, when no writer waits.
        copy_into(connection, source)
        connection.execute("PRAGMA journal_mode = DELETE")
    inspect(copy, called=source)
