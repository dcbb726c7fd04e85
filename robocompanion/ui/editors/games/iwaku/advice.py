"""Advice on what to buy next."""

from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from robocompanion.analysis.advice import Advice, Suggestion, advise
from robocompanion.analysis.strength import fights_like
from robocompanion.analysis.trials import Opposition, Ordinary, Rival, in_encounter
from robocompanion.core.errors import UserError
from robocompanion.core.game import Game
from robocompanion.core.rules.roster import Entrant
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Unit
from robocompanion.core.sheets.strength import Strength
from robocompanion.core.words import percent
from robocompanion.fight.encounter import Encounter
from robocompanion.store.cached.strengths import strength_key
from robocompanion.store.encounters import roster_of
from robocompanion.systems.iwaku.review import plan
from robocompanion.systems.iwaku.review.improvements import improvements
from robocompanion.ui import theme
from robocompanion.ui.editors.draft import UnitDraft
from robocompanion.ui.editors.games.iwaku.opponent import OpponentButton, chosen, opponent
from robocompanion.ui.editors.games.iwaku.plan import add_to_plan
from robocompanion.ui.editors.parts import Bound, Place
from robocompanion.ui.widgets.buttons import Button
from robocompanion.ui.widgets.documents.strengths import strengths_of
from robocompanion.ui.widgets.gauges import Meter
from robocompanion.ui.widgets.layouts import column, row
from robocompanion.ui.widgets.panels import Panel
from robocompanion.ui.widgets.text import paragraph, set_tip
from robocompanion.ui.widgets.work import simulators, tasks

MOST_SUGGESTIONS = 7
WAITING = "Each purchase is tried in simulated battles, and ranked by the wins that it adds for each point."
CANCELLED = "Cancelled. The next change to the unit or its opponent starts it again."
NO_GAIN = "No single purchase raises that."


class Prepared(NamedTuple):
    encounter: Encounter
    roster: list[Entrant]


class Asked(NamedTuple):
    """All that the advice depends on."""

    unit_key: str
    rival: Unit | None = None
    prepared: Prepared | None = None


def _asked(draft: UnitDraft) -> Asked:
    key, entry = strength_key(draft.game, draft.stored, draft.rules), chosen(draft)
    if not (entry and draft.workspace):
        return Asked(key)
    if entry.type == "sheet":
        return Asked(key, rival=opponent(draft))
    encounter = draft.workspace.library.unit(entry.id)[0].read(Encounter)
    return Asked(key, prepared=Prepared(encounter, roster_of(draft.workspace.library, draft.game, encounter)))


def _weigh(
    game: Game, unit: Unit, rules: Rules, asked: Asked, strength: Strength | None, progress: tasks.TaskProgress
) -> tuple[Opposition, Advice]:
    """Work out the advice, and hand over each round's as it comes. This runs on another thread."""
    simulator = simulators.simulator()
    against: Opposition
    if asked.prepared:
        against = in_encounter(game, rules, unit, *asked.prepared)
    elif asked.rival:
        against = Rival(asked.rival)
    else:
        strength = strength or fights_like(game, unit, rules, simulator, lambda *_: progress(0, 0))
        # Off the scale, a unit's only equal is itself.
        against = Rival(unit) if strength.beyond else Ordinary(strength.points, strength.in_squad)
    latest = None

    def report(done: int, total: int) -> None:
        progress(done, total, latest)

    for advice in advise(game, unit, rules, improvements(unit, rules), against, simulator, report):
        latest = against, advice
    assert latest
    return latest


def _where(against: Opposition) -> str:
    if isinstance(against, Ordinary):
        return f"{' in a squad' if against.in_squad else ''} against ordinary builds of {against.points} points"
    return " of these duels" if isinstance(against, Rival) else " of the time with its side"


