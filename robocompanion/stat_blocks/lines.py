"""Reads the stats on one cleaned line, whatever stands around it."""

import re
from collections.abc import Callable, Container, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any, NamedTuple

from pydantic import ValidationError

from robocompanion.core.errors import UserError
from robocompanion.core.words import capital
from robocompanion.stat_blocks.costs import split_cost
from robocompanion.stat_blocks.stats import SheetFormat, Stat
from robocompanion.stat_blocks.values import Remark, Unreadable, closest, key, shown, split_list

MAX_ITEMS = 1000  # On one line, and of one list.
MAX_LINE = 100_000
_WORD = re.compile(r"(?:\. |[ ._/'’-])?([^\W\d_]++)")
_SEPARATOR = re.compile(r"\.?(?: ?[:=|]++ ?(?:- )?|-|, ?| - | )?")
_RUNS_ON = re.compile(r"[\w ]*\w[ -]")
_NOTHING = ("none", "n/a", "nil", "-")
_NUMBER_FIRST = re.compile(r"([-+]?\d{1,7})(?::| -| to| on)? ([^\W\d].*+)")
_SEVERAL = re.compile(r"(?:[^\W\d]++[ .]?){1,3}+[ :=-]*+(?:\+\d++(?! - )|\d++)\D++\d")
_BETWEEN_BONUSES = re.compile(r"(?:,? and|[,;]| -) (?=[-+]?\d)")
_BONUS = re.compile(r"[-+]\d++ (?:to |on )?[^\W\d]\D*+|[^\W\d]\D*? [-+]\d++")
_BETWEEN_WORDS = re.compile(r",? (?:and|&) |, | ?/ ?")
_BETWEEN_STATS = re.compile(r"(?<=[\d)])(?: ?[,;|/•·] ?| - | )(?=[^\W\d])")
_DESCRIBED = re.compile(r"((?:\d ?[-:] ?)?[^:(]{2,40}?)(?: - |: | \()")
_REMARK = re.compile(r"(?:\([^\W\d][^()]*+\)|(?<=\d )\([-+]\d\)|(?://|<-|#) .*+|(?<=[\d)]) - \D++| dice|\.)$")


class StatValue(NamedTuple):
    """A value for a field, or an item for a list."""

    stat: Stat
    value: Any
    printed: int | None = None
    amends: bool = False  # It takes the place of the value, or of the list's last item.


@dataclass
class Meaning:
    """A line's entries in each form that can read it, and its fault in each that has its keyword and cannot."""

    entries: dict[SheetFormat, list[StatValue]] = field(default_factory=dict)
    faults: dict[SheetFormat, Unreadable] = field(default_factory=dict)
    opens: Stat | None = None  # The list whose items may follow, one on a line.
    remarked: bool = False  # It says more than its entries do, so the notes keep it too.

    @cached_property
    def stats(self) -> list[Stat]:
        return [entry.stat for entries in self.entries.values() for entry in entries]

    @cached_property
    def last_item(self) -> tuple[SheetFormat, StatValue] | None:
        """The item on this line that the lines below it may add to."""
        for form, (*_, last) in reversed(self.entries.items()):
            if last.value and (last.stat.is_list or last.stat.amend):
                return form, last
        return None


def split_keyword(text: str, keywords: Container[str]) -> tuple[str, str, str]:
    """Return the key of the longest keyword that starts the text, what separates it from the rest, and the rest."""
    found, end, so_far, at = "", 0, "", 0
    for _ in range(6):
        word = _WORD.match(text, at)
        if not word:
            break
        so_far, at = so_far + key(word[1]), word.end()
        if so_far in keywords:
            found, end = so_far, at
    separator = _SEPARATOR.match(text, end)
    assert separator  # Every part of it is optional.
    return found, separator[0].strip(), text[separator.end() :].strip()


