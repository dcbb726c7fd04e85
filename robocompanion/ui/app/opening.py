"""From a path to a window: the library's own, or one that says why it cannot be opened."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from PySide6.QtCore import QLockFile, QMessageLogContext, Qt, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from robocompanion.core.errors import UserError
from robocompanion.core.resources import RESOURCES
from robocompanion.store.disk.errors import LibraryError, UnusableLibrary, in_plain_words
from robocompanion.store.disk.mirror import MirroredFile
from robocompanion.store.library import Library
from robocompanion.ui import theme
from robocompanion.ui.app.faults import reporting_faults
from robocompanion.ui.app.garbage import collecting_between_events
from robocompanion.ui.app.system import NO_DISPLAY
from robocompanion.ui.app.window import AppWindow
from robocompanion.ui.files.automatic_backups import AutomaticBackups
from robocompanion.ui.files.backups import offer_restore, watch_for_replacement
from robocompanion.ui.widgets.buttons import Button
from robocompanion.ui.widgets.dialogs import Dialog
from robocompanion.ui.widgets.text import paragraph


def launch(path: Path) -> int:
    """Runs the app on a library until it is closed, and returns the exit status."""
    app = _application()
    with _closing_on_signals(app), collecting_between_events(app):
        return _run(app, path)


def _run(app: QApplication, path: Path) -> int:
    while True:
        with ExitStack() as stack:
            try:
                file = stack.enter_context(sole_use(path))
                window = AppWindow(Library(file))
            except UserError as error:
                refusal = error
            else:
                stack.enter_context(reporting_faults(path.with_suffix(".log"), window.toast.tell))
                watch_for_replacement(window, file)
                backups = AutomaticBackups(path, window)
                backups.failed.connect(window.toast.tell)
                stack.callback(backups.stop)
                stack.callback(window.close)  # A signal ends the loop with the window still open.
                window.show()
                return app.exec()
        print(refusal, file=sys.stderr)
        theme.apply(app)
        if not refusal_dialog(refusal, path).exec():
            return 2


@contextmanager
def _closing_on_signals(app: QApplication) -> Iterator[None]:
    """Makes Ctrl+C and SIGTERM close the app, as its close button does."""

    def close(*_: object) -> None:
        QTimer.singleShot(0, _close_dialogs_and_exit)  # Not now, which may be in the middle of a save.

    former = {number: signal.signal(number, close) for number in (signal.SIGINT, signal.SIGTERM)}
    pulse = QTimer(app)  # Python handles a signal only when it runs, which in an idle window it does not.
    pulse.timeout.connect(lambda: None)
    pulse.start(250)
    try:
        yield
    finally:
        pulse.stop()
        for number, handler in former.items():
            signal.signal(number, handler)


def _close_dialogs_and_exit() -> None:
    for each in QApplication.topLevelWidgets():
        if isinstance(each, Dialog):
            each.reject()  # This cancels its work.
    QApplication.exit(0)


def _application() -> QApplication:
    app = QApplication.instance()
    if not isinstance(app, QApplication):
        qInstallMessageHandler(_instead_of_aborting)
        app = QApplication(["robocompanion", "-style", "Fusion"])  # The theme is drawn over this style.
        qInstallMessageHandler(None)
    app.setApplicationName("RoboCompanion")
    app.setDesktopFileName("robocompanion")
    app.setWindowIcon(QIcon(str(RESOURCES / "robocompanion.svg")))
    return app


def _instead_of_aborting(kind: QtMsgType, _: QMessageLogContext, message: str) -> None:
    if kind == QtMsgType.QtFatalMsg:
        print(NO_DISPLAY, file=sys.stderr, flush=True)
        os._exit(2)
    if "xcb-cursor0" not in message:  # It is there: that has been checked.
        print(message, file=sys.stderr)


@contextmanager
def sole_use(path: Path) -> Iterator[MirroredFile]:
    """Opens the library's file, and keeps it from other copies of the app."""
    with in_plain_words(path):
        path.parent.mkdir(parents=True, exist_ok=True)
    lock = QLockFile(f"{path.resolve()}.lock")
    lock.setStaleLockTime(0)
    # The system lets a lock file be removed only if no program holds it: one that is left over, empty or synced here.
    locked = lock.tryLock(0) or (lock.removeStaleLockFile() and lock.tryLock(0))
    if not locked and lock.error() == QLockFile.LockError.LockFailedError:
        raise LibraryError(f"The library {path} is open in another RoboCompanion window. Use that one, or close it.")
    try:
        with closing(MirroredFile(path)) as file:
            yield file
    finally:
        lock.unlock()


def refusal_dialog(error: UserError, path: Path) -> Dialog:
    """Accepting it tries again."""
    message = paragraph(str(error), "text")
    message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    dialog = Dialog(None, "The library cannot be opened", message, accept="Try again")
    if isinstance(error, UnusableLibrary):
        dialog.buttons.insertWidget(0, Button("Restore a backup…", lambda: offer_restore(dialog, path), icon="restore"))
    return dialog
