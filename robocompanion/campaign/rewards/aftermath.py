"""Gives the library's sheets what their units earned or spent for good in a fight, and never twice."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from robocompanion.core.rules.fighter import Fighter
from robocompanion.core.sheets.sheet import Sheet
from robocompanion.fight.gains import Gains, Receipt, gains_between, owed, with_gains
from robocompanion.fight.play.history import Fight
from robocompanion.store.documents import DamagedDocument, Document
from robocompanion.store.library import Library

# Before there were receipts, an update left only this label, which has the start of the fight's id.
_OLD_UPDATE = re.compile(r"After .* \((\w{1,6})\)", re.DOTALL)


class Update(NamedTuple):
    """What one sheet has yet to be given."""

    document: Document
    due: Gains
    receipt: Receipt  # As it will be afterwards.


def in_library(library: Library, fight: Fight, units: Iterable[Fighter]) -> list[tuple[Fighter, list[Document]]]:
    """Return the units whose sheets are still in the library, with those sheets. Of several copies, the first.

    Allies are left out, since they earn nothing.
    """
    found: dict[tuple[str, ...], tuple[Fighter, list[Document]]] = {}
    for unit in units:
        sources = fight.setup.roster[unit.entry].sources
        if sources and sources not in found and not (unit.ally and unit.side == 0):
            documents = [each for key in sources if (each := library.get(key)) and not each.trashed]
            if len(documents) == len(sources):
                found[sources] = unit, documents
    return list(found.values())


def updates(library: Library, fight: Fight, units: Iterable[Fighter]) -> Iterator[Update]:
    """Yield what these units' sheets have yet to be given of what the fight has earned or spent."""
    for unit, documents in in_library(library, fight, units):
        copies = fight.game.unit(fight.setup.roster[unit.entry])
        for start, now in zip(copies, fight.game.combat.sheets_after(unit, copies), strict=True):
            document = next((each for each in documents if each.kind == start.kind), None)
            if document and (update := _update(library, fight, document, start, gains_between(start, now))):
                yield update


def updated(fight: Fight, update: Update) -> Document:
    sheet = with_gains(fight.game, update.document.sheet(fight.game), update.due)
    return update.document.holding(sheet).with_receipt(fight.setup.identity, update.receipt)


def _update(library: Library, fight: Fight, document: Document, start: Sheet, earned: Gains) -> Update | None:
    receipt = document.receipt(fight.setup.identity)
    if fight.position < receipt.position and not fight.has_displaced(receipt.moment):
        return None  # The referee is looking back, or this is an earlier copy of the fight.
    given = receipt.gains
    if earned and not (fight.setup.id or receipt.moment):
        given = _given_without_receipt(library, fight, document, start, earned)
        if fight.position < len(fight.moments) - 1 and given:
            return None
    due = owed(earned, given, start)
    receipt = receipt.but(gains=earned, position=fight.position, moment=fight.moment_id(fight.position))
    return Update(document, due, receipt) if due else None


def _given_without_receipt(library: Library, fight: Fight, document: Document, start: Sheet, earned: Gains) -> Gains:
    """Return what version 0.2.0 or earlier gave a sheet from this fight, as the sheet's history shows it."""
    versions = library.history.versions(document.id)

    def sheet_at(place: int) -> Sheet:
        with suppress(DamagedDocument):
            if place < len(versions) and (old := library.history.revision(versions[place].revision)):
                return old.sheet(fight.game)
        return start

    for place, version in enumerate(versions):
        if (label := _OLD_UPDATE.fullmatch(version.label)) and _may_be(library, fight, label[1]):
            return gains_between(sheet_at(place + 1), sheet_at(place))
    # An import brings a sheet without its history, so there the awards themselves must tell.
    for place, version in enumerate(versions):
        if version.label.startswith("Import ") or _OLD_UPDATE.fullmatch(version.label):
            found = gains_between(start, sheet_at(place))
            points = {reason: total for reason, total in found.points.items() if reason in earned.points}
            if _is_unexplained(library, version.label) and (points or earned.fields):
                fields = {name: value for name, value in found.fields.items() if earned.fields.get(name) == value}
                return Gains(points=points, fields=fields)
    return Gains()


def _fights_starting(library: Library, prefix: str) -> list[str]:
    return [each.id for each in library.select("WHERE type = 'fight' AND id GLOB ?", f"{prefix}*")]


def _may_be(library: Library, fight: Fight, prefix: str) -> bool:
    """Whether the fight whose id starts so is this one, or a copy of it."""
    with suppress(DamagedDocument):
        setups = (library.fights.get(key)[0] for key in _fights_starting(library, prefix))
        return any(setup.identity == fight.setup.identity for setup in setups)
    return False


def _is_unexplained(library: Library, label: str) -> bool:
    """Whether a change is an import, or an update from a fight that has since been deleted."""
    update = _OLD_UPDATE.fullmatch(label)
    return not (update and _fights_starting(library, update[1]))
