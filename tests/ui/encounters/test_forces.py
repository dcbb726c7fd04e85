import pytest

from robocompanion.analysis import balancer
from robocompanion.analysis.simulation.simulator import Simulator
from robocompanion.ui.encounters import forces
from robocompanion.ui.encounters.simulation import estimate
from tests.support.ui import click, dialog, find, press, rows, says
from tests.ui.encounters.test_page import add, open_page


@pytest.fixture
def page(qtbot, workspace, monkeypatch):
    monkeypatch.setattr(estimate, "SETTLE_MS", 60_000)
    monkeypatch.setattr(forces, "simulator", lambda: Simulator(1))
    monkeypatch.setattr(balancer, "MOST_BATTLES", 30)
    page = open_page(qtbot, workspace)
    add(page, "the party", "Line Trooper")
    add(page, "the enemies", "Picket Drone")
    click(page, "Generate units for the enemies")
    return page


def test_a_force_of_the_shape_picked_replaces_the_enemies(qtbot, page):
    for choice in ("Boss", "Deadly", "Replace the enemies"):
        click(dialog(), choice)
    qtbot.waitUntil(lambda: not dialog().busy, timeout=20_000)
    (boss,) = rows(find(dialog(), "Generated force"))
    assert says(dialog(), "The party would win")
    click(dialog(), "Add to the encounter")
    assert [member.name for member in page.draft.members] == ["Line Trooper", boss]


def test_arrow_keys_pick_a_difficulty(page):
    click(dialog(), "Hard")
    find(dialog(), "Hard").setFocus()
    press(dialog(), "Right")
    assert find(dialog(), "Deadly").isChecked()


def test_units_can_still_be_made_by_role(page):
    click(dialog(), "By role and points")
    assert dialog().windowTitle() == "Generate NPCs"


def test_an_empty_encounter_gets_the_party_to_make_enemies_for(qtbot, workspace, monkeypatch):
    monkeypatch.setattr(forces, "simulator", lambda: Simulator(1))
    page = open_page(qtbot, workspace)
    click(page, "Generate units for the enemies")
    assert (dialog().windowTitle(), len(page.draft.members)) == ("Generate enemies for this party", 4)
    click(dialog(), "Cancel")
