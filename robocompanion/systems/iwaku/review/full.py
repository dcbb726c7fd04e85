"""The review that people see, which adds traps for the player and flags for the referee."""

from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.review import Review, worst_first
from robocompanion.core.sheets.sheet import Unit
from robocompanion.systems.iwaku.battle.building import build_if_able
from robocompanion.systems.iwaku.review.flags import flags
from robocompanion.systems.iwaku.review.problems import review
from robocompanion.systems.iwaku.review.traps import traps
from robocompanion.systems.iwaku.sheets.models import pilot_and_mecha


def full_review(unit: Unit, rules: Rules) -> list[Review]:
    """Review a unit in full. The generator uses `review` alone, since any half-built unit is in some traps."""
    reviews, (pilot, mecha) = review(unit, rules), pilot_and_mecha(unit)
    made, points = build_if_able(pilot, mecha, rules) if pilot and mecha else None, sum(each.total for each in reviews)
    warned, flagged = traps(pilot, made, rules), flags(pilot, mecha, made=made, points=points, rules=rules)
    return [
        each._replace(problems=tuple(worst_first([*each.problems, *warned[sheet.kind]])), flags=flagged[sheet.kind])
        for sheet, each in zip(unit, reviews, strict=True)
    ]
