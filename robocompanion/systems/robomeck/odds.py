"""Exact odds of shots, grapples and slaps."""

from robocompanion.core.dice.pools import reaching
from robocompanion.core.rules.questions import Forecast, chance_to
from robocompanion.core.sums import total
from robocompanion.core.words import percent
from robocompanion.systems.robomeck.battle.dice import HARD, VERY_HARD, chance, check_chance
from robocompanion.systems.robomeck.battle.grappling import escape_dc, grapplers_of, strength_of
from robocompanion.systems.robomeck.battle.state import Craft, RobomeckBattle, Shot
from robocompanion.systems.robomeck.sheets.pilot import save


def attack_chance(unit: Craft, target: Craft, rolls: int = 1) -> float:
    """The chance that all of so many attack rolls succeed. The referee's bonus counts on the first only."""
    if not rolls:
        return 1
    bonus, mac = unit.build.attack_bonus + total(unit.attack_modifiers), target.mac
    first = chance(bonus + unit.bonus, mac)
    return first if rolls == 1 else first * chance(bonus, mac) ** (rolls - 1)


def hit_chance(shot: Shot) -> float:
    return attack_chance(shot.unit, shot.target, shot.rolls)


def crash_chance(target: Craft) -> float:
    """The chance that a hit to its cockpit brings a craft down."""
    return 0 if target.indestructible else 1 - check_chance(target, target.build.pilot_check, VERY_HARD)


def forecast(shot: Shot) -> Forecast:
    """Forecast a shot as the dice fall, before its target spends any point."""
    hit, target = hit_chance(shot), shot.target
    if shot.at_cover:
        return chance_to("destroy its cover", hit)
    if shot.harmless_to_hull:
        return Forecast((("hit", percent(hit)), ("bring down", percent(hit * crash_chance(target)))))
    if not (target.build.mecka or shot.weapon.firearm):
        return chance_to("kill", 0 if target.indestructible else hit)
    chart = {amount: hit * each for amount, each in shot.damage.distribution().items()}
    chart = {0: chart.pop(0, 0) + 1 - hit} | chart
    destroy = 0 if target.indestructible else reaching(chart, target.vitality)
    ends = "destroy" if target.build.mecka else "bring down"
    figures = [("hit", percent(hit)), (ends, percent(destroy)), ("mean damage", f"{hit * shot.damage.mean:.1f}")]
    if shot.cockpit:
        figures[1] = ("bring down", percent(destroy + (hit - destroy) * crash_chance(target)))
    if shot.backlash:
        to_itself = sum(shot.self_damage(amount) * each for amount, each in chart.items())
        figures.append(("to itself", f"{to_itself:.1f}"))
    return Forecast(tuple(figures), chart)


def pin_chance(battle: RobomeckBattle, unit: Craft, target: Craft) -> float:
    grapplers = grapplers_of(battle, unit, target)
    holds = chance(total(strength_of(grapplers)), HARD + target.build.strength)
    holders = list(dict.fromkeys(grapplers + battle.holders(target)))
    return attack_chance(unit, target) * holds * (1 - escape_chance(target, holders))


def escape_chance(unit: Craft, holders: list[Craft]) -> float:
    return check_chance(unit, strength_of([unit]), escape_dc(holders))


def knock_out_chance(unit: Craft, target: Craft) -> float:
    if target.indestructible:
        return 0
    return attack_chance(unit, target) * (1 - check_chance(target, save(target.build.pilot, "Fortitude"), VERY_HARD))
