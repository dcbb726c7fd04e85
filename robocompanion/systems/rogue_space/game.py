"""Rogue Space: MECHS behind the game protocol."""

from collections.abc import Mapping
from functools import cached_property

from robocompanion.core.game import Game, TextFormat
from robocompanion.core.game.description import Description
from robocompanion.core.game.editing import Editing
from robocompanion.core.game.growth import Growth
from robocompanion.core.rules.combat import AnyCombat
from robocompanion.core.rules.questions import Tactics
from robocompanion.core.sheets.cues import Cues
from robocompanion.core.sheets.generator import Generator
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.review import Review
from robocompanion.core.sheets.sheet import Section, Sheet, SheetKind, Unit
from robocompanion.systems.rogue_space.house_rules import HOUSE_RULES
from robocompanion.systems.rogue_space.review.describe import describe, paper_rules, reference
from robocompanion.systems.rogue_space.review.problems import review
from robocompanion.systems.rogue_space.sheets.catalog import UNARMED, Weapon, catalog
from robocompanion.systems.rogue_space.sheets.cues import cues
from robocompanion.systems.rogue_space.sheets.design import design
from robocompanion.systems.rogue_space.sheets.models import Mech, Pilot


class RogueSpaceDescription(Description):
    def of(self, unit: Unit, rules: Rules) -> list[list[Section]]:
        return describe(unit, rules)

    def reference(self, rules: Rules) -> list[Section]:
        return reference(rules)

    def paper_rules(self, unit: Unit, rules: Rules) -> list[Section]:
        return paper_rules(unit, rules)

    def cues(self, machine: Sheet) -> Cues:
        return cues(machine)

    def weapons(self, unit: Unit, rules: Rules) -> list[str]:
        sheet = unit[-1]
        if isinstance(sheet, Pilot):
            return [each.name for each in sheet.weapons]
        assert isinstance(sheet, Mech)
        items = design(sheet, catalog(rules)).items.values()
        return [*(item.name for item in items if isinstance(item, Weapon)), UNARMED]


class RogueSpaceEditing(Editing):
    def new_unit(self, rules: Rules) -> Unit:
        return Pilot(), Mech()

    def names_weapons(self, sheet: Sheet) -> bool:
        return isinstance(sheet, Pilot)


class RogueSpaceGrowth(Growth):
    earnings = {"budget": "own budget"}


class RogueSpace(Game):
    id = "rogue-space"
    title = "Rogue Space: MECHS"
    credit = "From the design notes “Rogue Space - MECHS: Update 2”, whose author the text does not name."
    kinds = (SheetKind("pilot", "Pilot", Pilot), SheetKind("mecha", "Mech", Mech))
    house_rules = HOUSE_RULES
    sample_enemies = {"Claim Jumper": 2, "Warden Skarn": 1, "Rocket Trooper": 2, "Rifle Trooper": 1}
    description = RogueSpaceDescription()
    editing = RogueSpaceEditing()
    growth = RogueSpaceGrowth()

    def review(self, unit: Unit, rules: Rules) -> list[Review]:
        return review(unit, rules)

    @cached_property
    def combat(self) -> AnyCombat:
        from robocompanion.systems.rogue_space.combat.rules import COMBAT

        return COMBAT

    @cached_property
    def tactics(self) -> Mapping[str, Tactics]:
        from robocompanion.systems.rogue_space.tactics import TACTICS

        return TACTICS

    @cached_property
    def holding_fire(self) -> Tactics:
        from robocompanion.systems.rogue_space.tactics import HOLDING_FIRE

        return HOLDING_FIRE

    @cached_property
    def generator(self) -> Generator:
        from robocompanion.systems.rogue_space.generator import GENERATOR

        return GENERATOR

    @cached_property
    def stat_block(self) -> TextFormat:
        from robocompanion.systems.rogue_space.stat_block import BLOCK

        return BLOCK


GAME: Game = RogueSpace()
