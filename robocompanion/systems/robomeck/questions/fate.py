"""The question of whether a pilot spends a Fortune or Experience Point."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from robocompanion.core.rules.questions import DECLINE_KEY, Option, Question
from robocompanion.systems.robomeck.battle.state import Craft


class Stake(Enum):
    HIT = "A point makes the hit a miss."
    CRAFT = "It may cost the craft. A point makes the hit a miss."
    CHECK = "A point makes it a success."
    LIFE = "Their life is at stake."
    LUCK = "A point brings some small thing or help that they need."


class Point(Enum):
    FORTUNE = "Spend a Fortune Point"
    EXPERIENCE = "Spend an Experience Point"
    NONE = "Let it stand"


@dataclass(slots=True)
class Fate(Question[Point]):
    """Asks whether a pilot spends a point to undo a hit or a failure."""

    unit: Craft
    stake: Stake
    what: str
    damage: int = 0
    xp_only: bool = False
    attacker: Craft | None = None  # Whose hit it is, and with which `weapon`.
    weapon: str = ""
    enemies: Sequence[Craft] = ()  # Those whose hits may be yet to come.

    def prompt(self) -> str:
        damage = f" for {self.damage} damage" if self.damage else ""
        if self.attacker:
            hit = f"{self.attacker.name} hits with {self.weapon}{damage}"
            return f"{hit}. Does {self.unit.name} cheat fate? {self.stake.value}"
        return f"{self.unit.name}: cheat fate on {self.what}{damage}? {self.stake.value}"

    def why_not(self, point: Point) -> str:
        unit = self.unit
        if point is Point.FORTUNE:
            return "Only XP can undo this" if self.xp_only else "" if unit.fortune else "No Fortune Points left"
        if unit.build.pilot.role != "character":
            return "Only player characters spend XP"
        if unit.fortune and not self.xp_only:
            return "Fortune Points go first"
        return "" if unit.xp else "No unspent XP"

    def options(self) -> list[Option[Point]]:
        points = {
            Point.FORTUNE: (self.unit.fortune, "Fortune Points come back after a turn of rest."),
            Point.EXPERIENCE: (self.unit.xp, "It is gone for good, and the referee decides on a consequence."),
        }
        spend = [
            Option(point, point.value, f"{left} left", about=about, why_not=self.why_not(point))
            for point, (left, about) in points.items()
        ]
        return [*spend, Option(Point.NONE, Point.NONE.value, key=DECLINE_KEY)]
