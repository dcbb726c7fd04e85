"""Functions and traits that are written once, in the current edition's terms, and fitted in either edition."""

from random import Random

from robocompanion.core.sheets.editing import unused_name
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.systems.iwaku.generator import classic
from robocompanion.systems.iwaku.generator.wishes import Wish
from robocompanion.systems.iwaku.sheets import upgrades
from robocompanion.systems.iwaku.sheets.editions import CLASSIC, edition
from robocompanion.systems.iwaku.sheets.models import (
    BASICS,
    AddOn,
    Crew,
    Function,
    FunctionKind,
    Mecha,
    Pilot,
    Requirements,
    Trait,
    name_key,
)
from robocompanion.systems.iwaku.sheets.seishin import SEISHIN
from robocompanion.systems.iwaku.sheets.upgrades import Upgrade


def gear(kind: FunctionKind, name: str, rank: int, *add_ons: AddOn, morale: int = 0, energy: int = 0) -> Function:
    requires = Requirements(morale=morale, energy=energy)
    return Function(kind=kind, name=name, rank=rank, add_ons=dict.fromkeys(add_ons, 1), requires=requires)


def starters(rules: Rules) -> tuple[Function, ...]:
    """Return the attack and the defense that every generated unit begins with."""
    return classic.STARTERS if edition(rules) is CLASSIC else BASICS


def bare(pilot: str, mecha: str, weapon: str, guard: str, rules: Rules) -> Crew:
    """Make a unit that has only its names."""
    functions = tuple(each.but(name=name) for each, name in zip(starters(rules), (weapon, guard), strict=True))
    return Crew(Pilot(name=pilot), Mecha(name=mecha, functions=functions, energy=edition(rules).energy.start))


def equip(*functions: Function) -> Upgrade:
    """Add functions, with the energy for one use."""

    def apply(crew: Crew, rules: Rules) -> Crew:
        own = [classic.translated(each, rules) for each in functions] if edition(rules) is CLASSIC else functions
        return upgrades.fit(*own, uses=1).apply(crew, rules)

    return Upgrade(functions[0].name, apply)


def improve(name: str, add_on: AddOn) -> Upgrade:
    """Give a function an add-on. The review refuses one that the edition lacks."""

    def apply(crew: Crew, rules: Rules) -> Crew:
        own = classic.NEAREST_ADD_ONS.get(add_on, add_on) if edition(rules) is CLASSIC else add_on
        return upgrades.add_on(name, own).apply(crew, rules)

    return Upgrade(f"{name}: {add_on}", apply)


def knack(name: str, link: str, score: int = 1, morale: int = 0) -> Upgrade:
    """Add a trait for a function that has none."""

    def apply(crew: Crew, rules: Rules) -> Crew:
        trait = Trait(name=name, score=score, links=(link,), requires=Requirements(morale=morale))
        if any(name_key(link) in map(name_key, each.links) for each in crew.pilot.traits):
            return crew
        if edition(rules) is CLASSIC:
            return classic.with_second_trait(crew, name, link)
        return crew.with_pilot(traits=(*crew.pilot.traits, trait))

    return Upgrade(f"Trait: {name}", apply)


def drill(transform: Function, pilot: Pilot) -> Wish:
    """Wish for a trait that aids a Transform."""
    name = unused_name(f"{transform.name} Drill", (each.name for each in pilot.traits))
    return Wish(0, knack(name, transform.name), f"{transform.name} rolls one die, and only a trait adds more.")


def quirks(weapon: str, guard: str, rng: Random) -> list[Upgrade]:
    """List purchases of a point each, in a random order, that set a unit apart from others of its role."""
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
