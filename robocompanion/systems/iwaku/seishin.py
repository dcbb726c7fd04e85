"""The 28 seishin: what each costs to learn and to use, and what it does."""

from dataclasses import dataclass
from typing import Literal

# Effects, which stay on a unit for a while.
INVINCIBILITY = "Invincibility"
FLASH = "Flash"
ACCELERATE = "Accelerate"
CONCENTRATION = "Concentration"
LOCK_ON = "Lock-on"
IRON_WALL = "Iron Wall"
DIRECT_HIT = "Direct Hit"
HOT_BLOOD = "Hot Blood"
LUCK = "Luck"
EFFORT = "Effort"
SOUL = "Soul"
STUNNED = "Stunned"

EFFECTS = {
    INVINCIBILITY: "The next hit on it does no damage.",
    FLASH: "The next attack on it misses, even under Lock-on.",
    ACCELERATE: "One more die in each pool, except for defenses.",
    CONCENTRATION: "One more success on each attack and defense.",
    LOCK_ON: "An attack that would miss hits by one success instead.",
    IRON_WALL: "No hit on it does more than 1 damage.",
    DIRECT_HIT: "Its next attack, if it hits, is at least a critical.",
    HOT_BLOOD: "Its next hit does double damage.",
    LUCK: "Its next failed action is rolled again.",
    EFFORT: "Five more dice in each pool of its next action.",
    SOUL: "Its next hit does 2½ times the damage, rounded up.",
    STUNNED: "It can do nothing but roll a plain defense.",
}


@dataclass(frozen=True, slots=True)
class Seishin:
    name: str
    price: int
    cost: int  # In seishin points.
    about: str
    grants: tuple[str, ...] = ()
    # "friend" is the user or an ally. "ally" is never the user.
    target: Literal["self", "friend", "ally", "enemy"] = "self"
    repeatable: bool = False


def _effect(name: str, price: int, cost: int) -> Seishin:
    return Seishin(name, price, cost, EFFECTS[name], (name,))


def _blend(name: str, price: int, cost: int, *grants: str) -> Seishin:
    return Seishin(name, price, cost, f"{', '.join(grants[:-1])} and {grants[-1]} at once.", grants)


def _gift(name: str, price: int, cost: int, effect: str) -> Seishin:
    return Seishin(name, price, cost, f"An ally gains {effect}. {EFFECTS[effect]}", (effect,), "ally")


SEISHIN = {
    seishin.name: seishin
    for seishin in (
        _effect(INVINCIBILITY, 1, 1),
        _effect(FLASH, 1, 1),
        Seishin(
            "Analysis",
            1,
            1,
            "Shows an enemy’s stats, and adds one success to the user’s attacks on it this turn.",
            target="enemy",
            repeatable=True,
        ),
        _effect(ACCELERATE, 1, 1),
        _effect(CONCENTRATION, 2, 1),
        _effect(LOCK_ON, 2, 2),
        _effect(IRON_WALL, 2, 3),
        Seishin("Focus", 2, 4, "The user gains 1 morale.", repeatable=True),
        _blend("Intuition", 3, 3, LOCK_ON, FLASH),
        Seishin("Guts", 3, 3, "The user regains a third of its full armor, rounded down.", repeatable=True),
        Seishin("Trust", 3, 3, "The user or an ally regains 2 armor.", target="friend", repeatable=True),
        _effect(DIRECT_HIT, 3, 3),
        _gift("Inspire", 3, 4, LOCK_ON),
        _effect(HOT_BLOOD, 3, 4),
        _effect(LUCK, 4, 4),
        _effect(EFFORT, 4, 4),
        Seishin("Guts+", 4, 5, "The user regains all its armor."),
        Seishin("Resupply", 4, 5, "The user or an ally regains all its energy.", target="friend", repeatable=True),
        Seishin(
            "Bonds",
            4,
            6,
            "The user or an ally regains half of its full armor, rounded down.",
            target="friend",
            repeatable=True,
        ),
        Seishin("Vigor", 4, 6, "The user gains 2 morale.", repeatable=True),
        Seishin("Empower", 5, 6, "An ally regains 5 seishin points.", target="ally", repeatable=True),
        _effect(SOUL, 5, 6),
        Seishin("Friendship", 5, 7, "The user or an ally regains all its armor.", target="friend", repeatable=True),
        _gift("Rouse", 5, 8, HOT_BLOOD),
        _gift("Cheer", 5, 8, EFFORT),
        _blend("Courage", 6, 9, ACCELERATE, INVINCIBILITY, LOCK_ON, DIRECT_HIT, HOT_BLOOD),
        _blend("Love", 6, 9, ACCELERATE, FLASH, LOCK_ON, HOT_BLOOD, LUCK, EFFORT),
        Seishin("Zeal", 6, 9, "The user gets one more move this turn."),
    )
}
