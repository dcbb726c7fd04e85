"""A mission as it stands in a fight: its objectives, and for the referee the events to come and the buttons."""

from typing import Any, NamedTuple

from robocompanion.core.rules.battle import Battle
from robocompanion.core.words import capital, counted
from robocompanion.fight.mission import model
from robocompanion.fight.mission.director import MissionDirector, director_of
from robocompanion.fight.mission.model import Condition, parts_of
from robocompanion.fight.mission.words import objective_words, outcome_words, trigger_words
from robocompanion.fight.orders.improvising import referee_effect_words
from robocompanion.fight.views.names import worded


class Objective(NamedTuple):
    text: str
    progress: str  # Such as "2 turns to go" or "1 down".
    wins: bool  # Whether it wins the mission. Else it loses it.
    met: bool
    secret: bool  # Whether the players are kept from it.


class ComingEvent(NamedTuple):
    place: int  # For `FireEvent` and `SkipEvent`.
    when: str
    then: str


class FieldEffect(NamedTuple):
    """An effect of the referee's on a whole side or on the field. One on single units is a tag on their cards."""

    name: str
    whom: str  # A side's name, or "everyone".
    words: str  # Such as "−1 die to attack, 2 turns left".


class MissionView(NamedTuple):
    briefing: str = ""
    objectives: tuple[Objective, ...] = ()
    effects: tuple[FieldEffect, ...] = ()


def has_mission(battle: Battle[Any]) -> bool:
    """Whether the fight began with a mission, or the referee has added an event since."""
    director = director_of(battle)
    return director.mission != model.NO_MISSION or bool(director.events)


def mission_view(battle: Battle[Any], for_players: bool = False) -> MissionView:
    director = director_of(battle)
    effects = (
        FieldEffect(
            name=each.name,
            whom="everyone" if each.side is None else battle.sides[each.side],
            words=referee_effect_words(each, director.game.combat, battle),
        )
        for each in battle.referee_effects
        if not each.units
    )
    return MissionView(director.mission.briefing.strip(), objectives(battle, for_players), tuple(effects))


def objectives(battle: Battle[Any], for_players: bool = False) -> tuple[Objective, ...]:
    director, decided = director_of(battle), battle.over and not battle.on_call
    found = (
        Objective(
            text=worded(objective_words(condition, wins, battle.turn_name), battle),
            progress="" if decided else _progress(director, condition),
            wins=wins,
            met=decided and director.occasion(condition) > 0,
            secret=condition.secret or (not condition.label and director.names_the_unseen(condition)),
        )
        for wins, conditions in ((True, director.mission.win), (False, director.mission.lose))
        for condition in conditions
    )
    return tuple(each for each in found if not (for_players and each.secret))


def _progress(director: MissionDirector, condition: Condition) -> str:
    battle = director.battle
    match condition:
        case model.TurnStarts():
            left = condition.turn_starts - max(1, battle.turn)
        case model.TurnEnds():
            left = condition.turn_ends - max(1, battle.turn) + 1
        case model.Out():
            down = sum(unit.fallen and not unit.hidden for unit in director.named(condition.out))
            return f"{down} down" if down else ""
        case model.All():
            return ", ".join(filter(None, (_progress(director, part) for part in condition.all)))
        case _:
            return ""
    return f"{counted(left, battle.turn_name.lower())} to go" if left > 0 else ""


def coming_events(battle: Battle[Any]) -> tuple[ComingEvent, ...]:
    """List the events that are still pending, for the referee alone."""
    director = director_of(battle)
    pending = ((place, each) for place, each in enumerate(director.events) if director.is_pending(place))
    return tuple(
        ComingEvent(
            place,
            when=worded(trigger_words(each, battle.turn_name), battle),
            then=worded(capital(outcome_words(each)), battle),
        )
        for place, each in pending
    )


def buttons(battle: Battle[Any]) -> tuple[str, ...]:
    """Return the labels of the buttons that an objective or a coming event waits for. For the referee alone."""
    director = director_of(battle)
    waiting = [*director.mission.win, *director.mission.lose]
    waiting += [each.when for place, each in enumerate(director.events) if director.is_pending(place)]
    parts = (part for each in waiting for part in parts_of(each))
    return tuple(dict.fromkeys(part.referee for part in parts if isinstance(part, model.RefereeButton)))
