"""Spending a unit's leftover points on what its sheets already have."""

from collections.abc import Iterator, Sequence

from robocompanion.core.sheets.editing import unused_name
from robocompanion.core.sheets.generator import Purchase, Spending
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Sheet, Unit
from robocompanion.systems.iwaku.generator.gear import equip, improve, knack, made
from robocompanion.systems.iwaku.generator.spending import PaidWish, Spender
from robocompanion.systems.iwaku.generator.styles import BuildStyle, build_in
from robocompanion.systems.iwaku.generator.tracks import Aspect, Wish, aspect_of, mainstays
from robocompanion.systems.iwaku.review.problems import review
from robocompanion.systems.iwaku.sheets import costs, upgrades
from robocompanion.systems.iwaku.sheets.editions import CLASSIC, edition
from robocompanion.systems.iwaku.sheets.models import (
    AddOn,
    Function,
    FunctionKind,
    Mecha,
    Pilot,
    Trait,
    Trigger,
    pilot_and_mecha,
)
from robocompanion.systems.iwaku.sheets.seishin import SEISHIN
from robocompanion.systems.iwaku.sheets.upgrades import Crew, Upgrade

# The seishin that suit each calling, in the order in which they are learned.
_SEISHIN = {
    "gunner": "Flash, Concentration, Lock-on, Direct Hit, Hot Blood, Intuition, Luck, Soul, Zeal",
    "finisher": "Invincibility, Hot Blood, Lock-on, Guts, Iron Wall, Effort, Soul, Courage",
    "guardian": "Invincibility, Iron Wall, Guts, Concentration, Trust, Guts+, Bonds",
    "singer": "Accelerate, Concentration, Flash, Inspire, Effort, Luck, Cheer, Love",
    "medic": "Accelerate, Trust, Flash, Bonds, Inspire, Resupply, Friendship, Empower",
}
_GAINS = {
    "gunner": Trigger.ENEMY_DESTROYED,
    "finisher": Trigger.TAKING_DAMAGE,
    "guardian": Trigger.TAKING_DAMAGE,
    "singer": Trigger.BATTLE_START,
    "medic": Trigger.REPAIRING,
}


def spend_leftover(unit: Unit, rules: Rules) -> Spending:
    """Spend what is left of each sheet's budget. A sheet that has no budget, or is over it, stays as it is."""
    pilot, mecha = pilot_and_mecha(unit)
    crew = pilot or Pilot(), mecha or Mecha()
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
    """Purchases that answer the review's warnings, and those that cost nothing."""
    (pilot, mecha), book = crew, edition(rules)
    prices = book.price_list(mecha, rules)
    users: list[Function | Trait] = [*prices.functions, *pilot.traits]
    for each in users:
        if each.requires.energy > max(mecha.energy, book.energy.start):
            yield Wish(0, upgrades.ENERGY, f"{each.name} uses energy.")
        if each.requires.armor >= mecha.armor:
            yield Wish(0, upgrades.ARMOR, f"{each.name} uses armor.")
    for name in pilot.seishin:
        if SEISHIN[name].cost > max(pilot.seishin_points, costs.seishin_steps(rules).start):
            yield Wish(0, upgrades.seishin_points(), f"{name} takes {SEISHIN[name].cost} seishin points.")
    paid = "Its requirements pay for more than it has."
    for index, function in enumerate(prices.functions):
        if costs.FLOOR in dict(prices.full_price(index).parts):
            yield Wish(0, upgrades.rank(function.name), paid)
    for trait in pilot.traits:
        if book is not CLASSIC and not trait.links and not trait.use:
            yield Wish(0, _link(trait, _signature(prices.functions)), "A trait does nothing until it is linked.")
        elif (trait.links or trait.use) and costs.FLOOR in dict(book.trait_line(trait, rules).parts):
            yield Wish(0, upgrades.train(trait), paid)
    for field, steps, value in (("armor", costs.ARMOR, mecha.armor), ("energy", book.energy, mecha.energy)):
        if (free := steps.paid_for(value) - max(value, steps.start)) > 0:
            yield Wish(0, upgrades.store(field, free, steps.start), "It is paid for already.")


