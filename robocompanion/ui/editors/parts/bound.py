"""Widgets that show a place in the draft, and the ways to arrange them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, TypeAlias, TypeVar

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget

from robocompanion.core.review import Field
from robocompanion.ui import theme
from robocompanion.ui.editors.draft import At, Edit
from robocompanion.ui.widgets.buttons import Button, Kind
from robocompanion.ui.widgets.layouts import STRETCH, column, row
from robocompanion.ui.widgets.panels import Panel
from robocompanion.ui.widgets.tab_order import tab_stops
from robocompanion.ui.widgets.text import paragraph, set_refusal

T = TypeVar("T")
Live: TypeAlias = T | Callable[[], T]  # A fixed value, or one that is asked for anew after each change.


def now(value: Live[T]) -> T:
    return value() if callable(value) else value


class Tab(NamedTuple):
    title: str
    kind: str  # The sheet that it edits, without which it is left out. With "" it gets the unit's first sheet.
    build: Callable[[At], Sequence[QWidget]]


class Bound(QWidget):
    """The editor calls these methods on those in view, a parent before its children. None needs a signal."""

    edits = True  # Whether a click on a problem or a cost line may lead here.

    def __init__(self, at: At) -> None:
        super().__init__()
        self.at = at

    def refresh(self) -> None:
        """Show the value."""

    def reprice(self) -> None:
        """Slower work, such as prices. It waits until an edit has been painted."""

    def turn_to(self, field: Field) -> None:
        """Bring the controls for this field into being, if it lies within this one."""

    def control(self, field: Field) -> QWidget:
        """What should take the focus for this field."""
        return next(tab_stops(self), self)


def in_view(root: QWidget) -> Iterator[Bound]:
    """Lazily, since refreshing one may show or hide those within it."""
    parts: Iterable[Bound] = root.findChildren(Bound)
    for each in parts:
        parent = each.parentWidget()
        if parent is root or (parent and parent.isVisibleTo(root)):
            yield each


def refresh_within(root: QWidget) -> None:
    for each in in_view(root):
        each.refresh()


def reprice_within(root: QWidget) -> None:
    for each in in_view(root):
        each.reprice()


class Group(Panel):
    def __init__(self, title: str, *parts: QWidget, about: str = "") -> None:
        super().__init__(*([paragraph(about, role="small")] if about else []), *parts, title=title)
        self.body.addStretch(0)


class Columns(QWidget):
    """Side by side, or one below the other where that would squeeze them."""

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

    def __init__(self, at: At, test: Callable[[], object], *parts: QWidget) -> None:
        super().__init__(at)
        self._test = test
        column(*parts, on=self)

    def refresh(self) -> None:
        self.setVisible(bool(self._test()))


class Note(Bound):
    """Text that follows the sheet. It takes no room while it is empty."""

    edits = False

    def __init__(self, at: At, text: Live[str], tone: str = "muted", role: str = "small") -> None:
        super().__init__(at)
        self._text, self._label = text, paragraph("", tone, role)
        column(self._label, on=self)

    def refresh(self) -> None:
        self._label.setText(now(self._text))
        self.setVisible(bool(self._label.text()))


class Action(Bound):
    """A button for an edit of the whole unit. If that would raise UserError, it is disabled and says why."""

    edits = False

    def __init__(self, at: At, text: str, edit: Edit, about: str = "", *, icon: str = "", kind: Kind = "plain") -> None:
        super().__init__(at)
        self._text, self._edit, self._about = text, edit, about
        self.button = Button(text, lambda: at.draft.apply(at.label(text), edit), kind=kind, icon=icon)
        row(self.button, STRETCH, on=self)

    def reprice(self) -> None:
        preview = self.at.draft.preview(self._edit)
        self.button.set(f"{self._text} ({preview.price})" if preview.points else self._text)
        set_refusal(self.button, preview.refusal, f"{self._about}\n{preview.about}".strip())
