"""Looking at a library file without writing to it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlite_utils import Database

from robocompanion.store.errors import DamagedLibrary, UnusableLibrary, in_plain_words
from robocompanion.store.schema import MIGRATIONS


@contextmanager
def reading(path: Path) -> Iterator[Database]:
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as connection:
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
