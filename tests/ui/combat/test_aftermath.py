import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from robocompanion.fight.encounter import Encounter
from robocompanion.fight.views.report import unit_reports
from robocompanion.store.encounters import roster_of
from tests.support import ui
from tests.support.fights import BRAM, NOOR, RAIDER, SABLE


@pytest.fixture
def ended(begin):
    window = begin()
    window.press("1", "1", "Space")
    window.order("noor", "armor 2")
    window.order("enemies", "fled")
    return window


def pilot(window, unit):
    workspace = window.page.workspace
    return workspace.library.get(window.fight.setup.roster[unit].sources[0]).sheet(workspace.game)


def test_the_report_has_a_row_for_each_unit(ended):
    table = ended.page.report.content.table
    bram, noor, raider, _ = [[table.item(row, at).text() for at in range(7)] for row in range(table.rowCount())]
    assert (bram[0], raider[2]) == (BRAM, "fled")
    assert bram[3] == raider[4] == str(9 - ended.unit("Scrap Raider 1").armor) != "0"
    assert noor[6].startswith("Armor 2/7")


@pytest.mark.parametrize(("version", "secrets"), [("For the players", False), ("For the referee", True)])
def test_the_log_is_copied_as_markdown(ended, version, secrets):
    ui.click(ended.page, "Copy log")
    ui.pick(version)
    text = QGuiApplication.clipboard().text()
    assert "## Victory for Party" in text
    assert ("Armor 9/9" in text) == secrets


def test_an_award_needs_a_reason_and_is_kept_on_each_sheet(ended):
    before = pilot(ended, 0).budget
    assert "what the award is for" in ended.wrap_up(1)
    assert not ended.wrap_up(1, "Held the bridge")
    assert pilot(ended, 0).budget == before + 1
    assert all("Held the bridge" in pilot(ended, unit).model_dump_json() for unit in (0, 1))


@pytest.mark.parametrize(("into", "name", "units"), [("a new", "After Test", 2), ("Sample", "Sample battle", 8)])
def test_damage_is_carried_into_the_next_fight(ended, workspace, qtbot, into, name, units):
    ui.click(ended.page, "Put 2 units in an encounter")
    with qtbot.waitSignal(workspace.show_requested) as shown:
        ui.pick(f"Into {into}")
    encounter = workspace.library.get(shown.args[0]).read(Encounter)
    roster = roster_of(workspace.library, workspace.game, encounter)
    assert (encounter.name, len(roster)) == (name, units)
    assert next(each.gauges for each in roster if each.name == NOOR) == {"armor": 2}


@pytest.mark.parametrize("game_id", ["robomeck"])
def test_what_was_earned_goes_on_the_sheets_once(begin, workspace):
    window = begin(["Juno Takeda"], [])
    window.order("juno", "xp +3")
    assert not window.wrap_up()
    assert pilot(window, 0).awards[-1].points == 3
    assert "already have all" in window.wrap_up()
    workspace.announce(workspace.library.history.undo())
    assert not window.wrap_up()


def test_a_villain_who_got_away_earns_and_carries_damage_too(begin, workspace, qtbot):
    window = begin([BRAM, NOOR], [RAIDER, RAIDER, SABLE])
    window.order("sable", "armor 4")
    window.order("enemies", "fled")
    window.wrap_up(1, "Lived to tell", who=SABLE)
    assert workspace.library.get(window.fight.setup.roster[4].sources[0]).damage == {"armor": 4}
    assert "Lived to tell" in pilot(window, 4).model_dump_json()
    table = window.page.report.content.table
    QTest.mouseClick(table.viewport(), ui.LEFT, pos=QPoint(12, table.rowViewportPosition(1) + 12))
    ui.click(window.page, "Put 2 units in an encounter")
    with qtbot.waitSignal(workspace.show_requested) as shown:
        ui.pick("Into a new")
    roster = roster_of(workspace.library, workspace.game, workspace.library.get(shown.args[0]).read(Encounter))
    assert [(each.name, each.side, each.gauges) for each in roster] == [(BRAM, 0, {}), (SABLE, 1, {"armor": 4})]


def test_undo_takes_back_an_award_before_any_step_of_the_fight(ended):
    before, position = pilot(ended, 0), ended.fight.position
    ended.wrap_up(1, "By mistake")
    awarded = pilot(ended, 0)
    assert ended.page.undo.label(-1) == "Wrap up “Test”"
    ended.press("Esc", "Backspace")
    assert (pilot(ended, 0), ended.fight.position) == (before, position)
    ended.page.undo.step(1)
    assert pilot(ended, 0) == awarded != before
    ended.press("Backspace", "Backspace")
    assert ended.fight.position == position - 1


def test_an_award_says_what_it_buys_of_a_plan(ended, told):
    workspace = ended.page.workspace
    document = workspace.library.get(ended.fight.setup.roster[0].sources[0])
    workspace.save("Plan", [document.holding(pilot(ended, 0).but(plan=("Offensive +1",)))])
    ended.wrap_up(1, "Held the bridge")
    assert told[-1].endswith(f"back. {BRAM} can now buy Offensive +1 from the plan.")


@pytest.mark.parametrize("game_id", ["rogue-space"])
def test_the_report_counts_a_kill_with_no_damage_roll_as_a_fatal_hit(begin):
    window = begin(["Wren Okonkwo"], ["Rifle Trooper"])
    assert len([line for line in window.log if "initiative" in line]) == 2
    while "Rocket Pod" not in window.options:
        window.choose("Pass")
    window.order("wren", "bonus 20")
    window.choose("Rocket Pod")
    for for_players in (False, True):
        ours, theirs = unit_reports(window.fight, for_players)
        assert (ours[3:6], theirs[2:6]) == (("1 fatal", "0", "1"), ("killed", "0", "1 fatal", "0"))
