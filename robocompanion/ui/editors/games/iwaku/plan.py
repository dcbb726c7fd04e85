"""A unit's plan, and the offer to buy from it once the points are there."""

from functools import partial

from PySide6.QtWidgets import QMenu

from robocompanion.core.words import clipped, counted
from robocompanion.systems.iwaku.review import plan
from robocompanion.systems.iwaku.review.plan import Planned, Priced
from robocompanion.ui.editors.games.iwaku.shared import kind_and_rank
from robocompanion.ui.editors.parts import Bound, Fold, Place, dotted
from robocompanion.ui.editors.parts.rows import ItemLine, RowList
from robocompanion.ui.widgets.buttons import Button, add_item, attach_menu
from robocompanion.ui.widgets.layouts import STRETCH, column, row
from robocompanion.ui.widgets.panels import Glyph, Panel
from robocompanion.ui.widgets.text import Label, literal, paragraph

ABOUT = "What the unit will buy later. It costs nothing until then, and is offered once an award covers it."
EMPTY = "Add a purchase here or from the advice. To save up for a new function, build it and set it aside."


def add_to_plan(at: Place, planned: Planned) -> None:
    at.draft.apply(at.label(f"plan {planned.label}"), lambda: plan.added(at.draft.unit, planned))


def _line(each: Priced) -> ItemLine:
    planned, what = each.planned, each.planned.what
    if each.why_not:
        return ItemLine(planned.label, each.why_not, mark="warning")
    function = "" if isinstance(what, str) else dotted(kind_and_rank(what), what.requires.short, *what.add_ons)
    state = f"needs {counted(each.lacking, 'more point')}" if each.lacking else "affordable"
    return ItemLine(planned.label, dotted(planned.kind.title(), function, state), f"{each.points} pt")


class PlanList(Bound):
    edits = False

    def __init__(self, at: Place) -> None:
        super().__init__(at)
        self._priced: list[Priced] = []
        self._list, self._about = RowList("Planned purchases"), paragraph(role="small")
        self._list.currentRowChanged.connect(self._show_buttons)
        add = attach_menu(Button("Add to the plan", icon="add"), self._fill)
        self._buy, self._drop = Button("Buy now", self._buy_chosen), Button("Remove", self._drop_chosen, icon="trash")
        column(self._about, self._list, row(add, STRETCH, self._buy, self._drop), on=self)

    @property
    def _chosen(self) -> Planned:
        return self._priced[self._list.currentRow()].planned

    def refresh(self) -> None:
        draft = self.at.draft
        self._priced = list(plan.priced(draft.unit, draft.rules))
        place = min(max(0, self._list.currentRow()), len(self._priced) - 1)
        self._list.show_rows(list(map(_line, self._priced)), place)
        for each in (self._list, self._buy, self._drop):
            each.setVisible(bool(self._priced))
        total = f"It comes to {counted(sum(each.points for each in self._priced), 'point')}."
        self._about.setText(f"{ABOUT} {total if self._priced else EMPTY}")
        self._show_buttons()

    def _show_buttons(self, *_: object) -> None:
        if self._priced:
            draft = self.at.draft
            pricing = draft.preview(partial(plan.bought, draft.unit, self._chosen, draft.rules))
            self._buy.set(pricing.after("Buy now"))
            pricing.show_on(self._buy, "Put it on the sheet.")

    def _buy_chosen(self) -> None:
        draft, chosen = self.at.draft, self._chosen
        draft.apply(self.at.label(f"buy {chosen.label}"), partial(plan.bought, draft.unit, chosen, draft.rules))

    def _drop_chosen(self) -> None:
        draft, chosen = self.at.draft, self._chosen
        draft.apply(self.at.label(f"take {chosen.label} off the plan"), partial(plan.dropped, draft.unit, chosen))

    def _fill(self, menu: QMenu) -> None:
        draft = self.at.draft
        for group in plan.step_groups(draft.unit, draft.rules):
            steps = menu.addMenu(literal(clipped(group.title, 40)))
            # A large unit has hundreds of steps, so only those that are looked at are priced.
            steps.aboutToShow.connect(
                partial(self._fill_steps, steps, [Planned(group.kind, each.label) for each in group.steps])
            )
        if functions := plan.can_wait(draft.unit, draft.rules):
            menu.addSeparator()
            aside = menu.addMenu("Set a function aside")
            for function in functions:
                label, edit = self.at.label(f"set {function.name} aside"), partial(plan.set_aside, draft.unit, function)
                add_item(aside, draft.preview(edit).after(function.name), partial(draft.apply, label, edit))

    def _fill_steps(self, menu: QMenu, steps: list[Planned]) -> None:
        draft = self.at.draft
        menu.clear()
        for planned in steps:
            priced = plan.priced_last(draft.unit, planned, draft.rules)
            text = planned.label if priced.why_not else f"{planned.label} ({priced.points} pt)"
            add_item(menu, text, partial(add_to_plan, self.at, planned), why_not=priced.why_not)


def plan_fold(at: Place) -> Fold:
    def summary() -> str:
        return dotted(*(each.label for each in plan.plan_of(at.draft.unit)), empty="Nothing to buy later")

    return Fold(at, "Plan", summary, lambda: [PlanList(at)])


class PlanOffer(Bound):
    """Shows, above every tab, what the budgets now cover of the plan."""

    edits = False

    def __init__(self, at: Place) -> None:
        super().__init__(at)
        self._text, self._buy = Label(elide=True), Button("Buy from the plan", self._buy_all, kind="primary")
        offer = Panel(row(Glyph("star", "accent"), (self._text, 1), self._buy), edge="accent", margin=(12, 4, 12, 4))
        column(offer, on=self)

    def refresh(self) -> None:
        due = plan.due(self.at.draft.unit, self.at.draft.rules)
        self._text.setText(f"The points are there for {', '.join(each.label for each in due)}.")
        self.setVisible(bool(due))

    def _buy_all(self) -> None:
        draft = self.at.draft
        draft.apply(self.at.label("buy from the plan"), partial(plan.with_due_bought, draft.unit, draft.rules))
