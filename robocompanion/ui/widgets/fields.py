"""Fields with accessible names. The wheel scrolls the page past them, and never changes a value."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QFocusEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QComboBox,
    QDateEdit,
    QLayout,
    QLineEdit,
    QSpinBox,
    QStyleOptionComboBox,
    QStyleOptionFrame,
    QWidget,
)

from robocompanion.ui import theme
from robocompanion.ui.widgets.layouts import column
from robocompanion.ui.widgets.text import caption, elided


class SpinBox(QSpinBox):
    def __init__(self, name: str, lowest: int = 0, highest: int = 999, value: int = 0) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setRange(lowest, highest)
        self.setValue(value)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class DateBox(QDateEdit):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setDisplayFormat("d MMM yyyy")
        self.setKeyboardTracking(False)  # A half-typed date is not reported.
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def focusNextPrevChild(self, next: bool) -> bool:
        """Tab leaves the field, as it does any other. The arrow keys go between day, month and year."""
        return QWidget.focusNextPrevChild(self, next)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class ComboBox(QComboBox):
    """A drop-down of (value, text) choices. `currentData` is the value, and `activated` tells of a pick."""

    def __init__(self, name: str, choices: Iterable[tuple[object, str]] = ()) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMaxVisibleItems(16)
        for value, text in choices:
            self.addItem(text, value)

    def select(self, value: object) -> None:
        self.setCurrentIndex(self.findData(value))

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paints as Qt does, but ends a text that is too long with an ellipsis."""
        self.initStyleOption(option := QStyleOptionComboBox())
        style = self.style()  # Importing QStyle for its enums would slow the start.
        box = style.ComplexControl.CC_ComboBox
        room = style.subControlRect(box, option, style.SubControl.SC_ComboBoxEditField, self).width()
        option.currentText = elided(self.fontMetrics(), self.currentText(), room)  # type: ignore[attr-defined,unused-ignore]
        with QPainter(self) as painter:
            style.drawComplexControl(box, option, painter, self)
            style.drawControl(style.ControlElement.CE_ComboBoxLabel, option, painter, self)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class ElidingField(QLineEdit):
    """A text that is too long shows its start and an ellipsis, unless it is being edited."""

    def paintEvent(self, event: QPaintEvent) -> None:
        self.initStyleOption(option := QStyleOptionFrame())
        style = self.style()
        area = style.subElementRect(style.SubElement.SE_LineEditContents, option, self).adjusted(2, 0, -2, 0)
        text = elided(self.fontMetrics(), self.text(), area.width())
        if self.hasFocus() or text == self.text():
            super().paintEvent(event)
            return
        with QPainter(self) as painter:
            style.drawPrimitive(style.PrimitiveElement.PE_PanelLineEdit, option, painter, self)
            painter.drawText(area, self.alignment(), text)

    def setText(self, text: str | None) -> None:
        super().setText(text or "")
        if not self.hasFocus():
            self.setCursorPosition(0)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() not in (Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason):
            self.setCursorPosition(0)


def captioned(field: QWidget) -> QLayout:
    """Set a field under its accessible name."""
    return column(caption(field.accessibleName()), field, spacing=2)


def line_edit(name: str, text: str = "", placeholder: str = "") -> QLineEdit:
    field = ElidingField()
    field.setText(text)
    field.setAccessibleName(name)
    field.setPlaceholderText(placeholder)
    return field


def search_field(name: str) -> QLineEdit:
    field = QLineEdit()
    field.setAccessibleName(name)
    field.setPlaceholderText(name)
    glass = QAction(field)
    theme.set_icon(glass, "search")
    field.addAction(glass, QLineEdit.ActionPosition.LeadingPosition)
    return field
