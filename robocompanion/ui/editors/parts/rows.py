"""A list whose rows have a title, a second line, a price and a mark for problems."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from robocompanion.ui import theme
from robocompanion.ui.widgets.gauges import Align, paint_text
from robocompanion.ui.widgets.keyboard.keys import ENTER

Index = QModelIndex | QPersistentModelIndex
MARK_TONES = {"error": "bad", "warning": "warning", "hint": "accent", "flag": "warning"}  # By the name of the icon.
ROW_HEIGHT = 44


class ItemLine(NamedTuple):
    title: str
    detail: str = ""
    figure: str = ""
    mark: str = ""


class _Painter(QStyledItemDelegate):
    def __init__(self, view: "RowList") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, theme.px(ROW_HEIGHT))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        rect, state = option.rect, option.state  # type: ignore[attr-defined,unused-ignore]
        shown, area, px = self._view.rows[index.row()], rect.adjusted(0, 0, 0, -2), theme.px
        selected = state & QStyle.StateFlag.State_Selected
        hovered = state & QStyle.StateFlag.State_MouseOver
        painter.fillRect(area, theme.color("accent_soft" if selected else "hover" if hovered else "raised"))
        if selected:
            painter.fillRect(area.x(), area.y(), 3, area.height(), theme.color("accent"))
        line = QRect(area.x() + px(10), area.y() + px(3), area.width() - px(18), px(19))
        below = line.translated(0, px(17))
        room = line.adjusted(min(px(100), line.width() // 3), 0, 0, 0)  # The title keeps some, however long the figure.
        line.adjust(0, 0, -paint_text(painter, room, shown.figure, "strong", "accent", Align.AlignRight) - 4, 0)
        paint_text(painter, line, shown.title, "strong")
        if shown.mark:
            mark = QRect(below.right() - px(13), below.y() + px(3), px(14), px(14))
            theme.paint_icon(painter, mark, shown.mark, MARK_TONES[shown.mark])
            below.adjust(0, 0, -px(18), 0)
        paint_text(painter, below, shown.detail, "small", "muted")


class RowList(QListWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.rows: Sequence[ItemLine] = ()
        self.setAccessibleName(name)
        self.setItemDelegate(_Painter(self))
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(200), theme.px(ROW_HEIGHT) * min(6, self.count()) + 4)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and self.currentRow() >= 0:
            self.itemClicked.emit(self.currentItem())
        else:
            super().keyPressEvent(event)

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(120), theme.px(ROW_HEIGHT))

    def show_rows(self, rows: Sequence[ItemLine], current: int) -> None:
        """Updates the rows in place, so that the scroll position and the focus stay."""
        with QSignalBlocker(self):
            if len(rows) != len(self.rows):
                self.addItems([""] * (len(rows) - self.count()))
                while self.count() > len(rows):
                    self.takeItem(self.count() - 1)
                self.updateGeometry()
            self.rows = rows
            for index, each in enumerate(rows):
                self.item(index).setText(each.title)
            self.setCurrentRow(current)
        self.viewport().update()
