"""The d12 transforming robots behind the game protocol."""

from robocompanion.core.rules.game import Game, TextFormat
from robocompanion.core.sheets.cues import Cues
from robocompanion.core.sheets.editing import with_value
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.review import Review
from robocompanion.core.sheets.sheet import Award, Section, Sheet, SheetKind, Unit
from robocompanion.systems.d12_robots.combat.rules import COMBAT
from robocompanion.systems.d12_robots.generator import GENERATOR
from robocompanion.systems.d12_robots.house_rules import HOUSE_RULES
from robocompanion.systems.d12_robots.review.describe import describe
from robocompanion.systems.d12_robots.review.reference import reference
from robocompanion.systems.d12_robots.review.review import review
from robocompanion.systems.d12_robots.sheets import editing
from robocompanion.systems.d12_robots.sheets.cues import cues
from robocompanion.systems.d12_robots.sheets.models import Robot, as_robot
from robocompanion.systems.d12_robots.sheets.skills import WEAPONS
from robocompanion.systems.d12_robots.tactics import HOLDING_FIRE, TACTICS


class D12Robots(Game):
    id = "d12-robots"
    title = "d12 transforming robots"
    credit = "The d12 transforming robots are a fan-made game, whose text does not name its author."
    kinds = (SheetKind("robot", "Robot", Robot),)
    house_rules = HOUSE_RULES
    awards = {"robot": "skill points"}
    earnings = {"awards": "", "implant": "implanted quirk"}
    sample_enemies = {"Scrap Drone": 2, "Siegebell": 1, "Nightshear": 1, "Culvert": 1}
    combat = COMBAT
    tactics = TACTICS
    holding_fire = HOLDING_FIRE
    generator = GENERATOR

    def stat_block(self) -> TextFormat:
        from robocompanion.systems.d12_robots.stat_block import BLOCK

        return BLOCK

    def review(self, unit: Unit, rules: Rules) -> list[Review]:
        return [review(as_robot(sheet), rules) for sheet in unit]

    def describe(self, sheet: Sheet, rules: Rules) -> list[Section]:
        return describe(as_robot(sheet), rules)

    def cues(self, machine: Sheet) -> Cues:
        return cues(machine)

    def weapons(self, unit: Unit, rules: Rules) -> list[str]:
        return list(WEAPONS)

    def reference(self, rules: Rules) -> list[Section]:
        return reference(rules)

    def editable(self, sheet: Sheet, rules: Rules) -> Sheet:
        return editing.editable(as_robot(sheet))

    def follow(self, sheet: Sheet, before: Sheet, after: Sheet) -> Sheet:
        return editing.follow(as_robot(sheet), as_robot(before))

    def award(self, sheet: Sheet, points: int, reason: str) -> Sheet:
        award = with_value(Award(reason=reason), ("points",), points)
        return with_value(sheet, ("awards",), (*as_robot(sheet).awards, award))


GAME: Game = D12Robots()
