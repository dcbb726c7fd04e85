"""The numbers on a unit's sheets that points can raise, and the pace at which people raise each.

The paces put a 30-point unit on the rulebook's scales: skills of 4 to 7, ranks of 3 and 4, and Armor 9.
"""

from collections.abc import Iterator, Sequence

from robocompanion.core.sheets.house_rules import Rules
from robocompanion.systems.iwaku.generator import classic
from robocompanion.systems.iwaku.generator.wishes import Aspect, Pace, Track
from robocompanion.systems.iwaku.sheets import costs, upgrades
from robocompanion.systems.iwaku.sheets.editions import CLASSIC, edition
from robocompanion.systems.iwaku.sheets.kinds import REPAIRS, RESTORES
from robocompanion.systems.iwaku.sheets.models import AddOn, Crew, Function, FunctionKind, Pilot, name_key

SKILL_OF: dict[Aspect, str] = {"offense": "offensive", "defense": "defensive", "morale": "morale", "repair": "repair"}
AIDED = 0.4  # How much a skill counts where another adds its dice to the same roll.
BACKUP = 0.22  # How much a function counts beside a better one of its aspect.
_AIDS = {AddOn.MORALE_AIDED, AddOn.MORALE_DEFENSE, AddOn.ABSORB}


SKILL, ARMOR, SEISHIN_POINTS = Pace(4, 1.3, top=11), Pace(3.5, 1.55), Pace(18, 1)
TRAIT, DAMAGE = Pace(16, 1.4), Pace(42, 1)
# No die fails at rank 6, and two units whose defenses are better than rank 4 can hardly hit each other.
RANK, GUARD = Pace(2, 2, top=4), Pace(4.5, 1.8, top=3)


_ASPECTS: dict[FunctionKind, Aspect] = {
    FunctionKind.TRANSFORM: "transform",
    FunctionKind.DEFENSE: "defense",
    **dict.fromkeys((FunctionKind.OFFENSE, FunctionKind.ENERGY_ATTACK), "offense"),
    **dict.fromkeys((FunctionKind.MORALE, FunctionKind.MORALE_ATTACK, FunctionKind.MORALE_RAISE), "morale"),
    **dict.fromkeys((*REPAIRS, *RESTORES), "repair"),
}


def aspect_of(function: Function) -> Aspect:
    return _ASPECTS.get(function.kind) or classic.aspect_of(function)


def mainstays(functions: Sequence[Function]) -> dict[Aspect, Function]:
    """Return the best function of each aspect. For defense it is the one that can always be used."""
    ranked = sorted(functions, key=lambda each: (each.rank + len(each.add_ons), not each.basic))
    everyday = [each for each in ranked if each.basic and aspect_of(each) == "defense"]
    return {aspect_of(each): each for each in (*ranked, *everyday)}


def tracks(crew: Crew, rules: Rules) -> Iterator[Track]:
    """Yield every number that does something for this unit."""
    (pilot, mecha), book = crew, edition(rules)
    functions = book.functions(mecha)
    steps, why = costs.ARMOR.price(mecha.armor), "It takes more hits to bring down."
    yield Track("armor", steps, ARMOR, upgrades.ARMOR, upgrades.armor(-2), why=why)
    yield from _function_tracks(functions)
    if book is CLASSIC:
        yield from classic.trait_tracks(pilot)
    else:
        yield from (*_skill_tracks(pilot, functions), *_trait_tracks(crew, rules))
    users = [(each.requires.energy, each.name) for each in functions]
    cost, name = max(users + [(each.requires.energy, each.name) for each in pilot.traits], default=(0, ""))
    if cost:
        steps, pace = book.energy.price(mecha.energy), Pace(3 / cost**0.75, 2.6)
        yield Track("energy", steps, pace, upgrades.ENERGY, upgrades.energy(-3), why=f"{name} uses energy.")
    if pilot.seishin:
        steps, why = costs.seishin_steps(rules).price(pilot.seishin_points), "Seishin can be used more often."
        yield Track("seishin", steps, SEISHIN_POINTS, upgrades.seishin_points(), upgrades.seishin_points(-2), why=why)


def _function_tracks(functions: Sequence[Function]) -> Iterator[Track]:
    best = mainstays(functions)
    for function in functions:
        name, aspect = function.name, aspect_of(function)
        pace, weight = GUARD if aspect == "defense" else RANK, 1 if function is best[aspect] else BACKUP
        if aspect in ("morale", "repair"):  # Their ranks cost two or three times as much.
            weight *= 0.5
        up, down = upgrades.rank(name), upgrades.rank(name, -1)
        yield Track(aspect, function.rank - 1, pace, up, down, why="More of its dice succeed.", weight=weight)
        steps = function.add_ons.get(AddOn.INCREASED_DAMAGE, 0)
        if steps or function is best.get("offense"):
            up, down = upgrades.add_on(name, AddOn.INCREASED_DAMAGE), upgrades.add_on(name, AddOn.INCREASED_DAMAGE, -1)
            yield Track(aspect, steps, DAMAGE, up, down, why="Each hit does more damage.", weight=weight)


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
            steps, weight = costs.SKILL.price(pilot.skills[skill]), AIDED if aspect in aided else 1
            yield Track(aspect, steps, SKILL, up, down, why=why, weight=weight)


def _trait_tracks(crew: Crew, rules: Rules) -> Iterator[Track]:
    prices = edition(rules).price_list(crew.mecha, rules)
    for trait in crew.pilot.traits:
        for index in prices.named(trait.links)[:1]:
            function, pace, weight = prices.functions[index], TRAIT, 1 / len(set(map(name_key, trait.links)))
            if function.kind is FunctionKind.TRANSFORM:  # It has only one die of its own.
                needs = prices.successes_needed(index)
                pace = Pace(22 / needs, 1, top=needs + 2)
            up, down, why = upgrades.train(trait), upgrades.train(trait, -1), f"More dice for {function.name}."
            yield Track(aspect_of(function), trait.score, pace, up, down, why=why, weight=weight)
