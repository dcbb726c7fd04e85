"""The fields from which an effect of the referee's is made, such as smoke or a fire."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import QWidget

from robocompanion.core.dice.pools import MAX_POOL
from robocompanion.core.errors import UserError
from robocompanion.core.rules.combat import BONUS_DICE
from robocompanion.core.sheets.sheet import MAX_NUMBER
from robocompanion.fight.mission.director import MissionDirector
from robocompanion.fight.mission.editing import gauges_of
from robocompanion.fight.mission.model import MAX_TURN
from robocompanion.fight.orders.overrides import Improvise
from robocompanion.ui.widgets.dialogs import Dialog, typed_name
from robocompanion.ui.widgets.fields import ComboBox, SpinBox, captioned, line_edit
from robocompanion.ui.widgets.layouts import row
from robocompanion.ui.widgets.text import paragraph

SMOKE = Improvise(name="Smoke", attack=-1, turns=2)


class EffectDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        director: MissionDirector,
        effect: Improvise,
        on_made: Callable[[Improvise], object],
        scopes: Mapping[str, Improvise] | None = None,
    ) -> None:
        """`scopes` are the choices of whom it bears on: each a title, and an effect on those whom that means."""
        combat, turn = director.game.combat, director.battle.turn_name.lower()
        measure = "dice" if combat.bonus_name == BONUS_DICE else combat.bonus_name
        self._scopes, self._on_made = scopes or {"": effect}, on_made
        self._name = line_edit("Name", effect.name)
        self._whom = ComboBox("Bears on", ((title, title) for title in self._scopes))
        self._attack = SpinBox(f"Attack {measure}", -MAX_POOL, MAX_POOL, effect.attack)
        self._defense = SpinBox(f"Defense {measure}", -MAX_POOL, MAX_POOL, effect.defense)
        self._gauge = ComboBox("Gauge", gauges_of(director, ()).items())
        self._gauge.setCurrentIndex(max(0, self._gauge.findData(effect.gauge)))
        self._each_turn = SpinBox(f"Change each {turn}", -MAX_NUMBER, MAX_NUMBER, effect.each_turn)
        self._turns = SpinBox(f"How many {turn}s it lasts", 0, MAX_TURN, effect.turns)
        self._turns.setSpecialValueText("Until you end it")
        first = (self._name, self._whom) if scopes else (self._name,)
        lines = first, (self._attack, self._defense), (self._gauge, self._each_turn), (self._turns,)
        super().__init__(
            parent,
            "An effect of your own",
            paragraph("It counts in rolls and odds. A number below 0 hinders."),
            *(row(*((captioned(field), 1) for field in line)) for line in lines),
            accept="Use it",
            on_accept=self._make,
        )
        self._name.selectAll()
        self._name.setFocus()

    def _make(self) -> None:
        attack, defense, each_turn = self._attack.value(), self._defense.value(), self._each_turn.value()
        if not (attack or defense or each_turn or self._turns.value()):
            raise UserError("Give it a number, or say how long it lasts.")
        effect = self._scopes[self._whom.currentData()].but(
            name=" ".join(typed_name(self._name.text()).split()),
            attack=attack,
            defense=defense,
            gauge=self._gauge.currentData() or "" if each_turn else "",
            each_turn=each_turn,
            turns=self._turns.value(),
        )
        self._on_made(effect)
