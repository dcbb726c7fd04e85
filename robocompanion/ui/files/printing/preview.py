"""The pages as they will print. Only those in view are drawn."""

from PySide6.QtCore import QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QImage, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea

from robocompanion.printing.job import Printout
from robocompanion.printing.output import paint_page
from robocompanion.ui import theme

GAP = 14


class PagePreview(QAbstractScrollArea):
    moved = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.printout: Printout | None = None
        self.drawn: dict[int, QImage] = {}  # The pages in view, by index.
        self._whole = True
        self._page = QSize(1, 1)
        self.setAccessibleName("Preview")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().valueChanged.connect(self.moved)

    def show_pages(self, printout: Printout | None) -> None:
        self.printout = printout
        self.verticalScrollBar().setValue(0)
        self._fit()

    def zoom(self, to_width: bool) -> None:
        self._whole = not to_width
        self._fit()

    @property
    def _pitch(self) -> int:
        return self._page.height() + GAP

    @property
    def page_number(self) -> int:
        """The number of the page in the middle of the view, from 1."""
        return (self.verticalScrollBar().value() + min(self.viewport().height(), self._pitch) // 2) // self._pitch + 1

    def _fit(self) -> None:
        bar, view = self.verticalScrollBar(), self.viewport().size()
        place, count = bar.value() / self._pitch, 0
        if self.printout:
            room = QSize(view.width() - 2 * GAP, view.height() - 2 * GAP if self._whole else 10**5)
            self._page = self.printout.size.toSize().scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
            self._page, count = self._page.expandedTo(QSize(1, 1)), len(self.printout.pages)
        self.drawn = {}
        bar.setRange(0, max(0, count * self._pitch + GAP - view.height()))
        bar.setPageStep(min(self._pitch, view.height()))
        bar.setSingleStep(40)
        bar.setValue(round(place * self._pitch))
        self.viewport().update()
        self.moved.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        bar = self.verticalScrollBar()
        if event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):
            bar.setValue(0 if event.key() == Qt.Key.Key_Home else bar.maximum())
        else:
            super().keyPressEvent(event)

    def _draw(self, printout: Printout, index: int) -> QImage:
        image = QImage(self._page * self.devicePixelRatio(), QImage.Format.Format_RGB32)
        image.fill(Qt.GlobalColor.white)
        with QPainter(image) as painter:
            paint_page(painter, printout.pages[index], printout.size)
        return image

    def paintEvent(self, event: QPaintEvent) -> None:
        view, top = self.viewport().rect(), self.verticalScrollBar().value()
        with QPainter(self.viewport()) as painter:
            painter.fillRect(view, theme.color("line"))
            if not (printout := self.printout):
                return
            last = min(len(printout.pages) - 1, (top + view.height() - GAP - 1) // self._pitch)
            in_view = range(top // self._pitch, last + 1)
            self.drawn = {index: self.drawn.get(index) or self._draw(printout, index) for index in in_view}
            for index, image in self.drawn.items():
                corner = QPoint((view.width() - self._page.width()) // 2, GAP + index * self._pitch - top)
                painter.drawImage(QRect(corner, self._page), image)
