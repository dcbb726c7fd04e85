"""One number for how much a unit counts in a fight, since the game has no points.

It is the square root of (the damage that it takes to bring the unit down) times (the damage that it deals in a
round), both against a middling opponent. By Lanchester's square law, two sides whose sums are equal are about even.
"""

from math import sqrt

from robocompanion.systems.robomeck.build import Build, Form
from robocompanion.systems.robomeck.rolls import chance
from robocompanion.systems.robomeck.sheets import LONG

_FOE_ATTACK, _FOE_MAC, _FOE_DAMAGE = 5, 15, 10
_ROUNDS = 6
_REACH_WORTH = (0, 0.6, 0.85, 1, 1.1)  # By range: short weapons lose rounds in closing.
_SPREAD = 0.6  # How many of a salvo's further missiles find a target of their own.


def _firepower(build: Build, form: Form) -> float:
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
    return sum(best) / _ROUNDS * chance(build.attack_bonus, _FOE_MAC)


def threat(build: Build) -> float:
    if build.mecka is None:
        return 0
    staying = build.mecka.mhp + build.fortune * _FOE_DAMAGE
    return max(
        sqrt(staying / max(0.05, chance(_FOE_ATTACK, form.mac)) * _firepower(build, form)) for form in build.forms
    )
