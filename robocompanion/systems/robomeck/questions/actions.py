"""What a unit can do on its turn, and why it cannot do the rest."""

from enum import Enum

from robocompanion.core.rules.questions import Forecast, chance_to
from robocompanion.systems.robomeck import odds
from robocompanion.systems.robomeck.battle import ranges, shots
from robocompanion.systems.robomeck.battle.build import FISTS, Armament, Form
from robocompanion.systems.robomeck.battle.shots import KAMIKAZE, Aim, kamikaze_shot
from robocompanion.systems.robomeck.battle.state import (
    EFFECTS,
    FULL_COVER,
    PARTIAL_COVER,
    STUNNED,
    Craft,
    RobomeckBattle,
)
from robocompanion.systems.robomeck.sheets.models import BANDS, CLOSE

MOVES, HAND_TO_HAND = "Move", "Hand to hand"
BEHIND_COVER = "Behind cover"


class Deed(Enum):
    """Anything but firing a weapon or changing mode: its label, its group and its rule."""

    CLOSE_IN = "Close in", MOVES, "One range band nearer, and it may still attack. Two on a slower unit that runs."
    PULL_AWAY = "Pull away", MOVES, "One range band further from every enemy. It takes the whole turn."
    PARTIAL_COVER = "Partial cover", MOVES, f"Its move, where the referee allows. {EFFECTS[PARTIAL_COVER]}"
    FULL_COVER = "Full cover", MOVES, f"Its move, where the referee allows. {EFFECTS[FULL_COVER]}"
    LEAVE_COVER = "Leave cover", MOVES, "Its move. It may still attack."
    GET_UP = "Get up", MOVES, "Its move. It may still attack."
    GRAB = "Grab", HAND_TO_HAND, "An attack roll. The two are then at point blank, and neither can move."
    GRAPPLE = "Grapple", HAND_TO_HAND, "Last in the round: an attack roll, then Str against 12 + its Str, to pin it."
    ASSIST = "Hold to assist", HAND_TO_HAND, "Give up the attack to add Str to an ally’s grapple. Up to three can."
    STUNT = "Stunt", HAND_TO_HAND, "An attack roll to knock down, blind, or whatever the referee allows."
    SLAP = "Slap", HAND_TO_HAND, "Someone on foot who is hit makes a DC 18 Fortitude save or is knocked out."
    BREAK_FREE = "Break free", HAND_TO_HAND, "A Str check against 12 + the Str of all who hold it."
    LET_GO = "Let go", HAND_TO_HAND, "It costs nothing."
    FLEE = "Flee", MOVES, "It leaves on its next turn, if it outruns each enemy nearer than Very Long range."
    KAMIKAZE = "Kamikaze", MOVES, "Last in the round, fly into a ship for 2d10x10. The craft is lost either way."
    END = "End turn", "", "Do nothing more this turn."

    def __init__(self, label: str, group: str, about: str) -> None:
        self.label, self.group, self.about = label, group, about


Action = Armament | Form | Deed
Aimed = Armament | Deed
AIMED_DEEDS = (Deed.CLOSE_IN, Deed.GRAB, Deed.GRAPPLE, Deed.STUNT, Deed.SLAP, Deed.KAMIKAZE)


def why_helpless(unit: Craft) -> str:
    return "The pilot is unconscious" if unit.hp < 1 else "The pilot is stunned" if STUNNED in unit.effects else ""


def why_not(battle: RobomeckBattle, unit: Craft, action: Action) -> str:
    if action is Deed.END:
        return ""
    if isinstance(action, Form):
        return why_helpless(unit) or _why_not_change(battle, unit)
    if reason := why_unable(battle, unit, action):
        return reason
    if isinstance(action, Deed) and action not in AIMED_DEEDS:
        return ""
    nearest = sorted(battle.enemies(unit), key=lambda enemy: battle.band(unit, enemy))
    reasons = [why_not_at(battle, unit, action, enemy) for enemy in nearest]
    return "" if "" in reasons else next(iter(reasons), "No enemy in sight")


