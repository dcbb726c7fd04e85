"""What the game's tactics would answer for a unit."""

from random import Random
from typing import Any

from robocompanion.core.game import Game
from robocompanion.core.rules.battle import Battle
from robocompanion.core.rules.questions import CASUAL, Option, Setting
from robocompanion.fight.mission.behaviors import behaving, behaviors
from robocompanion.fight.mission.director import director_of
from robocompanion.fight.play.requests import Answer, Choice, Number, Numbered, Request

ENEMIES = 1


def proposed_option(
    game: Game, seed: int, battle: Battle[Any], choice: Choice, tactics: str = CASUAL
) -> Option[Any] | Setting:
    """What the tactics and the mission's behaviors pick. It is the same each time that a moment is shown."""
    director = director_of(battle)
    by_unit = behaviors(director.mission, director.cast)
    decide = behaving(director, by_unit, game.tactics[tactics])[type(choice.question)]
    return choice.entry_for(decide(choice.question, Random(f"{seed}/{battle.rolls}")))


def enemy_answer(game: Game, seed: int, battle: Battle[Any], request: Request) -> Answer | None:
    """The tactics' answer for an enemy or an ally. None for a roll, or for a question that they never meet."""
    if request.unit is None or not (request.unit.side == ENEMIES or request.unit.ally):
        return None
    if isinstance(request, Choice) and type(request.question) in game.tactics[CASUAL]:
        return request.pick(proposed_option(game, seed, battle, request))
    return Numbered(value=request.default) if isinstance(request, Number) else None
