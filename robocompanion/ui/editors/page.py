"""The page of a sheet in the library: the editor of the unit that it belongs to."""

from PySide6.QtWidgets import QWidget

from robocompanion.core.errors import UserError
from robocompanion.core.sheet import Unit
from robocompanion.store.documents import Document, Entry
from robocompanion.store.units import unit_of
from robocompanion.ui.editors.editor import UnitEditor
from robocompanion.ui.editors.history import HistoryView
from robocompanion.ui.editors.pairing import Pairing
from robocompanion.ui.editors.parts import Tab
from robocompanion.ui.editors.saving import with_followers
from robocompanion.ui.page import Page
from robocompanion.ui.widgets.layouts import boxed, clear, column
from robocompanion.ui.widgets.text import paragraph
from robocompanion.ui.workspace import Workspace

MOST_NAMED = 3  # Of a machine's other pilots.


class SheetPage(Page):
    keys = (("Up, Down", "Step the number that has the focus"), ("Ctrl+Tab", "Next tab"))

    def __init__(self, workspace: Workspace, key: str) -> None:
        super().__init__(workspace, key)
        self.editor: UnitEditor | None = None
        self._documents: list[Document] = []
        self._keys: list[str] = []
        self._history: HistoryView | None = None
        self._saving = False
        self._body = column(on=self)
        self.show_document(key)
        workspace.changed.connect(self._follow)

    def show_document(self, key: str) -> bool:
        entry = self.workspace.library.entry(key)
        if not entry or entry.type != "sheet":
            return False
        self.key = key
        self._load()
        if self.editor:
            self.editor.show_kind(entry.kind)
        return True

    def selected(self) -> list[str]:
        return self._keys[:1]

    def _follow(self) -> None:
        if not self._saving and self.workspace.library.entry(self.key):
            self._load()

    def _first_sheet(self) -> Entry:
        """A machine is shown with one of its pilots: the one that is on the page already, if it can be."""
        library = self.workspace.library
        pilots, own = library.pilots_of(self.key), library.entry(self.key)
        assert own
        return next((each for each in pilots if each.id in self._keys), pilots[0] if pilots else own)

    def _damage(self, key: str) -> str:
        try:
            if (document := self.workspace.library.get(key)) and not (document.trashed and key != self.key):
                document.sheet(self.workspace.game)
        except UserError as error:
            return str(error)
        return ""

    def _load(self) -> None:
        workspace, first = self.workspace, self._first_sheet()
        for key in (first.id, first.partner):
            if key and (damage := self._damage(key)):
                self._keys, self.editor = [key], None
                self._replace(boxed(column(paragraph(damage, "bad", "heading"), (self._new_history(), 1), margin=16)))
                return
        self._documents = workspace.library.unit(first.id)
        self._keys, unit = [each.id for each in self._documents], unit_of(workspace.game, self._documents)
        kinds, editor = [sheet.kind for sheet in unit], self.editor
        if editor and list(editor.draft.sheets) == kinds and editor.draft.rules == workspace.rules:
            editor.show_unit(unit)
        else:
            editor = self._new_editor(unit)
        notice = self._sharing()
        editor.notice.setText(notice)
        editor.notice.setVisible(bool(notice))
        self._refresh_history()

    def _refresh_history(self) -> None:
        if self._history and self._history.isVisible():
            self._history.refresh()

    def _replace(self, content: QWidget) -> None:
        clear(self._body)
        self._body.addWidget(content)
        self.setFocusProxy(content)

    def _new_history(self) -> HistoryView:
        self._history = HistoryView(self.workspace, lambda: self._keys)
        return self._history

    def _new_editor(self, unit: Unit) -> UnitEditor:
        workspace, tools = self.workspace, {}
        for kind in workspace.game.kinds:
            pairing = Pairing(workspace, kind, lambda: self._documents, self._save_pairing)
            if all(sheet.kind != kind.id for sheet in unit):
                tools[kind.id] = pairing.vacancy()
            elif len(unit) > 1:
                tools[kind.id] = pairing.change_button()
        history = Tab("History", "", lambda at: [self._new_history()])
        self._history = None
        self.editor = UnitEditor(
            unit, workspace.game, workspace.rules, self._save, workspace, tools=tools, more_tabs=[history]
        )
        self.editor.draft.refused.connect(self._follow)
        self._replace(self.editor)
        return self.editor

    def _save_pairing(self, label: str, documents: list[Document], staying: str) -> None:
        """Save a new pairing. The page keeps to the sheet that stays, so an undo brings the old partner back here."""
        self.key, self._keys = staying, [each.id for each in documents if each.partner == staying] or self._keys
        with self.workspace.trying():
            self.workspace.save(label, documents)
        self.workspace.show(staying)

    def _sharing(self) -> str:
        machine = self._documents[-1]
        names = [each.name for each in self.workspace.library.pilots_of(machine.id) if each.id not in self._keys]
        more = f" and {len(names) - MOST_NAMED} more" if len(names) > MOST_NAMED else ""
        others = ", ".join(names[:MOST_NAMED]) + more
        return f"{machine.name} is shared with {others}. A change to it is a change for them too." if names else ""

    def _save(self, label: str, unit: Unit, merge: str | None) -> None:
        assert self.editor
        saved: dict[str, Document] = {}
        # The machine comes first, so that the pilot on this page is saved as edited, not merely as following it.
        for document, was, sheet in reversed(list(zip(self._documents, self.editor.draft.stored, unit, strict=True))):
            if sheet != was:
                saved |= {each.id: each for each in with_followers(self.workspace, document, sheet)}
        self._saving = True
        try:
            self.workspace.save(label, saved.values(), merge=merge and f"{self._keys} {merge}")
        finally:
            self._saving = False
        self._documents = [saved.get(each.id, each) for each in self._documents]
        self._refresh_history()
