"""Dialogs for slow work that can be cancelled, and for choosing files."""

import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from robocompanion.core.errors import UserError
from robocompanion.store.library import Library
from robocompanion.ui.widgets.dialogs import Dialog
from robocompanion.ui.widgets.layouts import Item
from robocompanion.ui.widgets.work.tasks import TaskBar, TaskProgress

T = TypeVar("T")
LAST_FOLDER = "last-folder"


class WorkDialog(Dialog):
    """A dialog that runs slow work on a thread. Closing it cancels the work."""

    def __init__(self, parent: QWidget | None, title: str, *items: Item, accept: str = "") -> None:
        self.task = TaskBar()
        super().__init__(parent, title, *items, self.task, accept=accept)
        self.task.failed.connect(self.fail)
        self.rejected.connect(self.task.cancel)
        self.problem.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)

    def run(self, label: str, work: Callable[[TaskProgress], T], on_done: Callable[[T], object]) -> None:
        self.problem.hide()
        self.task.run(label, work, on_done)


def with_library(path: Path, work: Callable[[Library, TaskProgress], T]) -> Callable[[TaskProgress], T]:
    """Wraps work for another thread, so that it opens a connection of its own to the library."""

    def run(progress: TaskProgress) -> T:
        with Library(path) as library:
            return work(library, progress)

    return run


def last_folder(library: Library) -> str:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return str(library.setting(LAST_FOLDER, documents))


def choose_files(
    parent: QWidget,
    library: Library,
    title: str,
    on_chosen: Callable[[list[Path]], object],
    save_as: str = "",
    kinds: str = "Exported files and stat blocks (*.json *.txt *.md)",
) -> None:
    """Asks for files to read or, given `save_as`, for one to write, starting in the folder that was used last."""
    stem, _, suffix = save_as.rpartition(".")
    kinds = f"{suffix.upper()} files (*.{suffix})" if save_as else kinds
    dialog = QFileDialog(parent, title, last_folder(library), f"{kinds};;All files (*)")
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if save_as:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffix)
        safe = re.sub(r"[^\w -]+", " ", stem)[:60].strip()
        dialog.selectFile(f"{safe or 'Unnamed'}.{suffix}")
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)

    def chosen() -> None:
        paths = [Path(name) for name in dialog.selectedFiles()]
        with suppress(UserError):  # A full disk must not stop an export to another.
            library.set_setting(LAST_FOLDER, str(paths[0].parent))
        on_chosen(paths)

    dialog.accepted.connect(chosen)
    dialog.open()
