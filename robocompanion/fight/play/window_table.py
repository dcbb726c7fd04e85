"""The combat window's table. It feeds the rules the inputs so far, and pauses at the first open request."""

from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from random import Random
from typing import Any, ParamSpec, TypeVar, cast

from robocompanion.core.dice.pools import throw
from robocompanion.core.errors import UserError
from robocompanion.core.game import Game
from robocompanion.core.rules import engine
from robocompanion.core.rules.battle import Battle
from robocompanion.core.rules.events import Event, Kind
from robocompanion.core.rules.fighter import Fighter
from robocompanion.core.rules.questions import CASUAL, Question, Setting
from robocompanion.core.rules.roster import Entrant
from robocompanion.core.rules.table import CutShort, Table, Terms
from robocompanion.core.sums import Part
from robocompanion.fight.mission.director import director_of
from robocompanion.fight.mission.orders import MissionOverride
from robocompanion.fight.orders.overrides import Join, Override
from robocompanion.fight.play.autopilot import ENEMIES, Autopilot
from robocompanion.fight.play.checkpoint import save_battle
from robocompanion.fight.play.requests import (
    Answer,
    Choice,
    Idle,
    Input,
    Number,
    Numbered,
    Picked,
    Request,
    Roll,
    Rolled,
)

T = TypeVar("T")
P = ParamSpec("P")

# Makes the app's rolls, in the place of the fight's seed.
DiceSource = Callable[[Roll], Rolled]


class Paused(Exception):
    def __init__(self, request: Request) -> None:
        self.request = request


def app_roll(seed: int, battle: Battle[Any], roll: Roll) -> Rolled:
    return Rolled(faces=tuple(throw(Random(f"{seed}:{battle.rolls}"), roll.count, roll.sides)))


