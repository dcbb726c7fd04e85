"""All that a window shows of a fight, as plain values. This is the referee's view: `players_view` narrows it."""

from dataclasses import dataclass, replace
from typing import Any

from robocompanion.core.rules.battle import NO_FIGHT, Battle
from robocompanion.core.rules.cards import Card, Gauge
from robocompanion.core.rules.events import Event
from robocompanion.core.rules.fighter import WAITING, Fighter
from robocompanion.core.rules.questions import DECLINE_KEY, Forecast, Option, Setting
from robocompanion.core.words import numeral, with_isolated
from robocompanion.fight.play.history import Fight
from robocompanion.fight.play.requests import Choice, Number, Request, Roll
from robocompanion.fight.views.rolls import roll_prompt
from robocompanion.looks.pictures import UnitPictures

_LONGEST_NAME = 24


@dataclass(frozen=True, slots=True)
class UnitView:
    id: int
    name: str
    side: int
    pictures: UnitPictures
    card: Card
    out: str = ""
    state: str = ""  # In a word or two: how it went out, when it comes, or why it has nothing left to do.
    hidden: bool = False
    revealed: bool = True
    asked: bool = False


@dataclass(frozen=True, slots=True)
class Offer:
    """An option or a setting."""

    label: str
    note: str = ""
    about: str = ""
    why_not: str = ""
    group: str = ""
    forecast: Forecast | None = None
    on: bool | None = None  # None unless it is a setting.
    unit: int | None = None
    key: str = ""  # The key that it has for every unit, if it has one.


def is_scene(battle: Battle[Any]) -> bool:
    """Whether no fight has begun, so that only checks and the referee's changes happen."""
    return battle.over and not battle.turn and battle.called in (None, NO_FIGHT)


def heading(fight: Fight) -> str:
    battle = fight.battle
    if is_scene(battle):
        return "Outside combat"
    decided = battle.over and not battle.on_call
    return worded(battle.result if decided else fight.game.combat.heading(battle), battle)


def worded(line: str, battle: Battle[Any], *others: str) -> str:
    """Return a line as it is shown or copied, with the names of the units and sides, and any `others`, isolated."""
    if line.isascii():
        return line
    return with_isolated(line, (*(unit.name for unit in battle.units), *battle.sides, *others))


def shown(event: Event, battle: Battle[Any]) -> Event:
    """Return the event with its lines `worded`."""
    text, *detail = (worded(line, battle, event.function) for line in (event.text, *event.detail))
    return event if (text, *detail) == (event.text, *event.detail) else replace(event, text=text, detail=tuple(detail))


def prompt(request: Request, battle: Battle[Any]) -> str:
    """Return the prompt as the players may see it."""
    if isinstance(request, Choice):
        return worded(request.question.prompt(), battle)
    if isinstance(request, Roll):
        return roll_prompt(request, for_players=True).who
    return worded(request.prompt, battle) if isinstance(request, Number) else ""


def referees_prompt(request: Request, battle: Battle[Any]) -> str:
    """Return the prompt with its secrets."""
    if isinstance(request, Choice):
        return worded(request.question.referees_prompt(), battle)
    return prompt(request, battle)


def reading(gauge: Gauge) -> str:
    value = numeral(gauge.value)
    return value if gauge.maximum is None else f"{value}/{gauge.maximum}"


def unit_view(fight: Fight, unit: Fighter) -> UnitView:
    card = fight.game.combat.card(fight.battle, unit)
    card = card._replace(gauges=tuple(gauge for gauge in card.gauges if gauge.maximum != 0 or gauge.value))
    state = unit.outcome or ("" if fight.battle.over else card.spent)
    if unit.out == WAITING:
        state = f"due turn {unit.arrives}" if unit.arrives else "in reserve"
    pictures, asked = fight.pictures(unit.entry), unit is fight.request.unit
    return UnitView(unit.id, unit.name, unit.side, pictures, card, unit.out, state, unit.hidden, unit.revealed, asked)


def offer(entry: Option[Any] | Setting, forecasts: bool) -> Offer:
    unit = entry.unit.id if entry.unit else None
    if isinstance(entry, Setting):
        return Offer(entry.label, about=entry.about, group=entry.group, on=entry.on, unit=unit)
    forecast = entry.forecast() if forecasts and entry.forecast and not entry.why_not else None
    key = entry.key or (DECLINE_KEY if entry.idle else "")
    return Offer(entry.label, entry.note, entry.about, entry.why_not, entry.group, forecast, unit=unit, key=key)


def with_names_isolated(offer: Offer, battle: Battle[Any]) -> Offer:
    """Return the offer with its label, note and reason `worded`."""
    if (offer.label + offer.note + offer.why_not).isascii():
        return offer
    label, note, why_not = (worded(line, battle) for line in (offer.label, offer.note, offer.why_not))
    return replace(offer, label=label, note=note, why_not=why_not)


def in_brief(event: Event, battle: Battle[Any]) -> Event:
    """Return the event as it is `shown`, with long names cut short, so that its line keeps room for what happened."""
    event = shown(event, battle)
    text = event.text
    # A line that has been undone may name a unit that has yet to join.
    names = (battle.units[index].name for index in event.units if index < len(battle.units))
    for name in sorted((name for name in names if len(name) > _LONGEST_NAME), key=len, reverse=True):
        number = name.rpartition(" ")[2]
        text = text.replace(name, f"{name[: _LONGEST_NAME - 8].rstrip()}…{f' {number}' * number.isdecimal()}")
    return event if text == event.text else replace(event, text=text)
