"""Functions and traits that are written once, in the current edition's terms, and fitted in either edition."""

from random import Random

from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sums import total
from robocompanion.systems.iwaku.sheets import upgrades
from robocompanion.systems.iwaku.sheets.classic import BASIC, trait_use
from robocompanion.systems.iwaku.sheets.editions import CLASSIC, edition
from robocompanion.systems.iwaku.sheets.models import (
    BASICS,
    AddOn,
    Function,
    FunctionKind,
    Mecha,
    Pilot,
    Requirements,
    Trait,
    name_key,
)
from robocompanion.systems.iwaku.sheets.seishin import SEISHIN
from robocompanion.systems.iwaku.sheets.upgrades import Crew, Upgrade

# The nearest thing in the classic edition: a kind, and the add-on that gives it its type.
_CLASSIC_KINDS: dict[FunctionKind, tuple[FunctionKind, tuple[AddOn, ...]]] = {
    FunctionKind.OFFENSE: (FunctionKind.ASSAULT, ()),
    FunctionKind.ENERGY_ATTACK: (FunctionKind.ASSAULT, (AddOn.ENERGY_ASSAULT,)),
    FunctionKind.MORALE_ATTACK: (FunctionKind.ASSAULT, (AddOn.MORALE_ASSAULT,)),
    FunctionKind.MORALE_RAISE: (FunctionKind.SUPPORT_OTHER, (AddOn.MORALE_RAISE,)),
    FunctionKind.REPAIR_SELF: (FunctionKind.SUPPORT_SELF, (AddOn.ARMOR_RESTORE,)),
    FunctionKind.REPAIR_OTHERS: (FunctionKind.SUPPORT_OTHER, (AddOn.ARMOR_RESTORE,)),
    FunctionKind.RESTORE_OTHERS: (FunctionKind.SUPPORT_OTHER, (AddOn.ENERGY_RESTORE,)),
}
_CLASSIC_ADD_ONS = {AddOn.LONG_RANGED: AddOn.STUN}  # A stunned target cannot counterattack either.


def made(kind: FunctionKind, name: str, rank: int, *add_ons: AddOn, morale: int = 0, energy: int = 0) -> Function:
    requires = Requirements(morale=morale, energy=energy)
    return Function(kind=kind, name=name, rank=rank, add_ons=dict.fromkeys(add_ons, 1), requires=requires)


def starters(rules: Rules) -> tuple[Function, ...]:
    """The attack and the defense that every made unit begins with."""
    return (Function(kind=FunctionKind.ASSAULT), BASIC) if edition(rules) is CLASSIC else BASICS


def bare(pilot: str, mecha: str, weapon: str, guard: str, rules: Rules) -> Crew:
    """A unit that has only its names."""
    functions = tuple(each.but(name=name) for each, name in zip(starters(rules), (weapon, guard), strict=True))
    return Pilot(name=pilot), Mecha(name=mecha, functions=functions, energy=edition(rules).energy.start)


def for_edition(function: Function, rules: Rules) -> Function:
    if edition(rules) is not CLASSIC:
        return function
    kind, types = _CLASSIC_KINDS.get(function.kind, (function.kind, ()))
    wanted = {_CLASSIC_ADD_ONS.get(each, each): count for each, count in function.add_ons.items()}
    add_ons = {each: count for each, count in wanted.items() if each in CLASSIC.kinds[kind].add_ons}
    function = function.but(kind=kind, add_ons=dict.fromkeys(types, 1) | add_ons)
    # Requirements are worth twice as much here, so they are eased until they take off an honest amount.
    full_price = total(CLASSIC.function_parts(function.but(requires=Requirements()), 1, rules))
    while full_price - total(CLASSIC.function_parts(function, 1, rules)) > min(3, full_price // 2):
        old = function.requires
        function = function.but(
            requires=old.but(energy=old.energy - 1) if old.energy else old.but(morale=old.morale - 1)
        )
    return function


def equip(*functions: Function) -> Upgrade:
    """New functions, with the energy for one use."""

    def apply(crew: Crew, rules: Rules) -> Crew:
        return upgrades.fit(*(for_edition(each, rules) for each in functions), uses=1).apply(crew, rules)

    return Upgrade(functions[0].name, apply)


def improve(name: str, add_on: AddOn) -> Upgrade:
    """An add-on for a function. The review refuses one that the edition lacks."""

    def apply(crew: Crew, rules: Rules) -> Crew:
        own = _CLASSIC_ADD_ONS.get(add_on, add_on) if edition(rules) is CLASSIC else add_on
        return upgrades.add_on(name, own).apply(crew, rules)

    return Upgrade(f"{name}: {add_on}", apply)


def knack(name: str, link: str, score: int = 1, morale: int = 0) -> Upgrade:
    """A trait for a function that has none. In the classic edition it is a second trait of that function's use."""

    def apply(crew: Crew, rules: Rules) -> Crew:
        trait = Trait(name=name, score=score, links=(link,), requires=Requirements(morale=morale))
        if any(name_key(link) in map(name_key, each.links) for each in crew[0].traits):
            return crew
        if edition(rules) is CLASSIC:
            uses = [trait_use(each.kind) for each in CLASSIC.functions(crew[1]) if each.name == link]
            if not uses or sum(each.use == uses[0] for each in crew[0].traits) > 1:
                return crew
            trait = Trait.model_validate({"name": name, "use": uses[0]})
        return crew[0].but(traits=(*crew[0].traits, trait)), crew[1]

    return Upgrade(f"Trait: {name}", apply)


def quirks(weapon: str, guard: str, rng: Random) -> list[Upgrade]:
    """Purchases of a point each, in a random order, that set a unit apart from others of its role."""
    cheap = [
        *(upgrades.learn(name) for name, each in SEISHIN.items() if each.price == 1),
        upgrades.seishin_points(),
        upgrades.ARMOR,
        knack("Quick Hands", weapon),
        knack("Wary", guard),
        improve(weapon, AddOn.SUPPORT_ATTACK),
        improve(guard, AddOn.SUPPORT_DEFENSE),
    ]
    return rng.sample(cheap, len(cheap))
