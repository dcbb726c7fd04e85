"""How often each role of the four smaller games beats its game's plain role, at a low, a usual and the top worth."""

from random import Random

from robocompanion.analysis.simulation.matchup import Matchup
from robocompanion.core.rules.battle import DRAW
from robocompanion.core.rules.roster import entrant
from robocompanion.core.words import series
from robocompanion.systems import DEFAULT_GAME, GAME_TITLES, load_game
from tests.benchmarks.measure import show

PAIRS, DUELS = 100, 4  # Pairs of generated units, and the duels of each pair.
MOST = 0.75


def share_won(game, role, points, pairs=PAIRS):
    """A draw counts as half. A role that comes in numbers fights with all of them, and the sides take turns."""
    generator, rules, won = game.generator, game.rules(), 0
    for pair in range(pairs):
        side, rng = pair % 2, Random(f"{role}:{pair}")
        ours = [entrant(generator.generate(role, each, rng, rules), side) for each in generator.shares(role, points)]
        plain = generator.generate(next(iter(generator.roles)), points, Random(f"plain {pair}"), rules)
        matchup = Matchup(game.id, sorted([*ours, entrant(plain, 1 - side)], key=lambda each: each.side), rules)
        winners = [matchup.play(pair, duel)[0] for duel in range(DUELS)]
        won += winners.count(side) + winners.count(DRAW) / 2
    return won / (pairs * DUELS)


def measure(game):
    generator = game.generator
    plain, *others = generator.roles
    usual = generator.default_points
    budgets = max(generator.budgets[0], usual // 2 + 1), usual, generator.budgets[-1]
    for role in others:
        shares = [share_won(game, role, points) for points in budgets]
        missed = "" if all(1 - MOST <= share <= MOST for share in shares) else "  MISSED"
        what = f"{game.id}: {role} against {plain}, at {series([str(each) for each in budgets])}"
        show(what, " / ".join(f"{share:.0%}" for share in shares), f"{1 - MOST:.0%} to {MOST:.0%}{missed}")


def run():
    for game_id in GAME_TITLES:
        if game_id != DEFAULT_GAME:
            measure(load_game(game_id))
