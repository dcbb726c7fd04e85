"""From launch to the first usable paint, beside a bare Qt window."""

import json
import time
from pathlib import Path

from tests.benchmarks.libraries import library_of, window_on
from tests.benchmarks.measure import at_most, ms, show
from tests.benchmarks.processes import peak_memory, python
from tests.support import ui

ROUNDS = 15


def start(*arguments):
    launched = time.time()
    report = json.loads(python(Path(__file__).with_name("first_paint.py"), *arguments))
    usable = (
        report["usable"] if report.get("priced") else report["idle"]
    )  # Without the library, only the page is of use.
    times = {"usable": usable - launched, "idle": report["idle"] - launched}
    return times | {"memory": peak_memory(report["status"])}


def left_on_a_sheet(path):
    with window_on(path) as window:
        ui.click_row(window.sidebar.view, "Bram Okafor")
    return path


def left_in_a_fight(path):
    with window_on(path) as window:
        ui.click(window, "Begin")
    return path


def run():
    libraries = library_of(500), library_of(5000), left_on_a_sheet(library_of(5000)), left_in_a_fight(library_of(5000))
    ways = (["--bare"], ["--floor"], *([path] for path in libraries))
    rounds = [[start(*way) for way in ways] for _ in range(ROUNDS)]

    def best(figure):
        return [min(report[figure] for report in reports) for reports in zip(*rounds, strict=True)]

    bare, floor, small, large, sheet, fight = best("usable")
    show("A bare Qt window", ms(bare))
    show("The same with click, pydantic and sqlite-utils", f"{ms(floor)}  {floor / bare:.2f}x")
    at_most("First usable paint, 5,000 sheets", large / bare, 3, ms(large))
    at_most("The same, when it was left in the editor", sheet / bare, 3, ms(sheet))
    at_most("5,000 sheets against 500", large / small, 1.5, ms(large, small))
    show("Left in a fight, which folds the library away", f"{ms(fight)}  {fight / bare:.2f}x")
    _, _, _, large, sheet, _ = best("idle")
    show("Until the home page has followed", f"{ms(large)}  {large / bare:.2f}x")
    show("Until the editor has followed", f"{ms(sheet)}  {sheet / bare:.2f}x")
    if rounds[0][0]["memory"]:
        bare, _, _, large, sheet, fight = best("memory")
        at_most("Peak memory, home page", large / bare, 2, f"{large:.0f} / {bare:.0f} MiB")
        at_most("Peak memory, back in the editor", sheet / bare, 2, f"{sheet:.0f} / {bare:.0f} MiB")
        at_most("Peak memory, back in a fight", fight / bare, 2, f"{fight:.0f} / {bare:.0f} MiB")
