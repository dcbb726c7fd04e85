"""Slow work on another thread, with progress and a way to cancel it."""

import sys
from collections.abc import Callable
from functools import partial
from threading import Event, Thread
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from robocompanion.core.errors import UserError
from robocompanion.ui.widgets.buttons import Button
from robocompanion.ui.widgets.layouts import row
from robocompanion.ui.widgets.text import Label

T = TypeVar("T")
PAUSE = 400  # Milliseconds after a change until work that nobody has asked for begins.


class TaskCancelled(Exception):
    """Unwinds work that is no longer wanted."""


class _Reached(NamedTuple):
    done: int = 0
    total: int = 0
    so_far: object = None


class TaskProgress:
    """What the work and the window share. The window polls it, so the work never touches Qt."""

    def __init__(self) -> None:
        self.cancelled, self.ended = Event(), Event()
        self.state = _Reached()
        self.result: Any = None
        self.error: Exception | None = None

    def __call__(self, done: int, total: int, so_far: object = None) -> None:
        """Notes the work's progress, or raises if it was cancelled. `so_far` is a partial result to show."""
        if self.cancelled.is_set():
            raise TaskCancelled
        self.state = _Reached(done, total, so_far)

    def start(self, work: Callable[["TaskProgress"], object]) -> None:
        """Starts the work on a thread of its own."""
        # Each event that reaches Python waits this long for the work to give way, and one repaint has hundreds.
        sys.setswitchinterval(0.0002)
        Thread(target=self.follow, args=(work,), daemon=True).start()

    def follow(self, work: Callable[["TaskProgress"], object]) -> None:
        try:
            self.result = work(self)
        except Exception as error:
            self.error = error
        self.ended.set()


def one_shot(parent: QObject, on_timeout: Callable[[], object]) -> QTimer:
    """Make a timer that goes off once each time that it is started."""
    timer = QTimer(parent)
    timer.setSingleShot(True)
    timer.timeout.connect(on_timeout)
    return timer


def _cancel_all(running: list[TaskProgress], *_: object) -> None:
    while running:
        running.pop().cancelled.set()


class Task(QObject):
    """Runs one piece of work at a time on another thread, and looks in on it every `poll` milliseconds.

    The work must leave widgets and the open library alone: each belongs to the window's thread.
    """

    polled = Signal(TaskProgress)  # While the work goes on.
    finished = Signal()  # Comes before its result or its failure.
    failed = Signal(str)  # A UserError's message.

    def __init__(self, parent: QObject, poll: int) -> None:
        super().__init__(parent)
        self._running: list[TaskProgress] = []
        self._on_done: Callable[[Any], object] = id
        self._timer = QTimer(self)
        self._timer.setInterval(poll)
        self._timer.timeout.connect(self._poll)
        self.destroyed.connect(partial(_cancel_all, self._running))

    @property
    def busy(self) -> bool:
        return bool(self._running)

    def run(self, work: Callable[[TaskProgress], T], on_done: Callable[[T], object]) -> None:
        """Starts `work` in place of any that is still running. `on_done` is called on the window's thread."""
        self.stop()
        self._running.append(progress := TaskProgress())
        self._on_done = on_done
        progress.start(work)
        self._timer.start()

    def stop(self) -> None:
        _cancel_all(self._running)
        self._timer.stop()

    def _poll(self) -> None:
        (progress,) = self._running
        if not progress.ended.is_set():
            self.polled.emit(progress)
            return
        on_done = self._on_done
        self.stop()
        self.finished.emit()
        if isinstance(progress.error, UserError):
            self.failed.emit(str(progress.error))
        elif progress.error:
            raise progress.error
        else:
            on_done(progress.result)


class TaskBar(QWidget):
    """Runs a `Task`, and shows its progress and a Cancel button only if it takes a while."""

    progressed = Signal(object)  # A partial result.
    failed = Signal(str)  # A UserError's message.
    cancelled = Signal()
    ended = Signal()  # Done, failed or cancelled.

    def __init__(self) -> None:
        super().__init__()
        self._shown: object = None
        self._polls = 0
        self._label, self._bar = Label(tone="muted", elide=True), QProgressBar()
        self._bar.setTextVisible(False)
        self._task = Task(self, poll=20)
        self._task.polled.connect(self._show_progress)
        self._task.finished.connect(self._end)
        self._task.failed.connect(self.failed)
        row(self._label, (self._bar, 1), Button("Cancel", self.cancel), on=self)
        self.hide()

    @property
    def busy(self) -> bool:
        return self._task.busy

    def run(self, label: str, work: Callable[[TaskProgress], T], on_done: Callable[[T], object]) -> None:
        self.hide()
        self._shown, self._polls = None, 0
        self._label.setText(label)
        self._bar.setAccessibleName(label)
        self._task.run(work, on_done)

    def cancel(self) -> None:
        if self.busy:
            self._task.stop()
            self._end()
            self.cancelled.emit()

    def _end(self) -> None:
        self.hide()
        self.ended.emit()

    def _show_progress(self, progress: TaskProgress) -> None:
        done, total, so_far = progress.state
        self._bar.setMaximum(total)
        self._bar.setValue(done)
        self._polls += 1
        self.setVisible(self._polls > 5)
        if so_far is not None and so_far is not self._shown:
            self._shown = so_far
            self.progressed.emit(so_far)
