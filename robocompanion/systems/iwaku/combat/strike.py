"""One strike: the attack roll, each defense roll, and what comes of them."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from robocompanion.core.dice.pools import MAX_POOL
from robocompanion.core.rules.table import Table, Terms
from robocompanion.systems.iwaku.battle.aftermath import Aftermath, aftermath
from robocompanion.systems.iwaku.battle.build import TRANSFORM, Pool, PoolResult, Stance, UsableFunction
from robocompanion.systems.iwaku.battle.classic import each_pool_wins, judged
from robocompanion.systems.iwaku.battle.damage import calls_for_luck, outcome, overwhelms, totals
from robocompanion.systems.iwaku.battle.pools import Throw, action_pool, defense_pool, modifiers_at, morale_modifiers
from robocompanion.systems.iwaku.battle.state import IwakuBattle, Robot
from robocompanion.systems.iwaku.combat import classic, log, morale, terms
from robocompanion.systems.iwaku.combat.paying import pay
from robocompanion.systems.iwaku.sheets.models import AddOn, Trigger
from robocompanion.systems.iwaku.sheets.seishin import DIRECT_HIT, EFFORT, FLASH, LUCK

T = TypeVar("T")
_RESULTS = [PoolResult(successes) for successes in range(MAX_POOL + 1)]  # Made once, since a simulation rolls millions.


def begin_action(battle: IwakuBattle, unit: Robot, function: UsableFunction, table: Table) -> Pool:
    """Gather and pay for the pool of any roll but a defense."""
    if unit.asks_grant:
        classic.ask_grant(unit, function, table)
    pool = action_pool(unit, function)
    if pool.energy or pool.armor:
        pay(battle, unit, pool, table)
    unit.bonus = 0
    if unit.effects and function.use is not TRANSFORM:
        unit.effects.pop(EFFORT, None)
    return pool


def spend_luck(unit: Robot, table: Table) -> None:
    unit.effects.pop(LUCK, None)
    table.note(log.luck_spent, unit)


def roll_pool(
    unit: Robot, function: UsableFunction, pool: Pool, table: Table, on: Callable[[Robot, Pool, T], Terms], against: T
) -> PoolResult:
    """Roll a pool against something. `on` gives its terms, and is called only if a window wants them."""
    if pool.pilot:
        return classic.roll(unit, function, pool, table, partial(on, unit, pool, against))
    table.expect(on, unit, pool, against)
    if function.by_faces:
        rolled = table.roll(unit, function.name, pool.dice, 6, function.hits, pool.parts)
        return PoolResult(sum(face in function.hits for face in rolled), pips=sum(rolled))
    return _RESULTS[table.successes(unit, function.name, pool.dice, 6, function.hits, pool.parts)]


def roll_attack(battle: IwakuBattle, unit: Robot, weapon: UsableFunction, targets: list[Robot], table: Table) -> Throw:
    pool = begin_action(battle, unit, weapon, table)
    roll = roll_pool(unit, weapon, pool, table, terms.attack, targets)
    if pool.morale_parts:
        table.expect(terms.attack, unit, pool, targets)
        label = f"{weapon.name} against morale"
        successes = table.successes(unit, label, pool.morale_dice, 6, weapon.hits, pool.morale_parts)
        roll = roll._replace(on_morale=successes)
    return Throw(unit, pool, roll)


def roll_defense(
    battle: IwakuBattle, unit: Robot, guard: UsableFunction | None, stance: Stance, attack: Throw, table: Table
) -> Throw:
    morale.count_attack(battle, unit)
    if unit.asks_grant and guard and FLASH not in unit.effects:
        classic.ask_grant(unit, guard, table)
    pool = defense_pool(unit, guard, stance)
    if pool.defense_mods.flash:
        del unit.effects[FLASH]
    elif guard:
        if pool.energy or pool.armor:
            pay(battle, unit, pool, table)
        unit.bonus = 0
        return Throw(unit, pool, roll_pool(unit, guard, pool, table, terms.defense, attack))
    else:
        table.note(log.undefended, unit)
    return Throw(unit, pool, _RESULTS[0])


def rolls_again(attack: Throw, primary: Throw) -> bool:
    """Say whether Luck rolls an attack again. It is judged against the primary target's defense."""
    mods = modifiers_at(attack.unit, attack.pool, primary.unit)
    return calls_for_luck(attack.roll.successes, primary.roll.successes, mods, primary.pool.defense_mods)


