import pytest
from PySide6.QtWidgets import QComboBox

from robocompanion.core.sheets.sheet import PilotLine
from robocompanion.store.documents import new_document
from robocompanion.systems import GAME_TITLES
from robocompanion.systems.rogue_space.sheets import models as rogue_space
from tests.support import ui
from tests.support.editing import add, open_unit, select, stored, undo
from tests.support.random_play import samples


def in_view(widget):
    return widget.visibleRegion().boundingRect() == widget.rect()


@pytest.mark.parametrize("game_id", GAME_TITLES)
def test_a_line_is_typed_given_a_weapon_and_undone(qtbot, workspace):
    first, *rest = samples(workspace.game.id)[0]
    unit = (first.but(lines=()), *rest)
    weapon = workspace.game.description.weapons(unit, workspace.rules)[0]
    page = open_unit(qtbot, workspace, unit)
    page.resize(1000, 560)  # So short that a new line's controls begin below the edge.
    ui.click_tab(page, "Profile")
    ui.click(page, "Lines")
    adder = ui.find(page, "Add line")
    qtbot.waitUntil(lambda: in_view(adder))
    add(page, "line", "Evading")
    qtbot.waitUntil(lambda: in_view(ui.find(page, "When", QComboBox)))
    ui.type_into(page, "Says", "Eat <b>this</b>!")
    ui.choose(page, "When", f"Attacking with {weapon}")
    assert stored(page)[0].lines == (PilotLine(when="attacking", weapon=weapon, text="Eat <b>this</b>!"),)
    undo(page)
    assert stored(page)[0].lines == (PilotLine(when="evading", text="Eat <b>this</b>!"),)


@pytest.mark.parametrize(
    ("game_id", "tab", "noun", "field"),
    [
        ("iwaku", "Functions", "Function", "Function name"),
        ("robomeck", "Weapons", "Weapon", "Name"),
        ("multi-lock", "Weapons", "Gun", "Gun name"),
    ],
)
def test_lines_stay_with_a_weapon_whose_name_passes_through_none_and_anothers(qtbot, workspace, tab, noun, field):
    weapons = workspace.game.description.weapons
    first, *rest = next(each for each in samples(workspace.game.id) if len(set(weapons(each, workspace.rules))) > 1)
    renamed, other, *_ = weapons((first, *rest), workspace.rules)
    pilot = first.but(lines=tuple(PilotLine(weapon=each) for each in (renamed, other, "")))
    page = open_unit(qtbot, workspace, (pilot, *rest))
    second = new_document(workspace.campaign, "sheet", pilot, partner=workspace.library.entry(page.key).partner)
    workspace.save("Share", [second])
    ui.click_tab(page, tab)
    select(page, noun, renamed)
    ui.type_into(page, field, f"{other} II")
    for sheet in (stored(page)[0], *([workspace.library.get(second.id).sheet(workspace.game)] if rest else [])):
        assert [line.weapon for line in sheet.lines] == [f"{other} II", other, ""]


@pytest.mark.parametrize("game_id", ["rogue-space"])
def test_lines_do_not_pass_to_a_gun_that_is_swapped_in(qtbot, workspace):
    lines = (PilotLine(weapon="Rail Gun", text="Rails hot!"),)
    page = open_unit(qtbot, workspace, (rogue_space.Pilot(lines=lines), rogue_space.Mech()))
    ui.click_tab(page, "Mech")
    for gun in ("Rail Gun", "Flamer"):
        ui.choose(page, "Right arm mount", gun)
    assert stored(page)[0].lines == lines
    ui.click_tab(page, "Profile")
    ui.click(page, "Lines")
    assert ui.find(page, "When", QComboBox).currentText().startswith("Attacking with Rail Gun")
