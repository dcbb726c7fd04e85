"""Units in the library: a pilot's document names its machine's as `partner`."""

from collections.abc import Sequence
from typing import Any, Literal

from robocompanion.core.game import Game
from robocompanion.core.rules.roster import Entrant, entrant
from robocompanion.core.sheets.sheet import Unit
from robocompanion.store.documents import Document, new_document


def unit_documents(campaign: str, unit: Unit, folder: str = "", party: bool = False) -> list[Document]:
    """New documents for a unit's sheets, paired."""
    first, *rest = (new_document(campaign, "sheet", sheet, folder=folder, party=party) for sheet in unit)
    return [first.but(partner=rest[0].id), *rest] if rest else [first]


def unit_of(game: Game, documents: Sequence[Document]) -> Unit:
    return tuple(document.sheet(game) for document in documents)


def entrant_of(game: Game, documents: Sequence[Document], side: Literal[0, 1], **details: Any) -> Entrant:
    return entrant(unit_of(game, documents), side, sources=tuple(each.id for each in documents), **details)
