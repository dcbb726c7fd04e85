"""The home page, episodes, careers and recaps, by clicks and keys."""

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QAbstractButton

from robocompanion.campaign.episodes import journal
from robocompanion.store.listing import party
from robocompanion.ui.campaign.career import PointsChart
from robocompanion.ui.campaign.episode import EpisodePage
from robocompanion.ui.campaign.party import MemberCard
from robocompanion.ui.library import catching_up
from robocompanion.ui.widgets.gauges import Meter
from tests.support import ui
from tests.support.campaigns import SampleCampaign, played_out
from tests.support.combat import Window
from tests.support.fights import BRAM, NOOR, SABLE
from tests.support.libraries import damage, edit


@pytest.fixture
def sample(workspace, game_id):
    return SampleCampaign(workspace.library, game_id, workspace.campaign)


@pytest.fixture
def finished(sample):
    sample.keep(fight := played_out(sample.fight(sample.roster(2, 2), name="Dock raid")))
    return fight


def card(window, name):
    return ui.find(window.page, name, MemberCard)


def pick(root, button, item):
    ui.click(root, button)
    ui.pick(item)


def episodes(window):
    return [each.episode for each in journal(window.library, window.workspace.campaign)]


def accept(window):
    ui.click(ui.dialog().accept_button)
    ui.activate(window)


@pytest.mark.parametrize("game_id", ["iwaku", "rogue-space"])  # One has awards, and the other has none.
def test_an_evening_from_the_home_page_to_the_recap(window, sample):
    ui.click(window.page, "Begin Sample battle")
    key, fight = window.page.key, Window(window.page)
    name, gauge = (
        fight.fight.battle.units[0].name,
        next(g for g in fight.card(fight.fight.battle.units[0].name).unit.card.gauges if g.fatal),
    )
    fight.order(name, f"{gauge.label} -1")
    fight.order("enemies", "fled")
    assert not fight.wrap_up(2 if sample.game.growth.awards else 0, "Held the road")
    ui.press(window, "Alt+Home")
    assert ui.says(window.page, "Victory for") and not ui.find_all(window.page, "Resume")
    assert ui.says(window.page, "Nothing is waiting")
    assert ui.find(card(window, name), gauge.label).value == gauge.value - 1
    assert ui.says(card(window, name), "to spend") == bool(sample.game.growth.awards)
    ui.click(window.page, "Open Episode 1")
    ui.click(window.page, "Recap")
    accept(window)
    text = QGuiApplication.clipboard().text()
    assert text.startswith("**Episode 1**\n- ") and ("Held the road" in text) == bool(sample.game.growth.awards)
    ui.press(window, "Ctrl+Z")
    assert not sample.sheet(name).damage and not sample.sheet(name).receipts and window.library.entry(key)


def test_the_party_is_joined_named_repaired_and_left(sample, window):
    pick(window.page, "More for the party", "Add to the party")
    ui.click_row(QGuiApplication.instance().activePopupWidget().findChild(type(window.sidebar.view).__base__), SABLE)
    ui.click(card(window, SABLE))
    ui.pick("Name the player")
    ui.type_into(ui.dialog(), "Player", "<b>Sam</b>")
    accept(window)
    assert ui.says(card(window, SABLE), "<b>Sam</b>") and sample.sheet(SABLE).folder == "Enemies"
    window.workspace.save("Hurt", [sample.sheet(SABLE).but(damage={"armor": 1})])
    pick(window.page, "More for the party", "Repair all")
    assert not sample.sheet(SABLE).damage
    ui.click_row(window.sidebar.view, SABLE)
    ui.press(window, "Ctrl+D")
    ui.click_row(window.sidebar.view, SABLE)
    ui.use_menu(window, "Edit", "In the party")
    assert len(party(window.library, sample.campaign)) == 4  # Nor is the copy in it.


def test_a_card_shows_flags_and_a_damaged_sheet_spoils_no_other(sample, open_window):
    edit(sample.library, sample.sheet(NOOR).id, offensive=30)
    damage(sample.library, sample.sheet(BRAM).id)
    window = open_window()
    assert ui.says(card(window, NOOR), "flag") and ui.says(card(window, NOOR), "points over")
    assert ui.says(card(window, BRAM), "Cannot be read")


def test_an_episode_is_written_searched_closed_and_undone(finished, window):
    ui.click(window.page, "Open Episode 1")
    page = window.page
    ui.type_into(page, "Title", "The Long Fall")
    ui.type_into(page, "The referee’s notes", "Sable is her brother")
    ui.type_into(page, "Notes for the players", "Safe at last")
    ui.find(page, "Date").setFocus()
    ui.press(window, "Up")
    (episode,) = episodes(window)
    assert (episode.title, episode.notes, episode.players_notes) == (
        "Episode 1: The Long Fall",
        "Sable is her brother",
        "Safe at last",
    )
    ui.press(window, "Ctrl+Z", "Ctrl+Z")
    assert ui.find(page, "Notes for the players").toPlainText() == ""
    pick(page, "Add", "An award")
    ui.type_into(ui.dialog(), "Reason", "Good talk")
    accept(window)
    assert ui.says(page, "1 pilot point to each pilot (Good talk)")
    for words, found in (("brother", "The Long Fall"), ("halvorsen", "Dock raid")):
        ui.type_into(window.sidebar, "Search", words)
        assert found in ui.rows(window.sidebar.view)
    ui.use_menu(window, "File", "New episode")
    assert isinstance(window.page, EpisodePage) and [each.closed for each in episodes(window)] == [True, False]
    pick(window.page, "Add", "A new encounter")
    ui.press(window, "Alt+Home")
    assert ui.find_all(window.page, "Begin New encounter")


