"""A fight and its history. Each thing that a user does adds one moment, and undo moves a pointer.

Nothing played is ever dropped: a step taken from an earlier moment sets the later ones aside, as a take.
"""

from collections import Counter, deque
from collections.abc import Iterator, Sequence
from typing import Any, Protocol
from uuid import uuid4

from pydantic import model_validator

from robocompanion.core.errors import UserError
from robocompanion.core.game import Game
from robocompanion.core.rules import engine
from robocompanion.core.rules.battle import NO_FIGHT, Battle
from robocompanion.core.rules.events import Event
from robocompanion.core.rules.roster import SIDES, Entrant, numbered
from robocompanion.core.sheets.sheet import Model
from robocompanion.fight.mission.cast import Cast, cast_for
from robocompanion.fight.mission.director import MissionDirector, MissionState
from robocompanion.fight.mission.model import NO_MISSION, Mission
from robocompanion.fight.orders.overrides import GrantBonus, Join, MakeCheck, SetDice
from robocompanion.fight.play.autopilot import Autopilot
from robocompanion.fight.play.checkpoint import load_battle
from robocompanion.fight.play.moments import Moment, Take, id_of, set_aside, takes_after
from robocompanion.fight.play.requests import Answer, Input, Picked, Request, Roll
from robocompanion.fight.play.window_table import DiceSource, WindowTable, app_roll
from robocompanion.looks.pictures import UnitPictures, unit_pictures

ENEMY_PHASE = "Enemy phase"


class Setup(Model):
    """What a fight holds its own copy of. Only the roster and the displaced takes change as it is played."""

    game: str
    name: str
    rules: dict[str, str]
    seed: int
    roster: tuple[Entrant, ...]
    sides: tuple[str, str] = SIDES
    notes: str = ""
    mission: Mission = NO_MISSION
    simulated: bool = False  # Whether the simulator played it, so that it never happened at the table.
    test: bool = False  # Whether it only tries a unit out.
    scene: bool = False  # Whether it begins outside combat even with both sides present.
    id: str = ""  # Duplicates and imports keep it. Fights begun before version 0.3.0 have none.
    displaced: tuple[Take, ...] = ()

    @model_validator(mode="before")
    @classmethod
    def _mark_old_simulations(cls, data: Any) -> Any:
        """Mark a simulated fight that was stored before 0.3.0, when only its name said so."""
        if isinstance(data, dict) and "simulated" not in data and ", simulated battle " in str(data.get("name")):
            return data | {"simulated": True}
        return data

    @property
    def at_table(self) -> bool:
        """Whether it is part of the campaign's story."""
        return not (self.simulated or self.test)

    @property
    def identity(self) -> str:
        """What tells this fight and its copies from any other. Where there is no id, the random seed does."""
        return self.id or f"seed-{self.seed}"


class Journal(Protocol):
    """Where a fight is saved. Each call comes before the change shows, and stops the change by raising."""

    def append(self, position: int, moment: Moment, setup: Setup | None) -> None:
        """Keep `moment` as the last and current one. `setup` is given where it has changed."""

    def rewrite(self, position: int, later: Sequence[Moment], setup: Setup) -> None:
        """Stand at `position`, and keep `later` in place of the moments after it."""

    def move(self, position: int) -> None: ...


