"""Numbers and names as they are written for people."""

import re
from collections.abc import Iterable, Sequence
from datetime import date
from unicodedata import bidirectional, normalize


def numeral(number: int) -> str:
    """Writes a number with a true minus sign."""
    return str(number).replace("-", "−")


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−")


def plural_of(noun: str) -> str:
    return noun + ("es" if noun.endswith("s") else "s")


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or plural_of(noun)}"


def capital(text: str) -> str:
    """Raises the first letter, and leaves the rest as they are."""
    return text[:1].upper() + text[1:]


def series(items: Sequence[str], joint: str = "and") -> str:
    """Lists items in a sentence: “A, B and C”."""
    return f"{', '.join(items[:-1])} {joint} {items[-1]}" if len(items) > 1 else "".join(items)


def some_of(names: Iterable[str]) -> str:
    """Lists names in a sentence, and counts those of a long list: “A and B”, or “A, B and 5 more”."""
    every = list(names)
    return series(every if len(every) <= 3 else [*every[:2], f"{len(every) - 2} more"])


def first_few(items: Sequence[str], most: int) -> str:
    """Lists items with commas, and trails off after the `most` that there is room for: “A, B, …”."""
    return ", ".join(items[:most]) + (", …" if len(items) > most else "")


def day(when: date) -> str:
    return f"{when.day} {when:%b %Y}"


def clipped(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1]}…"


def percent(chance: float) -> str:
    """A chance in whole percent, which says 0% or 100% only when it is certain."""
    if 1e-12 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-12 else f"{chance:.0%}"


# Accents, and the letters that Unicode does not part from theirs. The marks of Japanese kana are not among them.
_PLAIN_LETTERS = dict.fromkeys(range(0x300, 0x370), "") | {
    ord(letter): plain for letter, plain in zip("øłđðħıæœþ\0", [*"olddhi", "ae", "oe", "th", " "], strict=True)
}


def folded(text: str) -> str:
    """Returns text without case or accents, for matching: “Zoé” and “ZOE” both give “zoe”.

    A NUL becomes a space, since SQLite's patterns stop at one.
    """
    return normalize("NFC", normalize("NFKD", text).casefold().translate(_PLAIN_LETTERS))


def isolated(name: str) -> str:
    """Returns a name that can be set in an English line: one in Hebrew or Arabic would turn the line round."""
    if name.isascii() or not any(bidirectional(letter) in ("R", "AL", "RLO", "RLE", "RLI") for letter in name):
        return name
    return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"


def with_isolated(line: str, names: Iterable[str]) -> str:
    """Returns a line in which each of these names is `isolated`, once."""
    turning = [] if line.isascii() else sorted((each for each in names if isolated(each) != each), key=len)[::-1]
    if not turning:
        return line
    return re.sub(f"\u2068?({'|'.join(map(re.escape, turning))})\u2069?", lambda name: isolated(name[1]), line)


def natural_order(name: str) -> str:
    """Returns the key by which names sort as people expect: Drone 2, Drone 10, Émile, Zed."""
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(12), folded(name))
