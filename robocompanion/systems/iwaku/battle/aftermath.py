"""What follows a hit. The engine, the forecasts and the tactics all ask `aftermath`."""

from dataclasses import dataclass

from robocompanion.systems.iwaku.battle.build import Pool, UsableFunction
from robocompanion.systems.iwaku.battle.state import Robot
from robocompanion.systems.iwaku.sheets.models import FLEES_AT, AddOn
from robocompanion.systems.iwaku.sheets.seishin import INVINCIBILITY, STUNNED

_NOTHING = Pool()


@dataclass(slots=True)
class Aftermath:
    """A target as a strike leaves it."""

    armor: int
    energy: int
    morale: int
    out: str = ""  # "destroyed", "fled" or "".
    absorbed: bool = False  # Whether it was hit for nothing, which uses up any Invincibility.
    effects: tuple[str, ...] = ()  # Those that it gains.
    drained: int = 0  # The energy that Drain gives the attacker.
    sapped: bool = False  # Whether Hybrid Energy took a point.
    shaken: bool = False  # Whether Hybrid Morale did.

    @property
    def stopped(self) -> bool:
        """Whether the target can no longer strike."""
        return bool(self.out) or STUNNED in self.effects

    def apply(self, target: Robot, effects_end: int) -> None:
        """Give the target these gauges and effects. The engine passes the unit itself, and the odds a copy."""
        target.armor, target.energy, target.morale = self.armor, self.energy, self.morale
        if self.absorbed:
            target.effects.pop(INVINCIBILITY, None)
        for effect in self.effects:
            target.effects[effect] = effects_end


def aftermath(
    target: Robot, weapon: UsableFunction, hit: bool, amount: int, shaken: bool, owed: Pool = _NOTHING
) -> Aftermath:
    """Work out what a strike leaves of its target, without changing anything.

    Side effects follow any hit, even one whose `amount` is 0. `shaken` says that Hybrid Morale's own pool, if it has
    one, beat the defense. `owed` is a defense that the target has yet to pay for.
    """
    armor, energy, morale = target.armor - owed.armor, target.energy - owed.energy, target.morale
    if weapon.gauge == "armor":
        armor = armor - amount if amount < armor else min(armor, int(target.indestructible))
    elif weapon.gauge == "energy":
        energy = max(0, energy - amount)
    else:
        morale = max(FLEES_AT, morale - amount)
    after = Aftermath(armor, energy, morale)
    after.absorbed = hit and not amount
    if weapon.add_ons:
        add_ons = weapon.add_ons if hit else ()
        if AddOn.DRAIN in add_ons and target.energy > owed.energy:
            after.drained = 1
        if armor and hit:
            after.effects = weapon.inflicts
        if armor and energy and AddOn.HYBRID_ENERGY in add_ons:
            after.energy, after.sapped = energy - 1, True
        if armor and morale > FLEES_AT and (shaken if weapon.bare.morale_parts else AddOn.HYBRID_MORALE in add_ons):
            after.morale, after.shaken = morale - 1, True
    after.out = "destroyed" if not armor else "fled" if after.morale <= FLEES_AT else ""
    return after
