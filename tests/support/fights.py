"""Fights between Iwaku's sample units, with no window."""

from functools import cache

from robocompanion.core.rules.roster import entrant
from robocompanion.fight.play.history import Fight, Setup
from robocompanion.fight.play.requests import Choice
from robocompanion.files.samples import ENEMIES, PARTY, sample_units
from robocompanion.systems import load_game
from tests.support.random_play import proposal

NOOR, BRAM, YUI, INES = FOUR = ("Noor Halvorsen", "Bram Okafor", "Yui Hoshikawa", "Ines Marlowe")
RAIDER, SABLE = "Scrap Raider", "Captain Sable"


@cache
def sample(name):
    return next(
        unit for folder in (PARTY, ENEMIES) for unit in sample_units(load_game(), folder) if unit[0].name == name
    )


def fight_of(party, enemies, *others, seed=1, **details):
    roster = [entrant(sample(name), side) for side, names in enumerate((party, enemies)) for name in names]
    return Fight(
        load_game(), Setup(game="iwaku", name="Test", rules={}, seed=seed, roster=[*roster, *others], **details)
    )


def pick(fight, *labels):
    for label in labels:
        fight.submit(fight.request.pick(next(each for each in fight.request.entries if each.label.startswith(label))))


def follow_tactics(fight):
    assert isinstance(fight.request, Choice)
    fight.submit(fight.request.pick(proposal(fight, fight.request)))
