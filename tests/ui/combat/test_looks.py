"""Where the combat window puts things."""

import pytest
from PySide6.QtCore import QRect

from robocompanion.core.rules.cards import Card, Gauge
from robocompanion.core.rules.questions import Forecast
from robocompanion.fight.views.referee import Offer, UnitView
from robocompanion.ui.combat.cards.layout import card_places
from robocompanion.ui.combat.options.layout import Face, lay_out
from robocompanion.ui.combat.options.lookalikes import told_apart
from robocompanion.ui.widgets.gauges import width_of
from tests.support.fights import BRAM, RAIDER
from tests.support.ui import click_tab, settle


def chips(**groups):
    return [Face(Offer("Pull away", group=group)) for group, count in groups.items() for _ in range(count)]


def test_groups_of_chips_start_in_line_and_none_trails_one_that_wrapped():
    laid = lay_out(chips(Move=6, Workshop=1), QRect(0, 0, 500, 400))
    firsts = {place.y(): place.x() + face.indent for face, place in reversed(laid)}
    assert len(firsts) == 3
    assert len(set(firsts.values())) == 1


def test_a_sides_cards_are_all_full_or_all_compact():
    def full(*counts):
        cards = [Card("", tuple(Gauge(str(n), "HP", 1, 1) for n in range(count))) for count in counts]
        units = [UnitView(0, "Pod", 1, None, card) for card in cards]
        return card_places(units, QRect(0, 0, 240, 150))[0].full

    assert [full(2, 2), full(2, 4)] == [True, False]


def test_the_tabs_fit_between_crowded_sides(begin):
    page = begin(enemies=(RAIDER,) * 20).page
    page.window().resize(960, 480)
    for _ in range(3):
        settle()
    assert page.tabs.tabBar().width() >= page.tabs.tabBar().sizeHint().width()


def test_in_a_short_window_the_dice_give_way_to_the_report(begin):
    window = begin(party=(BRAM,))
    click_tab(window.page, "Report")
    assert window.page.stage.isVisible()
    window.page.window().resize(960, 480)
    settle()
    assert not window.page.stage.isVisible()


@pytest.mark.parametrize("room", [110, 130, 170, 600])
@pytest.mark.parametrize(
    "labels",
    [
        ["Counterattack with Rail Rifle", "Counterattack with Vibro Knife", "Pass"],
        [f"Counterattack with {name} Mk {mark}" for name in ("Beam Cannon", "Rail Rifle") for mark in ("I", "V")],
        ["Total Defense: extra die", "Total Defense: 1 less damage", "Total Defense"],
        ["The Anthem of the Seventh Fleet (attack)", "The Anthem of the Seventh Fleet (raise)"],
        ["超電磁ヨーヨー改良型試作機・甲", "超電磁ヨーヨー改良型試作機・乙"],
    ],
)
def test_what_tells_options_apart_survives_cutting(labels, room):
    faces = [face for face, _ in lay_out([Face(Offer(label)) for label in labels], QRect(0, 0, 500, 400))]
    cut = [told_apart(face.offer.label, face.lookalikes, "heading", room) for face in faces]
    assert len(set(cut)) == len(labels)
    assert all(width_of(each, "heading") <= room for each in cut)
    assert room < 600 or cut == labels


def test_many_options_keep_their_height_and_scroll_into_reach(begin):
    offers = begin().page.question.offers
    offers.set([Face(Offer(f"Raider {number}")) for number in range(40)])
    offers.arrange()
    assert len({(button.x(), button.height()) for button in offers.buttons}) == 1
    assert offers.buttons[-1].visibleRegion().isEmpty()
    offers.verticalScrollBar().setValue(offers.verticalScrollBar().maximum())
    assert offers.buttons[-1].visibleRegion().boundingRect() == offers.buttons[-1].rect()


def test_a_few_options_shrink_to_lines_rather_than_push_the_switches_out_of_sight():
    faces = [Face(Offer(f"Range {n}", "A note")) for n in range(5)] + chips(Surprise=2)
    roomy, tight = (lay_out(faces, QRect(0, 0, 600, height)) for height in (260, 230))
    assert (roomy[0][0].shape, tight[0][0].shape) == ("row", "line")
    assert max(place.bottom() for _, place in tight) < 230


def test_options_with_unlike_figures_shrink_too_and_lose_none():
    attack = Offer("Claws", forecast=Forecast((("hit", "51%"), ("damage", "0.8"), ("destroy", "0%"))))
    unfold = Offer("Unfold", "6 dice", forecast=Forecast((("complete", "90%"), ("takes", "1 turn"))))
    faces = [Face(unfold), Face(attack), Face(Offer("Pass")), *chips(Phase=1)]
    (first, _), (second, _), _, (_, last) = lay_out(faces, QRect(0, 0, 600, 130))
    assert last.bottom() < 130
    assert (first.note, second.note) == ("6 dice · complete 90% · takes 1 turn", "")
    assert first.headed and [column.name for column in first.columns] == ["hit", "damage", "destroy"]
