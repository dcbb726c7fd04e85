from random import Random

import pytest
from PySide6.QtWidgets import QAbstractButton, QApplication, QListWidget

from robocompanion.core.sheets.sheet import Award
from robocompanion.store.documents import Campaign
from robocompanion.systems.iwaku.sheets.models import AddOn, Function, FunctionKind, Mecha, Pilot, Trait
from robocompanion.ui.editors.page import SheetPage
from tests.support import ui
from tests.support.editing import (
    add,
    build_thirty_points,
    button,
    click,
    last_action,
    open_unit,
    pick_from_library,
    problems,
    select,
    stored,
    undo,
)


@pytest.fixture
def page(qtbot, workspace):
    return open_unit(qtbot, workspace)


def reviews(page):
    return page.workspace.game.review(stored(page), page.workspace.rules)


def budgets(page):
    return [sheet.budget for sheet in stored(page)]


def functions(page):
    """As the tab lists them, with the basic functions that the library leaves unlisted."""
    return page.workspace.game.editing.editable(stored(page)[1], page.workspace.rules).functions


def names(page):
    return [function.name for function in functions(page)]


def play_classic(workspace):
    campaign = Campaign(name="Old school", game="iwaku", rules={"edition": "classic"})
    workspace.save("Classic", [workspace.library.get(workspace.campaign).holding(campaign)])


def test_a_newcomer_builds_a_legal_thirty_point_unit(page):
    build_thirty_points(page)
    assert [(each.total, each.budget, each.problems) for each in reviews(page)] == [(14, 14, ()), (16, 16, ())]
    assert stored(page)[0].traits == (Trait(name="Dead Eye", score=2, links=("Rail Cannon",)),)
    assert not ui.says(page, "Fit")


def test_ranks_and_add_ons_show_their_price_and_their_catch(page):
    ui.click_tab(page, "Functions")
    assert [button(page, f"Rank {rank}").preview.points for rank in range(2, 7)] == [1, 2, 3, 5, 7]
    assert "needs a morale, energy or armor requirement" in button(page, "Rank 5").accessibleDescription()
    click(page, "Add-ons")
    assert button(page, "Long-Ranged").preview.price == "+5 pt"
    click(page, "Multi-Target", "Raise Multi-Target count")
    assert stored(page)[1].functions[0].add_ons == {AddOn.MULTI_TARGET: 2}
    assert button(page, "Multi-Target").preview.points == -6


def test_links_survive_a_name_that_passes_through_nothing_and_another_name(qtbot, workspace):
    weapons = (Function(name="Gun", basic=True), Function(name="Axe"))
    page = open_unit(
        qtbot, workspace, (Pilot(traits=(Trait(links=("Gun",)), Trait(links=("Axe",)))), Mecha(functions=weapons))
    )
    ui.click_tab(page, "Functions")
    ui.type_into(page, "Function name", "Axe")
    assert ui.says(page, "Another function has this name.")
    ui.press(page, "2")
    assert [trait.links for trait in stored(page)[0].traits] == [("Axe2",), ("Axe",)]


def test_functions_are_duplicated_moved_and_deleted_but_for_the_basics(page):
    ui.click_tab(page, "Functions")
    assert "not deleted" in button(page, "Delete function").accessibleDescription()
    assert not button(page, "Delete function").isEnabled()
    click(page, "Duplicate function", "Move function up")
    assert names(page) == ["Basic Offense", "Basic Offense 2", "Basic Defense"]
    click(page, "Delete function")
    assert names(page) == ["Basic Offense", "Basic Defense"]


def test_basic_functions_left_as_they_came_do_not_follow_a_mecha_into_another_edition(page):
    ui.click_tab(page, "Mecha")
    click(page, "Raise Armor")
    assert stored(page)[1].functions == ()
    play_classic(page.workspace)
    assert all(review.legal for review in reviews(page))


