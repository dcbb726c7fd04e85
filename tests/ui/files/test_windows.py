import pytest
from PySide6.QtWidgets import QApplication

from robocompanion.fight.orders.overrides import Note
from robocompanion.files.stat_blocks import read_text
from robocompanion.store.disk import backups
from robocompanion.store.disk.errors import LibraryError
from robocompanion.store.library import Library
from robocompanion.store.listing import party
from robocompanion.store.units import unit_of
from robocompanion.ui.app.opening import refusal_dialog
from robocompanion.ui.files import automatic_backups
from tests.support.dialogs import drop, name_file, paste
from tests.support.libraries import add_campaign, damage, edit, everything, exported, first_pilot, import_files
from tests.support.ui import activate, choose, click, find, new_blank_unit, press, says, use_menu

POSTED = "[b]Pilot: 星川[/b]\n- Defensive 3 (9)\n- Offensve 5\n\nMecha: Kite\nArmour 5\nWingspan 12"


def shown_unit(window):
    return unit_of(window.workspace.game, window.library.unit(window.page.key))


def test_a_pasted_sheet_is_previewed_mended_and_added_with_nothing_dropped(window, until, done):
    paste(window, POSTED)
    dialog = until("Not understood: 2 lines")
    assert says(dialog, "Defensive 3 is printed as 9, and comes to 2.")
    click(dialog, "Use “Offensive 5”")
    click(until("Not understood: 1 line"), "Add 2 sheets")
    done()
    pilot, mecha = shown_unit(window)
    assert (pilot.name, pilot.offensive, mecha.armor, mecha.notes) == ("星川", 5, 5, "Wingspan 12")
    assert window.library.history.undo_label == "Import 2 sheets"


def test_pasting_a_sheet_that_is_here_unchanged_says_so_and_opens_it(window, until, done):
    pilot, before = first_pilot(window.library, window.workspace.campaign), everything(window.library)
    window.open(pilot.id)
    use_menu(window, "Edit", "Copy as plain text")
    window.open("")
    paste(window, QApplication.clipboard().text())
    click(until("You have this already"), "Open mine")
    done()
    assert (window.page.key, everything(window.library)) == (pilot.id, before)


def test_an_empty_paste_says_what_to_do_and_follows_typing(qtbot, window, until):
    paste(window, "")
    dialog = until("No sheet yet")
    assert not dialog.accept_button.isEnabled()
    qtbot.keyClicks(find(dialog, "Stat block"), "Mecha: Typed")
    assert until("Add 1 sheet").accept_button.isEnabled()


def test_dropped_text_of_another_game_is_recognized_and_gets_a_campaign(window, until, done):
    drop(window, text="Pilot: Juno\nLevel 3\nStr 11\nDex 16")
    click(until("looks like a sheet for Robomeck"), "Read it as")
    click(until("will go to a new campaign"), "Add 1 sheet")
    done()
    assert (window.workspace.game.id, shown_unit(window)[0].name) == ("robomeck", "Juno")


def test_a_dropped_file_of_another_edition_can_have_a_campaign_of_that_edition(window, until, done, tmp_path):
    (tmp_path / "old.txt").write_text("Mecha: Old\nASSAULT - Punch - 3", encoding="utf-16")
    drop(window, tmp_path / "old.txt")
    dialog = until("set to classic")
    click(dialog, "Add it to a new campaign")
    click(dialog, "Add 1 sheet")
    done()
    assert window.workspace.rules["edition"] == "classic"


@pytest.mark.parametrize("style", ["plain text", "Markdown", "BBCode"])
def test_a_copy_reads_back_to_the_same_unit(window, style):
    window.open(first_pilot(window.library, window.workspace.campaign).id)
    use_menu(window, "Edit", f"Copy as {style}")
    (passage,) = read_text(QApplication.clipboard().text())
    assert passage.units == [tuple(each.but(look=None) for each in shown_unit(window))]


