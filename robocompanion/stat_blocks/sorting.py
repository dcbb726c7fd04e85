"""Sorts lines, each by itself, into headers, stats, totals, headings, prose, and stats that cannot be read."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from robocompanion.stat_blocks.cleaning import CHAT_TIME, CleanLine
from robocompanion.stat_blocks.costs import printed_total
from robocompanion.stat_blocks.lines import Meaning, Vocabulary, split_keyword
from robocompanion.stat_blocks.stats import SheetFormat
from robocompanion.stat_blocks.values import Unreadable, key, shown

_LABELS = ("name", "note", "notes")
_HEADINGS = re.compile(
    r"(?:(?:pilot|mecha?|base|basic|core|combat) )?"
    r"(?:stats?|statistics|skills|attributes|abilities|weapons|attacks|defen[cs]es|equipment|specs|bonus(?:es)?|notes?):?",
    re.I,
)
# A word or two and a number, "KIND - name - number", "+1 damage", or a name and its dice or rank.
_STAT_SHAPE = re.compile(
    r"[^\W\d_]++(?: [^\W\d_]++)?(?: ?[:=] ?| - | )[-+]?\d++(?: \(\d++\))?"
    r"|[^\W\d_]++(?: [^\W\d_]++){0,2}(?: ?\([^()]*+\))? - (?:(?! - \d\b).)++ - \d\b(?: ?[-\[(].*+)?"
    r"|[-+]\d++ (?:to )?[^\W\d_]++(?:,.*+)?"
    r"|[^\W\d_]++(?: [^\W\d_]++){0,2}?(?:: | - | \(| )(?:\d++[dD]\d[\dx+-]*+|[Rr]ank \d)(?:[,)].*+| [-\[(].*+)?"
)
# Numbers that describe a character or a post, in any game.
_FLAVOR = re.compile(
    r"(?:age|height|weight|length|mass|born|year|crew|model|unit|serial|kills|sorties|squad(?:ron)?|team|class|tier"
    r"|page|posts?|likes|messages|joined|session|chapter|episode|part|version|current|edit(?:ed)?|updated?"
    r"|build|enemy|npc|player|wave|round|(?:points )?(?:remaining|left|unspent|leftover))\b",
    re.I,
)
_ASIDE = re.compile(r"[^\W\d]++: \D++")  # After a keyword: "Armor color: red".
_TITLE = re.compile(r"[A-Z][a-z]++ (?:on|of|at|in|from|against|over) (?:the )?[A-Z][\w '’]*+")  # "Attack on Sector 7"
_POSTED = re.compile(rf"[^:]{{1,60}}? \[?{CHAT_TIME}\]?")  # "kestrel - Today at 8:14 PM"
_THREE_WORDS = re.compile(r"(?:[^\W\d_]++['’]?[a-z]*+,? ){2}[^\W\d_]")


class SortedLine(NamedTuple):
    """A line and its role. Notes, asides and prose all go to the notes, but only prose can be a sheet's name."""

    cleaned: CleanLine
    role: Literal["header", "name", "stat", "fault", "total", "heading", "note", "aside", "prose", "system"]
    value: str = ""
    form: SheetFormat | None = None  # A header's.
    meaning: Meaning = Meaning()
    fault: Unreadable | None = None
    doubtful: bool = False  # A fault that could as well be a name or a title, such as "Unit 01".

    @property
    def is_number(self) -> bool:
        return self.role == "stat" and self.meaning.stats[0].is_number


def system_named(text: str) -> str | None:
    """Return the ID of a cleaned "System: ID" line, or None for any other line."""
    keyword, separator, value = split_keyword(text, ("system",))
    return value if keyword and separator in (":", "=", "-") and value else None


def sort(cleaned: CleanLine, vocabulary: Vocabulary) -> SortedLine:
    # Most lines of a long file come again and again, so each is sorted without its place in the text.
    return SortedLine._make((cleaned, *_sorted(cleaned.source, cleaned.text, cleaned.names_columns, vocabulary)))


@lru_cache(maxsize=4096)
def _sorted(source: str, text: str, names_columns: bool, vocabulary: Vocabulary) -> tuple[object, ...]:
    unplaced = CleanLine(0, source, text, bullet="", after_gap=False, names_columns=names_columns)
    return _sort(unplaced, vocabulary)[1:]


