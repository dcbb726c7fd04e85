"""The library file: opening it safely, and the one path by which anything is written to it."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from platformdirs import user_data_path
from sqlite_utils import Database

from robocompanion.store.errors import ChangedElsewhere, DamagedLibrary, LibraryError, in_plain_words
from robocompanion.store.schema import MIGRATIONS


def default_path() -> Path:
    return user_data_path("RoboCompanion", appauthor=False) / "library.sqlite"


def inspect(path: Path) -> None:
    """Refuse a file that is damaged, newer than this version or not a library, without writing to it."""
    with in_plain_words(path), closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as connection:
        db = Database(connection, execute_plugins=False)
        (verdict,) = db.execute("PRAGMA quick_check(1)").fetchone()
        if verdict != "ok":
            raise DamagedLibrary(path, verdict.splitlines()[-1])
        applied = {migration.name for migration in MIGRATIONS.applied(db)}
        if not applied and set(db.table_names()) - {MIGRATIONS.migrations_table}:
            raise LibraryError(f"{path} is not a RoboCompanion library. It has been left as it is.")
        with Database(memory=True, execute_plugins=False) as empty:
            known = {migration.name for migration in MIGRATIONS.pending(empty)}
        if applied - known:
            raise LibraryError(
                f"The library {path} is from a newer version of RoboCompanion. Update the app to open it. "
                "It has been left as it is."
            )


class LibraryFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        with in_plain_words(path):
            if path.exists():
                inspect(path)
            path.parent.mkdir(parents=True, exist_ok=True)
            self.db = Database(path, execute_plugins=False)
            try:
                self.db.enable_wal()
                MIGRATIONS.apply(self.db)
                self.db.execute("PRAGMA foreign_keys = ON")
                self._seen = self._version()
            except BaseException:
                self.db.close()
                raise

    def close(self) -> None:
        self.db.close()

    def rows(self, sql: str, *values: Any) -> Sequence[tuple[Any, ...]]:
        with in_plain_words(self.path):
            return self.db.execute(sql, values).fetchall()

    def value(self, sql: str, *values: Any) -> Any:
        """The first value that a query finds, or None."""
        return next((row[0] for row in self.rows(sql, *values)), None)

    def catch_up(self) -> bool:
        """Whether another program has written since the last call. If so, what was read before is stale."""
        before, self._seen = self._seen, self._version()
        return before != self._seen

    @contextmanager
    def transaction(self) -> Iterator[Database]:
        """All or nothing, and on disk when it ends. It refuses to write on top of changes that we have not seen."""
        with in_plain_words(self.path), self.db.atomic():
            if self._version() != self._seen:
                raise ChangedElsewhere
            yield self.db

    def _version(self) -> int:
        return int(self.value("PRAGMA data_version"))
