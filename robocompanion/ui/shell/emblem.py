"""The home page's banner, with a machine's head in the rings of a targeting display."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QPolygonF, QRadialGradient

from robocompanion.ui import theme
from robocompanion.ui.widgets.panels import Panel, plate

# The right half of the head, back to front, in a circle of radius 100: (fill, corners).
_HEAD = (
    ("accent_soft", ((42, -4), (45, -40), (62, -78), (57, -20), (52, 2))),
    ("panel", ((40, -12), (54, -10), (58, 6), (54, 24), (40, 30))),
    ("raised", ((0, -50), (22, -48), (40, -32), (45, -6), (42, 28), (22, 54), (0, 58))),
    ("window", ((0, -2), (39, -14), (38, 8), (12, 20), (8, 44), (0, 46))),
    ("accent", ((0, 4), (33, -6), (32, 2), (0, 13))),
    ("hover", ((16, 24), (39, 14), (37, 29), (21, 50), (13, 46))),
    ("hover", ((0, -58), (9, -56), (12, -22), (7, -9), (0, -7))),
    ("accent", ((0, -30), (4, -29), (4, -19), (0, -17))),
    ("panel", ((18, -38), (34, -27), (37, -20), (18, -15))),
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