class Fight:
    battle: Battle[Any]  # As it stands at the open request. For reading only.
    request: Request
    acting: int  # The side whose action is open.
    involved: set[int]  # The units that this action has had to do with so far.
    autopilot: Autopilot
    enemy_phase = False  # As in `Moment`.
    enemy_reactions = False  # Set it to let tactics answer for the enemies during the players' actions.

    def __init__(
        self,
        game: Game,
        setup: Setup,
        moments: Sequence[Moment] = (),
        position: int = 0,
        dice: DiceSource | None = None,
        real_dice: tuple[bool, bool] = (False, False),
    ) -> None:
        """Resume a fight or, given no moments, begin one in which these sides roll `real_dice` from the start."""
        self.game, self.setup, self.dice = game, setup, dice
        self.moments, self.position = list(moments), position
        self.journal: Journal | None = None
        self._undone_takes: set[int] = set()  # Where Undo has put back a displaced take, which Redo sets aside again.
        self._switched: SetDice | None = None  # A choice of dice that waits for the next step.
        self._pictures: dict[int, tuple[Entrant, UnitPictures]] = {}
        self.rules = game.rules(setup.rules)
        self.builds = self._build(setup.roster)
        if moments:
            self.go_to(position)
            return
        sides = setup.sides[0] or SIDES[0], setup.sides[1] or SIDES[1]
        settled = {"name": setup.name or "Fight", "sides": sides, "rules": self.rules, "id": setup.id or uuid4().hex}
        self.setup = setup.but(roster=tuple(cast_for(setup.mission, numbered(setup.roster), sides)), **settled)
        battle = engine.line_up(game.combat, self.setup.roster, self.builds, self.rules, sides)
        battle.typed = real_dice
        if setup.scene and not battle.over:
            battle.called = NO_FIGHT
        table = self._seat(battle, self.setup, self.builds, MissionState())
        table.resumed, table.plays_allies = True, dice is None
        engine.settle(game.combat, battle, table)
        self._wait_at(table, table.run(), enemy_phase=False)
        self.moments = [_moment("Begin the fight", table)]

    def pictures(self, entry: int) -> UnitPictures:
        """Return the pictures of the unit at this place in the roster."""
        entrant = self.setup.roster[entry]
        if entry not in self._pictures or self._pictures[entry][0] is not entrant:
            self._pictures[entry] = entrant, unit_pictures(self.game, self.game.unit(entrant))
        return self._pictures[entry][1]

    def submit(self, *inputs: Input) -> None:
        """Give answers or overrides, as one undoable step. Raises UserError, changing nothing, for a wrong one."""
        self._advance(inputs, self.setup, self.builds, enemy_phase=self.enemy_phase)

    @property
    def real_dice(self) -> SetDice:
        """Who rolls real dice from the next step on."""
        return self._switched or SetDice(typed=self.battle.typed, next_roll=self.battle.type_next)

    def set_dice(self, dice: SetDice) -> None:
        """Say who rolls real dice. While there are later moments this is no step of its own, so they stay."""
        self._switched = None
        if dice != self.real_dice and self.steps_ahead:
            self._switched = dice
        elif dice != self.real_dice:
            self.submit(dice)

    def play_enemy_phase(self) -> None:
        """Let tactics play the enemies until the players' side acts. They go on after each of the players' answers."""
        self._advance((), self.setup, self.builds, enemy_phase=True)

    def take_over(self) -> None:
        """Let the referee choose for the enemies again."""
        self.enemy_phase = False

    def enemy_answer(self) -> Answer | None:
        """Return what the tactics propose for the open request, if it is an enemy's or an ally's."""
        return self.autopilot.answer(self.request)

    def add(self, entrants: Sequence[Entrant]) -> None:
        """Bring more units into the fight."""
        # One that comes in plain sight takes its number from any that the players have yet to see.
        unseen = any(each.unseen for each in entrants)
        named = numbered(entrants, (unit.name for unit in self.battle.units if unseen or not unit.copy_of))
        # Units whose joining was undone stay on the roster, for the take in which they joined.
        setup = self.setup.but(roster=(*self.setup.roster, *named))
        joins = [Join(entry=entry) for entry in range(len(self.setup.roster), len(setup.roster))]
        self._advance(joins, setup, self.builds + self._build(named), enemy_phase=self.enemy_phase)

    def roll_for_us(self) -> None:
        """Let the app make a roll that it had asked the table for."""
        if isinstance(self.request, Roll):
            self.submit(app_roll(self.setup.seed, self.battle, self.request))

    def go_to(self, position: int) -> None:
        """Show another moment. The later ones stay, to be redone."""
        self._stand_at(position)
        self._undone_takes.clear()

    def other_takes(self) -> list[Take]:
        """Return the displaced takes that go on from the present moment, the latest to be displaced last."""
        return takes_after(self.setup.displaced, self.moments, self.position)

    def switch_take(self) -> None:
        """Put the next of the `other_takes` in place of the later moments."""
        self._stand_at(self.position, self.other_takes()[-1])
        self._undone_takes.clear()

    def _stand_at(self, position: int, take: Take | None = None, back: bool = False) -> None:
        """Go to a moment, and put any `take` in place of the later ones. `back` reverses such an exchange."""
        table = self._table(self.moments[position], (), self.setup, self.builds)
        request = table.run()
        if take:
            others = tuple(each for each in self.setup.displaced if each is not take)
            later = set_aside(self.moments, position)
            setup = self.setup.but(displaced=others + later if back else later + others)
            if self.journal:
                self.journal.rewrite(position, take.moments, setup)
            self.setup, self.moments[position + 1 :] = setup, take.moments
        elif self.journal:
            self.journal.move(position)
        self.position = position
        self._wait_at(table, request, enemy_phase=self.moments[position].enemy_phase)

    def _wait_at(self, table: WindowTable, request: Request, *, enemy_phase: bool) -> None:
        """Take on the state of a table that has paused at this request."""
        self.battle, self.autopilot, self.request = table.battle, table.autopilot, request
        self.acting, self.involved, self.enemy_phase = table.acting, table.involved, enemy_phase

    @property
    def undo_label(self) -> str | None:
        return self.moments[self._before() + 1].label if self.position else None

    @property
    def redo_label(self) -> str | None:
        if self.position in self._undone_takes:
            return self.other_takes()[0].moments[0].label
        return self.moments[self.position + 1].label if self.steps_ahead else None

    def undo(self) -> None:
        """Take back a step. If that step displaced other play, that play comes back."""
        if self.undo_label is None:
            return
        # Going on back past a fork leaves the longer take in place, so that an old slip does not hide a whole battle.
        if self.position in self._undone_takes and self.steps_ahead < len(self.other_takes()[0].moments):
            self._reinstate()
        position = self._before()
        takes = takes_after(self.setup.displaced, self.moments, position)
        self._stand_at(position, takes[-1] if takes else None)
        if takes:
            self._undone_takes.add(position)

    def redo(self) -> None:
        if self.position in self._undone_takes:
            self._reinstate()
        if self.redo_label is not None:
            self._stand_at(self._after())

    @property
    def steps_ahead(self) -> int:
        """How many moments follow the present one."""
        return len(self.moments) - 1 - self.position

    def _reinstate(self) -> None:
        """Put back the take that Undo set aside here."""
        self._stand_at(self.position, self.other_takes()[0], back=True)
        self._undone_takes.remove(self.position)

    def _before(self) -> int:
        """Return where Undo goes. A finished enemy phase is one step, and within an unfinished one each answer is."""
        position = self.position - 1
        while self.moments[position].enemy_phase and self.moments[self.position].ends_phase:
            if takes_after(self.setup.displaced, self.moments, position):
                break
            position -= 1
        return position

    def _after(self) -> int:
        """Return where Redo goes."""
        later = range(self.position + 1, len(self.moments))
        if self.moments[self.position].enemy_phase:
            return later[0]
        end = next((position for position in later if not self.moments[position].enemy_phase), later[0])
        forks = (position for position in later if position in self._undone_takes)
        return min(end, next(forks, end)) if self.moments[end].ends_phase else later[0]

    def moment_id(self, position: int) -> str:
        return id_of(self.moments[position], position)

    def has_displaced(self, moment_id: str) -> bool:
        """Whether the moment with this id is in a displaced take, and has not been played again just as it was."""
        displaced = any(take.holds(moment_id) for take in self.setup.displaced)
        return displaced and moment_id not in map(self.moment_id, range(len(self.moments)))

    def log(self) -> Iterator[Event]:
        for moment in self.moments[: self.position + 1]:
            yield from moment.events

    def latest(self) -> Iterator[Event]:
        """Yield the log, from its last line back."""
        for position in range(self.position, -1, -1):
            yield from reversed(self.moments[position].events)

    def _build(self, entrants: Sequence[Entrant]) -> list[Any]:
        return [self.game.build(entrant, self.rules, scene=self.setup.scene) for entrant in entrants]

    def _table(self, moment: Moment, new: Sequence[Input], setup: Setup, builds: list[Any]) -> WindowTable:
        battle, mission = load_battle(self.game, moment.checkpoint, builds, self.rules, setup.sides)
        table = self._seat(battle, setup, builds, mission)
        table.checkpoint, table.stored, table.new = moment.checkpoint, deque(moment.inputs), deque(new)
        return table

    def _seat(self, battle: Battle[Any], setup: Setup, builds: list[Any], state: MissionState) -> WindowTable:
        MissionDirector(setup.mission, Cast(setup.roster, setup.sides), self.game, battle, state)
        return WindowTable(
            game=self.game, battle=battle, roster=setup.roster, builds=builds, seed=setup.seed, dice=self.dice
        )

    def _advance(self, inputs: Sequence[Input], setup: Setup, builds: list[Any], *, enemy_phase: bool) -> None:
        current = self.moments[self.position]
        switches = [self._switched] if self._switched else []
        table = self._table(current, [*switches, *inputs], setup, builds)
        table.enemy_phase, table.enemy_reactions = enemy_phase, self.enemy_reactions
        table.plays_allies = self.dice is None  # Whoever supplies the dice of a recorded battle has its answers too.
        request = table.run()
        picked = [entry.label for entry in inputs if isinstance(entry, Picked)]
        picked += [entry.name for entry in inputs if isinstance(entry, MakeCheck)]
        told = [event.text for event in table.events[table.replayed + len(switches) :]]
        if inputs and not told and not any(isinstance(entry, Answer | MakeCheck) for entry in inputs):
            raise UserError("That would change nothing.")
        ends_phase = enemy_phase and not table.enemy_phase and all(isinstance(entry, Answer) for entry in inputs)
        moment = _moment(next(iter(picked + told), "Answer") if inputs else ENEMY_PHASE, table, ends_phase)
        if _is_late_bonus(inputs, request):
            # A pool is gathered before its dice are asked for, so the bonus goes in before the last answer.
            sooner = moment.but(inputs=_last_goes_sooner(moment.inputs))
            early = self._table(sooner, (), setup, builds)
            larger = early.run()
            if Counter(early.events) == Counter(table.events):  # Unless that would rewrite what has happened.
                moment, table, request = sooner, early, larger
        if self.steps_ahead and self.moments[self.position + 1 :] != [moment]:
            setup = setup.but(displaced=setup.displaced + set_aside(self.moments, self.position))
        if self.journal:
            self.journal.append(self.position + 1, moment, None if setup is self.setup else setup)
        self._undone_takes.clear()
        self._switched = None
        self.position += 1
        self.moments[self.position :] = [moment]
        self.setup, self.builds = setup, builds
        self._wait_at(table, request, enemy_phase=moment.enemy_phase)


def _is_late_bonus(inputs: Sequence[Input], request: Request) -> bool:
    return isinstance(request, Roll) and request.hits is not None and [type(each) for each in inputs] == [GrantBonus]


def _last_goes_sooner(inputs: tuple[Input, ...]) -> tuple[Input, ...]:
    place = max((place for place, each in enumerate(inputs) if isinstance(each, Answer)), default=0)
    return *inputs[:place], *inputs[-1:], *inputs[place:-1]


def _moment(label: str, table: WindowTable, ends_phase: bool = False) -> Moment:
    return Moment(
        label=label,
        checkpoint=table.checkpoint,
        inputs=tuple(table.used),
        events=tuple(table.events[table.replayed :]),
        enemy_phase=table.enemy_phase,
        ends_phase=ends_phase,
    )
