"""Fights on disk. Each moment is one row, written before the window shows it."""

from __future__ import annotations

import time
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from sqlite3 import Connection
from typing import TYPE_CHECKING, NamedTuple

from pydantic import ValidationError

from robocompanion.store.disk.database import LibraryFile
from robocompanion.store.disk.errors import ChangedElsewhere
from robocompanion.store.documents import DamagedDocument
from robocompanion.store.packing import pack, unpack
from robocompanion.systems import load_game

if TYPE_CHECKING:  # These are imported on first use, since start-up has no need of them.
    from robocompanion.fight.play.history import Fight, Setup
    from robocompanion.fight.play.moments import Moment


class StoredFight(NamedTuple):
    setup: Setup
    moments: list[Moment]
    position: int


# Each save of any fight takes a version that no other has, so nothing has to be decided by the clock.
_NEXT_VERSION = "SELECT ifnull(max(version), 0) + 1 FROM fights"


def _packed(setup: Setup) -> bytes:
    """Compress a setup, since its displaced takes hold the whole battle for each of their moments."""
    return zlib.compress(setup.model_dump_json().encode())


def _add_moments(db: Connection, key: str, moments: Sequence[Moment], earlier: Sequence[bytes] = ()) -> list[bytes]:
    """Store moments after those whose texts are `earlier`. Returns the texts of all of them."""
    texts = [moment.model_dump_json().encode() for moment in moments]
    rows = enumerate(pack(texts, earlier), len(earlier))
    db.executemany("INSERT INTO moments VALUES (?, ?, ?)", ((key, *row) for row in rows))
    return [*earlier, *texts]


@dataclass
class _Journal:
    """Saves each step of an open fight."""

    file: LibraryFile
    key: str
    version: int
    texts: list[bytes]  # The moments as they are stored, against which the next is compressed.

    def append(self, position: int, moment: Moment, setup: Setup | None) -> None:
        self._write(position, [moment], position=position, setup=setup)

    def rewrite(self, position: int, later: Sequence[Moment], setup: Setup) -> None:
        self._write(position + 1, later, position=position, setup=setup)

    def _write(self, start: int, moments: Sequence[Moment], *, position: int, setup: Setup | None) -> None:
        """Store `moments` in place of all those from `start` on."""
        with self.file.transaction() as db:
            version = self._save_position(position)
            db.execute("DELETE FROM moments WHERE fight = ? AND position >= ?", (self.key, start))
            texts = _add_moments(db, self.key, moments, self.texts[:start])
            if setup:
                db.execute("UPDATE setups SET content = ? WHERE fight = ?", (_packed(setup), self.key))
        self.version, self.texts = version, texts

    def move(self, position: int) -> None:
        with self.file.transaction():
            version = self._save_position(position)
        self.version = version

    def _save_position(self, position: int) -> int:
        """Return the fight's new version. Refuses to write over play that another window has saved meanwhile."""
        version: int = self.file.value(_NEXT_VERSION)
        sql = "UPDATE fights SET position = ?, played = ?, version = ? WHERE id = ? AND version = ?"
        if not self.file.db.execute(sql, (position, time.time(), version, self.key, self.version)).rowcount:
            raise ChangedElsewhere
        return version


# Play that an import has replaced is set aside under the id "ACTION:FIGHT".
_PLAY = (("moments", "fight"), ("setups", "fight"), ("fights", "id"))


def swap_set_aside(db: Connection, action: int | None) -> None:
    """Exchange the play that an import set aside with the play that replaced it, to undo or redo the import."""
    for (aside,) in db.execute("SELECT id FROM fights WHERE id GLOB ?", (f"{action}:*",)).fetchall():
        _swap(db, aside.partition(":")[2], aside)


def drop_set_aside(db: Connection, action: int) -> None:
    for table, column in _PLAY:
        db.execute(f"DELETE FROM {table} WHERE {column} GLOB ?", (f"{action}:*",))


def _swap(db: Connection, one: str, other: str) -> None:
    db.execute("PRAGMA defer_foreign_keys = ON")
    for table, column in _PLAY:
        for old, new in ((one, ":"), (other, one), (":", other)):
            db.execute(f"UPDATE {table} SET {column} = ? WHERE {column} = ?", (new, old))


