"""All that a battle needs of a sheet."""

from dataclasses import dataclass

from robocompanion.core.sheets.house_rules import Rules
from robocompanion.systems.d12_robots.sheets.creation import Creation
from robocompanion.systems.d12_robots.sheets.models import Form, Letter, Priority, Robot
from robocompanion.systems.d12_robots.sheets.skills import POWER
from robocompanion.systems.d12_robots.sheets.tables import Tables
from robocompanion.systems.d12_robots.sheets.traits import HOTSHOT


@dataclass(frozen=True, slots=True, eq=False)
class Build:
    sheet: Robot
    rules: Rules
    tables: Tables
    ranks: dict[str, int]  # Power among them.
    size: Letter
    forms: tuple[Form, ...]
    flies: bool
    weapons: tuple[str, ...]  # Those that it could ever use.
    traits: frozenset[str]
    hotshot: frozenset[str]


def build(robot: Robot, rules: Rules) -> Build:
    made = Creation(robot, rules)
    return Build(
        sheet=robot,
        rules=rules,
        tables=made.tables,
        ranks=made.ranks | {POWER: made.power},
        size=made.robot.letter(Priority.SIZE),
        forms=made.forms,
        flies=made.flies,
        weapons=tuple(made.weapons),
        traits=frozenset(trait.name for trait in robot.traits),
        hotshot=frozenset(robot.choices(HOTSHOT)).intersection(made.tables.skills),
    )
