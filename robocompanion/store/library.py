"""The library, as the rest of the app sees it."""

import json
import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from pydantic import ValidationError

from robocompanion.core.words import natural_order
from robocompanion.store.disk.database import LibraryCopy, LibraryFile
from robocompanion.store.disk.places import default_path
from robocompanion.store.documents import DamagedDocument, Document, DocumentType, Entry, FightName, new_document
from robocompanion.store.fights import Fights
from robocompanion.store.history import History
from robocompanion.store.portraits import portrait_key

if TYPE_CHECKING:
    from robocompanion.fight.play.history import Fight


class Library:
    """Read documents here, and change them through `history`."""

    def __init__(self, source: Path | LibraryFile | None = None, only_to_read: bool = False) -> None:
        """Opens the library at a path, or the default one, or takes over a file that is open."""
        opening = LibraryCopy if only_to_read else LibraryFile
        self.file = source if isinstance(source, LibraryFile) else opening(source or default_path())
        self.history = History(self.file)
        self.fights = Fights(self.file)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.file.close()

    def select(self, clauses: str, *values: object) -> list[Entry]:
        sql = f"SELECT id, type, kind, name, folder, partner, revision, party, episode FROM documents AS d {clauses}"
        return list(map(Entry._make, self.file.rows(sql, *values)))

    def entry(self, key: str | None) -> Entry | None:
        return next(iter(self.select("WHERE id = ?", key)), None)

    def get(self, key: str | None) -> Document | None:
        entry = self.entry(key)
        try:
            return self.history.revision(entry.revision) if entry else None
        except DamagedDocument:
            return self._remains(key)

    def _remains(self, key: str | None) -> Document:
        """Return what is left of a damaged document. No model accepts its body, but it can be moved or trashed."""
        fields = ("id", "campaign", "type", "folder", "partner", "trashed", "party", "episode")
        sql = f"""SELECT kind, name, CAST(content AS BLOB), documents.{", ".join(fields)}
            FROM documents JOIN revisions ON revisions.id = revision WHERE documents.id = ?"""
        kind, name, content, *values = self.file.rows(sql, key)[0]
        body = {"kind": kind, "name": name, "damaged": content.decode(errors="replace")}
        return Document(body=body, **dict(zip(fields, values, strict=True)))

    def campaigns(self) -> list[Entry]:
        return self.select("WHERE type = 'campaign' AND NOT trashed ORDER BY sort")

    def entries(self, campaign: str, type: DocumentType, kind: str | None = None, trashed: bool = False) -> list[Entry]:
        """Return a campaign's entries of one type, by folder and then name.

        `Listing` has them as people browse and search them.
        """
        clauses = "WHERE campaign = ? AND type = ? AND trashed = ? AND kind = ifnull(?, kind) ORDER BY folder, sort"
        entries = self.select(clauses, campaign, type, trashed, kind)
        return sorted(entries, key=lambda entry: natural_order(entry.folder))

    def documents(self, campaign: str, type: DocumentType, containing: str = "") -> list[Document]:
        """Read by name those that are neither trashed nor damaged, and whose JSON has the text `containing`."""
        sql = """SELECT CAST(content AS BLOB) FROM documents JOIN revisions ON revisions.id = revision
            WHERE campaign = ? AND type = ? AND trashed = 0 AND instr(content, ?) ORDER BY sort"""
        found = []
        for (content,) in self.file.rows(sql, campaign, type, containing):
            with suppress(ValidationError):
                found.append(Document.model_validate_json(content))
        return found

    def pilots_of(self, key: str) -> list[Entry]:
        return self.select("WHERE partner = ? AND NOT trashed ORDER BY sort", key)

    def first_sheet(self, key: str) -> str:
        """Return the id of a machine's first pilot, or of any other sheet its own."""
        return next((each.id for each in self.pilots_of(key)), key)

    def unit(self, key: str) -> list[Document]:
        """Return a document and, for a pilot with a machine that is not in the trash, the machine's."""
        document = self.get(key)
        partner = self.get(document.partner) if document else None
        return [each for each in (document, partner) if each and (each is document or not each.trashed)]

    def add_fight(self, campaign: str, fight: "Fight", episode: str | None = None, encounter: str | None = None) -> str:
        """Add a fight and return its id. Undo passes over this, so that it never takes an evening's play away."""
        body = FightName(name=fight.setup.name, encounter=encounter, begun=time.time())
        document = new_document(campaign, "fight", body, episode=episode)
        with self.file.transaction():
            self.fights.put(document.id, fight.setup, fight.moments, fight.position, time.time())
            self.history.change("Begin the fight", [document], undoable=False)
        return document.id

    def copy_fight(self, campaign: str, original: str, name: str) -> str:
        """Add a copy of a fight and return its id. Undo passes over this too."""
        (source,) = self.unit(original)
        body = FightName(name=name, encounter=source.body.get("encounter"), begun=time.time())
        document = new_document(campaign, "fight", body, episode=source.episode)
        with self.file.transaction():
            self.fights.copy(original, document.id, name)
            self.history.change("Duplicate the fight", [document], undoable=False)
        return document.id

    def add_image(self, data: bytes) -> str:
        key = portrait_key(data)
        with self.file.transaction() as db:
            db.execute("INSERT OR IGNORE INTO images VALUES (?, ?)", (key, data))
        return key

    def image(self, key: str | None) -> bytes | None:
        data: bytes | None = self.file.value("SELECT data FROM images WHERE key = ?", key)
        return data

    def setting(self, name: str, default: Any = None) -> Any:
        value = self.file.value("SELECT value FROM settings WHERE name = ?", name)
        return default if value is None else json.loads(value)

    def set_setting(self, name: str, value: Any) -> None:
        with self.file.transaction() as db:
            db.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (name, json.dumps(value)))
