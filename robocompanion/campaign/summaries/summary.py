"""A fight's summary: all that the home page, the careers and the recaps need of it. The library keeps each one."""

from enum import IntEnum, auto
from typing import NamedTuple

from robocompanion.core.sheets.sheet import Model

FORMAT = 4  # Raise it whenever a fight would be summed up in another way. Every kept summary is then made again.


class Sortie(NamedTuple):
    """One unit's part in one battle."""

    sheet: str  # The library's id of its first sheet.
    side: int
    points: int
    kills: tuple[str, ...]  # Their names, without the numbers of copies.
    downed_by: tuple[str, ...]  # A name for each time that it was shot down, or "" where no enemy did it.
    best_strike: int
    best_with: str
    unseen_kills: tuple[str, ...] = ()  # Those of its kills that the players never saw, and may not be told of.
    dead: bool = False  # Whether the rules killed its pilot.


class FightSummary(Model):
    identity: str = ""  # As in `Setup`.
    at_table: bool = True  # Neither simulated nor a test.
    steps: int = 0  # Those that are undone are left out.
    scene: bool = False  # Whether it has not come to blows.
    winner: int | None = None  # The side, or DRAW, once it is over.
    standing: str = ""  # Its result, or how far it has come.
    sorties: tuple[Sortie, ...] = ()

    @property
    def over(self) -> bool:
        return self.winner is not None


class Weight(IntEnum):
    """How much a line of a recap matters. The lightest are the first to be cut."""

    EXTRA = auto()
    MINOR = auto()
    DAMAGE = auto()
    NOTABLE = auto()
    KILLS = auto()
    MISSION = auto()
    ENDING = auto()
    AWARDS = auto()
    TITLE = auto()


class RecapLine(NamedTuple):
    text: str
    weight: Weight


class Story(Model):
    lines: tuple[RecapLine, ...] = ()  # For a recap, so only what the players saw.
    checks: tuple[str, ...] = ()  # For the referee: each check that was made outside combat.
