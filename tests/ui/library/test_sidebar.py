import pytest
from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from robocompanion.store.documents import new_document
from robocompanion.store.listing import PAGE
from robocompanion.ui.library.sidebar import DRAGGED
from robocompanion.ui.page import Page
from robocompanion.ui.shell import pages
from tests.support.ui import (
    LEFT,
    click,
    click_row,
    click_tab,
    context_menu,
    dialog,
    new_blank_unit,
    pick,
    press,
    rows,
    says,
    type_into,
    use_menu,
)

CTRL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def view(window, monkeypatch):
    """The library's list. Its sheets open as blank pages, which are quick to make."""
    usual = pages._page_class
    monkeypatch.setattr(pages, "_page_class", lambda kind: Page if kind in ("sheet", "fight") else usual(kind))
    return window.sidebar.view


def named(window, name, trashed=False):
    entries = window.library.entries(window.workspace.campaign, "sheet", trashed=trashed)
    return [entry for entry in entries if entry.name == name]


def summary(window, name):
    return window.sidebar.view.documents.summary(named(window, name)[0])


def answer(text):
    type_into(dialog(), "Name", text)
    press(dialog(), "Return")


def test_a_unit_is_one_row_with_its_machine_and_points(window, view):
    assert rows(view)[0] == "Party"
    assert "Farsight" not in rows(view)
    *words, picture, _ = summary(window, "Noor Halvorsen")[1:]
    assert (words, "weapon/long-gun" in picture.look.parts) == (["Party · Farsight", "30", ""], True)
    click_row(view, "Party")
    assert "Noor Halvorsen" not in rows(view)


def test_search_covers_every_shelf(window, view):
    press(window, "Ctrl+F")
    type_into(window.sidebar, "Search", "sample BATTLE")
    assert rows(view) == ["Encounters", "Sample battle"]
    press(window, "Escape")
    assert "Noor Halvorsen" in rows(view)


def test_new_units_and_single_sheets_get_names_of_their_own(window, view):
    new_blank_unit(window)
    pilot, mecha = window.library.unit(window.page.key)
    assert (pilot.body["budget"], mecha.body["budget"]) == (15, 15)
    click(window.sidebar, "New")
    pick("New single sheet", "Mecha")
    assert rows(view)[:3] == ["Units", f"{mecha.name} 2", pilot.name]


def test_a_copy_has_its_own_machine_and_takes_any_name(window, view):
    click_row(view, "Noor Halvorsen")
    press(window, "Ctrl+D", "F2")
    answer("  ")
    assert says(dialog(), "Type a name.")
    answer("<b>鉄人</b> & Co")
    (copy,), (original,) = named(window, "<b>鉄人</b> & Co"), named(window, "Noor Halvorsen")
    assert {copy.partner, original.partner} == {each.id for each in named(window, "Farsight")}
    assert copy.partner != original.partner
    type_into(window.sidebar, "Search", "鉄人")
    assert rows(view) == ["Party", copy.name]


def test_trash_restore_and_delete(window, view):
    click_row(view, "Noor Halvorsen")
    press(window, "Del")
    assert not named(window, "Farsight")
    assert window.page.key == ""
    click_tab(window, "Trash")
    assert rows(view) == ["Party", "Noor Halvorsen"]
    click_row(view, "Noor Halvorsen")
    click(window, "Restore")
    assert summary(window, "Noor Halvorsen").detail == "Party · Farsight"
    assert not says(window, "is in the trash")
    context_menu(view, "Noor Halvorsen")
    pick("Move to trash")
    click_tab(window, "Trash")
    context_menu(view, "Noor Halvorsen")
    pick("Delete from the trash")
    assert not named(window, "Noor Halvorsen", trashed=True) + named(window, "Farsight", trashed=True)


def test_a_shared_machine_stays_with_its_other_pilot(window, view):
    (noor,) = named(window, "Noor Halvorsen")
    window.workspace.save("Swap", [window.library.get(named(window, "Ines Marlowe")[0].id).but(partner=noor.partner)])
    click_row(view, "Noor Halvorsen")
    press(window, "Del")
    assert summary(window, "Ines Marlowe").detail == "Party · Farsight"


def test_folders_are_made_renamed_and_dropped_on(window, view):
    click_row(view, "Noor Halvorsen")
    click_row(view, "Scrap Raider", CTRL)
    context_menu(view, "Noor Halvorsen")
    pick("Move to folder", "New folder")
    answer("Aces")
    context_menu(view, "Aces")
    pick("Rename the folder")
    answer("R&D")
    assert rows(view)[4:8] == ["R&D", "Noor Halvorsen", "Scrap Raider", "Enemies"]
    assert named(window, "Farsight")[0].folder == "R&D"

    click_row(view, "Scrap Raider")
    view.scrollToTop()
    data = QMimeData()
    data.setData(DRAGGED, b"")
    for event in (QDragEnterEvent, QDropEvent):
        point = view.visualRect(view.model().index(0, 0)).center()
        QApplication.sendEvent(view.viewport(), event(point, Qt.DropAction.MoveAction, data, LEFT, Qt.NoModifier))
    assert named(window, "Scrap Raider")[0].folder == "Party"


