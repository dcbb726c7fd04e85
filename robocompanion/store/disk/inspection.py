"""Looking at a library file without writing to it."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path, PurePath
from urllib.parse import quote

from robocompanion.store.disk.errors import DamagedLibrary, UnusableLibrary, error_code, in_plain_words
from robocompanion.store.disk.places import sibling
from robocompanion.store.migrations import schema

# Libraries of versions up to 0.2.0 make a write-ahead log even to be read, which a full or read-only disk refuses.
_NO_ROOM_FOR_A_LOG = (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_FULL)


def is_read_only(path: Path) -> bool:
    """Whether the file is read-only, or its folder is. SQLite keeps its journal in the folder."""
    real = Path(os.path.realpath(path))
    return any(not os.access(each, os.W_OK) and each.exists() for each in (real, real.parent))


def uri(path: PurePath, options: str) -> str:
    """Return SQLite's URI for a file."""
    # Slashes are quoted too, or SQLite would refuse the server of a Windows share as an “authority”.
    return f"file:{quote(os.fsencode(path), safe='')}?{options}"


def reading(path: Path) -> closing[sqlite3.Connection]:
    """Opens a file to read. The only thing that it may write is the rollback of a commit that a crash cut short."""
    path = path.resolve()
    cut_short, log = sibling(path, "-journal").exists(), sibling(path, "-wal")
    connection = sqlite3.connect(uri(path, "mode=rw" if cut_short else "mode=ro"), uri=True)
    try:
        connection.execute("PRAGMA schema_version")
    except sqlite3.DatabaseError as error:
        connection.close()
        if cut_short or error_code(error) not in _NO_ROOM_FOR_A_LOG:
            raise
        options = "readonly_shm=1" if log.exists() and log.stat().st_size else "immutable=1"
        connection = sqlite3.connect(uri(path, f"mode=ro&{options}"), uri=True)
    return closing(connection)


def copy_into(copy: sqlite3.Connection, path: Path) -> None:
    """Copies a file page for page, in steps between which other programs may commit."""
    with reading(path) as original:
        original.backup(copy, pages=2000, sleep=0.01)


def has_mark(path: Path, mark: str) -> bool:
    """Whether the file now at this path holds a commit. A new connection asks, since an old one trusts its cache."""
    with in_plain_words(path):
        try:
            with reading(path) as connection:
                sql = "SELECT 1 FROM commits WHERE mark = ? ORDER BY id DESC LIMIT 1"
                return bool(connection.execute(sql, (mark,)).fetchall())
        except sqlite3.DatabaseError as error:
            if error_code(error) == sqlite3.SQLITE_BUSY:
                raise
            return False


def inspect(file: Path, called: Path | None = None) -> None:
    """Refuses a file that is damaged, newer than this version or not a library. A copy is `called` as its original."""
    path = called or file
    with in_plain_words(path), reading(file) as connection:
        connection.execute("BEGIN")  # All is read at one moment, though another program may be making the tables.
        (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()  # quick_check skips indexes.
        # SQLite 3.44 to 3.45.0 end a check that has found nothing by trying to write to 0.2.0's search index.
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
