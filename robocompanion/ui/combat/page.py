"""The combat window: both sides' cards, with the question, the stage and the log between them."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Literal

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QLayout, QSizePolicy, QTabWidget, QWidget

from robocompanion.core.rules.events import Kind
from robocompanion.core.words import isolated
from robocompanion.fight.play.requests import Roll
from robocompanion.fight.views.mission import has_mission, mission_view
from robocompanion.fight.views.referee import is_decided, is_scene, unit_views
from robocompanion.ui import theme
from robocompanion.ui.combat.cards.sheet import SheetTab
from robocompanion.ui.combat.cards.side import Cards, UnitCard
from robocompanion.ui.combat.header import Header
from robocompanion.ui.combat.keys import KEYS, key_name
from robocompanion.ui.combat.log.announcer import Announcer
from robocompanion.ui.combat.log.view import LogView
from robocompanion.ui.combat.objectives import ObjectiveStrip
from robocompanion.ui.combat.options.layout import crowded
from robocompanion.ui.combat.options.question import QuestionPanel
from robocompanion.ui.combat.referee.arrivals import add_unit
from robocompanion.ui.combat.referee.mission import MissionDesk
from robocompanion.ui.combat.referee.notes import Notes
from robocompanion.ui.combat.referee.orders import Orders
from robocompanion.ui.combat.session import FightSession
from robocompanion.ui.combat.stage.small import SmallStage
from robocompanion.ui.page import Page
from robocompanion.ui.widgets.buttons import Button, icon_button
from robocompanion.ui.widgets.layouts import LazyTab, column, row
from robocompanion.ui.widgets.text import Label, caption
from robocompanion.ui.workspace import Workspace

if TYPE_CHECKING:
    from robocompanion.ui.combat.referee.report import ReportTab

_SHORT = 560  # In less height than this, the stage gives way to any tab but the log.
_LAST_LINES = 4
_MANY_OPTIONS = 14  # With more than these, the question takes room from the log.
_MANY_CHIPS = 24  # The same where all are chips, such as the faces of a d20.


class FightPage(Page):
    wants_room = True
    keys = KEYS

    def __init__(self, workspace: Workspace, key: str) -> None:
        super().__init__(workspace, key)
        self.undo.own = self.session = session = FightSession(workspace, key, self)
        self._was_over = False
        gallery = workspace.gallery
        self.header = Header(session, gallery, self.window())
        self.objectives = ObjectiveStrip()
        self.question, self.stage = QuestionPanel(session), SmallStage(gallery)
        self.log = LogView(session)
        self.orders = LazyTab(lambda: Orders(session, self.return_to_question))
        self.sheet = LazyTab(lambda: SheetTab(session, lambda: self.header.live_screen))
        self.mission = LazyTab(lambda: MissionDesk(session, self.return_to_question))
        self.notes = LazyTab(lambda: Notes(session, self.return_to_question))
        self.report = LazyTab(self._make_report)
        self._announcer = Announcer(self)
        self.tabs = QTabWidget()
        self.tabs.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.tabs.tabBar().setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for tab, name, tip in (
            (self.log, "Log", "What has happened (L)"),
            (self.orders, "Referee", "Change anything (R)"),
            (self.sheet, "Sheet", "A unit’s whole sheet (I)"),
            (self.mission, "Mission", "Its buttons, and the events to come (O)"),
            (self.notes, "Notes", "Read the notes, or write one (N)"),
            (self.report, "Report", "How each unit did"),
        ):
            self.tabs.setTabToolTip(self.tabs.addTab(tab, name), tip)
        if session.fight.setup.notes.strip():
            self.tabs.setTabIcon(self.tabs.indexOf(self.notes), theme.icon("note"))
        self.cards = Cards(gallery), Cards(gallery)
        self._titles: list[Label] = []
        self._adders: list[Button] = []
        self._middle = column(self.question, self.stage, self.tabs, spacing=6)
        field = row(self._side(0), (self._middle, 1), self._side(1), spacing=10)
        self._whole = column(self.header, self.objectives, (field, 1), spacing=4, margin=(12, 6, 12, 8), on=self)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        session.changed.connect(self.refresh)
        self.question.forecaster.progressed.connect(self._forecasts_came)
        self.header.screen_chip.toggled.connect(self._screen_toggled)
        session.stepped.connect(self.undo.start_afresh)
        session.marks_changed.connect(self._marks_changed)
        workspace.changed.connect(self._library_changed)
        self.tabs.currentChanged.connect(self._tab_changed)
        self.question.answered.connect(self.return_to_question)
        self.refresh()

    def _make_report(self) -> "ReportTab":
        from robocompanion.ui.combat.referee.report import ReportTab  # It brings in most of the campaign.

        return ReportTab(self.session, self.header.watch_again)

    def _side(self, side: Literal[0, 1]) -> QLayout:
        cards, title = self.cards[side], caption("", "bad" if side else "accent")
        title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        name = f"Add a unit to {self.session.fight.setup.sides[side]}"
        adder: Button = icon_button("add", name, lambda: add_unit(self.session, side, adder))
        adder.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._titles.append(title)
        self._adders.append(adder)
        cards.chosen.connect(lambda place: self._card_clicked(cards.units[place].id))
        cards.asked_for_orders.connect(self._give_orders)
        cards.asked_for_sheet.connect(self._open_sheet)
        return column(row((title, 1), adder), (cards, 1), spacing=0)

    def refresh(self) -> None:
        # Read first: Qt passes the focus on from any field that this refresh hides.
        fight, focused = self.session.fight, self.focusWidget()
        self._units = unit_views(fight)
        self.objectives.set(mission_view(fight.battle))
        self.question.refresh()
        self.header.refresh(forecasts_ready=self.question.forecaster.ready)
        self._take_sheet_down()
        if self.session.just_revealed is not None:
            self.sheet.content.open(self.session.just_revealed, for_players=True)
        self.stage.follow(fight, self._units)
        self.log.refresh()
        self._announce()
        over = is_decided(self.session.fight)
        if over != self._was_over:
            self._was_over = over
            if over or self.tabs.currentWidget() is self.report:
                self.tabs.setCurrentWidget(self._resting_tab())
        self._show_tab()
        if not (focused and focused.isVisible() and self.tabs.isAncestorOf(focused)):
            self._focus_question()

    def _announce(self) -> None:
        if self.isVisible():
            self._announcer.follow(self.log.lines.events, self.log.played, self.question.spoken())

    def _forecasts_came(self) -> None:
        if self.question.forecaster.ready:
            self.header.refresh(forecasts_ready=True)

    def _take_sheet_down(self) -> None:
        if self.sheet.made:
            self.sheet.made.take_down()

    def _screen_toggled(self) -> None:
        self._take_sheet_down()
        QTimer.singleShot(0, self, self._show_tab)  # By then the screen has opened.

    def _resting_tab(self) -> QWidget:
        """Return the report once the battle is over, unless its last words are in the log, to be read out."""
        fight = self.session.fight
        last_words = any(event.kind is Kind.SPEECH for event in fight.moments[fight.position].events[-_LAST_LINES:])
        return self.report if is_decided(self.session.fight) and not last_words else self.log

    def _show_tab(self) -> None:
        """Refresh the open tab, and share out the room. Tabs out of sight catch up when they are opened."""
        tab = self.tabs.currentWidget()
        if isinstance(tab, LazyTab):
            tab.content.refresh()
        wanted = tab is self.mission or has_mission(self.session.fight.battle)
        if wanted != self.tabs.isTabVisible(place := self.tabs.indexOf(self.mission)):
            self.tabs.setTabVisible(place, wanted)
        offers = [face.offer for face in self.question.offers.faces]
        many = len(offers) > (_MANY_CHIPS if all(offer.group for offer in offers) else _MANY_OPTIONS)
        short = self.height() < theme.px(_SHORT)
        needless = not self.stage.rolls and (many or short)
        self.stage.setVisible(not (crowded(offers) or needless or tab is self.sheet or (short and tab is not self.log)))
        usual = (3, 1) if is_scene(self.session.fight.battle) else (2, 1)  # A scene has long questions and a short log.
        question, tabs = (2, 3) if tab is not self.log else (9, 2) if many or short else usual
        self._middle.setStretchFactor(self.question, 0 if is_decided(self.session.fight) else question)
        self._middle.setStretchFactor(self.tabs, tabs)
        self._show_cards()
        # Left to itself, Qt would resize the options several times over, and each time they would be laid out anew.
        self._whole.activate()
        self.question.body.activate()
        self.question.offers.arrange()

    def _show_cards(self) -> None:
        fight, marking = self.session.fight, self.tabs.currentWidget() is self.orders
        keys = {} if marking else {unit: key for unit, (key, _) in self.question.on_cards.items()}
        marked = self.session.marked if marking or is_scene(fight.battle) else ()
        for side, cards in enumerate(self.cards):
            units = [unit for unit in self._units if unit.side == side]
            cards.set(units, keys, marked)
            count = f"{len(fight.battle.standing[side])} of {len(units)}" if units else "nobody yet"
            self._titles[side].set(f"{isolated(fight.battle.sides[side])} · {count}")

    def _tab_changed(self) -> None:
        self._show_tab()
        if self.tabs.currentWidget() in (self.log, self.report) and not self.tabs.tabBar().hasFocus():
            self._focus_question()

    def _marks_changed(self) -> None:
        if is_scene(self.session.fight.battle):
            self.question.refresh()
        self._show_tab()

    def _library_changed(self) -> None:
        self.header.name.set(self.session.name)
        if self.tabs.currentWidget() is self.report:
            self.report.content.refresh()

    def _card_clicked(self, unit: int) -> None:
        if self.tabs.currentWidget() not in (self.orders, self.sheet) and unit in self.question.on_cards:
            self.question.answer(self.question.on_cards[unit][1])
        elif self.tabs.currentWidget() is self.sheet:
            self._open_sheet(unit)
        elif is_scene(self.session.fight.battle):
            self.session.mark(frozenset({unit}))
        else:
            self._give_orders(unit, False)

    def _give_orders(self, unit: int, joins: bool) -> None:
        shown = self.tabs.currentWidget() is self.orders or is_scene(self.session.fight.battle)
        self.session.mark(self.session.marked ^ {unit} if joins and shown else frozenset({unit}))
        self.tabs.setCurrentWidget(self.orders)
        self.orders.content.what.setFocus()

    def _open_sheet(self, unit: int | None = None) -> None:
        """Open a unit's sheet, or else that of the card with the focus or of the unit that is up."""
        focused, asked = self.focusWidget(), self.session.fight.request.unit
        if unit is None:
            unit = focused.unit.id if isinstance(focused, UnitCard) else asked.id if asked else 0
        self.sheet.content.open(unit)
        self.tabs.setCurrentWidget(self.sheet)
        self._show_tab()

    def _open(self, tab: QWidget) -> None:
        self.tabs.setCurrentWidget(tab)
        (tab.content if isinstance(tab, LazyTab) else self.log).take_focus()

    def return_to_question(self) -> None:
        self.tabs.setCurrentWidget(self._resting_tab())
        self._focus_question()

    def _focus_question(self) -> None:
        target: QWidget = self if self.question.entry.isHidden() else self.question.entry
        target.setFocus()

    def _focus_options(self) -> None:
        for button in [each for each in self.question.offers.buttons if each.isEnabled()][:1]:
            button.setFocus(Qt.FocusReason.TabFocusReason)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange and self.isVisible():
            self.refresh()  # The text size has changed, and with it where everything goes.

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_tab()

    def showEvent(self, event: QShowEvent) -> None:
        self.log.refresh()
        self._announce()
        self._focus_question()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._take_sheet_down()
        self.header.leave_screen()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        rolling = isinstance(self.session.fight.request, Roll)
        commands: dict[str, Callable[[], object]] = {
            "Space": self.question.accept_proposal,
            "E": self.question.toggle_enemy_phase,
            "D": self.question.roll_for_me if rolling else self.header.toggle_next_roll,
            "End": self.question.return_to_latest,
            "Backspace": partial(self.undo.step, -1),
            "R": partial(self._open, self.orders),
            "O": partial(self._open, self.mission),
            "I": self._open_sheet,
            "N": partial(self._open, self.notes),
            "L": partial(self._open, self.log),
            "P": self.header.screen_chip.click,
            "+": self._adders[1].click,
            "Esc": self.return_to_question,
            "Down": self._focus_options,
        }
        key = key_name(event)
        if event.isAutoRepeat():
            return  # A key held a moment too long must not answer the next question too.
        if key in commands:
            commands[key]()
        elif key.isdecimal() and not self.question.entry.isHidden():
            self._focus_question()
            self.question.entry.field.insert(key)
        elif not self.question.press(key):
            super().keyPressEvent(event)
