"""The errors and warnings that only the classic edition has."""

from collections.abc import Iterator

from robocompanion.core.sheets.review import Field, Problem
from robocompanion.core.sheets.sheet import topic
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
from robocompanion.systems.iwaku.sheets.models import SKILLS, FunctionKind, Mecha, Pilot, Trait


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
