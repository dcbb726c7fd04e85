"""Iwaku's generator: NPCs, concepts and leftover points, in both editions."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from robocompanion.core.errors import UserError
from robocompanion.core.sheets.generator import Concept, Generator, Spending
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Unit
from robocompanion.systems.iwaku.battle.building import fighting_crew
from robocompanion.systems.iwaku.generator import classic, names, ordinary, tuned
from robocompanion.systems.iwaku.generator.concepts import DESIGNS
from robocompanion.systems.iwaku.generator.gear import bare, starters
from robocompanion.systems.iwaku.generator.leftover import spend_leftover
from robocompanion.systems.iwaku.generator.resizing import resized
from robocompanion.systems.iwaku.generator.spending import Spender, budgeted
from robocompanion.systems.iwaku.review.problems import review
from robocompanion.systems.iwaku.sheets.classic import DEFENSES as DEFENSES
from robocompanion.systems.iwaku.sheets.classic import trait_use as trait_use
from robocompanion.systems.iwaku.sheets.editions import Edition, edition
from robocompanion.systems.iwaku.sheets.models import (
    BASICS,
    SKILLS,
    Crew,
    Function,
    FunctionKind,
    Mecha,
    Pilot,
    with_basics,
)


class NpcRole(NamedTuple):
    about: str
    weapons: str  # Names for its basic attack.
    guards: str


ROLES = {
    "grunt": NpcRole("A plain gun and plain armor, quick to run in numbers.", names.GUNS, names.ARMORS),
    "brawler": NpcRole("Strikes first and hits hard.", names.BLADES, names.ARMORS),
    "sniper": NpcRole("Fires from beyond the reach of counterattacks.", names.LONG_GUNS, names.DODGES),
    "tank": NpcRole("Heavy armor, and steps in for its allies.", names.BLADES, names.ARMORS),
    "support": NpcRole("Repairs its allies.", names.GUNS, names.DODGES),
    "demoralizer": NpcRole("Drives enemies from the field by their morale.", names.BLADES, names.DODGES),
    "ace": NpcRole("A skilled pilot who leans on seishin.", names.BLADES, names.DODGES),
    "boss": NpcRole("Deep armor, and attacks on several targets at once.", names.BLADES, names.ARMORS),
}
# The fields of each part that can be kept. Both sheets have a name.
PARTS = {
    "Names": {"name"},
    "Skills": set(SKILLS),
    "Morale": {"morale_level", "morale_gains"},
    "Seishin": {"seishin", "seishin_points"},
    "Traits": {"traits"},
    "Armor and energy": {"armor", "energy"},
    "Functions": {"functions", "modifications"},
}


class NpcGenerator(Generator):
    roles = {name: role.about for name, role in ROLES.items()}
    aces = ("ace", "boss")
    builds = {
        "ordinary": "Built as people build, on the rulebook’s scales.",
        "tuned": "As sharp as its points allow. It beats characters that cost far more.",
    }
    rival, boss = "ace", "boss"
    budgets = range(5, 201)
    default_points = 30
    parts = tuple(PARTS)

    def __init__(self, spend_on_role: Callable[[Spender, str, str, str, Random], None] = ordinary.spend) -> None:
        self._spend_on_role = spend_on_role

    def building(self, build: str) -> Generator:
        return NpcGenerator(tuned.spend if build == "tuned" else ordinary.spend)

    def concepts(self, rules: Rules) -> list[Concept]:
        return [design.concept(rules) for design in DESIGNS]

    def spend(self, unit: Unit, rules: Rules) -> Spending:
        return spend_leftover(unit, rules)

    def points(self, unit: Unit, rules: Rules) -> int:
        return sum(each.total for each in review(unit, rules))

    def reroll(self, unit: Unit, keep: set[str], role: str, points: int, rng: Random, rules: Rules) -> Unit:
        old, book = fighting_crew(unit or (Pilot(), Mecha())), edition(rules)
        weapon, guard = (names.one_of(each, rng) for each in (ROLES[role].weapons, ROLES[role].guards))
        if "Functions" in keep:
            weapon, guard = (_name_like(starter, book.functions(old.mecha)) for starter in starters(rules))
        new = bare(names.pilot_name(rng), names.mecha_name(rng), weapon, guard, rules)
        fields = {field for part in keep for field in PARTS[part]}

        def kept(crew: Crew) -> list[dict[str, object]]:
            return [{field: value for field, value in sheet if field in fields} for sheet in crew]

        start = _mended(new.with_pilot(**kept(old)[0]).with_mecha(**kept(old)[1]), old.mecha, book)
        spender = Spender(start, points, rules, allows=lambda crew: kept(crew) == kept(start))
        if spender.spent > points:
            raise UserError(f"The parts that are kept cost {spender.spent} points, which is more than {points}.")
        self._spend_on_role(spender, role, weapon, guard, rng)
        return budgeted(spender.crew, rules)

    def resize(self, unit: Unit, points: int, rng: Random, rules: Rules) -> Unit:
        old = fighting_crew(unit)
        new = resized(old.with_pilot(budget=None).with_mecha(budget=None), points, rng, rules)
        # A sheet that has no budget gets none.
        pilot, mecha = (
            sheet if was.budget is None else priced
            for was, sheet, priced in zip(old, new, budgeted(new, rules), strict=True)
        )
        return (pilot, mecha) if len(unit) > 1 else (pilot.but(name=mecha.name), mecha)


def _name_like(starter: Function, functions: tuple[Function, ...]) -> str:
    return next((each.name for each in functions if (each.kind, each.basic) == (starter.kind, starter.basic)), "")


def _mended(crew: Crew, former: Mecha, book: Edition) -> Crew:
    """Fit kept parts to new ones: energy for kept functions, and new functions for kept traits to link to."""
    pilot, mecha = crew
    present = {function.name for function in with_basics(mecha)}
    guards = {function.name for function in with_basics(former) if function.kind is FunctionKind.DEFENSE}

    def relinked(link: str) -> str:
        return link if link in present else _name_like(BASICS[link in guards], with_basics(mecha))

    traits = tuple(each.but(links=tuple(dict.fromkeys(map(relinked, each.links)))) for each in pilot.traits)
    mecha = classic.with_defenses_for_traits(crew, former).mecha
    needs = [each.requires for each in mecha.functions] + [each.requires for each in traits]
    energy = max([mecha.energy, *(book.energy.paid_for(each.energy) for each in needs)])
    armor = max([mecha.armor, *((each.armor + 1) // 2 * 2 + 1 for each in needs)])
    return Crew(pilot.but(traits=traits), mecha.but(energy=energy, armor=armor))


GENERATOR = NpcGenerator()
