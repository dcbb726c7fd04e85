"""Buttons that show a part or colors instead of naming them."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QPen

from robocompanion.core.sheets.sheet import Look
from robocompanion.looks.drawing import SIDE, Square, face_of
from robocompanion.looks.painting import backdrop, blank_image, paint_look
from robocompanion.ui import theme
from robocompanion.ui.widgets.buttons import PaintedButton
from robocompanion.ui.widgets.text import set_tip

# Where on the canvas a slot's parts are. Any other slot shows the whole of it.
_CLOSE_UPS = {
    "body": Square(112, 116, 180),
    "shoulders": Square(50, 70, 200),
    "arms": Square(30, 140, 200),
    "legs": Square(60, 170, 270),
    "back": Square(4, 0, 370),
    "weapon": Square(170, 30, 270),
}


@lru_cache(maxsize=128)
def _close_up(look: Look, slot: str, pixels: int) -> QImage:
    image = blank_image(pixels)
    face = slot in ("head", "face", "mark")
    shown = face_of(look) if face else _CLOSE_UPS.get(slot, Square(0, 0, SIDE))
    with QPainter(image) as painter:
        paint_look(painter, QRectF(image.rect()), look, face=face, shown=shown)
    return image


class _Tile(PaintedButton):
    def __init__(self, width: int, height: int, on_click: Callable[[], object]) -> None:
        super().__init__()
        self.setFixedSize(theme.px(width), theme.px(height))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setCheckable(True)
        self.clicked.connect(lambda: on_click())

    def nextCheckState(self) -> None:
        """Leaves it to the sheet to say which tile is chosen."""

    def name(self, name: str) -> None:
        self.setAccessibleName(name)
        set_tip(self, name)

    def _paint_edge(self, painter: QPainter) -> None:
        tone = "text" if self.hasFocus() else "accent" if self.isChecked() else "line"
        width = 3 if self.isChecked() else 1
        painter.setPen(QPen(theme.color(tone), width, j=Qt.PenJoinStyle.MiterJoin))
        painter.drawRect(QRectF(self.rect()).adjusted(width / 2, width / 2, -width / 2, -width / 2))


class PartTile(_Tile):
    """Shows a close-up of the look that a click on it would give."""

    def __init__(self, on_click: Callable[[], object]) -> None:
        super().__init__(64, 64, on_click)
        self._look, self._image = Look(), QImage()

    def show_look(self, look: Look, slot: str) -> None:
        self._look, self._image = look, _close_up(look, slot, round(self.width() * self.devicePixelRatioF()))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect())
        with QPainter(self) as painter:
            painter.fillRect(area, backdrop(self._look, area, dark=theme.color("panel").lightnessF() < 0.5))
            painter.drawImage(area, self._image)
            self._paint_edge(painter)


class Swatch(_Tile):
    """Shows colors side by side, the first the widest."""

    def __init__(self, name: str, colors: Sequence[str], on_click: Callable[[], object]) -> None:
        super().__init__(44, 26, on_click)
        self._colors = colors
        self.name(name)

    def show_colors(self, *colors: str) -> None:
        self._colors = colors
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect())
        with QPainter(self) as painter:
            for color in self._colors:
                painter.fillRect(area, QColor(color))
                area.setLeft(area.left() + area.width() * 0.45)
            self._paint_edge(painter)
