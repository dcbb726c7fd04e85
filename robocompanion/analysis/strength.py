"""Measures what a unit fights like: the points of the ordinary builds that it beats half the time.

1. The generator's budgets are cut into the rungs of a ladder.
2. From its own points, the unit climbs or descends, a few battles a rung, until it wins on one and loses on the next.
3. Many battles on those two confirm that, or else move it further along.
4. The figure is where the line between their results crosses one half.
"""

from math import ceil, hypot, log, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from robocompanion.analysis.simulation.report import Z
from robocompanion.analysis.simulation.simulator import Simulator
from robocompanion.analysis.trials import Ordinary, Trial, TrialOutcome, is_support, play_all
from robocompanion.core.game import Game
from robocompanion.core.progress import Progress, unwatched
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Unit
from robocompanion.core.sheets.strength import Strength

RUNG = 1.3  # Each rung has about this many times the points of the one below.
LEAST_FALL = 0.05  # From one rung to the next, in the share of battles won.
FEW, MANY = 16, 120  # Battles on a rung.


class _Share(NamedTuple):
    """The share of its battles that a unit won on a rung. A draw is half a win."""

    won: float
    error: float


def _rungs(budgets: range) -> list[int]:
    span = budgets[-1] / budgets[0]
    steps = ceil(log(span, RUNG))
    return sorted({round(budgets[0] * span ** (step / steps)) for step in range(steps + 1)})


def fights_like(game: Game, unit: Unit, rules: Rules, simulator: Simulator, progress: Progress = unwatched) -> Strength:
    """Measure a unit's strength. Raises UserError if it cannot fight."""
    rungs, in_squad = _rungs(game.generator.budgets), is_support(game, unit, rules)
    outcomes: dict[int, list[TrialOutcome]] = {points: [] for points in rungs}

    def share(rung: int, battles: int) -> _Share:
        played = outcomes[rungs[rung]]
        trial = Trial(game.id, rules, unit, Ordinary(rungs[rung], in_squad))
        numbers = range(len(played), battles)
        played += play_all([trial], numbers, simulator, progress)[0]
        # The two battles against one opponent are not independent, so they count as one result.
        pairs = [
            (first + second) / (2 * TrialOutcome.WIN) for first, second in zip(played[::2], played[1::2], strict=True)
        ]
        return _Share(fmean(pairs), stdev(pairs) / sqrt(len(pairs)))

    own = game.generator.points(unit, rules)
    top = len(rungs) - 1
    low = min(range(top), key=lambda rung: abs(rungs[rung] - own))
    for battles in (FEW, MANY):
        while low > 0 and share(low, battles).won < 0.5:
            low -= 1
        while low + 1 < top and share(low + 1, battles).won >= 0.5:
            low += 1
    below, above = share(low, MANY), share(low + 1, MANY)
    if above.won >= 0.5:
        return Strength(rungs[top], beyond="over", in_squad=in_squad)
    if below.won < 0.5:
        return Strength(rungs[0], beyond="under", in_squad=in_squad)
    fall, step = below.won - above.won, rungs[low + 1] - rungs[low]
    part = (below.won - 0.5) / fall
    # The fall is itself uncertain, and the gentler it truly is, the further off the figure may be.
    gentlest = max(fall - hypot(below.error, above.error), LEAST_FALL)
    error = hypot((1 - part) * below.error, part * above.error) / gentlest * step
    return Strength(round(rungs[low] + part * step), margin=ceil(Z * error), in_squad=in_squad)
