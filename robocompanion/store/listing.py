"""Documents as people browse them: a pilot stands for its machine, and rows are read a page at a time."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from robocompanion.core.words import folded, natural_order
from robocompanion.store.documents import DocumentType, Entry
from robocompanion.store.library import Library

PAGE = 50
MOST_WORDS, LONGEST_WORD = 20, 1000  # Of a search. SQLite limits the size of a query.
_SHELF = "campaign = ? AND type = ? AND trashed = ?"
_FIGHT_WORDS = "(unit_words || ' ' || ifnull((SELECT words FROM summaries WHERE fight = d.id), ''))"
_UNPILOTED = "NOT EXISTS (SELECT 1 FROM documents AS p WHERE p.partner = d.id AND +p.trashed = d.trashed)"


@dataclass(frozen=True)
class Listing:
    """One shelf of the library: a campaign's documents of one type, in the trash or outside it."""

    library: Library
    campaign: str
    type: DocumentType
    search: str = ""
    kind: str | None = None  # Every sheet of one kind, paired or not.
    trashed: bool = False

    def folders(self) -> list[str]:
        """Return every folder on the shelf, whether or not the search finds anything in it. The party's come first."""
        sql = f"SELECT DISTINCT folder FROM documents WHERE {_SHELF}"
        rows = self.library.file.rows(sql, self.campaign, self.type, self.trashed)
        first = {"", *(each.folder for each in party(self.library, self.campaign) if self.type == "sheet")}
        return sorted((name for (name,) in rows), key=lambda name: (name not in first, natural_order(name), name))

    def within(self, folder: str) -> Iterator[Entry]:
        """Yield by name a folder's documents that have every word of the search, or whose machine or summary has."""
        words = [_anywhere(word[:LONGEST_WORD]) for word in folded(self.search).split()[:MOST_WORDS]]
        found = f"{_FIGHT_WORDS if self.type == 'fight' else 'unit_words'} GLOB ?"
        tests = [_SHELF, "folder = ?", *[found] * len(words), "kind = ?" if self.kind else _UNPILOTED]
        clauses = f"WHERE {' AND '.join(tests)} ORDER BY sort LIMIT ? OFFSET ?"
        values = (self.campaign, self.type, self.trashed, folder, *words, *([self.kind] if self.kind else []))
        offset = 0
        while True:
            limit = max(PAGE, offset)  # SQLite walks over the offset each time, so the pages grow.
            rows = self.library.select(clauses, *values, limit, offset)
            yield from rows
            if len(rows) < limit:
                return
            offset += limit

    def __iter__(self) -> Iterator[Entry]:
        for folder in self.folders():
            yield from self.within(folder)


def _anywhere(word: str) -> str:
    """Return a pattern for GLOB, which is twice as quick as instr."""
    return "*" + re.sub(r"[*?[]", r"[\g<0>]", word) + "*"


def party(library: Library, campaign: str) -> list[Entry]:
    """Return the first sheet of each unit in the party, by name."""
    clauses = f"INDEXED BY the_party WHERE party AND campaign = ? AND NOT trashed AND {_UNPILOTED} ORDER BY sort"
    return library.select(clauses, campaign)


def filed_in(library: Library, episode: str) -> list[Entry]:
    return library.select("WHERE type IN ('encounter', 'fight') AND episode = ? AND NOT trashed", episode)


def campaign_of(library: Library, key: str | None) -> str | None:
    campaign: str | None = library.file.value("SELECT campaign FROM documents WHERE id = ?", key)
    return campaign


def in_trash(library: Library, key: str) -> bool:
    return bool(library.file.value("SELECT trashed FROM documents WHERE id = ?", key))


def trashed_campaigns(library: Library) -> list[Entry]:
    return library.select("WHERE type = 'campaign' AND trashed ORDER BY sort")


def contents(library: Library, campaign: str) -> list[str]:
    """Return the ids of a campaign and of all that it holds."""
    return [key for (key,) in library.file.rows("SELECT id FROM documents WHERE campaign = ?", campaign)]


def names_like(library: Library, campaign: str, start: str) -> list[str]:
    sql = "SELECT name FROM documents WHERE campaign = ? AND trashed = 0 AND instr(sort, ?) = 1"
    return [name for (name,) in library.file.rows(sql, campaign, natural_order(start))]


def is_empty(library: Library, campaign: str) -> bool:
    return not library.file.value("SELECT 1 FROM documents WHERE campaign = ? AND id != campaign LIMIT 1", campaign)
