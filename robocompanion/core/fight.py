"""A fight and its history. Each thing that a user does adds one moment, and undo moves a pointer."""

from collections import deque
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, Protocol

from robocompanion.core.battle import Battle
from robocompanion.core.checkpoint import load_battle, save_battle
from robocompanion.core.events import Event
from robocompanion.core.game import AnyGame
from robocompanion.core.overrides import Join
from robocompanion.core.questions import Option
from robocompanion.core.replay import Autopilot, Paused, Replay, app_roll
from robocompanion.core.requests import Choice, Input, Picked, Request, Roll
from robocompanion.core.roster import Entrant, numbered
from robocompanion.core.sheet import Model


class Setup(Model):
    """What a fight holds its own copy of. Only the roster changes, and only by growing."""

    game: str
    name: str
    rules: dict[str, str]
    seed: int
    roster: tuple[Entrant, ...]
    sides: tuple[str, str] = ("Party", "Enemies")
    notes: str = ""


class Moment(Model):
    """Finished actions are kept as results, so a later fix to the rules cannot rewrite them."""

    label: str
    checkpoint: str  # The battle before the action that is still open.
    inputs: tuple[Input, ...] = ()  # What that action has been given so far, the app's own dice included.
    events: tuple[Event, ...] = ()  # What this moment adds to the log.


class Journal(Protocol):
    """Where a fight is saved. Each call comes before the change shows, and stops the change by raising."""

    def append(self, position: int, moment: Moment, setup: Setup | None) -> None:
        """Keep `moment` as the last and current one. `setup` is given where it has changed."""

    def move(self, position: int) -> None: ...


class Fight:
    battle: Battle[Any]  # As it stands at the open request. For reading only.
    request: Request

    def __init__(self, game: AnyGame, setup: Setup, moments: Sequence[Moment] = (), position: int = 0) -> None:
        """Resume a fight or, given no moments, begin one."""
        self.game, self.setup = game, setup
        self.moments, self.position = list(moments), position
        self.journal: Journal | None = None
        self.rules = game.rules(setup.rules)
        self.builds = self._build(setup.roster)
        if moments:
            self.go_to(position)
            return
        self.setup = setup.model_copy(update={"roster": tuple(numbered(setup.roster)), "rules": self.rules})
        battle = game.line_up(self.setup.roster, self.builds, self.rules, setup.sides)
        table = Replay(game, battle, self.setup.roster, self.builds, setup.seed, deque(), deque(), resumed=True)
        game.settle(battle, table)
        checkpoint, self.request = _run(table, save_battle(battle))
        self.battle = battle
        self.moments = [_moment("Begin the fight", checkpoint, table)]

    def submit(self, *inputs: Input, label: str = "", autopilot: Autopilot | None = None) -> None:
        """Give answers or overrides, as one undoable step. Raises UserError, changing nothing, for a wrong one."""
        self._advance(inputs, label, autopilot, self.setup, self.builds)

    def add(self, entrants: Sequence[Entrant]) -> None:
        """Bring more units into the fight."""
        named = numbered(entrants, (unit.name for unit in self.battle.units))
        setup = self.setup.model_copy(update={"roster": (*self.setup.roster, *named)})
        joins = [Join(entry=entry) for entry in range(len(self.builds), len(setup.roster))]
        self._advance(joins, "", None, setup, self.builds + self._build(named))

    def roll_for_us(self) -> None:
        """Let the app make a roll that it had asked the table for."""
        if isinstance(self.request, Roll):
            self.submit(app_roll(self.setup.seed, self.battle, self.request))

    def proposal(self, battle: Battle[Any], choice: Choice, tactics: str = "default") -> Option[Any]:
        """What the tactics would choose. It is the same each time that the same moment is shown."""
        decide = self.game.tactics[tactics][type(choice.question)]
        return choice.option_for(decide(choice.question, Random(f"{self.setup.seed}/{battle.rolls}")))

    def go_to(self, position: int) -> None:
        """Show another moment. The later ones stay, to be redone, until something new is done."""
        table = self._table(self.moments[position], (), None, self.setup, self.builds)
        _, request = _run(table, self.moments[position].checkpoint)
        if self.journal:
            self.journal.move(position)
        self.position, self.battle, self.request = position, table.battle, request

    @property
    def undo_label(self) -> str | None:
        return self.moments[self.position].label if self.position else None

    @property
    def redo_label(self) -> str | None:
        return self.moments[self.position + 1].label if self.position + 1 < len(self.moments) else None

    def undo(self) -> None:
        if self.undo_label is not None:
            self.go_to(self.position - 1)

    def redo(self) -> None:
        if self.redo_label is not None:
            self.go_to(self.position + 1)

    def log(self) -> Iterator[Event]:
        for moment in self.moments[: self.position + 1]:
            yield from moment.events

    def _build(self, entrants: Sequence[Entrant]) -> list[Any]:
        return [self.game.build(self.game.unit(entrant), self.rules) for entrant in entrants]

    def _table(
        self,
        moment: Moment,
        new: Sequence[Input],
        autopilot: Autopilot | None,
        setup: Setup,
        builds: list[Any],
    ) -> Replay:
        battle = load_battle(self.game, moment.checkpoint, builds, self.rules, setup.sides)
        stored = deque(moment.inputs)
        return Replay(self.game, battle, setup.roster, builds, setup.seed, stored, deque(new), autopilot)

    def _advance(
        self,
        inputs: Sequence[Input],
        label: str,
        autopilot: Autopilot | None,
        setup: Setup,
        builds: list[Any],
    ) -> None:
        current = self.moments[self.position]
        table = self._table(current, inputs, autopilot, setup, builds)
        checkpoint, request = _run(table, current.checkpoint)
        picked = [entry.label for entry in inputs if isinstance(entry, Picked)]
        told = [event.text for event in table.events[table.replayed :]]
        moment = _moment(label or next(iter(picked + told), "Answer"), checkpoint, table)
        if self.journal:
            self.journal.append(self.position + 1, moment, None if setup is self.setup else setup)
        self.position += 1
        self.moments[self.position :] = [moment]
        self.setup, self.builds, self.battle, self.request = setup, builds, table.battle, request


def _moment(label: str, checkpoint: str, table: Replay) -> Moment:
    events = tuple(table.events[table.replayed :])
    return Moment(label=label, checkpoint=checkpoint, inputs=tuple(table.used), events=events)


def _run(table: Replay, checkpoint: str) -> tuple[str, Request]:
    """Play on to the next open request. Returns it, with the checkpoint of the action that it is part of."""
    while True:
        try:
            table.act()
        except Paused as pause:
            return checkpoint, pause.request
        checkpoint = save_battle(table.battle)
