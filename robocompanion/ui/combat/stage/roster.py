"""The player screen's list of one side's units. It keeps time with the arena, so it spoils no blow."""

from dataclasses import replace

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from robocompanion.fight.views.referee import figure_of
from robocompanion.ui import theme
from robocompanion.ui.combat.painting import middle, take_left, take_right, take_top
from robocompanion.ui.combat.stage.arena.frame import Frame
from robocompanion.ui.combat.stage.canvas import INK, Canvas
from robocompanion.ui.combat.stage.hud import paint_face
from robocompanion.ui.combat.stage.readouts import HURT_TONES, HURT_WORDS, armor_words, paint_armor
from robocompanion.ui.widgets.gauges import Align, paint_text, width_of

_LINE, _HEAD, _SMALLEST, _GAP = 14, 38, 26, 3


class Roster:
    """Keeps the list as an image, since it changes only as a beat has its effect."""

    def __init__(self, side: int) -> None:
        self._side, self._image = side, QImage()
        self._listed: object = None  # All that the image shows.

    def paint(self, frame: Frame, area: QRect, title: str) -> None:
        canvas, side = frame.canvas, self._side
        units = [(frame.unit(unit), status) for unit, status in enumerate(frame.statuses) if status.side == side]
        listed = units, title, frame.view.usual_armor, frame.replay, canvas.zoom, area.size()
        if listed != self._listed:
            size = canvas.pixels(area.width()), canvas.pixels(area.height())
            self._listed, self._image = listed, QImage(*size, QImage.Format.Format_ARGB32_Premultiplied)
            self._image.fill(Qt.GlobalColor.transparent)
            with QPainter(self._image) as painter:
                painter.scale(canvas.zoom, canvas.zoom)
                still = replace(frame, canvas=Canvas(painter, canvas.gallery), t=1 if frame.landed else 0)
                _paint_roster(still, QRect(QPoint(), area.size()), side, title)
        canvas.image(self._image, QRectF(area).center())


def _paint_roster(frame: Frame, area: QRect, side: int, title: str) -> None:
    painter = frame.canvas.painter
    paint_text(painter, take_top(area, 18), title, "caption", "bad" if side else "accent")
    units = [unit for unit, status in enumerate(frame.statuses) if status.side == side and status.present]
    wanted = [_HEAD + _GAP + _LINE * len(_details(frame, unit, area.width() - 10)) for unit in units]
    # Nobody can scroll a TV, so a crowd loses its details, and is then drawn smaller.
    limits = range(_HEAD + _GAP + 6 * _LINE, _HEAD, -_LINE)
    most = next((limit for limit in limits if sum(min(limit, each) for each in wanted) <= area.height()), 0)
    heights = [min(most, each) if most else _SMALLEST for each in wanted]
    shrink = min(1.0, area.height() / max(1, sum(heights)))
    with frame.canvas.changed():
        painter.translate(area.topLeft())
        painter.scale(shrink, shrink)
        frame = replace(frame, canvas=Canvas(painter, frame.canvas.gallery))
        room = QRect(0, 0, int(area.width() / shrink), 0)
        for unit, height in zip(units, heights, strict=True):
            _paint_unit(frame, take_top(room, height).adjusted(0, 0, 0, -_GAP), unit)


def _details(frame: Frame, unit: int, width: int) -> list[tuple[str, str]]:
    """Return the lines under a unit's name, each with its tone: its other gauges, then its tags."""
    status, lines = frame.statuses[unit], list[tuple[str, str]]()
    gauges = (each for each in status.gauges if each != status.vital and (each.maximum or each.value))
    words = [(f"{each.label} {figure_of(each)}", "muted") for each in gauges]
    tags = () if frame.replay else frame.unit(unit).card.tags
    words += [(tag.label, "warning" if tag.tone == "bad" else "good") for tag in tags]
    for word, tone in [] if status.out else words:
        if lines and lines[-1][1] == tone and width_of(joined := f"{lines[-1][0]}  {word}", "small") <= width:
            lines[-1] = joined, tone
        else:
            lines.append((word, tone))
    return lines


def _paint_unit(frame: Frame, area: QRect, unit: int) -> None:
    canvas, painter, view, status = frame.canvas, frame.canvas.painter, frame.unit(unit), frame.statuses[unit]
    canvas.wash(QRectF(area), "#0c3a50" if view.asked else INK, 0.86)
    details, head = _details(frame, unit, area.width() - 10), take_top(area, min(_HEAD, area.height()))
    with canvas.changed(0.4 if status.out else 0.65 if view.state and not (view.out or frame.replay) else 1):
        face = take_left(head, head.height() - 4, 4).translated(2, 0).adjusted(0, 2, 0, -2)
        paint_face(frame, face, view.pictures.badge, status.side)
        head.adjust(2, 1, -4, -1)
        name = take_top(head, 17 if head.height() > _SMALLEST else 14)
        if view.card.order:
            take_right(
                name, paint_text(painter, name, str(view.card.order), "small", "muted", align=Align.AlignRight), 3
            )
        paint_text(painter, name, view.name, "strong")
    hurt, words = status.hurt(frame.view.usual_armor), armor_words(frame, unit)
    if head.height() < 12:  # One line has room only for a bar, or for a mark for each level of hurt.
        for at in range(0 if status.vital or status.out else hurt):
            painter.fillRect(head.x() + at * 9, head.y() + 1, 6, 4, theme.color(HURT_TONES[hurt]))
    elif status.out or not status.vital:
        known = status.fate or words or HURT_WORDS[0]
        paint_text(painter, head, known, "small", "muted" if status.out or not hurt else HURT_TONES[hurt])
    else:
        paint_text(
            painter,
            take_right(head, width_of(f"{status.vital.maximum}/" * 2, "small")),
            words,
            "small",
            "text",
            align=Align.AlignRight,
        )
    if not status.out:
        paint_armor(frame, middle(head, 5), unit)
    for text, tone in details[: area.height() // _LINE]:
        paint_text(painter, take_top(area, _LINE).adjusted(5, -1, -3, -1), text, "small", tone)
