"""The game's combat rules, as the engine calls them."""

from robocompanion.core.errors import UserError
from robocompanion.core.rules.cards import Card
from robocompanion.core.rules.initiative.rolled import HIGHEST_FIRST, RolledInitiativeRules
from robocompanion.core.rules.table import Table, Terms
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Unit
from robocompanion.systems.multi_lock.battle.build import Build, build
from robocompanion.systems.multi_lock.battle.state import LAUNCHER, Machine, MultiLockBattle
from robocompanion.systems.multi_lock.combat import attack, cards
from robocompanion.systems.multi_lock.combat.checks import CHECKS
from robocompanion.systems.multi_lock.sheets.models import as_mecha


class MultiLockCombat(RolledInitiativeRules[MultiLockBattle, Machine]):
    battle_type = MultiLockBattle
    fighter_type = Machine
    checks = CHECKS
    bonus_name = "bonus"

    def build(self, unit: Unit, rules: Rules) -> Build:
        built = build(as_mecha(unit[0]))
        if built.faults:
            raise UserError(f"{built.mecha.name or 'This mecha'} cannot fight. {built.faults[0].message}")
        return built

    def fresh(self, build: Build) -> Machine:
        mecha = build.mecha
        ammunition = [launcher.ammunition for launcher in mecha.launchers]
        return Machine(build=build, mdc=mecha.mdc, ammunition=ammunition, actions=mecha.attacks)

    def roll_initiative(self, unit: Machine, table: Table) -> int:
        bonus = unit.build.mecha.initiative
        adds = [("Bonus", bonus)] if bonus else []
        table.expect(Terms, HIGHEST_FIRST, adds=adds)
        return table.roll(unit, "initiative", 1, 20, why=adds)[0] + bonus

    def new_round(self, battle: MultiLockBattle, unit: Machine) -> None:
        unit.actions, unit.initiative = unit.build.mecha.attacks, None

    def act(self, battle: MultiLockBattle, unit: Machine, table: Table) -> None:
        attack.act(battle, unit, table)

    def card(self, battle: MultiLockBattle, unit: Machine) -> Card:
        return cards.card(battle, unit)

    def set_gauge(self, unit: Machine, key: str, value: int) -> None:
        if key.startswith(LAUNCHER):
            unit.ammunition[int(key.removeprefix(LAUNCHER))] = value
        elif key == "actions":
            unit.actions = value
        else:
            unit.mdc = value


COMBAT = MultiLockCombat()
