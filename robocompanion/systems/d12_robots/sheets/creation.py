"""What a sheet comes to: its priorities, its ranks with their reasons, and what they cost."""

from collections import Counter
from functools import cached_property

from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sums import Part, total
from robocompanion.systems.d12_robots.sheets import traits
from robocompanion.systems.d12_robots.sheets.models import Form, Function, Priority, Robot, Trait
from robocompanion.systems.d12_robots.sheets.skills import (
    BRAWL,
    ENERGY_WEAPON,
    EVADE,
    FLIGHT,
    GROUND,
    MANEUVER,
    MELEE_WEAPON,
    TOP_RANK,
    WEAPONS,
    Family,
)
from robocompanion.systems.d12_robots.sheets.tables import Allowance, tables_of
from robocompanion.systems.d12_robots.sheets.terrain import maneuver_skill
from robocompanion.systems.d12_robots.sheets.traits import Faction

FUNCTION_RANKS = 4
OS_RANKS = 6
BASIC_OS = {
    Faction.AUTOBOT: ("User Interface", ENERGY_WEAPON, "Fidelity", MANEUVER, "Intuition", BRAWL),
    Faction.DECEPTICON: ("User Interface", ENERGY_WEAPON, "Fidelity", EVADE, "Leadership", FLIGHT),
}
PHYSICAL = (Family.OPERATION, Family.FUNCTION)


