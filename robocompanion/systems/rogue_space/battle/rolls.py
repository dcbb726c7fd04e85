"""The rolls. A test is 2d6, an attribute and, in a mech, a system. Damage is one roll less another."""

from typing import NamedTuple

from robocompanion.core.rules.events import Score
from robocompanion.core.sums import Part
from robocompanion.systems.rogue_space.sheets.models import ATTRIBUTES, Pilot, Rating

TARGETS = {5: "Easy", 7: "Average", 9: "Hard", 11: "Very hard", 13: "Legendary"}
INSIDE_MECH = -2


class Test(NamedTuple):
    name: str
    attribute: str
    system: str = ""
    uses: str = ""

    @property
    def formula(self) -> str:
        return f"{self.attribute} + {self.system}".title() if self.system else self.attribute.title()


MELEE = Test("Melee", "fighting", "power", "Striking, warding off blows and grappling")
DODGE = Test("Dodge", "fighting", "movement", "Getting out of the way")
SHOOT = Test("Shoot", "fighting", "targeting", "Shooting and throwing")
CLIMB = Test("Climb or break", "acquiring", "power", "Climbing, and breaking things outside a fight")
MANEUVER = Test("Maneuver", "acquiring", "movement", "Sneaking, and tricky movement")
SCAN = Test("Scan", "acquiring", "targeting", "Sweeping with sensors, spotting and finding out")
SIX_TESTS = (MELEE, DODGE, SHOOT, CLIMB, MANEUVER, SCAN)
PLAIN_TESTS = tuple(Test(name.title(), name, uses="The same in a mech as on foot") for name in ATTRIBUTES[2:])


def modifiers(test: Test, pilot: Pilot, systems: dict[str, int] | None) -> list[Part]:
    """Return what a pilot adds to the 2d6 of a test. `systems` is None on foot."""
    parts = [(test.attribute.title(), pilot.attributes[test.attribute])]
    if systems is not None and test.system:
        parts += [("Inside a mech", INSIDE_MECH), (test.system.title(), systems[test.system])]
    return parts


def beats(ours: Score, theirs: Score) -> bool:
    """Whether a challenger wins an opposed test. A tie goes to the defender."""
    return ours.total > theirs.total


def net_damage(damage: int, armor: int, shield: int) -> int:
    return max(0, damage - armor - shield)


class Damage(NamedTuple):
    """What a hit rolled for damage, and what the armor roll and a shield take off it."""

    rating: Rating
    rolled: int
    armor: int
    shield: int

    @property
    def net(self) -> int:
        return net_damage(self.rolled, self.armor, self.shield)
