"""How a unit's card is drawn. `layout` decides how much it shows."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter

from robocompanion.core.rules.cards import Gauge, Tag
from robocompanion.core.rules.fighter import WAITING
from robocompanion.core.words import numeral
from robocompanion.fight.views.referee import UnitView, figure_of
from robocompanion.looks.painting import Gallery
from robocompanion.ui import theme
from robocompanion.ui.combat.cards.layout import (
    DIAGRAM,
    GAUGE,
    HEAD,
    SIDE_MARGIN,
    CardStyle,
    bare_height,
    shown_tags,
    tag_places,
)
from robocompanion.ui.combat.painting import (
    key_width,
    lead_icon,
    middle,
    paint_key,
    take_left,
    take_right,
    take_top,
)
from robocompanion.ui.theme import px
from robocompanion.ui.widgets.gauges import Align, paint_bar, paint_text, width_of
from robocompanion.ui.widgets.panels import paint_plate
from robocompanion.ui.widgets.pictures import paint_picture

_OUT_ICONS = {WAITING: "history", "fled": "flee", "surrendered": "flag"}


class CardFace(NamedTuple):
    unit: UnitView
    style: CardStyle = CardStyle()
    key: str = ""  # The key that picks the unit.
    marked: bool = False  # For the referee's orders.


def _head_and_body(area: QRect, face: CardFace) -> tuple[QRect, QRect]:
    full = face.style.full and not face.unit.out
    inner = area.adjusted(px(SIDE_MARGIN), px(5 if full else 3 if face.unit.out else 2), -px(SIDE_MARGIN), 0)
    return take_top(inner, px(HEAD if full else 18)), inner


def body_of(area: QRect, face: CardFace) -> QRect:
    """Return where the gauges and tags are. A key, an edge and a mark all leave it as it is."""
    return _head_and_body(area, face)[1].adjusted(0, 0, 0, -px(2))


def sheet_button(area: QRect, face: CardFace) -> QRect:
    """Return where a click opens the unit's sheet."""
    head = _head_and_body(area, face)[0]
    take_right(head, key_width(face.key) + px(4) if face.key else 0)
    return take_top(take_right(head, px(18)), px(18))


