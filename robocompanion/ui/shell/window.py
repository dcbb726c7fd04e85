"""The main window: the library's sidebar and one page. ui/app adds the menus, whose commands act on it."""

from PySide6.QtCore import QByteArray, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QResizeEvent
from PySide6.QtWidgets import QMenu, QSplitter, QWidget

from robocompanion.store.documents import Entry
from robocompanion.store.library import Library
from robocompanion.store.listing import campaign_of, in_trash
from robocompanion.ui.campaign.actions import first_workspace
from robocompanion.ui.library.sidebar import Sidebar
from robocompanion.ui.page import Page
from robocompanion.ui.shell.pages import PageHolder
from robocompanion.ui.shell.preferences import Memory, application
from robocompanion.ui.shell.toast import Toast
from robocompanion.ui.undo import UndoControl
from robocompanion.ui.widgets.documents.summaries import name_of
from robocompanion.ui.widgets.keyboard.tab_order import move_focus
from robocompanion.ui.widgets.keyboard.undo_keys import LeaveUndoKeys
from robocompanion.ui.widgets.layouts import column, divider, fit
from robocompanion.ui.widgets.work.bulk import AT_ONCE
from robocompanion.ui.workspace import Workspace


class MainWindow(QWidget):
    history_changed = Signal()  # What Undo or Redo would do may have changed.
    campaign_changed = Signal()
    chronicle_requested = Signal()
    new_menu_opening = Signal(QMenu)
    context_menu_opening = Signal(QMenu)
    library: Library
    workspace: Workspace  # Another one for each campaign.
    sidebar: Sidebar
    memory: Memory

    def __init__(self, library: Library) -> None:
        super().__init__()
        self.library, self.memory = library, Memory(library)
        kept = self.memory.kept
        workspace = first_workspace(library, kept.campaign)
        self.memory.dress()
        self._holder = PageHolder(workspace)
        self._holder.turned.connect(self._turned)
        self._holder.page_made.connect(self._follow_undo)
        self._splitter = QSplitter()
        self._splitter.setChildrenCollapsible(False)
        self._splitter.setHandleWidth(1)
        self._splitter.addWidget(self._holder)
        self.rows = column(divider(), (self._splitter, 1), spacing=0, on=self)
        LeaveUndoKeys(self._splitter, keeps=self._is_typed_search)
        self.toast = Toast(self)
        self._holder.turned.connect(self.toast.place_soon)
        self._library_has_focus = self._browsing = False
        self._adopt(workspace)
        self.sidebar.hide()  # Until the first page says whether there is room for it.
        fit(self, 1280, 720)
        self.restoreGeometry(QByteArray.fromHex(kept.geometry.encode()))
        self._watch = QTimer(self)
        self._watch.timeout.connect(self.catch_up)
        self._watch.start(1000)
        application().focusChanged.connect(self._follow_focus)
        application().styleHints().colorSchemeChanged.connect(self._follow_system)
        # In the event loop, a fault in the page is a message and does not keep the app from starting.
        QTimer.singleShot(0, self, self._resume)

    def _resume(self) -> None:
        kept, campaign = self.memory.kept, self.workspace.campaign
        self.open(kept.page if campaign_of(self.library, kept.page) == campaign else "")
        if kept.campaign != campaign and any(each.id == kept.campaign for each in self.library.campaigns()):
            self.open(kept.campaign)  # It could not be read, and this says why.

    # Campaigns and pages

    @property
    def page(self) -> Page:
        return self._holder.page

    @property
    def undo(self) -> UndoControl:
        return self.page.undo

    def _adopt(self, workspace: Workspace) -> None:
        self.workspace, workspace.window = workspace, self
        workspace.changed.connect(self._follow)
        workspace.show_requested.connect(self.open)
        workspace.campaign_requested.connect(self.open_campaign)
        workspace.chronicle_requested.connect(self.chronicle_requested)
        workspace.told.connect(self.toast.tell)
        self.sidebar = Sidebar(workspace, self.new_menu_opening.emit, self.context_menu_opening.emit)
        self.sidebar.search.textChanged.connect(self._mark_after_search)
        self._splitter.insertWidget(0, self.sidebar)
        self._splitter.setStretchFactor(1, 1)
        self._splitter.setSizes([self.memory.kept.sidebar_width, 1000])
        self.campaign_changed.emit()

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
            self._holder.open(self.workspace, key)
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
        self.history_changed.emit()

    def _follow(self, keys: list[str]) -> None:
        library, campaign = self.library, self.workspace.campaign
        if campaign in keys and (not library.entry(campaign) or in_trash(library, campaign)):
            self._switch(first_workspace(library))
            self.open("")
        self._holder.follow(keys)
        if campaign in keys:
            self.campaign_changed.emit()
        self._show_title()

    def _follow_undo(self, page: Page) -> None:
        page.undo.changed.connect(self.history_changed)
        page.undo.library_stepped.connect(self._show_step)

    def _show_step(self, message: str, keys: list[str]) -> None:
        """Opens a document that Undo or Redo changed, unless one is showing or they are hundreds in this campaign."""
        many = len(keys) > AT_ONCE and campaign_of(self.library, keys[0]) == self.workspace.campaign
        key = next(filter(self._can_show_step, keys[:20]), None)
        if key and not (many or self.page.undo.own or self.page.key in keys):
            self.open(key)
        self.toast.tell(message)

    def _can_show_step(self, key: str) -> bool:
        entry, campaign = self.library.entry(key), campaign_of(self.library, key)
        if not (entry and campaign) or entry.type == "fight":  # A fight's own history would take over the next Undo.
            return False
        return not (in_trash(self.library, key) or in_trash(self.library, campaign))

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
        self.memory.keep(geometry=geometry, sidebar_width=width)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.toast.place()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._watch.isActive():
            self._watch.stop()
            self._keep_layout()
            self._holder.close_pages()
