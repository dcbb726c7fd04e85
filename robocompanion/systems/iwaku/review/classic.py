"""What is said only of the classic edition's sheets: its errors, traps, printed rolls, and its rules in brief."""

from collections.abc import Iterable, Iterator

from robocompanion.core.sheets.review import Field, Problem
from robocompanion.core.sheets.sheet import topic
from robocompanion.core.sums import total
from robocompanion.core.words import some_of
from robocompanion.systems.iwaku.battle.build import USUAL_GRANT, Build, Pool, UsableFunction, Use
from robocompanion.systems.iwaku.battle.classic import judged
from robocompanion.systems.iwaku.battle.damage import DefenseModifiers, damage_by_lead
from robocompanion.systems.iwaku.odds.classic import strike_odds
from robocompanion.systems.iwaku.odds.potential import best_pool
from robocompanion.systems.iwaku.odds.strikes import RankedDice, pools_of
from robocompanion.systems.iwaku.review.describe import PrintedRoll, condition, dice
from robocompanion.systems.iwaku.review.reference import MORALE, SEISHIN_LIST, TURN
from robocompanion.systems.iwaku.sheets.classic import (
    ADD_ONS,
    CONVERSIONS,
    KINDS,
    SUPPORT_TYPES,
    SUPPORTS,
    trait_use,
    with_basic,
)
from robocompanion.systems.iwaku.sheets.models import SKILLS, AddOn, Function, FunctionKind, Mecha, Pilot, Trait

