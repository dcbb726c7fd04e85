"""How units fight when nobody chooses for them."""

from dataclasses import dataclass
from functools import partial
from random import Random
from typing import NamedTuple

from robocompanion.core.rules.initiative import targeting
from robocompanion.core.rules.questions import Pick, Setting, Tactics, pick_usual
from robocompanion.systems.robomeck import odds
from robocompanion.systems.robomeck.battle import shots
from robocompanion.systems.robomeck.battle.build import Armament, Form
from robocompanion.systems.robomeck.battle.shots import Aim
from robocompanion.systems.robomeck.battle.state import DIVING, FULL_COVER, KNOCKED_DOWN, Craft, RobomeckBattle, Shot
from robocompanion.systems.robomeck.questions.actions import Action, Deed, why_helpless, why_not, why_unable
from robocompanion.systems.robomeck.questions.fate import Fate, Point, Stake
from robocompanion.systems.robomeck.questions.turn import Target, Turn, Volley
from robocompanion.systems.robomeck.sheets.models import CLOSE, LONG

_COVER_WORTH = 0.1  # Of the damage that a shot would do, where it can only destroy cover.
_OUTSIZED = 2  # Times the mean of the enemy's heaviest blow. Few weapons can roll as much.


class _Style(NamedTuple):
    careful: bool  # It weighs overkill and harm to itself, shares out its missiles and saves its points.
    relaxed: bool = False  # It spreads its fire, and calls no shots.


@dataclass(slots=True)
class _Plan:
    worth: float
    aim: Aim
    enemy: Craft


def _worth(shot: Shot, *, careful: bool) -> float:
    """Rate a shot by its mean damage or, if `careful`, by the share of the enemy that it removes, less its backlash."""
    damage, hit = shot.weapon.mean_of(shot.missiles), odds.attack_chance(shot.unit, shot.target, shot.rolls)
    if shot.at_cover:
        hit *= _COVER_WORTH
    if not careful:
        return hit * damage
    takes = shot.target.vitality if shot.weapon.firearm else shot.target.mhp
    share = 0 if shot.harmless_to_hull else min(1, damage / (takes or 1))
    if shot.cockpit:
        share += (1 - share) * odds.crash_chance(shot.target)
    if shot.backlash:
        share -= shot.self_damage(round(damage)) / (shot.unit.mhp or 1)
    return hit * share


def _plan(battle: RobomeckBattle, shot: Shot, style: _Style) -> _Plan:
    """Choose between a normal shot and one at the cockpit. Of NPCs, only an ace at Close range tries the latter."""
    unit, enemy, normal = shot.unit, shot.target, _worth(shot, careful=style.careful)
    if shot.cockpit:  # A firearm has no other aim at a craft.
        return _Plan(normal, Aim.NORMAL, enemy)
    role, band = unit.build.pilot.role, battle.band(unit, enemy)
    dares = not shots.too_far_for_cockpit(battle, band) if role == "character" else unit.build.named and band <= CLOSE
    if dares and style.careful and not style.relaxed and not shots.why_not_call(shot.weapon, enemy, Aim.COCKPIT):
        shot.call(cockpit=True)
        if (cockpit := _worth(shot, careful=True)) > normal and cockpit > 0:
            return _Plan(cockpit, Aim.COCKPIT, enemy)
    return _Plan(normal, Aim.NORMAL, enemy)


