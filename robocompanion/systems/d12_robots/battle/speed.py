"""How fast a robot can move over the battle's terrain."""

from robocompanion.systems.d12_robots.battle.pools import Pool, skill_pool
from robocompanion.systems.d12_robots.battle.state import Bot, D12RobotsBattle
from robocompanion.systems.d12_robots.sheets.skills import POWER
from robocompanion.systems.d12_robots.sheets.terrain import Mode, speed_bonus, terrain_under

STUCK = "Cannot move here in this form"


def terrain_bonus(battle: D12RobotsBattle, mode: Mode) -> int | None:
    """Return the automatic hits of a way of moving here, or None if it cannot pass."""
    return speed_bonus(mode, battle.ground, battle.sky)


def fastest_mode(battle: D12RobotsBattle, unit: Bot) -> Mode | None:
    usable = {mode: bonus for mode in unit.modes if (bonus := terrain_bonus(battle, mode)) is not None}
    return max(usable, key=usable.__getitem__, default=None)


def speed_pool(battle: D12RobotsBattle, unit: Bot, mode: Mode, bonus: int | None = None) -> Pool:
    """Return a robot's pool for speed. It may use a lesser `bonus` than the terrain gives."""
    label = f"{mode}, {terrain_under(mode, battle.ground, battle.sky).lower()}"
    return skill_pool(unit, POWER).plus(label, (terrain_bonus(battle, mode) or 0) if bonus is None else bonus)
