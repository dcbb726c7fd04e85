"""The chronicle: a whole campaign's story, as plain values to print."""

from datetime import date
from typing import NamedTuple

from robocompanion.campaign.careers import Figures
from robocompanion.campaign.overview import Overview
from robocompanion.campaign.recap import Recaps
from robocompanion.campaign.summaries.summary import Weight
from robocompanion.core.game import Game
from robocompanion.core.progress import Progress, watched
from robocompanion.core.sheets.sheet import Unit
from robocompanion.store.library import Library
from robocompanion.store.units import unit_of


class Hero(NamedTuple):
    unit: Unit
    player: str
    figures: Figures


class ChronicleEntry(NamedTuple):
    """One episode. Only `notes` and `fights` are the referee's."""

    number: int
    title: str
    date: date
    players_notes: str
    lines: list[tuple[str, bool]]  # Each with whether it is how a battle ended.
    notes: str
    fights: list[str]

    @property
    def is_known(self) -> bool:
        """Whether the players know of it. One that is only being prepared stays with the referee."""
        return bool(self.lines or self.players_notes.strip())


class Chronicle(NamedTuple):
    name: str
    party: list[Hero]
    entries: list[ChronicleEntry]


def chronicle_of(library: Library, game: Game, campaign: str, progress: Progress) -> Chronicle:
    """Gather a campaign's chronicle.

    Each episode is told by its edited recap, or else in full. Raises UserError if a party sheet is damaged.
    """
    overview, recaps = Overview(library, campaign), Recaps(library, game, campaign)
    units = [library.unit(each.id) for each in overview.party]
    party = [Hero(unit_of(game, unit), unit[0].player, overview.career(unit[0]).figures) for unit in units]
    entries = []
    for chapter in watched(overview.chapters, progress):
        episode, fights = chapter.episode, overview.filed[chapter.id]
        if episode.recap:
            lines = [(line, False) for line in episode.recap.splitlines() if line.strip() not in ("", episode.title)]
        else:
            lines = [(text, weight is Weight.ENDING) for text, weight in recaps.lines(chapter, fights)[1:]]
        entries.append(
            ChronicleEntry(
                number=episode.number,
                title=episode.subtitle,
                date=episode.date,
                players_notes=episode.players_notes,
                lines=lines,
                notes=episode.notes,
                fights=[f"{each.fight.name}: {each.summary.standing}" for each in fights if each.counts],
            )
        )
    ranked = sorted(party, key=lambda hero: -hero.figures.kills)
    return Chronicle(library.unit(campaign)[0].name, ranked, entries)
