"""The default tactics on a unit's own move: seishin that pay for themselves, then the move worth the most."""

from dataclasses import dataclass, replace
from functools import lru_cache
from math import sqrt
from random import Random

from robocompanion.core.rules.questions import Tactics
from robocompanion.systems.iwaku.battle.build import ATTACK, REVERT, TRANSFORM, UsableFunction
from robocompanion.systems.iwaku.battle.moves import open_targets, ready, why_not_move
from robocompanion.systems.iwaku.battle.pools import why_unusable
from robocompanion.systems.iwaku.battle.seishin_use import gain, granted, seishin_targets, why_not_on, why_not_seishin
from robocompanion.systems.iwaku.battle.state import IwakuBattle, Robot
from robocompanion.systems.iwaku.odds.forecasts import support_odds
from robocompanion.systems.iwaku.odds.snapshots import REMEMBERED, against, snapshot, with_effects
from robocompanion.systems.iwaku.odds.values import (
    THRIFT,
    attack_value,
    attacks,
    best_attack,
    best_strike,
    expense,
    threat,
)
from robocompanion.systems.iwaku.questions.moves import Action, Move, PickTarget, Rest
from robocompanion.systems.iwaku.sheets.seishin import Seishin

HORIZON = 6  # The turns that a Transform has in which to pay off.
WORTH_A_POINT = 0.012  # Of the user's threat: what a seishin must bring for each point that it costs.


def _refill_value(target: Robot, gauge: str, amount: float) -> float:
    worth = threat(target.build)
    if gauge == "armor":
        return worth * amount / (target.armor + amount + 1)
    functions = target.build.moves + target.build.defenses
    if gauge == "energy":
        starved = any(target.energy < each.bare.energy <= target.energy + amount + 1 for each in functions)
        return worth * THRIFT * amount * (3 if starved else 0.3)
    if gauge == "morale":
        wanted = any(each.written.requires.morale > max(0, target.morale) for each in functions)
        return worth * amount * (0.08 if wanted else 0.3 / target.left("morale") if target.morale < 0 else 0.002)
    return worth * amount * WORTH_A_POINT  # Seishin points.


@lru_cache(maxsize=REMEMBERED)
def _transform_gain(unit: Robot, function: UsableFunction, enemy: Robot, enemies: int, turns: float) -> float:
    """Return what the new form's best attack gains on today's, over the turns that are left once it is ready."""
    after = snapshot(replace(unit, forms=unit.forms | {function.index: 0}, morale=unit.morale + round(turns)))
    now, later = (best_attack(form, enemy, enemies).value for form in (unit, after))
    return (later - now) * (HORIZON - turns) / turns


def _transform_value(battle: IwakuBattle, unit: Robot, function: UsableFunction) -> float:
    odds = support_odds(battle, unit, function, unit)
    if battle.rules["transform-accumulates"] == "yes":
        rate = odds.mean / max(1, function.needs - unit.progress.get(function.index, 0))
    else:
        rate = odds.at_least(function.needs)
    if rate * HORIZON <= 1:
        return -1.0
    enemies = battle.enemies(unit)
    enemy = max(enemies, key=lambda each: threat(each.build) / each.armor)
    ours, theirs = against(snapshot(unit), enemy), against(snapshot(enemy), unit)
    return _transform_gain(ours, function, theirs, len(enemies), max(1.0, 1 / rate))


def _aid_value(battle: IwakuBattle, unit: Robot, function: UsableFunction, target: Robot) -> float:
    """Return what a move that is no attack is worth."""
    if function.use is TRANSFORM:
        return _transform_value(battle, unit, function) - expense(unit, function)
    if function.use is REVERT:
        return -1.0 if attacks(unit) else 0.01
    amount = support_odds(battle, unit, function, target).mean
    return _refill_value(target, function.gauge, amount) * sqrt(function.targets) - expense(unit, function)


@dataclass(slots=True)
class BestAttack:
    shot: Robot  # The attacker's snapshot.
    enemy: Robot
    value: float = 0.0
    weapon: UsableFunction | None = None


