"""The Interception tab: the exact odds of every variant, for a volley that the user describes."""

from typing import NamedTuple

from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from robocompanion.core.dice.pools import mean
from robocompanion.core.words import percent
from robocompanion.systems.multi_lock.battle.interception import GUN, explain
from robocompanion.systems.multi_lock.house_rules import Variant
from robocompanion.systems.multi_lock.odds.comparison import MAX_COMPARED, Volley
from robocompanion.ui import theme
from robocompanion.ui.editors.games.multi_lock.charts import Curves, Outcomes
from robocompanion.ui.editors.parts import FieldGroup, Place
from robocompanion.ui.widgets.fields import ComboBox, SpinBox
from robocompanion.ui.widgets.gauges import Align
from robocompanion.ui.widgets.layouts import FlowLayout, boxed, column, row
from robocompanion.ui.widgets.text import Label, paragraph, set_refusal


class _VariantRow(NamedTuple):
    about: Label
    outcomes: Outcomes
    stops: Label
    through: Label


class Comparison(QWidget):
    def __init__(self, at: Place) -> None:
        super().__init__()
        self._rules = at.draft.rules
        self._incoming = SpinBox("Incoming missiles", 1, MAX_COMPARED, 8)
        self._weapon = ComboBox("Answered with", [(False, "countermissiles"), (True, "a gun")])
        self._counters = SpinBox("Countermissiles", 1, MAX_COMPARED, 4)
        self._must_strike = QCheckBox("Count the strike roll, at")
        self._bonus = SpinBox("Strike bonus", -20, 20, max(-20, min(20, at.value.strike)))
        self._curves = Curves()
        self._rows = {
            variant: _VariantRow(
                paragraph(role="small"), Outcomes(f"{variant} outcomes"), Label(role="strong"), Label()
            )
            for variant in Variant
        }
        volley = (self._incoming, Label("incoming, met by"), self._counters, self._weapon)
        asked = boxed(FlowLayout(boxed(row(*volley)), boxed(row(self._must_strike, self._bonus)), spacing=12))
        column(
            FieldGroup("Missiles that get through", asked, boxed(self._table())),
            FieldGroup("Mean through, by the number of countermissiles", self._curves),
            spacing=10,
            on=self,
        )
        for box in (self._incoming, self._counters, self._bonus):
            box.valueChanged.connect(self._compare)
        self._weapon.activated.connect(self._compare)
        self._must_strike.toggled.connect(self._compare)
        self._compare()

    def _table(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setColumnStretch(0, 5)
        grid.setColumnStretch(1, 6)
        for across, title in enumerate(("Stops all", "Mean"), 2):
            grid.addWidget(Label(title, "small", "muted"), 0, across, Align.AlignRight)
            grid.setColumnMinimumWidth(across, theme.px(44))
        for down, (variant, (about, outcomes, stops, through)) in enumerate(self._rows.items(), 1):
            used = variant == self._rules["interception"]
            name = Label(variant.capitalize() + (" (in use)" if used else ""), "strong", "accent" if used else "text")
            stops.setAccessibleName(f"{variant} stops all")
            through.setAccessibleName(f"{variant} mean through")
            grid.addLayout(column(name, about, spacing=0), down, 0)
            grid.addWidget(outcomes, down, 1)
            grid.addWidget(stops, down, 2, Align.AlignRight)
            grid.addWidget(through, down, 3, Align.AlignRight)
        return grid

    def _compare(self) -> None:
        by_gun, rolls = self._weapon.currentData(), self._must_strike.isChecked()
        self._counters.setVisible(not by_gun)
        set_refusal(self._bonus, "" if rolls else "The odds take it as given that the interception strikes.")
        counters = GUN if by_gun else self._counters.value()
        volley = Volley(self._incoming.value(), counters, self._bonus.value() if rolls else None)
        for variant, (about, outcomes, stops, through) in self._rows.items():
            odds = volley.through(variant, self._rules)
            about.setText(explain(variant, self._rules, by_gun=by_gun))
            outcomes.set(odds, volley.incoming)
            stops.setText(percent(odds.get(0, 0)))
            through.setText(f"{mean(odds):.1f}")
        self._curves.set({variant: volley.curve(variant, self._rules) for variant in Variant}, counters)


def comparison_tab(at: Place) -> list[QWidget]:
    return [Comparison(at)]
