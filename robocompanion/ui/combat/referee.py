"""The referee's desk: orders for the marked units, notes, and new arrivals."""

from typing import Literal

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QBoxLayout, QCheckBox, QPlainTextEdit, QWidget

from robocompanion.core.battle import MAX_UNITS
from robocompanion.core.overrides import MakeCheck, Note
from robocompanion.core.referee import Order, named_units, orders
from robocompanion.core.view import Offer
from robocompanion.store.units import entrant_of
from robocompanion.ui.combat.entry import Field
from robocompanion.ui.combat.offer_layout import Face
from robocompanion.ui.combat.offers import Offers
from robocompanion.ui.combat.play import Play
from robocompanion.ui.widgets.buttons import Button
from robocompanion.ui.widgets.fields import ComboBox, SpinBox
from robocompanion.ui.widgets.layouts import column, row
from robocompanion.ui.widgets.text import Label
from robocompanion.ui.widgets.unit_picker import pick_unit

_MARGIN = (0, 6, 0, 0)


class Orders(QWidget):
    finished = Signal()

    def __init__(self, play: Play) -> None:
        super().__init__()
        self._play = play
        self._orders: list[Order] = []
        self.who = Field("Who", "Who: click cards, or type “raider 1-3”")
        self.what = Field("Order", "What: “-3”, “bonus 2”, “fled”…")
        self.summary, self.offers = Label("", "small", "muted", elide=True), Offers()
        column(row(self.who, self.what), self.summary, (self.offers, 1), spacing=4, margin=_MARGIN, on=self)
        self.who.textEdited.connect(lambda text: play.mark(frozenset(named_units(play.fight.battle, text))))
        self.who.returnPressed.connect(self._ask_what)
        self.what.textChanged.connect(self.refresh)
        self.what.returnPressed.connect(self._give_typed)
        self.offers.chosen.connect(self._give)

    def take_focus(self) -> None:
        self.who.setFocus()
        self.who.selectAll()

    def _ask_what(self) -> None:
        if self._play.marked or not self.who.text().strip():
            self.what.setFocus()
            self.what.selectAll()

    def refresh(self) -> None:
        fight, typed = self._play.fight, self.what.text()
        units = [unit for unit in fight.battle.units if unit.id in self._play.marked]
        names = ", ".join(unit.name for unit in units)
        if named_units(fight.battle, self.who.text()) != self._play.marked:
            self.who.setText(names)
        if units:
            self.summary.set(f"For {names}" if len(units) == 1 else f"For {len(units)} units: {names}", "warning")
        elif self.who.text().strip():
            self.summary.set(f"No unit in this fight is called “{self.who.text().strip()}”.", "bad")
        else:
            self.summary.set("No unit is marked. Click a card, Ctrl+click for more, or type a name or a side.", "muted")
        self._orders = orders(fight.game, fight.battle, units, typed)
        offers = [Offer(each.label, about=each.about, why_not=each.why_not, group=each.group) for each in self._orders]
        self.offers.set([Face(each, proposed=bool(typed.strip()) and not at) for at, each in enumerate(offers)])

    def _give(self, place: int) -> None:
        override = self._orders[place].override
        self._play.submit(override)
        self.what.clear()
        if isinstance(override, MakeCheck):
            self.finished.emit()

    def _give_typed(self) -> None:
        if not self.what.text().strip():
            return
        if why_not := self._orders[0].why_not if self._orders else "First say who the order is for":
            self.summary.set(f"{why_not}.", "bad")
        else:
            self._give(0)
            self.finished.emit()


class Notes(QWidget):
    finished = Signal()

    def __init__(self, play: Play) -> None:
        super().__init__()
        self._play = play
        self.text, self.field = QPlainTextEdit(), Field("Note", "Write a note in the log")
        self.text.setAccessibleName("Notes")
        self.text.setReadOnly(True)
        self.text.setPlaceholderText("The encounter’s notes and the referee’s lines of the log are gathered here.")
        self.public = QCheckBox("Players see it")
        writing = row((self.field, 1), self.public, Button("Add note", self._write))
        column(writing, (self.text, 1), spacing=6, margin=_MARGIN, on=self)
        self.field.returnPressed.connect(self._write)

    def take_focus(self) -> None:
        self.field.setFocus()

    def refresh(self) -> None:
        fight = self._play.fight
        written = [event.text for event in fight.log() if event.tone == "referee" and not event.units]
        self.text.setPlainText("\n\n".join(filter(None, (fight.setup.notes.strip(), "\n".join(written)))))

    def _write(self) -> None:
        before = self._play.fight.position
        if text := self.field.text().strip():
            self._play.submit(Note(text=text, public=self.public.isChecked()))
        if self._play.fight.position != before:
            self.field.clear()
            self.finished.emit()


def add_unit(play: Play, side: Literal[0, 1], anchor: QWidget) -> None:
    count = SpinBox("Copies", 1, MAX_UNITS, 1)
    arrival = ComboBox("Arrival", [("now", "Joins now"), ("hidden", "Joins hidden"), ("reserve", "Waits in reserve")])

    def join(key: str) -> None:
        how, documents = arrival.currentData(), play.workspace.library.unit(key)
        details = {"hidden": how == "hidden", "arrives": 0 if how == "reserve" else None}
        play.do(lambda: play.fight.add([entrant_of(play.fight.game, documents, side, **details)] * count.value()))

    picker = pick_unit(anchor, play.workspace, join)
    layout = picker.layout()
    assert isinstance(layout, QBoxLayout)
    layout.insertLayout(1, row(Label("Copies", tone="muted"), count, (arrival, 1)))
    QWidget.setTabOrder(picker.search, count)
    QWidget.setTabOrder(count, arrival)
