"""All that a window shows of a fight, as plain values. This is the referee's view: `players_view` narrows it."""

from dataclasses import dataclass, replace
from typing import Any

from robocompanion.core.rules.battle import NO_FIGHT, Battle
from robocompanion.core.rules.cards import Card, Gauge
from robocompanion.core.rules.fighter import WAITING, Fighter
from robocompanion.core.rules.questions import DECLINE_KEY, Forecast, Option, Setting
from robocompanion.core.words import numeral
from robocompanion.fight.play.history import Fight
from robocompanion.fight.play.requests import Choice, Idle, Number, Request, Roll
from robocompanion.fight.views.names import worded
from robocompanion.fight.views.rolls import roll_prompt
from robocompanion.looks.pictures import UnitPictures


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
    name: str = ""  # As in `Setting`.
    unit: int | None = None
    key: str = ""  # The key that it has for every unit, if it has one.


def is_scene(battle: Battle[Any]) -> bool:
    """Whether no fight has begun, so that only checks and the referee's changes happen."""
    return battle.over and not battle.turn and battle.called in (None, NO_FIGHT)


def is_decided(fight: Fight) -> bool:
    """Whether the battle has been fought to its end, and nothing is left to answer."""
    return isinstance(fight.request, Idle) and not (is_scene(fight.battle) or fight.battle.on_call)


def heading(fight: Fight) -> str:
    battle = fight.battle
    if is_scene(battle):
        return "Outside combat"
    decided = battle.over and not battle.on_call
    return worded(battle.result if decided else fight.game.combat.heading(battle), battle)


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


def figure_of(gauge: Gauge) -> str:
    value = numeral(gauge.value)
    return value if gauge.maximum is None else f"{value}/{gauge.maximum}"


def unit_view(fight: Fight, unit: Fighter) -> UnitView:
    card = fight.game.combat.card(fight.battle, unit)
    card = card._replace(gauges=tuple(gauge for gauge in card.gauges if gauge.maximum != 0 or gauge.value))
    state = unit.outcome or ("" if fight.battle.over else card.spent)
    if unit.out == WAITING:
        state = f"due turn {unit.arrives}" if unit.arrives else "in reserve"
    return UnitView(
        id=unit.id,
        name=unit.name,
        side=unit.side,
        pictures=fight.pictures(unit.entry),
        card=card,
        out=unit.out,
        state=state,
        hidden=unit.hidden,
        revealed=unit.revealed,
        asked=unit is fight.request.unit,
    )


def offer(entry: Option[Any] | Setting, *, forecasts: bool) -> Offer:
    unit = entry.unit.id if entry.unit else None
    if isinstance(entry, Setting):
        return Offer(entry.label, about=entry.about, group=entry.group, on=entry.on, name=entry.name, unit=unit)
    forecast = entry.forecast() if forecasts and entry.forecast and not entry.why_not else None
    key = entry.key or (DECLINE_KEY if entry.idle else "")
    return Offer(
        entry.label,
        note=entry.note,
        about=entry.about,
        why_not=entry.why_not,
        group=entry.group,
        forecast=forecast,
        unit=unit,
        key=key,
    )


def with_names_isolated(offer: Offer, battle: Battle[Any]) -> Offer:
    """Return the offer with its label, note and reason `worded`."""
    lines = offer.label, offer.note, offer.why_not
    label, note, why_not = (worded(line, battle) for line in lines)
    return offer if (label, note, why_not) == lines else replace(offer, label=label, note=note, why_not=why_not)


def referees_offers(choice: Choice, battle: Battle[Any]) -> list[Offer]:
    """Return a choice's options and then its settings, without their forecasts."""
    return [with_names_isolated(offer(entry, forecasts=False), battle) for entry in choice.entries]


def unit_views(fight: Fight) -> tuple[UnitView, ...]:
    return tuple(unit_view(fight, unit) for unit in fight.battle.units)
