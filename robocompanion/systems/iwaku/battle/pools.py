"""Whether a function can be used, and with which dice. Nothing here changes the battle."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from operator import ge

from robocompanion.core.dice.pools import MAX_POOL
from robocompanion.core.sums import Part, total
from robocompanion.systems.iwaku.battle import classic
from robocompanion.systems.iwaku.battle.build import (
    ATTACK,
    COUNTER,
    DEFENSE,
    EXTRA_DIE,
    REDUCE,
    TRANSFORM,
    Pool,
    PoolResult,
    Stance,
    UsableFunction,
)
from robocompanion.systems.iwaku.battle.damage import AttackModifiers
from robocompanion.systems.iwaku.battle.state import Robot
from robocompanion.systems.iwaku.sheets.models import Requirements, Trait
from robocompanion.systems.iwaku.sheets.seishin import (
    ACCELERATE,
    CONCENTRATION,
    DIRECT_HIT,
    EFFORT,
    FLASH,
    HOT_BLOOD,
    INVINCIBILITY,
    IRON_WALL,
    LOCK_ON,
    LUCK,
    SOUL,
)

_EXTRA_DICE = (ACCELERATE, 1), (EFFORT, 5)


@dataclass(slots=True)
class Throw:
    """An attack or a defense as rolled."""

    unit: Robot
    pool: Pool
    roll: PoolResult


def unmet(requires: Requirements, morale: int, energy: int, armor: int) -> str:
    """Say which requirement these gauges do not meet, or "" if they meet all."""
    if requires.morale and morale < requires.morale:
        return f"Needs {requires.morale} morale"
    if requires.energy > energy:
        return f"Needs {requires.energy} energy"
    if requires.armor >= armor:
        return f"Needs {requires.armor} armor to spare"
    return ""


def why_unusable(unit: Robot, function: UsableFunction) -> str:
    if function.always_usable:
        return ""
    if function.unlocked_by and not any(each in unit.forms for each in function.unlocked_by):
        return "Locked until the mecha transforms"
    if any(each in unit.forms for each in function.removed_by):
        return "Removed in this form"
    return unmet(function.written.requires, unit.morale, unit.energy, unit.armor)


def usable(unit: Robot, functions: list[UsableFunction]) -> list[UsableFunction]:
    """Return those of these functions that the unit can use now. That may be the same list, so never change it."""
    for each in functions:
        if not each.always_usable:
            return [each for each in functions if each.always_usable or not why_unusable(unit, each)]
    return functions


def active_traits(unit: Robot, function: UsableFunction) -> list[Trait]:
    """List the linked traits that the unit has not held back and can pay for after the function, best first."""
    energy, armor = max(0, unit.energy - function.bare.energy), max(1, unit.armor - function.bare.armor)
    traits = []
    linked = function.traits
    if unit.leading:
        linked = sorted(linked, key=lambda each: each.name not in unit.leading)
    for trait in linked:
        if trait.name not in unit.held_back and not unmet(trait.requires, unit.morale, energy, armor):
            traits.append(trait)
            energy, armor = energy - trait.requires.energy, armor - trait.requires.armor
    return traits[: function.most_traits]


def _gather(unit: Robot, function: UsableFunction, extra: list[Part], referees: Sequence[Part]) -> Pool:
    """Make a function's pool with the unit's traits, some `extra` dice, and the referee's bonus and effects."""
    bare, traits = function.bare, active_traits(unit, function) if function.traits else []
    parts, morale_parts, pilot = list(bare.parts), list(bare.morale_parts), None
    energy, armor = bare.energy, bare.armor
    for trait in traits:
        energy, armor = energy + trait.requires.energy, armor + trait.requires.armor
    if function.classic:
        pilot, parts[0] = classic.split(unit, traits, extra if function.use is not DEFENSE else [])
    else:
        for trait in traits:
            (morale_parts if morale_parts and trait.name in unit.to_morale else parts).append((trait.name, trait.score))
    if unit.bonus:
        parts.append(("Referee", min(unit.bonus, MAX_POOL - total(parts))))
    extra = [*extra, *referees]
    return Pool(
        parts=_limited(parts + extra),
        morale_parts=morale_parts and _limited(morale_parts + extra),
        energy=energy,
        armor=armor,
        attack_mods=bare.attack_mods,
        defense_mods=bare.defense_mods,
        pilot=pilot,
    )


def _limited(parts: list[Part]) -> list[Part]:
    """Cut a pool down to the limit. A sheet's own dice are within it, but seishin and Total Defense add to them."""
    excess = total(parts) - MAX_POOL
    return [*parts, (f"Limit of {MAX_POOL}", -excess)] if excess > 0 else parts


