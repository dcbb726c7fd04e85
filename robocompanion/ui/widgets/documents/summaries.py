"""What a list says about a document, beside its name."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from robocompanion.core.errors import UserError
from robocompanion.core.sheets.review import Review, cost_of
from robocompanion.core.sheets.sheet import Unit
from robocompanion.core.words import day
from robocompanion.fight.encounter import Encounter
from robocompanion.looks.pictures import Picture, unit_pictures
from robocompanion.store.documents import Entry, Episode
from robocompanion.store.units import unit_of
from robocompanion.ui.workspace import Workspace


class ListSummary(NamedTuple):
    icon: str
    detail: str
    points: str = ""
    problem: str = ""
    picture: Picture | None = None  # In place of the icon.
    unit: Unit = ()


def name_of(entry: Entry) -> str:
    return entry.name or "Unnamed"


def points_of(reviews: Sequence[Review]) -> str:
    """Words a unit's points. The text is empty in a game that does not price its sheets."""
    return "" if (cost := cost_of(reviews)) is None else str(cost)


def first_error(reviews: Sequence[Review]) -> str:
    return next((error for review in reviews for error in review.errors), "")


def summarize(workspace: Workspace, entry: Entry) -> ListSummary:
    try:
        return _sheet(workspace, entry) if entry.type == "sheet" else _other(workspace, entry)
    except UserError as error:
        return ListSummary("error", "Cannot be read", problem=str(error))


def _sheet(workspace: Workspace, entry: Entry) -> ListSummary:
    game = workspace.game
    unit = unit_of(game, workspace.library.unit(entry.id))
    reviews = game.review(unit, workspace.rules)
    detail = (unit[1].name or "Unnamed") if len(unit) > 1 else game.kind(entry.kind).label
    detail = f"Party · {detail}" if entry.party else detail
    return ListSummary("", detail, points_of(reviews), first_error(reviews), unit_pictures(game, unit).badge, unit)


def _other(workspace: Workspace, entry: Entry) -> ListSummary:
    if entry.type == "fight":
        played = datetime.fromtimestamp(workspace.library.fights.played(entry.id))
        return ListSummary("fight", f"Played {played.day} {played:%b, %H:%M}")
    if entry.type == "encounter" and (document := workspace.library.get(entry.id)):
        groups = document.read(Encounter).groups
        party, enemies = (sum(group.count for group in groups if group.side == side) for side in (0, 1))
        return ListSummary("encounter", f"{party} against {enemies}")
    if entry.type == "episode" and (document := workspace.library.get(entry.id)):
        episode = document.read(Episode)
        return ListSummary("campaign", f"Episode {episode.number} · " * bool(episode.subtitle) + day(episode.date))
    if entry.type == "log":
        return ListSummary("book", "The players’ log")
    return ListSummary(entry.type, entry.kind.capitalize())