def runs_on(text: str, rest: str) -> bool:
    """Whether the keyword runs on into the rest of the line as words do in a name: "Gun Pod", "Gun-Pod"."""
    return rest[:1].isalnum() and _RUNS_ON.fullmatch(text.removesuffix(rest)) is not None


def _begins_name(text: str, rest: str) -> bool:
    """Whether the keyword is part of the name, as in "Missiles - 2d6". In "Gun Gun Pod - 1d6" it is only a label."""
    if text.endswith(f" - {rest}"):
        return " - " not in rest and rest[:1].isdigit()
    return runs_on(text, rest) and not rest.startswith(text.removesuffix(rest))


def _each_bonus(text: str) -> list[str]:
    """Splits "+2 to strike and dodge" into a bonus for each."""
    shared = _NUMBER_FIRST.fullmatch(text) if _BONUS.fullmatch(text) else None
    words = _BETWEEN_WORDS.split(shared[2]) if shared else []
    return [f"{shared[1]} {word.removeprefix('to ')}" for word in words] if shared else [text]


class Vocabulary:
    """A game's keywords, and the reading of one line by them."""

    def __init__(self, forms: Sequence[SheetFormat], priced: bool, tidy: Callable[[str], str]) -> None:
        self.priced, self.tidy = priced, tidy
        self.stats: dict[str, list[tuple[SheetFormat, Stat]]] = {}
        self.words: dict[str, str] = {}
        for form in forms:
            for stat in form.all_stats:
                plural = (f"{stat.keyword}s",) if stat.is_list else ()
                for word in (stat.keyword, *plural, *stat.aliases):
                    self.stats.setdefault(key(word), []).append((form, stat))
                    self.words.setdefault(key(word), word)
        self.headers = {key(word): form for form in forms for word in (form.header, *form.aliases)}
        self.headers |= {f"{word}name": form for word, form in self.headers.items()}
        self.words |= {key(form.header): form.header for form in forms}
        self.keywords = frozenset(self.stats.keys() | self.headers.keys())
        self.numbers = {word for word, found in self.stats.items() if any(stat.is_number for _, stat in found)}

    def stat_word_in(self, text: str) -> str:
        """Returns the first stat's name that stands anywhere in the text, or nothing."""
        starts = (word.start() for word in re.finditer(r"(?<![^\W\d_])[^\W\d_]", text[:MAX_LINE]))
        keywords = (split_keyword(text[start : start + 60], self.stats)[0] for start in starts)
        return next((self.words[keyword] for keyword in keywords if keyword), "")

    def meaning(self, text: str) -> Meaning:
        return self._shared(text) or self._in_any_order(text)

    def _in_any_order(self, text: str) -> Meaning:
        whole = self._meaning(text)
        if not whole.entries and not whole.faults and (numbered := _NUMBER_FIRST.fullmatch(text)):
            # A list numbered with no stops, "1 Armor 5", or else "5 Armor".
            amount, words = numbered.groups()
            other = self._meaning(f"{words} {amount}" if key(words) in self.stats else words)
            dashed = amount[0] == "-" and key(words) in self.numbers
            if dashed and not all(stat.signed for stat in other.stats):
                fault = Unreadable("The dash could be a bullet or a minus sign.", text, f"{words} {amount[1:]}")
                return Meaning(faults=dict.fromkeys(other.entries, fault))
            if other.entries or dashed:
                return other
        return whole

    def _shared(self, text: str) -> Meaning | None:
        """Reads several stats on one line: "Armor 5, Energy 6", or "+3 to strike, +4 to dodge"."""
        between = _BETWEEN_STATS if _SEVERAL.match(text) else _NUMBER_FIRST.match(text) and _BETWEEN_BONUSES
        if len(text) > 300 or not between:
            return None
        pieces = [each for piece in between.split(text.removesuffix(".")) for each in _each_bonus(piece)]
        # A bonus that the game does not have, such as "+3 to parry", is left to the notes.
        used = [piece for piece in pieces if not _BONUS.fullmatch(piece) or self._may_be_a_stat(piece)]
        if len(pieces) < 2 or not used:
            return None
        parts = [self._in_any_order(piece) for piece in used]
        forms = [form for form in parts[0].entries if all(form in part.entries for part in parts)]
        entries = {form: [entry for part in parts for entry in part.entries[form]] for form in forms}
        return Meaning(entries, remarked=used != pieces or any(part.remarked for part in parts)) if forms else None

    def _may_be_a_stat(self, bonus: str) -> bool:
        numbered = _NUMBER_FIRST.fullmatch(bonus)
        return bool(self.stat_word_in(bonus) or self.corrected(f"{numbered[2]} {numbered[1]}" if numbered else bonus))

    def _meaning(self, text: str) -> Meaning:
        meaning = self._by_keyword(text)
        if meaning.entries or (tidied := self.tidy(text)) == text:
            return meaning
        other = self._by_keyword(tidied)
        return other if other.entries or not meaning.faults else meaning

    def _by_keyword(self, text: str) -> Meaning:
        keyword, _, value = split_keyword(text, self.keywords)
        meaning = Meaning()
        for form, stat in self.stats.get(keyword, ()):
            if form in meaning.entries:
                continue
            heading = not value and (not stat.whole_line or keyword.startswith(key(stat.keyword)))
            if stat.is_list and (heading or value.lower() in _NOTHING):
                meaning.entries[form], meaning.opens = [StatValue(stat, None)], stat
            else:
                whole = stat.whole_line or (stat.in_names and _begins_name(text, value))
                self._read(meaning, form, stat, text if whole else value)
        return meaning

    def item(self, form: SheetFormat, stat: Stat, text: str) -> Meaning:
        """Reads a line under a list's heading."""
        meaning = Meaning()
        self._read(meaning, form, stat, f"{stat.keyword}: {text}" if stat.whole_line else text)
        if stat.commas and not meaning.entries and (described := _DESCRIBED.match(text)):
            meaning.remarked = True
            self._read(meaning, form, stat, described[1])
        return meaning

    def amendment(self, form: SheetFormat, last: StatValue, text: str) -> Meaning:
        """Read a line as an addition to the item above it: the whole line, or what comes before a description."""
        text = text[1:-1] if re.fullmatch(r"\([^()]++\)", text) else text
        described = _DESCRIBED.match(text)
        for words in (text, described[1]) if described else (text,):
            try:
                with _refusals():
                    value = last.stat.amend and last.stat.amend(last.value, split_cost(words).before)
            except Unreadable as fault:
                return Meaning(faults={form: Unreadable(str(fault), fault.wrong, fault.right)})
            if value:
                return Meaning({form: [StatValue(last.stat, value, amends=True)]}, remarked=words != text)
        return Meaning()

    def _read(self, meaning: Meaning, form: SheetFormat, stat: Stat, value: str) -> None:
        try:
            try:
                meaning.entries[form] = self._entries(meaning, form, stat, value)
            except Remark as aside:
                bare = "".join(value.rsplit(aside.wrong, 1))
                meaning.entries[form] = self._entries(meaning, form, stat, bare.rstrip(" -:"))
                meaning.remarked = True
            except Unreadable:
                remark = _REMARK.search(value, max(0, len(value) - 300))
                if not remark or (stat.is_list and remark[0][0] in "( "):
                    raise
                meaning.entries[form] = self._entries(meaning, form, stat, value[: remark.start()].rstrip(" -"))
                meaning.remarked |= remark[0] not in (".", " dice")
        except Unreadable as fault:
            # A copy, since the traceback would keep every frame of the reader alive.
            meaning.faults.setdefault(form, Unreadable(str(fault), fault.wrong, fault.right))
        else:
            meaning.opens = stat if stat.commas else None

    def _entries(self, meaning: Meaning, form: SheetFormat, stat: Stat, value: str) -> list[StatValue]:
        if len(value) > MAX_LINE:
            raise Unreadable(f"A stat can be at most {MAX_LINE:,} characters long.")
        items = split_list(value) if stat.commas else [value]
        if len(items) > MAX_ITEMS:
            raise Unreadable(f"A list holds at most {MAX_ITEMS:,} items.")
        entries = []
        for item in items:
            try:
                entries.append(self._entry(meaning, form, stat, item))
            except Unreadable:
                parts = re.split(r"(?i)^and | (?:and|&|\+|-) |[/|•]", item, maxsplit=MAX_ITEMS)
                if not stat.commas or len(parts) == 1 or item[0].isdigit():
                    raise
                entries += [self._entry(meaning, form, stat, part.strip()) for part in parts if part]
        if not entries:
            raise Unreadable(f"{shown(value)} names nothing.")
        return entries

    def _entry(self, meaning: Meaning, form: SheetFormat, stat: Stat, item: str) -> StatValue:
        bare, printed, rest = split_cost(item) if self.priced and stat.priced else (item, None, "")
        if printed is not None and not bare and not item[0].isalpha():  # "Budget: 15 points" is a value with its unit.
            bare, printed = str(printed), None
        try:
            return StatValue(stat, _parsed(form, stat, bare + rest), printed)
        except Unreadable:
            if stat.commas and not rest and bare.endswith(")") and " (" in bare:
                bare = bare.partition(" (")[0]
            elif not rest.endswith(")"):
                raise
        meaning.remarked = True
        return StatValue(stat, _parsed(form, stat, bare), printed)

    def corrected(self, text: str) -> str:
        """Return the line with its misspelled keyword put right, or nothing if it cannot then be read."""
        words = re.match(r"([^\W\d_]{3,24}+)( [^\W\d_]{2,24}+)?( [^\W\d_]{2,24}+)?", text)
        ends = [words.end(group) for group in (3, 2, 1) if words[group]] if words else []
        for end in ends:
            wrong, rest = key(text[:end]), text[end:]
            if wrong in self.words:
                break
            near = closest(wrong, tuple(self.words), 0.78)
            if not near or abs(len(near) - len(wrong)) > 2:
                continue
            word = self.words[near].upper() if text[:end].isupper() else self.words[near]
            if rest.startswith(":") if near in self.headers else self.meaning(word + rest).entries:
                return word + rest
        return ""


