"""The game's combat rules, as the engine calls them."""

from robocompanion.core.rules.cards import Card
from robocompanion.core.rules.initiative.rolled import RolledInitiativeRules
from robocompanion.core.rules.table import Table
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Unit
from robocompanion.systems.rogue_space.battle.build import Build, build
from robocompanion.systems.rogue_space.battle.state import RogueSpaceBattle, Trooper
from robocompanion.systems.rogue_space.combat import cards, turns
from robocompanion.systems.rogue_space.combat.checks import CHECKS
from robocompanion.systems.rogue_space.sheets.catalog import SITUATIONS
from robocompanion.systems.rogue_space.sheets.models import Location


class RogueSpaceCombat(RolledInitiativeRules[RogueSpaceBattle, Trooper]):
    battle_type = RogueSpaceBattle
    fighter_type = Trooper
    checks = CHECKS
    effects = SITUATIONS
    bonus_name = "modifier"

    def build(self, unit: Unit, rules: Rules) -> Build:
        return build(unit, rules)

    def fresh(self, build: Build) -> Trooper:
        return Trooper(build=build, hp=dict(build.hp), actions=1)

    def roll_initiative(self, unit: Trooper, table: Table) -> int:
        return turns.roll_initiative(unit, table)

    def new_round(self, battle: RogueSpaceBattle, unit: Trooper) -> None:
        unit.actions = 1
        if battle.rules["initiative"] == "each-round":
            unit.initiative = None

    def act(self, battle: RogueSpaceBattle, unit: Trooper, table: Table) -> None:
        turns.act(battle, unit, table)

    def card(self, battle: RogueSpaceBattle, unit: Trooper) -> Card:
        return cards.card(battle, unit)

    def set_gauge(self, unit: Trooper, key: str, value: int) -> None:
        unit.hp[Location(key)] = value


COMBAT = RogueSpaceCombat()
