"""The pilot's and the mecha's sheets. Both editions use them, so a campaign can change edition."""

from collections.abc import Callable
from enum import StrEnum
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import AfterValidator, Field

from robocompanion.core.sheets.sheet import Award, Model, Sheet, Unit, sheet_of, without_reasons
from robocompanion.systems.iwaku.sheets.seishin import SEISHIN

MAX_NUMBER = 999
MAX_ITEMS = 200  # Of each list on a sheet.
FLEES_AT = -5
Amount = Annotated[int, Field(ge=0, le=MAX_NUMBER)]
Signed = Annotated[int, Field(ge=-MAX_NUMBER, le=MAX_NUMBER)]
Names = Annotated[tuple[str, ...], Field(max_length=MAX_ITEMS)]
TraitUse = Literal["Passive", "Attack", "Defense"]


class FunctionKind(StrEnum):
    OFFENSE = "OFFENSE"
    DEFENSE = "DEFENSE"
    ENERGY_ATTACK = "ENERGY ATTACK"
    MORALE = "MORALE"
    MORALE_ATTACK = "MORALE ATTACK"
    MORALE_RAISE = "MORALE RAISE"
    REPAIR_SELF = "REPAIR SELF"
    REPAIR_OTHERS = "REPAIR OTHERS"
    REPAIR_BOTH = "REPAIR BOTH"
    RESTORE_SELF = "RESTORE SELF"
    RESTORE_OTHERS = "RESTORE OTHERS"
    RESTORE_BOTH = "RESTORE BOTH"
    TRANSFORM = "TRANSFORM"
    # Only in the classic edition:
    PASSIVE_DEFENSE = "PASSIVE DEFENSE"
    PASSIVE_OFFENSE = "PASSIVE OFFENSE"
    PASSIVE_RESTORE_ARMOR = "PASSIVE RESTORE ARMOR"
    PASSIVE_RESTORE_ENERGY = "PASSIVE RESTORE ENERGY"
    PASSIVE_RESTORE_BOTH = "PASSIVE RESTORE BOTH"
    SCENARIO_DEFENSE = "SCENARIO DEFENSE"
    REFLEX_DEFENSE = "REFLEX DEFENSE"
    ASSAULT = "ASSAULT"
    SCENARIO_ATTACK = "SCENARIO ATTACK"
    SUPPORT_SELF = "SUPPORT SELF"
    SUPPORT_OTHER = "SUPPORT OTHER"
    SUPPORT_BOTH = "SUPPORT BOTH"


# Kinds that can only be used on the mecha that has them.
SELF_ONLY = (FunctionKind.REPAIR_SELF, FunctionKind.RESTORE_SELF, FunctionKind.SUPPORT_SELF, FunctionKind.TRANSFORM)


class AddOn(StrEnum):
    ABSORB = "Absorb"
    MORALE_DEFENSE = "Morale Defense"
    REDUCE_DAMAGE = "Reduce Damage"
    CRITICAL_DEFENSE = "Critical Defense"
    SUPPORT_DEFENSE = "Support Defense"
    TOTAL_DEFENSE = "Total Defense"
    HYBRID_MORALE = "Hybrid Morale"
    HYBRID_ENERGY = "Hybrid Energy"
    MORALE_AIDED = "Morale-Aided"
    COUNTERSTRIKE = "Counterstrike"
    MULTI_TARGET = "Multi-Target"
    LONG_RANGED = "Long-Ranged"
    STUN = "Stun"
    INCREASED_DAMAGE = "Increased Damage"
    IMPROVED_CRITICAL = "Improved Critical"
    SUPPORT_ATTACK = "Support Attack"
    DRAIN = "Drain"
    # Only in the classic edition:
    MORALE_ASSAULT = "Morale Assault"
    ENERGY_ASSAULT = "Energy Assault"
    ENERGY_RESTORE = "Energy Restore"
    ARMOR_RESTORE = "Armor Restore"
    MORALE_RAISE = "Morale Raise"


