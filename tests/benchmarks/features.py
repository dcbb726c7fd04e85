"""Each feature through the window: small / at ten times that size, its growth, and the longest that it freezes."""

import time
from functools import partial
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLineEdit

from robocompanion.files.exports.exporting import every_campaign, export
from robocompanion.store.library import Library
from robocompanion.systems import GAME_TITLES
from robocompanion.ui.campaign.impact import ImpactDialog
from robocompanion.ui.files.importing import ImportDialog
from robocompanion.ui.widgets.dialogs import Dialog
from robocompanion.ui.widgets.work.tasks import PAUSE, TaskBar
from tests.benchmarks.clicks import encounter, first
from tests.benchmarks.libraries import library_of, scratch, stat_blocks, window_on
from tests.benchmarks.measure import at_most, growth, ms, show
from tests.support import ui

LONGEST_FREEZE, LONGEST_WITHOUT_A_BAR, LONGEST_FOR_A_VERDICT = 0.2, 0.5, 1 / 3


def finish(window):
    """Waits for any work to end. Returns the moments at which it showed its progress and a way to cancel it."""
    shown = []
    ui.settle()
    while busy := [bar for bar in window.findChildren(TaskBar) if bar.busy]:
        shown += [time.perf_counter()] * any(bar.isVisible() for bar in busy)
        time.sleep(0.002)
        ui.settle()
    ui.settle()
    return shown


def longest_gap(moments):
    return max(later - earlier for earlier, later in pairwise(moments))


class Figures(NamedTuple):
    seconds: float
    cpu: float  # Without that of the simulator's processes.
    freeze: float  # The longest without a turn of the event loop.
    cpu_freeze: float
    without_a_bar: float


def watch(window, steps):
    """Times the steps and the work that they start."""
    beats, signs, cpu, pulse = [], [time.perf_counter()], time.process_time(), QTimer()

    def beat():
        beats.append((time.perf_counter(), time.thread_time()))

    beat()
    pulse.timeout.connect(beat)
    pulse.start(5)
    for step in steps:
        step()
        signs += [*finish(window), time.perf_counter()]
    beat()
    by_clock, by_cpu = zip(*beats, strict=True)
    return Figures(
        seconds=by_clock[-1] - by_clock[0],
        cpu=time.process_time() - cpu,
        freeze=longest_gap(by_clock),
        cpu_freeze=longest_gap(by_cpu),
        without_a_bar=longest_gap(signs),
    )


def menu(window, *path):
    return partial(ui.use_menu, window, *path)


def press(name):
    return lambda: ui.click(ui.dialog(), name)


def name_file(window, path):
    dialog = window.findChild(QFileDialog)
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()


def go_on(window):
    ui.click(window.findChild(ImportDialog), "Import")


def select_all(window):
    window.sidebar.view.setFocus()
    ui.press(window, "Ctrl+A")


# Each of these prepares a feature in a window, and returns the steps to time.


def import_file(window, sheets):
    path = scratch(".json")
    with Library(library_of(sheets)) as library:
        export(library, every_campaign(library), path)
    return menu(window, "File", "Import"), partial(name_file, window, path), press("Import")


def import_stat_blocks(window, sheets):
    path = stat_blocks(window.workspace.game, sheets)
    return menu(window, "File", "Import"), partial(name_file, window, path), press("Add"), partial(go_on, window)


def paste(window, sheets):
    QGuiApplication.clipboard().setText(stat_blocks(window.workspace.game, sheets).read_text("utf-8"))
    return (menu(window, "File", "Paste a sheet"),)


def export_campaign(window, _):
    return menu(window, "File", "Export the campaign"), press("For me"), partial(name_file, window, scratch(".json"))


def print_all(window, _):
    select_all(window)
    return menu(window, "File", "Print"), press("Save PDF"), partial(name_file, window, scratch(".pdf"))


def back_up(window, _):
    return menu(window, "File", "Backups"), press("Back up")


def preview_a_rule(window, _):
    rule = next(each for each in window.workspace.game.house_rules if each.name == "edition")
    return (lambda: ImpactDialog(window, window.workspace, rule.title, {rule.name: "classic"}).open(),)


def on_all(*path):
    return lambda window, _: (partial(select_all, window), menu(window, "Edit", *path))


def undo_the_trashing(window, _):
    watch(window, on_all("Move to trash")(window, 0))
    return (menu(window, "Edit", "Undo"),)


def generate(window, count):
    return (
        menu(window, "Tools", "Generate NPCs"),
        lambda: ui.type_into(ui.dialog(), "How many", f"{count}"),
        press("Add"),
    )


