"""Where the combat window puts things."""

from PySide6.QtCore import QRect

from robocompanion.core.status import Card, Gauge
from robocompanion.core.view import Offer, UnitView
from robocompanion.ui.combat.card_face import card_places, in_full
from robocompanion.ui.combat.keys import keys_for
from robocompanion.ui.combat.offer_layout import Face, lay_out
from tests.support.fights import BRAM, RAIDER
from tests.support.ui import click_tab, settle


def chips(**groups):
    return [Face(Offer("Pull away", group=group)) for group, count in groups.items() for _ in range(count)]


def test_letters_run_in_the_order_that_the_chips_are_shown():
    offers = [Offer("Strike", group="Hands"), Offer("Close in", group="Move"), Offer("Slap", group="Hands")]
    assert keys_for([*offers, Offer("End turn")]) == ["A", "C", "B", "1"]


def test_groups_of_chips_start_in_line_and_none_trails_one_that_wrapped():
    laid = lay_out(chips(Move=6, Workshop=1), QRect(0, 0, 500, 400))
    firsts = {place.y(): place.x() + face.indent for face, place in reversed(laid)}
    assert len(firsts) == 3
    assert len(set(firsts.values())) == 1


def test_a_sides_cards_are_all_full_or_all_compact():
    def full(*counts):
        cards = [Card("", tuple(Gauge(str(n), "HP", 1, 1) for n in range(count))) for count in counts]
        units = [UnitView(0, "Pod", 1, None, card) for card in cards]
        return in_full(units, card_places(units, QRect(0, 0, 240, 150)))

    assert [full(2, 2), full(2, 4)] == [True, False]


def test_the_hint_about_keys_never_crowds_the_tabs(begin):
    page = begin(enemies=(RAIDER,) * 20).page
    page.window().resize(960, 480)
    for _ in range(3):
        settle()
    assert page.tabs.tabBar().width() >= page.tabs.tabBar().sizeHint().width()


def test_in_a_short_window_the_dice_give_way_to_the_report(begin):
    window = begin(party=(BRAM,))
    click_tab(window.page, "Report")
    assert window.page.strikes.isVisible()
    window.page.window().resize(960, 480)
    settle()
    assert not window.page.strikes.isVisible()
