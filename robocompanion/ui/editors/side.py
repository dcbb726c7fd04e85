"""The side column: the unit's picture, what follows from its sheets, what they cost, and what is wrong with them."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QListWidget,
    QListWidgetItem,
    QSizePolicy,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from robocompanion.core.errors import UserError
from robocompanion.core.sheets.review import Field, Line, Problem, worst_first
from robocompanion.core.sheets.sheet import SheetKind
from robocompanion.core.words import numeral, signed
from robocompanion.looks.painting import Gallery, backdrop
from robocompanion.looks.pictures import Picture, picture_of
from robocompanion.ui import theme
from robocompanion.ui.editors.draft import UnitDraft
from robocompanion.ui.editors.parts.folds import FoldHeading
from robocompanion.ui.editors.parts.rows import MARK_TONES
from robocompanion.ui.widgets.gauges import height_of
from robocompanion.ui.widgets.keyboard.keys import ENTER
from robocompanion.ui.widgets.layouts import KeptClear, boxed, column
from robocompanion.ui.widgets.panels import Panel, plate
from robocompanion.ui.widgets.text import Label, set_tip, tip_text

OPEN_LIST = "editor-list"  # The setting that keeps which of the lists is open.


class Node(NamedTuple):
    """A row of a breakdown, with the rows that it opens to."""

    label: str
    figure: str
    field: Field
    tone: str = "text"
    children: tuple["Node", ...] = ()


class ShownProblem(NamedTuple):
    """A problem or a flag."""

    mark: str  # Its severity, or "flag".
    message: str
    field: Field  # Led by its sheet's kind.


def _width() -> int:
    return min(theme.px(250), 280)  # With large text, the tabs need the room more.


def _line_node(kind: str, line: Line) -> Node:
    field = (kind, *line.field)
    parts = (Node(label, signed(n) if i else numeral(n), field, "muted") for i, (label, n) in enumerate(line.parts))
    return Node(line.label, numeral(line.points), field, children=tuple(parts))


class _Item(QTreeWidgetItem):
    node: Node | None = None


class Breakdown(QTreeWidget):
    """Lists lines, under a heading for each sheet if there are two. A line opens to its parts."""

    picked = Signal(object)  # A field, led by its sheet's kind.

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setColumnCount(2)
        self.setHeaderHidden(True)
        self.setWordWrap(True)
        self.setSizeAdjustPolicy(QTreeWidget.SizeAdjustPolicy.AdjustToContents)
        self.setMinimumHeight(theme.px(44))
        self._headed = False
        self.setIndentation(theme.px(14))
        self.setStyleSheet("QTreeView::item { padding: 2px 0; }")
        self.header().setStretchLastSection(False)
        self.header().setMinimumSectionSize(0)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.header().resizeSection(1, theme.px(36))
        self.itemClicked.connect(self._pick)

    def _pick(self, item: QTreeWidgetItem | None) -> None:
        if isinstance(item, _Item) and item.node:
            item.setExpanded(True)
            self.picked.emit(item.node.field)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self._pick(self.currentItem())
        else:
            super().keyPressEvent(event)

    def _size_of(self, item: QTreeWidgetItem) -> QSize:
        """Gives rows the height that their wrapped text needs beside a scroll bar, which a tree does not."""
        depth = 2 if item.parent() and (item.parent().parent() or not self._headed) else 1
        room = QRect(0, 0, _width() - 44 - theme.px(36) - depth * self.indentation(), 0)
        wrapped = QFontMetrics(item.font(0)).boundingRect(room, Qt.TextFlag.TextWordWrap, item.text(0))
        return QSize(0, wrapped.height() + 4)

    def show_sheets(self, sheets: Sequence[Node]) -> None:
        """Shows a node for each sheet or, if there is only one, just its lines."""
        if self._headed != (len(sheets) > 1):
            self.clear()
        self._headed = len(sheets) > 1
        self.setRootIsDecorated(not self._headed)
        self._show_nodes(sheets if self._headed else [line for sheet in sheets for line in sheet.children])

    def _show_nodes(self, nodes: Sequence[Node], parent: QTreeWidgetItem | None = None) -> None:
        """Updates the rows in place, so that what is open stays open and only changed rows are repainted."""
        holder, headings = parent or self.invisibleRootItem(), self._headed and not parent
        while holder.childCount() > len(nodes):
            holder.takeChild(len(nodes))
        for index, node in enumerate(nodes):
            if index == holder.childCount():
                holder.addChild(added := _Item())
                added.setExpanded(headings)
            item = holder.child(index)
            if isinstance(item, _Item) and item.node != node:
                item.node = node
                for place, text in enumerate((node.label, node.figure)):
                    item.setText(place, text)
                    item.setFont(place, theme.font("strong" if headings else "small"))
                    item.setForeground(place, theme.color(node.tone))
                item.setSizeHint(0, self._size_of(item))
                item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
                self._show_nodes(node.children, item)


class Remarks(QListWidget):
    """Lists a unit's problems or its flags. A click on one goes to its field."""

    picked = Signal(object)

    def __init__(self, name: str) -> None:
        super().__init__()
        self._remarks: list[ShownProblem] = []
        self.setAccessibleName(name)
        self.setWordWrap(True)
        self.setIconSize(QSize(theme.px(16), theme.px(16)))
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setStyleSheet("QListView::item { padding: 2px 0; }")
        self.itemClicked.connect(self._pick)

    def _pick(self) -> None:
        if self.currentRow() >= 0:
            self.picked.emit(self._remarks[self.currentRow()].field)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self._pick()
        else:
            super().keyPressEvent(event)

    def sizeHint(self) -> QSize:
        height = sum(height_of(remark.message, 190, "small") + 6 for remark in self._remarks[:10])
        return QSize(theme.px(200), min(theme.px(280), height + 6))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(theme.px(200), theme.px(56)))

    def show_remarks(self, remarks: list[ShownProblem]) -> None:
        if remarks != self._remarks:
            self._remarks = remarks
            self.clear()
            for remark in remarks:
                item = QListWidgetItem(theme.icon(remark.mark, MARK_TONES[remark.mark]), remark.message, self)
                item.setFont(theme.font("small"))
                item.setToolTip(tip_text(f"{remark.mark.capitalize()}. Click to go there."))
            self.updateGeometry()


