"""How each role's tuned build spends its points in the classic edition."""

from collections.abc import Callable
from random import Random

from robocompanion.systems.iwaku.generator import names
from robocompanion.systems.iwaku.generator.gear import gear
from robocompanion.systems.iwaku.generator.names import one_of
from robocompanion.systems.iwaku.generator.spending import Spender
from robocompanion.systems.iwaku.generator.tuned.current import Growth, Kit, Recipe
from robocompanion.systems.iwaku.sheets.classic import BASIC, DEFENSES
from robocompanion.systems.iwaku.sheets.models import AddOn, Crew, Function, FunctionKind, Trait, Trigger
from robocompanion.systems.iwaku.sheets.upgrades import ARMOR, add_on, fit, learn, rank, seishin_points, together, train

_ATTACK, _PASSIVE = train(Trait(name="Aggression", use="Attack")), train(Trait(name="Composure", use="Passive"))
_DEFENSE = train(Trait(name="Reflexes", use="Defense"))


def _recipe(gain: Trigger, signature: Kit, growth: Growth, rng: Random) -> Recipe:
    """Add the traits to a role's kit. A pilot pool needs one, and a second buys a sure success for a point."""
    seconds = Trait(name=one_of(names.KNACKS, rng), use="Attack"), Trait(name="Sixth Sense", use="Passive")
    return Recipe(
        gain, [(0, _ATTACK), *signature, (0, _PASSIVE), (12, train(seconds[0])), (16, train(seconds[1]))], growth
    )


def _basics(weapon: str, guard: str, points: int, offense: float, defense: float, armor: float) -> Growth:
    growth = [(offense, _ATTACK), (offense, rank(weapon)), (defense, _PASSIVE), (defense, rank(guard)), (armor, ARMOR)]
    return [*growth, (offense * (points > 35), add_on(weapon, AddOn.INCREASED_DAMAGE))]


def _grunt(weapon: str, guard: str, points: int, rng: Random) -> Recipe:
    gain = rng.choice((Trigger.ALLY_DESTROYED, Trigger.ENEMY_DESTROYED))
    return _recipe(gain, [], _basics(weapon, guard, points, offense=4, defense=3, armor=3), rng)


def _brawler(weapon: str, guard: str, points: int, rng: Random) -> Recipe:
    kit = [(0, add_on(weapon, AddOn.COUNTERSTRIKE))]
    kit += [
        (22, add_on(weapon, rng.choice((AddOn.INCREASED_DAMAGE, AddOn.IMPROVED_CRITICAL)))),
        (40, learn("Hot Blood")),
    ]
    return _recipe(Trigger.TAKING_DAMAGE, kit, _basics(weapon, guard, points, offense=5, defense=2.5, armor=3.5), rng)


def _sniper(weapon: str, guard: str, points: int, rng: Random) -> Recipe:
    """Build a sniper. This edition has no Long-Ranged, so a stunning shot is what keeps counterattacks away."""
    name = one_of(names.HEAVY_GUNS, rng)
    gun = gear(FunctionKind.ASSAULT, name, 2 if points < 12 else 5, AddOn.STUN, morale=2, energy=int(points >= 24))
    kit = [(0, fit(gun, uses=5)), (30, rank(name)), (36, learn("Concentration"))]
    growth = [(5, _ATTACK), (2.5, _PASSIVE), (2, rank(guard)), (2.5, ARMOR), (0.6, rank(weapon))]
    return _recipe(Trigger.BATTLE_START, kit, [*growth, (3 * (points > 24), add_on(name, AddOn.INCREASED_DAMAGE))], rng)


def _tank(weapon: str, guard: str, points: int, rng: Random) -> Recipe:
    name = one_of(names.BARRIERS, rng)
    kit = [(0, ARMOR), (14, together(fit(gear(FunctionKind.DEFENSE, name, 3)), _DEFENSE))]
    kit += [(45, fit(gear(FunctionKind.PASSIVE_OFFENSE, "Point Defense", 3))), (38, learn("Guts"))]
    kit += [(60, fit(gear(FunctionKind.PASSIVE_RESTORE_ARMOR, "Living Metal", 2)))]
    growth = [*_basics(weapon, guard, points, offense=3, defense=3, armor=5), (2, rank(name)), (2, _DEFENSE)]
    return _recipe(Trigger.TAKING_DAMAGE, kit, growth, rng)


