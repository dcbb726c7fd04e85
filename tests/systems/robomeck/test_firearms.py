import pytest

from robocompanion.analysis.simulation.matchup import Matchup
from robocompanion.core.rules.roster import entrant
from robocompanion.systems.robomeck.game import GAME
from tests.support.robomeck import Field, on_foot, unit


@pytest.mark.parametrize(("pilot_check", "out", "mhp"), [(16, "destroyed", 0), (17, "", 30)])
def test_a_rifle_calls_a_shot_on_the_cockpit_and_takes_no_mhp(pilot_check, out, mhp):
    field = Field([on_foot("A")], [unit("B")])
    assert field.option("Rifle").forecast().figures[:2] == (("hit", "25%"), ("bring down", "20%"))
    assert "attacks the cockpit of B" in field.play("Rifle", 11, 11, pilot_check).log
    assert (field.units[1].out, field.units[1].mhp) == (out, mhp)


@pytest.mark.parametrize(
    ("firearm", "label", "craft", "why_not"),
    [
        ("sidearm", "Sidearm", {}, "Only a high-powered firearm can pierce its cockpit"),
        ("sidearm", "Sidearm", {"frame": "vehicle"}, ""),
        ("high-powered", "Rifle", {"cockpit": False}, "No cockpit to aim at"),
    ],
)
def test_what_a_firearm_can_shoot_at(firearm, label, craft, why_not):
    assert Field([on_foot("A", firearm=firearm)], [unit("B", **craft)], "Short").option(label).why_not == why_not


@pytest.mark.parametrize(
    ("dice", "hp", "out", "dying"),
    [([3, 4], 1, "", False), ([4, 4], 0, "unconscious", False), ([8, 8], 0, "unconscious", True)],
)
def test_a_firearm_wounds_someone_on_foot(dice, hp, out, dying):
    field = Field([on_foot("A")], [on_foot("B")])
    field.play("Rifle", "B", 9, dice)
    target = field.units[1]
    assert (target.hp, target.out, "Dying" in target.effects, target.taken) == (hp, out, dying, 8 - hp)


@pytest.mark.parametrize("tactics", GAME.tactics)
def test_the_tactics_fight_on_foot(tactics):
    roster = [entrant(on_foot("A"), 0), entrant(on_foot("C", firearm="sidearm"), 0), entrant(on_foot("B"), 1)]
    matchup = Matchup(GAME.id, [*roster, entrant(unit("D"), 1)], GAME.rules(), (tactics, tactics))
    assert {matchup.play(1, number)[0] for number in range(40)} == {0, 1}


def test_the_firearm_is_in_the_stat_block():
    (pilot,) = GAME.stat_block.read("Pilot: A\nFirearm: sidearm").sheets
    assert (pilot.firearm, "Firearm: sidearm" in GAME.stat_block.write(pilot)) == ("sidearm", True)
