import pytest

from robocompanion.store.units import unit_documents, unit_of
from robocompanion.systems.robomeck.sheets.models import Mecka, Relationship, Weapon
from robocompanion.ui.editors.page import SheetPage
from tests.support.combat import library_entrant, open_fight
from tests.support.editing import open_unit
from tests.support.ui import choose, click, click_tab, find, pick, says, show, type_into


@pytest.fixture
def game_id():
    return "robomeck"


@pytest.fixture
def page(qtbot, workspace):
    pilot, mecka = workspace.game.editing.new_unit(workspace.rules)
    documents = unit_documents(workspace.campaign, (pilot.but(name="Aiko"), mecka), "")
    workspace.save("New unit", documents)
    return show(qtbot, SheetPage(workspace, documents[0].id))


def saved(page):
    return unit_of(page.workspace.game, page.workspace.library.unit(page.key))


def test_build_a_unit_by_clicks_and_win_a_fight_with_it(qtbot, workspace, page):
    click(page, "Role and level")
    click(page, "Level 3")
    click(page, "Hit dice")
    type_into(page, "Dexterity", "18")
    click(page, "Level 3 7")
    click(page, "Raise Fortune Points")
    click_tab(page, "Skills")
    click(page, "Detection")
    click_tab(page, "Pilot")
    click(page, "Relationships")
    click(page, "Add relationship")
    pick("Personal")
    type_into(page, "Who", "蓮")
    click_tab(page, "Mecka")
    type_into(page, "MHP", "80")
    click_tab(page, "Weapons")
    click(page, "Add weapon")
    pick("Missiles")
    type_into(page, "Damage", "2d8x")
    assert says(page, "is not a dice expression")
    type_into(page, "Damage", "2d8")
    choose(page, "Missile class", "Heavy")
    pilot, mecka = saved(page)
    assert (pilot.level, pilot.hit_rolls, pilot.fortune, pilot.trained) == (3, (4, 7), 3, ("Detection",))
    assert pilot.relationships == (Relationship(name="蓮", circle="personal"),)
    assert mecka.weapons[1] == Weapon(name="Missiles", damage="2d8", missile="Heavy", ammunition=8)

    roster = [library_entrant(workspace, name, side) for name, side in (("Aiko", 0), *[("Husk Trooper", 1)] * 2)]
    window = open_fight(qtbot, workspace, roster)
    window.real_dice(0)
    window.choose("Medium", "Missiles")
    window.click_card("Husk Trooper 2")
    window.choose("4 missiles")
    window.type(6)
    window.type(9)
    assert window.log[-2:] == ["Aiko hits Husk Trooper 2 for 18 damage", "Husk Trooper 2 is destroyed"]
    window.play_to_end()
    assert window.prompt == "Victory for Party"


def test_dice_buttons_keep_each_grade_and_the_hit_dice_already_rolled(page):
    type_into(page, "Strength", "9")
    click(page, "Role and level")
    click(page, "Level 2")
    click(page, "Hit dice")
    click(page, "Level 2 8")
    click(page, "Level 6")
    click(page, "Roll the missing dice")
    for _ in range(5):
        click(page, "Roll the scores")
    pilot = saved(page)[0]
    assert (pilot.strength, pilot.hit_rolls[0], len(pilot.hit_rolls)) == (9, 8, 5)
    assert pilot.dexterity >= 14 > pilot.wisdom


def test_an_award_adds_to_the_unspent_xp(page):
    click(page, "Experience")
    click(page, "Add award")
    click(page, "Raise XP awarded")
    assert says(page, "With the awards, 2 unspent.")


def test_a_number_that_a_stat_block_could_not_hold_is_refused(page):
    click_tab(page, "Mecka")
    type_into(page, "MHP", "1000000")
    type_into(page, "MHP", "10000000")
    assert says(page, "No number on a sheet goes past 1,000,000.")
    mecka, game = saved(page)[1], page.workspace.game
    assert mecka.mhp == 1_000_000 and game.stat_block.read(game.stat_block.write(mecka)).sheets == [mecka]


def test_an_item_is_marked_with_its_worst_problem(qtbot, workspace):
    page = open_unit(qtbot, workspace, (Mecka(weapons=(Weapon(missile="Heavy", ammunition=0, volley=0),)),))
    assert [each.severity for each in page.editor.draft.reviews["mecka"].problems] == ["warning", "error"]
    click_tab(page, "Weapons")
    assert [row.mark for row in find(page, "Weapon list").rows] == ["error"]


def test_a_weapon_stays_with_its_mode_while_the_name_is_retyped(page):
    click_tab(page, "Mecka")
    click(page, "Modes")
    click(page, "Add mode")
    pick("Jet")
    click_tab(page, "Weapons")
    choose(page, "Mode", "Jet")
    click_tab(page, "Mecka")
    type_into(page, "Name", "Falcon")
    assert saved(page)[1].weapons[0].mode == "Falcon"


def test_a_scene_offers_an_appeal_with_its_odds_and_an_award(qtbot, workspace):
    window = open_fight(qtbot, workspace, [library_entrant(workspace, "Juno Takeda", 0)])
    window.real_dice(0)
    window.choose("Emotional Appeal")
    assert "succeed 45%" in find(window.page.question.offers, "DC 14").toolTip()
    window.choose("DC 14")
    window.type(12)
    window.choose("Roll again to confirm")
    window.type(11)
    assert window.log[-1].endswith("succeeds, but with complications")
    window.choose("Award XP", "Moderate success", "With Colonel Reyes")
    assert window.unit("Juno Takeda").xp == 3
