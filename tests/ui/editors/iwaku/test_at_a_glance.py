"""What the editor shows without being asked: prices, odds, problems and flags."""

from pathlib import Path

from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QAbstractButton, QApplication

from robocompanion.files.stat_blocks import read_file
from robocompanion.store.units import unit_documents
from robocompanion.systems.iwaku.sheets.seishin import SEISHIN
from tests.support import ui
from tests.support.editing import button, click, open_unit, problems, select

BUILDS = Path(__file__).parents[3] / "cases" / "builds"


def build(name):
    return read_file(BUILDS / f"{name}.txt")[0].units[0]


def test_a_ticked_add_on_shows_what_it_costs_and_the_odds_stay_in_view(qtbot, workspace):
    page = open_unit(qtbot, workspace)
    ui.click_tab(page, "Functions")
    click(page, "Add-ons")
    assert button(page, "Stun").price == "+4 pt"
    click(page, "Stun", "Hybrid Energy")
    assert button(page, "Stun").price == "4 pt"
    button(page, "Hybrid Energy")
    chart = ui.find(page, "Chance of each amount")
    assert chart.visibleRegion().boundingRect() == chart.rect()


def test_only_what_has_a_price_is_listed_among_the_costs(qtbot, workspace):
    page = open_unit(qtbot, workspace, build("concept-singer"))
    click(page, "Costs")
    assert ui.rows(page.editor.side.costs.lines) == ["Anthem 3"]


def test_each_seishin_says_whom_and_how_long_before_it_is_painted(qtbot, workspace):
    page = open_unit(qtbot, workspace)
    click(page, "Seishin")
    told = {each.accessibleName(): each.accessibleDescription() for each in page.findChildren(QAbstractButton)}
    for name, seishin in SEISHIN.items():
        assert told[name].startswith(f"{seishin.cost} SP.")
        assert {"self": "user", "friend": "or an ally", "ally": " ally", "enemy": "enemy"}[seishin.target] in told[name]
        assert ("Ends with the turn" in told[name]) == (bool(seishin.grants) or name == "Analysis")
    assert "after a full round" in SEISHIN["Flash"].in_full(workspace.game.rules({"effects-last": "until-own-phase"}))


def test_a_trap_leads_to_its_remedy(qtbot, workspace):
    page = open_unit(qtbot, workspace, build("concept-finisher"))
    trap = next(each for each in problems(page) if "Offensive is 1" in each)
    ui.click_row(page.editor.side.problems, trap)
    assert "Offensive" in QApplication.focusWidget().accessibleName()
    ui.click_tab(page, "Functions")
    select(page, "Function", "Ignite")
    button(page, "Opponent")
    assert "about 15 turns" in ui.texts(page)


def test_a_flag_leads_to_its_cause_and_goes_with_it(qtbot, workspace):
    pilot, mecha = build("no-die-fails")
    page = open_unit(qtbot, workspace, (pilot.but(offensive=5, defensive=5), mecha))
    flags = page.editor.side.flags
    for name in ("Gun", "Guard"):
        assert ui.rows(flags)[0].startswith(f"{name} never fails a die")
        ui.click_row(flags, ui.rows(flags)[0])
        click(page, "Rank 5")
    assert not ui.says(page, "Flags for the referee")


def test_a_message_never_covers_the_problems(qtbot, window):
    documents = unit_documents(window.workspace.campaign, build("concept-finisher"))
    window.workspace.save("New unit", documents)
    window.toast.tell("A long message about something else. " * 8)
    window.open(documents[0].id)
    for width in (1280, 1100, 1500):
        window.resize(width, 720)
        ui.settle()
        panel = window.page.editor.side
        assert window.toast.isVisible() and window.rect().contains(window.toast.geometry())
        assert not window.toast.geometry().intersects(QRect(panel.mapTo(window, QPoint()), panel.size()))


def test_large_text_does_not_let_the_odds_widen_the_window(window):
    documents = unit_documents(window.workspace.campaign, build("concept-finisher"))
    window.workspace.save("New unit", documents)
    window.memory.set_appearance(text_scale=1.5)
    window.open(documents[0].id)
    ui.click_tab(window.page, "Functions")
    select(window.page, "Function", "Ignite")
    button(window.page, "Opponent")
    assert window.minimumSizeHint().width() <= 1280
