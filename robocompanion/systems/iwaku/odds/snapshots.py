"""Snapshots of units, by which the tactics remember what they have worked out.

Units that differ only in `Bookkeeping` fields share one snapshot, so a function of snapshots can be cached. Every other
field of `Robot` counts, and so will any that is added. A new dict must join the two in `snapshot`, as a test checks.
"""

from dataclasses import fields, replace
from functools import lru_cache
from operator import attrgetter
from typing import Any, get_args, get_origin

from robocompanion.core.rules.fighter import BOOKKEEPING
from robocompanion.systems.iwaku.battle.build import Build
from robocompanion.systems.iwaku.battle.pools import analysis_of, supposing
from robocompanion.systems.iwaku.battle.state import Robot

REMEMBERED = 50_000
_FIELDS = [each for each in fields(Robot) if BOOKKEEPING not in get_args(each.type)]
_values = attrgetter(*(each.name for each in _FIELDS if get_origin(each.type) is not dict))
_ANALYSIS = analysis_of("")
_known: dict[object, Robot] = {}


@lru_cache(maxsize=1024)
def _enough_morale(build: Build) -> int:
    """Return the morale past which more changes too little to tell two situations apart by."""
    needs = [each.requires for each in build.pilot.traits] + [each.requires for each in build.mecha.functions]
    return max([2, *(each.morale for each in needs)])


def snapshot(unit: Robot) -> Robot:
    """Return a nameless copy of a unit. It is shared, so never change it."""
    key = _values(unit)
    if unit.effects or unit.forms:  # Of its two dicts, only the keys count.
        key = key, *unit.effects, *unit.forms
    return _known.get(key) or _remember(key, unit)


def _remember(key: object, unit: Robot) -> Robot:
    if len(_known) > REMEMBERED:
        _known.clear()
    # It gets only what the key holds, so that a battle never depends on those played before it.
    held: dict[str, Any] = {each.name: attrgetter(each.name)(unit) for each in _FIELDS}
    held |= {"effects": dict.fromkeys(unit.effects, 0), "forms": dict.fromkeys(unit.forms, 0)}
    made = Robot(seishin_points=0, **held)
    enough = _enough_morale(unit.build)
    _known[key] = snapshot(replace(made, morale=enough)) if unit.morale > enough else made
    return _known[key]


@lru_cache(maxsize=REMEMBERED)
def with_effects(shot: Robot, effects: tuple[str, ...]) -> Robot:
    return snapshot(supposing(shot, effects))


def against(shot: Robot, enemy: Robot) -> Robot:
    """Return a snapshot in which its Analysis of this enemy, if it has one, counts against the enemy's snapshot."""
    return with_effects(shot, (_ANALYSIS,)) if shot.effects and analysis_of(enemy.name) in shot.effects else shot
