"""Turns, phases, and each unit's move."""

from robocompanion.core.rules.table import Table
from robocompanion.systems.iwaku.battle.build import ATTACK, MEND, RAISE, TRANSFORM, UsableFunction
from robocompanion.systems.iwaku.battle.moves import ready
from robocompanion.systems.iwaku.battle.state import IwakuBattle, Robot
from robocompanion.systems.iwaku.combat import aids, classic, log, morale
from robocompanion.systems.iwaku.combat.exchange import exchange
from robocompanion.systems.iwaku.questions.moves import Move, PickTarget, Rest
from robocompanion.systems.iwaku.sheets.models import Trigger
from robocompanion.systems.iwaku.sheets.seishin import Seishin


def enter(battle: IwakuBattle, unit: Robot, table: Table) -> None:
    if unit.build.gains:
        morale.trigger(battle, unit, Trigger.BATTLE_START)
        morale.add_gains(battle, table)


def next_to_move(battle: IwakuBattle) -> Robot | None:
    if battle.up >= 0:
        picked = battle.units[battle.up]
        if not picked.out and picked.side == battle.phase and ready(picked):
            return picked
    for unit in battle.standing[battle.phase]:
        if ready(unit):
            return unit
    return None


def perform(battle: IwakuBattle, table: Table) -> bool:
    """Play the next unit's move, or begin the second side's phase. Returns False once that phase is over too."""
    if unit := next_to_move(battle):
        _act(battle, unit, table)
    elif battle.phase == 0:
        next_phase(battle, table)
    else:
        return False
    return True


def _act(battle: IwakuBattle, unit: Robot, table: Table) -> None:
    question = Move(unit, battle)
    action = table.choose(question)
    unit = question.unit
    if isinstance(action, UsableFunction):
        _move(battle, unit, action, _aim(battle, unit, action, action.targets, table), table)
    elif isinstance(action, Seishin):
        target = unit if action.target == "self" else _aim(battle, unit, action, 1, table)[0]
        aids.use_seishin(battle, unit, action, target, table)
    else:
        for each in battle.standing[battle.phase] if action is Rest.END_PHASE else [unit]:
            if ready(each):
                each.passed = True
                table.note(log.passed, each)
        return
    if battle.gains:
        morale.add_gains(battle, table)


def _aim(battle: IwakuBattle, unit: Robot, action: UsableFunction | Seishin, most: int, table: Table) -> list[Robot]:
    """Ask for up to so many targets. A hidden unit shows itself if it names another."""
    targets: list[Robot] = []
    question = PickTarget(unit, battle, action, targets)
    while len(targets) < most and (target := table.choose(question)):
        targets.append(target)
    if unit.hidden and targets != [unit]:
        battle.show(unit, table)
    return targets


def _move(battle: IwakuBattle, unit: Robot, function: UsableFunction, targets: list[Robot], table: Table) -> None:
    unit.moves -= 1
    if function.use is ATTACK:
        exchange(battle, unit, function, targets, table)
    elif function.use is RAISE:
        aids.raise_morale(battle, unit, function, targets, table)
    elif function.use is MEND:
        aids.mend(battle, unit, function, targets[0], table)
    elif function.use is TRANSFORM:
        aids.transform(battle, unit, function, table)
    else:
        aids.revert(unit, function, table)


def next_phase(battle: IwakuBattle, table: Table) -> None:
    morale.add_gains(battle, table)  # Any that an exchange had earned before the referee cut it short.
    phase = battle.phase = 1 - battle.phase
    battle.up = -1
    for unit in battle.units:
        if unit.effects:
            unit.effects = {name: ends for name, ends in unit.effects.items() if ends != phase}
    if phase == 0:
        _next_turn(battle, table)
    begin_phase(battle, table)


def begin_phase(battle: IwakuBattle, table: Table) -> None:
    table.note(log.phase_began, battle)
    if battle.rules["edition"] == "classic":
        classic.passive_restores(battle, table)


def _next_turn(battle: IwakuBattle, table: Table) -> None:
    for unit in battle.units:
        unit.moves, unit.passed, unit.targeted, unit.used_seishin = 1, False, False, ()
    battle.begin_turn(table)
    if morale.rise(battle):
        table.note(log.morale_rose, battle)
    for unit in battle.reinforce(table):  # Too late for that morale: this is their first turn.
        enter(battle, unit, table)
