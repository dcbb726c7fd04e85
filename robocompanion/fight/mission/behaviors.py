"""How a mission's behaviors bend the tactics, in the window's proposals and in the simulator alike."""

from functools import partial
from random import Random
from typing import Any

from robocompanion.core.rules.fighter import Fighter
from robocompanion.core.rules.questions import Question, Tactics
from robocompanion.fight.mission.cast import SIDE_NAMES, Cast
from robocompanion.fight.mission.director import MissionDirector
from robocompanion.fight.mission.model import Behavior, Below, Mission, Out, parts_of


class Behaviors:
    """What a mission has its units do. One serves every battle between the same units."""

    def __init__(self, mission: Mission, cast: Cast) -> None:
        self._quarry = _quarry(mission)
        # By each unit's place in the roster. What is said of fewer units counts for more.
        self.by_unit = dict.fromkeys(cast.places(SIDE_NAMES[:1]) if self._quarry else (), Behavior())
        for name in sorted(mission.behavior, key=lambda name: -len(cast.places([name]))):
            said = mission.behavior[name].model_dump(exclude_defaults=True)
            for place in cast.places([name]):
                self.by_unit[place] = self.by_unit.get(place, Behavior()).but(**said)
        self._guards = {place: each.guards for place, each in self.by_unit.items() if each.guards}

    def tactics(self, director: MissionDirector, usual: Tactics) -> Tactics:
        """Return a side's `usual` tactics, as each unit's behavior changes them."""
        return dict.fromkeys(usual, partial(self._decide, director, usual)) if self.by_unit else usual

    def _decide(self, director: MissionDirector, usual: Tactics, question: Question[Any], rng: Random) -> Any:
        battle, game, unit = director.battle, director.game, question.unit
        guards = [
            ally
            for ally in battle.standing[unit.side]
            if ally is not unit and ally.entry in self._guards and unit in director.named(self._guards[ally.entry])
        ]
        if guards and (answer := question.shielded_by(guards)) is not None:
            return answer
        behavior = self.by_unit.get(unit.entry)
        if behavior is None:
            return usual[type(question)](question, rng)
        tactics = game.tactics.get(behavior.tactics, usual)
        decide = (game.holding_fire.get(type(question)) if behavior.holds_fire else None) or tactics[type(question)]
        marks = self._marks(director, unit) if question.aims else []
        if question.aims and not marks and unit.side == 0 and tactics is not game.tactics["aggressive"]:
            marks = [each for each in director.named(self._quarry) if each in battle.enemies(unit)]
        if not marks:
            return decide(question, rng)
        everyone = battle.in_sight
        battle.in_sight = (marks, everyone[1]) if unit.side else (everyone[0], marks)
        try:
            return decide(question, rng)
        finally:
            battle.in_sight = everyone

    def _marks(self, director: MissionDirector, unit: Fighter) -> list[Fighter]:
        """Return the enemies that a unit goes for: its prey, or else those that threaten whom it guards."""
        enemies, behavior = director.battle.enemies(unit), self.by_unit[unit.entry]
        prey = director.named(behavior.hunts)
        wards = [ward for ward in director.named(behavior.guards) if not ward.out]

        def threatens(enemy: Fighter) -> bool:
            hunted = director.named(self.by_unit[enemy.entry].hunts) if enemy.entry in self.by_unit else []
            return any(ward in hunted or director.attacks(enemy, ward) for ward in wards)

        return [each for each in enemies if each in prey] or [each for each in enemies if wards and threatens(each)]


def _quarry(mission: Mission) -> list[str]:
    """Return the names of those whom the players know that they must bring down."""
    parts = (part for each in mission.win if not each.secret for part in parts_of(each))
    return [
        name
        for each in parts
        for name in (each.out if isinstance(each, Out) else each.below if isinstance(each, Below) else ())
    ]