_DEFENSE_CAP_FACTOR = 1.5  # Rolls have more dice here than in the current edition.
_WEAK_GUARD = RankedDice(size=USUAL_GRANT // 2, rank=2)  # Each pool of a weak enemy's defense.


def skill_problems(pilot: Pilot) -> Iterator[Problem]:
    for skill in SKILLS:
        if pilot.skills[skill] > 1:
            yield Problem("warning", f"{skill.title()} does nothing: the classic edition has no skills.", (skill,))


def trait_problems(name: str, trait: Trait, mecha: Mecha | None, field: Field) -> Iterator[Problem]:
    if not trait.use:
        yield Problem("error", f"{name} must be a Passive, Attack or Defense trait.", (*field, "use"))
        return
    if not 1 <= trait.score <= 6:
        yield Problem("error", f"{name} needs a rank from 1 to 6.", (*field, "score"))
    if mecha and all(trait_use(function.kind) != trait.use for function in with_basic(mecha)):
        yield Problem("warning", f"{name} does nothing: no function here rolls with {trait.use} traits.", field)


def mecha_problems(mecha: Mecha) -> Iterator[Problem]:
    for index, function in enumerate(mecha.functions):
        name, field = function.name or "The function", ("functions", index, "add_ons")
        if function.kind in SUPPORTS and not SUPPORT_TYPES.keys() & function.add_ons:
            yield Problem("error", f"{name} needs a type: Armor Restore, Energy Restore or Morale Raise.", field)
        if CONVERSIONS.keys() <= function.add_ons.keys():
            yield Problem("error", f"{name} can be a Morale Assault or an Energy Assault, not both.", field)
    if mecha.no_passive_defense and any(function.kind is FunctionKind.PASSIVE_DEFENSE for function in mecha.functions):
        message = "Dropping the free Passive Defense and buying another costs 1 more than keeping it."
        yield Problem("warning", message, ("no_passive_defense",))


def routs_quickly(function: Function) -> bool:
    """Say whether it is a Morale Assault whose add-ons take more morale. Even the largest unit flees at −5."""
    more = function.damage_add_ons or AddOn.HYBRID_MORALE in function.add_ons
    return AddOn.MORALE_ASSAULT in function.add_ons and bool(more)


def defense_problems(made: Build, cap: int) -> Iterator[Problem]:
    """Judge each defense against the house rules' cap, on the usual grant of dice and with both its pools."""
    most = _DEFENSE_CAP_FACTOR * cap
    for defense in made.defenses:
        pools = pools_of(best_pool(made, defense), defense)
        if (successes := sum(each.size * each.rank + 6 * each.sure for each in pools) / 6) > most:
            told = f"{defense.name} and its traits average {successes:.1f} successes on {USUAL_GRANT} dice"
            field = "functions", defense.index, "rank"
            yield Problem("error", f"{told}, and the house rules allow {most:g}.", field)


def missing_traits(functions: Iterable[UsableFunction]) -> Iterator[Problem]:
    names: dict[str, dict[str, None]] = {}
    for function in functions:
        if not function.traits:
            names.setdefault(trait_use(function.written.kind), {})[function.name] = None
    for use, rolling in names.items():
        yield Problem("warning", f"With no {use} trait, {some_of(rolling)} will roll only half the dice.", ("traits",))


def taken_from_weak_enemy(function: UsableFunction, pool: Pool) -> float:
    return strike_odds(pools_of(pool, function), pool.attack_mods, (_WEAK_GUARD, _WEAK_GUARD), DefenseModifiers()).mean


def printed_roll(function: UsableFunction) -> PrintedRoll:
    if function.use is Use.PASSIVE_RESTORE:
        return PrintedRoll(f"{dice(function.bare.dice)} at rank {function.rank}", [])
    traits, extra = function.traits[: function.most_traits], total(function.bare.parts[1:])
    notes = [f"Pilot pool: {each.name}{condition(each)}." for each in traits[:1]]
    notes += [f"{each.name}{condition(each)} adds a success or a die." for each in traits[1:]]
    notes += [f"+{dice(extra)} in the mecha pool."] if extra else []
    if function.use is Use.ATTACK:
        hit, overwhelming = (damage_by_lead(judged(function.bare.attack_mods, each))[0] for each in (False, True))
        notes.append(f"Hit {hit} {function.gauge}, or {overwhelming} if each pool wins.")
    pilot = f"pilot rank {min(6, traits[0].score)}" if traits else "no pilot pool"
    return PrintedRoll(f"Rank {function.rank}, {pilot}", notes)


_FUNCTIONS = (
    FunctionKind.ASSAULT,
    FunctionKind.DEFENSE,
    FunctionKind.PASSIVE_DEFENSE,
    FunctionKind.PASSIVE_OFFENSE,
    FunctionKind.SUPPORT_BOTH,
    FunctionKind.TRANSFORM,
)

REFERENCE = (
    topic("A turn", TURN),
    topic(
        "A roll",
        {
            "Narration": "The referee grants d6 for it, usually 10. Half go to each pool, and an odd one to the pilot.",
            "Pools": "Pilot dice succeed at or under a trait’s rank, and mecha dice at or under the function’s.",
            "Second trait": "Another trait of the same use adds a sure success, or a die, to the pilot pool.",
        },
    ),
    topic(
        "An exchange",
        {
            "1. Attack": "A Counterstrike may come first. The defender sees the roll, then picks how to meet it.",
            "2. Defend": "Total Defense rolls a Defense. Otherwise roll Passive Defense, or take 2 damage.",
            "Stepping in": "Any ally not yet attacked this turn may defend in the target’s place.",
            "3. Strike back": "With an Assault, or with a Passive Offense even after Total Defense.",
            "Damage": "More successes in all do 1. The attack overwhelms, for 1 more, if each pool wins.",
        },
    ),
    MORALE,
    topic(
        "Functions",
        {kind.title().removesuffix(" Both"): KINDS[kind].about for kind in _FUNCTIONS}
        | {
            "Passive Restore": "One die as its side’s phase begins, for 1 armor, 1 energy or both.",
            "Scenario, Reflex": "These work as a plain Assault or Defense.",
        },
    ),
    topic("Add-ons", {str(add_on): rule.about for add_on, rule in ADD_ONS.items()}),
    SEISHIN_LIST,
)
