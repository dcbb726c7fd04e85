"""Gathers documents from the library into a file. What is damaged is left out and named, so the rest is saved."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from robocompanion.campaign.fights import fights_of
from robocompanion.core.errors import UserError
from robocompanion.core.game import Game
from robocompanion.core.progress import Progress, unwatched, watched
from robocompanion.core.words import counted, first_few
from robocompanion.files.exports.file import write_export
from robocompanion.files.exports.format import Contents, PackedPlay, Play
from robocompanion.files.exports.links import links, portraits, with_links_within
from robocompanion.files.exports.players import players_campaign, players_episodes, players_log, players_party
from robocompanion.files.exports.validation import checked, checked_image, game_of
from robocompanion.store.disk.database import refuse_own_file
from robocompanion.store.documents import Document, tally
from robocompanion.store.library import Library
from robocompanion.store.listing import campaign_of, contents, filed_in, in_trash, trashed_campaigns


class Audience(StrEnum):
    """Whom a file is for."""

    REFEREE = "referee"
    PLAYERS = "players"


class Export(NamedTuple):
    contents: Contents
    left_out: list[str]  # What is damaged, by name.

    @property
    def counts(self) -> str:
        return tally(each.type for each in self.contents.documents if self.contents.whole or each.type != "campaign")

    @property
    def warning(self) -> str:
        names = first_few(self.left_out, 20)
        return names and f"Left out {counted(len(self.left_out), 'damaged item')}: {names}."


def every_campaign(library: Library) -> list[str]:
    return [entry.id for entry in library.campaigns() + trashed_campaigns(library)]


def export(
    library: Library,
    keys: Sequence[str],
    path: Path,
    progress: Progress = unwatched,
    audience: Audience = Audience.REFEREE,
) -> Export:
    """Write whole campaigns, or other documents with all that they use. Players get only their share of either."""
    refuse_own_file(path, library.file.path)
    with library.file.snapshot():
        gathering = _Gathering(library, keys, progress)
        if audience is Audience.PLAYERS:
            gathering.add_players_share()
        else:
            gathering.add_everything()
        found = gathering.finish(audience)
    progress(1, 1)
    write_export(found.contents, path)
    return found


def play_of(library: Library, key: str) -> Play:
    setup, moments, position = library.fights.get(key)
    return Play(setup=setup, moments=tuple(moments), position=position, played=library.fights.played(key))


class _Gathering:
    """What has been found so far for an export of the documents with these `keys`."""

    def __init__(self, library: Library, keys: Sequence[str], progress: Progress) -> None:
        self._library, self._progress = library, progress
        self._campaigns = list(dict.fromkeys(filter(None, (campaign_of(library, key) for key in keys))))
        self._whole = set(self._campaigns) == set(keys)
        self._chosen = [key for each in self._campaigns for key in contents(library, each)] if self._whole else keys
        self._games: dict[str, Game] = {}
        self._documents: dict[str, Document] = {}
        self._plays: dict[str, PackedPlay] = {}
        self._pictured: dict[str, str] = {}  # By each portrait's key, the name of a document that shows it.
        self._left_out: list[str] = []

    def add_everything(self) -> None:
        wanted, seen = [*self._campaigns, *self._chosen], set()
        for done, key in enumerate(wanted):  # It grows as links are found.
            self._progress(done, len(wanted))
            if key in seen or not (document := self._library.get(key)) or document.campaign not in self._campaigns:
                continue
            seen.add(key)
            with self._unless_damaged(document):
                self._add(document, play_of(self._library, key) if document.type == "fight" else None)
                if document.type == "episode" and not self._whole:
                    wanted += [each.id for each in filed_in(self._library, key)]
                wanted += [link for link in links(self._documents[key]) if link not in seen and not self._whole]

    def add_players_share(self) -> None:
        library, chosen = self._library, set(self._chosen)
        for campaign in self._read(key for key in self._campaigns if not in_trash(library, key)):
            with self._unless_damaged(campaign):
                self._add(players_campaign(campaign))
            if campaign.id not in self._games:  # It is damaged, so its game is unknown.
                continue
            fights = fights_of(library, campaign.id)
            for episode in players_episodes(library, self._games[campaign.id], campaign.id, fights):
                if episode.id in chosen:
                    self._add(episode)
            for sheet in players_party(library, campaign.id, chosen, fights):
                with self._unless_damaged(sheet):
                    self._add(sheet.holding(sheet.sheet(self._games[campaign.id]).for_players(own=True)))
            number = 0  # Counted afresh, since a gap would tell of a fight that the players did not see.
            for document in watched(list(self._read(library.fights.played_in(campaign.id))), self._progress):
                with self._unless_damaged(document):
                    if library.fights.setup(document.id).at_table:
                        number += 1
                        if document.id in chosen:
                            self._add(players_log(document, library.fights.open(document.id), number))
        if not self._whole and all(each.type == "campaign" for each in self._documents.values()):
            raise UserError("None of that is for the players. They get the party’s sheets, recaps, and fights’ logs.")

    def finish(self, audience: Audience) -> Export:
        images = {}
        for key, name in self._pictured.items():
            try:
                images[key] = checked_image(key, self._library.image(key) or b"")
            except UserError:
                self._left_out.append(f"the portrait of “{name}”")
        kept = self._documents
        documents = [with_links_within(each, kept) for each in kept.values()]
        found = Contents(
            whole=self._whole,
            documents=documents,
            plays=self._plays,
            images=images,
            for_players=audience is Audience.PLAYERS,
        )
        return Export(found, self._left_out)

    def _read(self, keys: Iterable[str]) -> Iterator[Document]:
        return filter(None, map(self._library.get, keys))

    def _add(self, document: Document, play: Play | None = None) -> None:
        if document.campaign not in self._games:
            self._games[document.campaign] = game_of(self._library.unit(document.campaign)[0])
        document = self._documents[document.id] = checked(document, self._games[document.campaign])
        self._pictured |= dict.fromkeys(sorted(portraits(document, play)), document.name)
        if play:
            self._plays[document.id] = PackedPlay.of(play)

    @contextmanager
    def _unless_damaged(self, document: Document) -> Iterator[None]:
        try:
            yield
        except UserError:
            self._left_out.append(f"“{document.name}”")
