"""A unit's earlier versions, from those of its sheets."""

from collections.abc import Sequence

from robocompanion.core.game import Game
from robocompanion.core.sheets.sheet import Unit
from robocompanion.store.history import Version
from robocompanion.store.library import Library
from robocompanion.store.units import unit_of


def earlier_versions(library: Library, keys: Sequence[str]) -> list[Version]:
    """List each change to these sheets but the latest, newest first. A change to both is one version."""
    versions = sorted(version for key in keys for version in library.history.versions(key))
    return sorted({(each.time, each.label): each for each in versions}.values(), reverse=True)[1:]


def unit_as_of(library: Library, game: Game, keys: Sequence[str], revision: int) -> Unit:
    """Read the sheets as they were at a revision. One that is younger than that comes as it began."""
    documents = []
    for key in keys:
        versions = library.history.versions(key)
        then = next((each for each in versions if each.revision <= revision), versions[-1])
        documents.append(library.history.revision(then.revision))
    return unit_of(game, list(filter(None, documents)))
