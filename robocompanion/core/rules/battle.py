"""The state of a battle that all games share. Each game subclasses it, and its fields are stored as a fighter's are."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import ClassVar, Final, Generic, Protocol, TypeVar

from robocompanion.core.rules.events import Event, Kind, event
from robocompanion.core.rules.fighter import WAITING, Fighter, Unsaved
from robocompanion.core.rules.referee_effects import RefereeEffect
from robocompanion.core.rules.roster import free_name
from robocompanion.core.rules.table import CutShort, Table
from robocompanion.core.sheets.house_rules import Rules

DRAW: Final = -1
NO_FIGHT: Final = -2  # The `called` of a scene in which both sides are present, until the referee starts the fight.
MAX_UNITS = 200


class Cue(Enum):
    """The points of a battle at which something other than the rules may act on it."""

    TURN_STARTS = auto()
    STRIKE_ENDS = auto()
    ACTION_ENDS = auto()
    TURN_ENDS = auto()


class Director(Protocol):
    """Something that acts on a battle at its cues, as a mission does."""

    def saw_attack(self, attacker: Fighter, targets: Sequence[Fighter]) -> None: ...

    def cue(self, cue: Cue, table: Table) -> None: ...


F = TypeVar("F", bound=Fighter)


@dataclass(slots=True, eq=False, kw_only=True)
class Battle(Generic[F]):
    """Two sides. The players' is side 0."""

    turn_name: ClassVar[str] = "Turn"
    success_name: ClassVar[str] = "success"  # What the game calls a die that counts.
    units: Unsaved[list[F]]
    rules: Unsaved[Rules]
    sides: Unsaved[tuple[str, str]]
    turn: int = 0  # 0 until the battle starts.
    called: int | None = None  # The winner or DRAW, where the battle was ended before a side was out.
    typed: tuple[bool, bool] = (False, False)  # Which sides roll real dice.
    type_next: bool = False
    rolls: int = 0  # Rolls so far. It seeds the next, so undo restores the random state.
    last_asked: int = 0  # The last turn in which anyone was asked to choose.
    strikes: int = 0  # How many numbers have been given to groups of events.
    strike: Unsaved[int | None] = None  # That of the strike under way. A table with a log picks it at the first event.
    turns_ended: int = 0
    ending: str = ""  # What decided a battle that a mission has `called`.
    referee_effects: tuple[RefereeEffect, ...] = ()
    director: Unsaved[Director | None] = None
    # By side, kept up by `muster`: those in the fight, and those of them that can be targeted.
    standing: Unsaved[tuple[list[F], list[F]]] = field(default_factory=lambda: ([], []))
    in_sight: Unsaved[tuple[list[F], list[F]]] = field(default_factory=lambda: ([], []))

    def __post_init__(self) -> None:
        self.muster()
        self.spread_effects()

    def spread_effects(self) -> None:
        """Give each unit its modifiers. Call this after changing `referee_effects`, the units or their sides."""
        for unit in self.units:
            effects = [each for each in self.referee_effects if each.covers(unit)]
            unit.attack_modifiers = tuple((each.name, each.attack) for each in effects if each.attack)
            unit.defense_modifiers = tuple((each.name, each.defense) for each in effects if each.defense)

    def muster(self) -> None:
        """Sort the units into `standing` and `in_sight`. Call this after changing any unit's `out` or `hidden`."""
        self.standing, self.in_sight = ([], []), ([], [])
        for unit in self.units:
            if not unit.out:
                self.standing[unit.side].append(unit)
                if not unit.hidden:
                    self.in_sight[unit.side].append(unit)

    def enemies(self, unit: F) -> list[F]:
        """The enemies that a unit can target."""
        return self.in_sight[1 - unit.side]

    @property
    def over(self) -> bool:
        return self.called is not None or not (self.standing[0] and self.standing[1])

    @property
    def on_call(self) -> list[F]:
        """The reinforcements that a beaten side could still call. The referee decides whether the battle is over."""
        if self.called is not None or not self.turn:
            return []
        waiting = (unit for unit in self.units if unit.out == WAITING and not unit.awaits_event)
        return [unit for unit in waiting if not self.standing[unit.side]]

    @property
    def winner(self) -> int:
        """The side that won a battle that is over, or DRAW."""
        if self.called is not None:
            return self.called
        first, second = self.standing
        return DRAW if bool(first) == bool(second) else 0 if first else 1

    @property
    def result(self) -> str:
        result = "A draw" if self.winner == DRAW else f"Victory for {self.sides[self.winner]}"
        return f"{result}: {self.ending}" if self.ending and self.called is not None else result

    def cue(self, cue: Cue, table: Table) -> None:
        if self.director:
            self.director.cue(cue, table)

    def next_strike(self) -> None:
        """Part the events that follow from those before."""
        self.strike = None

    def end_strike(self, attacker: F, targets: Sequence[F], table: Table) -> None:
        """Close a strike, once all its damage is done.

        Any unit may be out or on the other side afterwards, so a rule must look again before it goes on.
        """
        self.next_strike()
        if self.director:
            self.director.saw_attack(attacker, targets)
            self.director.cue(Cue.STRIKE_ENDS, table)
            if self.called is not None:
                raise CutShort

    def take_out(self, unit: F, how: str, table: Table) -> None:
        unit.out = how
        self.muster()
        table.note(_went_out, unit)

    def change_sides(self, unit: F, table: Table) -> None:
        """Move a unit to the other side. One that joins the players' is an ally, whose stats they then know."""
        unit.side = 1 - unit.side
        unit.turned = not unit.turned
        unit.ally |= unit.side == 0 and unit.turned
        unit.revealed |= unit.side == 0
        self.muster()
        self.spread_effects()
        table.note(_defected, unit, self.sides[unit.side])

    def reopen(self) -> None:
        """Take back any calling of the battle's end. A scene stays a scene."""
        if self.called != NO_FIGHT:
            self.called, self.ending = None, ""

    def show(self, unit: F, table: Table) -> None:
        """Bring a unit out of hiding, if it is hidden. A game calls this before a unit does anything to another."""
        if unit.hidden:
            unit.hidden = False
            self.muster()
            self._name_for_good(unit, table)
            table.note(_appeared, unit, "hiding")

    def arrive(self, unit: F, table: Table) -> None:
        unit.out = ""
        self.muster()
        self._name_for_good(unit, table)
        table.note(_appeared, unit, "reserve")

    def _name_for_good(self, unit: F, table: Table) -> None:
        """A copy that comes into sight takes the next number, since a gap would give the unseen ones away."""
        if unit.hidden or unit.out == WAITING:
            return
        if unit.copy_of:
            _rename(unit, free_name(unit.copy_of, {each.name for each in self.units if not each.copy_of}), table)
            unit.copy_of = ""
        for other in self.units:
            if other.copy_of and other.name == unit.name:
                _rename(other, free_name(other.copy_of, {each.name for each in self.units}), table)

    def next_turn(self, table: Table) -> list[F]:
        """Begin a turn. Returns the reinforcements that it brings, for the game to `enter`."""
        self.begin_turn(table)
        return self.reinforce(table)

    def begin_turn(self, table: Table) -> None:
        self.turn += 1
        table.note(_turn_began, self.turn_name, self.turn)

    def reinforce(self, table: Table) -> list[F]:
        due = [unit for unit in self.units if unit.out == WAITING and 0 < unit.arrives <= self.turn]
        for unit in due:
            self.arrive(unit, table)
        return due


def _rename(unit: Fighter, name: str, table: Table) -> None:
    if name != unit.name:
        table.note(event, Kind.OTHER, f"{unit.name} is now called {name}", unit, secrecy="referee")
        unit.name = name


def _went_out(unit: Fighter) -> Event:
    verb = "has" if unit.out in ("fled", "surrendered") else "is"
    text = f"{unit.name} {verb} {unit.out}" if unit.outcome == unit.out else f"{unit.name} is out: {unit.outcome}"
    return event(Kind.OUT, text, unit, how=unit.out, tone="out")


def _appeared(unit: Fighter, how: str) -> Event:
    verb = "comes out of hiding" if how == "hiding" else "joins the battle"
    return event(Kind.ARRIVAL, f"{unit.name} {verb}", unit, how=how)


def _defected(unit: Fighter, side: str) -> Event:
    return event(Kind.DEFECTION, f"{unit.name} changes sides, to {side}", unit, amount=unit.side)


def _turn_began(name: str, turn: int) -> Event:
    return event(Kind.TURN, f"{name} {turn}", amount=turn, tone="heading")
