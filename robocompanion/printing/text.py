"""Text in lines. Any script wraps where its own rules allow, and a word too long for a line is split."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, pairwise
from typing import NamedTuple

from PySide6.QtCore import QPointF, QTextBoundaryFinder
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from robocompanion.printing.boxes import ACCENT, INK, MUTED, Box, Placed, stack
from robocompanion.printing.typeface import typeface

Boundary = QTextBoundaryFinder.BoundaryType
GLUE = "\N{NO-BREAK SPACE}"  # At the end of a run, it holds on to the next.
_EM = 100  # Fonts have whole pixel sizes, so all text is set at this one and scaled.
LEADING = 1.3
_SHAPED = re.compile(r"[\u0300-\u036f\u0590-\u1cff\u3099\u309a]")  # Combining marks, and scripts such as Arabic.
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")


class TextStyle(NamedTuple):
    size: float
    bold: bool = False
    color: str = INK


TITLE, HEADING, FIGURE = TextStyle(21, True), TextStyle(12.5, True), TextStyle(11, True)
BODY, STRONG, VALUE = TextStyle(8.5), TextStyle(8.5, True), TextStyle(8.5, True, ACCENT)
SMALL, CAPTION, TINY = TextStyle(7.5, color=MUTED), TextStyle(7.5, True, ACCENT), TextStyle(6.3, color=MUTED)

Run = tuple[str, TextStyle]


def _font(text: str, bold: bool) -> QFont:
    """Make a font. It is a new one each time, since pages are laid out on one thread and painted on another."""
    font = QFont(typeface())
    font.setPixelSize(_EM)
    font.setBold(bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    if not _SHAPED.search(text):  # Ligatures and alternate glyphs could not be found or copied in the PDF.
        font.setStyleStrategy(QFont.StyleStrategy.PreferNoShaping)
    return font


@lru_cache(maxsize=8192)
def _advance(text: str, bold: bool) -> float:
    return QFontMetricsF(_font(text, bold)).horizontalAdvance(text) / _EM


def width_of(text: str, style: TextStyle) -> float:
    return _advance(text, style.bold) * style.size


def is_plain_line(text: str) -> bool:
    """Whether text has no line breaks or control characters, other than the marks that isolate a name."""
    return re.sub("[\u2068\u2069]", "", text).isprintable()


class Words(NamedTuple):
    text: str
    style: TextStyle

    def paint(self, painter: QPainter) -> None:
        painter.setFont(_font(self.text, self.style.bold))
        painter.setPen(QColor(self.style.color))
        painter.drawText(QPointF(), self.text)


def words(x: float, baseline: float, text: str, style: TextStyle, align: float = 0) -> Placed:
    """Place one line of text. `align` is the share of it that lies to the left of `x`."""
    return Placed(x - align * width_of(text, style), baseline, Words(text.rstrip(), style), style.size / _EM)


@lru_cache(maxsize=2048)  # A page is set at several sizes until one fits.
def _pieces(text: str, boundary: Boundary) -> tuple[str, ...]:
    finder, units = QTextBoundaryFinder(boundary, text), text.encode("utf-16-le")  # Qt counts in UTF-16.
    ends = [0, *iter(finder.toNextBoundary, -1)]
    return tuple(units[2 * start : 2 * end].decode("utf-16-le") for start, end in pairwise(ends))


def _unbreakable(runs: tuple[Run, ...], width: float) -> Iterator[Run]:
    for text, style in runs:
        for index, part in enumerate(text.splitlines()):
            if index:
                yield "\n", style
            for word in _pieces(_CONTROLS.sub(" ", part), Boundary.Line):
                too_long = len(word) > 500 or width_of(word.rstrip(), style) > width
                yield from ((piece, style) for piece in (_pieces(word, Boundary.Grapheme) if too_long else (word,)))


def _lines(runs: tuple[Run, ...], width: float) -> Iterator[list[Run]]:
    line: list[Run] = []
    used = 0.0
    for (piece, style), following in pairwise(chain(_unbreakable(runs, width), [("", BODY)])):
        needed = width_of(piece, style) + width_of(*following) if piece[-1] == GLUE else width_of(piece.rstrip(), style)
        if piece == "\n" or (line and piece.strip() and used + needed > width):
            yield line or [("", style)]
            line, used = [], 0
        if piece != "\n":
            used += width_of(piece, style)
            joined = line.pop()[0] if line and line[-1][1] == style else ""
            line.append((joined + piece.replace(GLUE, " "), style))
    if line:
        yield line


def _set(line: list[Run], width: float, align: float) -> Box:
    size = max(style.size for _, style in line)
    x = align * (width - sum(width_of(text, style) for text, style in line))
    marks = []
    for text, style in line:
        marks.append(words(x, size, text, style))
        x += width_of(text, style)
    return Box(size * LEADING, marks)


def paragraph(width: float, *runs: Run, align: float = 0) -> Box:
    return stack(_set(line, width, align) for line in _lines(runs, width))


def shortened(text: str, style: TextStyle, width: float) -> str:
    """Cut a text to one line, for a name that stands in full elsewhere."""
    lines = _lines(((text, style),), width - style.size)
    first = "".join(part for part, _ in next(lines, []))
    return f"{first.rstrip()}…" if next(lines, None) else first
