"""What the editor does for every game, shown on Iwaku's."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QKeySequence, QShortcut
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QListWidget

from robocompanion.core.errors import UserError
from robocompanion.store.documents import new_document
from robocompanion.store.listing import party
from robocompanion.systems.iwaku.sheets.models import Function, Mecha, Pilot
from robocompanion.ui.editors.editor import UnitEditor
from robocompanion.ui.editors.page import SheetPage
from robocompanion.ui.editors.profile import portraits
from tests.support import ui
from tests.support.editing import (
    button,
    click,
    differences,
    last_action,
    open_unit,
    pick_from_library,
    problems,
    stored,
    undo,
)


@pytest.fixture
def page(qtbot, workspace):
    return open_unit(qtbot, workspace, (Pilot(name="Mara", budget=15), Mecha(name="Longbow", armor=5, budget=15)))


def test_a_click_is_priced_first_then_saved_as_a_labelled_action(page):
    ui.click_tab(page, "Mecha")
    assert button(page, "Raise Armor").preview.price == "+1 pt"
    click(page, "Raise Armor")
    assert (stored(page)[1].armor, last_action(page)) == (7, "Longbow: Armor 5 → 7")
    assert ui.find(page, "Mecha points").text == "3/15, 12 left"
    undo(page)
    assert (ui.find(page, "Armor").text(), ui.find(page, "Mecha points").text) == ("5", "2/15, 13 left")


def test_what_cannot_be_lowered_says_why(page):
    lower = button(page, "Lower Offensive")
    assert (lower.isEnabled(), lower.accessibleDescription()) == (False, "Offensive is at least 1.")


def test_keystrokes_are_one_action_and_the_windows_undo_keeps_the_focus(page):
    QShortcut(QKeySequence.StandardKey.Undo, page).activated.connect(lambda: undo(page))
    field = ui.type_into(page, "Pilot name", "<b>真 & Co")
    assert stored(page)[0].name == "<b>真 & Co"
    ui.press(page, "Ctrl+Z")
    assert (field.text(), field.hasFocus(), last_action(page)) == ("Mara", True, "New unit")


def test_an_outside_change_leaves_the_cursor_where_it_was(page):
    field = ui.type_into(page, "Pilot name", "Mara Voss")
    ui.press(page, "Left", "Left")
    document = page.workspace.library.get(page.key)
    page.workspace.save("Elsewhere", [document.holding(Pilot(name="Mara Voss II", offensive=4))])
    assert (field.text(), field.cursorPosition(), ui.find(page, "Offensive").text()) == ("Mara Voss II", 7, "4")


@pytest.mark.parametrize(("text", "why"), [("x", "Type a whole number."), ("0", "Offensive is at least 1.")])
def test_a_slip_is_refused_in_place(page, text, why):
    field = ui.type_into(page, "Offensive", text)
    assert ui.says(page, why)
    ui.press(page, "Tab")
    assert (field.text(), last_action(page), ui.says(page, why)) == ("1", "New unit", False)


def test_a_failed_save_shows_the_stored_value_again(qtbot, page):
    page.workspace.library.file.value("PRAGMA query_only = ON")
    with qtbot.waitSignal(page.workspace.told) as told:
        ui.type_into(page, "Offensive", "7")
    assert told.args[1] is True
    assert (ui.find(page, "Offensive").text(), ui.find(page, "Pilot points").text) == ("1", "0/15, 15 left")


def test_a_problem_leads_to_its_tab_item_and_control(qtbot, workspace):
    functions = (Function(name="Axe"), Function(name="Gun", rank=5))
    page = open_unit(qtbot, workspace, (Pilot(offensive=3), Mecha(functions=functions)))
    ui.click_row(page.editor.side.problems, "Mecha: Gun needs")
    assert ui.find(page, "Function name").text() == "Gun"
    assert QApplication.focusWidget() is ui.find(page, "Morale needed")
    ui.press(page, "Up")
    assert problems(page) == []


def test_a_cost_line_opens_to_its_parts_and_leads_to_its_field(page):
    click(page, "Costs")
    costs = page.editor.side.costs.lines
    (line,) = costs.findItems("Armor 5", Qt.MatchFlag.MatchRecursive)
    QTest.mouseClick(costs.viewport(), ui.LEFT, pos=costs.visualItemRect(line).center())
    assert QApplication.focusWidget() is ui.find(page, "Armor")
    ui.press(page, "Up")
    assert (line.text(0), line.isExpanded(), line.child(0).text(1)) == ("Armor 7", True, "3")


def test_the_tab_key_goes_through_a_tab_before_the_side_panel(page, open_window):
    (window := open_window()).open(page.key)
    page = window.page
    ui.click_tab(page, "Mecha")
    page.setFocus()
    ui.press(page, "Tab", "Tab", "Up", "Tab", "Up")
    assert (stored(page)[1].armor, stored(page)[1].energy) == (7, 3)


def test_notes_are_kept(page):
    ui.click_tab(page, "Profile")
    click(page, "Notes")
    ui.type_into(page, "Mecha notes", "Leaks oil")
    assert (stored(page)[1].notes, last_action(page)) == ("Leaks oil", "Longbow: edit Mecha notes")


def test_a_pilot_changes_shares_and_leaves_a_mecha(page):
    click(page, "Change mecha")
    ui.pick("Choose another")
    pick_from_library("Farsight")
    assert stored(page)[1].name == "Farsight"
    assert ui.says(page, "Farsight is shared with Noor Halvorsen.")
    click(page, "Change mecha")
    ui.pick("Unpair")
    assert len(stored(page)) == 1
    assert not ui.says(page, "shared")
    click(page, "New mecha")
    assert ui.find(page, "Mecha name").text() == stored(page)[1].name == "New mecha"


def test_a_mecha_that_its_pilot_leaves_is_no_longer_in_the_party(page):
    workspace = page.workspace
    workspace.save("Join", [each.but(party=True) for each in workspace.library.unit(page.key)])
    before = [each.id for each in party(workspace.library, workspace.campaign)]
    click(page, "Change mecha")
    ui.pick("New mecha")
    assert [each.id for each in party(workspace.library, workspace.campaign)] == before


def test_a_mecha_takes_another_pilot_in_one_action(page):
    first = page.key
    click(page, "Change pilot")
    ui.pick("New pilot")
    assert [sheet.name for sheet in stored(page)] == ["New pilot", "Longbow"]
    assert page.workspace.library.entry(first).partner is None
    undo(page)
    assert [ui.find(page, f"{kind} name").text() for kind in ("Pilot", "Mecha")] == ["Mara", "Longbow"]


def test_a_mechas_page_shows_its_pilot_too(qtbot, page):
    other = ui.show(qtbot, SheetPage(page.workspace, page.workspace.library.entry(page.key).partner))
    assert (ui.find(other, "Pilot name").text(), ui.find(other, "Armor").text()) == ("Mara", "5")


def test_history_shows_what_changed_and_restores_it(page):
    click(page, "Raise Offensive", "Raise Offensive")
    click(page, "History")
    ui.click_row(ui.find(page, "Versions", QListWidget), "Mara: Offensive 1 → 2")
    assert "Offensive 1 → Offensive 2 1 point" in differences(page)
    ui.click(page, "Restore this version")
    assert stored(page)[0].offensive == 2
    click(page, "History")
    assert ui.rows(ui.find(page, "Versions", QListWidget))[0].startswith("Restore Mara")


def damage_latest(library):
    with library.file.transaction() as db:
        db.execute("UPDATE revisions SET content = '{' WHERE id = (SELECT max(id) FROM revisions)")


def test_a_damaged_sheet_gives_way_to_the_page_that_mends_it(qtbot, page):
    click(page, "Raise Offensive")
    damage_latest(page.workspace.library)
    with qtbot.waitSignal(page.workspace.show_requested):
        page.workspace.announce([page.key])
    assert not page.show_document(page.key)
    with pytest.raises(UserError, match="“Mara” is damaged"):
        SheetPage(page.workspace, page.key)


def test_a_damaged_version_cannot_be_restored(page):
    click(page, "Raise Offensive")
    damage_latest(page.workspace.library)
    click(page, "Raise Defensive")
    click(page, "History")
    ui.click_row(ui.find(page, "Versions", QListWidget), "Mara: Offensive")
    assert ui.find(page, "Restore this version").accessibleDescription() == "This version is damaged."


def test_a_new_unit_is_named_by_just_typing(qtbot, workspace):
    page = open_unit(qtbot, workspace)
    QTest.keyClicks(QApplication.focusWidget(), "Kit")
    assert stored(page)[0].name == "Kit"


def test_a_portrait_is_scaled_down_on_the_way_in(page, tmp_path):
    picture = QImage(1200, 600, QImage.Format.Format_RGB32)
    picture.fill(Qt.GlobalColor.red)
    picture.save(str(tmp_path / "face.jpg"))
    click(page, "Pilot portrait")
    ui.pick("Choose a picture")
    dialog = page.findChild(QFileDialog)
    QTest.keyClicks(dialog.findChild(QLineEdit, "fileNameEdit"), f"{tmp_path / 'face.jpg'}")
    dialog.accept()
    kept = QImage.fromData(page.workspace.library.image(stored(page)[0].portrait))
    assert kept.size().toTuple() == (384, 192)


@pytest.mark.parametrize(
    ("content", "size", "why"),
    [
        (b"not a picture", 13, "cannot be read as a picture"),
        (b"P4 9000 9000\n", 13, "more than 50 megapixels"),
        (b"", 21 * 2**20, "larger than 20 MB"),
    ],
)
def test_a_picture_past_the_limits_is_refused(qapp, tmp_path, content, size, why):
    with (tmp_path / "picture").open("wb") as file:
        file.write(content)
        file.truncate(size)
    with pytest.raises(UserError, match=why):
        portraits.read_portrait(tmp_path / "picture")


def test_the_editor_works_on_sheets_outside_the_library(qtbot, workspace):
    changes = []

    def keep(label, unit, merge):
        if unit[0].offensive > 2:
            raise UserError("Not in this fight.")
        changes.append((label, unit))

    editor = ui.show(qtbot, UnitEditor((Pilot(name="Grunt"), Mecha()), workspace.game, workspace.rules, keep))
    ui.click(editor, "Raise Offensive")
    ui.click(editor, "Raise Offensive")
    assert changes == [("Grunt: Offensive 1 → 2", (Pilot(name="Grunt", offensive=2), Mecha()))]
    assert ui.says(editor, "Not in this fight.")


def test_a_rename_reaches_every_pilot_of_the_mecha(page):
    workspace = page.workspace
    second = Pilot.model_validate({"name": "Kit", "traits": [{"links": ["Basic Offense"]}]})
    document = new_document(workspace.campaign, "sheet", second, partner=workspace.library.entry(page.key).partner)
    workspace.save("Share", [document])
    ui.click_tab(page, "Functions")
    ui.type_into(page, "Function name", "Basic Defense Breaker")
    assert workspace.library.get(document.id).sheet(workspace.game).traits[0].links == ("Basic Defense Breaker",)
    undo(page)
    assert workspace.library.get(document.id) == document
