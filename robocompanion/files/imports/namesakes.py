"""Finds the library's own sheets behind incoming ones: by their ids, else by their names."""

from collections import Counter, defaultdict, deque
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from pydantic_core import to_json

from robocompanion.campaign.level_ups.updating import PICTURE, known_also_as
from robocompanion.core.game import Game
from robocompanion.core.words import folded
from robocompanion.looks.choosing import keeping_look
from robocompanion.store.documents import DamagedDocument, Document, Entry
from robocompanion.store.library import Library
from robocompanion.store.units import units_of

Name = tuple[str, str]  # A sheet's kind, and its name without regard to case or spacing.
Places = dict[str, Document]  # By the id of each incoming sheet, the library's sheet whose place it takes.

MOST_CANDIDATES = 20
MOST_IN_A_PARTY = 50  # A batch of more units is a bestiary, whose names are often alike by design.


class Candidate(NamedTuple):
    id: str  # Of a unit's first sheet.
    label: str


class Doubt(NamedTuple):
    """An incoming unit that may be one of the library's, or may be new."""

    unit: Sequence[Document]
    candidates: list[Candidate]


class Matches(NamedTuple):
    places: Places
    certain: set[str]  # The incoming sheets that are matched by id, or that the user has answered for.


def _said(sheet: Document) -> dict[str, object]:
    return {field: value for field, value in sheet.body.items() if field not in PICTURE}


def content(unit: Sequence[Document]) -> bytes:
    """Return all that a stat block says of a unit, for comparing it with another."""
    return to_json([_said(each) for each in unit])


def find_namesakes(
    library: Library,
    campaign: str,
    sheets: Sequence[Document],
    answers: Mapping[str, str] | None = None,
    taken: Collection[str] = (),
) -> Matches:
    """Match incoming sheets to the campaign's, but for those that are `taken`.

    `answers` are the user's, by the id of a unit's first sheet: the library's sheet that it is, or "" for none.
    """
    entries = {entry.id: entry for entry in library.entries(campaign, "sheet") if entry.id not in taken}
    places = _match_ids(library, campaign, entries, sheets)
    certain, units = {*places, *(answers or {})}, []
    for unit in units_of([each for each in sheets if not each.trashed]):
        if (answer := (answers or {}).get(unit[0].id)) is None:
            units.append(unit)
        elif answer in entries:
            pairs = zip(unit, library.unit(answer), strict=False)
            places |= {each.id: ours for each, ours in pairs if each.id not in places and each.kind == ours.kind}
    matched = {each.id for each in places.values()}
    free = {key: entry for key, entry in entries.items() if key not in matched}
    places |= _match_units(library, free, [unit for unit in units if all(each.id not in places for each in unit)])
    unmatched = [unit for unit in units if any(each.id not in places for each in unit)]
    return Matches(_match_changed_pairs(library, entries, unmatched, places) | places, certain)


def adopted(game: Game, sheet: Document, ours: Document, *, is_text: bool) -> Document:
    """Return an incoming sheet as it would be in the place of ours, but for its id and links.

    A stat block keeps all that it cannot say, such as the folder, the portrait, the look and a lone pilot's machine.
    """
    if not is_text:
        if sheet.id == ours.id and not ours.aliases:
            return sheet
        aliases = known_also_as(*ours.aliases, *sheet.aliases, sheet.id)
        return sheet.but(aliases=aliases, folder=ours.folder, party=ours.party or sheet.party)
    with suppress(DamagedDocument):  # A sheet that cannot be read has no look to keep.
        sheet = sheet.holding(keeping_look(game, ours.sheet(game), sheet.sheet(game)))
    body = sheet.body | {"portrait": ours.body.get("portrait")}
    return ours.but(id=sheet.id, body=body, partner=sheet.partner or ours.partner, taken={})


def doubts(
    library: Library, campaign: str, sheets: Sequence[Document], matches: Matches, *, only_party: bool
) -> Iterator[Doubt]:
    """Yield the units whose names fit several of the campaign's, or nearly fit one.

    A near fit is a longer or shorter form of the name, or the same machine. With `only_party`, others are no near fit.
    """
    entries = {entry.id: entry for entry in library.entries(campaign, "sheet")}
    matched = {each.id for each in matches.places.values()}
    spare: dict[Name, list[Entry]] = defaultdict(list)
    for entry in (each for each in entries.values() if each.name and each.id not in matched):
        spare[_name(entry)].append(entry)
    near = [entry for alike in spare.values() for entry in alike if entry.party or not only_party]
    units = units_of([each for each in sheets if not each.trashed])
    twins = Counter(_name(unit[0]) for unit in units)
    for unit in (unit for unit in units if unit[0].id not in matches.certain and twins[_name(unit[0])] == 1):
        candidates = spare.get(_name(unit[0]), [])
        if ours := matches.places.get(unit[0].id):
            if not candidates or content(library.unit(ours.id)[: len(unit)]) == content(unit):
                continue
            machine = entries.get(ours.partner or "")
            rivals = [each for each in candidates if not unit[1:] or _flies(each, machine, entries)]
            candidates = [entries[ours.id], *rivals] if rivals else []
        elif not candidates and len(units) <= MOST_IN_A_PARTY:
            candidates = [each for each in near if _is_near(unit, each, entries)]
        if candidates:
            likeliest = sorted(candidates, key=lambda each: not each.party)[:MOST_CANDIDATES]
            yield Doubt(unit, [_candidate(each, entries) for each in likeliest])


