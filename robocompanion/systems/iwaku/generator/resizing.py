"""Making a unit stronger or weaker by the smallest change, so that it stays the unit that it was."""

from collections.abc import Iterator
from random import Random

from robocompanion.core.sheets.house_rules import Rules
from robocompanion.systems.iwaku.generator import classic
from robocompanion.systems.iwaku.generator.spending import Spender
from robocompanion.systems.iwaku.generator.styles import LAST
from robocompanion.systems.iwaku.generator.tracks import DAMAGE, aspect_of, mainstays, tracks
from robocompanion.systems.iwaku.generator.wishes import Track, Wish
from robocompanion.systems.iwaku.sheets import upgrades
from robocompanion.systems.iwaku.sheets.editions import edition
from robocompanion.systems.iwaku.sheets.models import Crew, Function, name_key
from robocompanion.systems.iwaku.sheets.seishin import FLASH
from robocompanion.systems.iwaku.sheets.upgrades import Upgrade

# When each kind of extra is given up, as a share of the points that the unit had. Numbers go before any of them.
_SEISHIN, _TRAITS, _ADD_ONS, _FUNCTIONS, _MORALE = 0.5, 0.4, 0.3, 0.2, 0.45


def resized(crew: Crew, points: int, rng: Random, rules: Rules) -> Crew:
    """Bring a unit to so many points, by moving each of its numbers in proportion. Nothing new is added."""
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
    """Return the points at which a unit of the usual style has as much of this as the unit has."""
    if track.pace is DAMAGE and not track.steps:  # It comes when it would for anyone, and never as a small change.
        return min(size, track.pace.first / 1.5)
    return track.pace.due(track.steps + 0.5)


def _extras(crew: Crew, rules: Rules) -> Iterator[Wish]:
    """Yield the ways to give up what is not a number."""
    pilot, mecha = crew

    def sale(due: float, name: str, changed: Crew) -> Wish:
        return Wish(due, Upgrade(name, lambda *_: changed))

    if pilot.seishin:  # The last gives way to one that is free.
        yield sale(_SEISHIN, "Seishin", crew.with_pilot(seishin=pilot.seishin[:-1] or (FLASH,)))
    plain = crew.with_pilot(morale_level=min(0, pilot.morale_level), morale_gains=pilot.morale_gains[:1])
    yield sale(_MORALE, "Morale", plain)
    yield sale(_ADD_ONS, "Modifications", crew.with_mecha(modifications=mecha.modifications[:-1]))
    spare = (each for each in pilot.traits if not classic.is_needed(each, pilot))
    yield from (Wish(_TRAITS, upgrades.train(each, -each.score)) for each in spare)
    yield from (Wish(0, upgrades.skill(name, -1)) for name in edition(rules).skills)
    yield Wish(0, upgrades.seishin_points(-2))
    yield Wish(0, upgrades.energy(-3))
    yield sale(0, "Morale gains", crew.with_pilot(morale_gains=()))
    weapon = mainstays(classic.ready_assaults(mecha)).get("offense")
    for function in mecha.functions:
        yield from (Wish(_ADD_ONS, upgrades.add_on(function.name, each, -1)) for each in function.add_ons)
        if not function.basic and function is not weapon:
            yield Wish(_FUNCTIONS * (1 + (aspect_of(function) == "defense")), _remove(function))


def _remove(function: Function) -> Upgrade:
    """Remove a function, those that it unlocks, and the traits that aid them."""
    gone = set(map(name_key, (function.name, *function.unlocks)))

    def apply(crew: Crew, rules: Rules) -> Crew:
        functions = tuple(each for each in crew.mecha.functions if name_key(each.name) not in gone)
        traits = tuple(each for each in crew.pilot.traits if gone.isdisjoint(map(name_key, each.links)))
        return classic.without_idle_traits(crew.with_pilot(traits=traits).with_mecha(functions=functions))

    return Upgrade(function.name, apply)
