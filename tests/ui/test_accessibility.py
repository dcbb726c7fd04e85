"""What every page and dialog owes its user, checked on each of their tabs. Contrast is in theme/test_theme.py."""

from functools import partial

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QMenuBar,
    QPushButton,
    QRadioButton,
    QScrollArea,
    QSpinBox,
    QTabBar,
    QTabWidget,
    QWidget,
)

from robocompanion.systems import GAME_TITLES
from robocompanion.ui.app.top_bar import TopBar
from robocompanion.ui.app.window import AppWindow
from robocompanion.ui.editors.parts.entries import Stepper
from robocompanion.ui.editors.parts.folds import Fold
from robocompanion.ui.editors.parts.priced import Pip
from robocompanion.ui.shell.preferences import TEXT_SCALES
from robocompanion.ui.shell.toast import Toast
from robocompanion.ui.widgets.layouts import boxed, column
from tests.support.monkey import controls, name_of, scroll_to, turn_wheel
from tests.support.tour import EDITIONS, OF_THE_GAME, SHARED, Tour, confine, wait
from tests.support.ui import settle, show

ROOM = 1280, 690  # A small screen, less a title bar.
DOUBLED = 960, 480  # 1920×1080 at 200%, less a title bar and a task bar.


def views(tour, stops):
    """The window at each stop, once for each of its tabs with every fold open."""
    for stop in stops:
        top = tour.go_to(stop)
        yield stop.__name__, top
        for tabs in [each for each in top.findChildren(QTabWidget) if each.isVisible() and each.window() is top]:
            for index in range(0 if tabs.findChild(Fold) else 1, tabs.count()):
                tabs.setCurrentIndex(index)
                for fold in tabs.currentWidget().findChildren(Fold):
                    fold.opened()
                wait(tour.window)
                yield f"{stop.__name__}, {tabs.tabText(index)}", top


def own_controls(top):
    """Without the inner parts of another."""
    whole = QAbstractSpinBox | QComboBox | QLineEdit | QMenuBar | QTabBar
    return [
        each for each in controls(top) if not isinstance(each, QHeaderView) and not isinstance(each.parent(), whole)
    ]


def nameless(top):
    for each in own_controls(top):
        if not isinstance(each, QMenuBar) and not QAccessible.queryAccessibleInterface(each).text(
            QAccessible.Text.Name
        ):
            yield f"{name_of(each)} has no name"


def unexplained(top):
    for each in own_controls(top):
        if not each.isEnabled() and not each.toolTip():
            yield f"{name_of(each)} does not say why it is disabled"


def tab_order(top):
    order = []
    while (focused := top.focusWidget()) not in order:
        order.append(focused)
        QTest.keyClick(focused or top, Qt.Key.Key_Tab)
    return order[order.index(focused) :]


def has_other_keys(control):
    """The top bar has its menus. Arrow keys move within a group of buttons, and step a number."""
    grouped = isinstance(control, QAbstractButton) and control.group() is not None
    by_arrows = (
        isinstance(control, QRadioButton)
        or grouped
        or (isinstance(control, Pip) and isinstance(control.parent(), Stepper))
    )
    return by_arrows or isinstance(control.parent(), TopBar)


def place_in(top, control):
    return control.geometry().translated(control.parentWidget().mapTo(top, top.rect().topLeft()))


def leaves_scrolled_area(first, then, top):
    """What is scrolled out of sight may lie below the buttons that come after it."""
    areas = [each for each in top.findChildren(QScrollArea) if each.isAncestorOf(first) and not each.isAncestorOf(then)]
    return any(place_in(top, then).top() >= place_in(top, each).bottom() for each in areas)


def out_of_order(top):
    for toast in top.findChildren(Toast):  # It floats over the rest, so it has no place in their order.
        toast.hide()
    order = tab_order(top)
    for area in top.findChildren(QScrollArea):
        area.verticalScrollBar().setValue(0)
    for each in own_controls(top):
        if each.isEnabled() and not has_other_keys(each) and each not in order:
            yield f"Tab never reaches {name_of(each)}"
    places = [(each, place_in(top, each)) for each in order if each]
    backs = [
        f"{name_of(first)} to {name_of(then)}"
        for (first, here), (then, there) in zip(places, places[1:] + places[:1], strict=True)
        if (there.left() <= here.right() and there.bottom() < here.top())
        or (there.right() < here.left() and there.top() < here.bottom())
        if not leaves_scrolled_area(first, then, top)
    ]
    if len(backs) > 1:  # One is the way round to the start.
        yield f"Tab goes backward from {backs}"


def turned_by_the_wheel(top):
    for each in own_controls(top):
        if isinstance(each, QAbstractSpinBox | QComboBox) and not each.hasFocus():
            read = each.currentText if isinstance(each, QComboBox) else each.text
            before = read()
            for notches in (1, -1):
                scroll_to(each)
                turn_wheel(each, notches)
                if read() != before or each.hasFocus():
                    yield f"The wheel takes hold of {name_of(each)}"


def too_large(top, room=ROOM):
    size = top.size() if isinstance(top, AppWindow) else top.minimumSize()  # Qt never shrinks a window that it grew.
    if size.width() > room[0] or size.height() > room[1]:
        yield f"It needs {size.width()}×{size.height()}"
    for area in top.findChildren(QScrollArea):
        if area.isVisible() and (excess := area.horizontalScrollBar().maximum()):
            yield f"{type(area).__name__} is {excess} too narrow"


def clipped(top):
    for _ in range(4):  # Each round lays out one more level of nested widgets.
        settle()
    for label in top.findChildren(QLabel):
        if label.isVisible() and label.wordWrap() and label.heightForWidth(label.width()) > label.height():
            yield f"“{label.text()[:40]}” is cut off"


def faults(window, edition, *checks):
    tour = Tour(window, edition)
    tour.start()
    stops = OF_THE_GAME + SHARED * (edition == "iwaku")
    return [f"{where}: {fault}" for where, top in views(tour, stops) for check in checks for fault in check(top)]


@pytest.fixture
def window(open_window, library, monkeypatch):
    confine(monkeypatch, library)
    window = open_window()
    window.resize(*ROOM)
    window.setUpdatesEnabled(False)  # Painting would take most of the time.
    return window


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_window_serves_the_keyboard_and_a_screen_reader(window, edition):
    assert faults(window, edition, nameless, unexplained, out_of_order, turned_by_the_wheel, too_large, clipped) == []


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_window_fits_a_small_screen_with_the_largest_text(window, edition):
    window.memory.set_appearance(text_scale=TEXT_SCALES[-1])
    assert faults(window, edition, too_large, clipped) == []


@pytest.mark.parametrize("edition", GAME_TITLES)
def test_every_window_fits_a_full_hd_screen_at_double_scale(window, edition):
    window.resize(*DOUBLED)
    assert faults(window, edition, partial(too_large, room=DOUBLED), clipped) == []


def test_the_checks_find_a_careless_window(qtbot):
    nameless_box, later, earlier, dead_end, off = QSpinBox(), *(QPushButton(text) for text in "abcd")
    dead_end.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    off.setEnabled(False)
    top = boxed(column(earlier, later, nameless_box, dead_end, off))
    QWidget.setTabOrder(earlier, nameless_box)
    QWidget.setTabOrder(nameless_box, later)
    top.setMinimumWidth(1300)
    show(qtbot, top)
    earlier.setFocus()
    checks = (nameless, unexplained, turned_by_the_wheel, out_of_order, too_large)
    assert [len(list(check(top))) for check in checks] == [1, 1, 2, 2, 1]
