"""Which page shows a document. Each kind is imported when it is first opened."""

from pkgutil import resolve_name

from robocompanion.core.errors import UserError
from robocompanion.store.documents import DocumentType
from robocompanion.ui.page import Page
from robocompanion.ui.shell.home import HomePage
from robocompanion.ui.workspace import Workspace

NOTICES = "robocompanion.ui.library.pages"
PAGES: dict[DocumentType, str] = {
    "sheet": "robocompanion.ui.editors.page:SheetPage",
    "fight": "robocompanion.ui.combat.page:FightPage",
    "encounter": "robocompanion.ui.encounters.page:EncounterPage",
    "campaign": "robocompanion.ui.campaign.page:CampaignPage",
    "preset": f"{NOTICES}:PresetPage",
}


def make_page(workspace: Workspace, key: str, trashed: bool) -> Page:
    entry = workspace.library.entry(key)
    if entry is None:
        return HomePage(workspace, "")
    page_type: type[Page] = resolve_name(f"{NOTICES}:TrashedPage" if trashed else PAGES[entry.type])
    try:
        return page_type(workspace, key)
    except UserError as error:
        from robocompanion.ui.library.pages import DamagedPage

        return DamagedPage(workspace, key, error)
