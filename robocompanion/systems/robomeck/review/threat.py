"""Threat: one number for how much a unit counts in a fight, since the game has no points.

It is the square root of (the damage that it takes to bring the unit down) times (the damage that it deals in a
round), both against a middling opponent. By Lanchester's square law, two sides whose sums are equal are about even.
"""

from math import sqrt

from robocompanion.systems.robomeck.battle.build import Build, Form
from robocompanion.systems.robomeck.battle.dice import chance
from robocompanion.systems.robomeck.sheets.models import LONG

_FOE_ATTACK, _FOE_MAC = 6, 15
_ROUNDS = 6
_STEPS = 12  # Each leaves at most 40% of the error.
TYPICAL = 20  # The threat for which the dice of roles and concepts are written.
_TYPICAL_BLOW = 14  # The mean damage of a grunt's hit at that threat.
_REACH_WORTH = (0, 0.7, 0.85, 1, 1.1)  # By range: short weapons lose rounds in closing.
_SPREAD = 0.2  # The share of a salvo's further missiles that find a target of their own.


def dice_ratio(points: float) -> float:
    """Return what typical dice are scaled by at a threat. Better pilots make up the rest, so dice grow more slowly."""
    return float((points / TYPICAL) ** 0.8)


def _firepower(form: Form, weapons_at_once: int) -> float:
    """Return the mean damage of a round in which every attack hits."""
    salvos: list[float] = []
    for weapon in form.weapons:
        left = weapon.volley * _ROUNDS if weapon.ammunition is None else weapon.ammunition
        further = _SPREAD * weapon.mean + (1 - _SPREAD) * weapon.extra
        for _ in range(_ROUNDS):
            if fired := min(left, weapon.volley):
                salvos.append((weapon.mean + (fired - 1) * further) * _REACH_WORTH[min(weapon.reach, LONG)])
                left -= fired
    return sum(sorted(salvos, reverse=True)[: _ROUNDS * max(1, weapons_at_once)]) / _ROUNDS


def _threat_in(build: Build, form: Form) -> float:
    assert build.mecka
    firepower = _firepower(form, build.mecka.weapons_at_once)
    trade = chance(build.attack_bonus, _FOE_MAC) / max(0.05, chance(_FOE_ATTACK, form.mac))
    # A Fortune Point cancels a hit from an opponent of the unit's own threat, so the rating is worked out by steps.
    rating = sqrt(build.mecka.mhp * firepower * trade)
    for _ in range(_STEPS if build.fortune else 0):
        cancelled = build.fortune * _TYPICAL_BLOW * dice_ratio(rating)
        rating = sqrt((build.mecka.mhp + cancelled) * firepower * trade)
    return rating


def threat(build: Build) -> float:
    return max(_threat_in(build, form) for form in build.forms) if build.mecka else 0
