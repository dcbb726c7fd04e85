"""Battles a second, beside a bare loop that rolls with the d20 library."""

import random
import time
from itertools import count
from pathlib import Path

import d20

from robocompanion.analysis.simulation.matchup import Matchup
from robocompanion.analysis.simulation.simulator import Simulator
from robocompanion.core.rules.roster import entrant
from robocompanion.files.samples import ENEMIES, PARTY, sample_units
from robocompanion.systems import GAME_TITLES, load_game
from tests.benchmarks.measure import at_least, at_most, best_of, ms, show
from tests.benchmarks.odds import plain_damage

BATTLES = 400


def bare_battle():
    """Four a side of the plain unit: attack, defense and counterattack at random targets, and no other rule."""

    def strike():
        attack, defense = (d20.roll(pool).expr.roll.keptset for pool in ("5d6", "4d6"))
        return plain_damage(sum(die.number <= 4 for die in attack), sum(die.number <= 3 for die in defense))

    sides = [[[9] for _ in range(4)] for _ in range(2)]
    while True:
        for own, enemies in (sides, sides[::-1]):
            for unit in list(own):
                target = random.choice(enemies)
                target[0] -= strike()
                if target[0] > 0:
                    unit[0] -= strike()
                for side in sides:
                    side[:] = [each for each in side if each[0] > 0]
                if not (own and enemies):
                    return


def matchup(game, first, second, tactics="default"):
    roster = [entrant(unit, side) for side, units in enumerate((first, second)) for unit in units]
    return Matchup(game.id, roster, game.rules(), (tactics, tactics))


def sample_battle(game):
    enemies = {unit[0].name: unit for unit in sample_units(game, ENEMIES)}
    foes = [enemies[name] for name, count in game.sample_enemies.items() for _ in range(count)]
    return matchup(game, sample_units(game, PARTY), foes)


def case(game, name):
    return tuple(game.stat_block.read((Path(__file__).parents[1] / "cases" / name).read_text("utf-8")).sheets)


def run():
    game, one_core = load_game(), Simulator(1)
    plain = [case(game, "plain.txt")] * 4
    four = matchup(game, plain, plain, "aggressive")
    ours, peer = best_of(5, lambda: one_core.run(four, BATTLES, 1), lambda: [bare_battle() for _ in range(BATTLES)])
    show("Plain, four a side, aggressive, one core", f"{BATTLES / ours:,.0f} battles/s")
    at_least("Speed against the bare d20 loop", peer / ours, 3.5)
    with Simulator(2) as two_cores:
        works = (lambda each=each: each.run(four, 8 * BATTLES, 1) for each in (one_core, two_cores))
        one, two = best_of(3, *works, clock=time.perf_counter)
    show("Two cores against one", f"{one / two:.2f}x", "near 2x")
    party = sample_units(game, PARTY)
    # Each round has new seeds, since the tactics remember the situations that they have met.
    seeds, mirror = count(), matchup(game, party, party)
    ours, peer = best_of(
        5, lambda: one_core.run(mirror, BATTLES, next(seeds)), lambda: [bare_battle() for _ in range(BATTLES)]
    )
    show("Sample party against itself, default tactics, one core", f"{BATTLES / ours:,.0f} battles/s")
    at_least("Speed against the bare d20 loop", peer / ours, 0.6)
    pilot, mecha = case(game, "builds/sixty-functions.txt")
    duels = (matchup(game, *[[(pilot, mecha.but(functions=mecha.functions[::step]))]] * 2) for step in (1, 10))
    sixty, six = best_of(3, *(lambda each=each: one_core.run(each, 10, next(seeds)) for each in duels))
    at_most("A duel with sixty functions each, against one with six", sixty / six, 20, ms(sixty / 10, six / 10))
    others = {f"Sample battle of {name}": sample_battle(load_game(name)) for name in GAME_TITLES}
    for name, each in others.items():
        (seconds,) = best_of(2, lambda each=each: one_core.run(each, 100, 1))
        show(f"{name}, default tactics, one core", f"{100 / seconds:,.0f} battles/s")
