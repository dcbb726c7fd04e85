import pytest

from robocompanion.core.rules.roster import entrant
from robocompanion.fight.views.players import players_view
from robocompanion.fight.views.stage.beats import Act
from robocompanion.store.units import entrant_of, unit_documents
from robocompanion.ui.encounters.npcs import NpcDialog
from robocompanion.ui.shell.home import HomePage
from tests.support import ui
from tests.support.combat import open_fight
from tests.support.d12_robots import robot
from tests.support.editing import stored
from tests.support.robomeck import hero, on_foot, unit

robomeck = pytest.mark.parametrize("game_id", ["robomeck"])
d12 = pytest.mark.parametrize("game_id", ["d12-robots"])


def with_real_dice(qtbot, workspace, party, enemies):
    roster = [entrant(each, side) for side, units in enumerate((party, enemies)) for each in units]
    window = open_fight(qtbot, workspace, roster)
    window.real_dice(0)
    window.real_dice(1)
    return window


def notes(window):
    return {button.face.offer.label: button.face.offer.note for button in window.page.question.offers.buttons}


@robomeck
@pytest.mark.parametrize(("face", "fate", "ticked"), [(10, "killed", 0), (11, "ejected", 1)])
def test_a_rifle_brings_down_a_mecka_and_the_report_tells_the_pilots_fate(qtbot, workspace, face, fate, ticked):
    snipers = [on_foot("Sniper", role="common NPC", dexterity=18)]
    window = with_real_dice(qtbot, workspace, [hero("Juno", mode={"speed": "Slow"})], snipers)
    window.choose("Medium", "Rifle")
    assert ui.says(window.page, "Needs 14 to reach the MAC of Juno")
    for roll in (20, 20, 1, face):
        window.type(roll)
    ui.click_tab(window.page, "Report")
    table = window.page.report.content.table
    assert (table.item(0, 2).text(), window.card("Juno").unit.state, len(table.ticked())) == (fate, fate, ticked)
    beats = players_view(window.fight, since=0).stage.fresh
    assert [beat.scene.mark_of(0).word for beat in beats if beat.act is Act.FALL] == [fate]
    assert beats[-1].after[0].fate == fate.capitalize()


@robomeck
def test_the_target_list_has_macs_and_a_flier_is_out_of_reach(qtbot, workspace):
    fliers = [unit("Cruiser", frame="ship", mode={"air": True, "mac": 10}), unit("Gnat", mode={"air": True})]
    window = open_fight(qtbot, workspace, [entrant(hero("Juno", mhp=99), 0), *(entrant(each, 1) for each in fliers)])
    window.choose("Close")
    window.choose("End turn", "End turn")
    assert not any(window.option(label).isEnabled() for label in ("Grab", "Strike"))
    window.choose("Gun")
    assert (notes(window)["Cruiser"], notes(window)["Gnat"]) == ("Close, MAC 12", "Close, MAC 14")


@d12
def test_the_texts_reprogramming_by_clicks(qtbot, workspace):
    hacker = robot("Skills: Silicon Psychology +4, Program Fabrication +3", name="Hacker")
    window = with_real_dice(qtbot, workspace, [(hacker,), (robot("Skills: Evade +2", name="Captive"),)], [])
    for hits in (1, 2):
        window.choose("Opposed check", "Silicon Psychology", "Captive")
        assert window.options[0] == "Fidelity"
        window.choose("Fidelity", "Roll")
        window.type(hits)
        window.type(1)
    window.choose("Synergistic check")
    assert window.options[:2] == ["Hacker’s Silicon Psychology, second try", "Hacker’s Silicon Psychology"]
    assert [button.face.key for button in window.page.question.offers.buttons] == ["1", "2", "0"]
    window.press("1")
    window.choose("Program Fabrication", "Nothing", "Roll")
    window.type(3)
    window.click_card("Captive")
    window.choose("Resist reprogramming")
    window.press("Return")
    window.choose("Fidelity", "Roll")
    window.type(0)
    window.type(0)
    assert window.unit("Captive").implant == 4