@lru_cache(maxsize=1024)
def _with_seishin(base: AttackModifiers, *effects: str) -> AttackModifiers:
    return base._replace(
        concentration=CONCENTRATION in effects,
        luck=LUCK in effects,
        lock_on=LOCK_ON in effects,
        direct_hit=not base.on_morale and DIRECT_HIT in effects,
        boost="" if base.on_morale else SOUL if SOUL in effects else HOT_BLOOD if HOT_BLOOD in effects else "",
    )


def sheet_pool(unit: Robot, function: UsableFunction) -> Pool:
    """Return a function's pool with all its traits' dice, but without seishin or anything of the referee's."""
    return _gather(replace(unit, bonus=0, to_morale=()), function, [], ())


def action_pool(unit: Robot, function: UsableFunction) -> Pool:
    """Return the pool for any roll but a defense."""
    effects = unit.effects
    if not (function.varies or effects or unit.bonus or unit.attack_modifiers):
        return function.bare
    extra = [part for part in _EXTRA_DICE if part[0] in effects] if function.use is not TRANSFORM else []
    pool = _gather(unit, function, extra, unit.attack_modifiers if function.use is ATTACK else ())
    if effects:
        pool.attack_mods = _with_seishin(pool.attack_mods, *effects)
    return pool


def defense_pool(unit: Robot, guard: UsableFunction | None, stance: Stance) -> Pool:
    effects = unit.effects
    if guard and stance is COUNTER and not (guard.varies or effects or unit.bonus or unit.defense_modifiers):
        return guard.bare
    extra = [("Total Defense", 1)] if stance is EXTRA_DIE else []
    if extra and unit.build.classic:
        extra = classic.total_defense_die(usable(unit, unit.build.plain_defenses))
    rolled = None if FLASH in effects else guard  # Flash needs no defense, so none is rolled or paid for.
    pool = _gather(unit, rolled, extra, unit.defense_modifiers) if rolled else Pool()
    if effects or stance is REDUCE or guard is None:
        pool.defense_mods = pool.defense_mods._replace(
            braced=stance is REDUCE,
            concentration=rolled is not None and CONCENTRATION in effects,
            flash=FLASH in effects,
            iron_wall=IRON_WALL in effects,
            invincible=INVINCIBILITY in effects,
            defenseless=guard is None and unit.build.classic,
        )
    return pool


def analysis_of(target: str) -> str:
    """Return the name of the effect that Analysis of the unit so named leaves on its user."""
    return f"Analysis: {target}"


def supposing(unit: Robot, effects: Sequence[str]) -> Robot:
    """Return a copy of the unit that has these effects too."""
    return replace(unit, effects=unit.effects | dict.fromkeys(effects, 0))


def modifiers_at(attacker: Robot, pool: Pool, target: Robot) -> AttackModifiers:
    """Return a pool's modifiers against this target, which the attacker may have analysed."""
    if attacker.effects and analysis_of(target.name) in attacker.effects:
        return pool.attack_mods._replace(analysis=True)
    return pool.attack_mods


def morale_modifiers(mods: AttackModifiers) -> AttackModifiers:
    """Return the modifiers of Hybrid Morale's second pool, which takes 1 morale however well it rolls."""
    return AttackModifiers(on_morale=1, concentration=mods.concentration, analysis=mods.analysis, lock_on=mods.lock_on)


def _as_good(one: UsableFunction, other: UsableFunction) -> bool:
    """Say whether one function matches another in every way, at no more cost."""
    ours, theirs = (
        (each.rank, each.bare.dice, *each.bare.defense_mods, -each.bare.energy, -each.bare.armor)
        for each in (one, other)
    )
    if one.use is ATTACK and not (
        (one.written.kind, one.gauge) == (other.written.kind, other.gauge)
        and all(one.add_ons.get(add_on, 0) >= count for add_on, count in other.add_ons.items())
    ):
        return False
    traits = all(trait in one.traits for trait in other.traits)
    return traits and not one.written.requires.custom and all(map(ge, ours, theirs))


def sound(functions: list[UsableFunction]) -> list[UsableFunction]:
    """Leave out each of these attacks or defenses that another matches in every way, at no more cost."""
    return functions if len(functions) < 2 else _sound(*functions)


@lru_cache(maxsize=1024)
def _sound(*functions: UsableFunction) -> list[UsableFunction]:
    kept: list[UsableFunction] = []
    for function in functions:
        if not any(_as_good(other, function) for other in kept):
            kept = [*(other for other in kept if not _as_good(function, other)), function]
    return kept
