"""Copies for forums and chats, as they are and once rendered."""

import random
import re

import pytest
from PySide6.QtGui import QTextDocument

from robocompanion.core.markdown import as_markdown, length_warning
from robocompanion.files.markup import Markup
from robocompanion.files.samples import sample_units
from robocompanion.files.stat_blocks import post_units, read_text
from robocompanion.systems import GAME_TITLES, load_game
from tests.support.stat_blocks import marked_up

IWAKU = load_game()
Pilot = IWAKU.kinds[0].model
LINK = "https://example.org/wiki/Zaku_II_(Custom)?a=1&b=2#top"
PIECES = [*"*_`~[]()<>|&#\\\"“”'@$!-. a1é", "  ", "**", "[b]", "[/b]", "&amp;", "<i>", "@everyone", "--", f" {LINK} "]


def rendered(markdown):
    document = QTextDocument()
    document.setMarkdown(markdown)
    return document


def sheets(text):
    [passage] = read_text(text)
    assert passage.reading.unread == []
    return passage.reading.sheets


@pytest.mark.parametrize("game_id", GAME_TITLES)
def test_any_words_read_back_from_markup_and_from_rendered_markdown(qapp, game_id):
    game, chance = load_game(game_id), random.Random(game_id)
    for _ in range(40):
        name, notes = ("".join(chance.choices(PIECES, k=6)) for _ in range(2))
        written = [game.kinds[0].model(name=name, notes=notes)]
        markdown = marked_up(game, written, Markup.MARKDOWN)
        assert sheets(markdown) == written
        assert sheets(rendered(markdown).toPlainText()) == written
        assert sheets(marked_up(game, written, Markup.BBCODE)) == written


def test_a_nickname_and_a_link_show_as_they_were_typed(qapp):
    markdown = marked_up(IWAKU, [Pilot(name='Noor "Ace" Halvorsen', notes=f"See {LINK} first")], Markup.MARKDOWN)
    assert rendered(markdown).toPlainText().startswith('Pilot: Noor "Ace" Halvorsen\n')
    assert f" {LINK} " in markdown


def test_bbcode_breaks_only_what_a_forum_would_act_on():
    text = marked_up(IWAKU, [Pilot(name="Zaku II [Custom]", notes="[b]Big[/b] [img]x")], Markup.BBCODE)
    assert text.startswith('[b]Pilot: "Zaku II [Custom]"[/b]\n[list]\n[*]')
    assert '[*]Note: "[\u200bb]Big[\u200b/b] [\u200bimg]x"\n' in text


@pytest.mark.parametrize("mention", ["@everyone", "x@here", "<@123>", "<@&123>", "<@!123>", "@kestrel"])
def test_markdown_mentions_nobody(mention):
    for text in (as_markdown(mention), marked_up(IWAKU, [Pilot(name=mention, notes=mention)], Markup.MARKDOWN)):
        assert "@" in text
        assert not re.search("@(?!\u200b)", text)


def test_only_a_copy_past_discords_limit_is_warned_of():
    assert length_warning("x" * 2000 + "\n") == ""
    assert length_warning("x" * 2001) == " At 2,001 characters, it is past Discord’s 2,000."


@pytest.mark.parametrize("style", Markup)
@pytest.mark.parametrize("game_id", GAME_TITLES)
def test_a_posted_sheet_carries_its_total_and_reads_back_the_same(game_id, style):
    game = load_game(game_id)
    rules = game.rules()
    units = [tuple(each.but(notes="Total: 3\n\nBuilt in 2044") for each in sample_units(game, "Enemies")[0])]
    units += sample_units(game, "Party")
    [passage] = read_text(post_units(game, units, rules, style))
    reading, reviews = passage.reading, list(passage.reviews(rules))
    assert (passage.units, reading.unread, reading.differences(reviews)) == (units, [], [])
    totals = {each.sheet: each.points for each in reading.printed if not each.field}
    assert totals == {place: review.total for place, review in enumerate(reviews) if review.spent}


def test_a_total_below_zero_is_left_out():
    posted = sheets("Mecha: Wreck\nModification: Rust [Price -4]")
    assert sheets(post_units(IWAKU, [tuple(posted)], IWAKU.rules(), Markup.PLAIN)) == posted
