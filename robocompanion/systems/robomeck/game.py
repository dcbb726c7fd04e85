"""Robomeck behind the game protocol."""

from robocompanion.core.rules.game import Game, TextFormat
from robocompanion.core.sheets.cues import Cues
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.review import Review
from robocompanion.core.sheets.sheet import Section, Sheet, SheetKind, Unit
from robocompanion.systems.robomeck.combat.rules import COMBAT
from robocompanion.systems.robomeck.generator import GENERATOR
from robocompanion.systems.robomeck.house_rules import HOUSE_RULES
from robocompanion.systems.robomeck.review.describe import describe
from robocompanion.systems.robomeck.review.problems import review
from robocompanion.systems.robomeck.review.reference import reference
from robocompanion.systems.robomeck.sheets import editing
from robocompanion.systems.robomeck.sheets.cues import cues
from robocompanion.systems.robomeck.sheets.models import Mecka, Mode, Pilot, Weapon
from robocompanion.systems.robomeck.tactics import HOLDING_FIRE, TACTICS


class Robomeck(Game):
    id = "robomeck"
    title = "Robomeck"
    credit = "The rules are from the Robomeck RPG, whose pages name no author."
    kinds = (SheetKind("pilot", "Pilot", Pilot), SheetKind("mecka", "Mecka", Mecka))
    house_rules = HOUSE_RULES
    awards = {"pilot": "XP"}
    earnings = {"experience": "XP before awards", "awards": "", "had_outrageous_fortune": ""}
    sample_enemies = {"Husk Trooper": 5, "Husk Mauler": 1, "Husk Bombard": 1, "Vesh the Unbowed": 1}
    combat = COMBAT
    tactics = TACTICS
    holding_fire = HOLDING_FIRE
    generator = GENERATOR

    def stat_block(self) -> TextFormat:
        from robocompanion.systems.robomeck.stat_block import BLOCK

        return BLOCK

    def review(self, unit: Unit, rules: Rules) -> list[Review]:
        return review(unit, rules)

    def describe(self, sheet: Sheet, rules: Rules) -> list[Section]:
        return describe(sheet, rules)

    def describe_unit(self, unit: Unit, rules: Rules) -> list[list[Section]]:
        return [describe(sheet, rules, unit) for sheet in unit]

    def cues(self, machine: Sheet) -> Cues:
        return cues(machine)

    def weapons(self, unit: Unit, rules: Rules) -> list[str]:
        return [each.name for sheet in unit if isinstance(sheet, Mecka) for each in sheet.weapons]

    def reference(self, rules: Rules) -> list[Section]:
        return reference(rules)

    def new_unit(self, rules: Rules) -> Unit:
        return Pilot(fortune=2), Mecka(modes=(Mode(name="Soldier"),), weapons=(Weapon(name="Gun Pod"),))

    def follow(self, sheet: Sheet, before: Sheet, after: Sheet) -> Sheet:
        if isinstance(sheet, Mecka) and isinstance(before, Mecka):
            return editing.with_modes_followed(sheet, before)
        return sheet

    def award(self, sheet: Sheet, points: int, reason: str) -> Sheet:
        return editing.with_award(sheet, points, reason)


GAME: Game = Robomeck()
