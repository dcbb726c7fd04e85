"""From two numbers of successes to damage. The engine, the log and the odds all call these functions."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from robocompanion.core.sums import Part, total
from robocompanion.systems.iwaku.sheets.models import AddOn
from robocompanion.systems.iwaku.sheets.seishin import DIRECT_HIT, HOT_BLOOD, INVINCIBILITY, IRON_WALL, SOUL


class AttackModifiers(NamedTuple):
    """All that an attacker brings to a strike, besides its dice."""

    increased_damage: int = 0
    improved_critical: int = 0
    on_morale: int = 0  # The most morale that it can take, for a strike that no damage modifier applies to.
    concentration: bool = False
    analysis: bool = False
    luck: bool = False
    lock_on: bool = False
    direct_hit: bool = False
    boost: str = ""  # Soul or Hot Blood.
    by_pools: bool = False  # The classic edition's one critical comes from the pools, not from the totals.
    each_pool_wins: bool = False

    @staticmethod
    def of(add_ons: Mapping[AddOn, int]) -> "AttackModifiers":
        return AttackModifiers(add_ons.get(AddOn.INCREASED_DAMAGE, 0), add_ons.get(AddOn.IMPROVED_CRITICAL, 0))

    @property
    def bonus(self) -> int:
        return self.concentration + self.analysis

    @property
    def bonus_parts(self) -> list[Part]:
        """The successes that seishin add to the attack."""
        return [(name, 1) for name, has in (("Concentration", self.concentration), ("Analysis", self.analysis)) if has]


class DefenseModifiers(NamedTuple):
    """All that a defender brings to a strike, besides its dice."""

    critical_defense: bool = False
    reduce_damage: bool = False
    braced: bool = False  # Total Defense, for 1 less damage.
    concentration: bool = False
    flash: bool = False
    iron_wall: bool = False
    invincible: bool = False
    defenseless: bool = False  # In the classic edition, any attack overwhelms a unit with no defense to roll.

    @staticmethod
    def of(add_ons: Mapping[AddOn, int]) -> "DefenseModifiers":
        return DefenseModifiers(AddOn.CRITICAL_DEFENSE in add_ons, AddOn.REDUCE_DAMAGE in add_ons)


class Outcome(NamedTuple):
    hit: bool
    damage: int


def totals(rolled: int, defended: int, attack_mods: AttackModifiers, defense_mods: DefenseModifiers) -> tuple[int, int]:
    """Return the successes that count for the attack and for the defense."""
    attack, defense = rolled + attack_mods.bonus, defended + defense_mods.concentration
    if defense_mods.flash:
        return 0, defense
    return (defense + 1 if (attack_mods.lock_on or defense_mods.defenseless) and attack <= defense else attack), defense


def calls_for_luck(rolled: int, defended: int, attack_mods: AttackModifiers, defense_mods: DefenseModifiers) -> bool:
    """Say whether Luck rolls the attack again. It comes before Lock-on, and is not wasted on a hit or against Flash."""
    fails = rolled + attack_mods.bonus <= defended + defense_mods.concentration
    return attack_mods.luck and fails and not (defense_mods.flash or defense_mods.defenseless)


def overwhelms(attack: int, defense: int) -> bool:
    return attack > defense and attack >= 3 * defense


def criticals_rolled(attack: int, defense: int, attack_mods: AttackModifiers, defense_mods: DefenseModifiers) -> int:
    """Count the criticals that the dice bring to a hit, before Direct Hit and Critical Defense."""
    if attack_mods.by_pools:
        return int(attack_mods.each_pool_wins or defense_mods.defenseless)
    return 2 if overwhelms(attack, defense) else 1 if attack >= 2 * defense else 0


def damage_parts(attack: int, defense: int, attack_mods: AttackModifiers, defense_mods: DefenseModifiers) -> list[Part]:
    """Work out what a strike takes from armor, energy or morale, step by step. A miss has no steps."""
    if attack <= defense:
        return []
    parts = [("Hit", 1)]
    if attack_mods.on_morale:
        return [*parts, ("Double the successes", 1)] if attack_mods.on_morale > 1 and attack >= 2 * defense else parts
    if attack_mods.increased_damage:
        parts.append(("Increased Damage", attack_mods.increased_damage))
    criticals, each = criticals_rolled(attack, defense, attack_mods, defense_mods), 1 + attack_mods.improved_critical
    if criticals:
        name = "Overwhelming attack" if criticals == 2 or attack_mods.by_pools else "Critical"
        parts.append((name, criticals * each))
    elif attack_mods.direct_hit:
        parts.append((DIRECT_HIT, each))
    if defense_mods.critical_defense and (criticals or attack_mods.direct_hit):
        parts.append(("Critical Defense", -each))

    def become(label: str, amount: int) -> None:
        if amount != total(parts):
            parts.append((label, amount - total(parts)))

    if attack_mods.boost:
        become(attack_mods.boost, {SOUL: (5 * total(parts) + 1) // 2, HOT_BLOOD: 2 * total(parts)}[attack_mods.boost])
    if defense_mods.reduce_damage:
        become("Reduce Damage", total(parts) - 1)
    if defense_mods.braced:
        become("Total Defense", max(0, total(parts) - 1))
    if defense_mods.iron_wall:
        become(IRON_WALL, min(1, total(parts)))
    if defense_mods.invincible:
        become(INVINCIBILITY, 0)
    return parts


@lru_cache(maxsize=1 << 16)
def outcome(rolled: int, defended: int, attack_mods: AttackModifiers, defense_mods: DefenseModifiers) -> Outcome:
    """Return whether the dice as they finally lie make a hit, and its damage."""
    parts = damage_parts(*totals(rolled, defended, attack_mods, defense_mods), attack_mods, defense_mods)
    return Outcome(bool(parts), total(parts))


def damage_by_lead(attack_mods: AttackModifiers) -> list[int]:
    """List what an attack does to a plain defense with a bare hit, with double its successes and with triple."""
    return [outcome(*successes, attack_mods, DefenseModifiers()).damage for successes in ((3, 2), (2, 1), (3, 1))]
