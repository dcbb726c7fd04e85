"""Groups that stay shut, as one line, until they are wanted."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRect, QSize, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QScrollArea, QSizePolicy, QWidget

from robocompanion.ui import theme
from robocompanion.ui.editors.parts.bound import Bound, refresh_within, reprice_within
from robocompanion.ui.editors.parts.place import Place
from robocompanion.ui.widgets.buttons import PaintedButton
from robocompanion.ui.widgets.gauges import paint_text
from robocompanion.ui.widgets.layouts import add, boxed, column
from robocompanion.ui.widgets.panels import Panel, paint_plate
from robocompanion.ui.widgets.text import literal, paragraph


def dotted(*items: str, empty: str = "") -> str:
    """Joins the items that say anything with dots, for a summary."""
    return " · ".join(filter(None, items)) or empty


class FoldHeading(PaintedButton):
    """The title of a panel that folds. It is checked while the panel is open, and shows a summary while it is shut."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self._title, self.summary = title, ""
        self.setText(literal(title))
        self.setAccessibleName(title)
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sum_up(self, summary: str) -> None:
        if summary != self.summary:
            self.summary = summary
            self.setAccessibleDescription(summary)
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.px(200), theme.px(38))

    def paintEvent(self, event: QPaintEvent) -> None:
        px, is_open = theme.px, self.isChecked()
        arrow = QRect(self.width() - px(26), (self.height() - px(14)) // 2, px(14), px(14))
        line = QRect(12, 0, arrow.left() - 20, self.height())
        with QPainter(self) as painter:
            if self.underMouse() or self.hasFocus():
                fill = "hover" if self.underMouse() else "panel"
                paint_plate(painter, self.rect(), fill, "text" if self.hasFocus() else "line")
            used = paint_text(painter, line, self._title, "caption", "accent")
            if not is_open:
                paint_text(painter, line.adjusted(max(used + px(16), px(140)), 0, 0, 0), self.summary, tone="muted")
            theme.paint_icon(painter, arrow, "down" if is_open else "right")


class Fold(Bound):
    """A group that shows only a summary until it is opened. `build` makes its controls when they are first needed."""

    edits = False

    def __init__(
        self,
        at: Place,
        title: str,
        summary: Callable[[], str],
        build: Callable[[], Sequence[QWidget]],
        about: str = "",
    ) -> None:
        super().__init__(at)
        self._summary, self._build, self._about = summary, build, about
        self.heading, self._parts = FoldHeading(title), column(margin=(12, 2, 12, 12))
        self._content = boxed(self._parts)
        column(Panel(self.heading, self._content, margin=0, spacing=0), on=self)
        self._content.hide()
        self.heading.toggled.connect(self._show_content)
        self.heading.clicked.connect(lambda: QTimer.singleShot(30, self, self._scroll_into_view))  # Once laid out.

    def opened(self) -> "Fold":
        """Returns this fold, open to begin with."""
        self.heading.setChecked(True)
        return self

    def refresh(self) -> None:
        self.heading.sum_up(self._summary())

    def _show_content(self, is_open: bool) -> None:
        if is_open:
            if not self._parts.count():
                add(self._parts, *([paragraph(self._about, role="small")] if self._about else []), *self._build())
            refresh_within(self._content)
            reprice_within(self._content)
        self._content.setVisible(is_open)

    def _scroll_into_view(self) -> None:
        """Scrolls until all of the group shows or, if it is too tall for that, its heading is at the top."""
        area = self.parentWidget()
        while area and not isinstance(area, QScrollArea):
            area = area.parentWidget()
        if isinstance(area, QScrollArea):
            bar, top = area.verticalScrollBar(), int(self.mapTo(area, self.rect().topLeft()).y())
            bar.setValue(bar.value() + max(0, min(top, top + self.height() - area.height())))
