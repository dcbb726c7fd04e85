import re
import time
from pathlib import Path
from random import Random

import pytest

from robocompanion.core.errors import UserError
from robocompanion.files.exports.links import links
from robocompanion.files.imports.homes import NEW_CAMPAIGN
from robocompanion.files.imports.importing import Resolution, carry_out
from robocompanion.files.imports.incoming import read_incoming
from robocompanion.files.imports.planning import plan_import
from robocompanion.looks.choosing import first_look
from robocompanion.store.disk.errors import ChangedElsewhere
from robocompanion.store.listing import Listing, contents
from robocompanion.systems import load_game
from tests.support.libraries import (
    PORTRAIT,
    add_campaign,
    damage,
    edit,
    everything,
    exported,
    first_pilot,
    import_files,
    step,
)

PLAIN = Path(__file__).parents[2] / "cases" / "plain.txt"


@pytest.fixture
def shared(library, laptop):
    """The ids of a campaign and a fight that both libraries have."""
    keys = add_campaign(library)
    import_files(laptop, exported(library))
    return keys


def play(library, key, steps=3):
    fight, rng = library.fights.open(key), Random(1)
    for _ in range(steps):
        step(fight, rng)


def test_the_preview_names_what_differs(library, laptop, shared):
    campaign, fight = shared
    edit(laptop, first_pilot(laptop, campaign).partner, armor=77, notes="New")
    play(laptop, fight)
    at = library.fights.open(fight).position
    assert {each.difference for each in plan_import(library, read_incoming([exported(laptop)])).conflicts} == {
        "Differs in notes, armor",
        f"Differs in play: yours is at step {at}, the other at step {at + 3}",
    }


def test_keeping_changes_nothing_and_replacing_can_be_undone_fights_and_all(library, laptop, shared):
    campaign, fight = shared
    edit(laptop, first_pilot(laptop, campaign).id, notes="New")
    play(laptop, fight)
    before, path = everything(library), exported(laptop)
    assert len(import_files(library, path, on_conflict="keep").kept) == 2
    assert (everything(library), library.history.undo_label) == (before, "Start")
    import_files(library, path, on_conflict="replace")
    after, (copy,) = everything(laptop), library.entries(campaign, "fight", trashed=True)
    after[0][copy.id], after[1][copy.id] = library.get(copy.id), library.fights.get(copy.id)
    for move, expected in 2 * [(library.history.undo, before), (library.history.redo, after)]:
        move()
        assert everything(library) == expected
    play(library, fight)
    with pytest.raises(UserError, match="played since"):
        library.history.undo()


def test_an_undone_replacement_does_not_haunt_the_next_action(library, laptop, shared):
    campaign, fight = shared
    play(laptop, fight)
    before = everything(library)
    import_files(library, exported(laptop), on_conflict="replace")
    library.history.undo()
    edit(library, campaign, name="Renamed")
    library.history.undo()
    assert everything(library) == before


def test_a_deleted_fight_can_be_imported_again_and_both_steps_undone(library, laptop, shared):
    _, fight = shared
    before = everything(library)
    library.history.change("Delete", [], [fight])
    play(laptop, fight)
    import_files(library, exported(laptop))
    assert everything(library) == everything(laptop)
    library.history.undo()
    library.history.undo()
    assert everything(library) == before


def test_keeping_both_leaves_ours_alone_and_links_follow_the_copies(library, laptop, shared):
    campaign, fight = shared
    duel = next(iter(Listing(laptop, campaign, "encounter", "duel"))).id
    pilot, machine = laptop.unit(*links(laptop.get(duel)))
    for key in (duel, pilot.id, machine.id):
        edit(laptop, key, notes="New")
    play(laptop, fight)
    before, path = everything(library)[0], exported(laptop)
    copies = {each.kind or each.type: each for each in import_files(library, path).copied}
    assert before.items() <= everything(library)[0].items()
    assert copies["pilot"].name == f"{pilot.name} (imported)"
    assert (links(copies["encounter"]), copies["pilot"].partner) == ([copies["pilot"].id], copies["mecha"].id)
    assert library.fights.open(copies["fight"].id).setup.roster[0].sources == (copies["pilot"].id, copies["mecha"].id)
    assert not import_files(library, path).written


def test_keeping_both_of_a_campaign_copies_all_that_is_in_it(library, laptop, shared):
    campaign, _ = shared
    edit(laptop, campaign, name="Other")
    (copy,) = import_files(library, exported(laptop)).copied
    inside = set(contents(library, copy.id))
    assert len(inside) == len(contents(library, campaign)) == len(contents(laptop, campaign))
    assert {link for key in inside for link in links(library.get(key))} <= inside


def test_a_unit_can_be_copied_into_another_campaign_once(library):
    (one, _), (other, _) = add_campaign(library), add_campaign(library, seed=1)
    pilot = first_pilot(library, one)
    for key in (pilot.id, pilot.partner):
        edit(library, key, name="Only here")
    path = exported(library, [pilot.id])
    assert {each.campaign for each in import_files(library, path, into=other).added} == {other}
    assert library.get(pilot.id).campaign == one
    assert not import_files(library, path, into=other).written
    assert [each.type for each in import_files(library, path, into=NEW_CAMPAIGN).added] == [
        "campaign",
        "sheet",
        "sheet",
    ]


def test_two_versions_imported_together_are_both_kept(library, laptop):
    campaign, _ = add_campaign(library)
    pilot, old = first_pilot(library, campaign), exported(library, name="old.json")
    edit(library, pilot.id, notes="New")
    import_files(laptop, old, exported(library))
    sheets = len(library.entries(campaign, "sheet"))
    assert len(laptop.entries(campaign, "sheet")) == sheets + 1


