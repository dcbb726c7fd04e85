"""A robot's action."""

from robocompanion.core.rules.table import Table
from robocompanion.systems.d12_robots.battle.state import COMBINED, Bot, D12RobotsBattle
from robocompanion.systems.d12_robots.combat import actions, forms, log
from robocompanion.systems.d12_robots.combat.checks import chases
from robocompanion.systems.d12_robots.questions import Move, Other, Pursuer, Target
from robocompanion.systems.d12_robots.sheets.skills import REPAIR, TACTICS


def act(battle: D12RobotsBattle, unit: Bot, table: Table) -> None:
    action = table.choose(Move(unit, battle))
    if isinstance(action, str):
        _use(battle, unit, action, table)
        return
    if isinstance(action, int):
        forms.take_form(unit, action, table)
        unit.changed = True
        if battle.rules["changing-form"] == "free":
            return
    elif action is Other.COMBINE:
        forms.combine(battle, unit, table)
    battle.spend_action(unit)
    if action is Other.BREAK_AWAY:
        _break_away(battle, unit, table)
    elif action is Other.SEPARATE:
        forms.separate(battle, unit, table)
    elif action is Other.WAIT:
        table.note(log.WAITS, unit)


def _use(battle: D12RobotsBattle, unit: Bot, skill: str, table: Table) -> None:
    target = table.choose(Target(unit, battle, skill))
    battle.spend_action(unit)
    if skill == TACTICS or not target.hidden:
        battle.show(unit, table)
    if skill == REPAIR:
        actions.repair(unit, target, table)
    elif skill == TACTICS:
        actions.plan(battle, unit, target, table)
    else:
        actions.attack(battle, unit, skill, target, table)
        battle.end_strike(unit, [target], table)


def _break_away(battle: D12RobotsBattle, unit: Bot, table: Table) -> None:
    """Try to leave the fight. Nobody chases a robot that slips away unseen."""
    if not unit.hidden and (pursuer := table.choose(Pursuer(battle.enemies(unit)[0], battle, unit))):
        lead = chases.race(battle, unit, pursuer, table)
        table.note(log.raced, unit, pursuer, lead)
        if lead <= 0:
            return
    for member in (unit, *(battle.units[index] for index in unit.members)):
        if member is unit or member.out == COMBINED:
            battle.take_out(member, "fled", table)
