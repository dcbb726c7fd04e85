import pytest
from hypothesis import given
from hypothesis import strategies as st

from robocompanion.core.errors import UserError
from robocompanion.fight.play.requests import Number, Roll, Rolled
from robocompanion.fight.play.typed_dice import read_number, read_roll


def pool(count, sides=6, hits=range(1, 5)):
    return Roll(None, "a pool", count, sides, hits, (), False, False)


def plain(count, sides, summed=False):
    return Roll(None, "dice", count, sides, None, (), True, False, summed)


@pytest.mark.parametrize(
    "text",
    ["6 1 3", "613", "6,1,3", " 6, 1 and 3. ", "[6, 1, 3]", "6-1-3", "6+1+3", "６、１、３", "61 3", "Faces: 6 1 3"],
)
def test_faces_however_they_are_typed(text):
    assert read_roll(text, pool(3)) == Rolled(faces=(6, 1, 3))


@pytest.mark.parametrize(
    ("text", "roll", "meant"),
    [
        *((text, pool(3), Rolled(successes=2)) for text in ("2", "2s", "2 Successes", "2 hits", "hits: 2", "２")),
        *((text, pool(3), Rolled(successes=0)) for text in ("0", "none", "no successes")),
        ("11", pool(12), Rolled(successes=11)),
        ("11", pool(2), Rolled(faces=(1, 1))),
        ("5", pool(1), Rolled(faces=(5,))),
        ("1", pool(1), Rolled(faces=(1,))),
        ("0", pool(1), Rolled(successes=0)),
        ("1s", pool(1, 12, range(9, 13)), Rolled(successes=1)),
        ("f1", pool(1, 12, range(9, 13)), Rolled(faces=(1,))),
        ("12 1", pool(2, 12), Rolled(faces=(12, 1))),
        ("12", plain(2, 6, summed=True), Rolled(total=12)),
        ("1 2", plain(2, 6, summed=True), Rolled(faces=(1, 2))),
        ("= 7", plain(2, 6, summed=True), Rolled(total=7)),
        ("12", plain(2, 6), Rolled(faces=(1, 2))),
        ("0 3", plain(2, 10), Rolled(faces=(10, 3))),
        ("00", plain(1, 100), Rolled(faces=(100,))),
    ],
)
def test_what_a_number_means(text, roll, meant):
    assert read_roll(text, roll) == meant


@pytest.mark.parametrize(
    ("text", "roll", "cause"),
    [
        ("", pool(3), "Type the 3 faces"),
        ("4", pool(3), "0 to 3 successes"),
        ("-1", pool(3), "not a face"),
        ("2.5", pool(3), "2 faces, but"),
        ("6 1 7", pool(3), "no 7"),
        ("6 1 x", pool(3), "“x”"),
        ("1", pool(1, 12, range(9, 13)), "one success, or a die"),
        ("2s", plain(3, 6), "face of each die"),
        ("35", plain(2, 6, summed=True), "2 to 12"),
        ("1" * 5000, pool(3), "too long"),
    ],
)
def test_a_slip_is_refused_with_its_cause(text, roll, cause):
    with pytest.raises(UserError, match=cause):
        read_roll(text, roll)


@given(st.text("0123456789 ,-=sfh²٣.", max_size=10), st.integers(1, 4), st.sampled_from([6, 12]))
def test_any_text_is_a_possible_roll_or_refused(text, count, sides):
    roll = pool(count, sides)
    try:
        rolled = read_roll(text, roll)
    except UserError:
        return
    assert 0 <= roll.successes(rolled) <= count


def test_numbers():
    number = Number(None, "How much?", -5, 2000, 0)
    assert [read_number(text, number).value for text in ("−3", "+4", "1,200", " ７ ")] == [-3, 4, 1200, 7]
    for text in ("", "2001", "1.5", "1 2", "1,2"):
        with pytest.raises(UserError, match="-5 to 2000"):
            read_number(text, number)
