"""Searching and opening sheets, with 5,000 in the library against 500."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.benchmarks.libraries import library_of, repainted, window_on
from tests.benchmarks.measure import at_most, ms, show
from tests.support import ui

ROUNDS = 15
SEARCHES = {
    "a word in one sheet": "zygote",
    "two Japanese letters in one sheet": "動戦",
    "a word in no sheet": "qq",
    "a word in one unit of 16": "halvorsen",
    "a word in most units": "si",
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


def best(measure, text, *windows):
    rounds = [[measure(window, text) for window in windows] for _ in range(ROUNDS)]
    return map(min, zip(*rounds, strict=True))


def run():
    with window_on(library_of(5000)) as large, window_on(library_of(500)) as small:
        cases = [(f"Search for {about}", last_keystroke, text) for about, text in SEARCHES.items()]
        for what, measure, text in [*cases, ("Open a sheet", open_sheet, "Noor Halvorsen")]:
            more, fewer = best(measure, text, large, small)
            at_most(what, more / fewer, 1.5, ms(more, fewer))
        more, fewer = best(last_keystroke, "42", large, small)
        show("A search that fills the list, against one that finds 3", f"{ms(more, fewer)}  {more / fewer:.2f}x")
