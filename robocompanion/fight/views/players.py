"""What the players may see. The player screen draws this and nothing else, so no secret can reach it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from typing import Any

from robocompanion.core.rules.battle import Battle
from robocompanion.core.rules.cards import Card
from robocompanion.core.rules.events import Event, Kind, Score
from robocompanion.core.rules.fighter import WAITING, Fighter
from robocompanion.core.rules.questions import Option
from robocompanion.fight.play.history import Fight
from robocompanion.fight.play.requests import Choice, Roll
from robocompanion.fight.views.mission import MissionView, mission_view
from robocompanion.fight.views.names import in_brief, worded
from robocompanion.fight.views.referee import Offer, UnitView, heading, offer, prompt, unit_view, with_names_isolated
from robocompanion.fight.views.rolls import roll_prompt
from robocompanion.fight.views.stage.view import StageView, stage_view

LOG_LINES = 40


@dataclass(frozen=True, slots=True)
class PlayersView:
    heading: str
    sides: tuple[str, str]
    units: tuple[UnitView, ...]
    prompt: str
    what_succeeds: str  # While a player is asked for real dice.
    offers: tuple[Offer, ...]
    stage: StageView
    log: tuple[Event, ...]  # The latest lines.
    mission: MissionView


def seen(unit: Fighter) -> bool:
    return not unit.hidden and unit.out != WAITING


def told(events: Iterable[Event], battle: Battle[Any]) -> Iterator[Event]:
    """Yield these events as the players hear them. Their units are numbered as in `seen_units`."""
    numbers = {unit.id: number for number, unit in enumerate(filter(seen, battle.units))}
    revealed = {index for index in numbers if battle.units[index].revealed}
    for event in events:
        if not all(index in numbers for index in event.units):
            continue
        known = {index for index in event.units if battle.units[index].revealed}
        all_known = known.issuperset(event.stats_of or event.units)
        if event.secrecy == "open" or (event.secrecy == "stats" and all_known):
            yield _renumbered(event if all_known else _without_stats(event, known), numbers, revealed)


def _without_stats(event: Event, known: set[int]) -> Event:
    # A roll's bare score is in its text. Any other score has modifiers, or needs a number that is someone's stat.
    if event.kind is Kind.ROLL:
        scores = tuple(Score(each.unit, each.rolled, successes=each.successes) for each in event.scores)
        return replace(event, detail=(), dice=None, how="", scores=scores)
    changes = tuple(change for change in event.changes if change.unit in known)
    finisher = event.finisher and event.actor in known
    return replace(event, detail=(), dice=None, finisher=finisher, scores=(), parts=(), changes=changes)


def _told_score(score: Score, numbers: dict[int, int], revealed: set[int]) -> Score:
    needed = score.needed if revealed.issuperset(score.against) else None
    return replace(score, unit=numbers[score.unit], needed=needed, against=())


def _renumbered(event: Event, numbers: dict[int, int], revealed: set[int]) -> Event:
    return replace(
        event,
        units=tuple(numbers[index] for index in event.units),
        actor=None if event.actor is None else numbers[event.actor],
        targets=tuple(numbers[index] for index in event.targets),
        stats_of=tuple(numbers[index] for index in event.stats_of),
        scores=tuple(_told_score(score, numbers, revealed) for score in event.scores),
        changes=tuple(replace(change, unit=numbers[change.unit]) for change in event.changes),
    )


def seen_units(fight: Fight) -> tuple[UnitView, ...]:
    """Return the units that players see. They are numbered afresh, or a gap would betray a hidden one."""
    units = [unit_view(fight, unit) for unit in fight.battle.units if seen(unit)]
    places = sorted(unit.card.order for unit in units if unit.card.order is not None)
    views = []
    for index, unit in enumerate(units):
        order = None if unit.card.order is None else places.index(unit.card.order) + 1
        # That an enemy has nothing left to do would tell how many actions it has.
        known = unit if unit.revealed else replace(unit, card=Card("", ()), state=unit.state if unit.out else "")
        card = known.card._replace(order=order, tags=tuple(tag for tag in known.card.tags if not tag.secret))
        views.append(replace(known, id=index, card=card, asked=unit.asked and _asks_players(fight)))
    return tuple(views)


def players_view(fight: Fight, forecasts: bool = True, since: int | None = None) -> PlayersView:
    """Return what the players see. The stage is to play what has happened since that position."""
    battle, request = fight.battle, fight.request
    heard = list(islice(told((in_brief(event, battle) for event in fight.latest()), battle), LOG_LINES))
    # A gap in the strikes' numbers would betray a hidden unit's action.
    log = tuple(replace(event, strike=0) for event in reversed(heard))
    question = "Waiting for the referee" if request.unit or battle.on_call else ""
    offers: tuple[Offer, ...] = ()
    what_succeeds = ""
    if _asks_players(fight):
        question = prompt(request, battle)
        offers = _offers(battle, request, forecasts) if isinstance(request, Choice) else ()
        if isinstance(request, Roll):
            what_succeeds = worded(roll_prompt(request, for_players=True).what_succeeds, battle)
    units, mission = seen_units(fight), mission_view(battle, for_players=True)
    fighters, hear = list(filter(seen, battle.units)), partial(told, battle=battle)
    return PlayersView(
        heading=heading(fight),
        sides=battle.sides,
        units=units,
        prompt=question,
        what_succeeds=what_succeeds,
        offers=offers,
        stage=stage_view(fight, fighters, units, hear=hear, since=since, briefing=mission.briefing),
        log=log,
        mission=mission,
    )


def _asks_players(fight: Fight) -> bool:
    """Whether the players may see the request.

    Even which enemy is being asked is secret: it would show who can react.
    """
    request = fight.request
    secret = isinstance(request, Roll) and request.secret
    if request.unit is None or request.unit.side != 0 or secret:
        return False
    return all(seen(fight.battle.units[index]) for index in (request.unit.id, *fight.involved))


@contextmanager
def _without_the_hidden(battle: Battle[Any]) -> Iterator[None]:
    standing, battle.standing = battle.standing, battle.in_sight
    try:
        yield
    finally:
        battle.standing = standing


@contextmanager
def _without_the_unrevealed(battle: Battle[Any]) -> Iterator[None]:
    """Put unrevealed enemies out of sight, or a forecast would tell which of them can step in or strike back."""
    party, enemies = in_sight = battle.in_sight
    battle.in_sight = party, [each for each in enemies if each.revealed]
    try:
        yield
    finally:
        battle.in_sight = in_sight


def _offers(battle: Battle[Any], choice: Choice, forecasts: bool) -> tuple[Offer, ...]:
    """Return the options as they are without the hidden units, or a repair would be open for an ally nobody sees."""
    hiding = battle.standing != battle.in_sight
    with _without_the_hidden(battle):
        options = choice.question.options() if hiding else choice.options
        shown = (option for option in options if not option.idle and (not option.unit or seen(option.unit)))
        return tuple(with_names_isolated(_offer(battle, choice.unit, each, forecasts), battle) for each in shown)


def _offer(battle: Battle[Any], unit: Fighter, option: Option[Any], forecasts: bool) -> Offer:
    target, (party, enemies) = option.unit, battle.in_sight
    # An option that is not aimed at one enemy may have been worked out from anyone.
    sources = [unit, target] if target and target.side else [*party, *enemies]
    if all(each.revealed for each in sources) and not option.secret:
        with _without_the_unrevealed(battle):
            return replace(offer(option, forecasts=forecasts), unit=None)
    if not all(each.revealed for each in sources if not each.side):
        return Offer(option.label, group=option.group)
    note = option.open_note if option.open_note is not None else "" if option.secret else option.note
    why_not = "" if option.why_not_is_secret else option.why_not
    return Offer(option.label, note, why_not=why_not, group=option.group)
