import sys

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QScreen
from PySide6.QtWidgets import QApplication, QLineEdit, QTabWidget
from shiboken6 import isValid

from robocompanion.core.errors import UserError
from robocompanion.store.library import Library
from robocompanion.store.listing import Listing
from robocompanion.ui import theme
from robocompanion.ui.app.commands import Command, Menu
from robocompanion.ui.app.menus import MENUS
from robocompanion.ui.app.window import AppWindow
from robocompanion.ui.editors.page import SheetPage
from robocompanion.ui.page import Page
from tests.support.ui import (
    click,
    click_row,
    dialog,
    find,
    new_blank_unit,
    press,
    rows,
    says,
    settle,
    type_into,
    use_menu,
)


def commands(items):
    for item in items:
        if isinstance(item, Menu):
            yield from commands(item.items)
        elif isinstance(item, Command):
            yield item


def test_every_command_has_keys_of_its_own():
    keys = [key for each in commands(MENUS) for key in each.keys.split("; ") if key]
    assert len(keys) == len(set(keys))


def test_the_sample_battle_is_one_click_from_the_first_window(open_window):
    window = open_window()
    click(window, "Play the sample battle")
    key = window.page.key
    assert len(window.library.fights.open(key).setup.roster) == 8
    assert not window.sidebar.isVisible()
    assert window.undo.label(-1) is None  # The fight's own history, not the library's "Add the samples".
    press(window, "Ctrl+B")
    assert window.sidebar.isVisible()
    fight = window.page
    press(window, "F6", "P", "Alt+Home")
    (screen,) = [each for each in QApplication.topLevelWidgets() if each.isVisible() and each is not window]
    click(window, "Resume Sample battle")
    assert window.page is fight
    press(window, "1")
    assert says(window.bar, "Undo: ")
    press(window, "Ctrl+Z", "Alt+Home")
    assert window.library.fights.open(key).position == 0
    press(window, "Ctrl+F", "Down", "End", "Del")
    assert not isValid(screen)


def test_undo_works_from_a_text_field_and_shows_what_it_changed(window):
    view = window.sidebar.view
    click_row(view, "Noor Halvorsen")
    noor = window.page.key
    field = next(each for each in window.page.findChildren(QLineEdit) if each.text() == "Noor Halvorsen")
    type_into(window.page, field.accessibleName(), "Mira")
    assert "Mira" in rows(view)
    press(window, "Ctrl+Z")
    assert "Noor Halvorsen" in rows(view)
    assert window.undo.label(-1) is None
    click(window, "Home")
    click(window, "Redo")
    assert (window.page.key, window.windowTitle()) == (noor, "Mira – Campaign – RoboCompanion")


def test_undoing_a_new_unit_leaves_its_page(window):
    new_blank_unit(window)
    assert says(window.bar, "Undo: New unit")
    press(window, "Ctrl+Z")
    assert window.page.key == ""
    press(window, "Ctrl+Z")
    assert window.toast.message.text() == "There is nothing to undo."


def test_the_page_and_the_look_are_kept_without_closing(qapp, window, open_window):
    press(window, "Ctrl+,", "Ctrl+=", "Ctrl+B")
    use_menu(window, "View", "Theme", "Light")
    theme.apply(qapp, "dark")
    again = open_window()
    assert again.page.key == window.workspace.campaign
    assert not again.sidebar.isVisible()
    assert (theme.px(100), theme.color("window").lightnessF() > 0.5) == (115, True)


def test_changes_by_another_program_show_up(qtbot, window):
    with Library(window.library.file.path) as other:
        (entry,) = Listing(other, window.workspace.campaign, "sheet", "Noor Halvorsen", kind="pilot")
        document = other.get(entry.id)
        other.history.change("Import", [document.but(body=document.body | {"name": "Imported"})])
    qtbot.waitUntil(lambda: "Imported" in rows(window.sidebar.view))
    assert says(window.bar, "Undo: Import")


def test_help(window):
    press(window, "F1")
    whole = dialog().text.toPlainText()
    type_into(dialog(), "Search", "COUNTERATTACK")
    assert "ounterattack" in dialog().text.toPlainText()
    assert len(dialog().text.toPlainText()) < len(whole) / 2
    click(dialog(), "Close")
    window.page.keys = (("1-9", "Choose an option"),)
    press(window, "Ctrl+/")
    keys = ("⌘Y or ⇧⌘Z", "⌘,") if sys.platform == "darwin" else ("Ctrl+Y or Ctrl+Shift+Z", "Ctrl+,")
    assert all(text in dialog().text.toPlainText() for text in ("Choose an option", *keys))
    click(dialog(), "Close")
    use_menu(window, "Help", "About")
    assert find(dialog(), window.workspace.game.credit)


def test_a_damaged_campaign_is_named_and_another_opens(window, open_window):
    campaign = window.library.get(window.workspace.campaign)
    window.library.history.change("Damage", [campaign.but(body={"name": "Ash"})])
    again = open_window()
    assert "“Ash” is damaged" in again.toast.message.text()
    assert says(again, "Play the sample battle")


