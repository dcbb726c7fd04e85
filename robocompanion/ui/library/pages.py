"""Pages for what has no editor: a preset, something in the trash, and a document that cannot be read."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from datetime import datetime
from functools import partial

from robocompanion.core.errors import UserError
from robocompanion.core.words import capital
from robocompanion.fight.encounter import Encounter
from robocompanion.store.documents import Document, Entry, Episode, Preset
from robocompanion.ui.library import actions
from robocompanion.ui.page import Page
from robocompanion.ui.widgets.buttons import Button, Callback
from robocompanion.ui.widgets.documents.summaries import name_of
from robocompanion.ui.widgets.layouts import column
from robocompanion.ui.widgets.panels import EmptyState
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


def _facts(item: Mapping[str, object]) -> Iterator[str]:
    """Words what a preset of any game holds, such as “Rank 5”."""
    for key, value in item.items():
        label = capital(key.replace("_", " "))
        if isinstance(value, dict):
            if inner := ", ".join(_facts(value)):
                yield f"{label}: {inner}"
        elif isinstance(value, list) and value:
            yield f"{label}: {', '.join(map(str, value))}"
        elif value:
            yield label if value is True else f"{label} {value}"


class PresetPage(_Notice):
    def __init__(self, workspace: Workspace, key: str) -> None:
        super().__init__(workspace, key)
        preset = workspace.library.unit(key)[0].read(Preset)
        holds = " · ".join(_facts({key: value for key, value in preset.item.items() if key != "name"}))
        text = f"{holds}\n\nTo use it, open a sheet and add it to its {preset.kind}.".strip()
        rename = Button("Rename…", lambda: actions.ask_rename(self, workspace, self.entry), icon="edit")
        trash = Button("Move to trash", self.on_entry(actions.trash), icon="trash")
        column(EmptyState("preset", preset.name, text, rename, trash), on=self)


class TrashedPage(_Notice):
    def __init__(self, workspace: Workspace, key: str) -> None:
        super().__init__(workspace, key)
        restore = Button("Restore", self.on_entry(actions.restore), kind="primary", icon="restore")
        delete = Button("Delete", self.on_entry(actions.delete), kind="danger", icon="trash")
        title = f"“{name_of(self.entry)}” is in the trash"
        text = "Restore it to open it again. If you delete it, only Undo can bring it back."
        column(EmptyState("trash", title, text, restore, delete), on=self)


class DamagedPage(_Notice):
    def __init__(self, workspace: Workspace, key: str, error: UserError) -> None:
        super().__init__(workspace, key)
        buttons = [Button("Move to trash", self.on_entry(actions.trash), icon="trash")]
        if last_good := next(self._last_good(), None):
            document, time = last_good
            text = f"Restore the version of {datetime.fromtimestamp(time):%d %b %Y, %H:%M}"
            buttons.insert(0, Button(text, partial(self._restore, document), kind="primary", icon="restore"))
        column(EmptyState("error", f"“{name_of(self.entry)}” cannot be opened", str(error), *buttons), on=self)

    def _last_good(self) -> Iterator[tuple[Document, float]]:
        """Yields the readable versions, newest first, of whichever is damaged: it, its machine or its pilot."""
        library = self.workspace.library
        for entry in filter(None, (self.entry, library.entry(self.entry.partner), *library.pilots_of(self.key))):
            if not self._readable(entry.revision):
                for version in library.history.versions(entry.id):
                    if document := self._readable(version.revision):
                        yield document, version.time

    def _readable(self, revision: int) -> Document | None:
        with suppress(UserError):
            document = self.workspace.library.history.revision(revision)
            if document and document.type == "sheet":
                document.sheet(self.workspace.game)
            elif document and document.type == "encounter":
                document.read(Encounter)
            elif document and document.type == "episode":
                document.read(Episode)
            return document
        return None

    def _restore(self, document: Document) -> None:
        with self.workspace.trying():
            self.workspace.save(f"Restore a version of “{document.name}”", [document])
            self.workspace.show(self.key)
