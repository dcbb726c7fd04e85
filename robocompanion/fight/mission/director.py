"""The director runs a mission in a battle, at either table. At each cue it:

1. fires the events whose conditions have come true, until no more do;
2. ends the battle if a `lose` condition has come true, or else if a `win` condition has.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from robocompanion.core.errors import UserError
from robocompanion.core.game import Game
from robocompanion.core.rules import engine
from robocompanion.core.rules.battle import Battle, Cue
from robocompanion.core.rules.events import Event, Kind, event
from robocompanion.core.rules.fighter import WAITING, Fighter
from robocompanion.core.rules.table import Table
from robocompanion.fight.mission import model
from robocompanion.fight.mission.cast import Cast, names_in
from robocompanion.fight.mission.model import Condition, Effect, Mission, MissionEvent
from robocompanion.fight.mission.words import condition_words, ending_words, event_words
from robocompanion.fight.orders import overrides
from robocompanion.fight.orders.commands import orders

MOST_REPEATS = 50  # Of one event at one cue. Past that, events are taken to be setting each other off.


@dataclass(slots=True)
class MissionState:
    """How far a mission has come. It is stored in each checkpoint, so undo takes it back."""

    fired: list[int] = field(default_factory=list)  # Events, by their places in `MissionDirector.events`.
    skipped: list[int] = field(default_factory=list)
    added: list[MissionEvent] = field(default_factory=list)  # By the referee, in mid-fight.
    occasions: dict[str, int] = field(default_factory=dict)  # What `occasion` last gave for each event and objective.
    attacks: dict[int, dict[int, int]] = field(default_factory=dict)  # How often each unit has attacked each other.
    presses: dict[str, int] = field(default_factory=dict)  # Of each of the referee's buttons.


class MissionDirector:
    def __init__(
        self,
        mission: Mission,
        cast: Cast,
        game: Game,
        battle: Battle[Any],
        state: MissionState | None = None,
        *,
        simulated: bool = False,
    ) -> None:
        """Take charge of a battle. A `simulated` one has no referee, so it leaves out orders that ask for checks."""
        self.mission, self.cast, self.game, self.battle = mission, cast, game, battle
        self.state, self.simulated = state or MissionState(), simulated
        self._written = model.written_events(mission)
        self._standing = battle.standing
        self._busy = False
        battle.director = self
        for name, behavior in mission.behavior.items():
            places = cast.places([name]) if behavior.cannot_be_destroyed or behavior.holds_fire else ()
            for unit in (unit for unit in battle.units if unit.entry in places):
                unit.indestructible |= behavior.cannot_be_destroyed
                unit.holds_fire |= behavior.holds_fire
        for effect in () if simulated else (effect for each in self.events for effect in each.then):
            for unit in self._everyone(effect.arrive) if isinstance(effect, model.Arrive) else ():
                unit.awaits_event = True

    @property
    def events(self) -> tuple[MissionEvent, ...]:
        return *self._written, *self.state.added

    def is_pending(self, place: int) -> bool:
        """Whether an event can still fire."""
        return place not in self.state.skipped and (place not in self.state.fired or self.events[place].repeat)

    def named(self, names: Sequence[str]) -> list[Fighter]:
        return self.cast.fighters(self.battle, names)

    def names_the_unseen(self, condition: Condition) -> bool:
        """Whether our wording of a condition would tell the players of a unit that they have yet to see."""
        names = [name for _, name in names_in(Mission(win=(condition,))) if self.cast.side(name) is None]
        return any(all(unit.hidden or unit.out == WAITING for unit in self.named([name])) for name in names)

    def saw_attack(self, attacker: Fighter, targets: Sequence[Fighter]) -> None:
        if self.mission.behavior or self.mission.win or self.mission.lose or self.events:
            counts = self.state.attacks.setdefault(attacker.id, {})
            for target in targets:
                counts[target.id] = counts.get(target.id, 0) + 1

    def cue(self, cue: Cue, table: Table) -> None:
        # Outside strikes, only a unit's coming or going can have made a condition true.
        if cue is not Cue.ACTION_ENDS or self.battle.standing is not self._standing:
            self.check(table)

    def check(self, table: Table) -> None:
        battle = self.battle
        if self._busy or not battle.turn or battle.called is not None:
            return
        self._busy = True
        try:
            self._fire_events(table)
        finally:
            self._busy = False
        self._standing = battle.standing
        for wins, objectives in ((False, self.mission.lose), (True, self.mission.win)):
            for place, objective in enumerate(objectives):
                if self._has_come_true(f"{'win' if wins else 'lose'} {place}", objective):
                    self._end(wins, objective, table)

    def _fire_events(self, table: Table) -> None:
        firings: list[int] = []
        for _ in range(MOST_REPEATS + len(self.events)):
            before = len(firings)
            for place, each in enumerate(self.events):
                if self.battle.called is None and self.is_pending(place) and self._has_come_true(f"{place}", each.when):
                    self.fire(place, table)
                    firings.append(place)
            if len(firings) == before:
                return
        looping = sorted({place for place in firings if firings.count(place) > 1})
        sentences = " ".join(f"{event_words(self.events[place], self.battle.turn_name)}." for place in looping)
        message = f"These events set each other off without end, and were stopped. {sentences}"
        if self.simulated:
            raise UserError(message)
        self.state.skipped += looping
        table.note(event, Kind.NOTE, message, tone="referee", secrecy="referee")

    def _has_come_true(self, key: str, condition: Condition) -> bool:
        occasions, now = self.state.occasions, self.occasion(condition)
        before = occasions.pop(key, 0)
        if now:
            occasions[key] = now
        return now > before

    def occasion(self, condition: Condition) -> int:
        """Return 0 while a condition is false, and else a number that rises each time that it comes true once more."""
        battle = self.battle
        match condition:
            case model.TurnStarts():
                return battle.turn if battle.turn >= condition.turn_starts else 0
            case model.TurnEnds():
                return battle.turns_ended if battle.turns_ended >= condition.turn_ends else 0
            case model.Out():
                units = self.named(condition.out)
                return sum(unit.fallen for unit in units) // (condition.count or len(units) or 1)
            case model.Below():
                return sum(self._is_below(unit, condition.percent) for unit in self.named(condition.below))
            case model.Meets():
                ones, others = self.named(condition.meets), self.named(condition.other)
                return sum(self.attacks(one, other) + self.attacks(other, one) for one in ones for other in others)
            case model.RefereeButton():
                return self.state.presses.get(condition.referee, 0)
            case model.All():
                each = [self.occasion(part) for part in condition.all]
                return sum(each) if all(each) else 0

    def attacks(self, attacker: Fighter, target: Fighter) -> int:
        return self.state.attacks.get(attacker.id, {}).get(target.id, 0)

    def _is_below(self, unit: Fighter, percent: float) -> bool:
        gauge = next(each for each in self.game.combat.card(self.battle, unit).gauges if each.fatal)
        return unit.out != WAITING and gauge.value * 100 <= percent * (gauge.maximum or 0)

    def fire(self, place: int, table: Table) -> None:
        """Carry out an event's effects, whether or not its condition holds."""
        battle, each = self.battle, self.events[place]
        if place not in self.state.fired:
            self.state.fired.append(place)
        battle.next_strike()
        table.note(_fired, each, battle.turn_name)
        for effect in each.then:
            self._carry_out(effect, each, table)
        battle.next_strike()
        # A condition that this has made false can come true again, even before the next cue.
        for other, repeating in enumerate(self.events):
            if repeating.repeat and (before := self.state.occasions.get(f"{other}")):
                self.state.occasions[f"{other}"] = min(before, self.occasion(repeating.when))

    def _carry_out(self, effect: Effect, cause: MissionEvent, table: Table) -> None:
        battle, combat = self.battle, self.game.combat
        match effect:
            case model.Say():
                speakers = sorted(self.named(effect.by), key=lambda unit: bool(unit.out or unit.hidden))
                table.note(_said, effect.say, speakers[0] if speakers else None)
            case model.Arrive():
                for unit in self._everyone(effect.arrive):
                    engine.recall(combat, battle, unit, table)
            case model.Retreat():
                for unit in self.named(effect.retreat):
                    if not unit.out:
                        battle.take_out(unit, "fled", table)
            case model.Defect():
                for unit in self.named(effect.change_sides):
                    if not unit.out or unit.out == WAITING:
                        battle.change_sides(unit, table)
            case model.GiveOrder():
                self._give(effect, table)
            case model.Win(win=ending) | model.Lose(lose=ending):
                self._end(isinstance(effect, model.Win), cause.when, table, ending if isinstance(ending, str) else "")

    def _everyone(self, names: Sequence[str]) -> list[Fighter]:
        """Return the fighters of these names, where a side stands for its units that are waiting."""
        sides = {self.cast.side(name) for name in names}
        waiting = [unit for unit in self.battle.units if unit.out == WAITING and unit.side in sides]
        return waiting + self.named([name for name in names if self.cast.side(name) is None])

    def override_for(self, effect: model.GiveOrder) -> overrides.Override | None:
        """Return what an order comes to now: the first that the referee would be offered for its words."""
        units = self.named(effect.who)
        offered = orders(self.game, self.battle, units, effect.order, ahead=True) if units or not effect.who else []
        if not offered:
            return None
        override = offered[0].override
        side = self.cast.side(effect.who[0]) if len(effect.who) == 1 else None
        if isinstance(override, overrides.Improvise) and side is not None:
            return override.but(units=(), side=side)  # So that it bears on later arrivals too.
        return override

    def _give(self, effect: model.GiveOrder, table: Table) -> None:
        override = self.override_for(effect)
        if override is None or isinstance(override, overrides.Join):
            return
        if not (self.simulated and isinstance(override, overrides.MakeCheck)):
            try:
                override.apply(self.game.combat, self.battle, table)
            except UserError as error:  # Raised further, it would bar the action that set the event off.
                table.note(event, Kind.NOTE, str(error), tone="referee", secrecy="referee")

    def _end(self, wins: bool, cause: Condition, table: Table, name: str = "") -> None:
        """End the battle. An ending with no `name` goes by its cause."""
        battle = self.battle
        due = any(unit.side == 0 and unit.out == WAITING and unit.arrives for unit in battle.units)
        if battle.called is not None or (wins and not battle.standing[0] and not due):
            return  # A party with nobody left has lost.
        ending = name or ending_words(cause, battle.turn_name)
        if not (name or self.simulated) and self.names_the_unseen(cause):  # The players see the result.
            table.note(event, Kind.NOTE, f"Ending: {ending}", tone="referee", secrecy="referee")
            ending = ""
        battle.called, battle.ending = 0 if wins else 1, ending


def director_of(battle: Battle[Any]) -> MissionDirector:
    """Return a battle's director. Every fight has one, since the referee can add events to any."""
    assert isinstance(battle.director, MissionDirector)
    return battle.director


def _fired(each: MissionEvent, turn: str) -> Event:
    return event(Kind.NOTE, f"Event: {condition_words(each.when, turn)}", tone="referee", secrecy="referee")


def _said(line: str, speaker: Fighter | None) -> Event:
    if speaker is None:
        return event(Kind.SPEECH, line, line=line, tone="speech")
    if speaker.hidden or speaker.out == WAITING:  # The players hear it, but may not learn whose it is.
        return event(Kind.SPEECH, f"A voice: “{line}”", line=line, tone="speech")
    return event(Kind.SPEECH, f"{speaker.name}: “{line}”", speaker, line=line, tone="speech")
