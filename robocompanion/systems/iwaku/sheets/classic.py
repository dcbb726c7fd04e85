"""The classic edition's sheets: its kinds of function, add-ons and traits, and what each costs."""

from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sums import Part
from robocompanion.systems.iwaku.sheets import kinds as current
from robocompanion.systems.iwaku.sheets.costs import Rates, Steps
from robocompanion.systems.iwaku.sheets.kinds import AddOnRule, KindRule
from robocompanion.systems.iwaku.sheets.models import AddOn, Function, FunctionKind, Mecha, Pilot, Trait, TraitUse
from robocompanion.systems.iwaku.sheets.seishin import GaugeName

ADD_ONS = {
    AddOn.INCREASED_DAMAGE: AddOnRule("A hit does 1 more damage.", 4),
    AddOn.IMPROVED_CRITICAL: AddOnRule("An overwhelming attack does 1 more damage.", 2),
    **{add_on: current.ADD_ONS[add_on] for add_on in (AddOn.MULTI_TARGET, AddOn.STUN)},
    AddOn.MORALE_ASSAULT: AddOnRule("Does its damage to morale instead of armor.", 1),
    AddOn.ENERGY_ASSAULT: AddOnRule("Does its damage to energy instead of armor.", 1),
    AddOn.HYBRID_MORALE: AddOnRule("A hit also takes 1 morale.", 3),
    AddOn.HYBRID_ENERGY: AddOnRule("A hit also takes 1 energy.", 2),
    AddOn.COUNTERSTRIKE: current.ADD_ONS[AddOn.COUNTERSTRIKE],
    AddOn.ARMOR_RESTORE: AddOnRule("Each success gives 1 armor.", 2),
    AddOn.ENERGY_RESTORE: AddOnRule("Each success gives 1 energy.", 1),
    AddOn.MORALE_RAISE: AddOnRule("More successes than the target has morale give it 1, or 2 if all succeed.", 3),
}

# The gauge that an add-on or a kind works on.
CONVERSIONS: dict[AddOn, GaugeName] = {AddOn.MORALE_ASSAULT: "morale", AddOn.ENERGY_ASSAULT: "energy"}
SUPPORT_TYPES: dict[AddOn, GaugeName] = {
    AddOn.ARMOR_RESTORE: "armor",
    AddOn.ENERGY_RESTORE: "energy",
    AddOn.MORALE_RAISE: "morale",
}
PASSIVE_RESTORES: dict[FunctionKind, tuple[GaugeName, ...]] = {
    FunctionKind.PASSIVE_RESTORE_ARMOR: ("armor",),
    FunctionKind.PASSIVE_RESTORE_ENERGY: ("energy",),
    FunctionKind.PASSIVE_RESTORE_BOTH: ("armor", "energy"),
}
ATTACKS = (FunctionKind.ASSAULT, FunctionKind.SCENARIO_ATTACK)
DEFENSES = (FunctionKind.DEFENSE, FunctionKind.SCENARIO_DEFENSE, FunctionKind.REFLEX_DEFENSE)
SUPPORTS = (FunctionKind.SUPPORT_SELF, FunctionKind.SUPPORT_OTHER, FunctionKind.SUPPORT_BOTH)

_ASSAULT_ADD_ONS = tuple(add_on for add_on in ADD_ONS if add_on not in SUPPORT_TYPES)
_LOW, _MIDDLE, _HIGH = (current.KINDS[kind].base_costs for kind in current.REPAIRS)
_DEFENSE = current.KINDS[FunctionKind.DEFENSE].base_costs
_UNDESCRIBED = "The rulebook prices it but never describes it, so it works as {}."


def _passive_restore(gives: str, per_rank: int, top_rank: int) -> KindRule:
    about = f"Rolls one die as its side’s phase begins. A success gives this mecha {gives}."
    return KindRule(about, tuple(per_rank * rank for rank in range(1, 7)), top_rank=top_rank)


def _support(whom: str, base_costs: tuple[int, ...]) -> KindRule:
    return KindRule(f"Rolls with a Passive trait to aid {whom}, in one of its types.", base_costs, tuple(SUPPORT_TYPES))


