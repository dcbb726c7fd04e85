"""Rounds for the games in which each unit rolls its own initiative."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Any, TypeVar

from robocompanion.core.rules.initiative.rounds import Actor, InitiativeRules, Rounds
from robocompanion.core.rules.table import Table


@dataclass(slots=True, eq=False, kw_only=True)
class InitiativeFighter(Actor):
    initiative: int | None = None  # None until it has rolled, so an interrupted start of a round picks up again.


HIGHEST_FIRST = "The highest acts first"

A = TypeVar("A", bound=InitiativeFighter)
R = TypeVar("R", bound=Rounds[Any])


class RolledInitiativeRules(InitiativeRules[R, A]):
    """The highest roll acts first. Of equal rolls, the one made first does, and the party rolls first."""

    @abstractmethod
    def roll_initiative(self, unit: A, table: Table) -> int: ...

    @abstractmethod
    def new_round(self, battle: R, unit: A) -> None:
        """Give a unit its actions and, if it is to roll again, clear its initiative."""

    @abstractmethod
    def act(self, battle: R, unit: A, table: Table) -> None:
        """Play one action of the unit that is up."""

    def perform(self, battle: R, table: Table) -> bool:
        """A newcomer has its actions from `fresh`, and rolls here before the next action."""
        unrolled = [unit for side in battle.standing for unit in side if unit.initiative is None]
        if unrolled:
            for unit in unrolled:
                self._take_place(battle, unit, self.roll_initiative(unit, table))
        elif up := battle.up():
            self.act(battle, up, table)
        else:
            return False
        return True

    def next_turn(self, battle: R, table: Table) -> None:
        for unit in battle.units:
            self.new_round(battle, unit)
        battle.set_order([unit for index in battle.order if (unit := battle.units[index]).initiative is not None])
        battle.next_turn(table)

    def _take_place(self, battle: R, unit: A, initiative: int) -> None:
        unit.initiative = initiative
        order = battle.order = [index for index in battle.order if battle.units[index].initiative is not None]
        if unit.id in order:  # The referee gave it a move before it had rolled.
            order.remove(unit.id)
        place = sum(battle.units[index].initiative >= initiative for index in order)
        order.insert(place, unit.id)
        if place < battle.cursor:
            battle.cursor += 1
