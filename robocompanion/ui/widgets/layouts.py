"""Layouts in a line: `row(name, STRETCH, button)`."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QPoint, QRect, QSize, Qt
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QLayoutItem,
    QScrollArea,
    QVBoxLayout,
    QWidget,
    QWidgetItem,
)

TITLE_BAR = 32
STRETCH = None
# A widget or layout, alone or with its share of the spare room; a gap in pixels; or STRETCH.
Item = QWidget | QLayout | tuple[QWidget | QLayout, int] | int | None
Margin = int | tuple[int, int, int, int]
Box = TypeVar("Box", bound=QBoxLayout)
W = TypeVar("W", bound=QWidget)


def add(box: QBoxLayout, *items: Item) -> None:
    for item in items:
        part, share = item if isinstance(item, tuple) else (item, 0)
        if part is None:
            box.addStretch(1)
        elif isinstance(part, int):
            box.addSpacing(part)
        elif isinstance(part, QLayout):
            box.addLayout(part, share)
        else:
            box.addWidget(part, share)


def _filled(box: Box, items: tuple[Item, ...], spacing: int, margin: Margin) -> Box:
    box.setSpacing(spacing)
    box.setContentsMargins(*(margin if isinstance(margin, tuple) else (margin, margin, margin, margin)))
    add(box, *items)
    return box


def row(*items: Item, spacing: int = 8, margin: Margin = 0, on: QWidget | None = None) -> QHBoxLayout:
    return _filled(QHBoxLayout(on) if on else QHBoxLayout(), items, spacing, margin)


def column(*items: Item, spacing: int = 8, margin: Margin = 0, on: QWidget | None = None) -> QVBoxLayout:
    return _filled(QVBoxLayout(on) if on else QVBoxLayout(), items, spacing, margin)


def add_now(box: QBoxLayout, widget: QWidget) -> None:
    """Adds a widget and shows it at once, so that it can take the focus. Qt would wait for the event loop."""
    box.addWidget(widget)
    if widget.parentWidget().isVisible():
        widget.show()


def boxed(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def scrolling(content: QWidget | QLayout) -> QScrollArea:
    inner = QWidget()
    inner.setObjectName("scrolled")
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(inner)
    column((content, 1), on=inner)  # Only now: Qt styles what it is given, and again each time that it is moved.
    return area


def fit(window: QWidget, width: int, height: int) -> None:
    """Resize a window, as far as the screen has room for it and its title bar. One that is open keeps its middle."""
    room = window.screen().availableSize() - QSize(0, TITLE_BAR)
    if parent := window.parentWidget():
        room = room.expandedTo(parent.window().size())
    size = QSize(width, height).boundedTo(room)
    if window.isVisible():
        growth, top = size - window.size(), window.screen().availableGeometry().top()
        window.move(window.x() - growth.width() // 2, max(top, window.y() - growth.height() // 2))
    window.resize(size)


def divider() -> QFrame:
    line = QFrame()
    line.setObjectName("rule")
    line.setFixedHeight(1)
    return line


def clear(layout: QLayout) -> None:
    """Delete all that a layout holds. It is safe to call from a click on one of those widgets."""
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear(inner)
            inner.deleteLater()


class LazyTab(QWidget, Generic[W]):
    """A tab whose content is made when it is first asked for, so that a page opens with no more than it shows."""

    def __init__(self, make: Callable[[], W]) -> None:
        super().__init__()
        self._make, self._layout = make, column(on=self)
        self.made: W | None = None

    @property
    def content(self) -> W:
        if self.made is None:
            self.made = self._make()
            add_now(self._layout, self.made)
        return self.made


class FlowLayout(QLayout):
    """Sets widgets like words in a paragraph."""

    def __init__(self, *widgets: QWidget, spacing: int = 6) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        self._heights: dict[int, int] = {}  # By width. Qt asks every flow of a page whenever one of them changes.
        self.setSpacing(spacing)
        self.setContentsMargins(0, 0, 0, 0)
        for widget in widgets:
            self.addWidget(widget)

    def addWidget(self, widget: QWidget) -> None:
        # For an item that Qt made, PySide may reuse the wrapper of a dead one at its address, and later crash.
        self.addChildWidget(widget)
        self.addItem(QWidgetItem(widget))
        self.invalidate()

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:  # type: ignore[override,unused-ignore]
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:  # type: ignore[override,unused-ignore]
        self._heights = {}
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        if width not in self._heights:
            self._heights[width] = max((place.bottom() + 1 for _, place in self._places(width)), default=0)
        return self._heights[width]

    def invalidate(self) -> None:
        self._heights = {}
        super().invalidate()

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def minimumSize(self) -> QSize:
        sizes = [item.minimumSize() for item in self._items] or [QSize(0, 0)]
        return QSize(min(200, max(size.width() for size in sizes)), max(size.height() for size in sizes))

    def setGeometry(self, area: QRect) -> None:
        super().setGeometry(area)
        for item, place in self._places(area.width()):
            item.setGeometry(place.translated(area.topLeft()))

    def _places(self, width: int) -> list[tuple[QLayoutItem, QRect]]:
        places, gap = [], self.spacing()
        x = y = bottom = 0
        for item in self._items:
            if not item.isEmpty():
                size = item.sizeHint()
                size.setWidth(min(size.width(), width))
                if x and x + size.width() > width:
                    x, y = 0, bottom + gap
                places.append((item, QRect(QPoint(x, y), size)))
                x, bottom = x + size.width() + gap, max(bottom, y + size.height())
        return places


class KeptClear(QWidget):
    """A column at the right of a page that the window's floating messages stay out of."""


def scroll_to(area: QScrollArea, widget: QWidget) -> None:
    """Bring a widget that has just been added, or has just grown, into view."""
    around = widget
    while around is not area:  # Qt would make room for it one parent at a time, over several turns of its loop.
        QApplication.sendPostedEvents(around, QEvent.Type.LayoutRequest)
        around = around.parentWidget()
    area.ensureWidgetVisible(widget, 0, 0)
