"""Numbers drawn as bars. They always show the numbers too."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QMouseEvent, QPainter, QPaintEvent, QStaticText
from PySide6.QtWidgets import QSizePolicy, QWidget

from robocompanion.ui import theme
from robocompanion.ui.widgets.text import elided, tip_text

Align = Qt.AlignmentFlag
MOST_SEGMENTS = 20


def paint_text(
    painter: QPainter, area: QRect, text: str, role: str = "body", tone: str = "text", align: Align = Align.AlignLeft
) -> int:
    """Paints one line, cut to fit and centered in the height of `area`. Returns the width that it took."""
    if not text:
        return 0
    room, size = area.width(), theme.px(100)
    line, font, width, height = _set_in_type(text, role, size)
    if width >= room:
        cut = elided(QFontMetrics(font), line.text(), room)
        line, font, width, height = _set_in_type(cut, role, size)
    painter.setFont(font)
    painter.setPen(theme.color(tone))
    indent = room - width if align is Align.AlignRight else (room - width) // 2 if align is Align.AlignHCenter else 0
    painter.drawStaticText(area.x() + indent, area.y() + (area.height() - height) // 2, line)
    return width


def width_of(text: str, role: str = "body") -> int:
    """Returns the width that `paint_text` needs to show a text whole."""
    return _set_in_type(text, role, theme.px(100)).width + 1


def height_of(text: str, width: int, role: str = "body") -> int:
    """Returns the height of a text that is wrapped to a width."""
    return _wrapped_height(text, width, role, theme.px(100))


@lru_cache(maxsize=1024)
def _wrapped_height(text: str, width: int, role: str, _text_size: int) -> int:
    """Measures wrapped text. It is cached, since a layout asks many times over."""
    return QFontMetrics(theme.font(role)).boundingRect(QRect(0, 0, width, 0), Qt.TextFlag.TextWordWrap, text).height()


class _Shaped(NamedTuple):
    line: QStaticText
    font: QFont
    width: int
    height: int


@lru_cache(maxsize=4096)
def _set_in_type(text: str, role: str, _text_size: int) -> _Shaped:
    """Shapes a line for painting. It is cached, since shaping is most of what a repaint costs."""
    font, text = theme.font(role), text.replace("\n", " ")
    line, metrics = QStaticText(text), QFontMetrics(font)
    line.setTextFormat(Qt.TextFormat.PlainText)
    return _Shaped(line, font, metrics.horizontalAdvance(text), metrics.height())


def paint_bar(painter: QPainter, area: QRect, value: int, maximum: int, tone: str = "accent") -> None:
    """A bar, in segments while they are few enough to count. What is over the maximum has the tone "bad"."""
    x, y, height = area.x(), area.y(), area.height()
    whole = max(value, maximum, 1)
    step = area.width() / whole
    if whole <= MOST_SEGMENTS and step >= 5:
        spans = [(at, at + 1) for at in range(whole)]
    else:
        filled = max(0, min(value, maximum))
        spans = [(0, filled), (filled, whole)]
    for start, end in spans:
        if end > start:
            name = "line" if start >= value else "bad" if start >= maximum else tone
            left, right = round(start * step), round(end * step) - (2 if end < whole else 0)
            painter.fillRect(x + left, y, max(1, right - left), height, theme.color(name))


def paint_gauge(
    painter: QPainter, area: QRect, label: str, value: int, maximum: int, tone: str = "accent", text: str = ""
) -> None:
    """The label and the numbers above a bar. `text` takes the place of "3/5"."""
    bar = theme.px(6)
    line = area.adjusted(0, 0, 0, -bar - 2)
    numbers = text or f"{value}/{maximum}"
    taken = paint_text(painter, line, numbers, "strong", "bad" if value > maximum else "text", Align.AlignRight)
    paint_text(painter, line.adjusted(0, 0, -taken - 6, 0), label, "small", "muted")
    paint_bar(painter, QRect(area.x(), area.bottom() + 1 - bar, area.width(), bar), value, maximum, tone)


class Meter(QWidget):
    def __init__(self, label: str, tone: str = "accent") -> None:
        super().__init__()
        self.label, self.tone, self.value, self.maximum, self.text = label, tone, 0, 0, ""
        self.setAccessibleName(label)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def set(self, value: int, maximum: int, text: str = "", *, tone: str = "", label: str = "") -> None:
        self.value, self.maximum, self.text = value, maximum, text or f"{value}/{maximum}"
        self.tone, self.label = tone or self.tone, label or self.label
        self.setAccessibleDescription(self.text)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.px(160), theme.px(28))

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(80), theme.px(28))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_gauge(painter, self.rect(), self.label, self.value, self.maximum, self.tone, self.text)


class BarChart(QWidget):
    """The chance of each value. Pointing at a bar gives its figure."""

    def __init__(self, name: str, height: int = 64) -> None:
        super().__init__()
        self.chances: Mapping[int, float] = {}
        self._height, self._values = height, range(0)
        self._marked_from: int | None = None
        self.setAccessibleName(name)
        self.setMouseTracking(True)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def set(self, chances: Mapping[int, float], marked_from: int | None = None) -> None:
        """Shows the chances. Values from `marked_from` up, such as damage that destroys, stand behind a line."""
        seen = [value for value, chance in chances.items() if chance >= 0.0005]
        self.chances, self._marked_from = chances, marked_from
        self._values = range(min(seen, default=0), max(seen, default=-1) + 1)
        self.setAccessibleDescription(", ".join(map(self._figure, sorted(seen))))
        self.update()

    def _figure(self, value: int) -> str:
        return f"{value}: {self.chances.get(value, 0):.1%}"

    def _step(self) -> float:
        return min(self.width() / max(1, len(self._values)), theme.px(40))

    def sizeHint(self) -> QSize:
        return QSize(theme.px(180), theme.px(self._height))

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(80), theme.px(self._height))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        value = self._values.start + int(event.position().x() / self._step())
        self.setToolTip(tip_text(self._figure(value) if value in self._values else ""))

    def paintEvent(self, event: QPaintEvent) -> None:
        step, floor = self._step(), self.height() - theme.px(16)
        tallest = max(self.chances.values(), default=1)
        with QPainter(self) as painter:
            painter.fillRect(0, floor, self.width(), 1, theme.color("line"))
            painter.setFont(theme.font("small"))
            painter.setPen(theme.color("muted"))
            free_from = 0.0
            for place, value in enumerate(self._values):
                x, height = place * step, floor * self.chances.get(value, 0) / tallest
                marked = self._marked_from is not None and value >= self._marked_from
                bar = QRectF(x + min(1, step / 4), floor - height, max(step - 2, step / 2), height)
                painter.fillRect(bar, theme.color("warning" if marked else "accent" if value else "edge"))
                if value == self._marked_from:
                    painter.fillRect(QRectF(x - 1, 0, 1, floor), theme.color("warning"))
                width = painter.fontMetrics().horizontalAdvance(str(value))
                left = max(0, x + (step - width) / 2)
                if free_from <= left <= self.width() - width:
                    painter.drawText(QRectF(left, floor + 1, width + 1, theme.px(15)), Align.AlignCenter, str(value))
                    free_from = left + width + 6
