"""A unit's review: its prices, tiers, errors and warnings. `full.py` adds its traps and flags."""

from collections.abc import Iterator, Sequence
from math import inf

from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.review import Field, Line, Problem, Review, worst_first
from robocompanion.core.sheets.sheet import Unit
from robocompanion.core.words import counted
from robocompanion.systems.iwaku.battle.building import too_many_dice
from robocompanion.systems.iwaku.review import caps
from robocompanion.systems.iwaku.review import classic as classic
from robocompanion.systems.iwaku.sheets import costs
from robocompanion.systems.iwaku.sheets.costs import PriceList, Steps
from robocompanion.systems.iwaku.sheets.editions import CLASSIC, Edition, edition
from robocompanion.systems.iwaku.sheets.kinds import KindRule
from robocompanion.systems.iwaku.sheets.models import (
    BASICS,
    AddOn,
    Function,
    FunctionKind,
    IwakuSheet,
    Mecha,
    Pilot,
    Requirements,
    name_key,
    pilot_and_mecha,
)
from robocompanion.systems.iwaku.sheets.seishin import SEISHIN

# The most points in each tier.
TIERS = {
    "pilot": {"Autopilot": 5, "Rookie": 15, "Veteran": 25, "Ace": 35, "Legendary": inf},
    "mecha": {"Junker": 5, "Scout": 10, "Entry level": 20, "High-end": 30, "Experimental": inf},
}


def review(unit: Unit, rules: Rules) -> list[Review]:
    pilot, mecha = pilot_and_mecha(unit)
    book, reviews = edition(rules), {}
    pilot_lines = book.pilot_lines(pilot, rules) if pilot else []
    prices = book.price_list(mecha, rules) if mecha else None
    mecha_lines = book.mecha_lines(mecha, prices, rules) if mecha and prices else []
    points = sum(line.points for line in (*pilot_lines, *mecha_lines))
    if pilot:
        problems = [*_seishin_problems(pilot, rules), *_trait_problems(pilot, mecha, rules)]
        problems += caps.pilot_problems(pilot, rules, points)
        problems += () if mecha else caps.discount_problems(pilot, None, rules, points)
        problems += classic.skill_problems(pilot) if book is CLASSIC else ()
        if excess := too_many_dice(pilot, mecha or Mecha(), rules):
            problems.append(Problem("error", excess))
        reviews["pilot"] = _conclude(pilot, pilot_lines, problems)
    if mecha and prices:
        problems = list(classic.mecha_problems(mecha) if book is CLASSIC else _basic_problems(mecha))
        problems += _mecha_problems(mecha, prices, book)
        problems += caps.mecha_problems(pilot, mecha, rules, points)
        problems += caps.discount_problems(pilot, mecha, rules, points)
        if not pilot and (excess := too_many_dice(None, mecha, rules)):
            problems.append(Problem("error", excess, ("modifications",)))
        reviews["mecha"] = _conclude(mecha, mecha_lines, problems)
    return [reviews[sheet.kind] for sheet in unit]


def _conclude(sheet: IwakuSheet, lines: list[Line], problems: list[Problem]) -> Review:
    total = sum(line.points for line in lines)
    if sheet.budget is not None and total > sheet.budget:
        over = f"{counted(total - sheet.budget, 'point')} over the budget of {sheet.budget}."
        problems = [Problem("error", over, ("budget",)), *problems]
    elif sheet.budget is not None and total < sheet.budget:
        problems = [*problems, Problem("warning", f"{counted(sheet.budget - total, 'point')} unspent.", ("budget",))]
    tier = next(name for name, most in TIERS[sheet.kind].items() if total <= most)
    return Review(tuple(lines), tuple(worst_first(problems)), sheet.budget, tier)


def _step_hint(steps: Steps, label: str, value: int, field: str) -> Iterator[Problem]:
    if steps.spare(value):
        yield Problem("hint", f"{label} {steps.paid_for(value)} costs no more than {value}.", (field,))


def _seishin_problems(pilot: Pilot, rules: Rules) -> Iterator[Problem]:
    steps = costs.seishin_steps(rules)
    pool = steps.held(pilot.seishin_points)
    for index, name in enumerate(pilot.seishin):
        if name in pilot.seishin[:index]:
            yield Problem("error", f"{name} cannot be bought twice.", ("seishin", index))
        elif SEISHIN[name].cost > pool:
            message = f"{name} takes {SEISHIN[name].cost} seishin points, and the pool holds {pool}."
            yield Problem("warning", message, ("seishin_points",))
    yield from _step_hint(steps, "Seishin Points", pilot.seishin_points, "seishin_points")


def _trait_problems(pilot: Pilot, mecha: Mecha | None, rules: Rules) -> Iterator[Problem]:
    book = edition(rules)
    for index, trait in enumerate(pilot.traits):
        name, field = trait.name or "The trait", ("traits", index)
        if book is CLASSIC:
            yield from classic.trait_problems(name, trait, mecha, field)
        elif trait.use:
            yield Problem("error", f"{name} is a classic edition trait ({trait.use}).", field)
        elif not trait.links:
            yield Problem("warning", f"{name} is linked to no function, so it does nothing.", (*field, "links"))
        elif mecha:
            yield from _dead_links(name, trait.links, book.functions(mecha), (*field, "links"))
        if trait.links or not book.links_traits:
            yield from _wasted_requirements(name, book.trait_line(trait, rules, field))
        if mecha:
            yield from _unpayable(name, trait.requires, mecha.armor, book.energy.held(mecha.energy), field)


