"""Has a screen reader say what came of each step, and what is asked next."""

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget

from robocompanion.core.rules.events import Event
from robocompanion.fight.play.sums import told_in_full

_MOST_LINES = 12  # Of a longer step, such as a whole enemy phase, only the outcomes are said.


def announce(widget: QWidget, text: str) -> None:
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


class Announcer:
    def __init__(self, widget: QWidget) -> None:
        self._widget, self._question = widget, ""
        self._lines: int | None = None  # How long the log was.

    def follow(self, log: list[Event], played: int, question: str) -> None:
        """Say the lines that the log has gained, up to `played`, and then the question."""
        before = played if self._lines is None else self._lines
        new = log[before:played]
        if len(new) > _MOST_LINES:
            new = [event for event in new if event.tone not in ("plain", "roll")]
        said = ["Gone back"] if played < before else [told_in_full(event) for event in new]
        if said or question != self._question:
            announce(self._widget, ". ".join([*said, question]))
        self._lines, self._question = played, question
