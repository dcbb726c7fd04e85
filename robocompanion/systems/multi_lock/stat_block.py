"""Multi-Lock's stat block."""

import re
from contextlib import suppress
from typing import Any

from robocompanion.core.errors import UserError
from robocompanion.stat_blocks import (
    SheetFormat,
    Stat,
    StatBlock,
    Unreadable,
    bracketed,
    in_quotes,
    number,
    one_of,
    quote,
    read_dice,
    shown,
    split_brackets,
    tags_below,
    text,
    unquote,
    whole_number,
)
from robocompanion.stat_blocks.quoting import is_quoted
from robocompanion.systems.multi_lock.battle.build import damage_of
from robocompanion.systems.multi_lock.sheets.models import Gun, Launcher, Mecha

_TAGS = {
    "Guided": "guidance",
    "Guidance": "guidance",
    "Unguided": "",
    "Volleys": "volleys",
    "Volley": "volleys",
    "Ammo": "ammunition",
    "Ammunition": "ammunition",
    "Payload": "ammunition",
}
_ATTACKS = ("Attacks per round", "Attacks per melee", "Attacks per melee round", "Number of attacks")
_LOCATION = re.compile(r"[^\W\d][^:]{0,60}?(?: ?[-:] ?)\d[\d,]*+(?: ?m\.?d\.?c\.?)?(?: each)?(?: \(.*\))?", re.I)


def _read_gun(value: str) -> Gun:
    name, dash, damage = value.partition(" - ")
    if not dash:
        raise Unreadable("Write a weapon’s name and then its dice, like “Gun Pod - 1d6x10”.")
    return Gun(name=unquote(name), damage=read_dice(damage))


def _write_dice(weapon: Gun | Launcher) -> str:
    with suppress(UserError):
        damage_of(weapon)
        if re.fullmatch(r"[\dDdx+-]+", weapon.damage, re.ASCII):
            return weapon.damage
    return in_quotes(weapon.damage)


def _write_gun(weapon: Gun | Launcher) -> str:
    return f"{quote(weapon.name)} - {_write_dice(weapon)}"


def _read_launcher(value: str) -> Launcher:
    rest, tags = split_brackets(value)
    fields: dict[str, Any] = _read_gun(rest).model_dump()
    field = ""
    for tag in tags:
        word, *numbers = re.split(r"((?<!\d)[-+]?\d+)", tag)
        word, amounts = word.strip(" :="), [whole_number(each) for each in numbers[::2]]
        if any(between.strip(" /").lower() not in ("", "or", "missiles") for between in numbers[1::2]):
            raise Unreadable(f"{shown(tag)} cannot be read. Write tags like “Guided +3, Volleys 1/2/4, Ammo 12”.")
        # The sizes of "Volleys 1, 2, 4" come as tags of their own.
        field = one_of(word, _TAGS, "launcher tag") if word or field != "volleys" else field
        if field == "volleys":
            fields[field] = (*(fields.get(field, ()) if not word else ()), *amounts)
        elif field and len(amounts) == 1:
            fields[field] = amounts[0]
        elif field or amounts:
            raise Unreadable(f"{shown(tag)} needs {'one' if field else 'no'} number.")
    launcher = Launcher(**fields)
    if not is_quoted(rest.partition(" - ")[2]):
        damage_of(launcher)
    return launcher


def _write_launcher(launcher: Launcher) -> str:
    guided = "" if launcher.guidance is None else f"Guided {launcher.guidance:+d}"
    volleys = f"Volleys {'/'.join(map(str, launcher.volleys))}".strip()
    return _write_gun(launcher) + bracketed([guided, volleys, f"Ammo {launcher.ammunition}"])


def _read_location(value: str) -> str:
    """Check a part's M.D.C., such as "Arms (2) - 80 each". It becomes a note, since only the main body's counts."""
    if not _LOCATION.fullmatch(value):
        raise Unreadable("Write each location on a line of its own, like “Main Body - 280”.")
    return value


def _without_unit(line: str) -> str:
    """Shorten "Main Body - 280 M.D.C." to what can be read."""
    return re.sub(r"(?i)(?<=\d) ?m\.?d\.?c\.?$", "", line)


_amend_launcher = tags_below(_read_launcher, _write_launcher, "|".join(_TAGS))
BLOCK = StatBlock(
    SheetFormat(
        Mecha,
        "Mecha",
        [
            text("Flown by", "pilot", "Pilot"),
            number("MDC", "mdc", "Main Body", "Main Body MDC", "MDC Main Body", "Mega-Damage Capacity"),
            Stat("MDC by Location", "notes", _read_location, many=True, written=False),
            number("Attacks", "attacks", *_ATTACKS),
            number("Initiative", "initiative", always=False, signed=True),
            number("Strike", "strike", signed=True),
            number("Dodge", "dodge", signed=True),
            number("Roll", "roll", "Roll with impact", "Roll with punch", signed=True),
            Stat("Gun", "guns", _read_gun, _write_gun, many=True, in_names=True),
            Stat(
                "Launcher",
                "launchers",
                _read_launcher,
                _write_launcher,
                many=True,
                in_names=True,
                aliases=("Missiles",),
                amend=_amend_launcher,
            ),
        ],
        aliases=("Unit",),
    ),
    tidy=_without_unit,
)
