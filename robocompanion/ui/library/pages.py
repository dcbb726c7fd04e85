"""Pages for what has no editor: a preset, something in the trash, and a document that cannot be read."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial

from robocompanion.core.encounter import Encounter
from robocompanion.core.errors import UserError
from robocompanion.store.documents import Document, Entry, Preset, texts
from robocompanion.ui.library import actions
from robocompanion.ui.page import Page
from robocompanion.ui.widgets.buttons import Button, Callback
from robocompanion.ui.widgets.layouts import column
from robocompanion.ui.widgets.panels import EmptyState
from robocompanion.ui.widgets.summaries import name_of
from robocompanion.ui.workspace import Workspace


class _Notice(Page):
    follows_changes = False

    def __init__(self, workspace: Workspace, key: str) -> None:
        super().__init__(workspace, key)
        entry = workspace.library.entry(key)
        assert entry
        self.entry = entry

    def on_entry(self, action: Callable[[Workspace, list[Entry]], object]) -> Callback:
        def run() -> None:
            with self.workspace.trying():
                action(self.workspace, [self.entry])

        return run


class PresetPage(_Notice):
    def __init__(self, workspace: Workspace, key: str) -> None:
        super().__init__(workspace, key)
        preset = workspace.library.unit(key)[0].read(Preset)
        holds = " · ".join(text for text in texts(preset.item) if text and text != preset.name)
        text = f"{holds}\n\nTo use it, open a sheet and add it to its {preset.kind}.".strip()
        rename = Button("Rename…", lambda: actions.ask_rename(self, workspace, self.entry), icon="edit")
        trash = Button("Move to trash", self.on_entry(actions.trash), icon="trash")
        column(EmptyState("preset", preset.name, text, rename, trash), on=self)


class TrashedPage(_Notice):
    def __init__(self, workspace: Workspace, key: str) -> None:
        super().__init__(workspace, key)
        restore = Button("Restore", self.on_entry(actions.restore), kind="primary", icon="restore")
        delete = Button("Delete for good", self.on_entry(actions.delete), kind="danger", icon="trash")
        title = f"“{name_of(self.entry)}” is in the trash"
        column(EmptyState("trash", title, "Restore it to open it again.", restore, delete), on=self)


class DamagedPage(_Notice):
    def __init__(self, workspace: Workspace, key: str, error: UserError) -> None:
        super().__init__(workspace, key)
        buttons = [Button("Move to trash", self.on_entry(actions.trash), icon="trash")]
        for version in workspace.library.history.versions(key) if self.entry.type == "encounter" else ():
            with suppress(UserError):
                if (document := workspace.library.history.revision(version.revision)) and document.read(Encounter):
                    text = f"Restore the version of {datetime.fromtimestamp(version.time):%d %b %Y, %H:%M}"
                    buttons.insert(0, Button(text, partial(self._restore, document), kind="primary", icon="restore"))
                    break
        column(EmptyState("error", f"“{name_of(self.entry)}” cannot be opened", str(error), *buttons), on=self)

    def _restore(self, document: Document) -> None:
        with self.workspace.trying():
            self.workspace.save(f"Restore a version of “{document.name}”", [document])
