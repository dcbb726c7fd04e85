"""A simulated battle, played again as a fight that the combat window can open and step through."""

from collections import deque
from collections.abc import Sequence
from random import Random
from typing import Any, TypeVar

from robocompanion.analysis.simulation.matchup import Matchup
from robocompanion.analysis.simulation.table import TURN_LIMIT, SimulationTable
from robocompanion.core.dice.pools import throw
from robocompanion.core.rules.battle import DRAW, Battle
from robocompanion.core.rules.fighter import Fighter
from robocompanion.core.rules.questions import Option, Question, Setting, Tactics
from robocompanion.core.sums import Part
from robocompanion.fight.orders.overrides import EndBattle, Note
from robocompanion.fight.play.history import Fight, Setup
from robocompanion.fight.play.requests import Choice, Number, Numbered, Roll, Rolled

T = TypeVar("T")


def _outline(question: Question[Any], options: list[Option[Any]]) -> object:
    return type(question), question.unit.id, [(option.label, option.why_not) for option in options]


class _Recorder(SimulationTable):
    """Notes each roll and each pick, so that a fight can be given the same."""

    def __init__(self, battle: Battle[Any], rng: Random, tactics: tuple[Tactics, Tactics]) -> None:
        super().__init__(battle, rng, tactics)
        self.rolls: deque[list[int] | int] = deque()
        self.picks: deque[tuple[object, int]] = deque()

    def roll(
        self,
        unit: Fighter,
        label: str,
        count: int,
        sides: int,
        hits: range | None = None,
        why: Sequence[Part] = (),
        secret: bool = False,
    ) -> list[int]:
        faces = super().roll(unit, label, count, sides)
        if count:
            self.rolls.append(list(faces))
        return faces

    def successes(
        self,
        unit: Fighter,
        label: str,
        count: int,
        sides: int,
        hits: range,
        why: Sequence[Part] = (),
        secret: bool = False,
    ) -> int:
        successes = super().successes(unit, label, count, sides, hits)
        if count:
            self.rolls.append(successes)
        return successes

    def decide(self, question: Question[T]) -> T | Setting:
        value = super().decide(question)
        choice = Choice(question.unit, question, question.options(), question.settings())
        self.picks.append((_outline(question, choice.options), choice.pick(choice.entry_for(value)).index))
        return value


def _faces(roll: Roll, successes: int, rng: Random) -> list[int]:
    """Make up faces for a roll of which the simulator drew only the successes."""
    hits = roll.hits or range(0)
    misses = [face for face in range(1, roll.sides + 1) if face not in hits]
    faces = [rng.choice(hits) if index < successes else rng.choice(misses) for index in range(roll.count)]
    rng.shuffle(faces)
    return faces


def as_fight(matchup: Matchup, seed: int, number: int, name: str) -> Fight:
    """Return a simulated battle as a fight that stands at its end. Undo and the log go back through it."""
    recorder: _Recorder = matchup.play(seed, number, _Recorder).table
    rng = Random(seed)

    def dice(roll: Roll) -> Rolled:
        result = recorder.rolls.popleft() if recorder.rolls else throw(rng, roll.count, roll.sides)
        return Rolled(faces=tuple(_faces(roll, result, rng) if isinstance(result, int) else result))

    setup = Setup(
        game=matchup.game_id,
        name=name,
        rules=dict(matchup.rules),
        seed=seed + number,
        roster=tuple(matchup.roster),
        sides=matchup.sides,
        simulated=True,
        mission=matchup.mission,
    )
    fight = Fight(matchup.game, setup, dice=dice)
    while not fight.battle.over:
        request = fight.request
        if fight.battle.turn > TURN_LIMIT:
            fight.submit(Note(text=f"A stalemate after {TURN_LIMIT} turns", public=True), EndBattle(winner=DRAW))
        elif isinstance(request, Number):
            fight.submit(Numbered(value=request.default))
        elif isinstance(request, Choice):
            # The simulator also answers the questions that a window skips.
            asked = _outline(request.question, request.options)
            outline, picked = recorder.picks.popleft()
            while outline != asked:
                outline, picked = recorder.picks.popleft()
            fight.submit(request.pick(request.entries[picked]))
    if fight.battle.on_call:  # The simulator calls nobody.
        fight.submit(EndBattle.model_validate({"winner": fight.battle.winner}))
    fight.dice = None
    return fight