def _best_weapon(question: Turn, marks: list[Craft], style: _Style) -> Armament | None:
    """The weapon whose volleys are worth most, if any is worth firing from here."""
    battle, unit = question.battle, question.unit
    in_reach = [
        (weapon, enemies)
        for weapon in unit.form.weapons
        if not why_unable(battle, unit, weapon)
        and (enemies := [each for each in marks if not shots.why_not_shoot(battle, unit, weapon, each)])
    ]
    best, most = None, 0.0
    for weapon, enemies in in_reach:
        salvo = unit.salvo(weapon)
        volleys = min(salvo, len(enemies)) if style.careful else 1
        worths = (
            _plan(battle, shots.plan(battle, unit, weapon, enemy, missiles=salvo // volleys), style).worth
            for enemy in enemies
        )
        if len(in_reach) == 1:  # There is nothing to compare it with.
            return weapon if any(worth > 0 for worth in worths) else None
        if (worth := sum([each for each in sorted(worths, reverse=True)[:volleys] if each > 0])) > most:
            best, most = weapon, worth
    return best


def _blow(unit: Craft, weapon: Armament) -> float:
    """Return the mean damage of all that a weapon can fire this round."""
    salvo = unit.salvo(weapon)
    return weapon.mean_of(salvo) if salvo else 0


def _better_mode(battle: RobomeckBattle, unit: Craft, nearest: int) -> Form | None:
    """Return a mode worth changing to: by its blow at this range, then ammunition, flight and MAC."""

    def merit(form: Form) -> tuple[float, ...]:
        blows = [_blow(unit, weapon) for weapon in form.weapons if weapon.reach >= min(nearest, LONG)]
        return max(blows, default=0), any(map(unit.salvo, form.weapons)), form.air, form.mac

    best = max(unit.build.forms, key=merit)
    return best if merit(best) > merit(unit.form) and not why_not(battle, unit, best) else None


def _could_harm(weapon: Armament, enemies: list[Craft]) -> bool:
    return not weapon.firearm or not all(shots.why_firearm_is_no_use(weapon, enemy) for enemy in enemies)


def _turn(style: _Style, question: Turn, rng: Random) -> Action:
    unit, battle = question.unit, question.battle
    enemies = targeting.marks(battle, unit)
    if why_helpless(unit) or not enemies:
        return Deed.END
    nearest = max(CLOSE, min(battle.band(unit, enemy) for enemy in enemies))
    if len(unit.build.forms) > 1 and (form := _better_mode(battle, unit, nearest)):
        return form
    weapons = [weapon for weapon in unit.form.weapons if _could_harm(weapon, enemies)]
    for effect, deed in ((KNOCKED_DOWN, Deed.GET_UP), (FULL_COVER, Deed.LEAVE_COVER)):
        if weapons and effect in unit.effects and not why_not(battle, unit, deed):
            return deed
    heaviest = max(filter(unit.salvo, weapons), key=lambda weapon: _blow(unit, weapon), default=None)
    if heaviest and heaviest.reach < nearest and not why_not(battle, unit, Deed.CLOSE_IN):
        return Deed.CLOSE_IN
    if weapon := _best_weapon(question, enemies, style):
        return weapon
    # Nothing is worth firing from here.
    wanted = [Deed.CLOSE_IN] if heaviest else [Deed.FLEE, Deed.PULL_AWAY] if style.careful else []
    wanted += [Deed.BREAK_FREE] if battle.holders(unit) else []
    return next((deed for deed in wanted if not why_not(battle, unit, deed)), Deed.END)


def _target(style: _Style, question: Target, rng: Random) -> Craft | Setting | None:
    battle, unit = question.battle, question.unit
    enemies = (targeting.marks if question.chosen else targeting.targets)(battle, unit, question.can_target)
    if isinstance(question.action, Deed):
        return None if question.action is Deed.CLOSE_IN and len(enemies) > 1 else enemies[0]
    left = question.left
    plans = [_plan(battle, shots.plan(battle, unit, question.action, enemy, missiles=left), style) for enemy in enemies]
    plans = [plan for plan in plans if DIVING in plan.enemy.effects and plan.worth > 0] or plans  # Stop a kamikaze.
    best = max([plan.worth for plan in plans], default=0)
    if question.chosen and (best <= 0 or left < 1):
        return None
    if style.relaxed and best > 0:
        aim, enemy = Aim.NORMAL, targeting.relaxed_pick(battle, [each.enemy for each in plans if each.worth > 0], rng)
    else:
        plan = rng.choice([plan for plan in plans if plan.worth == best])
        aim, enemy = plan.aim, plan.enemy
    return enemy if aim is question.aim else question.aim_setting(aim)


def _volley(style: _Style, question: Volley, rng: Random) -> int:
    """Share out a salvo if careful, since each target's first missile rolls full damage."""
    aiming = question.aiming
    targets = len(targeting.marks(aiming.battle, aiming.unit, aiming.can_target)) if style.careful else 1
    return max(1, aiming.left // max(1, targets))


def _is_outsized(question: Fate) -> bool:
    """Whether a hit is so far beyond the enemy's usual ones that a point will find no better use."""
    blows = [_blow(enemy, weapon) for enemy in question.enemies for weapon in enemy.build.weapons]
    return bool(question.enemies) and question.damage > _OUTSIZED * max(blows, default=0)


def _fate(style: _Style, question: Fate, rng: Random) -> Point:
    """Spend XP only on a life, since they are lost for good. The last Fortune Point waits for a blow that matters."""
    unit, stake = question.unit, question.stake
    heavy = unit.build.mecka is not None and question.damage * 4 >= unit.build.mecka.mhp
    worth_it = not style.careful or stake is not Stake.HIT or (heavy and unit.fortune > 1) or _is_outsized(question)
    if worth_it and not question.why_not(Point.FORTUNE):
        return Point.FORTUNE
    return Point.EXPERIENCE if stake is Stake.LIFE and not question.why_not(Point.EXPERIENCE) else Point.NONE


def _tactics(style: _Style) -> Tactics:
    return {
        Turn: partial(_turn, style),
        Target: partial(_target, style),
        Volley: partial(_volley, style),
        Fate: partial(_fate, style),
        Pick: pick_usual,
    }


TACTICS = {
    "default": _tactics(_Style(careful=True)),
    "casual": _tactics(_Style(careful=True, relaxed=True)),
    "aggressive": _tactics(_Style(careful=False)),
}
HOLDING_FIRE: Tactics = {Turn: lambda question, rng: Deed.END}
