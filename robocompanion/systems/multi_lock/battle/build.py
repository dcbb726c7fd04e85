"""All that a battle needs of a sheet."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import sqrt
from typing import NamedTuple

from robocompanion.core.dice.expression import Expression, parse_damage
from robocompanion.core.dice.pools import MAX_POOL
from robocompanion.core.errors import UserError
from robocompanion.core.sheets.review import Problem
from robocompanion.core.sums import Part
from robocompanion.systems.multi_lock.sheets.models import Gun, Launcher, Mecha

_TYPICAL_ROUNDS = 3


@dataclass(frozen=True, eq=False)
class Weapon:
    name: str
    damage: Expression
    aim: Part  # What is added to its strike rolls.
    launcher: int | None = None  # Its place among the sheet's launchers. None for a gun.
    ammunition: int = 0
    volleys: tuple[int, ...] = (1,)

    @cached_property
    def mean(self) -> float:
        """The mean damage of a burst, or of one missile."""
        return self.damage.mean


class Shot(NamedTuple):
    """A gun's burst, which counts as 1, or a volley of so many missiles."""

    weapon: Weapon
    size: int

    @property
    def missiles(self) -> bool:
        return self.weapon.launcher is not None

    @property
    def mean(self) -> float:
        return self.weapon.mean * self.size

    @property
    def label(self) -> str:
        return f"{self.weapon.name} ×{self.size}" if self.missiles else self.weapon.name


@lru_cache(maxsize=1024)
def dice_of(shot: Shot) -> Expression:
    """Return the damage dice of a burst, or of so many missiles that each roll their own."""
    return shot.weapon.damage.times(shot.size)


@dataclass(frozen=True, eq=False)
class Build:
    mecha: Mecha
    weapons: tuple[Weapon, ...]
    shots: tuple[Shot, ...]
    faults: tuple[Problem, ...]  # Why it cannot fight. A weapon at fault is left out.

    @cached_property
    def heaviest_first(self) -> list[Shot]:
        return sorted(self.shots, key=lambda shot: -shot.mean)

    @cached_property
    def gun_damage(self) -> float:
        """The mean damage of its best gun."""
        return max((weapon.mean for weapon in self.weapons if weapon.launcher is None), default=0)

    @cached_property
    def firepower(self) -> float:
        """Its mean damage a round over a typical fight, if every attack were its best and hit."""
        left = self.mecha.attacks * _TYPICAL_ROUNDS
        damage = 0.0
        launchers = [weapon for weapon in self.weapons if weapon.launcher is not None]
        for weapon in sorted(launchers, key=lambda weapon: -weapon.mean * weapon.volleys[-1]):
            if weapon.mean * weapon.volleys[-1] > self.gun_damage:
                fired = min(left, weapon.ammunition // weapon.volleys[-1])
                damage, left = damage + fired * weapon.volleys[-1] * weapon.mean, left - fired
        return (damage + left * self.gun_damage) / _TYPICAL_ROUNDS

    @property
    def weight(self) -> float:
        """How much each point of its M.D.C. counts. Strength is the square root of the two multiplied."""
        mecha = self.mecha
        skill = max(0.25, 1 + (mecha.strike + mecha.dodge + mecha.roll) / 40)
        reactions = (mecha.attacks + 1) / 6  # Attacks are also what a unit defends itself with.
        return max(1, self.firepower) * skill * reactions / 100

    @property
    def strength(self) -> int:
        """Our measure of a unit, since the game has no points. It doubles when M.D.C. and firepower both do."""
        return round(sqrt(self.mecha.mdc * self.weight))


def damage_of(entry: Gun | Launcher) -> Expression:
    """Read the damage of one burst or missile. Raises UserError unless its largest volley can be rolled."""
    damage = parse_damage(entry.damage)
    most = max(entry.volleys, default=1) if isinstance(entry, Launcher) else 1
    if (dice := damage.count * most) > MAX_POOL:
        raise UserError(f"A volley of {most} would roll {dice} dice, and the limit is {MAX_POOL}.")
    return damage


def _weapon(mecha: Mecha, entry: Gun | Launcher, name: str, index: int) -> Weapon:
    damage, aim = damage_of(entry), ("Strike", mecha.strike)
    if isinstance(entry, Gun):
        return Weapon(name, damage, aim)
    volleys = tuple(sorted(set(entry.volleys)))
    aim = aim if entry.guidance is None else ("Guidance", entry.guidance)
    return Weapon(name, damage, aim, launcher=index, ammunition=entry.ammunition, volleys=volleys)


def build(mecha: Mecha) -> Build:
    weapons, faults = [], []
    if not mecha.mdc:
        faults.append(Problem("error", "A mecha needs at least 1 M.D.C.", ("mdc",)))
    if not mecha.attacks:
        faults.append(Problem("error", "A mecha needs at least 1 attack a round.", ("attacks",)))
    lists: dict[str, Sequence[Gun | Launcher]] = {"guns": mecha.guns, "launchers": mecha.launchers}
    for field, entries in lists.items():
        for index, entry in enumerate(entries):
            name = entry.name or f"{field.removesuffix('s').title()} {index + 1}"
            if isinstance(entry, Launcher) and not entry.volleys:
                faults.append(Problem("error", f"{name} needs a volley size.", (field, index, "volleys")))
                continue
            try:
                weapons.append(_weapon(mecha, entry, name, index))
            except UserError as error:
                faults.append(Problem("error", f"{name}: {error}", (field, index, "damage")))
    shots = tuple(Shot(weapon, size) for weapon in weapons for size in weapon.volleys)
    return Build(mecha, tuple(weapons), shots, tuple(faults))
