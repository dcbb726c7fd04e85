"""The stage in both windows: how it keeps time, and that it can paint whatever happens."""

import os
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest
from PySide6.QtWidgets import QWidget

from robocompanion.core.errors import UserError
from robocompanion.fight.views.players import players_view
from robocompanion.fight.views.referee import unit_views
from robocompanion.fight.views.stage.beats import Act
from robocompanion.fight.views.stage.view import START
from robocompanion.looks.painting import Gallery
from robocompanion.systems import GAME_TITLES, load_game
from robocompanion.ui.combat.stage.playback import Playback, seconds_of
from robocompanion.ui.combat.stage.screen import PlayerScreen
from robocompanion.ui.combat.stage.small import SmallStage
from robocompanion.ui.theme.appearance import APPEARANCE
from tests.support import ui
from tests.support.combat import Window, roster
from tests.support.fights import BRAM, RAIDER
from tests.support.random_play import random_answer, random_fight, random_override
from tests.support.stage import kind_of, played_out

GALLERY = Gallery(lambda _: None)


@pytest.fixture(autouse=True)
def _full_motion():
    APPEARANCE.motion = "full"
    yield
    APPEARANCE.motion = "full"


@pytest.fixture
def screen(qtbot):
    parent = QWidget()
    qtbot.addWidget(parent)
    made = PlayerScreen(parent, GALLERY)
    made.resize(480, 270)
    yield made  # The parent has to outlive the test.


def frame(stage, beat, t):
    stage.playback.beat, stage.playback.t = beat, t
    return stage.grab().toImage()


def play_out(stage):
    while stage.playback.playing:
        stage.advance(1)


def on_the_air(window):
    window.workspace.begin_fight("Fight", roster(window.workspace, [BRAM], [RAIDER]))
    ui.activate(window)
    ui.click(window.page, "Player screen")
    screen = window.page.header.player_screen
    play_out(screen)
    ui.activate(window)
    return Window(window.page), screen


def test_a_strike_plays_on_both_stages_and_undo_cuts_at_once(window):
    page, screen = on_the_air(window)
    stages = screen, window.page.stage
    assert not any(each.timer.isActive() for each in stages)
    page.choose("Piston Hammer")
    assert all(each.timer.isActive() and each.playback.beat.scene.function == "Piston Hammer" for each in stages)
    page.choose("Counterattack")  # The referee does not wait for it.
    assert "counterattacks" in str(page.log)
    page.press("Backspace", "Backspace")
    assert not any(each.timer.isActive() or each.playback.beat.scene.function for each in stages)
    page.choose("Piston Hammer")
    for each in stages:
        play_out(each)
    assert all(not each.timer.isActive() and each.playback.beat.scene.rolls for each in stages)


def test_the_screen_leaves_out_passing_and_says_what_succeeds(window):
    page, screen = on_the_air(window)
    assert [offer.label for offer in screen.view.offers] == ["Piston Hammer", "Iron Wall", "Guts"]
    page.press("D")
    page.choose("Piston Hammer")
    assert screen.view.prompt == f"{BRAM} rolls 6d6: Piston Hammer"
    assert screen.view.what_succeeds.startswith("4 or less succeeds")


def test_off_is_a_setting_that_is_remembered(window, open_window):
    page, screen = on_the_air(window)
    ui.use_menu(window, "View", "Stage animation", "Off")
    page.choose("Piston Hammer")
    assert all(not each.timer.isActive() and each.playback.beat.scene.rolls for each in (screen, window.page.stage))
    APPEARANCE.motion = "full"
    assert open_window().memory.kept.motion == "off"


def test_a_finished_fight_is_watched_again(window):
    window.workspace.keep_fight(played_out("iwaku", 1))
    ui.click_tab(window.page, "Report")
    ui.click(window.page, "Watch again")
    screen = window.page.header.player_screen
    assert (screen.isVisible(), screen.playback.beat.act) == (True, Act.BRIEFING)
    ui.press(screen, "Space", "Space")
    assert screen.playback.beat.act in (Act.ATTACK, Act.CUT_IN)
    ui.press(screen, "End")
    assert (screen.playback.beat.act, screen.timer.isActive()) == (Act.RESULT, False)