# Add-ons that can be bought more than once. Any other has a count of 1.
COUNTED = (AddOn.MULTI_TARGET, AddOn.INCREASED_DAMAGE, AddOn.IMPROVED_CRITICAL)


class Trigger(StrEnum):
    BATTLE_START = "battle start"
    ALLY_DESTROYED = "ally destroyed"
    TAKING_DAMAGE = "taking damage"
    ENEMY_DESTROYED = "enemy destroyed"
    AVOIDING_DAMAGE = "avoiding damage"
    REPAIRING = "repairing"


class MoraleGain(Model):
    trigger: Trigger
    amount: Amount | None = None  # The referee's own amount.

    @property
    def morale(self) -> int:
        usual = 2 if self.trigger is Trigger.BATTLE_START else 1
        return usual if self.amount is None else self.amount


class Requirements(Model):
    morale: Amount = 0
    energy: Amount = 0
    armor: Amount = 0
    custom: str = ""  # A condition that the referee judges, for the discount below.
    discount: Amount = 0

    @property
    def short(self) -> str:
        """The amounts as the rulebook writes them: "2MOR 1EN"."""
        amounts = ((self.morale, "MOR"), (self.energy, "EN"), (self.armor, "ARM"))
        return " ".join(f"{amount}{unit}" for amount, unit in amounts if amount)

    @property
    def in_full(self) -> str:
        """The amounts, and then the referee's condition."""
        return ", ".join(filter(None, (self.short, self.custom)))


class Trait(Model):
    name: str = ""
    score: Amount = 1  # In the classic edition, its rank.
    links: Names = ()  # The names of the functions that it adds its dice to.
    requires: Requirements = Requirements()
    use: TraitUse | None = None  # Only in the classic edition.


class Function(Model):
    kind: FunctionKind = FunctionKind.OFFENSE
    name: str = ""
    rank: Annotated[int, Field(ge=1, le=6)] = 1
    basic: bool = False
    requires: Requirements = Requirements()
    add_ons: dict[AddOn, Annotated[int, Field(ge=1, le=MAX_NUMBER)]] = {}
    unlocks: Names = ()
    removes: Names = ()
    needs: Annotated[int, Field(ge=1, le=MAX_NUMBER)] | None = None  # The referee's successes for a Transform.

    @property
    def label(self) -> str:
        return self.name or self.kind.title()

    @property
    def damage_add_ons(self) -> int:
        return self.add_ons.get(AddOn.INCREASED_DAMAGE, 0) + self.add_ons.get(AddOn.IMPROVED_CRITICAL, 0)


class Modification(Model):
    name: str = ""
    price: Signed = 0
    dice: Amount = 0
    links: Names = ()


def _within_limit(award: Award) -> Award:
    if abs(award.points) > MAX_NUMBER:
        raise ValueError(f"an award is at most {MAX_NUMBER} points")
    return award


def _known_seishin(name: str) -> str:
    if name not in SEISHIN:
        raise ValueError(f"there is no seishin called “{name}”")
    return name


class IwakuSheet(Sheet):
    off_field = ("budget", "awards", "plan", "planned_functions")

    budget: Amount | None = None
    awards: tuple[Annotated[Award, AfterValidator(_within_limit)], ...] = ()  # The budget already includes them.
    plan: Names = ()  # What it means to buy later, by the catalog's labels.

    def for_players(self, *, own: bool) -> Self:
        return self if own else self.but(awards=without_reasons(self.awards))


