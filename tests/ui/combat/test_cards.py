"""The units' cards, and the sheets that they open."""

import pytest
from PySide6.QtCore import QRect
from PySide6.QtTest import QTest

from robocompanion.core.rules.cards import Card, Gauge, Tag
from robocompanion.core.rules.roster import entrant
from robocompanion.fight.views.referee import UnitView
from robocompanion.fight.views.sheets import unit_sheets
from robocompanion.files.samples import ENEMIES, PARTY, sample_units
from robocompanion.systems import GAME_TITLES
from robocompanion.ui.combat.cards.face import sheet_button
from robocompanion.ui.combat.cards.layout import bare_height, card_places, shown_tags, tag_places
from tests.support import ui
from tests.support.combat import library_entrant
from tests.support.fights import BRAM, NOOR, RAIDER, SABLE


def test_fallen_and_waiting_units_shrink_and_go_below_those_that_fight(begin, workspace):
    window = begin([BRAM], [RAIDER, RAIDER], library_entrant(workspace, SABLE, 1, arrives=3))
    window.order("raider 1", "destroyed")
    fallen, fighting, waiting = (window.card(name) for name in ("Scrap Raider 1", "Scrap Raider 2", SABLE))
    assert fighting.y() < waiting.y() < fallen.y()
    assert fallen.height() == waiting.height() < fighting.height() / 2


def test_no_card_has_a_gauge_of_0_in_0(begin):
    assert [gauge.label for gauge in begin().card(BRAM).unit.card.gauges] == ["Armor", "SP", "Morale"]


@pytest.mark.parametrize("count", [1, 8, 30])
def test_every_state_has_room_on_its_card_however_many_the_cards(qapp, count):
    tags = (Tag("Short to Medium", fixed=True), *(Tag(f"Effect {n}") for n in range(4)), Tag("Dying", tone="bad"))
    unit = UnitView(0, "Pod", 1, None, Card("", (Gauge("hp", "HP", 1, 1),), tags))
    style, places = card_places([unit] * count, QRect(0, 0, 240, 500))
    shown = shown_tags(unit, style)
    assert shown[0].label == "Dying"
    assert set(shown) >= set(tags[1:])
    last = tag_places(shown, places[0].width() - 16)[-1]
    assert bare_height(unit, style.full) + last.bottom() < places[0].height()


@pytest.mark.parametrize("game_id", GAME_TITLES)
def test_a_sheet_opens_from_its_card_and_reaches_the_players_only_once_revealed(begin, workspace):
    hero, foe = (sample_units(workspace.game, folder)[0] for folder in (PARTY, ENEMIES))
    window = begin([hero[0].name], [foe[0].name])
    page, card = window.page, window.page.cards[1].buttons[0]
    window.press("P")
    QTest.mouseClick(card, ui.LEFT, pos=sheet_button(card.rect(), card.face).center())
    ui.settle()
    sheets = workspace.game.description.of(foe, workspace.rules)
    names = [row.name for sections in sheets for section in sections for row in section.rows]
    assert page.tabs.currentWidget() is page.sheet
    assert all(name in page.sheet.content.text.toPlainText().replace("\xa0", " ") for name in names)
    assert not page.sheet.content.to_players.isEnabled()
    assert page.sheet.content.overlay is None
    window.order("enemies", "reveal")
    overlay = page.sheet.content.overlay
    assert overlay.isVisible()
    assert overlay.window() is page.header.player_screen
    assert all(name in overlay.document.toPlainText() for name in names)
    assert overlay.document.size().height() * overlay.width() <= overlay.height() * overlay.document.textWidth()
    window.press("Backspace")
    assert page.sheet.content.overlay is None


@pytest.mark.parametrize(
    ("game_id", "secret", "word"),
    [
        *((each, "Award: +1 - Noor’s brother", "brother") for each in ("iwaku", "robomeck", "d12-robots")),
        ("robomeck", "Relationship: Juno - personal - brother - Defect", "brother"),
        ("d12-robots", "Planted Quirk 3", "Planted"),
    ],
)
def test_a_revealed_enemys_sheet_keeps_its_story_from_the_players(begin, workspace, secret, word):
    game = workspace.game
    hero, (first, *machine) = (sample_units(game, folder)[0] for folder in (PARTY, ENEMIES))
    (first,) = game.stat_block.read(f"{game.stat_block.write(first)}\n{secret}").sheets
    window = begin([hero[0].name], [], entrant((first, *machine), 1))
    window.press("P")
    window.order("enemies", "reveal")
    assert word in repr(unit_sheets(window.fight, window.fight.battle.units[1]))
    assert word not in window.page.sheet.content.overlay.document.toPlainText()


def test_a_key_opens_the_sheet_of_the_unit_that_is_up_and_a_chip_shows_it_to_the_players(begin):
    window = begin()
    window.press("P", "I")
    assert BRAM in window.page.sheet.content.text.toPlainText()
    ui.click(window.page, "Show the players")
    assert "Piston Hammer" in window.page.sheet.content.overlay.document.toPlainText()
    window.press("0")
    assert window.page.sheet.content.overlay is None


def test_while_a_sheet_is_open_a_click_on_a_card_turns_to_its_sheet_and_answers_nothing(begin):
    window = begin()
    window.press("I")
    window.click_card(NOOR)
    assert NOOR in window.page.sheet.content.text.toPlainText()
    assert BRAM in window.prompt
