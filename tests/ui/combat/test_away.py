"""Units that are not on the field: on call, fled, in the trash, or in a scene outside combat."""

import pytest

from robocompanion.core.rules.roster import dumped
from robocompanion.fight.encounter import Encounter, Group
from robocompanion.fight.views.players import players_view
from robocompanion.store.documents import new_document
from robocompanion.store.encounters import roster_of
from robocompanion.ui.encounters.draft import EncounterDraft
from robocompanion.ui.library.actions import begin_checks, trash
from tests.support import ui
from tests.support.combat import Window, library_entrant
from tests.support.fights import BRAM, NOOR, RAIDER, SABLE


@pytest.fixture
def ambush(begin, workspace):
    return begin([BRAM], [RAIDER, RAIDER], library_entrant(workspace, SABLE, 1, arrives=0))


def entry(workspace, name):
    return next(each for each in workspace.library.entries(workspace.campaign, "sheet") if each.name == name)


def test_an_order_for_a_side_reaches_only_those_on_the_field(ambush):
    ambush.order("raider 1", "fled")
    before = [unit.armor for unit in ambush.fight.battle.units]
    ambush.order("enemies", "-1")
    assert [was - unit.armor for was, unit in zip(before, ambush.fight.battle.units, strict=True)] == [0, 0, 1, 0]
    ambush.order("enemies", "bring back")
    assert [unit.out for unit in ambush.fight.battle.units] == ["", "", "", "waiting"]
    ambush.order("sable", "-1")
    ambush.order("enemies", "call")
    assert (ambush.unit(SABLE).out, ambush.unit(SABLE).armor) == ("", before[3] - 1)


def test_back_brings_back_a_unit_that_fled(ambush):
    ambush.order("raider 1", "fled")
    ambush.order("raider 1", "back")
    assert not ambush.unit(f"{RAIDER} 1").out


def test_the_referee_is_asked_before_victory_while_an_enemy_is_on_call(ambush):
    ambush.order("raider", "destroyed")
    assert ambush.prompt == f"{SABLE} is still on call. Is the battle over?"
    assert "Victory" not in f"{ambush.log} {players_view(ambush.fight)} {ambush.page.header.heading.text()}"
    assert SABLE not in str(players_view(ambush.fight))
    ambush.choose("Call in")
    assert not ambush.fight.battle.over
    ambush.press("Backspace", "2")
    assert ambush.prompt == ambush.log[-1] == "Victory for Party"
    assert ambush.page.tabs.currentWidget() is ambush.page.report


def test_an_enemy_is_an_enemy_in_a_scene(window):
    workspace = window.workspace
    begin_checks(workspace, [entry(workspace, NOOR), entry(workspace, SABLE)])
    ui.activate(window)
    scene = Window(window.page)
    scene.press("P")
    ui.activate(window)
    view = window.page.header.player_screen.view
    assert view.heading == "Outside combat"
    assert [(unit.side, bool(unit.card.gauges)) for unit in view.units] == [(0, True), (1, False)]
    scene.choose("Start the fight")
    assert scene.fight.battle.turn == 1


@pytest.mark.parametrize("what", ["the unit", "its machine"])
def test_an_encounter_says_that_a_unit_is_in_the_trash(workspace, what):
    sable = entry(workspace, SABLE)
    document = new_document(workspace.campaign, "encounter", Encounter(groups=(Group(side=1, source=sable.id),)))
    workspace.save("New", [document])
    trash(workspace, [sable if what == "the unit" else workspace.library.entry(sable.partner)])
    (warning,) = EncounterDraft(workspace, document.id).warnings()
    assert warning.startswith(SABLE) and "is in the trash" in warning


@pytest.mark.parametrize("into", ["a new", "Sample"])
@pytest.mark.parametrize("recorded", [True, False])
def test_a_tweaked_rival_returns_as_he_fled(begin, workspace, qtbot, into, recorded):
    plain = library_entrant(workspace, SABLE, 1)
    pilot, mecha = workspace.game.unit(plain)
    group = Group(side=1, source=plain.sources[0], own=dumped((pilot, mecha.but(armor=25))))
    (rival,) = roster_of(workspace.library, workspace.game, Encounter(groups=(group,)))
    window = begin([BRAM], [], rival.but(tweaked=recorded))
    if not recorded:
        window.fight.setup = window.fight.setup.but(id="")
    window.order("sable", "armor 15")
    window.order("sable", "fled")
    ui.click(window.page, "Put ")
    with qtbot.waitSignal(workspace.show_requested) as shown:
        ui.pick(f"Into {into}")
    roster = roster_of(workspace.library, workspace.game, workspace.library.get(shown.args[0]).read(Encounter))
    assert [(each.sheets, each.gauges) for each in roster if each.name == SABLE] == [(rival.sheets, {"armor": 15})]
    assert not next(each for each in roster if each.name == BRAM).tweaked


def test_wrapping_up_keeps_a_tweaked_rival_as_he_fled(begin, workspace):
    library, plain = workspace.library, library_entrant(workspace, SABLE, 1)
    pilot, mecha = workspace.game.unit(plain)
    group = Group(side=1, source=plain.sources[0], own=dumped((pilot, mecha.but(armor=25))))
    (rival,) = roster_of(library, workspace.game, Encounter(groups=(group,)))
    window = begin([BRAM], [], rival)
    window.order("sable", "fled")
    for armor in (15, 12):  # A second wrap-up corrects the first.
        window.order("sable", f"armor {armor}")
        ui.click_tab(window.page, "Report")
        ui.click(window.page.report, "Wrap up")
        assert ui.says(ui.dialog(), f"Armor {armor}/25")
        ui.click(ui.dialog(), "Wrap up")
        ui.activate(window.page)
        (after,) = [each for each in library.entries(workspace.campaign, "encounter") if each.name.startswith("After")]
        (returning,) = roster_of(library, workspace.game, library.get(after.id).read(Encounter))
        assert (returning.sheets, returning.gauges) == (rival.sheets, {"armor": armor})
