"""A click in a fight of 6 against 20 beside a plain repaint, and a long fight beside a short one."""

import time
import tracemalloc
from itertools import cycle, islice

from PySide6.QtTest import QTest

from robocompanion.analysis.squads import squad
from robocompanion.core.rules.roster import entrant
from robocompanion.fight.play.history import Fight, Setup
from robocompanion.fight.play.requests import Idle
from robocompanion.files.samples import ENEMIES, PARTY, sample_units
from robocompanion.store.library import Library
from robocompanion.systems import GAME_TITLES, load_game
from tests.benchmarks.libraries import library_of, repainted, window_on
from tests.benchmarks.measure import at_most, ms, percentile_95, show, timed
from tests.support import ui
from tests.support.combat import Window
from tests.support.random_play import proposal

CLICKS, SLOW_CLICKS, SHORT, LONG = 60, 20, 200, 2000


def crowd(game, party=6, enemies=20):
    sides = (islice(cycle(sample_units(game, folder)), size) for folder, size in ((PARTY, party), (ENEMIES, enemies)))
    roster = [entrant(unit, side) for side, units in enumerate(sides) for unit in units]
    return Fight(game, Setup(game=game.id, name="Crowd", rules={}, seed=1, roster=roster))


def answer(fight):
    return fight.request.pick(proposal(fight, fight.request))


def history(game):
    """The moments of the first actions of a battle that the tactics play."""
    fight = crowd(game)
    while fight.position < SHORT and not isinstance(fight.request, Idle):
        fight.submit(answer(fight))
    return fight.moments


def after(game, moments, actions):
    """A fight with a history that long, and its battle back at the start, so that only the length differs."""
    past = list(islice(cycle(moments), actions))
    return Fight(game, crowd(game).setup, [*past, moments[0]], actions)


def click(window):
    """The seconds from a click on what the tactics would choose to the repainted window."""
    page = Window(window.page)
    button = page.option(answer(page.fight).label)
    return repainted(lambda: QTest.mouseClick(button, ui.LEFT))


def longest_slice(window):
    """The seconds of the longest turn of the event loop while the forecasts fill in."""
    longest = 0
    while not window.page.question.forecaster.ready:
        time.sleep(0.001)
        longest = max(longest, timed(ui.settle))
    return longest


def kept(path, fight):
    """The bytes that it adds to the library file, and those that it takes in memory once reopened."""
    before = path.stat().st_size
    with Library(path) as library:
        key = library.add_fight(library.campaigns()[0].id, fight)
        tracemalloc.start()
        reopened = library.fights.open(key)
        memory, _ = tracemalloc.get_traced_memory()
        tracemalloc.stop()
    return path.stat().st_size - before, memory, len(list(reopened.log()))


def measure(game):
    moments = history(game)
    with window_on(library_of(50, game.id)) as early, window_on(library_of(50, game.id)) as late:
        early.workspace.keep_fight(after(game, moments, 20))
        late.workspace.keep_fight(after(game, moments, LONG))
        rounds = [(click(early), timed(early.repaint), click(late)) for _ in range(CLICKS)]
        firsts, repaints, lasts = zip(*rounds, strict=True)
        slow, repaint = percentile_95(firsts), percentile_95(repaints)
        at_most(f"{game.id}: a click, 95th percentile", slow / repaint, 3, ms(slow, repaint))
        at_most(f"{game.id}: the 2,000th action against the 20th", sum(lasts) / sum(firsts), 1.2)
        key = late.library.add_fight(late.workspace.campaign, after(game, moments, LONG))
        seconds = repainted(lambda: late.open(key))
        at_most(f"{game.id}: reopening after 2,000 actions, against 500 ms", seconds / 0.5, 1, ms(seconds))
    lengths = len(moments), 10 * len(moments)
    short, long = (kept(library_of(50, game.id), after(game, moments, actions)) for actions in lengths)
    file, memory, log = (more / less for more, less in zip(long, short, strict=True))
    at_most(f"{game.id}: the file's growth against the log's", file / log, 1, f"{long[0] / 1e6:.1f} MB")
    at_most(f"{game.id}: memory's growth against the log's", memory / log, 1, f"{long[1] / 1e6:.1f} MB")


def measure_slow_forecasts(name, switches, enemies):
    """Clicks on Iwaku's slowest questions, whose forecasts are cold and fill in afterwards."""
    game = load_game("iwaku")
    rules = game.rules(switches)
    sides = (squad(game, "mixed", 25, size, seed, rules) for seed, size in ((1, 4), (2, enemies)))
    roster = [entrant(unit, side) for side, units in enumerate(sides) for _, unit in units]
    with window_on(library_of(50)) as window:
        window.workspace.keep_fight(Fight(game, Setup(game=game.id, name=name, rules=rules, seed=1, roster=roster)))
        rounds = [(click(window), longest_slice(window), timed(window.repaint)) for _ in range(SLOW_CLICKS)]
    clicks, slices, repaints = zip(*rounds, strict=True)
    slow, repaint = percentile_95(clicks), percentile_95(repaints)
    at_most(f"iwaku, {name}: a click, 95th percentile", slow / repaint, 3, ms(slow, repaint))
    show("  the longest that the next click could wait for its forecasts", ms(max(slices)))


def run():
    measure_slow_forecasts("classic", {"edition": "classic"}, 8)
    measure_slow_forecasts("Anomalous Paradox", {"anomalous-paradox": "yes"}, 8)
    measure_slow_forecasts("100 classic enemies", {"edition": "classic"}, 100)
    for game_id in GAME_TITLES:
        measure(load_game(game_id))
