"""The dialog that picks which square of a user's own picture is shown."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QKeyEvent, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QSlider, QWidget

from robocompanion.core.sheets.sheet import Crop
from robocompanion.looks.painting import cropped
from robocompanion.ui import theme
from robocompanion.ui.widgets.dialogs import Dialog
from robocompanion.ui.widgets.layouts import STRETCH, row
from robocompanion.ui.widgets.text import Label, paragraph

_STEPS: dict[int, QPointF] = {
    Qt.Key.Key_Left: QPointF(-8, 0),
    Qt.Key.Key_Right: QPointF(8, 0),
    Qt.Key.Key_Up: QPointF(0, -8),
    Qt.Key.Key_Down: QPointF(0, 8),
}


def _share(offset: float, room: float) -> float:
    return min(1, max(0, offset / room)) if room > 0 else 0.5


class CropView(QWidget):
    """The picture, dimmed outside a square that the mouse and the arrow keys move."""

    def __init__(self, image: QImage, crop: Crop) -> None:
        super().__init__()
        self._image, self.crop, self._held = image, crop, QPointF()
        size = QSizeF(image.size()).scaled(theme.px(420), theme.px(360), Qt.AspectRatioMode.KeepAspectRatio)
        self.setFixedSize(max(1, round(size.width())), max(1, round(size.height())))
        self.setAccessibleName("The part to show")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.SizeAllCursor)

    @property
    def _square(self) -> QRectF:
        return cropped(self.size(), self.crop)

    def _center_on(self, middle: QPointF) -> None:
        side = self._square.width()
        across = _share(middle.x() - side / 2, self.width() - side)
        self.crop = self.crop.but(across=across, down=_share(middle.y() - side / 2, self.height() - side))
        self.update()

    def set_percent(self, percent: int) -> None:
        middle = self._square.center()
        self.crop = self.crop.but(side=percent / 100)
        self._center_on(middle)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        inside = self._square.contains(event.position())
        self._held = self._square.center() - event.position() if inside else QPointF()
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._center_on(event.position() + self._held)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            self._center_on(self._square.center() + _STEPS[event.key()])
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        outside = QPainterPath()
        outside.addRect(self.rect())
        outside.addRect(self._square)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(self.rect(), self._image)
            painter.fillPath(outside, theme.color("window", 0.75))
            painter.setPen(QPen(theme.color("accent" if self.hasFocus() else "edge"), 2))
            painter.drawRect(self._square.adjusted(1, 1, -1, -1))


def ask_crop(parent: QWidget, image: QImage, crop: Crop, on_crop: Callable[[Crop], object]) -> None:
    view, size = CropView(image, crop), QSlider(Qt.Orientation.Horizontal)
    size.setAccessibleName("Size of the square")
    size.setRange(10, 100)
    size.setValue(round(crop.side * 100))
    size.valueChanged.connect(view.set_percent)
    Dialog(
        parent,
        "Crop the picture",
        paragraph("Drag the square, or move it with the arrow keys. The whole picture is kept."),
        row(STRETCH, view, STRETCH),
        row(Label("Size", tone="muted"), (size, 1)),
        accept="Crop",
        on_accept=lambda: on_crop(view.crop),
    ).open()
    view.setFocus()
