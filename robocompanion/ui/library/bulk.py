"""Changes to many documents at once."""

from collections.abc import Callable

from PySide6.QtWidgets import QApplication

from robocompanion.core.progress import Progress, unwatched
from robocompanion.store.library import Library
from robocompanion.ui.workspace import Workspace

AT_ONCE = 300  # Documents that take too little time to need a progress bar.


def carry_out(
    workspace: Workspace,
    label: str,
    size: int,
    change: Callable[[Library, Progress], list[str]],
    on_done: Callable[[list[str]], object] = id,
) -> None:
    """`change` is one action, and returns the ids that it changed. A large one runs aside, and can be cancelled."""

    def finish(keys: list[str]) -> None:
        workspace.announce(keys)
        on_done(keys)

    if size <= AT_ONCE:
        finish(change(workspace.library, unwatched))
        return
    from robocompanion.ui.exchange.work import WorkDialog, with_library

    def close_and_finish(keys: list[str]) -> None:
        dialog.accept()
        workspace.library.file.catch_up()
        finish(keys)

    dialog = WorkDialog(QApplication.activeWindow(), label)
    dialog.task.cancelled.connect(dialog.close)
    dialog.run("Saving", with_library(workspace.library.file.path, change), close_and_finish)
    dialog.open()
