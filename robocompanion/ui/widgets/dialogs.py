"""Dialogs that call back instead of running an event loop of their own."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QDialog, QWidget

from robocompanion.core.errors import UserError
from robocompanion.ui import theme
from robocompanion.ui.widgets.buttons import Button, Callback
from robocompanion.ui.widgets.fields import line_edit
from robocompanion.ui.widgets.keyboard.tab_order import move_focus, tab_stops
from robocompanion.ui.widgets.layouts import STRETCH, Item, column, fit, row
from robocompanion.ui.widgets.text import paragraph


class Dialog(QDialog):
    """Show it with `open`, or with `show` to leave the window usable. It deletes itself when it closes.

    If `on_accept` raises UserError, the dialog stays open and shows the message.
    """

    def __init__(
        self, parent: QWidget | None, title: str, *items: Item, accept: str = "", on_accept: Callback | None = None
    ) -> None:
        super().__init__(parent)
        self._accepts, self._on_accept = bool(accept), on_accept
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.problem = paragraph(tone="bad")
        self.problem.hide()
        self.cancel_button = Button("Cancel" if accept else "Close", self.reject)
        self.buttons = row(STRETCH, self.cancel_button)
        if accept:
            self.accept_button = Button(accept, self.accept, kind="primary")
            self.buttons.addWidget(self.accept_button)
        self.body = column(*items, spacing=10)
        whole = column(
            paragraph(title, "text", "title"), (self.body, 1), self.problem, self.buttons, margin=20, on=self
        )
        whole.setSpacing(14)
        whole.addStrut(theme.px(420))
        if accept:
            self.accept_button.setDefault(True)

    def accept(self) -> None:
        try:
            if self._on_accept:
                self._on_accept()
        except UserError as error:
            self.fail(str(error))
        else:
            super().accept()

    def focusNextPrevChild(self, next: bool) -> bool:
        return move_focus(self, next)

    def fail(self, message: str) -> None:
        self.problem.setText(message)
        self.problem.show()
        self._make_room()

    def showEvent(self, event: QShowEvent) -> None:
        self._make_room()
        super().showEvent(event)
        # Enter presses the button that has the focus, which must be the one that is lit.
        first = self.focusWidget() or next(tab_stops(self), self)
        if self._accepts and self.buttons.indexOf(first) >= 0 and self.accept_button.isEnabled():
            self.accept_button.setFocus()

    def _make_room(self) -> None:
        """Makes room for wrapped text, to which Qt's least size for a window allows only one line."""
        if (layout := self.layout()) and (needed := layout.minimumHeightForWidth(self.width())) > self.height():
            fit(self, self.width(), needed)


def ask_name(parent: QWidget, title: str, name: str, accept: str, on_name: Callable[[str], object]) -> None:
    field = line_edit("Name", name)
    field.selectAll()
    Dialog(parent, title, field, accept=accept, on_accept=lambda: on_name(typed_name(field.text()))).open()
    field.setFocus()


def typed_name(text: str) -> str:
    if not text.strip():
        raise UserError("Type a name.")
    return text.strip()