@pytest.mark.parametrize("game_id", GAME_TITLES)
def test_a_strike_takes_about_two_seconds(game_id):
    beats = players_view(played_out(game_id, 1), since=START).stage.fresh
    steps = [each for each in beats if each.act in (Act.ATTACK, Act.ROLL, Act.HIT, Act.MISS)]
    attacks, outcomes = (sum(each.act in acts for each in steps) for acts in ([Act.ATTACK], [Act.HIT, Act.MISS]))
    seconds = sum(map(seconds_of, steps))
    # Each further target of a volley has a defense and an outcome of its own to show.
    assert seconds / attacks > 1.8 and seconds / max(attacks, outcomes) < 3


def test_a_queue_speeds_up_but_never_past_three_beats_a_second_and_keeps_what_is_said():
    beats = players_view(played_out("iwaku", 1), since=START).stage.fresh
    playback, starts, clock = Playback(patience=10), [], 0.0
    playback.add(beats)
    while playback.playing:
        if not starts or starts[-1][1] is not playback.beat:
            starts.append((clock, playback.beat))
        playback.advance(0.02)
        clock += 0.02
    spoken = [each for each in beats if each.act in (Act.BRIEFING, Act.SPEECH)]
    assert clock - sum(map(seconds_of, spoken)) < 12 < sum(map(seconds_of, beats)) / 4
    assert all(later - earlier > 1 for (earlier, _), (later, _) in zip(starts, starts[3:], strict=False))
    assert [beat.act for _, beat in starts if beat.act in (Act.BRIEFING, Act.SPEECH)] == [Act.BRIEFING, Act.SPEECH]


def test_each_outcome_looks_different_and_on_a_calm_stage_nothing_moves(screen):
    screen.set(view := players_view(played_out("iwaku", 1), since=START))
    hit = next(each for each in view.stage.fresh if kind_of(each) == "hit")
    others = [replace(hit, critical=level) for level in (1, 2)]
    others += [replace(hit, act=Act.MISS, how=how) for how in ("missed", "dodged", "blocked")]
    others += [replace(hit, act=act) for act in (Act.POWER, Act.STEP_IN, Act.TRANSFORM, Act.RETREAT, Act.CUT_IN)]
    pictures = [bytes(frame(screen, beat, 0.5).constBits()) for beat in (hit, *others)]
    assert len(set(pictures)) == len(pictures)
    assert frame(screen, hit, 0.05) != frame(screen, hit, 0.3)
    APPEARANCE.motion = "calm"
    assert frame(screen, hit, 0.05) == frame(screen, hit, 0.3)


@pytest.mark.parametrize("game_id", GAME_TITLES)
def test_any_beat_can_be_painted_and_ends_where_a_cut_would(game_id, screen, qtbot):
    small = SmallStage(GALLERY)
    qtbot.addWidget(small)
    small.resize(700, 128)
    rng = Random(int(os.environ.get("TEST_SEED", 0)))
    fight = random_fight(load_game(game_id), rng)
    small.follow(fight, unit_views(fight))
    for _ in range(12):
        since = fight.position
        with suppress(UserError):
            ordered = rng.random() < 0.25 or not fight.request.unit
            fight.submit(random_override(fight, rng) if ordered else random_answer(fight.request, rng))
        small.follow(fight, unit_views(fight))
        screen.set(view := players_view(fight, since=since))
        for stage in (small, screen):
            for beat in stage.stage.fresh:
                frame(stage, beat, rng.random())
        cut = players_view(fight).stage.last
        assert (view.stage.last.scene.wings, view.stage.last.after) == (cut.scene.wings, cut.after)


def test_the_small_stage_keeps_its_picture_beside_the_library(window):
    window.resize(1280, 720)
    window.workspace.begin_fight("Fight", roster(window.workspace, [BRAM], [RAIDER]))
    ui.activate(window)
    ui.press(window, "Ctrl+B")
    assert window.sidebar.isVisible()
    stage = window.page.stage
    image = stage.grab().toImage()
    down_the_middle = {image.pixel(stage.width() // 2, y) for y in range(stage.height())}
    assert len(down_the_middle) > 30  # The sky and the ground, and not one flat plate.
