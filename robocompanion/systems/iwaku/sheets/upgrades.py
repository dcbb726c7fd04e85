"""Small changes to a unit, which the generator spends points on and the build advice ranks."""

from collections.abc import Callable
from dataclasses import dataclass

from robocompanion.core.sheets.house_rules import Rules
from robocompanion.systems.iwaku.sheets import costs
from robocompanion.systems.iwaku.sheets.editions import edition
from robocompanion.systems.iwaku.sheets.models import (
    COUNTED,
    MAX_NUMBER,
    AddOn,
    Crew,
    Function,
    MoraleGain,
    Trait,
    Trigger,
)
from robocompanion.systems.iwaku.sheets.seishin import SEISHIN

MAX_SKILL = 90  # Two skills can share a pool, and it must stay within the limit.


@dataclass(frozen=True, slots=True)
class Upgrade:
    name: str
    apply: Callable[[Crew, Rules], Crew]  # Returns the crew as it was where there is nothing to change.
    by: int = 0  # How far it moves a number, if that is what it does.

    @property
    def label(self) -> str:
        return f"{self.name} {self.by:+d}" if self.by else self.name


def skill(name: str, by: int = 1) -> Upgrade:
    def apply(crew: Crew, rules: Rules) -> Crew:
        score = crew.pilot.skills[name] + by
        return crew.with_pilot(**{name: score}) if 1 <= score <= MAX_SKILL else crew

    return Upgrade(name.title(), apply, by)


def armor(by: int = 2) -> Upgrade:
    return Upgrade("Armor", lambda crew, rules: crew.with_mecha(armor=costs.ARMOR.moved(crew.mecha.armor, by)), by)


def energy(by: int = 3) -> Upgrade:
    def apply(crew: Crew, rules: Rules) -> Crew:
        return crew.with_mecha(energy=edition(rules).energy.moved(crew.mecha.energy, by))

    return Upgrade("Energy", apply, by)


def seishin_points(by: int = 2) -> Upgrade:
    def apply(crew: Crew, rules: Rules) -> Crew:
        return crew.with_pilot(seishin_points=costs.seishin_steps(rules).moved(crew.pilot.seishin_points, by))

    return Upgrade("Seishin Points", apply, by)


ARMOR, ENERGY = armor(), energy()


def learn(name: str) -> Upgrade:
    """Add a seishin, with the seishin points to use it."""

    def apply(crew: Crew, rules: Rules) -> Crew:
        crew = crew.with_pilot(seishin=(*crew.pilot.seishin, name))
        while costs.seishin_steps(rules).held(crew.pilot.seishin_points) < SEISHIN[name].cost:
            crew = seishin_points().apply(crew, rules)
        return crew

    return Upgrade(name, apply)


def gain(trigger: Trigger) -> Upgrade:
    def apply(crew: Crew, rules: Rules) -> Crew:
        return crew.with_pilot(morale_gains=(*crew.pilot.morale_gains, MoraleGain(trigger=trigger)))

    return Upgrade(f"Morale Gain: {trigger}", apply)


def fit(*functions: Function, uses: int = 3) -> Upgrade:
    """Add functions, with the energy to use each a few times."""

    def apply(crew: Crew, rules: Rules) -> Crew:
        crew = crew.with_mecha(functions=(*crew.mecha.functions, *functions))
        while crew.mecha.energy < uses * max(function.requires.energy for function in functions):
            crew = ENERGY.apply(crew, rules)
        return crew

    return Upgrade(functions[0].name, apply)


def refit(label: str, name: str, change: Callable[[Function], Function], by: int = 0) -> Upgrade:
    """Change the function of this name."""

    def apply(crew: Crew, rules: Rules) -> Crew:
        mecha, listed = crew.mecha, len(crew.mecha.functions)
        pairs = [(each, change(each) if each.name == name else each) for each in edition(rules).functions(mecha)]
        # A basic function joins the list only once it differs from how it came.
        functions = tuple(new for index, (old, new) in enumerate(pairs) if index < listed or new != old)
        return crew.with_mecha(functions=functions)

    return Upgrade(f"{name}: {label}", apply, by)


def rank(name: str, by: int = 1) -> Upgrade:
    return refit("rank", name, lambda function: function.but(rank=max(1, min(6, function.rank + by))), by)


def add_on(name: str, which: AddOn, by: int = 1) -> Upgrade:
    """Give the function of this name an add-on or, with `by` at -1, take one away."""

    def change(function: Function) -> Function:
        count = min(function.add_ons.get(which, 0) + by, MAX_NUMBER if which in COUNTED else 1)
        add_ons = function.add_ons | {which: count}
        return function.but(add_ons={each: left for each, left in add_ons.items() if left > 0})

    return refit(which if by > 0 else f"no {which}", name, change)


def train(trait: Trait, by: int = 1) -> Upgrade:
    """Raise the pilot's trait of this name, or else add the trait itself."""

    def apply(crew: Crew, rules: Rules) -> Crew:
        traits = crew.pilot.traits
        if all(each.name != trait.name for each in traits):
            return crew.with_pilot(traits=(*traits, trait))
        changed = (each.but(score=each.score + by) if each.name == trait.name else each for each in traits)
        return crew.with_pilot(traits=tuple(each for each in changed if each.score > 0))

    return Upgrade(trait.name, apply, by)


def together(*upgrades: Upgrade) -> Upgrade:
    def apply(crew: Crew, rules: Rules) -> Crew:
        for upgrade in upgrades:
            crew = upgrade.apply(crew, rules)
        return crew

    return Upgrade(upgrades[0].name, apply, upgrades[0].by)
