import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLineEdit, QScrollArea

from robocompanion.fight.encounter import Encounter
from robocompanion.fight.mission import director, model
from robocompanion.fight.mission.patterns import PATTERNS
from robocompanion.files.missions import read_mission
from robocompanion.ui.encounters.page import EncounterPage
from robocompanion.ui.encounters.simulation import estimate
from robocompanion.ui.widgets.keyboard.tab_order import tab_stops
from tests.support.ui import choose, click, click_tab, dialog, find, find_all, pick, press, says, show, type_into


@pytest.fixture
def page(qtbot, workspace, monkeypatch):
    monkeypatch.setattr(estimate, "SETTLE_MS", 60_000)
    (entry,) = workspace.library.entries(workspace.campaign, "encounter")
    page = show(qtbot, EncounterPage(workspace, entry.id), 1020, 680)
    click_tab(page, "Mission")
    return page


def stored(page):
    return page.workspace.library.get(page.key).read(Encounter)


def fill(root, blank, *path, nth=0):
    click(find_all(root, blank)[nth])
    pick(*path)


def undo(page):
    page.workspace.announce(page.workspace.library.history.undo())


def start(page):
    click(page, "Start the fight")
    (entry,) = page.workspace.library.entries(page.workspace.campaign, "fight")
    return page.workspace.library.fights.open(entry.id)


def test_sentences_say_all_that_a_mission_file_can(page):
    type_into(page, "Briefing", "Hold.")
    fill(page, "Who waits", "Picket Drone")
    fill(page, "Add a way to win", "A turn ends")
    win = find(page, "Way to win 1")
    type_into(win, "Turn", "5")
    fill(win, "Condition", "And also", "Two units meet")
    fill(win, "Whom", "Noor")
    type_into(win, "Shown as", "Duel")
    fill(page, "Add a way to lose", "Units are out")
    lose = find(page, "Way to lose 1")
    fill(lose, "Who", "Noor")
    fill(lose, "Who", "And also", "Bram")
    fill(lose, "How many", "Any 1")
    click(lose, "Secret")
    fill(page, "Add an event", "A unit falls")
    event = find(page, "Event 1")
    type_into(event, "Share", "25")
    for effect in ("Say", "Retreat", "Arrive", "Change sides", "Give an order", "The party wins"):
        fill(event, "Add an effect", effect)
    type_into(event, "Line", "<b>&Bye")
    fill(event, "Who", "One copy", "Scrap Raider 2", nth=4)
    fill(event, "Order", "Gauges", "Morale")
    type_into(event, "Amount", "-3")
    type_into(event, "Ending", "Truce")
    fill(page, "Add an event", "You press")
    event = find(page, "Event 2")
    type_into(event, "Button", "Go")
    click(event, "Repeats")
    fill(event, "Add an effect", "Give an order")
    fill(event, "Order", "State", "Hide")
    fill(event, "Add an effect", "The party loses")
    fill(page, "Add a behavior", "Scrap Raider")
    raider = find(page, "Behavior of Scrap Raider")
    for way in (("Hunts",), ("Guards",), ("Cannot be destroyed",), ("Plays tactics", "Aggressive")):
        fill(raider, "Behavior:", *way)
    fill(raider, "Prey", "Yui")
    fill(page, "Add a behavior", "Picket Drone")
    fill(find(page, "Behavior of Picket Drone"), "Behavior:", "Holds fire")
    click(page, "Add an effect to start with")
    type_into(dialog(), "Name", "Fog")
    choose(dialog(), "Gauge", "Energy")
    type_into(dialog(), "Change each turn", "-1")
    click(dialog(), "Use it")
    fill(find(page, "Starting effect 1"), "Who", "The party")
    written = """
        briefing = "Hold."
        waiting = "Picket Drone"
        start = { order = "Fog, −1 to attack, −1 Energy each turn for 2 turns", who = "party" }
        win = { all = [{ turn_ends = 5 }, { meets = "Captain Sable", and = "Noor Halvorsen" }], label = "Duel" }
        lose = { out = ["Noor Halvorsen", "Bram Okafor"], count = 1, secret = true }
        [[event]]
        when = { below = "Captain Sable", percent = 25 }
        then = [
            { say = "<b>&Bye", by = "Captain Sable" },
            { retreat = "Captain Sable" },
            { arrive = "Picket Drone" },
            { change_sides = "Scrap Raider 2" },
            { order = "Morale −3", who = "Captain Sable" },
            { win = "Truce" },
        ]
        [[event]]
        when = { referee = "Go" }
        repeat = true
        then = [{ order = "Hide", who = "Captain Sable" }, { lose = true }]
        [behavior]
        "Picket Drone" = { holds_fire = true }
        [behavior."Scrap Raider"]
        hunts = "Yui Hoshikawa"
        guards = "Captain Sable"
        cannot_be_destroyed = true
        tactics = "aggressive"
    """
    assert stored(page).mission == read_mission(written, "expected")
    assert all(each.accessibleName() or each.text() for each in tab_stops(page.mission))
    assert [effect.name for effect in start(page).battle.referee_effects] == ["Fog"]