KINDS = {
    FunctionKind.ASSAULT: KindRule(
        "Rolls with an Attack trait. More successes than the defense do 1 damage, or 2 if each pool wins.",
        _LOW,
        _ASSAULT_ADD_ONS,
    ),
    FunctionKind.DEFENSE: KindRule("Rolls with a Defense trait, and only in Total Defense.", _DEFENSE),
    FunctionKind.PASSIVE_DEFENSE: KindRule(
        "Rolls with a Passive trait outside Total Defense, and adds one die within it.", _MIDDLE
    ),
    FunctionKind.PASSIVE_OFFENSE: KindRule(
        "Rolls with a Passive trait. It only counterattacks, but can do so even after Total Defense.",
        (2, 4, 6, 9, 12, 16),
    ),
    FunctionKind.PASSIVE_RESTORE_ARMOR: _passive_restore("1 armor", 3, 4),
    FunctionKind.PASSIVE_RESTORE_ENERGY: _passive_restore("1 energy", 2, 4),
    FunctionKind.PASSIVE_RESTORE_BOTH: _passive_restore("1 armor and 1 energy", 4, 3),
    FunctionKind.SCENARIO_ATTACK: KindRule(
        _UNDESCRIBED.format("an Assault"),
        _MIDDLE,
        tuple(add_on for add_on in _ASSAULT_ADD_ONS if add_on is not AddOn.COUNTERSTRIKE),
    ),
    FunctionKind.SCENARIO_DEFENSE: KindRule(_UNDESCRIBED.format("a Defense"), tuple(cost + 1 for cost in _DEFENSE)),
    FunctionKind.REFLEX_DEFENSE: KindRule(_UNDESCRIBED.format("a Defense"), tuple(2 * cost for cost in _DEFENSE)),
    FunctionKind.SUPPORT_SELF: _support("this mecha", _LOW),
    FunctionKind.SUPPORT_OTHER: _support("an ally", _MIDDLE),
    FunctionKind.SUPPORT_BOTH: _support("this mecha or an ally", _HIGH),
    FunctionKind.TRANSFORM: KindRule(
        "Rolls with one Passive trait. Enough successes unlock functions that cost nothing themselves.",
        current.KINDS[FunctionKind.TRANSFORM].base_costs,
    ),
}

TRAIT_USES = {
    "Passive": "Rolls the pilot pool of Passive Defense, Passive Offense, Support and Transform.",
    "Attack": "Rolls the pilot pool of Assaults and Scenario Attacks.",
    "Defense": "Rolls the pilot pool in Total Defense.",
}

EACH_ROLL = {
    "Rolls": "Half of the narration dice roll at or under the function’s rank, and half at or under the trait’s.",
    "Total Defense": "Give up the counterattack to roll a Defense, with one more die from Passive Defense.",
}


def trait_use(kind: FunctionKind) -> TraitUse:
    """Say which of the pilot's traits roll with this kind of function."""
    return "Attack" if kind in ATTACKS else "Defense" if kind in DEFENSES else "Passive"


ENERGY = Steps(2, 3)
RATES = Rates(morale=2, energy=2, armor=3)
BASIC = Function(kind=FunctionKind.PASSIVE_DEFENSE, name="Passive Defense", basic=True)

# These cost 1 more: from this rank, or on a Scenario Attack.
_DEARER_FROM = {AddOn.ARMOR_RESTORE: 4, AddOn.ENERGY_RESTORE: 4, AddOn.MORALE_RAISE: 3}
_DEARER_IN_SCENARIOS = (AddOn.INCREASED_DAMAGE, AddOn.IMPROVED_CRITICAL)


def with_basic(mecha: Mecha) -> tuple[Function, ...]:
    """Return the listed functions, and the Passive Defense that a mecha comes with unless it is dropped.

    The rulebook's own mecha marks none as basic, so the first Passive Defense listed stands for it.
    """
    passives = [index for index, each in enumerate(mecha.functions) if each.kind is FunctionKind.PASSIVE_DEFENSE]
    if not passives:
        return mecha.functions if mecha.no_passive_defense else (*mecha.functions, BASIC)
    basic = None if mecha.no_passive_defense else max(passives, key=lambda index: mecha.functions[index].basic)
    return tuple(
        each.but(basic=index == basic) if index in passives else each for index, each in enumerate(mecha.functions)
    )


def add_on_price(function: Function, add_on: AddOn, rules: Rules) -> int:
    scenario = function.kind is FunctionKind.SCENARIO_ATTACK and add_on in _DEARER_IN_SCENARIOS
    return ADD_ONS[add_on].price + (scenario or function.rank >= _DEARER_FROM.get(add_on, 7))


def kind_parts(function: Function, base: int) -> list[Part]:
    free = function.basic and function.kind is BASIC.kind
    return [("Basic: the first rank is free", -KINDS[BASIC.kind].base_costs[0])] if free else []


def trait_part(trait: Trait) -> Part:
    return f"Rank {trait.score}", trait.score


def new_traits(pilot: Pilot, functions: tuple[Function, ...]) -> dict[str, Trait]:
    """Return the traits that are worth adding, by the labels of their steps: one for each use that is rolled with."""
    names, uses = {each.name for each in pilot.traits}, (trait_use(each.kind) for each in functions)
    return {f"New {use} trait": Trait(name=f"{use} Drill", use=use) for use in uses if f"{use} Drill" not in names}
