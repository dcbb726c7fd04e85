from contextlib import suppress
from random import Random

import icepool
import pytest

from robocompanion.analysis.simulation.table import SimulationTable
from robocompanion.core.dice.expression import MAX_NUMBER, Expression, parse, parse_damage
from robocompanion.core.errors import UserError


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("2d8+6", "2d8+6"),
        ("1D6x10", "1d6x10"),
        ("M2d10 x 10", "2d10x10"),
        (" d20 − 1 ", "1d20-1"),
        ("1d4 × 10 + 10", "1d4x10+10"),
        ("4D6 M.D.", "4d6"),
        ("２ｄ６＋１", "2d6+1"),
        ("2d6+3-1", "2d6+2"),
        ("1d4*1,000", "1d4x1000"),
        ("d%", "1d100"),
        ("12", "12"),
    ],
)
def test_reads_what_people_type(typed, written):
    assert str(parse(typed)) == written


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "missing"),
        ("lots", "not a dice expression"),
        ("2d6+1d4", "not a dice expression"),
        ("201d6", "1 to 200"),
        ("0d6", "1 to 200"),
        ("1d0", "sides"),
        ("1d6x0", "by 0"),
        ("1000001", "1,000,000"),
        ("200d6x1000", "1,000,000"),
        ("9" * 5000, "characters"),
        ("1d4-2", "less than 0"),
    ],
)
def test_refusals_name_the_cause(typed, cause):
    with pytest.raises(UserError, match=cause):
        parse_damage(typed)


def test_any_text_gives_an_expression_or_a_user_error():
    rng, read = Random(1), 0
    for _ in range(20_000):
        with suppress(UserError):
            dice = parse("".join(rng.choices("0112369ddDxM+-−×*%, .٣²(", k=rng.randint(0, 8))))
            assert parse(str(dice)) == dice
            assert dice.highest <= MAX_NUMBER
            read += 1
    assert read > 500


@pytest.mark.parametrize("text", ["1d2", "2d8+6", "3d6x10", "7d4-3", "12d20x3+1"])
def test_distribution_and_mean_agree_with_icepool(text):
    dice = parse(text)
    die = (dice.count @ icepool.d(dice.sides)) * dice.multiplier + dice.bonus
    assert dice.distribution() == pytest.approx({total: float(die.probability(total)) for total in die.outcomes()})
    assert dice.mean == die.mean()


def test_a_fixed_number_is_certain():
    assert parse("7").distribution() == {7: 1}


def test_many_missiles_sum_and_roll():
    volley = parse("2d6x10+1").times(500)
    assert volley == Expression(1000, 6, 10, 500)
    assert sum(total * chance for total, chance in volley.distribution().items()) == pytest.approx(35_500)
    assert volley.roll(SimulationTable(None, Random(1), ({}, {})), None, "damage") == pytest.approx(35_500, rel=0.05)
