"""Buttons that show what a click would cost."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from robocompanion.core.words import numeral
from robocompanion.ui import theme
from robocompanion.ui.editors.draft import Pricing
from robocompanion.ui.widgets.buttons import PaintedButton
from robocompanion.ui.widgets.gauges import Align, height_of, paint_text
from robocompanion.ui.widgets.panels import paint_plate
from robocompanion.ui.widgets.text import literal, set_tip


class Pip(PaintedButton):
    """A word or a number, above its price."""

    def __init__(self, title: str = "", name: str = "", *, checkable: bool = False) -> None:
        super().__init__()
        self.title, self.about, self.preview = title, "", Pricing()
        self.setText(literal(title))
        self.setAccessibleName(name or title)
        self.setCheckable(checkable)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def offer(self, preview: Pricing) -> None:
        preview.show_on(self, self._description)
        if preview != self.preview:
            self.preview = preview
            self.update()

    @property
    def _description(self) -> str:
        return self.about

    def nextCheckState(self) -> None:
        """Does nothing, since the sheet decides whether the button is checked."""

    def sizeHint(self) -> QSize:
        width = QFontMetrics(theme.font("strong")).horizontalAdvance(self.title) + theme.px(16)
        return QSize(max(theme.px(44), width), theme.px(36))

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(35), self.sizeHint().height())

    @property
    def _tone(self) -> str:
        return "text" if self.isEnabled() else "disabled"

    @property
    def _price_tone(self) -> str:
        points = self.preview.points or 0
        return "accent" if points > 0 else "good" if points < 0 and not self.isChecked() else "muted"

    def _paint_face(self, painter: QPainter) -> None:
        lit = self.isEnabled() and self.underMouse()
        fill = "accent_soft" if self.isChecked() else "hover" if lit else "raised" if self.isEnabled() else "panel"
        edge = "text" if self.hasFocus() else "accent" if self.isChecked() else "edge" if lit else "line"
        paint_plate(painter, self.rect(), fill, edge, cut=5)

    def paintEvent(self, event: QPaintEvent) -> None:
        area, price = self.rect().adjusted(1, 2, -1, -2), self.preview.price
        half = area.height() // 2 if price else 0
        with QPainter(self) as painter:
            self._paint_face(painter)
            role = "heading" if self.isChecked() and len(self.title) < 3 else "strong"
            paint_text(painter, area.adjusted(0, 0, 0, -half), self.title, role, self._tone, Align.AlignHCenter)
            paint_text(painter, area.adjusted(0, half, 0, -1), price, "small", self._price_tone, Align.AlignHCenter)
            if self.isChecked():
                painter.fillRect(6, self.height() - 3, self.width() - 7, 2, theme.color("accent"))


class Tile(Pip):
    """A check box with its price, and its rule below."""

    def __init__(self) -> None:
        super().__init__(checkable=True)
        self.tag = ""
        self._pricer: Callable[[], Pricing] | None = None
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def describe(self, title: str, about: str = "", tag: str = "") -> None:
        if (title, about, tag) != (self.title, self.about, self.tag):
            self.title, self.about, self.tag = title, about, tag
            self.setText(literal(title))
            self.setAccessibleName(title)
            set_tip(self, self._description)
            self.updateGeometry()
            self.update()

    @property
    def _description(self) -> str:
        return f"{self.tag}. {self.about}" if self.tag else self.about

    @property
    def price(self) -> str:
        """What ticking it would cost or, once it is ticked, what it costs."""
        if not self.isChecked() or not self.preview.points:
            return self.preview.price
        return f"{numeral(-self.preview.points)} pt"

    @property
    def _price_tone(self) -> str:
        return "text" if self.isChecked() else super()._price_tone

    def offer_when_seen(self, pricer: Callable[[], Pricing]) -> None:
        """Puts off pricing until the tile is painted, since most of a long list is scrolled out of sight."""
        self._pricer = pricer
        self.update()

    def heightForWidth(self, width: int) -> int:
        below = height_of(self.about, width - theme.px(18), "small") + theme.px(2)
        return theme.px(30) + (below if self.about else 0)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(200), theme.px(30))

    def paintEvent(self, event: QPaintEvent) -> None:
        if pricer := self._pricer:
            self._pricer = None
            self.offer(pricer())
        px = theme.px
        box, line = QRect(px(9), px(8), px(14), px(14)), QRect(px(29), px(5), self.width() - px(38), px(20))
        with QPainter(self) as painter:
            self._paint_face(painter)
            paint_plate(painter, box, *(("accent", "accent") if self.isChecked() else ("field", "edge")), cut=0)
            if self.isChecked():
                theme.paint_icon(painter, box.adjusted(1, 1, -1, -1), "check", "on_accent")
            used = paint_text(painter, line, self.price, "small", self._price_tone, Align.AlignRight)
            line.adjust(0, 0, -used - 4, 0)
            line.adjust(paint_text(painter, line, self.title, "strong", self._tone) + px(6), 0, 0, 0)
            paint_text(painter, line, self.tag, "small", "muted")
            painter.setFont(theme.font("small"))
            painter.setPen(theme.color("muted"))
            painter.drawText(self.rect().adjusted(px(9), px(26), -px(9), 0), Qt.TextFlag.TextWordWrap, self.about)
