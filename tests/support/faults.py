"""What tests run in other processes: work that is killed at random, and work under a system's refusals."""

import multiprocessing
import os
import shutil
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from itertools import count
from random import Random
from statistics import median

from click.testing import CliRunner

from robocompanion.campaign.episodes import file_fight
from robocompanion.campaign.rewards.awards import NewAward
from robocompanion.campaign.rewards.wrap_up import wrapped_up
from robocompanion.cli.commands import robocompanion
from robocompanion.core.errors import UserError
from robocompanion.fight.play.history import Fight
from robocompanion.store.disk.backups import backups_of
from robocompanion.store.disk.inspection import inspect
from robocompanion.store.library import Library
from robocompanion.store.migrations.schema import MIGRATIONS
from tests.support.libraries import add_campaign, edit, everything, exported, first_pilot, import_files, step

FORKS = sys.platform == "linux"  # Elsewhere each victim must start afresh, so there are fewer.


def processes(number=1):
    """Fresh ones, which have no threads and so can fork."""
    return ProcessPoolExecutor(number, multiprocessing.get_context("spawn"))


def elsewhere(function, *arguments):
    with processes() as pool:
        return pool.submit(function, *arguments).result()


class Editing:
    """`work` yields after each change that the user would see as done. `check` is given the last that got out."""

    def __init__(self, folder):
        self.folder, self.path = folder, folder / "library.sqlite"
        with Library(self.path) as library:
            self.campaign, self.fight = add_campaign(library)
            self.pilot = first_pilot(library, self.campaign).id
            library.history.change("Count", [each.but(folder="0") for each in library.unit(self.pilot)])
            self.export, self.whole = exported(library), everything(library)

    def prepare(self):
        return None

    def work(self, rng):
        with Library(self.path) as library:
            for n in count(int(library.get(self.pilot).folder) + 1):
                unit = [each.but(folder=str(n)) for each in library.unit(self.pilot)]
                library.history.change("Count", unit, merge=rng.choice([None, "typing"]))
                yield n

    def check(self, done):
        with Library(self.path) as library:
            (n,) = {int(each.folder) for each in library.unit(self.pilot)}
            assert done is None or n in (done, done + 1)
            library.history.undo()
            library.history.redo()
            assert library.get(self.pilot).folder == str(n)


class Fighting(Editing):
    def work(self, rng):
        with Library(self.path) as library:
            fight = library.fights.open(self.fight)
            while True:
                step(fight, rng)
                yield fight.position, fight.moments[-1]

    def check(self, done):
        with Library(self.path) as library:
            fight = library.fights.open(self.fight)
            assert done is None or (fight.position - done[0] in (0, 1) and fight.moments[done[0]] == done[1])
            fight.go_to(0)


class WrappingUp(Editing):
    """Each round files a copy of the fight in the journal, and then gives the pilot a point for it."""

    def work(self, rng):
        with Library(self.path) as library:
            played = library.fights.open(self.fight)
            while True:
                fight = Fight(played.game, played.setup.but(id=""))
                file_fight(library, self.campaign, fight)
                award = NewAward([self.pilot], 1, "Flew")
                library.history.change("Wrap up", wrapped_up(library, fight, fight.battle.units[:1], [award], []))
                yield len(library.get(self.pilot).body["awards"])

    def check(self, done):
        with Library(self.path) as library:
            awards, filed = len(library.get(self.pilot).body["awards"]), library.entries(self.campaign, "fight")
            assert done is None or awards in (done, done + 1)
            assert awards < len(filed) and all(library.entry(each.episode) for each in filed if each.id != self.fight)


class Importing(Editing):
    """Into a library that does not exist yet."""

    def prepare(self):
        self.path = self.folder / "new" / "library.sqlite"
        shutil.rmtree(self.path.parent, ignore_errors=True)

    def work(self, rng):
        with Library(self.path) as library:
            import_files(library, self.export)
        yield True

    def check(self, done):
        with Library(self.path) as library:
            assert everything(library) in ([self.whole] if done else [self.whole, ({}, {}, {})])


