"""An attack: one strike roll, then each target's answer to its own share."""

from collections.abc import Callable
from functools import partial

from robocompanion.core.rules.table import Table, Terms
from robocompanion.core.sums import Part, total
from robocompanion.systems.multi_lock.battle.build import Shot, dice_of
from robocompanion.systems.multi_lock.battle.reactions import Evasion
from robocompanion.systems.multi_lock.battle.state import D20, Inbound, Machine, MultiLockBattle, damage_taken, split
from robocompanion.systems.multi_lock.combat import log, terms
from robocompanion.systems.multi_lock.questions import Attack, Blast, Lock, React


def _roll_d20(table: Table, unit: Machine, label: str, parts: tuple[Part, ...], needs: Callable[[], Terms]) -> D20:
    """Roll a d20 and add these parts. It uses up the referee's bonus, even one granted while the die is awaited."""
    table.expect(terms.adding, unit, parts, needs)
    face = table.roll(unit, label, 1, 20, why=parts + unit.bonus_parts)[0]
    if unit.bonus:
        parts += unit.spend_bonus()
    return D20(face, face + total(parts), parts)


def act(battle: MultiLockBattle, unit: Machine, table: Table) -> None:
    """Spend one of a unit's attacks."""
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
    strike = _roll_d20(table, unit, "to strike", unit.to_strike(shot.weapon), terms.strike)
    table.note(log.struck, unit, shot, lock.chosen, strike)
    for target, share in volley.items():
        # An earlier share's blast may have destroyed it, or the referee have changed its side.
        if strike.strikes and not target.out and target.side != unit.side:
            inbound = Inbound(unit, target, share, strike)
            landing = _react(battle, inbound, table)
            if landing == share.size:
                _land(battle, inbound, table)
            elif landing:
                _land(battle, inbound._replace(share=Shot(shot.weapon, landing)), table)
    battle.end_strike(unit, lock.chosen, table)


def _react(battle: MultiLockBattle, inbound: Inbound, table: Table) -> int:
    """Let the target dodge or intercept. Returns how much of its share gets through."""
    attacker, target, share, strike = inbound
    reaction = table.choose(React(target, battle, share, strike, attacker))
    if reaction is Evasion.TAKE:
        return share.size
    target.actions -= 1
    if reaction is Evasion.DODGE:
        dodge = _roll_d20(table, target, "to dodge", target.to_dodge, partial(terms.dodge, inbound))
        table.note(log.dodged, inbound, dodge)
        return 0 if dodge.matches(strike) else share.size
    return _intercept(battle, inbound, reaction, table)


def _intercept(battle: MultiLockBattle, inbound: Inbound, counter: Shot, table: Table) -> int:
    """Shoot at a share of missiles. Returns how many of them get through."""
    _, target, share, strike = inbound
    spent = target.fire(counter)
    aim = _roll_d20(
        table, target, "to intercept", target.to_intercept(counter.weapon), partial(terms.interception, strike)
    )
    if not aim.intercepts(strike):
        table.note(log.failed_to_intercept, inbound, counter, aim, spent)
        return share.size
    interception, d100, more = battle.interception(share.size, counter), 0, 0
    if interception.bands:
        table.expect(terms.leftovers, interception)
        d100 = table.roll(target, "for the rest of the volley", 1, 100)[0]
        more = interception.more(d100)
    elif interception.faces and interception.left:
        table.expect(terms.leftovers, interception)
        more = table.successes(target, "for each leftover", interception.left, 6, range(1, interception.faces + 1))
    table.note(log.intercepted, inbound, counter, aim, spent=spent, interception=interception, d100=d100, more=more)
    return interception.left - more


def _land(battle: MultiLockBattle, inbound: Inbound, table: Table) -> None:
    """Roll a share's damage, and deal it to the target and to those in the blast."""
    unit, target, share, _ = inbound
    rolled = dice_of(share).roll(table, unit, "damage", partial(terms.damage, battle, inbound))
    _damage(battle, inbound, rolled, table)
    if share.missiles and battle.blasts:
        blast = Blast(unit, battle, [target])
        while bystander := table.choose(blast):
            blast.caught.append(bystander)
            _damage(battle, inbound._replace(target=bystander), rolled, table, blast=True)


def _damage(battle: MultiLockBattle, inbound: Inbound, rolled: int, table: Table, *, blast: bool = False) -> None:
    """Deal rolled damage to one unit, which rolls with the impact of missiles."""
    unit, target, share, strike = inbound
    roll = None
    if share.missiles:
        roll = _roll_d20(
            table, target, "with the impact", target.to_roll, partial(terms.impact, inbound, rolled, blast)
        )
    rolled_with_it = roll is not None and roll.matches(strike)
    damage = damage_taken(rolled, strike.critical, halvings=blast + rolled_with_it)
    lost = min(damage, target.losable)
    table.note(log.damaged, inbound, roll, rolled=rolled, blast=blast, damage=damage, lost=lost)
    target.mdc -= lost
    unit.tally(target, lost, kill=not target.mdc)
    if not target.mdc:
        battle.take_out(target, "destroyed", table)
