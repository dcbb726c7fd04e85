"""The commands that take units' pictures out of the app: as tokens in a folder, or as a card on the clipboard."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog

from robocompanion.core.errors import UserError
from robocompanion.core.progress import Progress, unwatched, watched
from robocompanion.core.words import counted
from robocompanion.looks.pictures import unit_pictures
from robocompanion.looks.tokens import USUAL_SIZE, token, token_paths
from robocompanion.printing.card_image import card_image
from robocompanion.store.disk.whole_files import replacing
from robocompanion.store.documents import Entry
from robocompanion.store.library import Library
from robocompanion.store.units import first_sheets, unit_of
from robocompanion.ui.files.printing.selection import job_for
from robocompanion.ui.shell.window import MainWindow
from robocompanion.ui.widgets.work.bulk import work_on
from robocompanion.ui.widgets.work.dialog import last_folder

_TOKEN_SIZE = 20  # Drawing a token is as much work as copying this many sheets.


def copy_as_image(window: MainWindow) -> None:
    workspace, units = window.workspace, first_sheets(window.selected())
    if len(units) > 1:
        raise UserError("Select one unit to copy as an image.")
    job = job_for(workspace.game, workspace.rules, units, window.library, unwatched)
    QGuiApplication.clipboard().setImage(card_image(job))
    window.toast.tell("Copied the card as an image.")


def export_tokens(window: MainWindow) -> None:
    units = first_sheets(window.selected())
    dialog = QFileDialog(window, "Choose a folder for the tokens", last_folder(window.library))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.fileSelected.connect(lambda folder: _write_tokens(window, units, Path(folder)))
    dialog.open()


def _write_tokens(window: MainWindow, units: list[Entry], folder: Path) -> None:
    game = window.workspace.game

    def write(library: Library, progress: Progress) -> None:
        # The folder may hold pictures of the user's own under the same names.
        paths = token_paths(folder, (entry.name for entry in units), taken=(each.name for each in folder.glob("*")))
        for entry, path in zip(watched(units, progress), paths, strict=True):
            look, portrait = unit_pictures(game, unit_of(game, library.unit(entry.id))).badge
            with replacing(path) as temporary:
                temporary.write_bytes(token(look, library.image(portrait), USUAL_SIZE))

    def done(_: None) -> None:
        window.toast.tell(f"Saved {counted(len(units), 'token')} in {folder}.")

    with window.workspace.trying():
        work_on(window.workspace, "Export tokens", len(units) * _TOKEN_SIZE, write, done)
