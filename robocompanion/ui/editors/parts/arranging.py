"""What stands around and between the controls of a tab."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QLayout, QWidget

from robocompanion.ui import theme
from robocompanion.ui.editors.parts.bound import Bound, Live, now, refresh_within
from robocompanion.ui.editors.parts.place import Place
from robocompanion.ui.widgets.layouts import add_now, column, row
from robocompanion.ui.widgets.panels import Panel
from robocompanion.ui.widgets.text import Label, paragraph


class FieldGroup(Panel):
    """Controls under a title, always in view."""

    def __init__(self, title: str, *parts: QWidget, about: str = "") -> None:
        super().__init__(*([paragraph(about, role="small")] if about else []), *parts, title=title)
        self.body.addStretch(0)


class Columns(QWidget):
    """Sets parts side by side, or one below the other where that would squeeze them."""

    def __init__(self, *parts: QWidget) -> None:
        super().__init__()
        self._parts, self._box = parts, row(*((part, 1) for part in parts), spacing=10, on=self)
        self._box.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)

    def minimumSizeHint(self) -> QSize:
        return QSize(max(part.minimumSizeHint().width() for part in self._parts), super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        # A panel needs room for words beside its controls.
        widths = (theme.px(290) if isinstance(part, Panel) else part.minimumSizeHint().width() for part in self._parts)
        narrow = self.width() + 10 < sum(width + 10 for width in widths)
        self._box.setDirection(QBoxLayout.Direction.TopToBottom if narrow else QBoxLayout.Direction.LeftToRight)


class When(Bound):
    """Shows its parts only while the test holds. While they are hidden, their fields need not exist."""

    edits = False

    def __init__(self, at: Place, test: Callable[[], object], *parts: QWidget) -> None:
        super().__init__(at)
        self._test, self._box = test, column(*parts, on=self)

    def refresh(self) -> None:
        self.setVisible(bool(self._test()))


class FieldNote(Bound):
    """Text that follows the sheet. It takes no room while it is empty."""

    edits = False

    def __init__(self, at: Place, text: Live[str], *, tone: str = "muted", role: str = "small") -> None:
        super().__init__(at)
        self._text, self._label = text, paragraph("", tone, role)
        column(self._label, on=self)

    def refresh(self) -> None:
        self._label.setText(now(self._text))
        self.setVisible(bool(self._label.text()))


class Seldom(When):
    """Like `When`, for a part that most sheets never show: it builds the part when it is first needed."""

    def __init__(self, at: Place, test: Callable[[], object], build: Callable[[], QWidget]) -> None:
        super().__init__(at, test)
        self._build = build

    def refresh(self) -> None:
        if not self._box.count() and self._test():
            add_now(self._box, self._build())
            refresh_within(self)
        super().refresh()


def labelled(owner: QWidget, label: str, control: QWidget, *notes: QWidget) -> None:
    """Sets a label beside a control. Notes go under the control, so as not to seem part of the next row."""
    grid = QGridLayout(owner)
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setVerticalSpacing(3)
    grid.setHorizontalSpacing(8)
    grid.addWidget(Label(label, "strong", wrap=True), 0, 0)
    for down, widget in enumerate((control, *notes)):
        grid.addWidget(widget, down, 1)
    grid.setColumnStretch(0, 2)
    grid.setColumnStretch(1, 7)
