"""A text field would take the keys of Undo and Redo for a history of its own. They belong to its window."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QWidget


class LeaveUndoKeys(QObject):
    """Keeps the fields within `area` from taking the Undo and Redo keys, but for those that `keeps` accepts."""

    def __init__(self, area: QWidget, keeps: Callable[[QObject], bool] = lambda _: False) -> None:
        super().__init__(area)
        self._area, self._keeps = area, keeps
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow)

    def _follow(self, _: QWidget | None, now: QWidget | None) -> None:
        if now and self._area.isAncestorOf(now):
            now.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return (
            event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and (event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo))
            and not self._keeps(watched)
        )
