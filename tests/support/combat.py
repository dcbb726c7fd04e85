"""Play a fight in the combat window, by real clicks and keys."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from robocompanion.fight.play.history import Fight, Setup
from robocompanion.fight.play.requests import Choice, Idle, Roll
from robocompanion.store.units import entrant_of
from robocompanion.ui.combat.page import FightPage
from tests.support import ui
from tests.support.random_play import proposal


def library_entrant(workspace, name, side, **details):
    library = workspace.library
    key = next(each.id for each in library.entries(workspace.campaign, "sheet") if each.name == name)
    return entrant_of(workspace.game, library.unit(key), side, **details)


def open_fight(qtbot, workspace, roster, seed=1, **details):
    setup = Setup(game=workspace.game.id, name="Test", rules=workspace.rules, seed=seed, roster=roster, **details)
    return open_setup(qtbot, workspace, setup)


def open_setup(qtbot, workspace, setup):
    key = workspace.library.add_fight(workspace.campaign, Fight(workspace.game, setup))
    return Window(ui.show(qtbot, FightPage(workspace, key), 1280, 680))


class Window:
    """Wraps a FightPage that is on screen."""

    def __init__(self, page):
        self.page = page

    @property
    def fight(self):
        return self.page.session.fight

    @property
    def prompt(self):
        return self.page.question.prompt.text()

    @property
    def options(self):
        return [button.face.offer.label for button in self.page.question.offers.buttons]

    @property
    def log(self):
        return [event.text for event in self.page.log.lines.events[: self.page.log.played]]

    def unit(self, name):
        return next(unit for unit in self.fight.battle.units if unit.name == name)

    def option(self, label):
        """The option with this label or, failing that, the first that has it in its name."""
        while not self.page.question.forecaster.ready:
            QTest.qWait(1)
        exact = [button for button in self.page.question.offers.buttons if button.face.offer.label == label]
        return exact[0] if exact else ui.find(self.page.question.offers, label)

    def card(self, name):
        return next(card for cards in self.page.cards for card in cards.buttons if card.unit.name == name)

    def choose(self, *labels):
        """Click the options, settings or checks whose labels start so."""
        for label in labels:
            ui.click(self.option(label))

    def click_card(self, name, modifier=Qt.KeyboardModifier.NoModifier):
        QTest.mouseClick(self.card(name), ui.LEFT, modifier)
        ui.settle()

    def press(self, *keys):
        ui.press(self.page, *keys)

    def type(self, text):
        """Type dice, a number or any text where the focus is, and press Enter."""
        field = self.page.window().focusWidget()
        field.selectAll()
        QTest.keyClicks(field, str(text))
        self.press("Return")

    def order(self, who, what):
        """A referee's override or check, such as ("raider 1-2", "armor -3")."""
        self.press("R")
        self.type(who)
        self.type(what)

    def click_line(self, row):
        """Go back to a line of the log."""
        log = self.page.log
        ui.click_tab(self.page, "Log")
        log.scrollTo(log.lines.index(row))
        QTest.mouseClick(log.viewport(), ui.LEFT, pos=log.visualRect(log.lines.index(row)).center())
        ui.settle()

    def wrap_up(self, points=0, reason="", who=""):
        """Wrap up the fight, with any one award. Returns why that was refused, or "" if it was not."""
        ui.activate(self.page)
        ui.click_tab(self.page, "Report")
        ui.click(self.page.report, "Wrap up")
        dialog = ui.dialog()
        if who:
            ui.choose(dialog, "Award to", who)
        if points:
            ui.type_into(dialog, "Points", str(points))
            ui.type_into(dialog, "Reason", reason)
        QTest.mouseClick(dialog.accept_button, ui.LEFT)
        refusal = dialog.problem.text() if dialog.isVisible() else ""
        dialog.close()
        ui.activate(self.page)
        return refusal

    def real_dice(self, side):
        ui.click(self.page.header.dice)
        ui.pick(self.fight.setup.sides[side])

    def toggle(self, setting):
        ui.click(self.page.header, "Forecasts and auto-react")
        ui.pick(setting)

    def key_of(self, answer):
        return next((key for key, each in self.page.question.by_key.items() if each.answer == answer), "")

    def step(self):
        """Answer the open request by keyboard, as the tactics would."""
        fight, request = self.fight, self.fight.request
        if isinstance(request, Roll):
            self.press("D")
        elif not isinstance(request, Choice):
            self.press("Return")
        elif fight.enemy_answer():
            self.press("E" if fight.acting and not fight.enemy_phase else "Space")
        else:
            self.press(self.key_of(request.pick(proposal(fight, request))).replace("⇧", "Shift+"))

    def play_to_end(self, most=2000):
        for _ in range(most):
            if isinstance(self.fight.request, Idle):
                return
            self.step()
        raise AssertionError(f"The fight is still at “{self.prompt}”")


def roster(workspace, party, enemies):
    """Library units by name."""
    return [library_entrant(workspace, name, side) for side, names in enumerate((party, enemies)) for name in names]
