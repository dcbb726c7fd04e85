"""What changes during a battle."""

from dataclasses import dataclass, field
from typing import NamedTuple

from robocompanion.core.dice.expression import Expression
from robocompanion.core.rules.events import GaugeChange
from robocompanion.core.rules.fighter import Unsaved
from robocompanion.core.rules.initiative.rounds import Actor, Rounds
from robocompanion.core.sums import total
from robocompanion.systems.robomeck.battle.build import Armament, Build, Form
from robocompanion.systems.robomeck.sheets.models import MEDIUM, POINT_BLANK

PARTIAL_COVER, FULL_COVER = "Partial cover", "Full cover"
KNOCKED_DOWN, BLINDED, STUNNED, DYING = "Knocked down", "Blinded", "Stunned", "Dying"
WITHDRAWING, FLEEING, ASSISTING = "Withdrawing", "Fleeing", "Assisting"
# These are aimed at an enemy, whose id plus 1 they hold.
GRABBING, GRAPPLING, LUNGING, DIVING = "Grabbing", "Grappling", "Lunging at", "Diving at"
ONE_TURN = 1  # What BLINDED holds when it ends after the unit's next turn. DYING holds the hp below 0.

DEAD, EJECTED, SALVAGEABLE, KNOCKED_OUT, SCRATCHED = "Pilot dead", "Ejected", "Salvageable", "Thrown clear", "Scratched"
_OUTCOMES = {
    DEAD: "killed",
    EJECTED: "ejected",
    SALVAGEABLE: "crash-landed",
    KNOCKED_OUT: "thrown clear",
    SCRATCHED: "only scratched",
}
AMMUNITION = "ammunition "  # A gauge's key, before the weapon's index.

# Those that the referee can add.
EFFECTS = {
    PARTIAL_COVER: "Only a called shot hits it. One hit destroys the cover.",
    FULL_COVER: "It neither attacks nor is hit. One hit destroys the cover.",
    KNOCKED_DOWN: "It must use its move to get up.",
    BLINDED: "It can attack only at Close range, and its sensors are out.",
    STUNNED: "The pilot loses their next turn.",
}


@dataclass(slots=True, eq=False, kw_only=True)
class Craft(Actor):
    """A pilot in a mecka, vehicle or ship, or a person on foot."""

    build: Unsaved[Build]
    mhp: int
    hp: int
    fortune: int
    xp: int
    mode: int = 0
    used: dict[int, int] = field(default_factory=dict)  # Ammunition, by weapon.
    # By enemy, where it is not the opening range. Only the units of side 0 keep these.
    bands: dict[int, int] = field(default_factory=dict)
    detected: bool = False
    surprises: bool = False
    roll_off: tuple[int, ...] = ()  # Its initiative d20, then those that broke ties.
    fate: str = ""  # What became of the pilot when the unit went out.
    tended: str = ""  # "aid" or "rest", once the present wounds have had either.
    awards: tuple[tuple[int, str], ...] = ()
    had_outrageous_fortune: bool = False
    # This turn:
    changed_mode: bool = False
    moved: bool = False
    fired: tuple[int, ...] = ()

    @property
    def form(self) -> Form:
        return self.build.forms[self.mode]

    @property
    def vitality(self) -> int:
        return self.mhp if self.build.mecka else self.hp

    @property
    def mac(self) -> int:
        """What an attack roll must reach now."""
        return self.form.mac + total(self.defense_modifiers) if self.defense_modifiers else self.form.mac

    @property
    def armor_class(self) -> str:
        """What an attack must reach, such as "MAC 14", or "AC 12" on foot."""
        return f"{'MAC' if self.build.mecka else 'AC'} {self.mac}"

    @property
    def outcome(self) -> str:
        """How it went out. For the destroyed craft of a named pilot, this is the pilot's fate."""
        return _OUTCOMES[self.fate] if self.out == "destroyed" and self.fate and self.build.named else self.out

    @property
    def dead(self) -> bool:
        return bool(self.out) and self.fate == DEAD

    @property
    def wrecked(self) -> bool:
        """Out of MHP, with the pilot still aboard."""
        return not self.mhp and not self.out and self.build.mecka is not None

    @property
    def cover(self) -> str:
        return FULL_COVER if FULL_COVER in self.effects else PARTIAL_COVER if PARTIAL_COVER in self.effects else ""

    def gain_xp(self, points: int) -> GaugeChange:
        self.xp += points
        return GaugeChange(self.id, "xp", self.xp - points, self.xp)

    def ammunition(self, weapon: Armament) -> int:
        """What is left for a weapon that counts its ammunition."""
        return (weapon.ammunition or 0) - self.used.get(weapon.index, 0)

    def spend_ammunition(self, weapon: Armament, shots: int) -> tuple[GaugeChange, ...]:
        """Use up shots or missiles. Returns the change to the weapon's gauge, if it has one."""
        if weapon.ammunition is None:
            return ()
        before = self.ammunition(weapon)
        after = max(0, before - shots)
        self.used[weapon.index] = weapon.ammunition - after
        return (GaugeChange(self.id, f"{AMMUNITION}{weapon.index}", before, after),)

    def lose_cover(self) -> None:
        self.effects.pop(PARTIAL_COVER, None)
        self.effects.pop(FULL_COVER, None)

    def salvo(self, weapon: Armament) -> int:
        """How many shots or missiles the weapon can fire this round."""
        return weapon.volley if weapon.ammunition is None else min(weapon.volley, self.ammunition(weapon))


