"""The open request: its prompt, and the ways to answer it."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent

from robocompanion.core.rules.battle import NO_FIGHT, Battle
from robocompanion.core.rules.events import Kind
from robocompanion.core.words import isolated
from robocompanion.fight.orders.overrides import BringIn, EndBattle, MakeCheck, StartFight
from robocompanion.fight.play.autopilot import ENEMIES
from robocompanion.fight.play.requests import Choice, Idle, Input, Number, Numbered, Picked, Roll, Rolled
from robocompanion.fight.views.referee import (
    Offer,
    heading,
    is_decided,
    is_scene,
    referees_offers,
    referees_prompt,
)
from robocompanion.ui import theme
from robocompanion.ui.combat.keys import NO_KEY, OptionKeys, with_key
from robocompanion.ui.combat.options.board import Offers
from robocompanion.ui.combat.options.entry import AnswerBox, Field
from robocompanion.ui.combat.options.forecaster import Forecaster
from robocompanion.ui.combat.options.layout import Face
from robocompanion.ui.combat.session import FightSession
from robocompanion.ui.widgets.buttons import Button
from robocompanion.ui.widgets.gauges import height_of, width_of
from robocompanion.ui.widgets.layouts import add, boxed, row
from robocompanion.ui.widgets.panels import Panel
from robocompanion.ui.widgets.text import Label, paragraph, set_tip

_MOST_CHIPS, _MOST_SPOKEN = 21, 12
_LONGEST_ATTEMPT = 300
Offered = list[tuple[Offer, Input]]


class QuestionPanel(Panel):
    answered = Signal()

    def __init__(self, play: FightSession) -> None:
        super().__init__(edge="edge", margin=(12, 8, 12, 8), spacing=6)
        self._play = play
        self._by_key: dict[str, tuple[Offer, Input]] = {}
        self._keys, self.forecaster = OptionKeys(), Forecaster(self)
        self._faces: dict[int, Face] = {}  # By the option's place, and without its forecast.
        self._listed: Offered = []
        self._proposal: Input | None = None
        self.on_cards: dict[int, tuple[str, Input]] = {}  # By unit: the key, and what a click on its card does.
        self.prompt, self.hint = paragraph("", "text", "heading"), Label("", "small", "muted", elide=True)
        self.entry, self.offers = AnswerBox(), Offers()
        self.accept = Button("Accept  (Space)", self.accept_proposal, kind="primary")
        self.phase = Button("", self.toggle_enemy_phase, icon="skip")
        self.latest = Button("Return to latest  (End)", self.return_to_latest, icon="redo")
        tip = "The fight has been played from here in another way too. Show that in place of the later steps."
        self.take = Button("Other take", lambda: play.do(play.fight.switch_take), icon="swap", tip=tip)
        for button in (self.accept, self.phase, self.latest, self.take):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._foot = boxed(row((self.hint, 1), self.take, self.latest, self.accept, self.phase, spacing=6))
        self.trying = Field("What is being tried", "What is being tried? Such as: talk the guard into opening the gate")
        self.trying.setMaxLength(_LONGEST_ATTEMPT)
        self._outcome_due = False  # The words stay until a check is rolled, since one may be cancelled or refused.
        self.trying.returnPressed.connect(self.answered)
        add(self.body, self.prompt, self.trying, self.entry, (self.offers, 1), self._foot)
        self.offers.chosen.connect(lambda place: self.answer(self._listed[place][1]))
        self.forecaster.progressed.connect(self._show_forecasts)
        self.entry.answered.connect(self.answer)
        self.entry.roll_for_me.clicked.connect(self.roll_for_me)

    def refresh(self) -> None:
        fight = self._play.fight
        request, words, hint = fight.request, referees_prompt(fight.request, fight.battle), ""
        if isinstance(request, Idle):
            words, hint, offered = self._idle()
        elif isinstance(request, Choice):
            offers = referees_offers(request, fight.battle)
            offered = [
                (each, Picked(index=index, label=entry.label))
                for index, (each, entry) in enumerate(zip(offers, request.entries, strict=True))
            ]
        else:
            offered = _shortcuts(request)
            self.entry.ask(request)
        self.entry.setVisible(isinstance(request, Roll | Number))
        if self._outcome_due and any(event.kind is Kind.CHECK for event in fight.moments[fight.position].events):
            self._outcome_due = False
            self.trying.clear()
        self.trying.setVisible(any(isinstance(answer, MakeCheck) for _, answer in offered))
        self._proposal = fight.enemy_answer() if isinstance(request, Choice) else None
        options = enumerate(request.options if isinstance(request, Choice) and self._play.forecasts else ())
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

    def _idle(self) -> tuple[str, str, Offered]:
        fight = self._play.fight
        if fight.battle.on_call:
            return _call_or_end(fight.battle)
        if not is_scene(fight.battle):
            return heading(fight), "The battle is over. Undo takes it back, and the referee’s orders still work.", []
        present = [unit for unit in fight.battle.units if not unit.out]
        units = [unit for unit in present if unit.id in self._play.marked] or present[:1]
        hint, start = "Add a unit to each side to start a fight.", Offered()
        if fight.battle.called == NO_FIGHT:
            hint, start = "", [(Offer("Start the fight", group="Battle"), StartFight())]
        if not (units and fight.game.combat.checks):
            return heading(fight), hint, start
        ids, grouped = tuple(unit.id for unit in units), len(fight.game.combat.checks) > 5
        offered: Offered = [
            (
                Offer(check.name, "" if grouped else check.about, check.about, group=check.group * grouped),
                MakeCheck(units=ids, name=check.name),
            )
            for check in fight.game.combat.checks
        ]
        names = ", ".join(isolated(unit.name) for unit in units)
        return f"A check for {names}", f"Click a card to choose who. {hint}".strip(), offered + start

    def _list(self, offered: Offered) -> str:
        """List the options, but for the settings that a unit's card offers. Return a hint on those."""
        fight, hint, self._faces = self._play.fight, "", {}
        typing = isinstance(fight.request, Roll | Number)
        keys = [""] * len(offered) if typing else self._keys_of([each for each, _ in offered])
        self._by_key, self.on_cards, self._listed = dict(zip(keys, offered, strict=True)), {}, []
        self._by_key.pop("", None)
        for at, (key, (each, answer)) in enumerate(zip(keys, offered, strict=True)):
            if each.unit is not None and not each.why_not:
                self.on_cards.setdefault(each.unit, (key or NO_KEY, answer))
                if each.on is not None:
                    hint = f"{each.group}: click a card"
                    continue
            self._listed.append((each, answer))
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
        request, units = self._play.fight.request, self._play.fight.battle.units
        if not isinstance(request, Choice):
            return self._keys.of(offers)
        sides = ([unit.id for unit in units if unit.side == side] for side in (0, 1))
        places = {unit: place for side in sides for place, unit in enumerate(side, 1)}
        return self._keys.of(offers, (type(request.question), request.unit.side), places)

    def key_of(self, answer: Input) -> str:
        """Return the key that gives this answer, if any does."""
        return next((key for key, (_, each) in self._by_key.items() if each == answer), "")

    def _show_foot(self, hint: str, offered: Offered) -> None:
        fight, proposal = self._play.fight, self._proposal
        later = fight.steps_ahead
        if isinstance(proposal, Picked):
            hint = f"Proposed: {offered[proposal.index][0].label}"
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
        self._play.submit(entry)
        self.answered.emit()

    def press(self, key: str) -> bool:
        """Choose the option that has this key, and return whether there is one."""
        if key not in self._by_key:
            return False
        each, answer = self._by_key[key]
        if each.why_not:
            self.hint.set(f"{each.label}: {each.why_not}", "bad")
        else:
            self.answer(answer)
        return True

    def accept_proposal(self) -> None:
        if self._proposal:
            self.answer(self._proposal)

    def roll_for_me(self) -> None:
        self._play.do(self._play.fight.roll_for_us)
        self.answered.emit()

    def return_to_latest(self) -> None:
        self._play.go_to(len(self._play.fight.moments) - 1)
        self.answered.emit()

    def toggle_enemy_phase(self) -> None:
        fight = self._play.fight
        if fight.acting != ENEMIES:
            self.hint.set("It is not the enemies’ turn to act.", "bad")
            return
        self._play.do(fight.take_over if fight.enemy_phase else fight.play_enemy_phase)
        self.answered.emit()


