"""Fights like, Try it, Compare, advice and the plan, by real clicks."""

import pytest
from PySide6.QtWidgets import QAbstractButton, QListWidget

from robocompanion.analysis import strength
from robocompanion.core.sheets.strength import Strength
from robocompanion.store.units import unit_documents
from robocompanion.systems import GAME_TITLES
from robocompanion.systems.iwaku.odds.face_off import REFERENCE_OPPONENT
from robocompanion.systems.iwaku.sheets.models import Mecha, Pilot, Trait
from robocompanion.ui.editors.trying import opponents
from robocompanion.ui.widgets.documents.view import DocumentList
from tests.support import ui
from tests.support.editing import add, click, differences, last_action, open_unit, pick_from_library, problems, stored

TROOPER = REFERENCE_OPPONENT[0].but(budget=7), REFERENCE_OPPONENT[1].but(budget=9)


@pytest.fixture
def measured(background, monkeypatch):
    """The names of the units that have been measured. Each is found to fight like its armor."""
    names = []

    def fights_like(game, unit, rules, simulator, progress):
        game.combat.build(unit, rules)
        names.append(unit[0].name)
        return Strength(unit[-1].armor, margin=1)

    monkeypatch.setattr(strength, "fights_like", fights_like)
    return names


def figure(page):
    return "".join(each.text() for each in ui.find_all(page, "Fights like") if each.accessibleName())


def open_named(window, name, type="sheet"):
    entries = window.library.entries(window.workspace.campaign, type)
    window.open(next(each.id for each in entries if each.name == name))
    ui.settle()
    return window.page


def test_the_figure_follows_an_edit_but_not_a_new_name(qtbot, workspace, measured):
    page = open_unit(qtbot, workspace, TROOPER)
    qtbot.waitUntil(lambda: figure(page) == "9")
    ui.type_into(page, "Pilot name", "Renamed")
    ui.click_tab(page, "Mecha")
    assert figure(page) == "9"
    click(page, "Raise Armor")
    qtbot.waitUntil(lambda: figure(page) == "11")
    assert measured == ["Reference trooper", "Renamed"]


def test_only_rows_in_view_are_measured_and_never_again(qtbot, workspace, measured, open_window):
    extras = [(Pilot(name=f"Extra {n}", offensive=n), TROOPER[1]) for n in range(1, 40)]
    workspace.save("Extras", [each for unit in extras for each in unit_documents(workspace.campaign, unit, "Zeta")])
    for _ in range(2):
        window = open_window()
        view = window.findChild(DocumentList)
        qtbot.waitUntil(lambda view=view: all(map(view.documents.strengths.of, view._units_in_view())))
        assert "Fights like" in view.documents.index(1).data(ui.Qt.ItemDataRole.AccessibleDescriptionRole)
        window.close()
    assert 5 < len(measured) == len(set(measured)) < 20


def test_an_encounter_shows_what_its_units_fight_like(qtbot, measured, window):
    page = open_named(window, "Sample battle", "encounter")
    qtbot.waitUntil(lambda: ui.says(page, "16 points · fights like 9"))


def test_a_pilot_alone_cannot_be_tried(qtbot, workspace):
    page = open_unit(qtbot, workspace, (Pilot(name="Solo"),))
    button = ui.find(page, "Try it", QAbstractButton)
    assert (button.isEnabled(), button.accessibleDescription()) == (False, "Solo needs a mecha to fight.")


@pytest.mark.parametrize("game_id", GAME_TITLES)
def test_try_it_starts_a_fight_that_is_no_part_of_the_campaign(window):
    library, campaign = window.library, window.workspace.campaign
    entry = next(each for each in library.entries(campaign, "sheet") if each.party)
    episodes = library.entries(campaign, "episode")
    undone_next = library.history.undo_label
    ui.click(open_named(window, entry.name), "Try it")
    setup = window.page.session.fight.setup
    assert (setup.test, setup.at_table, setup.roster[0].name) == (True, False, entry.name)
    assert ({each.side for each in setup.roster}, {each.sources for each in setup.roster}) == ({0, 1}, {()})
    assert library.entries(campaign, "episode") == episodes
    assert not window.page.header.screen_chip.isEnabled()
    ui.click(window.page, "Back to the sheet")
    assert window.page.key == entry.id
    assert library.history.undo_label == undone_next


def test_a_test_fight_waits_until_the_next_one_unless_it_is_renamed(window):
    def names(**where):
        return [each.name for each in window.library.entries(window.workspace.campaign, "fight", **where)]

    ui.click(open_named(window, "Captain Sable"), "Try it")
    key = window.page.key
    ui.click(window.page, "Back to the sheet")
    window.open(key)
    assert (window.page.session.fight.setup.test, names()) == (True, ["Test of Captain Sable"])
    ui.click(open_named(window, "Gate Warden"), "Try it")
    assert (names(), names(trashed=True)) == (["Test of Gate Warden"], ["Test of Captain Sable"])
    window.workspace.save("Rename", [window.library.get(window.page.key).renamed("A close one")])
    ui.click(open_named(window, "Gate Warden"), "Try it")
    assert sorted(names()) == ["A close one", "Test of Gate Warden"]


