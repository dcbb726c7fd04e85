"""Iwaku's stat block. Both editions share it."""

from functools import partial

from robocompanion.stat_blocks import (
    SheetFormat,
    Stat,
    StatBlock,
    awards,
    bracketed,
    flag,
    number,
    one_of,
    quote,
    quote_text,
    split_brackets,
    split_cost,
    split_number,
    unquote,
)
from robocompanion.systems.iwaku.sheets.models import MAX_NUMBER, Mecha, Modification, Pilot
from robocompanion.systems.iwaku.stat_block.functions import amend_function, read_function, write_function
from robocompanion.systems.iwaku.stat_block.kinds import KIND_WORDS, NEAR_KINDS, kind_first
from robocompanion.systems.iwaku.stat_block.pilots import (
    USES,
    amend_gain,
    amend_trait,
    read_gain,
    read_links,
    read_seishin,
    read_trait,
    write_gain,
    write_links,
    write_trait,
)
from robocompanion.systems.iwaku.stat_block.units import whole_sheet


def _read_modification(text: str) -> Modification:
    """Read a modification such as "Booster [Price 3, Dice 1] - Rifle, Sword"."""
    text, printed, rest = split_cost(text)
    start, _, links = (text + rest).partition(" - ")
    name, tags = split_brackets(start)
    numbers = {"price": printed or 0}
    for tag in tags:
        word, count = split_number(tag, MAX_NUMBER)
        numbers[one_of(word, ("Price", "Dice"), "tag").lower()] = count
    return Modification(name=unquote(name), links=read_links(links), **numbers)


def _write_modification(each: Modification) -> str:
    tags = bracketed([f"Price {each.price}", f"Dice {each.dice}" if each.dice else ""])
    return f"{quote(each.name)}{tags}{write_links(each.links)}"


_number = partial(number, limit=MAX_NUMBER)
_BUDGET = (
    _number("Budget", "budget", "Point Budget", "Starting Points", always=False),
    awards(MAX_NUMBER),
)
_PLAN = Stat("Planned Purchase", "plan", unquote, quote_text, many=True)
_SEISHIN = ("Seishin Commands", "Seishin Abilities", "Spirit Commands", "Spirits")
_PILOT = (
    *_BUDGET,
    _number("Morale Level", "morale_level", "Morale Lvl", "Morale Lv", "Starting Morale", signed=True),
    Stat(
        "Morale Gain",
        "morale_gains",
        read_gain,
        write_gain,
        many=True,
        commas=True,
        aliases=("Gains",),
        amend=amend_gain,
    ),
    _number("Defensive", "defensive", "Defensive Skill", "Defense", "DEF"),
    _number("Offensive", "offensive", "Offensive Skill", "Offense", "OFF"),
    _number("Morale", "morale", "Morale Skill", "MOR"),
    _number("Repair", "repair", "Repair Skill", "REP"),
    Stat("Trait", "traits", read_trait, write_trait, many=True, whole_line=True, aliases=USES, amend=amend_trait),
    Stat("Seishin", "seishin", read_seishin, commas=True, aliases=_SEISHIN),
    _number(
        "Seishin Points", "seishin_points", "Seishin Point Pool", "Seishin Pool", "Seishin Pts", "Spirit Points", "SP"
    ),
    _PLAN,
)
_KINDS = (*KIND_WORDS, *NEAR_KINDS)
_MECHA = (
    *_BUDGET,
    _number("Armor", "armor", "Armor Points", "ARM"),
    _number("Energy", "energy", "Energy Points", "EN"),
    flag("No Passive Defense", "no_passive_defense"),
    Stat(
        "Function",
        "functions",
        read_function,
        write_function,
        many=True,
        whole_line=True,
        aliases=_KINDS,
        amend=amend_function,
    ),
    Stat("Modification", "modifications", _read_modification, _write_modification, many=True, priced=False),
    Stat("Planned Function", "planned_functions", read_function, write_function, many=True),
    _PLAN,
)
BLOCK = StatBlock(
    SheetFormat(Pilot, "Pilot", _PILOT),
    SheetFormat(Mecha, "Mecha", _MECHA, aliases=("Mech",)),
    priced=True,
    tidy=kind_first,
    whole=whole_sheet,
)
