"""Budgets: the unit's total, how it is divided, and the referee's awards."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from robocompanion.core.sheets.sheet import Unit
from robocompanion.systems.iwaku.sheets import editing
from robocompanion.ui.editors.draft import UnitDraft
from robocompanion.ui.editors.parts import Bound, FieldGroup, OptionalNumber, Place, Stepper, When
from robocompanion.ui.editors.parts.awards import award_list
from robocompanion.ui.widgets.buttons import Button, icon_button
from robocompanion.ui.widgets.layouts import STRETCH, column, row
from robocompanion.ui.widgets.text import Label, set_refusal


def _both_have_budgets(draft: UnitDraft) -> bool:
    return len(editing.budgets(draft.unit)) == 2


class Divider(Bound):
    """Between the two budgets: the unit's total, and buttons that move points from one to the other."""

    edits = False

    def __init__(self, at: Place) -> None:
        super().__init__(at)
        self._total = Label(role="heading")
        self._total.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._edits = {
            icon_button("left", "Move a point to the pilot"): lambda: self._moved(1),
            Button("Fit", kind="flat"): self._fitted,
            icon_button("right", "Move a point to the mecha"): lambda: self._moved(-1),
        }
        for button in self._edits:
            button.setAccessibleName(button.accessibleName() or "Fit the budgets to what is spent")
            button.clicked.connect(partial(self._apply, button))
        column(STRETCH, self._total, row(*self._edits, spacing=0), STRETCH, spacing=2, on=self)

    def _apply(self, button: Button, *_: object) -> None:
        self.at.draft.apply(button.accessibleName(), self._edits[button])

    def _moved(self, points: int) -> Unit:
        return editing.divided(self.at.draft.unit, self.at.sheet.budget + points)

    def _fitted(self) -> Unit:
        return editing.fitted(self.at.draft.unit, *(review.total for review in self.at.draft.reviews.values()))

    def refresh(self) -> None:
        spent = sum(review.total for review in self.at.draft.reviews.values())
        self._total.setText(f"{spent} of {sum(editing.budgets(self.at.draft.unit))}")

    def reprice(self) -> None:
        for button, edit in self._edits.items():
            set_refusal(button, self.at.draft.preview(edit).refusal, button.accessibleName())


def between(at: Place) -> QWidget:
    return When(at, lambda: _both_have_budgets(at.draft), Divider(at))


def points_tab(at: Place) -> list[QWidget]:
    draft = at.draft
    total = at.via(lambda total: editing.with_total(draft.unit, total), lambda: sum(editing.budgets(draft.unit)))
    about = "What the referee allows for pilot and mecha together. The arrows between their names move points across."
    return [
        When(
            at, lambda: _both_have_budgets(draft), FieldGroup("Unit", Stepper(total, "Total", about, low=0, live=False))
        ),
        *(_sheet_points(Place(draft, kind)) for kind in draft.sheets),
    ]


def _sheet_points(at: Place) -> QWidget:
    kind = at.sheet.kind
    awards = award_list(
        (at / "awards").via(lambda awards: editing.with_awards(at.sheet, awards)),
        "points",
        "They are added to the budget.",
        "Points that the referee awards raise the budget, and stay here with their reasons.",
        noun=f"{kind} award",
    )
    budget = OptionalNumber(
        at / "budget",
        f"{kind.title()} budget",
        f"The {kind} has a budget",
        lambda: max(0, at.review.total),
        "Without one, as for most NPCs, it may cost any number of points.",
    )
    return FieldGroup(kind, budget, awards)
