"""Which traits a robot may take, and what each may apply to."""

from collections.abc import Iterable

from robocompanion.systems.d12_robots.sheets import traits
from robocompanion.systems.d12_robots.sheets.creation import PHYSICAL, Creation
from robocompanion.systems.d12_robots.sheets.models import LETTERS, Priority, Trait
from robocompanion.systems.d12_robots.sheets.traits import TRAITS, Takes


def why_not_trait(made: Creation, trait: Trait, place: int | None = None) -> str:
    """Say what is wrong with the trait at this place in the list, or with adding it."""
    rule, earlier = TRAITS[trait.name], made.robot.traits[:place]
    if rule.only not in (None, made.robot.faction):
        return f"Only for {rule.only}s."
    names = {each.name for each in earlier}
    if (not rule.repeats and trait.name in names) or (rule.takes is Takes.SKILL and trait in earlier):
        return "Already taken."
    hands = {traits.NO_HAND, traits.NO_HANDS}
    if trait.name in hands and names & hands:
        return "Take No Hand or No Hands, not both."
    if trait.name == traits.MILITARY_FORM and not made.price(trait):
        return "It does not apply to an alternate form of class A or E."
    if rule.takes in (Takes.NOTHING, Takes.WORDS):
        return ""
    if trait.choice not in trait_choices(made, rule.takes):
        return f"It needs {rule.takes.value}."
    return _why_not_choice(made, trait, place)


def trait_choices(made: Creation, takes: Takes) -> list[str]:
    choices: dict[Takes, Iterable[str]] = {
        Takes.SKILL: made.tables.skills,
        Takes.PRIORITY: Priority,
        Takes.CLASS: LETTERS,
    }
    return [str(choice) for choice in choices.get(takes, ())]


def _why_not_choice(made: Creation, trait: Trait, place: int | None) -> str:
    match trait.name:
        case traits.PRIORITY_BOOST if trait.choice == Priority.ADVANTAGES:
            return "Advantages cannot be boosted."
        case traits.PRIORITY_BOOST if made.robot.letter(Priority(trait.choice), place) == "A":
            return "That priority is already A."
        case traits.LOWER_PRIORITY if made.robot.letter(Priority(trait.choice), place) == "E":
            return "That priority is already E."
        case traits.SKILL_PATCH if made.tables.skills[trait.choice] in PHYSICAL:
            return "It takes a Computing, Interface or Manipulation skill."
        case traits.SKILL_PATCH if trait.choice in made.inborn:
            return "That skill is part of its basic OS or function."
    return ""
