"""Morale that comes by itself. What an exchange earns is added once both sides have struck."""

from robocompanion.core.rules.table import Table
from robocompanion.systems.iwaku.battle.state import IwakuBattle, Robot
from robocompanion.systems.iwaku.combat import log
from robocompanion.systems.iwaku.sheets.models import Trigger


def trigger(battle: IwakuBattle, unit: Robot, event: Trigger) -> None:
    if amount := unit.build.gains.get(event):
        battle.gains.append((unit.id, amount, event.value))


def count_attack(battle: IwakuBattle, unit: Robot) -> None:
    unit.times_attacked += 1
    if unit.times_attacked % 3 == 0:
        battle.gains.append((unit.id, 1, "attacked three times"))


def count_mending(battle: IwakuBattle, mender: Robot, unit: Robot) -> None:
    unit.times_mended += 1
    if unit.times_mended % 3 == 0:
        battle.gains.append((unit.id, 1, "repaired or restored three times"))
    trigger(battle, mender, Trigger.REPAIRING)


def count_armor_loss(battle: IwakuBattle, unit: Robot) -> None:
    if not unit.was_low and (unit.armor <= 1 or 4 * unit.armor <= unit.build.armor):
        unit.was_low = True
        battle.gains.append((unit.id, 1, "low armor"))


def count_damage(battle: IwakuBattle, attacker: Robot, target: Robot) -> None:
    if attacker.id not in target.damaged_by:
        target.damaged_by += (attacker.id,)
    count_armor_loss(battle, target)
    if target.build.gains:
        trigger(battle, target, Trigger.TAKING_DAMAGE)


def count_destruction(battle: IwakuBattle, victim: Robot) -> None:
    for ally in battle.standing[victim.side]:
        if ally.build.gains:
            trigger(battle, ally, Trigger.ALLY_DESTROYED)
    for enemy in battle.standing[1 - victim.side]:
        if enemy.build.gains:
            trigger(battle, enemy, Trigger.ENEMY_DESTROYED)
        if enemy.id in victim.damaged_by:
            enemy.victories += 1
            if enemy.victories % 3 == 0:
                battle.gains.append((enemy.id, 1, "three kills or assists"))


def rise(battle: IwakuBattle) -> bool:
    """Give everyone in the fight the morale of a new turn. Returns False where a house rule has done away with it."""
    rises = battle.rules["morale-each-turn"] == "yes"
    for unit in battle.standing[0] + battle.standing[1]:
        unit.morale += rises
    return rises


def add_gains(battle: IwakuBattle, table: Table) -> None:
    for index, amount, reason in battle.gains:
        unit = battle.units[index]
        if not unit.out:
            unit.morale += amount
            table.note(log.changed, unit, "morale", amount, reason)
    battle.gains.clear()
