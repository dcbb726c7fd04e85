"""What each roll needs, for its prompt and its line of the log."""

from collections.abc import Callable

from robocompanion.core.rules.table import Terms
from robocompanion.core.sums import Part
from robocompanion.systems.multi_lock.battle.build import dice_of
from robocompanion.systems.multi_lock.battle.interception import Interception, survivors
from robocompanion.systems.multi_lock.battle.state import D20, HITS_ON, Inbound, Machine, MultiLockBattle, damage_taken

_NATURAL_20 = Terms("Only a natural 20 will do")


def adding(unit: Machine, parts: tuple[Part, ...], terms: Callable[[], Terms]) -> Terms:
    """Return the terms of a d20, with what the unit adds to it."""
    return terms()._replace(adds=parts + unit.bonus_parts)


def strike() -> Terms:
    return Terms(needed=HITS_ON, goal="to be on target")


def _matching(inbound: Inbound, goal: str) -> Terms:
    """Return the terms of a roll that must match the strike."""
    if inbound.strike.critical:
        return _NATURAL_20
    about, needed = f"It must match the strike {goal}", inbound.strike.total
    return Terms(about, needed=needed, goal=goal, pass_or_fail=True, against=[inbound.attacker])


def dodge(inbound: Inbound) -> Terms:
    return _matching(inbound, "to dodge")


def impact(inbound: Inbound, rolled: int, blast: bool) -> Terms:
    halved = damage_taken(rolled, inbound.strike.critical, halvings=blast + 1)
    doomed = halved >= inbound.target.losable
    return _matching(inbound, "to halve the damage")._replace(moot=doomed, against=[inbound.attacker])


def interception(strike: D20) -> Terms:
    return _NATURAL_20 if strike.critical else Terms(needed=HITS_ON, goal="to intercept", pass_or_fail=True)


def leftovers(interception: Interception) -> Terms:
    if not interception.bands:
        return Terms("Each success shoots down one more")
    bands = ", ".join(f"{highest} or less shoots down {destroyed} more" for highest, destroyed in interception.bands)
    return Terms(bands, moot=len(survivors(interception)) == 1)


def damage(battle: MultiLockBattle, inbound: Inbound) -> Terms:
    _, target, share, strike = inbound
    least = damage_taken(dice_of(share).lowest, strike.critical, halvings=int(share.missiles))
    doomed = least >= target.losable and not (share.missiles and battle.blasts)
    about = "Twice the total, for the natural 20," if strike.critical else "The total"
    return Terms(f"{about} is the damage of {share.label} to {target.name}", moot=doomed, against=[target])
