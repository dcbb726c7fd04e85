"""How NPCs choose. Repairs and situations are the referee's to apply, so tactics leave them alone."""

from functools import partial
from random import Random

from robocompanion.core.rules.initiative import targeting
from robocompanion.core.rules.questions import Pick, Tactics, pick_usual
from robocompanion.systems.rogue_space.battle.rolls import DODGE, MANEUVER, SCAN, SHOOT, Test
from robocompanion.systems.rogue_space.battle.state import Attack, RogueSpaceBattle, Trooper
from robocompanion.systems.rogue_space.odds import hit_chance, progress, promise, severity, wrestling_chance
from robocompanion.systems.rogue_space.questions import (
    Answer,
    DamagedPart,
    Grab,
    Mend,
    Move,
    Opposition,
    Other,
    PickLocation,
    Target,
    damaged_parts,
    harms,
    why_not_grab,
)
from robocompanion.systems.rogue_space.sheets.catalog import UNARMED, Weapon
from robocompanion.systems.rogue_space.sheets.models import Location, Reach

_ANSWERS = {SHOOT: DODGE, DODGE: SHOOT, MANEUVER: SCAN, SCAN: MANEUVER}


def _danger(target: Trooper) -> float:
    """Rate a target by its heaviest working weapon, so that the most dangerous is attacked first."""
    heaviest = next(weapon for place, weapon in target.build.heaviest_first if target.works(place))
    return 0.5 + heaviest.against_mechs.step**2


def _marks(question: Move) -> list[Trooper]:
    """Return the enemies worth attacking with any of the unit's weapons."""
    unit, weapons = question.unit, question.unit.weapons()
    return targeting.marks(question.battle, unit, lambda each: any(harms(unit, weapon, each) for weapon in weapons))


def _best_attack(unit: Trooper, weapons: list[Weapon], enemies: list[Trooper]) -> Attack | None:
    best, most = None, -1.0
    dangers = [(enemy, _danger(enemy)) for enemy in enemies]
    for weapon in weapons:
        for enemy, danger in dangers:
            on_a_hit = progress(weapon, enemy)
            # The chance to hit is slow to work out, and cannot help what would fall short even if certain.
            if on_a_hit * danger > most and harms(unit, weapon, enemy):
                worth = on_a_hit * hit_chance(unit, weapon, enemy) * danger
                if worth > most:
                    best, most = (weapon, enemy), worth
    return best and Attack(unit, *best)


def _holding_helps(battle: RogueSpaceBattle, best: Attack) -> bool:
    """Whether a mech that is down to its fists should rather hold an enemy mech still for its friends' guns."""
    unit, weapon, target = best
    if weapon.name != UNARMED or not target.build.mech or unit.held_by is not None or why_not_grab(unit, target):
        return False
    friends = (each for each in battle.standing[unit.side] if each is not unit)
    guns = any(gun.reach is Reach.RANGED and harms(each, gun, target) for each in friends for gun in each.weapons())
    return guns and not battle.prisoner(unit)


def _best_hold(question: Grab, rng: Random) -> Trooper:
    unit = question.unit
    enemies = targeting.targets(question.battle, unit, lambda each: not why_not_grab(unit, each))
    return max(enemies, key=lambda each: wrestling_chance(unit, each) * _danger(each))


def _best_weapon(question: Move, rng: Random) -> Weapon | Other:
    unit = question.unit
    best = _best_attack(unit, unit.weapons(), _marks(question))
    if best is None:
        return Other.PASS if unit.held_by is None else Other.BREAK_FREE
    return Other.GRAPPLE if _holding_helps(question.battle, best) else best.weapon


def _biggest_weapon(question: Move, rng: Random) -> Weapon | Other:
    unit, marks = question.unit, _marks(question)
    usable = [weapon for weapon in unit.weapons() if any(harms(unit, weapon, each) for each in marks)]
    if not usable:
        return Other.PASS if unit.held_by is None else Other.BREAK_FREE
    return max(usable, key=lambda weapon: weapon.against_mechs.step)


def _targets(question: Target) -> list[Trooper]:
    return targeting.targets(question.battle, question.unit, partial(harms, question.unit, question.weapon))


def _best_target(question: Target, rng: Random) -> Trooper:
    enemies = _targets(question)
    best = _best_attack(question.unit, [question.weapon], enemies) if len(enemies) > 1 else None
    return best.target if best else enemies[0]


def _relaxed_target(question: Target, rng: Random) -> Trooper:
    """Pick at random among the enemies whose armor the weapon can get through."""
    enemies = _targets(question)
    promising = [each for each in enemies if promise(question.unit, question.weapon, each)]
    return targeting.relaxed_pick(question.battle, promising or enemies, rng)


def _any_target(question: Target, rng: Random) -> Trooper:
    return rng.choice(_targets(question))


def _location(question: PickLocation, rng: Random) -> Location:
    pick = min if question.unit is question.target else max
    return pick(question.places(), key=lambda place: severity(question.target, place, question.damage))


def _worst_part(question: Mend, rng: Random) -> DamagedPart:
    return min(damaged_parts(question.battle, question.unit), key=lambda part: part.mech.hp[part.place])


def _answer(question: Answer, rng: Random) -> Test:
    return _ANSWERS.get(question.test, question.test)


_ALWAYS: Tactics = {
    Pick: pick_usual,
    PickLocation: _location,
    Grab: _best_hold,
    Mend: _worst_part,
    Answer: _answer,
    Opposition: lambda question, rng: 7,
}
TACTICS: dict[str, Tactics] = {
    "default": {**_ALWAYS, Move: _best_weapon, Target: _best_target},
    "casual": {**_ALWAYS, Move: _best_weapon, Target: _relaxed_target},
    "aggressive": {**_ALWAYS, Move: _biggest_weapon, Target: _any_target},
}


HOLDING_FIRE: Tactics = {Move: lambda question, rng: Other.PASS}
