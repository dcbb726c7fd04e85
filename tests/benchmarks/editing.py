"""An edit to the repainted totals, at the 95th percentile, beside a plain repaint of the window."""

from itertools import cycle, islice

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from robocompanion.store.listing import Listing
from robocompanion.systems import GAME_TITLES
from robocompanion.ui.editors.parts import Fold
from tests.benchmarks.libraries import library_of, repainted, window_on
from tests.benchmarks.measure import at_most, ms, percentile_95, timed
from tests.support import editing, ui

EDITS = 60


def steppers(page):
    """Each number in view that can be raised: its two buttons."""
    named = {each.accessibleName(): each for each in page.findChildren(QAbstractButton) if each.isVisible()}
    raisers = [name for name, each in named.items() if name.startswith("Raise ") and each.isEnabled()]
    return [named[verb + name.removeprefix("Raise")] for name in raisers for verb in ("Raise", "Lower")]


def edits(window):
    """For each of many clicks over the editor's tabs, its seconds and those of a plain repaint."""
    page = window.page
    tabs = range(page.editor.tabs.count())
    for tab in cycle(tabs):
        page.editor.tabs.setCurrentIndex(tab)
        for fold in page.editor.tabs.currentWidget().findChildren(Fold)[:1]:
            fold.opened()
        ui.settle()
        for button in steppers(page)[:10]:
            editing.priced(page)
            before = editing.stored(page)
            seconds = repainted(lambda button=button: QTest.mouseClick(button, ui.LEFT))
            if editing.stored(page) != before:
                yield seconds, timed(window.repaint)


def run():
    for game_id in GAME_TITLES:
        with window_on(library_of(500, game_id)) as window:
            window.open(next(iter(Listing(window.library, window.workspace.campaign, "sheet"))).id)
            edit, repaint = map(percentile_95, zip(*islice(edits(window), EDITS), strict=True))
            at_most(f"An edit in {game_id}", edit / repaint, 3, ms(edit, repaint))
