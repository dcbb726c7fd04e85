"""Double quotes keep a name whole, whatever it holds.

While a line is cleaned and parsed, each quoted stretch is masked: spelled in private-use characters that no
pattern takes for a dash, a digit or markup. `unquote` brings it back.
"""

import re
import unicodedata

from robocompanion.stat_blocks.costs import split_cost

_BYTES, _OPEN, _CLOSE = 0xF0000, "\U000f0100", "\U000f0101"
_TO_MASK = {byte: _BYTES + byte for byte in range(256)}
_FROM_MASK = {masked: byte for byte, masked in _TO_MASK.items()}
_MASKED = re.compile(f"{_OPEN}([{chr(_BYTES)}-{chr(_BYTES + 255)}]*+){_CLOSE}")
QUOTED = re.compile(r'(?<![^\W_])(?<!\\)(?:"((?:[^"\\]|\\.)*+)"|[“„]((?:[^“”„\\]|\\.)*+)[”“])')
_QUOTED_OR_STRAY = re.compile(f"{QUOTED.pattern}|[{chr(_BYTES)}-{_CLOSE}]")
_ESCAPE = re.compile(r"\\(?:u\{(10[0-9a-f]{4}|(?!d[89a-f]..\})[1-9a-f][0-9a-f]{0,4}|0)\}|([\W_]))")

_PLAIN_NAME = re.compile(r"[^\W\d_](?:[^\W_]|['’.!?+・]|[ -](?=[^\W\d_]))*+")
_PLAIN_TEXT = re.compile(r"[^\W_](?:[^\W_]|[ '’.,;:!?+/%・、。「」-]|(?<= )\"[^\W_]++\"(?= |$))*+(?<! )")
_CLEANED_AWAY = re.compile(r"  |--|\.{4}|''|[,;:-]$")
_MEANS_SOMETHING = re.compile(r"(?i)^(?:none|nil|no)$|\b(?:and|rank|score|linked|costs?)\b|\.$|''")


def mask(line: str) -> str:
    return _QUOTED_OR_STRAY.sub(_mask, line)


def _mask(match: re.Match[str]) -> str:
    if match.lastindex is None:
        return "\ufffd"
    text = _ESCAPE.sub(lambda escape: escape[2] or chr(int(escape[1], 16)), match[match.lastindex])
    return _OPEN + text.encode(errors="replace").decode("latin-1").translate(_TO_MASK) + _CLOSE


def _unmask(match: re.Match[str]) -> str:
    return match[1].translate(_FROM_MASK).encode("latin-1").decode()


def is_quoted(text: str) -> bool:
    return _MASKED.fullmatch(text) is not None


def unmask(text: str) -> str:
    """Return a cleaned line as a person can read it, quotes and all."""
    return _MASKED.sub(lambda match: f'"{_unmask(match)}"', text)


def unquote(text: str) -> str:
    """Return a name from a cleaned line. Quotes around the whole of it go; those around a nickname inside it stay."""
    whole = _MASKED.fullmatch(text.strip())
    return _unmask(whole) if whole else unmask(text.strip())


def quote(name: str) -> str:
    """Quote a name if it could be taken for the dashes, commas, brackets and numbers of a line."""
    plain = _PLAIN_NAME.fullmatch(name) and not _MEANS_SOMETHING.search(name)
    return name if plain and unicodedata.is_normalized("NFKC", name) else in_quotes(name)


def quote_text(text: str) -> str:
    """Quote a text that has the rest of the line to itself, if cleaning would change it."""
    plain = _PLAIN_TEXT.fullmatch(text) and not _CLEANED_AWAY.search(text) and split_cost(text).cost is None
    return text if plain and unicodedata.is_normalized("NFKC", text) else in_quotes(text)


def in_quotes(text: str) -> str:
    """Puts text in double quotes, with codes for what cannot be seen. The joiner inside an emoji stays as it is."""
    escaped = re.sub(r'["\\]', r"\\\g<0>", text)
    spelled = (char if char.isprintable() or char == "\u200d" else f"\\u{{{ord(char):x}}}" for char in escaped)
    return f'"{"".join(spelled)}"'
