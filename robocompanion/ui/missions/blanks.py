"""The parts of a sentence that is filled in. Each is a plain value that says what to show and what a change does.

A page describes its sentences anew after each change. A part keeps its widget while it keeps its name, so the focus
and the cursor stay where they are.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QRect, QSignalBlocker, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QLineEdit, QMenu, QWidget

from robocompanion.core.words import clipped, isolated
from robocompanion.ui import theme
from robocompanion.ui.theme import px
from robocompanion.ui.widgets.buttons import Button, attach_menu, icon_button
from robocompanion.ui.widgets.fields import ElidingField, SpinBox
from robocompanion.ui.widgets.text import Label, set_tip

W = TypeVar("W", bound=QWidget)
Current = Callable[[], Any]  # Gives the blank that a widget shows by now.
_LONGEST_PICK = 48


@dataclass(frozen=True)
class Blank(Generic[W]):
    name: str  # What a screen reader calls it. No two in a line share one.

    def make(self, current: Current) -> W:
        raise NotImplementedError

    def show(self, widget: W) -> None:
        """Bring the widget up to date. One that always looks the same needs nothing."""


@dataclass(frozen=True)
class FixedWords(Blank[Label]):
    tone: str = "muted"

    def make(self, current: Current) -> Label:
        label = Label(self.name, tone=self.tone, elide=True)
        label.setContentsMargins(0, px(6), 0, px(6))  # So that it stands on the same line as the controls.
        return label

    def show(self, widget: Label) -> None:
        widget.set(self.name, self.tone)


class _PickButton(Button):
    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        side = px(11)
        with QPainter(self) as painter:
            place = QRect(self.width() - side - 5, (self.height() - side) // 2, side, side)
            theme.paint_icon(painter, place, "down", "muted")


@dataclass(frozen=True)
class PickBlank(Blank[Button]):
    """Words that open a menu of others."""

    text: str
    fill: Callable[[QMenu], object]
    quiet: bool = False  # Whether it is a verb or a link, which stands back from the names and numbers.

    def make(self, current: Current) -> Button:
        button = _PickButton("", kind="verb" if self.quiet else "blank")
        return attach_menu(button, lambda menu: current().fill(menu))

    def show(self, widget: Button) -> None:
        text = clipped(self.text, _LONGEST_PICK)
        widget.set(isolated(text))
        widget.setAccessibleName(f"{self.name}: {self.text}")
        set_tip(widget, "" if text == self.text else self.text)


@dataclass(frozen=True)
class NumberBlank(Blank[SpinBox]):
    value: int
    change: Callable[[int], object]
    lowest: int = 1
    highest: int = 999
    suffix: str = ""

    def make(self, current: Current) -> SpinBox:
        box = SpinBox(self.name)
        box.valueChanged.connect(lambda value: current().change(value))
        return box

    def show(self, widget: SpinBox) -> None:
        with QSignalBlocker(widget):  # Each is set only if it differs, or the cursor would jump while typing.
            if (widget.minimum(), widget.maximum()) != (self.lowest, self.highest):
                widget.setRange(self.lowest, self.highest)
            if widget.suffix() != self.suffix:
                widget.setSuffix(self.suffix)
            if widget.value() != self.value:
                widget.setValue(self.value)


class _GrowingField(ElidingField):
    def sizeHint(self) -> QSize:
        width = self.fontMetrics().horizontalAdvance(self.text() or self.placeholderText())
        return QSize(max(px(170), width + px(28)), super().sizeHint().height())


@dataclass(frozen=True)
class TextBlank(Blank[QLineEdit]):
    value: str
    change: Callable[[str], object]
    placeholder: str = ""

    def make(self, current: Current) -> QLineEdit:
        field = _GrowingField()
        field.setAccessibleName(self.name)
        field.textChanged.connect(field.updateGeometry)
        field.textEdited.connect(lambda text: current().change(text))
        return field

    def show(self, widget: QLineEdit) -> None:
        if widget.placeholderText() != self.placeholder:
            widget.setPlaceholderText(self.placeholder)
            widget.updateGeometry()
        if widget.text() != self.value:
            widget.setText(self.value)
        set_tip(widget, self.value if len(self.value) > _LONGEST_PICK else "")


@dataclass(frozen=True)
class Switch(Blank[QCheckBox]):
    on: bool
    change: Callable[[bool], object]
    tip: str = ""

    def make(self, current: Current) -> QCheckBox:
        box = QCheckBox(self.name)
        box.setMinimumHeight(px(28))
        set_tip(box, self.tip)
        box.clicked.connect(lambda: current().change(box.isChecked()))
        return box

    def show(self, widget: QCheckBox) -> None:
        widget.setChecked(self.on)


@dataclass(frozen=True)
class Tool(Blank[Button]):
    """An icon that does one thing."""

    icon: str
    do: Callable[[], object]

    def make(self, current: Current) -> Button:
        return icon_button(self.icon, self.name, lambda: current().do())


@dataclass(frozen=True)
class ToolMenu(Blank[Button]):
    icon: str
    fill: Callable[[QMenu], object]

    def make(self, current: Current) -> Button:
        return attach_menu(icon_button(self.icon, self.name), lambda menu: current().fill(menu))