def paint_card(
    painter: QPainter, area: QRect, face: CardFace, gallery: Gallery, *, pointed_at: bool, with_body: bool
) -> None:
    unit, full = face.unit, face.style.full and not face.unit.out
    fill = "accent_soft" if unit.asked else "window" if unit.out else "panel"
    edge = "text" if pointed_at else "warning" if face.marked else "edge" if face.key else ""
    paint_plate(painter, area, fill, edge or ("accent" if unit.asked else "line"), px(5 if unit.out else 8))
    head, body = _head_and_body(area, face)
    _paint_portrait(painter, middle(take_left(head, head.height() - 2, px(6)), head.height() - 2), unit, gallery)
    if full:
        below = head.adjusted(0, head.height() // 2, 0, 0)
        head.setHeight(head.height() // 2 + 1)
        _paint_state(painter, below, unit)
        paint_text(painter, below, unit.card.subtitle, "small", "muted")
    if face.key:
        paint_key(painter, take_right(head, key_width(face.key), px(4)), face.key)
    if pointed_at:
        theme.paint_icon(
            painter, take_right(head, px(18), px(2)).adjusted(px(1), px(1), -px(1), -px(1)), "book", "accent"
        )
    if not full:
        _paint_state(painter, head, unit, brief=not unit.out or area.width() < px(200))
    _paint_title(painter, head, unit, face.marked)
    if not with_body:
        return
    if full:
        _paint_gauges(painter, body, unit.card.gauges)
    elif not unit.out:
        _paint_briefly(painter, body, unit)
    body.setTop(area.y() + bare_height(unit, full) - px(2))
    _paint_tags(painter, body, shown_tags(unit, face.style))


def _paint_portrait(painter: QPainter, area: QRect, unit: UnitView, gallery: Gallery) -> None:
    painter.setOpacity(0.4 if unit.out else 1)
    paint_picture(painter, area, gallery, unit.pictures.badge, edge="bad" if unit.side else "accent")
    painter.setOpacity(1)


def _paint_title(painter: QPainter, area: QRect, unit: UnitView, marked: bool) -> None:
    if marked:
        lead_icon(painter, area, "referee", "warning")
    if unit.hidden:
        lead_icon(painter, area, "hidden", "warning")
    elif unit.side and unit.revealed:
        lead_icon(painter, area, "eye", "muted")
    if unit.card.order is not None and not unit.out:
        order = f"#{unit.card.order}"
        paint_text(painter, take_left(area, width_of(order, "strong"), px(5)), order, "strong", "accent")
    paint_text(
        painter, area, unit.name, "body" if unit.out else "strong", "muted" if unit.state and not unit.asked else "text"
    )


def _paint_state(painter: QPainter, area: QRect, unit: UnitView, brief: bool = False) -> None:
    """Paint a unit's state at the right of `area`, taking its room. A compact card says it with an icon alone."""
    if not unit.state:
        return
    tone = "muted" if not unit.out else "warning" if unit.out == WAITING else "bad"
    words = 0 if brief else min(width_of(unit.state, "small"), area.width() * 2 // 3)
    strip = take_right(area, words + px(17), px(3))
    lead_icon(painter, strip, _OUT_ICONS.get(unit.out, "skull") if unit.out else "check", tone, 12)
    if words:
        paint_text(painter, strip, unit.state, "small", tone)


def _tone(gauge: Gauge) -> str:
    if not (gauge.fatal or gauge.place):
        return "accent"
    share = gauge.value / (gauge.maximum or 1)
    return "good" if share > 0.5 else "warning" if share > 0.25 else "bad"


def _paint_reading(painter: QPainter, area: QRect, gauge: Gauge) -> None:
    text = figure_of(gauge)
    if width_of(text, "strong") + width_of(gauge.label, "small") + 4 > area.width():
        text = numeral(gauge.value)  # The label tells more than the maximum, which the bar shows.
    taken = paint_text(painter, area, text, "strong", "text", align=Align.AlignRight)
    paint_text(painter, area.adjusted(0, 0, -taken - 4, 0), gauge.label, "small", "muted")


def _paint_gauges(painter: QPainter, area: QRect, gauges: Sequence[Gauge]) -> None:
    rest = QRect(area)
    if any(gauge.place for gauge in gauges):
        take_top(rest, px(3))
        _paint_diagram(painter, take_top(take_left(rest, px(DIAGRAM), px(14)), px(DIAGRAM)), gauges, True)
        for gauge in gauges:
            _paint_reading(painter, take_top(rest, px(15)), gauge)
        return
    width = (area.width() - px(12)) // 2 if len(gauges) > 1 else area.width()
    for at, gauge in enumerate(gauges):
        cell = QRect(area.x() + at % 2 * (width + px(12)), area.y() + at // 2 * px(GAUGE), width, px(GAUGE))
        _paint_reading(painter, take_top(cell, px(17)), gauge)
        if gauge.maximum:
            paint_bar(painter, take_top(cell, px(5)), gauge.value, gauge.maximum, _tone(gauge))


def _paint_diagram(painter: QPainter, area: QRect, gauges: Sequence[Gauge], numbers: bool) -> None:
    for gauge in gauges:
        if gauge.place:
            x, y, width, height = (length * area.width() / 100 for length in gauge.place)
            part, lost = QRectF(area.x() + x, area.y() + y, width, height), gauge.value <= gauge.minimum
            painter.fillRect(part, theme.color("line") if lost else theme.color(_tone(gauge), 0.35 if numbers else 1))
            if numbers:
                text = "×" if lost else str(gauge.value)
                paint_text(
                    painter, part.toRect().adjusted(-4, 0, 4, 0), text, "strong", "text", align=Align.AlignHCenter
                )


def _paint_briefly(painter: QPainter, area: QRect, unit: UnitView) -> None:
    """Paint the gauge that matters most as a bar, and the rest in a line."""
    rest, gauges = QRect(area), unit.card.gauges
    if any(gauge.place for gauge in gauges):
        _paint_diagram(painter, take_top(take_left(rest, px(28), px(6)), px(28)), gauges, False)
    main = next((gauge for gauge in gauges if gauge.fatal), gauges[0] if gauges else None)
    if main:
        line, text = take_top(rest, px(15)), f"{main.label} {figure_of(main)}"
        paint_text(painter, take_left(line, min(width_of(text, "small"), line.width()), px(6)), text, "small")
        if main.maximum:
            paint_bar(painter, middle(line, px(6)), main.value, main.maximum, _tone(main))
    others = [gauge for gauge in gauges if gauge is not main]
    text = "  ".join(f"{gauge.label} {figure_of(gauge)}" for gauge in others)
    if width_of(text, "small") > rest.width():
        text = "  ".join(f"{_short(gauge.label)} {gauge.value}" for gauge in others)
    paint_text(painter, take_top(rest, px(15)), text, "small", "muted")


def _short(label: str) -> str:
    words = label.split()
    return "".join(word[0] for word in words).upper() if len(words) > 1 else label if len(label) < 5 else label[:3]


def _paint_tags(painter: QPainter, area: QRect, tags: Sequence[Tag]) -> None:
    for tag, place in zip(tags, tag_places(tags, area.width()), strict=True):
        tone, pill = "muted" if tag.tone == "plain" else tag.tone, middle(place.translated(area.topLeft()), px(15))
        painter.fillRect(pill, theme.color(tone, 0.14))
        paint_text(painter, pill.adjusted(px(4), 0, -px(3), 0), tag.label, "small", tone)
