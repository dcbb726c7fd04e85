"""The home page's banner, with a machine's head in the rings of a targeting display."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QPolygonF, QRadialGradient

from robocompanion.ui import theme
from robocompanion.ui.widgets.panels import Panel, plate

# The right half of the head, back to front, in a circle of radius 100: (fill, corners).
_HEAD = (
    ("panel", ((38, -10), (50, -16), (55, 2), (52, 24), (40, 32))),
    ("raised", ((0, -48), (20, -45), (36, -30), (42, -6), (40, 30), (26, 50), (0, 56))),
    ("window", ((0, -2), (34, -12), (32, 12), (20, 20), (0, 12))),
    ("accent", ((7, 3), (29, -4), (26, 7), (12, 9))),
    ("hover", ((0, 10), (17, 19), (19, 38), (8, 52), (0, 54))),
    ("panel", ((23, 22), (37, 13), (36, 30), (24, 45))),
    ("accent_soft", ((0, 38), (7, 42), (6, 60), (0, 65))),
    ("accent_soft", ((5, -16), (6, -28), (74, -74), (22, -20))),
    ("accent", ((0, -36), (7, -28), (5, -12), (0, -6))),
)


class Banner(Panel):
    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        radius = min(self.height() * 0.42, self.width() * 0.16)
        with QPainter(self) as painter:
            painter.setClipPath(plate(self.rect()))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(self.width() - radius * 1.3, self.height() / 2)
            painter.scale(radius / 100, radius / 100)
            _paint_rings(painter)
            painter.setPen(QPen(theme.color("accent"), 1.1))
            for fill, corners in _HEAD:
                painter.setBrush(theme.color(fill))
                halves = [[QPointF(x * side, y) for x, y in corners] for side in (1, -1)]
                for points in [halves[0] + halves[1][::-1]] if corners[0][0] == 0 else halves:
                    painter.drawPolygon(QPolygonF(points))


def _paint_rings(painter: QPainter) -> None:
    glow = QRadialGradient(0, 0, 150)
    glow.setColorAt(0, theme.color("accent", 0.2))
    glow.setColorAt(1, theme.color("accent", 0))
    painter.fillRect(QRectF(-150, -150, 300, 300), glow)
    painter.setPen(QPen(theme.color("accent", 0.35), 0.7))
    painter.drawEllipse(QPointF(), 84, 84)
    for tick in range(72):
        painter.drawLine(QPointF(0, 96 if tick % 6 == 0 else 101), QPointF(0, 105))
        painter.rotate(5)
    painter.setPen(QPen(theme.color("accent", 0.8), 2.5, c=Qt.PenCapStyle.FlatCap))
    for start in (-25, 155, 70, 250):
        painter.drawArc(QRectF(-90, -90, 180, 180), start * 16, (50 if start % 10 else 40) * 16)
