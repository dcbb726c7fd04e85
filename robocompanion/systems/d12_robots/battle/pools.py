"""Dice pools: what a robot may roll, and with how many dice."""

from functools import lru_cache
from typing import NamedTuple

from robocompanion.core.dice.pools import MAX_POOL
from robocompanion.core.sums import Part, arithmetic, total
from robocompanion.core.words import counted, signed
from robocompanion.systems.d12_robots.battle.build import Build
from robocompanion.systems.d12_robots.battle.state import ARMS, HAMPERED, HEAD, LEGS, NO_TECHNOLOGY, TOOLS, Bot
from robocompanion.systems.d12_robots.sheets import skills, traits
from robocompanion.systems.d12_robots.sheets.skills import REPAIR, Family
from robocompanion.systems.d12_robots.sheets.tables import SIDES
from robocompanion.systems.d12_robots.sheets.terrain import maneuver_skill

ROBOT_DICE = 5
VEHICLE_DICE = 7
REFEREE = "Referee"


class Pool(NamedTuple):
    """The dice of one roll, with the reasons for their number."""

    label: str
    dice: int
    faces: range  # Those that hit.
    most: int  # The most hits that the dice can give, since Hotshot drops one.
    why: tuple[Part, ...]
    automatic: tuple[Part, ...] = ()  # Hits that need no die.

    def plus(self, label: str, hits: int) -> "Pool":
        """Return the pool with some automatic hits."""
        return self._replace(automatic=(*self.automatic, (label, hits))) if hits else self

    @property
    def automatic_hits(self) -> int:
        return total(self.automatic)

    def total(self, rolled: int) -> int:
        """Return the hits that the pool comes to, if so many of its dice hit."""
        return max(0, min(rolled, self.most) + self.automatic_hits)

    @property
    def note(self) -> str:
        """The roll in brief, such as "6d12 keep 5, 9+, +2 hits"."""
        kept = f" keep {self.most}" if self.most < self.dice else ""
        dice = f"{self.dice}d{SIDES}{kept}, {self.faces[0]}+" if self.dice else "no dice"
        return dice + (f", {signed(self.automatic_hits)} hits" if self.automatic else "")


class RolledPool(NamedTuple):
    pool: Pool
    rolled: int

    @property
    def hits(self) -> int:
        return self.pool.total(self.rolled)

    def __str__(self) -> str:
        dropped = [("Hotshot drops a die", -1)] if self.rolled > self.pool.most else []
        parts = [("rolled", self.rolled), *dropped, *self.pool.automatic]
        return f"{self.pool.label} {counted(self.hits, 'hit')}" + (f" ({arithmetic(parts)})" if parts[1:] else "")


@lru_cache(maxsize=4096)
def plain_pool(build: Build, label: str, rank: int, why: tuple[Part, ...], hotshot: bool = False) -> Pool:
    """Make a pool at a rank, with as many dice as the parts of `why` add up to."""
    if not rank:
        return Pool(label, 0, range(0), 0, (("Rank", 0),))
    why = tuple(part for part in why if part[1])
    most = min(max(0, total(why)), MAX_POOL - hotshot)
    if hotshot and most:
        return Pool(label, most + 1, build.tables.hits[rank], most, (*why, (traits.HOTSHOT, 1)))
    return Pool(label, most, build.tables.hits[rank], most, why)


def _limbs_for(skill: str, family: Family) -> tuple[str, ...]:
    """Return the pair of limbs that a skill is used with, if any. A vehicle is made of the same parts."""
    if skill in skills.WEAPONS or family is Family.MANIPULATION:
        return ARMS
    return LEGS if family is Family.FUNCTION or skill.startswith(skills.MANEUVER) else ()


def _hampered(unit: Bot, skill: str, family: Family, why: tuple[Part, ...], *, vehicle: bool) -> tuple[Part, ...]:
    """Add to the parts of a pool the dice that conditions and lost limbs take from it."""
    limbs, dice = _limbs_for(skill, family), unit.build.tables.hamper_dice
    if family is Family.OPERATION and not vehicle:
        family = Family.FUNCTION  # Driving a vehicle without linking in is done with the body.
    why += ((HAMPERED[family], -unit.effects.get(HAMPERED[family], 0) * dice),)
    why += tuple((limb, -dice) for limb in (*limbs, HEAD) if limb in unit.effects)
    if limbs and unit.lost_both(limbs):
        why += (("No arms" if limbs is ARMS else "No legs", -max(0, total(why))),)
    return why


