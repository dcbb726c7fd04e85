"""What is pasted, dropped or opened goes to the paste window if it can be mended there, or else to Import."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication

from robocompanion.core.errors import UserError
from robocompanion.files.exports.file import is_json
from robocompanion.files.text import FileText, file_text, json_within
from robocompanion.store.disk.database import refuse_own_file
from robocompanion.ui.files.importing import import_files, import_json
from robocompanion.ui.files.paste import PasteDialog
from robocompanion.ui.shell.window import MainWindow
from robocompanion.ui.widgets.work.dialog import choose_files

MOST_TO_EDIT = 1_000_000  # A text field is too slow for more.


def paste_sheet(window: MainWindow) -> None:
    take(window, QGuiApplication.clipboard().mimeData() or QMimeData())


def ask_import(window: MainWindow) -> None:
    choose_files(window, window.library, "Import", lambda paths: _take_files(window, paths))


def take(window: MainWindow, data: QMimeData) -> None:
    if paths := [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]:
        _take_files(window, paths)
    elif len(data.text()) > MOST_TO_EDIT:
        raise UserError("That is over a million characters. Save it as a file, and import that.")
    else:
        _take_text(window, data.text())


def _take_text(window: MainWindow, text: str, file: FileText | None = None) -> None:
    if json := json_within(text):
        import_json(window, json)
    else:
        PasteDialog(window, text, file).open()


def _take_files(window: MainWindow, paths: Sequence[Path]) -> None:
    with window.workspace.trying():
        for path in paths:  # Closing one of the library's files would drop SQLite's locks on it.
            refuse_own_file(path, window.library.file.path)
        first = paths[0]
        if len(paths) == 1 and first.is_file() and first.stat().st_size <= MOST_TO_EDIT and not is_json(first):
            file = file_text(first)
            _take_text(window, file.text, file)
        else:
            import_files(window, paths)
