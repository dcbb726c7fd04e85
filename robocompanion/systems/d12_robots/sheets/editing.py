"""Edits of a sheet that take a rule."""

from collections import Counter
from collections.abc import Iterable

from robocompanion.core.errors import UserError
from robocompanion.core.sheets.editing import with_value
from robocompanion.systems.d12_robots.sheets import traits
from robocompanion.systems.d12_robots.sheets.choices import trait_choices, why_not_trait
from robocompanion.systems.d12_robots.sheets.creation import BASIC_OS, Creation
from robocompanion.systems.d12_robots.sheets.models import Form, Function, Priority, Robot, Trait
from robocompanion.systems.d12_robots.sheets.skills import TOP_RANK
from robocompanion.systems.d12_robots.sheets.traits import TRAITS, Faction, Takes


def has_choice(trait: Trait) -> bool:
    return TRAITS[trait.name].takes is not Takes.NOTHING


def editable(robot: Robot) -> Robot:
    """Put the traits with a choice first, so that a list of just those has the same places as the sheet."""
    ordered = tuple(sorted(robot.traits, key=lambda trait: not has_choice(trait)))
    return robot if ordered == robot.traits else robot.but(traits=ordered)


def follow(robot: Robot, before: Robot) -> Robot:
    """Clear what an advantage or a priority allowed, if an edit has taken that away."""
    allowed = {
        traits.DUAL_FUNCTION: ("second_function", Function()),
        traits.TRIPLE_CHANGER: ("second_form", Form()),
        traits.OWN_OS: ("os", ()),
    }
    gone = dict(cleared for trait, cleared in allowed.items() if before.has(trait) and not robot.has(trait))
    if before.letter(Priority.SKILLS) == "A" != robot.letter(Priority.SKILLS):
        gone["mastery"] = ""
    return robot.but(**gone) if gone else robot


def with_priority(robot: Robot, priority: Priority, letter: str) -> Robot:
    """Give a priority a letter. Whichever priority had it takes this one's old letter."""
    letters = robot.priorities.model_dump()
    swapped = {field: letters[priority.field] for field, held in letters.items() if held == letter}
    return with_value(robot, ("priorities",), letters | swapped | {priority.field: letter})


def with_faction(made: Creation, faction: Faction) -> Robot:
    """Change a robot's faction, and clear any listed function that the new one lacks."""
    robot = made.robot
    for field, function in (("function", robot.function), ("second_function", robot.second_function)):
        if made.listed(function) and function.name not in made.tables.functions[faction]:
            robot = with_value(robot, (field,), Function())
    return with_value(robot, ("faction",), faction)


def with_rank(made: Creation, skill: str, rank: int) -> Robot:
    """Buy a skill up or down to this rank at creation."""
    if made.gift(skill) and not made.bought(skill):
        raise UserError(f"{made.gift(skill)} gives it rank {TOP_RANK}.")
    inborn = min(TOP_RANK, made.inborn_rank(skill))
    if rank < inborn:
        raise UserError(f"Its basic OS and function give it rank {inborn}.")
    return with_value(made.robot, ("skills", skill), None if made.gift(skill) else rank - inborn or None)


def with_mastery(robot: Robot, skill: str) -> Robot:
    """Pick the skill that priority A raises to the top rank, and give back the ranks bought in it."""
    return with_value(with_value(robot, ("skills", skill), None), ("mastery",), skill)


def without_unknown_skills(made: Creation) -> Robot:
    bought = {skill: ranks for skill, ranks in made.robot.skills.items() if skill in made.tables.skills}
    return with_value(made.robot, ("skills",), bought)


def own_os(robot: Robot) -> tuple[str, ...]:
    return robot.os or BASIC_OS[robot.faction]


def with_slot(skills: tuple[str, ...], slot: int, skill: str) -> tuple[str, ...]:
    """Put a skill in one slot of a function or basic OS. An empty one clears the slot."""
    return tuple(filter(None, (*skills[:slot], skill, *skills[slot + 1 :])))


def new_trait(made: Creation, name: str) -> Trait:
    """Make a trait with a choice that is legal, if any is: the cheapest class, or its best skill."""
    choices = trait_choices(made, TRAITS[name].takes)
    choices = choices[::-1] if name == traits.TRIPLE_CHANGER else sorted(choices, key=lambda each: -made.rank(each))
    legal = (choice for choice in choices if not why_not_trait(made, Trait(name=name, choice=choice)))
    return Trait(name=name, choice=next(legal, ""))


def with_traits(made: Creation, old: Iterable[Trait], new: tuple[Trait, ...]) -> Robot:
    """Replace some of a robot's traits. Raises UserError if that adds one that it cannot have."""
    replaced = list(old)
    if len(new) > len(replaced):
        for trait in Counter(new) - Counter(replaced):
            if why_not := why_not_trait(made, trait):
                raise UserError(why_not)
    kept = tuple(trait for trait in made.robot.traits if trait not in replaced)
    return editable(with_value(made.robot, ("traits",), kept + new))
