import pytest
from PySide6.QtTest import QTest

from robocompanion.core.sheets.house_rules import recommended_limits, table_rows
from robocompanion.fight.encounter import Encounter, Group
from robocompanion.files.sample_missions import samples_with_missions
from robocompanion.store.documents import new_document
from robocompanion.systems import GAME_TITLES
from robocompanion.ui.campaign.actions import play
from tests.support.ui import choose, click, click_tab, dialog, find, pick, press, rows, says, type_into, use_menu


def checked(qtbot):
    """The dialog of a house rule, once it has been through the sheets."""
    found = dialog()
    qtbot.waitUntil(found.accept_button.isEnabled)
    return found


def test_a_house_rule_shows_its_effect_first_and_can_be_undone(qtbot, window):
    use_menu(window, "Campaign", "House rules")
    click(window, "Each costs 5")
    preview = checked(qtbot)
    noor = preview.sheets.topLevelItem(rows(preview.sheets).index("Noor Halvorsen"))
    assert (noor.text(1), noor.text(2)) == ("15 → 20 (+5)", "Becomes illegal")
    click(preview, "Cancel")
    assert find(window, "The first is free").isChecked()

    click(window, "Each costs 5")
    click(checked(qtbot), "Apply")
    assert window.workspace.rules["first-morale-gain-free"] == "no"
    assert window.sidebar.view.documents.summary(window.sidebar.view.documents.rows[1]).problem
    click(window, "Reset First morale gain")
    click(checked(qtbot), "Apply")
    assert window.library.get(window.workspace.campaign).body["rules"] == {}
    click(window, "Home")
    press(window, "Ctrl+Z")
    assert find(window, "Each costs 5").isChecked()


@pytest.mark.parametrize("game_id", ["rogue-space"])
def test_stand_in_values_and_tables_are_edited_in_place(qtbot, window):
    press(window, "Ctrl+,")
    card = find(window, "Build points")
    assert says(card, "Stand-in")
    type_into(card, "Build points value", "lots")
    press(window, "Return")
    assert says(card, "“lots”")
    type_into(card, "Build points value", "12")
    press(window, "Return")
    assert says(checked(qtbot), "illegal")
    click(dialog(), "Apply")
    assert window.workspace.rules["budget"] == "12"

    rule = next(each for each in window.workspace.game.house_rules if each.columns)
    card = find(window, rule.title)
    column = next(n for n, text in enumerate(table_rows(rule.default)[0]) if text.isdigit())
    card.table.setFocus()
    press(window, *["Right"] * column, "7")
    QTest.keyClick(card.table.focusWidget(), "\r")
    click(card, "Apply…")
    click(checked(qtbot), "Apply")
    assert table_rows(window.workspace.rules[rule.name])[0][column] == "7"


@pytest.mark.parametrize("game", GAME_TITLES)
def test_a_campaign_of_any_game_starts_with_its_samples(window, game):
    use_menu(window, "Campaign", "New campaign")
    choose(dialog(), "Game", GAME_TITLES[game])
    click(dialog(), "Create")
    assert window.workspace.game.id == game
    assert len(rows(window.sidebar.view)) > 3
    press(window, "Ctrl+,")
    limits = [rule for rule in window.workspace.game.house_rules if rule.recommended]
    assert all(says(window, rule.title) for rule in window.workspace.game.house_rules if rule not in limits)
    if limits:
        click_tab(window.page, "Limits on builds")
        assert all(says(window, rule.title) for rule in limits)
    press(window, "Ctrl+Z")
    assert window.windowTitle() == "Campaign – RoboCompanion"
    press(window, "Ctrl+Y")
    assert window.workspace.game.id == game


def test_campaigns_are_renamed_switched_trashed_and_restored(window):
    use_menu(window, "Campaign", "New campaign")
    click(dialog(), "Start with")
    click(dialog(), "Create")
    assert says(window, "Play the sample battle")
    use_menu(window, "Campaign", "Rename campaign")
    type_into(dialog(), "Name", "Ash & Iron")
    click(dialog(), "Rename")
    click(window.bar, "Campaign")
    pick("Campaign")
    assert "Noor Halvorsen" in rows(window.sidebar.view)
    use_menu(window, "Campaign", "Move campaign to trash")
    assert window.windowTitle() == "Ash & Iron – RoboCompanion"
    use_menu(window, "Campaign", "Campaigns in the trash", "Campaign", "Restore")
    assert "Noor Halvorsen" in rows(window.sidebar.view)
    use_menu(window, "Campaign", "Move campaign to trash")
    use_menu(window, "Campaign", "Campaigns in the trash", "Campaign", "Delete")
    assert window.library.file.value("SELECT count(*) FROM documents") == 1


def test_the_recommended_limits_go_on_and_off_together(qtbot, window):
    def stored():
        return window.library.get(window.workspace.campaign).body["rules"]

    use_menu(window, "Campaign", "House rules")
    click_tab(window.page, "Limits on builds")
    click(window, "Use the recommended limits")
    click(checked(qtbot), "Apply")
    assert stored() == recommended_limits(window.workspace.game.house_rules) != {}
    assert not find(window, "Use the recommended limits").isEnabled()
    type_into(window, "Highest skill value", "lots")
    press(window, "Return")
    assert says(window, "or “off”, not “lots”")
    click(window, "Turn all limits off")
    click(checked(qtbot), "Apply")
    assert stored() == {}


def test_an_editions_samples_replace_those_of_the_other_that_are_spare(qtbot, window):
    library, campaign = window.library, window.workspace.campaign

    def names(kind):
        return sorted(each.name for each in library.entries(campaign, kind))

    def named(name, kind="sheet"):
        return library.get(next(each.id for each in library.entries(campaign, kind) if each.name == name))

    own = Encounter(name="Mine", groups=(Group(side=1, source=named("Line Trooper").id),))
    changes = [named("Bram Okafor").but(player="Kim"), new_document(campaign, "encounter", own)]
    window.workspace.save("Use two", changes)
    kept = [each.name for name in ("Bram Okafor", "Line Trooper") for each in library.unit(named(name).id)]
    play(window.workspace, named("Sample battle", "encounter"))
    use_menu(window, "Campaign", "House rules")
    click(window, "Classic: narration earns the dice")
    click(checked(qtbot), "Apply")
    before = names("sheet")
    use_menu(window, "Campaign", "Add the samples")
    classic = samples_with_missions(window.workspace.game, campaign, window.workspace.rules)
    for kind, others in {"sheet": kept, "encounter": ["Mine"], "preset": []}.items():
        assert names(kind) == sorted([*(each.name for each in classic if each.type == kind), *others])
    press(window, "Ctrl+Z")
    assert names("sheet") == before
    use_menu(window, "Campaign", "Add the samples")
    use_menu(window, "Campaign", "Add the samples")
    assert {"Sample battle", "Sample battle 2"} <= set(names("encounter"))
