"""What the app writes it reads back, and no text at all can break the reader."""

from hypothesis import given
from hypothesis import strategies as st

from robocompanion.core.sheets.sheet import Award
from robocompanion.files.stat_blocks import Markup, read_text
from robocompanion.systems import load_game
from robocompanion.systems.iwaku.sheets.models import (
    COUNTED,
    AddOn,
    Function,
    FunctionKind,
    Mecha,
    Modification,
    MoraleGain,
    Pilot,
    Requirements,
    Trait,
    Trigger,
)
from robocompanion.systems.iwaku.sheets.seishin import SEISHIN
from tests.support.stat_blocks import marked_up

GAME = load_game()
# Everything that means something to the reader.
_PIECES = (
    "Gun¦2¦15¦-¦--¦ - ¦(¦)¦[¦]¦,¦;¦:¦.¦....¦*¦**¦_¦`¦#¦>¦|¦\"¦“¦”¦'¦\\¦\n¦\r¦\t¦\xa0¦—¦＿¦Ｚ¦ガンダム¦ー¦é¦\U000f0100¦"
    "'''¦[b]¦[/b]¦[*]¦[size]¦<b>¦<br>¦&amp;¦\\u{41}¦(4)¦4 SP¦points¦cost¦2EN¦EN¦rank¦none¦and¦only if¦discount¦Basic¦"
    "Stun¦Pilot¦Mecha:¦Armor 5¦OFFENSE¦DEFENSE¦ATTACK¦Trait¦Function¦Self¦Seishin¦System:¦Note¦Total¦linked to¦for"
)
PIECES = _PIECES.split("¦")
pieces = st.lists(st.sampled_from(PIECES), max_size=4)
texts = st.one_of(pieces.map(" ".join), pieces.map("".join), st.text(max_size=8))
amounts = st.sampled_from([0, 1, 2, 12, 999])
dice = st.sampled_from([0, 1, 2, 30])  # A pool that they add up to stays within its limit.
signed = st.integers(-999, 999)


def few(items):
    return st.lists(items, max_size=2).map(tuple)


requirements = st.just(Requirements()) | st.builds(
    Requirements, morale=amounts, energy=amounts, armor=amounts, custom=texts, discount=amounts
)
common = {
    "name": texts,
    "notes": texts,
    "budget": st.none() | amounts,
    "awards": few(st.builds(Award, points=signed, reason=texts)),
    "plan": few(texts),
}
traits = st.builds(
    Trait,
    name=texts,
    score=dice,
    links=few(texts),
    requires=requirements,
    use=st.sampled_from([None, "Passive", "Attack", "Defense"]),
)
pilots = st.builds(
    Pilot,
    **common,
    **dict.fromkeys(["defensive", "offensive", "morale", "repair"], dice),
    seishin_points=amounts,
    morale_level=st.integers(-4, 999),
    morale_gains=few(st.builds(MoraleGain, trigger=st.sampled_from(Trigger), amount=st.none() | amounts)),
    traits=few(traits),
    seishin=few(st.sampled_from(list(SEISHIN))),
)
add_ons = st.dictionaries(st.sampled_from(AddOn), st.integers(1, 999), max_size=3).map(
    lambda counts: {add_on: count if add_on in COUNTED else 1 for add_on, count in counts.items()}
)
functions = st.builds(
    Function,
    kind=st.sampled_from(FunctionKind),
    name=texts,
    rank=st.integers(1, 6),
    basic=st.booleans(),
    requires=requirements,
    add_ons=add_ons,
    unlocks=few(texts),
    removes=few(texts),
    needs=st.none() | st.integers(1, 999),
)
mecha = st.builds(
    Mecha,
    **common,
    armor=st.integers(1, 999),
    energy=amounts,
    functions=few(functions),
    planned_functions=few(functions),
    modifications=few(st.builds(Modification, name=texts, price=signed, dice=dice, links=few(texts))),
    no_passive_defense=st.booleans(),
)


def assert_reads_back(sheets):
    for style in Markup:
        [passage] = read_text(marked_up(GAME, sheets, style))
        assert (passage.reading.sheets, passage.reading.unread, passage.reading.printed) == (sheets, [], [])


@given(st.lists(pilots | mecha, min_size=1, max_size=2))
def test_any_sheets_read_back_in_every_style(sheets):
    assert_reads_back(sheets)


def test_each_awkward_name_reads_back_wherever_a_name_can_stand():
    for name in [*PIECES, *(f"Big {piece}" for piece in PIECES), ""]:
        shared = {"name": name, "notes": name, "awards": (Award(points=1, reason=name),)}
        requires = Requirements(custom=name)
        function = Function(name=name, requires=requires, unlocks=(name,))
        assert_reads_back(
            [
                Pilot(**shared, traits=(Trait(name=name, links=(name, name), requires=requires), Trait(name=name))),
                Mecha(**shared, functions=(function,), modifications=(Modification(name=name, links=(name,)),)),
            ]
        )


def test_the_portrait_is_left_out():
    assert GAME.stat_block.read(GAME.stat_block.write(Pilot(name="Mara", portrait="abc"))).sheets == [
        Pilot(name="Mara")
    ]


@given(st.lists(st.lists(st.sampled_from([*PIECES, "²", "٣", "9" * 5000]), max_size=6).map(" ".join), max_size=12))
def test_any_text_gives_sheets_that_can_be_reviewed(lines):
    text = "\n".join(["Pilot: Mara", *lines, "Mecha: Longbow", *lines])
    for passage in read_text(text):
        assert len(list(passage.reviews(GAME.rules()))) == len(passage.reading.sheets)
        for each in (*passage.reading.unread, *passage.reading.understood):
            assert each.text in text