def _call_or_end(battle: Battle[Any]) -> tuple[str, str, Offered]:
    """Return the prompt, hint and options for a beaten side that still has reinforcements on call."""
    waiting = battle.on_call
    who = isolated(waiting[0].name) if len(waiting) == 1 else f"{len(waiting)} units"
    offered: Offered = [
        (Offer(f"Call in {who}", "The battle goes on"), BringIn(units=tuple(unit.id for unit in waiting))),
        (Offer("End the battle", battle.result), EndBattle.model_validate({"winner": battle.winner})),
    ]
    hint = "To call only some, right-click their cards." if len(waiting) > 1 else ""
    return f"{who} {'is' if len(waiting) == 1 else 'are'} still on call. Is the battle over?", hint, offered


def _shortcuts(request: Roll | Number) -> Offered:
    """Return chips that save typing, where the possible answers are few."""
    if isinstance(request, Number):
        values = range(request.low, request.high + 1)
        return (
            [(Offer(str(n), group="Or click"), Numbered(value=n)) for n in values] if len(values) <= _MOST_CHIPS else []
        )
    if request.count == 1 and request.sides <= _MOST_CHIPS:
        return [(Offer(str(n), group="Face"), Rolled(faces=(n,))) for n in range(1, request.sides + 1)]
    counts = () if request.needs_faces or request.count >= _MOST_CHIPS else range(request.count + 1)
    return [(Offer(str(n), group="Successes"), Rolled(successes=n)) for n in counts]
