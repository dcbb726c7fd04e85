from collections import Counter
from dataclasses import replace

import pytest

from robocompanion.analysis.balancer import MOST_BATTLES, Balancer, Squad, describe_changes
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
    roster = [each.unit for each in squads for _ in range(each.copies)]
    return Matchup("iwaku", roster, GAME.rules(), ("aggressive", "aggressive"))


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
    points = GAME.generator.points(sample(RAIDER), GAME.rules())
    assert change.title == f"Scrap Raider: × 1 → × 2, points {points} → {points + 1}"
    assert change.lines == [f"Armor {mecha.armor} → {mecha.armor + 2}"]


@pytest.mark.parametrize(
    ("wins", "lost", "name"),
    [(99, 10, "easy"), (100, 88, "fair"), (95, 0, "fair"), (80, 0, "hard"), (50, 0, "deadly"), (5, 0, "hopeless")],
)
def test_a_sure_win_that_costs_a_unit_is_not_easy(wins, lost, name):
    report = Report(results=dict.fromkeys(range(100), (0, 1)), winners=Counter({0: wins}))
    assert difficulty(replace(report, lost=lost)) == name
