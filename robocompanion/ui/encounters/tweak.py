"""The editor for one copy of a unit in an encounter. The library's sheets stay as they are."""

from PySide6.QtWidgets import QWidget

from robocompanion.core.sheet import Unit
from robocompanion.ui.editors.editor import UnitEditor
from robocompanion.ui.encounters.plan import Plan, dumped
from robocompanion.ui.widgets.dialogs import Dialog


class TweakDialog(Dialog):
    """Each change is saved in the encounter as it is made. The first one sets the copy apart from its group."""

    def __init__(self, parent: QWidget, plan: Plan, index: int) -> None:
        workspace, member = plan.workspace, plan.members[index]
        self._editor = UnitEditor(member.unit, workspace.game, workspace.rules, self._save, workspace)
        super().__init__(parent, f"Tweak one {member.name}, in this encounter only", (self._editor, 1))
        self._plan, self._index = plan, index
        self.resize(parent.window().size() * 0.96)
        workspace.told.connect(self.fail)

    def _save(self, label: str, unit: Unit, merge: str | None) -> None:
        plan, index = self._plan, self._index
        if plan.encounter.groups[index].count > 1:
            groups = len(plan.members)
            plan.single_out(index, own=dumped(unit))
            self._index += len(plan.members) - groups
        else:
            group = plan.encounter.groups[index].model_copy(update={"own": dumped(unit)})
            plan.replace(index, [group], label, merge)
        self._editor.show_unit(plan.members[self._index].unit)
