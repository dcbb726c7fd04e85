"""The app's library file, with a mirror in memory: a sync tool that overwrites the file leaves no other copy."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from robocompanion.store.disk.backups import keep_displaced
from robocompanion.store.disk.database import LibraryFile, atomic
from robocompanion.store.disk.errors import DamagedLibrary, LibraryError, LibraryReplaced, in_plain_words
from robocompanion.store.disk.inspection import copy_into


class _Recorder(sqlite3.Connection):
    """Notes in `statements` all but the queries that it has carried out."""

    statements: list[tuple[str, Any]] | None = None

    def execute(self, sql: str, parameters: Any = (), /) -> sqlite3.Cursor:
        cursor = super().execute(sql, parameters)
        if self.statements is not None and not sql.startswith("SELECT"):
            self.statements.append((sql, parameters))
        return cursor

    def executemany(self, sql: str, rows: Iterable[Any], /) -> sqlite3.Cursor:
        rows = list(rows)
        cursor = super().executemany(sql, rows)
        if self.statements is not None:
            self.statements += [(sql, row) for row in rows]
        return cursor


class MirroredFile(LibraryFile):
    """Repeats each commit on its mirror, which goes among the backups if the file is replaced.

    It then opens the new file. Until that can be done, it reads from the mirror and refuses to write. `on_replaced`
    is called when our version has been kept, and again if the new file opens only later.
    """

    def __init__(self, path: Path) -> None:
        self.on_replaced: Callable[[], object] = lambda: None
        super().__init__(path)

    @property
    def is_waiting(self) -> bool:
        """Whether the file is gone, or what replaced it cannot be opened yet."""
        return self.db is self._mirror

    def open(self) -> None:
        super().open()
        self._copy()
        self._kept = False

    def _connect(self) -> sqlite3.Connection:
        self._recorder = sqlite3.connect(self.path.absolute(), isolation_level=None, factory=_Recorder)
        return self._recorder

    def _copy(self) -> None:
        mirror = sqlite3.connect(":memory:", isolation_level=None)
        with in_plain_words(self.path):
            copy_into(mirror, self.path)
        self._require_our_work()
        self._mirror = mirror

    def catch_up(self) -> bool:
        if changed := super().catch_up():
            try:
                self._copy()
            except LibraryError:
                self._seen = None  # Nothing is written until the mirror has caught up too.
                raise
        return changed

    @contextmanager
    def _committing(self) -> Iterator[None]:
        statements: list[tuple[str, Any]] = []
        with super()._committing():
            self._recorder.statements = statements
            try:
                yield
            finally:
                self._recorder.statements = None
        with atomic(self._mirror):
            for sql, parameters in statements:
                self._mirror.execute(sql, parameters).fetchall()

    def _require_our_work(self) -> None:
        super()._require_our_work()
        # A change that left no mark is no commit of ours: the file is being overwritten piece by piece.
        if self._seen not in (None, self._version()) and self._latest_mark() == self._mark:
            raise LibraryReplaced(self.path)

    def _follow_file(self) -> None:
        if not self.is_waiting:
            with suppress(LibraryReplaced, DamagedLibrary):
                return super()._follow_file()
            self.db.close()
            self.db = self._mirror
        just_kept = not self._kept
        if just_kept:
            keep_displaced(self.path, self._mirror)
            self._kept = True
        with suppress(LibraryError, OSError):
            if self.path.stat().st_size:  # An empty file is still being written, and would open as a new library.
                self._reopen()
        if just_kept or not self.is_waiting:
            self.on_replaced()
        raise LibraryReplaced(self.path)
