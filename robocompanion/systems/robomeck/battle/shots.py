"""An attack before any die is rolled: whether it may be made, and which rolls it needs."""

from enum import Enum

from robocompanion.core.dice.expression import Expression
from robocompanion.systems.robomeck.battle.build import FISTS, Armament
from robocompanion.systems.robomeck.battle.ranges import why_not_touch, why_out_of_reach
from robocompanion.systems.robomeck.battle.state import FULL_COVER, Craft, RobomeckBattle, Shot
from robocompanion.systems.robomeck.sheets.models import CLOSE, POINT_BLANK, SHORT

BLAST = 50  # The percentage of a missile's damage that comes back on an attacker who is too near.
IN_FULL_COVER, NO_COCKPIT = "In full cover", "No cockpit to aim at"


class Aim(Enum):
    NORMAL = "Normal shot"
    CALLED = "Called shot"
    COCKPIT = "Cockpit shot"


def _can_call(weapon: Armament, target: Craft) -> bool:
    return not weapon.large or target.build.frame == "ship"


def why_not_shoot(battle: RobomeckBattle, unit: Craft, weapon: Armament, target: Craft, aim: Aim = Aim.NORMAL) -> str:
    band = battle.band(unit, target)
    if reason := why_out_of_reach(battle, unit, weapon, band):
        return reason
    if band > POINT_BLANK and battle.wrestling(unit):
        return "In a grapple, only a point blank target can be attacked"
    if weapon.index == FISTS and (reason := why_not_touch(battle, unit, target)):
        return reason
    if weapon.firearm:
        return why_firearm_is_no_use(weapon, target)
    if aim is Aim.COCKPIT and too_far_for_cockpit(battle, band):
        return "By house rule, a cockpit shot needs Close range"
    return "" if aim is Aim.NORMAL else why_not_call(weapon, target, aim)


def too_far_for_cockpit(battle: RobomeckBattle, band: int) -> bool:
    return band > CLOSE and battle.rules["cockpit-shots"] == "close"


def why_firearm_is_no_use(weapon: Armament, target: Craft) -> str:
    """Why a firearm cannot harm a target. It destroys no cover, and at a craft it can only go for the cockpit."""
    if weapon.firearm == "sidearm" and target.build.frame in ("mecka", "ship"):
        return "Only a high-powered firearm can pierce its cockpit"
    return why_not_call(weapon, target, Aim.COCKPIT if target.build.mecka else Aim.CALLED)


def why_not_call(weapon: Armament, target: Craft, aim: Aim) -> str:
    if not _can_call(weapon, target):
        return "Missiles this large can call shots only on ships"
    if target.cover == FULL_COVER:
        return IN_FULL_COVER
    has_cockpit = target.build.mecka and target.build.mecka.cockpit
    return NO_COCKPIT if aim is Aim.COCKPIT and not has_cockpit else ""


def plan(
    battle: RobomeckBattle, unit: Craft, weapon: Armament, target: Craft, aim: Aim = Aim.NORMAL, missiles: int = 1
) -> Shot:
    band, melee = battle.band(unit, target), weapon.index == FISTS
    shot = Shot(unit, weapon, target, missiles)
    if band <= CLOSE:
        # A mecka in a grapple cannot move, so anyone Close can walk up to it.
        point_blank = band == POINT_BLANK or battle.wrestling(target)
        if point_blank and not melee:
            shot.rolls = 0
        if weapon.large or (weapon.missile and point_blank):
            shot.backlash = BLAST
    if melee and unit.form.arms == "weapon arms":
        shot.backlash = int(battle.rules["weapon-arm-damage"])
    if cover := target.effects and target.cover:
        shot.at_cover = cover == FULL_COVER or not _can_call(weapon, target)
    if shot.harmless_to_hull:
        shot.call(cockpit=True)
    elif (cover or aim is not Aim.NORMAL) and not shot.at_cover:
        shot.call(cockpit=aim is Aim.COCKPIT)
    return shot


KAMIKAZE = Armament(-2, "a kamikaze dive", Expression(2, 10, 10), SHORT)


def kamikaze_shot(unit: Craft, target: Craft) -> Shot:
    return Shot(unit, KAMIKAZE, target, at_cover=bool(target.cover))
