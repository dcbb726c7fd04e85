"""The numbers on a unit's sheets that points can raise, and the pace at which people raise each.

The paces put a 30-point unit on the rulebook's scales: skills of 4 to 7, ranks of 3 and 4, and Armor 9.
"""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from robocompanion.core.sheets.house_rules import Rules
from robocompanion.systems.iwaku.sheets import classic as classic
from robocompanion.systems.iwaku.sheets import costs, upgrades
from robocompanion.systems.iwaku.sheets.editions import CLASSIC, edition
from robocompanion.systems.iwaku.sheets.kinds import REPAIRS, RESTORES
from robocompanion.systems.iwaku.sheets.models import MAX_NUMBER, AddOn, Function, FunctionKind, Pilot, name_key
from robocompanion.systems.iwaku.sheets.upgrades import Crew, Upgrade

Aspect = Literal["offense", "defense", "morale", "repair", "transform", "armor", "energy", "seishin"]
SKILL_OF: dict[Aspect, str] = {"offense": "offensive", "defense": "defensive", "morale": "morale", "repair": "repair"}
AIDED = 0.4  # How much a skill counts where another adds its dice to the same roll.
BACKUP = 0.22  # How much a function counts beside a better one of its aspect.
_AIDS = {AddOn.MORALE_AIDED, AddOn.MORALE_DEFENSE, AddOn.ABSORB}


class Wish(NamedTuple):
    """A purchase, and how soon it is wanted."""

    due: float  # About how many points a unit has when it buys this. Only the order of the wishes depends on it.
    upgrade: Upgrade
    why: str = ""


class Pace(NamedTuple):
    first: float  # The points that a unit has when it buys the first step.
    slowing: float
    top: int = MAX_NUMBER  # The last step that is bought.

    def due(self, step: float) -> float:
        return float(self.first * step**self.slowing)


SKILL, ARMOR, SEISHIN_POINTS = Pace(4, 1.3, top=11), Pace(3.5, 1.55), Pace(18, 1)
TRAIT, DAMAGE = Pace(16, 1.4), Pace(42, 1)
# No die fails at rank 6, and two units whose defenses are better than rank 4 can hardly hit each other.
RANK, GUARD = Pace(2, 2, top=4), Pace(4.5, 1.8, top=3)
CLASSIC_TRAITS = {"Attack": Pace(1.1, 2, top=5), "Passive": Pace(1.4, 2, top=4), "Defense": Pace(2, 2, top=4)}


class Track(NamedTuple):
    aspect: Aspect
    steps: int  # How many have been bought.
    pace: Pace
    up: Upgrade
    down: Upgrade
    why: str  # What more of it does.
    weight: float = 1


def aspect_of(function: Function) -> Aspect:
    kind, add_ons = function.kind, function.add_ons
    if kind is FunctionKind.TRANSFORM:
        return "transform"
    if kind in (FunctionKind.PASSIVE_DEFENSE, *classic.DEFENSES):
        return "defense"
    if kind in (FunctionKind.MORALE, FunctionKind.MORALE_ATTACK, FunctionKind.MORALE_RAISE):
        return "morale"
    if AddOn.MORALE_ASSAULT in add_ons or AddOn.MORALE_RAISE in add_ons:
        return "morale"
    return "repair" if kind in (*REPAIRS, *RESTORES, *classic.SUPPORTS, *classic.PASSIVE_RESTORES) else "offense"


def mainstays(functions: Sequence[Function]) -> dict[Aspect, Function]:
    """The best function of each aspect. For defense it is the one that can always be used."""

    def merit(function: Function) -> tuple[bool, int, bool]:
        everyday = aspect_of(function) == "defense" and function.basic
        return everyday, function.rank + len(function.add_ons), not function.basic

    return {aspect_of(each): each for each in sorted(functions, key=merit)}


