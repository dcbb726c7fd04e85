"""What changes during a battle."""

from dataclasses import dataclass, field

from robocompanion.core.rules.battle import Battle
from robocompanion.core.rules.fighter import Bookkeeping, Fighter, Unsaved
from robocompanion.systems.iwaku.battle.build import USUAL_GRANT, Build, Pool
from robocompanion.systems.iwaku.sheets.models import FLEES_AT
from robocompanion.systems.iwaku.sheets.seishin import GaugeName

LASTING = -1


@dataclass(slots=True, eq=False, kw_only=True)
class Robot(Fighter):
    """A pilot in a mecha. Each of its `effects` holds the side whose next phase ends it, or LASTING."""

    build: Unsaved[Build]
    armor: int
    energy: int
    seishin_points: Bookkeeping[int]
    morale: int
    # This turn:
    moves: Bookkeeping[int] = 1
    passed: Bookkeeping[bool] = False  # It keeps its move, for a Support Attack.
    targeted: Bookkeeping[bool] = False  # By an attack or by stepping in, but not by being struck back at.
    used_seishin: Bookkeeping[tuple[str, ...]] = ()
    # Toward morale:
    victories: Bookkeeping[int] = 0
    times_attacked: Bookkeeping[int] = 0
    times_mended: Bookkeeping[int] = 0
    was_low: Bookkeeping[bool] = False
    damaged_by: Bookkeeping[tuple[int, ...]] = ()
    # By the index of a Transform: the successes so far, and the turn on which it took effect.
    progress: Bookkeeping[dict[int, int]] = field(default_factory=dict)
    forms: dict[int, int] = field(default_factory=dict)
    # The player's standing choices, by the names of traits:
    held_back: tuple[str, ...] = ()
    to_morale: tuple[str, ...] = ()
    # In the classic edition:
    granted: int = USUAL_GRANT  # The dice that its narration last earned.
    asks_grant: Bookkeeping[bool] = False
    leading: tuple[str, ...] = ()  # The traits that lead the pilot pool, where it is not the best.
    second_rolls: bool = False  # Whether a second trait adds a die instead of a sure success.

    @staticmethod
    def fresh(build: Build) -> "Robot":
        """Make a unit with full gauges."""
        armor, energy, points = build.armor, build.energy, build.seishin_points
        return Robot(build=build, armor=armor, energy=energy, seishin_points=points, morale=build.pilot.morale_level)

    def level(self, gauge: GaugeName) -> int:
        if gauge == "armor":
            return self.armor
        return self.energy if gauge == "energy" else self.morale if gauge == "morale" else self.seishin_points

    def add(self, gauge: GaugeName, amount: int) -> None:
        if gauge == "armor":
            self.armor += amount
        elif gauge == "energy":
            self.energy += amount
        elif gauge == "morale":
            self.morale += amount
        else:
            self.seishin_points += amount

    def refill(self, gauge: GaugeName, amount: int) -> int:
        """Add as much of this amount as the gauge has room for, and return that."""
        self.add(gauge, amount := min(amount, self.missing(gauge)))
        return amount

    def pay(self, pool: Pool) -> tuple[int, int]:
        """Pay for a roll, and return the energy and armor paid. The referee may have left too little for all of it."""
        energy, armor = min(pool.energy, self.energy), min(pool.armor, self.armor - 1)
        self.energy -= energy
        self.armor -= armor
        return energy, armor

    def missing(self, gauge: GaugeName) -> int:
        """Return how far a gauge is from full. Morale has no maximum, so it cannot be asked for."""
        return self.build.maximum[gauge] - self.level(gauge)

    def left(self, gauge: GaugeName) -> int:
        """Return how much an attack on this gauge can take."""
        if gauge == "armor":
            return self.armor - self.indestructible
        return self.energy if gauge == "energy" else self.morale - FLEES_AT

    def opposes(self, other: "Robot") -> bool:
        """Say whether both are still in the fight, on opposite sides. The end of any strike can change that."""
        return self.side != other.side and not (self.out or other.out)


@dataclass(slots=True, eq=False, kw_only=True)
class IwakuBattle(Battle[Robot]):
    phase: int = 0
    up: int = -1  # The unit that was last picked to move.
    gains: list[tuple[int, int, str]] = field(default_factory=list)  # Morale due: (unit, amount, reason).

    @property
    def phase_name(self) -> str:
        side = self.sides[self.phase]
        return f"{side}’ phase" if side.endswith("s") else f"{side} phase"

    @property
    def effects_end(self) -> int:
        """The side whose next phase ends an effect that begins now."""
        return 0 if self.rules["effects-last"] == "turn" else self.phase
