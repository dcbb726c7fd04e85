"""Controls that are typed into. Each keystroke is saved, unless the sheet cannot hold it: that is refused in place."""

from typing import Any
from unicodedata import normalize

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPlainTextEdit

from robocompanion.core.errors import UserError
from robocompanion.core.sheets.sheet import MAX_NUMBER
from robocompanion.ui import theme
from robocompanion.ui.editors.draft import Pricing
from robocompanion.ui.editors.parts.arranging import FieldNote, When, labelled
from robocompanion.ui.editors.parts.bound import Bound, Live, now
from robocompanion.ui.editors.parts.choices import Toggle
from robocompanion.ui.editors.parts.place import Place
from robocompanion.ui.editors.parts.priced import Pip
from robocompanion.ui.widgets.fields import line_edit
from robocompanion.ui.widgets.gauges import width_of
from robocompanion.ui.widgets.layouts import STRETCH, column, row
from robocompanion.ui.widgets.text import Label, paragraph

MAX_LINE = 200  # Characters that can be typed into one line.


class TypedField(Bound):
    """A line of text, and the reason why it is refused, for a subclass to lay out.

    One that is not `live` waits for Enter.
    """

    def __init__(self, at: Place, label: str, placeholder: str = "", *, live: bool = True) -> None:
        super().__init__(at)
        self.label, self.field = label, line_edit(label, placeholder=placeholder)
        self.problem = paragraph("", "bad", "small")
        self.problem.hide()
        self._stored = ""
        self.field.textEdited.connect(lambda: self._take(save=live))
        self.field.editingFinished.connect(self._finish)

    def parse(self, text: str) -> Any:
        if len(text) > max(MAX_LINE, len(self._stored)):
            raise UserError(f"It can hold at most {MAX_LINE} characters.")
        return text

    def _finish(self) -> None:
        if self.field.text() != self._stored and not self.problem.text() and self.isVisible():
            self._take(save=True)
        self._show_stored()
        if not self.field.hasFocus():
            self.field.setCursorPosition(0)  # A long text shows its start.

    def _take(self, save: bool) -> None:
        text = self.field.text()
        try:
            value = self.parse(text)
            self.at.holding(value)
        except UserError as error:
            self._complain(str(error))
            return
        self._complain("")
        if save:
            self.at.set(value, f"{self.label} → {text}" if text else f"clear {self.label}", typed=True)

    def _complain(self, message: str) -> None:
        if message == self.problem.text():
            return
        self.problem.setText(message)
        self.problem.setVisible(bool(message))
        theme.restyle(self.field, tone="bad" if message else "text")

    def _show_stored(self) -> None:
        self._complain("")
        if self.field.text() != self._stored:
            cursor = self.field.cursorPosition() if self.field.hasFocus() else 0
            self.field.setText(self._stored)
            self.field.setCursorPosition(cursor)

    def refresh(self) -> None:
        self._stored = str(self.at.value)
        self._show_stored()


class Text(TypedField):
    def __init__(
        self, at: Place, label: str, about: Live[str] = "", *, placeholder: str = "", live: bool = True
    ) -> None:
        super().__init__(at, label, placeholder, live=live)
        labelled(self, label, self.field, self.problem, FieldNote(at, about))