def test_an_add_on_that_a_function_cannot_take_can_be_removed(qtbot, workspace):
    wall = Function(name="Wall", kind=FunctionKind.DEFENSE, add_ons={AddOn.STUN: 1})
    page = open_unit(qtbot, workspace, (Mecha(functions=(wall,)),))
    ui.click_row(page.editor.side.problems, "Wall: Defense cannot take Stun")
    ui.press(page, "Space")
    assert (stored(page)[0].functions[0].add_ons, problems(page)) == ({}, [])


def test_a_transform_locks_and_removes_functions(page):
    ui.click_tab(page, "Functions")
    add(page, "function", "Offense")
    add(page, "function", "Transform")
    click(page, "Offense", "The referee sets the successes", "Raise Successes needed")
    ui.click(ui.find_all(page, "Basic Offense", QAbstractButton)[1])
    transform = functions(page)[3]
    assert (transform.unlocks, transform.removes, transform.needs) == (("Offense",), ("Basic Offense",), 4)
    ui.choose(page, "Kind", "Repair Self")
    assert functions(page)[3] == Function(name="Transform", kind=FunctionKind.REPAIR_SELF)


def test_the_referees_own_values(page):
    click(page, "Morale gains")
    add(page, "morale gain", "Battle start")
    click(page, "The referee sets the amount", "Raise Morale gained")
    ui.click_tab(page, "Mecha")
    click(page, "Modifications", "Add modification", "Raise Price", "Raise Dice", "Basic Defense")
    ui.click_tab(page, "Functions")
    click(page, "Requirements")
    ui.type_into(page, "Other", "Only in space")
    click(page, "Raise Discount")
    pilot, mecha = stored(page)
    assert pilot.morale_gains[0].amount == 3
    assert mecha.modifications[0].model_dump() == {
        "name": "Modification",
        "price": 1,
        "dice": 1,
        "links": ("Basic Defense",),
    }
    assert (mecha.functions[0].requires.custom, mecha.functions[0].requires.discount) == ("Only in space", 1)


def test_presets_are_saved_and_reused(page):
    ui.click_tab(page, "Functions")
    ui.type_into(page, "Function name", "Zapper")
    click(page, "Rank 3", "Function presets")
    ui.pick("Save as a preset")
    for name in ("Zapper", "Beam Rifle"):
        click(page, "Function presets")
        ui.pick(name)
    assert functions(page)[2] == Function(name="Zapper 2", rank=3)
    assert names(page)[3] == "Beam Rifle"


def test_points_move_between_the_sheets_in_one_action(page):
    ui.type_into(page, "Offensive", "19")
    click(page, "Fit")
    assert budgets(page) == [18, 12]
    undo(page)
    assert budgets(page) == [15, 15]
    ui.click_tab(page, "Advice")
    click(page, "Budgets", "Move a point to the pilot")
    ui.type_into(page, "Total", "40")
    ui.press(page, "Return")
    assert budgets(page) == [21, 19]
    click(page, "The mecha has a budget")
    assert budgets(page) == [21, None]


def test_an_award_raises_the_budget_until_it_is_deleted(page):
    ui.click_tab(page, "Advice")
    click(page, "Awards", "Add pilot award")
    assert ui.find(page, "Pilot award list").rows[0].detail == "+1 point"
    ui.type_into(page, "Reason", "Held the bridge")
    ui.type_into(page, "Points awarded", "12")
    assert (stored(page)[0].awards, budgets(page)) == ((Award(points=12, reason="Held the bridge"),), [27, 15])
    click(page, "Delete pilot award")
    assert budgets(page) == [15, 15]


def test_a_functions_odds_follow_its_rank_and_the_opponent(page):
    def chart():
        button(page, "Opponent")
        return ui.find(page, "Chance of each amount").chances

    ui.click_tab(page, "Functions")
    # One die at rank 1 must beat four at rank 3.
    assert chart()[0] == pytest.approx(1 - 1 / 6 / 16)
    click(page, "Rank 3")
    assert chart()[0] == pytest.approx(1 - 3 / 6 / 16)
    click(page, "Opponent")
    ui.pick("A unit from the library")
    pick_from_library("New pilot")
    assert chart()[0] == pytest.approx(1 - 3 / 6 * (5 / 6) ** 2)  # It takes Total Defense's extra die.


