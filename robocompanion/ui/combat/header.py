"""The top of the combat window: where the battle stands, and the table's switches."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from robocompanion.fight.orders.overrides import SetDice
from robocompanion.fight.views.players import players_view
from robocompanion.fight.views.referee import heading
from robocompanion.fight.views.stage.view import START
from robocompanion.looks.painting import Gallery
from robocompanion.ui.combat.real_dice import RealDice
from robocompanion.ui.combat.session import FightSession
from robocompanion.ui.combat.stage.screen import PlayerScreen
from robocompanion.ui.combat.stage.widget import Bookmark
from robocompanion.ui.widgets.buttons import Button, add_switch, attach_menu, chip, icon_button
from robocompanion.ui.widgets.layouts import row
from robocompanion.ui.widgets.text import Label, set_refusal


class Header(QWidget):
    def __init__(self, session: FightSession, gallery: Gallery, window: QWidget) -> None:
        super().__init__()
        self._session, self._gallery, self._window = session, gallery, window
        self._bookmark = Bookmark()
        self.player_screen = next((each for each in window.children() if isinstance(each, PlayerScreen)), None)
        self.heading, self.name = Label("", "title", elide=True), Label(session.name, tone="muted", elide=True)
        self.dice = RealDice((*session.fight.setup.sides, "Next roll"), self._set_dice)
        settings = attach_menu(icon_button("settings", "Forecasts and auto-react"), self._list_settings)
        self.screen_chip = chip("Player screen", self._show_screen, tip="Show this fight on a TV, without secrets (P).")
        if session.fight.setup.test:
            set_refusal(self.screen_chip, "A test fight stays off the player screen.")
        if self.player_screen:
            self._take_over(self.player_screen)
            self.player_screen.set(None)  # It shows only a fight that the referee has sent to it.
        switches = [self.dice, self.screen_chip, settings]
        if (tried := session.workspace.tried.get(session.fight.setup.id)) and session.workspace.library.entry(tried):
            switches.insert(0, Button("Back to the sheet", partial(session.workspace.show, tried), icon="edit"))
        for each in switches:
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        row(self.heading, 6, (self.name, 1), *switches, spacing=6, margin=(0, 0, 0, 2), on=self)
        self.screen_chip.setHidden(session.fight.setup.test)

    def refresh(self, *, forecasts_ready: bool) -> None:
        """Show the fight as it stands. Until the forecasts are ready, the player screen goes without them too."""
        fight, forecasts = self._session.fight, self._session.forecasts and forecasts_ready
        self.heading.set(heading(fight))
        self.dice.show_switches(*fight.real_dice.typed, fight.real_dice.next_roll)
        if screen := self.live_screen:
            since = self._bookmark.advance(fight)
            screen.set(players_view(fight, forecasts, since), cut=since is None)

    def toggle_next_roll(self) -> None:
        self._set_dice(*self._session.fight.real_dice.typed, not self._session.fight.real_dice.next_roll)

    def _list_settings(self, menu: QMenu) -> None:
        session = self._session
        add_switch(
            menu, "Forecasts", session.toggle_forecasts, checked=session.forecasts, tip="The odds of each option."
        )
        tip = "Tactics answer for the enemies when the players attack."
        add_switch(menu, "Auto-react", session.toggle_enemy_reactions, checked=session.enemy_reactions, tip=tip)

    def _set_dice(self, party: bool, enemies: bool, next_roll: bool) -> None:
        self._session.set_dice(SetDice(typed=(party, enemies), next_roll=next_roll))

    def _show_screen(self, shown: bool) -> None:
        if not self.player_screen:
            self.player_screen = PlayerScreen(self._window, self._gallery)
            self._take_over(self.player_screen)
        fight = self._session.fight
        self._bookmark.advance(fight)
        self.player_screen.setVisible(shown)
        self.player_screen.set(players_view(fight, self._session.forecasts, None if fight.position else START))

    @property
    def live_screen(self) -> PlayerScreen | None:
        """The player screen, if it is showing this fight."""
        screen = self.player_screen
        return screen if screen and screen.owner is self and self.screen_chip.isChecked() else None

    def watch_again(self) -> None:
        if not self.screen_chip.isChecked():
            self.screen_chip.click()
        if screen := self.player_screen:
            screen.replay(players_view(self._session.fight, self._session.forecasts, START))
            screen.raise_()
            screen.activateWindow()

    def _take_over(self, screen: PlayerScreen) -> None:
        screen.owner = self
        screen.closed.connect(self._screen_closed)

    def leave_screen(self) -> None:
        """Close the player screen, unless another fight has taken it over."""
        if self.player_screen and self.player_screen.owner is self:
            self.player_screen.deleteLater()
        self.player_screen = None

    def _screen_closed(self) -> None:
        self.screen_chip.setChecked(False)
