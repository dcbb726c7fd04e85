"""The charts that compare the variants of interception."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from robocompanion.core.words import percent
from robocompanion.systems.multi_lock.house_rules import Variant
from robocompanion.ui import theme
from robocompanion.ui.widgets.gauges import Align, paint_text
from robocompanion.ui.widgets.text import set_tip

_PENS = {
    Variant.MULTI_LOCK: ("accent", Qt.PenStyle.SolidLine),
    Variant.OLD: ("muted", Qt.PenStyle.DashLine),
    Variant.SLIDING: ("warning", Qt.PenStyle.DashDotLine),
    Variant.PER_MISSILE: ("good", Qt.PenStyle.DashDotDotLine),
    Variant.NEW: ("bad", Qt.PenStyle.DotLine),
}


class Outcomes(QWidget):
    """A bar of 100%, cut by how many missiles get through. The more of the volley, the redder the piece."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._odds: Mapping[int, float] = {}
        self._incoming = 1
        self.setAccessibleName(name)
        self.setFixedHeight(theme.px(32))

    def set(self, odds: Mapping[int, float], incoming: int) -> None:
        self._odds, self._incoming = odds, incoming
        set_tip(self, ", ".join(f"{left} through: {each:.1%}" for left, each in odds.items() if each >= 0.0005))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        x = 0.0
        with QPainter(self) as painter:
            for left, chance in self._odds.items():
                width = chance * self.width()
                color = theme.color("bad" if left else "good").toRgb()
                color.setAlphaF(0.2 + 0.3 * left / self._incoming if left else 0.3)
                piece = QRectF(x, 0, max(width - 2, width / 2), self.height())
                painter.fillRect(piece, color)
                painter.setFont(theme.font("small"))
                texts = f"{left or 'none'} through: {percent(chance)}", f"{left}: {percent(chance)}", str(left)
                fitting = (text for text in texts if painter.fontMetrics().horizontalAdvance(text) < width - 6)
                paint_text(painter, piece.toRect(), next(fitting, ""), "small", align=Align.AlignHCenter)
                x += width


class Curves(QWidget):
    """The mean that gets through against the number of countermissiles: a line for each variant."""

    def __init__(self) -> None:
        super().__init__()
        self._curves: Mapping[Variant, Mapping[int, float]] = {}
        self._marked = 0
        self.setAccessibleName("Mean through, by countermissiles")
        self.setFixedHeight(theme.px(124))

    def set(self, curves: Mapping[Variant, Mapping[int, float]], marked: int) -> None:
        self._curves, self._marked = curves, marked
        told = (f"{name} from {curve[1]:.1f} to {curve[max(curve)]:.1f}" for name, curve in curves.items())
        self.setAccessibleDescription(", ".join(told))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        px, counts = theme.px, list(self._curves[Variant.OLD])
        plot = self.rect().adjusted(px(44), px(8), -px(140), -px(20))
        top = max(0.1, *(mean for curve in self._curves.values() for mean in curve.values()))

        def point(count: float, mean: float) -> QPointF:
            across = (count - 1) / max(1, counts[-1] - 1)
            return QPointF(plot.left() + plot.width() * across, plot.bottom() - plot.height() * mean / top)

        with QPainter(self) as painter:
            for mean in (0, top / 2, top):
                y = round(point(1, mean).y())
                painter.fillRect(plot.left(), y, plot.width(), 1, theme.color("line"))
                label = QRect(0, y - px(8), px(38), px(16))
                paint_text(painter, label, f"{mean:.1f}", "small", "muted", align=Align.AlignRight)
            for count in counts if len(counts) == counts[-1] else (*counts[:-2], counts[-1]):
                label = QRect(round(point(count, 0).x()) - px(20), plot.bottom() + px(4), px(40), px(16))
                paint_text(painter, label, str(count), "small", "muted", align=Align.AlignHCenter)
            if 1 <= self._marked <= counts[-1]:
                painter.fillRect(round(point(self._marked, 0).x()), plot.top(), 1, plot.height(), theme.color("edge"))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place, (variant, curve) in enumerate(self._curves.items()):
                (tone, style), key = _PENS[variant], QRect(plot.right() + px(20), px(4 + 22 * place), px(36), px(16))
                painter.setPen(QPen(theme.color(tone), 2, style))
                painter.drawPolyline([point(*each) for each in curve.items()])
                painter.drawLine(key.left(), key.center().y(), key.right(), key.center().y())
                paint_text(painter, key.adjusted(px(42), 0, px(84), 0), variant.capitalize(), "small")
