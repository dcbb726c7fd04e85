"""A campaign as its pages show it: the journal, the fights in each episode, the careers, and what comes next."""

from functools import cached_property
from typing import NamedTuple

from robocompanion.campaign.careers import Career, flown_by, recurring_enemies
from robocompanion.campaign.episodes import journal, open_chapter
from robocompanion.campaign.fights import PlayedFight, by_episode, fights_of
from robocompanion.store.documents import Document, Entry
from robocompanion.store.library import Library
from robocompanion.store.listing import party

MOST_IN_VIEW = 24  # Of the party's units, on any page.


class Ace(NamedTuple):
    name: str
    kills: int


class Overview:
    """A campaign as it was when this was made. `only_kept` passes over fights that `keep_up` has yet to sum up."""

    def __init__(self, library: Library, campaign: str, only_kept: bool = False) -> None:
        self.library, self.campaign = library, campaign
        self.chapters = journal(library, campaign)
        self.open = open_chapter(self.chapters)
        self.fights = fights_of(library, campaign, only_kept)
        self.filed = by_episode(self.chapters, self.fights)
        self._flown = flown_by(self.fights)

    @cached_property
    def party(self) -> list[Entry]:
        return party(self.library, self.campaign)

    def career(self, first_sheet: Document) -> Career:
        return Career(self._flown.get(first_sheet.id, ()), first_sheet.record)

    def aces(self, most: int) -> list[Ace]:
        """Return those of the party who have the most kills, or nobody until one of them has a kill."""
        sheets = filter(None, (self.library.get(entry.id) for entry in self.party[:MOST_IN_VIEW]))
        aces = [Ace(each.name, self.career(each).figures.kills) for each in sheets]
        return sorted(aces, key=lambda each: -each.kills)[:most] if any(each.kills for each in aces) else []

    def rivals(self, most: int) -> list[Document]:
        """Return the first sheets of the enemies who have been met most often."""
        sheets = map(self.library.get, recurring_enemies(self._flown)[:most])
        return [each for each in sheets if each and not each.trashed and not each.party]

    def under_way(self) -> list[PlayedFight]:
        """Return the battles to resume, the latest first. Those of closed episodes have been given up."""
        current = (self.filed[self.open.id] if self.open else []) if self.chapters else self.fights
        return [each for each in reversed(current) if not (each.summary.over or each.summary.scene)]

    def missions(self) -> list[Entry]:
        """Return the encounters that are yet to be played: the open episode's first, and closed episodes' last."""
        played = {each.fight.encounter for each in self.fights if each.counts}
        ranks = {each.id: 2 if each.episode.closed else 0 for each in self.chapters}
        waiting = [each for each in self.library.entries(self.campaign, "encounter") if each.id not in played]
        return sorted(waiting, key=lambda each: ranks.get(each.episode or "", 1))

    def encounters_of(self, episode: str) -> list[Entry]:
        """Return those that are filed in an episode, and those that its fights were begun from."""
        played = {each.fight.encounter for each in self.filed[episode]}
        encounters = self.library.entries(self.campaign, "encounter")
        return [each for each in encounters if each.episode == episode or each.id in played]

    def episode_title(self, played: PlayedFight) -> str:
        return next((each.episode.title for each in self.chapters if played in self.filed[each.id]), "")
