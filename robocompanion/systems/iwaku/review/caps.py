"""The errors of a build that is over a house rule's cap, and the measures that the caps and the flags share."""

from collections.abc import Iterator
from typing import NamedTuple

from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.review import Field, Problem
from robocompanion.core.words import counted
from robocompanion.systems.iwaku.battle.build import Build, UsableFunction, Use
from robocompanion.systems.iwaku.battle.building import build_if_able
from robocompanion.systems.iwaku.odds.potential import best_pool
from robocompanion.systems.iwaku.review import classic
from robocompanion.systems.iwaku.sheets import limits
from robocompanion.systems.iwaku.sheets.costs import discount
from robocompanion.systems.iwaku.sheets.limits import NO_CAP, cap
from robocompanion.systems.iwaku.sheets.models import Mecha, Pilot, name_key


class MeanRoll(NamedTuple):
    """An attack or a defense with all its traits."""

    function: UsableFunction
    dice: int

    @property
    def successes(self) -> float:
        return self.dice * self.function.rank / 6

    @property
    def field(self) -> Field:
        return "functions", self.function.index, "rank"

    @property
    def told(self) -> str:
        pool = f"{self.dice} dice at rank {self.function.rank}"
        return f"{self.function.name} averages {self.successes:.1f} successes ({pool})"


def mean_rolls(made: Build) -> list[MeanRoll]:
    """List the unit's attacks and defenses, but none where the referee grants the dice."""
    functions = [] if made.classic else [*made.attacks, *made.defenses]
    pools = {each: best_pool(made, each) for each in functions}
    return [MeanRoll(each, max(pool.dice, pool.morale_dice)) for each, pool in pools.items()]


def traits_by_link(pilot: Pilot) -> dict[str, list[int]]:
    """Return the places of the traits that add dice to each function, by its name as the first of them spells it."""
    spellings: dict[str, str] = {}
    places: dict[str, list[int]] = {}
    for index, trait in enumerate(pilot.traits):
        for key, link in {name_key(link): link for link in trait.links if trait.score and not trait.use}.items():
            places.setdefault(spellings.setdefault(key, link), []).append(index)
    return places


def pilot_problems(pilot: Pilot, rules: Rules, points: int) -> Iterator[Problem]:
    most = max(1, cap(limits.SKILL_CAP, rules, points))
    for skill, dice in pilot.skills.items():
        if dice > most:
            yield Problem("error", f"{skill.title()} {dice} is over the house rules’ cap of {most}.", (skill,))
    most = cap(limits.TRAIT_CAP, rules, points)
    if len(pilot.traits) > most:
        for link, places in traits_by_link(pilot).items():
            if len(places) > most:
                message = f"{link} has {counted(len(places), 'trait')}, and the house rules allow {most}."
                yield Problem("error", message, ("traits", places[most], "links"))


def mecha_problems(pilot: Pilot | None, mecha: Mecha, rules: Rules, points: int) -> Iterator[Problem]:
    if mecha.armor > (most := max(1, cap(limits.ARMOR_CAP, rules, points))):
        yield Problem("error", f"Armor {mecha.armor} is over the house rules’ cap of {most}.", ("armor",))
    most = cap(limits.DAMAGE_CAP, rules, points)
    for index, function in enumerate(mecha.functions):
        if (count := function.damage_add_ons) > most:
            message = f"{function.name} has {counted(count, 'damage add-on')}, and the house rules allow {most}."
            yield Problem("error", message, ("functions", index, "add_ons"))
        elif most < NO_CAP and classic.routs_quickly(function):
            message = f"{function.name} is a Morale Assault, so the house rules allow it no add-on that takes more."
            yield Problem("error", message, ("functions", index, "add_ons"))
    attack, defense = cap(limits.ATTACK_CAP, rules, points), cap(limits.DEFENSE_CAP, rules, points)
    made = build_if_able(pilot, mecha, rules) if min(attack, defense) < NO_CAP else None
    for roll in mean_rolls(made) if made else ():
        if roll.successes > (most := attack if roll.function.use is Use.ATTACK else defense):
            yield Problem("error", f"{roll.told}, and the house rules allow {most}.", roll.field)
    if made and made.classic:
        yield from classic.defense_problems(made, defense)


def discount_problems(pilot: Pilot | None, mecha: Mecha | None, rules: Rules, points: int) -> Iterator[Problem]:
    if (most := cap(limits.DISCOUNT_CAP, rules, points)) < NO_CAP:
        required = [each.requires for each in (pilot.traits if pilot else ())]
        required += [each.requires for each in (mecha.functions if mecha else ())]
        # Both editions count at the usual rates: at the classic ones, one finisher would pass the cap.
        off = sum(map(discount, required))
        if off > most:
            message = f"Requirements come to {off} in all, and the house rules allow {most}."
            yield Problem("error", message, ("functions",) if mecha else ("traits",))
