"""Filing fights in episodes, converting older ones, and wrapping up a battle."""

import json
from datetime import date, datetime

import pytest

from robocompanion.campaign.episodes import closing, journal, next_episode
from robocompanion.campaign.overview import Overview
from robocompanion.campaign.party import member_of
from robocompanion.campaign.rewards.awards import NewAward, awarded_in_episode, awarded_sheets, awards_from
from robocompanion.campaign.rewards.wrap_up import damage_due, wrapped_up
from robocompanion.core.errors import UserError
from robocompanion.store.library import Library
from robocompanion.store.listing import party
from robocompanion.systems import GAME_TITLES
from tests.support.campaigns import SampleCampaign, played_out
from tests.support.fights import NOOR
from tests.support.libraries import edit, everything, exported, import_files


@pytest.fixture
def sample(library, game_id):
    return SampleCampaign(library, game_id)


@pytest.fixture
def other(tmp_path):
    with Library(tmp_path / "other.sqlite") as opened:
        yield opened


def filing(library, campaign):
    overview = Overview(library, campaign)
    return [[played.fight.name for played in overview.filed[each.id]] for each in overview.chapters]


def test_a_fight_goes_in_the_open_episode_or_begins_one(sample):
    library, campaign = sample.library, sample.campaign
    sample.keep(sample.fight(name="Simulated", simulated=True))
    assert journal(library, campaign) == []
    for name in "AB":
        sample.keep(sample.fight(name=name))
    assert library.history.undo_label is None
    library.history.change("Close", closing(journal(library, campaign)))
    sample.keep(sample.fight(name="C"))
    assert filing(library, campaign) == [["A", "B"], ["C"]]
    assert [(each.episode.title, each.episode.date) for each in journal(library, campaign)][1] == (
        "Episode 2",
        date.today(),
    )


def test_undoing_a_new_episode_leaves_its_fights_in_the_one_before(sample):
    library, campaign = sample.library, sample.campaign
    sample.keep(sample.fight(name="A"))
    chapters = journal(library, campaign)
    library.history.change("New episode", [next_episode(campaign, chapters), *closing(chapters)])
    sample.keep(sample.fight(name="B"))
    library.history.undo()
    assert filing(library, campaign) == [["A", "B"]]
    library.history.redo()
    assert filing(library, campaign) == [["A"], ["B"]]


def test_episodes_and_their_awards_follow_a_campaign_into_a_copy(sample, other):
    library, campaign = sample.library, sample.campaign
    sample.keep(played_out(sample.fight(name="A"), 5))
    (chapter,) = journal(library, campaign)
    award = NewAward([sample.sheet(NOOR).id], 2, "Good talk")
    library.history.change("Award", awarded_in_episode(library, sample.game, chapter.id, award))
    with pytest.raises(UserError, match="already been given"):
        awarded_in_episode(library, sample.game, chapter.id, award)
    path = exported(library)
    import_files(other, path)
    assert everything(other) == everything(library)
    edit(other, campaign, name="Mine")
    import_files(other, path, on_conflict="both")
    (copy,) = (each.id for each in other.campaigns() if each.id != campaign)
    overview = Overview(other, copy)
    (episode,) = (each.id for each in overview.chapters)
    assert episode != chapter.id and [each.fight.episode for each in overview.fights] == [episode]
    assert [each.name for each in overview.encounters_of(episode)] == ["Sample battle"]
    (given,) = awards_from(sample.game, awarded_sheets(other, copy), [episode])
    assert (given.amount, given.reason) == ("2 pilot points", "Good talk")


def test_an_episode_exported_alone_takes_its_fights(sample, other):
    sample.keep(sample.fight(name="A"))
    import_files(other, exported(sample.library, [journal(sample.library, sample.campaign)[0].id]))
    assert filing(other, other.campaigns()[0].id) == [["A"]]


def test_an_older_exports_evenings_become_episodes_and_its_folder_the_party(sample, other):
    times = {"Sample battle": (1, 20), "Sample battle 2": (2, 1), "Later": (8, 19)}  # The second is past midnight.
    for name in times:
        sample.keep(sample.fight(name=name))
    path = exported(sample.library)
    data = json.loads(path.read_bytes())
    data["documents"] = [each for each in data["documents"] if each["type"] != "episode"]
    for document in data["documents"]:
        for field in ("party", "episode", "player", "damage", "record"):
            del document[field]
        if document["type"] == "fight":
            document["body"] = {"name": (name := document["body"]["name"])}
            data["plays"][document["id"]]["played"] = datetime(2025, 3, *times[name]).timestamp()
    path.write_text(json.dumps(data), encoding="utf-8")
    import_files(other, path)
    overview = Overview(other, sample.campaign)
    assert filing(other, sample.campaign) == [["Sample battle", "Sample battle 2"], ["Later"]]
    assert [(each.episode.date.day, each.episode.closed) for each in overview.chapters] == [(1, True), (8, False)]
    assert [each.fight.encounter for each in overview.fights] == [sample.encounter, sample.encounter, None]
    assert [each.id for each in overview.party] == [each.id for each in party(sample.library, sample.campaign)]
    assert not import_files(other, path).written


def due(sample, fight):
    return damage_due(sample.library, sample.campaign, fight, [each for each in fight.battle.units if not each.side])


@pytest.mark.parametrize("game_id", GAME_TITLES)
def test_wrapping_up_carries_damage_into_the_next_fight_and_one_undo_takes_all_back(sample):
    library, game = sample.library, sample.game
    sample.keep(fight := played_out(sample.fight(sample.roster(1))))
    hero, source, before = fight.battle.units[0], fight.setup.roster[0].sources[0], everything(library)
    awards = [NewAward([source], 2, "Held on")] if game.growth.awards else []
    library.history.change("Wrap up", wrapped_up(library, fight, [hero], awards, due(sample, fight)))
    standing = member_of(game, game.rules(), library.unit(source))
    left = {each.key: each for each in game.combat.card(fight.battle, hero).gauges}
    assert standing.damage and all(each.value in (left[each.key].value, each.minimum + 1) for each in standing.damage)
    assert bool(standing.to_spend) == bool(awards)
    again = sample.fight(sample.roster(1), scene=True)
    starts = {each.key: each.value for each in game.combat.card(again.battle, again.battle.units[0]).gauges}
    assert all(starts[each.key] == each.value for each in standing.damage)
    library.history.undo()
    assert everything(library) == before


def test_a_fight_does_not_bring_back_damage_after_a_repair_or_a_later_fight(sample):
    library = sample.library
    sample.keep(first := played_out(sample.fight(sample.roster(1))))
    library.history.change("Wrap up", wrapped_up(library, first, [], [], due(sample, first)))
    library.history.change("Repair", [sample.sheet(NOOR).but(damage={})])
    assert due(sample, first) == []
    sample.keep(second := played_out(sample.fight(sample.roster(1), seed=2)))
    assert due(sample, second)
    sample.keep(played_out(sample.fight(sample.roster(1), seed=3)))
    assert due(sample, second) == []
