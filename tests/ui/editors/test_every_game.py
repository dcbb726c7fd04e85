"""What holds for the editor of every game."""

import ast
import sys
from pathlib import Path
from types import UnionType
from typing import Annotated, Union, get_args, get_origin

import pytest
from pydantic import BaseModel
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QScrollArea,
    QWidget,
)

from robocompanion.files.samples import sample_units
from robocompanion.systems import GAME_TITLES, load_game
from robocompanion.systems.iwaku.sheets.models import Mecha
from robocompanion.ui.editors import games
from robocompanion.ui.editors.editor import UnitEditor
from robocompanion.ui.editors.parts import Fold, ItemList, Place, Seldom
from tests.support import ui
from tests.support.editing import click, open_unit
from tests.support.tour import EDITIONS

MOST_CONTROLS = {"iwaku": 36, "robomeck": 40, "rogue-space": 33, "multi-lock": 30, "d12-robots": 21}


def holds(annotation, path):
    """Whether a type has a value at the end of this path."""
    origin, inner = get_origin(annotation), get_args(annotation)
    if not path:
        return True
    if origin in (Annotated, Union, UnionType):
        return any(holds(each, path) for each in inner)
    if origin is tuple:
        return isinstance(path[0], int) and holds(inner[0], path[1:])
    if origin:  # A mapping.
        return holds(inner[1], path[1:])
    is_model = isinstance(annotation, type) and issubclass(annotation, BaseModel)
    field = annotation.model_fields.get(path[0]) if is_model else None
    return bool(field) and holds(field.annotation, path[1:])


def build_all(widgets):
    """Builds the controls that wait for a fold to open, a list to have an item, or a sheet to need them."""
    for each in [part for widget in widgets for part in (widget, *widget.findChildren(QWidget))]:
        if isinstance(each, Fold):
            build_all(each._build())
        elif isinstance(each, Seldom):
            build_all([each._build()])
        elif isinstance(each, ItemList):
            build_all(each._build(each.at / 0))


def lines_with_a_field_name(folder):
    return {
        (str(path), node.lineno)
        for path in folder.glob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Div) and isinstance(node.right, ast.Constant)
        if isinstance(node.right.value, str)
    }


@pytest.mark.parametrize("game_id", GAME_TITLES)
def test_every_control_is_bound_to_a_field_that_its_sheet_has(qtbot, monkeypatch, game_id):
    game, made, step_to = load_game(game_id), [], Place.__truediv__

    def noted(place, step):
        caller = sys._getframe(1)
        made.append((step_to(place, step), (caller.f_code.co_filename, caller.f_lineno)))
        return made[-1][0]

    monkeypatch.setattr(Place, "__truediv__", noted)
    for rules in [game.rules(changes) for own, changes in EDITIONS.values() if own == game_id]:
        editor = ui.show(qtbot, UnitEditor(game.editing.new_unit(rules), game, rules, lambda *_: None))
        for index in range(editor.tabs.count()):
            editor.tabs.setCurrentIndex(index)
        build_all([editor])
    fields = {place.field for place, _ in made}
    assert [field for field in fields if not holds(game.kind(field[0]).model, field[1:])] == []
    folder = Path(games.__file__).parent / game_id.replace("-", "_")
    assert lines_with_a_field_name(folder) - {line for _, line in made} == set()


def test_a_wrong_name_is_no_field():
    paths = [("functions", 0, "requires", "energy"), ("functions", 0, "requires", "enrgy"), ("functions", "rank")]
    assert [holds(Mecha, each) for each in paths] == [True, False, False]


@pytest.mark.parametrize("game_id", GAME_TITLES)
def test_the_first_screen_has_few_controls_and_all_of_them_in_view(window, game_id):
    window.resize(1280, 720)
    window.open(next(each.id for each in window.library.entries(window.workspace.campaign, "sheet") if each.party))
    ui.activate(window)
    tabs = window.page.editor.tabs
    kinds = QAbstractButton | QComboBox | QLineEdit | QAbstractItemView
    shown = [each for each in window.page.findChildren(QWidget) if each.isVisible()]
    controls = [each for each in shown if isinstance(each, kinds) and not isinstance(each, QHeaderView)]
    assert len(controls) + tabs.count() <= MOST_CONTROLS[game_id]
    assert tabs.tabBar().sizeHint().width() < tabs.width() - tabs.cornerWidget().width()
    assert tabs.currentWidget().findChild(QScrollArea).verticalScrollBar().maximum() == 0


def test_a_fold_sums_up_opens_by_key_and_shuts_again(qtbot, workspace):
    page = open_unit(qtbot, workspace)
    heading = ui.find(page, "Seishin", QAbstractButton)
    heading.setFocus()
    assert not ui.find_all(page, "Flash")
    ui.press(page, "Return")
    click(page, "Flash", "Hot Blood", "Seishin")
    assert (heading.accessibleDescription(), ui.find_all(page, "Flash")) == ("Flash · Hot Blood", [])


@pytest.mark.parametrize("game_id", ["rogue-space"])
def test_one_list_is_open_at_a_time_and_the_next_editor_remembers_which(qtbot, workspace):
    def open_lists(page):
        return [each.lines.isVisible() for each in (page.editor.side.derived, page.editor.side.costs)]

    unit = sample_units(workspace.game, "Party", workspace.rules)[0]
    page = open_unit(qtbot, workspace, unit)
    assert open_lists(page) == [True, False]
    click(page, "Costs")
    assert open_lists(page) == open_lists(open_unit(qtbot, workspace, unit)) == [False, True]
