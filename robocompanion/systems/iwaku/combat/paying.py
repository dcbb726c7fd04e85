"""Paying for a roll."""

from robocompanion.core.rules.table import Table
from robocompanion.systems.iwaku.battle.build import Pool
from robocompanion.systems.iwaku.battle.state import IwakuBattle, Robot
from robocompanion.systems.iwaku.combat import log, morale


def pay(battle: IwakuBattle, unit: Robot, pool: Pool, table: Table) -> None:
    # The referee may have taken some away since the function was chosen.
    energy, armor = min(pool.energy, unit.energy), min(pool.armor, unit.armor - 1)
    unit.energy -= energy
    unit.armor -= armor
    if energy or armor:
        table.note(log.paid, unit, energy, armor)
    if armor:
        morale.count_armor_loss(battle, unit)
