import re

from robocompanion.fight.orders.overrides import SetDice, SetGauge
from robocompanion.fight.play.history import Fight
from robocompanion.fight.play.requests import Choice, Number, Numbered, Rolled
from robocompanion.systems.iwaku.game import GAME
from tests.support.example_of_combat import INPUTS, SETUP


def pick(fight, label):
    fight.submit(fight.request.pick(next(entry for entry in fight.request.entries if entry.label == label)))


def test_energy_taken_away_while_the_dice_are_being_granted_is_not_paid_twice():
    fight = Fight(GAME, SETUP)
    for label in ("Punch", "Ask each roll", "Total Defense"):
        pick(fight, label)
    fight.submit(SetGauge(units=(1,), key="energy", value=0), Numbered(value=10))
    assert fight.battle.units[1].energy == 0


def test_it_plays_through_with_typed_successes():
    fight = Fight(GAME, SETUP)
    fight.submit(SetDice(typed=(True, True)))
    dice = []
    for step in INPUTS:
        fight = Fight(GAME, fight.setup, fight.moments, fight.position)
        request = fight.request
        if isinstance(request, Choice):
            pick(fight, step)
        elif isinstance(request, Number):
            fight.submit(Numbered(value=step))
        else:
            dice.append(request.count)
            fight.submit(Rolled(successes=step))

    strikes = [re.search(r"misses|for (\d) damage", event.text) for event in fight.log()]
    assert [int(found[1] or 0) for found in strikes if found] == [0, 2, 2, 1]
    assert dice == [5, 5, 5, 6, 2, 2, 2, 2, 5, 4, 3, 3, 6, 6, 6, 7]
    paorou, derpman = fight.battle.units
    assert (fight.battle.over, fight.battle.winner, fight.battle.turn) == (True, 0, 2)
    assert (paorou.armor, derpman.energy, derpman.out) == (1, 3, "destroyed")
