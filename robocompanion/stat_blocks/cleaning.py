"""Turns a post into plain lines, without markup or bullets, and with one kind of dash, space and width.

Cleaning never joins or changes digits: where it takes a mark from between two, it leaves a space.
"""

import html
import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from robocompanion.core.markdown import INVISIBLE_BREAK
from robocompanion.core.progress import Progress
from robocompanion.stat_blocks.quoting import QUOTED, is_quoted, mask, unquote
from robocompanion.stat_blocks.values import key

_BLOCK_TAGS = "quote|blockquote|spoiler|list|ul|ol|hr|br|tr"
FORUM_TAGS = (
    f"{_BLOCK_TAGS}|b|i|u|s|em|strong|color|colour|size|font|center|centre|left|right|align|indent|code|pre|tt|"
    "ispoiler|hide|strike|del|url|h[1-6]|heading|table|tbody|thead|div|span|p|sub|sup|highlight"
)
# "Boost [Size]" ends in a tag of the game's: at the end of a line, markup would have nothing to act on.
_TAG = re.compile(
    rf"(?!(?<=\S )\[(?!(?:{_BLOCK_TAGS})\])\w++\][*_]*+(?:\[/\w++\])*+$)"
    rf"\[/?(?:{FORUM_TAGS})(?:(?:=| \w++=)[^\[\]]*+)?\]|</?(?:{FORUM_TAGS}|a)(?: [^<>]*+)?/?>|\[/\*\]",
    re.I,
)
_STRUCK = re.compile(r"(?<!~)~~[^~ ][^~]{0,300}+(?<! )~~(?!~)|[\[<](s|strike|del)[\]>].{1,300}?[\[<]/\1[\]>]", re.I)
_TERMINAL_COLOR = re.compile(r"\x1b\[[\d;]*+[mK]")
_ITEM_TAG = re.compile(r"\[\*\]|[\[<]li[\]>]", re.I)
_BREAK = re.compile(rf"{QUOTED.pattern}|(?P<break>\[\*\]|[\[<](?:li|tr|p|br ?/?)[\]>])", re.I)
_CELL_TAG = re.compile(r"[\[<]/?t[dh][\]>]", re.I)
_END_TAG = re.compile(r"[\[<]/li[\]>]", re.I)
_ENTITY = re.compile(r"&(?:[a-zA-Z]{2,8}|#\d{1,7}|#x[0-9a-fA-F]{1,6});")
_LINK = re.compile(r"\[([^\[\]]++)\]\((?:https?:|/)[^()\s]*+\)|\[\[(?:[^\[\]|]*+\|)?([^\[\]|]++)\]\]")
_MARKDOWN_ESCAPE = re.compile(r"\\(?=[-\[\]()*_#.+>|!~]|$)")
# A star between two numbers, as in "1d6*10", is a times sign.
_EMPHASIS = re.compile(r"(\d(?:\*| \* )(?=\d))|\*++|`++|'{2,}+|~~|\|\||(?<![^\W_])_++|(?<!_)_++(?![^\W_])")
_INVISIBLE = re.compile("[\u00ad\u200b\u200c\u200e\u200f\u202a\u202c\u2060\u2066-\u2069\ufeff\x00\x1a]")
_SITE_MARK = re.compile(
    r"\(edited\)$|\[ ?(?:edit|citation needed)(?: \| edit)?(?: source)? ?\]|(?<=[\w.\]])\[[1-9]\d?\](?![(\w])", re.I
)
_CHAT_DAY = r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4},?|(?:Today|Yesterday) at"
CHAT_TIME = rf"(?:(?:{_CHAT_DAY}) )?\d\d?:\d\d(?::\d\d)?(?: ?[AaPp]\.?[Mm]\.?)?"
_CHAT_STAMP = re.compile(
    rf"(?:\[{CHAT_TIME}\]|\({CHAT_TIME}\)|{CHAT_TIME}(?= ))[ -]*+(?:<[^<>]++> ?|([^:]{{1,40}}): )?"
)
_LEADER = re.compile(r"\.{4,}+|(?<!-)-{2,}+>?|[-=]>")
_MARGIN = re.compile(r"(?:[ >]|#{1,6}+(?!\d)|=++)*+")
# A bullet is a number or letter with its stop, or any sign that cannot open a name: dots, arrows, emoji.
# The sign of "-2 to dodge" is none.
_BULLET = re.compile(
    r"(?:(?![-+]\d++(?: [^\W\d]|$))(?:\(?\d{1,3}[.)](?!\d)|#\d{1,3}[.):]? |\(?[a-z]\) |[a-z]\. |o |\[[ xX]\]"
    r"|[^\w (\[{<'‘「『\U000f0000-\U000f0101]) ?)++"
)
_COST_COLUMN = re.compile(r" - (?:cost|price|points|pts|sp)$", re.I)
_FENCE = re.compile(r"(?:```|~~~)[a-z]*+")
_RULE = re.compile(r"[-=_*~|:+#. \u2500-\u259f]*+")
_ONLY_WORDS = re.compile(r"[A-Za-z]{2,}+:?(?:(?: - |, | |-)[A-Za-z0-9]++:?)*+")  # With nothing to clean away.
_INDENTING = " >\t\xa0\u3000"
_OTHER_LINE_ENDS = "\r\v\f\x85\u2028\u2029"
_PLAIN = {
    **{wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)},
    **dict.fromkeys(map(ord, "‐‑‒–—―−﹘﹣"), ord("-")),
    **{ord(other): ord(plain) for other, plain in zip("【】〔〕│┃║", "[][]|||", strict=True)},
}


