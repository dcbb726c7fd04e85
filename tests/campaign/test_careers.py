"""Careers, and the summaries that they are worked out from."""

import re
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from robocompanion.campaign import fights
from robocompanion.campaign.careers import Career, Figures, Flown
from robocompanion.campaign.overview import Overview
from robocompanion.campaign.party import points_spent
from robocompanion.campaign.summaries.summary import FORMAT, Sortie
from robocompanion.campaign.summaries.summing_up import summary_of
from robocompanion.core.rules.events import Event, Kind
from robocompanion.fight.orders.overrides import Note
from robocompanion.fight.play.old_logs import with_typed_events
from robocompanion.fight.views.deeds import Exit, deeds_in
from robocompanion.store.documents import Record
from robocompanion.store.library import Library
from robocompanion.store.listing import Listing
from robocompanion.systems import GAME_TITLES, load_game
from tests.support.campaigns import SampleCampaign, played_out
from tests.support.fights import NOOR
from tests.support.libraries import exported, import_files
from tests.support.random_play import samples


@pytest.fixture
def sample(library, game_id):
    return SampleCampaign(library, game_id)


def figures(sample, name=NOOR):
    return Overview(sample.library, sample.campaign).career(sample.sheet(name)).figures


@pytest.mark.parametrize("game_id", GAME_TITLES)
def test_a_career_agrees_with_the_rules_own_tally(sample):
    fight = played_out(sample.fight(sample.roster(2, 2)))
    sample.keep(fight)
    overview, roster = Overview(sample.library, sample.campaign), fight.setup.roster
    named = Counter()
    for source in {each.sources[0] for each in roster}:
        units = [unit for unit in fight.battle.units if roster[unit.entry].sources[0] == source]
        career = overview.career(sample.library.get(source))
        wrecks = sum(unit.out not in ("", "fled") for unit in units)
        assert career.figures[:3] == (len(units), sum(unit.kills for unit in units), wrecks)
        assert bool(career.figures.best_strike) == any(unit.dealt for unit in units)
        named += career.victims
    wrecked = [roster[unit.entry].unnumbered for unit in fight.battle.units if unit.out not in ("", "fled")]
    assert named == Counter(wrecked) != Counter()


def test_only_what_happened_at_the_table_counts_and_only_once(sample):
    library = sample.library
    key = sample.keep(fight := played_out(sample.fight()))
    once = figures(sample)
    assert once.sorties == 1
    copy = library.copy_fight(sample.campaign, key, "What if")
    for unreal in ("simulated", "test"):
        sample.keep(played_out(sample.fight(**{unreal: True})))
    library.fights.open(sample.keep(played_out(sample.fight(seed=2)))).go_to(0)
    trashed = library.get(sample.keep(played_out(sample.fight(seed=3)))).but(trashed=True)
    library.history.change("Trash", [trashed])
    assert figures(sample) == once
    library.fights.open(key).go_to(0)
    assert figures(sample) == once  # Now by its copy.
    library.fights.open(copy).go_to(0)
    assert figures(sample) == (0, 0, 0, 0)
    library.fights.open(key).go_to(fight.position)
    assert figures(sample) == once


def test_a_summary_is_made_again_only_when_its_fight_changes(sample, monkeypatch):
    library, opened, real = sample.library, [], sample.library.fights.open
    first, second = (sample.keep(played_out(sample.fight(seed=seed), 8)) for seed in (1, 2))
    monkeypatch.setattr(library.fights, "open", lambda key, **how: opened.append(key) or real(key, **how))
    assert fights.keep_up(library, sample.campaign, seconds=0) and opened == [second]
    assert not fights.keep_up(library, sample.campaign)
    real(first).submit(Note(text="Zeppelin"))
    fights.keep_up(library, sample.campaign)
    figures(sample)
    assert opened == [second, first, first]
    for words, found in (("zeppelin", [first]), ("farsight", [first, second]), ("nightjar", [])):
        assert sorted(each.id for each in Listing(library, sample.campaign, "fight", words)) == sorted(found)


