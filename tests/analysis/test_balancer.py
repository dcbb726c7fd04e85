from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from robocompanion.analysis.balancer import MOST_BATTLES, Balancer, Squad, describe_changes, entrants
from robocompanion.analysis.simulation.matchup import Matchup
from robocompanion.analysis.simulation.report import Report
from robocompanion.analysis.simulation.simulator import Simulator
from robocompanion.analysis.verdict import DIFFICULTIES, difficulty
from robocompanion.core.rules.roster import entrant
from robocompanion.fight.mission.model import Mission
from robocompanion.systems.iwaku.game import GAME
from tests.support.fights import BRAM, INES, RAIDER, SABLE, sample

PARTY = [Squad(entrant(sample(name), 0), 1) for name in (BRAM, INES)]


def enemy(name, copies=1, locked=False):
    return Squad(entrant(sample(name), 1), copies, locked)


def matchup(squads):
    return Matchup("iwaku", entrants(squads), GAME.rules(), ("aggressive", "aggressive"))


class Counting(Simulator):
    played = 0

    def stream(self, matchup, battles, seed, first=0):
        self.played += battles
        return super().stream(matchup, battles, seed, first)


def propose(squads, name, **options):
    simulator = Counting(1)
    balancer = Balancer(
        matchup=matchup(squads), squads=squads, target=DIFFICULTIES[name], simulator=simulator, **options
    )
    proposal = balancer.propose()
    assert simulator.played <= MOST_BATTLES
    return proposal


@pytest.mark.parametrize("name", ["fair", "hard"])
def test_a_proposal_holds_on_fresh_seeds_and_keeps_like_rows_alike(name):
    squads = [*PARTY, enemy(RAIDER), enemy("Picket Drone", locked=True), enemy(RAIDER)]
    after = propose(squads, name).squads
    assert (after[:2], after[3], after[2].unit) == (PARTY, squads[3], after[4].unit) and after != squads
    target = DIFFICULTIES[name]
    assert Simulator(1).run(matchup(after), 600, 99).win_chance == pytest.approx(target.chance, abs=target.tolerance)


def points(unit):
    return GAME.generator.points(GAME.unit(unit), GAME.rules())


def generated(role, worth, copies=1):
    return Squad(entrant(GAME.generator.generate(role, worth, Random(0), GAME.rules()), 1), copies)


def propose_by_formula(enemies, chance):
    """Balance a hard fight whose chance to win is a formula of each enemy's points, and return the enemies."""

    class Formula(Simulator):
        def run(self, matchup, battles, seed, progress, first):
            odds = chance(*(points(each) for each in matchup.roster if each.side == 1))
            wins = round((first + battles) * odds) - round(first * odds)
            return Report(results=dict.fromkeys(range(first, first + battles), (0, 1)), winners=Counter({0: wins}))

    squads = [*PARTY, *enemies]
    balancer = Balancer(matchup=matchup(squads), squads=squads, target=DIFFICULTIES["hard"], simulator=Formula(1))
    return [(points(each.unit), each.copies) for each in balancer.propose().squads[len(PARTY) :]]


@pytest.mark.parametrize(("before", "most"), [(12, 16), (28, 29)])
def test_escorts_that_hardly_matter_keep_their_place_when_the_leader_jumps_over_the_target(before, most):
    def chance(leader, *escorts):
        return 0.3 if leader > 30 else 0.92 - 0.001 * (sum(escorts) - 3 * before)

    (leader, _), (escort, copies) = propose_by_formula([generated("ace", 30), generated("grunt", before, 3)], chance)
    assert leader == 30 and escort <= most and copies <= 4


def test_no_enemy_goes_past_double_where_one_more_of_them_will_do():
    ((worth, copies),) = propose_by_formula([generated("grunt", 10, 2)], lambda *each: min(1, 2.2 - 0.03 * sum(each)))
    assert worth <= 20 and copies == 3


def test_a_lone_boss_stays_alone_when_it_jumps_over_the_target():
    def chance(boss, *others):
        return 0.3 if boss > 30 else 0.8 if others else 1

    assert propose_by_formula([generated("boss", 30)], chance) == [(30, 1)]


def test_a_leader_goes_below_half_where_nothing_else_will_do():
    enemies = [generated("ace", 30), generated("grunt", 5, 3)]
    (leader, _), escorts = propose_by_formula(enemies, lambda leader, *_: 0.8 if leader < 12 else 0.1)
    assert leader < 12 and escorts == (5, 3)


def test_no_group_is_deleted_however_hopeless_the_fight():
    squads = [PARTY[0], enemy(SABLE, 2), enemy(RAIDER, 3)]
    assert [each.copies for each in propose(squads, "deadly", by_number=True).squads] == [1, 1, 1]


def test_the_search_ends_where_no_change_can_matter():
    squads = [*PARTY, enemy(RAIDER)]
    won = replace(matchup(squads), mission=Mission.model_validate({"win": [{"turn_starts": 1}]}))
    proposal = Balancer(matchup=won, squads=squads, target=DIFFICULTIES["hard"], simulator=Simulator(1)).propose()
    assert (proposal.squads, proposal.on_target) == (squads, False)


def test_an_easy_fight_is_left_as_it_is():
    squads = [*PARTY, enemy("Picket Drone")]
    assert propose(squads, "easy").squads == squads


def test_each_line_that_would_change_is_shown():
    pilot, mecha = sample(RAIDER)
    tougher = entrant((pilot, mecha.but(armor=mecha.armor + 2)), 1)
    (change,) = describe_changes(matchup([*PARTY, enemy(RAIDER)]), [enemy(RAIDER)], [Squad(tougher, 2)])
    worth = points(enemy(RAIDER).unit)
    assert change.title == f"Scrap Raider: × 1 → × 2, points {worth} → {worth + 1}"
    assert change.lines == [f"Armor {mecha.armor} → {mecha.armor + 2}"]


@pytest.mark.parametrize(
    ("wins", "lost", "name"),
    [(99, 10, "easy"), (100, 88, "fair"), (95, 0, "fair"), (80, 0, "hard"), (50, 0, "deadly"), (5, 0, "hopeless")],
)
def test_a_sure_win_that_costs_a_unit_is_not_easy(wins, lost, name):
    report = Report(results=dict.fromkeys(range(100), (0, 1)), winners=Counter({0: wins}))
    assert difficulty(replace(report, lost=lost)) == name
