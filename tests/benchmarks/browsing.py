"""Searching 5,000 sheets beside a plain repaint, and opening one among 5,000 against among 500."""

from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.benchmarks.libraries import library_of, repainted, window_on
from tests.benchmarks.measure import at_most, ms, timed
from tests.support import ui

ROUNDS = 15
SEARCHES = {
    "a word in one sheet": "zygote",
    "two Japanese letters in one sheet": "動戦",
    "a word in no sheet": "qq",
    "a word in one unit of 16": "halvorsen",
    "a word in most units": "si",
    "a number that fills the list": "42",
    "two common words that never meet": "halvorsen okafor",
}


def last_keystroke(window, text):
    field, key = window.sidebar.search, QKeyEvent(QEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, text[-1])
    field.setFocus()
    field.setText(text[:-1])
    return repainted(lambda: QApplication.sendEvent(field, key))


def open_sheet(window, name):
    view = window.sidebar.view
    window.sidebar.search.clear()
    ui.click_row(view, "Bram Okafor")
    point = view.visualRect(view.model().index(ui.rows(view).index(name), 0)).center()
    return repainted(lambda: QTest.mouseClick(view.viewport(), ui.LEFT, pos=point))


def best(*measures):
    rounds = [[measure() for measure in measures] for _ in range(ROUNDS)]
    return map(min, zip(*rounds, strict=True))


def run():
    with window_on(library_of(5000)) as large, window_on(library_of(500)) as small:
        for about, text in SEARCHES.items():
            search, repaint = best(partial(last_keystroke, large, text), partial(timed, large.repaint))
            at_most(f"Search for {about}", search / repaint, 1, ms(search, repaint))
        more, fewer = best(*(partial(open_sheet, window, "Noor Halvorsen") for window in (large, small)))
        at_most("Open a sheet", more / fewer, 1.5, ms(more, fewer))
