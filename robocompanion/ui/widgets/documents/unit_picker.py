"""Find a unit of the campaign by typing or scrolling."""

from collections.abc import Callable, Iterator
from itertools import chain, islice

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QWidget

from robocompanion.core.words import folded
from robocompanion.store.documents import Entry
from robocompanion.store.listing import PAGE, Listing
from robocompanion.ui import theme
from robocompanion.ui.widgets.documents.view import DocumentList
from robocompanion.ui.widgets.fields import search_field
from robocompanion.ui.widgets.keyboard.keys import ENTER
from robocompanion.ui.widgets.layouts import column
from robocompanion.ui.workspace import Workspace


class Finder(QWidget):
    """A search field for a list. From the field, Enter picks the first match and Down goes to it."""

    def __init__(self, prompt: str, view: DocumentList) -> None:
        super().__init__()
        self.search, self.view = search_field(prompt), view
        self.search.textChanged.connect(self.refresh)
        self.setFocusProxy(self.search)

    def advice(self) -> str:
        """Says what the user can do when there is nothing to list."""
        return "Make one with New, above the library."

    def refresh(self) -> None:
        self.view.when_empty = "Nothing matches. Try fewer words." if self.search.text() else self.advice()
        self.view.start_over()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.focusWidget() is not self.search:
            super().keyPressEvent(event)
        elif event.key() in ENTER:
            self.view.pick_first()
        elif event.key() == Qt.Key.Key_Down:
            self.view.go_to_first()
        elif event.key() == Qt.Key.Key_Escape and self.search.text():
            self.search.clear()
        else:
            super().keyPressEvent(event)


class NamesFirst(Listing):
    """A search finds words anywhere on a sheet. Those with all of them in their name come before the rest."""

    def _unnamed(self, entry: Entry) -> bool:
        return not all(word in folded(entry.name) for word in folded(self.search).split())

    def within(self, folder: str) -> Iterator[Entry]:
        entries = super().within(folder)
        # Only the top is sorted, so that a single letter typed does not read the whole library.
        return chain(sorted(islice(entries, PAGE), key=self._unnamed), entries)

    def folders(self) -> list[str]:
        return sorted(super().folders(), key=lambda folder: all(map(self._unnamed, islice(self.within(folder), 1))))


class UnitPicker(Finder):
    """Lists units or, given a `kind`, every sheet of that kind."""

    picked = Signal(str)  # The id of the unit's first sheet.

    def __init__(self, workspace: Workspace, kind: str | None = None) -> None:
        def listings() -> list[Listing]:
            typed = self.search.text()
            return [(NamesFirst if typed else Listing)(workspace.library, workspace.campaign, "sheet", typed, kind)]

        super().__init__("Search units", DocumentList("Units", workspace, listings))
        self.view.picked.connect(self.picked)
        column(self.search, self.view, on=self)
        self.refresh()


def pick_unit(
    anchor: QWidget, workspace: Workspace, on_pick: Callable[[str], object], kind: str | None = None
) -> UnitPicker:
    """Drop a picker down from a button. It closes on a pick, Escape or a click elsewhere."""
    popup, picker = QFrame(anchor.window(), Qt.WindowType.Popup), UnitPicker(workspace, kind)
    popup.setObjectName("popup")
    popup.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    column(picker, margin=8, on=popup)
    picker.picked.connect(popup.close)
    picker.picked.connect(lambda key: on_pick(key))
    popup.resize(theme.px(320), theme.px(420))
    corner, screen = anchor.mapToGlobal(anchor.rect().bottomLeft()), anchor.screen().availableGeometry()
    popup.move(min(corner.x(), screen.right() - popup.width()), min(corner.y(), screen.bottom() - popup.height()))
    popup.show()
    picker.setFocus()
    return picker
