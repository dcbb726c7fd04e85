"""Edits that touch more than one value: budgets, awards, and functions that others name."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import TypeVar

from robocompanion.core.errors import UserError
from robocompanion.core.sheets.editing import with_value
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Award, Sheet, Unit
from robocompanion.systems.iwaku.sheets.editions import edition
from robocompanion.systems.iwaku.sheets.models import (
    MAX_NUMBER,
    Function,
    FunctionKind,
    IwakuSheet,
    Links,
    Mecha,
    Pilot,
    name_key,
    relinked,
)

S = TypeVar("S", bound=Sheet)
STARTING_BUDGET = 15


def new_unit() -> Unit:
    return Pilot(name="New pilot", budget=STARTING_BUDGET), Mecha(name="New mecha", budget=STARTING_BUDGET)


def editable(sheet: Sheet, rules: Rules) -> Sheet:
    """Write out each basic function that is not listed.

    It takes its own place at the top, and keeps it once it is changed.
    """
    if not isinstance(sheet, Mecha):
        return sheet
    book, listed = edition(rules), len(sheet.functions)
    every = book.functions(sheet)
    functions = list(every[:listed])
    for basic in every[listed:]:
        functions.insert(book.basics.index(basic), basic)
    return sheet.but(functions=tuple(functions))


def as_stored(sheet: Sheet, rules: Rules) -> Sheet:
    """Leave out each basic function that is as it came, so that another edition can put its own in that place."""
    if not isinstance(sheet, Mecha):
        return sheet
    stored = sheet
    for basic in edition(rules).basics:
        shorter = stored.but(functions=tuple(each for each in stored.functions if each != basic))
        if editable(shorter, rules) == sheet:
            stored = shorter
    return stored


# Budgets


def _with_budget(sheet: S, budget: int) -> S:
    if not 0 <= budget <= MAX_NUMBER:
        raise UserError(f"The {sheet.kind}’s budget must stay between 0 and {MAX_NUMBER}.")
    return sheet.but(budget=budget)


def budgets(unit: Unit) -> list[int]:
    """Return the budget of each sheet that has one."""
    return [sheet.budget for sheet in unit if isinstance(sheet, IwakuSheet) and sheet.budget is not None]


def divided(unit: Unit, to_pilot: int) -> Unit:
    """Give the pilot this much of the unit's total budget, and the mecha the rest."""
    return _with_budget(unit[0], to_pilot), _with_budget(unit[1], sum(budgets(unit)) - to_pilot)


def fitted(unit: Unit, pilot_cost: int, mecha_cost: int) -> Unit:
    """Cover what one sheet has overspent from what the other has left, as far as that goes."""
    pilot, mecha = budgets(unit)
    to_pilot = max(0, min(pilot_cost - pilot, mecha - mecha_cost))
    to_mecha = max(0, min(mecha_cost - mecha, pilot - pilot_cost))
    if not to_pilot and not to_mecha:
        raise UserError("This moves spare points to a sheet that is over its budget. There is nothing to move.")
    return divided(unit, pilot + to_pilot - to_mecha)


def divided_as(unit: Unit, build: Unit, costs: Sequence[int]) -> Unit:
    """Divide the referee's total between pilot and mecha as the player's `build` does, and then to fit its costs."""
    ours, theirs = budgets(unit), budgets(build)
    if len(ours) < 2:
        return unit
    to_pilot = ours[0]
    if len(theirs) == 2:
        missed = [_awarded(kept) - _awarded(sent) for kept, sent in zip(unit, build, strict=True)]
        if sum(theirs) == sum(ours):
            to_pilot = theirs[0]
        elif sum(theirs) + sum(missed) == sum(ours):  # An old copy, from before some awards.
            to_pilot = theirs[0] + missed[0]
    with suppress(UserError):  # A budget would pass its limits, or there is nothing to move.
        unit = divided(unit, to_pilot)
        unit = fitted(unit, *costs)
    return unit


def _awarded(sheet: Sheet) -> int:
    assert isinstance(sheet, IwakuSheet)
    return sum(each.points for each in sheet.awards)