@pytest.mark.parametrize("game_id", ["iwaku", "d12-robots"])  # With machines, and without.
def test_each_pattern_is_one_click_and_one_undo(page):
    before = stored(page)
    for pattern in PATTERNS:
        click(page, pattern.title)
        assert stored(page).mission != before.mission
        assert page.draft.mission_problems == []
        undo(page)
        assert stored(page) == before
    assert says(page, "None yet")


def test_typing_keeps_the_focus_and_is_undone_as_one(page):
    click(page, "A rival who retreats")
    before = stored(page).mission
    field = type_into(page, "Line", "Later.")
    assert field.hasFocus()
    assert stored(page).mission.event[0].then[0].say == "Later."
    undo(page)
    assert stored(page).mission == before
    assert find(page, "Line", QLineEdit).text().startswith("Not bad")


def test_a_rule_is_changed_moved_and_removed_by_keys(page):
    click(page, "A rival who retreats")
    click(page, "A defector")
    verb = find(find(page, "Event 2"), "Condition")
    verb.setFocus()
    press(page, "Return")
    pick("Units are out")
    assert verb.hasFocus()
    fill(find(page, "Event 2"), "More for this event", "Move up")
    assert [type(each.when) for each in stored(page).mission.event] == [model.Out, model.Below]
    fill(find(page, "Event 1"), "More for this event", "Remove")
    find(page, "Remove this effect").setFocus()
    press(page, "Return")
    assert [each.then for each in stored(page).mission.event] == [(model.Retreat(retreat=("Captain Sable",)),)]


def test_a_rule_that_cannot_happen_says_so_in_place(page):
    click(page, "Hold out")
    click(page, "A defector")
    type_into(find(page, "Event 1"), "Turn", "9")
    assert says(find(page, "Event 1"), "The mission is decided in turn 5")
    assert not says(find(page, "Way to win 1"), "decided")
    click_tab(page, "Units")
    fill(page, "More for Picket Drone", "Remove")
    click_tab(page, "Mission (2 problems)")
    assert says(find(page, "Event 1"), "No unit here is called “Picket Drone”")


def test_rules_follow_a_renaming_in_the_library_and_in_a_tweak(page):
    click(page, "A rival who retreats")
    workspace, source = page.workspace, stored(page).groups[-1].source
    workspace.save("Rename", [workspace.library.get(source).renamed("Admiral Sable")])
    assert find(page, "Who: Admiral Sable")
    click_tab(page, "Units")
    fill(page, "More for Admiral Sable", "Tweak one copy")
    type_into(dialog(), "Pilot name", "Sable")
    click(dialog(), "Close")
    assert list(start(page).setup.mission.behavior) == ["Sable"]


