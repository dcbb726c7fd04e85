import pytest

from robocompanion.systems.rogue_space.sheets.models import Location, Sidearm
from robocompanion.ui.library.actions import new_unit
from tests.support import ui
from tests.support.combat import library_entrant, open_fight


@pytest.fixture
def game_id():
    return "rogue-space"


def test_build_a_mech_by_clicks_and_fight_beside_infantry_to_the_end(qtbot, window):
    new_unit(window.workspace)
    page = window.page
    ui.type_into(page, "Pilot name", "Juno")
    for name in ("Raise Fighting", "Raise Fighting", "Raise Acquiring", "On foot"):
        ui.click(page, name)
    ui.click(page, "Add weapon")
    ui.choose(page, "Damage", "Heavy")
    ui.click_tab(page, "Mech")
    ui.choose(page, "Head", "Hawkeye")
    ui.choose(page, "Right arm mount", "Rail Gun")
    ui.choose(page, "Head mount", "Advanced Targeter")
    ui.click(page, "Upgrades")
    ui.click(page, "Layered Plating")
    assert ui.says(page, "Not legal")
    ui.click(page, "Defects")
    ui.click(page, "Stiff Joints")
    draft = page.editor.draft
    assert (draft.reviews["mecha"].total, draft.reviews["mecha"].legal) == (40, True)
    assert draft.sheets["pilot"].weapons == (Sidearm(name="Rifle", rating="Heavy"),)
    ui.click_tab(page, "Tests")
    assert ui.find(page, "Shoot, Hard 9").text() == "58%"

    sides = {"Juno": 0, "Sergeant Ilse Varga": 0, "Ridge Watcher": 1, "Rifle Trooper": 1}
    fight = open_fight(qtbot, window.workspace, [library_entrant(window.workspace, *each) for each in sides.items()])
    while fight.prompt != "What does Juno do?":
        fight.step()
    fight.order("Ridge Watcher", "legs -1")
    legs = fight.unit("Ridge Watcher").hp[Location.LEGS]
    fight.real_dice(0)
    fight.real_dice(1)
    fight.choose("Rail Gun")
    fight.click_card("Ridge Watcher")
    for roll in ("12", "6 6", "1 6", "1 2"):  # No dodge can match that shot, so none is asked for.
        fight.type(roll)
    assert legs and fight.options == ["Head", "Legs"]
    fight.choose("Legs")
    assert "Ridge Watcher’s Heron loses its legs" in fight.log
    fight.real_dice(0)
    fight.real_dice(1)
    fight.play_to_end()
    assert fight.log[-1].startswith("Victory for")


def test_a_test_can_be_made_in_a_scene_with_no_enemy(qtbot, workspace):
    fight = open_fight(qtbot, workspace, [library_entrant(workspace, "Wren Okonkwo", 0)])
    fight.real_dice(0)
    fight.order("Wren", "Maneuver")
    fight.choose("Very hard 11")
    fight.type("8")
    assert fight.log[-1] == "Wren Okonkwo passes the Maneuver test against 11"


def test_a_grapple_and_its_end_by_clicks(qtbot, workspace):
    roster = [library_entrant(workspace, "Big Teodor", 0), library_entrant(workspace, "Ridge Watcher", 1)]
    fight = open_fight(qtbot, workspace, roster)
    while fight.prompt != "What does Big Teodor do?":
        fight.step()
    fight.real_dice(0)
    fight.choose("Grapple")
    fight.type("12")
    assert "Ridge Watcher is held by Big Teodor" in fight.log
    fight.real_dice(0)
    while fight.prompt != "What does Ridge Watcher do?":
        fight.step()
    fight.real_dice(0)
    fight.real_dice(1)
    fight.choose("Break free")
    fight.type("12")
    fight.type("2")
    assert "Ridge Watcher is free of Big Teodor" in fight.log
