from threading import Event

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QTextDocument, QWheelEvent
from PySide6.QtWidgets import QApplication, QCompleter, QWidget

from robocompanion.core.errors import UserError
from robocompanion.ui import theme
from robocompanion.ui.widgets.buttons import Button
from robocompanion.ui.widgets.documents.unit_picker import UnitPicker, pick_unit
from robocompanion.ui.widgets.fields import ComboBox, SpinBox, line_edit
from robocompanion.ui.widgets.layouts import FlowLayout, boxed, column, fit, row
from robocompanion.ui.widgets.text import Label, elided, tip_text
from robocompanion.ui.widgets.work.tasks import TaskBar
from tests.support.ui import click, click_row, press, rows, settle, show, type_into

MARKUP = "<b>R&D</b> <img src=x>"


def test_markup_and_ampersands_stay_text():
    tip = QTextDocument()
    tip.setHtml(tip_text(MARKUP))
    assert tip.toPlainText() == MARKUP
    assert Button(MARKUP).shortcut().isEmpty()
    label = Label(MARKUP)
    assert label.sizeHint().width() >= label.fontMetrics().horizontalAdvance(MARKUP)


@pytest.mark.parametrize("how", ["wrap", "elide"])
def test_a_long_name_does_not_widen_the_window(qtbot, how):
    assert show(qtbot, boxed(row(Label("W" * 500, **{how: True}))), 200, 50).width() == 200


@pytest.mark.parametrize("name", ["Grand Admiral Maximiliana", "星川ユイ、第七機動艦隊の隼"])
def test_a_copy_keeps_its_number_however_its_name_is_cut(name):
    metrics = Label().fontMetrics()
    for width in range(50, 140):
        cut = elided(metrics, f"{name} 12", width)
        assert cut.endswith("… 12")
        assert metrics.horizontalAdvance(cut) <= width
    assert elided(metrics, f"{name} 12", 500) == f"{name} 12"
    assert elided(metrics, f"{name} ×4", 90).endswith("… ×4")
    assert elided(metrics, f"3d6 · odds at {name} 2", 90).endswith("…")
    assert elided(metrics, "Energy 2  Morale 0  Dice 10", 90).endswith("…")


@pytest.mark.parametrize("make", [lambda text: line_edit("Name", text), lambda text: ComboBox("Name", [(0, text)])])
def test_a_field_shows_that_its_text_goes_on(qtbot, make):
    def seen(text):
        field = make(text)
        qtbot.addWidget(field)
        field.setFixedSize(120, 30)
        return field.grab().toImage()

    assert seen("W" * 40) in [seen("W" * count + "…") for count in range(5, 8)]


def test_a_flow_wraps(qtbot):
    buttons = [Button("Long-Ranged") for _ in range(5)]
    show(qtbot, boxed(FlowLayout(*buttons)), buttons[0].sizeHint().width() * 2 + 10, 200)
    assert len({each.y() for each in buttons}) == 3


def test_the_wheel_changes_no_field_with_or_without_the_focus(qtbot):
    spin, combo = SpinBox("Rank", value=3), ComboBox("Kind", [(1, "Offense"), (2, "Defense")])
    box = show(qtbot, boxed(row(spin, combo)), 300, 50)
    for focused in (box, spin, combo):
        focused.setFocus()
        for field in (spin, combo):
            still = (Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase, False)
            QApplication.sendEvent(field, QWheelEvent(QPointF(5, 5), QPointF(5, 5), QPoint(), QPoint(0, -120), *still))
        assert (spin.value(), combo.currentData()) == (3, 1)


def test_a_task_streams_and_can_be_cancelled(qtbot):
    bar, stopped, results = TaskBar(), Event(), []
    box = show(qtbot, boxed(row(bar)), 400, 50)

    def endless(progress):
        try:
            while not stopped.wait(0.005):
                progress(1, 2, "half")
        finally:
            stopped.set()

    with qtbot.waitSignal(bar.progressed) as streamed:
        bar.run("Simulating", endless, results.append)
    qtbot.waitUntil(bar.isVisible)
    click(box, "Cancel")
    assert stopped.wait(5)
    bar.run("Again", lambda _: 7, results.append)
    qtbot.waitUntil(lambda: not bar.busy)
    assert (streamed.args, results) == (["half"], [7])


def test_a_task_reports_its_refusal(qtbot):
    def refuse(_):
        raise UserError("Too many units.")

    bar = TaskBar()
    with qtbot.waitSignal(bar.failed) as failed:
        bar.run("Simulating", refuse, print)
    assert failed.args == ["Too many units."]


def test_a_unit_is_found_by_its_machine_and_picked_by_keys(qtbot, workspace):
    anchor, picked = show(qtbot, Button("Add"), 100, 30), []
    picker = pick_unit(anchor, workspace, picked.append)
    type_into(picker, "Search units", "FARSIGHT")
    press(picker, "Return")
    assert [workspace.library.entry(key).name for key in picked] == ["Noor Halvorsen"]
    assert QApplication.activePopupWidget() is None


def test_a_picker_of_one_kind_lists_paired_sheets_too(qtbot, workspace):
    picker = show(qtbot, UnitPicker(workspace, "mecha"), 300, 400)
    assert "Noor Halvorsen" not in rows(picker.view)
    with qtbot.waitSignal(picker.picked) as picked:
        click_row(picker.view, "Farsight")
    assert workspace.library.entry(picked.args[0]).kind == "mecha"


def test_a_flow_outlives_a_layout_that_widgets_were_moved_out_of(qtbot):
    moved, flowing = ([Label("Armor") for _ in range(20)] for _ in range(2))
    old = boxed(column(*moved))
    for label in moved:
        label.setParent(None)
    new = boxed(flow := FlowLayout(*flowing))
    old.deleteLater()
    settle()
    assert [flow.itemAt(place).widget() for place in range(20)] == flowing
    show(qtbot, new, 200, 400)
    assert flowing[-1].y() > flowing[0].y()
    for label in flowing[:15]:
        label.deleteLater()
    settle()
    assert [flow.itemAt(place).widget() for place in range(flow.count())] == flowing[15:]


def test_an_open_window_grows_about_its_middle(qtbot):
    qtbot.addWidget(window := QWidget())
    window.setGeometry(300, 300, 200, 100)
    window.show()
    middle = window.geometry().center()
    fit(window, 400, 300)
    assert window.geometry().center() == middle


def test_a_popup_of_completions_has_a_background(qtbot, window):
    completer = QCompleter(["mika.json"], window)
    window.sidebar.search.setCompleter(completer)
    completer.complete()
    image = completer.popup().grab().toImage()
    completer.popup().hide()
    assert image.pixelColor(image.width() - 5, 5) == theme.color("raised")
