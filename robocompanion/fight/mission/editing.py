"""What the referee is offered while filling in a mission: names, fresh conditions and effects, and orders."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from robocompanion.core.errors import UserError
from robocompanion.core.rules.fighter import WAITING
from robocompanion.core.words import counted, signed
from robocompanion.fight.mission import model
from robocompanion.fight.mission.cast import SIDE_NAMES
from robocompanion.fight.mission.director import MissionDirector
from robocompanion.fight.mission.model import Condition, Effect, SimpleCondition
from robocompanion.fight.orders import overrides
from robocompanion.fight.orders.commands import Order, orders
from robocompanion.fight.orders.improvising import gauge_labels, read_improvisation

T = TypeVar("T")
Names = tuple[str, ...]
PARTY, ENEMIES = SIDE_NAMES
# A mission has effects of its own for these, and a gauge's order is filled in with its amount.
_NOT_OFFERED = (overrides.EndBattle, overrides.StartFight, overrides.SetGauge, overrides.GrantBonus)


class Nameable(NamedTuple):
    name: str
    side: int
    copies: Names  # The name of each, if there are several.
    waits: bool


def spliced(items: Sequence[T], at: int, *new: T) -> tuple[T, ...]:
    """Return the items with `new` in place of the one `at` this place."""
    return *items[:at], *new, *items[at + 1 :]


def nameables(director: MissionDirector) -> list[Nameable]:
    """Return each unit of the battle, with its copies as one."""
    roster, copies = director.cast.roster, dict[tuple[str, int], list[str]]()
    waiting = {roster[unit.entry].name for unit in director.battle.units if unit.out == WAITING}
    for unit in director.battle.units:
        copies.setdefault((roster[unit.entry].unnumbered, unit.side), []).append(roster[unit.entry].name)
    return [
        Nameable(name, side, tuple(names) if len(names) > 1 else (), waits=waiting.issuperset(names))
        for (name, side), names in copies.items()
    ]


def likeliest(director: MissionDirector, side: int, waits: bool = False) -> Names:
    """Return the name with which to fill a blank: a side's last unit that is one of a kind, if it has one."""
    units = [each for each in nameables(director) if each.side == side and each.waits == waits]
    return ((sorted(units, key=lambda each: not each.copies)[-1].name if units else SIDE_NAMES[side]),)


def subject(rule: Condition | Effect) -> Names:
    """Return whom a condition or effect is about, which is kept when it is changed to another kind."""
    match rule:
        case model.Out(out=names) | model.Below(below=names) | model.Meets(meets=names):
            return names
        case model.Say(by=names) | model.Arrive(arrive=names) | model.Retreat(retreat=names):
            return names
        case model.Defect(change_sides=names) | model.GiveOrder(who=names):
            return names
    return ()


def fresh_conditions(director: MissionDirector, old: Condition | None = None) -> dict[str, SimpleCondition]:
    """Return one condition of each kind, by the kind's title. Each keeps what it can of the `old` one."""
    who = (old and subject(old)) or likeliest(director, 1)
    turn_name, turn = director.battle.turn_name.lower(), director.battle.turn + 2
    match old:
        case model.TurnStarts(turn_starts=number) | model.TurnEnds(turn_ends=number):
            turn = number
    friendly = any(unit.side == 0 for unit in director.named(who))
    return {
        f"A {turn_name} starts": model.TurnStarts(turn_starts=min(turn, model.MAX_TURN)),
        f"A {turn_name} ends": model.TurnEnds(turn_ends=min(turn, model.MAX_TURN)),
        "Units are out": model.Out(out=who),
        "A unit falls to a share": model.Below(below=who, percent=50),
        "Two units meet": model.Meets(meets=who, other=(ENEMIES if friendly else PARTY,)),
        "You press a button": model.RefereeButton(referee="It is done"),
    }


def fresh_effects(director: MissionDirector, about: Names) -> dict[str, Effect]:
    """Return one effect of each kind, by the kind's title, for the units that an event is `about`."""
    who = about or likeliest(director, 1)
    gauges = gauges_of(director, who)
    return {
        "Say a line": model.Say(say="", by=about),
        "Arrive": model.Arrive(arrive=likeliest(director, 1, waits=True)),
        "Retreat": model.Retreat(retreat=who),
        "Change sides": model.Defect(change_sides=who),
        "Give an order": model.GiveOrder(
            order=amount_order(next(iter(gauges.values())), 1) if gauges else "Hide", who=who
        ),
        "The party wins": model.Win(win=True),
        "The party loses": model.Lose(lose=True),
    }


def with_parts(condition: Condition, parts: Sequence[SimpleCondition]) -> Condition:
    """Return the condition that holds when all of `parts` do, with this one's label and secrecy."""
    plain = tuple(each.but(label="", secret=False) for each in parts)
    whole: Condition = plain[0] if len(plain) == 1 else model.All(all=plain)
    return whole.but(label=condition.label, secret=condition.secret)


def gauges_of(director: MissionDirector, who: Names) -> dict[str, str]:
    """Return the label of each gauge of those named, or with no names of anyone, by its key."""
    return gauge_labels(director.game.combat, director.battle, director.named(who))


def amount_order(label: str, amount: int, by: bool = True) -> str:
    """Return the words that change a gauge or the next roll `by` an amount, or else set the gauge to it."""
    return f"{label} {signed(amount)}" if by else f"{label} = {amount}"


def improvising(director: MissionDirector, effect: overrides.Improvise, who: Names) -> model.GiveOrder:
    """Return the order that begins an effect for those named. Raises UserError if its words would mean another."""
    turn = director.battle.turn_name.lower()
    gauge = gauges_of(director, ()).get(effect.gauge)
    changes = ((effect.attack, "to attack"), (effect.defense, "to defense"), (effect.each_turn, f"{gauge} each {turn}"))
    words = ", ".join([effect.name, *(f"{signed(amount)} {what}" for amount, what in changes if amount)])
    order = model.GiveOrder(order=words + (f" for {counted(effect.turns, turn)}" if effect.turns else ""), who=who)
    read = director.override_for(order)
    if isinstance(read, overrides.Improvise) and read == effect.but(units=read.units, side=read.side):
        return order
    if effect.each_turn and effect.gauge not in gauges_of(director, who):
        raise UserError(f"Those whom it is for have no {gauge}.")
    raise UserError("That name would be taken for part of the order. Leave out numbers, and punctuation at its ends.")


def offered_orders(director: MissionDirector, who: Names) -> list[Order]:
    """Return the orders that an event can give by their labels alone, whatever state the units are in by then."""
    listed = orders(director.game, director.battle, director.named(who), ahead=True)
    found = [each for each in listed if not isinstance(each.override, _NOT_OFFERED)]
    effects = (effect for each in director.events for effect in each.then if isinstance(effect, model.GiveOrder))
    for effect in (each for each in effects if read_improvisation(each.order)):
        if isinstance(begun := director.override_for(effect), overrides.Improvise):
            found.append(Order("Effects", f"End {begun.name}", overrides.EndImprovised(name=begun.name)))
    return list({each.label: each for each in found}.values())