def _plan(battle: IwakuBattle, unit: Robot) -> BestAttack:
    enemies = battle.enemies(unit)
    plan = BestAttack(shot := snapshot(unit), enemies[0])
    for enemy in () if unit.holds_fire else enemies:
        best = best_attack(against(shot, enemy), against(snapshot(enemy), unit), len(enemies))
        if plan.weapon is None or best.value > plan.value:
            plan.value, plan.weapon, plan.enemy = best.value, best.weapon, enemy
    return plan


def _seishin_value(battle: IwakuBattle, unit: Robot, seishin: Seishin, target: Robot, plan: BestAttack) -> float:
    """Return what a seishin adds. `plan` is the user's best attack without the seishin."""
    if seishin.fills:
        gauge = seishin.fills.gauge
        if gauge == "armor" and target.armor > 0.6 * target.build.armor:
            return 0.0
        return _refill_value(target, gauge, gain(seishin, target))
    if seishin.moves:
        return plan.value * seishin.moves
    user, effects = granted(unit, seishin, target)
    if user is not unit:
        plan = _plan(battle, user)
    if plan.weapon is None or not ready(user):
        return 0.0
    ours, theirs = against(with_effects(plan.shot, effects), plan.enemy), against(snapshot(plan.enemy), user)
    return attack_value(ours, plan.weapon, theirs, len(battle.enemies(user))) - plan.value


def _best_seishin(battle: IwakuBattle, unit: Robot, plan: BestAttack) -> Seishin | None:
    best, bar = None, WORTH_A_POINT * threat(unit.build)
    for seishin in unit.build.seishin:
        for target in seishin_targets(battle, unit, seishin) if seishin.cost <= unit.seishin_points else ():
            value = _seishin_value(battle, unit, seishin, target, plan) / seishin.cost
            # Most are not worth their cost, so whether one is legal is asked last.
            if value > bar and not (why_not_on(unit, seishin, target) or why_not_seishin(battle, unit, seishin)):
                best, bar = seishin, value
    return best


def _move(question: Move, rng: Random) -> Action:
    battle, unit = question.battle, question.unit
    plan = _plan(battle, unit)
    if unit.seishin_points and (seishin := _best_seishin(battle, unit, plan)):
        return seishin
    # A unit holds back only from an attack that is likely to be its end, and less so as the battle drags on.
    bar = -(0.2 + 0.04 * battle.turn) * threat(unit.build)
    best: UsableFunction | None = None
    if plan.weapon and plan.value > bar:
        best, bar = plan.weapon, plan.value
    for function in unit.build.aids:
        if function.use is not REVERT and (function.index in unit.forms or why_unusable(unit, function)):
            continue
        for target in open_targets(battle, unit, function):
            if (value := _aid_value(battle, unit, function, target)) > bar and not why_not_move(battle, unit, function):
                best, bar = function, value
    return best or Rest.PASS


def _attack_target(question: PickTarget, weapon: UsableFunction) -> Robot | None:
    unit, enemies = question.unit, question.battle.enemies(question.unit)
    if question.chosen:
        # A further target cannot counterattack, and is not worth naming if it has nothing to lose.
        exposed = [each for each in enemies if each not in question.chosen and each.left(weapon.gauge)]
        return max(exposed, key=lambda each: best_strike(unit, [weapon], each).value, default=None)
    if len(enemies) == 1:
        return enemies[0]
    shot = snapshot(unit)
    values = [
        attack_value(against(shot, each), weapon, against(snapshot(each), unit), len(enemies)) for each in enemies
    ]
    return enemies[values.index(max(values))]


def best_target(question: PickTarget, rng: Random) -> Robot | None:
    battle, unit, action = question.battle, question.unit, question.action
    if isinstance(action, UsableFunction) and action.use is ATTACK:
        return _attack_target(question, action)
    targets = [each for each in open_targets(battle, unit, action) if each not in question.chosen]
    if len(targets) < 2:
        return targets[0] if targets else None
    if isinstance(action, Seishin):
        plan = _plan(battle, unit)
        return max(targets, key=lambda each: _seishin_value(battle, unit, action, each, plan))
    return max(targets, key=lambda each: _aid_value(battle, unit, action, each))


MOVES: Tactics = {Move: _move, PickTarget: best_target}