def why_unable(battle: RobomeckBattle, unit: Craft, action: Aimed) -> str:
    """What rules an action out, whoever its target may be."""
    if isinstance(action, Deed):
        return why_helpless(unit) or ("Has fired this turn" if unit.fired else _why_not_deed(battle, unit, action))
    return why_helpless(unit) or _why_not_fire(unit, action)


def _why_not_change(battle: RobomeckBattle, unit: Craft) -> str:
    if unit.changed_mode or unit.moved or unit.fired:
        return "Only at the start of the turn"
    return "Not while holding or held" if battle.held(unit) or battle.holders(unit) else ""


def _why_not_fire(unit: Craft, weapon: Armament) -> str:
    if not any(each is weapon for each in unit.form.weapons):
        return f"Not in {unit.form.name} mode"
    if not unit.salvo(weapon):
        return "Out of ammunition"
    if weapon.index in unit.fired:
        return "Fired this turn"
    if weapon.index == FISTS and unit.fired:
        return "Has fired this turn"
    return "Cannot attack from full cover" if FULL_COVER in unit.effects else ""


def _why_not_deed(battle: RobomeckBattle, unit: Craft, deed: Deed) -> str:
    match deed:
        case Deed.LET_GO | Deed.BREAK_FREE:
            return ""
        case Deed.GET_UP | Deed.LEAVE_COVER:
            return "Has moved this turn" if unit.moved else ""
        case Deed.PULL_AWAY:
            gains = ranges.can_leave_behind(battle, unit)
            return ranges.why_stuck(battle, unit) or ("" if gains else "No enemy that it can leave behind")
        case Deed.FLEE:
            return ranges.why_stuck(battle, unit) or ranges.why_not_flee(battle, unit)
        case Deed.PARTIAL_COVER | Deed.FULL_COVER:
            return "Already there" if unit.cover == deed.label else ranges.why_stuck(battle, unit)
        case Deed.CLOSE_IN:
            return ranges.why_stuck(battle, unit)
    if FULL_COVER in unit.effects:
        return "Cannot attack from full cover"
    if deed is Deed.KAMIKAZE:
        if unit.indestructible:
            return "It would be lost, and it cannot be destroyed"
        return "Only a flier can" if not unit.form.air else "Held fast" if battle.holders(unit) else ""
    if unit.form.arms != "hands" and (unit.form.arms != "arms" or deed is Deed.GRAB):
        return "Needs hands" if deed is Deed.GRAB else "Needs true arms"
    return "Already in a grapple" if battle.wrestling(unit) else ""


def why_not_at(battle: RobomeckBattle, unit: Craft, action: Aimed, target: Craft, aim: Aim = Aim.NORMAL) -> str:
    if isinstance(action, Armament):
        return shots.why_not_shoot(battle, unit, action, target, aim)
    if action is Deed.CLOSE_IN:
        return ranges.why_not_close(battle, unit, target)
    band, frame = battle.band(unit, target), target.build.frame
    if action is Deed.KAMIKAZE:
        return "Only at a ship" if frame != "ship" else ranges.why_out_of_reach(battle, unit, KAMIKAZE, band)
    if action is Deed.SLAP and frame:
        return "Only at someone on foot"
    if action is Deed.GRAPPLE and frame in ("", "ship"):
        return "Only a mecka or vehicle can be grappled"
    if action is Deed.GRAB and frame == "ship":
        return "A ship is too large to hold"
    if band > CLOSE:
        return f"Out of reach at {BANDS[band]} range"
    return ranges.why_not_touch(battle, unit, target) or (BEHIND_COVER if target.cover else "")


def deed_forecast(battle: RobomeckBattle, unit: Craft, deed: Deed, target: Craft) -> Forecast | None:
    match deed:
        case Deed.KAMIKAZE:
            return odds.forecast(kamikaze_shot(unit, target))
        case Deed.GRAPPLE:
            return chance_to("pin", odds.pin_chance(battle, unit, target))
        case Deed.SLAP:
            return chance_to("knock out", odds.knock_out_chance(unit, target))
        case Deed.GRAB | Deed.STUNT:
            return chance_to("hit", odds.attack_chance(unit, target))
    return None
