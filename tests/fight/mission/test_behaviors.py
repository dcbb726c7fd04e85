"""Each behavior, in each game, under each tactics."""

import pytest

from robocompanion.analysis.simulation.table import SimulationTable
from robocompanion.core.rules.fighter import WAITING
from robocompanion.systems import GAME_TITLES
from tests.support.missions import BOSS, FRIEND, GRUNT_1, GRUNT_2, HERO, matchup

pytestmark = [
    pytest.mark.parametrize("game_id", GAME_TITLES),
    pytest.mark.parametrize("tactics", ["casual", "default", "aggressive"]),
]


def battles(game_id, tactics, behavior, ends="win = [{ turn_ends = 2 }]"):
    sides = matchup(game_id, f"{ends}\n[behavior]\n{behavior}", (tactics, tactics))
    return [sides.play(1, number, SimulationTable)[1] for number in range(4)]


def attacked_by(played, attacker):
    return {target for battle in played for target in battle.director.state.attacks.get(attacker, {})}


def test_a_hunter_goes_for_its_prey_and_one_that_holds_fire_attacks_nobody(game_id, tactics):
    behavior = 'enemies = { hunts = "Friend" }\nparty = { holds_fire = true }'
    played = battles(game_id, tactics, behavior, 'lose = [{ out = "Friend" }, { turn_ends = 2 }]')
    firsts = {next(iter(attacks)) for battle in played for attacks in battle.director.state.attacks.values()}
    assert firsts == {FRIEND} and not attacked_by(played, HERO) | attacked_by(played, FRIEND)


def test_a_guard_goes_for_whoever_hunts_its_ward(game_id, tactics):
    behavior = 'Hero = { guards = "Friend" }\nFriend = { holds_fire = true }\nenemies = { holds_fire = true }\n'
    played = battles(
        game_id, tactics, behavior + '"Grunt 2" = { hunts = "Friend" }', 'win = [{ meets = "Hero", and = "enemies" }]'
    )
    assert {next(iter(battle.director.state.attacks[HERO])) for battle in played} == {GRUNT_2}


def test_what_cannot_be_destroyed_stays_in_the_fight(game_id, tactics):
    rules = "party = { cannot_be_destroyed = true, holds_fire = true }"
    played = battles(game_id, tactics, rules, "win = [{ turn_ends = 6 }]")
    assert {unit.out for battle in played for unit in battle.units[:BOSS]} <= {"", "fled"}
    assert attacked_by(played, GRUNT_1) and played[0].units[-1].out == WAITING


def test_the_party_goes_for_an_open_objective_unless_it_is_aggressive(game_id, tactics):
    ends = 'win = [{ out = "Grunt 2" }]\nlose = [{ meets = "party", and = "enemies" }]'
    played = battles(game_id, tactics, "enemies = { holds_fire = true }", ends)
    firsts = {next(iter(attacks)) for battle in played for attacks in battle.director.state.attacks.values()}
    assert (firsts == {GRUNT_2}) is (tactics != "aggressive")
