"""Ways of moving, and the automatic hits that each adds to a speed roll."""

from enum import StrEnum

from robocompanion.systems.d12_robots.sheets import skills


class Mode(StrEnum):
    FOOT = "On foot"
    FLIGHT = "Robot-form flight"
    TRACKED = "Tracked"
    OFF_ROAD = "Off-road"
    ROAD = "Road"
    VERTICAL_LIFT = "Vertical lift"
    ANTI_GRAVITY = "Anti-gravity"
    THRUST = "Thrust"
    OVERTHRUST = "Overthrust"
    BOAT = "Boat"
    SUBMARINE = "Submarine"
    BURROWER = "Burrower"


class Ground(StrEnum):
    UNEVEN = "Uneven"
    ROUGH = "Rough"
    UNFINISHED = "Unfinished"
    PAVED = "Paved"
    WATER = "Water"


class Sky(StrEnum):
    SPACE = "Space"
    VACUUM = "Vacuum with gravity"
    CALM = "Calm air"
    TURBULENT = "Turbulent air"


VEHICLE_MODES = tuple(mode for mode in Mode if mode not in (Mode.FOOT, Mode.FLIGHT))

# In the order of Ground, and of Sky. None is impassable.
_ON_GROUND = {
    Mode.FOOT: (0, 0, 0, 0, None),
    Mode.TRACKED: (-1, 1, 1, 2, None),
    Mode.OFF_ROAD: (-3, 1, 4, 5, None),
    Mode.ROAD: (None, -3, 3, 8, None),
    Mode.BOAT: (None, None, None, None, 0),
    Mode.SUBMARINE: (None, None, None, None, 0),
    Mode.BURROWER: (0, 0, 0, 0, None),
}
_IN_SKY = {
    Mode.VERTICAL_LIFT: (None, None, 4, 0),
    Mode.ANTI_GRAVITY: (None, 4, 4, 0),
    Mode.FLIGHT: (2, 2, 1, 1),
    Mode.THRUST: (10, 10, 8, 6),
    Mode.OVERTHRUST: (10, 10, 10, 10),
}
_STEERED_WITH = {
    Mode.FLIGHT: skills.FLIGHT,
    Mode.BOAT: skills.SURFACE,
    Mode.SUBMARINE: skills.SUBMERGED,
    Mode.BURROWER: skills.UNDERGROUND,
}


def flies(mode: Mode) -> bool:
    return mode in _IN_SKY


def bonuses(mode: Mode) -> dict[Ground | Sky, int | None]:
    if flies(mode):
        return dict(zip(Sky, _IN_SKY[mode], strict=True))
    return dict(zip(Ground, _ON_GROUND[mode], strict=True))


def terrain_under(mode: Mode, ground: Ground, sky: Sky) -> Ground | Sky:
    """Return the terrain that counts for this mode. Space has no ground."""
    return sky if flies(mode) or sky is Sky.SPACE else ground


def speed_bonus(mode: Mode, ground: Ground, sky: Sky) -> int | None:
    return bonuses(mode).get(terrain_under(mode, ground, sky))


def maneuver_skill(mode: Mode) -> str:
    return _STEERED_WITH.get(mode, skills.AIR if flies(mode) else skills.GROUND)


def maneuver_target(mode: Mode, speed: int) -> int | None:
    """Return the number to beat to turn or stop, or None where that takes no check."""
    return speed // 5 if flies(mode) or (mode is not Mode.FOOT and speed >= 10) else None
