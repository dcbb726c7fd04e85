"""The actions that are not attacks: Morale Raise, Repair, Restore, transforming, and using a seishin."""

from functools import partial

from robocompanion.core.rules.table import Table
from robocompanion.systems.iwaku.battle.build import UsableFunction
from robocompanion.systems.iwaku.battle.moves import morale_raised, successes_to_work
from robocompanion.systems.iwaku.battle.seishin_use import gain, granted
from robocompanion.systems.iwaku.battle.state import IwakuBattle, Robot
from robocompanion.systems.iwaku.combat import log, morale, terms
from robocompanion.systems.iwaku.combat.strike import begin_action, roll_pool, spend_luck
from robocompanion.systems.iwaku.sheets.seishin import Seishin


def _roll(battle: IwakuBattle, unit: Robot, function: UsableFunction, target: Robot, table: Table) -> tuple[int, int]:
    """Roll an action, again with Luck if it fails. Returns its successes, and the most that it could have had."""
    needs, pool = successes_to_work(battle, function, target), begin_action(battle, unit, function, table)
    on = partial(terms.aid, function, needs)
    roll = roll_pool(unit, function, pool, table, on, target)
    if pool.attack_mods.luck and roll.successes < needs:
        spend_luck(unit, table)
        roll = roll_pool(unit, function, pool, table, on, target)
    return roll.successes, pool.dice + (pool.pilot.dice + pool.pilot.sure if pool.pilot else 0)


def raise_morale(
    battle: IwakuBattle, unit: Robot, function: UsableFunction, targets: list[Robot], table: Table
) -> None:
    table.note(log.aided, unit, targets, function)
    successes, dice = _roll(battle, unit, function, targets[0], table)
    for target in targets:
        amount = morale_raised(successes, dice, successes_to_work(battle, function, target))
        target.morale += amount
        table.note(log.raised, target, function, successes, amount)


def mend(battle: IwakuBattle, unit: Robot, function: UsableFunction, target: Robot, table: Table) -> None:
    table.note(log.aided, unit, [target], function)
    successes, _ = _roll(battle, unit, function, target, table)
    amount = target.refill(function.gauge, successes)
    table.note(log.changed, target, function.gauge, amount, function.name)
    if amount:
        morale.count_mending(battle, unit, target)


def transform(battle: IwakuBattle, unit: Robot, function: UsableFunction, table: Table) -> None:
    successes, _ = _roll(battle, unit, function, unit, table)
    earlier = unit.progress.pop(function.index, 0)
    if successes + earlier >= function.needs:
        unit.forms[function.index] = battle.turn
    elif battle.rules["transform-accumulates"] == "yes":
        unit.progress[function.index] = successes + earlier
    table.note(log.transforming, unit, function, successes, earlier)


def revert(unit: Robot, function: UsableFunction, table: Table) -> None:
    del unit.forms[function.index]
    table.note(log.reverted, unit, function)


def use_seishin(battle: IwakuBattle, unit: Robot, seishin: Seishin, target: Robot, table: Table) -> None:
    unit.seishin_points -= seishin.cost
    unit.used_seishin += (seishin.name,)
    table.note(log.used_seishin, unit, seishin, target)
    bearer, effects = granted(unit, seishin, target)
    bearer.effects |= dict.fromkeys(effects, battle.effects_end)
    unit.moves += seishin.moves
    target.revealed |= seishin.target == "enemy"
    if seishin.fills:
        target.add(seishin.fills.gauge, amount := gain(seishin, target))
        table.note(log.changed, target, seishin.fills.gauge, amount, seishin.name)
