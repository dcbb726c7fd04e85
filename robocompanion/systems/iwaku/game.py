"""Iwaku behind the game protocol."""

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
from robocompanion.core.sheets.generator import Generator
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.review import Review
from robocompanion.core.sheets.sheet import Section, Sheet, SheetKind, Unit
from robocompanion.systems.iwaku.battle.building import is_attack
from robocompanion.systems.iwaku.house_rules import HOUSE_RULES
from robocompanion.systems.iwaku.review import classic, plan
from robocompanion.systems.iwaku.review.describe import describe
from robocompanion.systems.iwaku.review.full import full_review
from robocompanion.systems.iwaku.review.on_paper import function_rolls, transform_tracks
from robocompanion.systems.iwaku.review.problems import review
from robocompanion.systems.iwaku.review.reference import REFERENCE
from robocompanion.systems.iwaku.sheets import editing
from robocompanion.systems.iwaku.sheets.cues import cues
from robocompanion.systems.iwaku.sheets.editions import CLASSIC, edition
from robocompanion.systems.iwaku.sheets.models import Mecha, Pilot


class IwakuDescription(Description):
    def of(self, unit: Unit, rules: Rules) -> list[list[Section]]:
        rolls = function_rolls(unit, rules)
        return [describe(sheet, rules, rolls) for sheet in unit]

    def reference(self, rules: Rules) -> tuple[Section, ...]:
        return classic.REFERENCE if edition(rules) is CLASSIC else REFERENCE

    def paper_tracks(self, unit: Unit, rules: Rules) -> list[Gauge]:
        return transform_tracks(unit, rules)

    def cues(self, machine: Sheet) -> Cues:
        return cues(machine)

    def weapons(self, unit: Unit, rules: Rules) -> list[str]:
        functions = (each for sheet in unit if isinstance(sheet, Mecha) for each in sheet.functions)
        return [each.name for each in functions if is_attack(each)]


class IwakuEditing(Editing):
    def new_unit(self, rules: Rules) -> Unit:
        return editing.new_unit()

    def editable(self, sheet: Sheet, rules: Rules) -> Sheet:
        return editing.editable(sheet, rules)

    def as_stored(self, sheet: Sheet, rules: Rules) -> Sheet:
        return editing.as_stored(sheet, rules)

    def follow(self, sheet: Sheet, before: Sheet, after: Sheet) -> Sheet:
        return editing.follow(sheet, before, after)


class IwakuGrowth(Growth):
    awards = {"pilot": "points", "mecha": "points"}
    earnings = {"budget": "budget", "awards": ""}

    def award(self, sheet: Sheet, points: int, reason: str) -> Sheet:
        return editing.award(sheet, points, reason)

    def affordable_plans(self, unit: Unit, rules: Rules) -> list[str]:
        return [each.label for each in plan.due(unit, rules)]

    def with_earnings(self, build: Unit, earned: Unit, rules: Rules) -> Unit:
        costs = [each.total for each in review(build, rules)]
        return editing.divided_as(super().with_earnings(build, earned, rules), build, costs)


class Iwaku(Game):
    id = "iwaku"
    title = "Super Robot Taisen Iwaku"
    credit = "Super Robot Taisen Iwaku is by Paorou-sama."
    kinds = (SheetKind("pilot", "Pilot", Pilot), SheetKind("mecha", "Mecha", Mecha))
    house_rules = HOUSE_RULES
    sample_enemies = {"Scrap Raider": 2, "Picket Drone": 1, "Captain Sable": 1}
    description = IwakuDescription()
    editing = IwakuEditing()
    growth = IwakuGrowth()

    def review(self, unit: Unit, rules: Rules) -> list[Review]:
        return full_review(unit, rules)

    def price(self, unit: Unit, rules: Rules) -> list[Review]:
        return review(unit, rules)

    def sample_rules(self) -> list[Rules]:
        return [{}, {"edition": "classic"}]

    def sample_set(self, rules: Rules) -> str:
        return f"{self.id}-classic" if edition(rules) is CLASSIC else self.id

    @cached_property
    def combat(self) -> AnyCombat:
        from robocompanion.systems.iwaku.combat.rules import COMBAT

        return COMBAT

    @cached_property
    def tactics(self) -> Mapping[str, Tactics]:
        from robocompanion.systems.iwaku.tactics import TACTICS

        return TACTICS

    @cached_property
    def generator(self) -> Generator:
        from robocompanion.systems.iwaku.generator import GENERATOR

        return GENERATOR

    @cached_property
    def stat_block(self) -> TextFormat:
        from robocompanion.systems.iwaku.stat_block import BLOCK

        return BLOCK


GAME: Game = Iwaku()
