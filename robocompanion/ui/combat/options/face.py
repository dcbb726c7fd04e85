"""How an option is drawn."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter

from robocompanion.core.rules.questions import Forecast
from robocompanion.ui import theme
from robocompanion.ui.combat.options.figures import GAP, in_columns
from robocompanion.ui.combat.options.layout import HEADINGS, Face
from robocompanion.ui.combat.options.lookalikes import told_apart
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
from robocompanion.ui.widgets.gauges import Align, paint_text
from robocompanion.ui.widgets.panels import paint_plate


def paint_offer(painter: QPainter, whole: QRect, face: Face, pointed_at: bool = False) -> None:
    offer, area = face.offer, QRect(whole)
    if face.title:
        paint_text(painter, take_left(area, face.indent), face.title, "caption", "muted")
    if face.headed:
        _paint_headings(painter, take_top(area, px(HEADINGS)), face)
    lit = face.proposed or offer.on
    fill = "panel" if offer.why_not else "accent_soft" if lit else "hover" if pointed_at else "raised"
    paint_plate(painter, area, fill, "text" if pointed_at else "accent" if lit else "line", px(5))
    area.adjust(px(3 if face.key and face.shape != "row" else 8), 0, -px(7), 0)
    if face.key:
        tone = "disabled" if offer.why_not else "accent"
        paint_key(painter, take_left(area, key_width(face.key), px(6)), face.key, tone, face.proposed)
    if face.proposed:
        lead_icon(painter, area, "play", "accent")
    if offer.on is not None:
        box = middle(take_left(area, px(13), px(6)), px(13))
        paint_plate(painter, box, "accent" if offer.on else "field", "accent" if offer.on else "edge", 0)
        if offer.on:
            theme.paint_icon(painter, box, "check", "on_accent")
    in_words = face.shape == "chip" or bool(face.note)
    if offer.forecast and not in_words:
        _paint_forecast(painter, area, face, offer.forecast)
    tone = "muted" if offer.why_not else "text"
    note = face.note if in_words else offer.why_not or offer.note
    role = "heading" if face.shape == "row" else "body"
    label = told_apart(offer.label, face.lookalikes, role, area.width())
    if face.shape == "row":
        rest = middle(area, px(34))
        paint_text(painter, take_top(rest, px(19)) if note else area, label, role, tone)
    else:
        rest = area.adjusted(paint_text(painter, area, label, role, tone) + px(6), 0, 0, 0)
    paint_text(painter, rest, note, "small", "muted")


def _take_forecast(area: QRect, face: Face) -> list[QRect]:
    """Cut the place of each figure from the right of `area`."""
    cells = take_right(area, sum(column.width for column in face.columns), px(8))
    return [take_left(cells, column.width - px(GAP), px(GAP)) for column in face.columns]


def _paint_headings(painter: QPainter, area: QRect, face: Face) -> None:
    cells = _take_forecast(area.adjusted(0, 0, -px(7), 0), face)
    for cell, column in zip(cells, face.columns, strict=True):
        place = QRect(cell.x(), area.y(), cell.width(), area.height())
        paint_text(painter, place, column.name, "small", "muted", align=Align.AlignHCenter)


def _paint_forecast(painter: QPainter, area: QRect, face: Face, forecast: Forecast) -> None:
    cells = _take_forecast(area, face)
    for cell, (label, value) in zip(cells, in_columns(forecast.figures, face.columns), strict=False):
        if face.shape == "row":
            cell = middle(cell, px(34))
            paint_text(painter, take_top(cell, px(15)), label, "small", "muted", align=Align.AlignHCenter)
        paint_text(
            painter, cell, value, "heading" if face.shape == "row" else "strong", "text", align=Align.AlignHCenter
        )
