"""A unit's rolls, worked out for a player who has only the printed sheet."""

from collections.abc import Iterator

from robocompanion.core.rules.cards import Gauge
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Unit
from robocompanion.systems.iwaku.battle.build import Build, UsableFunction, Use, build
from robocompanion.systems.iwaku.battle.damage import DefenseModifiers, outcome
from robocompanion.systems.iwaku.odds.potential import about_turns, best_pool, turns_to_transform
from robocompanion.systems.iwaku.review.caps import build_if_able
from robocompanion.systems.iwaku.review.describe import PrintedRoll, dice, requirements
from robocompanion.systems.iwaku.sheets.models import Requirements, Trait, pilot_and_mecha

_HITS = ((3, 2), (2, 1), (3, 1))  # Successes against successes, for a plain hit, a double and a triple.


def function_rolls(unit: Unit, rules: Rules) -> dict[int, PrintedRoll]:
    """Return each function's roll by its index. There are none without a pilot, or if the unit cannot fight."""
    pilot, mecha = pilot_and_mecha(unit)
    if not (pilot and mecha and (made := build_if_able(pilot, mecha, rules))):
        return {}
    functions = [*made.moves, *made.defenses, *made.passive_counters, *made.passive_restores]
    roll = _classic_roll if made.classic else _roll
    # Of a function's several uses, the first is the one to tell.
    return {each.index: roll(made, each, rules) for each in reversed(functions)}


def transform_tracks(unit: Unit, rules: Rules) -> list[Gauge]:
    """Return a row of boxes for each Transform whose successes add up over turns."""
    if rules["transform-accumulates"] == "no":
        return []
    transforms = (each for each in build(unit, rules).moves if each.use is Use.TRANSFORM)
    return [Gauge(f"progress {each.index}", each.name, each.needs, each.needs) for each in transforms]


def _condition(trait: Trait) -> str:
    return "" if trait.requires == Requirements() else f" ({requirements(trait.requires)})"


def _roll(made: Build, function: UsableFunction, rules: Rules) -> PrintedRoll:
    traits = function.traits[:1] if function.use is Use.TRANSFORM else function.traits
    count = function.bare.dice + sum(each.score for each in traits if not _condition(each))
    notes = [f"+{dice(each.score)} with {each.name}{_condition(each)}." for each in traits if _condition(each)]
    if function.bare.morale_dice:
        notes.append(f"Roll {dice(function.bare.morale_dice)} more for morale.")
    if function.use is Use.ATTACK:
        amounts = (outcome(*each, function.bare.attack_mods, DefenseModifiers())[1] for each in _HITS)
        notes.append("Hit {} {gauge}, double {}, triple {}.".format(*amounts, gauge=function.gauge))
    if function.use is Use.DEFENSE:
        notes.append(f"Total Defense: {dice(count + 1)}, or 1 less damage.")
    return PrintedRoll(f"{dice(count)} at rank {function.written.rank}", (*notes, *_turns(made, function, rules)))


def _classic_roll(made: Build, function: UsableFunction, rules: Rules) -> PrintedRoll:
    rank, extra = function.written.rank, sum(count for _, count in function.bare.parts[1:])
    if function.use is Use.PASSIVE_RESTORE:
        return PrintedRoll(f"{dice(function.bare.dice)} at rank {rank}", ())
    traits = function.traits[: 1 if function.use is Use.TRANSFORM else 2]
    notes = [f"Pilot pool: {each.name}{_condition(each)}." for each in traits[:1]]
    notes += [f"{each.name}{_condition(each)} adds a success or a die." for each in traits[1:]]
    notes += [f"+{dice(extra)} in the mecha pool."] if extra else []
    if function.use is Use.ATTACK:
        mods = function.bare.attack_mods._replace(by_pools=True)
        amounts = (outcome(2, 0, mods._replace(each_pool_wins=each), DefenseModifiers())[1] for each in (False, True))
        notes.append("Hit {} {gauge}, or {} if each pool wins.".format(*amounts, gauge=function.gauge))
    pilot = f"pilot rank {min(6, traits[0].score)}" if traits else "no pilot pool"
    return PrintedRoll(f"Rank {rank}, {pilot}", (*notes, *_turns(made, function, rules)))


def _turns(made: Build, function: UsableFunction, rules: Rules) -> Iterator[str]:
    if function.use is Use.TRANSFORM:
        yield f"Takes {about_turns(turns_to_transform(function, best_pool(made, function), rules))}."
