"""Looking at a library file without writing to it."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from robocompanion.store import schema
from robocompanion.store.errors import DamagedLibrary, UnusableLibrary, in_plain_words


def sibling(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


def is_read_only(path: Path) -> bool:
    """Whether the file is, or its folder, where SQLite keeps the write-ahead log."""
    real = Path(os.path.realpath(path))
    return any(not os.access(each, os.W_OK) and each.exists() for each in (real, real.parent))


def reading(path: Path) -> closing[sqlite3.Connection]:
    path = path.resolve()
    alone = is_read_only(path) and not sibling(path, "-wal").exists()  # SQLite must not try to make a log.
    return closing(sqlite3.connect(f"{path.as_uri()}?mode=ro&immutable={alone:d}", uri=True))


def inspect(path: Path) -> None:
    """Refuse a file that is damaged, newer than this version or not a library."""
    with in_plain_words(path), reading(path) as connection:
        connection.execute("BEGIN")  # All is read at one moment, though another program may be making the tables.
        (verdict,) = connection.execute("PRAGMA quick_check(1)").fetchone()
        # SQLite 3.44 to 3.45.0 end a check that has found nothing by trying to write to the search index.
        if verdict != "ok" and not verdict.endswith("attempt to write a readonly database"):
            raise DamagedLibrary(path, verdict.splitlines()[-1])
        applied = schema.applied(connection)
        if not applied and schema.tables(connection) - {schema.RECORD}:
            raise UnusableLibrary(f"{path} is not a RoboCompanion library. It has been left as it is.")
        if applied - schema.known():
            raise UnusableLibrary(
                f"The library {path} is from a newer version of RoboCompanion. Update the app to open it. "
                "It has been left as it is."
            )
