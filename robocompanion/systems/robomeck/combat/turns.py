"""Rounds, and each unit's turn."""

from robocompanion.core.rules.table import Table
from robocompanion.systems.robomeck.battle import ranges
from robocompanion.systems.robomeck.battle.build import FISTS, Armament, Form
from robocompanion.systems.robomeck.battle.state import (
    ASSISTING,
    DIVING,
    FLEEING,
    KNOCKED_DOWN,
    LUNGING,
    Craft,
    RobomeckBattle,
)
from robocompanion.systems.robomeck.combat import attacks, initiative, log, melee, moving
from robocompanion.systems.robomeck.combat.destruction import wreck
from robocompanion.systems.robomeck.questions.actions import AIMED_DEEDS, Deed, why_helpless, why_not_at, why_unable
from robocompanion.systems.robomeck.questions.turn import Target, Turn, Volley

_RESOLVE = {
    Deed.GRAB: melee.grab,
    Deed.STUNT: melee.stunt,
    Deed.SLAP: melee.slap,
    Deed.GRAPPLE: melee.grapple,
    Deed.KAMIKAZE: attacks.kamikaze,
}
# These go last in the round. Until then, the unit bears the effect.
_DELAYED = {Deed.GRAPPLE: LUNGING, Deed.KAMIKAZE: DIVING}


def perform(battle: RobomeckBattle, table: Table) -> bool:
    if wrecks := [unit for unit in battle.units if unit.wrecked]:
        wreck(battle, wrecks, table)  # The referee cut their pilots' escape short.
    elif not battle.opened:
        initiative.open_battle(battle, table)
    elif battle.ordered < battle.turn:
        initiative.order_round(battle, table)
    elif (unit := battle.up()) is None:
        return False
    elif not (unit.effects and _follow_through(battle, unit, table)):
        _take_turn(battle, unit, table)
    return True


def _follow_through(battle: RobomeckBattle, unit: Craft, table: Table) -> bool:
    """Finish what the unit declared earlier. Returns whether that was its turn."""
    if FLEEING in unit.effects:
        del unit.effects[FLEEING]
        if not (why_helpless(unit) or ranges.why_stuck(battle, unit)):
            battle.end_turn(unit)
            battle.take_out(unit, "fled", table)
            return True
        table.note(log.KEPT_FROM_FLEEING, unit)
    for deed, effect in _DELAYED.items():
        if unit.effects.get(effect):
            target = battle.aimed_at(unit, effect)
            unable = why_unable(battle, unit, deed)
            battle.end_turn(unit)
            if unable or not target or target.hidden or why_not_at(battle, unit, deed, target):
                table.note(log.LOSES_CHANCE, unit, deed.label.lower())
            else:
                _RESOLVE[deed](battle, unit, target, table)
                battle.end_strike(unit, [target], table)
            return True
    return False


def _take_turn(battle: RobomeckBattle, unit: Craft, table: Table) -> None:
    action = table.choose(Turn(unit, battle))
    if isinstance(action, Armament):
        _attack(battle, unit, action, table)
    elif isinstance(action, Form):
        unit.mode, unit.changed_mode = action.index, True
        table.note(log.CHANGES_MODE, unit, action.name)
    elif action in AIMED_DEEDS:
        _aimed_deed(battle, unit, action, table)
    else:
        _deed(battle, unit, action, table)


def _attack(battle: RobomeckBattle, unit: Craft, weapon: Armament, table: Table) -> None:
    aiming = Target(unit, battle, weapon)
    while aiming.left > 0 and (target := table.choose(aiming)):
        missiles = table.choose(Volley(unit, aiming, target)) if aiming.left > 1 else 1
        aiming.chosen.append(aiming.shot(target, missiles))
    battle.show(unit, table)
    spent = unit.spend_ammunition(weapon, sum(shot.missiles for shot in aiming.chosen))
    unit.fired += (weapon.index,)
    if weapon.index == FISTS or not unit.build.mecka or len(unit.fired) >= unit.build.mecka.weapons_at_once:
        battle.end_turn(unit)
    for shot in aiming.chosen:
        if not (unit.out or shot.target.out) and shot.target.side != unit.side:
            attacks.fire(battle, shot, table, spent)
            spent = ()
            battle.end_strike(unit, [shot.target], table)


def _aimed_deed(battle: RobomeckBattle, unit: Craft, deed: Deed, table: Table) -> None:
    aiming = Target(unit, battle, deed)
    target = table.choose(aiming)
    battle.show(unit, table)
    if deed is Deed.CLOSE_IN or target is None:
        moving.close_in(battle, unit, [target] if target else aiming.legal(), table)
    elif deed in _DELAYED:
        battle.aim_effect(unit, _DELAYED[deed], target)
        battle.cursor = battle.order.index(unit.id)
        battle.order.append(battle.order.pop(battle.cursor))
        table.note(log.GOES_LAST, unit, _DELAYED[deed].lower(), target, function=deed.label)
    else:
        battle.end_turn(unit)
        _RESOLVE[deed](battle, unit, target, table)
        battle.end_strike(unit, [target], table)


def _deed(battle: RobomeckBattle, unit: Craft, deed: Deed, table: Table) -> None:
    if deed is Deed.END and not (unit.moved or unit.fired):
        table.note(log.CANNOT_ACT if why_helpless(unit) else log.WAITS, unit)
    if deed in (Deed.END, Deed.PULL_AWAY, Deed.FLEE, Deed.ASSIST, Deed.BREAK_FREE):
        battle.end_turn(unit)
    match deed:
        case Deed.PULL_AWAY:
            moving.pull_away(battle, unit, table)
        case Deed.BREAK_FREE:
            melee.break_free(battle, unit, table)
        case Deed.FLEE:
            unit.lose_cover()
            unit.effects[FLEEING] = 0
            table.note(log.FLEES, unit)
        case Deed.ASSIST:
            unit.effects[ASSISTING] = 0
            table.note(log.ASSISTS, unit)
        case Deed.LET_GO:
            battle.let_go(unit)
            table.note(log.LETS_GO, unit)
        case Deed.GET_UP:
            unit.moved = True
            unit.effects.pop(KNOCKED_DOWN, None)
            table.note(log.GETS_UP, unit)
        case Deed.LEAVE_COVER:
            unit.moved = True
            unit.lose_cover()
            table.note(log.LEAVES_COVER, unit)
        case Deed.PARTIAL_COVER | Deed.FULL_COVER:
            unit.moved = True
            unit.lose_cover()
            unit.effects[deed.label] = 0
            table.note(log.TAKES_COVER, unit, deed.label.lower())
