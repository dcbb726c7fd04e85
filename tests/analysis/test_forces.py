import pytest

from robocompanion.analysis import balancer
from robocompanion.analysis.balancer import Squad
from robocompanion.analysis.forces import SHAPES, ForceRequest, muster
from robocompanion.analysis.simulation.simulator import Simulator
from robocompanion.core.errors import UserError
from robocompanion.core.rules.roster import entrant
from robocompanion.files.samples import PARTY, sample_units
from robocompanion.systems import GAME_TITLES, load_game


def order(game_id, shape, party, difficulty="hard"):
    game = load_game(game_id)
    present = [Squad(entrant(unit, 0), 1) for unit in party]
    return ForceRequest(game=game, rules=game.rules(), present=present, shape=shape, difficulty=difficulty, seed=3)


@pytest.mark.parametrize("game_id", GAME_TITLES)
@pytest.mark.parametrize("shape", SHAPES)
def test_every_game_musters_every_shape_under_one_banner(monkeypatch, game_id, shape):
    monkeypatch.setattr(balancer, "MOST_BATTLES", 2)
    game = load_game(game_id)
    force = muster(order(game_id, shape, sample_units(game, PARTY)[:2]), Simulator(1))
    units = [game.unit(each.unit) for each in force.squads]
    assert len({sheet.name.split()[0] for unit in units for sheet in unit}) == 1
    assert all(review.legal for unit in units for review in game.review(unit, game.rules()))
    counts = [each.copies for each in force.squads]
    assert {"swarm": sum(counts) >= 4, "mirror": counts == [1, 1]}.get(shape, counts[0] == 1)


def test_a_boss_meets_the_difficulty_on_fresh_seeds_and_stays_alone():
    game, simulator = load_game("iwaku"), Simulator(1)
    party = [concept.make(16) for concept in game.generator.concepts(game.rules())[:2]]
    force = muster(order("iwaku", "boss", party, "deadly"), simulator)
    assert [each.copies for each in force.squads] == [1]
    assert simulator.run(force.matchup, 200, seed=99).win_chance == pytest.approx(0.5, abs=0.14)


def test_a_force_needs_a_party():
    with pytest.raises(UserError, match="party first"):
        muster(order("iwaku", "swarm", []), Simulator(1))
