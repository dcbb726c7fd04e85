"""What is laid over the whole arena: a phase, a cut-in, a voice, the briefing and the result."""

from random import Random

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QImage

from robocompanion.core.rules.battle import DRAW
from robocompanion.core.words import counted
from robocompanion.fight.views.stage.beats import Act, Best, SceneResult, Speech
from robocompanion.looks.pictures import Picture
from robocompanion.ui import theme
from robocompanion.ui.combat.stage.arena.frame import Frame
from robocompanion.ui.combat.stage.canvas import INK, SIDE_COLORS, WHITE, eased, held, span, tone_color
from robocompanion.ui.widgets.gauges import paint_text

_NEUTRAL = "#b8c4ff"


def paint_poster(frame: Frame, *, prose: bool) -> None:
    """Paint what stays up at rest. Without `prose`, there is no room for a briefing."""
    beat, scene = frame.beat, frame.beat.scene
    if scene.result:
        _result(frame, scene.result, frame.t if beat.act is Act.RESULT else 1)
    elif scene.briefing and prose and (beat.act is not Act.PHASE or frame.t >= 1):
        _briefing(frame, scene.briefing, frame.t if beat.act is Act.BRIEFING else 1)


def paint_banner(frame: Frame, *, prose: bool) -> None:
    """Paint what passes."""
    beat, scene = frame.beat, frame.beat.scene
    if frame.t >= 1:
        return
    if beat.act is Act.PHASE:
        _phase(frame)
    elif beat.act is Act.CUT_IN and beat.unit is not None:
        _cut_in(frame, beat.unit)
    elif beat.act is Act.POWER and beat.by is not None and prose:
        _resolve(frame, beat.by)
    elif beat.act is Act.SPEECH and scene.speech and prose:
        _voice(frame, scene.speech)


def _bust(frame: Frame, picture: Picture, size: float, *, mirrored: bool = False) -> QImage:
    return frame.canvas.gallery.image(picture, frame.canvas.pixels(size), mirrored=mirrored)


def _band(frame: Frame, area: QRectF, color: str, way: int) -> None:
    """Paint a dark band with bright rims, down which streaks run."""
    canvas, rng = frame.canvas, Random(1)
    canvas.wash(area, QColor(color).darker(520).name(), 1)
    for _ in range(22):
        y, length = area.top() + area.height() * rng.random(), area.width() * rng.uniform(0.12, 0.4)
        x = area.left() + (rng.random() + way * frame.motion * rng.uniform(2, 4)) % 1 * (area.width() + length) - length
        streak = QRectF(x, y, length, area.height() * rng.uniform(0.004, 0.016))
        canvas.wash(streak.intersected(area), color, rng.uniform(0.15, 0.5))
    for y in (area.top(), area.bottom()):
        canvas.wash(QRectF(area.left(), y - 1.5, area.width(), 3), color, 1)


def _phase(frame: Frame) -> None:
    canvas, beat, area, size = frame.canvas, frame.beat, frame.area, frame.figure
    color, way = _NEUTRAL if beat.side is None else SIDE_COLORS[beat.side], -1 if beat.side else 1
    shown = held(frame.t, 0, 1, 0.18)
    height = size * 0.42 * (1 if frame.calm else shown)
    slide = 0 if frame.calm else way * area.width() * (span(frame.t, 0.8, 1) ** 2 - 1 + eased(span(frame.t, 0, 0.3)))
    with canvas.changed(shown if frame.calm else 1):
        canvas.wash(area, INK, 0.5 * shown)
        _band(frame, QRectF(area.left(), area.center().y() - height / 2, area.width(), height), color, way)
        at = area.center() + QPointF(slide, size * 0.045 * bool(beat.subtitle))
        canvas.letters(beat.title, at, size * 0.2, color, widest=area.width() * 0.86)
        canvas.letters(beat.subtitle, at - QPointF(2 * slide, size * 0.165), size * 0.075, WHITE, widest=area.width())


