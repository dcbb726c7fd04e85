"""Sorts lines again by where they stand. `sorting` has judged each by itself; here the lines above it count too.

A line is taken as the first of these that fits:

1. a part of the item above it, as "2 EN" is below a function;
2. an item of the list whose heading is above it, as "Laser - 2d6" is below "Guns:";
3. what it is by itself.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, pairwise
from typing import NamedTuple

from robocompanion.core.progress import Progress
from robocompanion.stat_blocks.cleaning import CleanLine, clean_lines
from robocompanion.stat_blocks.lines import StatValue, Vocabulary, runs_on, split_keyword
from robocompanion.stat_blocks.quoting import unquote
from robocompanion.stat_blocks.sorting import SortedLine, sort
from robocompanion.stat_blocks.stats import SheetFormat, Stat
from robocompanion.stat_blocks.values import Unreadable, key, shown

_MOST_BELOW = 30  # Lines that can add to the item above them. Each reads the whole item again.
_INDENT = 2  # One stray space means nothing.
_NUMBERS = re.compile(r"[-+]?\d")
_AFTER_NAME = re.compile(r"(?:, | - | \()([^\W\d].{0,200}?)\)?$")


class _Heading(NamedTuple):
    """A line such as "Guns:", which the items of a list may follow."""

    form: SheetFormat
    stat: Stat
    cleaned: CleanLine


@dataclass(slots=True)
class _Item:
    """The latest stat, which the lines below it may add to."""

    form: SheetFormat
    entry: StatValue
    cleaned: CleanLine
    below: int = 0  # How many lines have followed it.
    closed: bool = False  # One of those could be the name of the next sheet.


def sorted_lines(text: str, vocabulary: Vocabulary, progress: Progress) -> Iterator[SortedLine]:
    """Yield each line of the text, with the role that it has in its place."""
    layout = _Layout(vocabulary)
    lines = _one_stat_each(clean_lines(text, vocabulary.keywords, progress), vocabulary)
    return (layout.place(sort(cleaned, vocabulary)) for cleaned in lines)


class _Layout:
    """Remembers what stands above the next line."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.heading: _Heading | None = None
        self.item: _Item | None = None
        self.stated: set[Stat] = set()  # Those that the current sheet is sure to have.
        self.after_prose = False  # Then only what is plainly an item continues a list.

    def place(self, line: SortedLine) -> SortedLine:
        heading, item = self.heading, self.item
        named_like_a_stat = heading is not None and self._is_named_like_a_stat(line, heading)
        if item and not named_like_a_stat and item.below < _MOST_BELOW and (part := self._as_part(line, item)):
            item.below += 1
            item.entry = part.meaning.entries.get(item.form, [item.entry])[-1]
            self.after_prose = False
            return part
        if heading and heading.stat.for_notes and line.role in ("stat", "prose", "fault") and self._fits(line, heading):
            return line if line.is_number else SortedLine(line.cleaned, "aside")
        if heading and (line.role in ("prose", "fault") or named_like_a_stat):
            line = self._as_item(line, heading)
        elif line.role != "prose":
            opens = line.meaning.opens
            self.heading = _Heading(next(iter(line.meaning.entries)), opens, line.cleaned) if opens else None
        self._remember(line)
        return line

    def _remember(self, line: SortedLine) -> None:
        cleaned, item = line.cleaned, self.item
        self.after_prose = line.role == "prose"
        under_item = item is not None and _is_under(item.cleaned, cleaned)
        could_be_a_name = self.after_prose and not under_item and cleaned.text[-1] not in ".!?"
        if line.role in ("header", "name") or could_be_a_name or line.doubtful:
            self.stated.clear()
        if not self.after_prose:
            self.stated.update(line.meaning.stats)
            self.item = _Item(*last, cleaned) if (last := line.meaning.last_item) else None
        elif cleaned.after_gap and not (item and _is_indented(item.cleaned, cleaned)):
            self.heading = self.item = None
        elif item:
            item.below, item.closed = item.below + 1, item.closed or could_be_a_name

    def _as_part(self, line: SortedLine, item: _Item) -> SortedLine | None:
        """Read a line as a part of the item above it. Returns a fault if there is no telling, and None if it is not."""
        cleaned = line.cleaned
        if line.role == "stat" and not line.meaning.stats[0].merges:
            return None if item.closed else self._stat_as_part(line, item)
        if line.role not in ("prose", "fault", "stat"):
            return None
        meaning = self.vocabulary.amendment(item.form, item.entry, cleaned.text)
        if cleaned.after_gap and not _is_under(item.cleaned, cleaned):
            if not meaning.entries or line.role == "fault":
                return None
            fault = Unreadable(f"If this belongs to the {item.entry.stat.keyword.lower()} above it, indent it.")
            return SortedLine(cleaned, "fault", fault=fault, doubtful=True)
        if meaning.faults:
            return SortedLine(cleaned, "fault", fault=meaning.faults[item.form])
        return SortedLine(cleaned, "stat", meaning=meaning) if meaning.entries else None

    def _stat_as_part(self, line: SortedLine, item: _Item) -> SortedLine | None:
        """Settles a line such as "2 EN": below a function it is a requirement, and by itself the mecha's Energy."""
        cleaned, above, stats = line.cleaned, item.entry.stat, line.meaning.stats
        indented, under = _is_indented(item.cleaned, cleaned), _is_under(item.cleaned, cleaned)
        number_first = not cleaned.text[0].isalpha()
        if not (indented or (not cleaned.after_gap and (number_first or under))) or any(s.is_list for s in stats):
            return None
        meaning = self.vocabulary.amendment(item.form, item.entry, cleaned.text)
        not_the_sheets = item.form not in line.meaning.entries or not self.stated.isdisjoint(stats)
        if meaning.entries and (not_the_sheets or (number_first and under)):
            return SortedLine(cleaned, "stat", meaning=meaning)
        if meaning.entries or (indented and line.is_number and above.is_list and (number_first or not above.commas)):
            noun = above.keyword.lower()
            cause = (
                f"{shown(cleaned.text)} could be the sheet’s {stats[0].keyword} or a part of the {noun} above it. "
                f"Move it above the {noun}, or onto the {noun}’s own line."
            )
            return SortedLine(cleaned, "fault", fault=Unreadable(cause))
        return None

    def _is_named_like_a_stat(self, line: SortedLine, heading: _Heading) -> bool:
        """Whether an item's name only begins with a keyword, as "Pilot Pistol - 1d6" does under "Guns:"."""
        stat, cleaned, text = heading.stat, line.cleaned, line.cleaned.text
        if stat.whole_line or line.role not in ("stat", "fault", "header"):
            return False
        entries = [entries[0] for entries in line.meaning.entries.values()]
        if any(entry.stat.is_number or entry.value is None for entry in entries):
            return False
        keyword, _, rest = split_keyword(text, self.vocabulary.keywords)
        # A list that takes any words would take the next stat too, so there the line has to be set in.
        shaped = " - " in text and not stat.commas and stat.parse is not unquote
        if line.role == "header":
            named = shaped and not cleaned.after_gap and ":" not in text
        elif any(entry.stat is stat for entry in entries):
            named = runs_on(text, rest) and not stat.commas
        else:
            named = bool(keyword) and runs_on(text, rest) and (shaped or _is_under(heading.cleaned, cleaned))
        return named and self._fits(line, heading)

    def _fits(self, line: SortedLine, heading: _Heading) -> bool:
        """Whether the line can be read as an item of the heading's list."""
        return bool(self.vocabulary.item(heading.form, heading.stat, line.cleaned.text).entries)

    def _as_item(self, line: SortedLine, heading: _Heading) -> SortedLine:
        """Read a line as an item of the heading's list. One that only tries to be is a fault, and any other stays."""
        cleaned, stat = line.cleaned, heading.stat
        if self.after_prose and not (cleaned.bullet or " - " in cleaned.text or stat.commas):
            return line
        if stat.for_notes or (line.fault and not line.doubtful and not stat.commas and line.fault.right):
            return line
        meaning = self.vocabulary.item(heading.form, stat, cleaned.text)
        if meaning.entries:
            return SortedLine(cleaned, "stat", meaning=meaning)
        fault = meaning.faults[heading.form]
        if line.role == "prose" and not (cleaned.after_gap or self.after_prose) and (fault.right or cleaned.bullet):
            return SortedLine(cleaned, "fault", fault=fault, doubtful=not fault.right)
        return line


