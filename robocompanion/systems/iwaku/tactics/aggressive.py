"""`aggressive`: always the attack that does the most damage, at a random enemy, and always a counterattack."""

from random import Random

from robocompanion.core.rules.questions import Tactics
from robocompanion.systems.iwaku.battle.answers import Reaction, SupportStrike, answers, guards, supporters
from robocompanion.systems.iwaku.battle.build import COUNTER, UsableFunction
from robocompanion.systems.iwaku.battle.pools import usable
from robocompanion.systems.iwaku.battle.state import IwakuBattle, Robot
from robocompanion.systems.iwaku.odds.choices import defenses
from robocompanion.systems.iwaku.odds.matchups import facing, least_damage, plain_prospect, thrown
from robocompanion.systems.iwaku.questions.moves import Action, Move, PickTarget, Rest
from robocompanion.systems.iwaku.questions.reactions import Defend, PickCounter, React, StrikeFirst, SupportAttack

_WEIGHTS = {"armor": 1.0, "morale": 0.5, "energy": 0.01}


def _best(battle: IwakuBattle, unit: Robot, weapons: list[UsableFunction], target: Robot) -> UsableFunction | None:
    if unit.holds_fire or not weapons:
        return None
    if len(weapons) == 1:
        return weapons[0]
    enemies = len(battle.in_sight[target.side])

    def damage(weapon: UsableFunction) -> float:
        return plain_prospect(unit, weapon, target).odds.mean * _WEIGHTS[weapon.gauge] * min(weapon.targets, enemies)

    return max(weapons, key=damage)


def _move(question: Move, rng: Random) -> Action:
    unit, battle = question.unit, question.battle
    return _best(battle, unit, usable(unit, unit.build.attacks), battle.enemies(unit)[0]) or Rest.PASS


def _target(question: PickTarget, rng: Random) -> Robot | None:
    targets, chosen = question.battle.enemies(question.unit), question.chosen
    if not chosen and not (target := targets[int(rng.random() * len(targets))]).indestructible:
        return target
    targets = [each for each in targets if each.left("armor") and each not in chosen] or ([] if chosen else targets)
    return targets[int(rng.random() * len(targets))] if targets else None


def _react(question: React, rng: Random) -> Reaction:
    incoming, shield = question.incoming, question.incoming.shield
    counter = _best(incoming.battle, question.unit, incoming.counters(), incoming.attack.unit)
    if counter:
        stance, ready = COUNTER, guards(shield, COUNTER, shield is not question.unit)
    else:
        useful = defenses(incoming, shield).alone
        stance = useful[0].stance
        ready = [each.guard for each in useful if each.guard and each.stance is stance]
    guard = ready[0] if len(ready) == 1 else least_damage(facing(incoming, shield), shield, ready, stance).guard
    return Reaction(stance, guard, counter)


def _defend(question: Defend, rng: Random) -> UsableFunction | None:
    unit, ready = question.unit, guards(question.unit, COUNTER)
    if len(ready) == 1:
        return ready[0]
    return least_damage(thrown(question.attack, question.weapon, unit), unit, ready, COUNTER).guard


def _answer(question: StrikeFirst | PickCounter, rng: Random) -> UsableFunction | None:
    unit = question.unit
    weapons = unit.build.counterstrikes if isinstance(question, StrikeFirst) else unit.build.counters
    return _best(question.battle, unit, answers(unit, weapons, question.weapon), question.attacker)


def _support(question: SupportAttack, rng: Random) -> SupportStrike | None:
    choices = supporters(question.battle, question.targets, question.weapon)
    return next((each for each in choices if not each.ally.holds_fire), None)


AGGRESSIVE: Tactics = {
    Move: _move,
    PickTarget: _target,
    React: _react,
    Defend: _defend,
    StrikeFirst: _answer,
    PickCounter: _answer,
    SupportAttack: _support,
}
