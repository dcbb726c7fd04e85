"""The estimate of how hard an encounter is. It starts by itself after each change, and sharpens as battles come in."""

from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from robocompanion.analysis import verdict
from robocompanion.analysis.simulation.matchup import Matchup
from robocompanion.analysis.simulation.report import Report
from robocompanion.core.errors import UserError
from robocompanion.core.rules.questions import SHARP
from robocompanion.core.words import percent
from robocompanion.ui.encounters.draft import EncounterDraft
from robocompanion.ui.encounters.simulation.settings import Settings
from robocompanion.ui.widgets.work.simulators import simulator
from robocompanion.ui.widgets.work.tasks import TaskBar, TaskProgress, one_shot

SETTLE_MS = 60  # So that a held key starts one simulation.
FIRST_VERDICT = 10  # The battles that it takes to say anything.
SURE_VERDICT = 100  # Until so many, it is only "about" so hard.


class Reports(NamedTuple):
    usual: Report
    sharp: Report  # With the party playing as well as the app can. It has no battles until the usual ones are done.

    @property
    def sure(self) -> bool:
        return self.usual.battles >= SURE_VERDICT

    @property
    def chance(self) -> str:
        return f"{'' if self.sure else 'about '}{percent(self.usual.win_chance)}"


class Estimate(TaskBar):
    """Simulates the encounter, whichever tab is open. It is also the bar that shows how far that has come."""

    changed = Signal()

    def __init__(self, draft: EncounterDraft, parent: QWidget) -> None:
        super().__init__()
        self.setParent(parent)
        self._draft, self.settings = draft, Settings()
        self.matchup: Matchup | None = None
        self.reports: Reports | None = None
        self.why_not = ""  # Why there is no estimate.
        self.left_out = ""  # What of the mission it cannot play.
        self._asked: tuple[Matchup, Settings] | None = None
        self._settling = one_shot(self, self._simulate)
        self.progressed.connect(self._take)
        self.failed.connect(self._clear)

    def in_brief(self) -> str:
        if not self.reports:
            return "Difficulty" if self.why_not else "Simulating…"
        report = self.reports.usual
        lost = f", {report.mean_lost:.1f} units lost" if report.mean_lost > verdict.HARDLY_ANYONE else ""
        partly = " (in part)" if self.left_out else ""
        return f"{verdict.difficulty(report).title()} · {self.reports.chance} to win{lost}{partly}"

    def use(self, settings: Settings) -> None:
        self.settings = settings
        self.refresh()

    def refresh(self) -> None:
        """Start anew, if the encounter or the settings have changed in a way that bears on the battles."""
        try:
            matchup = self._draft.matchup(self.settings.tactics)
        except UserError as error:
            self._asked = self.matchup = None
            self._clear(str(error))
            return
        if (matchup, self.settings) != self._asked:
            self._asked, self.matchup = (matchup, self.settings), matchup
            self._clear(why_not="")
            self._settling.start(SETTLE_MS)

    def _clear(self, why_not: str) -> None:
        self.reports, self.why_not = None, why_not
        self.cancel()
        self._settling.stop()
        self.changed.emit()

    def _simulate(self) -> None:
        assert self._asked
        matchup, (tactics, battles, seed) = self._asked
        self.left_out = verdict.left_out_words(matchup)

        def work(progress: TaskProgress) -> Reports:
            """Have the party play its usual way first, then sharply in under half as many battles."""
            usual, sharp = Report(), Report()
            total = battles + (more := 0 if tactics[0] == SHARP else battles * 2 // 5)
            for report in simulator().stream(matchup, battles, seed):
                usual = report.snapshot()
                progress(usual.battles, total, Reports(usual, sharp) if usual.battles >= FIRST_VERDICT else None)
            for report in simulator().stream(replace(matchup, tactics=(SHARP, tactics[1])), more, seed):
                sharp = report.snapshot()
                progress(
                    battles + sharp.battles, total, Reports(usual, sharp) if sharp.battles >= FIRST_VERDICT else None
                )
            return Reports(usual, sharp)

        self.run("Simulating", work, self._take)

    def _take(self, reports: Reports) -> None:
        self.reports = reports
        self.changed.emit()
