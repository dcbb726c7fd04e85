"""Making a unit stronger or weaker by the smallest change, so that it stays the unit that it was."""

from collections.abc import Iterator
from random import Random

from robocompanion.core.sheets.house_rules import Rules
from robocompanion.systems.iwaku.generator.spending import Spender
from robocompanion.systems.iwaku.generator.styles import LAST
from robocompanion.systems.iwaku.generator.tracks import DAMAGE, Track, Wish, aspect_of, mainstays, tracks
from robocompanion.systems.iwaku.sheets import upgrades
from robocompanion.systems.iwaku.sheets.classic import trait_use
from robocompanion.systems.iwaku.sheets.editions import edition
from robocompanion.systems.iwaku.sheets.models import Function, FunctionKind, Trait, name_key
from robocompanion.systems.iwaku.sheets.seishin import FLASH
from robocompanion.systems.iwaku.sheets.upgrades import Crew, Upgrade

# When each kind of extra is given up, as a share of the points that the unit had. Numbers go before any of them.
_SEISHIN, _TRAITS, _ADD_ONS, _FUNCTIONS, _MORALE = 0.5, 0.4, 0.3, 0.2, 0.45


def resized(crew: Crew, points: int, rng: Random, rules: Rules) -> Crew:
    """Move each of its numbers at the pace that would have brought it to where it is. Nothing new is added."""
    spender = Spender(crew, points, rules)
    size = max(1, spender.spent)
    # Each track's last step comes just before 1 on its scale, and its next just after. The jitter lets another seed
    # spend the same point elsewhere, which the balancer needs where one die swings a fight.
    scales = {each.up.label: rng.uniform(0.85, 1.15) / _place(each, size) for each in tracks(crew, rules)}

    def due(track: Track, step: int) -> float:
        return track.pace.due(step) * scales.get(track.up.label, 1 / size)

    def wishes(crew: Crew) -> Iterator[Wish]:
        yield from (
            Wish(due(each, each.steps + 1), each.up) for each in tracks(crew, rules) if each.steps < each.pace.top
        )

    while spender.spent > points:
        sales = [Wish(due(each, each.steps), each.down) for each in tracks(spender.crew, rules) if each.steps]
        sales += _extras(spender.crew, rules)
        if not any(spender.sell(each.upgrade) for each in sorted(sales, key=lambda each: -each.due)):
            break
    spender.stay_honest()
    spender.grant(lambda crew: [*wishes(crew), Wish(LAST, upgrades.ENERGY)])
    return spender.crew


def _place(track: Track, size: int) -> float:
    """The points at which a unit of the usual style has as much of this as the unit has."""
    if track.pace is DAMAGE and not track.steps:  # It comes when it would for anyone, and never as a small change.
        return min(size, track.pace.first / 1.5)
    return track.pace.due(track.steps + 0.5)


def _extras(crew: Crew, rules: Rules) -> Iterator[Wish]:
    """Ways to give up what is not a number."""
    pilot, mecha = crew
    if pilot.seishin:  # The last gives way to one that is free.
        yield Wish(_SEISHIN, Upgrade("Seishin", lambda *_: (pilot.but(seishin=pilot.seishin[:-1] or (FLASH,)), mecha)))
    plain = pilot.but(morale_level=min(0, pilot.morale_level), morale_gains=pilot.morale_gains[:1])
    yield Wish(_MORALE, Upgrade("Morale", lambda *_: (plain, mecha)))
    yield Wish(
        _ADD_ONS, Upgrade("Modifications", lambda *_: (pilot, mecha.but(modifications=mecha.modifications[:-1])))
    )
    yield from (Wish(_TRAITS, _forget(each)) for each in pilot.traits if _is_spare(each, pilot.traits))
    yield from (Wish(0, upgrades.skill(name, -1)) for name in edition(rules).skills)
    yield Wish(0, upgrades.seishin_points(-2))
    yield Wish(0, upgrades.store("energy", -3, 0))
    yield Wish(0, Upgrade("Morale gains", lambda *_: (pilot.but(morale_gains=()), mecha)))
    locked = {name_key(name) for each in mecha.functions for name in each.unlocks}
    assaults = [
        each for each in mecha.functions if each.kind is FunctionKind.ASSAULT and name_key(each.name) not in locked
    ]
    weapon = mainstays(assaults).get("offense")
    for function in mecha.functions:
        yield from (Wish(_ADD_ONS, upgrades.without(function.name, each)) for each in function.add_ons)
        # A classic mecha has no Basic Offense, so it keeps the best Assault that it starts with.
        if not function.basic and function is not weapon:
            yield Wish(_FUNCTIONS * (1 + (aspect_of(function) == "defense")), _remove(function))


def _is_spare(trait: Trait, traits: tuple[Trait, ...]) -> bool:
    """A classic pilot pool is lost with the last trait of its use."""
    return not trait.use or any(
        each.use == trait.use and each.score >= trait.score for each in traits if each is not trait
    )


def _forget(trait: Trait) -> Upgrade:
    return upgrades.train(trait, -trait.score)


def _remove(function: Function) -> Upgrade:
    """A function goes with those that it unlocks, and with the traits that aid them."""
    gone = set(map(name_key, (function.name, *function.unlocks)))

    def apply(crew: Crew, rules: Rules) -> Crew:
        pilot, mecha = crew
        functions = tuple(each for each in mecha.functions if name_key(each.name) not in gone)
        traits = tuple(each for each in pilot.traits if gone.isdisjoint(map(name_key, each.links)))
        uses = {None, "Passive", *(trait_use(each.kind) for each in functions)}
        return pilot.but(traits=tuple(each for each in traits if each.use in uses)), mecha.but(functions=functions)

    return Upgrade(function.name, apply)
