"""Dice drawn as dice. A success is solid and any other die an outline, so they differ without color too."""

from math import cos, sin, tau

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPen, QPolygonF

from robocompanion.core.rules.events import Dice
from robocompanion.ui import theme
from robocompanion.ui.widgets.gauges import Align, paint_text

_CORNERS = {4: 3, 8: 4, 10: 4, 12: 5, 20: 6}
_SMALLEST = 14
_TICK = ((-0.24, 0.02), (-0.07, 0.19), (0.24, -0.17))
# Where the pips of a d6 are, from its center. Each is also drawn mirrored through the center.
_PIPS = {
    1: ((0, 0),),
    2: ((1, -1),),
    3: ((0, 0), (1, -1)),
    4: ((1, -1), (1, 1)),
    5: ((0, 0), (1, -1), (1, 1)),
    6: ((1, -1), (1, 1), (1, 0)),
}


def paint_dice(painter: QPainter, area: QRect, dice: Dice, *, landed: float = 1) -> None:
    """Paint dice from the left, as large as fits. Of a pool too large to fit, the successes come first.

    Where only some are kept, the others are struck out. Until they have `landed`, they tumble in.
    """
    count = len(dice.faces)
    shown = list(zip(dice.faces, dice.lit or dice.kept or [False] * count, dice.kept or [True] * count, strict=True))
    side = min(area.height(), max(_SMALLEST, area.width() // max(1, len(shown)) - 3))
    if len(shown) * (side + 3) > area.width() + 3:
        shown = sorted(shown, key=lambda die: not die[1])[: max(0, (area.width() - theme.px(34)) // (side + 3))]
        rest = area.adjusted(len(shown) * (side + 3) + 2, 0, 0, 0)
        paint_text(painter, rest, f"+{len(dice.faces) - len(shown)}", "small", "muted")
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for place, (face, lit, kept) in enumerate(shown):
        box = QRectF(area.x() + place * (side + 3), area.y() + (area.height() - side) // 2, side, side)
        ink = "on_accent" if lit else "muted" if dice.lit else "text"
        box.adjust(0.5, 0.5, -0.5, -0.5)
        if (left := 1 - landed / (0.7 + 0.3 * (place + 1) / len(shown))) > 0:
            _paint_tumbling(painter, box, dice.sides, face and (face + int(left * 7)) % dice.sides + 1, left)
            continue
        _paint_die(painter, box, dice.sides, face, lit=lit, ink=ink)
        if not kept:
            painter.setPen(QPen(theme.color("muted"), 1.5))
            painter.drawLine(box.bottomLeft(), box.topRight())
    painter.restore()


def _paint_tumbling(painter: QPainter, box: QRectF, sides: int, face: int, left: float) -> None:
    """Paint a die that has this much `left` of its fall."""
    painter.save()
    painter.translate(box.center() + QPointF(left * 0.8, -abs(sin(left * 5)) * left) * box.height())
    painter.rotate(left * 330)
    _paint_die(painter, box.translated(-box.center()), sides, face, lit=False, ink="text")
    painter.restore()


def _paint_die(painter: QPainter, box: QRectF, sides: int, face: int, *, lit: bool, ink: str) -> None:
    side, center = box.width(), box.center()
    painter.setPen(QPen(theme.color("accent" if lit else "edge")))
    painter.setBrush(theme.color("accent" if lit else "field"))
    if not face:  # All that is known of it is that it succeeded.
        painter.drawRoundedRect(box, side / 5, side / 5)
        painter.setPen(QPen(theme.color(ink), side / 9))
        painter.drawPolyline(QPolygonF([center + QPointF(x, y) * side for x, y in _TICK]))
        return
    if sides == 6:
        painter.drawRoundedRect(box, side / 5, side / 5)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.color(ink))
        for x, y in {(x * way, y * way) for x, y in _PIPS[face] for way in (1, -1)}:
            painter.drawEllipse(center + QPointF(x, y) * (side / 4), side / 11, side / 11)
        return
    corners = _CORNERS.get(sides, 8)
    drop = QPointF(0, side / 8 if corners == 3 else 0)
    turns = [tau * corner / corners for corner in range(corners)]
    reach = side * (0.62 if corners == 3 else 0.52)
    painter.drawPolygon(QPolygonF([center + drop + QPointF(sin(turn), -cos(turn)) * reach for turn in turns]))
    font = theme.font("strong")
    font.setPixelSize(round(side * (0.52 if face < 100 else 0.38)))
    painter.setFont(font)
    painter.setPen(theme.color(ink))
    painter.drawText(box.translated(drop), Align.AlignCenter, str(face))
