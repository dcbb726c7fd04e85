"""What each roll needs, for its prompt and its line of the log."""

from robocompanion.core.rules.table import Terms
from robocompanion.core.sums import Part
from robocompanion.systems.rogue_space.battle.rolls import Test, net_damage
from robocompanion.systems.rogue_space.battle.state import Trooper
from robocompanion.systems.rogue_space.sheets.catalog import SHIELD, RatingDice


def test(unit: Trooper, test: Test, rival: Trooper | None, *, more: tuple[Part, ...], needed: int | None) -> Terms:
    adds = (*unit.modifiers(test, rival), *more)
    if rival is None:
        return Terms(adds=adds, needed=needed)
    if needed is None:
        return Terms(f"It must beat the roll of {rival.name}", adds)
    about = f"It must match the total of {rival.name}"
    return Terms(about, adds, needed=needed, goal=f"to match {rival.name}", pass_or_fail=True, against=[rival])


def damage(dice: RatingDice) -> Terms:
    return _keeping(dice, Terms("The target’s armor roll comes off it"))


def _keeping(dice: RatingDice, terms: Terms) -> Terms:
    """Add to the terms which die a rating keeps."""
    return terms._replace(keep=int(dice.keep != "sum"), lowest=dice.keep == "lowest")


def _always_stopped(target: Trooper, damage: int) -> bool:
    dice = target.build.catalog.dice.get(target.build.armor)
    return not net_damage(damage, dice.result([1] * dice.dice) if dice else 0, target.shield())


def location(target: Trooper, damage: int) -> Terms:
    about = ", ".join(f"{faces} {place}" for place, faces in target.build.catalog.faces.items())
    return Terms(about, moot=_always_stopped(target, damage), against=[target])


def armor(dice: RatingDice, target: Trooper, damage: int) -> Terms:
    adds, moot = [(SHIELD.name, target.shield())], _always_stopped(target, damage)
    return _keeping(dice, Terms(adds=adds, needed=damage, goal="to stop all the damage", moot=moot))
