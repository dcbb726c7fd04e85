"""What can be done to the library's documents. Each is one undoable action, and a pilot takes its machine along."""

from collections.abc import Sequence
from contextlib import suppress

from PySide6.QtWidgets import QWidget

from robocompanion.campaign.episodes import copied_to_the_end, journal
from robocompanion.core.progress import Progress, watched
from robocompanion.core.rules.battle import MAX_UNITS
from robocompanion.core.sheets.editing import unused_name, unused_names
from robocompanion.core.sheets.sheet import Unit
from robocompanion.fight.encounter import Encounter
from robocompanion.looks.choosing import keeping_look
from robocompanion.store.documents import DamagedDocument, Document, Entry, new_document
from robocompanion.store.encounters import players_sheets
from robocompanion.store.library import Library
from robocompanion.store.listing import Listing, in_trash, names_like
from robocompanion.store.units import entrant_of, unit_documents
from robocompanion.ui.widgets.dialogs import ask_name
from robocompanion.ui.widgets.documents.model import Folder
from robocompanion.ui.widgets.documents.summaries import name_of
from robocompanion.ui.widgets.work.bulk import carry_out
from robocompanion.ui.workspace import Workspace

_FIGHT_SIZE = 20  # A long fight is as much work to copy as this many sheets.


def _named(entries: Sequence[Entry]) -> str:
    return f"“{name_of(entries[0])}”" if len(entries) == 1 else f"{len(entries)} items"


def _free_name(workspace: Workspace, name: str) -> str:
    return unused_name(name, names_like(workspace.library, workspace.campaign, name))


def _with_machines(library: Library, entries: Sequence[Entry]) -> list[str]:
    """Returns their ids, and those of machines that only they use and that are in or out of the trash with them."""
    keys = dict.fromkeys(entry.id for entry in entries)
    for entry in entries:
        machine = library.entry(entry.partner)
        together = machine and in_trash(library, machine.id) == in_trash(library, entry.id)
        if machine and together and all(pilot.id in keys for pilot in library.pilots_of(machine.id)):
            keys[machine.id] = None
    return list(keys)


def _change(workspace: Workspace, label: str, entries: Sequence[Entry], told: str = "", **changes: object) -> None:
    def change(library: Library, progress: Progress) -> list[str]:
        documents = filter(None, map(library.get, watched(_with_machines(library, entries), progress)))
        return library.history.change(label, [each.but(**changes) for each in documents], progress=progress)

    def tell(_: object) -> None:
        if told:
            workspace.told.emit(told, False)

    carry_out(workspace, label, len(entries), change, tell)


def new_unit(workspace: Workspace, kind: str | None = None, folder: str = "") -> None:
    """Creates and opens a whole unit or, given a kind, that sheet alone."""
    unit = tuple(sheet for sheet in workspace.game.editing.new_unit(workspace.rules) if kind in (None, sheet.kind))
    add_unit(workspace, unit, folder, whole=kind is None)


def add_unit(workspace: Workspace, unit: Unit, folder: str, *, whole: bool = True) -> None:
    """Saves and opens a new unit, or a single sheet, under names that are free."""
    labels = {each.id: each.label.lower() for each in workspace.game.kinds}
    documents = [
        each.renamed(_free_name(workspace, each.name or f"New {labels[each.kind]}"))
        for each in unit_documents(workspace.campaign, unit, folder)
    ]
    workspace.save(f"New {'unit' if whole else labels[unit[0].kind]}", documents)
    workspace.show(documents[0].id)


def new_encounter(workspace: Workspace, episode: str | None = None) -> None:
    encounter = Encounter(name=_free_name(workspace, "New encounter"))
    document = new_document(workspace.campaign, "encounter", encounter, episode=episode)
    workspace.save("New encounter", [document])
    workspace.show(document.id)


def _copy(document: Document) -> Document:
    """Copies a document. A sheet's copy is another character, so it is not in the party and has no career."""
    place = document.model_dump(include={"campaign", "type", "folder", "episode"})
    return Document(body=document.body, **place)