def test_an_edited_recap_is_kept_and_says_when_more_has_happened(finished, window, sample):
    ui.click(window.page, "Open Episode 1")
    ui.click(window.page, "Recap")
    ui.type_into(ui.dialog(), "Recap", "We *won*")
    ui.press(ui.dialog(), "Esc")
    assert episodes(window)[0].recap == "We *won*"
    sample.keep(played_out(sample.fight(seed=2)))
    ui.click(window.page, "Recap")
    assert ui.says(ui.dialog(), "More has happened") and ui.dialog().text.toPlainText() == "We *won*"
    ui.click(ui.dialog(), "Write it anew")
    accept(window)
    assert episodes(window)[0].recap == "" and QGuiApplication.clipboard().text().count("Victory") == 2


def test_a_duplicate_of_an_episode_is_the_next_one_and_takes_no_fights(finished, window):
    ui.click(window.page, "Open Episode 1")
    ui.type_into(window.page, "The referee’s notes", "Plans")
    ui.press(window, "Ctrl+D")
    found = [(each.name, each.number, each.notes, each.closed) for each in episodes(window)]
    assert found == [("Episode 1", 1, "Plans", False), ("Episode 2", 2, "Plans", True)]
    assert not ui.says(window.page, "Dock raid")


def test_a_career_is_shown_and_corrected(finished, window):
    kills = finished.battle.units[0].kills
    pick(window.page, NOOR, "Career")
    career = ui.dialog()
    assert ui.find(career, f"Kills: {kills}") and career.findChild(PointsChart).points == [30, 30]
    ui.click(career, "Correct the figures")
    form = QGuiApplication.instance().activeModalWidget()
    ui.type_into(form, "Kills", "7")
    ui.click(form, "Save")
    assert ui.find(career, "Kills: 7") and ui.says(career, "Ace")
    ui.click(career, "Close")
    assert ui.says(card(window, NOOR), "7 kills")


def test_the_ace_board_waits_for_a_kill(window):
    assert ui.says(window.page, "Next mission") and not ui.says(window.page, "Ace board")


def test_the_ace_board_ranks_the_party_and_opens_a_rivals_career(sample, open_window):
    fights = [played_out(sample.fight(sample.roster(), seed=seed)) for seed in (3, 4)]
    for fight in fights:
        sample.keep(fight)
    window = open_window()
    ui.click(window.page, "Ace board")
    kills = sorted((sum(fight.battle.units[place].kills for fight in fights) for place in range(4)), reverse=True)
    assert [meter.value for meter in ui.dialog().findChildren(Meter)] == kills
    ui.click(ui.dialog(), f"Open {SABLE}")
    assert ui.find(ui.dialog(), "Sorties: 2")


def test_the_home_page_has_few_controls_and_a_card_opens_its_sheet(finished, window, sample):
    assert sum(each.isVisible() for each in window.page.findChildren(QAbstractButton)) <= 14
    card(window, NOOR).setFocus()
    ui.press(window, "Return")
    ui.pick("Open the sheet")
    assert window.page.key == sample.sheet(NOOR).id


def test_a_scene_goes_in_the_episode(window):
    pick(window.page, "More for missions", "New scene")
    scene = Window(window.page)
    scene.click_card(NOOR)
    ui.type_into(window.page, "What is being tried", "bluff the guard")
    scene.choose("Function check", "Cancel", "Skill check", "Morale", "Difficulty 1")
    assert window.page.question.trying.text() == ""
    ui.press(window, "Alt+Home")
    ui.click(window.page, "Open Episode 1")
    assert ui.says(window.page, f"Bluff the guard. {NOOR} ")


def test_the_chronicle_opens_to_print(finished, window, qtbot):
    pick(window.page, "More for episodes", "Chronicle")
    dialog = ui.dialog()
    qtbot.waitUntil(lambda: bool(dialog.preview.printout), timeout=30_000)
    assert ui.find(dialog, "For the players").isChecked()


def test_many_new_fights_are_summed_up_after_the_page_shows(sample, open_window, qtbot, monkeypatch):
    monkeypatch.setattr(catching_up, "_AT_A_TIME", 0)
    key = sample.keep(played_out(sample.fight()))
    for _ in range(12):
        sample.library.copy_fight(sample.campaign, key, "Copy")
    window = open_window()
    assert ui.says(window.page, "Reading the fights")
    qtbot.waitUntil(lambda: not ui.says(window.page, "Reading the fights"), timeout=30_000)
    ui.click(window.page, "Ace board")
    assert ui.says(ui.dialog(), "1 episode · 1 battle")