def test_a_pasted_namesake_can_replace_ours(window, until, done):
    pilot = first_pilot(window.library, window.workspace.campaign)
    paste(window, f"Pilot: {pilot.name}\nOffensive 6")
    dialog = until("Take their build")
    choose(dialog, f"What to do with {pilot.name}", "Replace mine")
    click(dialog, "Replace mine")
    done()
    assert (window.page.key, shown_unit(window)[0].offensive, len(shown_unit(window))) == (pilot.id, 6, 2)


def test_export_then_import_with_a_choice_for_each_conflict_and_one_undo(qtbot, window, until, done, tmp_path):
    library, path = window.library, tmp_path / "campaign.json"
    pilot, other = [library.get(each.id) for each in party(library, window.workspace.campaign)[:2]]
    use_menu(window, "File", "Export the campaign")
    click(until("Whom is the file for?"), "For me")
    name_file(path)
    qtbot.waitUntil(lambda: says(window, "Exported 1 campaign"))
    done()
    for each in (pilot, other):
        edit(library, each.id, notes="Mine")
    before = everything(library)
    use_menu(window, "File", "Import")
    name_file(path)
    dialog = until("2 characters to review")
    choose(dialog, "For all", "Replace")
    choose(dialog, f"What to do with {other.name}", "Keep mine")
    click(dialog, "Import")
    done()
    assert (library.get(pilot.id), library.get(other.id).body["notes"]) == (pilot, "Mine")
    activate(window)
    press(window, "Ctrl+Z")
    assert everything(library) == before


def test_a_dropped_export_can_be_sent_to_a_new_campaign(window, until, done):
    library, first = window.library, window.workspace.campaign
    drop(window, exported(library, [first_pilot(library, first).id]))
    dialog = until("Already here: 2 sheets")
    assert not dialog.accept_button.isEnabled()
    choose(dialog, "Add to", "A new campaign")
    click(until("New: 1 campaign, 2 sheets"), "Import")
    done()
    assert window.workspace.campaign != first


def test_a_bad_file_and_a_damaged_sheet_are_explained(window, until, tmp_path):
    (tmp_path / "other.json").write_text('{"name": "<b>"}', encoding="utf-8")
    drop(window, tmp_path / "other.json")
    click(until("not a file that RoboCompanion exported"), "Cancel")
    damage(window.library, first_pilot(window.library, window.workspace.campaign).id)
    use_menu(window, "File", "Export the whole library")
    click(until("Whom is the file for?"), "For me")
    name_file(tmp_path / "all.json")
    click(until("Left out 1 damaged item"), "Close")


def test_a_backup_is_made_and_restored_in_the_app(qtbot, window, until, done):
    library, before = window.library, everything(window.library)
    use_menu(window, "File", "Backups")
    dialog = until("No backups yet")
    click(dialog, "Back up now")
    qtbot.waitUntil(dialog.accept_button.isEnabled)
    edit(library, first_pilot(library, window.workspace.campaign).id, name="A mistake")
    click(dialog, "Restore")
    done()
    assert everything(library) == before
    assert [each.reason for each in backups.backups_of(library.file.path)] == ["replaced", "by-hand"]
    activate(window)
    new_blank_unit(window)
    assert library.history.undo_label == "New unit"


def test_a_library_that_will_not_open_can_be_restored(qtbot, until, tmp_path):
    path = tmp_path / "ruined.sqlite"
    with Library(path) as library:
        library.set_setting("kept", True)
    backups.back_up(path, backups.AUTOMATIC)
    path.write_bytes(b"ruin" * 999)
    with pytest.raises(LibraryError) as refused:
        Library(path)
    refusal = refusal_dialog(refused.value, path)
    refusal.show()
    click(refusal, "Restore a backup")
    dialog = until("Restoring replaces")
    qtbot.waitUntil(dialog.accept_button.isEnabled)
    with qtbot.waitSignal(refusal.accepted):
        click(dialog.accept_button)
    with Library(path) as library:
        assert library.setting("kept")


