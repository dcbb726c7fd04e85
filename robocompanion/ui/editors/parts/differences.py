"""Two sheets side by side, line by line. History, Compare and the review of a level-up all show them this way."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QSizePolicy, QWidget

from robocompanion.analysis.differences import Change, cost_words
from robocompanion.core.words import clipped, counted
from robocompanion.ui import theme
from robocompanion.ui.widgets.gauges import Align
from robocompanion.ui.widgets.layouts import STRETCH, column, scrolling
from robocompanion.ui.widgets.text import Label, caption, paragraph

MOST_LINES = 80
LONGEST_LINE = 400  # Characters.


def differences_area(name: str, tables: QLayout) -> QWidget:
    """Makes an area for differences, which takes the focus so that the keys can scroll it."""
    area = scrolling(column(tables, STRETCH))
    area.setAccessibleName(name)
    area.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    return area


class Differences(QWidget):
    """Shows each line as it is on the left and on the right. One that differs is brighter, has a mark, and a cost."""

    def __init__(self, lines: Sequence[Change], *, mark: str = "→", headings: Sequence[str] = ()) -> None:
        super().__init__()
        # Of a very long sheet, only the lines that differ.
        self.lines = lines if len(lines) <= MOST_LINES else [each for each in lines if each.words]
        equal_share = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        equal_share.setHeightForWidth(True)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(10)
        grid.setVerticalSpacing(3)
        grid.setColumnMinimumWidth(1, theme.px(16))
        for across in (0, 2):
            grid.setColumnStretch(across, 1)
        for across, heading in zip((0, 2), headings, strict=False):
            grid.addWidget(caption(heading, "accent"), 0, across)
        if any(each.cost for each in lines):
            grid.setColumnMinimumWidth(3, theme.px(90))
        for down, line in enumerate(self.lines[:MOST_LINES], 1):
            for across, text in ((0, line.before), (2, line.after)):
                cell = paragraph(clipped(text, LONGEST_LINE) or "—", "text" if line.words and text else "muted")
                cell.setAlignment(Align.AlignTop)
                cell.setSizePolicy(equal_share)
                grid.addWidget(cell, down, across)
            grid.addWidget(Label(mark if line.words else "", "strong", "accent"), down, 1, Align.AlignTop)
            if line.cost:
                price = Label(cost_words(line.cost), "strong", "warning" if line.cost < 0 else "text")
                grid.addWidget(price, down, 3, Align.AlignTop | Align.AlignRight)
        if (left_out := len(self.lines) - MOST_LINES) > 0:
            grid.addWidget(paragraph(f"And {counted(left_out, 'more difference')}."), MOST_LINES + 1, 0, 1, -1)
