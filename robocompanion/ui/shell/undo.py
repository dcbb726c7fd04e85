"""The one Undo and Redo: of the library, or of a page's own history unless the library has changed since."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from robocompanion.core.progress import Progress
from robocompanion.store.library import Library
from robocompanion.store.listing import campaign_of, in_trash
from robocompanion.ui.library.bulk import AT_ONCE, carry_out
from robocompanion.ui.page import Undoable

if TYPE_CHECKING:
    from robocompanion.ui.shell.window import MainWindow

VERBS = {-1: "Undo", 1: "Redo"}


class UndoControl(QObject):
    """A direction is -1 to undo and 1 to redo."""

    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        self._lowest = self._highest = 0  # The library's positions since the page's last step.

    def start_afresh(self) -> None:
        """The page has just appeared or taken a step, so that is the latest thing done."""
        self._lowest = self._highest = self._window.library.history.position
        self._window.bar.show_history()

    def _own(self, direction: int) -> Undoable | None:
        history = self._window.library.history
        if direction < 0:
            return None if history.position > self._lowest else self._window.page.history
        return None if history.position < self._highest and history.redo_label else self._window.page.history

    def label(self, direction: int) -> str | None:
        history = self._own(direction) or self._window.library.history
        return history.undo_label if direction < 0 else history.redo_label

    def why_not(self, direction: int) -> str | None:
        return None if self.label(direction) else f"There is nothing to {VERBS[direction].lower()}."

    def step(self, direction: int) -> None:
        window = self._window
        if own := self._own(direction):
            (own.undo if direction < 0 else own.redo)()
            window.bar.show_history()
            return
        verb, label = VERBS[direction], self.label(direction)
        self._highest = max(self._highest, window.library.history.position)

        def change(library: Library, progress: Progress) -> list[str]:
            return (library.history.undo if direction < 0 else library.history.redo)(progress)

        def show(keys: list[str]) -> None:
            if not window.page.history and (key := self._to_show(keys)):
                window.open(key)
            window.toast.tell(f"{verb}ne: {label}")

        carry_out(window.workspace, f"{verb}: {label}", window.library.history.size(redo=direction > 0), change, show)

    def _to_show(self, keys: list[str]) -> str | None:
        """A document that changed, unless the page shows one already, or they are hundreds in this campaign."""
        library = self._window.library
        if len(keys) > AT_ONCE and campaign_of(library, keys[0]) == self._window.workspace.campaign:
            return None
        kept = [key for key in keys[:20] if (campaign := campaign_of(library, key)) and not in_trash(library, campaign)]
        # A fight has a history of its own, which would take over from the next Undo.
        kept = [key for key in kept if not in_trash(library, key) and (e := library.entry(key)) and e.type != "fight"]
        return None if self._window.page.key in keys else next(iter(kept), None)