def duplicate(workspace: Workspace, entries: Sequence[Entry]) -> None:
    label, campaign = f"Duplicate {_named(entries)}", workspace.campaign

    def change(library: Library, progress: Progress) -> list[str]:
        fights: list[str] = []
        copies: list[Document] = []
        chapters = journal(library, campaign)
        names = unused_names(map(name_of, entries), names_like(library, campaign, ""))
        for entry, name in zip(watched(entries, progress), names, strict=True):
            if entry.type == "fight":
                fights.append(library.copy_fight(campaign, entry.id, name))
            elif entry.type == "episode":
                chapters.append(copied_to_the_end(library.unit(entry.id)[0], chapters))
                copies.append(chapters[-1].document)
            else:
                first, *machine = map(_copy, library.unit(entry.id))
                copies += [first.renamed(name).but(partner=machine[0].id if machine else None), *machine]
        return fights + (library.history.change(label, copies, progress=progress) if copies else [])

    def show(keys: list[str]) -> None:
        if len(entries) == 1:
            workspace.show(keys[0])
        else:
            workspace.told.emit(f"Duplicated {_named(entries)}.", False)

    size = sum(_FIGHT_SIZE if entry.type == "fight" else 1 for entry in entries)
    carry_out(workspace, label, size, change, show)


def _renamed(workspace: Workspace, document: Document, name: str) -> Document:
    if document.type == "sheet":
        with suppress(DamagedDocument):  # A sheet that cannot be read has no look to keep.
            sheet = document.sheet(workspace.game)
            return document.holding(keeping_look(workspace.game, sheet, sheet.but(name=name)))
    return document.renamed(name)


def ask_rename(parent: QWidget, workspace: Workspace, entry: Entry) -> None:
    def rename(name: str) -> None:
        if name != entry.name and (document := workspace.library.get(entry.id)):
            workspace.save(f"Rename {_named([entry])}", [_renamed(workspace, document, name)])

    ask_name(parent, "Rename", entry.name, "Rename", rename)


def move(workspace: Workspace, entries: Sequence[Entry], folder: str) -> None:
    if entries := [entry for entry in entries if entry.folder != folder]:
        where = f"to “{folder}”" if folder else "out of a folder"
        _change(workspace, f"Move {_named(entries)} {where}", entries, folder=folder)


def set_party(workspace: Workspace, entries: Sequence[Entry], party: bool) -> None:
    label = f"Add {_named(entries)} to the party" if party else f"Take {_named(entries)} out of the party"
    _change(workspace, label, entries, party=party)


def ask_new_folder(parent: QWidget, workspace: Workspace, entries: Sequence[Entry]) -> None:
    ask_name(parent, "Move to a new folder", "", "Move", lambda name: move(workspace, entries, name))


def folder_contents(workspace: Workspace, folder: Folder) -> list[Entry]:
    return list(Listing(workspace.library, workspace.campaign, folder.type).within(folder.name))


def ask_rename_folder(parent: QWidget, workspace: Workspace, folder: Folder) -> None:
    def rename(name: str) -> None:
        if name != folder.name:
            _change(workspace, f"Rename the folder “{folder.title}”", folder_contents(workspace, folder), folder=name)

    ask_name(parent, "Rename the folder", folder.name, "Rename", rename)


def trash(workspace: Workspace, entries: Sequence[Entry]) -> None:
    told = f"Moved {_named(entries)} to the trash."
    _change(workspace, f"Move {_named(entries)} to the trash", entries, told, trashed=True)


def restore(workspace: Workspace, entries: Sequence[Entry]) -> None:
    _change(workspace, f"Restore {_named(entries)}", entries, f"Restored {_named(entries)}.", trashed=False)


def delete(workspace: Workspace, entries: Sequence[Entry]) -> None:
    delete_keys(workspace, _named(entries), _with_machines(workspace.library, entries))


def delete_keys(workspace: Workspace, what: str, keys: Sequence[str]) -> None:
    def change(library: Library, progress: Progress) -> list[str]:
        return library.history.change(label, [], keys, progress=progress)

    label, told = f"Delete {what}", f"Deleted {what}. Only Undo can bring that back."
    carry_out(workspace, label, len(keys), change, lambda _: workspace.told.emit(told, False))


def begin_checks(workspace: Workspace, entries: Sequence[Entry], episode: str | None = None) -> None:
    """Begin a scene, for rolls between battles. Any unit that is not known to be of the party is an enemy."""
    enough = entries[: MAX_UNITS + 1]  # For the fight to refuse, without every sheet of the library being read first.
    library, friends = workspace.library, players_sheets(workspace.library, workspace.campaign)
    units = [library.unit(each.id) for each in enough]
    roster = [
        entrant_of(workspace.game, each, 0 if each[0].id in friends else 1, gauges=each[0].damage) for each in units
    ]
    workspace.begin_fight(_free_name(workspace, "Checks outside combat"), roster, scene=True, episode=episode)
