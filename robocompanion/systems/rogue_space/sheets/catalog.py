"""What a mech is built from, and the dice behind its ratings, as the house rules give them."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from robocompanion.core.errors import UserError
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.rule_tables import Columns, one_of, read_table, whole
from robocompanion.core.words import signed
from robocompanion.systems.rogue_space.sheets.models import RATINGS, SYSTEMS, Location, Rating, Reach, Slot

FATAL = "Fatal"  # In place of a second rating.
UNARMED = "Unarmed"
COVER, AIMING, LONG_RANGE, BOOSTING = "In cover", "Aiming", "At long range", "Boosting"
SITUATIONS = {
    COVER: "Changes ranged attacks against this unit.",
    AIMING: "Changes this unit’s next ranged attack, and then ends.",
    LONG_RANGE: "Changes ranged attacks by or against this unit.",
    BOOSTING: "Changes this unit’s Movement tests, as with Thrusters.",
}


def hold_rule(penalty: int) -> str:
    return f"A held unit has {signed(-penalty)} to Dodge, and can attack only its holder."


class MechPart(NamedTuple):
    slot: Slot
    name: str
    price: int
    hp: int
    targeting: int
    movement: int
    power: int

    @property
    def systems(self) -> dict[str, int]:
        return dict(zip(SYSTEMS, (self.targeting, self.movement, self.power), strict=True))

    @property
    def about(self) -> str:
        systems = [f"{system.title()} {signed(score)}" for system, score in self.systems.items() if score]
        return ", ".join([f"{self.hp} HP" + (" each" if self.slot is Slot.ARMS else ""), *systems])


class Weapon(NamedTuple):
    name: str
    price: int
    against_mechs: Rating
    against_infantry: Rating | None  # None kills outright.
    reach: Reach
    fits: tuple[Slot, ...] = ()

    @property
    def about(self) -> str:
        mechs = "no effect" if self.against_mechs is Rating.NONE else self.against_mechs
        return f"{self.reach.title()}; {mechs} against mechs, {self.against_infantry or 'fatal'} against infantry"


class Gear(NamedTuple):
    name: str
    price: int
    fits: tuple[Slot, ...]
    about: str


class Quirk(NamedTuple):
    """An upgrade, or a defect, whose price is negative."""

    name: str
    price: int
    changes: str
    by: int

    @property
    def about(self) -> str:
        where = {"HP": " on every part", "Armor": " in rating"}.get(self.changes, "")
        return f"{self.changes} {signed(self.by)}{where}"


class RatingDice(NamedTuple):
    """The d6s that a damage or armor rating rolls, and whether it keeps the lowest, the highest or their sum."""

    dice: int
    keep: str

    def result(self, faces: list[int] | tuple[int, ...]) -> int:
        return min(faces) if self.keep == "lowest" else max(faces) if self.keep == "highest" else sum(faces)

    def __str__(self) -> str:
        return f"{self.dice}d6" if self.keep == "sum" else f"{self.keep} of {self.dice}d6"


SHIELD_BONUS = 2
TARGETER = Gear("Advanced Targeter", 6, (Slot.HEAD,), "Roll the location of each hit twice, and pick one")
ECM = Gear("ECM", 6, (Slot.HEAD, Slot.TORSO), "Hits on this mech roll two locations and it picks. Cancels a Targeter")
SHIELD = Gear("Combat Shield", 5, (Slot.ARMS,), f"+{SHIELD_BONUS} to armor rolls")
REPAIR_RIG = Gear("Repair Rig", 3, (Slot.ARMS, Slot.TORSO), "Mends a part by as much as the referee says")
THRUSTERS = Gear("Thrusters", 5, (Slot.TORSO, Slot.LEGS), "Jumps and flight, as the referee rules")
GEAR = (TARGETER, ECM, SHIELD, REPAIR_RIG, THRUSTERS)

_price, _score, _rated = whole(0, 100), whole(-9, 9), one_of(RATINGS[1:])


def _second_rating(text: str) -> Rating | None:
    word = one_of([*RATINGS[1:], FATAL])(text)
    return None if word == FATAL else Rating(word)


def _weapon_name(text: str) -> str:
    if text.casefold() in (gear.name.casefold() for gear in GEAR):
        raise UserError(f"“{text}” is the name of a piece of gear.")
    return text


def _slots(text: str) -> tuple[Slot, ...]:
    return tuple(map(one_of(Slot), text.split()))


_QUIRK: Columns = {
    "Name": str,
    "Points": _price,
    "Changes": one_of([*map(str.title, SYSTEMS), "HP", "Armor"]),
    "By": _score,
}
COLUMNS: dict[str, Columns] = {
    "parts": {
        "Part": one_of(Slot),
        "Name": str,
        "Price": _price,
        "HP": whole(1, 999),
        **dict.fromkeys(map(str.title, SYSTEMS), _score),
    },
    "weapons": {
        "Name": _weapon_name,
        "Price": _price,
        "Damage": _rated,
        "Against infantry": _second_rating,
        "Reach": one_of(Reach),
        "Fits": _slots,
    },
    "upgrades": _QUIRK,
    "defects": _QUIRK,
    "unarmed": {"Damage": _rated, "Against infantry": _second_rating},
    "ratings": {"Rating": _rated, "d6 rolled": whole(1, 4), "Keep": one_of(("lowest", "highest", "sum"))},
    "locations": {"d6": whole(1, 6), "Location": one_of(Location)},
    "situations": {"Situation": one_of(SITUATIONS), "Modifier": _score},
}
_NEEDS = {"parts": Slot, "ratings": RATINGS[1:], "locations": range(1, 7), "situations": SITUATIONS}


def rows(table: str, value: str) -> list[list[Any]]:
    """Read one of the stand-in tables. Raises UserError if the game could not be played with it."""
    found = read_table(value, COLUMNS[table], 2 if table == "parts" else 1, _NEEDS.get(table, ()))
    if table == "unarmed" and len(found) != 1:
        raise UserError("This table has one row.")
    return found


@dataclass(frozen=True, slots=True, eq=False)
class Catalog:
    """All the stand-in tables. Parts, items, upgrades and defects are keyed by their names in lower case."""

    parts: dict[Slot, dict[str, MechPart]]
    items: dict[str, Weapon | Gear]
    upgrades: dict[str, Quirk]
    defects: dict[str, Quirk]
    unarmed: Weapon
    dice: dict[Rating, RatingDice]
    locations: tuple[Location, ...]  # For the faces 1 to 6.
    situations: dict[str, int]

    @property
    def faces(self) -> dict[Location, str]:
        """The faces of the location die that hit each part, such as "4 or 5"."""
        numbered = list(enumerate(self.locations, 1))
        return {place: " or ".join(str(face) for face, hit in numbered if hit is place) for place in self.locations}

    def fitting(self, location: Location) -> list[Weapon | Gear]:
        return [item for item in self.items.values() if location.slot in item.fits]


def catalog(rules: Rules) -> Catalog:
    return _catalog(*(rules[table] for table in COLUMNS))


@lru_cache(maxsize=8)
def _catalog(*values: str) -> Catalog:
    tables = {table: rows(table, value) for table, value in zip(COLUMNS, values, strict=True)}
    parts = [MechPart(*row) for row in tables["parts"]]
    items: list[Weapon | Gear] = [*(Weapon(*row) for row in tables["weapons"]), *GEAR]
    damage, against_infantry = tables["unarmed"][0]
    return Catalog(
        parts={slot: {part.name.lower(): part for part in parts if part.slot is slot} for slot in Slot},
        items={item.name.lower(): item for item in items},
        upgrades={row[0].lower(): Quirk(*row) for row in tables["upgrades"]},
        defects={name.lower(): Quirk(name, -points, changes, by) for name, points, changes, by in tables["defects"]},
        unarmed=Weapon(UNARMED, 0, damage, against_infantry, Reach.MELEE),
        dice={rating: RatingDice(dice, keep) for rating, dice, keep in tables["ratings"]},
        locations=tuple(location for _, location in sorted(tables["locations"])),
        situations={row[0]: row[1] for row in tables["situations"]},
    )
