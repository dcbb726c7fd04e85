"""A message that floats over the window and takes neither the focus nor an answer."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer
from PySide6.QtWidgets import QWidget

from robocompanion.ui import theme
from robocompanion.ui.widgets.buttons import icon_button
from robocompanion.ui.widgets.layouts import KeptClear, row
from robocompanion.ui.widgets.panels import Glyph, Panel
from robocompanion.ui.widgets.text import paragraph
from robocompanion.ui.widgets.work.tasks import one_shot

LONGEST = 600


class Toast(Panel):
    def __init__(self, window: QWidget) -> None:
        self._glyph, self.message = Glyph("info", size=20), paragraph(tone="text")
        dismiss = icon_button("close", "Dismiss", self.hide)
        dismiss.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        super().__init__(row(self._glyph, (self.message, 1), dismiss, spacing=10), margin=(14, 8, 8, 8))
        self.setParent(window)
        self._timer = one_shot(self, self.hide)
        self.hide()

    def tell(self, text: str, failed: bool = False) -> None:
        """Shows a message for a while. One about a failure stays three times as long."""
        text = text if len(text) <= LONGEST else f"{text[:LONGEST]}…"
        if self.isVisible() and text == self.message.text():
            return
        self._glyph.set(*(("error", "bad") if failed else ("info", "accent")))
        self.set_edge("bad" if failed else "accent")
        self.message.setText(text)
        self.show()  # First, since a hidden layout does not know the height of its new text.
        self.place()
        self.place_soon()
        self.raise_()
        self.installEventFilter(self)
        self._timer.start((3000 + 40 * len(text)) * (3 if failed else 1))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:  # Such as after a change of text size.
            self.place()
        return False

    def place_soon(self) -> None:
        """Places the message once a page that has just been opened is laid out."""
        QTimer.singleShot(0, self, self.place)

    def place(self) -> None:
        if self.isHidden():
            return
        window = self.window()
        room = window.rect()
        columns: Iterable[KeptClear] = window.findChildren(KeptClear)
        for each in columns:
            if each.isVisible() and each.window() is window:
                room.setRight(min(room.right(), int(each.mapTo(window, QPoint()).x())))
        wanted = self.message.fontMetrics().horizontalAdvance(self.message.text()) + theme.px(110)
        width = min(wanted, theme.px(420), room.width() - 24)
        height = self.heightForWidth(width)
        # In a corner, since pages keep their buttons along the middle of the bottom edge.
        self.setGeometry(room.width() - width - 12, room.height() - height - 12, width, height)
