"""Paying for a roll."""

from robocompanion.core.rules.table import Table
from robocompanion.systems.iwaku.battle.build import Pool
from robocompanion.systems.iwaku.battle.state import IwakuBattle, Robot
from robocompanion.systems.iwaku.combat import log, morale


def pay(battle: IwakuBattle, unit: Robot, pool: Pool, table: Table) -> None:
    energy, armor = unit.pay(pool)
    if energy or armor:
        table.note(log.paid, unit, energy, armor)
    if armor:
        morale.count_armor_loss(battle, unit)
