import pytest

from robocompanion.systems.iwaku.battle.damage import AttackModifiers, DefenseModifiers
from robocompanion.systems.iwaku.odds.strikes import RankedDice, strike_odds
from robocompanion.systems.iwaku.sheets.models import AddOn, FunctionKind, Mecha, MoraleGain, Pilot, Trigger
from tests.support.iwaku_rules import fn, review, trait


@pytest.mark.parametrize(
    ("visor", "price"),
    [
        (trait("Visor", 3, "Cannon"), 3),
        (trait("Visor", 3, "Cannon", "Rifle"), 6),
        (trait("Visor", 2, "Cannon", "Rifle", morale=1), 3),
    ],
)
def test_the_visor(visor, price):
    assert review(Pilot(traits=(visor,))).total == price


def test_the_shield_and_the_machine_gun():
    assert review(Mecha(functions=(fn(FunctionKind.DEFENSE, "Shield", 3),))).total == 3
    assert review(Mecha(functions=(fn(FunctionKind.OFFENSE, "Gun", 2, AddOn.COUNTERSTRIKE),))).total == 4


def test_john():
    john = Pilot(
        morale_gains=(MoraleGain(trigger=Trigger.AVOIDING_DAMAGE),),
        defensive=5,
        offensive=3,
        traits=(trait("Sarcastic Remarks", 2, "Maneuver"),),
        seishin=("Accelerate", "Analysis"),
        seishin_points=4,
    )
    assert review(john).total == 10
    assert review(john, rules={"first-morale-gain-free": "no"}).total == 15


def test_five_dice_at_rank_four_against_three_at_rank_three():
    expected = {0: 0.163580, 1: 0.181070, 2: 0.234568, 3: 0.420782}
    assert strike_odds(
        RankedDice(5, 4), AttackModifiers(), RankedDice(3, 3), DefenseModifiers()
    ).damage == pytest.approx(expected, abs=5e-7)
