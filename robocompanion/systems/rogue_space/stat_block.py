"""Rogue Space's stat block. Names from the catalog are read as they are, since each campaign has its own."""

from robocompanion.core.sheets.house_rules import settle_rules
from robocompanion.stat_blocks import (
    SheetFormat,
    Stat,
    StatBlock,
    Unreadable,
    bracketed,
    choice,
    in_quotes,
    key,
    names,
    number,
    one_of,
    quote,
    shown,
    split_brackets,
    tags_below,
    unquote,
)
from robocompanion.systems.rogue_space.house_rules import HOUSE_RULES
from robocompanion.systems.rogue_space.sheets.catalog import catalog
from robocompanion.systems.rogue_space.sheets.models import (
    ATTRIBUTES,
    Location,
    Mech,
    Pilot,
    Rating,
    Reach,
    Sidearm,
    Slot,
)


def _read_sidearm(value: str) -> Sidearm:
    rest, tags = split_brackets(value)
    name, dash, rating = rest.rpartition(" - ")
    if not dash or len(tags) > 1:
        raise Unreadable("Write a weapon like “Rifle - Medium” or “Knife - Light [Melee]”.")
    reach = one_of(tags[0], Reach, "reach") if tags else Reach.RANGED
    return Sidearm(name=unquote(name), rating=one_of(rating, Rating, "rating"), reach=reach)


def _write_sidearm(weapon: Sidearm) -> str:
    return f"{quote(weapon.name)} - {weapon.rating}{bracketed(['Melee'] if weapon.reach is Reach.MELEE else [])}"


def _read_item(value: str) -> str:
    return "" if key(value) in ("none", "empty") else unquote(value)


def _write_item(name: str) -> str:
    return in_quotes(name) if key(name) in ("none", "empty") else quote(name)


def _mount(place: Location) -> Stat:
    aliases = (place.title(),) if place.slot is Slot.ARMS else ()
    return Stat(f"{place.title()} Mount", place.item_field, _read_item, _write_item, aliases=aliases)


def _refuse_item(part: str, below: str) -> None:
    """Refuse an item that is listed below a part, where it would be taken for a note."""
    label, _, name = below.lower().rpartition(": ")
    if label in ("mount", "gear") or name in catalog(settle_rules(HOUSE_RULES, {})).items:
        raise Unreadable(f"{shown(below)} needs its place, as in “Left Arm Mount: Combat Shield”.")


_amend_sidearm = tags_below(_read_sidearm, _write_sidearm, "reach", lambda tag: tag.lower().removeprefix("reach "))
BLOCK = StatBlock(
    SheetFormat(
        Pilot,
        "Pilot",
        [
            *(number(name.title(), name, signed=True) for name in ATTRIBUTES),
            number("HP", "hp", "Hit Points"),
            choice("Armor", "armor", Rating),
            Stat("Weapon", "weapons", _read_sidearm, _write_sidearm, many=True, amend=_amend_sidearm),
        ],
        aliases=("Infantry",),
    ),
    SheetFormat(
        Mech,
        "Mech",
        [
            number("Budget", "budget", "Build Points", always=False),
            *(Stat(slot.title(), slot.value, unquote, quote, always=True, amend=_refuse_item) for slot in Slot),
            *map(_mount, Location),
            names("Upgrades", "upgrades", "Upgrade"),
            names("Defects", "defects", "Defect"),
        ],
        aliases=("Mecha",),
    ),
)
