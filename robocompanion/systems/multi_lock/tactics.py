"""How NPCs choose."""

from functools import lru_cache
from math import inf, sqrt
from random import Random
from typing import NamedTuple

from robocompanion.core.rules.initiative import targeting
from robocompanion.core.rules.questions import Pick, Tactics, pick_usual
from robocompanion.systems.multi_lock.battle.build import Build, Shot, Weapon
from robocompanion.systems.multi_lock.battle.reactions import Evasion, Reaction, open_reactions
from robocompanion.systems.multi_lock.battle.state import TOO_MANY_TO_DODGE, Machine
from robocompanion.systems.multi_lock.odds.attacks import getting_through
from robocompanion.systems.multi_lock.questions import Attack, Blast, Lock, React

_MISSILE_PRICE = 0.15  # Of its mean damage: what a missile is worth when kept for later.
_UNHALVED = 0.8  # What is left of damage, on average, after rolling with impact.
_LANDS, _LANDS_UNDODGED = 0.6, 0.75  # How much of a share gets past an answer, if it can be dodged or not.
_ATTACK_PRICE = 0.6  # Of a gun's mean damage: what an attack is worth when kept for shooting.
_KILL = 1.1  # Destroying an enemy is worth this many times the damage that does it.
_DISTRACTION = 0.2  # Of an attack: what an enemy loses on average by having to answer a share.

# All that the tactics know of an enemy: its build, its M.D.C., whether it can answer, and whether it has missiles.
# It is a bare tuple because a battle makes thousands, and a named one takes several times as long to make.
Profile = tuple[Build, int, bool, bool]


class Plan(NamedTuple):
    """The number of targets at which a shot gains most."""

    gain: float
    targets: int
    gains: list[float]  # What a share would gain at each enemy.


def _profiles(enemies: list[Machine]) -> tuple[Profile, ...]:
    return tuple([(each.build, each.mdc or 1, each.actions > 0, any(each.ammunition)) for each in enemies])


@lru_cache(maxsize=16384)
def _gain(weapon: Weapon, share: int, enemy: Profile) -> float:
    """Estimate how much of an enemy's danger a burst or a share of missiles removes, less the missiles' price."""
    build, mdc, answers, has_missiles = enemy
    mecha, fired, missiles = build.mecha, weapon.mean * share, weapon.launcher is not None
    # Danger grows more slowly than firepower, since heavy fire is answered and light fire is let through.
    danger = sqrt(max(1, build.firepower if has_missiles else build.gun_damage * mecha.attacks))
    damage = fired * _UNHALVED if missiles else fired
    gain = danger * (_KILL if damage >= mdc else damage / mdc)
    if answers:
        lands = _LANDS if share < TOO_MANY_TO_DODGE else _LANDS_UNDODGED
        gain = gain * lands + min(gain / 2, _DISTRACTION * danger / mecha.attacks)
    return gain - missiles * _MISSILE_PRICE * fired * danger / mecha.mdc


