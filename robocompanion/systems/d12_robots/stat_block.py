"""A robot as plain text."""

import re
from collections.abc import Collection

from robocompanion import stat_blocks as block
from robocompanion.core.sheets.house_rules import settle_rules
from robocompanion.core.sheets.sheet import Sheet
from robocompanion.stat_blocks import Stat, Unreadable, awards, bracketed, key, one_of, quote, unquote
from robocompanion.systems.d12_robots.house_rules import HOUSE_RULES
from robocompanion.systems.d12_robots.sheets.creation import BASIC_OS, Creation
from robocompanion.systems.d12_robots.sheets.models import (
    LETTERS,
    Form,
    Function,
    Priorities,
    Priority,
    Robot,
    Trait,
    as_robot,
)
from robocompanion.systems.d12_robots.sheets.skills import MANEUVER
from robocompanion.systems.d12_robots.sheets.tables import tables_of
from robocompanion.systems.d12_robots.sheets.terrain import Mode
from robocompanion.systems.d12_robots.sheets.traits import TAO, TRAITS, Faction, Takes

_TRAIT_WORDS = ("Advantage", "Advantages", "Disadvantage", "Disadvantages")
_TOOL = "Manipulation tool"
_RANK = re.compile(r"(.{1,100}?)[ :-]++\(?rank:? ?(\d++)\)?(?: \(\d++ ?pts?\))?", re.I)
_REACHED = "\0reached"  # Marks a skill that is given by its rank, until the whole sheet has been read.
_USUAL_RULES = settle_rules(HOUSE_RULES, {})
_DEFAULTS = tables_of(_USUAL_RULES)
_SKILLS = (*_DEFAULTS.skills, MANEUVER)
_FUNCTIONS = [name for listed in _DEFAULTS.functions.values() for name in listed]
_CHOICES = {Takes.SKILL: _SKILLS, Takes.PRIORITY: tuple(map(str, Priority)), Takes.CLASS: LETTERS}


def _known(text: str, names: Collection[str]) -> str:
    """Return the name as we spell it. An unknown one is kept for the review to judge, as a campaign can add it."""
    return next((name for name in names if key(name) == key(text)), unquote(text))


def _read_skill(text: str) -> str:
    return _known(text, _SKILLS)


def _write_skill(skill: str) -> str:
    return skill if skill in _SKILLS else quote(skill)


def _read_priorities(text: str) -> Priorities:
    letters = {}
    for item in block.split_list(text):
        name, _, letter = item.rpartition(" ")
        letters[one_of(name, Priority, "priority").field] = one_of(letter, LETTERS, "priority letter")
    if missing := [priority for priority in Priority if priority.field not in letters]:
        raise Unreadable(f"{missing[0]} needs a priority from A to E.")
    return Priorities.model_validate(letters)


def _write_priorities(priorities: Priorities) -> str:
    return ", ".join(f"{priority} {letter}" for priority, letter in priorities.letters.items())


def _read_function(text: str) -> Function:
    name, skills = block.split_brackets(text)
    return Function(name=_known(name, _FUNCTIONS), skills=tuple(map(_read_skill, skills)))


def _write_function(function: Function) -> str:
    return quote(function.name) + bracketed(map(_write_skill, function.skills))


def _read_form(text: str) -> Form:
    name, listed = block.split_brackets(text)
    bare, aside = block.split_brackets(name, "()")
    if any(key(tag) in map(key, Mode) for tag in aside):
        name, listed = bare, aside + listed
    tags = [one_of(tag, [*Mode, _TOOL], "way of moving") for tag in listed]
    return Form(name=unquote(name), modes=tuple(Mode(tag) for tag in tags if tag != _TOOL), tool=_TOOL in tags)


def _write_form(form: Form) -> str:
    return quote(form.name) + bracketed([*form.modes, _TOOL if form.tool else ""])


def _read_bought(text: str) -> tuple[str, int]:
    """Read "Brawl +2", the ranks bought, or "Brawl Rank 2", the rank reached."""
    if reached := _RANK.fullmatch(text):
        return _read_skill(re.sub(r"(?i) vehicle\)", ")", reached[1])) + _REACHED, block.whole_number(reached[2])
    skill, ranks = block.split_number(text)
    return _read_skill(skill), ranks


