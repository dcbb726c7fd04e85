"""Where real dice and numbers are typed."""

from PySide6.QtCore import QEvent, QSize, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from robocompanion.core.errors import UserError
from robocompanion.core.rules.events import Dice
from robocompanion.core.sums import arithmetic
from robocompanion.fight.play.requests import Answer, Number, Roll, Rolled
from robocompanion.fight.play.typed_dice import how_to_type, meaning, read_number, read_roll
from robocompanion.fight.views.rolls import roll_prompt
from robocompanion.ui import theme
from robocompanion.ui.combat.keys import key_name
from robocompanion.ui.combat.log.dice import paint_dice
from robocompanion.ui.widgets.buttons import Button
from robocompanion.ui.widgets.layouts import column, row
from robocompanion.ui.widgets.text import paragraph

_FIGHT_KEYS = ("D", "E", "I", "L", "N", "O", "P", "R", "End")
_ASKED_ANYWAY = "It cannot matter, but not to ask would tell the players a secret"


class FightField(QLineEdit):
    """A line to type in. While it is empty, Undo and the `passed` keys belong to the fight."""

    def __init__(self, name: str, placeholder: str = "") -> None:
        super().__init__()
        self.passed: tuple[str, ...] = ()
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and not (self.text() and self.isModified()):
            history = event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo)
            # One Backspace too many, while rubbing out a slip, must not undo a step.
            rubbing_out = key_name(event) == "Backspace" and self.isModified()
            if history or (key_name(event) in self.passed and not rubbing_out):
                event.ignore()
                return False
        return super().event(event)


class _Tray(QWidget):
    dice: Dice | None = None

    def sizeHint(self) -> QSize:
        return QSize(theme.px(200), theme.px(32))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.dice:
            with QPainter(self) as painter:
                paint_dice(painter, self.rect().adjusted(2, 2, -2, -2), self.dice)


class AnswerBox(QWidget):
    answered = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._request: Roll | Number | None = None
        self.field = FightField("Your answer")
        self.field.textChanged.connect(self._preview)
        self.field.returnPressed.connect(self.submit)
        self.roll_for_me = Button("Roll for me  (D)", icon="dice")
        self.about, self.reply, self._tray = paragraph(), paragraph(role="strong"), _Tray()
        self.needs = paragraph(tone="text", role="strong")
        typing = row((self.field, 1), Button("Enter", self.submit, kind="primary"), self.roll_for_me)
        column(self.needs, self.about, typing, row((self.reply, 1), (self._tray, 1)), spacing=6, on=self)
        self.setFocusProxy(self.field)

    def ask(self, request: Roll | Number) -> None:
        if request is self._request:
            return  # What was typed stays after a save that failed.
        self._request = request
        self.field.passed = _FIGHT_KEYS + (("+", "Backspace") if isinstance(request, Roll) else ())
        self.roll_for_me.setVisible(isinstance(request, Roll))
        if isinstance(request, Roll):
            told = roll_prompt(request, for_players=False)
            pool = f"Dice: {arithmetic(request.why)}" if request.hits and request.why else ""
            asked = _ASKED_ANYWAY if request.cannot_matter and not request.needless else ""
            self.needs.set(told.what_succeeds)
            self.about.set(". ".join(filter(None, (pool, asked))))
            self.field.setPlaceholderText(how_to_type(request))
        else:
            self.needs.set("")
            self.about.set(f"From {request.low} to {request.high}")
            self.field.setPlaceholderText("")
        for line in (self.needs, self.about):
            line.setVisible(bool(line.text()))
        self.field.setText(str(request.default) if isinstance(request, Number) else "")
        self.field.selectAll()
        self._preview()

    def _read(self) -> Answer:
        assert self._request
        text = self.field.text()
        return read_roll(text, self._request) if isinstance(self._request, Roll) else read_number(text, self._request)

    def _preview(self) -> None:
        """Show how the typing will be taken. Half-typed dice are no slip, so nothing is refused before Enter."""
        try:
            answer = self._read()
        except UserError:
            answer = None
        roll, dice, words = self._request, None, ""
        if isinstance(roll, Roll) and isinstance(answer, Rolled):
            dice, words = roll.dice(answer), meaning(answer, roll)
        self._reply(words, "accent", dice)

    def _reply(self, words: str, tone: str, dice: Dice | None = None) -> None:
        self.reply.set(words, tone)
        theme.restyle(self.field, tone="bad" if tone == "bad" else "")
        self._tray.dice = dice
        self._tray.setVisible(tone != "bad")
        self._tray.update()

    def submit(self) -> None:
        try:
            answer = self._read()
        except UserError as slip:
            self._reply(str(slip), "bad")
            self.field.setFocus()
            self.field.selectAll()  # Typing again replaces the slip, and an arrow key keeps it to be mended.
        else:
            self.answered.emit(answer)
