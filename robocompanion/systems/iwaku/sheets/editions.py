"""The two editions, behind one way to ask what a sheet may hold and what it costs."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.review import Field, Line, explained
from robocompanion.core.sums import Part, total
from robocompanion.systems.iwaku.sheets import classic, costs, kinds, limits
from robocompanion.systems.iwaku.sheets.costs import PriceList, Steps
from robocompanion.systems.iwaku.sheets.kinds import AddOnRule, KindRule
from robocompanion.systems.iwaku.sheets.models import (
    BASICS,
    COUNTED,
    SKILLS,
    AddOn,
    Function,
    FunctionKind,
    Mecha,
    Modification,
    Pilot,
    Requirements,
    Trait,
    with_basics,
)


@dataclass(frozen=True, slots=True, eq=False, kw_only=True)
class Edition:
    name: str
    kinds: Mapping[FunctionKind, KindRule]
    add_ons: Mapping[AddOn, AddOnRule]
    basics: tuple[Function, ...]  # What a mecha comes with.
    droppable_basic: bool
    energy: Steps
    skills: tuple[str, ...]
    trait_uses: Mapping[str, str]  # Where traits have a use and a rank instead of links and dice.
    score_name: str  # What a trait's number is called.
    each_roll: Mapping[str, str]  # What a printed sheet says of rolling.
    rates: costs.Rates
    functions: Callable[[Mecha], tuple[Function, ...]]  # Those listed, then the basics that none stands for.
    kind_parts: Callable[[Function, int], list[Part]]  # What its kind adds to a function's base cost.
    add_on_price: Callable[[Function, AddOn, Rules], int]
    trait_part: Callable[[Trait], Part]  # A trait's price without its requirements.

    @property
    def links_traits(self) -> bool:
        return not self.trait_uses

    def discounted(self, parts: list[Part], requires: Requirements, rules: Rules) -> list[Part]:
        """Add to a price what its requirements take off, as far as the house rules allow."""
        discounts = costs.requirement_parts(requires, self.rates)
        return parts + discounts + limits.withheld(total(parts), -total(discounts), rules) if discounts else parts

    def trait_line(self, trait: Trait, rules: Rules, field: Field = ()) -> Line:
        parts = self.discounted([self.trait_part(trait)], trait.requires, rules)
        return costs.floored(f"{trait.name or 'Trait'} {trait.score}", parts, field)

    def function_parts(self, function: Function, step: int, rules: Rules) -> list[Part]:
        """List the parts of a function's price, before the floor of 0. `step` is a Transform's price for one rank."""
        kind, rank = function.kind, function.rank
        if kind not in self.kinds:
            return [("Not in this edition", 0)]
        base = self.kinds[kind].base_costs[rank - 1] * step
        parts = [(f"Rank {rank} at {step} a rank" if kind is FunctionKind.TRANSFORM else f"Rank {rank}", base)]
        parts += self.kind_parts(function, base)
        for add_on, count in function.add_ons.items():
            if add_on in self.add_ons:
                times = count if add_on in COUNTED else 1
                parts.append((costs.add_on_label(add_on, count), times * self.add_on_price(function, add_on, rules)))
        return self.discounted(parts, function.requires, rules)

    def price_list(self, mecha: Mecha, rules: Rules) -> PriceList:
        return PriceList(self.functions(mecha), lambda function, step: self.function_parts(function, step, rules))

    def pilot_lines(self, pilot: Pilot, rules: Rules) -> list[Line]:
        return [
            *costs.morale_lines(pilot, rules),
            *(costs.SKILL.line(skill.title(), pilot.skills[skill], skill) for skill in self.skills),
            *(self.trait_line(trait, rules, ("traits", index)) for index, trait in enumerate(pilot.traits)),
            *costs.seishin_lines(pilot, rules),
        ]

    def mecha_lines(self, mecha: Mecha, prices: PriceList, rules: Rules) -> list[Line]:
        dropped = self.droppable_basic and mecha.no_passive_defense
        return [
            costs.ARMOR.line("Armor", mecha.armor, "armor"),
            self.energy.line("Energy", mecha.energy, "energy"),
            *([Line("No Passive Defense", -1, ("no_passive_defense",))] if dropped else []),
            *map(prices.line, range(len(prices.functions))),
            *(_modification_line(each, index, rules) for index, each in enumerate(mecha.modifications)),
        ]


def _modification_line(modification: Modification, index: int, rules: Rules) -> Line:
    label, field = modification.name or "Modification", ("modifications", index)
    parts = limits.modification_parts(modification, rules)
    return explained(label, parts, field) if parts else Line(label, modification.price, field)


CURRENT = Edition(
    name="current",
    kinds=kinds.KINDS,
    add_ons=kinds.ADD_ONS,
    basics=BASICS,
    droppable_basic=False,
    energy=costs.ENERGY,
    skills=SKILLS,
    trait_uses={},
    score_name="score",
    each_roll=kinds.EACH_ROLL,
    rates=costs.RATES,
    functions=with_basics,
    kind_parts=costs.kind_parts,
    add_on_price=costs.add_on_price,
    trait_part=costs.trait_part,
)
CLASSIC = Edition(
    name="classic",
    kinds=classic.KINDS,
    add_ons=classic.ADD_ONS,
    basics=(classic.BASIC,),
    droppable_basic=True,
    energy=classic.ENERGY,
    skills=(),
    trait_uses=classic.TRAIT_USES,
    score_name="rank",
    each_roll=classic.EACH_ROLL,
    rates=classic.RATES,
    functions=classic.with_basic,
    kind_parts=classic.kind_parts,
    add_on_price=classic.add_on_price,
    trait_part=classic.trait_part,
)


def edition(rules: Rules) -> Edition:
    return CLASSIC if rules["edition"] == "classic" else CURRENT
