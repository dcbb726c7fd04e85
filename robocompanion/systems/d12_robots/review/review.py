"""A robot's review. Its budget is three purses: skill points, advantage points, and points earned in play."""

from collections import Counter
from collections.abc import Iterator

from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.review import Field, Line, Problem, Purse, Review, explained
from robocompanion.core.words import counted
from robocompanion.systems.d12_robots.sheets import traits
from robocompanion.systems.d12_robots.sheets.choices import why_not_trait
from robocompanion.systems.d12_robots.sheets.creation import FUNCTION_RANKS, OS_RANKS, Creation, trait_label
from robocompanion.systems.d12_robots.sheets.models import Form, Function, Priority, Robot
from robocompanion.systems.d12_robots.sheets.skills import ENERGY_WEAPON, FLIGHT, MANEUVER, POWER, TOP_RANK, WEAPONS
from robocompanion.systems.d12_robots.sheets.terrain import VEHICLE_MODES
from robocompanion.systems.d12_robots.sheets.threat import threat
from robocompanion.systems.d12_robots.sheets.traits import Faction


def review(robot: Robot, rules: Rules) -> Review:
    made = Creation(robot, rules)
    lines = [
        Line(f"{skill} {made.inborn_rank(skill)} → {made.inborn_rank(skill) + ranks}", ranks, ("skills", skill))
        for skill, ranks in robot.skills.items()
        if ranks
    ]
    lines += [Line(label, cost, ("traits", place)) for place, (label, cost) in enumerate(made.trait_costs)]
    lines += [
        Line(f"Advance to {to}", cost, ("advances", place)) for place, (to, cost) in enumerate(made.advance_costs)
    ]
    checks = (_budgets, _priorities, _functions, _skills, _traits, _extras)
    problems = [problem for check in checks for problem in check(made)]
    problems.sort(key=lambda problem: problem.severity != "error")
    purses = tuple(_purses(made))
    budget = sum(purse.budget for purse in purses)
    return Review(tuple(lines), tuple(problems), budget, derived=tuple(_derived(made)), purses=purses)


def _purses(made: Creation) -> Iterator[Purse]:
    yield Purse("Skill points", made.skill_points - made.skill_points_left, made.skill_points)
    yield Purse("Advantage points", made.advantage_points - made.advantage_points_left, made.advantage_points)
    if made.robot.awards or made.robot.advances:
        yield Purse("Earned points", made.robot.earned - made.earned_left, made.robot.earned)


def _derived(made: Creation) -> Iterator[Line]:
    yield explained("Threat", [("By its best weapon and Evade", threat(made))], ("skills",))
    yield explained(POWER, [(f"Priority {made.robot.letter(Priority.POWER)}", made.power)], ("priorities", "power"))
    for skill in made.ranks:
        yield explained(skill, made.rank_parts(skill), ("skills", skill))


def _budgets(made: Creation) -> Iterator[Problem]:
    for noun, left, field in (
        ("skill point", made.skill_points_left, "skills"),
        ("advantage point", made.advantage_points_left, "traits"),
        ("earned point", min(0, made.earned_left), "advances"),  # These can be saved up.
    ):
        if left < 0:
            yield Problem("error", f"{counted(-left, noun)} too many spent.", (field,))
        elif left:
            yield Problem("warning", f"{counted(left, noun)} unspent.", (field,))


def _priorities(made: Creation) -> Iterator[Problem]:
    holders: dict[str, str] = {}
    for priority, name in made.tables.priority_names.items():
        letter = made.robot.priorities.letters[priority]
        if letter in holders:
            message = f"{holders[letter]} and {name} both have priority {letter}. Use each letter once."
            yield Problem("error", message, ("priorities", priority.field))
        holders[letter] = name
    top, mastery = made.robot.letter(Priority.SKILLS) == "A", made.robot.mastery
    if top and not mastery:
        yield Problem("warning", f"Skills priority A raises one skill to {TOP_RANK} free. Pick it.", ("mastery",))
    elif mastery and not top:
        yield Problem("error", f"Only Skills priority A raises a skill to {TOP_RANK} free.", ("mastery",))


def _may_double(faction: Faction, skill: str) -> bool:
    if faction is Faction.AUTOBOT:
        return skill.startswith(MANEUVER) or "Fabrication" in skill
    return skill in WEAPONS


