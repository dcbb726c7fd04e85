"""The game's combat rules, as the engine calls them."""

from contextlib import suppress

from robocompanion.core.rules.cards import Card
from robocompanion.core.rules.checks import Cancelled
from robocompanion.core.rules.initiative.rolled import HIGHEST_FIRST, RolledInitiativeRules
from robocompanion.core.rules.table import Table
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Unit
from robocompanion.systems.d12_robots.battle.build import Build, build
from robocompanion.systems.d12_robots.battle.pools import skill_pool
from robocompanion.systems.d12_robots.battle.state import EFFECTS, HAMPERED, Bot, D12RobotsBattle
from robocompanion.systems.d12_robots.combat import cards, forms, turns
from robocompanion.systems.d12_robots.combat.checks.listing import CHECKS
from robocompanion.systems.d12_robots.combat.rolls import roll
from robocompanion.systems.d12_robots.sheets.models import as_robot
from robocompanion.systems.d12_robots.sheets.skills import POWER
from robocompanion.systems.d12_robots.sheets.terrain import Ground


class D12RobotsCombat(RolledInitiativeRules[D12RobotsBattle, Bot]):
    battle_type = D12RobotsBattle
    fighter_type = Bot
    checks = CHECKS
    effects = EFFECTS

    def build(self, unit: Unit, rules: Rules) -> Build:
        return build(as_robot(unit[0]), rules)

    def fresh(self, build: Build) -> Bot:
        return Bot(build=build, actions=1, implant=build.sheet.implant)

    def roll_initiative(self, unit: Bot, table: Table) -> int:
        pool = skill_pool(unit, POWER)._replace(label="Power, for turn order")
        return roll(table, unit, pool, about=HIGHEST_FIRST).hits

    def new_round(self, battle: D12RobotsBattle, unit: Bot) -> None:
        unit.actions, unit.changed, unit.moving = 1, False, None
        if battle.rules["initiative"] == "each-round":
            unit.initiative = None

    def act(self, battle: D12RobotsBattle, unit: Bot, table: Table) -> None:
        with suppress(Cancelled):
            turns.act(battle, unit, table)

    def tidy(self, battle: D12RobotsBattle, table: Table) -> None:
        for unit in battle.units:
            if unit.members and (unit.out or any(battle.units[each].side != unit.side for each in unit.members)):
                forms.separate(battle, unit, table)

    def card(self, battle: D12RobotsBattle, unit: Bot) -> Card:
        return cards.card(battle, unit)

    def heading(self, battle: D12RobotsBattle) -> str:
        below = battle.ground if battle.ground is Ground.WATER else f"{battle.ground} ground"
        return f"{super().heading(battle)} · {below}, {battle.sky.lower()}"

    def set_gauge(self, unit: Bot, key: str, value: int) -> None:
        unit.damage = max(0, unit.build.tables.damage_limit - value)

    def add_effect(self, battle: D12RobotsBattle, unit: Bot, name: str) -> None:
        unit.effects[name] = unit.effects.get(name, 0) + 1 if name in HAMPERED.values() else 1

    def sheets_after(self, unit: Bot, sheets: Unit) -> Unit:
        return tuple(sheet.but(implant=unit.implant) for sheet in sheets)


COMBAT = D12RobotsCombat()
