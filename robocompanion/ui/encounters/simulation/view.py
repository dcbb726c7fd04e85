"""The Difficulty tab: the estimate in full, and the balancer."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from robocompanion.analysis import verdict
from robocompanion.analysis.simulation.matchup import Matchup
from robocompanion.analysis.simulation.reopen_battle import as_fight
from robocompanion.core.rules.battle import DRAW
from robocompanion.core.words import counted, percent
from robocompanion.fight.play.history import Fight
from robocompanion.ui.encounters.draft import EncounterDraft
from robocompanion.ui.encounters.simulation.balance import BalancePanel
from robocompanion.ui.encounters.simulation.charts import EndingChart, UnitChart
from robocompanion.ui.encounters.simulation.estimate import Estimate, Reports
from robocompanion.ui.encounters.simulation.settings import ask_settings
from robocompanion.ui.widgets.buttons import Button, add_item, attach_menu
from robocompanion.ui.widgets.layouts import STRETCH, boxed, column, row, scrolling
from robocompanion.ui.widgets.panels import EmptyState, Panel
from robocompanion.ui.widgets.text import Label, paragraph, set_refusal, set_tip
from robocompanion.ui.widgets.work.tasks import TaskBar

_TONES = {"easy": "good", "fair": "good", "hard": "warning", "deadly": "bad", "hopeless": "bad"}


class DifficultyView(QWidget):
    def __init__(self, draft: EncounterDraft, estimate: Estimate) -> None:
        super().__init__()
        self._draft, self._estimate, self._opening = draft, estimate, TaskBar()
        self._opening.failed.connect(lambda message: draft.workspace.told.emit(message, True))

        self._word, self._chances = Label("…", "display"), paragraph(tone="text", role="strong")
        self._cost, self._left_out = paragraph(tone="text"), paragraph(tone="warning", role="small")
        self._endings, self._units = EndingChart("How it ends"), UnitChart("Units")
        self._left_out.hide()
        headline = row(self._word, (column(self._chances, self._cost, spacing=2), 1), spacing=16)
        self._watch = attach_menu(Button("Open a typical battle…", icon="fight"), self._fill_typical)
        tune = Button("Settings…", self._ask_settings, kind="flat", icon="settings")
        charts = scrolling(column(self._endings, self._units, STRETCH, spacing=12))
        details = Panel((charts, 1), self._opening, row(self._watch, STRETCH, tune))
        self._balance = BalancePanel(draft)
        left = column(Panel(headline, self._left_out, estimate), (details, 1), spacing=12)
        self._content = boxed(row((left, 3), (self._balance, 2), spacing=12))
        self._empty = EmptyState("scales", "Nothing to simulate yet", "")
        self._empty.hide()  # Or the window would first grow to hold both.
        column(self._content, self._empty, margin=(0, 12, 0, 0), on=self)
        estimate.changed.connect(self.refresh)

    def _ask_settings(self) -> None:
        ask_settings(self, self._draft.workspace.game, self._estimate.settings, self._estimate.use)

    def refresh(self) -> None:
        estimate = self._estimate
        self._content.setVisible(not estimate.why_not)
        self._empty.setVisible(bool(estimate.why_not))
        self._empty.text.setText(estimate.why_not)
        if not estimate.matchup:
            return
        self._balance.follow(estimate.matchup)
        if estimate.reports:
            self._show(estimate.matchup, estimate.reports)
        else:
            self._word.set("…", "muted")
            self._chances.setText("Simulating")
            self._cost.setText("")
            set_refusal(self._watch, "No battle has been simulated yet.")

    def _show(self, matchup: Matchup, reports: Reports) -> None:
        report, sharp = reports
        name = verdict.difficulty(report)
        self._word.set(name.title(), _TONES[name] if reports.sure else "muted")
        chances = f"With {matchup.tactics[0]} play, {matchup.sides[0]} wins {reports.chance}."
        self._chances.setText(chances + (f" Played sharply, {percent(sharp.win_chance)}." if sharp.battles else ""))
        set_tip(self._chances, f"± {report.margin:.1%}, from {counted(report.battles, 'battle')}")
        self._cost.setText(f"{verdict.loss_words(matchup, report)}\n{verdict.length_words(matchup, report)}")
        self._endings.set(matchup, report)
        self._units.set(matchup, report)
        set_refusal(self._watch, None, "Opens in the combat window, where undo steps back through it.")
        self._left_out.setText(self._estimate.left_out)
        self._left_out.setVisible(bool(self._estimate.left_out))

    def _fill_typical(self, menu: QMenu) -> None:
        matchup, reports = self._estimate.matchup, self._estimate.reports
        if not (matchup and reports):
            return
        for winner, name in ((0, "Win"), (1, "Loss"), (DRAW, "Draw")):
            number = reports.usual.typical(winner)
            why_not = "There was none." if number is None else ""
            add_item(menu, name, partial(self._reopen, matchup, number or 0, name), why_not=why_not)

    def _reopen(self, matchup: Matchup, number: int, outcome: str) -> None:
        name = f"{self._draft.encounter.name or 'Encounter'}, a simulated {outcome.lower()}"
        work = partial(as_fight, matchup, self._estimate.settings.seed, number, name)
        self._opening.run("Opening", lambda _: work(), self._keep)

    def _keep(self, fight: Fight) -> None:
        with self._draft.workspace.trying():
            self._draft.workspace.keep_fight(fight)