def _dead_links(name: str, links: Sequence[str], functions: Sequence[Function], field: Field) -> Iterator[Problem]:
    known = {name_key(function.name) for function in functions}
    for link in links:
        if name_key(link) not in known:
            yield Problem("warning", f"{name} names “{link}”, which this mecha does not have.", field)


def _wasted_requirements(name: str, line: Line) -> Iterator[Problem]:
    if costs.is_floored(line):
        message = f"{name} has more requirements than it takes to bring its price to 0."
        yield Problem("warning", message, (*line.field, "requires"))


def _unpayable(name: str, requires: Requirements, armor: int, energy: int, field: Field) -> Iterator[Problem]:
    # Any morale can be reached in the end, if only by being attacked.
    if requires.energy > energy:
        message = f"{name} uses {requires.energy} energy, and the mecha holds {energy}."
        yield Problem("warning", message, (*field, "requires", "energy"))
    if requires.armor >= armor:
        message = f"{name} uses {requires.armor} armor, and the mecha can spare {armor - 1}."
        yield Problem("warning", message, (*field, "requires", "armor"))


def _basic_problems(mecha: Mecha) -> Iterator[Problem]:
    unclaimed = {basic.kind for basic in BASICS}
    for index, function in enumerate(mecha.functions):
        field = ("functions", index)
        if function.basic and function.kind not in unclaimed:
            message = f"{function.name} cannot be Basic: a mecha has one Basic Offense and one Basic Defense."
            yield Problem("error", message, field)
        elif function.basic:
            unclaimed.remove(function.kind)
            if AddOn.TOTAL_DEFENSE in function.add_ons:
                yield Problem("error", "The Basic Defense cannot be Total Defense only.", (*field, "add_ons"))


def _mecha_problems(mecha: Mecha, prices: PriceList, book: Edition) -> Iterator[Problem]:
    kinds, energy, seen = book.kinds, book.energy, set()
    for index, function in enumerate(prices.functions):
        name, field = function.name or "The function", ("functions", index)
        if not name_key(function.name):
            yield Problem("warning", "A function needs a name before traits can link to it.", (*field, "name"))
        elif name_key(function.name) in seen:
            yield Problem("error", f"Two functions are called “{function.name}”.", (*field, "name"))
        seen.add(name_key(function.name))
        if function.kind not in kinds:
            yield Problem("error", f"{name}: {function.kind.title()} belongs to the other edition.", field)
            continue
        yield from _function_problems(name, function, kinds[function.kind], field)
        yield from _unpayable(name, function.requires, mecha.armor, energy.held(mecha.energy), field)
        yield from _wasted_requirements(name, prices.full_price(index))
        if function.kind is FunctionKind.TRANSFORM:
            yield from _transform_problems(name, index, prices)
    for index, each in enumerate(mecha.modifications):
        name, links = each.name or "The modification", ("modifications", index, "links")
        yield from _dead_links(name, each.links, prices.functions, links)
        if each.dice and any(place in prices.unlocks for place in prices.named(each.links)):
            yield Problem("warning", f"{name} cannot aid a Transform: only a trait can.", links)
    yield from _step_hint(costs.ARMOR, "Armor", mecha.armor, "armor")
    yield from _step_hint(energy, "Energy", mecha.energy, "energy")


def _function_problems(name: str, function: Function, rule: KindRule, field: Field) -> Iterator[Problem]:
    kind = function.kind.title()
    if function.rank >= rule.requirement_from and not function.requires.short:
        message = f"{name} needs a morale, energy or armor requirement at rank {function.rank}."
        yield Problem("error", message, (*field, "requires"))
    if function.rank > rule.top_rank:
        yield Problem("error", f"{name}: {kind} goes up to rank {rule.top_rank}.", (*field, "rank"))
    for add_on in function.add_ons:
        if add_on not in rule.add_ons:
            yield Problem("error", f"{name}: {kind} cannot take {add_on}.", (*field, "add_ons"))
    if function.kind is FunctionKind.MORALE_RAISE and AddOn.LONG_RANGED in function.add_ons:
        yield Problem("warning", f"Long-Ranged does nothing for {name}: allies never counter.", (*field, "add_ons"))
    if function.kind is not FunctionKind.TRANSFORM and (function.unlocks or function.removes):
        yield Problem("error", f"{name}: only a Transform unlocks or removes functions.", field)


def _transform_problems(name: str, index: int, prices: PriceList) -> Iterator[Problem]:
    function = prices.functions[index]
    unlocks, removes = ("functions", index, "unlocks"), ("functions", index, "removes")
    reached = list(prices.unlocks[index])
    for each in reached:  # The list grows as we go, to all that this unlocks through other Transforms.
        reached += [other for other in prices.unlocks.get(each, ()) if other not in reached]
    if not reached:
        yield Problem("error", f"{name} unlocks nothing.", unlocks)
    if index in reached:
        yield Problem("error", f"{name} unlocks itself.", unlocks)
    for place in prices.removes[index]:
        removed = prices.functions[place].name
        if place in prices.unlocks[index]:
            yield Problem("error", f"{name} both unlocks and removes {removed}.", removes)
        elif place in prices.locked:
            yield Problem("error", f"{name} cannot remove {removed}: it is locked, and was never paid for.", removes)
    yield from _dead_links(name, function.unlocks, prices.functions, unlocks)
    yield from _dead_links(name, function.removes, prices.functions, removes)
