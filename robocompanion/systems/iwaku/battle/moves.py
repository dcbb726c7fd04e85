"""Which moves a unit can make and at whom, and what a move that is no attack needs."""

from robocompanion.systems.iwaku.battle.build import ATTACK, MEND, RAISE, REVERT, TRANSFORM, UsableFunction
from robocompanion.systems.iwaku.battle.pools import why_unusable
from robocompanion.systems.iwaku.battle.seishin_use import seishin_targets, why_not_on
from robocompanion.systems.iwaku.battle.state import IwakuBattle, Robot
from robocompanion.systems.iwaku.sheets.models import SELF_ONLY, FunctionKind
from robocompanion.systems.iwaku.sheets.seishin import STUNNED, Seishin


def ready(unit: Robot) -> bool:
    return unit.moves > 0 and not unit.passed and STUNNED not in unit.effects


def in_reach(battle: IwakuBattle, unit: Robot, action: UsableFunction | Seishin) -> list[Robot]:
    """List whom an action could be aimed at, whether or not it would do them any good."""
    if isinstance(action, Seishin):
        return seishin_targets(battle, unit, action)
    if action.use is ATTACK:
        return battle.enemies(unit)
    kind = action.written.kind
    if kind in SELF_ONLY:
        return [unit]
    both = kind in (FunctionKind.REPAIR_BOTH, FunctionKind.RESTORE_BOTH, FunctionKind.SUPPORT_BOTH)
    return [each for each in battle.standing[unit.side] if both or each is not unit]


def why_not_at(unit: Robot, action: UsableFunction | Seishin, target: Robot) -> str:
    if isinstance(action, Seishin):
        return why_not_on(unit, action, target)
    return f"No {action.gauge} to regain" if action.use is MEND and not target.missing(action.gauge) else ""


def open_targets(battle: IwakuBattle, unit: Robot, action: UsableFunction | Seishin) -> list[Robot]:
    return [each for each in in_reach(battle, unit, action) if not why_not_at(unit, action, each)]


def why_not_move(battle: IwakuBattle, unit: Robot, function: UsableFunction) -> str:
    if function.use is ATTACK:
        return why_unusable(unit, function)
    if function.use is REVERT:
        later = [each for each in unit.build.moves if each.index in unit.forms and function.index in each.unlocked_by]
        if function.index not in unit.forms:
            return "Not transformed"
        if later:
            return f"Revert from {later[0].name} first"
        return "Not before the next turn" if unit.forms[function.index] == battle.turn else ""
    if function.index in unit.forms:
        return "Already transformed"
    reasons = [why_not_at(unit, function, target) for target in in_reach(battle, unit, function)]
    return why_unusable(unit, function) or min(reasons, default="No ally to use it on")


def successes_to_work(battle: IwakuBattle, function: UsableFunction, target: Robot) -> int:
    if function.use is RAISE:
        return max(1, target.morale + 1)
    return function.needs if function.use is TRANSFORM and battle.rules["transform-accumulates"] == "no" else 1


def morale_raised(successes: int, dice: int, needs: int) -> int:
    return 0 if successes < needs else 2 if successes == dice else 1
