"""A page: what the main window shows for one document."""

from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QTabWidget, QWidget

from robocompanion.ui.undo import UndoControl
from robocompanion.ui.workspace import Workspace


class Page(QWidget):
    """A page follows `workspace.changed` itself. Its constructor may raise UserError for a damaged document."""

    wants_room = False  # Whether the library's sidebar should fold away for it.
    narrow_below = 0  # In a window of less than this width, it should too.
    follows_changes = True  # If not, it is made anew each time that it is shown or its document changes.
    keys: tuple[tuple[str, str], ...] = ()  # For the shortcut sheet: (key, what it does).

    def __init__(self, workspace: Workspace, key: str) -> None:
        # It is made in place, since Qt styles every widget anew when a page is moved.
        super().__init__(workspace.page_holder)
        self.hide()
        self.workspace, self.key = workspace, key
        self.undo = UndoControl(workspace, self)

    def show_document(self, key: str) -> bool:
        """Turn to another document, or to one that this page shows already. False asks for a new page."""
        return key == self.key

    def selected(self) -> list[str]:
        """The documents that menu items such as Print act on while this page has the focus."""
        return [self.key]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Turns the page's tabs by the system's keys for that, wherever in the page the focus is."""
        step = event.matches(QKeySequence.StandardKey.NextChild) - event.matches(QKeySequence.StandardKey.PreviousChild)
        if step and (tabs := self.findChild(QTabWidget)):
            tabs.setCurrentIndex((tabs.currentIndex() + step) % tabs.count())
        else:
            super().keyPressEvent(event)
