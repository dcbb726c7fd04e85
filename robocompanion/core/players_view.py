"""What the players may see. The player screen draws this and nothing else, so no secret can reach it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from robocompanion.core.battle import WAITING, Battle, Fighter
from robocompanion.core.events import Event
from robocompanion.core.fight import Fight
from robocompanion.core.requests import Choice, Roll
from robocompanion.core.status import Card
from robocompanion.core.view import (
    Offer,
    Strike,
    UnitView,
    by_action,
    heading,
    in_brief,
    latest_strikes,
    offer,
    prompt,
    unit_view,
)

LOG_LINES = 40


@dataclass(frozen=True, slots=True)
class PlayersView:
    heading: str
    sides: tuple[str, str]
    units: tuple[UnitView, ...]
    prompt: str
    offers: tuple[Offer, ...]
    strikes: tuple[Strike, ...]
    log: tuple[Event, ...]  # The latest lines.


def seen(unit: Fighter) -> bool:
    return not unit.hidden and unit.out != WAITING


def told(events: Iterable[Event], battle: Battle[Any]) -> Iterator[Event]:
    """These events as the players hear them."""
    for event in events:
        units = [battle.units[index] for index in event.units]
        known = all(unit.revealed for unit in units)
        if all(map(seen, units)) and (event.secrecy == "open" or (event.secrecy == "stats" and known)):
            yield replace(event, units=()) if known else Event(event.text, tone=event.tone)


def seen_units(fight: Fight) -> tuple[UnitView, ...]:
    """Numbered afresh, since a gap in the ids or in the turn order would betray a hidden unit."""
    units = [unit_view(fight, unit) for unit in fight.battle.units if seen(unit)]
    places = sorted(unit.card.order for unit in units if unit.card.order is not None)
    views = []
    for index, unit in enumerate(units):
        order = None if unit.card.order is None else places.index(unit.card.order) + 1
        # That an enemy has nothing left to do would tell how many actions it has.
        known = unit if unit.revealed else replace(unit, card=Card("", ()), state=unit.out)
        card = known.card._replace(order=order, tags=tuple(tag for tag in known.card.tags if not tag.secret))
        views.append(replace(known, id=index, card=card, asked=unit.asked and _asks_players(fight)))
    return tuple(views)


def players_view(fight: Fight, forecasts: bool = True) -> PlayersView:
    battle, request = fight.battle, fight.request

    def heard(latest: Iterable[Event]) -> Iterator[Event]:
        return told((in_brief(event, battle) for event in latest), battle)

    log = list(islice(heard(fight.latest()), LOG_LINES))
    question = "Waiting for the referee" if request.unit else ""
    offers: tuple[Offer, ...] = ()
    if _asks_players(fight):
        question = prompt(request)
        offers = tuple(_offers(battle, request, forecasts)) if isinstance(request, Choice) else ()
    strikes = latest_strikes(heard(by_action(fight)))
    return PlayersView(heading(fight), battle.sides, seen_units(fight), question, offers, strikes, tuple(log[::-1]))


def _asks_players(fight: Fight) -> bool:
    """Even which enemy is being asked is secret: it would show who can react."""
    request = fight.request
    secret = isinstance(request, Roll) and request.secret
    if request.unit is None or request.unit.side != 0 or secret:
        return False
    return all(seen(fight.battle.units[index]) for index in (request.unit.id, *fight.involved))


def _offers(battle: Battle[Any], choice: Choice, forecasts: bool) -> Iterator[Offer]:
    all_known = all(unit.revealed for side in battle.in_sight for unit in side)
    unseen = {unit.name for unit in battle.units if not seen(unit)}
    for option in choice.options:
        if option.unit and not seen(option.unit):
            continue
        # An option that is not aimed at one enemy may have been worked out from any of them.
        aimed_at_known = option.unit and option.unit.side == 1 and option.unit.revealed and choice.unit.revealed
        if (all_known or aimed_at_known) and not option.secret:
            whole = replace(offer(option, forecasts), unit=None)
            # The most promising target of a repair or a rally may be an ally in hiding.
            betrays = whole.forecast and any(value in unseen for _, value in whole.forecast.figures)
            yield replace(whole, forecast=None) if betrays else whole
        else:
            # Even that it is barred can give a stat away, as with fleeing from a faster enemy.
            yield Offer(option.label, group=option.group)