def _support(weapon: str, guard: str, points: int, rng: Random) -> Recipe:
    name, kind = one_of(names.REPAIRS, rng), FunctionKind.SUPPORT_BOTH if points >= 45 else FunctionKind.SUPPORT_OTHER
    kit = [(0, fit(gear(kind, name, 1, AddOn.ARMOR_RESTORE, energy=1), uses=2 if points < 16 else 5))]
    kit += [(34, learn("Trust")), (60, add_on(name, AddOn.ENERGY_RESTORE))]
    kit += [(80, add_on(name, AddOn.MORALE_RAISE))]
    return _recipe(
        Trigger.REPAIRING,
        kit,
        [*_basics(weapon, guard, points, offense=3, defense=3.5, armor=2.5), (1.5, rank(name))],
        rng,
    )


def _demoralizer(weapon: str, guard: str, points: int, rng: Random) -> Recipe:
    name = one_of(names.TERRORS, rng)
    kit = [(0, fit(gear(FunctionKind.ASSAULT, name, 4, AddOn.MORALE_ASSAULT, morale=2)))]
    kit += [(20, add_on(name, AddOn.INCREASED_DAMAGE)), (35, add_on(name, AddOn.MULTI_TARGET))]
    kit += [(55, add_on(weapon, AddOn.HYBRID_MORALE))]
    return _recipe(
        Trigger.BATTLE_START,
        kit,
        [*_basics(name, guard, points, offense=4, defense=3, armor=3), (0.6, rank(weapon))],
        rng,
    )


def _ace(weapon: str, guard: str, points: int, rng: Random) -> Recipe:
    name = one_of(names.FINISHERS, rng)
    kit = [(14, learn("Concentration")), (24, seishin_points())]
    kit += [(26, fit(gear(FunctionKind.ASSAULT, name, 6, morale=2))), (40, learn(rng.choice(("Hot Blood", "Luck"))))]
    kit += [(45, add_on(name, AddOn.COUNTERSTRIKE)), (90, learn("Soul"))]
    growth = [
        *_basics(name if points >= 26 else weapon, guard, points, offense=4.5, defense=3, armor=2.5),
        (points > 40, seishin_points()),
    ]
    return _recipe(Trigger.BATTLE_START, kit, growth, rng)


def _boss(weapon: str, guard: str, points: int, rng: Random) -> Recipe:
    last, form = one_of(names.FINISHERS, rng), one_of(names.FORMS, rng)
    finisher = gear(FunctionKind.ASSAULT, last, 6, AddOn.INCREASED_DAMAGE, AddOn.MULTI_TARGET, AddOn.STUN, morale=3)
    kit = [(12, add_on(weapon, AddOn.MULTI_TARGET)), (44, learn("Guts"))]
    kit += [
        (55, fit(gear(FunctionKind.PASSIVE_RESTORE_ARMOR, "Living Metal", 2))),
        (65, add_on(weapon, AddOn.MULTI_TARGET)),
    ]
    kit += [
        (90, fit(finisher, Function(kind=FunctionKind.TRANSFORM, name=form, rank=3, unlocks=(last,)))),
        (110, learn("Zeal")),
    ]
    return _recipe(Trigger.TAKING_DAMAGE, kit, _basics(weapon, guard, points, offense=4, defense=3, armor=5), rng)


RECIPES: dict[str, Callable[[str, str, int, Random], Recipe]] = {
    "grunt": _grunt,
    "brawler": _brawler,
    "sniper": _sniper,
    "tank": _tank,
    "support": _support,
    "demoralizer": _demoralizer,
    "ace": _ace,
    "boss": _boss,
}


def _overguard(crew: Crew) -> int:
    """Count defensive ranks above 4. Both sides roll the same dice, so two units with many cannot hit each other."""
    ranks = [trait.score for trait in crew.pilot.traits if trait.use != "Attack"]
    ranks += [function.rank for function in crew.mecha.functions if function.kind in (BASIC.kind, *DEFENSES)]
    return sum(max(0, each - 4) for each in ranks)


def keep_hittable(spender: Spender) -> None:
    """From now on, refuse whatever would raise a defensive rank above 4."""
    allows, most = spender.allows, _overguard(spender.crew)
    spender.allows = lambda crew: allows(crew) and _overguard(crew) <= most
