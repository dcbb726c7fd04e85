"""An attack: one strike roll, then each target's answer to its own share."""

from collections.abc import Callable
from functools import partial

from robocompanion.core.rules.table import Table, Terms
from robocompanion.core.sums import Part, total
from robocompanion.systems.multi_lock.battle.build import Shot, dice_of
from robocompanion.systems.multi_lock.battle.reactions import Evasion
from robocompanion.systems.multi_lock.battle.state import D20, Inbound, Machine, MultiLockBattle, damage_taken
from robocompanion.systems.multi_lock.combat import log, terms
from robocompanion.systems.multi_lock.questions import Attack, Blast, Lock, React, split


def roll_d20(unit: Machine, label: str, parts: tuple[Part, ...], table: Table, on: Callable[[], Terms]) -> D20:
    """Roll a d20 with its bonus. It uses up the referee's, which may be granted while the die is awaited."""
    table.expect(terms.adding, unit, parts, on)
    face = table.roll(unit, label, 1, 20, why=parts + unit.bonus_parts)[0]
    if unit.bonus:
        parts += unit.spend_bonus()
    return D20(face, face + total(parts), parts)


def act(battle: MultiLockBattle, unit: Machine, table: Table) -> None:
    shot = table.choose(Attack(unit, battle))
    if shot is None:
        battle.spend_action(unit)
        table.note(log.passed, unit)
        return
    lock = Lock(unit, battle, shot, [])
    while added := table.choose(lock):
        lock.chosen += added
    battle.spend_action(unit)
    spent = unit.fire(shot)
    battle.show(unit, table)
    volley = split(shot, lock.chosen)
    table.note(log.fired, unit, shot, volley, spent)
    strike = roll_d20(unit, "to strike", unit.strike(shot.weapon), table, terms.strike)
    table.note(log.struck, unit, shot, lock.chosen, strike)
    for target, share in volley.items():
        # An earlier share's blast may have destroyed it, or the referee have changed its side.
        if strike.strikes and not target.out and target.side != unit.side:
            inbound = Inbound(unit, target, share, strike)
            landing = _react(battle, inbound, table)
            if landing == share.size:
                _land(battle, inbound, table)
            elif landing:
                _land(battle, Inbound(unit, target, Shot(shot.weapon, landing), strike), table)
    battle.end_strike(unit, lock.chosen, table)


def _react(battle: MultiLockBattle, inbound: Inbound, table: Table) -> int:
    """Let the target dodge or intercept. Returns how much of its share gets through."""
    attacker, target, share, strike = inbound
    reaction = table.choose(React(target, battle, share, strike, attacker))
    if reaction is Evasion.TAKE:
        return share.size
    target.actions -= 1
    if reaction is Evasion.DODGE:
        dodge = roll_d20(target, "to dodge", target.dodge, table, partial(terms.dodge, inbound))
        table.note(log.dodged, inbound, dodge)
        return 0 if dodge.matches(strike) else share.size
    spent = target.fire(reaction)
    label, bonus = f"to intercept with {reaction.label}", target.intercept(reaction.weapon)
    aim = roll_d20(target, label, bonus, table, partial(terms.interception, strike))
    if not aim.intercepts(strike):
        table.note(log.failed_to_intercept, inbound, aim, spent)
        return share.size
    done, d100, more = battle.interception(share.size, reaction), 0, 0
    if done.bands:
        table.expect(terms.leftovers, done)
        d100 = table.roll(target, "for the rest of the volley", 1, 100)[0]
        more = done.more(d100)
    elif done.faces and done.left:
        table.expect(terms.leftovers, done)
        more = table.successes(target, "for each leftover", done.left, 6, range(1, done.faces + 1))
    table.note(log.intercepted, inbound, aim, spent, done=done, d100=d100, more=more)
    return done.left - more


def _land(battle: MultiLockBattle, inbound: Inbound, table: Table) -> None:
    unit, target, share, _ = inbound
    rolled = dice_of(share).roll(table, unit, f"damage for {share.label}", partial(terms.damage, battle, inbound))
    _damage(battle, inbound, rolled, table)
    if share.missiles and battle.blasts:
        blast = Blast(unit, battle, [target])
        while bystander := table.choose(blast):
            blast.caught.append(bystander)
            _damage(battle, inbound._replace(target=bystander), rolled, table, blast=True)


def _damage(battle: MultiLockBattle, inbound: Inbound, rolled: int, table: Table, blast: bool = False) -> None:
    unit, target, share, strike = inbound
    roll = None
    if share.missiles:
        roll = roll_d20(target, "with the impact", target.roll, table, partial(terms.impact, inbound, rolled, blast))
    rolled_with_it = roll is not None and roll.matches(strike)
    damage = damage_taken(rolled, strike.critical, halvings=blast + rolled_with_it)
    lost = min(damage, target.losable)
    table.note(log.damaged, inbound, roll, rolled=rolled, blast=blast, damage=damage, lost=lost)
    target.mdc -= lost
    unit.tally(target, lost, kill=not target.mdc)
    if not target.mdc:
        battle.take_out(target, "destroyed", table)
