"""Decides what Undo and Redo act on: the library, or the history of the page that is showing."""

from typing import Protocol

from PySide6.QtCore import QObject, Signal

from robocompanion.core.progress import Progress
from robocompanion.store.library import Library
from robocompanion.ui.widgets.work.bulk import carry_out
from robocompanion.ui.workspace import Workspace

VERBS = {-1: "Undo", 1: "Redo"}


class Undoable(Protocol):
    @property
    def undo_label(self) -> str | None: ...

    @property
    def redo_label(self) -> str | None: ...

    def undo(self) -> object: ...

    def redo(self) -> object: ...


class UndoControl(QObject):
    """Undo takes back the library's changes since the page's last step, and then the page's own steps.

    A direction is -1 to undo and 1 to redo.
    """

    changed = Signal()
    library_stepped = Signal(str, list)  # What to tell the user, and the ids of the documents that changed.
    own: Undoable | None = None  # The page's history, if it has one.

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace, self._history = workspace, workspace.library.history
        self.start_afresh()

    def start_afresh(self) -> None:
        """Notes that the page has just appeared or taken a step, which makes that the latest thing done."""
        self._lowest = self._highest = self._history.position  # The library's range of positions since then.
        self.changed.emit()

    def _own_next(self, direction: int) -> Undoable | None:
        if direction < 0:
            return None if self._history.position > self._lowest else self.own
        return None if self._history.position < self._highest and self._history.redo_label else self.own

    def label(self, direction: int) -> str | None:
        history = self._own_next(direction) or self._history
        return history.undo_label if direction < 0 else history.redo_label

    def why_not(self, direction: int) -> str | None:
        return None if self.label(direction) else f"There is nothing to {VERBS[direction].lower()}."

    def step(self, direction: int) -> None:
        if own := self._own_next(direction):
            (own.undo if direction < 0 else own.redo)()
            return
        verb, label = VERBS[direction], self.label(direction)
        self._highest = max(self._highest, self._history.position)

        def change(library: Library, progress: Progress) -> list[str]:
            return (library.history.undo if direction < 0 else library.history.redo)(progress)

        def tell(keys: list[str]) -> None:
            self.library_stepped.emit(f"{verb}ne: {label}", keys)

        with self._workspace.trying():
            carry_out(self._workspace, f"{verb}: {label}", self._history.size(redo=direction > 0), change, tell)
