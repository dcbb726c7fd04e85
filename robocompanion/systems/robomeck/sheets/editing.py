"""The edits to a sheet that follow a rule: rolling scores and hit dice, awards, and renaming a mode."""

from random import Random

from robocompanion.core.dice.pools import throw
from robocompanion.core.errors import UserError
from robocompanion.core.sheets.editing import with_value
from robocompanion.core.sheets.sheet import Award, Sheet
from robocompanion.systems.robomeck.sheets.models import ABILITIES, Mecka, Pilot, mode_name, modes_of
from robocompanion.systems.robomeck.sheets.pilot import HIT_DIE, grade, hit_rolls, level, roll_score


def with_rolled_scores(pilot: Pilot, rng: Random) -> Pilot:
    """Roll a pilot's ability scores afresh, each within its grade."""
    return pilot.but(**{each: roll_score(grade(pilot.scores[each]), rng) for each in ABILITIES})


def with_hit_roll(pilot: Pilot, index: int, roll: int) -> Pilot:
    rolls = hit_rolls(pilot)
    return pilot.but(hit_rolls=(*rolls[:index], roll, *rolls[index + 1 :]))


def with_rolled_hit_dice(pilot: Pilot, rng: Random) -> Pilot:
    """Roll the hit die of each level that lacks one."""
    missing = level(pilot) - 1 - len(pilot.hit_rolls)
    if missing < 1:
        raise UserError("Every level has its roll.")
    return pilot.but(hit_rolls=(*pilot.hit_rolls, *throw(rng, missing, HIT_DIE)))


def with_award(sheet: Sheet, points: int, reason: str) -> Pilot:
    if not isinstance(sheet, Pilot) or sheet.role != "character":
        raise UserError(f"Only a player character earns XP, and {sheet.name or 'this'} is not one.")
    if sheet.unspent_xp + points < 0:
        raise UserError(f"{sheet.name or 'This pilot'} has only {sheet.unspent_xp} XP.")
    return with_value(sheet, ("awards",), (*sheet.awards, Award(points=points, reason=reason)))


def with_modes_followed(mecka: Mecka, before: Mecka) -> Mecka:
    """Keep each weapon with its mode, where an edit has renamed that mode."""
    if len(before.modes) != len(mecka.modes):
        return mecka
    weapons = []
    for weapon in mecka.weapons:
        was = modes_of(weapon, before)
        if was and not modes_of(weapon, mecka):
            weapon = weapon.but(mode=mode_name(mecka.modes[was[0]], was[0]))
        weapons.append(weapon)
    return mecka.but(weapons=tuple(weapons))
