"""Problems and derived values of a sheet. Nothing on it has a price."""

from robocompanion.core.sheets.review import Problem, Review, explained
from robocompanion.core.sums import Part
from robocompanion.systems.multi_lock.battle.build import Weapon, build
from robocompanion.systems.multi_lock.battle.state import HITS_ON
from robocompanion.systems.multi_lock.sheets.models import Mecha


def _lowest_hit(weapon: Weapon) -> list[Part]:
    """Return the parts that add up to the lowest face on which a weapon hits."""
    label, bonus = weapon.aim
    needed = HITS_ON - bonus
    parts, face = [("A strike needs", HITS_ON), (label, -bonus)], min(max(needed, 1), 20)
    return parts if face == needed else [*parts, ("The faces of a d20", face - needed)]


def review(mecha: Mecha) -> Review:
    built = build(mecha)
    problems, derived = list(built.faults), []
    for weapon in built.weapons:
        field = ("guns",) if weapon.launcher is None else ("launchers", weapon.launcher)
        derived.append(explained(f"{weapon.name} hits on", _lowest_hit(weapon), field))
        if weapon.launcher is None:
            continue
        most = weapon.volleys[-1]
        mean = round(weapon.mean * most)
        derived.append(explained(f"{weapon.name} ×{most} mean", [(f"{most} times {weapon.damage}", mean)], field))
        if weapon.ammunition < most:
            message = f"{weapon.name} holds too few missiles for a volley of {most}."
            problems.append(Problem("warning", message, (*field, "ammunition")))
    if not mecha.guns and not mecha.launchers:
        problems.append(Problem("warning", "With no gun or launcher, it can only dodge.", ("guns",)))
    elif not mecha.guns:
        problems.append(Problem("hint", "With no gun, it cannot attack once its missiles are gone.", ("guns",)))
    derived.append(
        explained("Damage a round", [("Mean of three rounds of hits", round(built.firepower))], ("attacks",))
    )
    return Review(problems=tuple(problems), tier=f"Strength {built.strength}", derived=tuple(derived))
