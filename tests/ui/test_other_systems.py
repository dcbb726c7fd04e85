"""What differs on other computers, as far as it can be tried on any."""

import pytest
from PySide6.QtCore import QByteArray
from PySide6.QtGui import QAction, QImageReader

from robocompanion.ui.app.run import run_self_test
from robocompanion.ui.editors.profile.portraits import picture_filter
from robocompanion.ui.widgets.keyboard import keys
from tests.support.ui import click, click_row, dialog, pick, press, rows, use_menu


@pytest.mark.parametrize("on_mac", [True, False])
def test_backspace_deletes_only_on_a_mac(window, monkeypatch, on_mac):
    monkeypatch.setattr(keys, "ON_MAC", on_mac)
    click_row(window.sidebar.view, "Noor Halvorsen")
    press(window, "Backspace")
    assert ("Noor Halvorsen" in rows(window.sidebar.view)) != on_mac


@pytest.mark.parametrize(("button", "hint"), [("Begin", "⌘-click"), ("More for the party", "⌘}")])
def test_a_macs_hints_name_its_own_keys(window, monkeypatch, button, hint):
    monkeypatch.setattr(keys, "ON_MAC", True)
    click(window, button)
    if button == "More for the party":
        pick("Build a unit")
        click(dialog(), "Create")
    use_menu(window, "Help", "Keyboard shortcuts")
    own_page = dialog().text.toPlainText().partition("File")[0]
    assert hint in own_page and "Ctrl" not in own_page


def test_no_menu_item_leaves_its_role_for_macos_to_guess(window):
    roles = {each.text(): each.menuRole() for menu in window.bar.menus for each in menu.actions() if each.text()}
    assert {text: role for text, role in roles.items() if role != QAction.MenuRole.NoRole} == {
        "&Quit": QAction.MenuRole.QuitRole,
        "&About RoboCompanion": QAction.MenuRole.AboutRole,
    }


def test_only_pictures_that_qt_can_read_are_offered(monkeypatch):
    monkeypatch.setattr(QImageReader, "supportedImageFormats", lambda: [QByteArray(b"png"), QByteArray(b"xpm")])
    assert picture_filter() == "Pictures (*.png)"


def test_the_self_test_plays_the_sample_battle_to_its_end(capsys):
    assert run_self_test() == 0
    assert "Victory for" in capsys.readouterr().out
