"""How each role's tuned build spends its points in the current edition."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from robocompanion.systems.iwaku.generator import names
from robocompanion.systems.iwaku.generator.gear import gear
from robocompanion.systems.iwaku.generator.names import one_of
from robocompanion.systems.iwaku.sheets.models import AddOn, Function, FunctionKind, Requirements, Trait, Trigger
from robocompanion.systems.iwaku.sheets.upgrades import (
    ARMOR,
    ENERGY,
    Upgrade,
    add_on,
    fit,
    learn,
    rank,
    seishin_points,
    skill,
    together,
    train,
)

OFFENSIVE, DEFENSIVE = skill("offensive"), skill("defensive")
Growth = list[tuple[float, Upgrade]]  # Each upgrade's share of the points.
Kit = list[tuple[int, Upgrade]]  # Bought once each, in order, by a unit of at least so many points.


@dataclass(frozen=True, slots=True)
class Recipe:
    gain: Trigger
    kit: Kit
    growth: Growth


def _basics(weapon: str, guard: str, offense: float, defense: float, armor: float) -> Growth:
    ranks = [(1.2 * offense, rank(weapon)), (1.3 * defense, rank(guard))]
    return [(offense, OFFENSIVE), (defense, DEFENSIVE), (armor, ARMOR), *ranks]


def _barrier(rng: Random, *add_ons: AddOn) -> Upgrade:
    """Fit a defense on which every die succeeds, which is worth its price with many dice."""
    return fit(gear(FunctionKind.DEFENSE, one_of(names.BARRIERS, rng), 6, *add_ons, morale=1))


def _heavy(rng: Random, *add_ons: AddOn) -> Upgrade:
    """Fit an attack on which every die succeeds, which is worth its price with many dice."""
    return fit(gear(FunctionKind.OFFENSE, one_of(names.FINISHERS, rng), 6, *add_ons, morale=1))


def _knack(rng: Random, link: str, score: int = 2) -> Upgrade:
    """Add a trait that needs 2 morale, which pays for two of its dice."""
    return train(Trait(name=one_of(names.KNACKS, rng), score=score, links=(link,), requires=Requirements(morale=2)))


def _grunt(weapon: str, guard: str, points: int, rng: Random) -> Recipe:
    kit = [(rng.randint(18, 30), add_on(weapon, AddOn.SUPPORT_ATTACK)), (70, _barrier(rng))]
    kit += [(50, _heavy(rng, AddOn.INCREASED_DAMAGE))]
    return Recipe(
        rng.choice((Trigger.ALLY_DESTROYED, Trigger.ENEMY_DESTROYED)),
        kit,
        _basics(weapon, guard, offense=4, defense=3, armor=3),
    )


def _brawler(weapon: str, guard: str, points: int, rng: Random) -> Recipe:
    blow = rng.choice((AddOn.INCREASED_DAMAGE, AddOn.IMPROVED_CRITICAL))
    kit = [(8, add_on(weapon, AddOn.COUNTERSTRIKE)), (18, add_on(weapon, blow))]
    kit += [
        (40, learn("Hot Blood")),
        (60, _heavy(rng, AddOn.COUNTERSTRIKE, AddOn.INCREASED_DAMAGE)),
        (75, _barrier(rng)),
    ]
    growth = [
        *_basics(weapon, guard, offense=5, defense=2.5, armor=3.5),
        (points > 35, add_on(weapon, AddOn.INCREASED_DAMAGE)),
    ]
    return Recipe(Trigger.TAKING_DAMAGE, kit, growth)


def _sniper(weapon: str, guard: str, points: int, rng: Random) -> Recipe:
    name, small = one_of(names.HEAVY_GUNS, rng), points < 16
    # A small sniper has no points for the energy of more than a shot or two, so its gun takes none.
    gun_rank = min(4, points // 2) if small else 5
    gun = gear(FunctionKind.OFFENSE, name, gun_rank, AddOn.LONG_RANGED, morale=2, energy=0 if small else 1)
    kit = [(0, together(fit(gun, uses=6), _knack(rng, name, 2 if small else 3))), (30, rank(name))]
    kit += [(36, learn("Concentration")), (45, ENERGY), (80, _barrier(rng))]
    growth = [
        (5, OFFENSIVE),
        (2.5, DEFENSIVE),
        (3.5, rank(guard)),
        (2.5 + 2 * small, ARMOR),
        (0.9 * (not small), rank(weapon)),
    ]
    return Recipe(Trigger.BATTLE_START, kit, [*growth, (points > 24, add_on(name, AddOn.INCREASED_DAMAGE))])


def _tank(weapon: str, guard: str, points: int, rng: Random) -> Recipe:
    kit = [(0, add_on(guard, AddOn.SUPPORT_DEFENSE))]
    kit += [(20, add_on(guard, rng.choice((AddOn.REDUCE_DAMAGE, AddOn.CRITICAL_DEFENSE)))), (38, learn("Guts"))]
    kit += [(55, _heavy(rng)), (70, _barrier(rng, AddOn.SUPPORT_DEFENSE, AddOn.REDUCE_DAMAGE))]
    return Recipe(
        Trigger.TAKING_DAMAGE,
        kit,
        [*_basics(weapon, guard, offense=4, defense=3.4, armor=4.5), (0.3 * (points > 45), seishin_points())],
    )


def _support(weapon: str, guard: str, points: int, rng: Random) -> Recipe:
    name, kind = one_of(names.REPAIRS, rng), FunctionKind.REPAIR_BOTH if points >= 45 else FunctionKind.REPAIR_OTHERS
    if points < 18:  # Requirements pay for nearly all of its one repair, which leaves it points to fight with.
        kit = [(0, together(fit(gear(kind, name, 2, morale=3, energy=3), uses=1), _knack(rng, name)))]
        return Recipe(Trigger.BATTLE_START, kit, _basics(weapon, guard, offense=4, defense=2.5, armor=3))
    repair = gear(kind, name, 2 if points < 22 else 3, energy=1)
    kit = [(0, fit(repair)), (0, add_on(guard, AddOn.ABSORB))]
    kit += [(34, learn("Trust")), (60, rank(name)), (60, ENERGY)]
    kit += [
        (80, fit(gear(FunctionKind.RESTORE_OTHERS, one_of(names.RESTORES, rng), 2))),
        (100, _barrier(rng, AddOn.ABSORB)),
    ]
    kit += [(70, _heavy(rng)), (120, fit(gear(FunctionKind.MORALE_RAISE, one_of(names.SONGS, rng), 3)))]
    return Recipe(
        Trigger.REPAIRING, kit, [*_basics(weapon, guard, offense=3.5, defense=2, armor=2.5), (2.5, skill("repair"))]
    )


def _demoralizer(weapon: str, guard: str, points: int, rng: Random) -> Recipe:
    name = one_of(names.TERRORS, rng)
    terror = gear(FunctionKind.MORALE_ATTACK, name, 4, morale=2)
    kit = [(0, fit(terror)), (9, add_on(guard, AddOn.MORALE_DEFENSE))]
    kit += [(0, add_on(weapon, AddOn.MORALE_AIDED)), (18, add_on(name, AddOn.MULTI_TARGET))]
    kit += [(28, add_on(name, AddOn.MULTI_TARGET)), (45, add_on(weapon, AddOn.HYBRID_MORALE)), (40, rank(name))]
    kit += [(55, add_on(name, AddOn.LONG_RANGED)), (90, _barrier(rng, AddOn.MORALE_DEFENSE))]
    growth = [
        (6, skill("morale")),
        (3, ARMOR),
        (3, rank(guard)),
        (2 if points >= 14 else 5, rank(weapon)),
        (1, DEFENSIVE),
        (0.5, OFFENSIVE),
    ]
    return Recipe(Trigger.BATTLE_START, kit, [*growth, (0.7 * (points > 60), add_on(weapon, AddOn.INCREASED_DAMAGE))])


def _ace(weapon: str, guard: str, points: int, rng: Random) -> Recipe:
    name = one_of(names.FINISHERS, rng)
    kit = [(0, _knack(rng, guard)), (16, learn("Concentration")), (24, seishin_points())]
    kit += [(26, fit(gear(FunctionKind.OFFENSE, name, 6, morale=2))), (40, learn(rng.choice(("Hot Blood", "Luck"))))]
    kit += [(45, add_on(name, AddOn.COUNTERSTRIKE)), (65, _barrier(rng)), (90, learn("Soul"))]
    growth = [
        (4.5, OFFENSIVE),
        (4.5 if points < 26 else 0.3, rank(weapon)),
        (3, DEFENSIVE),
        (3, rank(guard)),
        (2.5, ARMOR),
    ]
    growth += [(0.8 * (points > 50), add_on(name, AddOn.INCREASED_DAMAGE)), (0.5 * (points > 40), seishin_points())]
    return Recipe(Trigger.BATTLE_START, kit, growth)


def _boss(weapon: str, guard: str, points: int, rng: Random) -> Recipe:
    name, last, form = (one_of(each, rng) for each in (names.BARRAGES, names.FINISHERS, names.FORMS))
    barrage = gear(FunctionKind.OFFENSE, name, 5, AddOn.MULTI_TARGET, morale=1, energy=2)
    finisher = gear(FunctionKind.OFFENSE, last, 6, AddOn.INCREASED_DAMAGE, AddOn.MULTI_TARGET, morale=4)
    transform = Function(kind=FunctionKind.TRANSFORM, name=form, rank=4, unlocks=(last,))
    will = Trait(name="Iron Will", score=7, links=(form,), requires=Requirements(morale=2))
    kit = [(14, add_on(weapon, AddOn.MULTI_TARGET) if points < 36 else fit(barrage))]
    kit += [(44, learn("Guts")), (50, add_on(guard, AddOn.REDUCE_DAMAGE)), (60, add_on(name, AddOn.MULTI_TARGET))]
    kit += [(70, _barrier(rng, AddOn.REDUCE_DAMAGE)), (90, together(fit(finisher, transform), train(will)))]
    kit += [(110, learn("Zeal")), (75, rank(name))]
    growth = [*_basics(weapon, guard, offense=4, defense=3, armor=4.5), (0.4 * (points > 60), seishin_points())]
    return Recipe(Trigger.TAKING_DAMAGE, kit, [*growth, (0.6 * (points > 55), add_on(weapon, AddOn.INCREASED_DAMAGE))])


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
