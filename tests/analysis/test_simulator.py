import pytest

from robocompanion.analysis.simulation.matchup import Matchup
from robocompanion.analysis.simulation.reopen_battle import as_fight
from robocompanion.analysis.simulation.simulator import Simulator
from robocompanion.analysis.simulation.table import TURN_LIMIT
from robocompanion.core.errors import UserError
from robocompanion.core.rules.battle import DRAW
from robocompanion.core.rules.roster import entrant
from robocompanion.systems.iwaku.game import GAME
from robocompanion.systems.iwaku.odds.face_off import REFERENCE_OPPONENT
from robocompanion.systems.iwaku.sheets.models import Function, FunctionKind, Mecha, Pilot


def matchup(unit=REFERENCE_OPPONENT, counts=(2, 2)):
    roster = [entrant(unit, side) for side in (0, 1) for _ in range(counts[side])]
    return Matchup("iwaku", roster, GAME.rules(), ("aggressive", "aggressive"))


def test_a_seed_gives_the_same_report_on_any_number_of_cores():
    with Simulator(2, beside_window=True) as simulator:
        assert simulator.run(matchup(), 150, 5) == Simulator(1).run(matchup(), 150, 5)
    assert Simulator(1).run(matchup(), 150, 6) != Simulator(1).run(matchup(), 150, 5)


def test_the_estimate_streams_in_and_narrows():
    seen = [(report.battles, report.margin) for report in Simulator(1).stream(matchup(), 400, 1)]
    assert len(seen) > 2 and seen[-1] == (400, pytest.approx(0.049, abs=0.003)) and seen[0][1] > 0.2


def test_a_stalemate_is_a_draw_at_the_turn_limit_and_opens_as_one():
    wall = Pilot(name="Wall", defensive=5), Mecha(functions=(Function(kind=FunctionKind.DEFENSE, rank=6, basic=True),))
    report = Simulator(1).run(matchup(wall, (1, 1)), 3, 1)
    assert (report.draws, report.mean_turns) == (3, TURN_LIMIT)
    assert as_fight(matchup(wall, (1, 1)), 1, report.typical(DRAW), "Draw").battle.winner == DRAW


def test_a_side_needs_a_unit():
    with pytest.raises(UserError, match="Enemies has no unit"):
        matchup(counts=(1, 0))
