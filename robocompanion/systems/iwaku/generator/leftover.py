"""Spending a unit's leftover points on what its sheets already have."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from robocompanion.core.sheets.editing import unused_name
from robocompanion.core.sheets.generator import Purchase, Spending
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Sheet, Unit
from robocompanion.systems.iwaku.generator.gear import drill, equip, gear, improve, knack
from robocompanion.systems.iwaku.generator.spending import PaidWish, Spender
from robocompanion.systems.iwaku.generator.styles import BuildStyle, build_in
from robocompanion.systems.iwaku.generator.tracks import aspect_of, mainstays
from robocompanion.systems.iwaku.generator.wishes import Aspect, Wish
from robocompanion.systems.iwaku.review.problems import review
from robocompanion.systems.iwaku.sheets import costs, upgrades
from robocompanion.systems.iwaku.sheets.editions import edition
from robocompanion.systems.iwaku.sheets.models import AddOn, Crew, Function, FunctionKind, Trait, Trigger
from robocompanion.systems.iwaku.sheets.seishin import SEISHIN
from robocompanion.systems.iwaku.sheets.upgrades import Upgrade


class Extra(NamedTuple):
    """An add-on for the best function of an aspect."""

    due: int
    aspect: Aspect
    add_on: AddOn


class Calling(NamedTuple):
    """What a unit's functions show it to be, and so what it buys."""

    gain: Trigger
    seishin: str  # In the order in which they are learned.
    leanings: Mapping[Aspect, float] = {}
    extras: tuple[Extra, ...] = ()


_USUAL_EXTRAS = (
    Extra(45, "defense", AddOn.CRITICAL_DEFENSE),
    Extra(60, "offense", AddOn.IMPROVED_CRITICAL),
    Extra(80, "defense", AddOn.REDUCE_DAMAGE),
)
_GUNNER = Calling(
    Trigger.ENEMY_DESTROYED, "Flash, Concentration, Lock-on, Direct Hit, Hot Blood, Intuition, Luck, Soul, Zeal"
)
_FINISHER = Calling(Trigger.TAKING_DAMAGE, "Invincibility, Hot Blood, Lock-on, Guts, Iron Wall, Effort, Soul, Courage")
_GUARDIAN = Calling(
    Trigger.TAKING_DAMAGE,
    "Invincibility, Iron Wall, Guts, Concentration, Trust, Guts+, Bonds",
    leanings={"defense": 1.1, "armor": 1.4, "offense": 0.8},
)
_SINGER = Calling(
    Trigger.BATTLE_START,
    "Accelerate, Concentration, Flash, Inspire, Effort, Luck, Cheer, Love",
    leanings={"morale": 1.6, "offense": 0.8},
    extras=(
        Extra(8, "defense", AddOn.MORALE_DEFENSE),
        Extra(10, "offense", AddOn.MORALE_AIDED),
        Extra(26, "morale", AddOn.MULTI_TARGET),
    ),
)
_MEDIC = Calling(
    Trigger.REPAIRING,
    "Accelerate, Trust, Flash, Bonds, Inspire, Resupply, Friendship, Empower",
    leanings={"repair": 1.3, "offense": 0.8},
    extras=(Extra(12, "defense", AddOn.ABSORB),),
)


def spend_leftover(unit: Unit, rules: Rules) -> Spending:
    """Spend what is left of each sheet's budget. A sheet that has no budget, or is over it, stays as it is."""
    crew = Crew.of(unit)
    reviews = review(crew, rules)
    left = [-1 if each.budget is None else each.budget - each.total for each in reviews]

    def allows(changed: Crew) -> bool:
        return all(new == old for new, old, points in zip(changed, crew, left, strict=True) if points < 0)

    spender = Spender(
        crew, sum(each.total + max(0, points) for each, points in zip(reviews, left, strict=True)), rules, allows
    )
    spender.stay_honest()
    spender.grant(lambda crew: _mending(crew, rules))
    spender.leave_traps()
    build_in(_style_of(spender.crew, rules), spender)
    spent: dict[str, Sheet] = {sheet.kind: sheet for sheet in spender.crew}
    return Spending(tuple(spent[sheet.kind] for sheet in unit), _purchases(spender.receipts))


