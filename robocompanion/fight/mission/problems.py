"""What is wrong with a mission, and what of it a simulation leaves out."""

from collections.abc import Iterator
from difflib import get_close_matches
from typing import NamedTuple

from robocompanion.core.sheets.review import Field, Problem
from robocompanion.core.words import capital
from robocompanion.fight.mission import model
from robocompanion.fight.mission.behaviors import Behaviors
from robocompanion.fight.mission.cast import Cast, names_in
from robocompanion.fight.mission.director import MissionDirector
from robocompanion.fight.mission.model import Condition, Effect, Mission, MissionEvent, parts_of, written_events
from robocompanion.fight.mission.words import event_words, listed, objective_words
from robocompanion.fight.orders import overrides


class _Reach(NamedTuple):
    """What can happen to the units, by their places in the roster."""

    absent: set[int]  # They wait on call, and no event brings them.
    defectors: set[int]
    removable: set[int]  # An event can take them out.
    last_turn: float  # The mission is decided by then. A half is that turn's end.


def problems(director: MissionDirector) -> list[Problem]:
    """List an error for each rule that cannot be read, and a warning for each that cannot happen.

    The battle is yet to start.
    """
    mission, cast = director.mission, director.cast
    found = [*unknown_names(mission, cast)]
    for name, behavior in mission.behavior.items():
        if behavior.tactics and behavior.tactics not in director.game.tactics:
            message = (
                f"There are no tactics called “{behavior.tactics}”. There are: {', '.join(director.game.tactics)}."
            )
            found.append(Problem("error", message, ("behavior", name, "tactics")))
    unread = {problem.field[:2] for problem in found}
    return found + [problem for problem in _impossible(director) if problem.field[:2] not in unread]


def unknown_names(mission: Mission, cast: Cast) -> Iterator[Problem]:
    known = sorted({name for each in cast.roster for name in (*each.names, *each.sheet_names)})
    for path, name in names_in(mission):
        if cast.side(name) is None and not cast.places([name]):
            near = "".join(f" Did you mean “{each}”?" for each in get_close_matches(name, known, 1))
            yield Problem("error", f"No unit here is called “{name}”.{near}", path)


def blanks_left(event: MissionEvent) -> str:
    """Say what has yet to be filled in, if anything."""
    if any(isinstance(part, model.RefereeButton) and not part.referee.strip() for part in parts_of(event.when)):
        return "Give the button a label."
    if any(isinstance(effect, model.Say) and not effect.say.strip() for effect in event.then):
        return "Write the line that is said."
    return "" if event.then else "Choose what happens."


def _reach(mission: Mission, cast: Cast) -> _Reach:
    effects = [effect for event in written_events(mission) for effect in event.then]
    ordered = cast.places([name for each in effects if isinstance(each, model.GiveOrder) for name in each.who])
    arriving = cast.places([name for each in effects if isinstance(each, model.Arrive) for name in each.arrive])
    defectors = cast.places([name for each in effects if isinstance(each, model.Defect) for name in each.change_sides])
    leaving = cast.places([name for each in effects if isinstance(each, model.Retreat) for name in each.retreat])
    on_call = {place for place, each in enumerate(cast.roster) if each.arrives == 0}
    turns = [_turn(each) for each in (*mission.win, *mission.lose)]
    return _Reach(
        absent=on_call - {*arriving, *ordered},
        defectors={*defectors, *ordered},
        removable={*leaving, *ordered},
        last_turn=min(filter(None, turns), default=model.MAX_TURN + 1),
    )


def never_arriving(mission: Mission, cast: Cast) -> set[int]:
    """Return the places in the roster of those who wait for the referee's call, and whom no event brings."""
    return _reach(mission, cast).absent


def _turn(condition: Condition) -> float:
    if isinstance(condition, model.TurnEnds):
        return condition.turn_ends + 0.5
    return condition.turn_starts if isinstance(condition, model.TurnStarts) else 0


def _impossible(director: MissionDirector) -> Iterator[Problem]:
    mission, cast = director.mission, director.cast
    reach = _reach(mission, cast)
    conditions: list[tuple[Field, Condition]] = [(("win", at), each) for at, each in enumerate(mission.win)]
    conditions += [(("lose", at), each) for at, each in enumerate(mission.lose)]
    conditions += [(("event", at, "when"), each.when) for at, each in enumerate(mission.event)]
    for path, condition in conditions:
        reasons = [_why_never(part, director, reach) for part in parts_of(condition)] or ["It has no conditions."]
        yield from (Problem("warning", f"This cannot happen. {why}", path) for why in reasons if why)
    for side, name in enumerate(director.battle.sides):
        units = [each for each in cast.roster if each.side == side]
        if mission.waiting and units and all(each.arrives == 0 for each in units):
            yield Problem("warning", f"All of {name} wait, so the battle cannot start.", ("waiting",))
    for at, order in enumerate(mission.start):
        if why := _why_idle(order, director, reach):
            yield Problem("warning", f"This does nothing. {why}", ("start", at))
    for at, event in enumerate(mission.event):
        if not event.then:
            yield Problem("warning", "This event does nothing.", ("event", at, "then"))
        for place, effect in enumerate(event.then):
            if why := _why_idle(effect, director, reach):
                yield Problem("warning", f"This does nothing. {why}", ("event", at, "then", place))
    for name, behavior in mission.behavior.items():
        if behavior.hunts and not _can_be_opposed(cast, reach, (name,), behavior.hunts):
            yield Problem("warning", "It cannot hunt its own side.", ("behavior", name, "hunts"))
        if behavior.hunts and behavior.holds_fire:
            yield Problem("warning", "It cannot hunt while it holds fire.", ("behavior", name, "hunts"))
        if behavior.guards and not _sides(cast, reach, (name,)) & _sides(cast, reach, behavior.guards):
            yield Problem("warning", "It cannot guard the other side.", ("behavior", name, "guards"))


