"""The d12 transforming robots behind the game protocol."""

from collections.abc import Mapping
from functools import cached_property

from robocompanion.core.game import Game, TextFormat
from robocompanion.core.game.description import Description
from robocompanion.core.game.editing import Editing
from robocompanion.core.game.growth import Growth
from robocompanion.core.rules.cards import Gauge
from robocompanion.core.rules.combat import AnyCombat
from robocompanion.core.rules.questions import Tactics
from robocompanion.core.sheets.cues import Cues
from robocompanion.core.sheets.editing import with_value
from robocompanion.core.sheets.generator import Generator
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.review import Review
from robocompanion.core.sheets.sheet import Award, Section, Sheet, SheetKind, Unit
from robocompanion.systems.d12_robots.house_rules import HOUSE_RULES
from robocompanion.systems.d12_robots.review.describe import describe, limb_tracks
from robocompanion.systems.d12_robots.review.reference import paper_rules, reference
from robocompanion.systems.d12_robots.review.review import review
from robocompanion.systems.d12_robots.sheets import editing
from robocompanion.systems.d12_robots.sheets.cues import cues
from robocompanion.systems.d12_robots.sheets.models import Robot, as_robot
from robocompanion.systems.d12_robots.sheets.skills import WEAPONS


class D12RobotsDescription(Description):
    def of(self, unit: Unit, rules: Rules) -> list[list[Section]]:
        return [describe(as_robot(sheet), rules) for sheet in unit]

    def reference(self, rules: Rules) -> list[Section]:
        return reference(rules)

    def paper_rules(self, unit: Unit, rules: Rules) -> list[Section]:
        return paper_rules(as_robot(unit[0]), rules)

    def paper_tracks(self, unit: Unit, rules: Rules) -> list[Gauge]:
        return limb_tracks(as_robot(unit[0]))

    def cues(self, machine: Sheet) -> Cues:
        return cues(machine)

    def weapons(self, unit: Unit, rules: Rules) -> list[str]:
        return list(WEAPONS)


class D12RobotsEditing(Editing):
    def new_unit(self, rules: Rules) -> Unit:
        return (Robot(),)

    def editable(self, sheet: Sheet, rules: Rules) -> Sheet:
        return editing.editable(as_robot(sheet))

    def follow(self, sheet: Sheet, before: Sheet, after: Sheet) -> Sheet:
        return editing.follow(as_robot(sheet), as_robot(before))


class D12RobotsGrowth(Growth):
    awards = {"robot": "skill points"}
    earnings = {"awards": "", "implant": "implanted quirk"}

    def award(self, sheet: Sheet, points: int, reason: str) -> Sheet:
        award = with_value(Award(reason=reason), ("points",), points)
        return with_value(sheet, ("awards",), (*as_robot(sheet).awards, award))


class D12Robots(Game):
    id = "d12-robots"
    title = "d12 transforming robots"
    credit = "The d12 transforming robots are a fan-made game, whose text does not name its author."
    kinds = (SheetKind("robot", "Robot", Robot),)
    house_rules = HOUSE_RULES
    sample_enemies = {"Scrap Drone": 2, "Siegebell": 1, "Nightshear": 1, "Culvert": 1}
    description = D12RobotsDescription()
    editing = D12RobotsEditing()
    growth = D12RobotsGrowth()

    def review(self, unit: Unit, rules: Rules) -> list[Review]:
        return [review(as_robot(sheet), rules) for sheet in unit]

    @cached_property
    def combat(self) -> AnyCombat:
        from robocompanion.systems.d12_robots.combat.rules import COMBAT

        return COMBAT

    @cached_property
    def tactics(self) -> Mapping[str, Tactics]:
        from robocompanion.systems.d12_robots.tactics import TACTICS

        return TACTICS

    @cached_property
    def holding_fire(self) -> Tactics:
        from robocompanion.systems.d12_robots.tactics import HOLDING_FIRE

        return HOLDING_FIRE

    @cached_property
    def generator(self) -> Generator:
        from robocompanion.systems.d12_robots.generator import GENERATOR

        return GENERATOR

    @cached_property
    def stat_block(self) -> TextFormat:
        from robocompanion.systems.d12_robots.stat_block import BLOCK

        return BLOCK


GAME: Game = D12Robots()
