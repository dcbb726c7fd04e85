"""Prices, problems and derived values of the sheets."""

from collections.abc import Iterator

from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.review import Line, Problem, Review, explained
from robocompanion.core.sheets.sheet import Unit
from robocompanion.core.words import counted, signed
from robocompanion.systems.rogue_space.battle.rolls import INSIDE_MECH, SIX_TESTS, modifiers
from robocompanion.systems.rogue_space.sheets.catalog import Gear, Weapon, catalog
from robocompanion.systems.rogue_space.sheets.design import Design, design
from robocompanion.systems.rogue_space.sheets.models import (
    ATTRIBUTES,
    MOST_QUIRKS,
    SYSTEMS,
    Mech,
    Pilot,
    Rating,
    pilot_and_mech,
)

ATTRIBUTE_POINTS = 3
LOWEST, HIGHEST = -1, 2


def review(unit: Unit, rules: Rules) -> list[Review]:
    pilot, mech = pilot_and_mech(unit)
    return [_mech(mech, pilot, rules) if mech and sheet is mech else _pilot(pilot or Pilot()) for sheet in unit]


def _spending(lines: list[Line], budget: int, field: tuple[str, ...]) -> list[Problem]:
    left = budget - sum(line.points for line in lines)
    if left < 0:
        return [Problem("error", f"{counted(-left, 'point')} over the budget of {budget}.", field)]
    return [Problem("hint", f"{counted(left, 'point')} left to spend.", field)] if left else []


def _pilot(pilot: Pilot) -> Review:
    scores = pilot.attributes
    lines = [Line(f"{name.title()} {signed(score)}", score, (name,)) for name, score in scores.items() if score]
    problems = [
        Problem("error", f"{name.title()} must be from {signed(LOWEST)} to {signed(HIGHEST)}.", (name,))
        for name, score in scores.items()
        if not LOWEST <= score <= HIGHEST
    ]
    dropped = [name for name, score in scores.items() if score < 0]
    if len(dropped) > 1:
        problems.append(Problem("error", "Only one attribute may drop below 0.", (dropped[1],)))
    if not pilot.hp:
        problems.append(Problem("error", "A pilot needs at least 1 HP.", ("hp",)))
    for index, weapon in enumerate(pilot.weapons):
        if weapon.rating is Rating.NONE:
            message = f"{weapon.name or 'A weapon'} has no damage rating, so it harms nobody."
            problems.append(Problem("warning", message, ("weapons", index, "rating")))
    derived = [
        explained(
            f"{name.title()} inside a mech", [(name.title(), scores[name]), ("Inside a mech", INSIDE_MECH)], (name,)
        )
        for name in ATTRIBUTES[:2]
    ]
    derived.append(explained("Initiative bonus on foot", [("HP", pilot.hp)], ("hp",)))
    problems += _spending(lines, ATTRIBUTE_POINTS, (ATTRIBUTES[0],))
    return Review(tuple(lines), tuple(problems), ATTRIBUTE_POINTS, derived=tuple(derived))


def _mech(mech: Mech, pilot: Pilot | None, rules: Rules) -> Review:
    plan = design(mech, catalog(rules))
    budget = int(rules["budget"]) if mech.budget is None else mech.budget
    lines = [Line(f"{part.name} {slot}", part.price, (slot.value,)) for slot, part in plan.parts.items()]
    lines += [Line(f"{item.name} ({place})", item.price, (place.item_field,)) for place, item in plan.items.items()]
    lines += [Line(quirk.name, quirk.price, field) for field, quirk in plan.quirks.items()]
    problems = [*plan.unknown, *_item_problems(plan), *_quirk_problems(mech), *_spending(lines, budget, ("budget",))]
    derived = [explained(system.title(), plan.system(system)) for system in SYSTEMS]
    systems = plan.systems
    derived += [explained(f"{slot.title()} HP", plan.hp(slot), (slot.value,)) for slot in plan.parts]
    derived.append(explained("Initiative", [("Movement", systems["movement"])]))
    if pilot:
        derived += [explained(f"{test.name} test", modifiers(test, pilot, systems)) for test in SIX_TESTS]
    armor = "No armor" if plan.armor is Rating.NONE else f"{plan.armor} armor"
    return Review(tuple(lines), tuple(problems), budget, armor, tuple(derived))


def _item_problems(plan: Design) -> Iterator[Problem]:
    seen = set()
    for place, item in plan.items.items():
        field = (place.item_field,)
        if place.slot not in item.fits:
            yield Problem("error", f"{item.name} fits the {' or '.join(item.fits)}, not the {place}.", field)
        if isinstance(item, Gear) and item in seen:
            yield Problem("warning", f"A second {item.name} does not stack. It is only a spare.", field)
        seen.add(item)
    if not any(isinstance(item, Weapon) for item in seen):
        yield Problem("hint", "With no weapon, this mech has only its fists.", ("right_arm_item",))


def _quirk_problems(mech: Mech) -> Iterator[Problem]:
    for field, names in (("upgrades", mech.upgrades), ("defects", mech.defects)):
        if len(names) > MOST_QUIRKS:
            yield Problem("error", f"A mech has at most {MOST_QUIRKS} {field}.", (field, MOST_QUIRKS))
        for index, name in enumerate(names):
            if name.lower() in map(str.lower, names[:index]):
                yield Problem("error", f"{name} is taken twice, but {field} must differ.", (field, index))
