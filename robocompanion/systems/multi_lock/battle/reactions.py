"""How a target can answer its share of an attack."""

from enum import StrEnum

from robocompanion.systems.multi_lock.battle.build import Shot
from robocompanion.systems.multi_lock.battle.state import TOO_MANY_TO_DODGE, Machine


class Evasion(StrEnum):
    DODGE = "Dodge"
    TAKE = "Take the hit"


Reaction = Evasion | Shot  # A shot is an interception.


def reactions(target: Machine, share: Shot) -> dict[Reaction, str]:
    """List a target's reactions, each with why it cannot be made, or with "" if it can."""
    no_attack = "" if target.actions > 0 else "No attack left to spend"
    too_many = "Four or more missiles cannot be dodged" if share.size >= TOO_MANY_TO_DODGE else ""
    found: dict[Reaction, str] = {Evasion.DODGE: too_many or no_attack}
    matched = None
    for counter in target.build.shots if share.missiles else ():
        if counter.weapon is not matched:  # Past the first volley that matches the share, more would be wasted.
            found[counter] = no_attack or target.why_not_fire(counter)
            matched = counter.weapon if counter.size >= share.size else None
    found[Evasion.TAKE] = ""
    return found


def open_reactions(target: Machine, share: Shot) -> list[Reaction]:
    """List the reactions that a target can make. Taking the hit is always the last."""
    return [reaction for reaction, why_not in reactions(target, share).items() if not why_not]
