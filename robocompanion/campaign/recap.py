"""Recaps: an episode or a fight in about ten lines, for the group's chat. They hold only what the players saw."""

from collections.abc import Sequence
from hashlib import sha256

from robocompanion.campaign.episodes import Chapter
from robocompanion.campaign.fights import PlayedFight, award_sources, story_told
from robocompanion.campaign.rewards.awards import SharedAward, awarded_sheets, awards_from
from robocompanion.campaign.summaries.story import listed
from robocompanion.campaign.summaries.summary import RecapLine, Weight
from robocompanion.core.game import Game
from robocompanion.core.markdown import DISCORD_LIMIT, as_markdown_line, chat_length
from robocompanion.core.words import clipped, isolated
from robocompanion.store.documents import Document
from robocompanion.store.library import Library
from robocompanion.store.listing import party

MOST_LINES = 12
_LONGEST_LINE = 320


class Recaps:
    """Writes a campaign's recaps, as plain text."""

    def __init__(self, library: Library, game: Game, campaign: str) -> None:
        self._library, self._game = library, game
        self._party = {key for each in party(library, campaign) for key in (each.id, each.partner)}
        self._awarded = [each for each in awarded_sheets(library, campaign) if each.id in self._party]

    def of_episode(self, chapter: Chapter, fights: Sequence[PlayedFight]) -> str:
        """Return the recap as the referee has edited it, or else as it is written."""
        return chapter.episode.recap or self.written(chapter, fights)

    def written(self, chapter: Chapter, fights: Sequence[PlayedFight]) -> str:
        return as_one_post(self.lines(chapter, fights))

    def lines(self, chapter: Chapter, fights: Sequence[PlayedFight]) -> list[RecapLine]:
        """Return all that a recap of the episode could say, its title first."""
        counting = [each for each in fights if each.counts]
        told = [line for each in counting for line in story_told(self._library, each).lines]
        sources = award_sources(chapter.id, fights)
        return [RecapLine(chapter.episode.title, Weight.TITLE), *told, *self._awards(sources)]

    def of_fight(self, title: str, lines: Sequence[RecapLine], identity: str) -> str:
        return as_one_post([RecapLine(title, Weight.TITLE), *lines, *self._awards([identity])])

    def _awards(self, sources: Sequence[str]) -> list[RecapLine]:
        awards = "; ".join(map(self._award, awards_from(self._game, self._awarded, sources)))
        return [RecapLine(f"Awards: {awards}.", Weight.AWARDS)] if awards else []

    def _award(self, award: SharedAward) -> str:
        return f"{award.amount} to {self._whom(award.sheets)} ({isolated(clipped(award.reason, 80))})"

    def _whom(self, sheets: Sequence[Document]) -> str:
        kind = self._game.kind(sheets[0].kind)
        alike = [each for each in map(self._library.entry, self._party) if each and each.kind == kind.id]
        if len(alike) > 1 and {each.id for each in alike} == {each.id for each in sheets}:
            return f"each {kind.label.lower()}"
        return listed([isolated(clipped(each.name or "Unnamed", 40)) for each in sheets])


def as_one_post(lines: Sequence[RecapLine]) -> str:
    """Return as many of the lines as one post holds. The lightest are cut first and, of those, the earliest."""
    kept = [RecapLine(clipped(" ".join(text.split()), _LONGEST_LINE), weight) for text, weight in lines]
    # An ending goes with its mission, since neither says much alone.
    weights = [Weight.MISSION if weight is Weight.ENDING else weight for _, weight in kept]
    heaviest = sorted(range(len(kept)), key=weights.__getitem__)[-MOST_LINES:]
    while True:
        text = "\n".join(kept[place].text for place in sorted(heaviest))
        if chat_length(for_chat(text)) < DISCORD_LIMIT:
            return text
        del heaviest[0]


def for_chat(recap: str) -> str:
    """Return a recap as Markdown, its first line in bold. It shows as it was typed, and notifies nobody."""
    title, *rest = [*map(as_markdown_line, recap.strip().splitlines())] or [""]
    return "\n".join([title and f"**{title}**", *(line and f"- {line}" for line in rest)])


def basis_of(written: str) -> str:
    return sha256(written.encode()).hexdigest()[:16]
