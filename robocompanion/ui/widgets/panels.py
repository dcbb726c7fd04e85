"""Surfaces: the panel with its cut corner, and what an empty view shows."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from robocompanion.ui import theme
from robocompanion.ui.widgets.layouts import STRETCH, Item, Margin, add, boxed, column, row
from robocompanion.ui.widgets.text import caption, paragraph


def plate(area: QRect | QRectF, cut: float = 10) -> QPainterPath:
    """The outline of a panel: a rectangle with two corners cut off, like armor plate."""
    box = QRectF(area).adjusted(0.5, 0.5, -0.5, -0.5)
    left, top, right, bottom = box.left(), box.top(), box.right(), box.bottom()
    path = QPainterPath()
    path.moveTo(left, top)
    for x, y in (right - cut, top), (right, top + cut), (right, bottom), (left + cut, bottom), (left, bottom - cut):
        path.lineTo(x, y)
    path.closeSubpath()
    return path


def paint_plate(
    painter: QPainter, area: QRect | QRectF, fill: str = "panel", edge: str = "line", cut: int = 10
) -> None:
    outline = plate(area, cut)
    painter.fillPath(outline, theme.color(fill))  # Before antialiasing, which makes a large fill slow.
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.strokePath(outline, theme.color(edge))


def paint_button_plate(painter: QPainter, button: QWidget) -> None:
    """Paints the plate of a large button, which lights up under the pointer and with the focus."""
    edge = "text" if button.hasFocus() else "accent" if button.underMouse() else "line"
    paint_plate(painter, button.rect(), "raised" if button.underMouse() else "panel", edge)


class Panel(QWidget):
    """Items in a column, `body`. With a title it has a `header` row too, which takes further widgets."""

    def __init__(
        self, *items: Item, title: str = "", edge: str = "line", margin: Margin = 12, spacing: int = 8
    ) -> None:
        super().__init__()
        self._edge = edge
        self.body = column(margin=margin, spacing=spacing, on=self)
        if title:
            self.title = caption(title, "accent")
            self.header = row((self.title, 1))
            self.body.addLayout(self.header)
        add(self.body, *items)

    def set_edge(self, edge: str) -> None:
        if edge != self._edge:
            self._edge = edge
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_plate(painter, self.rect(), edge=self._edge)


class Glyph(QWidget):
    """An icon on its own."""

    def __init__(self, icon: str, tone: str = "muted", size: int = 16) -> None:
        super().__init__()
        self._icon, self._tone, self._size = icon, tone, size
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def set(self, icon: str, tone: str = "muted") -> None:
        self._icon, self._tone = icon, tone
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.px(self._size), theme.px(self._size))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            theme.paint_icon(painter, self.rect(), self._icon, self._tone)


class EmptyState(QWidget):
    """Says why there is nothing here, and offers what to do next."""

    def __init__(self, icon: str, title: str, text: str, *buttons: QWidget) -> None:
        super().__init__()
        self.title, self.text = paragraph(title, "text", "heading"), paragraph(text)
        for label in (self.title, self.text):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        glyph = row(STRETCH, Glyph(icon, "edge", 40), STRETCH)
        middle = boxed(column(STRETCH, glyph, self.title, self.text, 4, row(STRETCH, *buttons, STRETCH), STRETCH))
        middle.setMaximumWidth(theme.px(560))  # Long lines are hard to read.
        row(STRETCH, (middle, 100), STRETCH, margin=16, on=self)
