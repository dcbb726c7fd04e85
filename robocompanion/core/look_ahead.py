"""The fight as it will stand if the units that the players cannot see do nothing.

Any pause for such a unit would give it away, so the player screen shows what comes after the pause.
"""

from collections import deque
from copy import copy, deepcopy
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any

from robocompanion.core.battle import WAITING, Battle, Fighter
from robocompanion.core.checkpoint import load_battle, save_battle
from robocompanion.core.events import Event
from robocompanion.core.fight import Fight
from robocompanion.core.replay import CutShort, Paused, Replay
from robocompanion.core.requests import Input, Request, Roll

_MOST_TURNS = 3  # Units that can all do nothing would never bring another question.


def seen(unit: Fighter) -> bool:
    return not unit.hidden and unit.out != WAITING


def concerns_unseen(fight: Fight) -> bool:
    """Whether the open request is part of something that an unseen unit does, or has done to it."""
    asked = fight.request.unit
    return asked is not None and not all(seen(fight.battle.units[index]) for index in (asked.id, *fight.involved))


def _fates(battle: Battle[Any]) -> dict[int, str]:
    return {unit.id: unit.out for unit in battle.units if seen(unit)}


def _one_acts_on_another(events: list[Event]) -> bool:
    """Within this turn, as when a deed that was declared earlier comes due without a question."""
    return any(len(event.units) > 1 for event in takewhile(lambda event: event.tone != "heading", events))


@dataclass
class _UnseenIdle(Replay):
    idled: set[tuple[int, int]] = field(default_factory=set)  # (turn, unit)

    def _take(self, request: Request) -> Input:
        if request.unit is None or seen(request.unit):
            return super()._take(request)
        if isinstance(request, Roll):
            return self.roll_by_app(request)
        if (self.battle.turn, request.unit.id) in self.idled:
            raise Paused(request)
        self.idled.add((self.battle.turn, request.unit.id))
        self.game.take_moves(self.battle, request.unit)
        raise CutShort


def past_the_unseen(fight: Fight) -> tuple[Fight, list[Event]]:
    """A copy to read from, and the lines that its log would have gained."""
    if not concerns_unseen(fight):
        return fight, []
    game, setup, ahead = fight.game, fight.setup, copy(fight)
    battle = load_battle(game, save_battle(fight.battle), fight.builds, fight.rules, setup.sides)
    table = _UnseenIdle(game, battle, setup.roster, fight.builds, setup.seed, deque(), deque(), deepcopy(fight.dice))
    while battle.turn <= fight.battle.turn + _MOST_TURNS:
        try:
            table.act()
        except Paused as pause:
            if _fates(battle) != _fates(fight.battle) or _one_acts_on_another(table.events):
                break  # Nobody is shown to appear, strike or fall ahead of time: the unseen unit could yet prevent it.
            ahead.battle, ahead.request, ahead.involved = battle, pause.request, set()
            return ahead, table.events
    return fight, []