@dataclass(kw_only=True)
class WindowTable(Table):
    game: Game
    battle: Battle[Any]
    roster: Sequence[Entrant]
    builds: Sequence[Any]
    seed: int
    checkpoint: str = ""  # The battle before the action under way.
    stored: deque[Input] = field(default_factory=deque)  # What the open action has been given before.
    new: deque[Input] = field(default_factory=deque)
    dice: DiceSource | None = None
    enemy_phase: bool = False  # Whether tactics play the enemies, until the players' side next acts.
    enemy_reactions: bool = False  # Whether tactics answer for the enemies during the players' actions.
    plays_allies: bool = False  # Whether tactics answer for allies. They do not while a stored moment is shown.
    events: list[Event] = field(default_factory=list)
    replayed: int = 0  # How many of the events the stored inputs led to. The log has them already.
    resumed: bool = False  # Whether we are past the request at which the stored inputs had paused.
    played: bool = False  # Whether an action has been played at this table.
    terms: Callable[[], Terms] = Terms  # Those of the next roll.
    # Of the current action:
    used: list[Input] = field(default_factory=list)
    involved: set[int] = field(default_factory=set)
    aimed_at: list[Fighter] = field(default_factory=list)
    begun: bool = False
    acting: int = 0  # Whose action it is.
    overriding: bool = False  # What a check asks is for the referee, never for tactics.

    @cached_property
    def autopilot(self) -> Autopilot:
        return Autopilot(self.battle, self.seed, self.game.tactics[CASUAL])

    def run(self) -> Request:
        """Play on to the next request that nobody has answered, and return it."""
        try:
            engine.play(self.game.combat, self.battle, self)
        except Paused as pause:
            return pause.request
        raise AssertionError("This table always goes on.")

    def goes_on(self) -> bool:
        """Begin an action. While the battle is over, wait for an order that reopens it."""
        self._begin_action()
        while self.battle.over:
            undecided = self.battle.on_call
            with suppress(CutShort):
                self._next(Idle())
            engine.settle(self.game.combat, self.battle, self)
            if undecided and self.battle.over:
                self.note(engine.ended, self.battle)
            self._begin_action()
        return True

    def _begin_action(self) -> None:
        battle = self.battle
        if self.played or not self.checkpoint:
            self.checkpoint = save_battle(battle)
        self.played, self.begun, self.overriding = True, False, False
        self.used, self.involved, self.aimed_at = [], set(), []
        self.acting = self.game.combat.acting_side(battle) if battle.turn and not battle.over else 0
        self.enemy_phase &= self.acting == ENEMIES

    def choose(self, question: Question[T]) -> T:
        while True:
            choice = Choice(question.unit, question, question.options(), question.settings())
            legal = [option for option in choice.options if not option.why_not]
            if not legal:
                raise CutShort
            real = [option for option in legal if not option.minor] or legal
            # Where nobody has had a choice for whole turns, we ask anyway, or the battle would never pause.
            stalled = self.battle.turn > self.battle.last_asked + 2
            if len(real) == 1 and all(setting.minor for setting in choice.settings) and not stalled:
                entry: Any = real[0]
            elif isinstance(answer := self._next(choice), Picked):
                entry = choice.entries[answer.index]
            else:
                continue
            if isinstance(entry, Setting):
                entry.change()
                continue
            self._involve(*(unit.id for unit in (choice.unit, entry.unit) if unit))
            self.aimed_at += filter(None, [entry.unit])
            return cast(T, entry.value)

    def expect(self, terms: Callable[P, Terms], /, *args: P.args, **kwargs: P.kwargs) -> None:
        self.terms = partial(terms, *args, **kwargs)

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
        roll = Roll(unit, label, count, sides, hits=hits, why=tuple(why), needs_faces=True, secret=secret)
        return list(self._rolled(roll).faces)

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
        roll = Roll(unit, label, count, sides, hits=hits, why=tuple(why), needs_faces=False, secret=secret)
        return roll.successes(self._rolled(roll))

    def total(self, unit: Fighter, label: str, count: int, sides: int, why: Sequence[Part] = ()) -> int:
        roll = Roll(unit, label, count, sides, hits=None, why=tuple(why), needs_faces=True, secret=False, summed=True)
        rolled = self._rolled(roll)
        return rolled.total or sum(rolled.faces)

    def number(self, unit: Fighter, prompt: str, low: int, high: int, default: int) -> int:
        while low < high:
            if isinstance(answer := self._next(Number(unit, prompt, low, high, default)), Numbered):
                self._involve(unit.id)
                return answer.value
        return low

    def note(self, describe: Callable[P, Event], /, *args: P.args, **kwargs: P.kwargs) -> None:
        event, battle = describe(*args, **kwargs), self.battle
        if event.kind is Kind.RESULT and battle.on_call:
            return  # The referee is asked first.
        if battle.strike is None:
            battle.strike = battle.strikes = battle.strikes + 1
        # The players would read it once that unit is seen, by when the name in it may be another's.
        unnamed = any(battle.units[index].copy_of for index in event.units)
        self.events.append(replace(event, secrecy="referee" if unnamed else event.secrecy, strike=battle.strike))
        self._involve(*event.units)

    def _involve(self, *units: int) -> None:
        self.begun = True
        self.involved.update(units)

    def _rolled(self, roll: Roll) -> Rolled:
        terms, self.terms = self.terms, Terms
        roll = replace(roll, success_name=self.battle.success_name)
        answer: Answer | None = None
        while not isinstance(answer, Rolled):
            roll = replace(roll, terms=terms())  # An order may have changed them.
            answer = self._next(roll) if roll.count else Rolled()
        if roll.count:
            self.battle.rolls += 1
            self.battle.type_next &= roll.needless
        self.note(roll.event, answer, [unit.id for unit in self.aimed_at if unit.hidden])
        return answer

    def _next(self, request: Request) -> Answer | None:
        """Return the answer to a request, or None after an override, when the request must be made again."""
        entry = self._take(request)
        self.used.append(entry)
        if isinstance(entry, Picked):
            self.battle.last_asked = self.battle.turn
        if isinstance(entry, Answer):
            return entry
        self._override(entry, request)
        return None

    def _take(self, request: Request) -> Input:
        if self.stored:
            entry = self.stored.popleft()
            if isinstance(entry, Picked) and isinstance(request, Choice):
                entry = request.found_again(entry)
            with suppress(UserError):
                return _checked(entry, request)
            # The rules have been mended since this action was stored, so it goes on from here.
            self.stored.clear()
        # A fight that was stored while it asked for a needless roll must stop there again.
        needless = self.resumed and isinstance(request, Roll) and request.needless
        if not self.resumed:
            self.replayed, self.resumed = len(self.events), True
        if self.new:
            return _checked(self.new.popleft(), request)
        ally = request.unit is not None and request.unit.ally and request.unit.side != ENEMIES
        if isinstance(request, Roll) and (
            needless or not (self.battle.typed[ally or request.unit.side] or self.battle.type_next)
        ):
            return self.dice(request) if self.dice else app_roll(self.seed, self.battle, request)
        by_tactics = self.enemy_phase if self.acting == ENEMIES else self.enemy_reactions
        by_tactics = self.plays_allies if ally else by_tactics
        if by_tactics and not self.overriding and (answer := self.autopilot.answer(request)):
            return answer
        raise Paused(request)

    def _override(self, override: Override | MissionOverride, request: Request) -> None:
        battle, begun, was_over = self.battle, self.begun, self.battle.over
        involved = self.involved | ({request.unit.id} if request.unit else set())
        standing = {unit: unit.side for unit in battle.units if unit.id in involved and not unit.out}
        overriding, self.overriding, self.begun = self.overriding, True, True
        strike, battle.strike = battle.strike, 0
        if isinstance(override, Join):
            override.apply(self.game.combat, battle, self, self.roster[override.entry], self.builds[override.entry])
        else:
            override.apply(self.game.combat, battle, self)
        director_of(battle).check(self)
        self.involved, self.overriding, battle.strike = involved, overriding, strike
        if (
            not begun
            or any(unit.out or unit.side != side for unit, side in standing.items())
            or (battle.over and not was_over)
        ):
            raise CutShort


def _checked(entry: Input, request: Request) -> Input:
    if isinstance(entry, Answer):
        request.check(entry)
    return entry
