"""What changes during a battle, and the rules that only read it."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from robocompanion.core.rules.events import GaugeChange
from robocompanion.core.rules.fighter import Unsaved
from robocompanion.core.rules.initiative.rolled import InitiativeFighter
from robocompanion.core.rules.initiative.rounds import Rounds
from robocompanion.core.sums import Part
from robocompanion.systems.multi_lock.battle.build import Build, Shot, Weapon
from robocompanion.systems.multi_lock.battle.interception import GUN, Interception, intercept
from robocompanion.systems.multi_lock.house_rules import Variant

HITS_ON = 5
TOO_MANY_TO_DODGE = 4
LAUNCHER = "launcher-"  # A gauge's key, before the launcher's index.


class D20(NamedTuple):
    """A d20 as it was rolled."""

    face: int
    total: int
    modifiers: tuple[Part, ...] = ()

    @property
    def critical(self) -> bool:
        return self.face == 20

    @property
    def strikes(self) -> bool:
        return self.critical or self.total >= HITS_ON

    def matches(self, strike: "D20") -> bool:
        """Whether this dodge or roll with impact works."""
        return self.critical if strike.critical else self.total >= strike.total

    def intercepts(self, strike: "D20") -> bool:
        """Whether this interception works."""
        return self.critical if strike.critical else self.strikes


@dataclass(slots=True, eq=False, kw_only=True)
class Machine(InitiativeFighter):
    """A mecha in a fight. Its `actions` are the attacks that it has left this round."""

    build: Unsaved[Build]
    mdc: int
    ammunition: list[int]  # By launcher.

    @property
    def vitality(self) -> int:
        return self.mdc

    # What it adds to each kind of d20, apart from the referee's bonus.

    def to_strike(self, weapon: Weapon) -> tuple[Part, ...]:
        return (weapon.aim, *self.attack_modifiers)

    def to_intercept(self, weapon: Weapon) -> tuple[Part, ...]:
        return (weapon.aim, *self.defense_modifiers)

    @property
    def to_dodge(self) -> tuple[Part, ...]:
        return (("Dodge", self.build.mecha.dodge), *self.defense_modifiers)

    @property
    def to_roll(self) -> tuple[Part, ...]:
        return (("Roll", self.build.mecha.roll), *self.defense_modifiers)

    # Missiles

    def why_not_fire(self, shot: Shot) -> str:
        if shot.weapon.launcher is None or (left := self.ammunition[shot.weapon.launcher]) >= shot.size:
            return ""
        return f"Only {left} left" if left else "No missiles left"

    def fire(self, shot: Shot) -> tuple[GaugeChange, ...]:
        """Spend a shot's missiles. Returns the change to its launcher's gauge, if it has one."""
        launcher = shot.weapon.launcher
        if launcher is None:
            return ()
        before = self.ammunition[launcher]
        self.ammunition[launcher] = max(0, before - shot.size)
        return (GaugeChange(self.id, f"{LAUNCHER}{launcher}", before, self.ammunition[launcher]),)


@dataclass(slots=True, eq=False, kw_only=True)
class MultiLockBattle(Rounds[Machine]):
    blasts: bool = False  # Whether the referee is asked who is in each blast.
    interceptions: Unsaved[dict[tuple[int, int], Interception]] = field(default_factory=dict)  # A cache.

    def target_counts(self, shot: Shot, enemies: int) -> tuple[int, ...]:
        """Return the numbers of targets that the house rules let a shot have, among so many enemies."""
        return _target_counts(shot.size, enemies, self.rules["multi-lock"], self.rules["exact-split"])

    def can_split(self, shot: Shot, count: int) -> bool:
        return count in self.target_counts(shot, count)

    def interception(self, incoming: int, counter: Shot) -> Interception:
        """Return what a shot that strikes does to so many incoming missiles."""
        sizes = incoming, counter.size if counter.missiles else GUN
        if sizes not in self.interceptions:
            self.interceptions[sizes] = intercept(Variant(self.rules["interception"]), *sizes, self.rules)
        return self.interceptions[sizes]


class Inbound(NamedTuple):
    """One target's share of an attack whose strike has been rolled."""

    attacker: Machine
    target: Machine
    share: Shot
    strike: D20


@lru_cache(maxsize=1024)
def _target_counts(missiles: int, enemies: int, multi_lock: str, exact_split: str) -> tuple[int, ...]:
    most = min(enemies, missiles if multi_lock == "yes" else 1)
    return tuple(count for count in range(1, most + 1) if exact_split == "no" or not missiles % count)


@lru_cache(maxsize=1024)
def shares(missiles: int, targets: int) -> tuple[int, ...]:
    """Split missiles as evenly as possible. The first targets take any extra."""
    each, extra = divmod(missiles, targets)
    return (each + 1,) * extra + (each,) * (targets - extra)


def split(shot: Shot, targets: list[Machine]) -> dict[Machine, Shot]:
    """Give each target its share of a shot."""
    if len(targets) == 1:  # Most shots have one target, and this spares the simulator the rest.
        return {targets[0]: shot}
    sizes = shares(shot.size, len(targets))
    return {target: Shot(shot.weapon, size) for target, size in zip(targets, sizes, strict=True)}


def damage_taken(rolled: int, doubled: bool, halvings: int) -> int:
    """Return what rolled damage comes to. Each halving rounds down."""
    return (rolled * (2 if doubled else 1)) >> halvings
