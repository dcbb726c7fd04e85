"""How near the balancer lands on fresh seeds, and what it costs, on encounters drawn at random."""

import os
import time
from dataclasses import replace
from random import Random

from robocompanion.analysis.balancer import Balancer, Squad, entrants
from robocompanion.analysis.simulation.matchup import Matchup
from robocompanion.analysis.simulation.simulator import Simulator
from robocompanion.analysis.squads import MIXED, squad
from robocompanion.analysis.verdict import DIFFICULTIES
from robocompanion.core.rules.roster import entrant
from robocompanion.files.samples import PARTY, sample_units
from robocompanion.systems import GAME_TITLES, load_game
from tests.benchmarks.measure import at_most, show

GAMES = ["iwaku"] * 12 + [each for each in GAME_TITLES if each != "iwaku"] * 2


def encounter(game, rng):
    """Some of the sample party against one to three kinds of generated enemy, of about its worth in all."""
    rules, generator = game.rules(), game.generator
    party = sample_units(game, PARTY)
    party = rng.sample(party, rng.randint(min(3, len(party)), len(party)))
    worth, kinds = sum(generator.points(unit, rules) for unit in party) * rng.uniform(0.5, 1.1), rng.randint(1, 3)
    squads = [Squad(entrant(unit, 0), 1) for unit in party]
    for _ in range(kinds):
        copies = rng.randint(1, 4)
        points = max(generator.budgets[0], min(generator.budgets[-1], round(worth / kinds / copies)))
        _, unit = next(squad(game, MIXED, points, 1, rng.getrandbits(32), rules))
        squads.append(Squad(entrant(unit, 1), copies))
    return squads


def run(games=GAMES):
    seed, simulator = os.environ.get("TEST_SEED", "0"), Simulator(1)
    for name in ("fair", "hard"):
        target, near, costs = DIFFICULTIES[name], 0, []
        for number, game in enumerate(map(load_game, games)):
            squads = encounter(game, Random(f"{seed} {number}"))
            matchup = Matchup(game.id, entrants(squads), game.rules(), ("casual", "casual"))
            start = time.process_time()
            proposal = Balancer(matchup=matchup, squads=squads, target=target, simulator=simulator).propose()
            searched = time.process_time()
            fresh = simulator.run(replace(matchup, roster=entrants(proposal.squads)), 600, seed=1)
            costs.append((searched - start) / (time.process_time() - searched) * 600)
            near += abs(fresh.win_chance - target.chance) <= target.tolerance + 1e-9
            print(f"  {game.id}, {name}: {fresh.win_chance:.1%}, in the time of {costs[-1]:.0f} battles", flush=True)
        goal = "19 of 20" + "  MISSED" * (near < 0.95 * len(games))
        show(f"{name}: encounters that land within {target.tolerance:.0%}", f"{near} of {len(games)}", goal)
        at_most(f"{name}: the dearest search, against 1,500 battles", max(costs) / 1500, 1)
