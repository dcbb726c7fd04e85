"""Flags for the referee: numbers that are the referee's to set, and the kinds of build that the text underprices.

The thresholds lie beyond the rulebook's examples, the samples and the ordinary builds, and short of what
tests/benchmarks/loopholes.py finds.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.review import Field, Flag
from robocompanion.core.sums import total
from robocompanion.core.words import counted, numeral, some_of
from robocompanion.systems.iwaku.battle.build import Build, Use
from robocompanion.systems.iwaku.battle.damage import AttackModifiers, damage_by_lead
from robocompanion.systems.iwaku.review import classic
from robocompanion.systems.iwaku.review.caps import mean_rolls, traits_by_link
from robocompanion.systems.iwaku.sheets import costs
from robocompanion.systems.iwaku.sheets.costs import PriceList
from robocompanion.systems.iwaku.sheets.editions import Edition, edition
from robocompanion.systems.iwaku.sheets.models import AddOn, FunctionKind, Mecha, MoraleGain, Pilot, Requirements


class _Bound(NamedTuple):
    """How much of something is honest: so much in any unit, and more in a large one."""

    in_any: int
    points_for_each: float

    def at(self, points: int) -> float:
        return max(self.in_any, points / self.points_for_each)


SKILL, ARMOR, DAMAGE_ADD_ONS = _Bound(12, 3), _Bound(21, 1.5), _Bound(2, 9)
ATTACK_SUCCESSES, DEFENSE_SUCCESSES = _Bound(9, 3.5), _Bound(6, 5)
MOST_TRAITS = 2  # On one function.
# Requirements are weighed as the current edition does: 1 for each MOR or EN, and 2 for each ARM.
MOST_WEIGHT = 5  # On one trait or function.
MOST_IDLE_WEIGHT = 4  # In all, of morale that the unit starts with.
TOTAL_WEIGHT = _Bound(8, 2)
MANY_USES = 4  # Uses that see a function through most fights.
EARLY_MORALE = 2  # Any unit has this much by turn 3.


class _Requiring(NamedTuple):
    """A trait or a function, and what it requires."""

    name: str
    requires: Requirements
    field: Field


def flags(
    pilot: Pilot | None, mecha: Mecha | None, *, made: Build | None, points: int, rules: Rules
) -> dict[str, tuple[Flag, ...]]:
    """Return the flags on each kind of sheet, for a unit of so many points. It is `made` if it is whole."""
    book = edition(rules)
    morale = pilot.starting_morale if pilot else 0
    traits = [
        _Requiring(each.name or "A trait", each.requires, ("traits", index, "requires"))
        for index, each in enumerate(pilot.traits if pilot else ())
    ]
    functions = [
        _Requiring(each.label, each.requires, ("functions", index, "requires"))
        for index, each in enumerate(mecha.functions if mecha else ())
    ]
    found = {"pilot": list(_requirements(traits, book)), "mecha": list(_requirements(functions, book))}
    if pilot:
        found["pilot"] += [*_morale(pilot), *_traits(pilot, rules), *_skills(pilot, points, book)]
    if mecha:
        prices = book.price_list(mecha, rules)
        found["mecha"] += [*_modifications(mecha), *_transforms(prices), *_damage(mecha, points)]
        found["mecha"] += _sure_dice(mecha, prices, morale, book)
        found["mecha"] += [*_armor(mecha, points), *(_rolls(made, points) if made else ())]
    found["pilot" if pilot else "mecha"] += _discounts_in_all([*traits, *functions], morale, points, book)
    return {kind: tuple(each) for kind, each in found.items()}


def _weight(requires: Requirements) -> int:
    return costs.discount(requires) - requires.discount


def _points_off(requires: Requirements, book: Edition) -> int:
    return costs.discount(requires, book.rates) - requires.discount


# Numbers that are the referee's to set


def _morale(pilot: Pilot) -> Iterator[Flag]:
    if pilot.morale_level:
        level = numeral(pilot.morale_level)
        yield Flag(f"Morale Level is {level}, not 0. Starting morale is the referee’s to set.", ("morale_level",))
    seen = set()
    for index, gain in enumerate(pilot.morale_gains):
        usual, field = MoraleGain(trigger=gain.trigger).morale, ("morale_gains", index)
        if gain.morale != usual:
            message = f"The morale gain for {gain.trigger} is +{gain.morale}, not +{usual}."
            yield Flag(f"{message} Another amount is the referee’s to set.", field)
        if gain.trigger in seen:
            yield Flag(f"The morale gain for {gain.trigger} is taken again, and the two add up.", field)
        seen.add(gain.trigger)


def _modifications(mecha: Mecha) -> Iterator[Flag]:
    for index, each in enumerate(mecha.modifications):
        dice = f" and adds {counted(each.dice, 'die', 'dice')}" if each.dice else ""
        dice += f" to {some_of(each.links)}" if each.dice and each.links else ""
        message = f"{each.name or 'A Modification'} is priced at {numeral(each.price)}{dice}."
        yield Flag(f"{message} A Modification is the referee’s to set.", ("modifications", index))


# Requirements


def _requirements(items: Sequence[_Requiring], book: Edition) -> Iterator[Flag]:
    for name, requires, field in items:
        if requires.discount:
            condition = f"“{requires.custom}”" if requires.custom else "a condition that it does not name"
            message = f"{name} takes {counted(requires.discount, 'point')} off for {condition}."
            yield Flag(f"{message} That discount is the referee’s to set.", field)
        if _weight(requires) > MOST_WEIGHT:
            stores = costs.ENERGY.price(requires.energy) + costs.ARMOR.price(requires.armor + 1)
            paying = f", and what one use takes costs {counted(stores, 'point')}" if stores else ""
            yield Flag(f"{name} takes {_points_off(requires, book)} points off for {requires.short}{paying}.", field)


def _discounts_in_all(items: Sequence[_Requiring], morale: int, points: int, book: Edition) -> Iterator[Flag]:
    idle = [each for each in items if 0 < each.requires.morale <= morale]
    if (weight := sum(each.requires.morale for each in idle)) > MOST_IDLE_WEIGHT:
        names, off = some_of([each.name for each in idle]), weight * book.rates.morale
        yield Flag(f"Morale that the unit starts with takes {off} points off {names}.", ("morale_gains",))
    elif sum(_weight(each.requires) for each in items) > TOTAL_WEIGHT.at(points):
        off = sum(_points_off(each.requires, book) for each in items)
        yield Flag(f"Requirements take {off} points off in all, from a unit that costs {numeral(points)}.")


# Dice and damage


def _traits(pilot: Pilot, rules: Rules) -> Iterator[Flag]:
    for link, places in traits_by_link(pilot).items():
        if len(places) > MOST_TRAITS:
            dice = sum(pilot.traits[place].score for place in places)
            yield Flag(f"{len(places)} traits stack on {link}, for {dice} more dice.", ("traits", places[-1]))
    book = edition(rules)
    free = [index for index, each in enumerate(pilot.traits) if not book.trait_line(each, rules).points]
    if (worth := total(book.trait_part(pilot.traits[index]) for index in free)) > 1:
        names = some_of([pilot.traits[index].name or "a trait" for index in free])
        yield Flag(f"Requirements make {worth} points of traits free: {names}.", ("traits", free[0]))


def _skills(pilot: Pilot, points: int, book: Edition) -> Iterator[Flag]:
    for skill in book.skills:
        if (dice := pilot.skills[skill]) > SKILL.at(points):
            yield Flag(f"{skill.title()} {dice} is far more than units of this size roll.", (skill,))


def _armor(mecha: Mecha, points: int) -> Iterator[Flag]:
    if mecha.armor > ARMOR.at(points):
        yield Flag(f"Armor {mecha.armor} is a battleship’s, on a unit of {counted(points, 'point')}.", ("armor",))


def _rolls(made: Build, points: int) -> Iterator[Flag]:
    for roll in mean_rolls(made):
        bound = ATTACK_SUCCESSES if roll.function.use is Use.ATTACK else DEFENSE_SUCCESSES
        if roll.successes > bound.at(points):
            yield Flag(f"{roll.told}, which few units of its size can match.", roll.field)


def _damage(mecha: Mecha, points: int) -> Iterator[Flag]:
    for index, function in enumerate(mecha.functions):
        if classic.routs_quickly(function):
            message = f"{function.label} does its extra damage to morale, so a few hits rout a unit of any size."
            yield Flag(message, ("functions", index, "add_ons"))
        elif function.damage_add_ons > DAMAGE_ADD_ONS.at(points):
            least, critical, _ = damage_by_lead(AttackModifiers.of(function.add_ons))
            targets = 1 + function.add_ons.get(AddOn.MULTI_TARGET, 0)
            each = f" to each of {targets} targets" if targets > 1 else ""
            message = f"{function.label} does {least} damage{each} on any hit, and {critical} on a critical."
            yield Flag(f"{message} Average armor is 5 to 9.", ("functions", index, "add_ons"))


def _sure_dice(mecha: Mecha, prices: PriceList, morale: int, book: Edition) -> Iterator[Flag]:
    """Flag rank 6 where its requirement, which is meant to hold it back, hardly does."""
    for index, function in enumerate(prices.functions):
        requires, energy = function.requires, book.energy.held(mecha.energy)
        lasts = requires.energy * MANY_USES <= energy and requires.armor * MANY_USES < mecha.armor
        early = requires.morale <= max(EARLY_MORALE, morale)
        at_hand = function.kind is not FunctionKind.TRANSFORM and index not in prices.locked
        if function.rank == 6 and requires.short and at_hand and lasts and early:
            when = "from turn 1" if requires.morale <= max(0, morale) else f"once morale is {requires.morale}"
            message = f"{function.label} never fails a die {when}: it is rank 6 for {requires.short}."
            yield Flag(message, ("functions", index, "rank"))


def _transforms(prices: PriceList) -> Iterator[Flag]:
    removers: dict[int, str] = {}
    for index, removes in prices.removes.items():
        function, field = prices.functions[index], ("functions", index)
        name, usual = function.label, prices.usual_successes(index)
        if function.needs not in (None, usual):
            message = f"{name} needs {counted(prices.successes_needed(index), 'success', 'successes')}, not {usual}."
            yield Flag(f"{message} Another number is the referee’s to set.", (*field, "needs"))
        if index in prices.locked:
            yield Flag(f"{name} is itself locked, so the price of what it unlocks is divided twice.", field)
        for place in removes:
            if (first := removers.setdefault(place, name)) != name:
                message = f"{first} and {name} are both cheaper for removing {prices.functions[place].label}."
                yield Flag(message, (*field, "removes"))
