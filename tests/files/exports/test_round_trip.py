import json
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from robocompanion.fight.encounter import Encounter
from robocompanion.fight.mission.orders import AddEvent, SkipEvent
from robocompanion.fight.play.history import Fight, Setup
from robocompanion.fight.views.mission import coming_events
from robocompanion.files.exports.exporting import export
from robocompanion.files.exports.schema import PUBLISHED, schema
from robocompanion.files.sample_missions import samples_with_missions
from robocompanion.store.documents import Campaign, new_campaign
from robocompanion.store.encounters import roster_of
from robocompanion.store.library import Library
from robocompanion.store.listing import Listing
from robocompanion.systems import GAME_TITLES, load_game
from tests.support.libraries import (
    PORTRAIT,
    add_campaign,
    damage,
    edit,
    everything,
    exported,
    first_pilot,
    import_files,
)


@pytest.mark.parametrize("game_id", GAME_TITLES)
@settings(max_examples=6)
@given(seed=st.integers(0, 10**6), text=st.text(max_size=20), steps=st.integers(0, 25))
def test_an_empty_library_gets_everything_back(game_id, seed, text, steps):
    with TemporaryDirectory() as folder, Library(Path(folder, "a")) as desktop, Library(Path(folder, "b")) as laptop:
        _, fight = add_campaign(desktop, game_id, seed, text, steps)
        path = exported(desktop)
        import_files(laptop, path)
        assert everything(laptop) == everything(desktop)
        assert laptop.fights.played(fight) == desktop.fights.played(fight)
        assert not import_files(laptop, path).written
        laptop.history.undo()
        assert everything(laptop) == ({}, {}, {})
        laptop.history.redo()
        assert everything(laptop) == everything(desktop)


def test_the_published_schema_is_current():
    published = json.loads(PUBLISHED.read_text(encoding="utf-8"))
    assert published == schema(), "Run: python -m robocompanion.files.exports.schema"


def test_an_export_of_every_game_meets_the_schema_and_a_wrong_sheet_does_not(library):
    for game_id in GAME_TITLES:
        add_campaign(library, game_id, steps=2)
    validator = Draft202012Validator(json.loads(PUBLISHED.read_text(encoding="utf-8")))
    data = json.loads(exported(library).read_bytes())
    data["documents"] = list({(d["campaign"], d["type"], d["body"].get("kind")): d for d in data["documents"]}.values())
    validator.validate(data)
    next(each for each in data["documents"] if each["type"] == "sheet")["body"]["name"] = 7
    assert not validator.is_valid(data)


def test_a_pilot_takes_its_machine_portrait_and_house_rules(library, laptop):
    campaign, _ = add_campaign(library)
    pilot = next(each for each in everything(library)[0].values() if each.body.get("portrait"))
    import_files(laptop, exported(library, [pilot.id]))
    documents, _, images = everything(laptop)
    assert documents[pilot.id].taken  # Only this tells the copy from the original.
    documents = {key: each.but(taken={}) for key, each in documents.items()}
    assert documents == {key: library.get(key) for key in (campaign, pilot.id, pilot.partner)}
    assert list(images.values()) == [PORTRAIT]


def test_an_encounter_takes_its_units_into_another_campaign_of_its_game(library, laptop):
    campaign, _ = add_campaign(library)
    add_campaign(laptop, "robomeck")
    there, _ = add_campaign(laptop, seed=5)
    key = next(iter(Listing(library, campaign, "encounter", "sample"))).id
    outcome = import_files(laptop, exported(library, [key]))
    encounter = laptop.get(key)
    assert (encounter.campaign, outcome.added) == (there, [encounter])  # That campaign has their namesakes already.
    rosters = [roster_of(each, load_game(), each.get(key).read(Encounter)) for each in (library, laptop)]
    assert [each.but(sources=()) for each in rosters[0]] == [each.but(sources=()) for each in rosters[1]]


def test_what_is_damaged_or_gone_is_left_out_and_the_rest_imports(library, laptop, tmp_path):
    campaign, fight = add_campaign(library)
    pilot = first_pilot(library, campaign)
    machine = library.entry(pilot.partner)
    party = [each.id for each in library.entries(campaign, "sheet") if each.folder == "Party"]
    library.history.change("Delete", [], party)
    damage(library, machine.id)
    library.file.db.execute("UPDATE moments SET content = x'00' WHERE position = 1")
    done = export(library, [campaign], tmp_path / "rest.json")
    assert sorted(done.left_out) == sorted([f"“{machine.name}”", "“Fight”"])
    import_files(laptop, tmp_path / "rest.json")
    assert laptop.get(pilot.id).partner is None
    kept = {each.id for kind in ("sheet", "encounter") for each in library.entries(campaign, kind)} - {machine.id}
    assert kept <= set(everything(laptop)[0]) and not laptop.entry(fight)
    assert not import_files(library, tmp_path / "rest.json").added


def test_an_export_has_nothing_of_what_was_deleted(library):
    campaign, fight = add_campaign(library)
    pilot, portrait = first_pilot(library, campaign), library.add_image(b"\x89PNG\r\n\x1a\nThe traitor")
    edit(library, pilot.id, notes="The traitor", portrait=portrait)
    library.history.change("Delete", [], [pilot.id])
    text = exported(library).read_text(encoding="utf-8")
    assert fight in text
    assert "The traitor" not in text and portrait not in text


def test_the_manuals_example_meets_the_schema_and_imports(library, tmp_path):
    manual = (Path(__file__).parents[3] / "docs" / "files.md").read_text(encoding="utf-8")
    example = manual.split("```json")[1].split("```")[0]
    Draft202012Validator(schema()).validate(json.loads(example))
    (tmp_path / "example.json").write_text(example, encoding="utf-8")
    import_files(library, tmp_path / "example.json")
    assert [each.name for each in library.unit("p")] == ["Mara Voss", "Longbow"]


def test_missions_and_a_fight_in_the_middle_of_one_come_back_whole(library, laptop):
    game, campaign = load_game("iwaku"), new_campaign(Campaign(name="Argo", game="iwaku"))
    documents = samples_with_missions(game, campaign.id)
    library.history.change("Start", [campaign, *documents])
    plan = next(each for each in documents if "Cold Launch" in each.name)
    encounter = plan.read(Encounter)
    roster = tuple(roster_of(library, game, encounter))
    fight = Fight(game, Setup(game="iwaku", name="Test", rules={}, seed=1, roster=roster, mission=encounter.mission))
    fight.submit(SkipEvent(place=2), AddEvent(event=encounter.mission.event[3]))
    key = library.add_fight(campaign.id, fight)
    import_files(laptop, exported(library))
    assert everything(laptop) == everything(library)
    assert laptop.get(plan.id).read(Encounter) == encounter
    for copy in (key, laptop.copy_fight(campaign.id, key, "Copy")):
        assert coming_events(laptop.fights.open(copy).battle) == coming_events(fight.battle)
