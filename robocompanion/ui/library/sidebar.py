"""The sidebar: a campaign's documents on four shelves, with a search over all of them."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QMimeData, QPoint, Qt
from PySide6.QtGui import QDrag, QDragEnterEvent, QDragMoveEvent, QDropEvent, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QMenu, QTabBar

from robocompanion.store.documents import DocumentType, Entry
from robocompanion.store.listing import Listing, in_trash
from robocompanion.ui import theme
from robocompanion.ui.library import actions
from robocompanion.ui.library.catching_up import CatchingUp
from robocompanion.ui.widgets.buttons import Button, add_item, attach_menu, popup_menu
from robocompanion.ui.widgets.documents.model import Folder
from robocompanion.ui.widgets.documents.unit_picker import Finder
from robocompanion.ui.widgets.documents.view import DocumentList
from robocompanion.ui.widgets.keyboard.keys import is_delete
from robocompanion.ui.widgets.layouts import column, divider, row
from robocompanion.ui.workspace import Workspace

FillMenu = Callable[[QMenu], object]
DRAGGED = "application/x-robocompanion-selection"


class Shelf(NamedTuple):
    title: str
    types: tuple[DocumentType, ...]
    advice: str


TRASH = Shelf(
    "Trash", ("encounter", "episode", "fight", "log", "preset", "sheet"), "What you move to the trash waits here."
)
SHELVES = (
    Shelf("Units", ("sheet",), "No units yet. Make one with New."),
    Shelf(
        "Battles",
        ("encounter", "episode", "fight", "log"),
        "Prepare an encounter with New. Its fights and episodes are kept here too.",
    ),
    Shelf("Presets", ("preset",), "Save a part of a sheet as a preset in its editor, to use it again on others."),
    TRASH,
)


class _Shelved(DocumentList):
    """Dragging the selection onto a folder, or onto anything in it, moves it there."""

    def startDrag(self, _: Qt.DropAction) -> None:
        drag, data = QDrag(self), QMimeData()
        data.setData(DRAGGED, b"")
        drag.setMimeData(data)
        drag.setPixmap(theme.icon("folder", "accent").pixmap(24))
        drag.exec(Qt.DropAction.MoveAction)

    def _target(self, event: QDropEvent) -> str | None:
        index = self.indexAt(event.position().toPoint())
        if not index.isValid():
            return None
        target = self.documents.rows[index.row()]
        if any(entry.type != target.type for entry in self.chosen()):
            return None
        return target.name if isinstance(target, Folder) else target.folder

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasFormat(DRAGGED))

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        super().dragMoveEvent(event)  # Scrolls near the edges.
        event.setAccepted(self._target(event) is not None)

    def dropEvent(self, event: QDropEvent) -> None:
        if (folder := self._target(event)) is not None:
            with self.documents.workspace.trying():
                actions.move(self.documents.workspace, self.chosen(), folder)


class Sidebar(Finder):
    def __init__(self, workspace: Workspace, fill_new: FillMenu, fill_context: FillMenu) -> None:
        super().__init__("Search", _Shelved("Library", workspace, self._listings))
        self._workspace, self._fill_context = workspace, fill_context
        self._catching_up = CatchingUp(self, workspace, self.refresh)
        self.tabs = QTabBar()
        self.tabs.setObjectName("shelves")
        self.tabs.setAccessibleName("Shelves")
        self.tabs.setUsesScrollButtons(False)
        for shelf in SHELVES:
            self.tabs.addTab(shelf.title)
        self.tabs.currentChanged.connect(self.refresh)
        view = self.view
        view.setSelectionMode(view.SelectionMode.ExtendedSelection)
        view.setDragDropMode(view.DragDropMode.DragDrop)
        view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        view.customContextMenuRequested.connect(self._show_menu)
        view.picked.connect(workspace.show_requested)
        new = attach_menu(Button("New", icon="add"), fill_new)
        top = row((self.search, 1), new, spacing=6, margin=(10, 10, 10, 4))
        column(top, self.tabs, divider(), view, spacing=0, on=self)
        self.refresh()

    @property
    def _shelf(self) -> Shelf:
        return SHELVES[self.tabs.currentIndex()]

    def _listings(self) -> list[Listing]:
        search, workspace = self.search.text().strip(), self._workspace
        types = TRASH.types if search else self._shelf.types
        return [
            Listing(workspace.library, workspace.campaign, each, search, None, self._shelf is TRASH) for each in types
        ]

    def refresh(self) -> None:
        if self.search.text():  # A search finds fights by their summaries.
            self._catching_up.begin()
        super().refresh()

    def advice(self) -> str:
        return self._shelf.advice

    def folder(self) -> str:
        """Returns the folder for a new sheet: that of the selected one."""
        return next((entry.folder for entry in self.view.chosen() if entry.type == "sheet"), "")

    def mark(self, key: str) -> None:
        """Select the document that the window shows."""
        library = self._workspace.library
        entry = library.entry(key)
        shelves = [each for each in SHELVES if entry and entry.type in each.types]
        if shelves and (not self.search.text() or self._shelf is TRASH):
            self.tabs.setCurrentIndex(SHELVES.index(TRASH if in_trash(library, key) else shelves[0]))
        self.view.choose([key])

    def _show_menu(self, point: QPoint) -> None:
        index = self.view.indexAt(point)
        target = self.view.documents.rows[index.row()] if index.isValid() else None
        menu = popup_menu(self)
        if isinstance(target, Folder) and self._shelf is not TRASH:
            self._fill_folder(menu, target)
        else:
            if isinstance(target, Entry) and target not in self.view.chosen():
                self.view.choose([target.id])
            self._fill_context(menu)
        menu.popup(self.view.viewport().mapToGlobal(point))

    def _fill_folder(self, menu: QMenu, folder: Folder) -> None:
        workspace = self._workspace

        def on_contents(action: Callable[[Workspace, list[Entry]], object]) -> None:
            with workspace.trying():
                action(workspace, actions.folder_contents(workspace, folder))

        add_item(menu, "Rename the folder…", lambda: actions.ask_rename_folder(self, workspace, folder))
        if folder.type == "sheet":
            add_item(menu, "Checks outside combat", lambda: on_contents(actions.begin_checks))
        add_item(menu, "Move all to the trash", lambda: on_contents(actions.trash))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_delete(event) and self.focusWidget() is self.view and self.view.chosen():
            with self._workspace.trying():
                (actions.delete if self._shelf is TRASH else actions.trash)(self._workspace, self.view.chosen())
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), theme.color("panel"))
