"""An encounter: its sides, notes and mission, how hard it is, and the button that starts the fight."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QSignalBlocker, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QPlainTextEdit, QTabWidget

from robocompanion.core.errors import UserError
from robocompanion.core.rules.roster import SIDES
from robocompanion.core.words import counted
from robocompanion.ui import theme
from robocompanion.ui.campaign.actions import play
from robocompanion.ui.combat.real_dice import RealDice
from robocompanion.ui.encounters.draft import EncounterDraft
from robocompanion.ui.encounters.side import SidePanel
from robocompanion.ui.encounters.simulation.estimate import Estimate
from robocompanion.ui.page import Page
from robocompanion.ui.widgets.buttons import Button
from robocompanion.ui.widgets.fields import line_edit
from robocompanion.ui.widgets.layouts import LazyTab, boxed, column, row
from robocompanion.ui.widgets.text import paragraph, set_refusal
from robocompanion.ui.workspace import Workspace

if TYPE_CHECKING:
    from robocompanion.ui.encounters.mission import MissionTab
    from robocompanion.ui.encounters.simulation.view import DifficultyView

_MOST_WARNINGS = 3
_OPENING_MS = 200  # The first simulation waits so long, since starting its processes would hold up the page.


class EncounterPage(Page):
    keys = (("Ctrl+Return", "Start the fight"), ("Ctrl+Tab", "Next tab"))
    narrow_below = 1100

    def __init__(self, workspace: Workspace, key: str) -> None:
        super().__init__(workspace, key)
        draft = self.draft = EncounterDraft(workspace, key)
        self._name = line_edit("Encounter name", placeholder="Name this encounter")
        theme.restyle(self._name, role="title")
        self._name.textEdited.connect(lambda name: draft.change("rename", "name", name=name))
        self._start = Button("Start the fight", self._begin, kind="primary", icon="play")
        self._start.setShortcut("Ctrl+Return")
        self._sides = [SidePanel(draft, 0, self._tweak), SidePanel(draft, 1, self._tweak)]
        self._notes = QPlainTextEdit()
        self._notes.setTabChangesFocus(True)
        self._notes.setPlaceholderText("Referee’s notes")
        self._notes.setAccessibleName("Notes")
        self._notes.setMaximumHeight(theme.px(84))
        self._notes.setMinimumHeight(theme.px(36))
        self._notes.textChanged.connect(lambda: draft.change("notes", "notes", notes=self._notes.toPlainText()))

        self.mission, self.difficulty = LazyTab(self._make_mission), LazyTab(self._make_difficulty)
        self.estimate = Estimate(draft, self.difficulty)
        tabs = self._tabs = QTabWidget()
        sides = row(*((side, 1) for side in self._sides), spacing=12)
        tabs.addTab(boxed(column((sides, 4), (self._notes, 1), spacing=12, margin=(0, 12, 0, 0))), "Units")
        tabs.addTab(self.mission, "Mission")
        tabs.addTab(self.difficulty, "Difficulty")
        tabs.currentChanged.connect(self._tab_changed)
        verdict = Button("Difficulty", lambda: tabs.setCurrentWidget(self.difficulty), kind="flat", icon="scales")
        verdict.setAccessibleName("Simulated difficulty")
        self.estimate.changed.connect(lambda: verdict.set(self.estimate.in_brief()))
        self._warning = paragraph(tone="warning")
        self._dice = RealDice(SIDES, self._set_dice)
        tabs.setCornerWidget(self._dice)
        column(row((self._name, 1), verdict, self._start), self._warning, (tabs, 1), margin=16, on=self)
        workspace.changed.connect(self._follow)
        self._refresh()
        QTimer.singleShot(_OPENING_MS, self, self.estimate.refresh)
        self.setFocusProxy(tabs if draft.members else self._name)
        if not draft.members:
            self._name.selectAll()  # A new encounter is named by just typing.

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._dice.show_switches(*self.workspace.real_dice)  # A fight may have changed them.

    def _make_mission(self) -> "MissionTab":
        from robocompanion.ui.encounters.mission import MissionTab

        return MissionTab(self.draft)

    def _make_difficulty(self) -> "DifficultyView":
        from robocompanion.ui.encounters.simulation.view import DifficultyView

        self.estimate.refresh()
        return DifficultyView(self.draft, self.estimate)

    def _tab_changed(self) -> None:
        self._show_tab()
        self._tabs.setFocus()  # Qt would hand it to the tab's first control, which may be a Cancel about to vanish.

    def _show_tab(self) -> None:
        """Refresh the open tab. Those out of sight catch up when they are opened."""
        if isinstance(tab := self._tabs.currentWidget(), LazyTab):
            tab.content.refresh()
        else:
            for side in self._sides:
                side.refresh()

    def _set_dice(self, party: bool, enemies: bool) -> None:
        with self.workspace.trying():
            self.workspace.remember_real_dice(party, enemies)
        self._dice.show_switches(*self.workspace.real_dice)

    def _follow(self, keys: list[str]) -> None:
        with self.workspace.trying():
            self.draft.load(sheets_changed=keys != [self.key])
            self.estimate.refresh()
            self._refresh()

    def _refresh(self) -> None:
        encounter = self.draft.encounter
        if self._name.text() != encounter.name:
            self._name.setText(encounter.name)
        if self._notes.toPlainText() != encounter.notes:
            with QSignalBlocker(self._notes):
                self._notes.setPlainText(encounter.notes)
        problems = len(self.draft.mission_problems)
        title = f"Mission ({counted(problems, 'problem')})" if problems else "Mission"
        if title != self._tabs.tabText(place := self._tabs.indexOf(self.mission)):  # Or Qt would repaint the whole tab.
            self._tabs.setTabText(place, title)
        self._warn(self.draft.warnings())
        try:
            self.draft.entrants()
            set_refusal(self._start, None, "The fight gets its own copy of these units and of the house rules.")
        except UserError as error:
            set_refusal(self._start, str(error))
        self._show_tab()

    def _warn(self, warnings: list[str]) -> None:
        more = [f"And {len(warnings) - _MOST_WARNINGS} more, marked below."] if len(warnings) > _MOST_WARNINGS else []
        self._warning.setText("\n".join(warnings[:_MOST_WARNINGS] + more))
        self._warning.setVisible(bool(warnings))

    def _begin(self) -> None:
        with self.workspace.trying():
            play(self.workspace, self.draft.document)

    def _tweak(self, index: int) -> None:
        from robocompanion.ui.encounters.tweak import TweakDialog

        TweakDialog(self, self.draft, index).open()
