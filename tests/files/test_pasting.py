import pytest

from robocompanion.files.pasting import likelier_game, likelier_rule, with_unread_as_notes
from robocompanion.files.stat_blocks import read_text
from robocompanion.systems import GAME_TITLES, load_game
from tests.support.random_play import samples


def mended(text):
    return [sheet for each in with_unread_as_notes(text, read_text(text)) for sheet in each.reading.sheets]


@pytest.mark.parametrize("game_id", GAME_TITLES)
def test_a_sheet_is_known_for_its_own_games_whichever_campaign_is_open(game_id):
    text = "\n\n".join(map(load_game(game_id).stat_block.write, samples(game_id)[0]))
    guesses = {here: likelier_game(text, here) for here in GAME_TITLES}
    assert guesses == {here: None if here == game_id else game_id for here in GAME_TITLES}


def test_a_slip_of_the_pen_suggests_no_other_game():
    assert likelier_game("Mecha: A\nArmor 5\nEnergy 6\nEnrgy 2", "iwaku") is None


def test_a_classic_sheet_suggests_its_edition():
    (passage,) = read_text("Mecha: A\nArmor 5\nASSAULT - Punch - 3")
    other = likelier_rule(passage, passage.game.rules())
    assert (other.rule.name, other.value) == ("edition", "classic")
    assert likelier_rule(passage, passage.game.rules({"edition": "classic"})) is None


def test_unread_lines_go_to_the_notes_of_their_own_sheets():
    pilot, mecha = mended("Pilot: A\nLikes cats.\nOffensve 5\nDefensive 2\n\nMecha: B\nArmor x9\nEnergy 3")
    assert (pilot.notes, pilot.defensive, mecha.notes, mecha.energy) == ("Likes cats.\nOffensve 5", 2, "Armor x9", 3)


@pytest.mark.parametrize("rest", ["System: chess\nKing: B\nMoves 1", "\n".join(f"Armor x{n}" for n in range(150))])
def test_nothing_is_lost_where_the_reader_gives_up(rest):
    assert mended(f"Mecha: A\nEnergy 3\n{rest}")[0].notes == rest
