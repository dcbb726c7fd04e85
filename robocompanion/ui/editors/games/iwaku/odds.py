"""How each function does against an opponent of the user's choice."""

from PySide6.QtWidgets import QSizePolicy

from robocompanion.core.errors import UserError
from robocompanion.core.rules.questions import Forecast
from robocompanion.systems.iwaku.odds import face_off
from robocompanion.ui import theme
from robocompanion.ui.editors.draft import UnitDraft
from robocompanion.ui.editors.games.iwaku.opponent import OpponentButton, opponent
from robocompanion.ui.editors.games.iwaku.shared import kind_and_rank
from robocompanion.ui.editors.parts import Bound, Place, dotted
from robocompanion.ui.editors.parts.rows import ItemLine, RowList
from robocompanion.ui.widgets.gauges import BarChart
from robocompanion.ui.widgets.layouts import STRETCH, boxed, column, row
from robocompanion.ui.widgets.panels import Panel
from robocompanion.ui.widgets.text import Label, paragraph

MOST_FIGURES = 3
MOST_FORECASTS = 20  # In the loadout. Any function shows its own in the Functions tab.


def _forecast(draft: UnitDraft, index: int) -> tuple[Forecast | None, str]:
    """Returns a function's forecast, and what to say if it has none."""
    try:
        forecast = face_off.function_forecast(draft.unit, index, opponent(draft), draft.rules)
    except UserError as error:
        return None, str(error)
    return forecast, "This function has no roll to forecast."


class FunctionForecast(Bound):
    edits = False

    def __init__(self, at: Place) -> None:
        super().__init__(at)
        self._figures = [(Label(role="title"), Label(role="small", tone="muted")) for _ in range(MOST_FIGURES)]
        self._chart, self._axis = BarChart("Chance of each amount", 48), Label(role="small", tone="muted", elide=True)
        self._chart.setMaximumWidth(theme.px(170))
        self._chart.setMinimumWidth(60)
        figures = (column(*each, spacing=0) for each in self._figures)
        plot = boxed(row(STRETCH, self._axis, (self._chart, 9), spacing=8))
        self._odds = boxed(row(*figures, (plot, 1), spacing=14))
        # Where room is short, the chart gives way before the figures, and the window never widens for either.
        for each in (plot, self):
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._why_not = paragraph(role="small")
        panel = Panel(self._odds, self._why_not, title="Odds", margin=(12, 4, 12, 8), spacing=0)
        panel.header.addWidget(OpponentButton(at))
        column(panel, on=self)

    def reprice(self) -> None:
        forecast, why_not = _forecast(self.at.draft, self.at.index)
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


class Loadout(Bound):
    """The mecha's functions at a glance. A click goes to one."""

    edits = False

    def __init__(self, at: Place) -> None:
        super().__init__(at)
        self._list = RowList("Loadout")
        self._list.itemClicked.connect(lambda: at.draft.wanted.emit(("mecha", "functions", self._list.currentRow())))
        about = paragraph(
            "Its weapons, defenses and other systems. Click one to change it or to add more.", role="small"
        )
        panel = Panel(about, self._list, title="Functions", margin=(12, 6, 12, 8), spacing=4)
        panel.header.addWidget(OpponentButton(at))
        column(panel, on=self)

    def reprice(self) -> None:
        rows = []
        for index, function in enumerate(self.at.sheet.functions):
            forecast = _forecast(self.at.draft, index)[0] if index < MOST_FORECASTS else None
            figures = dotted(*(f"{name} {value}" for name, value in forecast.figures)) if forecast else ""
            detail = dotted(kind_and_rank(function), function.requires.short, *function.add_ons)
            rows.append(ItemLine(function.name, detail, figures))
        self._list.show_rows(rows, -1)
