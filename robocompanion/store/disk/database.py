"""The library file: opening it safely, and the one path by which anything is written to it.

SQLite's rollback journal is used, so the one file is whole after every commit. Each commit leaves a random mark in it.
A file that lacks the last mark we saw has been replaced, as by a sync tool, and is never written to.
"""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from secrets import token_hex
from typing import Any

from robocompanion.core.errors import UserError
from robocompanion.store.disk.backups import BEFORE_UPDATE, back_up, in_use
from robocompanion.store.disk.errors import ChangedElsewhere, LibraryError, LibraryReplaced, in_plain_words
from robocompanion.store.disk.inspection import copy_into, has_mark, inspect, is_read_only, reading
from robocompanion.store.disk.places import backups_folder, sibling
from robocompanion.store.migrations import schema

KEPT_MARKS = 1000  # Far more commits than another program makes between two of our looks at the file.


def refuse_own_file(path: Path, library: Path) -> None:
    """Guards the library, its companion files and its backups, by whatever name they are reached."""
    own = [sibling(library.resolve(), ending) for ending in ("", "-wal", "-shm", "-journal", ".lock")]
    with suppress(OSError, RuntimeError):  # What cannot be looked at cannot be written either.
        real = path.resolve()
        same = real in own or (real.exists() and any(each.exists() and real.samefile(each) for each in own))
        if same or real.parent == backups_folder(library):
            raise UserError(f"{path} belongs to the library itself. Choose another file.")


@contextmanager
def atomic(db: sqlite3.Connection) -> Iterator[None]:
    """Makes changes all or nothing, within a transaction or as one."""
    db.execute("SAVEPOINT atomic")
    try:
        yield
    except BaseException:
        if db.in_transaction:  # Some errors, such as a full disk, end the whole transaction.
            db.execute("ROLLBACK TO atomic")
        raise
    finally:
        if db.in_transaction:
            db.execute("RELEASE atomic")


