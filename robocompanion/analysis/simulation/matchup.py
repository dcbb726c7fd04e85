"""Two sides, and one simulated battle between them."""

import json
from dataclasses import dataclass
from functools import cached_property, lru_cache
from random import Random
from typing import Any, NamedTuple

from robocompanion.analysis.simulation.table import TURN_LIMIT, SimulationTable
from robocompanion.core.errors import UserError
from robocompanion.core.game import Game
from robocompanion.core.rules import engine
from robocompanion.core.rules.battle import DRAW, Battle
from robocompanion.core.rules.roster import SIDES, Entrant, numbered
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.fight.mission.behaviors import Behaviors
from robocompanion.fight.mission.cast import Cast, cast_for
from robocompanion.fight.mission.director import MissionDirector
from robocompanion.fight.mission.model import NO_MISSION, Mission
from robocompanion.fight.mission.problems import problems
from robocompanion.systems import load_game


@lru_cache(maxsize=512)
def _build(game_id: str, sheets: str, rules: tuple[tuple[str, str], ...]) -> Any:
    """Build a unit once, so that its copies and its other matchups share whatever odds the game remembers for it."""
    game = load_game(game_id)
    return game.combat.build(tuple(map(game.sheet, json.loads(sheets))), dict(rules))


class PlayedBattle(NamedTuple):
    winner: int  # The side, or DRAW.
    battle: Battle[Any]  # As it ended.
    table: Any  # Of the type that was asked for.


@dataclass
class Matchup:
    game_id: str
    roster: list[Entrant]
    rules: Rules
    tactics: tuple[str, str] = ("default", "default")
    sides: tuple[str, str] = SIDES
    mission: Mission = NO_MISSION

    def __post_init__(self) -> None:
        self.roster = cast_for(self.mission, numbered(self.roster), self.sides)
        for name in self.tactics:
            if name not in self.game.tactics:
                raise UserError(f"There are no tactics called “{name}”. There are: {', '.join(self.game.tactics)}.")
        for side, name in enumerate(self.sides):
            if not any(each.side == side and each.arrives != 0 for each in self.roster):
                raise UserError(f"{name} has no unit to fight with.")
        # A unit that cannot fight, or a rule that cannot be read, is refused here and not in a worker.
        for problem in problems(self.direct(self.line_up())):
            if problem.severity == "error":
                raise UserError(problem.message)

    def __reduce__(self) -> tuple[Any, ...]:
        return Matchup, (self.game_id, self.roster, dict(self.rules), self.tactics, self.sides, self.mission)

    @cached_property
    def game(self) -> Game:
        return load_game(self.game_id)

    @cached_property
    def builds(self) -> list[Any]:
        return [_build(self.game_id, json.dumps(each.sheets), tuple(self.rules.items())) for each in self.roster]

    @cached_property
    def cast(self) -> Cast:
        return Cast(self.roster, self.sides)

    @cached_property
    def behaviors(self) -> Behaviors:
        return Behaviors(self.mission, self.cast)

    @cached_property
    def has_mission(self) -> bool:
        return self.mission != NO_MISSION

    def direct(self, battle: Battle[Any]) -> MissionDirector:
        """Put the mission in charge of a battle that has just been lined up."""
        return MissionDirector(self.mission, self.cast, self.game, battle, simulated=True)

    def line_up(self) -> Battle[Any]:
        return engine.line_up(self.game.combat, self.roster, self.builds, self.rules, self.sides)

    def play(self, seed: int, number: int, table_type: type[SimulationTable] = SimulationTable) -> PlayedBattle:
        """Play one battle. The seed and its number settle its dice, in whichever process it is played."""
        battle = self.line_up()
        first, second = (self.game.tactics[name] for name in self.tactics)
        if self.has_mission:
            director = self.direct(battle)
            first, second = (self.behaviors.tactics(director, usual) for usual in (first, second))
        table = table_type(battle, Random(f"{seed}:{number}"), (first, second))
        engine.settle(self.game.combat, battle, table)
        engine.play(self.game.combat, battle, table)
        return PlayedBattle(battle.winner if battle.turn <= TURN_LIMIT else DRAW, battle, table)
