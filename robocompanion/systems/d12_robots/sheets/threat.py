"""One number for how much a robot counts in a fight, since the game has no points."""

from typing import NamedTuple

from robocompanion.systems.d12_robots.sheets import skills, traits
from robocompanion.systems.d12_robots.sheets.creation import Creation
from robocompanion.systems.d12_robots.sheets.skills import EVADE

RANK_WORTH = 2
# A gunner loses an action to change form, and then has seven dice in attack and defense. Those are worth more with
# higher ranks: 1 for each of these sums that its Gunnery and Evade reach.
GUNNERY_STEPS = (1, 3, 8)
MENDING_EVADE = 4  # With less, a robot is hit faster than it can repair itself.


class Training(NamedTuple):
    """What a robot fights with."""

    weapon: str
    attack: int  # Its rank with that weapon.
    evade: int
    hotshots: tuple[str, ...] = ()
    sheds: bool = False  # It has Junkion-Fu.
    mends: bool = False  # It can repair itself in the field.

    @property
    def threat(self) -> int:
        ranks, gunner = self.attack + self.evade, self.weapon == skills.GUNNERY and self.attack
        gunnery = sum(ranks >= step for step in GUNNERY_STEPS) if gunner else 0
        lasting = self.sheds + (self.mends and self.evade >= MENDING_EVADE)
        return RANK_WORTH * ranks + len(self.hotshots) + gunnery + lasting

    @property
    def ranks(self) -> dict[str, int]:
        return {self.weapon: self.attack, EVADE: self.evade}


def training_of(made: Creation) -> Training:
    """Return a robot's training with its best weapon."""
    sheds, mends = made.robot.has(traits.JUNKION_FU), made.robot.has(traits.TAO)

    def with_weapon(weapon: str) -> Training:
        hotshots = (each for each in (weapon, EVADE) if made.rank(each) and each in made.robot.choices(traits.HOTSHOT))
        return Training(weapon, made.rank(weapon), made.rank(EVADE), tuple(hotshots), sheds=sheds, mends=mends)

    return max(map(with_weapon, made.weapons), key=lambda each: each.threat)


def threat(made: Creation) -> int:
    return training_of(made).threat