@d12
def test_a_lost_limb_shows_in_the_dice_on_the_card(qtbot, workspace):
    junk = robot("Skills: Brawl +2, Evade +2", "Traits: Junkion-Fu", name="Junk")
    window = open_fight(qtbot, workspace, [entrant((junk,), 0), entrant((robot("Skills: Brawl +4"),), 1)])
    for _ in range(20):
        if "Lose left arm" not in window.options:
            window.step()
    window.choose("Lose left arm")
    assert window.card("Junk").unit.card.tags[0].label == "Attack 4d, defense 5d"


@d12
def test_npcs_are_of_the_faction_picked(qtbot, window):
    npcs = NpcDialog(window, window.workspace)
    npcs.open()
    ui.choose(npcs, "Faction", "Autobot")
    qtbot.waitUntil(lambda: not npcs.busy)
    ui.click(npcs, "Reroll this unit")
    assert ui.says(npcs, "Faction: Autobot")


@pytest.mark.parametrize(
    ("game_id", "concept", "name"), [("robomeck", "Sniper", "Isaura Venn"), ("d12-robots", "Tank", "Barbican")]
)
def test_new_unit_offers_concepts(window, concept, name):
    ui.press(window, "Ctrl+N")
    ui.click_row(ui.find(ui.dialog(), "Concepts"), concept)
    ui.click(ui.dialog(), "Create")
    assert stored(window.page)[0].name == name


@robomeck
def test_wrap_up_offers_xp_only_to_the_characters_who_live(begin):
    window = begin(["Juno Takeda", "Bram Oduya", "Ilse Marchetti"], ["Vesh the Unbowed"])
    window.choose("Medium")
    window.order("juno", "Personal damage")
    window.type(99)
    window.choose("Let it stand", "Let it stand")
    ui.click_tab(window.page, "Report")
    ui.click(window.page.report, "Wrap up")
    dialog = ui.dialog()
    who = dialog.rows[0].who
    offered = [who.itemText(index) for index in range(who.count())]
    assert offered == ["Each pilot of Party (XP)", "Bram Oduya (XP)", "Ilse Marchetti (XP)"]
    assert len(dialog.rows[0].award.sheets) == 2
    dialog.close()


@robomeck
@pytest.mark.parametrize(("face", "killed"), [(10, True), (11, False)])
def test_the_party_card_marks_a_pilot_who_was_killed(qtbot, workspace, face, killed):
    documents = unit_documents(workspace.campaign, hero("Juno", mode={"speed": "Slow"}), party=True)
    workspace.save("Join", documents)
    sniper = entrant(on_foot("Sniper", role="common NPC", dexterity=18), 1)
    window = open_fight(qtbot, workspace, [entrant_of(workspace.game, documents, 0), sniper])
    window.real_dice(0)
    window.real_dice(1)
    window.choose("Medium", "Rifle")
    for roll in (20, 20, 1, face):
        window.type(roll)
    home = HomePage(workspace, "")
    ui.show(qtbot, home)
    assert ui.says(home, "Killed in action") == killed


@d12
def test_d12_counts_hits_and_never_successes(qtbot, workspace):
    window = with_real_dice(qtbot, workspace, [(robot("Skills: Brawl +2", name="Bruiser"),)], [])
    window.choose("Unopposed check", "Brawl", "Roll")
    assert window.page.question.entry.field.placeholderText() == "Type the 5 faces, or just the hits"
    assert window.option("0").face.offer.group == "Hits"
    window.type(6)
    assert ui.says(window.page, "With 5 dice there can be 0 to 5 hits.")
    window.type(1)
    assert "Bruiser rolls Brawl: 1 hit" in window.log


@robomeck
def test_the_faces_of_a_d20_take_no_room_from_the_stage_or_the_log(qtbot, workspace):
    snipers = [on_foot("Sniper", role="common NPC", dexterity=18)]
    window = with_real_dice(qtbot, workspace, [hero("Juno", mode={"speed": "Slow"})], snipers)
    before = window.page.tabs.height()
    window.choose("Medium", "Rifle")
    assert window.options[-1] == "20"
    assert window.page.stage.isVisible() and window.page.tabs.height() == before
