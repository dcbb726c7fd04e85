"""All that a battle needs of a unit's sheets."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from robocompanion.core.errors import UserError
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Unit
from robocompanion.core.sums import Part, total
from robocompanion.systems.rogue_space.battle.rolls import DODGE, MELEE, PLAIN_TESTS, SIX_TESTS, Test, modifiers
from robocompanion.systems.rogue_space.sheets.catalog import UNARMED, Catalog, Gear, Weapon, catalog
from robocompanion.systems.rogue_space.sheets.design import design
from robocompanion.systems.rogue_space.sheets.models import (
    Location,
    Mech,
    Pilot,
    Rating,
    Reach,
    Sidearm,
    pilot_and_mech,
)

_AGAINST_MECHS = {Rating.HEAVY: Rating.LIGHT, Rating.EXTRA_HEAVY: Rating.MEDIUM}
FISTS = Sidearm(name=UNARMED, rating=Rating.LIGHT, reach=Reach.MELEE)


class Mount(NamedTuple):
    place: Location | None  # None for a weapon that cannot be lost.
    weapon: Weapon


@dataclass(frozen=True, eq=False, kw_only=True)
class Build:
    mech: Mech | None = None
    catalog: Catalog
    hp: dict[Location, int]  # Infantry have only a torso.
    armor: Rating
    movement: int = 0
    tests: dict[Test, list[Part]]
    melee_defense: Test = MELEE
    held_penalty: int  # Off its Dodge, while an enemy holds it.
    weapons: tuple[Mount, ...]
    gear: tuple[tuple[Location, Gear], ...] = ()

    @cached_property
    def heaviest_first(self) -> list[Mount]:
        return sorted(self.weapons, key=lambda mount: -mount.weapon.against_mechs.step)

    @cached_property
    def places(self) -> dict[str, list[Location]]:
        """The parts that hold each kind of gear, by its name."""
        return {gear.name: [place for place, each in self.gear if each is gear] for _, gear in self.gear}

    def items_in(self, place: Location) -> list[str]:
        """Return the name of the item in a part, in a list that is empty if it has none."""
        return [item.name for at, item in self.weapons + self.gear if at is place]


def infantry_weapon(sidearm: Sidearm) -> Weapon:
    against_mechs = _AGAINST_MECHS.get(sidearm.rating, Rating.NONE)
    return Weapon(sidearm.name or "Weapon", 0, against_mechs, against_infantry=sidearm.rating, reach=sidearm.reach)


def build(unit: Unit, rules: Rules) -> Build:
    pilot, mech = pilot_and_mech(unit)
    pilot, known, tests = pilot or Pilot(), catalog(rules), tests_of(unit, rules)
    held_penalty = int(rules["held"])
    if mech is None:
        if not pilot.hp:
            raise UserError(f"{pilot.name or 'This pilot'} needs at least 1 HP to fight on foot.")
        carried = tuple(Mount(None, infantry_weapon(each)) for each in (*pilot.weapons, FISTS))
        return Build(
            catalog=known,
            hp={Location.TORSO: pilot.hp},
            armor=pilot.armor,
            tests=tests,
            held_penalty=held_penalty,
            weapons=carried,
        )
    plan = design(mech, known)
    if plan.unknown:
        raise UserError(f"{mech.name or 'This mech'} cannot fight. {plan.unknown[0].message}")
    systems = plan.systems
    weapons = [Mount(place, item) for place, item in plan.items.items() if isinstance(item, Weapon)]
    weapons.append(Mount(None, known.unarmed))
    if rules["fatal-weapons"] == "extra-heavy":
        weapons = [
            Mount(at, each._replace(against_infantry=each.against_infantry or Rating.EXTRA_HEAVY))
            for at, each in weapons
        ]
    dodges_blows = rules["melee-defense"] == "better" and systems["movement"] > systems["power"]
    return Build(
        mech=mech,
        catalog=known,
        hp={location: total(plan.hp(location.slot)) for location in Location},
        armor=plan.armor,
        movement=systems["movement"],
        tests=tests,
        melee_defense=DODGE if dodges_blows else MELEE,
        held_penalty=held_penalty,
        weapons=tuple(weapons),
        gear=tuple((place, item) for place, item in plan.items.items() if isinstance(item, Gear)),
    )


def tests_of(unit: Unit, rules: Rules) -> dict[Test, list[Part]]:
    """Return what a unit adds to each test. Unlike `build`, this takes a draft that cannot fight."""
    pilot, mech = pilot_and_mech(unit)
    systems = design(mech, catalog(rules)).systems if mech else None
    return {test: modifiers(test, pilot or Pilot(), systems) for test in SIX_TESTS + PLAIN_TESTS}