def export_tokens(window, _):
    (folder := scratch()).mkdir()
    select_all(window)
    return menu(window, "File", "Export tokens"), partial(name_file, window, folder)


def export_for_players(window, _):
    exporting = menu(window, "File", "Export the campaign")
    return exporting, press("For the players"), partial(name_file, window, scratch(".json"))


def compare(window, _):
    window.open(first(window, "sheet"))
    return (partial(ui.click, window.page, "Compare"),)


def ask_for_advice(window, _):
    window.open(first(window, "sheet"))
    return partial(ui.click_tab, window.page, "Advice"), partial(QTest.qWait, PAUSE + 50)


def generate_a_force(window, _):
    window.open(first(window, "encounter"))
    finish(window)
    return (partial(ui.click, window.page, "Generate units for the enemies"),)


def judge_and_balance(window, _):
    window.open(first(window, "encounter"))
    return partial(ui.click_tab, window.page, "Difficulty"), partial(ui.click, window.page, "Hard")


# What, how, the small size, and whether that is the library's size.
FEATURES = (
    ("Import an exported file, 500 sheets", import_file, 500, False),
    ("Import stat blocks, 500 sheets", import_stat_blocks, 500, False),
    ("Preview a paste, 20 sheets", paste, 20, False),
    ("Export a campaign, 500 sheets", export_campaign, 500, True),
    ("Export for the players, 500 sheets", export_for_players, 500, True),
    ("Export tokens, 40 sheets", export_tokens, 40, True),
    ("Copy all as text, 500 sheets", on_all("Copy as plain text"), 500, True),
    ("Print all to a PDF, 40 sheets", print_all, 40, True),
    ("Back up, 500 sheets", back_up, 500, True),
    ("Preview a house rule, 500 sheets", preview_a_rule, 500, True),
    ("Move all to a folder, 500 sheets", on_all("Move to folder", "Sector 1"), 500, True),
    ("Duplicate all, 500 sheets", on_all("Duplicate"), 500, True),
    ("Trash all, 500 sheets", on_all("Move to trash"), 500, True),
    ("Undo that, 500 sheets", undo_the_trashing, 500, True),
)


def measure(feature, size, sheets=50, game_id="iwaku"):
    with window_on(library_of(sheets, game_id)) as window:
        failures, steps = [], feature(window, size)
        window.workspace.told.connect(lambda message, failed: failed and failures.append(message))
        figures = watch(window, steps)
        failures += [each.problem.text() for each in window.findChildren(Dialog) if each.problem.isVisible()]
        assert not failures, failures
        return figures


def report(what, *runs):
    seconds, cpus, freezes, cpu_freezes, waits = zip(*runs, strict=True)
    remark = f"freezes {ms(max(freezes))}" + "  MISSED" * (max(freezes) > LONGEST_FREEZE)
    growth(what, seconds, remark + f"  no bar for {ms(max(waits))}  MISSED" * (max(waits) > LONGEST_WITHOUT_A_BAR))
    show("  in CPU time", ms(*cpus), f"freezes {ms(*cpu_freezes)}")


def until_a_verdict(window, edit):
    start = time.perf_counter()
    edit()
    while window.page.estimate.reports is None:
        time.sleep(0.002)
        ui.settle()
    return time.perf_counter() - start


def first_verdict(game_id, times):
    """Each edit comes while the simulation of the one before is still running."""
    with window_on(library_of(50, game_id)) as window:
        until_a_verdict(window, partial(window.open, encounter(window, times)))
        copies = ui.find(window.page, "Copies of")
        return median(until_a_verdict(window, edit) for edit in (copies.stepUp, copies.stepDown) * 3)


def run():
    for game_id in GAME_TITLES:
        usual, large = first_verdict(game_id, 1), first_verdict(game_id, 10)
        at_most(f"{game_id}: an edit to a first verdict, against 333 ms", usual / LONGEST_FOR_A_VERDICT, 1, ms(usual))
        show("  with ten times the units", ms(large))
    report("Compare two units", measure(compare, 0))
    report("Rank a unit's purchases", measure(ask_for_advice, 0))
    report("Generate a force for the party", measure(generate_a_force, 0))
    for what, feature, small, in_library in FEATURES:
        report(what, *(measure(feature, size, size if in_library else 50) for size in (small, 10 * small)))
    for game_id in GAME_TITLES:
        report(f"{game_id}: generate 3 units", *(measure(generate, size, game_id=game_id) for size in (3, 30)))
        report(f"{game_id}: simulate and balance the sample encounter", measure(judge_and_balance, 0, game_id=game_id))