def _is_indented(above: CleanLine, line: CleanLine) -> bool:
    return line.indent >= above.indent + _INDENT


def _is_under(above: CleanLine, line: CleanLine) -> bool:
    """Whether an indent, or another kind of bullet, sets the line under the one above."""
    return _is_indented(above, line) or (line.indent >= above.indent and line.bullet not in ("", above.bullet))


def _one_stat_each(lines: Iterator[CleanLine], vocabulary: Vocabulary) -> Iterator[CleanLine]:
    """Gives a line of its own to each column of "Armor | Energy" over "5 | 6", and to the stats after a name."""
    taken = False
    for line, below in pairwise(chain(lines, [None])):
        assert line
        if taken:
            taken = False
        elif below and _NUMBERS.match(below.text) and (stats := _columns(line.text, below.text, vocabulary)):
            yield from (below._replace(text=stat, after_gap=False) for stat in stats)
            taken = True
        elif more := after_name(line.text, vocabulary):
            yield line._replace(text=line.text[: more.start()])
            yield line._replace(text=more[1], after_gap=False)
        else:
            yield line


def _columns(names: str, values: str, vocabulary: Vocabulary) -> list[str]:
    top, bottom = (text.split(" - " if " - " in names else " ") for text in (names, values))
    fits = len(top) == len(bottom) and all(key(name) in vocabulary.numbers for name in top)
    return [f"{name}: {value}" for name, value in zip(top, bottom, strict=True)] if fits else []


def after_name(header: str, vocabulary: Vocabulary) -> re.Match[str] | None:
    """Finds the stats in "Mecha: Longbow (Armor 5)", or the second header in "Pilot: Mara | Mecha: Longbow"."""
    is_header = len(header) < 300 and key(header.partition(":")[0]) in vocabulary.headers
    if not (is_header and (more := _AFTER_NAME.search(header))):
        return None
    keyword, separator, _ = split_keyword(more[1], vocabulary.keywords)
    is_stat = keyword in vocabulary.numbers and vocabulary.meaning(more[1]).entries
    return more if is_stat or (keyword in vocabulary.headers and separator == ":") else None
