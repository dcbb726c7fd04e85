"""Whom Compare offers to set a unit beside."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import NamedTuple

from robocompanion.core.errors import UserError
from robocompanion.core.game import Game
from robocompanion.core.sheets.sheet import Unit
from robocompanion.core.words import clipped
from robocompanion.store.history import Version
from robocompanion.store.library import Library
from robocompanion.store.listing import Listing
from robocompanion.store.units import unit_of
from robocompanion.ui.editors.history import when
from robocompanion.ui.editors.trying.fights import peers
from robocompanion.ui.workspace import Workspace

SITTING = 12 * 3600  # Seconds. Changes as recent as this count as today's.
MOST_WEIGHED = 40  # Of the library's units, the party's first, to find the nearest in points.


class Opponent(NamedTuple):
    label: str
    read: Callable[[], Unit]  # May raise UserError.


def opponents(workspace: Workspace, unit: Unit, keys: Sequence[str]) -> Iterator[Opponent]:
    """Yields the opponents on offer, the likeliest to be wanted first. `keys` are the ids of the unit's sheets."""
    versions = _earlier_versions(workspace.library, keys)
    as_of = partial(_unit_as_of, workspace.library, workspace.game, keys)
    if versions:
        start = next((each for each in versions if each.time < time.time() - SITTING), versions[-1])
        with suppress(UserError):
            if _changed_today(workspace.library, keys) and _is_another_build(workspace, unit, as_of(start.revision)):
                yield Opponent("Itself, before today’s changes", partial(as_of, start.revision))
    if nearest := _nearest_in_points(workspace, unit, keys):
        yield Opponent(
            f"{clipped(nearest[0].name or 'Unnamed', 60)}, its nearest match in the library", lambda: nearest
        )
    yield Opponent("An ordinary build of the same points", lambda: next(peers(workspace, unit, seed=0)))
    for version in versions:
        yield Opponent(f"As of {when(version)}: {clipped(version.label, 60)}", partial(as_of, version.revision))


def _changed_today(library: Library, keys: Sequence[str]) -> bool:
    return any(library.history.versions(key)[0].time > time.time() - SITTING for key in keys)


def _is_another_build(workspace: Workspace, unit: Unit, earlier: Unit) -> bool:
    """Whether an earlier version differs in battle both from the unit and from a blank one."""
    now, then, blank = (
        [sheet.on_field() for sheet in each]
        for each in (unit, earlier, workspace.game.editing.new_unit(workspace.rules))
    )
    return then != now and any(sheet not in blank for sheet in then)


def _nearest_in_points(workspace: Workspace, unit: Unit, keys: Sequence[str]) -> Unit | None:
    game, rules, library = workspace.game, workspace.rules, workspace.library
    points, gaps = game.generator.points(unit, rules), []
    for entry in islice(Listing(library, workspace.campaign, "sheet"), MOST_WEIGHED):
        with suppress(UserError):  # It is damaged, or cannot fight.
            if entry.id not in keys:
                other = unit_of(game, library.unit(entry.id))
                game.combat.build(other, rules)
                gaps.append((abs(game.generator.points(other, rules) - points), other))
    return min(gaps, key=lambda each: each[0])[1] if gaps else None


def _earlier_versions(library: Library, keys: Sequence[str]) -> list[Version]:
    """List each change to these sheets but the latest, newest first. A change to both is one version."""
    versions = sorted(version for key in keys for version in library.history.versions(key))
    return sorted({(each.time, each.label): each for each in versions}.values(), reverse=True)[1:]


def _unit_as_of(library: Library, game: Game, keys: Sequence[str], revision: int) -> Unit:
    """Read the sheets as they were at a revision. One that is younger than that comes as it began."""
    documents = []
    for key in keys:
        versions = library.history.versions(key)
        then = next((each for each in versions if each.revision <= revision), versions[-1])
        documents.append(library.history.revision(then.revision))
    return unit_of(game, list(filter(None, documents)))
