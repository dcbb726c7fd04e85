"""What the player screen lays over the arena: each wing's name, armor and dice, and what a pilot says."""

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QColor

from robocompanion.fight.views.stage.beats import Act, Speech
from robocompanion.looks.pictures import Picture
from robocompanion.ui.combat.painting import take_left, take_right, take_top
from robocompanion.ui.combat.stage.arena.banners import paint_prose
from robocompanion.ui.combat.stage.arena.frame import IMPACT, Frame
from robocompanion.ui.combat.stage.arena.painting import paint_marks, paint_weapon
from robocompanion.ui.combat.stage.canvas import INK, SIDE_COLORS, eased, span
from robocompanion.ui.combat.stage.readouts import (
    HURT_TONES,
    HURT_WORDS,
    armor_words,
    in_focus,
    paint_armor,
    paint_roll,
    roll_width,
    rolls_of,
)
from robocompanion.ui.widgets.gauges import Align, paint_text, width_of

_PLATE, _ROLLS, _SPEECH, _MARGIN = 46, 44, 50, 8  # Heights.
_DIE = 25


def paint_hud(frame: Frame) -> None:
    area, beat = frame.clear.toRect(), frame.beat
    if beat.scene.briefing or beat.scene.result:
        return
    width = min(290, round(area.width() * 0.33))
    for wing in (0, 1):
        if (unit := in_focus(frame, wing)) is not None and (
            beat.scene.actor is not None or beat.act is not Act.LINE_UP
        ):
            x = area.right() - _MARGIN - width if wing else area.left() + _MARGIN
            _paint_plate(frame, QRect(x, area.top() + _MARGIN, width, _PLATE), unit)
            _paint_rolls(frame, wing, unit)
    paint_weapon(
        frame,
        QPointF(area.center().x(), area.top() + _MARGIN + 14),
        17,
        min(280, area.width() - 2 * width - 5 * _MARGIN),
    )
    paint_marks(frame, 34)


def paint_speech(frame: Frame) -> None:
    beat = frame.beat
    if beat.scene.speech and (beat.act is not Act.SPEECH or frame.t >= 1):
        new, since = beat.scene.speech != beat.was.speech, IMPACT + 0.05 if beat.act in (Act.HIT, Act.MISS) else 0
        if new and frame.t < since and beat.was.speech:
            _paint_words(frame, beat.was.speech, 1)
        else:
            _paint_words(frame, beat.scene.speech, eased(span(frame.t, since, since + 0.2)) if new else 1)


def _paint_plate(frame: Frame, area: QRect, unit: int) -> None:
    canvas, status, view = frame.canvas, frame.statuses[unit], frame.unit(unit)
    canvas.wash(QRectF(area), INK, 0.78)
    canvas.wash(QRectF(area.x(), area.y(), 3, area.height()), SIDE_COLORS[status.side], 1)
    area = area.adjusted(11, 2, -8, -6)
    paint_text(canvas.painter, take_top(area, 20), view.name, "heading")
    painter, words = canvas.painter, armor_words(frame, unit)
    if not status.vital:
        hurt = status.hurt(frame.view.usual_armor)
        state, tone = (status.fate, "warning") if status.out else (HURT_WORDS[hurt], HURT_TONES[hurt])
        paint_text(painter, area, state, "strong", tone)
        paint_text(
            painter, area, words or "Stats unknown", "strong", "text" if words else "muted", align=Align.AlignRight
        )
        return
    figures = take_right(area, width_of(f"{status.vital.maximum}/" * 2, "heading"))
    paint_text(painter, figures, words, "heading", align=Align.AlignRight)
    take_left(area, paint_text(painter, area, status.vital.label, "small", "muted"), 6)
    paint_armor(frame, QRect(area.x(), area.center().y() - 4, area.width() - 2, 10), unit)


def _paint_rolls(frame: Frame, wing: int, unit: int) -> None:
    """Paint a wing's rolls side by side under its plate: the latest, as many as fit."""
    area, room = frame.clear.toRect(), round(frame.clear.width() / 2) - 2 * _MARGIN
    rolls = [(roll, landed) for roll, landed in rolls_of(frame, wing, earlier=False) if roll.unit == unit]
    widths = [
        min(room, 14 + max(roll_width(roll, _DIE), min(130, width_of(roll.label, "small") + 4))) for roll, _ in rolls
    ]
    while sum(widths) > room:
        del rolls[0], widths[0]
    x = area.right() - _MARGIN - sum(widths) if wing else area.left() + _MARGIN
    for (roll, landed), width in zip(rolls, widths, strict=True):
        place = QRect(x, area.top() + _MARGIN + _PLATE + 3, width, _ROLLS)
        frame.canvas.wash(QRectF(place), INK, 0.62 * min(1, landed * 5))
        paint_roll(frame.canvas.painter, place.adjusted(7, 1, -5, -3), roll, landed)
        x += width


def _paint_words(frame: Frame, speech: Speech, shown: float) -> None:
    canvas, area = frame.canvas, frame.clear.toRect()
    side = 0 if speech.unit is None else frame.beat.after[speech.unit].side
    name = "" if speech.unit is None else frame.unit(speech.unit).name
    width = min(area.width() - 2 * _MARGIN, max(width_of(speech.line, "title"), width_of(name, "caption")) + 92)
    box = QRect(
        area.right() - _MARGIN - width if side else area.left() + _MARGIN, area.bottom() - _SPEECH - 4, width, _SPEECH
    )
    with canvas.changed(shown, QPointF(0, 0 if frame.calm else 16 * (1 - shown))):
        canvas.wash(QRectF(box), INK, 0.86)
        canvas.wash(QRectF(box.x(), box.bottom() - 1, box.width(), 2), SIDE_COLORS[side], 1)
        if speech.unit is not None:
            face = (take_right if side else take_left)(box, 66).adjusted(0, _SPEECH - 66, 0, 0)
            paint_face(frame, face, frame.unit(speech.unit).pictures.pilot, side)
        box.adjust(12, 3, -10, -3)
        if name:
            paint_text(canvas.painter, take_top(box, 14), name, "caption", "bad" if side else "accent")
        paint_prose(frame, box, speech.line, 19)


def paint_face(frame: Frame, area: QRect, picture: Picture, side: int) -> None:
    canvas = frame.canvas
    canvas.wash(QRectF(area), QColor(SIDE_COLORS[side]).darker(330).name(), 1)
    face = canvas.gallery.image(picture, canvas.pixels(area.width()), face=True, mirrored=bool(side))
    canvas.image(face, QRectF(area).center())