def tracks(crew: Crew, rules: Rules) -> Iterator[Track]:
    """Every number that does something for this unit."""
    (pilot, mecha), book = crew, edition(rules)
    functions = book.functions(mecha)
    steps, why = costs.ARMOR.price(mecha.armor), "It takes more hits to bring down."
    yield Track("armor", steps, ARMOR, upgrades.ARMOR, upgrades.store("armor", -2, 1), why)
    yield from _function_tracks(functions)
    yield from _classic_trait_tracks(pilot) if book is CLASSIC else _skill_tracks(pilot, functions)
    yield from () if book is CLASSIC else _trait_tracks(crew, rules)
    users = [(each.requires.energy, each.name) for each in functions]
    cost, name = max(users + [(each.requires.energy, each.name) for each in pilot.traits], default=(0, ""))
    if cost:
        steps, pace = book.energy.price(mecha.energy), Pace(3 / cost**0.75, 2.6)
        yield Track("energy", steps, pace, upgrades.ENERGY, upgrades.store("energy", -3, 0), f"{name} uses energy.")
    if pilot.seishin:
        steps, why = costs.seishin_steps(rules).price(pilot.seishin_points), "Seishin can be used more often."
        yield Track("seishin", steps, SEISHIN_POINTS, upgrades.seishin_points(), upgrades.seishin_points(-2), why)


def _function_tracks(functions: Sequence[Function]) -> Iterator[Track]:
    best = mainstays(functions)
    for function in functions:
        name, aspect = function.name, aspect_of(function)
        pace, weight = GUARD if aspect == "defense" else RANK, 1 if function is best[aspect] else BACKUP
        if aspect in ("morale", "repair"):  # Their ranks cost two or three times as much.
            weight *= 0.5
        up, down = upgrades.rank(name), upgrades.rank(name, -1)
        yield Track(aspect, function.rank - 1, pace, up, down, "More of its dice succeed.", weight)
        steps = function.add_ons.get(AddOn.INCREASED_DAMAGE, 0)
        if steps or function is best.get("offense"):
            up, down = upgrades.add_on(name, AddOn.INCREASED_DAMAGE), upgrades.without(name, AddOn.INCREASED_DAMAGE)
            yield Track(aspect, steps, DAMAGE, up, down, "Each hit does more damage.", weight)


def _skill_tracks(pilot: Pilot, functions: Sequence[Function]) -> Iterator[Track]:
    best = mainstays(functions)
    for function in functions:
        if function.add_ons.keys() & {AddOn.MORALE_AIDED, AddOn.MORALE_DEFENSE, AddOn.HYBRID_MORALE}:
            best.setdefault("morale", function)
        if AddOn.ABSORB in function.add_ons:
            best.setdefault("repair", function)
    # Where a second skill adds its dice, that is the one to raise: it has other uses too.
    aided = {aspect for aspect in ("offense", "defense") if aspect in best and best[aspect].add_ons.keys() & _AIDS}
    for aspect, skill in SKILL_OF.items():
        if aspect in best:
            up, down, why = upgrades.skill(skill), upgrades.skill(skill, -1), f"More dice for {best[aspect].name}."
            yield Track(aspect, max(0, pilot.skills[skill] - 1), SKILL, up, down, why, AIDED if aspect in aided else 1)


def _trait_tracks(crew: Crew, rules: Rules) -> Iterator[Track]:
    prices = edition(rules).price_list(crew[1], rules)
    for trait in crew[0].traits:
        for index in prices.named(trait.links)[:1]:
            function, pace, weight = prices.functions[index], TRAIT, 1 / len(set(map(name_key, trait.links)))
            if function.kind is FunctionKind.TRANSFORM:  # It has only one die of its own.
                needs = prices.successes_needed(index)
                pace = Pace(22 / needs, 1, top=needs + 2)
            up, down = upgrades.train(trait), upgrades.train(trait, -1)
            yield Track(aspect_of(function), trait.score, pace, up, down, f"More dice for {function.name}.", weight)


def _classic_trait_tracks(pilot: Pilot) -> Iterator[Track]:
    """Yield tracks for the best trait of each use, since no other is rolled against."""
    leads = {each.use: each for each in sorted(pilot.traits, key=lambda each: (each.score, -pilot.traits.index(each)))}
    for use, trait in leads.items():
        if use:
            up, down, why = upgrades.train(trait), upgrades.train(trait, -1), "More of the pilot’s dice succeed."
            yield Track("offense" if use == "Attack" else "defense", trait.score, CLASSIC_TRAITS[use], up, down, why)
