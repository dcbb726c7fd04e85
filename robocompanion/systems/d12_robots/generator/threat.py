"""One number for how much a robot counts in a fight, since the game has no points."""

from typing import NamedTuple

from robocompanion.systems.d12_robots.sheets import skills, traits
from robocompanion.systems.d12_robots.sheets.creation import Creation
from robocompanion.systems.d12_robots.sheets.skills import EVADE, TOP_RANK, WEAPONS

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
    def worth(self) -> int:
        ranks, gunner = self.attack + self.evade, self.weapon == skills.GUNNERY and self.attack
        gunnery = sum(ranks >= step for step in GUNNERY_STEPS) if gunner else 0
        lasting = self.sheds + (self.mends and self.evade >= MENDING_EVADE)
        return RANK_WORTH * ranks + len(self.hotshots) + gunnery + lasting

    @property
    def ranks(self) -> dict[str, int]:
        return {self.weapon: self.attack, EVADE: self.evade}


def training_of(made: Creation) -> Training:
    """A robot's training with its best weapon."""
    sheds, mends = made.robot.has(traits.JUNKION_FU), made.robot.has(traits.TAO)

    def with_weapon(weapon: str) -> Training:
        hotshots = (each for each in (weapon, EVADE) if made.rank(each) and each in made.robot.choices(traits.HOTSHOT))
        return Training(weapon, made.rank(weapon), made.rank(EVADE), tuple(hotshots), sheds=sheds, mends=mends)

    barred = {skills.ENERGY_WEAPON: traits.NO_ENERGY_WEAPON, skills.MELEE_WEAPON: traits.NO_HANDS}
    usable = (weapon for weapon in WEAPONS if not made.robot.has(barred.get(weapon, "")))
    return max(map(with_weapon, usable), key=lambda each: each.worth)


def threat(made: Creation) -> int:
    return training_of(made).worth


def training_for(made: Creation, worth: int, weapon: str, lean: int) -> Training:
    """The training that brings a robot nearest to this worth. `lean` is ranks to move from Evade to the weapon."""
    now, ranks = training_of(made), range(1, TOP_RANK + 1)
    every = (
        now._replace(weapon=each, attack=attack, evade=evade, hotshots=(each, EVADE)[:hotshots])
        for each in dict.fromkeys((weapon, skills.ENERGY_WEAPON))  # The least worths have no room for Gunnery.
        for hotshots in range(3)
        for attack in ranks
        for evade in ranks
    )

    def misfit(each: Training) -> tuple[float, ...]:
        # Rank 1 hits so seldom that it decides a fight. A gunner needs rank 3 to make up for changing form.
        least = 3 if each.weapon == skills.GUNNERY else 2
        feeble = 2 * max(0, least - each.attack) + max(0, least - each.evade)
        leaning = abs(each.attack - each.evade - 0.5 - 2 * lean)
        return abs(each.worth - worth), each.weapon != weapon, feeble, leaning + len(each.hotshots)

    return min(every, key=misfit)