def gathered(form: SheetFormat, stat: Stat, items: list[Any]) -> Any:
    """Return a list's items as its field holds them."""
    return dict(items) if is_dict(form, stat) else tuple(items)


@cache
def is_dict(form: SheetFormat, stat: Stat) -> bool:
    return isinstance(form.model.model_fields[stat.field].get_default(call_default_factory=True), dict)


def _parsed(form: SheetFormat, stat: Stat, text: str) -> Any:
    with _refusals():
        value = stat.parse(text)
        if not stat.for_notes:
            form.model.model_validate({stat.field: gathered(form, stat, [value]) if stat.is_list else value})
    return value


@contextmanager
def _refusals() -> Iterator[None]:
    """Turns each way that a game's parser may refuse a line into Unreadable."""
    try:
        yield
    except ValidationError as error:
        raise Unreadable(refusal(error)) from None
    except Unreadable:
        raise
    except UserError as error:
        raise Unreadable(str(error)) from None


def refusal(error: ValidationError) -> str:
    """Return pydantic's first complaint, in the sheet's words."""
    first = error.errors()[0]
    name = next((part for part in reversed(first["loc"]) if isinstance(part, str)), "value").replace("_", " ")
    complaint = re.sub(r"^(?:Input|Tuple|String|Dictionary) | after validation|^Value error, ", "", first["msg"])
    complaint = complaint.replace("greater than or equal to", "at least").replace("less than or equal to", "at most")
    if not complaint.startswith("should"):
        return f"{capital(complaint)}."
    given = f", not {shown(str(first['input']))}" if isinstance(first["input"], int | str) else ""
    return f"{name.capitalize()} {complaint}{given}."