class _Stand(QWidget):
    """Shows the whole machine. It takes the room that the lists leave."""

    def __init__(self, gallery: Gallery) -> None:
        super().__init__()
        self._gallery = gallery
        self._picture: Picture | None = None
        self.setAccessibleName("Picture")
        self.setMinimumHeight(theme.px(130))

    def set(self, picture: Picture) -> None:
        if picture != self._picture:
            self._picture = picture
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        assert self._picture
        area = QRectF(self.rect())
        square = QRectF(0, 0, side := min(area.width(), area.height()), side)
        square.moveCenter(area.center())
        spill = abs(area.height() - area.width()) / 2  # So that the light reaches the far edges.
        light = backdrop(
            self._picture.look, area.adjusted(-spill, 0, spill, 0), dark=theme.color("panel").lightnessF() < 0.5
        )
        with QPainter(self) as painter:
            painter.setClipPath(plate(area))
            painter.fillRect(area, light)
            self._gallery.paint(painter, square, self._picture)


class _FoldedList(Panel):
    """A breakdown under a heading that folds it away."""

    def __init__(self, title: str) -> None:
        self.heading, self.lines = FoldHeading(title), Breakdown(title)
        self._content = boxed(column(self.lines, margin=(8, 0, 8, 8)))
        super().__init__(self.heading, self._content, margin=0, spacing=0)
        self._content.hide()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.heading.toggled.connect(self._content.setVisible)

    def show_lines(self, sheets: Mapping[SheetKind, Sequence[Line]]) -> None:
        """Shows each sheet's lines, but for those that come to nothing."""
        nodes = [
            Node(kind.label, "", (kind.id,), children=tuple(_line_node(kind.id, each) for each in lines if each.points))
            for kind, lines in sheets.items()
        ]
        nodes = [node for node in nodes if node.children]
        self.setVisible(bool(nodes))
        if self.heading.isChecked():
            self.lines.show_sheets(nodes)


