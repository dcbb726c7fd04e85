"""The referee's orders: what can be done to the marked units, and which of it a few typed letters mean."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from robocompanion.core.dice.pools import MAX_POOL
from robocompanion.core.game import Game
from robocompanion.core.rules.battle import DRAW, NO_FIGHT, Battle
from robocompanion.core.rules.fighter import WAITING, Fighter
from robocompanion.core.sheets.sheet import MAX_NUMBER
from robocompanion.core.words import signed
from robocompanion.fight.orders import overrides
from robocompanion.fight.orders.improvising import Term, gauge_labels, read_improvisation, referee_effect_words
from robocompanion.fight.orders.targets import matches, plain

_AMOUNT = re.compile(r"(=?)\s*(?<![\w+-])([+-]?)\s*(\d{1,7})\b|(=?)(?<=[^\W\d])([+-])(\d{1,7})\b")


@dataclass(frozen=True, slots=True)
class Order:
    group: str
    label: str
    override: overrides.Override
    why_not: str = ""
    about: str = ""


def on_the_field(units: Sequence[Fighter]) -> Sequence[Fighter]:
    """Return those that an order such as “-1” reaches. Units that are away count only when they are marked alone."""
    return [unit for unit in units if not unit.out] or _arrived(units)


def _arrived(units: Sequence[Fighter]) -> Sequence[Fighter]:
    return [unit for unit in units if unit.out != WAITING] or units


def orders(
    game: Game, battle: Battle[Any], units: Sequence[Fighter], typed: str = "", *, ahead: bool = False
) -> list[Order]:
    """Return the orders that match what is typed, such as “fled”, “armor -3” or “morale =-1”, best first.

    Words that are written `ahead`, as a mission's are, mean the same whatever state the units are in.
    """
    marked, units = units, on_the_field(units)
    text, ids = plain(typed), tuple(unit.id for unit in units)
    if not text:
        return list(_listed(game, battle, marked, ahead))
    found = list(_improvised(game, battle, units, typed))
    if units and (amount := _AMOUNT.search(text)):
        exact, sign, digits = (part for part in amount.groups() if part is not None)
        name = text[: amount.start()] + " " + text[amount.end() :]
        sized = _sized(game, battle, units, int(sign + digits), bool(sign and not exact))
        found[:0] = [order for order in sized if not name.strip() or matches(name, _names(order))]
    listed = [] if found else list(_listed(game, battle, marked, ahead))
    found = found or [order for order in listed if matches(text, order.label)]
    found = found or [order for order in listed if matches(text, f"{order.group} {order.label}")]
    found.sort(key=lambda order: (bool(order.why_not), not _is_called(order, text)))
    if ahead and text.startswith("end ") and not found:  # What it would end is not in force.
        return [Order("Effects", typed, overrides.EndImprovised(name=typed.split(maxsplit=1)[1], units=ids))]
    if units:
        own = overrides.SetEffect(units=ids, name=" ".join(typed.split()))
        found.append(Order("Your own", f"Add the effect “{own.name}”", own, about="It lasts until you end it."))
    return found


def _listed(game: Game, battle: Battle[Any], marked: Sequence[Fighter], ahead: bool) -> Iterator[Order]:
    """Yield the orders that need no typing."""
    if units := on_the_field(marked):
        yield from _by_one(game, battle, units)
        yield from _states(marked, ahead)
        yield from _checks(game, tuple(unit.id for unit in units))
        yield from _effects(game, units, ahead)
    yield from _for_battle(battle, ahead)
    yield from _endings(battle, units)


def _names(order: Order) -> str:
    """Return the words that name an order with an amount. “Bonus” does in every game, whatever its own word is."""
    return f"{order.label} bonus" if isinstance(order.override, overrides.GrantBonus) else order.label


def _is_called(order: Order, text: str) -> bool:
    """Whether the text is an order's whole label, and not only the start of its words."""
    return plain(order.label).split() == text.split()


def _sized(game: Game, battle: Battle[Any], units: Sequence[Fighter], value: int, relative: bool) -> Iterator[Order]:
    ids = tuple(unit.id for unit in units)
    for key, label in gauge_labels(game.combat, battle, units).items():
        change = overrides.SetGauge(units=ids, key=key, value=value, relative=relative)
        yield Order("Gauges", f"{label} {signed(value) if relative else f'= {value}'}", change)
    bonus = overrides.GrantBonus(units=ids, amount=value)
    yield Order("Gauges", f"{game.combat.bonus_name.capitalize()} {signed(value)}", bonus, about="For its next roll.")


def _improvised(game: Game, battle: Battle[Any], units: Sequence[Fighter], typed: str) -> Iterator[Order]:
    """Yield the effects that words such as “Smoke, -1 die for 2 turns” could mean, the likeliest first."""
    read = read_improvisation(typed)
    if read is None or not (read.name or read.turns or any(term.each_turn for term in read.terms)):
        return
    gauges = gauge_labels(game.combat, battle, units)
    readings: list[dict[str, Any]] = [{}]
    for term in read.terms:
        meanings = _meanings(term, gauges)
        readings = [each | meaning for each in readings for meaning in meanings if not each.keys() & meaning.keys()]
    scopes: dict[str, dict[str, Any]] = (
        {"": {"units": tuple(unit.id for unit in units)}} if units else {" (everyone)": {}}
    )
    for side in (0, 1):
        if not units or set(battle.standing[side]) == {unit for unit in units if not unit.out}:
            scopes[f" (all of {battle.sides[side]})"] = {"side": side}
    for where, scope in scopes.items():
        for reading in readings:
            override = overrides.Improvise(name=read.name or "Effect", turns=read.turns, **reading, **scope)
            words = referee_effect_words(override.effect(battle), game.combat, battle)
            yield Order("Your own", f"{override.name}: {words}{where}", override, about="It counts in rolls and odds.")


