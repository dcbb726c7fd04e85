"""The purchases that advice weighs."""

from typing import NamedTuple

from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.improvement import Improvement
from robocompanion.core.sheets.review import Field, Review
from robocompanion.core.sheets.sheet import Unit
from robocompanion.systems.iwaku.battle.building import fighting_crew
from robocompanion.systems.iwaku.review.full import full_review
from robocompanion.systems.iwaku.review.plan import step_groups

MOST_POINTS = 7  # A dearer step cannot add as much for each point as a plain skill or armor does.


class _Fault(NamedTuple):
    sheet: int
    severity: str
    field: Field


def _faults(reviews: list[Review]) -> set[_Fault]:
    """Say where the errors, warnings and flags are, other than those about the budget."""
    faults: set[_Fault] = set()
    for sheet, review in enumerate(reviews):
        problems = (each for each in review.problems if each.severity != "hint" and each.field != ("budget",))
        faults |= {_Fault(sheet, each.severity, each.field) for each in problems}
        faults |= {_Fault(sheet, "flag", each.field) for each in review.flags}
    return faults


def improvements(unit: Unit, rules: Rules) -> list[Improvement]:
    """List each step of the catalog that adds no fault or flag, affordable or not. The cheapest come first."""
    now, kinds, found = full_review(unit, rules), [sheet.kind for sheet in unit], []
    for kind, step in ((group.kind, step) for group in step_groups(unit, rules) for step in group.steps):
        changed = tuple(sheet for sheet in step.apply(fighting_crew(unit), rules) if sheet.kind in kinds)
        after = full_review(changed, rules)
        points = sum(each.total for each in after) - sum(each.total for each in now)
        if changed != unit and points <= MOST_POINTS and _faults(after) <= _faults(now):
            found.append(Improvement(kind, step.label, points, changed))
    return sorted(found, key=lambda each: max(1, each.points))