class Stepper(TypedField):
    """A whole number. The sheet's model sets its limits, and `low` and `high` may narrow them.

    A `compact` one has its label above it, to stand in `Columns`.
    """

    def __init__(
        self,
        at: Place,
        label: str,
        about: Live[str] = "",
        *,
        step: int = 1,
        low: Live[int] | None = None,
        high: Live[int] | None = None,
        compact: bool = False,
        live: bool = True,
    ) -> None:
        super().__init__(at, label, live=live)
        self._step, self._low, self._high = step, low, high
        self._buttons = {-1: Pip("−", f"Lower {label}"), 1: Pip("+", f"Raise {label}")}
        for direction, button in self._buttons.items():
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The arrow keys do the same.
            button.clicked.connect(lambda *_, direction=direction: self._move(direction))
        self.field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.field.textChanged.connect(self._fit)
        self._fit("")
        theme.restyle(self.field, role="title")
        title, note = Label(label, "strong", wrap=True), FieldNote(at, about)
        dial = row(self._buttons[-1], self.field, self._buttons[1], spacing=2)
        if compact:
            column(title, row(dial, STRETCH), note, self.problem, spacing=4, on=self).addStretch(0)
        else:
            column(row((column(title, note, spacing=0), 1), dial), self.problem, spacing=4, on=self)

    def _fit(self, text: str) -> None:
        self.field.setFixedSize(max(theme.px(52), width_of(text[:8], "title") + 11), theme.px(36))

    def _within_limits(self, value: int) -> int:
        if self._low is not None and value < now(self._low):
            raise UserError(f"{self.label} is at least {now(self._low)}.")
        if self._high is not None and value > now(self._high):
            raise UserError(f"{self.label} is at most {now(self._high)}.")
        if abs(value) > MAX_NUMBER:  # Even where the model has no limit, a stat block could not be read back.
            raise UserError(f"No number on a sheet goes past {MAX_NUMBER:,}.")
        return value

    def parse(self, text: str) -> int:
        try:
            return self._within_limits(int(normalize("NFKC", text).replace("−", "-")))
        except ValueError as error:
            raise UserError("Type a whole number.") from error

    def _next(self, direction: int) -> int:
        """Returns the value one step on, counted from `low`. One off the steps or the limits goes to the nearest."""
        value, low = int(self.at.value), 0 if self._low is None else now(self._low)
        past = (value - low) % self._step
        value += self._step - past if direction > 0 else -(past or self._step)
        if direction > 0 and self._low is not None:
            value = max(value, low)
        if direction < 0 and self._high is not None:
            value = min(value, now(self._high))
        return self._within_limits(value)

    def _preview(self, direction: int) -> Pricing:
        return self.at.draft.preview(lambda: self.at.holding(self._next(direction)))

    def _move(self, direction: int) -> None:
        try:
            value = self._next(direction)
            self.at.holding(value)
        except UserError:
            return  # Its button says why.
        self.at.set(value, f"{self.label} {self.at.value} → {value}")

    def reprice(self) -> None:
        for direction, button in self._buttons.items():
            button.offer(self._preview(direction).unless_free())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._move(1 if event.key() == Qt.Key.Key_Up else -1)
        else:
            super().keyPressEvent(event)


class OptionalNumber(Bound):
    """A number or None. `switch` names the check box that turns it on, at the value `start`."""

    def __init__(self, at: Place, label: str, *, switch: str, start: Live[int], about: Live[str] = "") -> None:
        super().__init__(at)
        on = at.via(lambda on: at.holding(now(start) if on else None), lambda: at.value is not None)
        column(Toggle(on, switch, about), When(at, lambda: on.value, Stepper(at, label)), on=self)


class LongText(Bound):
    def __init__(self, at: Place, label: str, placeholder: str = "") -> None:
        super().__init__(at)
        self.field = QPlainTextEdit()
        self.field.setPlaceholderText(placeholder)
        self.field.setTabChangesFocus(True)
        self.field.setUndoRedoEnabled(False)
        self.field.setAccessibleName(label)
        self.field.textChanged.connect(lambda: at.set(self.field.toPlainText(), f"edit {label}", typed=True))
        column(self.field, on=self)

    def refresh(self) -> None:
        if self.field.toPlainText() != self.at.value:
            cursor = self.field.textCursor()
            position = cursor.position()
            with QSignalBlocker(self.field):
                self.field.setPlainText(self.at.value)
            cursor.setPosition(min(position, self.field.document().characterCount() - 1))
            self.field.setTextCursor(cursor)
