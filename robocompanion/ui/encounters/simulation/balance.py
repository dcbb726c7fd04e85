"""“Make this an easy, fair, hard or deadly fight.”"""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QMenu

from robocompanion.analysis.balancer import Balancer, Proposal, Squad, aiming_at, describe_changes
from robocompanion.analysis.simulation.matchup import Matchup
from robocompanion.analysis.verdict import DIFFICULTIES, Difficulty, loss_words
from robocompanion.core.words import percent
from robocompanion.ui.encounters.draft import EncounterDraft
from robocompanion.ui.widgets.buttons import Button, add_switch, attach_menu
from robocompanion.ui.widgets.fields import SpinBox
from robocompanion.ui.widgets.layouts import STRETCH, add, clear, column, divider, row, scrolling
from robocompanion.ui.widgets.panels import Panel
from robocompanion.ui.widgets.text import Label, paragraph
from robocompanion.ui.widgets.work.simulators import simulator
from robocompanion.ui.widgets.work.tasks import TaskBar, TaskProgress

HINT = (
    "The app looks for the smallest change to the enemies, and shows it first. The library’s sheets stay as they are."
)


class BalancePanel(Panel):
    _matchup: Matchup

    def __init__(self, draft: EncounterDraft) -> None:
        super().__init__(title="Make this fight")
        self._draft = draft
        self._squads: list[Squad] = []
        self._chance = SpinBox("Win chance to aim for", 5, 99, 70)
        self._chance.setSuffix("%")
        self._bar, self._results = TaskBar(), column(spacing=4)
        self._bar.failed.connect(lambda message: add(self._results, paragraph(message, "bad")))
        named = [
            Button(
                name.title(), partial(self._balance, each), tip=f"The party wins {percent(each.chance)} of the time."
            )
            for name, each in DIFFICULTIES.items()
        ]
        aim = Button("Aim", lambda: self._balance(aiming_at(self._chance.value() / 100)))
        custom = row((Label("or let the party win", tone="muted", elide=True), 1), self._chance, aim)
        self._by_number = QCheckBox("Change their number first")
        self._locks = Button("Lock some…", kind="flat", tip="Pick the enemies that must stay as they are.")
        choices = row((self._by_number, 1), attach_menu(self._locks, self._fill_locks))
        results = scrolling(column(self._results, STRETCH))
        add(self.body, row(*named, spacing=4), custom, choices, self._bar, (results, 1))

    def follow(self, matchup: Matchup) -> None:
        """Drop any proposal after a change, since it held only for the encounter that it was made for."""
        squads = [Squad(unit, group.count, group.locked) for unit, group in self._draft.entrants()]
        if squads != self._squads or matchup is not self._matchup:
            self._matchup, self._squads = matchup, squads
            locked = sum(each.locked for each in squads)
            self._locks.set(f"{locked} locked" if locked else "Lock some…")
            self._reset()

    def _reset(self) -> None:
        self._bar.cancel()
        clear(self._results)
        add(self._results, paragraph(HINT, role="small"))

    def _fill_locks(self, menu: QMenu) -> None:
        for index, squad in enumerate(self._squads):
            if squad.unit.side == 1:
                toggle = partial(
                    self._draft.adjust, index, "unlock" if squad.locked else "lock", locked=not squad.locked
                )
                add_switch(menu, squad.unit.name, toggle, checked=squad.locked)

    def _balance(self, target: Difficulty) -> None:
        self._reset()
        matchup, squads, by_number = self._matchup, self._squads, self._by_number.isChecked()

        def work(progress: TaskProgress) -> Proposal:
            return Balancer(
                matchup=matchup,
                squads=squads,
                target=target,
                simulator=simulator(),
                by_number=by_number,
                progress=progress,
            ).propose()

        self._bar.run("Searching", work, partial(self._offer, target))

    def _offer(self, target: Difficulty, proposal: Proposal) -> None:
        clear(self._results)
        report, found = proposal.report, describe_changes(self._matchup, self._squads, proposal.squads)
        headline = f"The party would win {percent(report.win_chance)}" if found else "No change"
        apply = [Button("Apply", partial(self._draft.apply, proposal), kind="primary")] if found else []
        measured = f"It won {percent(report.win_chance)} ± {report.margin:.0%} of {report.battles} trial battles."
        add(self._results, divider(), row((paragraph(headline, "text", "strong"), 1), *apply))
        add(self._results, paragraph(f"{measured} {loss_words(self._matchup, report)}", role="small"))
        if not proposal.on_target:
            add(self._results, paragraph(f"Nothing nearer to {percent(target.chance)} was found.", "warning", "small"))
        for change in found:
            add(self._results, paragraph(change.title, "text"))
            add(self._results, *([paragraph("\n".join(change.lines), role="small")] if change.lines else []))
