"""Problems and derived values of a sheet. Nothing on it has a price."""

from robocompanion.core.sheets.review import Problem, Review, explained
from robocompanion.systems.multi_lock.battle.build import build
from robocompanion.systems.multi_lock.battle.state import HITS_ON
from robocompanion.systems.multi_lock.sheets.models import Mecha


def review(mecha: Mecha) -> Review:
    built = build(mecha)
    problems, derived = list(built.faults), []
    for weapon in built.weapons:
        field = ("guns",) if weapon.launcher is None else ("launchers", weapon.launcher)
        needs = [("A strike needs", HITS_ON), (weapon.aim[0], -weapon.aim[1])]
        if limit := min(max(HITS_ON - weapon.aim[1], 1), 20) - (HITS_ON - weapon.aim[1]):
            needs.append(("The faces of a d20", limit))
        derived.append(explained(f"{weapon.name} hits on", needs, field))
        if weapon.launcher is None:
            continue
        most = weapon.volleys[-1]
        mean = round(weapon.damage.mean * most)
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