def rebuild_revisions(db):
    db.execute("CREATE TABLE aside AS SELECT * FROM revisions")
    db.execute("DELETE FROM revisions")
    db.execute("INSERT INTO revisions SELECT * FROM aside")


class Migrating(Importing):
    def prepare(self):
        super().prepare()
        self.path.parent.mkdir()
        shutil.copyfile(self.folder / "library.sqlite", self.path)

    @staticmethod
    def _update():
        if rebuild_revisions not in MIGRATIONS:  # A forked process has it already.
            MIGRATIONS.append(rebuild_revisions)

    def work(self, rng):
        self._update()
        Library(self.path).close()
        yield True

    def check(self, done):
        self._update()
        super().check(True)
        assert [inspect(each.path) for each in backups_of(self.path)] in ([None], [None, None])


def _victim(scene, seed, pipe):
    pipe.send(None)
    for done in scene.work(Random(seed)):
        pipe.send(done)
    time.sleep(60)


def _kill(scene, seed, wait, after_a_change):
    """Returns how long the victim lived."""
    context = multiprocessing.get_context("fork" if FORKS else "spawn")
    scene.prepare()
    ours, theirs = context.Pipe(duplex=False)
    victim = context.Process(target=_victim, args=(scene, seed, theirs))
    victim.start()
    theirs.close()
    done, start = ours.recv(), time.perf_counter()
    assert not after_a_change or ours.poll(60)
    time.sleep(wait)
    lived = time.perf_counter() - start
    assert victim.is_alive()
    victim.kill()
    victim.join()
    with ours, suppress(EOFError, OSError):
        while True:
            done = ours.recv()
    scene.check(done)
    return lived


def kill_often(scene_type, folder, kills):
    """The waits are fitted to this machine's speed."""
    scene, rng = scene_type(folder), Random(scene_type.__name__)
    longest = 1.3 * median(_kill(scene, seed, 0, after_a_change=True) for seed in range(3))
    for seed in range(kills):
        under_way = not isinstance(scene, Importing) and rng.random() < 0.8  # The rest may die while opening.
        _kill(scene, seed, rng.uniform(0, longest), under_way)


def command(path, *arguments):
    result = CliRunner().invoke(robocompanion, ["--library", *map(str, (path, *arguments))], catch_exceptions=False)
    return result.exit_code, result.output


def fill_the_disk(path, key, output):
    """Returns how many edits were saved, the refusals, and what an export onto the full disk gave."""
    import resource

    with Library(path) as library:
        usual = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (400_000, usual[1]))
        try:
            for saved in count():
                edit(library, key, notes=str(saved) * 20_000)
        except UserError as error:
            refusal = str(error)
        assert library.get(key).body["notes"] == str(saved - 1) * 20_000
        resource.setrlimit(resource.RLIMIT_FSIZE, (40_000, usual[1]))
        exporting = command(path, "export", "-o", output)
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
        edit(library, key, name="Saved once there is room")
    return saved, refusal, exporting


def with_no_room(path, *arguments):
    import resource

    resource.setrlimit(resource.RLIMIT_FSIZE, (0, resource.getrlimit(resource.RLIMIT_FSIZE)[1]))
    return command(path, *arguments)


def without_privileges(path, *commands):
    """Runs commands, once all their code is loaded, as a user whom permissions bind."""
    for each in 2 * commands:  # With a new library, and with one that exists.
        command(path.parent.parent / "warm.sqlite", *each)
    for each in path.parent.parent.glob("*.json"):
        each.unlink()
    if os.geteuid() == 0:
        os.setuid(65534)
    return [command(path, *each) for each in commands]


def import_each(path, files):
    return [command(path, "import", each) for each in files]
