"""Bringing a pilot and a mecka to a threat."""

from bisect import bisect_left
from dataclasses import replace

from robocompanion.core.dice.expression import parse_damage
from robocompanion.core.dice.pools import MAX_POOL
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.systems.robomeck.battle.build import build
from robocompanion.systems.robomeck.review.threat import threat
from robocompanion.systems.robomeck.sheets.models import Mecka, Pilot
from robocompanion.systems.robomeck.sheets.pilot import LEVELS

TYPICAL = 20  # The threat for which the dice of roles and concepts are written.
_MOST_MHP = 9999


def level_at(points: int) -> int:
    return min(LEVELS[-1], 1 + points // 12)


def dice_ratio(points: int) -> float:
    """How much the dice are scaled by. Better pilots make up the rest, so they grow more slowly than the threat."""
    return float((points / TYPICAL) ** 0.8)


def _scaled(damage: str, ratio: float) -> str:
    dice = parse_damage(damage)
    if not dice.count:
        return str(max(1, round(dice.bonus * ratio)))
    count = min(MAX_POOL, max(1, round(dice.count * ratio)))
    return str(replace(dice, count=count, bonus=max(round(dice.bonus * ratio), -count * dice.multiplier)))


def fit(pilot: Pilot | None, mecka: Mecka, ratio: float, points: int, rules: Rules) -> Mecka:
    """Scale the dice, then find the MHP that brings the threat to `points`."""
    weapons = tuple(each.but(damage=_scaled(each.damage, ratio)) for each in mecka.weapons)
    mecka = mecka.but(weapons=weapons, melee=_scaled(mecka.melee, ratio), mhp=1)
    built = build((pilot, mecka) if pilot else (mecka,), rules)

    def rating(mhp: int) -> float:
        return threat(replace(built, mecka=mecka.but(mhp=mhp)))

    enough = 1 + bisect_left(range(1, _MOST_MHP), float(points), key=rating)
    return mecka.but(mhp=min({max(1, enough - 1), enough}, key=lambda mhp: abs(rating(mhp) - points)))
