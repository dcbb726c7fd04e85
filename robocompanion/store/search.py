"""The search index: which documents have each run of three letters. It finds a rare word without reading them all."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from robocompanion.store.database import LibraryFile

FEW = 300  # With more matches than this, reading the list in order fills a page sooner than the index would.
_MOST_RUNS = 10  # Of one word. More would hardly narrow it further.
_LAST_LETTER = "\U0010ffff"
# Pilots are found by their machine's words too. The two spaces let every letter begin a run.
_WORDS = """revision, unit_words || '  ' FROM documents
    WHERE id IN (SELECT value FROM json_each(:keys)) OR partner IN (SELECT value FROM json_each(:keys))
    ORDER BY revision"""


@contextmanager
def reindexing(file: LibraryFile, keys: Iterable[str]) -> Iterator[None]:
    """Around a change to these documents. Triggers would write the index for each, and take three times as long."""
    values = {"keys": json.dumps(list(keys))}
    file.db.execute(f"INSERT INTO trigrams (trigrams, rowid, words) SELECT 'delete', {_WORDS}", values)
    yield
    file.db.execute(f"INSERT INTO trigrams (rowid, words) SELECT {_WORDS}", values)


def candidates(file: LibraryFile, words: Sequence[str]) -> list[int] | None:
    """The revisions that may have all of these words, if they are few."""
    if runs := [word[at : at + 3] for word in words for at in range(min(len(word) - 2, _MOST_RUNS))]:
        quoted = " ".join('"{}"'.format(run.replace('"', '""')) for run in runs)
        return _if_few(file, "SELECT rowid FROM trigrams WHERE trigrams MATCH ?", quoted)
    starting = "SELECT DISTINCT doc FROM trigram_uses WHERE term BETWEEN ? AND ?"
    found = (_if_few(file, starting, word, word + _LAST_LETTER * 2) for word in words)
    return next((each for each in found if each is not None), None)


def _if_few(file: LibraryFile, sql: str, *values: str) -> list[int] | None:
    rows = file.rows(f"{sql} LIMIT {FEW + 1}", *values)
    return [revision for (revision,) in rows] if len(rows) <= FEW else None
