import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from robocompanion.ui.combat.page import FightPage
from tests.support import ui
from tests.support.combat import Window, library_entrant, roster
from tests.support.fights import BRAM, NOOR, RAIDER, SABLE


@pytest.mark.parametrize(
    ("order", "field", "value"),
    [
        ("-3", "armor", 6),
        ("armor 0", "out", "destroyed"),
        ("morale 4", "morale", 4),
        ("bonus 2", "bonus", 2),
        ("On fire", "effects", {"On fire": -1}),
        ("surr", "out", "surrendered"),
        ("hide", "hidden", True),
        ("reveal", "revealed", True),
        ("move", "moves", 2),
    ],
)
def test_an_order_by_keyboard_in_mid_exchange_is_logged_saved_and_undone(begin, workspace, order, field, value):
    window = begin(enemies=[RAIDER] * 3)
    window.press("1", "3")
    question, log = window.prompt, window.log
    window.order("raider 1-2", order)
    assert (window.prompt, window.log != log) == (question, True)
    saved = workspace.library.fights.open(window.page.key).battle.units
    assert [getattr(unit, field) == value for unit in saved[2:]] == [True, True, False]
    window.press("Backspace")
    assert getattr(window.unit("Scrap Raider 1"), field) != value


def test_an_order_that_cannot_be_given_says_why(begin):
    window = begin()
    window.press("R")
    window.type("trooper")
    assert ui.says(window.page, "No unit in this fight is called “trooper”.")
    window.type("noor")
    window.type("fled")
    window.order("noor", "surrendered")
    assert ui.says(window.page, "Not in the fight.")
    assert window.unit(NOOR).out == "fled"


def test_orders_by_mouse(begin):
    window = begin(enemies=[RAIDER] * 3)
    window.click_card("Scrap Raider 1")
    window.click_card(NOOR, Qt.KeyboardModifier.ControlModifier)
    for label in ("Armor −1", "Armor −1", "Stunned", "Fled"):
        ui.click(window.page.orders, label)
    assert (window.unit("Scrap Raider 1").armor, window.unit(NOOR).armor, window.unit(NOOR).out) == (7, 5, "fled")
    QTest.mouseClick(window.card(NOOR), Qt.MouseButton.RightButton)
    for label in ("Bring back", "End Stunned"):
        ui.click(window.page.orders, label)
    assert (window.unit(NOOR).out, window.unit(NOOR).effects, window.unit("Scrap Raider 1").out) == ("", {}, "fled")
    ui.click(window.page.orders, "End: victory for Enemies")
    assert window.prompt == "Victory for Enemies"


def test_reinforcements_come_when_called(begin, workspace):
    window = begin([BRAM], [RAIDER], library_entrant(workspace, SABLE, 1, arrives=0))
    assert window.card(SABLE).unit.state == "in reserve"
    window.order("sable", "call")
    assert window.log[-1] == f"{SABLE} joins the battle"


def test_copies_of_a_unit_join_from_the_library(begin):
    window = begin()
    window.press("+")
    popup = QApplication.activePopupWidget()
    window.press("Tab", "Up", "Shift+Tab")
    QTest.keyClicks(ui.find(popup, "Search units"), "scrap raider")
    window.press("Return")
    assert window.log[-2:] == ["Scrap Raider 3 joins the battle", "Scrap Raider 4 joins the battle"]
    assert window.card("Scrap Raider 4").isVisible()


def test_notes_are_kept_with_the_encounters(begin, workspace, qtbot):
    window = begin(notes="The bridge is <b>mined</b>")
    window.press("N")
    window.type("Bram owes Noor")
    reopened = Window(ui.show(qtbot, FightPage(workspace, window.page.key)))
    ui.click_tab(reopened.page, "Notes")
    assert reopened.page.notes.content.text.toPlainText() == "The bridge is <b>mined</b>\n\nBram owes Noor"


def test_one_side_alone_is_a_scene_with_checks(begin):
    window = begin(enemies=[])
    assert window.page.header.heading.text() == "Outside combat"
    assert not window.page.report.isVisible()
    window.real_dice(0)
    window.click_card(NOOR)
    window.choose("Free roll")
    window.type(4)
    window.type(9)
    assert ui.says(window.page, "a number from 1 to 6")
    window.choose("5")
    window.press("Return")
    window.type("1 2 6 6")
    assert window.log[-1] == f"{NOOR} succeeds: 2 successes against difficulty 1"
    assert not ui.says(window.page, "Victory")


def test_a_check_in_mid_exchange_returns_to_the_open_question(begin):
    window = begin()
    window.press("1", "1")
    question = window.prompt
    window.order("noor", "free")
    assert window.page.undo.label(-1) == "Free roll"
    window.press("Return", "Return", "Return")
    assert "against difficulty 1" in window.log[-1]
    assert window.prompt == question


def test_the_player_screen_is_the_same_picture_whatever_is_hidden(begin, workspace):
    def screen_of(window):
        window.press("P")
        ui.activate(window.page)
        window.press("1")
        ui.press(window.page.header.player_screen, "End")
        ui.activate(window.page)
        return window.page.header.player_screen

    tough = library_entrant(workspace, SABLE, 1).model_copy(update={"name": "Stranger"})
    weak = library_entrant(workspace, RAIDER, 1, gauges={"armor": 1}).model_copy(update={"name": "Stranger"})
    alike = (own | {"look": other["look"]} for own, other in zip(weak.sheets, tough.sheets, strict=True))
    weak = weak.but(sheets=tuple(alike))
    lurker = library_entrant(workspace, SABLE, 1, hidden=True)
    first = screen_of(begin([BRAM], [RAIDER], tough)).grab().toImage()
    window = begin([BRAM], [RAIDER], lurker, weak)
    screen = screen_of(window)
    assert screen.grab().toImage() == first
    window.order("stranger", "reveal")
    assert screen.view.units[-1].card.gauges[0].value == 1
    assert screen.grab().toImage() != first
    screen.close()
    assert not window.page.header.screen_chip.isChecked()


def test_the_player_screen_stays_where_it_is_and_shows_only_a_fight_that_is_sent_to_it(window):
    def open_fight(enemy):
        window.workspace.begin_fight("Fight", roster(window.workspace, [BRAM], [enemy]))
        ui.activate(window)
        return window.page.header

    ui.click(open_fight(RAIDER).screen_chip)
    screen = window.page.header.player_screen
    screen.setGeometry(40, 60, 700, 400)
    place = screen.geometry()
    header = open_fight(SABLE)
    assert (header.player_screen, screen.isVisible(), screen.geometry()) == (screen, True, place)
    Window(window.page).order("sable", "-1")
    assert (screen.view, header.screen_chip.isChecked()) == (None, False)
    ui.click(header.screen_chip)
    assert [unit.name for unit in screen.view.units] == [BRAM, SABLE]
    Window(window.page).choose("Pass")
    assert screen.view.prompt == "Waiting for the referee"
    screen.close()
    assert not header.screen_chip.isChecked()
    assert not open_fight(RAIDER).screen_chip.isChecked()
    assert not screen.isVisible()
    ui.click(window.page.header.screen_chip)
    assert (screen.isVisible(), screen.view.units[1].name) == (True, RAIDER)
