"""What a unit fights like, and the buttons that try it out."""

from collections.abc import Callable, Sequence

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSizePolicy

from robocompanion.core.errors import UserError
from robocompanion.ui.editors.parts import Bound, Place
from robocompanion.ui.widgets.buttons import Button
from robocompanion.ui.widgets.documents.strengths import ABOUT, strengths_of
from robocompanion.ui.widgets.layouts import boxed, column, row
from robocompanion.ui.widgets.text import Label, caption, set_refusal, set_tip
from robocompanion.ui.workspace import Workspace

TRY_IT = "Start a test fight against an ordinary build of the same points. It leaves no mark on the unit."
COMPARE = "Set it beside another unit, or an earlier version, with the odds of a duel."


class TryingPanel(Bound):
    edits = False

    def __init__(self, at: Place, workspace: Workspace, keys: Callable[[], Sequence[str]]) -> None:
        """`keys` gives the ids of the unit's sheets."""
        super().__init__(at)
        self._workspace, self._keys, self._strengths = workspace, keys, strengths_of(workspace)
        self._figure, self._detail = Label(role="heading"), Label(role="small", tone="muted")
        self._figure.setAccessibleName("Fights like")
        self._try_it = Button("Try it", self._try, icon="play")
        self._compare = Button("Compare", self._open, icon="scales")
        self._measure = boxed(row((caption("Fights like", "accent"), 1), self._figure, self._detail))
        column(self._measure, row(self._try_it, self._compare, spacing=6), spacing=6, on=self)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._strengths.watch(self, lambda: [at.draft.stored])
        self._strengths.found.connect(self.reprice)

    def showEvent(self, event: QShowEvent) -> None:
        self.reprice()

    def reprice(self) -> None:
        if not self.isVisible():
            return
        draft, why_not = self.at.draft, ""
        try:
            draft.game.combat.build(draft.unit, draft.rules)
        except UserError as error:
            why_not = str(error)
        set_refusal(self._try_it, why_not, TRY_IT)
        set_refusal(self._compare, why_not, COMPARE)
        strength = None if why_not else self._strengths.of(draft.stored)
        self._figure.setText(strength.figure if strength else "")
        if strength:
            margin = "" if strength.beyond else f"± {strength.margin}"
            self._detail.setText(f"{margin} in a squad".strip() if strength.in_squad else margin)
            set_tip(self._measure, f"Fights like {strength.in_full(draft.game.generator)}.\n{ABOUT}")
        else:
            self._detail.setText("cannot fight" if why_not else "measuring…")
            set_tip(self._measure, why_not or ABOUT)

    def _try(self) -> None:
        from robocompanion.ui.editors.trying.fights import begin_test

        begin_test(self._workspace, self._keys()[0], self.at.draft.stored)

    def _open(self) -> None:
        from robocompanion.ui.editors.trying.compare import CompareDialog

        CompareDialog(self, self._workspace, self.at.draft.stored, self._keys()).open()
