from random import Random
from statistics import fmean

import pytest

from robocompanion.files.samples import sample_units
from robocompanion.systems.iwaku.game import GAME
from robocompanion.systems.iwaku.odds.forecasts import at_target
from robocompanion.systems.iwaku.odds.potential import best_pool, turns_to_transform
from robocompanion.systems.iwaku.sheets.models import AddOn, FunctionKind, Mecha, MoraleGain, Pilot, Trigger
from tests.support.iwaku_rules import CLASSIC, Arena, classic_unit, fn, gun, problems, trait, unit

ANTHEM = fn(FunctionKind.MORALE_ATTACK, "Anthem", 3)
NET = fn(FunctionKind.OFFENSE, "Net", 4)


def warnings(*sheets, rules=None):
    return [message for _, message in problems(*sheets, rules=rules) if "costs no more" not in message]


def arm(rank, needs):
    return fn(FunctionKind.TRANSFORM, "Arm", rank, unlocks=("Net",), needs=needs)


def test_free_picks_are_named_until_they_are_claimed():
    gain, seishin = warnings(Pilot(budget=0))
    assert "free morale gain" in gain and "free seishin" in seishin
    assert warnings(Pilot(budget=0), rules={"first-morale-gain-free": "no"}) == [seishin]
    assert warnings(Pilot(budget=0, seishin=["Flash"], morale_gains=[MoraleGain(trigger=Trigger.REPAIRING)])) == []
    assert warnings(Pilot()) == []


@pytest.mark.parametrize(
    ("function", "skill"),
    [
        (NET, "offensive"),
        (fn(FunctionKind.REPAIR_SELF, "Net"), "repair"),
        (NET.but(add_ons={AddOn.HYBRID_MORALE: 1}), "morale"),
    ],
)
def test_a_function_whose_skill_is_1(function, skill):
    pilot = Pilot(**{"offensive": 4, skill: 1})
    assert warnings(pilot, Mecha(functions=[function])) == [f"{skill.title()} is 1, so Net will roll only one die."]
    assert warnings(pilot.but(**{skill: 2}), Mecha(functions=[function])) == []


def test_a_skill_of_1_is_no_trap_where_other_dice_stand_in_or_nothing_was_bought():
    assert warnings(Pilot(), Mecha()) == []
    assert warnings(Pilot(traits=[trait("Aim", 4, "Net")]), Mecha(functions=[NET])) == []
    assert warnings(Pilot(morale=5), Mecha(functions=[gun(AddOn.MORALE_AIDED)])) == []


def test_a_classic_function_without_a_trait():
    found = warnings(Pilot(), Mecha(functions=[fn(FunctionKind.ASSAULT, "Punch")]), rules=CLASSIC)
    assert found == ["With no Attack trait, Punch will roll only half the dice."]


def test_a_slow_transform():
    assert "5 successes, which takes about 15 turns" in warnings(*unit("A", NET, arm(2, 5)))[0]
    assert warnings(*unit("A", NET, arm(2, 5), traits=[trait("Drill", 4, "Arm")])) == []
    assert "takes forever" in warnings(*unit("A", NET, arm(4, 2)), rules={"transform-accumulates": "no"})[0]


def test_a_transforms_odds_count_the_turns_that_are_left():
    fight = Arena(unit("A", NET, arm(3, 5)), unit("B"))
    function = next(each for each in fight.A.build.moves if each.name == "Arm")
    assert ("takes", "about 10 turns") in at_target(fight.battle, fight.A, function, fight.A).figures
    fight.play("Arm", 1)
    assert ("takes", "about 8 turns") in at_target(fight.battle, fight.A, function, fight.A).figures


@pytest.mark.parametrize("accumulates", ["yes", "no"])
def test_the_mean_turns_are_those_of_rolled_dice(accumulates):
    rules, rng = GAME.rules({"transform-accumulates": accumulates}), Random(1)
    made = GAME.combat.build(unit("A", NET, arm(3, 3), traits=[trait("Drill", 3, "Arm")]), rules)
    function = next(each for each in made.moves if each.name == "Arm")

    def rolled():
        turns = successes = 0
        while successes < 3:
            turns += 1
            successes = successes * (accumulates == "yes") + sum(rng.randint(1, 6) <= 3 for _ in range(4))
        return turns

    mean = fmean(rolled() for _ in range(3000))
    assert turns_to_transform(function, best_pool(made, function), rules) == pytest.approx(mean, rel=0.05)


def test_a_morale_attack_that_cannot_outpace_the_turns():
    [found] = warnings(*unit("A", ANTHEM, morale=3))
    assert "Anthem takes 1.0 morale a turn" in found
    assert warnings(*unit("A", ANTHEM, morale=5)) == []
    assert warnings(*unit("A", ANTHEM, morale=3), rules={"morale-each-turn": "no"}) == []
    dirge = fn(FunctionKind.ASSAULT, "Dirge", 1, AddOn.MORALE_ASSAULT)
    assert any("Dirge takes 0." in each for each in warnings(*classic_unit("A", dirge), rules=CLASSIC))


@pytest.mark.parametrize("rules", [{}, CLASSIC], ids=["current", "classic"])
def test_the_samples_are_in_no_trap(rules):
    units = [each for folder in ("Party", "Enemies") for each in sample_units(GAME, folder, GAME.rules(rules))]
    assert [found for each in units for found in warnings(*each, rules=rules)] == []
