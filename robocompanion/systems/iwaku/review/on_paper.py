"""A unit's rolls, worked out for a player who has only the printed sheet."""

from robocompanion.core.rules.cards import Gauge
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Unit
from robocompanion.systems.iwaku.battle.build import Build, UsableFunction, Use
from robocompanion.systems.iwaku.battle.building import build, build_if_able
from robocompanion.systems.iwaku.battle.damage import damage_by_lead
from robocompanion.systems.iwaku.odds.potential import about_turns, best_pool, turns_to_transform
from robocompanion.systems.iwaku.review import classic
from robocompanion.systems.iwaku.review.describe import PrintedRoll, condition, dice
from robocompanion.systems.iwaku.sheets.models import pilot_and_mecha


def function_rolls(unit: Unit, rules: Rules) -> dict[int, PrintedRoll]:
    """Return each function's roll by its index. There are none without a pilot, or if the unit cannot fight."""
    pilot, mecha = pilot_and_mecha(unit)
    if not (pilot and mecha and (made := build_if_able(pilot, mecha, rules))):
        return {}
    functions = [*made.moves, *made.defenses, *made.passive_counters, *made.passive_restores]
    # Of a function's several uses, the first is the one to tell.
    return {each.index: _printed(made, each, rules) for each in reversed(functions)}


def transform_tracks(unit: Unit, rules: Rules) -> list[Gauge]:
    """Return a row of boxes for each Transform whose successes add up over turns."""
    if rules["transform-accumulates"] == "no":
        return []
    transforms = (each for each in build(unit, rules).moves if each.use is Use.TRANSFORM)
    return [Gauge(f"progress {each.index}", each.name, each.needs, each.needs) for each in transforms]


def _printed(made: Build, function: UsableFunction, rules: Rules) -> PrintedRoll:
    roll = classic.printed_roll(function) if function.classic else _roll(function)
    if function.use is Use.TRANSFORM:
        roll.notes.append(f"Takes {about_turns(turns_to_transform(function, best_pool(made, function), rules))}.")
    return roll


def _roll(function: UsableFunction) -> PrintedRoll:
    traits = function.traits[: function.most_traits]
    count = function.bare.dice + sum(each.score for each in traits if not condition(each))
    notes = [f"+{dice(each.score)} with {each.name}{condition(each)}." for each in traits if condition(each)]
    if function.bare.morale_dice:
        notes.append(f"Roll {dice(function.bare.morale_dice)} more for morale.")
    if function.use is Use.ATTACK:
        hit, double, triple = damage_by_lead(function.bare.attack_mods)
        notes.append(f"Hit {hit} {function.gauge}, double {double}, triple {triple}.")
    if function.use is Use.DEFENSE:
        notes.append(f"Total Defense: {dice(count + 1)}, or 1 less damage.")
    return PrintedRoll(f"{dice(count)} at rank {function.rank}", notes)
