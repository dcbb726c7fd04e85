"""Units in the library: a pilot's document names its machine's as `partner`."""

from collections.abc import Sequence
from typing import Any, Literal, TypeVar

from robocompanion.core.game import Game
from robocompanion.core.rules.roster import Entrant, entrant
from robocompanion.core.sheets.sheet import Unit
from robocompanion.store.documents import Document, Entry, new_document

Stored = TypeVar("Stored", Document, Entry)


def unit_documents(campaign: str, unit: Unit, folder: str = "", party: bool = False) -> list[Document]:
    """Make new documents for a unit's sheets, paired."""
    first, *rest = (new_document(campaign, "sheet", sheet, folder=folder, party=party) for sheet in unit)
    return [first.but(partner=rest[0].id), *rest] if rest else [first]


def first_sheets(sheets: Sequence[Stored]) -> list[Stored]:
    """Leave out each machine whose pilot is among these, since the pilot stands for both."""
    machines = {each.partner for each in sheets}
    return [each for each in sheets if each.id not in machines]


def units_of(sheets: Sequence[Document]) -> list[list[Document]]:
    """Group sheets into units: each pilot with its machine, and any other sheet alone."""
    by_id = {each.id: each for each in sheets}
    return [[each, by_id[each.partner]] if each.partner in by_id else [each] for each in first_sheets(sheets)]


def unit_of(game: Game, documents: Sequence[Document]) -> Unit:
    return tuple(document.sheet(game) for document in documents)


def entrant_of(game: Game, documents: Sequence[Document], side: Literal[0, 1], **details: Any) -> Entrant:
    return entrant(unit_of(game, documents), side, sources=tuple(each.id for each in documents), **details)