def _functions(made: Creation) -> Iterator[Problem]:
    yield from _function(made, made.robot.function, "function", FUNCTION_RANKS)
    if made.robot.has(traits.DUAL_FUNCTION):
        yield from _function(made, made.robot.second_function, "second_function", 2)


def _function(made: Creation, function: Function, field: str, fewest: int) -> Iterator[Problem]:
    faction, skills = made.robot.faction, made.function_skills(function)
    name = function.name or ("The primary function" if field == "function" else "The second function")
    if not fewest <= len(skills) <= FUNCTION_RANKS:
        message = f"{name} has {len(skills)} of its {FUNCTION_RANKS} skill ranks."
        yield Problem("error" if len(skills) > FUNCTION_RANKS else "warning", message, (field,))
    if len(made.listed(function)) == 2:
        others = [listed for other, listed in made.tables.functions[faction].items() if other != function.name]
        picked = Counter(made.resolved(function.skills))
        if picked and not any(picked <= Counter(made.resolved(listed)) for listed in others):
            yield Problem("error", f"{name} is partial: its other two skills come from one other function.", (field,))
    for skill in dict.fromkeys(made.resolved(function.skills)):
        if skills.count(skill) > 2:
            yield Problem("error", f"{name} can at most double {skill}.", (field,))
        elif skills.count(skill) == 2 and not _may_double(faction, skill):
            allowed = "Maneuver or a Fabrication skill" if faction is Faction.AUTOBOT else "a weapon skill"
            yield Problem("warning", f"{faction}s should double only {allowed}, not {skill}.", (field,))


def _skills(made: Creation) -> Iterator[Problem]:
    robot = made.robot
    named: dict[str, Field] = dict.fromkeys(made.inborn, ("function",))
    named |= dict.fromkeys(robot.advances, ("advances",)) | {skill: ("skills", skill) for skill in robot.skills}
    named |= {robot.mastery: ("mastery",)} if robot.mastery else {}
    for skill, field in named.items():
        paid = made.bought(skill) + robot.advances.count(skill)
        if skill not in made.tables.skills:
            yield Problem("error", f"There is no skill “{skill}”. The house rules can add one.", field)
        elif paid and made.gift(skill):
            yield Problem("error", f"{made.gift(skill)} already gives {skill} rank {TOP_RANK}.", field)
        elif paid and made.inborn_rank(skill) + paid > TOP_RANK:
            yield Problem("error", f"{skill} cannot go past rank {TOP_RANK}.", field)
        elif paid and skill == FLIGHT and not made.flies:
            yield Problem("warning", "An Autobot needs the Flight advantage to use the Flight skill.", field)
        elif paid and skill == ENERGY_WEAPON and robot.has(traits.NO_ENERGY_WEAPON):
            yield Problem("warning", "With No Energy Weapon, ranks in Energy Weapon are wasted.", field)


def _traits(made: Creation) -> Iterator[Problem]:
    for place, trait in enumerate(made.robot.traits):
        if why_not := why_not_trait(made, trait, place):
            yield Problem("error", f"{trait_label(trait)}: {why_not}", ("traits", place))


def _extras(made: Creation) -> Iterator[Problem]:
    """Check the parts of a sheet that only an advantage allows."""
    robot = made.robot
    for field, filled, what, trait in (
        ("second_function", robot.second_function != Function(), "A second function", traits.DUAL_FUNCTION),
        ("second_form", robot.second_form != Form(), "A second alternate form", traits.TRIPLE_CHANGER),
        ("os", bool(robot.os), "A basic OS of its own", traits.OWN_OS),
    ):
        if filled and not robot.has(trait):
            yield Problem("error", f"{what} needs {trait}.", (field,))
    if robot.os and len(robot.os) != OS_RANKS:
        message = f"Its basic OS has {len(robot.os)} of its {OS_RANKS} ranks."
        yield Problem("error" if len(robot.os) > OS_RANKS else "warning", message, ("os",))
    for field, form in zip(("form", "second_form"), made.forms, strict=False):
        if not set(form.modes) <= set(VEHICLE_MODES):
            yield Problem("error", "Only a robot form walks, or flies as a robot.", (field,))
