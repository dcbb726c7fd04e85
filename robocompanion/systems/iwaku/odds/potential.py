"""What a function can do, whoever the enemy is: its dice, and the turns that a Transform takes."""

from math import inf

from robocompanion.core.dice.pools import reaching
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.words import counted
from robocompanion.systems.iwaku.battle.build import Build, Pool, UsableFunction
from robocompanion.systems.iwaku.battle.pools import action_pool
from robocompanion.systems.iwaku.battle.state import Robot
from robocompanion.systems.iwaku.odds.strikes import pools_of, total_odds
from robocompanion.systems.iwaku.sheets.models import MAX_NUMBER

COUNTED_TURNS = 99  # No fight lasts longer.


def best_pool(made: Build, function: UsableFunction) -> Pool:
    """Return a function's pool without seishin, for an undamaged unit that has the morale for all its traits."""
    if not function.varies:
        return function.bare
    unit = Robot.fresh(made)
    unit.morale = MAX_NUMBER
    return action_pool(unit, function)


def turns_to_transform(function: UsableFunction, pool: Pool, rules: Rules, progress: int = 0) -> float:
    """Return the mean number of rolls of this pool that a Transform takes, after `progress` successes."""
    successes, needs = dict(enumerate(total_odds(*pools_of(pool, function)))), function.needs - progress
    accumulates = rules["transform-accumulates"] == "yes"
    progresses = reaching(successes, 1 if accumulates else needs)
    if not progresses:
        return inf
    if not accumulates:
        return 1 / progresses
    turns = [0.0]  # By the successes that are still needed.
    for left in range(1, needs + 1):
        later = sum(chance * turns[left - rolled] for rolled, chance in successes.items() if 0 < rolled < left)
        turns.append((1 + later) / progresses)
    return turns[-1]


def about_turns(turns: float) -> str:
    """Word a mean number of turns."""
    if turns > COUNTED_TURNS:
        return "forever" if turns == inf else f"over {COUNTED_TURNS} turns"
    return f"about {counted(round(turns), 'turn')}"
