"""Budgets: the unit's total, how it is divided, and the referee's awards."""

from PySide6.QtWidgets import QWidget

from robocompanion.core.sheets.sheet import Unit
from robocompanion.core.words import counted, signed
from robocompanion.systems.iwaku.sheets import editing
from robocompanion.ui.editors.draft import UnitDraft
from robocompanion.ui.editors.parts import Bound, EditButton, Fold, OptionalNumber, Place, Stepper, When, dotted
from robocompanion.ui.editors.parts.awards import award_list
from robocompanion.ui.widgets.buttons import Button
from robocompanion.ui.widgets.layouts import STRETCH, boxed, column, row

_FIT = "Fit the budgets to what is spent"


def _both_have_budgets(draft: UnitDraft) -> bool:
    return len(editing.budgets(draft.unit)) == 2


class FitButton(Bound):
    """Stands between the two budgets while one is overspent and the other can cover it."""

    edits = False

    def __init__(self, at: Place) -> None:
        super().__init__(at)
        button = Button("Fit", lambda: at.draft.apply(_FIT, self._fitted), kind="primary", icon="swap", tip=_FIT)
        button.setAccessibleName(_FIT)
        column(STRETCH, button, STRETCH, on=self)

    def _fitted(self) -> Unit:
        return editing.fitted(self.at.draft.unit, *(review.total for review in self.at.draft.reviews.values()))

    def refresh(self) -> None:
        draft = self.at.draft
        overspent = _both_have_budgets(draft) and any(review.to_spend < 0 for review in draft.reviews.values())
        self.setVisible(overspent and not draft.preview(self._fitted).refusal)


def budgets_fold(at: Place) -> Fold:
    draft = at.draft

    def summary() -> str:
        budgets = editing.budgets(draft.unit)
        return f"{counted(sum(budgets), 'point')} in all" if budgets else "None"

    def move(to: str, points: int) -> EditButton:
        return EditButton(
            at, f"Move a point to the {to}", lambda: editing.divided(draft.unit, at.sheet.budget + points)
        )

    def build() -> list[QWidget]:
        total = at.via(lambda total: editing.with_total(draft.unit, total), lambda: sum(editing.budgets(draft.unit)))
        together = When(
            at,
            lambda: _both_have_budgets(draft),
            Stepper(total, "Total", "What the referee allows for pilot and mecha together.", low=0, live=False),
            boxed(row(move("pilot", 1), move("mecha", -1), STRETCH)),
        )
        return [together, *(_budget(Place(draft, kind)) for kind in draft.sheets)]

    return Fold(at, "Budgets", summary, build)


def _budget(at: Place) -> QWidget:
    kind = at.sheet.kind
    return OptionalNumber(
        at / "budget",
        f"{kind.title()} budget",
        switch=f"The {kind} has a budget",
        start=lambda: max(0, at.review.total),
        about="Without one, as for most NPCs, it may cost any number of points.",
    )


def awards_fold(at: Place) -> Fold:
    sheets = [Place(at.draft, kind) for kind in at.draft.sheets]

    def summary() -> str:
        awards = (award for each in sheets for award in each.sheet.awards)
        return dotted(*(f"{signed(award.points)} {award.reason}" for award in awards), empty="None yet")

    about = "Points that the referee awards raise the budget, and stay here with their reasons."
    return Fold(at, "Awards", summary, lambda: list(map(_awards, sheets)), about)


def _awards(at: Place) -> QWidget:
    awards = (at / "awards").via(lambda awards: editing.with_awards(at.sheet, awards))
    return award_list(awards, "points", amount_about="They are added to the budget.", noun=f"{at.sheet.kind} award")