class Creation:
    """A robot's sheet, read under a campaign's house rules."""

    def __init__(self, robot: Robot, rules: Rules) -> None:
        self.robot, self.rules, self.tables = robot, rules, tables_of(rules)

    # Priorities

    def _allowance(self, priority: Priority) -> Allowance:
        return self.tables.allowances[self.robot.letter(priority)]

    @property
    def power(self) -> int:
        return self._allowance(Priority.POWER).power

    @property
    def skill_points(self) -> int:
        return self._allowance(Priority.SKILLS).skill_points

    @property
    def advantage_points(self) -> int:
        return self._allowance(Priority.ADVANTAGES).advantage_points

    @property
    def forms(self) -> tuple[Form, ...]:
        robot = self.robot
        return (robot.form, robot.second_form) if robot.has(traits.TRIPLE_CHANGER) else (robot.form,)

    @property
    def functions(self) -> tuple[Function, ...]:
        robot = self.robot
        return (robot.function, robot.second_function) if robot.has(traits.DUAL_FUNCTION) else (robot.function,)

    @property
    def flies(self) -> bool:
        return self.robot.faction is Faction.DECEPTICON or self.robot.has(traits.ROBOT_FLIGHT)

    @property
    def weapons(self) -> list[str]:
        """The weapon skills that no disadvantage takes from it."""
        has = self.robot.has
        barred = {
            ENERGY_WEAPON: has(traits.NO_ENERGY_WEAPON),
            MELEE_WEAPON: has(traits.NO_HANDS) and not has(traits.JUNKION_FU),
        }
        return [weapon for weapon in WEAPONS if not barred.get(weapon)]

    # Ranks

    def listed(self, function: Function) -> tuple[str, ...]:
        """Return the skills that the campaign's list gives a function. One of the player's own has none."""
        return self.tables.functions[self.robot.faction].get(function.name, ())

    def resolved(self, skills: tuple[str, ...]) -> list[str]:
        """Return these skills, with plain Maneuver replaced by the one for its alternate form."""
        modes = self.robot.form.modes
        own = maneuver_skill(modes[0]) if modes else GROUND
        return [own if skill == MANEUVER else skill for skill in skills]

    def function_skills(self, function: Function) -> list[str]:
        return self.resolved(self.listed(function) + function.skills)

    @cached_property
    def inborn(self) -> dict[str, list[Part]]:
        """The ranks of its basic OS and primary functions, which add up."""
        robot = self.robot
        os = robot.os if robot.os and robot.has(traits.OWN_OS) else BASIC_OS[robot.faction]
        sources = [("Basic OS", self.resolved(os))]
        sources += [(each.name or "Primary function", self.function_skills(each)) for each in self.functions]
        parts: dict[str, list[Part]] = {}
        for source, skills in sources:
            for skill, ranks in Counter(skills).items():
                parts.setdefault(skill, []).append((source, ranks))
        return parts

    def inborn_rank(self, skill: str) -> int:
        return total(self.inborn.get(skill, ()))

    def gift(self, skill: str) -> str:
        """Name what gives it this skill at the top rank, if anything does."""
        if skill == self.robot.mastery and self.robot.letter(Priority.SKILLS) == "A":
            return "Priority A"
        return traits.SKILL_PATCH if skill in self.robot.choices(traits.SKILL_PATCH) else ""

    def starting_rank(self, skill: str) -> int:
        return TOP_RANK if self.gift(skill) else min(TOP_RANK, self.inborn_rank(skill) + self.bought(skill))

    def bought(self, skill: str) -> int:
        return self.robot.skills.get(skill, 0)

    def rank(self, skill: str) -> int:
        return min(TOP_RANK, self.starting_rank(skill) + self.robot.advances.count(skill))

    def rank_parts(self, skill: str) -> list[Part]:
        parts = [*self.inborn.get(skill, ()), ("Bought", self.bought(skill))]
        parts.append(("Advancement", self.robot.advances.count(skill)))
        rest = self.rank(skill) - total(parts)
        parts.append((self.gift(skill) if rest > 0 else f"Over rank {TOP_RANK}", rest))
        return [part for part in parts if part[1]]

    @cached_property
    def ranks(self) -> dict[str, int]:
        """The ranks of the skills that it has."""
        robot = self.robot
        named = {*self.inborn, *robot.skills, *robot.advances, robot.mastery, *robot.choices(traits.SKILL_PATCH)}
        return {skill: rank for skill in self.tables.skills if skill in named and (rank := self.rank(skill))}

    # Prices

    def price(self, trait: Trait, place: int | None = None) -> int:
        """Return the price of the trait at this place in the list, or of one to be added."""
        match trait.name:
            case traits.DUAL_FUNCTION:
                return 4 if self.robot.faction is Faction.AUTOBOT else 2
            case traits.HOTSHOT:
                return 2 if self.tables.skills.get(trait.choice) in PHYSICAL else 1
            case traits.MILITARY_FORM:
                return {"D": 1, "C": 2, "B": 3}.get(self.robot.letter(Priority.FORM), 0)
            case traits.PRIORITY_BOOST if trait.choice in list(Priority):
                return 1 if self.robot.letter(Priority(trait.choice), place) in "DE" else 2
            case traits.TRIPLE_CHANGER:
                return {"A": 5, "B": 4, "C": 3, "D": 2}.get(trait.choice, 1)
        return traits.TRAITS[trait.name].price

    @cached_property
    def trait_costs(self) -> list[Part]:
        return [(trait_label(trait), self.price(trait, place)) for place, trait in enumerate(self.robot.traits)]

    @cached_property
    def advance_costs(self) -> list[Part]:
        """The price of each advance. After creation, a rank costs its own number."""
        gained: Counter[str] = Counter()
        costs = []
        for skill in self.robot.advances:
            gained[skill] += 1
            rank = self.starting_rank(skill) + gained[skill]
            costs.append((f"{skill} {rank}", rank))
        return costs

    @property
    def skill_points_left(self) -> int:
        return self.skill_points - sum(self.robot.skills.values())

    @property
    def advantage_points_left(self) -> int:
        return self.advantage_points - total(self.trait_costs)

    @property
    def earned_left(self) -> int:
        return self.robot.earned - total(self.advance_costs)


def trait_label(trait: Trait) -> str:
    return f"{trait.name} ({trait.choice})" if trait.choice else trait.name