class Fights:
    """Keeps each fight's play: its setup, its moments, and the one that it stands at."""

    def __init__(self, file: LibraryFile) -> None:
        self._file = file

    def put(self, key: str, setup: Setup, moments: Sequence[Moment], position: int, played: float) -> None:
        """Store the play of a new fight. Its document is added in the same transaction."""
        with self._file.transaction() as db:
            self._add(key, setup, position, played)
            _add_moments(db, key, moments)

    def copy(self, original: str, key: str, name: str) -> None:
        """Store another fight's play under a new id and name. Its document is added in the same transaction."""
        with self._file.transaction() as db:
            self._add(key, self.setup(original).but(name=name), self._position(original), time.time())
            db.execute("INSERT INTO moments SELECT ?, position, content FROM moments WHERE fight = ?", (key, original))

    def _add(self, key: str, setup: Setup, position: int, played: float) -> None:
        db, version = self._file.db, self._file.value(_NEXT_VERSION)
        sql = "INSERT INTO fights (id, position, played, version, first_version) VALUES (?, ?, ?, ?, ?)"
        db.execute(sql, (key, position, played, version, version))
        db.execute("INSERT INTO setups VALUES (?, ?)", (key, _packed(setup)))

    def make_room(self, key: str) -> None:
        """Set aside any play under this id. Undoing the latest action brings it back."""
        with self._file.transaction() as db:
            db.execute("UPDATE fights SET replaced_version = version WHERE id = ?", (key,))
            _swap(db, key, f"{self._file.value('SELECT max(id) FROM actions')}:{key}")

    @contextmanager
    def _reading(self, key: str) -> Iterator[None]:
        try:
            yield
        except (ValidationError, zlib.error, IndexError, TypeError) as error:
            raise DamagedDocument(self._file.value("SELECT name FROM documents WHERE id = ?", key)) from error

    def setup(self, key: str) -> Setup:
        from robocompanion.fight.play.history import Setup

        content = self._file.value("SELECT CAST(content AS BLOB) FROM setups WHERE fight = ?", key)
        with self._reading(key):
            return Setup.model_validate_json(zlib.decompress(content))

    def _position(self, key: str) -> int:
        position: int = self._file.value("SELECT position FROM fights WHERE id = ?", key)
        return position

    def _texts(self, key: str) -> list[bytes]:
        rows = self._file.rows("SELECT content FROM moments WHERE fight = ? ORDER BY position", key)
        with self._reading(key):
            return list(unpack(content for (content,) in rows))

    def get(self, key: str) -> StoredFight:
        return self._parse(key, self._texts(key))

    def _parse(self, key: str, texts: list[bytes]) -> StoredFight:
        from robocompanion.fight.play.moments import Moment

        position = self._position(key)
        with self._reading(key):
            moments = list(map(Moment.model_validate_json, texts))
            if not 0 <= position < len(moments):
                raise IndexError(position)
        return StoredFight(self.setup(key), moments, position)

    def version(self, key: str) -> int:
        """Return a number that changes whenever the fight is saved or replaced."""
        version: int = self._file.value("SELECT version FROM fights WHERE id = ?", key)
        return version

    def played_in(self, campaign: str) -> list[str]:
        """Return the ids of a campaign's fights that are past their first moment and not in the trash, oldest first."""
        sql = """SELECT id FROM fights JOIN documents AS d USING (id) WHERE campaign = ? AND position AND NOT trashed
            ORDER BY (SELECT min(id) FROM revisions WHERE document = d.id)"""
        return [key for (key,) in self._file.rows(sql, campaign)]

    def played(self, key: str) -> float:
        """Return when it was last saved, in Unix time. This is only for showing, since clocks are set back."""
        return float(self._file.value("SELECT played FROM fights WHERE id = ?", key))

    def open(self, key: str, only_to_read: bool = False) -> Fight:
        """Return the fight as it was left. From now on it saves itself, unless it is only to read."""
        from robocompanion.fight.play.history import Fight

        version, texts = self.version(key), self._texts(key)
        setup, moments, position = self._parse(key, texts)
        fight = Fight(load_game(setup.game), setup, moments, position)
        fight.journal = None if only_to_read else _Journal(self._file, key, version, texts)
        return fight
