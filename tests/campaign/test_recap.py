"""Recaps and the chronicle, with a word planted in every secret place."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from robocompanion.campaign.overview import Overview
from robocompanion.campaign.recap import MOST_LINES, Recaps, as_one_post, for_chat
from robocompanion.campaign.rewards.awards import NewAward, awarded_in_episode
from robocompanion.campaign.summaries.story import story_of
from robocompanion.campaign.summaries.summary import RecapLine, Weight
from robocompanion.core.markdown import chat_length
from robocompanion.core.progress import unwatched
from robocompanion.core.rules.events import Kind
from robocompanion.fight.mission.model import Mission
from robocompanion.fight.orders.overrides import BringIn, MakeCheck, Note, TakeOut
from robocompanion.fight.play.requests import Numbered
from robocompanion.printing.job import lay_out
from robocompanion.printing.output import write_pdf
from robocompanion.systems import GAME_TITLES
from robocompanion.ui.files.printing.selection import chronicle_job
from tests.support.campaigns import SampleCampaign, played_out
from tests.support.fights import pick
from tests.support.libraries import edit
from tests.support.pdf import pdf_pages

SECRET = "Zanzibar"


def recap(sample):
    overview = Overview(sample.library, sample.campaign)
    chapter = overview.chapters[-1]
    return Recaps(sample.library, sample.game, sample.campaign).of_episode(chapter, overview.filed[chapter.id])


def plant(library, game_id):
    sample = SampleCampaign(library, game_id)
    *party, foe = sample.roster(2, 1)
    foe = foe.but(sheets=tuple(each | {"notes": SECRET} for each in foe.sheets))
    boss = foe.but(name=SECRET, sheets=tuple(each | {"name": SECRET} for each in foe.sheets), sources=(), arrives=0)
    events = [
        {"when": {"turn_starts": 1}, "then": [{"say": "You again?", "by": [foe.name]}]},
        {"when": {"turn_starts": 1}, "then": [{"say": "I am watching.", "by": [SECRET]}]},
        {"when": {"turn_starts": 99}, "then": [{"say": SECRET}]},
    ]
    mission = {
        "briefing": "Hold the pass.",
        "win": [{"out": [foe.name]}, {"turn_ends": 99, "secret": True, "label": SECRET}],
        "event": events,
    }
    fight = sample.fight([*party, foe, boss], name=SECRET, notes=SECRET, mission=Mission.model_validate(mission))
    fight.submit(Note(text=SECRET))
    sample.keep(played_out(fight))
    scene = sample.fight([*party, boss.but(arrives=None)], name=SECRET, scene=True)
    scene.submit(MakeCheck(units=(2,), name="Free roll", trying=SECRET))
    sample.keep(played_out(scene))
    episode = Overview(library, sample.campaign).chapters[0].id
    edit(library, episode, notes=SECRET, players_notes="The fleet is safe.", name="The Pass")
    if sample.game.growth.awards:
        library.history.change(
            "Award", awarded_in_episode(library, sample.game, episode, NewAward(party[0].sources[:1], 2, "Valor"))
        )
    if game_id == "iwaku":
        library.history.change(
            "Award", awarded_in_episode(library, sample.game, episode, NewAward(foe.sources[:1], 1, SECRET))
        )
    return sample, fight


@pytest.mark.parametrize("game_id", GAME_TITLES)
def test_a_recap_tells_the_fight_and_no_secret(library, game_id):
    sample, fight = plant(library, game_id)
    text = recap(sample)
    hero, _, foe, _ = fight.battle.units
    assert SECRET not in text
    assert 7 <= len(text.splitlines()) <= MOST_LINES and text.startswith("Episode 1: The Pass\nMission: Hold the pass.")
    assert f"{foe.name}: “You again?”" in text and fight.battle.result in text and " downed " in text
    hits = [each for each in fight.log() if each.kind is Kind.HIT and not each.how and each.targets == (foe.id,)]
    dealt = text.partition("Damage dealt: ")[2].partition("\n")[0]
    for unit in fight.battle.units[:2]:
        damage = sum(each.amount for each in hits if each.actor == unit.id)
        assert (f"{unit.name} {damage}" in dealt) == bool(damage)
    assert (f"to {hero.name} (Valor)" in text) == bool(sample.game.growth.awards)
    assert "“I am watching.”" in [line.text for line in story_of(fight).lines]


@pytest.mark.parametrize("layout", ["chronicle", "referees-chronicle"])
def test_the_chronicle_prints_and_only_the_referees_has_secrets(qapp, library, tmp_path, layout):
    sample, fight = plant(library, "iwaku")
    episode = library.get(Overview(library, sample.campaign).chapters[0].id)
    long = episode.body | {"number": 2, "name": "Long", "players_notes": "word " * 2500, "recap": "Edited <b>line</b>"}
    planned = episode.body | {"number": 3, "name": SECRET, "players_notes": ""}
    library.history.change("Plan", [episode.but(id="long", body=long), episode.but(id="planned", body=planned)])
    job = chronicle_job(sample.game, sample.game.rules(), sample.campaign, library, unwatched)
    write_pdf(tmp_path / "it.pdf", "Chronicle", lay_out(job, layout, "a4", unwatched), unwatched)
    pages = pdf_pages(tmp_path / "it.pdf")
    text = " ".join(pages)
    assert (SECRET in text) == (layout == "referees-chronicle") and len(pages) > 1
    for words in (
        "Friday",
        "Noor Halvorsen",
        "The Pass",
        "The fleet is safe.",
        fight.battle.result,
        "Edited <b>line</b>",
    ):
        assert words in text


def test_a_long_evening_keeps_each_late_battles_mission_with_its_ending(library):
    sample = SampleCampaign(library)
    for seed in range(7):
        sample.keep(played_out(sample.fight(sample.roster(1, 1), seed=seed)))
    lines = recap(sample).splitlines()
    assert len(lines) == MOST_LINES
    assert all(" fought " in one and "(turn " in other for one, other in zip(lines[2::2], lines[3::2], strict=True))


@given(st.lists(st.tuples(st.text("*_@a😀\n", max_size=8), st.integers(1, 200), st.sampled_from(Weight)), max_size=30))
def test_any_recap_fits_one_post(parts):
    lines = [
        RecapLine("Title", Weight.TITLE),
        *(RecapLine(text * times, min(weight, Weight.AWARDS)) for text, times, weight in parts),
    ]
    text = as_one_post(lines)
    assert text.startswith("Title") and len(text.splitlines()) <= MOST_LINES and chat_length(for_chat(text)) < 2000


def test_a_recap_is_copied_as_it_was_typed_and_notifies_nobody():
    assert for_chat("A *b*\n# c\n1. @everyone") == "**A \\*b\\***\n- \\# c\n- 1\\. @\u200beveryone"


def test_a_unit_that_flees_twice_is_one_unit(library):
    sample = SampleCampaign(library)
    fight = sample.fight(sample.roster(1, 2))
    for order in (TakeOut(units=(1,), how="fled"), BringIn(units=(1,)), TakeOut(units=(1, 2), how="fled")):
        fight.submit(order)
    assert "Scrap Raider ×2 fled." in [line.text for line in story_of(fight).lines]


def test_a_long_briefing_is_cut_between_words(library):
    sample = SampleCampaign(library, "iwaku")
    fight = played_out(sample.fight(sample.roster(1, 1), mission=Mission(briefing="Hold the riverbank " * 20)))
    assert story_of(fight).lines[0].text == f"Mission: {'Hold the riverbank ' * 8}Hold…"


def test_a_recap_tells_of_a_death_in_the_party(library):
    sample = SampleCampaign(library, "robomeck")
    fight = sample.fight(sample.roster(1, 1))
    pick(fight, "Medium")
    fight.submit(MakeCheck(units=(0,), name="Personal damage"), Numbered(value=99))
    pick(fight, "Let it stand", "Let it stand")
    lines = [line.text for line in story_of(fight).lines]
    assert f"{fight.battle.units[0].name} died." in lines and "went down" not in " ".join(lines)
