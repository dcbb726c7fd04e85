"""What follows a hit. The engine, the forecasts and the tactics all ask `aftermath`."""

from dataclasses import dataclass

from robocompanion.systems.iwaku.battle.build import Pool, UsableFunction
from robocompanion.systems.iwaku.battle.state import Robot
from robocompanion.systems.iwaku.sheets.models import FLEES_AT, AddOn

_NOTHING = Pool()


@dataclass(slots=True)
class Aftermath:
    """A target as a strike leaves it."""

    armor: int
    energy: int
    morale: int
    out: str  # "destroyed", "fled" or "".
    side_effects: tuple[AddOn, ...]  # The weapon's add-ons that took effect.

    @property
    def stopped(self) -> bool:
        """Whether the target can no longer strike."""
        return bool(self.out) or AddOn.STUN in self.side_effects


def aftermath(
    target: Robot, weapon: UsableFunction, hit: bool, amount: int, shaken: bool, owed: Pool = _NOTHING
) -> Aftermath:
    """Work out what a strike leaves of its target, without changing anything.

    Side effects follow any hit, even one whose `amount` is 0. `shaken` says that Hybrid Morale's second pool beat the
    defense. `owed` is a defense that the target has yet to pay for.
    """
    armor, energy, morale = target.armor - owed.armor, target.energy - owed.energy, target.morale
    add_ons = weapon.add_ons if hit else ()
    effects: tuple[AddOn, ...] = (AddOn.DRAIN,) if add_ons and AddOn.DRAIN in add_ons and energy else ()
    if weapon.gauge == "armor":
        armor = armor - amount if amount < armor else min(armor, int(target.indestructible))
    elif weapon.gauge == "energy":
        energy = max(0, energy - amount)
    else:
        morale = max(FLEES_AT, morale - amount)
    if armor and (add_ons or shaken):
        if AddOn.HYBRID_ENERGY in add_ons and energy:
            energy, effects = energy - 1, (*effects, AddOn.HYBRID_ENERGY)
        if (AddOn.HYBRID_MORALE in add_ons if weapon.classic else shaken) and morale > FLEES_AT:
            morale, effects = morale - 1, (*effects, AddOn.HYBRID_MORALE)
        if AddOn.STUN in add_ons:
            effects += (AddOn.STUN,)
    return Aftermath(armor, energy, morale, "destroyed" if not armor else "fled" if morale <= FLEES_AT else "", effects)