class LibraryFile:
    def __init__(self, path: Path) -> None:
        if path.is_dir():
            raise LibraryError(f"{path} is a folder. Name a file in it, such as library.sqlite.")
        self.path = path
        self.open()

    def open(self) -> None:
        with in_plain_words(self.path):
            if is_read_only(self.path):
                raise LibraryError(
                    f"The library {self.path} or its folder is read-only, so nothing could be saved. "
                    "It has been left as it is. Make it writable, or copy it to a folder that is."
                )
            if self.path.exists():
                inspect(self.path)
                self._refuse_to_update_in_use()
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self.db = self._connect()
            try:
                self._migrate()
                self.db.execute("PRAGMA foreign_keys = ON")
                self.db.execute("PRAGMA cache_spill = OFF")  # Or a large import would shut readers out until it ends.
                self._inode = self.path.stat().st_ino
                self._seen: int | None = self._version()
                self._mark = self._latest_mark()
            except BaseException:
                self.db.close()
                raise

    def _connect(self) -> sqlite3.Connection:
        return sqlite3.connect(self.path.absolute(), isolation_level=None)  # Or :memory: would be no file.

    def _refuse_to_update_in_use(self) -> None:
        """An older version that has it open would go on writing as if its tables had not changed."""
        with reading(self.path) as connection:
            outdated = schema.is_outdated(connection)
        if outdated and in_use(self.path):
            raise LibraryError(
                f"The library {self.path} must be updated for this version of RoboCompanion, but another program "
                "has it open. Close that one and try again."
            )

    def _migrate(self) -> None:
        outdated = False
        if schema.has_pending(self.db):
            with self._writing():  # Of two programs that start at once, the second finds it done.
                if outdated := schema.is_outdated(self.db):
                    back_up(self.path, BEFORE_UPDATE)
                if schema.has_pending(self.db):
                    schema.migrate(self.db)
                    self.db.execute("DELETE FROM commits")  # An older version that has it open then stops writing.
                    self._leave_mark()
        self.db.execute("PRAGMA journal_mode = DELETE")  # This takes in the write-ahead log of versions up to 0.2.0.
        if outdated:
            with suppress(sqlite3.OperationalError):  # Giving back freed space needs room, and can be done without.
                self.db.execute("VACUUM")

    def close(self) -> None:
        self.db.close()

    def rows(self, sql: str, *values: Any) -> Sequence[tuple[Any, ...]]:
        with in_plain_words(self.path):
            return self.db.execute(sql, values).fetchall()

    def value(self, sql: str, *values: Any) -> Any:
        """Returns the first value that a query finds, or None."""
        return next((row[0] for row in self.rows(sql, *values)), None)

    def catch_up(self) -> bool:
        """Returns whether another program has written since the last call. If so, what was read before is stale."""
        if not self.db.in_transaction:
            self._follow_file()
        before, self._seen = self._seen, self._version()
        if before != self._seen:
            self._mark = self._latest_mark()
        return before != self._seen

    @contextmanager
    def transaction(self, catch_up: bool = False) -> Iterator[sqlite3.Connection]:
        """Makes changes all or nothing. They are on disk when the outermost transaction ends.

        It refuses to write on top of changes that we have not seen, unless the caller will `catch_up` by reading
        within it all that it depends on.
        """
        nested = self.db.in_transaction
        with in_plain_words(self.path), atomic(self.db) if nested else self._committing():
            if catch_up:
                self.catch_up()
            if self._version() != self._seen:
                raise ChangedElsewhere
            yield self.db

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """Every read within it sees the library at one moment. Other programs wait to commit until it ends."""
        with in_plain_words(self.path), atomic(self.db):
            yield

    @contextmanager
    def _committing(self) -> Iterator[None]:
        self._follow_file()
        changes = self.db.total_changes
        with self._writing():
            yield
            self._require_our_work()  # Again, since an import takes a while.
            mark = self._mark if changes == self.db.total_changes else self._leave_mark()
        self._mark = mark

    @contextmanager
    def _writing(self) -> Iterator[None]:
        """Takes the write lock first. SQLite waits for it only then, not once a transaction has read."""
        self.db.execute("BEGIN IMMEDIATE")
        try:
            yield
            self.db.commit()
        except BaseException:
            self.db.rollback()
            raise

    def _follow_file(self) -> None:
        """Moves to a file that has taken the place of ours, if it holds all our work. Otherwise raises."""
        self._require_our_work()
        with in_plain_words(self.path):
            if self.path.stat().st_ino != self._inode:
                self._reopen()

    def _reopen(self) -> None:
        former = self.db
        try:
            self.open()
        except BaseException:
            self.db = former
            raise
        former.close()
        self._seen = None

    def _require_our_work(self) -> None:
        if not has_mark(self.path, self._mark):
            raise LibraryReplaced(self.path)

    def _leave_mark(self) -> str:
        mark = token_hex(8)
        self.db.execute("INSERT INTO commits (mark) VALUES (?)", [mark])
        self.db.execute("DELETE FROM commits WHERE id <= (SELECT max(id) FROM commits) - ?", [KEPT_MARKS])
        return mark

    def _latest_mark(self) -> str:
        return str(self.value("SELECT mark FROM commits ORDER BY id DESC LIMIT 1"))

    def _version(self) -> int:
        return int(self.value("PRAGMA data_version"))


class LibraryCopy(LibraryFile):
    """A copy in memory, to read. It needs no room on the disk and no right to write, and keeps no writer waiting."""

    def open(self) -> None:
        self.db = sqlite3.connect(":memory:", isolation_level=None)
        with in_plain_words(self.path):
            if self.path.exists():
                inspect(self.path)
                copy_into(self.db, self.path)
            if schema.has_pending(self.db):
                schema.migrate(self.db)
            self.db.execute("PRAGMA query_only = ON")