class SideColumn(KeptClear):
    """One of its two lists is open at a time. Problems and flags take room only while there are any."""

    def __init__(self, draft: UnitDraft, *under_picture: QWidget) -> None:
        super().__init__()
        self._draft, self._stand = draft, _Stand(draft.gallery)
        self._top, self._only_picture = Panel((self._stand, 1), *under_picture, margin=10), not under_picture
        self.derived, self.costs = _FoldedList("Derived values"), _FoldedList("Costs")
        self.problems, self.flags = Remarks("Problems"), Remarks("Flags")
        self._flags = Panel(self.flags, title="Flags for the referee", margin=10, spacing=2)
        set_tip(self._flags, "These are legal by the text. Ask the referee before bringing them to the table.")
        self._verdict = Label(role="strong")
        self._problems = Panel(self.problems, title="Problems", margin=10, spacing=2)
        self._problems.header.addWidget(self._verdict)
        # Qt shrinks what stretches first, so a long list scrolls before a problem is cut off.
        lists = (self.derived, 100), (self.costs, 100)
        self._column = column(self._top, self._problems, self._flags, *lists, spacing=10, on=self)
        self._column.addStretch(0)
        for view in (self.costs.lines, self.derived.lines, self.problems, self.flags):
            view.picked.connect(draft.wanted)
        opened = draft.workspace.library.setting(OPEN_LIST, "derived") if draft.workspace else "derived"
        for name, each in (("derived", self.derived), ("costs", self.costs)):
            each.heading.setChecked(name == opened)
            each.heading.clicked.connect(partial(self._open_only, name, each))
        self.setFixedWidth(_width())

    def _open_only(self, name: str, clicked: _FoldedList, *_: object) -> None:
        (self.costs if clicked is self.derived else self.derived).heading.setChecked(False)
        self.refresh()
        if workspace := self._draft.workspace:
            with suppress(UserError):  # A full disk is no reason to keep a list shut.
                workspace.library.set_setting(OPEN_LIST, name if clicked.heading.isChecked() else "")

    def resizeEvent(self, event: QResizeEvent) -> None:
        cramped = self.height() < theme.px(520)
        self._stand.setHidden(cramped)
        self._column.setStretchFactor(self._top, 0 if cramped else 1)
        self._top.setHidden(cramped and self._only_picture)

    def minimumSizeHint(self) -> QSize:
        return QSize(_width(), theme.px(200))  # The picture is left out before the window has to grow.

    def refresh(self) -> None:
        draft = self._draft
        reviews = {draft.game.kind(kind): review for kind, review in draft.reviews.items()}
        self._stand.set(picture_of(draft.game, draft.unit[-1]))
        self.derived.show_lines({kind: review.derived for kind, review in reviews.items()})
        self.costs.show_lines({kind: review.lines for kind, review in reviews.items()})
        problems, flags = [], []
        for kind, review in reviews.items():
            whose = f"{kind.label}: " if len(reviews) > 1 else ""
            problems += [
                Problem(each.severity, whose + each.message, (kind.id, *each.field)) for each in review.problems
            ]
            flags += [ShownProblem("flag", each.message, (kind.id, *each.field)) for each in review.flags]
        self.problems.show_remarks([ShownProblem(*each) for each in worst_first(problems)])
        self.flags.show_remarks(flags)
        self._problems.setVisible(bool(problems))
        self._flags.setVisible(bool(flags))
        legal = all(review.legal for review in reviews.values())
        self._verdict.set("Legal" if legal else "Not legal", "good" if legal else "bad")

    def retint(self) -> None:
        """Makes the items anew for a new theme, since each holds its own colors."""
        self.costs.lines.clear()
        self.derived.lines.clear()
        self.problems.show_remarks([])
        self.flags.show_remarks([])
        self.refresh()