@lru_cache(maxsize=2048)  # The choice of a shot and of each of its targets all ask for the same plan.
def _plan(shot: Shot, enemies: tuple[Profile, ...], counts: tuple[int, ...]) -> Plan:
    """Weigh a shot at each of these `counts` of targets, and return the best."""
    weapon, size = shot
    best = Plan(-inf, 0, [])
    # Each size of share is weighed once, at as many targets as can get it.
    for share, count in {size // count: count for count in counts}.items():
        gains = [_gain(weapon, share, each) for each in enemies]
        gain = max(gains) if count == 1 else sum(sorted(gains)[-count:])
        if gain >= best.gain:
            best = Plan(gain, count, gains)
    return best


def _best_shot(question: Attack, rng: Random) -> Shot | None:
    battle, unit = question.battle, question.unit
    shots = [shot for shot in unit.build.shots if not unit.why_not_fire(shot)]
    enemies = targeting.marks(battle, unit)
    if not (shots and enemies):
        return None
    if len(shots) == 1:
        return shots[0]
    profiles = _profiles(enemies)
    return max(shots, key=lambda shot: _plan(shot, profiles, battle.target_counts(shot, len(enemies))).gain)


def _biggest_shot(question: Attack, rng: Random) -> Shot | None:
    unit = question.unit
    shots = unit.build.heaviest_first if targeting.marks(question.battle, unit) else ()
    return next((shot for shot in shots if not unit.why_not_fire(shot)), None)


def _unlocked(question: Lock) -> list[Machine]:
    return targeting.targets(question.battle, question.unit, lambda each: each not in question.chosen)


def _still_to_lock(question: Lock) -> list[Machine]:
    """List the planned targets that have yet to be picked, best first.

    Where those picked so far make a split that the house rules forbid, it lists all the other enemies.
    """
    battle, shot, chosen = question.battle, question.shot, question.chosen
    if len(chosen) == shot.size:
        return []
    enemies = targeting.targets(battle, question.unit)
    if len(enemies) == 1 and not chosen:
        return enemies
    plan = _plan(shot, _profiles(enemies), battle.target_counts(shot, len(enemies)))
    if len(chosen) >= plan.targets:
        return [] if battle.can_split(shot, len(chosen)) else _unlocked(question)
    if plan.targets == 1:
        return [enemies[plan.gains.index(plan.gain)]]
    best = sorted(range(len(enemies)), key=plan.gains.__getitem__, reverse=True)[: plan.targets]
    return [enemies[place] for place in best if enemies[place] not in chosen]


def _best_lock(question: Lock, rng: Random) -> tuple[Machine, ...]:
    return tuple(_still_to_lock(question)[:1])


def _relaxed_lock(question: Lock, rng: Random) -> tuple[Machine, ...]:
    """Split a volley as planned, but pick a lone target at random."""
    wanted = _still_to_lock(question)
    if len(wanted) == 1 and not question.chosen:
        return (targeting.relaxed_pick(question.battle, _unlocked(question), rng),)
    return tuple(wanted[:1])


def _one_lock(question: Lock, rng: Random) -> tuple[Machine, ...]:
    """Lock on one enemy at random, and on more only if the split needs them."""
    enough = question.chosen and question.battle.can_split(question.shot, len(question.chosen))
    return () if enough else (rng.choice(_unlocked(question)),)


def _harm(unit: Machine, per_missile: float, through: dict[int, float]) -> float:
    """Weigh what gets through. A unit that is destroyed loses its firepower too."""
    harm = 0.0
    for size, chance in through.items():
        damage = size * per_missile
        harm += chance * (damage + unit.build.firepower if damage >= unit.mdc else damage)
    return harm


def _best_reaction(question: React, rng: Random) -> Reaction:
    """Pick the reaction that costs least, in damage taken and in attacks and missiles spent."""
    unit, share = question.unit, question.share
    if unit.actions <= 0:
        return Evasion.TAKE
    per_missile = share.weapon.mean * (2 if question.strike.critical else 1) * (_UNHALVED if share.missiles else 1)
    least, an_attack = _harm(unit, per_missile, {share.size: 1}), _ATTACK_PRICE * unit.build.gun_damage
    if least < an_attack:
        return Evasion.TAKE
    *reactions, best = open_reactions(unit, share)  # The last is taking the hit, which is free.
    for reaction in reversed(reactions):
        price = an_attack
        if isinstance(reaction, Shot) and reaction.missiles:
            price += 2 * _MISSILE_PRICE * reaction.mean
        if price <= least:
            through = getting_through(question.battle, unit, share, question.strike, reaction)
            cost = price + _harm(unit, per_missile, through)
            if cost <= least:
                best, least = reaction, cost
    return best


_ALWAYS: Tactics = {Blast: lambda question, rng: None, Pick: pick_usual}
TACTICS: dict[str, Tactics] = {
    "default": {**_ALWAYS, Attack: _best_shot, Lock: _best_lock, React: _best_reaction},
    "casual": {**_ALWAYS, Attack: _best_shot, Lock: _relaxed_lock, React: _best_reaction},
    "aggressive": {**_ALWAYS, Attack: _biggest_shot, Lock: _one_lock, React: lambda question, rng: Evasion.TAKE},
}
HOLDING_FIRE: Tactics = {Attack: lambda question, rng: None}
