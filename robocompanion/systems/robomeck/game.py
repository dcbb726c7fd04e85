"""Robomeck behind the game protocol."""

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
from robocompanion.systems.robomeck.battle.build import STRIKE, firearms
from robocompanion.systems.robomeck.house_rules import HOUSE_RULES
from robocompanion.systems.robomeck.review.describe import describe
from robocompanion.systems.robomeck.review.problems import review
from robocompanion.systems.robomeck.review.reference import paper_rules, reference
from robocompanion.systems.robomeck.sheets import editing
from robocompanion.systems.robomeck.sheets.cues import cues
from robocompanion.systems.robomeck.sheets.models import Mecka, Mode, Pilot, Weapon, pilot_and_mecka


class RobomeckDescription(Description):
    def of(self, unit: Unit, rules: Rules) -> list[list[Section]]:
        return describe(unit, rules)

    def reference(self, rules: Rules) -> list[Section]:
        return reference(rules)

    def paper_rules(self, unit: Unit, rules: Rules) -> list[Section]:
        return paper_rules(rules)

    def cues(self, machine: Sheet) -> Cues:
        return cues(machine)

    def weapons(self, unit: Unit, rules: Rules) -> list[str]:
        pilot, mecka = pilot_and_mecka(unit)
        if mecka is None:
            return [each.name for each in firearms(pilot, rules)] if pilot else []
        return [each.name for each in mecka.weapons] + [STRIKE] * mecka.has_arms


class RobomeckEditing(Editing):
    def new_unit(self, rules: Rules) -> Unit:
        return Pilot(fortune=2), Mecka(modes=(Mode(name="Soldier"),), weapons=(Weapon(name="Gun Pod"),))

    def names_weapons(self, sheet: Sheet) -> bool:
        return isinstance(sheet, Mecka)

    def follow(self, sheet: Sheet, before: Sheet, after: Sheet) -> Sheet:
        if isinstance(sheet, Mecka) and isinstance(before, Mecka):
            return editing.with_modes_followed(sheet, before)
        return sheet


class RobomeckGrowth(Growth):
    awards = {"pilot": "XP"}
    earnings = {"experience": "XP before awards", "awards": "", "had_outrageous_fortune": ""}

    def earns(self, sheet: Sheet) -> bool:
        return isinstance(sheet, Pilot) and sheet.role == "character"

    def award(self, sheet: Sheet, points: int, reason: str) -> Sheet:
        return editing.with_award(sheet, points, reason)


class Robomeck(Game):
    id = "robomeck"
    title = "Robomeck"
    credit = "The rules are from the Robomeck RPG, whose pages name no author."
    kinds = (SheetKind("pilot", "Pilot", Pilot), SheetKind("mecka", "Mecka", Mecka))
    house_rules = HOUSE_RULES
    sample_enemies = {"Husk Trooper": 5, "Husk Mauler": 1, "Husk Bombard": 1, "Vesh the Unbowed": 1}
    description = RobomeckDescription()
    editing = RobomeckEditing()
    growth = RobomeckGrowth()

    def review(self, unit: Unit, rules: Rules) -> list[Review]:
        return review(unit, rules)

    @cached_property
    def combat(self) -> AnyCombat:
        from robocompanion.systems.robomeck.combat.rules import COMBAT

        return COMBAT

    @cached_property
    def tactics(self) -> Mapping[str, Tactics]:
        from robocompanion.systems.robomeck.tactics import TACTICS

        return TACTICS

    @cached_property
    def holding_fire(self) -> Tactics:
        from robocompanion.systems.robomeck.tactics import HOLDING_FIRE

        return HOLDING_FIRE

    @cached_property
    def generator(self) -> Generator:
        from robocompanion.systems.robomeck.generator import GENERATOR

        return GENERATOR

    @cached_property
    def stat_block(self) -> TextFormat:
        from robocompanion.systems.robomeck.stat_block import BLOCK

        return BLOCK


GAME: Game = Robomeck()
