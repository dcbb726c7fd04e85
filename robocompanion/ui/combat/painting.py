"""Small things that cards, options and the log all draw."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter

from robocompanion.core.rules.events import Tone
from robocompanion.ui import theme
from robocompanion.ui.theme import px
from robocompanion.ui.widgets.gauges import Align, height_of, paint_text, width_of

# The color and icon of each tone of event.
EVENT_STYLES: dict[Tone, tuple[str, str]] = {
    "heading": ("accent", ""),
    "plain": ("text", ""),
    "roll": ("muted", "dice"),
    "hit": ("bad", "attack"),
    "miss": ("text", "shield"),
    "good": ("good", "up"),
    "out": ("warning", "skull"),
    "referee": ("warning", "referee"),
    "speech": ("accent", "speech"),
}


def paint_wrapped(painter: QPainter, area: QRect, text: str, role: str = "body", tone: str = "text") -> None:
    painter.setFont(theme.font(role))
    painter.setPen(theme.color(tone))
    fits = height_of(text, area.width(), role) <= area.height()
    painter.drawText(area, Qt.TextFlag.TextWordWrap | (Align.AlignVCenter if fits else Align.AlignTop), text)


def take_left(area: QRect, width: int, gap: int = 0) -> QRect:
    """Cut a strip off `area` and return it, as do the next two."""
    strip = QRect(area)
    strip.setWidth(width)
    area.adjust(width + gap, 0, 0, 0)
    return strip


def take_right(area: QRect, width: int, gap: int = 0) -> QRect:
    strip = area.adjusted(area.width() - width, 0, 0, 0)
    area.adjust(0, 0, -width - gap, 0)
    return strip


def take_top(area: QRect, height: int) -> QRect:
    strip = QRect(area)
    strip.setHeight(height)
    area.adjust(0, height, 0, 0)
    return strip


def middle(area: QRect, height: int) -> QRect:
    spare = area.height() - height
    return area.adjusted(0, spare // 2, 0, spare // 2 - spare)


def lead_icon(painter: QPainter, area: QRect, icon: str, tone: str, size: int = 14) -> None:
    """Paint an icon, taking its room from the left of `area`. With no icon, the room is still taken."""
    place = middle(take_left(area, px(size), px(5)), px(size))
    if icon:
        theme.paint_icon(painter, place, icon, tone)


def key_width(key: str) -> int:
    return max(px(18), width_of(key, "caption") + px(8))


def paint_key(painter: QPainter, area: QRect, key: str, tone: str = "accent", filled: bool = False) -> None:
    """Paint a key of the keyboard."""
    cap = middle(area, px(18))
    painter.fillRect(cap, theme.color(tone, 1.0 if filled else 0.16))
    paint_text(painter, cap, key, "caption", "on_accent" if filled else tone, Align.AlignHCenter)
