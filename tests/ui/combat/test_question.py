"""The question panel: real dice, forecasts that come late, tooltips, and what a screen reader hears."""

from itertools import count
from time import sleep

import pytest
from PySide6.QtCore import QEvent, QObject

from robocompanion.core.rules.roster import entrant
from robocompanion.fight.play.requests import Roll
from robocompanion.files.samples import ENEMIES, PARTY, sample_units
from robocompanion.ui.combat.log import announcer
from robocompanion.ui.combat.options import forecaster
from robocompanion.ui.combat.options.tip import bars
from robocompanion.ui.encounters.page import EncounterPage
from tests.support import ui
from tests.support.combat import library_entrant
from tests.support.fights import BRAM, RAIDER


def next_fight(workspace):
    roster = [entrant(sample_units(workspace.game, folder)[0], side) for side, folder in enumerate((PARTY, ENEMIES))]
    shown = []
    workspace.show_requested.connect(shown.append)
    workspace.begin_fight("Next", roster)
    return workspace.library.fights.open(shown[0])


@pytest.mark.parametrize("game_id", ["multi-lock", "rogue-space", "d12-robots"])
def test_real_dice_chosen_in_an_encounter_are_asked_for_from_the_first_initiative(qtbot, workspace):
    key = next(iter(workspace.library.entries(workspace.campaign, "encounter"))).id
    ui.click(ui.show(qtbot, EncounterPage(workspace, key), 1280, 680), "Real dice")
    ui.pick("Party")
    fight = next_fight(workspace)
    assert isinstance(fight.request, Roll)
    assert not [event for event in fight.log() if event.dice]


def test_the_campaign_remembers_who_rolls_real_dice(begin, workspace):
    window = begin()
    window.real_dice(1)
    window.press("D")
    assert next_fight(workspace).battle.typed == (False, True)


def test_a_roll_says_what_it_needs_and_the_log_shows_its_sum(begin):
    window = begin([BRAM], [RAIDER])
    window.real_dice(0)
    window.real_dice(1)
    window.order("bram", "Concentration")
    window.choose("Piston Hammer")
    assert ui.says(window.page, "4 or less succeeds, +1 for Concentration")
    window.type(2)
    assert "has 3 successes (rolled 2, Concentration +1)" in window.prompt
    window.choose("Total Defense: extra die")
    assert ui.says(window.page, "Needs 3 successes to stop the hit")
    window.type(2)
    lines = window.page.log.lines
    tips = " ".join(lines.data(lines.index(row), 3) for row in range(lines.rowCount()))
    for said in ("2 successes + 1 (Concentration) = 3", "2 successes · needs 3", "3 against 2"):
        assert said in tips


def test_a_click_does_not_wait_for_slow_forecasts(begin, qtbot, monkeypatch):
    monkeypatch.setattr(forecaster, "perf_counter", count(step=0.011).__next__)
    window = begin([BRAM], [RAIDER] * 3)
    question = window.page.question
    window.option("Piston Hammer").click()
    assert "Who does" in window.prompt
    assert [button.face.offer.forecast for button in question.offers.buttons[:3]] == [forecaster.AWAITED] * 3
    qtbot.waitUntil(lambda: question.forecaster.ready)
    assert all(button.face.offer.forecast.figures for button in question.offers.buttons[:3])


class SlowPaints(QObject):
    def eventFilter(self, _, event):
        if event.type() == QEvent.Type.Paint:
            sleep(0.02)
        return False


def test_a_slow_paint_does_not_use_up_the_rest_before_slow_forecasts(begin, monkeypatch):
    monkeypatch.setattr(forecaster, "perf_counter", count(step=0.011).__next__)
    window = begin([BRAM], [RAIDER] * 3)
    question, button = window.page.question, window.option("Piston Hammer")
    ui.settle()
    question.prompt.installEventFilter(SlowPaints(question))
    button.click()
    ui.settle()
    assert set(map(id, question.forecaster.forecasts.values())) == {id(forecaster.AWAITED)}


def test_an_options_tooltip_has_its_chart_with_labels(begin):
    tip = begin().option("Piston Hammer").toolTip()
    assert "Damage</th><th>Chance" in tip
    assert bars({0: 0.5, **dict.fromkeys(range(10, 210, 10), 0.025)}) == pytest.approx(
        {"0": 0.5, **{f"{low} to {low + 10}": 0.05 for low in range(10, 210, 20)}}
    )


def test_a_right_to_left_name_is_isolated_in_an_option(begin, workspace):
    window = begin([BRAM], [RAIDER], library_entrant(workspace, RAIDER, 1).but(name="שודד 2"))
    window.choose("Piston Hammer")
    assert "\u2068שודד 2\u2069" in window.options
    window.press("2")
    assert any("attacks" in line and "שודד 2" in line for line in window.log)


def test_a_screen_reader_hears_each_result_and_question_with_the_keys(begin, monkeypatch):
    heard = []
    monkeypatch.setattr(announcer.QAccessible, "updateAccessibility", lambda event: heard.append(event.message()))
    window = begin([BRAM], [RAIDER])
    assert heard[-1].startswith("What does Bram Okafor do? Piston Hammer, key 1.")
    assert window.option("Pass").accessibleName() == "Pass, key 0"
    window.press("1", "Space")
    assert ", proposed" in heard[-2]
    assert next(line for line in window.log if line.startswith("Piston Hammer")) in heard[-1]
    assert window.prompt in heard[-1]
    window.press("Backspace")
    assert heard[-1].startswith(f"Gone back. {window.prompt}")
