"""The odds of a build: how each function does against an opponent, and what to buy next."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu, QWidget

from robocompanion.core.errors import UserError
from robocompanion.core.review import counted
from robocompanion.core.sheet import Unit
from robocompanion.store.units import unit_of
from robocompanion.systems.iwaku import advice
from robocompanion.systems.iwaku.generator import spend_leftover
from robocompanion.ui import theme
from robocompanion.ui.editors.draft import Draft
from robocompanion.ui.editors.parts import Action, At, Bound, Group, Note, When
from robocompanion.ui.widgets.buttons import Button, add_item, attach_menu
from robocompanion.ui.widgets.gauges import BarChart, Meter
from robocompanion.ui.widgets.layouts import STRETCH, boxed, column, row
from robocompanion.ui.widgets.panels import Panel
from robocompanion.ui.widgets.text import Label, paragraph, set_tip
from robocompanion.ui.widgets.unit_picker import pick_unit

MOST_FIGURES = 3
MOST_SUGGESTIONS = 8


class Opponent(QObject):
    """Whom one draft's advice is measured against."""

    key: str | None = None

    @staticmethod
    def of(draft: Draft) -> "Opponent":
        return draft.findChild(Opponent) or Opponent(draft)

    def unit(self, draft: Draft) -> Unit:
        documents = draft.workspace.library.unit(self.key) if draft.workspace and self.key else []
        return unit_of(draft.game, documents) or advice.reference_opponent(draft.rules)


class OpponentButton(Bound):
    edits = False

    def __init__(self, at: At) -> None:
        super().__init__(at)
        self._button = Button("", kind="flat", icon="target", tip="Choose the opponent")
        self._button.setAccessibleName("Opponent")
        column(attach_menu(self._button, self._fill), on=self)

    def _fill(self, menu: QMenu) -> None:
        add_item(menu, advice.reference_opponent(self.at.draft.rules)[0].name, partial(self._choose, None))
        if workspace := self.at.draft.workspace:
            add_item(menu, "A unit from the library…", lambda: pick_unit(self._button, workspace, self._choose))

    def _choose(self, key: str | None) -> None:
        Opponent.of(self.at.draft).key = key
        self.at.draft.changed.emit()

    def refresh(self) -> None:
        draft, key = self.at.draft, Opponent.of(self.at.draft).key
        entry = draft.workspace.library.entry(key) if draft.workspace and key else None
        name = (entry or advice.reference_opponent(draft.rules)[0]).name
        self._button.set(f"Against {name if len(name) <= 24 else name[:23] + '…'}")


class FunctionForecast(Bound):
    edits = False

    def __init__(self, at: At) -> None:
        super().__init__(at)
        self._figures = [(Label(role="title"), Label(role="small", tone="muted")) for _ in range(MOST_FIGURES)]
        self._chart, self._axis = BarChart("Chance of each amount", 48), Label(role="small", tone="muted")
        self._chart.setFixedWidth(theme.px(170))
        figures = (column(*each, spacing=0) for each in self._figures)
        self._odds = boxed(row(*figures, STRETCH, self._axis, self._chart, spacing=14))
        self._why_not = paragraph(role="small")
        panel = Panel(self._odds, self._why_not, title="Odds", margin=(12, 4, 12, 8), spacing=0)
        panel.header.addWidget(OpponentButton(at))
        column(panel, on=self)

    def reprice(self) -> None:
        draft, why_not = self.at.draft, "This function has no roll to forecast."
        try:
            opponent = Opponent.of(draft).unit(draft)
            forecast = advice.function_forecast(draft.unit, int(self.at.field[-1]), opponent, draft.rules)
        except UserError as error:
            forecast, why_not = None, str(error)
        self._why_not.setText(why_not)
        self._why_not.setVisible(not forecast)
        self._odds.setVisible(bool(forecast))
        if forecast:
            figures = (*forecast.figures, *[("", "")] * MOST_FIGURES)
            for (figure, label), (name, value) in zip(self._figures, figures, strict=False):
                figure.setText(value)
                label.setText(name)
            self._chart.set(forecast.chart)
            self._axis.setText(forecast.chart_label if forecast.chart else "")


class BestNextPoint(Bound):
    edits = False

    def __init__(self, at: At) -> None:
        super().__init__(at)
        self._suggestions: list[advice.Suggestion] = []
        self._for: Unit = ()
        self._rows = []
        for index in range(MOST_SUGGESTIONS):
            meter, button = Meter("Gain in strength"), Button("", partial(self._buy, index))
            button.setMinimumWidth(theme.px(110))
            self._rows.append((boxed(row((meter, 1), button, spacing=16)), meter, button))
        self._none = paragraph()
        panel = Panel(paragraph(advice.RATING_ABOUT, role="small"), self._none, title="Best next point")
        panel.header.addWidget(OpponentButton(at))
        for line, _, _ in self._rows:
            panel.body.addWidget(line)
        column(panel, on=self)

    def _buy(self, index: int) -> None:
        # A suggestion holds whole sheets, so one made before the latest edit would take that edit back.
        if self._for is self.at.draft.unit:
            suggestion = self._suggestions[index]
            self.at.draft.apply(self.at.label(suggestion.label), partial(self._own, suggestion))

    def _own(self, suggestion: advice.Suggestion) -> Unit:
        return tuple(sheet for sheet in suggestion.unit if sheet.kind in self.at.draft.sheets)

    def reprice(self) -> None:
        draft, why_none = self.at.draft, "No single purchase makes this unit stronger against this opponent."
        try:
            found = advice.best_next_points(draft.unit, Opponent.of(draft).unit(draft), draft.rules)
        except UserError as error:
            found, why_none = [], str(error)
        self._for, self._suggestions = draft.unit, found[:MOST_SUGGESTIONS]
        self._none.setText(why_none)
        self._none.setVisible(not found)
        for index, (line, _, _) in enumerate(self._rows):
            line.setVisible(index < len(found))
        best = max((each.gain for each in self._suggestions), default=1)
        for (_, meter, button), each in zip(self._rows, self._suggestions, strict=False):
            meter.set(round(100 * each.gain / best), 100, f"+{each.gain:.0%} strength", label=each.label)
            button.set(f"Buy for {each.points} pt" if each.points > 0 else "Take for free")
            button.setAccessibleName(f"Buy {each.label}")
            set_tip(button, draft.preview(partial(self._own, each)).about)


def advice_tab(at: At) -> list[QWidget]:
    draft = at.draft

    def leftover() -> int:
        return sum(max(0, each.budget - each.total) for each in draft.reviews.values() if each.budget is not None)

    def spent() -> Unit:
        return spend_leftover(draft.unit, draft.rules)

    spend = Action(at, "Spend the leftover points", spent, icon="generate", kind="primary")
    about = Note(at, lambda: f"{counted(leftover(), 'point')} unspent. They can go on more of what the unit has.")
    return [When(at, leftover, Group("Leftover points", about, spend)), BestNextPoint(at)]
