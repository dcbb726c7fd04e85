"""Rogue Space: MECHS behind the game protocol."""

from robocompanion.core.rules.game import Game, TextFormat
from robocompanion.core.sheets.cues import Cues
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.review import Review
from robocompanion.core.sheets.sheet import Section, Sheet, SheetKind, Unit
from robocompanion.systems.rogue_space.combat.rules import COMBAT
from robocompanion.systems.rogue_space.generator import GENERATOR
from robocompanion.systems.rogue_space.house_rules import HOUSE_RULES
from robocompanion.systems.rogue_space.review.describe import describe_unit, paper_rules, reference
from robocompanion.systems.rogue_space.review.problems import review
from robocompanion.systems.rogue_space.sheets.catalog import UNARMED, Weapon, catalog
from robocompanion.systems.rogue_space.sheets.cues import cues
from robocompanion.systems.rogue_space.sheets.design import design
from robocompanion.systems.rogue_space.sheets.models import Mech, Pilot
from robocompanion.systems.rogue_space.tactics import HOLDING_FIRE, TACTICS


class RogueSpace(Game):
    id = "rogue-space"
    title = "Rogue Space: MECHS"
    credit = "From the design notes “Rogue Space - MECHS: Update 2”, whose author the text does not name."
    kinds = (SheetKind("pilot", "Pilot", Pilot), SheetKind("mecha", "Mech", Mech))
    house_rules = HOUSE_RULES
    earnings = {"budget": "own budget"}
    sample_enemies = {"Claim Jumper": 2, "Warden Skarn": 1, "Rocket Trooper": 2, "Rifle Trooper": 1}
    combat = COMBAT
    tactics = TACTICS
    holding_fire = HOLDING_FIRE
    generator = GENERATOR

    def stat_block(self) -> TextFormat:
        from robocompanion.systems.rogue_space.stat_block import BLOCK

        return BLOCK

    def review(self, unit: Unit, rules: Rules) -> list[Review]:
        return review(unit, rules)

    def describe(self, sheet: Sheet, rules: Rules) -> list[Section]:
        return describe_unit((sheet,), rules)[0]

    def describe_unit(self, unit: Unit, rules: Rules) -> list[list[Section]]:
        return describe_unit(unit, rules)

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

    def reference(self, rules: Rules) -> list[Section]:
        return reference(rules)


GAME: Game = RogueSpace()
