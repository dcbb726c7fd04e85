"""The editor for one copy of a unit in an encounter. The library's sheets stay as they are."""

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from robocompanion.core.rules.roster import dumped
from robocompanion.core.sheets.sheet import Unit
from robocompanion.ui.editors.editor import UnitEditor
from robocompanion.ui.encounters.draft import EncounterDraft
from robocompanion.ui.undo import UndoControl
from robocompanion.ui.widgets.dialogs import Dialog


class TweakDialog(Dialog):
    """Each change is saved in the encounter as it is made. The first one sets the copy apart from its group."""

    def __init__(self, parent: QWidget, draft: EncounterDraft, index: int) -> None:
        workspace, member = draft.workspace, draft.members[index]
        self._editor = UnitEditor(member.unit, workspace.game, workspace.rules, self._save, workspace)
        super().__init__(parent, f"Tweak one {member.name}, in this encounter only", (self._editor, 1))
        self._draft, self._group, self._untouched = draft, index, draft.encounter
        self._undone = 0  # Undo and redo reach only what was done in this dialog.
        self._history = UndoControl(workspace, self)
        self._history.library_stepped.connect(self._show_unit)
        self.resize(parent.window().size() * 0.96)
        workspace.told.connect(self.fail)
        QShortcut(QKeySequence("Ctrl+Z"), self, self._undo)
        for keys in ("Ctrl+Y", "Ctrl+Shift+Z"):
            QShortcut(QKeySequence(keys), self, self._redo)

    @property
    def _index(self) -> int:
        return self._group + len(self._draft.members) - len(self._untouched.groups)

    def _save(self, label: str, unit: Unit, merge: str | None) -> None:
        draft, group = self._draft, self._draft.encounter.groups[self._index]
        if group.count > 1:
            draft.single_out(self._index, own=dumped(unit))
        else:
            draft.replace(self._index, [group.but(own=dumped(unit))], label, merge)
        self._undone = 0
        self._show_unit()

    def _show_unit(self) -> None:
        self._editor.show_unit(self._draft.members[self._index].unit)

    def _undo(self) -> None:
        if self._draft.encounter != self._untouched:
            self._undone += 1
            self._history.step(-1)

    def _redo(self) -> None:
        if self._undone:
            self._undone -= 1
            self._history.step(1)
