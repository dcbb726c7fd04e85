"""Works out the options' forecasts without holding up a click."""

from collections import deque
from collections.abc import Callable, Mapping
from time import perf_counter

from PySide6.QtCore import QObject, Signal

from robocompanion.core.rules.questions import Forecast
from robocompanion.ui.widgets.work.tasks import one_shot

AWAITED = Forecast(())  # It stands in for one that is still to come, so that the options keep their places.
_BUDGET = 0.012  # Seconds that a click, or a slice of the work after it, may spend.
_SHOW_EVERY = 0.15
_REST = 4  # Milliseconds between slices, in which the window paints and takes input.
_FORGETTING = 0.85  # What is left, at each question, of the time that the slowest forecast took.


class Forecaster(QObject):
    """Makes quick forecasts within the click. Once one has been slow, it makes them afterwards, a few at a time."""

    progressed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.forecasts: dict[int, Forecast | None] = {}  # By the option's place.
        self._waiting: deque[tuple[int, Callable[[], Forecast | None]]] = deque()
        self._slowest = self._shown_at = 0.0
        self._timer = one_shot(self, self._go_on)
        # Unlike QTimer.singleShot(0), which jumps the queue, a timer of no length goes off after a waiting paint.
        self._after_paint = one_shot(self, self._rest)

    @property
    def ready(self) -> bool:
        return not self._waiting

    def begin(self, wanted: Mapping[int, Callable[[], Forecast | None]]) -> None:
        """Drop what is left of the last question, and start on these."""
        self.forecasts, self._waiting = dict.fromkeys(wanted, AWAITED), deque(wanted.items())
        self._slowest *= _FORGETTING if wanted else 1
        self._shown_at = perf_counter()
        while self._waiting and perf_counter() + self._slowest < self._shown_at + _BUDGET:
            self._make_one()
        self._timer.stop()
        if self._waiting:
            self._after_paint.start(0)

    def _rest(self) -> None:
        if self._waiting:
            self._timer.start(_REST)

    def _make_one(self) -> None:
        (place, forecast), began = self._waiting.popleft(), perf_counter()
        self.forecasts[place] = forecast()
        self._slowest = max(self._slowest, perf_counter() - began)

    def _go_on(self) -> None:
        deadline = perf_counter() + _BUDGET
        while self._waiting and perf_counter() < deadline:
            self._make_one()
        self._after_paint.start(0)
        if self.ready or perf_counter() > self._shown_at + _SHOW_EVERY:
            self.progressed.emit()
            self._shown_at = perf_counter()
