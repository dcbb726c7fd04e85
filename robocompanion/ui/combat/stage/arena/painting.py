"""Paints a frame of the arena, from the backdrop to the words over the machines."""

from PySide6.QtCore import QPointF, QRectF, Qt

from robocompanion.fight.views.stage.beats import Act, SceneMark
from robocompanion.ui.combat.stage.arena.backdrop import backdrop
from robocompanion.ui.combat.stage.arena.effects import paint_behind, paint_in_front, shake
from robocompanion.ui.combat.stage.arena.figures import paint_figures
from robocompanion.ui.combat.stage.arena.frame import IMPACT, Frame, Spot
from robocompanion.ui.combat.stage.canvas import FIRE, INK, SIDE_COLORS, WHITE, eased, faded, span, tone_color

_KINDS_OF_ATTACK = {"counter": "Counter", "first": "First strike", "support": "Support attack"}
_MARKED_AT = {Act.HIT: IMPACT, Act.MISS: IMPACT - 0.06, Act.FALL: 0.68, Act.TRANSFORM: 0.62, Act.ARRIVAL: 0.4}
_MARGIN = 0.04  # Of the backdrop, in figures, for the camera to shake in.


def paint_arena(frame: Frame) -> None:
    canvas, area, margin = frame.canvas, frame.area, frame.figure * _MARGIN
    canvas.painter.setClipRect(area.toRect(), Qt.ClipOperation.IntersectClip)
    horizon = frame.ground - frame.figure * 0.43 - area.top() + margin
    sizes = area.width() + 2 * margin, area.height() + 2 * margin, horizon
    with canvas.changed(shift=shake(frame)):
        canvas.image(backdrop(*map(canvas.pixels, sizes)), area.center())
        paint_behind(frame)
        paint_figures(frame)
        paint_in_front(frame)


def paint_marks(frame: Frame, size: float) -> None:
    """Paint what has become of each unit, in letters of this size."""
    beat = frame.beat
    for mark in () if beat.scene.result else beat.scene.marks:
        had, since = beat.was.mark_of(mark.unit), _MARKED_AT.get(beat.act, 0.2)
        new = had != mark or mark.unit == beat.unit
        if new and frame.t < since:
            if had and beat.act is Act.FALL:
                _paint_mark(frame, had, frame.spots[mark.unit], size, 1)
        else:
            _paint_mark(frame, mark, frame.spots[mark.unit], size, span(frame.t, since, since + 0.2) if new else 1)


def _paint_mark(frame: Frame, mark: SceneMark, spot: Spot, size: float, t: float) -> None:
    share = (spot.size / frame.figure) ** 0.8
    size, color, scale = size * share, tone_color(mark.tone), 1 if frame.calm else 1.9 - 0.9 * eased(t)
    widest = min(frame.clear.width() * 0.44, spot.size * 1.25) if all(frame.beat.scene.wings) else spot.size * 1.8
    down = -0.08 if frame.statuses[mark.unit].wrecked and mark.tone == "warning" else 0.12  # Clear of a wreck.
    edge = frame.clear.adjusted(widest / 2, 0, -widest / 2, 0)
    at = QPointF(min(edge.right(), max(edge.left(), spot.center.x())), spot.point(0, down).y())
    stamp = {"opacity": min(1, 3 * t), "scale": scale, "widest": widest}
    large = mark.change and not mark.gauge
    frame.canvas.letters(
        mark.figure, at - QPointF(0, size * (0.75 if large else 0.4)), size * (2 if large else 0.9), color, **stamp
    )
    frame.canvas.letters(
        mark.word,
        at + QPointF(0, size * 0.65 * bool(mark.figure)),
        size * (1.3 if mark.tone == "critical" and not mark.figure else 1 if mark.settles else 0.75),
        color,
        **stamp,
    )


def paint_weapon(frame: Frame, at: QPointF, size: float, widest: float) -> None:
    """Name the weapon on a ribbon in its side's color, under the kind of attack or the seishin behind it."""
    canvas, beat, scene = frame.canvas, frame.beat, frame.beat.scene
    if not scene.function or scene.actor is None:
        return
    shown = eased(span(frame.t, 0.1, 0.6)) if beat.act is Act.ATTACK else 1
    way, color = frame.spots[scene.actor].facing, SIDE_COLORS[beat.after[scene.actor].side]
    with canvas.changed(shown, QPointF(0 if frame.calm else -way * size * 5 * (1 - shown), 0)):
        ribbon = QRectF(at.x() - widest / 2, at.y() - size * 0.8, widest, size * 1.6)
        canvas.slab(ribbon, faded(INK, 0.8))
        canvas.wash(QRectF(ribbon.left(), ribbon.bottom() - 2, widest - size * 0.15, 2), color, 1)
        tip = QPointF(at.x() + way * (widest / 2 - size * 0.3), at.y())
        canvas.shape([tip, *(tip + QPointF(-way * 0.55, y) * size for y in (0.42, -0.42))], faded(color, 1))
        canvas.letters(scene.function, at - QPointF(way * size * 0.3, 0), size, WHITE, widest=widest - size * 1.7)
    kind = _KINDS_OF_ATTACK.get(scene.how)
    words = " + ".join([kind, *scene.boosts] if kind else scene.boosts)
    canvas.letters(words, at + QPointF(0, size * 1.5), size * 0.85, FIRE, widest=widest, opacity=shown)
    if kind and beat.act is Act.ATTACK and frame.motion < 1:
        _paint_stamp(frame, kind, way)


def _paint_stamp(frame: Frame, word: str, way: int) -> None:
    """Cut across the arena with the word for an attack out of turn."""
    canvas, area, t = frame.canvas, frame.clear, frame.t
    life, reach = 1 - span(t, 0.7, 1), QPointF(way * area.width() * 0.55, -frame.figure * 0.16)
    start = area.center() + QPointF(0, frame.figure * 0.08) - reach
    for width, paint in ((0.3, faded(FIRE, 0.85 * life)), (0.22, faded(INK, 0.9 * life))):
        canvas.sliver(start, start + reach * (2 * eased(span(t, 0, 0.3))), frame.figure * width, paint, 0.5)
    scale = 1.8 - 0.8 * eased(span(t, 0.05, 0.3))
    canvas.letters(
        word,
        start + reach,
        frame.figure * 0.17,
        FIRE,
        widest=area.width() * 0.7,
        opacity=life * span(t, 0.05, 0.2),
        scale=scale,
    )