def test_a_mission_file_is_loaded_and_outlasts_a_side_being_renamed(page, tmp_path):
    told = []
    page.workspace.told.connect(lambda text, failed: told.append(text))
    click_tab(page, "Units")
    type_into(page, "Name of the enemies", "Pirates")
    click_tab(page, "Mission")
    for text in ("wins = 3", 'allies = ["Nightjar"]\nwin = { out = "Pirates", count = 2 }', ""):
        (tmp_path / "m.toml").write_text(text, "utf-8")
        fill(page, "More for the mission", "Load a mission file")
        chooser = dialog()
        assert isinstance(chooser, QFileDialog)
        chooser.findChild(QLineEdit, "fileNameEdit").setText(str(tmp_path / "m.toml"))
        chooser.accept()
    assert told == ["m.toml: There is no key “wins”.", "m.toml: There is no mission in this file."]
    assert stored(page).mission == model.Mission(win=(model.Out(out=("enemies",), count=2),))
    assert [group.ally for group in stored(page).groups[:4]] == [False, False, True, False]


def test_an_ally_goes_by_its_machine_and_the_mission_still_finds_it(page):
    click_tab(page, "Units")
    click(page, "More for Yui Hoshikawa")
    pick("How it starts")
    click(page, "Ally")
    click_tab(page, "Mission")
    click(page, "Protect")
    click_tab(page, "Units")
    click(page, "Goes by its machine")
    assert says(page, "Ally · Yui Hoshikawa")
    assert page.draft.mission_problems == []
    fight = start(page)
    assert [unit.name for unit in fight.battle.units if unit.ally] == ["Nightjar"]
    assert [unit.name for unit in fight.battle.director.named(fight.setup.mission.lose[0].out)] == ["Nightjar"]


def test_of_a_party_with_equal_points_the_frailest_is_protected(page):
    click(page, "Protect")
    assert stored(page).mission.lose == (model.Out(out=("Noor Halvorsen",)),)


def test_typing_does_not_read_the_orders_again_but_a_change_of_units_does(page, monkeypatch):
    read, orders = [], director.orders
    monkeypatch.setattr(director, "orders", lambda *given, **named: read.append(given) or orders(*given, **named))
    then = '[{ say = "Go" }, { order = "armor -1", who = "party" }]'
    page.draft.take_mission(read_mission(f"[[event]]\nwhen = {{ turn_ends = 1 }}\nthen = {then}", "mission"))
    type_into(page, "Line", "Hold on")
    assert len(read) == 1
    page.draft.adjust(0, "one more", count=2)
    assert len(read) == 2


def with_lines(page, count):
    when = model.TurnStarts(turn_starts=2)
    events = tuple(model.MissionEvent(when=when, then=(model.Say(say=f"Line {n}"),)) for n in range(count))
    page.draft.change("events", mission=model.Mission(event=events))


def test_a_long_mission_makes_its_cards_as_it_is_scrolled(page, qtbot):
    with_lines(page, 22)
    assert 5 <= len(find_all(page, "Line")) < 22
    bar = page.mission.findChild(QScrollArea).verticalScrollBar()

    def at_the_end():
        QTest.keyClick(bar, Qt.Key.Key_End)
        return [each.text() for each in find_all(page, "Line")] == [f"Line {n}" for n in range(22)]

    qtbot.waitUntil(at_the_end)


def test_an_event_added_to_a_long_mission_comes_into_view(page, qtbot):
    with_lines(page, 22)
    fill(page, "Add an event", "A turn ends")
    card = find(page, "Event 23")
    qtbot.waitUntil(lambda: card.isAncestorOf(page.focusWidget()) and not card.visibleRegion().isEmpty())


def test_a_card_that_was_left_alone_still_acts_on_the_mission_as_it_is(page):
    with_lines(page, 2)
    type_into(page, "Line", "New")
    fill(page, "More for this event", "Move up", nth=1)
    assert [each.then[0].say for each in stored(page).mission.event] == ["Line 1", "New"]


def test_a_line_can_be_typed_as_soon_as_it_is_added(page):
    fill(page, "Add an event", "A turn starts")
    for line in ("Who goes there", "A friend"):
        fill(find(page, "Event 1"), "Add an effect", "Say")
        QTest.keyClicks(page.window().focusWidget(), line)
    assert [each.say for each in stored(page).mission.event[0].then] == ["Who goes there", "A friend"]