def with_total(unit: Unit, total: int) -> Unit:
    """Set the unit's total budget. Pilot and mecha share the change evenly."""
    pilot, mecha = budgets(unit)
    to_pilot = min(total, max(0, pilot + total // 2 - (pilot + mecha) // 2))
    return _with_budget(unit[0], to_pilot), _with_budget(unit[1], total - to_pilot)


def with_awards(sheet: Sheet, awards: tuple[Award, ...]) -> Sheet:
    """Replace a sheet's awards, and change its budget, if it has one, by as much."""
    assert isinstance(sheet, IwakuSheet)
    change = sum(each.points for each in awards) - _awarded(sheet)
    changed = with_value(sheet, ("awards",), awards)
    return changed if sheet.budget is None else _with_budget(changed, sheet.budget + change)


def award(sheet: Sheet, points: int, reason: str) -> Sheet:
    assert isinstance(sheet, IwakuSheet)
    return with_awards(sheet, (*sheet.awards, with_value(Award(reason=reason), ("points",), points)))


# Functions


def renamed(mecha: Mecha, index: int, name: str) -> Mecha:
    """Rename a function, unless that would lose its links or mix them up. `follow` then moves the links."""
    if not name_key(name):
        raise UserError("A function needs a name.")
    if any(name_key(each.name) == name_key(name) for place, each in enumerate(mecha.functions) if place != index):
        raise UserError("Another function has this name.")
    return with_value(mecha, ("functions", index, "name"), name)


def _relabelled(step: str, names: dict[str, str | None]) -> str:
    """Put a function's new name in the label of a planned step for it, or for a trait's link to it."""
    if linking := re.fullmatch(r"(Trait .*: link to |New trait for )(.*)", step):
        return linking[1] + (names.get(name_key(linking[2])) or linking[2])
    name, colon, rest = step.rpartition(": ")
    return f"{names.get(name_key(name)) or name}{colon}{rest}"


def follow(sheet: Sheet, before: Sheet, after: Sheet) -> Sheet:
    """Update a sheet's links and plan for the functions that an edit has renamed or deleted."""
    if not (isinstance(before, Mecha) and isinstance(after, Mecha)):
        return sheet
    old, new = ([each.name for each in mecha.functions] for mecha in (before, after))
    kept = set(map(name_key, new))
    names: dict[str, str | None] = {name_key(name): None for name in old if name_key(name) not in kept}
    if len(old) == len(new):
        names |= {name_key(was): now for was, now in zip(old, new, strict=True) if was not in new and now not in old}
    if not names:
        return sheet

    def followed(links: Links) -> Links:
        moved = (names.get(name_key(link), link) for link in links)
        return tuple(dict.fromkeys(link for link in moved if link is not None))

    assert isinstance(sheet, Pilot | Mecha)
    return relinked(sheet.but(plan=tuple(_relabelled(each, names) for each in sheet.plan)), followed)


def with_kind(function: Function, kind: FunctionKind, rules: Rules) -> Function:
    """Change a function's kind, and drop what the new kind cannot take."""
    if kind is function.kind:  # Which may be one of the other edition.
        return function
    allowed = edition(rules).kinds[kind].add_ons
    add_ons = {add_on: count for add_on, count in function.add_ons.items() if add_on in allowed}
    plain = {} if kind is FunctionKind.TRANSFORM else {"unlocks": (), "removes": (), "needs": None}
    return function.but(**{"kind": kind, "add_ons": add_ons} | plain)


def is_issued(mecha: Mecha, index: int, rules: Rules) -> bool:
    """Say whether a function stands for one that the mecha comes with, so that it keeps its kind and its place."""
    function = mecha.functions[index]
    first = next((place for place, each in enumerate(mecha.functions) if each.basic and each.kind is function.kind), -1)
    return first == index and any(basic.kind is function.kind for basic in edition(rules).basics)


def with_basic_dropped(mecha: Mecha, dropped: bool, rules: Rules) -> Sheet:
    """Drop or take back the basic function, in an edition where that is `droppable_basic`."""
    kept = tuple(each for index, each in enumerate(mecha.functions) if not (dropped and is_issued(mecha, index, rules)))
    return editable(mecha.but(no_passive_defense=dropped, functions=kept), rules)
