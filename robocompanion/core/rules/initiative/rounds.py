"""Turn order, for the games in which units act one after another by initiative."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, TypeVar

from robocompanion.core.rules.battle import Battle
from robocompanion.core.rules.combat import CombatRules
from robocompanion.core.rules.events import Event, Kind, event
from robocompanion.core.rules.fighter import Fighter
from robocompanion.core.rules.table import Table


@dataclass(slots=True, eq=False, kw_only=True)
class Actor(Fighter):
    actions: int = 0  # Left this turn.

    @property
    def vitality(self) -> int:
        """What is left of the gauge whose end puts it out."""
        raise NotImplementedError

    @property
    def losable(self) -> int:
        """How much of its `vitality` a hit can take."""
        return max(0, self.vitality - self.indestructible)


A = TypeVar("A", bound=Actor)


@dataclass(slots=True, eq=False, kw_only=True)
class Rounds(Battle[A]):
    """Play goes round the `order`, one action each, until nobody has an action left."""

    turn_name: ClassVar[str] = "Round"
    order: list[int] = field(default_factory=list)
    cursor: int = 0
    attacked: list[int] = field(default_factory=list)  # The units that have been attacked this round.

    def begin_turn(self, table: Table) -> None:
        self.attacked = []
        Battle.begin_turn(self, table)

    def end_strike(self, attacker: A, targets: Sequence[A], table: Table) -> None:
        self.attacked += [each.id for each in targets if each.id not in self.attacked]
        Battle.end_strike(self, attacker, targets, table)

    def set_order(self, units: list[A]) -> None:
        self.order, self.cursor = [unit.id for unit in units], 0

    def up(self) -> A | None:
        for index in self.order[self.cursor :] + self.order[: self.cursor]:
            unit = self.units[index]
            if unit.actions > 0 and not unit.out:
                return unit
        return None

    def spend_action(self, unit: A) -> None:
        """The unit that is up acts, and play passes to the next."""
        unit.actions -= 1
        self.cursor = self.order.index(unit.id) + 1

    def pass_action(self, unit: A, table: Table) -> None:
        self.spend_action(unit)
        table.note(_passed, unit)

    def place(self, unit: A) -> int | None:
        return self.order.index(unit.id) + 1 if unit.id in self.order else None


def _passed(unit: Actor) -> Event:
    return event(Kind.PASS, f"{unit.name} passes", unit)


R = TypeVar("R", bound=Rounds[Any])


class InitiativeRules(CombatRules[R, A]):
    def acting_side(self, battle: R) -> int:
        unit: A | None = battle.up()
        return unit.side if unit else 0

    def give_move(self, battle: R, unit: A) -> None:
        unit.actions += 1
        if unit.id not in battle.order:
            battle.order.append(unit.id)
