"""Whom the tactics consider attacking, in the games with initiative, and how a relaxed table picks among them."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

from robocompanion.core.rules.initiative.rounds import Actor, Rounds

A = TypeVar("A", bound=Actor)
FRESH = 3  # How many times as likely an enemy is to be picked while nobody has attacked it this round.


def marks(battle: Rounds[A], unit: A, can_harm: Callable[[A], bool] | None = None) -> list[A]:
    """The enemies worth attacking: those that the unit can harm, and that have something to lose.

    A mission may have narrowed the enemies in sight to a hunter's prey. If none of those will do, the rest count.
    """
    found = [each for each in filter(can_harm, battle.enemies(unit)) if not each.indestructible or each.losable]
    return found or [each for each in _in_sight(battle, unit, can_harm) if each.losable]


def _in_sight(battle: Rounds[A], unit: A, can_harm: Callable[[A], bool] | None) -> list[A]:
    return [each for each in filter(can_harm, battle.standing[1 - unit.side]) if not each.hidden]


def targets(battle: Rounds[A], unit: A, can_harm: Callable[[A], bool] | None = None) -> list[A]:
    """The enemies to pick from once an attack is decided on: the `marks`, or else any that it may be aimed at."""
    return marks(battle, unit, can_harm) or _in_sight(battle, unit, can_harm)


def relaxed_pick(battle: Rounds[A], enemies: Sequence[A], rng: Random) -> A:
    """Pick an enemy at random, leaning to those that have been left alone this round."""
    lots = [each for each in enemies for _ in range(1 if each.id in battle.attacked else FRESH)]
    return lots[int(rng.random() * len(lots))]
