"""What the game's tactics would answer for a unit."""

from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any

from robocompanion.core.rules.battle import Battle
from robocompanion.core.rules.questions import Option, Setting, Tactics
from robocompanion.fight.mission.behaviors import Behaviors
from robocompanion.fight.mission.director import director_of
from robocompanion.fight.play.requests import Answer, Choice, Number, Numbered, Request

ENEMIES = 1


@dataclass
class Autopilot:
    """Answers in one battle, by the `usual` tactics and the mission's behaviors."""

    battle: Battle[Any]
    seed: int
    usual: Tactics

    @cached_property
    def _tactics(self) -> Tactics:
        director = director_of(self.battle)
        return Behaviors(director.mission, director.cast).tactics(director, self.usual)

    def pick(self, choice: Choice) -> Option[Any] | Setting:
        """Return what the tactics pick. It is the same each time that a moment is shown."""
        decide = self._tactics[type(choice.question)]
        return choice.entry_for(decide(choice.question, Random(f"{self.seed}/{self.battle.rolls}")))

    def answer(self, request: Request) -> Answer | None:
        """Return the answer for an enemy or an ally. It is None for a roll, or a question that tactics never meet."""
        if request.unit is None or not (request.unit.side == ENEMIES or request.unit.ally):
            return None
        if isinstance(request, Choice) and type(request.question) in self.usual:
            return request.pick(self.pick(request))
        return Numbered(value=request.default) if isinstance(request, Number) else None
