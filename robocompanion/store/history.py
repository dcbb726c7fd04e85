"""Revisions. Each user action is one transaction, and undo and redo only move pointers."""

import time
from collections.abc import Iterable, Mapping
from sqlite3 import Connection
from typing import NamedTuple

from pydantic import ValidationError

from robocompanion.core.errors import UserError
from robocompanion.core.progress import Progress, unwatched, watched
from robocompanion.store.disk.database import LibraryFile
from robocompanion.store.documents import DamagedDocument, Document, search_words
from robocompanion.store.fights import drop_set_aside, swap_set_aside

MERGE_SECONDS = 3
MOST_ERASED = 20  # Characters. A keystroke that wipes out more begins a new action, so that undo brings them back.


class Version(NamedTuple):
    revision: int
    label: str
    time: float


class History:
    def __init__(self, file: LibraryFile) -> None:
        self._file = file

    def change(
        self,
        label: str,
        documents: Iterable[Document],
        delete: Iterable[str] = (),
        merge: str | None = None,
        undoable: bool = True,
        progress: Progress = unwatched,
    ) -> list[str]:
        """Save documents as one action, and return their ids.

        Actions in quick succession with the same `merge` key, such as the keystrokes of a name, become one.
        Undo and redo pass over an action that is not `undoable`, so it may only add documents, or put away such a one.
        """
        contents: dict[str, Document | None] = {each.id: each for each in documents} | dict.fromkeys(delete)
        with self._file.transaction() as db:
            action = (merge and self._continued(db, label, merge, contents)) or self._begin(db, label, merge, undoable)
            for key, document in watched(contents.items(), progress):
                previous = self._file.value("SELECT revision FROM documents WHERE id = ?", key)
                content = document and document.model_dump_json()
                merged = db.execute(
                    "UPDATE revisions SET content = ? WHERE id = ? AND action = ?", (content, previous, action)
                )
                if not merged.rowcount:
                    row = (action, key, previous, content)
                    previous = db.execute("INSERT INTO revisions VALUES (NULL, ?, ?, ?, ?)", row).lastrowid
                _point(db, key, previous, document)
        return list(contents)

    def _continued(self, db: Connection, label: str, merge: str, contents: Mapping[str, Document | None]) -> int | None:
        """Return the latest action, with its label and time renewed, if this change continues it."""
        now = time.time()
        last = "SELECT id FROM actions WHERE id = (SELECT max(id) FROM actions) AND state = 'done'"
        action: int | None = self._file.value(f"{last} AND merge = ? AND abs(time - ?) < ?", merge, now, MERGE_SECONDS)
        if not action or any(self._erased(key, document) > MOST_ERASED for key, document in contents.items()):
            return None
        db.execute("UPDATE actions SET label = ?, time = ? WHERE id = ?", (label, now, action))
        return action

    def _erased(self, key: str, document: Document | None) -> int:
        """Count the characters by which a change would shorten a document."""
        sql = "SELECT length(content) FROM documents JOIN revisions ON revisions.id = revision WHERE documents.id = ?"
        return int(self._file.value(sql, key) or 0) - len(document.model_dump_json() if document else "")

    def _begin(self, db: Connection, label: str, merge: str | None, undoable: bool) -> int:
        if undoable:
            for (undone,) in self._file.rows("SELECT id FROM actions WHERE state = 'undone'"):
                drop_set_aside(db, undone)
            db.execute("DELETE FROM revisions WHERE action IN (SELECT id FROM actions WHERE state = 'undone')")
            db.execute("DELETE FROM actions WHERE state = 'undone'")
        row = (label, time.time(), "done" if undoable else "fixed", merge)
        return db.execute("INSERT INTO actions VALUES (NULL, ?, ?, ?, ?)", row).lastrowid or 0

    @property
    def undo_label(self) -> str | None:
        return self._label(self._to_undo())

    @property
    def redo_label(self) -> str | None:
        return self._label(self._to_redo())

    @property
    def position(self) -> int:
        """A number that rises with each action that can be undone, and falls with each undo."""
        return self._to_undo() or 0

    def size(self, redo: bool) -> int:
        """How many documents the next undo, or redo, would change."""
        action = self._to_redo() if redo else self._to_undo()
        return int(self._file.value("SELECT count(*) FROM revisions WHERE action = ?", action))

    def undo(self, progress: Progress = unwatched) -> list[str]:
        """Undo the latest action, and return the ids of the documents that it changed."""
        with self._file.transaction() as db:
            action = self._to_undo()
            self._refuse_to_lose_play(action, "undone", unplayed="first_version")
            return self._step(db, action, point_to="previous", state="undone", progress=progress)

    def redo(self, progress: Progress = unwatched) -> list[str]:
        with self._file.transaction() as db:
            action = self._to_redo()
            self._refuse_to_lose_play(action, "redone", unplayed="replaced_version")
            return self._step(db, action, point_to="id", state="done", progress=progress)

    def versions(self, key: str) -> list[Version]:
        """Return a document's revisions up to the current one, newest first."""
        sql = """SELECT revisions.id, label, time FROM revisions JOIN actions ON actions.id = action
            WHERE document = ? AND state != 'undone' AND content IS NOT NULL ORDER BY revisions.id DESC"""
        return [Version(*row) for row in self._file.rows(sql, key)]

    def revision(self, revision: int | None, name: str = "This version") -> Document | None:
        content = self._file.value("SELECT CAST(content AS BLOB) FROM revisions WHERE id = ?", revision)
        try:
            return None if content is None else Document.model_validate_json(content)
        except ValidationError as error:
            raise DamagedDocument(name) from error

    def _to_undo(self) -> int | None:
        action: int | None = self._file.value("SELECT max(id) FROM actions WHERE state = 'done'")
        return action

    def _to_redo(self) -> int | None:
        action: int | None = self._file.value("SELECT min(id) FROM actions WHERE state = 'undone'")
        return action

    def _label(self, action: int | None) -> str | None:
        label: str | None = self._file.value("SELECT label FROM actions WHERE id = ?", action)
        return label

    def _step(self, db: Connection, action: int | None, *, point_to: str, state: str, progress: Progress) -> list[str]:
        """Point each document of an action to the revision in this column, and give the action its new state."""
        rows = self._file.rows(f"SELECT document, {point_to} FROM revisions WHERE action = ? ORDER BY id", action)
        for key, revision in watched(rows, progress):
            try:
                _point(db, key, revision, self.revision(revision))
            except DamagedDocument:  # One bad revision must not bar the way to all that came before it.
                db.execute("UPDATE documents SET revision = ? WHERE id = ?", (revision, key))
        swap_set_aside(db, action)
        db.execute("UPDATE actions SET state = ?, merge = NULL WHERE id = ?", (state, action))
        return [key for key, _ in rows]

    def _refuse_to_lose_play(self, action: int | None, verb: str, unplayed: str) -> None:
        """Refuse a step that would take play away, with an imported fight or with a campaign.

        `unplayed` is the column with the version that a fight still has if nobody has played it since the import.
        """

        def made(column: str) -> str:
            return f"EXISTS (SELECT 1 FROM revisions WHERE +action = ? AND previous IS NULL AND document = d.{column})"

        replaced = "EXISTS (SELECT 1 FROM fights AS aside WHERE aside.id = ? || ':' || d.id)"
        sql = f"""SELECT name FROM fights JOIN documents AS d USING (id) WHERE CASE WHEN {made("id")} OR {replaced}
            THEN version IS NOT {unplayed} ELSE {made("campaign")} END"""
        if (name := self._file.value(sql, *[action] * 3)) is not None:
            raise UserError(f"That cannot be {verb}, because it would take away “{name}”, which has been played since.")


def _point(db: Connection, key: str, revision: int | None, document: Document | None) -> None:
    """Make a revision its document's current one, and renew the copies of its fields that lists and searches use."""
    if document is None:
        db.execute("DELETE FROM documents WHERE id = ?", (key,))
    else:
        d = document
        place = (d.campaign, d.type, d.kind, d.name, d.folder, d.partner, d.trashed, d.sort_key)
        words = search_words(d.folder, d.body)
        row = (key, revision, *place, words, words, d.party, d.episode)
        db.execute(f"INSERT OR REPLACE INTO documents VALUES ({', '.join('?' * len(row))})", row)
    machine = "SELECT char(10) || words FROM documents WHERE id = pilot.partner"
    pilots = "id = :key AND partner IS NOT NULL OR partner = :key"
    sql = f"UPDATE documents AS pilot SET unit_words = words || ifnull(({machine}), '') WHERE {pilots}"
    db.execute(sql, {"key": key})
