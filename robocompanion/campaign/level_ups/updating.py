"""Brings a character up to date from another version of it. The build is the player's, and the points the referee's.

The referee's sheet has fingerprints of the build that was last `taken` from the player, and the player's has those of
the one last `received`. By them, a player's library tells what was changed at home from what the referee has changed.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple
from zlib import crc32

from pydantic_core import to_json

from robocompanion.core.game import Game
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Look, Sheet
from robocompanion.looks.choosing import keeping_look, look_of
from robocompanion.store.documents import DamagedDocument, Document
from robocompanion.store.library import Library
from robocompanion.store.units import unit_of

PICTURE = ("portrait", "look")  # A stat block says nothing of these.
MOST_ALIASES = 20


class LevelUp(NamedTuple):
    """A unit as the library has it, as it was sent, and as it would be once brought up to date."""

    game: Game
    rules: Rules
    from_referee: bool
    mine: Sequence[Document]
    theirs: Sequence[Document]
    updated: Sequence[Document]  # In step with `theirs`.

    @property
    def name(self) -> str:
        return self.mine[0].name or "Unnamed"


def fingerprints(body: Mapping[str, Any]) -> dict[str, int]:
    return {name: crc32(to_json(value)) for name, value in body.items()}


def known_also_as(*keys: str) -> tuple[str, ...]:
    """Return these aliases, each once, with the latest last."""
    return tuple(reversed(dict.fromkeys(reversed(keys))))[-MOST_ALIASES:]


def level_up(
    library: Library,
    game: Game,
    rules: Rules,
    theirs: Sequence[Document],
    *,
    from_referee: bool,
    arriving: Collection[str],
) -> LevelUp:
    """Work out the update of a unit, of which the library has at least one sheet. Raises UserError if it is damaged.

    `arriving` are the ids of all that is being imported.
    """
    theirs = _whole_unit(library, theirs)
    stored = [library.get(each.id) for each in theirs]
    current = library.unit(theirs[0].id) or list(filter(None, stored))
    mine = [ours or _counterpart(library, each, current, arriving) for each, ours in zip(theirs, stored, strict=True)]
    if from_referee:
        builds = [_with_home_changes(library, game, ours, sent) for ours, sent in zip(mine, theirs, strict=True)]
    else:
        builds = [_their_build(game, ours, sent) for ours, sent in zip(mine, theirs, strict=True)]
    sheets = game.growth.with_earnings(tuple(builds), unit_of(game, theirs if from_referee else mine), rules)
    updated = [
        _updated(ours, sent, sheet, from_referee) if sent.id in arriving else ours.holding(sheet)
        for ours, sent, sheet in zip(mine, theirs, sheets, strict=True)
    ]
    has_moved_at_home = from_referee and current[1:] and {current[1].id}.isdisjoint(arriving) and stored[-1]
    if updated[1:] and not has_moved_at_home:
        updated[0] = updated[0].but(partner=updated[1].id)
    return LevelUp(game, rules, from_referee, current, theirs, updated)


def _whole_unit(library: Library, theirs: Sequence[Document]) -> list[Document]:
    """Complete a sheet that was sent alone with its partner here, since the two share their points."""
    if theirs[1:]:
        return list(theirs)
    pilots = library.pilots_of(theirs[0].id)
    pilot = library.unit(pilots[0].id)[:1] if len(pilots) == 1 else []
    return [*pilot, *theirs, *library.unit(theirs[0].id)[1:]]


def _counterpart(library: Library, sent: Document, current: Sequence[Document], arriving: Collection[str]) -> Document:
    """Return the sheet whose points go to one that is new here: a pilot's new machine has those of the old one."""
    old = next((each for each in current if each.kind == sent.kind), None)
    if old is None:
        return sent
    is_still_needed = old.id in arriving or library.pilots_of(old.id)[1:]
    return old.but(id=sent.id, aliases=()) if is_still_needed else old


def _their_build(game: Game, mine: Document, theirs: Document) -> Sheet:
    ours, sent = mine.sheet(game), theirs.sheet(game)
    if sent.portrait and sent.portrait != ours.portrait:  # It brings its own crop.
        ours = ours.but(portrait=sent.portrait, look=look_of(game, ours).but(crop=(sent.look or Look()).crop))
    sent = sent.but(notes=sent.notes or ours.notes, lines=sent.lines or ours.lines)  # A post often leaves these out.
    return keeping_look(game, ours, sent.but(portrait=ours.portrait, look=None))


def _with_home_changes(library: Library, game: Game, mine: Document, theirs: Document) -> Sheet:
    """Return the referee's sheet, but for each field that has been changed at home."""
    ours, sent = mine.sheet(game), theirs.sheet(game)
    now = fingerprints(ours.model_dump(mode="json"))
    shared = _last_shared(library, game, mine, theirs)
    if shared:
        changed = {name: value for name, value in ours if now[name] != shared.get(name, now[name])}
    else:  # Nothing tells who changed what, so all that is filled in here stays.
        changed = {name: value for name, value in ours if value is not None}
    return sent.but(**changed)


def _last_shared(library: Library, game: Game, mine: Document, theirs: Document) -> dict[str, int]:
    """Return the fingerprints of the build that the referee last took from here, or else of the one last received."""
    taken = {name: each for name, each in theirs.taken.items() if name not in PICTURE}
    for version in _versions_since_received(library, game, mine) if taken else ():
        if taken.items() <= version.items():
            # A picture that did not travel, or that the referee did not take, is still this library's own.
            pictures = mine.received or fingerprints(dict.fromkeys(PICTURE))
            return version | {name: pictures[name] for name in PICTURE if name in pictures}
    return mine.received


def _versions_since_received(library: Library, game: Game, mine: Document) -> Iterator[dict[str, int]]:
    for version in library.history.versions(mine.id):
        with suppress(DamagedDocument):
            if (old := library.history.revision(version.revision)) is None or old.received != mine.received:
                return
            yield fingerprints(old.sheet(game).model_dump(mode="json"))


def _updated(mine: Document, theirs: Document, sheet: Sheet, from_referee: bool) -> Document:
    aliases = [*mine.aliases, *theirs.aliases, *([theirs.id] if theirs.id != mine.id else [])]
    updated = mine.holding(sheet).but(aliases=known_also_as(*aliases))
    if not from_referee:
        return updated.but(taken=theirs.taken, trashed=mine.trashed and theirs.trashed)
    return updated.but(
        received=theirs.received, party=theirs.party, player=theirs.player, damage=theirs.damage, record=theirs.record
    )


def is_same(game: Game, mine: Document | None, updated: Document) -> bool:
    """Whether an update would change nothing that anyone can see."""
    unseen = {"aliases": updated.aliases, "taken": updated.taken, "received": updated.received}
    return mine is not None and mine.holding(mine.sheet(game)).but(**unseen) == updated