def _mending(crew: Crew, rules: Rules) -> Iterator[Wish]:
    """Yield the purchases that answer the review's warnings, and those that cost nothing."""
    (pilot, mecha), book = crew, edition(rules)
    prices = book.price_list(mecha, rules)
    users: list[Function | Trait] = [*prices.functions, *pilot.traits]
    for each in users:
        if each.requires.energy > book.energy.held(mecha.energy):
            yield Wish(0, upgrades.ENERGY, f"{each.name} uses energy.")
        if each.requires.armor >= mecha.armor:
            yield Wish(0, upgrades.ARMOR, f"{each.name} uses armor.")
    for name in pilot.seishin:
        if SEISHIN[name].cost > costs.seishin_steps(rules).held(pilot.seishin_points):
            yield Wish(0, upgrades.seishin_points(), f"{name} takes {SEISHIN[name].cost} seishin points.")
    paid = "Its requirements pay for more than it has."
    for index, function in enumerate(prices.functions):
        if costs.is_floored(prices.full_price(index)):
            yield Wish(0, upgrades.rank(function.name), paid)
    for trait in pilot.traits:
        if book.links_traits and not trait.links and not trait.use:
            yield Wish(0, _link(trait, _signature(prices.functions)), "A trait does nothing until it is linked.")
        elif (trait.links or trait.use) and costs.is_floored(book.trait_line(trait, rules)):
            yield Wish(0, upgrades.train(trait), paid)
    for upgrade in (upgrades.armor(costs.ARMOR.spare(mecha.armor)), upgrades.energy(book.energy.spare(mecha.energy))):
        if upgrade.by:
            yield Wish(0, upgrade, "It is paid for already.")


def _link(trait: Trait, function: Function) -> Upgrade:
    def apply(crew: Crew, rules: Rules) -> Crew:
        traits = tuple(each.but(links=(function.name,)) if each is trait else each for each in crew.pilot.traits)
        return crew.with_pilot(traits=traits)

    return Upgrade(f"{trait.name or 'Trait'}: link to {function.name}", apply)


def _signature(functions: Sequence[Function]) -> Function:
    """Return the move that a unit is built around: a song or a repair, unless a weapon is far better."""
    moves = [each for aspect, each in mainstays(functions).items() if aspect in ("offense", "morale", "repair")]
    return max(moves, key=lambda each: each.rank + 1.5 * (aspect_of(each) != "offense"), default=Function())


def _calling(functions: Sequence[Function]) -> Calling:
    signature = _signature(functions)
    if aspect_of(signature) != "offense":
        return _SINGER if aspect_of(signature) == "morale" else _MEDIC
    if any(AddOn.SUPPORT_DEFENSE in each.add_ons for each in functions):
        return _GUARDIAN
    return _FINISHER if signature.requires.morale > 1 or any(each.unlocks for each in functions) else _GUNNER


def _style_of(crew: Crew, rules: Rules) -> BuildStyle:
    (pilot, mecha), book = crew, edition(rules)
    functions = book.functions(mecha)
    calling = _calling(functions)
    leanings: dict[Aspect, float] = {"morale": 0.6, "repair": 0.6, **calling.leanings}
    # Morale that a function or a trait waits for comes soonest at the start of the battle.
    waits = any(each.requires.morale for each in functions) or any(each.requires.morale for each in pilot.traits)
    gains = [Trigger.BATTLE_START] * waits + [calling.gain, Trigger.TAKING_DAMAGE]
    return BuildStyle(
        gains=gains, seishin=calling.seishin.split(", "), leanings=leanings, kit=list(_kit(crew, calling, rules))
    )


def _kit(crew: Crew, calling: Calling, rules: Rules) -> Iterator[Wish]:
    """Yield what the unit's functions need beside higher numbers."""
    (pilot, mecha), book = crew, edition(rules)
    prices = book.price_list(mecha, rules)
    best, signature = mainstays(prices.functions), _signature(prices.functions)
    aided = [prices.functions[index] for trait in pilot.traits for index in prices.named(trait.links)]
    if "offense" not in best:  # A classic mecha comes with no attack.
        name = unused_name("Sidearm", (each.name for each in prices.functions))
        yield Wish(0, equip(gear(FunctionKind.OFFENSE, name, 1)), "It has nothing to damage an enemy with.")
    for function in prices.functions:
        if function.kind is FunctionKind.TRANSFORM and function not in aided and book.links_traits:
            yield drill(function, pilot)
    if signature not in aided and signature.name:
        name = unused_name(f"{signature.name} Training", (each.name for each in pilot.traits))
        yield Wish(24, knack(name, signature.name), f"More successes for {signature.name}.")
    for due, aspect, add_on in (*_USUAL_EXTRAS, *calling.extras):
        if aspect in best and add_on not in best[aspect].add_ons and add_on in book.add_ons:
            yield Wish(due, improve(best[aspect].name, add_on), book.add_ons[add_on].about)


def _purchases(receipts: list[PaidWish]) -> list[Purchase]:
    """Return one line for each thing bought, however many steps it took, with the pilot's first."""
    steps: dict[tuple[str, str], list[PaidWish]] = {}
    for receipt in sorted(receipts, key=lambda each: each.kind != "pilot"):
        steps.setdefault((receipt.kind, receipt.wish.upgrade.name), []).append(receipt)
    purchases = []
    for (kind, name), bought in steps.items():
        by = sum(each.wish.upgrade.by for each in bought)
        label = f"{name} +{by}" if by else f"{name} × {len(bought)}" if len(bought) > 1 else name
        purchases.append(Purchase(kind, label, sum(each.points for each in bought), bought[-1].wish.why))
    return purchases