class Pilot(IwakuSheet):
    kind: Literal["pilot"] = "pilot"
    morale_level: Annotated[int, Field(gt=FLEES_AT, le=MAX_NUMBER)] = 0
    morale_gains: Annotated[tuple[MoraleGain, ...], Field(max_length=MAX_ITEMS)] = ()
    defensive: Amount = 1
    offensive: Amount = 1
    morale: Amount = 1
    repair: Amount = 1
    traits: Annotated[tuple[Trait, ...], Field(max_length=MAX_ITEMS)] = ()
    seishin: Annotated[tuple[Annotated[str, AfterValidator(_known_seishin)], ...], Field(max_length=MAX_ITEMS)] = ()
    seishin_points: Amount = 2

    @property
    def skills(self) -> dict[str, int]:
        return {"defensive": self.defensive, "offensive": self.offensive, "morale": self.morale, "repair": self.repair}

    def morale_for(self, trigger: Trigger) -> int:
        return sum(gain.morale for gain in self.morale_gains if gain.trigger is trigger)

    @property
    def starting_morale(self) -> int:
        """The morale that it has once it has taken the field."""
        return self.morale_level + self.morale_for(Trigger.BATTLE_START)


class Mecha(IwakuSheet):
    kind: Literal["mecha"] = "mecha"
    armor: Annotated[int, Field(ge=1, le=MAX_NUMBER)] = 1
    energy: Amount = 0
    # Basic functions that are still as they came need not be listed: see `with_basics`.
    functions: Annotated[tuple[Function, ...], Field(max_length=MAX_ITEMS)] = ()
    planned_functions: Annotated[tuple[Function, ...], Field(max_length=MAX_ITEMS)] = ()  # Part of its plan.
    modifications: Annotated[tuple[Modification, ...], Field(max_length=MAX_ITEMS)] = ()
    no_passive_defense: bool = False  # Only in the classic edition, which pays a point for it.


class Crew(NamedTuple):
    """A whole unit."""

    pilot: Pilot
    mecha: Mecha

    @staticmethod
    def of(unit: Unit) -> "Crew":
        """Return a unit's sheets, with a blank one for any that it lacks."""
        pilot, mecha = pilot_and_mecha(unit)
        return Crew(pilot or Pilot(), mecha or Mecha())

    def with_pilot(self, **changes: object) -> "Crew":
        return Crew(self.pilot.but(**changes), self.mecha)

    def with_mecha(self, **changes: object) -> "Crew":
        return Crew(self.pilot, self.mecha.but(**changes))


SKILLS = ("defensive", "offensive", "morale", "repair")
BASICS = (
    Function(kind=FunctionKind.OFFENSE, name="Basic Offense", basic=True),
    Function(kind=FunctionKind.DEFENSE, name="Basic Defense", basic=True),
)


def with_basics(mecha: Mecha) -> tuple[Function, ...]:
    """Return the listed functions, then each basic function that none of them stands for."""
    listed = {function.kind for function in mecha.functions if function.basic}
    return (*mecha.functions, *(basic for basic in BASICS if basic.kind not in listed))


def name_key(name: str) -> str:
    """Return the form in which links compare names: without regard to letter case or spacing."""
    return " ".join(name.casefold().split())


def pilot_and_mecha(unit: Unit) -> tuple[Pilot | None, Mecha | None]:
    return sheet_of(unit, Pilot), sheet_of(unit, Mecha)


Links = tuple[str, ...]


def relinked(sheet: Pilot | Mecha, change: Callable[[Links], Links]) -> Sheet:
    """Return the sheet with a change to each of its lists of functions' names."""

    def linking(item: Trait | Modification) -> Trait | Modification:
        links = change(item.links)
        return item if links == item.links else item.but(links=links)

    def transforming(item: Function) -> Function:
        unlocks, removes = change(item.unlocks), change(item.removes)
        same = (unlocks, removes) == (item.unlocks, item.removes)
        return item if same else item.but(unlocks=unlocks, removes=removes)

    if isinstance(sheet, Pilot):
        return sheet.but(traits=tuple(map(linking, sheet.traits)))
    functions, modifications = map(transforming, sheet.functions), map(linking, sheet.modifications)
    return sheet.but(functions=tuple(functions), modifications=tuple(modifications))
