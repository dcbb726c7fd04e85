"""Where the page is shown. Each kind of page is imported when it is first opened."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from robocompanion.core.errors import UserError
from robocompanion.store.documents import DocumentType
from robocompanion.store.listing import in_trash
from robocompanion.ui.library.pages import DamagedPage, PresetPage, TrashedPage
from robocompanion.ui.page import Page
from robocompanion.ui.shell.home import HomePage
from robocompanion.ui.widgets.layouts import column
from robocompanion.ui.workspace import Workspace


def make_page(workspace: Workspace, key: str) -> Page:
    entry = workspace.library.entry(key)
    if entry is None:
        return HomePage(workspace, "")
    try:
        return (TrashedPage if in_trash(workspace.library, key) else _page_class(entry.type))(workspace, key)
    except UserError as error:
        return DamagedPage(workspace, key, error)


def _page_class(document_type: DocumentType) -> type[Page]:
    match document_type:
        case "sheet":
            from robocompanion.ui.editors.page import SheetPage

            return SheetPage
        case "fight":
            from robocompanion.ui.combat.page import FightPage

            return FightPage
        case "encounter":
            from robocompanion.ui.encounters.page import EncounterPage

            return EncounterPage
        case "campaign":
            from robocompanion.ui.campaign.page import CampaignPage

            return CampaignPage
        case "log":
            from robocompanion.ui.combat.log.page import LogPage

            return LogPage
        case "episode":
            from robocompanion.ui.campaign.episode import EpisodePage

            return EpisodePage
        case "preset":
            return PresetPage


def is_gone(page: Page) -> bool:
    library = page.workspace.library
    return not library.entry(page.key) or in_trash(library, page.key)


class PageHolder(QWidget):
    """Shows one page. The last fight is kept out of sight, so that a look at a sheet leaves the player screen up."""

    turned = Signal()  # To another page.
    page_made = Signal(Page)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.page = Page(workspace, "")
        self.page.follows_changes = False  # It only holds the place.
        self._waiting: Page | None = None
        self._pages = column(self.page, on=self)

    def open(self, workspace: Workspace, key: str) -> None:
        if not in_trash(workspace.library, key):
            for page in filter(None, (self.page, self._waiting)):
                fits = page.workspace is workspace and page.follows_changes
                if fits and bool(key) == bool(page.key) and page.show_document(key):
                    self._turn_to(page)
                    return
        workspace.page_holder = self
        try:
            page = make_page(workspace, key)
            self._pages.addWidget(page)
        finally:
            for each in self.children():
                if isinstance(each, Page) and self._pages.indexOf(each) < 0:  # Its making failed half-way.
                    _discard(each)
        self.page_made.emit(page)
        self._turn_to(page)

    def _turn_to(self, page: Page) -> None:
        old, waiting = self.page, self._waiting
        if page is old:
            return
        self.page, self._waiting = page, None
        for each in filter(None, (old, waiting)):
            if each.undo.own and not page.undo.own and each.workspace is page.workspace and not is_gone(each):
                self._waiting = each
                each.hide()
            elif each is not page:
                _dismiss(each)
        page.show()
        self.turned.emit()

    def follow(self, keys: list[str]) -> None:
        """Closes the page of a document that is gone from the library, before that page hears of the change."""
        if self._waiting and self._waiting.key in keys and is_gone(self._waiting):
            _dismiss(self._waiting)
            self._waiting = None
        page = self.page
        if page.key in keys and (is_gone(page) or not page.follows_changes):
            self.open(page.workspace, "" if is_gone(page) else page.key)

    def close_pages(self) -> None:
        for page in filter(None, (self.page, self._waiting)):
            page.close()


def _dismiss(page: Page) -> None:
    _discard(page)
    page.close()


def _discard(page: Page) -> None:
    for each in (page, *page.children()):
        page.workspace.disconnect(each)
    page.deleteLater()