def _meanings(term: Term, gauges: dict[str, str]) -> list[dict[str, Any]]:
    if term.each_turn and not {"attack", "defense"} & set(term.words):
        named = [key for key, label in gauges.items() if not term.words or _names_gauge(term.words, label)]
        named.sort(key=lambda key: len(gauges[key]) if term.words else 0)  # “Arms” before “Arms Mount ammo”.
        if named:
            return [{"gauge": key, "each_turn": term.amount} for key in named if abs(term.amount) <= MAX_NUMBER]
    words = ["attack" if word == "attacks" else word for word in term.words]  # Only now: a gauge may be called that.
    if abs(term.amount) > MAX_POOL or set(words) - {"attack", "defense"}:
        return []
    rolls = [words] if words else [["attack"], ["defense"], ["attack", "defense"]]
    return [dict.fromkeys(each, term.amount) for each in rolls]


def _names_gauge(words: list[str], label: str) -> bool:
    return matches(plain(" ".join(words)), label) or "".join(words) == re.sub(r"\W", "", plain(label))


def _endings(battle: Battle[Any], units: Sequence[Fighter]) -> Iterator[Order]:
    lasting = (each for each in battle.referee_effects if not units or any(map(each.covers, units)))
    for name in dict.fromkeys(each.name for each in lasting):
        override = overrides.EndImprovised(name=name, units=tuple(unit.id for unit in units))
        yield Order("Effects", f"End {name}", override)


def _by_one(game: Game, battle: Battle[Any], units: Sequence[Fighter]) -> Iterator[Order]:
    for pair in zip(_sized(game, battle, units, -1, True), _sized(game, battle, units, 1, True), strict=True):
        yield from pair


def _states(marked: Sequence[Fighter], ahead: bool) -> Iterator[Order]:
    units = _arrived(marked)
    ids, fighting = tuple(unit.id for unit in units), tuple(unit.id for unit in units if not unit.out)
    gone = "" if fighting or ahead else "Not in the fight"
    yield Order("State", "Give back a move", overrides.GiveMove(units=fighting), gone)
    if ahead or not all(unit.hidden for unit in units):
        yield Order("State", "Hide", overrides.SetHidden(units=ids, hidden=True), about="Players cannot see it.")
    if ahead or any(unit.hidden for unit in units):
        yield Order("State", "Show from hiding", overrides.SetHidden(units=ids, hidden=False))
    if ahead or not all(unit.revealed for unit in units):
        yield Order("State", "Reveal stats", overrides.Reveal(units=ids), about="On the player screen.")
    if ahead or any(unit.revealed for unit in units):
        yield Order("State", "Keep stats secret", overrides.Reveal(units=ids, revealed=False))
    for how in ("destroyed", "fled", "surrendered"):
        yield Order("State", how.title(), overrides.TakeOut(units=fighting, how=how), gone)
    about = "One that joins the party is an ally, whom the tactics play."
    yield Order("State", "Change sides", overrides.ChangeSides(units=fighting), gone, about=about)
    if (waiting := tuple(unit.id for unit in marked if unit.out == WAITING)) or ahead:
        yield Order("State", "Call in", overrides.BringIn(units=waiting))
    if (left := tuple(unit.id for unit in marked if unit.out not in ("", WAITING))) or ahead:
        yield Order("State", "Bring back", overrides.BringIn(units=left))


def _checks(game: Game, ids: tuple[int, ...]) -> Iterator[Order]:
    for check in game.combat.checks:
        override = overrides.MakeCheck(units=ids, name=check.name)
        yield Order(check.group or "Checks", check.name, override, about=check.about)


def _effects(game: Game, units: Sequence[Fighter], ahead: bool) -> list[Order]:
    ids = tuple(unit.id for unit in units)
    in_force = [*(name for unit in units for name in unit.effects), *(game.combat.effects if ahead else ())]
    endings = [
        Order("Effects", f"End {name}", overrides.SetEffect(units=ids, name=name, on=False))
        for name in dict.fromkeys(in_force)
    ]
    beginnings = [
        Order("Effects", name, overrides.SetEffect(units=ids, name=name), about=about)
        for name, about in game.combat.effects.items()
        if ahead or not all(name in unit.effects for unit in units)
    ]
    return [*beginnings, *endings] if ahead else [*endings, *beginnings]


def _for_battle(battle: Battle[Any], ahead: bool) -> Iterator[Order]:
    if (waiting := tuple(unit.id for unit in battle.units if unit.out == WAITING)) or ahead:
        yield Order("Battle", "Call all reinforcements", overrides.BringIn(units=waiting))
    if battle.called == NO_FIGHT:
        yield Order("Battle", "Start the fight", overrides.StartFight())
    if not battle.over or battle.on_call:
        for winner in (0, 1):
            yield Order("Battle", f"End: victory for {battle.sides[winner]}", overrides.EndBattle(winner=winner))
        yield Order("Battle", "End: a draw", overrides.EndBattle(winner=DRAW))