def test_compare_opens_on_the_unit_before_todays_changes_or_else_on_its_nearest_match(window, monkeypatch):
    def first_choice():
        click(page, "Compare")
        chosen = ui.find(ui.dialog(), "Compare with").currentText()
        ui.dialog().reject()
        return chosen

    page = open_named(window, "Captain Sable")
    ui.type_into(page, "Pilot name", "Sable")
    assert first_choice() == "Gate Warden, its nearest match in the library"
    click(page, "Raise Offensive")
    assert first_choice() == "Itself, before today’s changes"
    monkeypatch.setattr(opponents, "SITTING", -1)
    assert first_choice().startswith("Gate Warden")


def test_compare_keeps_like_lines_level(qtbot, workspace):
    page = open_unit(qtbot, workspace, (Pilot(seishin=("Guts",), traits=(Trait(name="Aim"),)), TROOPER[1]))
    click(page, "Seishin", "Flash")
    ui.click_tab(page, "Traits")
    click(page, "Delete trait", "Compare")
    changed = [each for each in differences(ui.dialog()) if "≠" in each]
    assert sorted(changed) == ["Seishin: Guts, Flash ≠ Seishin: Guts", "— ≠ Trait: Aim 1"]


def test_compare_sets_a_unit_beside_its_earlier_version_or_another(qtbot, measured, window):
    page = open_named(window, "Line Trooper")
    ui.click_tab(page, "Mecha")
    ui.type_into(page, "Armor", "41")
    click(page, "Compare")
    dialog = ui.dialog()
    ui.choose(dialog, "Compare with", "As of")
    qtbot.waitUntil(lambda: ui.says(dialog, "20 simulated duels") and ui.says(dialog, "fights like 41"))
    assert ui.find(dialog, "Wins a duel").shares[0] > 0.8
    assert "Armor 41 ≠ Armor 11" in differences(dialog)
    ui.click(dialog, "Another unit")
    pick_from_library("Captain Sable")
    assert any("Autocannon" in each and "Vibro Saber" in each for each in differences(dialog))
    ui.click(dialog, "Try this duel")
    assert [each.name for each in window.page.session.fight.setup.roster] == ["Line Trooper", "Captain Sable"]


def test_advice_is_planned_offered_after_an_award_and_bought(qtbot, workspace, background):
    page = open_unit(qtbot, workspace, (Pilot(budget=0), Mecha(budget=0)))
    ui.click_tab(page, "Advice")
    qtbot.waitUntil(lambda: bool(ui.find_all(page, "Plan Offensive")))
    click(page, "Plan Offensive")
    assert (stored(page)[0].plan, ui.says(page, "The points are there")) == (("Offensive +1",), False)
    assert not any("budget" in each for each in problems(page))
    click(page, "Awards", "Add pilot award", "Buy from the plan")
    assert (stored(page)[0].offensive, stored(page)[0].plan, ui.says(page, "The points are there")) == (2, (), False)


def test_advice_can_be_for_an_encounter(qtbot, workspace, background):
    page = open_unit(qtbot, workspace, TROOPER)
    ui.click_tab(page, "Advice")
    click(page, "Opponent")
    ui.pick("An encounter", "Sample battle")
    qtbot.waitUntil(lambda: ui.says(page, "of the time with its side"), timeout=30_000)


def test_a_function_waits_in_the_plan(qtbot, workspace):
    page = open_unit(qtbot, workspace, TROOPER)
    ui.click_tab(page, "Functions")
    add(page, "function", "Offense")
    ui.type_into(page, "Function name", "Lance")
    ui.click_tab(page, "Advice")
    click(page, "Plan")
    for path in (("Set a function aside", "Lance"), ("Seishin", "Flash")):
        click(page, "Add to the plan")
        ui.pick(*path)
    planned = ui.find(page, "Planned purchases", QListWidget)
    assert (ui.rows(planned), any("budget" in each for each in problems(page))) == (["Flash", "Lance"], False)
    click(page, "Remove", "Buy now")
    assert (stored(page)[1].functions[-1].name, last_action(page)) == ("Lance", "Reference trooper: buy Lance")


def test_compare_says_why_a_pilot_alone_cannot_be_met(qtbot, workspace, background):
    workspace.save("Solo", unit_documents(workspace.campaign, (Pilot(name="Solo"),)))
    click(open_unit(qtbot, workspace, TROOPER), "Compare")
    dialog = ui.dialog()
    ui.click(dialog, "Another unit")
    pick_from_library("Solo")
    assert ui.says(dialog, "Solo needs a mecha to fight.")
    assert not ui.find(dialog, "Try this duel", QAbstractButton).isEnabled()
