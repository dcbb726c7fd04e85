"""A build: a unit's sheets in the form that a battle reads. `building.py` makes one."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from robocompanion.core.sums import Part, total
from robocompanion.systems.iwaku.battle.damage import AttackModifiers, DefenseModifiers
from robocompanion.systems.iwaku.sheets.editions import Edition
from robocompanion.systems.iwaku.sheets.models import AddOn, Function, Mecha, Pilot, Trait, Trigger
from robocompanion.systems.iwaku.sheets.seishin import GaugeName, Seishin

USUAL_GRANT = 10  # Narration dice, in the classic edition.
_NO_ATTACK, _NO_DEFENSE = AttackModifiers(), DefenseModifiers()


class Use(Enum):
    ATTACK = auto()
    DEFENSE = auto()
    RAISE = auto()
    MEND = auto()  # Repair or Restore.
    TRANSFORM = auto()
    REVERT = auto()
    PASSIVE_RESTORE = auto()


class Stance(StrEnum):
    """How a strike is met. COUNTER stands for any defense without a Total Defense bonus."""

    COUNTER = "counter"
    EXTRA_DIE = "extra-die"
    REDUCE = "reduce"


# On Python 3.11, looking a member up on its enum takes a tenth of a simulated battle's time.
ATTACK, DEFENSE, RAISE, MEND, TRANSFORM, REVERT, _ = Use
COUNTER, EXTRA_DIE, REDUCE = Stance


class PilotPool(NamedTuple):
    """The half of a classic roll that goes against a trait's rank."""

    trait: str = ""
    rank: int = 0
    parts: tuple[Part, ...] = ()
    sure: int = 0  # Successes that need no die.

    @property
    def dice(self) -> int:
        return total(self.parts)


@dataclass(slots=True, unsafe_hash=True)
class Pool:
    """One use of a function: its dice, what it costs, and what else it brings. Pools that roll alike are equal."""

    parts: Sequence[Part] = field(default=(), compare=False)
    morale_parts: Sequence[Part] = field(default=(), compare=False)  # Hybrid Morale's second pool.
    energy: int = 0
    armor: int = 0
    attack_mods: AttackModifiers = _NO_ATTACK
    defense_mods: DefenseModifiers = _NO_DEFENSE
    pilot: PilotPool | None = None  # In the classic edition, where the other dice are the mecha pool.
    dice: int = field(init=False)
    morale_dice: int = field(init=False)

    def __post_init__(self) -> None:
        self.dice, self.morale_dice = max(0, total(self.parts)), max(0, total(self.morale_parts))


@dataclass(slots=True, eq=False, kw_only=True)
class UsableFunction:
    """A function as this pilot can use it. One that has several uses, such as a Transform, makes one for each."""

    index: int
    name: str
    use: Use
    written: Function  # As the sheet has it.
    add_ons: dict[AddOn, int]
    gauge: GaugeName  # What it takes or gives.
    rank: int
    hits: range  # The faces that succeed.
    bare: Pool  # Without traits or effects.
    traits: list[Trait]  # Those that can aid it, best first.
    most_traits: int | None  # How many of them can aid one roll.
    unlocked_by: list[int]
    removed_by: list[int]
    needs: int  # Successes, for a Transform.
    always_usable: bool
    targets: int
    long_ranged: bool
    inflicts: tuple[str, ...]  # The effects that its hits leave.
    classic: bool = False  # Whether it rolls the classic edition's two pools.
    by_faces: bool = False  # Whether the sum of its faces counts, for Anomalous Paradox.
    paradox: bool = False  # Whether its hits can bring an Anomalous Paradox.
    varies: bool = False  # Whether its pool can differ from `bare` when no effect is at work.


class PoolResult(NamedTuple):
    """How a pool's dice fell."""

    successes: int = 0
    pips: int = 0  # The sum of the faces, which only Anomalous Paradox needs.
    by_pilot: int = 0  # Those of the `successes` that a classic pilot pool brought.
    on_morale: int = 0  # The successes of Hybrid Morale's second pool.


@dataclass(slots=True, eq=False, kw_only=True)
class Build:
    """A unit's starting values, and its functions sorted by when they can be used."""

    edition: Edition
    pilot: Pilot
    mecha: Mecha
    armor: int
    energy: int
    seishin_points: int
    maximum: dict[GaugeName, int]
    gains: dict[Trigger, int]
    seishin: list[Seishin]
    moves: list[UsableFunction]
    attacks: list[UsableFunction]  # Those of the moves.
    aids: list[UsableFunction]  # The other moves.
    defenses: list[UsableFunction]
    plain_defenses: list[UsableFunction]  # Those that work outside Total Defense.
    total_defenses: list[UsableFunction]  # Those that work within it.
    covers: list[UsableFunction]  # Those with which it can step in for an ally.
    counters: list[UsableFunction]
    counterstrikes: list[UsableFunction]
    support_attacks: list[UsableFunction]
    stances: tuple[Stance, ...] = (EXTRA_DIE, REDUCE)  # The ways to take Total Defense.
    # Only in the classic edition:
    classic: bool = False
    passive_counters: Sequence[UsableFunction] = ()  # Those of the counters that can follow Total Defense.
    passive_restores: Sequence[UsableFunction] = ()