def _link(trait: Trait, function: Function) -> Upgrade:
    def apply(crew: Crew, rules: Rules) -> Crew:
        traits = tuple(each.but(links=(function.name,)) if each is trait else each for each in crew[0].traits)
        return crew[0].but(traits=traits), crew[1]

    return Upgrade(f"{trait.name or 'Trait'}: link to {function.name}", apply)


def _signature(functions: Sequence[Function]) -> Function:
    """The move that a unit is built around: a song or a repair, unless a weapon is far better."""
    moves = [each for aspect, each in mainstays(functions).items() if aspect in ("offense", "morale", "repair")]
    return max(moves, key=lambda each: each.rank + 1.5 * (aspect_of(each) != "offense"), default=Function())


def _calling(functions: Sequence[Function]) -> str:
    signature = _signature(functions)
    if aspect_of(signature) != "offense":
        return "singer" if aspect_of(signature) == "morale" else "medic"
    if any(AddOn.SUPPORT_DEFENSE in each.add_ons for each in functions):
        return "guardian"
    return "finisher" if signature.requires.morale > 1 or any(each.unlocks for each in functions) else "gunner"


def _style_of(crew: Crew, rules: Rules) -> BuildStyle:
    (pilot, mecha), book = crew, edition(rules)
    functions = book.functions(mecha)
    calling = _calling(functions)
    leanings: dict[Aspect, float] = {"morale": 0.6, "repair": 0.6}
    if calling == "singer":
        leanings |= {"morale": 1.6, "offense": 0.8}
    elif calling == "medic":
        leanings |= {"repair": 1.3, "offense": 0.8}
    elif calling == "guardian":
        leanings |= {"defense": 1.1, "armor": 1.4, "offense": 0.8}
    # Morale that a function or a trait waits for comes soonest at the start of the battle.
    waits = any(each.requires.morale for each in functions) or any(each.requires.morale for each in pilot.traits)
    gains = [Trigger.BATTLE_START] * waits + [_GAINS[calling], Trigger.TAKING_DAMAGE]
    return BuildStyle(
        gains=gains, seishin=_SEISHIN[calling].split(", "), leanings=leanings, kit=list(_kit(crew, calling, rules))
    )


def _kit(crew: Crew, calling: str, rules: Rules) -> Iterator[Wish]:
    """What the unit's functions need beside higher numbers."""
    (pilot, mecha), book = crew, edition(rules)
    prices = book.price_list(mecha, rules)
    best, signature = mainstays(prices.functions), _signature(prices.functions)
    aided = [prices.functions[index] for trait in pilot.traits for index in prices.named(trait.links)]
    taken = [each.name for each in pilot.traits]
    if "offense" not in best:  # A classic mecha comes with no attack.
        name = unused_name("Sidearm", (each.name for each in prices.functions))
        yield Wish(0, equip(made(FunctionKind.OFFENSE, name, 1)), "It has nothing to damage an enemy with.")
    for function in prices.functions:
        if function.kind is FunctionKind.TRANSFORM and function not in aided and book is not CLASSIC:
            name = unused_name(f"{function.name} Drill", taken)
            yield Wish(0, knack(name, function.name), f"{function.name} rolls one die, and only a trait adds more.")
    if signature not in aided and signature.name:
        name = unused_name(f"{signature.name} Training", taken)
        yield Wish(24, knack(name, signature.name), f"More successes for {signature.name}.")
    extras: list[tuple[int, Aspect, AddOn]] = [
        (45, "defense", AddOn.CRITICAL_DEFENSE),
        (60, "offense", AddOn.IMPROVED_CRITICAL),
    ]
    extras += [(80, "defense", AddOn.REDUCE_DAMAGE)]
    if calling == "singer":
        extras += [
            (8, "defense", AddOn.MORALE_DEFENSE),
            (10, "offense", AddOn.MORALE_AIDED),
            (26, "morale", AddOn.MULTI_TARGET),
        ]
    if calling == "medic":
        extras += [(12, "defense", AddOn.ABSORB)]
    for due, aspect, add_on in extras:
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
