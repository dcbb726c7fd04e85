"""A game's lines, each declared once for both reading and writing."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar, get_args

from pydantic import ValidationError

from robocompanion.core.errors import UserError
from robocompanion.core.sheets.editing import value_at
from robocompanion.core.sheets.sheet import MAX_NUMBER, Award, Occasion, PilotLine, Sheet
from robocompanion.stat_blocks.quoting import mask, quote, quote_text, unquote
from robocompanion.stat_blocks.values import (
    Unreadable,
    bracketed,
    key,
    one_of,
    split_brackets,
    split_list,
    whole_number,
)

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Stat:
    """A line "keyword: value" that fills one field of a sheet. It is left out where the field has its default."""

    keyword: str
    field: str
    parse: Callable[[str], Any]  # Raises UserError, or builds a model that pydantic refuses.
    write: Callable[[Any], str] = str
    many: bool = False  # The field is a tuple, or a dict taken as (key, value) pairs, with a line for each item.
    commas: bool = False  # A line may hold several items. Without `many`, they are written on one.
    aliases: tuple[str, ...] = ()
    separator: str = ": "
    always: bool = False  # Written even at its default.
    whole_line: bool = False  # `parse` and `write` deal with the keyword too.
    in_names: bool = False  # The keyword begins many a name, so with no colon it stays: "Gun Pod - 1d6".
    written: bool = True  # False for another way to give a field, which is only read.
    merges: bool = False  # It gives only some fields of the list's only item, as "Speed: Fast" does of a mode.
    signed: bool = False  # A bonus or a penalty, so the dash of "-2 Dodge" is no bullet.
    priced: bool = True  # False where a cost at the end of the line is part of the value.
    amend: Callable[[Any, str], Any] | None = None  # An item with what a line below adds. None if that adds nothing.

    @cached_property
    def is_list(self) -> bool:
        return self.many or self.commas

    @property
    def is_number(self) -> bool:
        return self.separator == " "

    @property
    def for_notes(self) -> bool:
        """Whether it heads a list that the game has no use for, whose items go to the notes."""
        return self.field == "notes"

    def lines(self, sheet: Sheet) -> Iterator[str]:
        value = value_at(sheet, (self.field,))
        if not self.written or (value == type(sheet).model_fields[self.field].default and not self.always):
            return
        items = (value.items() if isinstance(value, dict) else value) if self.is_list else [value]
        texts = [self.write(item) for item in items]
        if texts and self.commas and not self.many:
            texts = [", ".join(texts)]
        for written in texts or [""]:
            yield written if self.whole_line and written else f"{self.keyword}{self.separator}{written or 'none'}"


@dataclass(frozen=True, slots=True, eq=False)
class SheetFormat:
    """One kind of sheet: its header's word, and its lines in the order that they are written."""

    model: type[Sheet]
    header: str
    stats: Sequence[Stat]
    aliases: tuple[str, ...] = ()

    @property
    def all_stats(self) -> tuple[Stat, ...]:
        """The stats of this kind of sheet, and the one that every sheet has."""
        return (*self.stats, SAYS)


def number(
    keyword: str, field: str, *aliases: str, always: bool = True, limit: int = MAX_NUMBER, signed: bool = False
) -> Stat:
    """Declares a line such as "Armor 5", also as a full gauge, "5/5". "none" is None, for a field that allows it."""

    def parse(value: str) -> int | None:
        if key(value) in ("none", "unlimited"):
            return None
        left, slash, right = value.partition("/")
        amount = whole_number(left, limit)
        return max(amount, whole_number(right, limit)) if slash else amount

    def write(amount: int | None) -> str:
        return "none" if amount is None else str(amount)

    return Stat(keyword, field, parse, write, aliases=aliases, separator=" ", always=always, signed=signed)


def text(keyword: str, field: str, *aliases: str) -> Stat:
    return Stat(keyword, field, unquote, quote_text, aliases=aliases)


def names(keyword: str, field: str, *aliases: str) -> Stat:
    """Declares a line such as "Modes: Jet, Walker", for a tuple of any names."""
    return Stat(keyword, field, unquote, quote, commas=True, aliases=aliases)


def choice(
    keyword: str, field: str, options: Iterable[Any] | Mapping[str, Any], *, commas: bool = False, always: bool = False
) -> Stat:
    """Declares a line with one of the options or, with `commas`, a tuple of them."""
    named = dict(options) if isinstance(options, Mapping) else {str(option): option for option in options}

    def write(value: Any) -> str:
        return next(word for word, option in named.items() if option == value)

    return Stat(
        keyword, field, lambda value: one_of(value, named, keyword.lower()), write, commas=commas, always=always
    )


def flag(keyword: str, field: str, *aliases: str) -> Stat:
    """Declares a line such as "Hands: yes". The keyword alone also means yes."""

    def parse(value: str) -> bool:
        return one_of(value or "yes", ("yes", "no", "true", "false"), "answer") in ("yes", "true")

    return Stat(keyword, field, parse, lambda on: "yes" if on else "no", aliases=aliases)


def tags_below(
    parse: Callable[[str], T], write: Callable[[T], str], labels: str, tidy: Callable[[str], str] = str
) -> Callable[[T, str], T | None]:
    """Return an `amend` for items that end in "[tags]". A line that starts with one of the `labels` has to be read."""

    def amend(item: T, text: str) -> T | None:
        labelled = re.match(rf"(?i)(?:{labels})(?::| [-+]?\d|$)", text)
        listed = re.sub(r"[\[\]]", ",", text[:200].removesuffix("."))
        added = [tidy(tag.replace(": ", " ")) for tag in split_list(listed)]
        if not added or len(text) > 200 or (text[-1] in ".!?" and not labelled):
            return None
        start, tags = split_brackets(mask(write(item)))
        try:
            return parse(start + bracketed(tags + added))
        except (UserError, ValidationError):
            if labelled:
                raise
            return None

    return amend


def _read_pilot_line(value: str) -> PilotLine:
    match = re.fullmatch(r"(?i)(?:when |being )*+(\w+)(?: with (.+?))?(?: - |: | -$)(.*)", value)
    if not match:
        raise Unreadable("A pilot’s line starts with its occasion, as in “Says: attacking - Hold still.”")
    when = one_of(match[1], get_args(Occasion), "occasion")
    return PilotLine(when=when, weapon=unquote(match[2] or ""), text=unquote(match[3]))


def _write_pilot_line(line: PilotLine) -> str:
    return line.when + (f" with {quote(line.weapon)}" if line.weapon else "") + f" - {quote_text(line.text)}"


# "Says: attacking with Rail Rifle - Hold still." Every form has it.
SAYS = Stat("Says", "lines", _read_pilot_line, _write_pilot_line, many=True, priced=False)


def awards(limit: int = MAX_NUMBER) -> Stat:
    """Declares a line such as "Award: +2 - Held the bridge", for a sheet's `awards`."""

    def parse(value: str) -> Award:
        match = re.fullmatch(r"([-+]?\d[\d,]*+)(?: (?:points?|xp)\b)?(?: - |: | |$)(.*)", value, re.I)
        if not match:
            raise Unreadable("An award starts with its points, as in “Award: +2 - Held the bridge”.")
        return Award(points=whole_number(match[1].rstrip(","), limit), reason=unquote(match[2]))

    def write(award: Award) -> str:
        return f"{award.points:+d}" + (f" - {quote_text(award.reason)}" if award.reason else "")

    return Stat("Award", "awards", parse, write, many=True, priced=False)
