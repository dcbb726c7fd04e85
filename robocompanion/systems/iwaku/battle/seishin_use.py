"""On whom a seishin can be used, and what it would give."""

from robocompanion.systems.iwaku.battle.pools import analysis_of
from robocompanion.systems.iwaku.battle.state import IwakuBattle, Robot
from robocompanion.systems.iwaku.sheets.seishin import Seishin


def gain(seishin: Seishin, target: Robot) -> int:
    """Return how much a seishin would add to the gauge that it fills, if it fills one."""
    if seishin.fills is None:
        return 0
    gauge, points, part = seishin.fills
    if gauge == "morale":  # It has no maximum.
        return points
    return min(target.build.maximum[gauge] // part if part else points, target.missing(gauge))


def granted(unit: Robot, seishin: Seishin, target: Robot) -> tuple[Robot, tuple[str, ...]]:
    """Return who gains effects by a seishin, and which. Analysis, the one for enemies, leaves its own on the user."""
    return (unit, (analysis_of(target.name),)) if seishin.target == "enemy" else (target, seishin.grants)


def seishin_targets(battle: IwakuBattle, unit: Robot, seishin: Seishin) -> list[Robot]:
    if seishin.target == "self":
        return [unit]
    if seishin.target == "enemy":
        return battle.enemies(unit)
    return [each for each in battle.standing[unit.side] if each is not unit or seishin.target == "friend"]


def why_not_on(unit: Robot, seishin: Seishin, target: Robot) -> str:
    if seishin.target == "enemy":
        return "Already analysed" if analysis_of(target.name) in unit.effects else ""
    if seishin.fills and not gain(seishin, target):
        return f"No {seishin.fills.gauge.replace('_', ' ')} to regain"
    return "Already in effect" if seishin.grants and all(each in target.effects for each in seishin.grants) else ""


def why_not_seishin(battle: IwakuBattle, unit: Robot, seishin: Seishin) -> str:
    if seishin.name in unit.used_seishin and not seishin.repeatable:
        return "Already used this turn"
    if seishin.cost > unit.seishin_points:
        return f"Needs {seishin.cost} seishin points"
    reasons = [why_not_on(unit, seishin, target) for target in seishin_targets(battle, unit, seishin)]
    return min(reasons, default="No ally to use it on")