class SuggestionRow(QWidget):
    def __init__(self, at: Place) -> None:
        super().__init__()
        self._at, self._planned = at, plan.Planned("", "")
        self._meter = Meter("Gain in the chance to win")
        self._buy, self._plan = Button("", self._take), Button("Plan", lambda: add_to_plan(at, self._planned))
        self._buy.setMinimumWidth(theme.px(116))
        self._plan.setMinimumWidth(theme.px(80))
        row((self._meter, 1), 8, self._buy, self._plan, on=self)

    def _bought(self) -> Unit:
        return plan.bought(self._at.draft.unit, self._planned, self._at.draft.rules)

    def _take(self) -> None:
        self._at.draft.apply(self._at.label(f"buy {self._planned.label}"), self._bought)

    def show_suggestion(self, suggestion: Suggestion, best: Suggestion) -> None:
        draft, (kind, label, points, _) = self._at.draft, suggestion.improvement
        self._planned = plan.Planned(kind, label)
        gain = f"+{suggestion.gain:.0%} to win" + (f", {suggestion.for_each_point:.0%} a point" if points > 1 else "")
        self._meter.set(round(100 * suggestion.for_each_point / best.for_each_point), 100, gain, label=label)
        set_tip(self._meter, f"{label}\nThe chance to win rises by {suggestion.gain:.1%} ± {suggestion.margin:.1%}.")
        self._buy.set(f"Buy for {points} pt" if points > 0 else "Take for free")
        self._buy.setAccessibleName(f"Buy {label}")
        draft.preview(self._bought).show_on(self._buy, "")
        times = plan.plan_of(draft.unit).count(self._planned)
        self._plan.set(f"Plan ({times})" if times else "Plan")
        self._plan.setAccessibleName(f"Plan {label}")
        set_tip(self._plan, "Add it to the plan, to buy later.")


class BestNextPoint(Bound):
    edits = False

    def __init__(self, at: Place) -> None:
        super().__init__(at)
        self._suggestions: list[Suggestion] = []
        self._asked: Asked | None = None
        self._task, self._pause = tasks.TaskBar(), tasks.one_shot(self, self._start)
        self._task.progressed.connect(self._show)
        self._task.failed.connect(self._show_only)
        self._task.cancelled.connect(partial(self._show_only, CANCELLED))
        self._about = paragraph(WAITING, role="small")
        self._rows = [SuggestionRow(at) for _ in range(MOST_SUGGESTIONS)]
        panel = Panel(self._about, *self._rows, self._task, title="Best next point", spacing=10)
        panel.header.addWidget(OpponentButton(at, whole_fights=True))
        column(panel, on=self)
        self._show_rows()

    def refresh(self) -> None:
        try:
            asked = _asked(self.at.draft)
        except UserError as error:
            self._stop()
            self._show_only(str(error))
            return
        if asked != self._asked:
            self._stop()
            self._asked = asked
            self._show_only(WAITING)
            self._pause.start(tasks.PAUSE)

    def reprice(self) -> None:
        self._show_rows()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous() and (self._task.busy or self._pause.isActive()):
            self._stop()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def _stop(self) -> None:
        self._asked = None
        self._pause.stop()
        self._task.cancel()

    def _start(self) -> None:
        draft = self.at.draft
        assert self._asked
        strength = strengths_of(draft.workspace).of(draft.stored) if draft.workspace else None
        work = partial(_weigh, draft.game, draft.unit, draft.rules, self._asked, strength)
        self._task.run("Trying each purchase", work, self._show)

    def _show(self, found: tuple[Opposition, Advice]) -> None:
        against, advice = found
        self._suggestions = advice.suggestions[:MOST_SUGGESTIONS]
        basis = f"Each purchase was tried in the same {advice.battles} battles" + (
            " so far." if self._task.busy else "."
        )
        now = f"As it is, it wins {percent(advice.win_chance)}{_where(against)}."
        self._about.setText(f"{now} {basis if self._suggestions else NO_GAIN}")
        self._show_rows()

    def _show_only(self, text: str) -> None:
        self._suggestions = []
        self._about.setText(text)
        self._show_rows()

    def _show_rows(self) -> None:
        for index, each in enumerate(self._rows):
            each.setVisible(index < len(self._suggestions))
        for each, suggestion in zip(self._rows, self._suggestions, strict=False):
            each.show_suggestion(suggestion, self._suggestions[0])
