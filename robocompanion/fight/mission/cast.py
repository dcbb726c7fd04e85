"""Whom the names in a mission mean, and keeping them true when a unit is renamed."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from robocompanion.core.rules.battle import Battle
from robocompanion.core.rules.fighter import WAITING, Fighter
from robocompanion.core.rules.roster import Entrant
from robocompanion.core.sheets.review import Field
from robocompanion.core.words import folded
from robocompanion.fight.mission.model import Mission

SIDE_NAMES = ("party", "enemies")
_NAME_KEYS = {"waiting", "allies", "out", "below", "meets", "and", "by", "arrive", "retreat", "change_sides", "who"}
_NAME_KEYS |= {"hunts", "guards"}


def _key(name: str) -> str:
    return " ".join(folded(name).split())


class Cast:
    """The names of a numbered roster. A unit's place in the roster is its `entry` in the battle."""

    def __init__(self, roster: Sequence[Entrant], sides: tuple[str, str]) -> None:
        self.roster = roster
        self._sides = {_key(name): side for names in (sides, SIDE_NAMES) for side, name in enumerate(names)}
        self._found: dict[str, tuple[int | None, set[int]]] = {}  # For each name, the side or the places that it means.

    @cached_property
    def _places(self) -> dict[str, set[int]]:
        places: dict[str, set[int]] = {}
        for place, entrant in enumerate(self.roster):
            for key in {_key(name) for name in (entrant.unnumbered, *entrant.sheet_names, *entrant.names)}:
                places.setdefault(key, set()).add(place)
        return places

    def _find(self, name: str) -> tuple[int | None, set[int]]:
        if name not in self._found:
            key = _key(name)
            self._found[name] = (None, self._places[key]) if key in self._places else (self._sides.get(key), set())
        return self._found[name]

    def side(self, name: str) -> int | None:
        """Return the side that a name means, if it means one."""
        return self._find(name)[0]

    def places(self, names: Iterable[str]) -> list[int]:
        """Return the places in the roster of those named, with the sides as they are before the fight."""
        found = {place for name in names for place in self._find(name)[1]}
        sides = {self.side(name) for name in names}
        return [place for place, entrant in enumerate(self.roster) if place in found or entrant.side in sides]

    def fighters(self, battle: Battle[Any], names: Iterable[str]) -> list[Fighter]:
        """Return the fighters of these names. A side is whoever is on it now, without those who have yet to arrive."""
        found: list[Fighter] = []
        for name in names:
            side, places = self._find(name)
            if side is None:
                found += [unit for unit in battle.units if unit.entry in places]
            else:
                found += [unit for unit in battle.units if unit.side == side and unit.out != WAITING]
        return list(dict.fromkeys(found))


def names_in(mission: Mission) -> Iterator[tuple[Field, str]]:
    """Yield each name that a mission uses, with the path to its key."""

    def walk(data: Any, path: Field) -> Iterator[tuple[Field, str]]:
        if path == ("behavior",):
            yield from (((*path, name), name) for name in data)
        if isinstance(data, dict | tuple):
            for key, value in data.items() if isinstance(data, dict) else enumerate(data):
                if key in _NAME_KEYS and path != ("behavior",):
                    yield from (((*path, key), name) for name in value)
                else:
                    yield from walk(value, (*path, key))

    return walk(mission.model_dump(), ())


def renamed(mission: Mission, changes: Mapping[str, str]) -> Mission:
    """Return the mission with new names for old ones. A copy keeps its number."""
    new = {_key(old): name for old, name in changes.items()}

    def follow(name: str) -> str:
        stem, _, number = name.rpartition(" ")
        if _key(name) not in new and number.isdecimal() and _key(stem) in new:
            return f"{new[_key(stem)]} {number}"
        return new.get(_key(name), name)

    def walk(data: Any) -> Any:
        if isinstance(data, dict):
            return {key: [*map(follow, value)] if key in _NAME_KEYS else walk(value) for key, value in data.items()}
        return [*map(walk, data)] if isinstance(data, tuple) else data

    behavior = {follow(name): walk(each.model_dump()) for name, each in mission.behavior.items()}
    return Mission.model_validate(walk(mission.model_dump(exclude={"behavior"})) | {"behavior": behavior})


def cast_for(mission: Mission, roster: Sequence[Entrant], sides: tuple[str, str]) -> list[Entrant]:
    """Return a numbered roster, with the mission's `waiting` units off the field and its `allies` marked."""
    cast = Cast(roster, sides)
    waiting, allies = cast.places(mission.waiting), cast.places(mission.allies)
    return [
        each.but(arrives=0 if place in waiting else each.arrives, ally=each.ally or (place in allies and not each.side))
        for place, each in enumerate(roster)
    ]