def skill_pool(
    unit: Bot, skill: str, *, learned: int = 0, vehicle: bool | None = None, more: tuple[Part, ...] = ()
) -> Pool:
    """Return a robot's pool for a skill.

    It gains the dice that it has `learned` from earlier attempts, and any `more`. Here and below, `vehicle` asks what
    would hold as a vehicle or as a robot, in place of its present form.
    """
    vehicle = unit.as_vehicle if vehicle is None else vehicle
    base = ("Linked in" if unit.linked else "Alternate form", VEHICLE_DICE) if vehicle else ("Robot form", ROBOT_DICE)
    why = (base, ("Damage", -unit.damage), ("Earlier attempts", learned), *more, (REFEREE, unit.bonus))
    if unit.effects and (family := unit.build.tables.skills.get(skill)):
        why = _hampered(unit, skill, family, why, vehicle=vehicle)
    pool = plain_pool(unit.build, skill, unit.rank(skill), why, skill in unit.build.hotshot)
    masterful = skill == skills.TACTICS and unit.has(traits.MASTER_TACTICIAN)
    return pool.plus(traits.MASTER_TACTICIAN, 2) if masterful else pool


def base_power(unit: Bot, learned: int = 0) -> Pool:
    """Return a robot's Power with five dice, whatever its form and damage."""
    why = ("Base Power", ROBOT_DICE), ("Earlier attempts", learned)
    return plain_pool(unit.build, skills.POWER, unit.rank(skills.POWER), why)


def resisting_pool(unit: Bot, skill: str, against: str, learned: int = 0) -> Pool:
    """Return a robot's pool for resisting another's skill. Against Manipulation, Power is its base Power."""
    if skill == skills.POWER and unit.build.tables.skills.get(against) is Family.MANIPULATION:
        return base_power(unit, learned)
    return skill_pool(unit, skill, learned=learned)


def attack_pool(unit: Bot, weapon: str, vehicle: bool | None = None) -> Pool:
    return skill_pool(unit, weapon, vehicle=vehicle, more=unit.attack_modifiers).plus(skills.TACTICS, unit.planned)


def defense_pool(unit: Bot) -> Pool:
    skill = skills.EVADE
    if unit.as_vehicle and unit.build.rules["vehicle-defense"] == "maneuver":
        skill = max(map(maneuver_skill, unit.modes), key=unit.rank, default=skill)
    return skill_pool(unit, skill, more=unit.defense_modifiers)


def why_not_skill(unit: Bot, skill: str, *, helped: bool = False, vehicle: bool | None = None) -> str:
    """Say why a robot cannot use a skill, if so. It is `helped` if it builds on an ally's check."""
    vehicle = unit.as_vehicle if vehicle is None else vehicle
    family = unit.build.tables.skills.get(skill)
    if unit.effects and family and _limbs_for(skill, family) is ARMS and unit.lost_both(ARMS):
        return "Has lost both arms"
    if family is Family.MANIPULATION and vehicle:
        return "" if unit.form and unit.build.forms[unit.form - 1].tool else "This form has no manipulation tool"
    if family is Family.MANIPULATION and not helped:
        unable = unit.has(traits.NO_HAND) or unit.has(traits.NO_HANDS)
        return "Lacks a hand: only as a synergistic check, with an ally’s help" if unable else ""
    if family is Family.FUNCTION and vehicle:
        return "Only in robot form"
    if skill in skills.WEAPONS and skill not in unit.build.weapons:
        return "Has no energy weapon" if skill == skills.ENERGY_WEAPON else "Has no hand to hold one"
    return "Cannot fly in robot form" if skill == skills.FLIGHT and not unit.build.flies else ""


def why_not_weapon(unit: Bot, weapon: str, vehicle: bool | None = None) -> str:
    vehicle = unit.as_vehicle if vehicle is None else vehicle
    if weapon == skills.GUNNERY and not vehicle:
        return "Only in alternate form, or linked in"
    return why_not_skill(unit, weapon, vehicle=vehicle) or ("" if unit.rank(weapon) else "Rank 0 scores no hits")


def why_not_repair(unit: Bot) -> str:
    if not unit.rank(REPAIR):
        return "Rank 0 scores no hits"
    improvises = unit.has(traits.TAO) and NO_TECHNOLOGY not in unit.effects
    return why_not_skill(unit, REPAIR) or ("" if improvises or TOOLS in unit.effects else "Needs tools or a laboratory")
