"""Documents as people browse them: a pilot stands for its machine, and rows are read a page at a time."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from robocompanion.store import search
from robocompanion.store.documents import DocumentType, Entry, searchable
from robocompanion.store.library import Library

PAGE = 50
MOST_WORDS, LONGEST_WORD = 20, 1000  # Of a search. SQLite limits the size of a query.
FIRST = ("", "Party")  # Folders that come before the rest.
_SHELF = "campaign = ? AND type = ? AND trashed = ?"
_UNPILOTED = "NOT EXISTS (SELECT 1 FROM documents AS p WHERE p.partner = d.id AND +p.trashed = d.trashed)"


@dataclass(frozen=True)
class Listing:
    library: Library
    campaign: str
    type: DocumentType
    search: str = ""
    kind: str | None = None  # Every sheet of one kind, paired or not.
    trashed: bool = False

    @property
    def _shelf(self) -> tuple[str, str, bool]:
        return self.campaign, self.type, self.trashed

    @property
    def _words(self) -> list[str]:
        return [word[:LONGEST_WORD] for word in searchable(self.search).split()[:MOST_WORDS]]

    def _select(self, index: str, clauses: str, *values: object) -> list[Entry]:
        """Each word of the search is in the document's text or in its machine's."""
        tests = [_SHELF, *["unit_words GLOB ?"] * len(self._words), "kind = ?" if self.kind else _UNPILOTED, clauses]
        values = (*self._shelf, *map(_anywhere, self._words), *([self.kind] if self.kind else []), *values)
        return self.library.select(f"INDEXED BY {index} WHERE {' AND '.join(tests)}", *values)

    @cached_property
    def _few(self) -> list[Entry] | None:
        """All that a search finds, if the shelf is long and the search index can narrow it down."""
        file, beyond = self.library.file, f"SELECT 1 FROM documents WHERE {_SHELF} LIMIT 1 OFFSET ?"
        if not self._words or not file.value(beyond, *self._shelf, search.FEW):
            return None
        if (revisions := search.candidates(file, self._words)) is None:
            return None
        clauses = "revision IN (SELECT value FROM json_each(?)) ORDER BY sort, unit_words"
        return self._select("documents_by_revision", clauses, json.dumps(revisions))

    def folders(self) -> list[str]:
        found = self._all_folders() if self._few is None else {entry.folder for entry in self._few}
        return sorted(found, key=lambda folder: (folder not in FIRST, searchable(folder), folder))

    def _all_folders(self) -> list[str]:
        # One step through the index for each folder, where DISTINCT would take one for each document.
        sql, found = f"SELECT min(folder) FROM documents WHERE {_SHELF} AND folder >= ?", list[str]()
        while (folder := self.library.file.value(sql, *self._shelf, f"{found[-1]}\0" if found else "")) is not None:
            found.append(folder)
        return found

    def within(self, folder: str) -> Iterator[Entry]:
        """By name."""
        return self._paged(folder) if self._few is None else (each for each in self._few if each.folder == folder)

    def _paged(self, folder: str) -> Iterator[Entry]:
        offset = 0
        while True:
            limit = max(PAGE, offset)  # SQLite walks over the offset each time, so the pages grow.
            rows = self._select(
                "documents_in_order", "folder = ? ORDER BY sort LIMIT ? OFFSET ?", folder, limit, offset
            )
            yield from rows
            if len(rows) < limit:
                return
            offset += limit

    def __iter__(self) -> Iterator[Entry]:
        for folder in self.folders():
            yield from self.within(folder)


def _anywhere(word: str) -> str:
    """A pattern for GLOB, which is twice as quick as instr."""
    return "*" + re.sub(r"[*?[]", r"[\g<0>]", word) + "*"


def campaign_of(library: Library, key: str | None) -> str | None:
    campaign: str | None = library.file.value("SELECT campaign FROM documents WHERE id = ?", key)
    return campaign


def in_trash(library: Library, key: str) -> bool:
    return bool(library.file.value("SELECT trashed FROM documents WHERE id = ?", key))


def trashed_campaigns(library: Library) -> list[Entry]:
    return library.select("WHERE type = 'campaign' AND trashed ORDER BY sort")


def contents(library: Library, campaign: str) -> list[str]:
    """The ids of a campaign and of all that it holds."""
    return [key for (key,) in library.file.rows("SELECT id FROM documents WHERE campaign = ?", campaign)]


def latest_fights(library: Library, campaign: str, limit: int) -> list[Entry]:
    clauses = "JOIN fights USING (id) WHERE campaign = ? AND type = 'fight' AND trashed = 0"
    return library.select(f"{clauses} ORDER BY played DESC LIMIT ?", campaign, limit)


def names_like(library: Library, campaign: str, start: str) -> list[str]:
    sql = "SELECT name FROM documents WHERE campaign = ? AND trashed = 0 AND instr(sort, ?) = 1"
    return [name for (name,) in library.file.rows(sql, campaign, searchable(start))]


def is_empty(library: Library, campaign: str) -> bool:
    return not library.file.value("SELECT 1 FROM documents WHERE campaign = ? AND id != campaign LIMIT 1", campaign)
