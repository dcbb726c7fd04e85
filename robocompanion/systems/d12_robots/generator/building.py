"""Building a robot to a threat."""

from random import Random
from typing import Any

from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Award
from robocompanion.systems.d12_robots.generator.advantages import with_advantages
from robocompanion.systems.d12_robots.generator.roles import Role
from robocompanion.systems.d12_robots.sheets import skills, traits
from robocompanion.systems.d12_robots.sheets.creation import FUNCTION_RANKS, Creation
from robocompanion.systems.d12_robots.sheets.models import LETTERS, Function, Priorities, Priority, Robot, Trait
from robocompanion.systems.d12_robots.sheets.skills import EVADE, TOP_RANK, WEAPONS
from robocompanion.systems.d12_robots.sheets.terrain import maneuver_skill
from robocompanion.systems.d12_robots.sheets.threat import Training, training_of

LEAST_THREAT = 4  # Rank 1 with a weapon and in Evade.
_EXPERIENCE = "Experience"
_COMBAT = (*WEAPONS, EVADE)


def _with(made: Creation, **changes: Any) -> Creation:
    """Return the creation of the same robot with some fields changed."""
    return Creation(made.robot.but(**changes), made.rules)


def _training_for(made: Creation, points: int, weapon: str, lean: int) -> Training:
    """Return the training that brings a robot nearest to a threat. `lean` moves ranks from Evade to the weapon."""
    now, ranks = training_of(made), range(1, TOP_RANK + 1)
    every = (
        now._replace(weapon=each, attack=attack, evade=evade, hotshots=(each, EVADE)[:hotshots])
        for each in dict.fromkeys((weapon, skills.ENERGY_WEAPON))  # The lowest threat has no room for Gunnery.
        for hotshots in range(3)
        for attack in ranks
        for evade in ranks
    )

    def misfit(each: Training) -> tuple[float, ...]:
        # Rank 1 hits so seldom that it decides a fight. A gunner needs rank 3 to make up for changing form.
        least = 3 if each.weapon == skills.GUNNERY else 2
        feeble = 2 * max(0, least - each.attack) + max(0, least - each.evade)
        leaning = abs(each.attack - each.evade - 0.5 - 2 * lean)
        return abs(each.threat - points), each.weapon != weapon, feeble, leaning + len(each.hotshots)

    return min(every, key=misfit)


def _outgrows(made: Creation, wanted: Training) -> bool:
    """Whether its OS and functions alone make it stronger than wanted."""
    plain = wanted._replace(hotshots=())
    inborn = (plain._replace(weapon=weapon, attack=made.inborn_rank(weapon)) for weapon in WEAPONS)
    return made.inborn_rank(EVADE) > wanted.evade or any(each.threat > plain.threat for each in inborn)


def _with_function(made: Creation, wanted: Training, talents: tuple[str, ...], rng: Random) -> Creation:
    """Give a robot the listed function that suits it best or, if all are too strong, one of its own."""
    listed = made.tables.functions[made.robot.faction]
    known = {skills.MANEUVER, *made.tables.skills}
    full = [name for name, ranks in listed.items() if len(ranks) == FUNCTION_RANKS and known.issuperset(ranks)]
    tried = [_with(made, function=Function(name=name)) for name in rng.sample(full, len(full))]
    own = Function(name="Drone", skills=(skills.MANEUVER, "Stealth", "Disguise", "Fidelity"))
    suited = (wanted.weapon, *talents[:1] * 2)
    return max(
        (each for each in tried if not _outgrows(each, wanted)),
        key=lambda each: sum(map(each.inborn_rank, suited)),
        default=_with(made, function=own if own.name not in listed else own.but(name="")),
    )


