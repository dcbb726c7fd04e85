"""One unit, tried in battle after battle against some opposition.

A battle's number settles its opponent, who moves first and its dice. Two versions of a unit that play the same numbers
therefore meet the same luck, and a result is the same wherever and in whatever order the battles are played.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from itertools import count, islice
from random import Random
from typing import NamedTuple

from robocompanion.analysis.simulation.matchup import Matchup
from robocompanion.analysis.simulation.simulator import Simulator
from robocompanion.core.game import Game
from robocompanion.core.progress import Progress, unwatched
from robocompanion.core.rules.battle import DRAW
from robocompanion.core.rules.roster import Entrant, dumped, entrant
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Unit
from robocompanion.fight.encounter import Encounter
from robocompanion.systems import load_game

SQUAD = 2  # The units on each side, where a support unit is judged. Among more, luck drowns out its part.
DRAWN_FROM = 60  # The ordinary builds from which fighters are drawn at random.
BATCH = 32  # The duels that a worker plays at a time: few enough to cancel promptly.


class TrialOutcome(IntEnum):
    """How a battle ended for the unit on trial, in halves of a win."""

    LOSS = 0
    DRAW = 1
    WIN = 2


class Seating(NamedTuple):
    matchup: Matchup
    side: int  # Of the unit on trial.


def ordinary_build(game: Game, points: int, number: int, rules: Rules) -> Unit:
    """Return one of the endless series of ordinary builds of so many points, which goes round the lone roles."""
    return _ordinary_build(game.id, points, number, tuple(rules.items()))


@lru_cache(maxsize=2048)
def _ordinary_build(game_id: str, points: int, number: int, rules: tuple[tuple[str, str], ...]) -> Unit:
    generator = load_game(game_id).generator
    roles = [role for role in generator.roles if len(generator.shares(role, points)) == 1]
    return generator.generate(roles[number % len(roles)], points, Random(f"ordinary:{number}"), dict(rules))


def is_support(game: Game, unit: Unit, rules: Rules) -> bool:
    """Whether a duel would not do the unit justice. Raises UserError if it cannot fight."""
    return game.combat.aids_allies(game.combat.build(unit, rules))


def ordinary_fighters(game: Game, points: int, rng: Random, rules: Rules) -> Iterator[Unit]:
    """Yield ordinary builds that are not support units, at random and without end."""
    builds = (ordinary_build(game, points, rng.randrange(DRAWN_FROM), rules) for _ in count())
    return (each for each in builds if not is_support(game, each, rules))


def _taking_turns(game: Game, rules: Rules, ours: Sequence[Unit], theirs: Sequence[Unit], number: int) -> Seating:
    """Seat our units on the first side in an even battle, and on the second in an odd one."""
    first, second = (theirs, ours) if number % 2 else (ours, theirs)
    roster = [*(entrant(each, 0) for each in first), *(entrant(each, 1) for each in second)]
    return Seating(Matchup(game.id, roster, rules), side=number % 2)


class Ordinary(NamedTuple):
    """Ordinary builds, each met twice. In a squad, both sides have the same ordinary fighters for company."""

    points: int
    in_squad: bool = False

    @property
    def units(self) -> int:
        return 2 * SQUAD if self.in_squad else 2

    def seat(self, game: Game, rules: Rules, unit: Unit, number: int) -> Seating:
        fighters = ordinary_fighters(game, self.points, Random(number // 2), rules)
        company = list(islice(fighters, SQUAD - 1 if self.in_squad else 0))
        opponent = ordinary_build(game, self.points, number // 2, rules)
        return _taking_turns(game, rules, [unit, *company], [opponent, *company], number)


class Rival(NamedTuple):
    """One unit, in a duel."""

    unit: Unit

    @property
    def units(self) -> int:
        return 2

    def seat(self, game: Game, rules: Rules, unit: Unit, number: int) -> Seating:
        return _taking_turns(game, rules, [unit], [self.unit], number)


class InEncounter(NamedTuple):
    """An encounter as it is prepared, with the unit's sheets in these places of its roster."""

    matchup: Matchup
    places: tuple[int, ...]

    @property
    def units(self) -> int:
        return len(self.matchup.roster)

    def seat(self, game: Game, rules: Rules, unit: Unit, number: int) -> Seating:
        was = self.matchup
        roster = [each.but(sheets=dumped(unit)) if at in self.places else each for at, each in enumerate(was.roster)]
        matchup = Matchup(game.id, roster, rules, sides=was.sides, mission=was.mission)
        return Seating(matchup, side=roster[self.places[0]].side)


def in_encounter(game: Game, rules: Rules, unit: Unit, encounter: Encounter, roster: Sequence[Entrant]) -> InEncounter:
    """Find the unit in an encounter's roster by its sheets' names. If it is not there, it joins the first side."""
    own = entrant(unit, 0)
    places = [at for at, each in enumerate(roster) if each.sheet_names == own.sheet_names]
    full = list(roster) if places else [*roster, own]
    matchup = Matchup(game.id, full, rules, sides=encounter.sides, mission=encounter.mission)
    return InEncounter(matchup, tuple(at for at in places if full[at].side == full[places[0]].side) or (len(roster),))


Opposition = Ordinary | Rival | InEncounter


@dataclass(frozen=True)
class Trial:
    game_id: str
    rules: Rules
    unit: Unit
    against: Opposition
    seed: int = 0


def play(trial: Trial, numbers: range) -> list[TrialOutcome]:
    """Play the battles of these numbers, in this process."""
    game, outcomes = load_game(trial.game_id), []
    for number in numbers:
        matchup, side = trial.against.seat(game, trial.rules, trial.unit, number)
        winner = matchup.play(trial.seed, number).winner
        outcomes.append(
            TrialOutcome.DRAW if winner == DRAW else TrialOutcome.WIN if winner == side else TrialOutcome.LOSS
        )
    return outcomes


def play_all(
    trials: Sequence[Trial], numbers: range, simulator: Simulator, progress: Progress = unwatched
) -> list[list[TrialOutcome]]:
    """Play the battles of these numbers for each trial, in the simulator's processes."""
    size = max(1, BATCH * 4 // max(each.against.units for each in trials) ** 2)
    batches = [
        (at, numbers[start : start + size]) for start in range(0, len(numbers), size) for at in range(len(trials))
    ]
    outcomes: list[list[TrialOutcome]] = [[] for _ in trials]
    played = simulator.map(play, ((trials[at], batch) for at, batch in batches))
    for done, ((at, _), batch) in enumerate(zip(batches, played, strict=True), 1):
        outcomes[at] += batch
        progress(done, len(batches))
    return outcomes


def win_chance(outcomes: Sequence[TrialOutcome]) -> float:
    return outcomes.count(TrialOutcome.WIN) / len(outcomes)
