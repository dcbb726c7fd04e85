"""How a target can answer its share of an attack."""

from enum import StrEnum

from robocompanion.systems.multi_lock.battle.build import Shot
from robocompanion.systems.multi_lock.battle.state import TOO_MANY_TO_DODGE, Machine


class Evasion(StrEnum):
    DODGE = "Dodge"
    TAKE = "Take the hit"


Reaction = Evasion | Shot  # A shot is an interception.


def reactions(target: Machine, share: Shot) -> dict[Reaction, str]:
    """Each reaction, with why it cannot be made."""
    spent = "" if target.actions > 0 else "No attack left to spend"
    swamped = "Four or more missiles cannot be dodged" if share.size >= TOO_MANY_TO_DODGE else ""
    found: dict[Reaction, str] = {Evasion.DODGE: swamped or spent}
    matched = None
    for counter in target.build.shots if share.missiles else ():
        if counter.weapon is not matched:  # Past the first volley that matches the share, more would be wasted.
            found[counter] = spent or target.why_not_fire(counter)
            matched = counter.weapon if counter.size >= share.size else None
    found[Evasion.TAKE] = ""
    return found


def open_reactions(target: Machine, share: Shot) -> list[Reaction]:
    return [reaction for reaction, why_not in reactions(target, share).items() if not why_not]
