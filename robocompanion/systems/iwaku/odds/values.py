"""What a strike is worth. The measure is enemy damage per strike taken off the field, so it favours focused fire.

A simulation asks this far more than anything else, so most of these functions take snapshots and are cached.
"""

from functools import lru_cache
from typing import NamedTuple

from robocompanion.systems.iwaku.battle.answers import answers
from robocompanion.systems.iwaku.battle.build import Build, UsableFunction, Use
from robocompanion.systems.iwaku.battle.damage import DefenseModifiers
from robocompanion.systems.iwaku.battle.pools import sound, usable
from robocompanion.systems.iwaku.battle.state import Robot
from robocompanion.systems.iwaku.odds.matchups import Prospect, plain_prospect
from robocompanion.systems.iwaku.odds.snapshots import REMEMBERED, against, snapshot
from robocompanion.systems.iwaku.odds.strikes import RankedDice, dice_of, strike_odds
from robocompanion.systems.iwaku.sheets.models import AddOn

FINISHING = 0.3  # Of a unit's threat, on top of its armor: only a unit that is out stops striking.
MORALE = 0.8  # Morale comes back by itself, so it is worth less than armor.
EFFECT = 0.15  # Of a unit's threat, for an effect such as Stun's.
CAUTION = 0.6  # How much of a counterattack's risk counts. Below 1, so that equals do not wait for each other.
THRIFT = 0.02  # Of a unit's threat, for each point of energy that it spends or loses.
WHOLE_TANK = 0.25  # The most that spending all its energy costs.
_USUAL_GUARD = RankedDice(size=4, rank=3)


@lru_cache(maxsize=1024)
def threat(build: Build) -> float:
    """Estimate how much damage a unit does with a strike, or undoes with its support."""

    def worth(move: UsableFunction) -> float:
        if move.use is not Use.ATTACK:
            return move.bare.dice * move.rank / 12
        odds = strike_odds(dice_of(move.bare, move), move.bare.attack_mods, _USUAL_GUARD, DefenseModifiers())
        return float(odds.mean * move.targets**0.5)

    return 0.2 + max(map(worth, build.moves), default=0.0)


def harm(strike: Prospect) -> float:
    """Return how much of the target's threat a strike takes off the field."""
    weapon, target, odds = strike.weapon, strike.target, strike.odds
    remaining, share = target.left(weapon.gauge), 0.0
    if weapon.gauge == "energy":
        share = 2 * THRIFT * odds.mean_up_to(remaining)
    elif remaining:
        finished = 1 if target.indestructible and weapon.gauge == "armor" else 1 + FINISHING
        for amount, chance in odds.damage.items():
            share += chance * (finished if amount >= remaining else amount / remaining)
        share *= MORALE if weapon.gauge == "morale" else 1
    if weapon.add_ons:
        share += EFFECT * odds.hit * sum(each not in target.effects for each in weapon.inflicts)
        share += MORALE * odds.hit / target.left("morale") / 2 * (AddOn.HYBRID_MORALE in weapon.add_ons)
    return share * threat(target.build)


def expense(unit: Robot, function: UsableFunction | None, target: Robot | None = None) -> float:
    """Return what the energy and armor for one use of a function are worth."""
    if function is None or function.always_usable:
        return 0.0
    # A great weapon is its owner's whole threat, so by that measure no lesser target would ever be worth its energy.
    worth = min(threat(unit.build), 2 * threat(target.build)) if target else threat(unit.build)
    per_point = min(THRIFT, WHOLE_TANK / max(1, unit.build.energy))
    return worth * per_point * function.bare.energy + threat(unit.build) * function.bare.armor / unit.armor


class Weighed(NamedTuple):
    value: float
    weapon: UsableFunction | None


class _StrikeValue(NamedTuple):
    harm: float
    expense: float
    answered: float  # The chance that its target can still answer.


@lru_cache(maxsize=REMEMBERED)
def _strike_value(unit: Robot, weapon: UsableFunction, target: Robot) -> _StrikeValue:
    strike = plain_prospect(unit, weapon, target)
    return _StrikeValue(harm(strike), expense(unit, weapon, target), strike.chance_to_answer())


def best_strike(unit: Robot, weapons: list[UsableFunction], target: Robot) -> Weighed:
    """Pick the best of these weapons for a strike that draws no counterattack."""
    return _best_strike(against(snapshot(unit), target), snapshot(target), *weapons) if weapons else Weighed(0.0, None)


@lru_cache(maxsize=REMEMBERED)
def _best_strike(unit: Robot, target: Robot, *weapons: UsableFunction) -> Weighed:
    choices = []
    for weapon in sound(list(weapons)):
        gain, cost, _ = _strike_value(unit, weapon, target)
        choices.append(Weighed(gain - cost, weapon))
    return max(choices, key=lambda each: each.value, default=Weighed(0.0, None))


@lru_cache(maxsize=REMEMBERED)
def attack_value(unit: Robot, weapon: UsableFunction, target: Robot, enemies: int) -> float:
    """Return what an attack between snapshots is worth, with its counterattack, and further targets among `enemies`."""
    gain, cost, answered = _strike_value(unit, weapon, target)
    risk = max(0.0, _best_strike(target, unit, *answers(target, _counters(target), weapon)).value)
    return gain * (1 + 0.7 * (min(weapon.targets, enemies) - 1)) - cost - CAUTION * risk * answered


@lru_cache(maxsize=REMEMBERED)
def best_attack(unit: Robot, target: Robot, enemies: int) -> Weighed:
    """Pick the attack with the highest `attack_value`."""
    choices = [Weighed(attack_value(unit, each, target, enemies), each) for each in sound(attacks(unit))]
    return max(choices, key=lambda each: each.value, default=Weighed(0.0, None))


@lru_cache(maxsize=REMEMBERED)
def _counters(unit: Robot) -> list[UsableFunction]:
    return [] if unit.holds_fire else sound(usable(unit, unit.build.counters))


def attacks(unit: Robot) -> list[UsableFunction]:
    return usable(unit, unit.build.attacks)
