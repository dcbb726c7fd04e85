"""How an edited sheet reaches the library."""

from contextlib import suppress

from robocompanion.core.sheets.sheet import Sheet
from robocompanion.store.documents import DamagedDocument, Document
from robocompanion.ui.editors.draft import following
from robocompanion.ui.workspace import Workspace


def with_followers(workspace: Workspace, document: Document, sheet: Sheet) -> list[Document]:
    """Returns the documents to save: any pilots whose links must follow the change, then the sheet's own."""
    game, followers = workspace.game, []
    for entry in workspace.library.pilots_of(document.id):
        with suppress(DamagedDocument):  # A sheet that cannot be read has no links to mend.
            before, after = (game.editing.editable(each, workspace.rules) for each in (document.sheet(game), sheet))
            if pilot := workspace.library.get(entry.id):
                was = pilot.sheet(game)
                if (followed := following(game, workspace.rules, was, before=before, after=after)) != was:
                    followers.append(pilot.holding(followed))
    return [*followers, document.holding(sheet)]
