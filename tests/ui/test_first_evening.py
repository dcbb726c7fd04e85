"""A newcomer's way from an empty library to a won battle, by clicks and keys alone."""

from robocompanion.ui import workspace
from tests.support import editing, ui
from tests.support.combat import Window


def test_build_a_unit_and_win_a_battle_with_it(qtbot, open_window, monkeypatch):
    monkeypatch.setattr(workspace, "getrandbits", lambda _: 1)
    monkeypatch.setattr("robocompanion.ui.encounters.simulation.estimate.SETTLE_MS", 60_000)
    window = open_window()
    ui.click(window, "Build a unit")
    ui.click(ui.dialog(), "Create")
    ui.activate(window)
    editing.build_thirty_points(window.page)
    reviews = window.workspace.game.review(editing.stored(window.page), window.workspace.rules)
    assert [(review.total, review.legal) for review in reviews] == [(14, True), (16, True)]

    ui.press(window, "Ctrl+Shift+N")
    ui.click(window, "Add a unit to the party")
    editing.pick_from_library("mara")
    ui.click(window, "Generate units for the enemies")
    ui.click(ui.dialog(), "By role and points")
    ui.type_into(ui.dialog(), "Seed", "1")
    ui.type_into(ui.dialog(), "Points each", "12")
    qtbot.waitUntil(lambda: not ui.dialog().busy)
    ui.click(ui.dialog(), "Add to the encounter")
    assert ui.says(window, "1 unit · 30 points") and ui.says(window, "1 unit · 12 points")

    ui.click(window, "Start the fight")
    fight = Window(window.page)
    fight.choose("Rail Cannon")
    fight.play_to_end()
    assert fight.prompt == "Victory for Party"
    assert fight.unit("Mara Voss").kills == 1
    assert window.library.fights.open(window.page.key).battle.winner == 0
