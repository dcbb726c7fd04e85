"""What the player screen and the referee's small stage share: a playback, and a timer that runs only while it plays."""

from time import monotonic

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from robocompanion.fight.play.history import Fight
from robocompanion.fight.play.moments import Moment
from robocompanion.fight.views.stage.view import StageView
from robocompanion.looks.painting import Gallery
from robocompanion.ui.combat.stage.playback import Playback
from robocompanion.ui.theme.appearance import APPEARANCE

_FRAME = 16  # Milliseconds.


class Bookmark:
    """Remembers the moment that a stage was last shown."""

    _position = 0
    _moment: Moment | None = None

    def advance(self, fight: Fight) -> int | None:
        """Move to the fight's present moment. Return the last position, or None after an undo or a jump back."""
        position, moment = self._position, self._moment
        self._position, self._moment = fight.position, fight.moments[fight.position]
        return position if position <= fight.position and fight.moments[position] is moment else None


class Stage(QWidget):
    stage: StageView | None = None

    def __init__(self, parent: QWidget | None, gallery: Gallery, patience: float) -> None:
        super().__init__(parent)
        self.gallery, self.playback = gallery, Playback(patience)
        self.timer = QTimer(self)
        self.timer.setTimerType(Qt.TimerType.PreciseTimer)
        self.timer.timeout.connect(self._tick)
        self._ticked = 0.0

    def play(self, stage: StageView | None, *, cut: bool) -> None:
        """Play a view's fresh beats after those that are waiting or, with `cut`, in their place."""
        # Waiting beats number the units as their own view did.
        recast = not (stage and self.stage and _same_cast(self.stage, stage))
        self.stage, playback = stage, self.playback
        if not stage or APPEARANCE.motion == "off" or not self.isVisible():
            playback.cut_to(stage.last if stage else None)
        else:
            if cut or recast:
                playback.cut_to(None)
            playback.add(stage.fresh)
        self.run()

    def run(self) -> None:
        """Start the timer if there is something to play, and else come to rest."""
        if not self.playback.playing:
            self.timer.stop()
            self.rest()
            self.update()
        elif not self.timer.isActive():  # Its first tick paints, so that the referee's click need not.
            self._ticked = monotonic()
            self.timer.start(_FRAME)

    def rest(self) -> None:
        self.playback.cut_to(self.stage.last if self.stage else None)

    def next_frame(self) -> None:
        self.update()

    def _tick(self) -> None:
        last, self._ticked = self._ticked, monotonic()
        self.advance(self._ticked - last)

    def advance(self, seconds: float) -> None:
        held = self.playback.holding
        self.playback.advance(seconds)
        if not self.playback.playing:
            self.run()
        elif not (held and self.playback.holding):
            self.next_frame()

    def hideEvent(self, event: QHideEvent) -> None:
        self.playback.cut_to(None)
        self.run()


def _same_cast(before: StageView, after: StageView) -> bool:
    return [unit.name for unit in before.units] == [unit.name for unit in after.units[: len(before.units)]]
