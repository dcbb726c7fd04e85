"""One number for how much a unit counts in a fight, since the game has no points.

It is the square root of (the damage that it takes to bring the unit down) times (the damage that it deals in a
round), both against a middling opponent. By Lanchester's square law, two sides whose sums are equal are about even.
"""

from math import sqrt

from robocompanion.systems.robomeck.battle.build import Build, Form
from robocompanion.systems.robomeck.battle.dice import chance
from robocompanion.systems.robomeck.sheets.models import LONG

_FOE_ATTACK, _FOE_MAC = 6, 15
_ROUNDS = 6
_FORTUNE_WORTH = 1.5
_REACH_WORTH = (0, 0.6, 0.85, 1, 1.1)  # By range: short weapons lose rounds in closing.
_SPREAD = 0.6  # How many of a salvo's further missiles find a target of their own.


def _firepower(build: Build, form: Form) -> float:
    """The mean damage of a round in which every attack hits."""
    assert build.mecka
    salvos: list[float] = []
    for weapon in form.weapons:
        left = weapon.volley * _ROUNDS if weapon.ammunition is None else weapon.ammunition
        for _ in range(_ROUNDS):
            if fired := min(left, weapon.volley):
                further = _SPREAD * weapon.damage.mean + (1 - _SPREAD) * weapon.extra
                salvos.append((weapon.damage.mean + (fired - 1) * further) * _REACH_WORTH[min(weapon.reach, LONG)])
                left -= fired
    best = sorted(salvos, reverse=True)[: _ROUNDS * max(1, build.mecka.weapons_at_once)]
    return sum(best) / _ROUNDS


def _threat_in(build: Build, form: Form) -> float:
    assert build.mecka
    firepower = _firepower(build, form)
    # A Fortune Point cancels one of the worst hits from an opponent who is as well armed as this unit.
    staying = (build.mecka.mhp + build.fortune * _FORTUNE_WORTH * firepower) / max(0.05, chance(_FOE_ATTACK, form.mac))
    return sqrt(staying * firepower * chance(build.attack_bonus, _FOE_MAC))


def threat(build: Build) -> float:
    return max(_threat_in(build, form) for form in build.forms) if build.mecka else 0
