import pytest

from robocompanion.core.sheets.sheet import PilotLine
from robocompanion.systems import GAME_TITLES
from tests.support import ui
from tests.support.editing import add, open_unit, stored, undo
from tests.support.random_play import samples


@pytest.mark.parametrize("game_id", GAME_TITLES)
def test_a_line_is_typed_given_a_weapon_and_undone(qtbot, workspace):
    first, *rest = samples(workspace.game.id)[0]
    unit = (first.but(lines=()), *rest)
    weapon = workspace.game.description.weapons(unit, workspace.rules)[0]
    page = open_unit(qtbot, workspace, unit)
    ui.click_tab(page, "Profile")
    ui.click(page, "Lines")
    add(page, "line", "Evading")
    ui.type_into(page, "Says", "Eat <b>this</b>!")
    ui.choose(page, "When", f"Attacking with {weapon}")
    assert stored(page)[0].lines == (PilotLine(when="attacking", weapon=weapon, text="Eat <b>this</b>!"),)
    undo(page)
    assert stored(page)[0].lines == (PilotLine(when="evading", text="Eat <b>this</b>!"),)
