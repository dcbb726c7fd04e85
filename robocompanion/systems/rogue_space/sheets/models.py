"""The pilot's and the mech's sheets. A pilot without a mech is infantry."""

from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field

from robocompanion.core.sheets.sheet import Amount, Model, Sheet, Signed, Unit, sheet_of

MAX_ITEMS = 20  # Of each list on a sheet.
MOST_QUIRKS = 2  # Of upgrades, and of defects.
ATTRIBUTES = ("fighting", "acquiring", "scientific", "empathy", "repairing")
SYSTEMS = ("targeting", "movement", "power")
Names = Annotated[tuple[str, ...], Field(max_length=MAX_ITEMS)]


class Rating(StrEnum):
    """How strong a weapon or armor is, from the weakest up."""

    NONE = "None"
    LIGHT = "Light"
    MEDIUM = "Medium"
    HEAVY = "Heavy"
    EXTRA_HEAVY = "Extra Heavy"

    @property
    def step(self) -> int:
        return _STEPS[self]


RATINGS = tuple(Rating)
_STEPS = {rating: step for step, rating in enumerate(RATINGS)}


class Reach(StrEnum):
    RANGED = "ranged"
    MELEE = "melee"


class Slot(StrEnum):
    """A part as it is bought, with the arms as a pair. Each is a field of the mech's sheet."""

    HEAD = "head"
    TORSO = "torso"
    ARMS = "arms"
    LEGS = "legs"


class Location(StrEnum):
    """A part as it is hit, with each arm by itself. It holds one weapon or piece of gear."""

    HEAD = "head"
    TORSO = "torso"
    LEFT_ARM = "left arm"
    RIGHT_ARM = "right arm"
    LEGS = "legs"

    @property
    def slot(self) -> Slot:
        return Slot.ARMS if self.endswith("arm") else Slot(self.value)

    @property
    def item_field(self) -> str:
        return f"{self.name.lower()}_item"


class Sidearm(Model):
    """An infantry weapon."""

    name: str = ""
    rating: Rating = Rating.MEDIUM
    reach: Reach = Reach.RANGED


class Pilot(Sheet):
    kind: Literal["pilot"] = "pilot"
    fighting: Signed = 0
    acquiring: Signed = 0
    scientific: Signed = 0
    empathy: Signed = 0
    repairing: Signed = 0
    hp: Amount = 6
    armor: Rating = Rating.NONE
    weapons: Annotated[tuple[Sidearm, ...], Field(max_length=MAX_ITEMS)] = ()

    @property
    def attributes(self) -> dict[str, int]:
        scores = self.fighting, self.acquiring, self.scientific, self.empathy, self.repairing
        return dict(zip(ATTRIBUTES, scores, strict=True))


class Mech(Sheet):
    """A mech's sheet. Its parts, items, upgrades and defects are names in the campaign's catalog."""

    kind: Literal["mecha"] = "mecha"
    budget: Amount | None = None  # None takes the campaign's.
    head: str = "Standard"
    torso: str = "Standard"
    arms: str = "Standard"
    legs: str = "Standard"
    head_item: str = ""
    torso_item: str = ""
    left_arm_item: str = ""
    right_arm_item: str = ""
    legs_item: str = ""
    upgrades: Names = ()
    defects: Names = ()

    @property
    def parts(self) -> dict[Slot, str]:
        return dict(zip(Slot, (self.head, self.torso, self.arms, self.legs), strict=True))

    @property
    def items(self) -> dict[Location, str]:
        names = self.head_item, self.torso_item, self.left_arm_item, self.right_arm_item, self.legs_item
        return dict(zip(Location, names, strict=True))


def pilot_and_mech(unit: Unit) -> tuple[Pilot | None, Mech | None]:
    return sheet_of(unit, Pilot), sheet_of(unit, Mech)
