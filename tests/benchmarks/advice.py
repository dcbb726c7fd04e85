"""How near Iwaku's advice and “fights like” come to the truth. It takes over half an hour of CPU."""

from statistics import fmean, median
from time import process_time

from robocompanion.analysis.advice import Round, advise
from robocompanion.analysis.simulation.simulator import Simulator
from robocompanion.analysis.strength import fights_like
from robocompanion.analysis.trials import Ordinary, Trial, play
from robocompanion.systems.iwaku.game import GAME
from robocompanion.systems.iwaku.review.improvements import improvements
from tests.benchmarks.measure import show

RULES, ONE_CORE = GAME.rules(), Simulator(1)
BUDGETS = (26, 38)
# The truth comes from other dice, and from a longer race that drops fewer purchases.
LONG_RACE = (Round(40, 1000), Round(200, 14), Round(800, 4))


def final_advice(unit, candidates, against, **how):
    *_, advice = advise(GAME, unit, RULES, candidates, against, ONE_CORE, **how)
    return advice


def shortfall(unit, against, pick):
    """By how much the best purchase's gain for each point exceeds the pick's."""
    truth = final_advice(unit, improvements(unit, RULES), against, rounds=LONG_RACE, seed=1).suggestions
    own = [each for each in truth if each.improvement == pick]
    own = own or final_advice(unit, [pick], against, rounds=LONG_RACE[-1:], seed=1).suggestions
    return max(0, truth[0].for_each_point - (own[0].for_each_point if own else 0))


def run():
    concepts = GAME.generator.concepts(RULES)
    builds = [(f"{each.name} {points}", each.make(points)) for points in BUDGETS for each in concepts][:20]
    shortfalls, shares, seconds = [], [], []
    for name, unit in builds:
        start = process_time()
        strength = fights_like(GAME, unit, RULES, ONE_CORE)
        against, measured = Ordinary(strength.points, strength.in_squad), process_time()
        pick = final_advice(unit, improvements(unit, RULES), against).suggestions[0].improvement
        seconds.append((measured - start, process_time() - measured))
        unseen = play(Trial(GAME.id, RULES, unit, against, seed=2), range(1000, 1300))  # Other opponents too.
        shares.append(fmean(unseen) / 2)
        shortfalls.append(shortfall(unit, against, pick))
        like = f"{strength.in_full(GAME.generator)}, and wins {shares[-1]:.0%} there"
        show(f"{name}: fights like {like}. {pick.label} falls short by", f"{shortfalls[-1]:.1%}")
    show(f"First picks within 3 points of the best, of {len(builds)}", str(sum(each <= 0.03 for each in shortfalls)))
    show("Wins against unseen builds of the points that it fights like", f"{min(shares):.0%} to {max(shares):.0%}")
    for label, times in zip(("Fights like", "Advice"), zip(*seconds, strict=True), strict=True):
        show(f"{label}, seconds of CPU", f"median {median(times):.1f}, most {max(times):.1f}")
