"""Work on many documents at once."""

from collections.abc import Callable
from typing import TypeVar

from robocompanion.core.progress import Progress, unwatched
from robocompanion.store.library import Library
from robocompanion.ui.widgets.work.dialog import WorkDialog, with_library
from robocompanion.ui.workspace import Workspace

T = TypeVar("T")
AT_ONCE = 300  # Documents that take too little time to need a progress bar.


def work_on(
    workspace: Workspace, label: str, size: int, work: Callable[[Library, Progress], T], on_done: Callable[[T], object]
) -> None:
    """A small job is done at once. A large one runs on another thread, shows its progress and can be cancelled."""
    if size <= AT_ONCE:
        on_done(work(workspace.library, unwatched))
        return

    def finish(result: T) -> None:
        dialog.accept()
        on_done(result)

    dialog = WorkDialog(workspace.window, label)
    dialog.task.cancelled.connect(dialog.close)
    dialog.run("Working", with_library(workspace.library.file.path, work), finish)
    dialog.open()


def carry_out(
    workspace: Workspace,
    label: str,
    size: int,
    change: Callable[[Library, Progress], list[str]],
    on_done: Callable[[list[str]], object],
) -> None:
    """Makes a change to the library as one action, by `work_on`. `change` returns the ids that it changed."""

    def work(library: Library, progress: Progress) -> list[str]:
        # The other thread reads all that it needs under the lock, so a setting saved meanwhile does not stop it.
        with library.file.transaction(catch_up=library is not workspace.library):
            return change(library, progress)

    def finish(keys: list[str]) -> None:
        workspace.library.file.catch_up()  # With what the other thread has written.
        workspace.announce(keys)
        on_done(keys)

    work_on(workspace, label, size, work, finish)
