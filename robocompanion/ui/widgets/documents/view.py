"""A list of documents under their folders. A click or Enter picks a document, or folds a folder."""

import sys
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import groupby

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QModelIndex, QRect, QSize, Qt, Signal
from PySide6.QtGui import QCursor, QGuiApplication, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractItemView, QListView, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from robocompanion.core.sheets.sheet import Unit
from robocompanion.store.documents import Entry
from robocompanion.store.listing import PAGE, Listing
from robocompanion.ui import theme
from robocompanion.ui.widgets.documents.model import DocumentModel, Folder, Index
from robocompanion.ui.widgets.documents.summaries import name_of
from robocompanion.ui.widgets.gauges import Align, paint_text
from robocompanion.ui.widgets.keyboard.keys import ENTER
from robocompanion.ui.widgets.pictures import paint_picture
from robocompanion.ui.workspace import Workspace

Select = QItemSelectionModel.SelectionFlag


class _RowPainter(QStyledItemDelegate):
    def __init__(self, view: "DocumentList") -> None:
        super().__init__(view)
        self._view, self._model = view, view.documents

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, theme.px(30 if isinstance(self._model.rows[index.row()], Folder) else 42))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        # Not `option.state`, for which PySide would first build all of QStyle's enums.
        view, row, area = self._view, self._model.rows[index.row()], option.rect  # type: ignore[attr-defined,unused-ignore]
        chosen = view.selectionModel().isSelected(index) and isinstance(row, Entry)
        if chosen or (view.underMouse() and area.contains(view.viewport().mapFromGlobal(QCursor.pos()))):
            painter.fillRect(area, theme.color("accent_soft" if chosen else "raised"))
        if chosen:
            painter.fillRect(area.x(), area.y(), 3, area.height(), theme.color("accent"))
        if view.hasFocus() and view.currentIndex() == index:
            painter.setPen(theme.color("edge"))
            painter.drawRect(area.adjusted(0, 0, -1, -1))
        inner = area.adjusted(12, 0, -10, 0)
        if isinstance(row, Folder):
            _paint_lead(painter, inner, "right" if row in self._model.folded else "down", "muted", 12)
            paint_text(painter, inner, row.title, "caption", "muted")
        else:
            self._paint_entry(painter, inner, row, chosen)

    def _paint_entry(self, painter: QPainter, area: QRect, entry: Entry, chosen: bool) -> None:
        icon, detail, points, problem, picture, unit = self._model.summary(entry)
        side, inset = theme.px(36), theme.px(7)
        lead = QRect(area.x() - inset // 2, area.y() + (area.height() - side) // 2, side, side)
        if picture:
            paint_picture(painter, lead, self._model.workspace.gallery, picture)
        else:
            theme.paint_icon(
                painter, lead.adjusted(inset, inset, -inset, -inset), icon, "accent" if chosen else "muted"
            )
        area.setLeft(lead.right() + inset + 1)
        half = area.height() // 2
        top, below = area.adjusted(0, 4, 0, -half + 1), area.adjusted(0, half, 0, -4)
        taken = paint_text(painter, top, points, "strong", "bad" if problem else "muted", Align.AlignRight)
        top.setRight(top.right() - taken - 6)
        if problem:
            side = theme.px(14)
            top.setRight(top.right() - side)
            theme.paint_icon(painter, QRect(top.right(), top.center().y() - side // 2, side, side), "warning", "bad")
        paint_text(painter, top, name_of(entry), "strong")
        if unit and (strength := self._model.strengths.of(unit)):
            taken = paint_text(painter, below, f"fights like {strength.figure}", "small", "muted", Align.AlignRight)
            below.setRight(below.right() - taken - 6)
        paint_text(painter, below, detail, "small", "muted")


def _paint_lead(painter: QPainter, area: QRect, icon: str, tone: str, size: int) -> None:
    """Paints an icon at the left of `area`, and takes that room from it."""
    side = theme.px(size)
    theme.paint_icon(painter, QRect(area.x(), area.y() + (area.height() - side) // 2, side, side), icon, tone)
    area.setLeft(area.left() + side + side // 2)


class DocumentList(QListView):
    picked = Signal(str)

    def __init__(self, name: str, workspace: Workspace, listings: Callable[[], Iterable[Listing]]) -> None:
        super().__init__()
        self.documents = DocumentModel(self, workspace, listings)
        self.when_empty = ""
        self._kept: tuple[list[str], int] = ([], 0)
        self.setAccessibleName(name)
        self.setViewport(QWidget())  # To wrap the one that Qt makes, PySide would load every class of widget.
        self.setModel(self.documents)
        self.setItemDelegate(_RowPainter(self))
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.clicked.connect(self._clicked)
        self.documents.modelAboutToBeReset.connect(self._keep_place)
        self.documents.modelReset.connect(self._restore_place)
        self.documents.strengths.watch(self, self._units_in_view)
        self.documents.strengths.found.connect(self._repaint)

    def _repaint(self) -> None:
        self.viewport().update()

    def _units_in_view(self) -> list[Unit]:
        area, rows = self.viewport().rect(), self.documents.rows
        first, last = (self.indexAt(each).row() for each in (area.topLeft(), area.bottomLeft()))
        shown = (each for each in rows[first : last + 1 or len(rows)] if isinstance(each, Entry))
        return [unit for each in shown if (unit := self.documents.summary(each).unit)]

    def chosen(self) -> list[Entry]:
        selection = self.selectionModel().selection()
        runs = map(selection.at, range(selection.count()))
        places = sorted({place for run in runs for place in range(run.top(), run.bottom() + 1)})
        return [row for place in places if isinstance(row := self.documents.rows[place], Entry)]

    def choose(self, keys: Collection[str]) -> None:
        wanted, rows, selection = set(keys), self.documents.rows, QItemSelection()
        places = [place for place, row in enumerate(rows) if isinstance(row, Entry) and row.id in wanted]
        # Qt slows with the square of the number of ranges, so neighbors are selected as one.
        for _, run in groupby(enumerate(places), lambda each: each[1] - each[0]):
            neighbors = [place for _, place in run]
            selection.select(self.documents.index(neighbors[0]), self.documents.index(neighbors[-1]))
        self.selectionModel().select(selection, Select.ClearAndSelect)
        if places:
            self.selectionModel().setCurrentIndex(self.documents.index(places[-1]), Select.NoUpdate)

    def selectAll(self) -> None:
        if self.selectionMode() == QListView.SelectionMode.ExtendedSelection:
            self.documents.reload(sys.maxsize)  # The rows that have not been scrolled to as well.
        super().selectAll()

    def start_over(self) -> None:
        """Show the top of the list after its listings have changed."""
        self.documents.reload()
        self.scrollToTop()
        self.viewport().update()

    def go_to_first(self) -> None:
        self.choose([row.id for row in self.documents.rows if isinstance(row, Entry)][:1])
        self.setFocus()

    def pick_first(self) -> None:
        self.go_to_first()
        for entry in self.chosen():
            self.picked.emit(entry.id)

    def dataChanged(self, first: Index, last: Index, roles: Sequence[int] = ()) -> None:
        """Repaints only what changed. Qt would lay out every row again, though no row's height ever changes."""
        QAbstractItemView.dataChanged(self, first, last, roles)

    def _keep_place(self) -> None:
        self._kept = ([entry.id for entry in self.chosen()], self.verticalScrollBar().value())

    def _restore_place(self) -> None:
        self.doItemsLayout()
        self.choose(self._kept[0])
        self.verticalScrollBar().setValue(self._kept[1])

    def _clicked(self, index: QModelIndex) -> None:
        if not QGuiApplication.keyboardModifiers():
            self._use(index.row())

    def _use(self, place: int) -> None:
        row = self.documents.rows[place]
        if isinstance(row, Entry):
            self.picked.emit(row.id)
            return
        self.documents.folded ^= {row}
        self.documents.reload(place + PAGE)
        self.selectionModel().setCurrentIndex(self.documents.index(place), Select.NoUpdate)
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and self.currentIndex().isValid():
            self._use(self.currentIndex().row())
            return
        if event.key() == Qt.Key.Key_End:
            place = max(0, self.currentIndex().row())
            self.documents.reload(sys.maxsize)
            self.selectionModel().setCurrentIndex(self.documents.index(place), Select.NoUpdate)
        super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.documents.rows:
            with QPainter(self.viewport()) as painter:
                painter.setPen(theme.color("muted"))
                flags = Align.AlignHCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.viewport().rect().adjusted(20, 32, -20, 0), flags, self.when_empty)
