"""What the units on screen fight like: remembered, or else measured in the background, one at a time."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from robocompanion.core.game import Game
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Unit
from robocompanion.core.sheets.strength import Strength
from robocompanion.store.cached.strengths import recall, remember, strength_key
from robocompanion.ui.widgets.work import tasks
from robocompanion.ui.workspace import Workspace

ABOUT = "The ordinary builds that it beats half the time in simulated battles, moving first and second alike."


def _measure(game: Game, unit: Unit, rules: Rules, progress: tasks.TaskProgress) -> Strength:
    from robocompanion.analysis.strength import fights_like  # Not before, for a quicker start.
    from robocompanion.ui.widgets.work.simulators import side_simulator

    return fights_like(game, unit, rules, side_simulator(), progress)


def _clear(watching: dict[QWidget, Callable[[], Iterable[Unit]]], *_: object) -> None:
    watching.clear()


class Strengths(QObject):
    """A widget says which units it shows through `watch`, asks `of` for each, and asks again on `found`."""

    found = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self._known: dict[str, Strength | None] = {}  # None for a unit that cannot fight.
        self._watching: dict[QWidget, Callable[[], Iterable[Unit]]] = {}
        self._task, self._measuring = tasks.Task(self, poll=100), ""  # With the key of the unit that it is for.
        self._task.polled.connect(self._stop_if_unseen)
        self._task.failed.connect(lambda _: self._keep(None))
        self._next = tasks.one_shot(self, self._start)
        self.destroyed.connect(partial(_clear, self._watching))  # At exit, this may go before the widgets do.

    def watch(self, widget: QWidget, units: Callable[[], Iterable[Unit]]) -> None:
        """Measure these units while the widget is in view, before those of any widget that came earlier."""
        self._watching[widget] = units
        widget.destroyed.connect(partial(self._forget, widget))

    def _forget(self, widget: QWidget, *_: object) -> None:
        # With nobody left, no timer may run, since the garbage collector can delete this on any thread.
        if self._watching.pop(widget, None) and not self._watching:
            self._task.stop()
            self._next.stop()

    def _key(self, unit: Unit) -> str:
        return strength_key(self._workspace.game, unit, self._workspace.rules)

    def _is_known(self, key: str) -> bool:
        if key not in self._known and (kept := recall(self._workspace.library, key)):
            self._known[key] = kept
        return key in self._known

    def of(self, unit: Unit) -> Strength | None:
        """Return a unit's strength if it is known. If not, it is measured while it stays in view."""
        key = self._key(unit)
        if not self._is_known(key):
            self.look_again()
        return self._known.get(key)

    def look_again(self) -> None:
        """See shortly which unit in view is the next to measure, and drop the work on any other."""
        if self._watching and not self._next.isActive():
            self._next.start(tasks.PAUSE)

    def _start(self) -> None:
        shown = (unit for widget, units in reversed(self._watching.items()) if widget.isVisible() for unit in units())
        unit = next((each for each in shown if not self._is_known(self._key(each))), None)
        if not unit:
            self._task.stop()
        elif not (self._task.busy and self._measuring == self._key(unit)):
            self._measuring = self._key(unit)
            self._task.run(partial(_measure, self._workspace.game, unit, self._workspace.rules), self._keep)

    def _stop_if_unseen(self) -> None:
        if not any(widget.isVisible() for widget in self._watching):
            self._task.stop()

    def _keep(self, strength: Strength | None) -> None:
        self._known[self._measuring] = strength
        if strength:
            remember(self._workspace.library, self._measuring, strength)
        self.found.emit()
        self._next.start(0)


def strengths_of(workspace: Workspace) -> Strengths:
    return workspace.findChild(Strengths) or Strengths(workspace)
