"""Items of a list that the campaign keeps for reuse. A preset's kind is the name of its list's field."""

from contextlib import suppress

from pydantic import ValidationError

from robocompanion.core.sheets.sheet import Model
from robocompanion.files.samples import stock_presets
from robocompanion.store.documents import DamagedDocument, Preset, new_document
from robocompanion.ui.editors.parts.place import Place


def saved_presets(at: Place, model: type[Model]) -> list[Model]:
    workspace, items = at.draft.workspace, []
    assert workspace
    for entry in workspace.library.entries(workspace.campaign, "preset", kind=str(at.field[-1])):
        with suppress(DamagedDocument, ValidationError):  # One damaged preset must not hide the others.
            if document := workspace.library.get(entry.id):
                items.append(model.model_validate(document.read(Preset).item))
    return items


def stock_items(at: Place, model: type[Model]) -> list[Model]:
    """Returns the game's own presets for this list."""
    presets = stock_presets(at.draft.game, at.draft.rules)
    return [model.model_validate(each.item) for each in presets if each.kind == at.field[-1]]


def save_preset(at: Place, name: str, item: Model) -> None:
    """Saves an item as a preset, in place of any preset of the same name."""
    workspace, kind = at.draft.workspace, str(at.field[-1])
    assert workspace
    preset = Preset(name=name, kind=kind, item=item.model_dump(mode="json"))
    with workspace.trying():
        entries = workspace.library.entries(workspace.campaign, "preset", kind=kind)
        replaced = [entry.id for entry in entries if entry.name == name]
        workspace.save(f"Save the preset {name}", [new_document(workspace.campaign, "preset", preset)], replaced)
        workspace.told.emit(f"{'Replaced' if replaced else 'Saved'} the preset “{name}”.", False)
