"""The encounter's notes, and those written during the fight."""

from PySide6.QtWidgets import QCheckBox, QPlainTextEdit, QWidget

from robocompanion.fight.orders.overrides import Note
from robocompanion.fight.views.report import notes
from robocompanion.ui.combat.options.entry import FightField
from robocompanion.ui.combat.session import FightSession
from robocompanion.ui.widgets.buttons import Button, Callback
from robocompanion.ui.widgets.layouts import column, row


class Notes(QWidget):
    def __init__(self, session: FightSession, on_done: Callback) -> None:
        super().__init__()
        self._session, self._on_done = session, on_done
        self.text, self.field = QPlainTextEdit(), FightField("Note", "Write a note in the log")
        self.text.setAccessibleName("Notes")
        self.text.setReadOnly(True)
        self.text.setPlaceholderText("The encounter’s notes and the referee’s lines of the log are gathered here.")
        self.public = QCheckBox("Players see it")
        writing = row((self.field, 1), self.public, Button("Add note", self._write))
        column(writing, (self.text, 1), spacing=6, margin=(0, 6, 0, 0), on=self)
        self.field.returnPressed.connect(self._write)

    def take_focus(self) -> None:
        self.field.setFocus()

    def refresh(self) -> None:
        self.text.setPlainText(notes(self._session.fight))

    def _write(self) -> None:
        before = self._session.fight.position
        if text := self.field.text().strip():
            self._session.submit(Note(text=text, public=self.public.isChecked()))
        if self._session.fight.position != before:
            self.field.clear()
            self._on_done()