class CleanLine(NamedTuple):
    """One line of the text that has something on it."""

    number: int
    source: str  # As it was typed.
    text: str  # Cleaned, with what was in double quotes masked.
    bullet: str  # With any number or letter in it as "1", so that the items of one list have the same.
    after_gap: bool
    names_columns: bool = False
    indent: int = 0


def clean_lines(text: str, keywords: frozenset[str], progress: Progress) -> Iterator[CleanLine]:
    """Yield the lines that have something on them. `keywords` tell a stat's word from the author of a chat message."""
    lines = split_lines(text)
    gap, cost_column = True, False
    for number, source in _broken(lines):
        if number % 100 == 0:
            progress(number, len(lines))
        if not source:
            gap, cost_column = True, False
            continue
        cleaned, bullet = clean(source, keywords)
        below = lines[number] if "|" in source and number < len(lines) else ""
        names_columns = ("|" in below and "-" in below and not clean(below)[0]) or "[/th][/tr]" in source.lower()
        if names_columns or not source.strip():
            cost_column = _COST_COLUMN.search(cleaned) is not None
        elif cost_column:
            cleaned = re.sub(r" - (\d{1,3})$", r" (\1)", cleaned)
        if cleaned:
            indent = _indent(source) if source[0] in _INDENTING else 0
            yield CleanLine(
                number, source.strip(), cleaned, bullet, after_gap=gap, names_columns=names_columns, indent=indent
            )
        gap = not cleaned


def _indent(source: str) -> int:
    margin = source.removesuffix(source.lstrip(_INDENTING))
    return len(margin.replace("\u3000", "  ").expandtabs(4))


def _broken(lines: list[str]) -> Iterator[tuple[int, str]]:
    """Yield numbered lines, each cut where its markup would break it: "[*]Armor 5[*]Energy 6"."""
    for number, line in enumerate(lines, 1):
        start = 0
        for mark in _BREAK.finditer(line) if "[" in line or "<" in line else ():
            if mark["break"] and mark.start():
                yield number, line[start : mark.start()]
                start = mark.start()
        yield number, line[start:]


def split_lines(text: str) -> list[str]:
    if any(end in text for end in _OTHER_LINE_ENDS):
        text = re.sub(f"\r{{1,2}}\n|[{_OTHER_LINE_ENDS}]", "\n", text)
    return text.split("\n")


@lru_cache(maxsize=4096)
def clean(line: str, keywords: frozenset[str] = frozenset()) -> tuple[str, str]:
    """Returns what a line says, and its bullet."""
    if _ONLY_WORDS.fullmatch(line):
        return line, ""
    text, bullet = _clean(line, keywords)
    if is_quoted(text):  # A spreadsheet quotes a whole line that holds a comma.
        return _clean(unquote(text), keywords)[0], bullet
    return text, bullet


def _clean(line: str, keywords: frozenset[str]) -> tuple[str, str]:
    text = mask(_closed_up(line, INVISIBLE_BREAK))
    text = _dropping(_INVISIBLE, _ENTITY.sub(lambda entity: html.unescape(entity[0]), text))
    text = " ".join(unicodedata.normalize("NFC", text).translate(_PLAIN).split())
    if stamp := _CHAT_STAMP.match(text):
        is_keyword = stamp[1] and key(stamp[1]) in keywords | {"system", "name", "note"}
        text = text[stamp.start(1) if is_keyword else stamp.end() :]
    live = "" if text.startswith("//") else " ".join(_dropping(_STRUCK, text).split())
    if live != text and re.search(r"[^\W\d]", _TAG.sub("", live)):
        text = live
    elif live != text and re.search(r"\d", text):  # With no number, it may be a name with a flourish.
        return f"Note: {text}", ""
    text = _dropping(_TAG, _dropping(_TERMINAL_COLOR, text))
    text = _CELL_TAG.sub("|", _ITEM_TAG.sub("• ", _dropping(_END_TAG, text)))
    text = _dropping(_SITE_MARK, _closed_up(_LINK.sub("\0\\1\\2\0", text)))
    text = _without(_MARGIN, _dropping(_MARKDOWN_ESCAPE, text))
    if _FENCE.fullmatch(text) or _RULE.fullmatch(text):
        return "", ""
    starred = text.startswith("* ")
    if " | " in text or (text.startswith("|") and not (text.startswith("||") and text.count("|") == 4)):
        text = " - ".join(filter(None, (cell.strip(" -") and cell.strip() for cell in text.split("|"))))
    text = " ".join(_LEADER.sub(" - ", _closed_up(_EMPHASIS.sub(lambda mark: mark[1] or "\0", text))).split())
    bare = _without(_BULLET, text)
    bullet = "*" * starred + re.sub(r"\w+", "1", text.removesuffix(bare).strip())
    bare = bare.rstrip(" #=~,;|-")
    if re.fullmatch(r"\[[^\]]*+\]|<[^>]*+>|'.*'|‘.*’", bare):
        bare = _without(_BULLET, bare[1:-1].strip())
    return bare, bullet


def _dropping(marks: re.Pattern[str], text: str) -> str:
    return _closed_up(marks.sub("\0", text))


def _closed_up(text: str, gap: str = "\0") -> str:
    """Removes the gaps that marks have left, but for a space where there is a digit on both sides."""
    return re.sub(rf"(?<=\d){gap}++(?=\d)", " ", text).replace(gap, "") if gap in text else text


def _without(prefix: re.Pattern[str], text: str) -> str:
    match = prefix.match(text)
    return text[match.end() :] if match else text
