"""Making, naming and putting away campaigns."""

from contextlib import suppress

from PySide6.QtWidgets import QCheckBox, QWidget

from robocompanion.core.errors import UserError
from robocompanion.core.sheets.editing import unused_name
from robocompanion.fight.encounter import Encounter
from robocompanion.files.sample_missions import samples_with_missions, spare_samples
from robocompanion.store.documents import Campaign, Document, new_campaign
from robocompanion.store.encounters import roster_of, with_names_followed
from robocompanion.store.library import Library
from robocompanion.store.listing import contents, is_empty
from robocompanion.systems import DEFAULT_GAME, GAME_TITLES, load_game
from robocompanion.ui.library import actions
from robocompanion.ui.widgets.dialogs import Dialog, typed_name
from robocompanion.ui.widgets.fields import ComboBox, line_edit
from robocompanion.ui.widgets.text import caption
from robocompanion.ui.workspace import Workspace


def first_workspace(library: Library, preferred: str = "") -> Workspace:
    """Open the preferred campaign, or else any that can be read, or else a new one."""
    for entry in sorted(library.campaigns(), key=lambda each: each.id != preferred):
        with suppress(UserError):
            return Workspace(library, entry.id)
    campaign = new_campaign(Campaign(name="My campaign", game=DEFAULT_GAME))
    library.history.change("New campaign", [campaign], undoable=False)
    return Workspace(library, campaign.id)


def ask_new(parent: QWidget, workspace: Workspace) -> None:
    name, game = line_edit("Name", "New campaign"), ComboBox("Game", GAME_TITLES.items())
    samples = QCheckBox("Start with this game’s sample units and missions")
    samples.setChecked(True)

    def create() -> None:
        chosen = load_game(game.currentData())
        campaign = new_campaign(Campaign(name=typed_name(name.text()), game=chosen.id))
        stock = samples_with_missions(chosen, campaign.id) if samples.isChecked() else []
        workspace.save(f"New campaign “{campaign.name}”", [campaign, *stock])
        workspace.show_campaign(campaign.id)

    items = (caption("Name"), name, caption("Game"), game, samples)
    Dialog(parent, "New campaign", *items, accept="Create", on_accept=create).open()
    name.selectAll()
    name.setFocus()


def ask_rename(parent: QWidget, workspace: Workspace) -> None:
    if entry := workspace.library.entry(workspace.campaign):
        actions.ask_rename(parent, workspace, entry)


def trash(workspace: Workspace) -> None:
    (document,) = workspace.library.unit(workspace.campaign)
    workspace.told.emit(f"Moved “{document.name}” to the trash. The Campaign menu can restore it.", False)
    workspace.save(f"Move “{document.name}” to the trash", [document.but(trashed=True)])


def restore(workspace: Workspace, key: str) -> None:
    (document,) = workspace.library.unit(key)
    workspace.save(f"Restore “{document.name}”", [document.but(trashed=False)])
    workspace.show_campaign(key)


def delete(workspace: Workspace, key: str) -> None:
    (document,) = workspace.library.unit(key)
    actions.delete_keys(workspace, f"“{document.name}” and all in it", contents(workspace.library, key))


def add_samples(workspace: Workspace) -> Document:
    """Add the game's samples in place of another edition's, and return the sample battle."""
    library, game, campaign, rules = workspace.library, workspace.game, workspace.campaign, workspace.rules
    found = () if is_empty(library, campaign) else spare_samples(library, game, campaign, rules)
    spare = {each.id: each for each in found}
    taken = [each.name for each in library.entries(campaign, "encounter") if each.id not in spare]
    documents = [
        each.renamed(unused_name(each.name, taken)) if each.type == "encounter" else each
        for each in samples_with_missions(game, campaign, rules)
    ]
    workspace.save("Add the samples", [*documents, *(each.but(trashed=True) for each in spare.values())])
    if spare:
        workspace.told.emit("Added the samples. The other edition’s are in the trash, but for any that you use.", False)
    return documents[-1]


def play(workspace: Workspace, document: Document) -> None:
    encounter = with_names_followed(workspace.library, workspace.game, document.read(Encounter))
    roster = roster_of(workspace.library, workspace.game, encounter)
    workspace.begin_fight(
        encounter.name, roster, encounter.sides, encounter.notes, mission=encounter.mission, encounter=document.id
    )
