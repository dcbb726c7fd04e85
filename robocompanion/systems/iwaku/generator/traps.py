"""Ways out of the traps that the review warns of, such as a function whose skill is 1."""

from collections.abc import Iterator

from robocompanion.core.sheets.editing import unused_name
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.review import Problem
from robocompanion.systems.iwaku.generator.gear import knack
from robocompanion.systems.iwaku.generator.tracks import CLASSIC_TRAITS, Wish, aspect_of, tracks
from robocompanion.systems.iwaku.review.caps import build_if_able
from robocompanion.systems.iwaku.review.traps import traps
from robocompanion.systems.iwaku.sheets import upgrades
from robocompanion.systems.iwaku.sheets.classic import trait_use
from robocompanion.systems.iwaku.sheets.editions import CLASSIC, edition
from robocompanion.systems.iwaku.sheets.models import FunctionKind, Trait
from robocompanion.systems.iwaku.sheets.upgrades import Crew

_FIRST_TRAITS = {"Attack": "Aggression", "Passive": "Composure", "Defense": "Reflexes"}


def traps_of(crew: Crew, rules: Rules) -> list[Problem]:
    """List the traps of its functions. The free picks are left out."""
    return [each for own in traps(None, build_if_able(*crew, rules), rules).values() for each in own]


def first_traits(crew: Crew, rules: Rules) -> Iterator[Wish]:
    """A classic pilot needs a trait of each use that the mecha's functions roll with."""
    if edition(rules) is CLASSIC:
        traits = crew[0].traits
        for use in sorted(
            {trait_use(each.kind) for each in CLASSIC.functions(crew[1])} - {each.use for each in traits}
        ):
            name = unused_name(_FIRST_TRAITS[use], (each.name for each in traits))
            trait = Trait.model_validate({"name": name, "use": use})
            yield Wish(0, upgrades.train(trait), f"With no {use} trait, the pilot’s half of the dice is lost.")


def ways_out(trap: Problem, crew: Crew, rules: Rules) -> Iterator[Wish]:
    """Purchases that each take a step out of a trap."""
    book, (stat, *place) = edition(rules), trap.field
    if stat in book.skills:
        yield Wish(0, upgrades.skill(str(stat)), trap.message)
    elif stat == "traits":
        yield from first_traits(crew, rules)
    elif stat == "functions":
        function = book.functions(crew[1])[int(place[0])]
        if function.kind is FunctionKind.TRANSFORM and book is not CLASSIC:
            name = unused_name(f"{function.name} Drill", (each.name for each in crew[0].traits))
            yield Wish(0, knack(name, function.name), f"{function.name} rolls one die, and only a trait adds more.")
        for track in tracks(crew, rules):
            helps = track.aspect == aspect_of(function) or track.pace is CLASSIC_TRAITS[trait_use(function.kind)]
            if helps and track.steps < track.pace.top:
                yield Wish(track.pace.due(track.steps + 1) / track.weight, track.up, track.why)
