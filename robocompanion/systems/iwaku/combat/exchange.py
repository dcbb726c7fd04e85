"""An exchange, in the rulebook's order: counterstrike, attack, defense, then counterattack or Support Attack.

A mission may take any unit out, or change its side, at the end of each strike. So each step looks again.
"""

from robocompanion.core.rules.table import Table
from robocompanion.systems.iwaku.battle.answers import IncomingAttack, Reaction, can_press_on, guards, supporters
from robocompanion.systems.iwaku.battle.build import COUNTER, UsableFunction
from robocompanion.systems.iwaku.battle.pools import Throw
from robocompanion.systems.iwaku.battle.state import IwakuBattle, Robot
from robocompanion.systems.iwaku.combat import log
from robocompanion.systems.iwaku.combat.strike import resolve, roll_attack, roll_defense, rolls_again
from robocompanion.systems.iwaku.questions.reactions import Defend, PickCounter, React, StrikeFirst, SupportAttack


def exchange(battle: IwakuBattle, attacker: Robot, weapon: UsableFunction, targets: list[Robot], table: Table) -> None:
    table.note(log.attacked, attacker, targets, weapon, "")
    for target in targets:
        target.targeted = True
    primary, side = targets[0], targets[0].side

    first = table.choose(StrikeFirst(primary, battle, attacker, weapon)) if primary.build.counterstrikes else None
    if first:
        _strike_back(battle, primary, first, attacker, table, how="first")
        if attacker.out:
            return
        targets = [each for each in targets if attacker.opposes(each)]
        if not targets or not can_press_on(attacker, weapon):
            table.note(log.lost_attack, attacker, weapon)
            return
        table.note(log.attacked, attacker, targets, weapon, "resumed")

    attack = roll_attack(battle, attacker, weapon, targets, table)
    defenses: list[Throw] = []
    replies = []
    for target in targets:
        incoming = IncomingAttack(battle, attack, weapon, target, target)
        if target is primary:
            incoming.struck_first = first is not None
        else:
            incoming.further, incoming.rolled_again = True, bool(defenses) and rolls_again(attack, defenses[0])
        reaction = _react(incoming, table)
        defenses.append(roll_defense(battle, incoming.shield, reaction.guard, reaction.stance, attack, table))
        replies.append((incoming, reaction.counter))
    resolve(battle, attack, weapon, defenses, table)
    for incoming, counter in replies:
        if not (attacker.out or incoming.struck_first) and incoming.target.side == side != attacker.side:
            _reply(incoming, counter, targets, table)


def _react(incoming: IncomingAttack, table: Table) -> Reaction:
    """Ask for a target's reaction. An ally who steps in becomes its shield."""
    question = React(incoming.target, incoming)
    while isinstance(reaction := table.choose(question), Robot):
        incoming.shield, reaction.targeted = reaction, True
        table.note(log.stepped_in, reaction, incoming.target)
    if reaction.stance is not COUNTER:
        table.note(log.total_defense, incoming.target, reaction.stance)
    return reaction


def _reply(incoming: IncomingAttack, counter: UsableFunction | None, targets: list[Robot], table: Table) -> None:
    """Let a target strike back as it meant to. If the primary target does not, an ally may."""
    battle, target, attacker, weapon = incoming.battle, incoming.target, incoming.attack.unit, incoming.weapon
    if counter and counter not in (ready := incoming.counters_left(target, counter)):
        counter = table.choose(PickCounter(target, battle, attacker, weapon)) if ready else None
    if counter:
        _strike_back(battle, target, counter, attacker, table, how="support" if incoming.further else "counter")
    elif not incoming.further and supporters(battle, targets, weapon):
        support = table.choose(SupportAttack(target, battle, attacker, weapon, targets))
        if support:
            _strike_back(battle, support.ally, support.weapon, attacker, table, how="support")


def _strike_back(
    battle: IwakuBattle, unit: Robot, weapon: UsableFunction, target: Robot, table: Table, how: str
) -> None:
    if not unit.opposes(target):
        return
    unit.moves -= how == "support"
    battle.next_strike()
    table.note(log.attacked, unit, [target], weapon, how)
    attack = roll_attack(battle, unit, weapon, [target], table)
    ready = guards(target, COUNTER)
    guard = ready[0] if len(ready) == len(target.build.defenses) == 1 else table.choose(Defend(target, attack, weapon))
    resolve(battle, attack, weapon, [roll_defense(battle, target, guard, COUNTER, attack, table)], table)
