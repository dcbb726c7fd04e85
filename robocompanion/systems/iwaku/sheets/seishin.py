"""The seishin: what each costs to learn and to use, and what it does."""

from typing import Literal, NamedTuple

from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.words import series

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

# What each effect does, with a gap for whom it is on.
_WORDINGS = {
    INVINCIBILITY: "The next hit on {} does no damage.",
    FLASH: "The next attack on {} misses, even under Lock-on.",
    ACCELERATE: "Each pool of {} has one more die, except for defenses and Transforms.",
    CONCENTRATION: "Each attack and defense by {} has one more success.",
    LOCK_ON: "An attack by {} that would miss hits by one success instead.",
    IRON_WALL: "No hit on {} does more than 1 damage.",
    DIRECT_HIT: "The next attack by {}, if it hits, is at least a critical.",
    HOT_BLOOD: "The next hit by {} does double damage.",
    LUCK: "The next failed action by {} is rolled again.",
    EFFORT: "The next action by {} has five more dice in each pool, unless it is a Transform.",
    SOUL: "The next hit by {} does 2½ times the damage, rounded up.",
    STUNNED: "All that {} can do is roll a plain defense.",
}
EFFECTS = {name: wording.format("this unit") for name, wording in _WORDINGS.items()}
_SPENT_BY_USE = frozenset((INVINCIBILITY, FLASH, DIRECT_HIT, HOT_BLOOD, LUCK, EFFORT, SOUL))

GaugeName = Literal["armor", "energy", "morale", "seishin_points"]
Whom = Literal["self", "friend", "ally", "enemy"]  # "friend" is the user or an ally. "ally" is never the user.


class Fill(NamedTuple):
    """What a seishin adds to a gauge: so many points, or its maximum divided by `part`."""

    gauge: GaugeName
    points: int = 0
    part: int = 0


class Seishin(NamedTuple):
    name: str
    price: int
    cost: int  # In seishin points.
    about: str
    grants: tuple[str, ...] = ()
    target: Whom = "self"
    repeatable: bool = False
    fills: Fill | None = None
    moves: int = 0  # That the user gains.

    def in_full(self, rules: Rules) -> str:
        """Say what it does and to whom, and when it ends if it lasts at all."""
        if not self.grants and self.target != "enemy":
            return self.about
        end = "with the turn" if rules["effects-last"] == "turn" else "after a full round"
        return f"{self.about} Ends {end}{' at the latest' if _SPENT_BY_USE.intersection(self.grants) else ''}."


def _effect(name: str, price: int, cost: int) -> Seishin:
    return Seishin(name, price, cost, _WORDINGS[name].format("the user"), (name,))


def _blend(name: str, price: int, cost: int, *grants: str) -> Seishin:
    return Seishin(name, price, cost, f"The user gains {series(grants)}.", grants)


def _gift(name: str, price: int, cost: int, effect: str) -> Seishin:
    return Seishin(name, price, cost, _WORDINGS[effect].format("one ally"), (effect,), target="ally")


def _refill(name: str, price: int, cost: int, about: str, fills: Fill, target: Whom = "self") -> Seishin:
    return Seishin(name, price, cost, about, target=target, repeatable=True, fills=fills)


SEISHIN = {
    seishin.name: seishin
    for seishin in (
        _effect(INVINCIBILITY, 1, 1),
        _effect(FLASH, 1, 1),
        Seishin(
            "Analysis",
            1,
            1,
            "Shows an enemy’s stats, and adds one success to the user’s attacks on it.",
            target="enemy",
            repeatable=True,
        ),
        _effect(ACCELERATE, 1, 1),
        _effect(CONCENTRATION, 2, 1),
        _effect(LOCK_ON, 2, 2),
        _effect(IRON_WALL, 2, 3),
        _refill("Focus", 2, 4, "The user gains 1 morale.", Fill("morale", 1)),
        _blend("Intuition", 3, 3, LOCK_ON, FLASH),
        _refill("Guts", 3, 3, "The user regains a third of its full armor, rounded down.", Fill("armor", part=3)),
        _refill("Trust", 3, 3, "The user or an ally regains 2 armor.", Fill("armor", 2), target="friend"),
        _effect(DIRECT_HIT, 3, 3),
        _gift("Inspire", 3, 4, LOCK_ON),
        _effect(HOT_BLOOD, 3, 4),
        _effect(LUCK, 4, 4),
        _effect(EFFORT, 4, 4),
        Seishin("Guts+", 4, 5, "The user regains all its armor.", fills=Fill("armor", part=1)),
        _refill(
            "Resupply", 4, 5, "The user or an ally regains all its energy.", Fill("energy", part=1), target="friend"
        ),
        _refill(
            "Bonds",
            4,
            6,
            "The user or an ally regains half of its full armor, rounded down.",
            Fill("armor", part=2),
            target="friend",
        ),
        _refill("Vigor", 4, 6, "The user gains 2 morale.", Fill("morale", 2)),
        _refill("Empower", 5, 6, "An ally regains 5 seishin points.", Fill("seishin_points", 5), target="ally"),
        _effect(SOUL, 5, 6),
        _refill(
            "Friendship", 5, 7, "The user or an ally regains all its armor.", Fill("armor", part=1), target="friend"
        ),
        _gift("Rouse", 5, 8, HOT_BLOOD),
        _gift("Cheer", 5, 8, EFFORT),
        _blend("Courage", 6, 9, ACCELERATE, INVINCIBILITY, LOCK_ON, DIRECT_HIT, HOT_BLOOD),
        _blend("Love", 6, 9, ACCELERATE, FLASH, LOCK_ON, HOT_BLOOD, LUCK, EFFORT),
        Seishin("Zeal", 6, 9, "The user gets one more move this turn.", moves=1),
    )
}
