"""The page for a fight's log that came in an export for the players."""

from PySide6.QtCore import QEvent
from PySide6.QtGui import QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit

from robocompanion.store.documents import Log
from robocompanion.ui import theme
from robocompanion.ui.combat.painting import EVENT_STYLES
from robocompanion.ui.page import Page
from robocompanion.ui.widgets.layouts import column
from robocompanion.ui.widgets.text import Label, paragraph
from robocompanion.ui.workspace import Workspace


class LogPage(Page):
    follows_changes = False

    def __init__(self, workspace: Workspace, key: str) -> None:
        super().__init__(workspace, key)
        self._log = log = workspace.library.unit(key)[0].read(Log)
        self.text = QTextEdit()
        self.text.setReadOnly(True)
        self.text.setAccessibleName("Log")
        column(Label(log.name, "title", elide=True), paragraph(log.result), (self.text, 1), margin=16, on=self)
        self._fill()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.FontChange) and self.isVisible():
            self._fill()  # Each line holds the color and size that it was written in.
        super().changeEvent(event)

    def _fill(self) -> None:
        self.text.clear()
        cursor = QTextCursor(self.text.document())
        cursor.beginEditBlock()
        for line in self._log.lines:
            faces = f"  ({' '.join(map(str, line.faces))})" if line.faces else ""
            role, above = ("strong", 14) if line.tone == "heading" else ("body", 3)
            _write(cursor, line.text + faces, role=role, tone=EVENT_STYLES[line.tone][0], above=above)
            for detail in line.detail:
                _write(cursor, detail, role="small", tone="muted", indent=18)
        cursor.endEditBlock()
        self.text.moveCursor(QTextCursor.MoveOperation.Start)


def _write(cursor: QTextCursor, text: str, *, role: str, tone: str, above: int = 0, indent: int = 0) -> None:
    """Add one paragraph of plain text."""
    block, letters = QTextBlockFormat(), QTextCharFormat()
    block.setTopMargin(theme.px(above))
    block.setLeftMargin(theme.px(indent))
    letters.setFont(theme.font(role))
    letters.setForeground(theme.color(tone))
    if not cursor.atStart():
        cursor.insertBlock()
    cursor.setBlockFormat(block)
    cursor.insertText(text, letters)
