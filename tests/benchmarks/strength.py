"""How well Iwaku's generator builds and its tactics play. Every seed is fixed, so these figures repeat exactly."""

from itertools import pairwise
from random import Random

from robocompanion.analysis.balancer import Squad
from robocompanion.analysis.forces import ForceRequest, muster
from robocompanion.analysis.simulation.reopen_battle import as_fight
from robocompanion.analysis.simulation.simulator import Simulator
from robocompanion.analysis.squads import MIXED, squad
from robocompanion.core.rules.roster import entrant
from robocompanion.files.samples import PARTY, sample_units
from robocompanion.systems.iwaku.game import GAME
from tests.benchmarks.measure import show
from tests.support.duels import RULES, changed_lines, different_builds, matchup, share_won, shows_its_signature

EDITIONS = {"current": RULES, "classic": GAME.rules({"edition": "classic"})}
FORCES = {
    "current": (("swarm", "fair"), ("swarm", "deadly"), ("rival", "hard"), ("boss", "fair"), ("mirror", "deadly")),
    "classic": (("rival", "deadly"), ("boss", "hard")),
}
GENERATOR = GAME.generator
SEEDS = range(500, 550)


def generated(role, points, count, seed, rules, build="ordinary"):
    return [unit for _, unit in squad(GAME, role, points, count, seed, rules, build)]


def listed(figures):
    return ", ".join(f"{name} {figure}" for name, figure in figures.items())


def concepts(rules):
    return {each.name: each.make(30) for each in GENERATOR.concepts(rules)}


def parties(rules):
    units = list(concepts(rules).values())
    return [Random(seed).sample(units, 4) for seed in SEEDS]


def tactics():
    party = sample_units(GAME, PARTY)
    won = share_won([(party, party)], ("default", "aggressive"), battles=250)
    show("Default tactics against aggressive, sample party", f"{won:.0%}")


def signatures(edition, rules):
    units, shown = concepts(rules), {}
    for name, unit in units.items():
        others = [each for each in units.values() if each is not unit]
        sides = (
            matchup(
                [unit, *Random(seed).sample(others, 3)],
                generated(MIXED, 30, 4, seed, rules),
                ("casual", "casual"),
                rules,
            )
            for seed in SEEDS[:10]
        )
        shown[name] = sum(shows_its_signature(name, unit, as_fight(each, 1, 0, "")) for each in sides)
    show(f"{edition}: battles of 10 in which a concept does what it is for", listed(shown))


def against_concepts(edition, rules):
    for role, build in ((MIXED, "ordinary"), ("grunt", "ordinary"), (MIXED, "tuned")):
        squads = [generated(role, 30, 4, seed, rules, build) for seed in SEEDS]
        won = share_won(list(zip(squads, parties(rules), strict=True)), rules=rules)
        show(f"{edition}: four {role} {build} units against four concepts", f"{won:.0%}")


def roles(edition, rules, build="ordinary"):
    seeds = SEEDS[:25]
    squads = [generated(MIXED, 30, 4, seed, rules, build) for seed in seeds]
    for role in GENERATOR.roles:
        fielded = [
            [*each[:3], *generated(role, 30, 1, -seed, rules, build)] for seed, each in zip(seeds, squads, strict=True)
        ]
        won = share_won(list(zip(fielded, squads, strict=True)), rules=rules)
        show(f"{edition}: a squad in which one {build} {role} stands in, against the squad as it was", f"{won:.0%}")


def variety(edition, rules, build="ordinary"):
    for points in (9, 30, 60):
        counts = {role: different_builds(role, points, build=build, rules=rules) for role in GENERATOR.roles}
        show(f"{edition}: different {build} builds among fifty of {points} points", listed(counts))


def more_points(edition, rules):
    for points in (6, 10, 20, 30, 60, 120):
        pairs = zip(
            generated(MIXED, points * 3 // 2, 48, 1, rules), generated(MIXED, points, 48, 2, rules), strict=True
        )
        won = share_won([([larger], [smaller]) for larger, smaller in pairs], rules=rules)
        show(f"{edition}: half as many points again against {points}", f"{won:.0%}")


def resizing(edition, rules):
    units = generated(MIXED, 30, 8, 3, rules)
    ladders = [[GENERATOR.resize(unit, points, Random(1), rules) for points in range(15, 61)] for unit in units]
    steps = [changed_lines(*pair) for ladder in ladders for pair in pairwise(ladder)]
    show(
        f"{edition}: steps of a point, from 15 to 60, that change at most two lines",
        f"{sum(each <= 2 for each in steps) / len(steps):.0%}",
    )
    for step in range(9, 22, 3):
        pairs = [([ladder[step]], [rival]) for ladder in ladders for rival in units]
        show(
            f"{edition}: resized from 30 to {15 + step}, against the units as they were",
            f"{share_won(pairs, rules=rules):.0%}",
        )


def forces(edition, rules):
    for seed, party, (shape, difficulty) in zip(SEEDS, parties(rules), FORCES[edition], strict=False):
        present = [Squad(entrant(unit, 0), 1) for unit in party]
        order = ForceRequest(game=GAME, rules=rules, present=present, shape=shape, difficulty=difficulty, seed=seed)
        report = Simulator(1).run(muster(order, Simulator(1)).matchup, 200, seed=-seed)
        show(f"{edition}: the party against a {difficulty} {shape}, on fresh seeds", f"{report.win_chance:.0%}")


def run():
    tactics()
    for edition, rules in EDITIONS.items():
        for measure in (signatures, against_concepts, roles, variety, more_points, resizing, forces):
            measure(edition, rules)
        roles(edition, rules, "tuned")
        variety(edition, rules, "tuned")
