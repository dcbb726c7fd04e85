"""An encounter: a fight as the referee prepares it."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from pydantic import Field

from robocompanion.core.rules.battle import MAX_UNITS
from robocompanion.core.rules.roster import SIDES, Entrant
from robocompanion.core.sheets.sheet import Model
from robocompanion.fight.mission.cast import SIDE_NAMES, Cast, renamed
from robocompanion.fight.mission.model import NO_MISSION, Mission


class Group(Model):
    """Some copies of one unit."""

    side: Literal[0, 1]
    source: str | None = None  # The library's id of the unit's first sheet.
    own: tuple[dict[str, Any], ...] = ()  # Sheets of its own, which stand in for the library's once it is tweaked.
    count: Annotated[int, Field(ge=1, le=MAX_UNITS)] = 1
    by_machine: bool = False  # Whether it goes by its machine's name, and not its pilot's.
    known_as: tuple[str, ...] = ()  # Its sheets' names when the mission was last saved, to tell a renaming by.
    locked: bool = False  # Whether the balancer must leave it as it is.
    # As in `Entrant`:
    ally: bool = False
    gauges: dict[str, int] = {}
    hidden: bool = False
    arrives: Annotated[int, Field(ge=0)] | None = None


class Encounter(Model):
    name: str = ""
    notes: str = ""
    sides: tuple[str, str] = SIDES
    groups: Annotated[tuple[Group, ...], Field(max_length=MAX_UNITS)] = ()
    mission: Mission = NO_MISSION

    def with_mission(self, mission: Mission, units: Sequence[Entrant | None]) -> "Encounter":
        """Return the encounter with a mission from a file. `units` has one for each group that can fight.

        The mission's allies are marked on their groups, and it calls the sides by names that no renaming changes.
        """
        groups, allies = list(self.groups), dict.fromkeys(mission.allies)
        for at, unit in enumerate(units):
            own = Cast([unit] if unit and not unit.side else [], self.sides)
            if names := [name for name in mission.allies if own.places([name])]:
                groups[at] = groups[at].but(ally=True)
                allies = {name: None for name in allies if name not in names}
        cast = Cast([unit for unit in units if unit], self.sides)
        sides = {name: SIDE_NAMES[side] for name in self.sides if (side := cast.side(name)) is not None}
        return self.but(groups=tuple(groups), mission=renamed(mission.but(allies=tuple(allies)), sides))

    def following(self, names: Sequence[Sequence[str]]) -> "Encounter":
        """Return the encounter with its mission calling each group by `names`, those of its sheets now."""
        groups = [
            group.but(known_as=tuple(own) or group.known_as) for group, own in zip(self.groups, names, strict=True)
        ]
        kept = {name for group in groups for name in group.known_as}
        changes = {
            old: new
            for before, after in zip(self.groups, groups, strict=True)
            if len(before.known_as) == len(after.known_as)
            for old, new in zip(before.known_as, after.known_as, strict=True)
            if old not in kept
        }
        return self.but(groups=tuple(groups), mission=renamed(self.mission, changes) if changes else self.mission)
