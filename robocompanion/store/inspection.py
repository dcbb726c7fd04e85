"""Looking at a library file without writing to it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlite_utils import Database

from robocompanion.store.errors import DamagedLibrary, UnusableLibrary, in_plain_words
from robocompanion.store.schema import MIGRATIONS


def sibling(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


def is_read_only(path: Path) -> bool:
    """Whether the file is, or its folder, where SQLite keeps the write-ahead log."""
    real = Path(os.path.realpath(path))
    return any(not os.access(each, os.W_OK) and each.exists() for each in (real, real.parent))


@contextmanager
def reading(path: Path) -> Iterator[Database]:
    path = path.resolve()
    alone = is_read_only(path) and not sibling(path, "-wal").exists()  # SQLite must not try to make a log.
    with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro&immutable={alone:d}", uri=True)) as connection:
        yield Database(connection, execute_plugins=False)


def inspect(path: Path) -> None:
    """Refuse a file that is damaged, newer than this version or not a library."""
    with in_plain_words(path), reading(path) as db, db.atomic():
        (verdict,) = db.execute("PRAGMA quick_check(1)").fetchone()
        if verdict != "ok":
            raise DamagedLibrary(path, verdict.splitlines()[-1])
        applied = {migration.name for migration in MIGRATIONS.applied(db)}
        if not applied and set(db.table_names()) - {MIGRATIONS.migrations_table}:
            raise UnusableLibrary(f"{path} is not a RoboCompanion library. It has been left as it is.")
        with Database(memory=True, execute_plugins=False) as empty:
            known = {migration.name for migration in MIGRATIONS.pending(empty)}
        if applied - known:
            raise UnusableLibrary(
                f"The library {path} is from a newer version of RoboCompanion. Update the app to open it. "
                "It has been left as it is."
            )
