"""A year's campaign of 520 portraits and 125 fights: its size, and exporting and importing it."""

import time
from itertools import cycle, islice
from random import Random

from robocompanion.core.rules.roster import entrant
from robocompanion.fight.play.history import Fight, Setup
from robocompanion.fight.play.requests import Idle
from robocompanion.files.samples import ENEMIES, PARTY, sample_units
from robocompanion.store.documents import Campaign, new_campaign
from robocompanion.store.library import Library
from robocompanion.store.portraits import compact
from robocompanion.store.units import unit_documents
from robocompanion.systems import load_game
from tests.benchmarks.commands import COMMAND
from tests.benchmarks.libraries import scratch
from tests.benchmarks.measure import show
from tests.benchmarks.processes import peak_memory, python
from tests.support.libraries import step
from tests.support.pictures import photograph

MOST_STEPS = 300  # Of one fight.


def build(path, portraits, fights):
    game, rng, campaign = load_game(), Random(1), new_campaign(Campaign(name="Year", game="iwaku"))
    party = sample_units(game, PARTY)[:4]
    with Library(path) as library:
        library.history.change("Start", [campaign])

        def pictured(sheet):
            return sheet.but(portrait=library.add_image(compact(photograph(rng.random()))))

        stock = [*party, *islice(cycle(sample_units(game, ENEMIES)), portraits // 2 - len(party))]
        units = [tuple(map(pictured, unit)) for unit in stock]
        for number, unit in enumerate(units):
            library.history.change("Add", unit_documents(campaign.id, unit, PARTY if number < 4 else ENEMIES))
        for seed in range(fights):
            roster = [entrant(unit, 0) for unit in units[:4]] + [entrant(unit, 1) for unit in rng.sample(units[4:], 6)]
            fight = Fight(game, Setup(game=game.id, name=f"Episode {seed}", rules={}, seed=seed, roster=roster))
            while not isinstance(fight.request, Idle) and fight.position < MOST_STEPS:
                step(fight, rng)
            library.add_fight(campaign.id, fight)


def run(portraits=520, fights=125):
    path, copy, mine, theirs = scratch(".sqlite"), scratch(".sqlite"), scratch(".json"), scratch(".json")
    build(path, portraits, fights)
    show("The library", f"{path.stat().st_size / 1e6:.1f} MB")
    for what, written, arguments in (
        ("export", mine, [path, "export", "-o", mine]),
        ("export --for players", theirs, [path, "export", "--for", "players", "-o", theirs]),
        ("import", copy, [copy, "import", mine]),
    ):
        start = time.perf_counter()
        peak = peak_memory(python("-c", COMMAND, "--library", *arguments))
        show(
            what,
            f"{time.perf_counter() - start:.1f} s, {peak:.0f} MiB",
            f"writes {written.stat().st_size / 1e6:.1f} MB",
        )
