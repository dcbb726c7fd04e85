"""The open request: its prompt, and the ways to answer it."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent

from robocompanion.core.rules.events import Kind
from robocompanion.fight.orders.overrides import MakeCheck
from robocompanion.fight.play.autopilot import ENEMIES
from robocompanion.fight.play.requests import Choice, Idle, Input, Number, Picked, Roll
from robocompanion.fight.views.asking import Offered, asking
from robocompanion.fight.views.referee import (
    Offer,
    is_decided,
)
from robocompanion.ui import theme
from robocompanion.ui.combat.keys import NO_KEY, OptionKeys, with_key
from robocompanion.ui.combat.options.board import Offers
from robocompanion.ui.combat.options.entry import AnswerBox, FightField
from robocompanion.ui.combat.options.forecaster import Forecaster
from robocompanion.ui.combat.options.layout import Face
from robocompanion.ui.combat.session import FightSession
from robocompanion.ui.widgets.buttons import Button
from robocompanion.ui.widgets.gauges import height_of, width_of
from robocompanion.ui.widgets.layouts import add, boxed, row
from robocompanion.ui.widgets.panels import Panel
from robocompanion.ui.widgets.text import Label, paragraph, set_tip

_MOST_SPOKEN = 12
_LONGEST_ATTEMPT = 300


class QuestionPanel(Panel):
    answered = Signal()

    def __init__(self, session: FightSession) -> None:
        super().__init__(edge="edge", margin=(12, 8, 12, 8), spacing=6)
        self._session = session
        self.by_key: dict[str, Offered] = {}
        self._keys, self.forecaster = OptionKeys(), Forecaster(self)
        self._faces: dict[int, Face] = {}  # By the option's place, and without its forecast.
        self._listed: list[Offered] = []
        self._proposal: Input | None = None
        self.on_cards: dict[int, tuple[str, Input]] = {}  # By unit: the key, and what a click on its card does.
        self.prompt, self.hint = paragraph("", "text", "heading"), Label("", "small", "muted", elide=True)
        self.entry, self.offers = AnswerBox(), Offers()
        self.accept = Button("Accept  (Space)", self.accept_proposal, kind="primary")
        self.phase = Button("", self.toggle_enemy_phase, icon="skip")
        self.latest = Button("Return to latest  (End)", self.return_to_latest, icon="redo")
        tip = "The fight has been played from here in another way too. Show that in place of the later steps."
        self.take = Button("Other take", lambda: session.do(session.fight.switch_take), icon="swap", tip=tip)
        for button in (self.accept, self.phase, self.latest, self.take):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._foot = boxed(row((self.hint, 1), self.take, self.latest, self.accept, self.phase, spacing=6))
        self.trying = FightField(
            "What is being tried", "What is being tried? Such as: talk the guard into opening the gate"
        )
        self.trying.setMaxLength(_LONGEST_ATTEMPT)
        self._outcome_due = False  # The words stay until a check is rolled, since one may be cancelled or refused.
        self.trying.returnPressed.connect(self.answered)
        add(self.body, self.prompt, self.trying, self.entry, (self.offers, 1), self._foot)
        self.offers.chosen.connect(lambda place: self.answer(self._listed[place].answer))
        self.forecaster.progressed.connect(self._show_forecasts)
        self.entry.answered.connect(self.answer)
        self.entry.roll_for_me.clicked.connect(self.roll_for_me)

    def refresh(self) -> None:
        fight = self._session.fight
        request, (words, offered, hint) = fight.request, asking(fight, self._session.marked)
        if isinstance(request, Roll | Number):
            self.entry.ask(request)
        self.entry.setVisible(isinstance(request, Roll | Number))
        if self._outcome_due and any(event.kind is Kind.CHECK for event in fight.moments[fight.position].events):
            self._outcome_due = False
            self.trying.clear()
        self.trying.setVisible(any(isinstance(answer, MakeCheck) for _, answer in offered))
        self._proposal = fight.enemy_answer() if isinstance(request, Choice) else None
        options = enumerate(request.options if isinstance(request, Choice) and self._session.forecasts else ())
        self.forecaster.begin({at: each.forecast for at, each in options if each.forecast and not each.why_not})
        hint = self._list(offered) or hint
        tone = {0: "good", 1: "bad"}.get(fight.battle.winner, "warning") if is_decided(fight) else ""
        self.prompt.set(words, tone or "text")
        self.set_edge(tone or "edge")
        self._fit_prompt()
        self.offers.setVisible(bool(self._listed) or not isinstance(request, Idle))
        self._show_foot(hint, offered)

    def _fit_prompt(self) -> None:
        fits = width_of(self.prompt.text(), "title") < self.width() - theme.px(30)
        theme.restyle(self.prompt, role="title" if fits else "heading")
        # The tabs below may take room from the options, but not from the question itself.
        needed = 0 if fits else height_of(self.prompt.text(), self.width() - theme.px(30), "heading")
        self.prompt.setMinimumHeight(min(needed, theme.px(100)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_prompt()

    def _list(self, offered: list[Offered]) -> str:
        """List the options, but for the settings that a unit's card offers. Return a hint on those."""
        fight, hint, self._faces = self._session.fight, "", {}
        typing = isinstance(fight.request, Roll | Number)
        keys = [""] * len(offered) if typing else self._keys_of([each for each, _ in offered])
        self.by_key, self.on_cards, self._listed = dict(zip(keys, offered, strict=True)), {}, []
        self.by_key.pop("", None)
        for at, (key, (each, answer)) in enumerate(zip(keys, offered, strict=True)):
            if each.unit is not None and not each.why_not:
                self.on_cards.setdefault(each.unit, (key or NO_KEY, answer))
                if each.on is not None:
                    hint = f"{each.group}: click a card"
                    continue
            self._listed.append(Offered(each, answer))
            self._faces[at] = Face(each, key, answer == self._proposal)
        self.offers.set(self._with_forecasts())
        return hint

    def _with_forecasts(self) -> list[Face]:
        forecasts = self.forecaster.forecasts
        return [
            replace(face, offer=replace(face.offer, forecast=forecasts[at])) if at in forecasts else face
            for at, face in self._faces.items()
        ]

    def _show_forecasts(self) -> None:
        self.offers.set(self._with_forecasts())
        self.offers.lay_out()

    def spoken(self) -> str:
        """Return the question as a screen reader should say it: the prompt, then the first options with their keys."""
        if not self.entry.isHidden():
            return f"{self.prompt.text()}. {self.entry.needs.text() or self.entry.about.text()}"
        legal = [face for face in self._faces.values() if not face.offer.why_not]
        said = [with_key(face.offer.label, face.key) + ", proposed" * face.proposed for face in legal[:_MOST_SPOKEN]]
        said += [f"{len(legal) - _MOST_SPOKEN} more"] if legal[_MOST_SPOKEN:] else []
        return f"{self.prompt.text()} {'. '.join(said)}".strip()

    def _keys_of(self, offers: list[Offer]) -> list[str]:
        request, units = self._session.fight.request, self._session.fight.battle.units
        if not isinstance(request, Choice):
            return self._keys.of(offers)
        sides = ([unit.id for unit in units if unit.side == side] for side in (0, 1))
        places = {unit: place for side in sides for place, unit in enumerate(side, 1)}
        return self._keys.of(offers, (type(request.question), request.unit.side), places)

    def _show_foot(self, hint: str, offered: list[Offered]) -> None:
        fight, proposal = self._session.fight, self._proposal
        later = fight.steps_ahead
        if isinstance(proposal, Picked):
            hint = f"Proposed: {offered[proposal.index].offer.label}"
        self.hint.set("Later steps are kept." if later else hint, "warning" if later else "muted")
        self.latest.setVisible(bool(later))
        self.take.setVisible(bool(fight.other_takes()))
        self.accept.setVisible(proposal is not None)
        self.phase.setVisible(fight.acting == ENEMIES)
        if fight.enemy_phase:
            self.phase.set("Take over  (E)")
            set_tip(self.phase, "Tactics are playing the enemy phase. Choose for the enemies yourself.")
        else:
            self.phase.set("Play phase  (E)")
            set_tip(self.phase, "Tactics play every enemy, and stop only where a player must decide or dice are typed.")

    def answer(self, entry: Input) -> None:
        if isinstance(entry, MakeCheck):
            entry = entry.but(trying=self.trying.text().strip())
            self._outcome_due = True
        self._session.submit(entry)
        self.answered.emit()

    def press(self, key: str) -> bool:
        """Choose the option that has this key, and return whether there is one."""
        if key not in self.by_key:
            return False
        each, answer = self.by_key[key]
        if each.why_not:
            self.hint.set(f"{each.label}: {each.why_not}", "bad")
        else:
            self.answer(answer)
        return True

    def accept_proposal(self) -> None:
        if self._proposal:
            self.answer(self._proposal)

    def roll_for_me(self) -> None:
        self._session.do(self._session.fight.roll_for_us)
        self.answered.emit()

    def return_to_latest(self) -> None:
        self._session.go_to(len(self._session.fight.moments) - 1)
        self.answered.emit()

    def toggle_enemy_phase(self) -> None:
        fight = self._session.fight
        if isinstance(fight.request, Idle):
            return
        if fight.acting != ENEMIES:
            self.hint.set("It is not the enemies’ turn to act.", "bad")
            return
        self._session.do(fight.take_over if fight.enemy_phase else fight.play_enemy_phase)
        self.answered.emit()
