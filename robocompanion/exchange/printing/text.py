"""Text in lines. Any script wraps where its own rules allow, and a word too long for a line is split."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QTextBoundaryFinder
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from robocompanion.exchange.printing.boxes import ACCENT, INK, MUTED, At, Box, stack

Boundary = QTextBoundaryFinder.BoundaryType
_FAMILIES = ["Inter", "Segoe UI", "Helvetica Neue", "Noto Sans", "Liberation Sans"]
_EM = 100  # Fonts have whole pixel sizes, so all text is set at this one and scaled.
_LEADING = 1.3
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")


class Style(NamedTuple):
    size: float
    bold: bool = False
    color: str = INK


TITLE, HEADING, FIGURE = Style(21, True), Style(12.5, True), Style(11, True)
BODY, STRONG, VALUE = Style(8.5), Style(8.5, True), Style(8.5, True, ACCENT)
SMALL, CAPTION, TINY = Style(7.5, color=MUTED), Style(7.5, True, ACCENT), Style(6.3, color=MUTED)

Run = tuple[str, Style]


def _font(bold: bool) -> QFont:
    """A new one each time, since pages are laid out on one thread and painted on another."""
    font = QFont(_FAMILIES)
    font.setPixelSize(_EM)
    font.setBold(bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    # Ligatures and alternate glyphs could not be found or copied in the PDF.
    font.setStyleStrategy(QFont.StyleStrategy.PreferNoShaping)
    return font


@lru_cache(maxsize=8192)
def _advance(text: str, bold: bool) -> float:
    return QFontMetricsF(_font(bold)).horizontalAdvance(text) / _EM


def width_of(text: str, style: Style) -> float:
    return _advance(text, style.bold) * style.size


class Words(NamedTuple):
    text: str
    style: Style

    def paint(self, painter: QPainter) -> None:
        painter.setFont(_font(self.style.bold))
        painter.setPen(QColor(self.style.color))
        painter.drawText(QPointF(), self.text)


def words(x: float, baseline: float, text: str, style: Style, align: float = 0) -> At:
    """One line. `align` is the share of it that lies to the left of `x`."""
    return At(x - align * width_of(text, style), baseline, Words(text, style), style.size / _EM)


def _pieces(text: str, boundary: Boundary) -> Iterator[str]:
    finder, units, start = QTextBoundaryFinder(boundary, text), text.encode("utf-16-le"), 0  # Qt counts in UTF-16.
    while (end := finder.toNextBoundary()) > 0:
        yield units[2 * start : 2 * end].decode("utf-16-le")
        start = end


def _unbreakable(text: str, style: Style, width: float) -> Iterator[str]:
    for word in _pieces(text, Boundary.Line):
        yield from _pieces(word, Boundary.Grapheme) if width_of(word.rstrip(), style) > width else (word,)


def _lines(runs: tuple[Run, ...], width: float) -> Iterator[list[Run]]:
    line: list[Run] = []
    used = 0.0
    for text, style in runs:
        for index, part in enumerate(text.splitlines()):
            if index:
                yield line or [("", style)]
                line, used = [], 0
            for piece in _unbreakable(_CONTROLS.sub(" ", part), style, width):
                if line and used + width_of(piece.rstrip(), style) > width:
                    yield line
                    line, used = [], 0
                used += width_of(piece, style)
                joined = line.pop()[0] if line and line[-1][1] == style else ""
                line.append((joined + piece, style))
    if line:
        yield line


def _set(line: list[Run], width: float, align: float) -> Box:
    size = max(style.size for _, style in line)
    x = align * (width - sum(width_of(text, style) for text, style in line))
    marks = []
    for text, style in line:
        marks.append(words(x, size, text, style))
        x += width_of(text, style)
    return Box(size * _LEADING, marks)


def paragraph(width: float, *runs: Run, align: float = 0) -> Box:
    return stack(_set(line, width, align) for line in _lines(runs, width))


def shortened(text: str, style: Style, width: float) -> str:
    """One line, for a name that is repeated from somewhere that has it in full."""
    lines = _lines(((text, style),), width - style.size)
    first = "".join(part for part, _ in next(lines, []))
    return f"{first.rstrip()}…" if next(lines, None) else first
