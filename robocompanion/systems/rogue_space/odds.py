"""Exact odds of tests and attacks."""

from collections import Counter, defaultdict
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from robocompanion.core.dice.expression import Expression
from robocompanion.core.dice.pools import mean, reaching
from robocompanion.core.rules.questions import Forecast
from robocompanion.core.sums import total
from robocompanion.core.words import percent
from robocompanion.systems.rogue_space.battle.build import Build
from robocompanion.systems.rogue_space.battle.rolls import MELEE, Test, net_damage
from robocompanion.systems.rogue_space.battle.state import Trooper, location_picker, opposed_tests
from robocompanion.systems.rogue_space.sheets.catalog import RatingDice, Weapon
from robocompanion.systems.rogue_space.sheets.models import Location, Rating

_FACES = range(1, 7)


def passes(modifier: int, target: int) -> float:
    return reaching(Expression(2, 6).distribution(), target - modifier)


@cache
def _wins(edge: int) -> float:
    return sum(chance * passes(edge, roll + 1) for roll, chance in Expression(2, 6).distribution().items())


def wins(unit: Trooper, test: Test, rival: Trooper, answer: Test, edge: int = 0) -> float:
    """Return the chance that a unit wins an opposed test. `edge` is added to its roll."""
    return _wins(edge + total(unit.modifiers(test, rival)) - total(rival.modifiers(answer, unit)))


def hit_chance(attacker: Trooper, weapon: Weapon, target: Trooper) -> float:
    test, answer = opposed_tests(weapon, target)
    return wins(attacker, test, target, answer, total(attacker.attack_modifiers) - total(target.defense_modifiers))


def wrestling_chance(unit: Trooper, rival: Trooper) -> float:
    """Return the chance to take hold of a rival, or to break free of it."""
    return wins(unit, MELEE, rival, MELEE, total(unit.attack_modifiers) - total(rival.defense_modifiers))


def _results(dice: RatingDice | None) -> dict[int, float]:
    if dice is None:
        return {0: 1.0}
    ways = Counter(dice.result(faces) for faces in product(_FACES, repeat=dice.dice))
    return {result: count / ways.total() for result, count in ways.items()}


@cache
def _damage(weapon: RatingDice | None, armor: RatingDice | None, shield: int) -> dict[int, float]:
    odds: dict[int, float] = defaultdict(float)
    for (damage, chance), (stopped, also) in product(_results(weapon).items(), _results(armor).items()):
        odds[net_damage(damage, stopped, shield)] += chance * also
    return dict(sorted(odds.items()))


def damage_on_hit(weapon: Weapon, target: Trooper) -> dict[int, float]:
    rating, dice = target.rating_of(weapon), target.build.catalog.dice
    if rating is None:
        return {target.hp[Location.TORSO]: 1.0}
    return _damage(dice.get(rating), dice.get(target.build.armor), target.shield())


class Severity(NamedTuple):
    """How bad a hit on one location is. The fields are compared in this order, and the greater is the worse."""

    ends_mech: bool
    loses_item: bool
    on_torso: bool
    frailty: int  # The part's HP, negated.


def severity(target: Trooper, place: Location, damage: int) -> Severity:
    wrecks, torso = not target.left_after(place, damage), place is Location.TORSO
    return Severity(wrecks and torso, wrecks and bool(target.build.items_in(place)), torso, -target.hp[place])


def location_odds(attacker: Trooper, target: Trooper, damage: int) -> dict[Location, float]:
    """Return the chance that a hit lands on each location. A unit that may pick does so by `severity`."""
    picker = location_picker(attacker, target)
    places = sorted(map(target.struck_at, _FACES), key=lambda place: severity(target, place, damage))
    odds: dict[Location, float] = defaultdict(float)
    for rank, place in enumerate(places[::-1] if picker is target else places):
        odds[place] += (2 * rank + 1) / 36 if picker else 1 / 6  # The better of two dice, or one die.
    return odds


def attack_forecast(attacker: Trooper, weapon: Weapon, target: Trooper) -> Forecast:
    hit = hit_chance(attacker, weapon, target)
    chart = {damage: hit * chance for damage, chance in damage_on_hit(weapon, target).items()}
    wrecks: dict[Location, float] = defaultdict(float)
    for damage, chance in chart.items():
        for place, there in location_odds(attacker, target, damage).items():
            wrecks[place] += chance * there * (not target.left_after(place, damage))
    ends = "destroy" if target.build.mech else "kill"
    figures = [("hit", percent(hit)), (ends, percent(wrecks.pop(Location.TORSO, 0)))]
    figures.append(("mean damage", f"{mean(chart):.1f}"))
    if wrecks:
        figures.append(("wreck a part", percent(sum(wrecks.values()))))
    return Forecast(tuple(figures), {0: chart.pop(0, 0) + 1 - hit} | chart)


@lru_cache(maxsize=4096)
def _progress(build: Build, rating: Rating | None, shield: int, torso: int) -> float:
    if rating is None:
        return 1
    left = max(1, torso) * (2.5 if build.mech else 1)  # Most hits miss a mech's torso.
    odds = _damage(build.catalog.dice.get(rating), build.catalog.dice.get(build.armor), shield)
    return sum(min(1, damage / left) * chance for damage, chance in odds.items())


def progress(weapon: Weapon, target: Trooper) -> float:
    """Estimate the mean share of a target's staying power that one hit takes. The tactics rank attacks by it."""
    return _progress(target.build, target.rating_of(weapon), target.shield(), target.vitality)


def promise(attacker: Trooper, weapon: Weapon, target: Trooper) -> float:
    """Estimate the same for an attack that has yet to hit."""
    return progress(weapon, target) * hit_chance(attacker, weapon, target)
