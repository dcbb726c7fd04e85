"""Who can see and reach whom, and who may move."""

from robocompanion.systems.robomeck.battle.build import Armament
from robocompanion.systems.robomeck.battle.state import (
    BLINDED,
    FLEEING,
    KNOCKED_DOWN,
    WITHDRAWING,
    Craft,
    RobomeckBattle,
)
from robocompanion.systems.robomeck.sheets.models import BANDS, CLOSE, LONG, MEDIUM, POINT_BLANK, VERY_LONG

OVERHEAD = "Cannot reach a flier from the ground"


def radar(battle: RobomeckBattle, unit: Craft) -> int:
    """How far a unit's own sensors, or those of its side's radar support, reach."""
    reach = CLOSE if BLINDED in unit.effects else unit.build.sensors
    for ally in battle.in_sight[unit.side]:
        mecka = ally.build.mecka
        if mecka and mecka.radar_support and BLINDED not in ally.effects:
            reach = max(reach, ally.build.sensors)
    return reach


def detects(battle: RobomeckBattle, unit: Craft, band: int) -> bool:
    """Whether a unit notices enemies at this range. Within Medium range they are in plain sight."""
    return band <= MEDIUM or band <= radar(battle, unit)


def why_out_of_reach(battle: RobomeckBattle, unit: Craft, weapon: Armament, band: int) -> str:
    if band > weapon.reach or band > LONG:
        return f"Out of reach at {BANDS[band]} range"
    if band > CLOSE and BLINDED in unit.effects:
        return "Blinded"
    if weapon.missile and not weapon.large:
        return f"{weapon.missile} missiles need line of sight: Medium range at most" if band > MEDIUM else ""
    if band > unit.build.sensors and (weapon.large or band > MEDIUM) and band > radar(battle, unit):
        return f"No radar {'guidance' if weapon.large else 'contact'} at {BANDS[band]} range"
    return ""


def why_not_touch(battle: RobomeckBattle, unit: Craft, enemy: Craft) -> str:
    """Why a unit cannot fight a Close enemy hand to hand. A flier is in reach of the ground only at point blank."""
    return OVERHEAD if enemy.form.air and not unit.form.air and battle.band(unit, enemy) > POINT_BLANK else ""


def firing_range(battle: RobomeckBattle, unit: Craft, enemies: list[Craft]) -> int:
    """The longest range at which the unit could fire on one of these now, or −1."""
    for band in sorted({battle.band(unit, enemy) for enemy in enemies}, reverse=True):
        for weapon in unit.form.weapons:
            if unit.salvo(weapon) and not why_out_of_reach(battle, unit, weapon, band):
                return band
    return -1


def outruns(unit: Craft, other: Craft) -> bool:
    """Whether a unit is the faster. Anything that flies outruns anything that does not."""
    return (unit.form.air, unit.form.speed) > (other.form.air, other.form.speed)


def why_stuck(battle: RobomeckBattle, unit: Craft) -> str:
    if unit.moved:
        return "Has moved this turn"
    if KNOCKED_DOWN in unit.effects:
        return "Knocked down"
    if battle.holders(unit):
        return "Held fast"
    return "Must let go first" if battle.held(unit) else ""


def _running(unit: Craft) -> bool:
    return WITHDRAWING in unit.effects or FLEEING in unit.effects


def why_not_close(battle: RobomeckBattle, unit: Craft, enemy: Craft) -> str:
    if battle.band(unit, enemy) <= CLOSE:
        return "Already Close"
    if enemy.form.air and not unit.form.air:
        return "Cannot chase a flier from the ground"
    return "It is faster, and pulling away" if _running(enemy) and outruns(enemy, unit) else ""


def closed_band(battle: RobomeckBattle, unit: Craft, enemy: Craft) -> int:
    """The range after closing in. A faster unit also wins back the band that its quarry ran."""
    return max(CLOSE, battle.band(unit, enemy) - (2 if _running(enemy) and outruns(unit, enemy) else 1))


def pursuers(battle: RobomeckBattle, unit: Craft) -> list[Craft]:
    return [enemy for enemy in battle.enemies(unit) if battle.band(unit, enemy) < VERY_LONG]


def can_leave_behind(battle: RobomeckBattle, unit: Craft) -> list[Craft]:
    return [enemy for enemy in pursuers(battle, unit) if unit.form.air or not enemy.form.air]


def why_not_flee(battle: RobomeckBattle, unit: Craft) -> str:
    faster = [enemy for enemy in pursuers(battle, unit) if not outruns(unit, enemy)]
    # Players may read this, so it names one whom they know, if it can.
    return f"Cannot outrun {max(faster, key=lambda enemy: enemy.revealed).name}" if faster else ""
