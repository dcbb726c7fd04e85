"""The d20, and the two usual DCs."""

from collections.abc import Sequence

from robocompanion.core.sums import Part, total
from robocompanion.systems.robomeck.battle.state import Craft

HARD, VERY_HARD = 12, 18


def chance(bonus: int, dc: int) -> float:
    """The chance that a d20 plus `bonus` reaches `dc`. A natural 1 or 20 is nothing special."""
    faces = 21 + bonus - dc
    return 1 if faces > 20 else 0 if faces < 0 else faces / 20


def check_chance(unit: Craft, parts: Sequence[Part], dc: int) -> float:
    return chance(total(parts) + unit.bonus, dc)