def test_a_new_unit_can_be_named_at_once(open_window):
    window = open_window()
    for start in (window.page, window.sidebar.view):
        start.setFocus()
        new_blank_unit(window)
        assert window.focusWidget().accessibleName() == "Pilot name"
        assert window.focusWidget().selectedText().startswith("New pilot")


def test_in_a_fight_undo_first_takes_back_a_later_change_to_the_library(window):
    click(window, "Begin")
    press(window, "1")
    page, played = window.page, window.page.session.fight.position
    press(window, "Ctrl+B")
    window.sidebar.view.choose([window.library.entries(window.workspace.campaign, "encounter")[0].id])
    press(window, "Del")

    def state():
        return len(window.library.entries(window.workspace.campaign, "encounter")), page.session.fight.position

    seen = [state()]
    for key in ("Ctrl+Z", "Ctrl+Y", "Ctrl+Z", "Ctrl+Z"):
        press(window, key)
        seen.append(state())
    assert seen == [(0, played), (1, played), (0, played), (1, played), (1, played - 1)]
    assert window.page is page


def test_the_first_window_leaves_room_for_its_title_bar(qtbot, library, monkeypatch):
    monkeypatch.setattr(QScreen, "availableSize", lambda _: QSize(1280, 720))
    qtbot.addWidget(window := AppWindow(library))
    assert window.size() == QSize(1280, 688)


def test_the_first_message_can_be_seen(window):
    press(window, "Ctrl+Z")
    assert window.toast.message.height() >= window.toast.message.fontMetrics().height()
    assert window.rect().contains(window.toast.geometry())


def test_in_a_narrow_window_the_library_steps_aside_for_an_editor(window):
    window.resize(960, 480)
    click_row(window.sidebar.view, "Ines Marlowe")
    assert window.sidebar.isHidden()
    assert window.focusWidget() is window.page.editor.tabs.tabBar()
    click(window, "Show or hide the library")
    click(window, "Show or hide the library")
    click(window, "Home")
    assert window.sidebar.isVisible()


@pytest.mark.parametrize(
    ("create", "second_tab"), [(new_blank_unit, "Traits"), (lambda window: press(window, "Ctrl+Shift+N"), "Mission")]
)
def test_ctrl_tab_turns_the_tabs_from_the_name_field(window, create, second_tab):
    create(window)
    settle()
    assert isinstance(window.focusWidget(), QLineEdit)
    press(window, "Ctrl+Tab")
    tabs = window.page.findChild(QTabWidget)
    assert tabs.tabText(tabs.currentIndex()) == second_tab


def test_a_page_that_fails_half_way_leaves_nothing_behind(window, monkeypatch):
    def fail(page, *_):
        page.workspace.changed.connect(page.show)
        raise UserError("It cannot be read.")

    monkeypatch.setattr(SheetPage, "_turn_to", fail)
    click_row(window.sidebar.view, "Bram Okafor")
    settle()
    assert says(window.page, "cannot be opened")
    assert window.findChildren(Page) == [window.page]


def test_undo_in_a_search_takes_back_the_typing_and_not_an_edit(qtbot, window):
    click_row(window.sidebar.view, "Noor Halvorsen")
    type_into(window.page, "Pilot name", "Mira")
    press(window, "Ctrl+F")
    qtbot.keyClicks(window.sidebar.search, "bram")
    press(window, "Ctrl+Z")
    assert (window.sidebar.search.text(), "Mira" in rows(window.sidebar.view)) == ("", True)
    press(window, "Ctrl+Z")
    assert "Noor Halvorsen" in rows(window.sidebar.view)


def test_menus_act_on_the_open_sheet_during_a_search_and_after(window):
    click_row(window.sidebar.view, "Bram Okafor")
    type_into(window.sidebar, "Search", "noor")
    assert [each.name for each in window.selected()] == ["Bram Okafor"]
    press(window, "Esc")
    assert [each.name for each in window.sidebar.view.chosen()] == ["Bram Okafor"]


def test_reopening_a_fight_does_not_flash_the_library(qtbot, window, library):
    click(window, "Begin")
    window.close()
    qtbot.addWidget(again := AppWindow(library))
    assert again.sidebar.isHidden()


def test_a_new_unit_does_not_take_the_keys_from_a_search_begun_meanwhile(window):
    new_blank_unit(window)
    key = window.page.key
    click(window, "Home")
    window.open(key)
    window.sidebar.search.setFocus()
    settle()
    assert window.sidebar.search.hasFocus()


def test_the_page_has_the_focus_at_the_start(open_window):
    window = open_window()
    press(window, "Return")
    assert window.page.session.fight.setup.name == "Sample battle"
    window.close()
    window = open_window()
    assert window.page is window.focusWidget() or window.page.isAncestorOf(window.focusWidget())
