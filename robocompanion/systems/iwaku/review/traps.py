"""Warnings for a player who has never read the rules: what is free for the taking, and what will not work."""

from collections.abc import Iterator, Mapping

from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.review import Problem
from robocompanion.core.words import counted, some_of
from robocompanion.systems.iwaku.battle.build import Build, Pool, UsableFunction, Use
from robocompanion.systems.iwaku.battle.damage import DefenseModifiers
from robocompanion.systems.iwaku.odds.potential import about_turns, best_pool, turns_to_transform
from robocompanion.systems.iwaku.odds.strikes import RankedDice, dice_of, strike_odds
from robocompanion.systems.iwaku.review import classic
from robocompanion.systems.iwaku.sheets.editions import edition
from robocompanion.systems.iwaku.sheets.models import Pilot

SLOW_TRANSFORM = 5.5  # Turns. By then most fights are over.
# A weak enemy's defense, against which a morale attack is judged.
WEAK_GUARD = RankedDice(size=3, rank=2)


def traps(pilot: Pilot | None, made: Build | None, rules: Rules) -> dict[str, list[Problem]]:
    """Return the warnings for each kind of sheet. The unit is `made` if it is whole."""
    found: dict[str, list[Problem]] = {"pilot": list(_unclaimed(pilot, rules)) if pilot else [], "mecha": []}
    if made:
        functions = [*made.moves, *made.defenses, *made.passive_counters]
        # A basic function that is still at rank 1 is nothing that its player counts on.
        counted_on = [each for each in functions if not (each.written.basic and each.rank == 1)]
        bought = {each: best_pool(made, each) for each in counted_on}
        found["pilot"] += classic.missing_traits(bought) if made.classic else _unskilled(bought, rules)
        found["mecha"] += [*_slow_transforms(bought, rules), *_weak_morale_attacks(bought, rules)]
    return found


def _unclaimed(pilot: Pilot, rules: Rules) -> Iterator[Problem]:
    if pilot.budget is None:  # An NPC has what the referee wants it to have.
        return
    if not pilot.morale_gains and rules["first-morale-gain-free"] == "yes":
        yield Problem("warning", "The free morale gain is unclaimed.", ("morale_gains",))
    if not pilot.seishin:
        yield Problem("warning", "The free seishin is unclaimed: any that costs 1 point is free.", ("seishin",))


def _unskilled(functions: Mapping[UsableFunction, Pool], rules: Rules) -> Iterator[Problem]:
    names: dict[str, dict[str, None]] = {}
    for function, pool in functions.items():
        for parts, dice in ((pool.parts, pool.dice), (pool.morale_parts, pool.morale_dice)):
            if dice == 1 and (skill := parts[0][0].lower()) in edition(rules).skills:
                names.setdefault(skill, {})[function.name] = None
    for skill, rolling in names.items():
        yield Problem("warning", f"{skill.title()} is 1, so {some_of(rolling)} will roll only one die.", (skill,))


def _slow_transforms(functions: Mapping[UsableFunction, Pool], rules: Rules) -> Iterator[Problem]:
    for function, pool in functions.items():
        if function.use is Use.TRANSFORM:
            turns = turns_to_transform(function, pool, rules)
            if turns >= SLOW_TRANSFORM:
                needs = f"{function.name} needs {counted(function.needs, 'success', 'successes')}"
                message = f"{needs}, which takes {about_turns(turns)}. A trait or a higher rank is quicker."
                yield Problem("warning", message, ("functions", function.index))


def _morale_taken(function: UsableFunction, pool: Pool) -> float:
    if function.classic:
        return classic.taken_from_weak_enemy(function, pool)
    return strike_odds(dice_of(pool, function), pool.attack_mods, WEAK_GUARD, DefenseModifiers()).mean


def _weak_morale_attacks(functions: Mapping[UsableFunction, Pool], rules: Rules) -> Iterator[Problem]:
    if rules["morale-each-turn"] == "no":
        return
    for function, pool in functions.items():
        if function.use is Use.ATTACK and function.gauge == "morale" and (taken := _morale_taken(function, pool)) <= 1:
            message = f"{function.name} takes {taken:.1f} morale a turn from a weak enemy, who gains 1 a turn."
            yield Problem("warning", f"{message} Alone, it will rout nobody.", ("functions", function.index))
