"""What the editor asks of a tab, and of each widget that shows a place in the draft."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, TypeAlias, TypeVar

from PySide6.QtWidgets import QWidget

from robocompanion.core.sheets.review import Field
from robocompanion.ui.editors.parts.place import Place
from robocompanion.ui.widgets.keyboard.tab_order import tab_stops

T = TypeVar("T")
Live: TypeAlias = T | Callable[[], T]  # A fixed value, or one that is asked for anew after each change.


def now(value: Live[T]) -> T:
    return value() if callable(value) else value


class Tab(NamedTuple):
    title: str
    kind: str  # The sheet that it edits, without which it is left out. With "" it gets the unit's first sheet.
    build: Callable[[Place], Sequence[QWidget]]
    wide: bool = False  # Whether it takes the room of the side column too.


class Bound(QWidget):
    """A control bound to a place. The editor calls these methods on each one in view, parents first."""

    edits = True  # Whether a click on a problem or a cost line may lead here.

    def __init__(self, at: Place) -> None:
        super().__init__()
        self.at = at

    def refresh(self) -> None:
        """Shows the value."""

    def reprice(self) -> None:
        """Does slower work, such as prices. The editor calls it once an edit has been painted."""

    def turn_to(self, field: Field) -> None:
        """Brings the controls for this field into being, if it lies within this one."""

    def control(self, field: Field) -> QWidget:
        """Returns the widget that should take the focus for this field."""
        return next(tab_stops(self), self)


def in_view(root: QWidget) -> Iterator[Bound]:
    """Yields the bound controls in view, lazily, since refreshing one may show or hide those within it."""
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


class GameEditor(NamedTuple):
    """What a game adds to the editor."""

    tabs: tuple[Tab, ...]
    between: Callable[[Place], QWidget] | None = None  # Makes a widget to go between the names of a unit's two sheets.
    banner: Callable[[Place], Bound] | None = None  # Makes one to go above the tabs.