def test_checks_outside_combat_need_units(window, view):
    press(window, "Ctrl+D")
    assert window.toast.message.text() == "First select something in the library."
    click_row(view, "Noor Halvorsen")
    click_row(view, "Ines Marlowe", CTRL)
    use_menu(window, "Tools", "Checks outside combat")
    roster = window.library.fights.open(window.page.key).setup.roster
    assert [(each.name, each.side) for each in roster] == [("Ines Marlowe", 0), ("Noor Halvorsen", 0)]
    press(window, "Ctrl+D")
    assert rows(view)[-2:] == ["Checks outside combat", "Checks outside combat 2"]


def test_a_long_list_is_read_as_it_is_scrolled(window, view):
    sheet, campaign = window.workspace.game.editing.new_unit(window.workspace.rules)[0], window.workspace.campaign
    many = [new_document(campaign, "sheet", sheet.model_copy(update={"name": f"Grunt {n:03}"})) for n in range(120)]
    window.workspace.save("Add", many)
    assert len(rows(view)) == PAGE
    for _ in range(3):
        view.scrollToBottom()
        listed = rows(view)
    assert listed[1:121] == [each.name for each in many]


def damage(window, key):
    window.workspace.save("Edit", [window.library.get(key)])
    with window.library.file.transaction() as db:
        db.execute("UPDATE revisions SET content = '{' WHERE id = (SELECT max(id) FROM revisions)")
    window.workspace.announce([key])


def test_a_damaged_sheet_spares_the_rest_and_can_be_trashed(window, view):
    damage(window, named(window, "Farsight")[0].id)
    assert "damaged" in summary(window, "Noor Halvorsen").problem
    assert summary(window, "Ines Marlowe").points == "30"
    click_row(view, "Noor Halvorsen")
    press(window, "Del")
    assert named(window, "Farsight", trashed=True)


def test_a_damaged_machine_is_mended_from_its_pilots_page(window):
    damage(window, named(window, "Farsight")[0].id)
    click_row(window.sidebar.view, "Noor Halvorsen")
    click(window, "Restore the version of")
    assert summary(window, "Noor Halvorsen").points == "30"
    assert not says(window, "cannot be opened")


def test_a_damaged_encounter_goes_back_to_its_last_good_version(window, view):
    damage(window, window.library.entries(window.workspace.campaign, "encounter")[0].id)
    click_tab(window, "Battles")
    click_row(view, "Sample battle")
    click(window, "Restore the version of")
    assert view.documents.summary(view.documents.rows[1]).detail == "4 against 4"
    assert not says(window, "cannot be opened")


def test_a_preset_is_renamed_with_its_item(window, view):
    click_tab(window, "Presets")
    click_row(view, rows(view)[1])
    click(window.page, "Rename")
    answer("Lucky charm")
    assert says(window.page, "Lucky charm")
    assert window.library.get(window.page.key).body["item"]["name"] == "Lucky charm"


def test_a_preset_shows_what_it_holds(window):
    click_tab(window.sidebar, "Presets")
    click_row(window.sidebar.view, "Missile Pod")
    assert says(window.page, "Kind OFFENSE · Rank 3 · Add ons: Multi-Target 2 · Requires: Energy 2")


def test_end_goes_to_the_last_of_many_pages(window, view):
    workspace = window.workspace
    blank = workspace.game.editing.new_unit(workspace.rules)[0]
    names = [f"Unit {number:03}" for number in range(4 * PAGE)]
    workspace.save(
        "Add", [new_document(workspace.campaign, "sheet", blank.but(name=each), folder="Z") for each in names]
    )
    view.setFocus()
    press(window, "End")
    assert [each.name for each in view.chosen()] == names[-1:]


def test_a_search_opens_every_folder_and_has_folds_of_its_own(window, view):
    click_row(view, "Party")
    assert "Bram Okafor" not in rows(view)
    type_into(window.sidebar, "Search", "bram okafor")
    assert rows(view) == ["Party", "Bram Okafor"]
    click_row(view, "Party")
    assert rows(view) == ["Party"]


@pytest.mark.parametrize(("game_id", "offered"), [("robomeck", True), ("multi-lock", False)])
def test_a_single_sheet_is_offered_only_where_a_unit_has_two(window, offered):
    for open_menu in (lambda: click(window.sidebar, "New"), lambda: use_menu(window, "File")):
        open_menu()
        menu = QApplication.activePopupWidget()
        assert any("single" in each.text() and each.isVisible() for each in menu.actions()) == offered
        menu.close()
