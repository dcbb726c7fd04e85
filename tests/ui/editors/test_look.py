"""Picking a look, cropping, and the ways that a picture leaves the window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QColorDialog, QFileDialog, QLineEdit

from robocompanion.looks.choosing import first_look, look_of
from robocompanion.looks.parts import PARTS, frame_of, part_in
from robocompanion.store.units import unit_documents
from robocompanion.systems import GAME_TITLES
from robocompanion.systems.iwaku.sheets.models import Mecha, Pilot
from tests.support import ui
from tests.support.editing import click, last_action, open_unit, stored, undo

UNIT = (Pilot(name="Mara"), Mecha(name="Longbow", armor=5))


def hash_of(image):
    return hash(bytes(image.constBits()))


def look(page, index=-1):
    return look_of(page.workspace.game, stored(page)[index])


@pytest.mark.parametrize("game_id", GAME_TITLES)
def test_parts_and_colors_are_picked_shuffled_and_undone(qtbot, workspace):
    page = open_unit(qtbot, workspace)
    first = look(page)
    ui.click_tab(page, "Profile")
    click(page, "Shoulders", "Shoulders: Spiked", "Crimson")
    assert (part_in(look(page), "shoulders"), look(page).colors.main) == ("shoulders/spiked", "#cc3c3c")
    assert last_action(page).endswith("Colors → Crimson")
    picked = look(page)
    click(page, "Shuffle")
    assert look(page) != picked
    undo(page)
    assert look(page) == picked
    ui.choose(page, "Frame", "Ship")
    assert (frame_of(look(page)), look(page).colors) == ("ship", picked.colors)
    click(page, "Match the sheet")
    assert look(page) == first


def test_the_parts_on_offer_are_all_drawn_soon_after_a_click(qtbot, workspace):
    page = open_unit(qtbot, workspace, UNIT)
    ui.click_tab(page, "Profile")
    click(page, "Legs")
    tiles = ui.find_all(page, "Legs: ")
    qtbot.waitUntil(lambda: len({hash_of(each.grab().toImage()) for each in tiles}) == len(PARTS["legs"]))


def test_enter_picks_the_tile_that_has_the_focus(qtbot, workspace):
    page = open_unit(qtbot, workspace, UNIT)
    ui.click_tab(page, "Profile")
    ui.find(page, "Crimson").setFocus()
    ui.press(page, "Return")
    assert look(page).colors.main == "#cc3c3c"


def test_a_pilot_has_parts_and_colors_of_their_own(qtbot, workspace):
    page = open_unit(qtbot, workspace, UNIT)
    ui.click_tab(page, "Profile")
    ui.click(page.editor.tabs.currentWidget(), "Pilot")
    click(page, "Mark", "Mark: Beard", "Hair color")
    page.findChild(QColorDialog).setCurrentColor(QColor("#123456"))
    page.findChild(QColorDialog).accept()
    assert (part_in(look(page, 0), "mark"), look(page, 0).colors.hair) == ("mark/beard", "#123456")
    assert stored(page)[1] == UNIT[1]


def test_a_look_follows_a_new_sheet_and_stays_put_on_an_old_one(qtbot, workspace):
    for unit, follows in ((None, True), (UNIT, False)):
        page = open_unit(qtbot, workspace, unit)
        before = look(page)
        ui.click_tab(page, "Mecha")
        click(page, *["Raise Armor"] * 6)
        assert first_look(workspace.game, stored(page)[1]) != before
        assert (look(page) != before) == follows


def test_a_portrait_is_cropped_by_keys_and_kept_whole(qtbot, workspace, tmp_path):
    picture = QImage(200, 100, QImage.Format.Format_RGB32)
    picture.fill(Qt.GlobalColor.red)
    picture.save(str(tmp_path / "face.png"))
    key = workspace.library.add_image((tmp_path / "face.png").read_bytes())
    page = open_unit(qtbot, workspace, (UNIT[0].but(portrait=key), UNIT[1]))
    click(page, "Pilot portrait")
    ui.pick("Crop")
    QTest.keyClick(ui.find(ui.dialog(), "Size of the square"), Qt.Key.Key_PageDown)
    for _ in range(30):
        QTest.keyClick(ui.find(ui.dialog(), "The part to show"), Qt.Key.Key_Right)
    ui.click(ui.dialog().accept_button)
    assert (look(page, 0).crop.side, look(page, 0).crop.across, stored(page)[0].portrait) == (0.9, 1, key)
    click(page, "Pilot portrait")
    ui.pick("Remove")
    assert (look(page, 0), stored(page)[0].portrait) == (first_look(workspace.game, UNIT[0]), None)


@pytest.fixture
def mara(window):
    documents = unit_documents(window.workspace.campaign, UNIT)
    window.workspace.save("New unit", documents)
    window.open(documents[0].id)
    ui.settle()
    return documents[0].id


def test_renaming_in_the_library_keeps_the_look(window, mara):
    ui.use_menu(window, "Edit", "Rename")
    ui.type_into(ui.dialog(), "Name", "Captain Vane")
    ui.click(ui.dialog().accept_button)
    pilot = window.library.get(mara).sheet(window.workspace.game)
    assert (pilot.name, pilot.look) == ("Captain Vane", first_look(window.workspace.game, UNIT[0]))


def test_a_card_is_copied_as_an_image(window, mara):
    ui.use_menu(window, "Edit", "Copy as image")
    image = QApplication.clipboard().image()
    QApplication.clipboard().clear()
    assert image.size().toTuple() == (1620, 810)
    assert image.pixelColor(2, 2).lightness() < 100 < image.pixelColor(1615, 2).lightness()


def test_exported_tokens_replace_nothing(window, mara, tmp_path):
    (tmp_path / "Mara.png").write_bytes(b"mine")
    ui.use_menu(window, "File", "Export tokens")
    dialog = window.findChild(QFileDialog)
    QTest.keyClicks(dialog.findChild(QLineEdit, "fileNameEdit"), str(tmp_path))
    dialog.accept()
    assert QImage(str(tmp_path / "Mara 2.png")).width() == 512
    assert (tmp_path / "Mara.png").read_bytes() == b"mine"
