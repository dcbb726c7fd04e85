"""How hard an encounter is. The estimate starts by itself after each change, and sharpens as battles come in."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QMenu, QWidget

from robocompanion.analysis import verdict
from robocompanion.analysis.simulation.reopen_battle import as_fight
from robocompanion.analysis.simulation.report import Report
from robocompanion.core.errors import UserError
from robocompanion.core.rules.battle import DRAW
from robocompanion.core.rules.questions import SHARP
from robocompanion.core.words import counted, percent
from robocompanion.fight.play.history import Fight
from robocompanion.ui.encounters.plan import EncounterDraft
from robocompanion.ui.encounters.simulation.balance import BalancePanel
from robocompanion.ui.encounters.simulation.charts import EndingChart, UnitChart
from robocompanion.ui.encounters.simulation.settings import Settings, ask_settings
from robocompanion.ui.widgets.buttons import Button, add_item, attach_menu
from robocompanion.ui.widgets.layouts import STRETCH, boxed, column, row, scrolling
from robocompanion.ui.widgets.panels import EmptyState, Panel
from robocompanion.ui.widgets.tasks import Progress, TaskBar
from robocompanion.ui.widgets.text import Label, paragraph, set_refusal, set_tip
from robocompanion.ui.widgets.workers import simulator

SETTLE_MS = 60  # So that a held key starts one simulation.
FIRST_VERDICT = 10  # The battles that it takes to say anything.
SURE_VERDICT = 100  # Until so many, it is only "about" so hard.
_TONES = {"easy": "good", "fair": "good", "hard": "warning", "deadly": "bad", "hopeless": "bad"}


class DifficultyView(QWidget):
    judged = Signal(str)  # The verdict in a few words.

    def __init__(self, plan: EncounterDraft) -> None:
        super().__init__()
        self._plan, self.settings = plan, Settings()
        self._asked: object = None
        self.report: Report | None = None
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self._simulate)
        self._bar, self._opening = TaskBar(), TaskBar()
        self._bar.progressed.connect(self._show)
        self._bar.failed.connect(self._refuse)
        self._opening.failed.connect(lambda message: plan.workspace.told.emit(message, True))

        self._word, self._chances = Label("…", "display"), paragraph(tone="text", role="strong")
        self._cost, self._left_out = paragraph(tone="text"), paragraph(tone="warning", role="small")
        self._endings, self._units = EndingChart("How it ends"), UnitChart("Units")
        self._left_out.hide()
        headline = row(self._word, (column(self._chances, self._cost, spacing=2), 1), spacing=16)
        self._watch = attach_menu(Button("Open a typical…", icon="fight"), self._fill_typical)
        tune = Button("Settings…", self._ask_settings, kind="flat", icon="settings")
        charts = scrolling(column(self._endings, self._units, STRETCH, spacing=12))
        details = Panel((charts, 1), self._opening, row(self._watch, STRETCH, tune))
        self._balance = BalancePanel(plan)
        left = column(Panel(headline, self._left_out, self._bar), (details, 1), spacing=12)
        self._content = boxed(row((left, 3), (self._balance, 2), spacing=12))
        self._empty = EmptyState("scales", "Nothing to simulate yet", "")
        self._empty.hide()  # Or the window would first grow to hold both.
        column(self._content, self._empty, margin=(0, 12, 0, 0), on=self)

    def _ask_settings(self) -> None:
        def change(settings: Settings) -> None:
            self.settings = settings
            self.refresh()

        ask_settings(self, self._plan.workspace.game, self.settings, change)

    def refresh(self) -> None:
        try:
            matchup = self._plan.matchup(self.settings.tactics)
        except UserError as error:
            self._asked = None
            self._refuse(str(error))
            return
        if (asked := (matchup, self.settings, self._plan.squads())) == self._asked:
            return
        self._asked, self._matchup = asked, matchup
        self._stop(why_not="")
        self._balance.reset(matchup)
        self.judged.emit("Simulating…")
        self._word.set("…", "muted")
        self._chances.setText("Simulating")
        self._cost.setText("")
        set_refusal(self._watch, "No battle has been simulated yet.")
        self._timer.start(SETTLE_MS)

    def _refuse(self, why_not: str) -> None:
        self._stop(why_not)
        self.judged.emit("Difficulty")

    def _stop(self, why_not: str) -> None:
        self.report = None
        self._bar.cancel()
        self._timer.stop()
        self._content.setVisible(not why_not)
        self._empty.setVisible(bool(why_not))
        self._empty.text.setText(why_not)

    def _simulate(self) -> None:
        matchup, (tactics, battles, seed) = self._matchup, self.settings
        self._left_out.setText(verdict.left_out_words(matchup))
        self._left_out.setVisible(bool(self._left_out.text()))

        def work(progress: Progress) -> tuple[Report, Report]:
            """The party plays its usual way first, then sharply in under half as many battles."""
            usual, sharp = Report(), Report()
            total = battles + (more := 0 if tactics[0] == SHARP else battles * 2 // 5)
            for report in simulator().stream(matchup, battles, seed):
                usual = report.snapshot()
                progress(usual.battles, total, (usual, sharp) if usual.battles >= FIRST_VERDICT else None)
            for report in simulator().stream(replace(matchup, tactics=(SHARP, tactics[1])), more, seed):
                sharp = report.snapshot()
                progress(battles + sharp.battles, total, (usual, sharp) if sharp.battles >= FIRST_VERDICT else None)
            return usual, sharp

        self._bar.run("Simulating", work, self._show)

    def _show(self, reports: tuple[Report, Report]) -> None:
        (report, sharp), matchup = reports, self._matchup
        self.report, chance, name = report, percent(report.win_chance), verdict.difficulty(report)
        sure = report.battles >= SURE_VERDICT
        self._word.set(name.title(), _TONES[name] if sure else "muted")
        chances = f"With {matchup.tactics[0]} play, {matchup.sides[0]} wins {'' if sure else 'about '}{chance}."
        self._chances.setText(chances + (f" Played sharply, {percent(sharp.win_chance)}." if sharp.battles else ""))
        set_tip(self._chances, f"± {report.margin:.1%}, from {counted(report.battles, 'battle')}")
        self._cost.setText(f"{verdict.cost_words(matchup, report)}\n{verdict.length_words(matchup, report)}")
        self._endings.set(matchup, report)
        self._units.set(matchup, report)
        set_refusal(self._watch, None, "Opens in the combat window, where undo steps back through it.")
        lost = f", {report.mean_lost:.1f} lost" if report.mean_lost > verdict.HARDLY_ANYONE else ""
        partly = " (in part)" if self._left_out.text() else ""
        self.judged.emit(f"{name.title()} · {'' if sure else 'about '}{chance} to win{lost}{partly}")

    def _fill_typical(self, menu: QMenu) -> None:
        for winner, name in ((0, "Win"), (1, "Loss"), (DRAW, "Draw")):
            number = self.report.typical(winner) if self.report else None
            why_not = "There was none." if number is None else ""
            add_item(menu, name, partial(self._reopen, number or 0, name), why_not=why_not)

    def _reopen(self, number: int, outcome: str) -> None:
        name = f"{self._plan.encounter.name or 'Encounter'}, a simulated {outcome.lower()}"
        work = partial(as_fight, self._matchup, self.settings.seed, number, name)
        self._opening.run("Opening", lambda _: work(), self._keep)

    def _keep(self, fight: Fight) -> None:
        with self._plan.workspace.trying():
            self._plan.workspace.keep_fight(fight)