def _cut_in(frame: Frame, unit: int) -> None:
    canvas, area, size, t = frame.canvas, frame.area, frame.figure, frame.t
    pictures, scene, color = frame.unit(unit).pictures, frame.beat.scene, frame.glow_of(unit)
    way, shown = frame.spots[unit].facing, held(t, 0, 1, 0.14)
    height = size * 0.86 * (1 if frame.calm else shown)
    band = QRectF(area.left(), area.center().y() - height / 2, area.width(), height)
    late = 0 if frame.calm else 1 - eased(span(t, 0.04, 0.3))
    drift = 0 if frame.calm else t * size * 0.06

    def placed(across: float, down: float, speed: float) -> QPointF:
        return area.center() + QPointF(
            way * (across * area.width() + speed * (drift - late * area.width())), down * size
        )

    with canvas.changed(shown if frame.calm else 1):
        canvas.wash(area, INK, 0.8 * shown)
        _band(frame, band, color, -way)
        canvas.painter.setClipRect(band.adjusted(0, 1.5, 0, -1.5), Qt.ClipOperation.IntersectClip)
        if pictures.machine != pictures.pilot:
            canvas.image(_bust(frame, pictures.machine, size * 1.5, mirrored=way < 0), placed(0.24, 0.3, -0.6), 0.7)
        canvas.glow(placed(-0.27, 0, 1), size * 0.62, color, 0.6)
        # A machine that is its own pilot is shown from the chest up.
        alone = pictures.machine == pictures.pilot and not pictures.pilot.portrait
        face = canvas.gallery.image(pictures.pilot, canvas.pixels(size * 0.95), face=alone, mirrored=way < 0)
        canvas.image(face, placed(-0.27, -0.02, 1))
    with canvas.changed(shown):
        name_at, widest = placed(0.17, 0.2, -1), area.width() * 0.56
        canvas.letters(scene.function, name_at, size * 0.19, color, widest=widest)
        above = " + ".join(scene.boosts) or frame.unit(unit).name
        canvas.letters(above, name_at - QPointF(0, size * 0.165), size * 0.075, tone_color("critical"), widest=widest)


def _resolve(frame: Frame, unit: int) -> None:
    """Have the pilot who calls on a seishin lean in from their own side."""
    canvas, size, pictures, way = frame.canvas, frame.figure, frame.unit(unit).pictures, frame.spots[unit].facing
    if pictures.pilot != pictures.machine:
        shown = held(frame.t, 0, 1, 0.22)
        across = frame.clear.width() / 2 - size * (0.3 if frame.calm else 0.5 * shown - 0.2)
        at = QPointF(frame.area.center().x() - way * across, frame.area.bottom() - size * 0.4)
        canvas.glow(at, size * 0.5, tone_color("critical"), 0.7 * shown)
        canvas.image(_bust(frame, pictures.pilot, size * 0.8, mirrored=way < 0), at, shown)


def paint_prose(frame: Frame, area: QRect, text: str, largest: int) -> None:
    """Paint wrapped text as large as fits, up to a size."""
    painter, font, flags = frame.canvas.painter, theme.font("heading"), Qt.TextFlag.TextWordWrap
    for size in range(largest, 9, -2):
        font.setPixelSize(size)
        needed = QFontMetrics(font).boundingRect(area, flags, text)
        if needed.height() <= area.height():
            break
    painter.setFont(font)
    painter.setPen(theme.color("text"))
    fits = needed.height() <= area.height()
    painter.drawText(area, flags | (Qt.AlignmentFlag.AlignVCenter if fits else Qt.AlignmentFlag.AlignTop), text)


def _voice(frame: Frame, speech: Speech) -> None:
    canvas, area, size = frame.canvas, frame.area, frame.figure
    side = None if speech.unit is None else frame.beat.after[speech.unit].side
    color = _NEUTRAL if side is None else SIDE_COLORS[side]
    band = QRectF(area.left(), area.center().y() - size * 0.22, area.width(), size * 0.58)
    words = band.adjusted(size * 0.3, size * 0.06, -size * 0.3, -size * 0.06)
    with canvas.changed(held(frame.t, 0, 1, 0.08)):
        canvas.wash(area, INK, 0.6)
        canvas.wash(band, QColor(color).darker(620).name(), 1)
        if speech.unit is not None:
            unit, slide = frame.unit(speech.unit), size * 0.2 * (1 - eased(span(frame.motion, 0, 0.15)))
            x = area.right() - size * 0.6 + slide if side else area.left() + size * 0.6 - slide
            whole = unit.pictures.pilot != unit.pictures.machine
            face = canvas.gallery.image(
                unit.pictures.pilot, canvas.pixels(size * 0.8), face=not whole, mirrored=bool(side)
            )
            canvas.image(face, QPointF(x, band.bottom() - size * 0.4))
            words.adjust(*((0, 0, -size * 0.74, 0) if side else (size * 0.74, 0, 0, 0)))
            name = QRectF(words.x(), words.y(), words.width(), 22).toRect()
            paint_text(canvas.painter, name, unit.name, "title", "bad" if side else "accent")
            words.adjust(0, 24, 0, 0)
        canvas.wash(QRectF(band.left(), band.bottom(), band.width(), 3), color, 1)
        paint_prose(frame, words.toRect(), speech.line, 26)