def test_a_stat_block_replaces_its_namesake_and_keeps_the_portrait(library, tmp_path):
    _, pilot, machine = import_files(library, PLAIN).added
    edit(library, pilot.id, portrait=library.add_image(PORTRAIT))
    assert not import_files(library, PLAIN).written
    newer = tmp_path / "newer.txt"
    newer.write_text(PLAIN.read_text(encoding="utf-8").replace("Offensive 5", "Offensive 6"), encoding="utf-8")
    (replaced,) = import_files(library, newer, on_conflict="replace").written
    assert (replaced.id, replaced.partner, replaced.body["offensive"]) == (pilot.id, machine.id, 6)
    assert library.image(replaced.body["portrait"]) == PORTRAIT


def test_namesakes_in_one_file_all_arrive_and_only_once(library, tmp_path):
    path = tmp_path / "squad.txt"
    path.write_text("".join(f"Pilot: A\nOffensive {n}\n\nMecha: B\n\n" for n in (1, 2, 2)), encoding="utf-8")
    campaign, *sheets = import_files(library, path).added
    assert len(library.entries(campaign.id, "sheet")) == len(sheets) == 6
    assert not import_files(library, path).written


def test_a_plan_that_the_library_has_outrun_is_refused(library, laptop, shared):
    pilot = first_pilot(library, shared[0])
    edit(laptop, pilot.id, notes="Theirs")
    plan = plan_import(library, read_incoming([exported(laptop)]))
    edit(library, pilot.id, notes="Unseen")
    with pytest.raises(ChangedElsewhere):
        carry_out(library, plan, lambda _: Resolution.REPLACE)


def test_cancelling_at_the_last_moment_leaves_nothing(library, laptop):
    add_campaign(library)

    def cancel(done, total):
        if done == total == 1:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        carry_out(laptop, plan_import(laptop, read_incoming([exported(library)])), lambda _: Resolution.KEEP, cancel)
    tables = ("actions", "documents", "moments", "images")
    assert [laptop.file.value(f"SELECT count(*) FROM {table}") for table in tables] == [0, 0, 0, 0]


def test_two_machines_never_take_the_place_of_one_that_two_pilots_share(library, tmp_path):
    campaign, pilot, _ = import_files(library, PLAIN).added
    library.history.change("Share", [pilot.renamed("Twin").but(id="twin")])
    path = tmp_path / "both.txt"
    units = (f"Pilot: {name}\n\nMecha: Trooper Frame\nArmor {n}\n\n" for name, n in (("Trooper", 1), ("Twin", 2)))
    path.write_text("".join(units), encoding="utf-8")
    import_files(library, path, on_conflict="replace")
    assert sorted(
        library.get(each.id).body["armor"] for each in library.entries(campaign.id, "sheet", kind="mecha")
    ) == [1, 2]


def test_a_damaged_sheet_is_mended_by_importing_it(library, laptop, shared):
    damage(library, first_pilot(library, shared[0]).id)
    path = exported(laptop)
    assert [each.difference for each in plan_import(library, read_incoming([path])).conflicts] == ["Yours is damaged"]
    import_files(library, path, on_conflict="replace")
    assert everything(library) == everything(laptop)


def test_redo_does_not_replace_a_fight_that_has_been_played_since(library, laptop, shared):
    _, fight = shared
    play(laptop, fight)
    import_files(library, exported(laptop), on_conflict="replace")
    library.history.undo()
    play(library, fight)
    before = everything(library)
    with pytest.raises(UserError, match="cannot be redone"):
        library.history.redo()
    assert everything(library) == before


def test_an_import_from_a_computer_whose_clock_runs_ahead_can_be_undone(library, laptop):
    add_campaign(library)
    library.file.db.execute("UPDATE fights SET played = played + 3600")
    import_files(laptop, exported(library))
    laptop.history.undo()
    assert everything(laptop) == ({}, {}, {})


def test_a_replaced_fight_is_in_the_trash_when_undo_can_no_longer_reach_it(library, laptop, shared):
    campaign, fight = shared
    play(laptop, fight)
    _, *mine = library.fights.get(fight)
    import_files(library, exported(laptop), on_conflict="replace")
    play(library, fight)
    (copy,) = library.entries(campaign, "fight", trashed=True)
    assert (copy.name, [*library.fights.get(copy.id)[1:]]) == ("Fight (replaced)", mine)


@pytest.mark.parametrize("clock", [1.0, 4e9], ids=["set back", "set ahead"])
def test_undo_spares_a_played_fight_whatever_the_clock_says(library, laptop, shared, monkeypatch, clock):
    monkeypatch.setattr(time, "time", lambda: clock)
    play(laptop, shared[1])
    before = everything(laptop)
    import_files(laptop, exported(library), on_conflict="replace")
    laptop.history.undo()
    with pytest.raises(UserError, match="played since"):
        laptop.history.undo()
    assert everything(laptop) == before
    laptop.history.redo()


def test_two_windows_cannot_write_over_each_others_play_while_the_clock_stands_still(library, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 1.0)
    _, key = add_campaign(library)
    stale = library.fights.open(key)
    play(library, key)
    with pytest.raises(ChangedElsewhere):
        step(stale, Random(0))


def test_a_stat_block_keeps_its_namesakes_look(library, tmp_path):
    game = load_game("iwaku")
    *_, machine = import_files(library, PLAIN).added
    first = first_look(game, machine.sheet(game))
    heavier = tmp_path / "heavier.txt"
    heavier.write_text(re.sub(r"Armor \d+", "Armor 31", PLAIN.read_text(encoding="utf-8")), encoding="utf-8")
    (replaced,) = import_files(library, heavier, on_conflict="replace").written
    assert replaced.sheet(game).look == first != first_look(game, replaced.sheet(game))
    assert not import_files(library, heavier).written
