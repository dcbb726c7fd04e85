"""What follows from a pilot's level and abilities. Each value is the list of terms that it sums."""

from random import Random

from robocompanion.core.dice.pools import throw
from robocompanion.core.sums import Part
from robocompanion.systems.robomeck.sheets.models import ABILITIES, Ability, CommonSkill, Mecka, Mode, Pilot, Skill

LEVELS = range(1, 7)
SUB_NORMAL, PRIME, BEST_SCORE = 9, 14, 18
ALWAYS_PRIME: tuple[Ability, ...] = ("dexterity", "intelligence")
HIT_DIE, LEAST_HIT_ROLL = 8, 4

SAVES: dict[str, tuple[Ability, tuple[int, ...]]] = {
    "Fortitude": ("constitution", (0, 0, 1, 1, 1, 2)),
    "Reflex": ("dexterity", (2, 3, 3, 4, 4, 5)),
    "Will": ("wisdom", (2, 3, 3, 4, 4, 5)),
}
COMMON_SKILLS: dict[CommonSkill, tuple[Ability, Ability]] = {
    "Detection": ("intelligence", "wisdom"),
    "Find": ("intelligence", "wisdom"),
    "Stealth": ("dexterity", "wisdom"),
    "Acrobatics": ("dexterity", "strength"),
    "Climb": ("dexterity", "strength"),
}
SKILL_TEXTS = {
    "Detection": "Notice a trap or an ambush.",
    "Find": "Search out a hidden door or thing.",
    "Stealth": "Hide or sneak, but never in a mecka.",
    "Acrobatics": "Balance or jump.",
    "Climb": "Scale a wall, a rope or a hull.",
}
APPEALS: dict[str, tuple[Ability, str]] = {
    "Muscular": ("strength", "Look powerful, or threaten with force."),
    "Gracefulness": ("dexterity", "Look smooth and quick."),
    "Athletic": ("constitution", "Look fit, or hale and hearty."),
    "Intellectual": ("intelligence", "Argue or lie. The player must make the case aloud."),
    "Emotional": ("wisdom", "Stir a feeling, fear included. The player must act it."),
    "Pure Charisma": ("charisma", "Win them over by charm alone."),
}


def short(ability: Ability) -> str:
    return ability[:3].title()


def grade(score: int) -> str:
    return "Sub-Normal" if score <= SUB_NORMAL else "Prime" if score >= PRIME else "Normal"


def graded(pilot: Pilot, wanted: str) -> list[Ability]:
    return [ability for ability in ABILITIES if grade(pilot.scores[ability]) == wanted]


def roll_score(wanted: str, rng: Random) -> int:
    if wanted == "Sub-Normal":
        return SUB_NORMAL
    score = throw(rng, 1, 4)[0] + (PRIME - 1 if wanted == "Prime" else SUB_NORMAL)
    return BEST_SCORE if score == BEST_SCORE - 1 and rng.random() < 0.5 else score


def level(pilot: Pilot) -> int:
    """Return the level within the tables' range, since a draft may hold any number."""
    return min(max(pilot.level, LEVELS[0]), LEVELS[-1])


def modifier(pilot: Pilot, ability: Ability) -> int:
    return (pilot.scores[ability] - 10) // 2


def ability_part(pilot: Pilot, first: Ability, second: Ability | None = None) -> Part:
    """Return one modifier, or the average of two, rounded up."""
    if second is None or second == first:
        return short(first), modifier(pilot, first)
    return f"Mean of {short(first)} and {short(second)}", (modifier(pilot, first) + modifier(pilot, second) + 1) // 2


def half_level(pilot: Pilot) -> Part:
    return "Half level", level(pilot) // 2


def hit_rolls(pilot: Pilot) -> tuple[int, ...]:
    """Return a hit die's roll for each level from the second.

    A die not yet rolled counts as the least that it can give.
    """
    return (pilot.hit_rolls + (LEAST_HIT_ROLL,) * len(LEVELS))[: level(pilot) - 1]


def hit_points(pilot: Pilot) -> list[Part]:
    gains = [(f"Level {at}", max(roll, LEAST_HIT_ROLL)) for at, roll in enumerate(hit_rolls(pilot), 2)]
    return [("Level 1", HIT_DIE), *gains, ("Con at each level", modifier(pilot, "constitution") * level(pilot))]


def armor_class(pilot: Pilot) -> list[Part]:
    return [("Base", 10), ability_part(pilot, "dexterity"), half_level(pilot), ("Armor", pilot.armor)]


def mecka_armor_class(pilot: Pilot, mecka: Mecka, mode: Mode) -> list[Part]:
    dex = [] if mecka.denies_dex else [ability_part(pilot, "dexterity")]
    return [("Base", mode.mac), *dex, *([] if mecka.denies_level else [half_level(pilot)])]


def attack(pilot: Pilot) -> list[Part]:
    return [("BAB", level(pilot)), ability_part(pilot, "dexterity")]


def pilot_check(pilot: Pilot) -> list[Part]:
    return [half_level(pilot), ability_part(pilot, "dexterity", "wisdom")]


def save(pilot: Pilot, name: str) -> list[Part]:
    ability, by_level = SAVES[name]
    return [(name, by_level[level(pilot) - 1]), ability_part(pilot, ability)]


def common_skill(pilot: Pilot, name: CommonSkill) -> list[Part]:
    return [ability_part(pilot, *COMMON_SKILLS[name]), *([half_level(pilot)] if name in pilot.trained else [])]


def trained_skill(pilot: Pilot, skill: Skill) -> list[Part]:
    return [ability_part(pilot, skill.first, skill.second), half_level(pilot)]


def appeal(pilot: Pilot, name: str) -> list[Part]:
    return [half_level(pilot), ability_part(pilot, "charisma", APPEALS[name][0])]
