"""Dresses a stat block for a forum or a chat. It reads back to the same sheet, both as it is and once rendered."""

import re
from enum import StrEnum

from robocompanion.core.markdown import INVISIBLE_BREAK, as_markdown
from robocompanion.stat_blocks.cleaning import FORUM_TAGS
from robocompanion.stat_blocks.quoting import QUOTED

# BBCode has no escape, so a tag is broken after its bracket. Forums also turn "--", "..." and "(c)" into signs.
_ACTIVE_IN_BBCODE = re.compile(
    rf"(?P<link>https?://[^\s\[\]]++)|\[(?= *+(?:[/*]|\w++ ?=|(?:{FORUM_TAGS}|img|email|li|t[dh]|noparse|user)\b))"
    r"|-(?=-)|\.(?=\.\.)|\((?=(?:c|r|reg|tm)\))",
    re.I,
)


class Markup(StrEnum):
    PLAIN = "Plain text"
    MARKDOWN = "Markdown"
    BBCODE = "BBCode"


def dressed(block: str, style: Markup) -> str:
    """Return the block with its header in bold, and its other lines as a list."""
    if style is Markup.MARKDOWN:
        header, *lines = (QUOTED.sub(_quoted_in_markdown, line) for line in block.split("\n"))
        return "\n".join([f"**{header}**", "", *(f"- {line}" for line in lines)])
    if style is Markup.BBCODE:
        header, *lines = map(_as_bbcode, block.split("\n"))
        return "\n".join([f"[b]{header}[/b]", "[list]", *(f"[*]{line}" for line in lines), "[/list]"])
    return block


def _quoted_in_markdown(quoted: re.Match[str]) -> str:
    """Rendering would take the backslash from \\" and \\\\, so this spells the quoted text without those two."""
    text = _with_spaces_kept(quoted[0][1:-1].replace("\\\\", r"\u{5c}"))
    if '"' in text and not re.search("[“”„]", text):
        return "“" + as_markdown(text.replace('\\"', '"')) + "”"
    return '"' + as_markdown(text.replace('\\"', r"\u{22}")) + '"'


def _as_bbcode(line: str) -> str:
    return _ACTIVE_IN_BBCODE.sub(lambda mark: mark["link"] or mark[0] + INVISIBLE_BREAK, _with_spaces_kept(line))


def _with_spaces_kept(text: str) -> str:
    """A browser shows a run of spaces as one. Only quoted text has such runs."""
    return text.replace("  ", r" \u{20}")
