"""Whether an action hangs on what players cannot know of an unrevealed enemy: its speed, flight, cover and cockpit.

Its range is in the log, and whether it is a ship or on foot is plain to see.
"""

from robocompanion.systems.robomeck.battle import ranges, shots
from robocompanion.systems.robomeck.battle.build import FISTS, Armament
from robocompanion.systems.robomeck.battle.shots import Aim
from robocompanion.systems.robomeck.battle.state import Craft, RobomeckBattle
from robocompanion.systems.robomeck.questions.actions import (
    AIMED_DEEDS,
    BEHIND_COVER,
    Aimed,
    Deed,
    why_not_at,
    why_unable,
)
from robocompanion.systems.robomeck.sheets.models import CLOSE


def has_hidden_condition_at(
    battle: RobomeckBattle, unit: Craft, action: Aimed, target: Craft, aim: Aim = Aim.NORMAL
) -> bool:
    if target.revealed or action is Deed.KAMIKAZE:
        return False
    if action is Deed.CLOSE_IN:
        return battle.band(unit, target) > CLOSE
    reason = why_not_at(battle, unit, action, target, aim)
    if isinstance(action, Armament):
        if action.index == FISTS and reason in ("", ranges.OVERHEAD, shots.IN_FULL_COVER, shots.NO_COCKPIT):
            return True
        aimed = aim is not Aim.NORMAL or bool(action.firearm)
        return aimed and reason in ("", shots.IN_FULL_COVER, shots.NO_COCKPIT)
    return reason in ("", BEHIND_COVER, ranges.OVERHEAD)


def has_hidden_condition(battle: RobomeckBattle, unit: Craft, action: Aimed) -> bool:
    if (isinstance(action, Armament) or action in AIMED_DEEDS) and not why_unable(battle, unit, action):
        unsure = {enemy: has_hidden_condition_at(battle, unit, action, enemy) for enemy in battle.enemies(unit)}
        sure = any(not (unsure[enemy] or why_not_at(battle, unit, action, enemy)) for enemy in unsure)
        return not sure and any(unsure.values())
    if action not in (Deed.PULL_AWAY, Deed.FLEE):
        return False
    near = ranges.pursuers(battle, unit)
    known = [enemy for enemy in near if enemy.revealed]
    if known == near or why_unable(battle, unit, Deed.CLOSE_IN):  # What stops one move stops them all.
        return False
    if action is Deed.FLEE:
        return all(ranges.outruns(unit, enemy) for enemy in known)
    return not unit.form.air and all(enemy.form.air for enemy in known)
