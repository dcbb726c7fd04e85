"""What changes during a battle, and the rules that only read it."""

from dataclasses import dataclass
from typing import NamedTuple

from robocompanion.core.rules.events import GaugeChange
from robocompanion.core.rules.fighter import Unsaved
from robocompanion.core.rules.initiative.rolled import InitiativeFighter
from robocompanion.core.rules.initiative.rounds import Rounds
from robocompanion.core.sums import Part
from robocompanion.systems.rogue_space.battle.build import Build
from robocompanion.systems.rogue_space.battle.rolls import DODGE, MELEE, SHOOT, Test
from robocompanion.systems.rogue_space.sheets.catalog import (
    AIMING,
    BOOSTING,
    COVER,
    ECM,
    LONG_RANGE,
    SHIELD,
    SHIELD_BONUS,
    TARGETER,
    Gear,
    Weapon,
)
from robocompanion.systems.rogue_space.sheets.models import Location, Rating, Reach

HELD = "Held"


@dataclass(slots=True, eq=False, kw_only=True)
class Trooper(InitiativeFighter):
    """A mech with its pilot, or one person on foot."""

    build: Unsaved[Build]
    hp: dict[Location, int]
    held_by: int | None = None  # The id of the enemy who has won a grapple against it.

    @property
    def vitality(self) -> int:
        return self.hp[Location.TORSO]

    @property
    def downfall(self) -> str:
        """How it goes out when its torso has no HP left."""
        return "destroyed" if self.build.mech else "killed"

    @property
    def dead(self) -> bool:
        return self.out == "killed"

    def can_reach(self, enemy: "Trooper") -> bool:
        """Whether it may attack an enemy. A unit that is held can attack only its holder."""
        return self.held_by is None or self.held_by == enemy.id

    def works(self, place: Location | None) -> bool:
        """Whether a part is not wrecked. None is the place of a weapon that cannot be lost."""
        return place is None or self.hp[place] > 0

    def has(self, gear: Gear) -> bool:
        places = self.build.places.get(gear.name)
        return places is not None and any(map(self.works, places))

    def weapons(self) -> list[Weapon]:
        return [weapon for place, weapon in self.build.weapons if self.works(place)]

    def rating_of(self, weapon: Weapon) -> Rating | None:
        """What a weapon counts as against this unit. None kills outright."""
        return weapon.against_mechs if self.build.mech else weapon.against_infantry

    def shield(self) -> int:
        return SHIELD_BONUS if self.has(SHIELD) else 0

    def set_hp(self, place: Location, hp: int) -> GaugeChange:
        before, self.hp[place] = self.hp[place], hp
        return GaugeChange(self.id, place.value, before, hp)

    def left_after(self, place: Location, damage: int) -> int:
        return self.hp[place] - min(damage, self.losable if place is Location.TORSO else self.hp[place])

    def wound(self, place: Location, damage: int) -> GaugeChange:
        return self.set_hp(place, self.left_after(place, damage))

    def struck_at(self, face: int) -> Location:
        """Return the part that a face of the location die hits. A wrecked part passes the hit to the torso."""
        place = self.build.catalog.locations[face - 1] if self.build.mech else Location.TORSO
        return place if self.works(place) else Location.TORSO

    def modifiers(self, test: Test, against: "Trooper | None" = None) -> list[Part]:
        """Return all that it now adds to the 2d6 of a test: its scores, a hold, situations and the referee's bonus."""
        parts, theirs = self.build.tests[test], against.effects if against else {}
        if self.held_by is not None and test is DODGE:
            parts = [*parts, (HELD, -self.build.held_penalty)]
        if not (self.effects or theirs or self.bonus):
            return parts
        situations = [BOOSTING] if test.system == "movement" and BOOSTING in self.effects else []
        if test is SHOOT:
            situations += [AIMING] if AIMING in self.effects else []
            situations += [COVER] if COVER in theirs else []
            situations += [LONG_RANGE] if LONG_RANGE in self.effects or LONG_RANGE in theirs else []
        return [*parts, *((name, self.build.catalog.situations[name]) for name in situations), *self.bonus_parts]


@dataclass(slots=True, eq=False, kw_only=True)
class RogueSpaceBattle(Rounds[Trooper]):
    def muster(self) -> None:
        """Sort the units, and end any hold whose two units are no longer enemies in each other's sight."""
        Rounds.muster(self)
        for unit in self.units:
            if unit.held_by is not None:
                holder = self.units[unit.held_by]
                if holder not in self.enemies(unit) or unit not in self.enemies(holder):
                    unit.held_by = None

    def prisoner(self, unit: Trooper) -> Trooper | None:
        """The enemy that a unit holds."""
        for each in self.standing[1 - unit.side]:
            if each.held_by == unit.id:
                return each
        return None


class Attack(NamedTuple):
    attacker: Trooper
    weapon: Weapon
    target: Trooper


def opposed_tests(weapon: Weapon, target: Trooper) -> tuple[Test, Test]:
    """Return the test that attacks with a weapon, and the one that the target opposes it with."""
    return (SHOOT, DODGE) if weapon.reach is Reach.RANGED else (MELEE, target.build.melee_defense)


def location_picker(attacker: Trooper, target: Trooper) -> Trooper | None:
    """Return the unit that picks between two location dice, if either does."""
    aimed, jammed = attacker.has(TARGETER), target.has(ECM)
    return None if aimed == jammed or not target.build.mech else attacker if aimed else target
