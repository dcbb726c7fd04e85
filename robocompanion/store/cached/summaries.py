"""The summaries that are kept of fights, so that few pages need to read a fight. Each can be made again."""

from collections.abc import Iterable
from typing import NamedTuple

from robocompanion.store.library import Library

_STAMP = "? || ' ' || version || ' ' || played"  # The time too, since an undone import gives its version back.


class FightRow(NamedTuple):
    """A fight as the library lists it, with its summary if that still holds."""

    id: str
    name: str
    episode: str | None
    encounter: str | None
    begun: float
    stamp: str  # It differs whenever the fight, or the format of summaries, does.
    content: str | None


class SummaryRow(NamedTuple):
    """What is kept of a fight. `content` and `story` are JSON, and `words` are for the search."""

    fight: str
    stamp: str
    content: str
    story: str
    words: str


def kept_summaries(library: Library, campaign: str, format: int) -> list[FightRow]:
    """Return a row for each fight that is not in the trash, in the order in which they were begun."""
    body = "CASE WHEN json_valid(CAST(r.content AS TEXT)) THEN json_extract(CAST(r.content AS TEXT), '$.body.{}') END"
    sql = f"""SELECT d.id, name, episode, {body.format("encounter")},
            ifnull(nullif({body.format("begun")}, 0), played) AS begun, {_STAMP}, s.content
        FROM documents AS d JOIN fights USING (id) JOIN revisions AS r ON r.id = revision
            LEFT JOIN summaries AS s ON s.fight = d.id AND s.stamp = {_STAMP}
        WHERE campaign = ? AND type = 'fight' AND trashed = 0 ORDER BY begun, revision"""
    return list(map(FightRow._make, library.file.rows(sql, format, format, campaign)))


def kept_story(library: Library, fight: str, stamp: str) -> str | None:
    story: str | None = library.file.value("SELECT story FROM summaries WHERE fight = ? AND stamp = ?", fight, stamp)
    return story


def keep_summaries(library: Library, made: Iterable[SummaryRow]) -> None:
    with library.file.transaction() as db:
        db.execute("DELETE FROM summaries WHERE fight NOT IN (SELECT id FROM documents)")
        db.executemany("INSERT OR REPLACE INTO summaries VALUES (?, ?, ?, ?, ?)", made)
