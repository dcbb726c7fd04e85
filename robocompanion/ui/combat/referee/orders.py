"""The referee's orders for the marked units."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from robocompanion.core.rules.fighter import Fighter
from robocompanion.core.words import clipped, isolated
from robocompanion.fight.mission.director import director_of
from robocompanion.fight.orders.commands import Order, on_the_field, orders
from robocompanion.fight.orders.overrides import Improvise, MakeCheck
from robocompanion.fight.orders.targets import named_units
from robocompanion.fight.views.referee import Offer
from robocompanion.ui.combat.options.board import Offers
from robocompanion.ui.combat.options.entry import FightField
from robocompanion.ui.combat.options.layout import Face
from robocompanion.ui.combat.referee.mission import ask_event
from robocompanion.ui.combat.session import FightSession
from robocompanion.ui.widgets.buttons import Button, Callback
from robocompanion.ui.widgets.keyboard.keys import key_hint
from robocompanion.ui.widgets.layouts import column, row
from robocompanion.ui.widgets.text import Label

_LONGEST_LIST = 40


def _whom(marked: Sequence[Fighter]) -> str:
    units = on_the_field(marked)
    names = ", ".join(isolated(unit.name) for unit in units)
    away = f" ({len(marked) - len(units)} more not on the field)" if len(marked) > len(units) else ""
    return f"For {names}{away}" if len(units) == 1 else f"For {len(units)} units{away}: {names}"


class Orders(QWidget):
    def __init__(self, session: FightSession, on_done: Callback) -> None:
        super().__init__()
        self._session, self._on_done = session, on_done
        self._orders: list[Order] = []
        self.who = FightField("Who", "Who: click cards, or type “raider 1-3”")
        self.what = FightField("Order", "What: “-3”, “fled”, “Smoke -1 for 2 turns”…")
        self.summary, self.offers = Label("", "small", "muted", elide=True), Offers()
        tip = "Smoke, a fire or a blessing: it changes rolls or a gauge, for some units, a side or the field."
        improvise = Button("Improvise…", self._ask_effect, kind="chip", tip=tip)
        add_event = Button("Add an event…", lambda: ask_event(self, session), kind="chip", tip="It fires by itself.")
        below = row((self.summary, 1), improvise, add_event, spacing=4)
        column(row(self.who, self.what), below, (self.offers, 1), spacing=4, margin=(0, 6, 0, 0), on=self)
        self.who.textEdited.connect(lambda text: session.mark(frozenset(named_units(session.fight.battle, text))))
        self.who.returnPressed.connect(self._ask_what)
        self.what.textChanged.connect(self.refresh)
        self.what.returnPressed.connect(self._give_typed)
        self.offers.chosen.connect(self._give)

    def take_focus(self) -> None:
        self.who.setFocus()
        self.who.selectAll()

    def _ask_what(self) -> None:
        if self._session.marked or not self.who.text().strip():
            self.what.setFocus()
            self.what.selectAll()

    def refresh(self) -> None:
        fight, typed = self._session.fight, self.what.text()
        units = self._marked()
        names = ", ".join(unit.name for unit in units)
        if named_units(fight.battle, self.who.text()) != self._session.marked:
            self.who.setText(names)
        if units:
            self.summary.set(_whom(units), "warning")
        elif self.who.text().strip():
            self.summary.set(f"No unit in this fight is called “{self.who.text().strip()}”.", "bad")
        else:
            how = f"Click a card, {key_hint('Ctrl+click')} for more, or type a name or a side."
            self.summary.set(f"No unit is marked. {how}", "muted")
        self._orders = orders(fight.game, fight.battle, units, typed)
        offers = [Offer(each.label, about=each.about, why_not=each.why_not, group=each.group) for each in self._orders]
        self.offers.set([Face(each, proposed=bool(typed.strip()) and not at) for at, each in enumerate(offers)])
        self.offers.arrange()

    def _marked(self) -> list[Fighter]:
        return [unit for unit in self._session.fight.battle.units if unit.id in self._session.marked]

    def _ask_effect(self) -> None:
        from robocompanion.ui.missions.effect_dialog import SMOKE, EffectDialog

        battle, units = self._session.fight.battle, on_the_field(self._marked())
        marked = clipped(", ".join(unit.name for unit in units), _LONGEST_LIST)
        scopes: dict[str, Improvise] = {marked: SMOKE.but(units=tuple(unit.id for unit in units))} if units else {}
        scopes["The whole field"] = SMOKE
        scopes |= {f"All of {name}": SMOKE.but(side=side) for side, name in enumerate(battle.sides)}
        EffectDialog(self, director_of(battle), SMOKE, self._session.submit, scopes).open()

    def _give(self, place: int) -> None:
        override = self._orders[place].override
        self._session.submit(override)
        self.what.clear()
        if isinstance(override, MakeCheck):
            self._on_done()

    def _give_typed(self) -> None:
        if not self.what.text().strip():
            return
        if why_not := self._orders[0].why_not if self._orders else "First say who the order is for":
            self.summary.set(f"{why_not}.", "bad")
        else:
            self._give(0)
            self._on_done()
