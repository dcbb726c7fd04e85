"""The house rules that hold numbers and lists, read from their text."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from robocompanion.core.errors import UserError
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.rule_tables import Columns, one_of, read_table, whole
from robocompanion.systems.d12_robots.sheets.models import LETTERS, Priority
from robocompanion.systems.d12_robots.sheets.skills import FIXED_SKILLS, MANEUVER, POWER, TOP_RANK, Family
from robocompanion.systems.d12_robots.sheets.traits import Faction

SIDES = 12


class Allowance(NamedTuple):
    """What one priority letter gives, in each place where it might be put."""

    power: int
    skill_points: int
    advantage_points: int


def _function_skills(text: str) -> tuple[str, ...]:
    skills = tuple(skill.strip() for skill in text.split("+"))
    if len(skills) not in (2, 4) or not all(skills):
        raise UserError("A function has four skills joined by +, or two if it is partial.")
    return skills


def _new_skill(name: str) -> str:
    if name.casefold() in (each.casefold() for each in (*FIXED_SKILLS, POWER, MANEUVER)):
        raise UserError(f"There is already a skill called “{name}”.")
    return name


_RANK = whole(1, TOP_RANK)
HIT_COLUMNS: Columns = {"Rank": _RANK, "Lowest hit": whole(1, SIDES)}
ALLOWANCE_COLUMNS: Columns = {
    "Priority": one_of(LETTERS),
    "Power rank": _RANK,
    "Skill points": whole(0, 30),
    "Advantage points": whole(0, 30),
}
NAME_COLUMNS: Columns = {"Priority": one_of(Priority), "Shown as": str}
SKILL_COLUMNS: Columns = {"Skill": _new_skill, "Family": one_of(Family)}
FUNCTION_COLUMNS: Columns = {"Faction": one_of(Faction), "Function": str, "Skills joined by +": _function_skills}
read_damage_limit = whole(1, 50)
read_hamper_dice = whole(1, 7)


def read_hits(text: str) -> tuple[range, ...]:
    rows = read_table(text, HIT_COLUMNS, needs=range(1, TOP_RANK + 1))
    return (range(0), *(range(face, SIDES + 1) for _, face in sorted(rows)))


def read_allowances(text: str) -> dict[str, Allowance]:
    return {letter: Allowance(*gives) for letter, *gives in read_table(text, ALLOWANCE_COLUMNS, needs=LETTERS)}


def read_priority_names(text: str) -> dict[Priority, str]:
    names = {row[0]: row[1] for row in read_table(text, NAME_COLUMNS, needs=Priority)}
    return {priority: names[priority] for priority in Priority}


def read_skills(text: str) -> dict[str, Family]:
    skills = FIXED_SKILLS | {row[0]: row[1] for row in read_table(text, SKILL_COLUMNS)}
    return dict(sorted(skills.items(), key=lambda each: list(Family).index(each[1])))


def read_functions(text: str) -> dict[Faction, dict[str, tuple[str, ...]]]:
    rows = read_table(text, FUNCTION_COLUMNS, key=2)
    return {faction: {name: skills for side, name, skills in rows if side is faction} for faction in Faction}


@dataclass(frozen=True, slots=True)
class Tables:
    hits: tuple[range, ...]  # The faces that hit, by rank from 0.
    allowances: dict[str, Allowance]
    priority_names: dict[Priority, str]
    skills: dict[str, Family]
    functions: dict[Faction, dict[str, tuple[str, ...]]]
    damage_limit: int
    hamper_dice: int


def tables_of(rules: Rules) -> Tables:
    names = ("hits", "priorities", "priority-names", "skills", "functions", "damage-limit", "hamper-dice")
    return _read(*(rules[name] for name in names))


@lru_cache(maxsize=16)
def _read(hits: str, priorities: str, names: str, skills: str, functions: str, limit: str, hamper: str) -> Tables:
    return Tables(
        hits=read_hits(hits),
        allowances=read_allowances(priorities),
        priority_names=read_priority_names(names),
        skills=read_skills(skills),
        functions=read_functions(functions),
        damage_limit=read_damage_limit(limit),
        hamper_dice=read_hamper_dice(hamper),
    )
