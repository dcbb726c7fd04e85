import pytest

from robocompanion.systems.multi_lock.house_rules import Variant
from robocompanion.systems.multi_lock.sheets.models import Launcher
from robocompanion.ui.library.actions import new_unit
from tests.support import ui
from tests.support.combat import library_entrant, open_fight


@pytest.fixture
def game_id():
    return "multi-lock"


@pytest.fixture
def page(window):
    new_unit(window.workspace)
    return window.page


def test_build_a_mecha_by_clicks_and_clear_the_sky_with_one_volley(qtbot, window, page):
    ui.type_into(page, "Mecha name", "Kite")
    ui.type_into(page, "M.D.C.", "900")
    ui.click(page, "Raise Dodge")
    ui.click(page, "Raise Initiative")
    assert page.editor.draft.sheets["mecha"].initiative == 1
    ui.click_tab(page, "Weapons")
    ui.click(page, "Add launcher")
    ui.type_into(page, "Damage of each", "2d")
    assert ui.says(page, "Not legal") and ui.says(page, "“2d” is not a dice expression")
    ui.type_into(page, "Damage of each", "2d4x10")
    ui.click(page, "Guided")
    ui.type_into(page, "Volley sizes", "8, 1 4")
    ui.press(page, "Return")
    assert page.editor.draft.sheets["mecha"].launchers == (
        Launcher(name="Missiles", damage="2d4x10", guidance=3, volleys=(1, 4, 8)),
    )

    workspace = window.workspace
    roster = [library_entrant(workspace, "Kite", 0), *[library_entrant(workspace, "Gnat Drone", 1)] * 3]
    fight = open_fight(qtbot, workspace, roster)
    while not fight.prompt.startswith("What does Kite fire?"):
        fight.step()
    fight.real_dice(0)
    fight.choose("Missiles ×8", "Fire at every enemy")
    fight.type("19")
    assert "Kite fires Missiles ×8 at Gnat Drone 1 (3), Gnat Drone 2 (3), Gnat Drone 3 (2)" in fight.log
    fight.choose("Take the hit")
    fight.type("20")
    assert "Gnat Drone 1 takes 200 damage" in fight.log
    fight.play_to_end()
    assert fight.log[-1] == "Victory for Party"


def test_the_variants_are_compared_for_any_volley(page):
    def stops_all():
        page.grab()  # The charts must paint, whatever the volley.
        return [ui.find(page, f"{variant} stops all").text() for variant in Variant]

    ui.click_tab(page, "Interception")
    assert stops_all() == ["45%", "85%", "30%", "6%", "75%"]
    ui.type_into(page, "Incoming missiles", "501")
    for counters, through in (("1", "275.0"), ("500", "0.6")):
        ui.type_into(page, "Countermissiles", counters)
        assert ui.find(page, "new outcomes").accessibleDescription() == "0 through: 75.0%, 500 through: 25.0%"
        assert ui.find(page, "multi-lock mean through").text() == through
    ui.choose(page, "Answered with", "a gun")
    ui.click(page, "Count the strike roll")
    assert stops_all() == ["36%", "36%", "36%", "36%", "32%"]
    ui.type_into(page, "Incoming missiles", "1")
    assert stops_all() == ["80%"] * 5
