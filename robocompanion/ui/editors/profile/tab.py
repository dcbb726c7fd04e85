"""The Profile tab: how the unit looks, what its pilot says, and notes."""

from PySide6.QtWidgets import QWidget

from robocompanion.ui.editors.parts import Columns, Fold, LongText, Place, dotted
from robocompanion.ui.editors.profile.lines import lines_fold
from robocompanion.ui.editors.profile.look import LookEditor
from robocompanion.ui.widgets.layouts import boxed, column
from robocompanion.ui.widgets.text import Label

_HINT = "Story, habits, anything to remember"


def _notes_fold(at: Place) -> Fold:
    draft = at.draft

    def summary() -> str:
        return dotted(*(sheet.notes.strip().partition("\n")[0][:200] for sheet in draft.unit), empty=_HINT)

    def build() -> list[QWidget]:
        labels = {kind.id: f"{kind.label} notes" for kind in draft.game.kinds if kind.id in draft.sheets}
        boxes = (
            boxed(column(Label(label, "strong"), LongText(Place(draft, kind) / "notes", label, _HINT), spacing=4))
            for kind, label in labels.items()
        )
        return [Columns(*boxes)]

    return Fold(at, "Notes", summary, build)


def profile_tab(at: Place) -> list[QWidget]:
    return [LookEditor(at), lines_fold(at), _notes_fold(at)]
