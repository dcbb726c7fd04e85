"""Exact odds of pools, of contests between them, and of a robot's actions."""

from functools import lru_cache
from typing import NamedTuple

from robocompanion.core.dice.pools import success_odds
from robocompanion.core.rules.initiative import targeting
from robocompanion.core.rules.questions import Forecast
from robocompanion.core.words import percent
from robocompanion.systems.d12_robots.battle.pools import (
    Pool,
    attack_pool,
    base_power,
    defense_pool,
    skill_pool,
    why_not_weapon,
)
from robocompanion.systems.d12_robots.battle.speed import fastest_mode, speed_pool
from robocompanion.systems.d12_robots.battle.state import Bot, D12RobotsBattle
from robocompanion.systems.d12_robots.sheets.skills import REPAIR, TACTICS
from robocompanion.systems.d12_robots.sheets.tables import SIDES

Odds = tuple[float, ...]  # The chance of 0, 1, 2, …


def exactly(number: int) -> Odds:
    return (0.0,) * number + (1.0,)


@lru_cache(maxsize=4096)
def hit_odds(pool: Pool) -> Odds:
    odds = [0.0] * (pool.total(pool.dice) + 1)
    for rolled, chance in enumerate(success_odds(pool.dice, len(pool.faces), SIDES)):
        odds[pool.total(rolled)] += chance
    return tuple(odds)


def added(first: Odds, second: Odds) -> Odds:
    """Return the odds of the sum of two rolls."""
    odds = [0.0] * (len(first) + len(second) - 1)
    for one, chance in enumerate(first):
        for other, also in enumerate(second):
            odds[one + other] += chance * also
    return tuple(odds)


def at_least(odds: Odds, floor: int) -> Odds:
    """Return the odds of a roll that counts as `floor` when it is lower."""
    return (0.0,) * floor + (sum(odds[: floor + 1]), *odds[floor + 1 :])


def net_hits(hits: int, against: int) -> int:
    """Return the hits that get through. A check needs one, so the defender wins a tie."""
    return max(0, hits - against)


@lru_cache(maxsize=4096)
def net_odds(attack: Odds, defense: Odds) -> Odds:
    odds = [0.0] * len(attack)
    for hits, chance in enumerate(attack):
        for against, also in enumerate(defense):
            odds[net_hits(hits, against)] += chance * also
    return tuple(odds)


def contest_odds(attack: Pool, defense: Pool) -> Odds:
    return net_odds(hit_odds(attack), hit_odds(defense))


def mean(odds: Odds, most: int | None = None) -> float:
    """Return the mean amount, counting none as more than `most`."""
    return sum((amount if most is None else min(amount, most)) * chance for amount, chance in enumerate(odds))


@lru_cache(maxsize=4096)
def mean_net_hits(attack: Pool, defense: Pool, most: int | None = None) -> float:
    return mean(contest_odds(attack, defense), most)


@lru_cache(maxsize=4096)
def mean_hits(pool: Pool) -> float:
    return mean(hit_odds(pool))


def _chart(odds: Odds) -> dict[int, float]:
    return {number: chance for number, chance in enumerate(odds) if chance}


def forecast(odds: Odds, success: str, amount: str, *more: tuple[str, str]) -> Forecast:
    """Make a forecast. `success` labels the chance of more than 0, or is empty to leave that out."""
    first = [(success, percent(sum(odds[1:])))] if success else []
    return Forecast((*first, *more, (f"mean {amount}", f"{mean(odds):.1f}")), _chart(odds), amount)


# A robot's actions


def damage_odds(unit: Bot, weapon: str, target: Bot, vehicle: bool | None = None) -> Odds:
    return contest_odds(attack_pool(unit, weapon, vehicle), defense_pool(target))


def destroy_chance(damage: Odds, target: Bot) -> float:
    """Return the chance that this damage destroys a target, if it gives up every limb that it can."""
    limbs = len(target.spare_limbs)
    if target.indestructible or (limbs and target.build.rules["limb-stops"] == "all"):
        return 0
    return sum(damage[max(1, target.integrity) + limbs :])


def attack_forecast(unit: Bot, weapon: str, target: Bot, vehicle: bool | None = None) -> Forecast:
    damage = damage_odds(unit, weapon, target, vehicle)
    return forecast(damage, "hit", "damage", ("destroy", percent(destroy_chance(damage, target))))


def repair_odds(unit: Bot, patient: Bot) -> Odds:
    mended = contest_odds(skill_pool(unit, REPAIR), base_power(patient))
    return (*mended[: patient.damage], sum(mended[patient.damage :]))


def best_tactician(battle: D12RobotsBattle, side: int) -> Bot:
    return max(battle.in_sight[side], key=lambda each: mean_hits(skill_pool(each, TACTICS)))


def plan_odds(battle: D12RobotsBattle, unit: Bot) -> Odds:
    return contest_odds(skill_pool(unit, TACTICS), skill_pool(best_tactician(battle, 1 - unit.side), TACTICS))


def speed_odds(battle: D12RobotsBattle, unit: Bot) -> Odds:
    mode = fastest_mode(battle, unit)
    return hit_odds(speed_pool(battle, unit, mode)) if mode else exactly(0)


def race_forecast(own: Odds, other: Odds) -> Forecast:
    lead = net_odds(own, other)
    figures = ("faster", percent(sum(lead[1:]))), ("slower", percent(sum(net_odds(other, own)[1:])))
    return Forecast(figures, _chart(lead), "lead")


def escape_chance(battle: D12RobotsBattle, unit: Bot, pursuer: Bot) -> float:
    if not fastest_mode(battle, pursuer):
        return 1
    return sum(net_odds(speed_odds(battle, unit), speed_odds(battle, pursuer))[1:])


def best_weapon(unit: Bot) -> Pool | None:
    """Return the pool of the weapon with the most mean hits, of those that a robot can use in its present form."""
    usable = (attack_pool(unit, weapon) for weapon in unit.weapons if not why_not_weapon(unit, weapon))
    return max(usable, key=mean_hits, default=None)


class BestAttack(NamedTuple):
    mean_damage: float
    weapon: str
    target: Bot


def best_attack(battle: D12RobotsBattle, unit: Bot, vehicle: bool | None = None) -> BestAttack | None:
    """Find the weapon and target with the highest mean damage."""
    best, defenses = None, {each: defense_pool(each) for each in targeting.marks(battle, unit)}
    for weapon in unit.weapons:
        if not why_not_weapon(unit, weapon, vehicle):
            pool = attack_pool(unit, weapon, vehicle)
            for target, defense in defenses.items():
                mean = mean_net_hits(pool, defense)
                if best is None or mean > best.mean_damage:
                    best = BestAttack(mean, weapon, target)
    return best