def test_a_damaged_fight_or_summary_spoils_no_other(sample):
    library = sample.library
    spoiled, sound = (sample.keep(played_out(sample.fight(seed=seed))) for seed in (1, 2))
    library.file.db.execute("UPDATE moments SET content = x'00' WHERE fight = ?", [spoiled])
    fights.keep_up(library, sample.campaign)
    library.file.db.execute("UPDATE summaries SET content = '{', story = '' WHERE fight = ?", [sound])
    bad, good = fights.fights_of(library, sample.campaign)
    assert (bad.summary.standing, bad.counts, figures(sample).sorties) == (fights.UNREADABLE, False, 1)
    assert fights.story_told(library, good).lines


@pytest.mark.parametrize("game_id", ["iwaku", "robomeck", "rogue-space", "multi-lock", "d12-robots"])  # Those of 0.2.0.
def test_the_untyped_log_of_an_earlier_version_gives_the_same_careers(sample):
    def careers():
        return [each._replace(best_with="") for each in summary_of(fight).sorties]

    def as_it_was(event):
        text = re.sub("is out: .*", "is destroyed", event.text)  # Earlier versions did not give a pilot's fate.
        return Event(text, event.units, event.detail, event.tone, event.dice, event.secrecy)

    fight = played_out(sample.fight(sample.roster()))
    typed = careers()
    untyped = [moment.but(events=tuple(map(as_it_was, moment.events))) for moment in fight.moments]
    fight.moments = list(with_typed_events(untyped))
    assert careers() == typed and any(each.kills for each in typed)


def test_a_career_travels_in_an_export(sample, tmp_path):
    sample.keep(played_out(sample.fight()))
    noor = sample.sheet(NOOR).but(record=Record(sorties=4, kills={"": 2}), player="Sam", damage={"armor": 2})
    sample.library.history.change("Correct", [noor])
    with Library(tmp_path / "other.sqlite") as other:
        import_files(other, exported(sample.library))
        there = SampleCampaign(other, campaign=sample.campaign)
        assert (figures(there), there.sheet(NOOR)) == (figures(sample), noor)
        assert figures(there).sorties == 5


def test_friendly_fire_and_a_wrecks_second_end_are_no_deeds():
    hit = Event("", (0, 1), kind=Kind.HIT, actor=0, targets=(1,), amount=3, strike=1)
    out = Event("", (1,), kind=Kind.OUT, actor=1, how="destroyed", strike=1)
    log = [hit, hit, out, replace(out, how="dead")]
    deeds = deeds_in(log, [0, 1])
    assert ([each.damage for each in deeds.blows], deeds.exits) == ([6], [Exit(1, "destroyed", 0, 0)])
    turned = deeds_in([Event("", (1,), kind=Kind.DEFECTION, actor=1, amount=0), *log], [0, 1])
    assert (turned.blows, turned.exits) == ([], [Exit(1, "destroyed", None, 0)])


small = st.integers(0, 9)


@given(st.lists(st.tuples(small, small), max_size=4), st.builds(Figures, small, small, small, small), small)
def test_a_correction_gives_the_figures_typed_and_later_fights_add_to_them(flights, wanted, later):
    def flown(kills, best):
        return Flown(None, Sortie("", 0, 30, ("Raider",) * kills, ("Sable",), best, ""))

    before = [flown(*each) for each in flights]
    record = Career(before, Record()).corrected(wanted)
    assert Career(before, record).figures == wanted
    after = Career([*before, flown(1, later)], record).figures
    assert after[:3] == (wanted.sorties + 1, wanted.kills + 1, wanted.shot_down + 1)
    if later > max([wanted.best_strike, *(best for _, best in flights)]):
        assert after.best_strike == later
    assert after.best_strike in (wanted.best_strike, later)


def test_kept_summaries_are_made_again_when_a_game_rates_its_units_anew():
    """A career would otherwise show the old rating beside the new as growth. Change the two sides of this together."""
    games = map(load_game, ("robomeck", "rogue-space", "multi-lock", "d12-robots"))
    rated = [sum(points_spent(game, unit, game.rules()) for unit in samples(game.id)) for game in games]
    assert (FORMAT, rated) == (4, [301, 293, 235, 109])
