"""How options are laid out and drawn: the main ones as rows with their forecasts, and groups as chips."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import ceil
from typing import Literal

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter

from robocompanion.core.view import Offer
from robocompanion.ui import theme
from robocompanion.ui.combat.painting import (
    key_width,
    lead_icon,
    middle,
    paint_key,
    take_left,
    take_right,
    take_top,
    width_of,
)
from robocompanion.ui.theme import px
from robocompanion.ui.widgets.gauges import Align, paint_text
from robocompanion.ui.widgets.panels import paint_plate

_ROW, _LINE, _CHIP, _GAP, _CHART, _TITLE = 40, 26, 24, 3, 46, 84
_MOST_BARS = 14


@dataclass(frozen=True, slots=True)
class Face:
    offer: Offer
    key: str = ""
    proposed: bool = False
    # From `lay_out`:
    shape: Literal["row", "line", "chip"] = "chip"
    title: str = ""  # The group's name, on its first chip.
    columns: tuple[int, ...] = ()  # The widths of the figures, which all rows share so that they can be compared.
    top: int = 0  # The highest amount on the charts, which they share too.


def lay_out(faces: Sequence[Face], area: QRect) -> list[tuple[Face, QRect]]:
    gap, main = px(_GAP), [at for at, face in enumerate(faces) if not face.offer.group]
    placed: dict[int, tuple[Face, QRect]] = {}
    groups: dict[str, list[int]] = {}
    for at, face in enumerate(faces):
        if face.offer.group:
            groups.setdefault(face.offer.group, []).append(at)
    room = area.height() - px(_CHIP + _GAP) * min(2, len(groups))
    tall = len(main) <= 5 or len(main) * px(_ROW - 6 + _GAP) <= room
    across = 1 if tall or len(main) * px(_LINE + _GAP) <= room or len(main) < 9 else 2
    rows, width = ceil(len(main) / across), (area.width() + gap) // across
    height = max(px(_ROW - 6 if tall else _LINE - 4), min(px(_ROW + 4 if tall else _LINE), room // max(1, rows) - gap))
    offers = [faces[at].offer for at in main]
    columns, top = _columns(offers, width * 3 // 5 - px(_CHART), tall), _top(offers)
    for place, at in enumerate(main):
        rect = QRect(area.x() + place // rows * width, area.y() + place % rows * (height + gap), width - gap, height)
        placed[at] = replace(faces[at], shape="row" if tall else "line", columns=columns, top=top), rect
    y = area.y() + rows * (height + gap) + (gap if main else 0)
    for title, members in groups.items():
        x, indent = area.x(), px(_TITLE)
        for at in members:
            face = replace(faces[at], title=title if at == members[0] else "")
            width = min(_chip_width(face), area.width())
            if x + width > area.x() + area.width():
                x, y, width = area.x() + indent, y + px(_CHIP) + gap, min(width, area.width() - indent)
            placed[at] = face, QRect(x, y, width, px(_CHIP))
            x += width + gap
        y += px(_CHIP) + gap
    return [placed[at] for at in range(len(faces))]


def _columns(offers: Sequence[Offer], room: int, stacked: bool) -> tuple[int, ...]:
    widths: dict[int, int] = {}
    for offer in offers:
        for at, (label, value) in enumerate(offer.forecast.figures if offer.forecast else ()):
            both = width_of(label, "small"), width_of(value, "strong")
            widths[at] = max(widths.get(at, 0), min(px(110), max(both) if stacked else sum(both) + px(3)) + px(10))
    return tuple(width for at, width in widths.items() if sum(widths[each] for each in range(at + 1)) <= room)


def _top(offers: Sequence[Offer]) -> int:
    charts = [offer.forecast.chart for offer in offers if offer.forecast]
    return max((amount for chart in charts for amount, chance in chart.items() if chance >= 0.005), default=0)


def _aside(offer: Offer) -> str:
    """What a chip says after its label."""
    figures = [f"{label} {value}" for label, value in offer.forecast.figures[:1]] if offer.forecast else []
    return offer.why_not or " · ".join(filter(None, [offer.note if len(offer.note) < 16 else "", *figures]))


def _title_width(title: str) -> int:
    return min(px(170), max(px(_TITLE), width_of(title, "caption") + px(10))) if title else 0


def _chip_width(face: Face) -> int:
    offer = face.offer
    width = _title_width(face.title) + width_of(offer.label) + px(16) + (key_width(face.key) + px(1) if face.key else 0)
    width += px(19) * (face.proposed + (offer.on is not None))
    return width + (width_of(aside, "small") + px(6) if (aside := _aside(offer)) else 0)


def paint_offer(painter: QPainter, whole: QRect, face: Face, pointed_at: bool = False) -> None:
    offer, area = face.offer, QRect(whole)
    if face.title:
        paint_text(painter, take_left(area, _title_width(face.title)), face.title, "caption", "muted")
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
        lead_icon(painter, area, "check" if offer.on else "minus", "accent" if offer.on else "muted")
    if offer.forecast and face.shape != "chip":
        _paint_forecast(painter, area, face)
    tone, aside = "muted" if offer.why_not else "text", offer.why_not or offer.note
    if face.shape == "row":
        line = middle(area, px(32)) if aside else area
        paint_text(
            painter, take_top(line, px(17)) if aside else line, offer.label, "heading" if not aside else "strong", tone
        )
        paint_text(painter, line, aside, "small", "muted")
        return
    taken = paint_text(painter, area, offer.label, "body", tone)
    aside = _aside(offer) if face.shape == "chip" else aside
    paint_text(painter, area.adjusted(taken + px(6), 0, 0, 0), aside, "small", "muted")


def _paint_forecast(painter: QPainter, area: QRect, face: Face) -> None:
    """At the right of `area`, taking its room."""
    assert face.offer.forecast
    chart = take_right(area, px(_CHART if face.shape == "row" else 28), px(2))
    _paint_chart(painter, middle(chart, chart.height() - px(10)), face.offer.forecast.chart, face.top)
    cells = take_right(area, sum(face.columns), px(6))
    for width, (label, value) in zip(face.columns, face.offer.forecast.figures, strict=False):
        cell = take_left(cells, width - px(10), px(10))
        if face.shape == "row":
            cell = middle(cell, px(32))
            paint_text(painter, take_top(cell, px(17)), value, "strong", "text", Align.AlignHCenter)
            paint_text(painter, cell, label, "small", "muted", Align.AlignHCenter)
        else:
            taken = paint_text(painter, cell, label, "small", "muted")
            paint_text(painter, cell.adjusted(taken + px(3), 0, 1, 0), value, "strong")


def _paint_chart(painter: QPainter, area: QRect, chances: Mapping[int, float], top: int) -> None:
    """The chance of nothing has a gray bar of its own. Where amounts are many, neighbors share a bar."""
    if not chances:
        return
    each = max(1, ceil(top / _MOST_BARS))
    bars = [0.0] * max(5, ceil(top / each) + 1)
    for amount, chance in chances.items():
        bars[max(0, min(len(bars) - 1, ceil(amount / each)))] += chance
    step, tallest = area.width() / len(bars), max(bars) or 1
    for at, chance in enumerate(bars):
        height = max(1.0, area.height() * chance / tallest)
        bar = QRectF(area.x() + at * step, area.bottom() + 1 - height, max(1.0, step - 1), height)
        painter.fillRect(bar, theme.color("accent" if at and chance >= 0.005 else "edge"))
