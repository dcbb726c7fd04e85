"""The journal: a campaign's episodes in order, and which of them is open."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from typing import TYPE_CHECKING, Any, NamedTuple

from robocompanion.core.sheets.sheet import MAX_NUMBER
from robocompanion.store.documents import DamagedDocument, Document, Episode, new_document
from robocompanion.store.library import Library

if TYPE_CHECKING:  # Start-up has no need of it.
    from robocompanion.fight.play.history import Fight


class Chapter(NamedTuple):
    """An episode with its document."""

    document: Document
    episode: Episode

    @property
    def id(self) -> str:
        return self.document.id

    def but(self, **changes: Any) -> Document:
        """Return its document with these fields of the episode changed."""
        return self.document.holding(self.episode.but(**changes))


def chapter_of(document: Document) -> Chapter:
    return Chapter(document, document.read(Episode))


def journal(library: Library, campaign: str) -> list[Chapter]:
    """Return the episodes in order, but for any that is trashed or damaged."""
    chapters = []
    for document in library.documents(campaign, "episode"):
        with suppress(DamagedDocument):
            chapters.append(chapter_of(document))
    return chapters


def open_chapter(chapters: Sequence[Chapter]) -> Chapter | None:
    return next((each for each in reversed(chapters) if not each.episode.closed), None)


def next_episode(campaign: str, chapters: Sequence[Chapter]) -> Document:
    number = min(MAX_NUMBER, max((each.episode.number for each in chapters), default=0) + 1)
    return new_document(campaign, "episode", Episode(name=f"Episode {number}", number=number, date=date.today()))


def copied_to_the_end(original: Document, chapters: Sequence[Chapter]) -> Chapter:
    """Return a copy of an episode's texts as the journal's next episode. It is closed, so that no fight goes in it."""
    document, texts = next_episode(original.campaign, chapters), original.read(Episode)
    number = document.read(Episode).number
    episode = texts.but(number=number, name=texts.subtitle or document.name, closed=True)
    return Chapter(document.holding(episode).but(folder=original.folder), episode)


def closing(chapters: Sequence[Chapter]) -> list[Document]:
    """Return the documents that close those of these episodes that are open."""
    return [each.but(closed=True) for each in chapters if not each.episode.closed]


def file_fight(
    library: Library, campaign: str, fight: Fight, encounter: str | None = None, episode: str | None = None
) -> list[str]:
    """Add a fight to this `episode`, or the open one, or else a new one. Returns the ids added, the fight's first.

    A fight that does not happen at the table is in no episode. Undo passes over all of this.
    """
    if not fight.setup.at_table:
        return [library.add_fight(campaign, fight)]
    chapters = journal(library, campaign)
    if chapter := next((each for each in chapters if each.id == episode), None) or open_chapter(chapters):
        return [library.add_fight(campaign, fight, chapter.id, encounter)]
    new = next_episode(campaign, chapters)
    with library.file.transaction():
        library.history.change("New episode", [new], undoable=False)
        return [library.add_fight(campaign, fight, new.id, encounter), new.id]
