"""A campaign's fights with their summaries: which of them count, and in which episode each is."""

import time
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from pydantic import ValidationError

from robocompanion.campaign.episodes import Chapter
from robocompanion.campaign.summaries.summary import FORMAT, FightSummary, Story
from robocompanion.core.errors import UserError
from robocompanion.store.cached.summaries import FightRow, SummaryRow, keep_summaries, kept_story, kept_summaries
from robocompanion.store.disk.errors import LibraryError
from robocompanion.store.documents import LAST_TIME
from robocompanion.store.library import Library

UNREADABLE = "Cannot be read"


class PlayedFight(NamedTuple):
    """A fight or a scene at the table."""

    fight: FightRow
    summary: FightSummary
    counts: bool  # For careers and recaps. It does not if all of it is undone, or if another copy of it counts.
    made: SummaryRow | None  # Where the library had no summary, the one that has just been made.


def keep_up(library: Library, campaign: str, seconds: float = float("inf")) -> bool:
    """Sum up the fights that have changed, newest first, for about so long. Returns whether any is left to do.

    A library that cannot be written to loses only time, since `fights_of` makes whatever summary it lacks.
    """
    due = [each for each in kept_summaries(library, campaign, FORMAT) if each.content is None]
    made, end = list[SummaryRow](), time.monotonic() + seconds
    with suppress(UserError):
        while due and (not made or time.monotonic() < end):
            made.append(_sum_up(library, due.pop()))
        if made:
            keep_summaries(library, made)
        return bool(due)
    return False


def fights_of(library: Library, campaign: str, only_kept: bool = False) -> list[PlayedFight]:
    """Return the fights at the table, in order. It writes nothing, and is quick after `keep_up`."""
    found: list[PlayedFight] = []
    for fight in kept_summaries(library, campaign, FORMAT):
        if fight.content or not only_kept:
            made = None
            if (summary := _read(fight.content)) is None:
                made = _sum_up(library, fight)
                summary = FightSummary.model_validate_json(made.content)
            found += [PlayedFight(fight, summary, counts=False, made=made)] if summary.at_table else []
    # Of a fight's copies, the first to be finished counts, or else the one that has come furthest.
    counting: dict[str, str] = {}
    for fight, summary, *_ in sorted(found, key=lambda each: (0, 0) if each.summary.over else (1, -each.summary.steps)):
        if summary.steps:
            counting.setdefault(summary.identity, fight.id)
    return [each._replace(counts=counting.get(each.summary.identity) == each.fight.id) for each in found]


def story_told(library: Library, played: PlayedFight) -> Story:
    """Return a fight's story as it is kept, or else tell it anew."""
    with suppress(ValidationError):
        text = played.made.story if played.made else kept_story(library, played.fight.id, played.fight.stamp)
        return Story.model_validate_json(text or "")
    return Story.model_validate_json(_sum_up(library, played.fight).story)


def by_episode(chapters: Sequence[Chapter], fights: Sequence[PlayedFight]) -> dict[str, list[PlayedFight]]:
    """Return each episode's fights, by its id. One whose episode is gone goes by the day on which it was begun."""
    filed: dict[str, list[PlayedFight]] = defaultdict(list)
    known = {each.id for each in chapters}
    for played in fights if chapters else ():
        episode = played.fight.episode
        if episode is None or episode not in known:
            day = date.fromtimestamp(min(played.fight.begun, LAST_TIME))
            episode = next((each.id for each in reversed(chapters) if each.episode.date <= day), chapters[0].id)
        filed[episode].append(played)
    return filed


def award_sources(episode: str, fights: Sequence[PlayedFight]) -> list[str]:
    """Return the keys of the receipts that an episode and its fights leave on sheets."""
    return [episode, *dict.fromkeys(each.summary.identity for each in fights)]


def _read(content: str | None) -> FightSummary | None:
    with suppress(ValidationError):
        return FightSummary.model_validate_json(content or "")
    return None


def _sum_up(library: Library, kept: FightRow) -> SummaryRow:
    # Imported only here, since the home page opens without the rules of combat while no fight has changed.
    from robocompanion.campaign.summaries.story import story_of
    from robocompanion.campaign.summaries.summing_up import summary_of, words_of

    try:
        fight = library.fights.open(kept.id, only_to_read=True)
        summary, story, words = summary_of(fight), story_of(fight), words_of(fight)
    except LibraryError:
        raise
    except Exception:  # The rules trust their own state, so a spoiled fight can fail in any way. Its page says how.
        summary, story, words = FightSummary(identity=kept.id, standing=UNREADABLE), Story(), ""
    return SummaryRow(kept.id, kept.stamp, summary.model_dump_json(), story.model_dump_json(), words)
