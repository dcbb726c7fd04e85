"""Which improvement raises a unit's chance to win the most for its points.

The improvements race. Each round plays the same battles for the unit as it is and with each of them, and only
those that may yet prove the best go on to the next, longer round.
"""

from collections.abc import Iterator, Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from robocompanion.analysis.simulation.report import Z
from robocompanion.analysis.simulation.simulator import Simulator
from robocompanion.analysis.trials import Opposition, Trial, TrialOutcome, play_all, win_chance
from robocompanion.core.game import Game
from robocompanion.core.progress import Progress, unwatched
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.improvement import Improvement
from robocompanion.core.sheets.sheet import Unit


class Round(NamedTuple):
    duels: int  # Counting those of the rounds before. A larger battle stands for several duels.
    improvements: int  # The most that take part.


ROUNDS = (Round(16, 120), Round(48, 28), Round(144, 12), Round(400, 7))
LEAST_BATTLES = 8
HOPE = 1.5  # An improvement stays in the race by its gain plus this many standard errors.


class Suggestion(NamedTuple):
    improvement: Improvement
    gain: float  # In the chance to win: 0.1 takes 50% to 60%.
    error: float  # The standard error of the gain.

    @property
    def margin(self) -> float:
        return Z * self.error

    @property
    def for_each_point(self) -> float:
        return self.gain / max(1, self.improvement.points)

    def hope(self, battles: int) -> float:
        """The most that it may yet prove to give for each point. One more battle could have gone its way."""
        return (self.gain + HOPE * self.error + 1 / battles) / max(1, self.improvement.points)


class Advice(NamedTuple):
    win_chance: float  # Of the unit as it is.
    battles: int
    suggestions: list[Suggestion]  # The best first, and only those that gained.


def _suggestion(improvement: Improvement, before: Sequence[TrialOutcome], after: Sequence[TrialOutcome]) -> Suggestion:
    changes = [(new is TrialOutcome.WIN) - (old is TrialOutcome.WIN) for old, new in zip(before, after, strict=True)]
    return Suggestion(improvement, fmean(changes), stdev(changes) / sqrt(len(changes)))


def advise(
    game: Game,
    unit: Unit,
    rules: Rules,
    improvements: Sequence[Improvement],
    against: Opposition,
    simulator: Simulator,
    progress: Progress = unwatched,
    *,
    rounds: Sequence[Round] = (),
    seed: int = 0,
) -> Iterator[Advice]:
    """Yield the advice after each round, surer each time. Of improvements that tie, the earlier listed comes first."""
    rounds = rounds or ROUNDS
    own: list[TrialOutcome] = []
    racing: list[tuple[Improvement, list[TrialOutcome]]] = [(each, []) for each in improvements]
    for number, (duels, most) in enumerate(rounds):
        racing = racing[:most]
        battles = max(LEAST_BATTLES * (number + 1), duels // against.units * 2)
        trials = [Trial(game.id, rules, each, against, seed) for each in (unit, *(each.unit for each, _ in racing))]

        def overall(done: int, total: int, before: int = number) -> None:
            progress(100 * before + 100 * done // total, 100 * len(rounds))

        played = play_all(trials, range(len(own), battles), simulator, overall)
        for outcomes, more in zip([own, *(outcomes for _, outcomes in racing)], played, strict=True):
            outcomes += more
        found = [(_suggestion(each, own, outcomes), outcomes) for each, outcomes in racing]
        gained = sorted((each for each, _ in found if each.gain > 0), key=lambda each: -each.for_each_point)
        yield Advice(win_chance(own), battles, gained)
        racing = [
            (each.improvement, outcomes) for each, outcomes in sorted(found, key=lambda each: -each[0].hope(battles))
        ]