def _trained(made: Creation, wanted: Training, talents: tuple[str, ...]) -> Creation:
    """Buy a robot's talents and combat ranks with skill points, and what those cannot pay for with awards."""
    robot = made.robot
    modes = map(maneuver_skill, robot.form.modes)
    fixed = (each for each in skills.FIXED_SKILLS if each not in (*_COMBAT, skills.FLIGHT, skills.TACTICS))
    spare = list(dict.fromkeys((*talents, *modes, "User Interface", "Intuition", "Leadership", *fixed)))
    if made.robot.letter(Priority.SKILLS) == "A" and not robot.mastery:
        untouched = [each for each in spare if not (made.bought(each) or each in robot.advances or made.gift(each))]
        made = _with(made, mastery=next(iter(untouched), ""))
    bought, advances, left = dict(robot.skills), list(robot.advances), made.skill_points_left
    goals = [(skill, 3, True) for skill in talents[:1]] + [(skill, rank, True) for skill, rank in wanted.ranks.items()]
    goals += [(skill, rank, False) for rank in (3, TOP_RANK) for skill in spare]
    for skill, rank, needed in goals:
        added = bought.get(skill, 0) - made.bought(skill) + advances.count(skill) - robot.advances.count(skill)
        lacking = max(0, rank - made.rank(skill) - added)
        if paid := min(lacking, max(0, left)):
            bought[skill], left = bought.get(skill, 0) + paid, left - paid
        if needed:
            advances += [skill] * (lacking - paid)
    made = _with(made, skills=bought, advances=tuple(advances))
    made = _with(made, awards=tuple(award for award in robot.awards if award.reason != _EXPERIENCE))
    if made.earned_left >= 0:
        return made
    return _with(made, awards=(*made.robot.awards, Award(points=-made.earned_left, reason=_EXPERIENCE)))


def _retrained(made: Creation, wanted: Training, talents: tuple[str, ...], rng: Random) -> Creation:
    """Strip a robot of its combat training, and train it anew."""
    robot = made.robot
    kept = [each for each in robot.traits if not (each.name == traits.HOTSHOT and each.choice in _COMBAT)]
    kept += [Trait(name=traits.HOTSHOT, choice=skill) for skill in wanted.hotshots]
    made = _with(
        made,
        skills={skill: ranks for skill, ranks in robot.skills.items() if skill not in _COMBAT},
        advances=tuple(skill for skill in robot.advances if skill not in _COMBAT),
        mastery="" if robot.mastery in _COMBAT else robot.mastery,
        traits=tuple(kept),
    )
    if _outgrows(made, wanted) or len(made.function_skills(robot.function)) < FUNCTION_RANKS:
        # A Skill Patch depends on the function, so it goes with it.
        gone = (traits.DUAL_FUNCTION, traits.OWN_OS, traits.SKILL_PATCH)
        kept = [each for each in kept if each.name not in gone]
        made = _with(made, second_function=Function(), os=(), traits=tuple(kept), skills={}, advances=())
        made = _with_function(made, wanted, talents, rng)
    return _trained(made, wanted, talents)


def tuned(made: Creation, role: Role, points: int, rng: Random) -> Robot:
    """Bring a robot to a threat."""
    if points == LEAST_THREAT:  # That leaves no room for Junkion-Fu.
        made = _with(made, traits=tuple(each for each in made.robot.traits if each.name != traits.JUNKION_FU))
    talents = tuple(each for each in role.talents if each in made.tables.skills)
    trained = _retrained(made, _training_for(made, points, role.weapon, role.lean), talents, rng)
    return with_advantages(trained, role.wishes, rng).robot


def built(robot: Robot, role: Role, points: int, rng: Random, rules: Rules) -> Robot:
    """Give a role and a threat to a robot that has only a name, a faction, a form and perhaps a function."""
    # The stronger it is, the more it needs Skills and Advantages.
    order = [Priority.POWER, Priority.SIZE, Priority.FORM]
    rng.shuffle(order)
    if role.weapon == skills.GUNNERY:  # A military form is of class B to D.
        order.remove(Priority.FORM)
        order.insert(1, Priority.FORM)
    order.insert(rng.randint(1, 2) if points < 20 else 0, Priority.ADVANTAGES)
    order.insert(max(0, 5 - points // 3), Priority.SKILLS)
    priorities = Priorities.model_validate(dict(zip((each.field for each in order), LETTERS, strict=True)))
    robot = robot.but(priorities=priorities, traits=tuple(Trait(name=name) for name in role.traits))
    return tuned(Creation(robot, rules), role, points, rng)