def _write_bought(bought: tuple[str, int]) -> str:
    skill, ranks = bought
    return f"{_write_skill(skill)} +{ranks}"


def _with_ranks_reached(sheet: Sheet, following: Sheet | None) -> Sheet:
    """Buy the ranks that "Brawl Rank 2" needs, beyond those of the basic OS and the function."""
    robot = as_robot(sheet)
    bought = {skill: ranks for skill, ranks in robot.skills.items() if not skill.endswith(_REACHED)}
    reached = {skill.removesuffix(_REACHED): rank for skill, rank in robot.skills.items() if skill not in bought}
    made = Creation(robot.but(skills=bought), _USUAL_RULES)
    for skill, rank in zip(made.resolved(tuple(reached)), reached.values(), strict=True):
        if rank < (had := made.rank(skill)):
            raise Unreadable(f"{skill} cannot be rank {rank}: the rest of the sheet gives it rank {had}.")
        if rank > had:
            bought[skill] = bought.get(skill, 0) + rank - had
    return robot.but(skills=bought)


def _read_faction(text: str) -> Faction:
    return one_of(text.removesuffix("s"), Faction, "faction")


def _faction_line(faction: Faction) -> Stat:
    """Declare the line in which the text gives a faction: "Decepticon: User Interface Rank 1, Evade Rank 1"."""

    def parse(text: str) -> Faction:
        for item in block.split_list(text):
            skill = _RANK.fullmatch(item)
            if not skill or skill[2] != "1" or _read_skill(skill[1].partition(" (")[0]) not in BASIC_OS[faction]:
                raise Unreadable(f"{block.shown(item)} is not in the {faction} basic OS. List it after “Skills:”.")
        return faction

    return Stat(faction, "faction", parse, aliases=(f"{faction}s",), written=False)


def _read_trait(text: str) -> Trait:
    """Read a trait such as "Hotshot (Evade)", also with square brackets, a colon or a dash."""
    name, *rest = re.split(r"[\[(:]| - ", text, maxsplit=1)
    name = one_of(name, {**{each: each for each in TRAITS}, f"The {TAO}": TAO}, "advantage or disadvantage")
    choice = "".join(rest)
    if choice.endswith("]") or choice.count(")") > choice.count("("):
        choice = choice[:-1]
    return Trait(name=name, choice=_known(choice, _CHOICES.get(TRAITS[name].takes, ())))


def _write_trait(trait: Trait) -> str:
    return trait.name + bracketed([trait.choice and _write_skill(trait.choice)], "()")


_amend_form = block.tags_below(_read_form, _write_form, "moves", lambda tag: tag.lower().removeprefix("moves "))
BLOCK = block.StatBlock(
    block.SheetFormat(
        Robot,
        "Robot",
        [
            Stat("Faction", "faction", _read_faction, str, always=True, aliases=("Allegiance", "Affiliation")),
            *map(_faction_line, Faction),
            Stat("Priorities", "priorities", _read_priorities, _write_priorities, always=True),
            Stat("Primary Function", "function", _read_function, _write_function, aliases=("Function",)),
            Stat("Second Function", "second_function", _read_function, _write_function),
            block.text("Size", "size"),
            Stat(
                "Alternate Form", "form", _read_form, _write_form, aliases=("Alt Form", "Alt Mode"), amend=_amend_form
            ),
            Stat("Second Form", "second_form", _read_form, _write_form, amend=_amend_form),
            Stat("Basic OS", "os", _read_skill, _write_skill, commas=True),
            Stat("Ranks Bought", "skills", _read_bought, _write_bought, commas=True, aliases=("Skills",)),
            Stat("Free Rank Five", "mastery", _read_skill, _write_skill),
            Stat("Traits", "traits", _read_trait, _write_trait, commas=True, aliases=_TRAIT_WORDS),
            Stat("Quirk", "quirks", unquote, quote, many=True),
            block.number("Planted Quirk", "implant", always=False),
            awards(),
            Stat("Advances", "advances", _read_skill, _write_skill, commas=True),
        ],
    ),
    whole=_with_ranks_reached,
)
