"""Add units from the library to a fight under way."""

from typing import Literal

from PySide6.QtWidgets import QBoxLayout, QWidget

from robocompanion.core.rules.battle import MAX_UNITS
from robocompanion.store.units import entrant_of
from robocompanion.ui.combat.session import FightSession
from robocompanion.ui.widgets.documents.unit_picker import pick_unit
from robocompanion.ui.widgets.fields import ComboBox, SpinBox
from robocompanion.ui.widgets.layouts import row
from robocompanion.ui.widgets.text import Label


def add_unit(session: FightSession, side: Literal[0, 1], anchor: QWidget) -> None:
    count = SpinBox("Copies", 1, MAX_UNITS, 1)
    arrival = ComboBox("Arrival", [("now", "Joins now"), ("hidden", "Joins hidden"), ("reserve", "Waits in reserve")])

    def join(key: str) -> None:
        how, documents = arrival.currentData(), session.workspace.library.unit(key)
        details = {"hidden": how == "hidden", "arrives": 0 if how == "reserve" else None}
        session.do(
            lambda: session.fight.add([entrant_of(session.fight.game, documents, side, **details)] * count.value())
        )

    picker = pick_unit(anchor, session.workspace, join)
    layout = picker.layout()
    assert isinstance(layout, QBoxLayout)
    layout.insertLayout(1, row(Label("Copies", tone="muted"), count, (arrival, 1)))
    QWidget.setTabOrder(picker.search, count)
    QWidget.setTabOrder(count, arrival)
