"""The page of a sheet in the library: the editor of the unit that it belongs to."""

from contextlib import suppress

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtWidgets import QAbstractItemView, QApplication, QLineEdit

from robocompanion.core.errors import UserError
from robocompanion.core.sheets.sheet import Unit
from robocompanion.store.documents import Document
from robocompanion.store.units import unit_of
from robocompanion.ui import theme
from robocompanion.ui.editors.editor import UnitEditor
from robocompanion.ui.editors.pairing import Pairing
from robocompanion.ui.editors.saving import with_followers
from robocompanion.ui.editors.trying.panel import TryingPanel
from robocompanion.ui.page import Page
from robocompanion.ui.widgets.buttons import icon_button
from robocompanion.ui.widgets.layouts import add_now, clear, column
from robocompanion.ui.workspace import Workspace

MOST_NAMED = 3  # Of a machine's other pilots.


class SheetPage(Page):
    keys = (("Up, Down", "Step the number that has the focus"), ("Ctrl+Tab", "Next tab"))
    narrow_below = 1100
    editor: UnitEditor

    def __init__(self, workspace: Workspace, key: str) -> None:
        super().__init__(workspace, key)
        self._documents: list[Document] = []
        self._built_for: object = None
        self._saving = False
        self._body = column(margin=12, on=self)
        self._turn_to(key)
        workspace.changed.connect(self._follow)

    def show_document(self, key: str) -> bool:
        entry = self.workspace.library.entry(key)
        if entry and entry.type == "sheet":
            with suppress(UserError):  # A damaged sheet has a page of its own.
                self._turn_to(key)
                return True
        return False

    def selected(self) -> list[str]:
        return self._keys[:1]

    @property
    def _keys(self) -> list[str]:
        return [each.id for each in self._documents]

    def _turn_to(self, key: str) -> None:
        self._load(key)
        kind = next(each.kind for each in self._documents if each.id == key)
        self.editor.show_kind(kind)
        if self.editor.draft.new_kinds == self.editor.draft.sheets.keys():
            QTimer.singleShot(0, self, lambda: self._offer_name(kind))  # Once the page is in the window.

    def _offer_name(self, kind: str) -> None:
        focused = QApplication.focusWidget()
        searching = isinstance(focused, QLineEdit) and not self.isAncestorOf(focused)
        if not (searching or isinstance(focused, QAbstractItemView)):  # Or the user is busy in the library.
            self.editor.go_to((kind, "name"))

    def _follow(self) -> None:
        if not self._saving and self.workspace.library.entry(self.key):
            try:
                self._load(self.key)
            except UserError:
                self.workspace.show(self.key)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            QTimer.singleShot(0, self, self._follow)
        super().changeEvent(event)

    def _read(self, key: str) -> tuple[list[Document], Unit]:
        """Reads a sheet's unit. A machine comes with one of its pilots, by choice the one already on the page."""
        library, game = self.workspace.library, self.workspace.game
        for pilot in sorted(library.pilots_of(key), key=lambda each: each.id not in self._keys):
            with suppress(UserError):
                if len(documents := library.unit(pilot.id)) > 1:
                    return documents, unit_of(game, documents)
        documents = library.unit(key)
        return documents, unit_of(game, documents)

    def _load(self, key: str) -> None:
        self._documents, unit = self._read(key)
        self.key = key
        shape = ([sheet.kind for sheet in unit], self.workspace.rules, theme.px(100))
        if shape == self._built_for:
            self.editor.show_unit(unit)
        else:
            self._build(unit)
            self._built_for = shape
        notice = self._sharing()
        self.editor.notice.setText(notice)
        self.editor.notice.setVisible(bool(notice))

    def _build(self, unit: Unit) -> None:
        workspace, tools = self.workspace, {}
        for kind in workspace.game.kinds:
            pairing = Pairing(workspace, kind, lambda: self._documents, self._save_pairing)
            if all(sheet.kind != kind.id for sheet in unit):
                tools[kind.id] = pairing.vacancy()
            elif len(unit) > 1:
                tools[kind.id] = pairing.change_button()
        focused = self.isAncestorOf(self.window().focusWidget() or self.window()) and self.isVisible()
        self.editor = UnitEditor(
            unit,
            workspace.game,
            workspace.rules,
            self._save,
            workspace,
            tools=tools,
            trying=lambda at: TryingPanel(at, workspace, lambda: self._keys),
            parent=self,
        )
        self.editor.tabs.setCornerWidget(icon_button("history", "History", self._show_history))
        self.editor.draft.refused.connect(self._follow)
        clear(self._body)
        add_now(self._body, self.editor)
        self.setFocusProxy(self.editor)
        if focused:
            self.setFocus()

    def _show_history(self) -> None:
        from robocompanion.ui.editors.history import HistoryDialog  # Not before, for a quicker start.

        HistoryDialog(self, self.workspace, self._keys).open()

    def _sharing(self) -> str:
        """Words the warning that other pilots fly this machine too. It is empty if none does."""
        machine = self._documents[-1]
        names = [each.name for each in self.workspace.library.pilots_of(machine.id) if each.id not in self._keys]
        more = f" and {len(names) - MOST_NAMED} more" if len(names) > MOST_NAMED else ""
        others = ", ".join(names[:MOST_NAMED]) + more
        return f"{machine.name} is shared with {others}. A change to it is a change for them too." if names else ""

    def _save_pairing(self, label: str, documents: list[Document], staying: str) -> None:
        """Saves a new pairing. The page keeps to the sheet that stays, so an undo brings the old partner back here."""
        self.key = staying
        self._documents = [each for each in documents if each.partner == staying]  # A new pilot, to be shown.
        with self.workspace.trying():
            self.workspace.save(label, documents)
        self._follow()
        self.workspace.show(staying)

    def _save(self, label: str, unit: Unit, merge: str | None) -> None:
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