def _sort(cleaned: CleanLine, vocabulary: Vocabulary) -> SortedLine:
    text = cleaned.text
    if system := system_named(text):
        return SortedLine(cleaned, "system", system)
    if _has_stat_columns(cleaned, vocabulary):
        cause = "This table has a column for each stat. Give each stat a row of its own."
        return SortedLine(cleaned, "fault", fault=Unreadable(cause))
    keyword, separator, value = split_keyword(text, vocabulary.keywords)
    if keyword in vocabulary.headers and (separator.strip(".,") or not value) and not _hyphenated(cleaned, value):
        return SortedLine(cleaned, "header", value, vocabulary.headers[keyword])
    label, label_separator, labelled = split_keyword(text, _LABELS)
    if label and not keyword and label_separator.strip(".,") and labelled:
        return SortedLine(cleaned, "name" if label == "name" else "note", labelled)
    if keyword in vocabulary.headers and key(value) in vocabulary.stats and vocabulary.meaning(value).opens:
        text = value  # "Pilot traits:"
    elif not keyword and (heading := _HEADINGS.match(text)) and heading[0].endswith(":"):
        text = text[heading.end() :].strip()  # "Skills: Defensive 3, Offensive 5"
    meaning = vocabulary.meaning(text)
    if meaning.entries and not _only_seems_read(meaning, text, value, separator):
        return SortedLine(cleaned, "stat", meaning=meaning)
    if cleaned.names_columns or _HEADINGS.fullmatch(cleaned.text):
        return SortedLine(cleaned, "heading")
    if (total := printed_total(text)) is not None:
        return SortedLine(cleaned, "total", str(total))
    if not keyword and _POSTED.fullmatch(text) and not vocabulary.stat_word_in(text):
        return SortedLine(cleaned, "aside")
    worded = not separator and value[:1].isalpha()
    numbered = re.search(r"\d", text) is not None
    sentence = _is_sentence(text, value if keyword else text, separator if keyword else "")
    if meaning.faults and not sentence and not (worded and _ASIDE.fullmatch(value) and not vocabulary.corrected(text)):
        fault = next(iter(meaning.faults.values()))
        return SortedLine(cleaned, "fault", meaning=meaning, fault=fault, doubtful=worded)
    if (numbered or ":" in text) and not sentence and not _FLAVOR.match(text):
        corrected = vocabulary.corrected(text)
        if corrected or _STAT_SHAPE.fullmatch(text):
            fault = Unreadable(f"{shown(text)} looks like a stat, but this game has none like it.", text, corrected)
            return SortedLine(cleaned, "fault", fault=fault, doubtful=not corrected)
    if numbered and (word := vocabulary.stat_word_in(text)):
        fault = Unreadable(f"With “{word}” and a number this looks like a stat, but it cannot be read.")
        return SortedLine(cleaned, "fault", fault=fault, doubtful=True)
    return SortedLine(cleaned, "prose")


def _has_stat_columns(cleaned: CleanLine, vocabulary: Vocabulary) -> bool:
    cells = cleaned.text.split(" - ", 20) if "|" in cleaned.source or cleaned.names_columns else []
    return sum(key(cell) in vocabulary.numbers for cell in cells) > 1 and not re.search(r"\d", cleaned.text)


def _hyphenated(cleaned: CleanLine, value: str) -> bool:
    """Whether the keyword is hyphenated to the rest, as in the name "Mecha-Zero", which is no header."""
    start = cleaned.text.removesuffix(value)
    return start[:-1].isalpha() and start.endswith("-") and start in cleaned.source


def _only_seems_read(meaning: Meaning, text: str, rest: str, separator: str) -> bool:
    """Whether a stat with a free name has swallowed a sentence or a title, such as "Defense held for 3."."""
    free = all(entries[0].stat.whole_line for entries in meaning.entries.values())
    sentence = text.endswith(".") and rest[:1].islower() and _is_sentence(text, rest, separator)
    return free and (sentence or _TITLE.fullmatch(text) is not None)


def _is_sentence(text: str, rest: str, separator: str) -> bool:
    """Whether the line is prose, though it may start with a keyword: "Armor is for cowards"."""
    if separator.strip(".,") or " - " in text or not _THREE_WORDS.match(text):
        return False
    return text[-1] in ".!?" or (rest[:1].islower() and not re.search(r"[\d\])]$", text) and rest.count(" ") >= 2)
