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

_MOST_MHP = 9999
_LEAST_HULL = 0.6  # The share of the usual MHP that a mecka keeps, whatever its pilot's Fortune Points.
_DICE_SHARES = (1, 0.85, 0.7, 0.55, 0.4)


def level_at(points: int) -> int:
    return min(LEVELS[-1], 1 + points // 12)


def _scaled(damage: str, ratio: float) -> str:
    dice = parse_damage(damage)
    if not dice.count:
        return str(max(1, round(dice.bonus * ratio)))
    count = min(MAX_POOL, max(1, round(dice.count * ratio)))
    return str(replace(dice, count=count, bonus=max(round(dice.bonus * ratio), -count * dice.multiplier)))


def fit(pilot: Pilot | None, mecka: Mecka, points: int, rules: Rules, *, ratio: float, usual_mhp: float) -> Mecka:
    """Scale the dice by `ratio`, and find the MHP that brings the threat to `points`.

    Fortune Points count for much of a threat, so the dice shrink further until there is enough left for the hull.
    """
    for share in _DICE_SHARES:
        fitted = _with_dice_scaled(pilot, mecka, share * ratio, points, rules)
        if fitted.mhp >= _LEAST_HULL * usual_mhp:
            break
    return fitted


def _with_dice_scaled(pilot: Pilot | None, mecka: Mecka, ratio: float, points: int, rules: Rules) -> Mecka:
    weapons = tuple(each.but(damage=_scaled(each.damage, ratio)) for each in mecka.weapons)
    mecka = mecka.but(weapons=weapons, melee=_scaled(mecka.melee, ratio), mhp=1)
    built = build((pilot, mecka) if pilot else (mecka,), rules)

    def rating(mhp: int) -> float:
        return threat(replace(built, mecka=mecka.but(mhp=mhp)))

    enough = 1 + bisect_left(range(1, _MOST_MHP), float(points), key=rating)
    return mecka.but(mhp=min({max(1, enough - 1), enough}, key=lambda mhp: abs(rating(mhp) - points)))