def _sides(cast: Cast, reach: _Reach, names: tuple[str, ...]) -> set[int]:
    places = cast.places(names)
    return {0, 1} if reach.defectors.intersection(places) else {cast.roster[place].side for place in places}


def _can_be_opposed(cast: Cast, reach: _Reach, ones: tuple[str, ...], others: tuple[str, ...]) -> bool:
    return any(1 - side in _sides(cast, reach, others) for side in _sides(cast, reach, ones))


def _why_never(condition: Condition, director: MissionDirector, reach: _Reach) -> str:
    cast = director.cast
    match condition:
        case model.TurnStarts() | model.TurnEnds() if _turn(condition) > reach.last_turn:
            return f"The mission is decided in {director.battle.turn_name.lower()} {int(reach.last_turn)}."
        case model.Out():
            return _why_never_out(condition, director, reach)
        case model.Below():
            return _why_absent(cast, reach, condition.below)
        case model.Meets():
            why = _why_absent(cast, reach, condition.meets) or _why_absent(cast, reach, condition.other)
            return why or ("" if _can_be_opposed(cast, reach, condition.meets, condition.other) else "They are allies.")
        case model.RefereeButton() if not condition.referee.strip():
            return "The button has no label."
    return ""


def _why_absent(cast: Cast, reach: _Reach, names: tuple[str, ...]) -> str:
    if not names:
        return "It names nobody."
    return f"No event brings in {listed(names)}." if reach.absent.issuperset(cast.places(names)) else ""


def _why_never_out(condition: model.Out, director: MissionDirector, reach: _Reach) -> str:
    cast = director.cast
    units = [name for name in condition.out if cast.side(name) is None]
    places = set(cast.places(condition.out)) - (reach.absent - set(cast.places(units)))
    if why := _why_absent(cast, reach, condition.out):
        return why
    if (condition.count or 0) > len(places):
        return f"It names only {len(places)}."
    behaviors = Behaviors(director.mission, cast).by_unit
    lasting = {place for place, each in behaviors.items() if each.cannot_be_destroyed}
    absent, lasting = places & reach.absent, places & lasting - reach.removable
    if len(places - absent - lasting) >= (condition.count or len(places)):
        return ""
    if absent:
        return f"No event brings in {cast.roster[min(absent)].name}."
    return f"{cast.roster[min(lasting)].name} cannot be destroyed, and no event takes it out."


def _why_idle(effect: Effect, director: MissionDirector, reach: _Reach) -> str:
    cast = director.cast
    match effect:
        case model.Say() if not effect.say.strip():
            return "There is nothing to say."
        case model.Arrive() if not effect.arrive:
            return "It names nobody."
        case model.Arrive():
            places = cast.places(effect.arrive)
            watched = [name for each in model.all_conditions(director.mission) for name in _outs(each)]
            returning = reach.removable.union(cast.places(watched))
            if not any(cast.roster[place].arrives is not None or place in returning for place in places):
                return f"{capital(listed(effect.arrive))} is on the field from the start."
        case model.Retreat(retreat=names) | model.Defect(change_sides=names):
            return _why_absent(cast, reach, names)
        case model.GiveOrder() if not effect.order.strip() or (not effect.who and not director.override_for(effect)):
            return "There is no such order" + ("." if effect.who else " for the field. Say who it is for.")
    return ""


def _outs(condition: Condition) -> tuple[str, ...]:
    return condition.out if isinstance(condition, model.Out) else ()


def left_out(director: MissionDirector) -> list[str]:
    """List each thing that a simulation of this mission cannot play, for want of a referee.

    The battle is yet to start.
    """
    mission, cast, turn = director.mission, director.cast, director.battle.turn_name

    def needs_referee(condition: Condition) -> bool:
        return any(isinstance(part, model.RefereeButton) for part in parts_of(condition))

    absent = [cast.roster[place].name for place in sorted(never_arriving(mission, cast))]
    found = [f"{listed(absent)}, on the referee’s call"] if absent else []
    for wins, objectives in ((True, mission.win), (False, mission.lose)):
        found += [f"the objective “{objective_words(each, wins, turn)}”" for each in objectives if needs_referee(each)]
    for event in director.events:
        if needs_referee(event.when):
            found.append(f"the event “{event_words(event, turn)}”")
            continue
        for effect in event.then:
            override = director.override_for(effect) if isinstance(effect, model.GiveOrder) else None
            if isinstance(override, overrides.MakeCheck):
                found.append(f"the check “{override.name}”")
            elif isinstance(override, overrides.SetEffect) and override.name not in director.game.combat.effects:
                found += [f"“{override.name}”, which is only a label"] if override.on else []
    return list(dict.fromkeys(found))
