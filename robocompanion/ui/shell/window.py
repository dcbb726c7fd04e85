"""The main window: a top bar, the library's sidebar, and one page."""

from pkgutil import resolve_name

from PySide6.QtCore import QByteArray, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QMenu, QSplitter, QWidget

from robocompanion.store.documents import Entry
from robocompanion.store.library import Library
from robocompanion.store.listing import campaign_of, in_trash
from robocompanion.ui.campaign.actions import first_workspace
from robocompanion.ui.library.sidebar import Sidebar
from robocompanion.ui.page import Page
from robocompanion.ui.shell import menus
from robocompanion.ui.shell.commands import for_selection, refill
from robocompanion.ui.shell.preferences import Memory, application
from robocompanion.ui.shell.stage import Stage
from robocompanion.ui.shell.toast import Toast
from robocompanion.ui.shell.top_bar import TopBar
from robocompanion.ui.shell.undo import UndoControl
from robocompanion.ui.widgets.layouts import column, divider, fit
from robocompanion.ui.widgets.summaries import name_of
from robocompanion.ui.widgets.tab_order import move_focus
from robocompanion.ui.widgets.undo_keys import LeaveUndoKeys
from robocompanion.ui.workspace import Workspace


class MainWindow(QWidget):
    library: Library
    workspace: Workspace  # Another one for each campaign.
    sidebar: Sidebar
    memory: Memory
    undo: UndoControl

    def __init__(self, library: Library) -> None:
        super().__init__()
        self.library, self.memory = library, Memory(library)
        kept = self.memory.kept
        workspace = first_workspace(library, kept.campaign)
        self.memory.dress()
        self.undo = UndoControl(self)
        self.bar = TopBar(self)
        self._stage = Stage(workspace)
        self._stage.turned.connect(self._turned)
        self._stage.history_changed.connect(self.undo.start_afresh)
        self._splitter = QSplitter()
        self._splitter.setChildrenCollapsible(False)
        self._splitter.setHandleWidth(1)
        self._splitter.addWidget(self._stage)
        column(self.bar, divider(), (self._splitter, 1), spacing=0, on=self)
        LeaveUndoKeys(self._splitter, keeps=self._is_typed_search)
        self.toast = Toast(self)
        self._library_has_focus = self._browsing = self._painted = False
        self._adopt(workspace)
        self.sidebar.setVisible(kept.sidebar_shown)
        self.setAcceptDrops(True)
        fit(self, 1280, 720)
        self.restoreGeometry(QByteArray.fromHex(kept.geometry.encode()))
        self._watch = QTimer(self)
        self._watch.timeout.connect(self.catch_up)
        self._watch.start(1000)
        application().focusChanged.connect(self._follow_focus)
        application().styleHints().colorSchemeChanged.connect(self._follow_system)
        self._show_title()

    def paintEvent(self, event: QPaintEvent) -> None:
        """The library shows first, and the page follows. A fault in it is then a message, not a start that fails."""
        if not self._painted:
            self._painted = True
            QTimer.singleShot(0, self, self._resume)

    def _resume(self) -> None:
        kept, campaign = self.memory.kept, self.workspace.campaign
        self._library_has_focus = False  # Qt gave it the focus for want of a page. The user is not browsing it.
        self.open(kept.page if campaign_of(self.library, kept.page) == campaign else "")
        if kept.campaign != campaign and any(each.id == kept.campaign for each in self.library.campaigns()):
            self.open(kept.campaign)  # It could not be read, and this says why.

    # Campaigns and pages

    @property
    def page(self) -> Page:
        return self._stage.page

    def _adopt(self, workspace: Workspace) -> None:
        self.workspace, workspace.window = workspace, self
        workspace.changed.connect(self._follow)
        workspace.show_requested.connect(self.open)
        workspace.campaign_requested.connect(self.open_campaign)
        workspace.told.connect(self.toast.tell)
        self.sidebar = Sidebar(workspace, self._fill_new, self._fill_context)
        self.sidebar.search.textChanged.connect(self._mark_after_search)
        self._splitter.insertWidget(0, self.sidebar)
        self._splitter.setStretchFactor(1, 1)
        self._splitter.setSizes([self.memory.kept.sidebar_width, 1000])
        self.bar.show_campaign()

    def _switch(self, workspace: Workspace) -> None:
        self.workspace.blockSignals(True)
        self.sidebar.setParent(self)
        self.sidebar.deleteLater()
        self._adopt(workspace)

    def open_campaign(self, key: str) -> None:
        self._switch(Workspace(self.library, key))
        self.open("")

    def open(self, key: str) -> None:
        """Show a document of any campaign or, for no key, the home page."""
        with self.workspace.trying():
            if (campaign := campaign_of(self.library, key)) and campaign != self.workspace.campaign:
                self._switch(Workspace(self.library, campaign))
            self._browsing = self._library_has_focus  # Noted now, since a new page may take the focus as it appears.
            self._stage.open(self.workspace, key)
            self._note_page()

    def _note_page(self) -> None:
        self.sidebar.mark(self.page.key)
        self.memory.keep(campaign=self.workspace.campaign, page=self.page.key)
        self._show_title()

    def _mark_after_search(self, text: str) -> None:
        if not text:
            self.sidebar.view.choose([self.page.key])

    def _page_wants_room(self) -> bool:
        return self.page.wants_room or self.width() < self.page.narrow_below

    def _turned(self) -> None:
        start = self.page.focusWidget() or self.page  # Before the sidebar hides, and Qt passes its focus on.
        self.undo.start_afresh()
        self.sidebar.setVisible(self.memory.kept.sidebar_open and not self._page_wants_room())
        if self.sidebar.isHidden() or not self._browsing:
            start.setFocus()
        else:
            self.sidebar.view.setFocus()
        self._note_page()

    def _show_title(self) -> None:
        entries = filter(None, map(self.library.entry, dict.fromkeys((self.page.key, self.workspace.campaign))))
        title = " – ".join([*map(name_of, entries), "RoboCompanion"])
        self.setWindowTitle(title.replace("[*]", "[*][*]"))  # Qt takes one alone for its mark of unsaved changes.
        self.bar.show_history()

    def _follow(self, keys: list[str]) -> None:
        library, campaign = self.library, self.workspace.campaign
        if campaign in keys and (not library.entry(campaign) or in_trash(library, campaign)):
            self._switch(first_workspace(library))
            self.open("")
        self._stage.follow(keys)
        if campaign in keys:
            self.bar.show_campaign()
        self._show_title()

    def catch_up(self) -> None:
        """Show what another program, such as the command line, has written."""
        with self.workspace.trying():
            if self.library.file.catch_up():
                entry = self.library.entry(self.page.key)
                keys = (self.workspace.campaign, self.page.key, entry and entry.partner)
                self.workspace.announce([key for key in keys if key])
            if not application().activeModalWidget():  # Its work may hold the library, and saving would wait.
                self._keep_layout()

    # The selection, and the focus

    def selected(self) -> list[Entry]:
        """What menu items act on: any selection in the library while it has the focus, or else the page's documents."""
        if self._library_has_focus and (chosen := self.sidebar.view.chosen()):
            return chosen
        return [entry for key in self.page.selected() if (entry := self.library.entry(key))]

    def _fill_new(self, menu: QMenu) -> None:
        refill(self, menu, (*menus.NEW, None, menus.GENERATE))

    def _fill_context(self, menu: QMenu) -> None:
        self._library_has_focus = True
        items = (*menus.EDIT, None, menus.PRINT_SELECTED, *menus.FILE, None, *menus.TOOLS)
        refill(self, menu, for_selection(self, items))

    def _follow_focus(self, _: QWidget | None, now: QWidget | None) -> None:
        if now and self._splitter.isAncestorOf(now):
            self._library_has_focus = self.sidebar.isAncestorOf(now)

    def _is_typed_search(self, field: object) -> bool:
        return field is self.sidebar.search and bool(self.sidebar.search.text())

    def focusNextPrevChild(self, next: bool) -> bool:
        return move_focus(self, next)

    def toggle_sidebar(self) -> None:
        self.sidebar.setVisible(self.sidebar.isHidden())
        (self.page if self.sidebar.isHidden() else self.sidebar.view).setFocus()
        if not self._page_wants_room():
            self.memory.keep(sidebar_open=not self.sidebar.isHidden())

    def find_in_library(self) -> None:
        self.sidebar.show()
        self.sidebar.search.setFocus()
        self.sidebar.search.selectAll()

    def swap_focus(self) -> None:
        if self._library_has_focus:
            (self.page.focusWidget() or self.page).setFocus()
        else:
            self.sidebar.show()
            self.sidebar.view.setFocus()

    # The window itself

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _follow_system(self) -> None:
        self.memory.dress()

    def _keep_layout(self) -> None:
        width = self.sidebar.width() if self.sidebar.isVisible() else self.memory.kept.sidebar_width
        geometry = bytes(self.saveGeometry().data()).hex()
        self.memory.keep(geometry=geometry, sidebar_width=width, sidebar_shown=not self.sidebar.isHidden())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.toast.place()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        data = event.mimeData()
        event.setAccepted(any(url.isLocalFile() for url in data.urls()) or (data.hasText() and not event.source()))

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)  # A move would delete the text where it came from.
        with self.workspace.trying():
            resolve_name(f"{menus.EXCHANGE}.receiving:take")(self, event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._watch.isActive():
            self._watch.stop()
            self._keep_layout()
            self._stage.close_pages()
