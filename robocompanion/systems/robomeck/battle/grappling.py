"""Who joins in a grapple, and how strong their hold is."""

from robocompanion.core.sums import Part, total
from robocompanion.systems.robomeck.battle.dice import HARD
from robocompanion.systems.robomeck.battle.state import (
    ASSISTING,
    Craft,
    RobomeckBattle,
)
from robocompanion.systems.robomeck.sheets.models import CLOSE

MOST_HELPERS = 3


def grapplers_of(battle: RobomeckBattle, unit: Craft, target: Craft) -> list[Craft]:
    ready = [ally for ally in battle.in_sight[unit.side] if ally is not unit and ASSISTING in ally.effects]
    near = [ally for ally in ready if battle.band(ally, target) <= CLOSE]
    return [unit, *sorted(near, key=lambda ally: -ally.build.strength)[:MOST_HELPERS]]


def strength_of(units: list[Craft]) -> list[Part]:
    return [(f"Str of {unit.name}", unit.build.strength) for unit in units]


def escape_dc(holders: list[Craft]) -> int:
    return HARD + total(strength_of(holders))
