"""The list of backups, from the main window or from the message that the library will not open."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QTimer, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QDialog, QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from robocompanion.core.errors import UserError
from robocompanion.store.disk import backups
from robocompanion.store.disk.mirror import MirroredFile
from robocompanion.store.disk.places import backups_folder
from robocompanion.store.documents import tally
from robocompanion.ui import theme
from robocompanion.ui.campaign.actions import first_workspace
from robocompanion.ui.shell.window import MainWindow
from robocompanion.ui.widgets.buttons import Button
from robocompanion.ui.widgets.dialogs import Dialog
from robocompanion.ui.widgets.layouts import fit
from robocompanion.ui.widgets.panels import EmptyState
from robocompanion.ui.widgets.text import paragraph, set_refusal
from robocompanion.ui.widgets.work.dialog import WorkDialog
from robocompanion.ui.widgets.work.tasks import TaskProgress

REASONS = {
    backups.AUTOMATIC: "Automatic",
    backups.BY_HAND: "By hand",
    backups.BEFORE_UPDATE: "Before an update",
    backups.REPLACED: "Replaced by a restore",
    backups.DISPLACED: "Replaced by another program",
}


class Listed(NamedTuple):
    backup: backups.Backup
    holds: str | None  # None if it cannot be read.


def show_backups(window: MainWindow) -> None:
    file = window.library.file

    def restore(staged: Path) -> None:
        window.open("")
        file.close()
        try:
            backups.restore(file.path, staged)
        finally:
            file.open()
        window.open_campaign(first_workspace(window.library, window.workspace.campaign).campaign)
        window.toast.tell("The backup is restored. The library that it replaced is now among the backups.")

    dialog = BackupsDialog(window, file.path, restore)
    dialog.buttons.insertWidget(0, Button("Back up now", dialog.back_up, icon="add"))
    dialog.open()


def watch_for_replacement(window: MainWindow, file: MirroredFile) -> None:
    """When another program replaces the library, the window says so and shows the new one."""
    file.on_replaced = lambda: QTimer.singleShot(0, window, partial(_show_replacement, window, file))


def _show_replacement(window: MainWindow, file: MirroredFile) -> None:
    if file.is_waiting:
        now = "There is no library that can be opened in its place. Nothing can be saved until there is, or until you "
        now += "restore your version."
    else:
        now = "The window now shows the new file."
        with window.workspace.trying():
            file.catch_up()
            window.open_campaign(first_workspace(window.library, window.workspace.campaign).campaign)
        window.toast.hide()
    what = f"Another program, such as a sync tool, has replaced or removed {file.path.name}. {now}"
    if earlier := window.findChild(_ReplacedDialog):
        earlier.reject()
    _ReplacedDialog(window, what).open()


class _ReplacedDialog(Dialog):
    def __init__(self, window: MainWindow, what: str) -> None:
        kept = f"Your version, with all your work, is kept among the backups as “{REASONS[backups.DISPLACED]}”."
        super().__init__(window, "The library was replaced", paragraph(what, "text"), paragraph(kept, "text"))
        self.buttons.insertWidget(0, Button("Show the backups…", self.accept, icon="restore"))
        self.accepted.connect(partial(show_backups, window))


def _when(time: datetime) -> str:
    local = time.astimezone()
    return f"{local:%a} {local.day} {local:%b %Y, %H:%M:%S}"


def _list(library: Path, progress: TaskProgress) -> list[Listed]:
    found: list[Listed] = []
    for done, backup in enumerate(every := backups.backups_of(library)):
        progress(done, len(every))
        try:
            found.append(Listed(backup, tally(backups.contents_of(backup))))
        except UserError:
            found.append(Listed(backup, None))
    return found


class BackupsDialog(WorkDialog):
    """Lists the backups. Its `restore` is given a staged copy of the chosen one, to put in the library's place."""

    def __init__(self, parent: QWidget, library: Path, restore: Callable[[Path], object]) -> None:
        self.view = QTreeWidget()
        self._empty = EmptyState("history", "No backups yet", "They are made automatically while the app is open.")
        about = paragraph("Restoring replaces the whole library. The one that it replaces is kept in this list.")
        super().__init__(parent, "Backups", about, (self.view, 1), (self._empty, 1), accept="Restore")
        self._library, self._restore = library, restore
        self._listed: list[Listed] = []
        self.view.setAccessibleName("Backups")
        self.view.setHeaderLabels(["Made", "Why", "Holds"])
        self.view.setRootIsDecorated(False)
        self.view.setStyleSheet("QTreeView::item { border: none; padding: 6px 12px 6px 4px; }")
        self.view.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.view.currentItemChanged.connect(self._follow_choice)
        folder = QUrl.fromLocalFile(backups_folder(library))
        self._folder = Button("Show the folder", lambda: QDesktopServices.openUrl(folder), icon="folder")
        self.buttons.insertWidget(0, self._folder)
        self.accept_button.setDefault(False)  # Not on a stray Enter.
        self._empty.hide()
        fit(self, theme.px(820), theme.px(480))
        self._follow_choice()
        self.run("Reading the backups", partial(_list, library), self._show)

    def back_up(self) -> None:
        library = self._library

        def work(progress: TaskProgress) -> list[Listed]:
            backups.back_up(library, backups.BY_HAND)
            return _list(library, progress)

        self.run("Backing up", work, self._show)

    def _show(self, listed: list[Listed]) -> None:
        self.view.clear()
        self._listed = listed
        for backup, holds in listed:
            QTreeWidgetItem(
                self.view, [_when(backup.time), REASONS.get(backup.reason, backup.reason), holds or "Damaged"]
            )
        self.view.setVisible(bool(listed))
        self._empty.setVisible(not listed)
        set_refusal(self._folder, None if listed else "There are no backups yet.")
        good = (place for place, (backup, holds) in enumerate(listed) if holds and backup.reason != backups.REPLACED)
        if item := self.view.topLevelItem(next(good, 0)):
            self.view.setCurrentItem(item)
            self.view.setFocus()

    @property
    def _chosen(self) -> Listed | None:
        place = self.view.currentIndex().row()
        return self._listed[place] if place >= 0 else None

    def _follow_choice(self) -> None:
        chosen = self._chosen
        why_not = "First select a backup." if not chosen else None if chosen.holds else "This one is damaged."
        set_refusal(self.accept_button, why_not)

    def accept(self) -> None:
        if chosen := self._chosen:
            library, source = self._library, chosen.backup.path
            self.run("Checking the backup", lambda _: backups.stage(library, source), self._finish)

    def _finish(self, staged: Path) -> None:
        try:
            self._restore(staged)
        except UserError as error:
            self.fail(str(error))
        else:
            QDialog.accept(self)


def offer_restore(refusal: QDialog, library: Path) -> None:
    """Open the list of backups. Once one is restored, `refusal` is accepted, which opens the library."""
    dialog = BackupsDialog(refusal, library, partial(backups.restore, library))
    dialog.accepted.connect(refusal.accept)
    dialog.open()
