"""A sync tool, or anything else, replaces the library while it is open."""

import shutil
import sys
from random import Random

import pytest

from robocompanion.store.disk.backups import DISPLACED, backups_of
from robocompanion.store.disk.errors import LibraryReplaced
from robocompanion.store.disk.mirror import MirroredFile
from robocompanion.store.library import Library
from tests.support.libraries import add_campaign, edit, everything, exported, first_pilot, import_files, step

unlinks = pytest.mark.skipif(sys.platform == "win32", reason="Windows does not let an open file be replaced.")
WAYS = [pytest.param(shutil.move, marks=unlinks), shutil.copyfile]


@pytest.fixture
def ours(tmp_path):
    with Library(MirroredFile(tmp_path / "ours.sqlite")) as library:
        library.set_setting("by", "both")
        yield library


def theirs(ours):
    """The same library, after one commit on another computer."""
    with Library(shutil.copyfile(ours.file.path, ours.file.path.with_name("theirs.sqlite"))) as library:
        library.set_setting("by", "them")
        return library.file.path


def kept(ours):
    (backup,) = backups_of(ours.file.path)
    assert backup.reason == DISPLACED
    return Library(backup.path)


@pytest.mark.parametrize("replace", WAYS)
@pytest.mark.parametrize("notice", [lambda ours: ours.file.catch_up(), lambda ours: ours.set_setting("by", "late")])
def test_both_versions_are_kept(ours, replace, notice):
    other, told = theirs(ours), []
    ours.file.on_replaced = lambda: told.append(ours.file.is_waiting)
    ours.set_setting("by", "us")  # One commit too, so SQLite's own counter cannot tell the two files apart.
    before = other.read_bytes()
    replace(other, ours.file.path)
    with pytest.raises(LibraryReplaced):
        notice(ours)
    assert (ours.file.path.read_bytes(), told) == (before, [False])
    assert ours.file.catch_up() and ours.setting("by") == "them"
    ours.set_setting("by", "us again")
    with kept(ours) as version, Library(ours.file.path) as now:
        assert (version.setting("by"), now.setting("by")) == ("us", "us again")


@pytest.mark.parametrize("replace", WAYS)
def test_a_file_that_holds_all_our_work_is_only_caught_up_with(ours, replace):
    replace(theirs(ours), ours.file.path)
    assert ours.file.catch_up() and ours.setting("by") == "them"
    ours.set_setting("by", "us")
    with Library(ours.file.path) as now:
        assert (now.setting("by"), backups_of(now.file.path)) == ("us", [])


@pytest.mark.parametrize("replace", WAYS)
def test_a_command_does_not_write_to_a_file_that_was_replaced_in_mid_transaction(library, replace):
    other = theirs(library)
    library.set_setting("by", "us")
    before = other.read_bytes()
    with pytest.raises(LibraryReplaced), library.file.transaction():
        library.set_setting("by", "late")
        replace(other, library.file.path)
    assert library.file.path.read_bytes() == before


def test_a_file_that_is_still_arriving_is_left_alone(ours):
    arriving, path = theirs(ours).read_bytes(), ours.file.path
    ours.set_setting("by", "us")
    for size in (0, 100, 9000, len(arriving) - 4096, len(arriving)):
        path.write_bytes(arriving[:size])
        assert ours.file.is_waiting == (size > 0)
        with pytest.raises(LibraryReplaced):
            ours.set_setting("by", "late")
        assert (path.read_bytes(), ours.setting("by")) == (arriving[:size], "us" if size < len(arriving) else "them")
    kept(ours).close()


def test_a_file_that_is_overwritten_page_by_page_does_not_spoil_our_version(ours):
    arriving = theirs(ours).read_bytes()
    marks = ours.file.value("SELECT rootpage FROM sqlite_master WHERE name = 'commits'")
    for by in ("us", "us twice"):
        ours.set_setting("by", by)
    with ours.file.path.open("rb+") as file:
        file.write(arriving[: (marks - 1) * 4096])
    with pytest.raises(LibraryReplaced):
        ours.file.catch_up()
    with kept(ours) as version:
        assert version.setting("by") == "us twice"


def test_the_kept_version_has_every_kind_of_work(ours, tmp_path):
    (campaign, key), rng = add_campaign(ours), Random(0)
    earlier = exported(ours)
    with Library(ours.file.path) as command:
        add_campaign(command)
    ours.file.catch_up()
    fight = ours.fights.open(key)
    for _ in range(5):
        step(fight, rng)
    edit(ours, first_pilot(ours, campaign).id, notes="Ours")
    with pytest.raises(KeyError), ours.file.transaction():
        edit(ours, first_pilot(ours, campaign).id, notes="Rolled back")
        raise KeyError
    import_files(ours, earlier)
    ours.history.undo()
    ours.history.redo()
    before, actions = everything(ours), ours.file.rows("SELECT * FROM actions")
    ours.file.path.write_bytes(b"")
    with pytest.raises(LibraryReplaced):
        ours.file.catch_up()
    with kept(ours) as version:
        assert (everything(version), version.file.rows("SELECT * FROM actions")) == (before, actions)
