"""Spending a generated robot's advantage points, on what changes its rolls or its options but not its threat."""

from collections.abc import Iterator
from random import Random

from robocompanion.systems.d12_robots.generator.roles import VEHICLES
from robocompanion.systems.d12_robots.sheets import skills, traits
from robocompanion.systems.d12_robots.sheets.choices import why_not_trait
from robocompanion.systems.d12_robots.sheets.creation import Creation
from robocompanion.systems.d12_robots.sheets.models import Form, Priority, Trait

_PATCHES = ("Sensors", "Communications", "Chutzpah", skills.SILICON_PSYCHOLOGY, skills.PROGRAM_FABRICATION)
_ALLIES = (
    Trait(name=traits.HUMAN_ALLY, choice="A night watchman"),
    Trait(name=traits.CYBERTRONIAN_ALLY, choice="An old quartermaster"),
)
_FLAWS = ("Takes every dare", "Gloats too early", "Fears deep water", "Cannot lie", "Sulks when dented")


def _choices(made: Creation, wishes: tuple[Trait, ...], rng: Random) -> Iterator[Trait]:
    """Yield the advantages that a robot might take, in the order that it wants them."""
    yield from wishes
    fighting = (*skills.WEAPONS, skills.EVADE)
    best = sorted((each for each in made.ranks if each not in fighting), key=made.rank, reverse=True)
    hotshots = [Trait(name=traits.HOTSHOT, choice=each) for each in best]
    useful = [
        *hotshots[:2],
        Trait(name=traits.SKILL_PATCH, choice=rng.choice(_PATCHES)),
        Trait(name=traits.TRIPLE_CHANGER, choice="D"),
        Trait(name=traits.PRIORITY_BOOST, choice=Priority.POWER),
        Trait(name=traits.ROBOT_FLIGHT),
        Trait(name=traits.RESPECTED),
    ]
    yield from rng.sample(useful, len(useful))
    yield from (*hotshots[2:], *_ALLIES)


def _suits(made: Creation, trait: Trait) -> bool:
    wasted = trait.name == traits.SKILL_PATCH and made.rank(trait.choice) > 0
    affordable = made.price(trait) <= made.advantage_points_left
    return affordable and not (wasted or trait in made.robot.traits or why_not_trait(made, trait))


def _taking(made: Creation, trait: Trait, rng: Random) -> Creation:
    robot = made.robot.but(traits=(*made.robot.traits, trait))
    if trait.name == traits.TRIPLE_CHANGER:
        mode = rng.choice([each for each in VEHICLES if each not in robot.form.modes] or list(VEHICLES))
        robot = robot.but(second_form=Form(name=rng.choice(VEHICLES[mode]), modes=(mode,)))
    return Creation(robot, made.rules)


def with_advantages(made: Creation, wishes: tuple[Trait, ...], rng: Random) -> Creation:
    """Spend a robot's advantage points exactly. If it has too few, it takes extra quirks."""
    while left := made.advantage_points_left:
        own = list(made.robot.traits)
        quirks = [each for each in own if each.name == traits.EXTRA_QUIRK]
        if left < 0:
            flaws = [flaw for flaw in _FLAWS if flaw not in made.robot.choices(traits.EXTRA_QUIRK)]
            made = _taking(made, Trait(name=traits.EXTRA_QUIRK, choice=rng.choice(flaws or _FLAWS)), rng)
        elif quirks:
            own.remove(quirks[-1])
            made = Creation(made.robot.but(traits=tuple(own)), made.rules)
        else:
            suited = (each for each in _choices(made, wishes, rng) if _suits(made, each))
            made = _taking(made, next(suited, Trait(name=traits.HUMAN_ALLY)), rng)
    return made
