"""The latest rolls and what came of them, large enough to read across the table."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from robocompanion.core.events import Event
from robocompanion.core.view import Strike
from robocompanion.ui import theme
from robocompanion.ui.combat.dice import paint_dice
from robocompanion.ui.combat.painting import (
    LOOKS,
    lead_icon,
    paint_wrapped,
    take_left,
    take_right,
    take_top,
    width_of,
)
from robocompanion.ui.theme import px
from robocompanion.ui.widgets.gauges import Align, paint_text
from robocompanion.ui.widgets.panels import paint_plate
from robocompanion.ui.widgets.text import set_tip

HEIGHT = 104


def paint_strikes(painter: QPainter, area: QRect, strikes: Sequence[Strike]) -> None:
    paint_plate(painter, area)
    rest = area.adjusted(px(12), px(2), -px(10), -px(2))
    if not strikes:
        paint_text(painter, rest, "The dice will land here.", "body", "muted", Align.AlignHCenter)
    height = rest.height() // max(1, len(strikes))
    for at, strike in enumerate(strikes):
        line = take_top(rest, height)
        if at:
            painter.fillRect(line.x(), line.y(), line.width(), 1, theme.color("line"))
        margin = max(px(3), (height - px(56)) // 2)
        _paint_strike(painter, line.adjusted(0, margin, 0, -margin), strike)


def _paint_strike(painter: QPainter, area: QRect, strike: Strike) -> None:
    result, rolls = take_right(area, area.width() * 34 // 100), strike.rolls[-3:]
    width = area.width() // max(2, len(rolls))
    for roll in rolls:
        _paint_roll(painter, take_left(area, width - px(10), px(10)), roll)
    telling = [each for each in strike.results if each.tone != "good"] or strike.results
    if telling:
        tone, icon = LOOKS[telling[-1].tone]
        lead_icon(painter, result, icon, tone, 18)
        paint_wrapped(painter, result, ". ".join(each.text for each in telling), "strong", tone)


def _paint_roll(painter: QPainter, area: QRect, roll: Event) -> None:
    who, colon, outcome = roll.text.rpartition(": ")
    paint_text(painter, take_top(area, px(17)), who if colon else roll.text, "small", "muted")
    count = outcome.split()[0] if colon and outcome.split() else ""
    if roll.dice and roll.dice.lit:
        paint_text(painter, take_left(area, width_of(count, "title"), px(7)), count, "title", "accent")
    if roll.dice:
        paint_dice(painter, area, roll.dice)
    elif colon:
        paint_text(painter, area, outcome, "heading", "accent")


class Strikes(QWidget):
    strikes: Sequence[Strike] = ()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Latest rolls")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(0, px(HEIGHT))

    def set(self, strikes: Sequence[Strike]) -> None:
        if strikes != self.strikes:
            self.strikes = strikes
            set_tip(self, "\n".join(event.text for strike in strikes for event in strike.rolls + strike.results))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_strikes(painter, self.rect(), self.strikes)
