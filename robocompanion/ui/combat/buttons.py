"""Painted buttons that are made once and used again, so that a click builds no widgets."""

from abc import abstractmethod
from typing import Generic, TypeVar

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QCursor, QFocusEvent, QResizeEvent
from PySide6.QtWidgets import QScrollArea, QToolTip, QWidget

from robocompanion.ui import theme
from robocompanion.ui.widgets.buttons import PaintedButton

_MANY = 50


class ReusedButton(PaintedButton):
    """A click on it leaves the focus where it is, so the fight's keys go on working."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    @property
    def pointed_at(self) -> bool:
        # Qt does not notice that a button has been moved from under a pointer at rest.
        hovered = self.underMouse() and self.rect().contains(self.mapFromGlobal(QCursor.pos()))
        return self.isEnabled() and (self.hasFocus() or hovered)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() == Qt.FocusReason.TabFocusReason:
            QToolTip.showText(self.mapToGlobal(self.rect().bottomLeft()), self.toolTip(), self)


P = TypeVar("P", bound=ReusedButton)


class ReusedButtons(QScrollArea, Generic[P]):
    chosen = Signal(int)  # The place of the button that was clicked.

    def __init__(self) -> None:
        super().__init__()
        self.buttons: list[P] = []  # Those in use.
        self._made: list[P] = []
        self._arranged_in: QRect | None = None
        self.canvas = QWidget()
        self.canvas.setObjectName("scrolled")
        self.setWidget(self.canvas)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    @abstractmethod
    def make(self) -> P: ...

    @abstractmethod
    def places(self, area: QRect) -> list[QRect]: ...

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()  # It takes the room that it is given, so the window holds still as play goes on.

    def use(self, count: int) -> None:
        for place in range(len(self._made), count):
            button = self.make()
            button.clicked.connect(lambda _=False, place=place: self.chosen.emit(place))
            self._made.append(button)
        for button in self.buttons[count:]:
            button.hide()
        for button in self._made[len(self.buttons) : count]:
            button.show()
        self.buttons, self._arranged_in = self._made[:count], None

    def arrange(self) -> None:
        self._arranged_in = whole = self.contentsRect()
        beside_bar = whole.adjusted(0, 0, -self.verticalScrollBar().sizeHint().width() - theme.px(2), 0)
        long = len(self.buttons) > _MANY  # So many are likely to scroll, and are slow to lay out twice.
        area, other = (beside_bar, whole) if long else (whole, beside_bar)
        places = self.places(area)
        if any(place.bottom() > area.bottom() for place in places) != long:
            area, places = other, self.places(other)
        for button, place in zip(self.buttons, places, strict=True):
            button.setGeometry(place)
        self.canvas.resize(area.width(), max((place.bottom() + 1 for place in places), default=0))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        # Not for a scroll bar that comes or goes, nor for new buttons, which are about to be arranged anyway.
        if self._arranged_in not in (None, self.contentsRect()):
            self.arrange()
