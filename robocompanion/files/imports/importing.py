"""Carries out a plan, as one action that can be undone."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from enum import StrEnum

from robocompanion.campaign.level_ups.updating import LevelUp, is_same
from robocompanion.core.progress import Progress, unwatched
from robocompanion.files.exports.links import play_relinked, relinked
from robocompanion.files.imports.planning import Arrival, ImportPlan, revision_of
from robocompanion.store.disk.errors import ChangedElsewhere
from robocompanion.store.documents import DamagedDocument, Document, derived_id, new_id, tally
from robocompanion.store.library import Library
from robocompanion.store.listing import in_trash


class Resolution(StrEnum):
    KEEP = "keep"
    REPLACE = "replace"
    BOTH = "both"
    UPDATE = "update"  # A unit gets the player's build and the referee's points. Of anything else, ours is kept.


@dataclass
class ImportOutcome:
    """The incoming documents, by what became of them."""

    added: list[Document] = field(default_factory=list)
    replaced: list[Document] = field(default_factory=list)
    updated: list[Document] = field(default_factory=list)
    copied: list[Document] = field(default_factory=list)
    kept: list[Document] = field(default_factory=list)
    same: list[Document] = field(default_factory=list)

    @property
    def written(self) -> list[Document]:
        return self.added + self.updated + self.replaced + self.copied

    @property
    def message(self) -> str:
        sentences = (
            ("Added {}.", self.added),
            ("Updated {}.", self.updated),
            ("Replaced {}.", self.replaced),
            ("Added {} beside yours, marked “(imported)”.", self.copied),
            ("Kept yours for {}.", self.kept),
            ("Already here: {}.", self.same),
        )
        said = [words.format(tally(each.type for each in documents)) for words, documents in sentences if documents]
        return " ".join(said) or "There is nothing to import."


def carry_out(
    library: Library, plan: ImportPlan, resolve: Callable[[str], Resolution], progress: Progress = unwatched
) -> ImportOutcome:
    """Write what the plan brings. `resolve` is asked about each conflict, by its id."""

    def resolution(key: str) -> Resolution:
        chosen = resolve(key)
        return Resolution.UPDATE if chosen is Resolution.BOTH and plan.arrivals[key].for_players else chosen

    with library.file.transaction(catch_up=True):
        if any(revision_of(library, key) != revision for key, revision in plan.revisions.items()):
            raise ChangedElsewhere
        outcome, plays = ImportOutcome(), {}
        updates = [each for each in plan.level_ups if resolution(_differing(plan, each)) is Resolution.UPDATE]
        updated = {sent.id: new.id for each in updates for sent, new in zip(each.theirs, each.updated, strict=True)}
        copies = _copy_ids(library, plan, lambda key: Resolution.UPDATE if key in updated else resolution(key))
        _note_updates(library, plan, [each for each in updates if each.mine[0].campaign not in copies], outcome)

        def follow(key: str) -> str:
            return copies.get(key) or updated.get(key, key)

        for key, arrival in plan.arrivals.items():
            document = relinked(arrival.document, follow).but(
                id=follow(key), campaign=follow(arrival.document.campaign)
            )
            if key in copies:
                document = document.but(aliases=())  # A copy is another character.
            if key in copies and library.entry(document.id):
                outcome.same.append(document)
            elif key in copies and (document.type == "campaign" or arrival.document.campaign not in copies):
                outcome.copied.append(document.renamed(f"{document.name} (imported)".strip()))
            elif key in updated and key not in copies:
                continue
            elif key in copies or arrival.revision is None:
                outcome.added.append(document)
            elif not arrival.difference:
                outcome.same.append(document)
            elif resolution(key) is Resolution.UPDATE and arrival.for_players:
                outcome.updated.append(document)
            else:
                (outcome.replaced if resolution(key) is Resolution.REPLACE else outcome.kept).append(document)
            if arrival.play:
                plays[document.id] = play_relinked(arrival.play, follow)

        for image in plan.images:
            library.add_image(image)
        if written := outcome.written:
            label = f"Import {tally(each.type for each in written)}"
            library.history.change(label, [*written, *_trash_replaced(library, outcome)], progress=progress)
        for key in (each.id for each in written if each.id in plays):
            progress(0, 0)
            play = plays[key].unpack()
            library.fights.make_room(key)
            library.fights.put(key, play.setup, play.moments, play.position, play.played)
        progress(1, 1)
    return outcome


def _differing(plan: ImportPlan, level_up: LevelUp) -> str:
    """Return the id of the unit's first sheet that is in conflict."""
    return next(each.id for each in level_up.theirs if each.id in plan.arrivals and plan.arrivals[each.id].difference)


def _note_updates(library: Library, plan: ImportPlan, updates: Sequence[LevelUp], outcome: ImportOutcome) -> None:
    """Add the sheets of these level-ups to the outcome."""
    sheets = {sheet.id: (each.game, sheet) for each in updates for sheet in each.updated}  # Pilots may share a machine.
    for key, (game, sheet) in sheets.items():
        if not is_same(game, ours := library.get(key), sheet):
            (outcome.updated if ours else outcome.added).append(sheet)
        elif arrival := plan.arrivals.get(key):
            (outcome.kept if arrival.difference else outcome.same).append(sheet)


def _trash_replaced(library: Library, outcome: ImportOutcome) -> Iterator[Document]:
    """Make a copy in the trash of each replaced fight, which Undo cannot bring back once the new one is played."""
    for fight in outcome.replaced:
        if fight.type == "fight" and (mine := library.get(fight.id)):
            copy = mine.renamed(f"{mine.name} (replaced)").but(id=new_id(), trashed=True)
            with suppress(DamagedDocument):
                library.fights.copy(mine.id, copy.id, copy.name)
                yield copy


def _copy_ids(library: Library, plan: ImportPlan, resolve: Callable[[str], Resolution]) -> dict[str, str]:
    """Choose a new id for each document that comes in beside the library's own.

    A campaign's copy takes all that is in it. A machine's copy takes a copy of its pilot, or nobody would fly it.
    """
    both = (each for each in plan.conflicts if resolve(each.document.id) is Resolution.BOTH)
    copies = {each.document.id: _copy_id(library, each) for each in both}
    for key, each in plan.arrivals.items():
        if each.document.partner in copies and each.revision is not None and not each.difference:
            copies[key] = _copy_id(library, each)
    return copies | {
        key: derived_id(copies[each.document.campaign], key)
        for key, each in plan.arrivals.items()
        if each.document.campaign in copies and each.document.type != "campaign"
    }


def _copy_id(library: Library, arrival: Arrival) -> str:
    """Return the id of the copy that the same import made before, unless the user has since thrown it away."""
    key = derived_id(arrival.fingerprint, arrival.document.id)
    while in_trash(library, key) and not arrival.document.trashed:
        key = derived_id(key)
    return key