def resolve(battle: IwakuBattle, attack: Throw, weapon: UsableFunction, defenses: list[Throw], table: Table) -> None:
    """Set one attack against each defense. The first is the primary target's."""
    attacker, mods = attack.unit, attack.pool.attack_mods
    if mods.luck and rolls_again(attack, defenses[0]):
        spend_luck(attacker, table)
        again = roll_pool(attacker, weapon, attack.pool, table, terms.attack, [each.unit for each in defenses])
        attack.roll = again._replace(on_morale=attack.roll.on_morale)
    any_hit, targets = False, []
    for defense in defenses:
        any_hit |= _land(battle, attack, weapon, defense, table)
        targets.append(defense.unit)
    if mods.direct_hit:
        attacker.effects.pop(DIRECT_HIT, None)
    if mods.boost and any_hit:
        attacker.effects.pop(mods.boost, None)
    battle.end_strike(attacker, targets, table)


def _land(battle: IwakuBattle, attack: Throw, weapon: UsableFunction, defense: Throw, table: Table) -> bool:
    """Set the attack against one defense, and return whether it hit."""
    attacker, target, ours, theirs = attack.unit, defense.unit, attack.roll, defense.roll
    mods = modifiers_at(attacker, attack.pool, target) if attacker.effects else attack.pool.attack_mods
    defense_mods = defense.pool.defense_mods
    if weapon.classic:
        mods = judged(mods, each_pool_wins(ours, theirs))
    outrolls = weapon.paradox and ours.pips > theirs.pips
    if outrolls and overwhelms(*totals(ours.successes, theirs.successes, mods, defense_mods)):
        table.note(log.paradox, attack, weapon, mods, defense)
        hit, amount = True, target.armor
    else:
        table.note(log.struck, attacker, weapon, ours.successes, mods, defense)
        result = outcome(ours.successes, theirs.successes, mods, defense_mods)
        hit, amount = result.hit, result.damage
    shaken = False
    if attack.pool.morale_parts and not defense_mods.flash and aftermath(target, weapon, hit, amount, False).armor:
        second = morale_modifiers(mods)
        table.note(log.struck, attacker, weapon, ours.on_morale, second, defense)
        shaken = outcome(ours.on_morale, theirs.successes, second, defense_mods).hit
    if hit or shaken:
        _suffer(battle, attack, target, aftermath(target, weapon, hit, amount, shaken), table)
    elif target.build.gains:
        morale.trigger(battle, target, Trigger.AVOIDING_DAMAGE)
    return hit


def _suffer(battle: IwakuBattle, attack: Throw, target: Robot, after: Aftermath, table: Table) -> None:
    """Leave the target as `aftermath` says, log the side effects, and keep the counts that this adds to."""
    attacker, damage = attack.unit, target.armor - after.armor
    after.apply(target, battle.effects_end)
    if damage:
        attacker.tally(target, damage, not after.armor)
        morale.count_damage(battle, attacker, target)
    if after.drained and (gained := attacker.refill("energy", after.drained)):
        table.note(log.changed, attacker, "energy", gained, AddOn.DRAIN.value)
    if after.sapped:
        table.note(log.changed, target, "energy", -1, AddOn.HYBRID_ENERGY.value)
    if after.shaken and not attack.pool.morale_parts:  # A pool of its own has been logged as a strike.
        table.note(log.changed, target, "morale", -1, AddOn.HYBRID_MORALE.value)
    for effect in after.effects:
        table.note(log.inflicted, target, effect)
    if after.out:
        battle.take_out(target, after.out, table)
        if not after.armor:
            morale.count_destruction(battle, target)