@dataclass(slots=True, eq=False, kw_only=True)
class RobomeckBattle(Rounds[Craft]):
    opening: int = MEDIUM  # The range between two units until one of them changes it.
    opened: bool = False
    ordered: int = 0  # The last round whose initiative is settled.

    def band(self, unit: Craft, enemy: Craft) -> int:
        return enemy.bands.get(unit.id, self.opening) if unit.side else unit.bands.get(enemy.id, self.opening)

    def set_band(self, unit: Craft, enemy: Craft, band: int) -> None:
        keeper, other = (enemy, unit) if unit.side else (unit, enemy)
        keeper.bands[other.id] = band
        if band > POINT_BLANK:
            for holder, held in ((unit, enemy), (enemy, unit)):
                if self.held(holder) is held:
                    self.let_go(holder)

    def aim_effect(self, unit: Craft, effect: str, enemy: Craft) -> None:
        unit.effects[effect] = enemy.id + 1

    def aimed_at(self, unit: Craft, effect: str) -> Craft | None:
        """The enemy at whom an effect of this unit's is aimed, while it is in the fight and an enemy."""
        enemy = self.units[place - 1] if (place := unit.effects.get(effect)) else None
        return enemy if enemy and not enemy.out and enemy.side != unit.side else None

    def held(self, unit: Craft) -> Craft | None:
        """The enemy that this unit has grabbed or is grappling."""
        return (self.aimed_at(unit, GRAPPLING) or self.aimed_at(unit, GRABBING)) if unit.effects else None

    def holders(self, unit: Craft) -> list[Craft]:
        return [enemy for enemy in self.standing[1 - unit.side] if enemy.effects and self.held(enemy) is unit]

    def wrestling(self, unit: Craft) -> bool:
        """Whether this unit pins an enemy, or is pinned."""
        for enemy in self.standing[1 - unit.side]:
            if GRAPPLING in enemy.effects and self.aimed_at(enemy, GRAPPLING) is unit:
                return True
        return GRAPPLING in unit.effects and self.aimed_at(unit, GRAPPLING) is not None

    def let_go(self, unit: Craft) -> None:
        unit.effects.pop(GRABBING, None)
        unit.effects.pop(GRAPPLING, None)

    def end_turn(self, unit: Craft) -> None:
        """End a unit's turn. Call it once the unit has chosen, so that an action cut short is not taken twice."""
        self.spend_action(unit)
        unit.changed_mode, unit.moved, unit.fired = False, False, ()
        if unit.effects:
            for effect in (STUNNED, WITHDRAWING, FLEEING, LUNGING, DIVING):
                unit.effects.pop(effect, None)
            if unit.effects.get(BLINDED) == ONE_TURN:
                del unit.effects[BLINDED]


@dataclass(slots=True)
class Shot:
    """One attack on one target, as it will be rolled."""

    unit: Craft
    weapon: Armament
    target: Craft
    missiles: int = 1
    rolls: int = 1  # Attack rolls that must all succeed: none at point blank, two for a called shot.
    cockpit: bool = False
    at_cover: bool = False  # It can do no more than destroy the target's cover.
    backlash: int = 0  # The percentage of the damage that the attacker takes.

    @property
    def harmless_to_hull(self) -> bool:
        """Whether it is a firearm's shot at a craft, which can shake the pilot but takes no MHP."""
        return self.weapon.firearm is not None and self.target.build.mecka is not None

    @property
    def damage(self) -> Expression:
        return self.weapon.damage.plus(self.weapon.extra * (self.missiles - 1))

    def call(self, *, cockpit: bool) -> None:
        """Make it a called shot."""
        self.rolls, self.cockpit = 2, cockpit

    def self_damage(self, damage: int) -> int:
        return damage * self.backlash // 100


class Rungs(NamedTuple):
    """A unit's standing on the initiative ladder. Rungs are compared in this order, and the higher goes first."""

    firing_range: int
    air_over_ground: bool
    speed: int
    enhanced_dex: int
    seen: bool  # A roll-off against a hidden unit would give it away, so that unit loses the tie.
