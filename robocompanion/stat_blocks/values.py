"""The pieces that lines are made of: numbers, words from a list, lists and brackets."""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import lru_cache
from typing import TypeVar

from robocompanion.core.dice.expression import parse_damage
from robocompanion.core.errors import UserError
from robocompanion.core.sheets.sheet import MAX_NUMBER
from robocompanion.stat_blocks.quoting import is_quoted, unmask, unquote

T = TypeVar("T")
_SPELLINGS = {"armour": "armor", "fence": "fense", "manoeuvre": "maneuver", "vigour": "vigor"}
_BRITISH = re.compile("|".join(_SPELLINGS))
_NUMBER = re.compile(r"([-+]?)(\d{1,3}(?:,\d{3})++|\d++)(?:\.00?)?")  # "1.000" could be a thousand.
_AFTER_DICE = re.compile(r" \(?(?:per|each|damage|mega.?damage|points?)\b(?!.*\d ?d ?\d).*+", re.I)


class Unreadable(UserError):
    """A value that cannot be read. If `right` is given, it may be what `wrong` was meant to be."""

    def __init__(self, cause: str, wrong: str = "", right: str = "") -> None:
        super().__init__(cause)
        self.wrong, self.right = wrong, right


class Remark(Unreadable):
    """`wrong` only describes the stat, so the line can be read without it, and the notes keep it."""


@lru_cache(maxsize=1024)
def key(text: str) -> str:
    """Return words without their case, British spelling, spaces and hyphens, for comparing them."""
    return _BRITISH.sub(lambda british: _SPELLINGS[british[0]], re.sub(r"[^\w+]|_", "", text.casefold()))


def shown(text: str) -> str:
    """Quote a piece of a line for a message."""
    readable = "".join(char if char.isprintable() else " " for char in unmask(text)[:61])
    return f"“{readable if len(readable) <= 60 else readable[:59] + '…'}”"


@lru_cache(maxsize=1024)
def closest(wanted: str, keys: tuple[str, ...], cutoff: float = 0.7) -> str:
    return next(iter(get_close_matches(wanted[:40], keys, 1, cutoff)), "")


def whole_number(text: str, limit: int = MAX_NUMBER) -> int:
    match = _NUMBER.fullmatch(unquote(text))
    if not match:
        raise Unreadable(f"{shown(text)} is not a whole number." if text.strip() else "A number is missing.")
    digits = match[2].replace(",", "").lstrip("0") or "0"
    if len(digits) > 20 or int(digits) > limit:
        raise Unreadable(f"{shown(text)} is past the limit of {limit:,}.")
    return int(match[1] + digits)


def read_dice(text: str) -> str:
    """Reads damage. Dice in quotes are unfinished ones that the app wrote, and are kept even if they are wrong."""
    if is_quoted(text):
        return unquote(text)
    if words := _AFTER_DICE.search(text[:200]):
        raise Remark(f"{shown(words[0])} is no part of the dice.", text[words.start() :])
    dice = parse_damage(text)
    return text if re.fullmatch(r"[\dDdx+-]+", text, re.ASCII) else str(dice)


def one_of(text: str, options: Iterable[T] | Mapping[str, T], what: str) -> T:
    """Return the option that the text names. Give a mapping where the words are not the options themselves."""
    named = options if isinstance(options, Mapping) else {str(option): option for option in options}
    words = _by_key(tuple(named))
    wanted = key(unquote(text))
    if wanted in words:
        return named[words[wanted]]
    near = words.get(closest(wanted, tuple(words)), "")
    listed = f" The choices are: {', '.join(named)}." if len(named) <= 8 and not near else ""
    raise Unreadable(f"There is no {what} called {shown(text.strip())}.{listed}", text.strip(), near)


@lru_cache(maxsize=256)
def _by_key(words: tuple[str, ...]) -> dict[str, str]:
    return {key(word): word for word in words}


def split_list(text: str, separators: str = ",;、") -> list[str]:
    """Return the items between separators that are outside brackets and quotes."""
    items, start, depth = [], 0, 0
    for mark in re.finditer(rf"[()\[\]{re.escape(separators)}]", text):
        if mark[0] in "()[]":
            depth = max(0, depth + (1 if mark[0] in "([" else -1))
        elif not depth:
            items.append(text[start : mark.start()])
            start = mark.end()
    return [item.strip() for item in (*items, text[start:]) if item.strip()]


def split_dashes(text: str) -> list[str]:
    """Return the parts of "a - b - c"."""
    return [part.strip() for part in text.split(" - ")]


def split_brackets(text: str, brackets: str = "[]") -> tuple[str, list[str]]:
    """Splits "Rifle [a, b]" into "Rifle" and its list of tags."""
    start = text.rfind(brackets[0])
    if start < 0 or not text.endswith(brackets[1]):
        return text, []
    return text[:start].strip(), split_list(text[start + 1 : -1])


def split_number(text: str, limit: int = MAX_NUMBER) -> tuple[str, int]:
    """Splits "Gunnery 3" into its still quoted name and its number."""
    name, _, number = text.strip().rpartition(" ")
    return name.rstrip(" -:="), whole_number(number, limit)


def bracketed(tags: Iterable[str], brackets: str = "[]") -> str:
    """Writes " [a, b]", or nothing where there are no tags."""
    listed = ", ".join(filter(None, tags))
    return f" {brackets[0]}{listed}{brackets[1]}" if listed else ""
