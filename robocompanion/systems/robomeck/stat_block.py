"""Robomeck's stat block."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, get_args

from robocompanion.core.dice.expression import parse_damage
from robocompanion.core.errors import UserError
from robocompanion.stat_blocks import (
    SheetFormat,
    Stat,
    StatBlock,
    Unreadable,
    awards,
    bracketed,
    choice,
    flag,
    in_quotes,
    key,
    number,
    one_of,
    quote,
    read_dice,
    shown,
    split_brackets,
    split_dashes,
    split_list,
    split_number,
    tags_below,
    unquote,
    whole_number,
)
from robocompanion.stat_blocks.values import closest
from robocompanion.systems.robomeck.sheets.models import (
    ABILITIES,
    BANDS,
    CIRCLES,
    CLOSE,
    SPEEDS,
    Arms,
    Circle,
    Firearm,
    Frame,
    Mecka,
    Medicine,
    Missile,
    Mode,
    Pilot,
    Relationship,
    Role,
    Skill,
    Weapon,
)
from robocompanion.systems.robomeck.sheets.pilot import COMMON_SKILLS, short


def _with_initials(words: Iterable[str]) -> dict[str, str]:
    """The rules write Very Long as VL."""
    return {spelling: word for word in words for spelling in (word, "".join(part[0] for part in word.split()))}


_RANGES, _SPEEDS = _with_initials(BANDS[CLOSE:]), _with_initials(SPEEDS)
_ABILITIES = {word: ability for ability in ABILITIES for word in (short(ability), ability)}
_MISSILES = {f"{size} missiles": size for size in get_args(Missile)} | {"Short missiles": "Short Range"}
_MODE_TAGS: dict[str, dict[str, Any]] = {
    "air": {"air": True},
    "ground": {"air": False},
    **{arms: {"arms": arms} for arms in get_args(Arms)},
    **{word: {"speed": speed} for word, speed in _SPEEDS.items()},
}
# A name of up to five words. A hyphen before a capital, as in Jean-Luc, is part of it.
_LINK = re.compile(r"(?!Goals?:)(?P<name>[^\Wa-z\d](?:[^ :,]*+ ){0,4}?[^ :,]*?)(?:: | - |-(?![A-Z]))(?P<about>.+)")
_GOAL = re.compile(r"(.{1,500}?), (\w++ (?:either )?(?:has|needs) to .*+)")
# The rules' entries name no circle, so it goes by the first words about the person.
_CIRCLE_WORDS: dict[Circle, str] = {
    "squad": r"(?i)\b(?:subordinate|squad|wingman)",
    "military": r"(?i)\b(?:officer|commander|general|ace|lt|cmdr|capt|sgt|cpl|pvt)\b",
    "personal": "",  # Anyone else.
}
_MHP = ("Mecka Hit Points", "Mecha Hit Points", "Mecka HP", "Mecha HP", "Hit Points", "HP")
_MAC = ("Mecka Armor Class", "Mecha Armor Class", "Mecka AC", "Armor Class", "Base MAC", "Base Mecka Armor Class")


def _parts(value: str, least: int, most: int, shape: str) -> list[str]:
    parts = split_dashes(value)
    if not least <= len(parts) <= most:
        raise Unreadable(f"{shown(value)} should read like “{shape}”.")
    return parts + [""] * (most - len(parts))


def _write_dice(dice: str) -> str:
    with suppress(UserError):
        if str(parse_damage(dice)) == dice:
            return dice
    return in_quotes(dice)


def _read_weapon(value: str) -> Weapon:
    rest, tags = split_brackets(value)
    name, damage, reach = _parts(rest, 2, 3, "Gun Pod - 3d6 - Medium")
    fields: dict[str, Any] = {"name": unquote(name), "damage": read_dice(damage)}
    fields["range"] = one_of(reach or "Medium", _RANGES, "range")
    for tag in tags:
        word, _, after = tag.partition(" ")
        if key(word) == "mode":
            fields["mode"] = unquote(after)
        elif key(word) == "range":
            fields["range"] = one_of(after, _RANGES, "range")
        elif tag[-1].isdigit():
            word, amount = split_number(tag)
            fields[one_of(word, {"Ammo": "ammunition", "Ammunition": "ammunition", "Volley": "volley"}, "tag")] = amount
        else:
            fields["missile"] = one_of(tag, _MISSILES | {size: size for size in get_args(Missile)}, "missile class")
    return Weapon(**fields)


def _write_weapon(weapon: Weapon) -> str:
    tags = [f"{weapon.missile} missiles"] if weapon.missile else []
    tags += [f"Volley {weapon.volley}"] if weapon.missile or weapon.volley != Weapon().volley else []
    tags += [f"Ammo {weapon.ammunition}"] if weapon.ammunition is not None else []
    tags += [f"Mode {quote(weapon.mode)}"] if weapon.mode else []
    return f"{quote(weapon.name)} - {_write_dice(weapon.damage)} - {weapon.range}{bracketed(tags)}"


def _as_weapon_tag(text: str) -> str:
    """Rewrite a line below a weapon as one of its tags.

    On a line of its own, "Medium" is a range and not a class of missile.
    """
    reach = key(text).removesuffix("range")
    return f"Range {reach}" if reach in map(key, BANDS) else re.sub(r"(?i)(?<=\d) (?:shots|rounds|missiles)$", "", text)


def _as_mode_tag(text: str) -> str:
    return re.sub(r"(?i)^(?:speed|arms) | speed$", "", text)


def _read_mac(value: str) -> int:
    """Reads "MAC 11" or, as the rules put it, "Base 11"."""
    return whole_number(re.sub(r"(?i)^(?:(?:base|value|mac|mec[kh]a|armou?r|class|ac)\b[ :=]*+)*+| base$", "", value))


def _read_speed(value: str) -> Mode:
    return Mode.model_validate({"speed": one_of(value, _SPEEDS, "speed")})


def _read_mode(value: str) -> Mode:
    rest, tags = split_brackets(value)
    parts = split_dashes(rest)
    name, mac = _parts(rest, 2, 2, "Jet - MAC 13 [Fast, air, no arms]") if len(parts) > 1 else ("", rest)
    fields: dict[str, Any] = {"name": unquote(name), "mac": _read_mac(mac)}
    for tag in tags:
        fields |= _MODE_TAGS[one_of(tag, list(_MODE_TAGS), "speed, kind of arms, “air” or “ground”")]
    return Mode(**fields)


def _write_mode(mode: Mode) -> str:
    tags = bracketed((mode.speed, "air" if mode.air else "ground", mode.arms))
    return f"{quote(mode.name)} - MAC {mode.mac}{tags}" if mode.name else f"MAC {mode.mac}{tags}"


def _read_skill(value: str) -> Skill:
    name, abilities = _parts(value, 2, 2, "Lockpicking - Dex, Int")
    named = [_ABILITIES[one_of(word, list(_ABILITIES), "ability")] for word in split_list(abilities, ",+/")]
    if not 1 <= len(named) <= 2:
        raise Unreadable("A skill uses one ability or two.")
    return Skill(name=unquote(name), first=named[0], second=named[-1])


def _write_skill(skill: Skill) -> str:
    return f"{quote(skill.name)} - {', '.join(map(short, dict.fromkeys((skill.first, skill.second))))}"


def _read_link(value: str) -> Relationship:
    """Reads the rules' own form, "Max Silver-subordinate, better pilot, Richard has to deal with that"."""
    link = _LINK.fullmatch(value)
    if not link:
        raise Unreadable(f"{shown(value)} should read like “Name - squad - rival - the goal”.")
    nature, goal = link["about"], ""
    if with_goal := _GOAL.fullmatch(nature):
        nature, goal = with_goal.groups()
    circle = next(circle for circle, words in _CIRCLE_WORDS.items() if re.search(words, value[:80]))
    return Relationship(name=unquote(link["name"]), circle=circle, nature=unquote(nature), goal=unquote(goal))


