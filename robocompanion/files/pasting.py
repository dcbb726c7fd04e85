"""What a preview says of pasted text, and how that text is mended without losing any of it."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from robocompanion.core.game import Game
from robocompanion.core.sheets.house_rules import HouseRule, Rules
from robocompanion.core.sheets.reading import Reading
from robocompanion.core.sheets.sheet import Unit
from robocompanion.files.stat_blocks import Passage, read_text
from robocompanion.stat_blocks import split_keyword
from robocompanion.stat_blocks.cleaning import clean, split_lines
from robocompanion.stat_blocks.sorting import system_named
from robocompanion.systems import GAME_TITLES

SAMPLE_LINES, SAMPLE_UNITS = 150, 5  # Enough to tell a game or an edition by.


class OtherRule(NamedTuple):
    rule: HouseRule
    value: str


def likelier_game(text: str, game_id: str) -> str | None:
    """Return another game whose reader understands more of a text, unless the text names its game."""
    # Every game reads a pilot's lines, so they tell nothing.
    lines = [line for line in split_lines(text)[:SAMPLE_LINES] if not split_keyword(clean(line)[0], ("says",))[0]]
    if any(system_named(clean(line)[0]) for line in lines):
        return None

    def sense(game: str) -> tuple[int, int]:
        """Score a game by the stats that it reads, and then by how few lines it cannot."""
        readings = [passage.reading for passage in read_text("\n".join(lines), game)]
        stats = sum(line.role in ("header", "stat") for each in readings for line in each.understood)
        return stats, -sum(len(each.unread) for each in readings)

    stats, unread = sense(game_id)
    if stats and not unread:
        return None
    best = max(GAME_TITLES, key=sense)
    return best if sense(best)[0] > stats else None


def likelier_rule(passage: Passage, rules: Rules) -> OtherRule | None:
    """Return a switch, such as the edition, under which these sheets have fewer errors."""
    game, units = passage.game, passage.units[:SAMPLE_UNITS]
    errors = _errors(game, units, rules)
    switches = [OtherRule(rule, value) for rule in game.house_rules for value, _ in rule.choices] if errors else []
    under = {each: _errors(game, units, {**rules, each.rule.name: each.value}) for each in switches}
    return min((each for each in under if under[each] < errors), key=under.__getitem__, default=None)


def _errors(game: Game, units: Sequence[Unit], rules: Rules) -> int:
    return sum(len(review.errors) for unit in units for review in game.review(unit, rules))


def with_unread_as_notes(text: str, passages: Sequence[Passage]) -> list[Passage]:
    """Put each line that was not read into the notes of the sheet above it, or else of the first."""
    places = [(line.line, (n, line.sheet)) for n, each in enumerate(passages) for line in each.reading.understood]
    first = next(((n, 0) for n, each in enumerate(passages) if each.reading.sheets), None)
    notes = defaultdict(list)
    for number, line in sorted(set(_lost_lines(text, passages))):
        above = bisect_right(places, number, key=lambda place: place[0])
        notes[places[above - 1][1] if above else first].append(line)
    mended = []
    for n, passage in enumerate(passages):
        sheets = [
            sheet.but(notes="\n".join(filter(None, [sheet.notes, *notes[n, place]])))
            for place, sheet in enumerate(passage.reading.sheets)
        ]
        mended.append(replace(passage, reading=Reading(sheets)))
    return mended


def _lost_lines(text: str, passages: Sequence[Passage]) -> Iterator[tuple[int, str]]:
    unread = {line.line: line.text for each in passages for line in each.reading.unread}
    yield from unread.items()
    last_understood = 0
    for reading in (each.reading for each in passages):
        # A fault at a header means that the sheet as a whole was refused, and has none of its stats.
        refused = {line.sheet for line in reading.understood if line.role == "header" and line.line in unread}
        yield from ((line.line, line.text) for line in reading.understood if line.sheet in refused)
        last_understood = max([last_understood, *(line.line for line in reading.understood)])
    if (last := max(unread, default=0)) > last_understood:  # The reader may have given up there.
        rest = islice(enumerate(split_lines(text), 1), last, None)
        yield from ((number, line.strip()) for number, line in rest if line.strip())
