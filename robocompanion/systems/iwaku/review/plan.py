"""A unit's plan: what it means to buy later. Until then that costs nothing and does nothing."""

from collections.abc import Iterator
from typing import NamedTuple

from robocompanion.core.errors import UserError
from robocompanion.core.sheets.editing import with_sheet, with_value
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.review import Review
from robocompanion.core.sheets.sheet import Unit
from robocompanion.systems.iwaku.review.problems import review
from robocompanion.systems.iwaku.sheets import editing
from robocompanion.systems.iwaku.sheets.catalog import StepGroup, catalog
from robocompanion.systems.iwaku.sheets.models import Crew, Function, IwakuSheet


class Planned(NamedTuple):
    """One purchase of a plan."""

    kind: str  # Of the sheet that holds it and will pay for it.
    what: str | Function  # The label of a step in the catalog, or a whole function.

    @property
    def label(self) -> str:
        return self.what if isinstance(self.what, str) else self.what.name or "Function"


class Priced(NamedTuple):
    """What a purchase comes to once those before it in the plan have been made."""

    planned: Planned
    points: int = 0
    lacking: int = 0  # How far it would put its sheet over the budget.
    why_not: str = ""  # Why it cannot be bought at any price.


def _sheet(unit: Unit, kind: str) -> IwakuSheet:
    return next(each for each in Crew.of(unit) if each.kind == kind)


def step_groups(unit: Unit, rules: Rules) -> list[StepGroup]:
    """Return the part of the catalog that is for the sheets that this unit has."""
    return [each for each in catalog(Crew.of(unit), rules) if any(sheet.kind == each.kind for sheet in unit)]


def plan_of(unit: Unit) -> list[Planned]:
    """List the pilot's steps, then the mecha's functions, and its steps, which may be for those functions."""
    pilot, mecha = Crew.of(unit)
    ours: tuple[str | Function, ...] = (*mecha.planned_functions, *mecha.plan)
    return [*(Planned("pilot", each) for each in pilot.plan), *(Planned("mecha", each) for each in ours)]


def _field(planned: Planned) -> tuple[str]:
    return ("plan",) if isinstance(planned.what, str) else ("planned_functions",)


def _alike(unit: Unit, planned: Planned) -> list[str | Function]:
    """List what is in the same list of the same sheet."""
    return [each.what for each in plan_of(unit) if (each.kind, _field(each)) == (planned.kind, _field(planned))]


def added(unit: Unit, planned: Planned) -> Unit:
    items = (*_alike(unit, planned), planned.what)
    return with_sheet(unit, with_value(_sheet(unit, planned.kind), _field(planned), items))


def dropped(unit: Unit, planned: Planned) -> Unit:
    items = _alike(unit, planned)
    items.remove(planned.what)
    return with_sheet(unit, with_value(_sheet(unit, planned.kind), _field(planned), items))


def can_wait(unit: Unit, rules: Rules) -> list[Function]:
    """List the functions that could go from the mecha to its plan: all but those that it comes with."""
    mecha = Crew.of(unit).mecha
    return [each for index, each in enumerate(mecha.functions) if not editing.is_issued(mecha, index, rules)]


def set_aside(unit: Unit, function: Function) -> Unit:
    """Move a function from the mecha to its plan."""
    mecha = Crew.of(unit).mecha
    without = mecha.but(functions=tuple(each for each in mecha.functions if each is not function))
    return added(with_sheet(unit, without), Planned("mecha", function))


def bought(unit: Unit, planned: Planned, rules: Rules) -> Unit:
    """Make a purchase, and take it off the plan if it is there. Raises UserError if the unit cannot make it."""
    unit = dropped(unit, planned) if planned in plan_of(unit) else unit
    crew = Crew.of(unit)
    if isinstance(planned.what, Function):
        return with_sheet(unit, with_value(crew.mecha, ("functions",), (*crew.mecha.functions, planned.what)))
    steps = (step for group in catalog(crew, rules) if group.kind == planned.kind for step in group.steps)
    step = next((each for each in steps if each.label.casefold() == planned.what.casefold()), None)
    if step is None:
        raise UserError("The unit has this already, or cannot take it as it is now.")
    return with_sheet(unit, _sheet(step.apply(crew, rules), planned.kind))


def _errors(reviews: list[Review]) -> list[str]:
    """List the errors other than being over the budget."""
    problems = (each for one in reviews for each in one.problems)
    return [each.message for each in problems if each.severity == "error" and each.field != ("budget",)]


def priced(unit: Unit, rules: Rules) -> Iterator[Priced]:
    """Price the plan by buying all of it, in order."""
    plan = plan_of(unit)
    before = review(unit, rules) if plan else []
    for planned in plan:
        try:
            changed = bought(unit, planned, rules)
        except UserError as error:
            yield Priced(planned, why_not=str(error))
            continue
        after = review(changed, rules)
        if fault := next((each for each in _errors(after) if each not in _errors(before)), ""):
            yield Priced(planned, why_not=fault)
            continue
        was, now = (reviews[[sheet.kind for sheet in unit].index(planned.kind)] for reviews in (before, after))
        lacking = 0 if now.budget is None else max(0, now.total - now.budget)
        unit, before = changed, after
        yield Priced(planned, points=now.total - was.total, lacking=lacking)


def priced_last(unit: Unit, planned: Planned, rules: Rules) -> Priced:
    """Price a step as it would be if it were added to the plan."""
    return [each for each in priced(added(unit, planned), rules) if each.planned == planned][-1]


def due(unit: Unit, rules: Rules) -> list[Planned]:
    """List the purchases that the budgets now cover. On each sheet, none jumps one that is still saved up for."""
    waiting: set[str] = {each.kind for each in Crew.of(unit) if each.budget is None}
    found = []
    for each in priced(unit, rules):
        if each.lacking:
            waiting.add(each.planned.kind)
        elif not each.why_not and each.planned.kind not in waiting:
            found.append(each.planned)
    return found


def with_due_bought(unit: Unit, rules: Rules) -> Unit:
    for planned in due(unit, rules):
        unit = bought(unit, planned, rules)
    return unit
