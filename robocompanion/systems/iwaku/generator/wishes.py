"""What a build wants to buy, and how soon."""

from typing import Literal, NamedTuple

from robocompanion.systems.iwaku.sheets.models import MAX_NUMBER
from robocompanion.systems.iwaku.sheets.upgrades import Upgrade

Aspect = Literal["offense", "defense", "morale", "repair", "transform", "armor", "energy", "seishin"]


class Wish(NamedTuple):
    """A purchase, and how soon it is wanted."""

    due: float  # About how many points a unit has when it buys this. Only the order of the wishes depends on it.
    upgrade: Upgrade
    why: str = ""


class Pace(NamedTuple):
    """How soon each step of a number is bought."""

    first: float  # The points that a unit has when it buys the first step.
    slowing: float
    top: int = MAX_NUMBER  # The last step that is bought.

    def due(self, step: float) -> float:
        return float(self.first * step**self.slowing)


class Track(NamedTuple):
    """A number on a unit's sheets that points can raise."""

    aspect: Aspect
    steps: int  # How many have been bought.
    pace: Pace
    up: Upgrade
    down: Upgrade
    why: str  # What more of it does.
    weight: float = 1
