"""Which pilot flies which machine."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QMenu, QWidget

from robocompanion.core.sheets.sheet import SheetKind
from robocompanion.store.documents import Document, new_document
from robocompanion.ui.widgets.buttons import Button, add_item, attach_menu, icon_button
from robocompanion.ui.widgets.documents.unit_picker import pick_unit
from robocompanion.ui.widgets.layouts import STRETCH, row
from robocompanion.ui.widgets.panels import Panel
from robocompanion.ui.widgets.text import Label
from robocompanion.ui.workspace import Workspace

SavePairing = Callable[[str, list[Document], str], None]  # The label, the documents and the id of the sheet that stays.


class Pairing:
    """Changes the unit's sheet of one kind."""

    def __init__(
        self, workspace: Workspace, kind: SheetKind, documents: Callable[[], Sequence[Document]], save: SavePairing
    ) -> None:
        self._workspace, self._kind, self._documents, self._save = workspace, kind, documents, save
        self._noun = kind.label.lower()

    def change_button(self) -> QWidget:
        button = icon_button("swap", f"Change {self._noun}")

        def fill(menu: QMenu) -> None:
            add_item(menu, f"Choose another {self._noun}…", lambda: self._choose(button), icon="search")
            add_item(menu, f"New {self._noun}", self._create, icon="add")
            add_item(menu, "Unpair", lambda: self._pair(None), icon="close")

        return attach_menu(button, fill)

    def vacancy(self) -> QWidget:
        choose = Button(f"Choose a {self._noun}…", lambda: self._choose(choose), icon="search")
        buttons = row(STRETCH, choose, Button(f"New {self._noun}", self._create, icon="add"), STRETCH)
        title = row(STRETCH, Label(f"No {self._noun} yet", "heading", "muted"), STRETCH)
        return Panel(STRETCH, title, buttons, STRETCH, margin=8, spacing=4)

    def _choose(self, anchor: QWidget) -> None:
        def take(key: str) -> None:
            with self._workspace.trying():
                self._pair(self._workspace.library.get(key))

        pick_unit(anchor, self._workspace, take, self._kind.id)

    def _create(self) -> None:
        workspace = self._workspace
        sheet = next(each for each in workspace.game.editing.new_unit(workspace.rules) if each.kind == self._kind.id)
        beside = self._documents()[0].model_dump(include={"folder", "party", "player"})
        self._pair(new_document(workspace.campaign, "sheet", sheet, **beside), new=True)

    def _pair(self, chosen: Document | None, new: bool = False) -> None:
        documents = self._documents()
        if chosen and any(each.id == chosen.id for each in documents):
            return
        staying = next(each for each in documents if each.kind != self._kind.id)
        if self._kind is self._workspace.game.kinds[0]:  # It is the pilot who holds the link.
            changed = [each.but(partner=None) for each in documents if each is not staying]
            changed += [chosen.but(partner=staying.id)] if chosen else []
        else:
            changed = [staying.but(partner=chosen.id if chosen else None), *([chosen] if chosen and new else [])]
            # A machine that its pilot leaves would otherwise stand in the party as a unit of its own.
            changed += [each.but(party=False) for each in documents if each is not staying and each.party]
        label = f"Pair {staying.name} with {chosen.name}" if chosen else f"Unpair {staying.name}"
        self._save(label, changed, staying.id)