def test_automatic_backups_begin_after_the_start_and_report_a_failure(qtbot, window, monkeypatch, tmp_path):
    monkeypatch.setattr(automatic_backups, "FIRST_MS", 0)
    path = window.library.file.path
    working, failing = (automatic_backups.AutomaticBackups(each, window) for each in (path, tmp_path / "gone"))
    failing.failed.connect(window.toast.tell)
    assert not backups.backups_of(path)
    qtbot.waitUntil(lambda: bool(backups.backups_of(path)) and says(window, "No backup could be made"))
    working.stop()
    failing.stop()


def test_a_backup_is_restored_with_a_fight_open(qtbot, window, until, done):
    library = window.library
    _, key = add_campaign(library)
    window.open(key)
    before = everything(library)
    backups.back_up(library.file.path, backups.BY_HAND)
    window.page.session.submit(Note(text="After the backup"))
    use_menu(window, "File", "Backups")
    dialog = until("Restoring replaces")
    qtbot.waitUntil(dialog.accept_button.isEnabled)
    click(dialog.accept_button)
    done()
    assert everything(library) == before
    window.open(key)
    window.page.session.submit(Note(text="After the restore"))
    notes = [each.text for each in library.fights.open(key).log() if each.text.startswith("After the")]
    assert notes == ["After the restore"]


def test_an_export_with_a_spoiled_fight_imports_and_says_so(window, until, done, tmp_path):
    with Library(tmp_path / "desktop.sqlite") as desktop:
        _, key = add_campaign(desktop)
        setup, moments, _ = desktop.fights.get(key)
        desktop.fights.open(key).journal.append(len(moments), moments[0].but(checkpoint="{}"), setup)
        path = exported(desktop)
    use_menu(window, "File", "Import")
    name_file(path)
    click(until(f"cannot be resumed at step {len(moments)}"), "Import")
    done()
    assert window.library.fights.open(key).moments[-1].checkpoint == moments[-1].checkpoint


def test_an_open_fight_follows_an_import_by_another_program(window):
    _, key = add_campaign(window.library)
    window.open(key)
    earlier, path = window.page.session.fight.position, exported(window.library)
    window.page.session.submit(Note(text="Since the export"))
    with Library(window.library.file.path) as other:
        import_files(other, path, on_conflict="replace")
    window.catch_up()
    assert window.page.session.fight.position == earlier


def test_undoing_the_import_of_the_only_campaign_can_be_redone(open_window, library, tmp_path):
    with Library(tmp_path / "desktop.sqlite") as desktop:
        campaign, _ = add_campaign(desktop)
        import_files(library, exported(desktop))
    window = open_window()
    press(window, "Ctrl+Z")
    assert not library.entry(campaign)
    press(window, "Ctrl+Y")
    assert library.entry(campaign)


def test_undo_takes_back_the_replacing_of_the_fight_that_is_open(window, until, done):
    click(window, "Begin")
    press(window, "1")
    path = exported(window.library, [window.page.key])
    press(window, "1")
    mine = window.page.session.fight.position
    drop(window, path)
    dialog = until("1 conflict")
    choose(dialog, "What to do with", "Replace mine")
    click(dialog.accept_button)
    done()
    assert window.page.session.fight.position == mine - 1
    activate(window)
    press(window, "Ctrl+Z")
    assert window.page.session.fight.position == mine


def test_an_export_for_the_players_gives_them_a_log_to_read(qtbot, window, until, done, tmp_path):
    click(window, "Begin")
    session = window.page.session
    session.submit(Note(text="The traitor"))
    session.submit(Note(text="<b>Aloud</b>", public=True))
    use_menu(window, "File", "Export the campaign")
    click(until("Whom is the file for?"), "For the players")
    name_file(tmp_path / "players.json")
    qtbot.waitUntil(lambda: says(window, "to players.json, for the players"))
    done()
    assert "The traitor" not in (tmp_path / "players.json").read_text(encoding="utf-8")
    drop(window, tmp_path / "players.json")
    dialog = until("Already here")  # The referee's own library takes nothing from it.
    assert not dialog.accept_button.isEnabled()
    choose(dialog, "Add to", "A new campaign")
    click(until("1 log"), "Import")
    done()
    (log,) = window.library.entries(window.workspace.campaign, "log")
    window.open(log.id)
    assert window.page.text.toPlainText().endswith("<b>Aloud</b>")