def unit_name(unit: Sequence[Document | Entry]) -> str:
    return " in ".join(each.name or "Unnamed" for each in unit)


def _candidate(first: Entry, entries: dict[str, Entry]) -> Candidate:
    name = unit_name([first, entries[first.partner]] if first.partner in entries else [first])
    where = "the party" if first.party else first.folder
    return Candidate(first.id, f"{name} ({where})" if where else name)


def _flies(pilot: Entry, machine: Document | Entry | None, entries: dict[str, Entry]) -> bool:
    """Whether the pilot's machine has the name of this one."""
    own = entries.get(pilot.partner or "")
    return bool(own and machine and own.name and _name(own) == _name(machine))


def _is_near(unit: Sequence[Document], ours: Entry, entries: dict[str, Entry]) -> bool:
    one, other = (set(folded(each.name).split()) for each in (unit[0], ours))
    is_alike = bool(one and other) and (one <= other or other <= one)
    return ours.kind == unit[0].kind and (is_alike or (bool(unit[1:]) and _flies(ours, unit[1], entries)))


def _match_ids(library: Library, campaign: str, entries: dict[str, Entry], sheets: Sequence[Document]) -> Places:
    """Match sheets that share an id, their own or an alias."""
    known = {alias: each.id for each in library.documents(campaign, "sheet", '"aliases":["') for alias in each.aliases}
    known |= {key: key for key in entries}
    places: Places = {}
    taken = set()
    for sheet in sheets:
        found = (entries.get(known.get(key, "")) for key in (*reversed(sheet.aliases), sheet.id))
        if entry := next((each for each in found if each and each.kind == sheet.kind and each.id not in taken), None):
            places[sheet.id] = library.unit(entry.id)[0]
            taken.add(entry.id)
    return places


def _match_units(library: Library, entries: dict[str, Entry], units: Sequence[Sequence[Document]]) -> Places:
    """Match each unit to one that has all of its names, an identical one if there is one."""
    alike: dict[object, deque[list[Document]]] = defaultdict(deque)
    for ours in _units_named(library, entries, {_names(unit) for unit in units}):
        alike[content(ours)].append(ours)
        alike[_names(ours)].append(ours)
    places: Places = {}
    taken: set[str] = set()
    for likeness in (content, _names):
        for unit in units:
            waiting = alike[likeness(unit)]
            while waiting and unit[0].id not in places:
                if taken.isdisjoint(keys := [each.id for each in waiting[0]]):
                    taken.update(keys)
                    places |= {each.id: place for each, place in zip(unit, waiting[0], strict=True)}
                waiting.popleft()
    return places


def _match_changed_pairs(
    library: Library, entries: dict[str, Entry], units: Sequence[Sequence[Document]], matched: Places
) -> Places:
    """Match the pilots who have changed machines, and the machines that have gained pilots.

    A name that several sheets share, or none, matches nothing. Another pilot's machine is never taken over: it
    matches only where it is identical and the incoming pilot is known.
    """
    taken = {each.id for each in matched.values()}
    piloted = {entry.partner for entry in entries.values()}
    free: dict[Name, list[str]] = defaultdict(list)
    for entry in entries.values():
        if entry.name and entry.id not in taken:
            free[_name(entry)].append(entry.id)

    def namesake(sheet: Document) -> Document | None:
        keys = free[_name(sheet)]
        return library.get(keys[0]) if len(keys) == 1 and keys[0] not in taken else None

    places: Places = {}
    for pilot, machine in (unit for unit in units if len(unit) == 2):
        if our_pilot := matched.get(pilot.id) or namesake(pilot):
            places[pilot.id] = our_pilot
            taken.add(our_pilot.id)
        ours = None if machine.id in matched else namesake(machine)
        is_known = ours and our_pilot and (our_pilot.partner == ours.id or content([ours]) == content([machine]))
        if ours and (ours.id not in piloted or is_known):
            places[machine.id] = ours
            taken.add(ours.id)
    return places


def _units_named(
    library: Library, entries: dict[str, Entry], wanted: set[tuple[Name, ...]]
) -> Iterator[list[Document]]:
    for entry in entries.values():
        for unit in ([entry], *([[entry, entries[entry.partner]]] if entry.partner in entries else [])):
            if _names(unit) in wanted:
                yield library.unit(entry.id)[: len(unit)]


def _name(sheet: Document | Entry) -> Name:
    return sheet.kind, " ".join(sheet.name.casefold().split())


def _names(unit: Sequence[Document | Entry]) -> tuple[Name, ...]:
    return tuple(map(_name, unit))
