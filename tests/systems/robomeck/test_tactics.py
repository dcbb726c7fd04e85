from random import Random

import pytest

from robocompanion.analysis.simulation.matchup import Matchup
from robocompanion.analysis.simulation.reopen_battle import as_fight
from robocompanion.core.rules.questions import Setting
from robocompanion.core.rules.roster import entrant
from robocompanion.systems.robomeck.game import GAME
from robocompanion.systems.robomeck.questions.fate import Fate, Point, Stake
from robocompanion.systems.robomeck.questions.turn import Target
from robocompanion.systems.robomeck.sheets.models import Weapon
from tests.support.robomeck import Field, hero, unit


@pytest.mark.parametrize(
    ("role", "band", "enemy", "calls_it"),
    [
        ("character", "Medium", {"mhp": 200}, True),
        ("character", "Medium", {"mhp": 8}, False),
        ("character", "Medium", {"mhp": 200, "cockpit": False}, False),
        ("important NPC", "Close", {"mhp": 200}, True),
        ("important NPC", "Medium", {"mhp": 200}, False),
        ("common NPC", "Close", {"mhp": 200}, False),
    ],
)
def test_who_aims_for_a_cockpit(role, band, enemy, calls_it):
    field = Field([unit("A", pilot={"role": role})], [unit("B", **enemy)], band)
    attacker, target = field.units
    answer = GAME.tactics["default"][Target](Target(attacker, field.battle, attacker.build.weapons[0]), Random(0))
    assert answer.label == "Cockpit shot" if calls_it else answer is target
    assert isinstance(answer, Setting) == calls_it


def test_a_battle_won_by_cockpit_shots_opens_as_the_same_fight():
    roster = [entrant(hero("A", mhp=300), 0), entrant(unit("B", mhp=900), 1)]
    matchup = Matchup(GAME.id, roster, GAME.rules())
    winner, battle, _ = matchup.play(1, 0)
    fight = as_fight(matchup, 1, 0, "WindowTable")
    assert (fight.battle.winner, fight.battle.units[0].mhp) == (winner, battle.units[0].mhp)
    assert winner == 0
    assert any("attacks the cockpit of B" in event.text for event in fight.log())


@pytest.mark.parametrize(("damage", "point"), [(110, Point.FORTUNE), (20, Point.NONE)])
def test_the_last_fortune_point_goes_on_a_hit_far_beyond_the_usual(damage, point):
    ship = unit("B", frame="ship", mhp=154, pilot={"role": "important NPC", "fortune": 1})
    attacker, target = Field([hero("A", Weapon(damage="3d8"))], [ship]).units
    fate = Fate(target, Stake.HIT, "a hit", damage, attacker=attacker, enemies=[attacker])
    assert GAME.tactics["default"][Fate](fate, Random(0)) is point


@pytest.mark.parametrize("tactics", GAME.tactics)
def test_a_diving_kamikaze_is_shot_at_first(tactics):
    field = Field([unit("A", mhp=1), hero("B", mode={"air": True})], [unit("C", frame="ship")], "Short")
    _, diver, ship = field.units
    field.play("End turn", "Kamikaze")
    question = Target(ship, field.battle, ship.build.weapons[0])
    assert {GAME.tactics[tactics][Target](question, Random(seed)) for seed in range(8)} == {diver}
