"""The options at the foot of the player screen."""

from collections.abc import Sequence

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter

from robocompanion.fight.views.referee import Offer
from robocompanion.ui import theme
from robocompanion.ui.combat.painting import take_left
from robocompanion.ui.widgets.gauges import paint_text, width_of

_ROW, _GAP, _PADDING = 22, 3, 7
_FULL, _NOTED, _BARE = range(3)  # How much is said of each option.


def _words(offer: Offer, detail: int) -> tuple[str, str]:
    """Return what follows an option's name: its dice and cost, or what bars it, and then its odds."""
    if detail == _BARE or (offer.why_not and (detail != _FULL or offer.group)):
        return "", ""
    figures = offer.forecast.figures[: 3 if detail == _FULL else 1] if offer.forecast else ()
    note = offer.why_not or (offer.note if detail == _FULL or not figures else "")
    return note, " · ".join(f"{name} {value}" for name, value in figures)


def _placed(offers: Sequence[Offer], area: QRect, detail: int) -> list[QRect]:
    places, x, y = [], area.left(), area.top()
    for offer in offers:
        widths = width_of(offer.label, "strong"), *(width_of(each, "small") for each in _words(offer, detail) if each)
        width = min(area.width(), sum(widths) + _PADDING * (len(widths) + 1) + 14 * (offer.on is not None))
        if x + width > area.right() + 1:
            x, y = area.left(), y + _ROW + _GAP
        places.append(QRect(x, y, width, _ROW))
        x += width + _GAP
    return places


def paint_offers(painter: QPainter, area: QRect, offers: Sequence[Offer]) -> None:
    """Paint the options in rows, saying as much of each as there is room for. Barred ones come last."""
    offers = sorted(offers, key=lambda offer: (bool(offer.why_not), bool(offer.group)))
    detail = next(
        (each for each in (_FULL, _NOTED) if _placed(offers, area, each)[-1].bottom() <= area.bottom()), _BARE
    )
    for offer, place in zip(offers, _placed(offers, area, detail), strict=True):
        if place.bottom() > area.bottom():
            return
        painter.fillRect(place, theme.color("panel" if offer.why_not else "raised" if offer.group else "accent_soft"))
        place.adjust(_PADDING, 0, 0, 0)
        if offer.on is not None:
            theme.paint_icon(painter, take_left(place, 12, 2).adjusted(0, 5, 0, -5), "check" if offer.on else "minus")
        note, odds = _words(offer, detail)
        for text, role, tone in (
            (offer.label, "strong", "disabled" if offer.why_not else "text"),
            (note, "small", "muted"),
            (odds, "small", "accent"),
        ):
            take_left(place, paint_text(painter, place, text, role, tone), _PADDING * bool(text))
