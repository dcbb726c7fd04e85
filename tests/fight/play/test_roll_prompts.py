"""What the table is told of a roll, and which rolls it is spared."""

from dataclasses import replace

import pytest

from robocompanion.core.rules.fighter import Fighter
from robocompanion.core.rules.table import Terms
from robocompanion.fight.orders.overrides import Reveal, SetDice, SetEffect
from robocompanion.fight.play.history import Fight
from robocompanion.fight.play.requests import Choice, Roll, Rolled
from robocompanion.fight.play.typed_dice import meaning
from robocompanion.fight.views.players import players_view
from robocompanion.fight.views.referee import referees_prompt
from robocompanion.fight.views.rolls import roll_prompt
from tests.support.fights import BRAM, RAIDER, fight_of, pick

CORG, FOE = Fighter(build=None, name="Corg", revealed=True), Fighter(build=None, name="Foe", side=1)
DODGE = Terms("It must match the strike", [("Dodge", 6)], needed=15, goal="to dodge", pass_or_fail=True, against=[FOE])


def roll(count, sides, terms, hits=None, summed=False):
    return Roll(CORG, "it", count, sides, hits, (), hits is None, False, summed, terms)


@pytest.mark.parametrize(
    ("asked", "told", "faces", "comes_to"),
    [
        (
            roll(1, 20, DODGE),
            "+6 for Dodge. Needs 15 to dodge: 9 or more on the die",
            [10],
            "10 + 6 (Dodge) = 16: enough",
        ),
        (roll(3, 6, Terms("Damage", times=5), summed=True), "Multiply by 5. Damage", [6, 5, 4], "15 × 5 = 75"),
        (roll(2, 6, Terms(keep=1, lowest=True, needed=4)), "Keep the lowest. Needs 4", [5, 2], "Total 2: 2 short"),
        (
            roll(3, 6, Terms(adds=[("Concentration", 1)], needed=3), range(1, 5)),
            "4 or less succeeds, +1 for Concentration. Needs 3 successes: 2 or more on the dice",
            [1, 4, 5],
            "2 successes + 1 (Concentration) = 3: enough",
        ),
        (roll(3, 12, Terms(keep=2), range(7, 13)), "7 or more succeeds, keep the highest 2", [7, 8, 9], "2 successes"),
    ],
)
def test_a_prompt_says_what_is_needed_and_typed_dice_what_they_come_to(asked, told, faces, comes_to):
    prompt = roll_prompt(asked, for_players=False)
    assert (prompt.who, prompt.what_succeeds) == (f"Corg rolls {asked.count}d{asked.sides}: it", told)
    assert meaning(Rolled(faces=faces), asked) == comes_to


def test_the_die_that_counts_is_marked():
    assert roll(3, 6, Terms(keep=1, lowest=True)).dice(Rolled(faces=[5, 2, 2])).kept == (False, True, False)


def test_players_learn_nothing_from_what_is_needed_nor_from_being_asked():
    easy, hopeless = roll(1, 20, DODGE), roll(1, 20, DODGE._replace(needed=27))
    assert roll_prompt(easy, for_players=True) == roll_prompt(hopeless, for_players=True)
    assert hopeless.cannot_matter
    assert not hopeless.needless
    assert replace(hopeless, terms=hopeless.terms._replace(against=[CORG])).needless
    assert not roll(1, 20, DODGE._replace(needed=26)).cannot_matter


def attack_with_no_success():
    fight = fight_of([BRAM], [RAIDER])
    fight.submit(SetDice(typed=(True, True)))
    pick(fight, "Piston Hammer")
    fight.submit(Rolled(successes=0))
    pick(fight, "Defend")
    return fight


def test_nobody_is_asked_to_defend_against_no_success():
    fight = attack_with_no_success()
    assert isinstance(fight.request, Choice)
    assert "Piston Hammer misses Scrap Raider" in [event.text for event in fight.log()]


def test_a_fight_stored_while_it_asked_for_a_needless_roll_goes_on_from_there(monkeypatch):
    with monkeypatch.context() as as_before:
        as_before.setattr(Roll, "needless", False)
        stored = attack_with_no_success()
    fight = Fight(stored.game, stored.setup, stored.moments, stored.position)
    assert fight.request.label == "Scrap Plating"
    fight.submit(Rolled(successes=1))
    assert [event.text for event in fight.log()].count("Piston Hammer misses Scrap Raider") == 1


def test_a_reaction_counts_what_seishin_add_but_players_only_once_they_know_the_attacker():
    fight = fight_of([BRAM], [RAIDER])
    pick(fight, "Pass")
    fight.submit(SetDice(typed=(True, True)), SetEffect(units=(1,), name="Concentration"))
    pick(fight, "Rivet Gun")
    fight.submit(Rolled(successes=4))
    whole = "Scrap Raider’s Rivet Gun has 5 successes (rolled 4, Concentration +1). How does Bram Okafor meet it?"
    assert referees_prompt(fight.request, fight.battle) == whole
    assert "has rolled 4 successes. How" in players_view(fight).prompt
    fight.submit(Reveal(units=(1,)))
    assert players_view(fight).prompt == whole
    pick(fight, "Total Defense: extra die")
    view = players_view(fight)
    assert view.prompt == "Bram Okafor rolls 6d6: Tower Shield"
    assert view.what_succeeds == "3 or less succeeds. Needs 5 successes to stop the hit"