def _briefing(frame: Frame, text: str, t: float) -> None:
    canvas, area, size = frame.canvas, frame.area, frame.figure
    with canvas.changed(eased(span(t, 0, 0.12))):
        canvas.wash(area, INK, 0.74)
        top = QPointF(area.center().x(), area.top() + size * 0.2)
        band = QRectF(frame.clear.left(), top.y() - size * 0.11, frame.clear.width(), size * 0.22)
        _band(frame, band, SIDE_COLORS[0], 0)
        canvas.letters("Mission briefing", top, size * 0.13, SIDE_COLORS[0], widest=area.width())
        below = frame.clear.adjusted(size * 0.12, size * 0.38, -size * 0.12, -size * 0.22)
        paint_prose(frame, below.toRect(), text, 24)


def _result(frame: Frame, result: SceneResult, t: float) -> None:
    canvas, area, size = frame.canvas, frame.area, frame.figure
    endings = {0: ("Victory", tone_color("critical")), DRAW: ("Draw", _NEUTRAL), 1: ("Defeat", SIDE_COLORS[1])}
    word, color = endings.get(result.winner, endings[1])
    canvas.wash(area, INK, 0.9 * eased(span(t, 0, 0.15)))
    top = QPointF(area.center().x(), area.top() + size * 0.2 if result.best else area.center().y())
    landed = eased(span(t, 0.05, 0.25))
    with canvas.changed(landed):
        _band(frame, QRectF(frame.clear.left(), top.y() - size * 0.15, frame.clear.width(), size * 0.3), color, 0)
        canvas.letters(
            word, top, size * 0.24, color, widest=area.width(), scale=1 if frame.calm else 2.2 - 1.2 * landed
        )
    if result.best:
        _best(frame, result.best, color, eased(span(t, 0.3, 0.55)))


def _best(frame: Frame, best: Best, color: str, shown: float) -> None:
    canvas, area, size, unit = frame.canvas, frame.clear, frame.figure, frame.unit(best.unit)
    tall = min(size, area.height() - size * 0.38)
    slide, reach = 0 if frame.calm else size * (1 - shown), min(area.width() / 2 - tall * 0.4, size * 0.85)
    middle = QPointF(area.center().x(), area.bottom() - tall / 2)
    with canvas.changed(shown):
        canvas.glow(middle + QPointF(reach + slide, 0), tall * 0.6, color, 0.4)
        canvas.image(
            _bust(frame, unit.pictures.machine, tall * 0.92, mirrored=True), middle + QPointF(reach + slide, 0)
        )
        alone = unit.pictures.pilot == unit.pictures.machine
        if not alone:
            canvas.glow(middle - QPointF(reach + slide, -tall * 0.1), tall * 0.5, color, 0.4)
            canvas.image(_bust(frame, unit.pictures.pilot, tall * 0.8), middle - QPointF(reach + slide, -tall * 0.1))
        at, widest = (
            middle - QPointF(reach * 0.45 if alone else size * 0.02, 0),
            max(size * 0.8, 2 * reach - tall * 0.75),
        )
        deeds = [counted(best.kills, "kill")] * bool(best.kills) + [f"{best.dealt} damage"] * bool(best.dealt)
        for text, down, height, ink in (
            ("Best pilot", -0.17, 0.08, color),
            (unit.name, -0.03, 0.13, WHITE),
            (" · ".join(deeds), 0.11, 0.07, _NEUTRAL),
        ):
            canvas.letters(text, at + QPointF(0, size * down), size * height, ink, widest=widest)