def _read_relationship(value: str) -> Relationship:
    second = key(split_dashes(f"{value} - ")[1])
    if not closest(second, CIRCLES):
        return _read_link(value)
    name, circle, nature, goal = _parts(value, 2, 4, "Name - squad - rival - the goal")
    circled = one_of(circle, CIRCLES, "circle")
    return Relationship(name=unquote(name), circle=circled, nature=unquote(nature), goal=unquote(goal))


def _write_relationship(each: Relationship) -> str:
    more = [each.nature, each.goal] if each.goal else [each.nature] if each.nature else []
    return " - ".join([quote(each.name), each.circle, *map(quote, more)])


_OF_A_MODE: dict[str, Any] = {"many": True, "merges": True, "written": False}
_BELOW_MODE = tags_below(_read_mode, _write_mode, "speed|arms", _as_mode_tag)
_BELOW_WEAPON = tags_below(_read_weapon, _write_weapon, "range|ammo|ammunition|volley", _as_weapon_tag)
BLOCK = StatBlock(
    SheetFormat(
        Pilot,
        "Pilot",
        [
            choice("Role", "role", get_args(Role)),
            number("Level", "level"),
            *(number(short(ability), ability, ability) for ability in ABILITIES),
            Stat("Hit Dice", "hit_rolls", whole_number, commas=True),
            number("Armor", "armor", always=False),
            choice("Firearm", "firearm", get_args(Firearm)),
            number("FP", "fortune", "Fortune", "Fortune Points", always=False),
            number("XP", "experience", "Experience", "Experience Points", always=False),
            choice("Medicine", "medicine", get_args(Medicine)),
            choice("Trained", "trained", tuple(COMMON_SKILLS), commas=True),
            Stat("Skill", "skills", _read_skill, _write_skill, many=True),
            Stat(
                "Relationship",
                "relationships",
                _read_relationship,
                _write_relationship,
                many=True,
                aliases=("Character Links",),
            ),
            awards(),
            flag("Had Outrageous Fortune", "had_outrageous_fortune"),
        ],
    ),
    SheetFormat(
        Mecka,
        "Mecka",
        [
            choice("Frame", "frame", get_args(Frame)),
            number("MHP", "mhp", *_MHP),
            choice("Sensors", "sensors", _RANGES, always=True),
            flag("Radar Support", "radar_support"),
            number("Str Bonus", "strength", "Strength Bonus", always=False, signed=True),
            Stat("Melee", "melee", read_dice, _write_dice, aliases=("HTH", "HTH Damage", "Hand-to-Hand")),
            flag("Cockpit", "cockpit"),
            flag("Denies Dex", "denies_dex"),
            flag("Denies Level", "denies_level"),
            number("Weapons At Once", "weapons_at_once", always=False),
            Stat("Mode", "modes", _read_mode, _write_mode, many=True, always=True, amend=_BELOW_MODE),
            Stat("MAC", "modes", lambda value: Mode(mac=_read_mac(value)), aliases=_MAC, **_OF_A_MODE),
            Stat("Speed", "modes", _read_speed, aliases=("Mecka Speed", "Speed Rating"), **_OF_A_MODE),
            Stat("Weapon", "weapons", _read_weapon, _write_weapon, many=True, amend=_BELOW_WEAPON),
        ],
        aliases=("Mecha",),
    ),
    tidy=lambda line: re.sub(r"(?i) \((?:mhp|mac|fp|xp)\)", "", line),  # "Mecka Hit Points (MHP): 45"
)
