"""Every single step by which a unit can grow, for advice to weigh and a plan to hold.

A plan stores a step by its label, so the labels are a stored format.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from robocompanion.core.sheets.house_rules import Rules
from robocompanion.systems.iwaku.sheets import classic, upgrades
from robocompanion.systems.iwaku.sheets.editions import Edition, edition
from robocompanion.systems.iwaku.sheets.models import (
    COUNTED,
    MAX_NUMBER,
    Crew,
    Function,
    FunctionKind,
    Pilot,
    Requirements,
    Trait,
    Trigger,
    name_key,
)
from robocompanion.systems.iwaku.sheets.seishin import SEISHIN
from robocompanion.systems.iwaku.sheets.upgrades import Upgrade

USES = 3  # A new energy requirement comes with the energy to meet it this often.


class StepGroup(NamedTuple):
    """The steps of one sort."""

    title: str
    kind: Literal["pilot", "mecha"]  # The sheet that they change.
    steps: list[Upgrade]


def catalog(crew: Crew, rules: Rules) -> list[StepGroup]:
    """List the steps that this unit could take, the plainest first. Some may prove illegal."""
    (pilot, mecha), book = crew, edition(rules)
    functions, gained = book.functions(mecha), {each.trigger for each in pilot.morale_gains}
    level = _of_pilot("Morale Level +1", morale_level=min(MAX_NUMBER, pilot.morale_level + 1))
    seishin = [upgrades.learn(name) for name in SEISHIN if name not in pilot.seishin]
    groups = [
        StepGroup("Skills", "pilot", [upgrades.skill(name) for name in book.skills]),
        StepGroup("Armor and energy", "mecha", [upgrades.ARMOR, upgrades.ENERGY]),
        *(StepGroup(each.name, "mecha", list(_function_steps(each, rules))) for each in functions if each.name),
        StepGroup("Traits", "pilot", list(_trait_steps(pilot, functions, book))),
        StepGroup("Seishin", "pilot", [upgrades.seishin_points(), *seishin]),
        StepGroup("Morale", "pilot", [level, *(upgrades.gain(each) for each in Trigger if each not in gained)]),
    ]
    return [group for group in groups if group.steps]


def _of_pilot(label: str, **changes: object) -> Upgrade:
    return Upgrade(label, lambda crew, rules: crew.with_pilot(**changes))


def _eased(requires: Requirements) -> Iterator[tuple[str, Requirements]]:
    """Yield each way to require a point less, with its label."""
    if requires.morale:
        yield "1MOR less", requires.but(morale=requires.morale - 1)
    if requires.energy:
        yield "1EN less", requires.but(energy=requires.energy - 1)
    if requires.armor:
        yield "1ARM less", requires.but(armor=requires.armor - 1)


def _function_steps(function: Function, rules: Rules) -> Iterator[Upgrade]:
    name, requires = function.name, function.requires
    if not (rule := edition(rules).kinds.get(function.kind)):
        return

    def becoming(label: str, changed: Function) -> Upgrade:
        return upgrades.refit(label, name, lambda _: changed)

    if function.rank < rule.top_rank:
        yield upgrades.rank(name)
        higher = function.but(rank=function.rank + 1)
        yield becoming("rank +1 for 1MOR more", higher.but(requires=requires.but(morale=requires.morale + 1)))
        thirsty = becoming("rank +1 for 1EN more", higher.but(requires=requires.but(energy=requires.energy + 1)))
        yield upgrades.together(thirsty, _energy_for(requires.energy + 1))
    yield from (upgrades.add_on(name, each) for each in rule.add_ons if each in COUNTED or each not in function.add_ons)
    yield from (becoming(label, function.but(requires=less)) for label, less in _eased(requires))


def _energy_for(each_use: int) -> Upgrade:
    def apply(crew: Crew, rules: Rules) -> Crew:
        return upgrades.ENERGY.apply(crew, rules) if crew.mecha.energy < USES * each_use else crew

    return Upgrade("Energy", apply)


def _trait_steps(pilot: Pilot, functions: tuple[Function, ...], book: Edition) -> Iterator[Upgrade]:
    def replacing(old: Trait, label: str, new: Trait) -> Upgrade:
        traits = tuple(new if each is old else each for each in pilot.traits)
        return _of_pilot(f"Trait {old.name}: {label}", traits=traits)

    for trait in pilot.traits:
        yield replacing(trait, f"{book.score_name} +1", trait.but(score=trait.score + 1))
        yield from (replacing(trait, label, trait.but(requires=less)) for label, less in _eased(trait.requires))
        linked = set(map(name_key, trait.links))
        for name in (each.name for each in functions if book.links_traits and name_key(each.name) not in linked):
            yield replacing(trait, f"link to {name}", trait.but(links=(*trait.links, name)))
    new = _new_traits(pilot, functions) if book.links_traits else classic.new_traits(pilot, functions)
    yield from (_of_pilot(label, traits=(*pilot.traits, trait)) for label, trait in new.items())


def _new_traits(pilot: Pilot, functions: tuple[Function, ...]) -> dict[str, Trait]:
    """Return a trait for each Transform that has none. For any other function, a point of skill does more."""
    aided = {name_key(link) for trait in pilot.traits for link in trait.links}
    names = (
        each.name for each in functions if each.kind is FunctionKind.TRANSFORM and name_key(each.name) not in aided
    )
    return {f"New trait for {name}": Trait(name=f"{name} Drill", links=(name,)) for name in names}