def test_the_loadout_leads_to_a_function(page):
    ui.click_tab(page, "Mecha")
    ui.click_row(ui.find(page, "Loadout", QListWidget), "Basic Defense")
    assert QApplication.focusWidget().text() == "Basic Defense"


def test_advice_is_bought_by_a_click_and_the_leftover_spent(qtbot, page, background):
    ui.click_tab(page, "Advice")
    qtbot.waitUntil(lambda: bool(ui.find_all(page, "Buy Offensive")))
    click(page, "Buy Offensive")
    assert (stored(page)[0].offensive, last_action(page)) == (2, "New pilot: buy Offensive +1")
    click(page, "Spend the leftover points")
    assert ui.says(ui.dialog(), "Offensive +") and ui.says(ui.dialog(), "Flash") and stored(page)[0].offensive == 2
    ui.click(ui.dialog(), "Buy these")
    assert [(each.total, each.legal) for each in reviews(page)] == [(15, True), (15, True)]


def test_the_classic_edition_shows_the_energy_that_every_mecha_starts_with(page):
    play_classic(page.workspace)
    ui.click_tab(page, "Mecha")
    assert ui.find(page, "Energy").text() == "2"
    assert button(page, "Raise Energy").preview.points == 1


def test_the_page_turns_to_the_classic_edition(page):
    play_classic(page.workspace)
    assert not ui.find_all(page, "Offensive")
    ui.click_tab(page, "Traits")
    add(page, "trait", "Attack")
    click(page, "Rank 4")
    ui.click_tab(page, "Functions")
    add(page, "function", "Assault")
    click(page, "Add-ons", "Morale Assault")
    select(page, "Function", "Passive Defense")
    assert not button(page, "Delete function").isEnabled()
    ui.click_tab(page, "Mecha")
    assert button(page, "No Passive Defense").preview.points == -1
    click(page, "No Passive Defense")
    assert stored(page)[0].traits == (Trait(name="Attack trait", use="Attack", score=4),)
    assert (names(page), [each.total for each in reviews(page)]) == (["Assault"], [4, 1])


def test_each_problem_of_a_unit_from_the_other_edition_leads_to_a_control(qtbot, workspace):
    mecha = Mecha(functions=(Function(name="Gun", basic=True),))
    play_classic(workspace)
    page = open_unit(qtbot, workspace, (Pilot(offensive=3, traits=(Trait(name="Aim", links=("Gun",)),)), mecha))
    reached = []
    for problem in problems(page):
        ui.click_row(page.editor.side.problems, problem)
        reached.append(QApplication.focusWidget().accessibleName())
    assert reached == ["Use", "Function name", "Offensive"]


@pytest.mark.parametrize("classic", [False, True])
def test_random_clicks_leave_the_page_showing_what_is_stored(qtbot, workspace, classic):
    if classic:
        play_classic(workspace)
    rng, sheets = Random(1), workspace.library.entries(workspace.campaign, "sheet")
    page = ui.show(qtbot, SheetPage(workspace, sheets[0].id), 1020, 690)
    for _ in range(40):
        tabs, roll = page.editor.tabs, rng.random()
        if roll < 0.1:
            page.show_document(rng.choice(sheets).id)
        elif roll < 0.3:
            ui.click_tab(page, tabs.tabText(rng.randrange(tabs.count())))
        elif roll < 0.4 and last_action(page) not in (None, "Classic"):
            undo(page)
        elif buttons := [
            each for each in tabs.currentWidget().findChildren(QAbstractButton) if each.isVisible() and each.isEnabled()
        ]:
            ui.click(rng.choice(buttons))
            if popup := QApplication.activePopupWidget():
                popup.close()
        assert page.editor.draft.stored == stored(page)
