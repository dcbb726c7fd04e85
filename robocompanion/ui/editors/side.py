"""The side panel: what everything costs, what follows from the sheets, what is wrong with them, and their flags."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QKeyEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QListWidget,
    QListWidgetItem,
    QSizePolicy,
    QTreeWidget,
    QTreeWidgetItem,
)

from robocompanion.core.sheets.review import Field, Line, Problem, worst_first
from robocompanion.core.words import numeral, signed
from robocompanion.ui import theme
from robocompanion.ui.editors.draft import UnitDraft
from robocompanion.ui.editors.parts.rows import MARK_TONES
from robocompanion.ui.widgets.gauges import height_of
from robocompanion.ui.widgets.keys import ENTER
from robocompanion.ui.widgets.layouts import KeptClear, column
from robocompanion.ui.widgets.panels import Panel
from robocompanion.ui.widgets.text import Label, set_tip, tip_text


class Node(NamedTuple):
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
    return Node(line.label, numeral(line.points), field, "text" if line.points else "muted", tuple(parts))


class _Item(QTreeWidgetItem):
    node: Node | None = None


class Breakdown(QTreeWidget):
    """Each sheet's lines. A line opens to its parts."""

    picked = Signal(object)  # A field, led by its sheet's kind.

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setColumnCount(2)
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setWordWrap(True)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self.setMinimumHeight(theme.px(56))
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
        depth = 2 if (parent := item.parent()) and parent.parent() else 1
        room = QRect(0, 0, _width() - 44 - theme.px(36) - depth * self.indentation(), 0)
        wrapped = QFontMetrics(item.font(0)).boundingRect(room, Qt.TextFlag.TextWordWrap, item.text(0))
        return QSize(0, wrapped.height() + 4)

    def show_nodes(self, nodes: Sequence[Node], parent: QTreeWidgetItem | None = None) -> None:
        """Updates the rows in place, so that what is open stays open and only changed rows are repainted."""
        holder = parent or self.invisibleRootItem()
        while holder.childCount() > len(nodes):
            holder.takeChild(len(nodes))
        for index, node in enumerate(nodes):
            if index == holder.childCount():
                holder.addChild(added := _Item())
                added.setExpanded(parent is None)
            item = holder.child(index)
            if isinstance(item, _Item) and item.node != node:
                item.node = node
                for place, text in enumerate((node.label, node.figure)):
                    item.setText(place, text)
                    item.setFont(place, theme.font("small" if parent else "strong"))
                    item.setForeground(place, theme.color(node.tone))
                item.setSizeHint(0, self._size_of(item))
                item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
                self.show_nodes(node.children, item)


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
        self.setVisible(bool(remarks))


class ReviewPanel(KeptClear):
    def __init__(self, draft: UnitDraft) -> None:
        super().__init__()
        self._draft = draft
        self.costs, self.derived = Breakdown("Costs"), Breakdown("Derived values")
        self.problems, self.flags = Remarks("Problems"), Remarks("Flags")
        self._verdict = Label(role="strong")
        self._costs = Panel((self.costs, 1), title="Costs", margin=10, spacing=2)
        self._derived = Panel((self.derived, 1), title="Derived values", margin=10, spacing=2)
        self._flags = Panel(self.flags, title="Flags for the referee", margin=10, spacing=2)
        set_tip(self._flags, "These are legal by the text. Ask the referee before bringing them to the table.")
        problems = Panel(self.problems, title="Problems", margin=10, spacing=2)
        problems.header.addWidget(self._verdict)
        self._panels = column(self._costs, self._derived, self._flags, problems, spacing=10, on=self)
        self._panels.addStretch(0)
        for view in (self.costs, self.derived, self.problems, self.flags):
            view.picked.connect(draft.wanted)
        self.setFixedWidth(_width())

    def refresh(self) -> None:
        labels, reviews = {kind.id: kind.label for kind in self._draft.game.kinds}, self._draft.reviews
        costs, derived, problems, flags = [], [], [], []
        for kind, review in reviews.items():
            if review.lines:
                lines = tuple(_line_node(kind, line) for line in review.lines if line.points)
                costs.append(Node(labels[kind], numeral(review.total), (kind,), "text", lines))
            if review.derived:
                lines = tuple(_line_node(kind, line) for line in review.derived)
                derived.append(Node(labels[kind], "", (kind,), "text", lines))
            whose = f"{labels[kind]}: " if len(reviews) > 1 else ""
            problems += [Problem(each.severity, whose + each.message, (kind, *each.field)) for each in review.problems]
            flags += [ShownProblem("flag", each.message, (kind, *each.field)) for each in review.flags]
        for panel, view, nodes in ((self._costs, self.costs, costs), (self._derived, self.derived, derived)):
            view.show_nodes(nodes)
            panel.setVisible(bool(nodes))
            rows = sum(1 + len(node.children) for node in nodes)
            self._panels.setStretchFactor(panel, 3 + min(rows, 12))  # A short list leaves its room to a long one.
        self.problems.show_remarks([ShownProblem(*each) for each in worst_first(problems)])
        self.flags.show_remarks(flags)
        self._flags.setVisible(bool(flags))
        legal = all(review.legal for review in reviews.values())
        self._verdict.set("Not legal" if not legal else "Legal" if problems else "None", "good" if legal else "bad")

    def retint(self) -> None:
        """Makes the items anew for a new theme, since each holds its own colors."""
        self.costs.clear()
        self.derived.clear()
        self.problems.show_remarks([])
        self.flags.show_remarks([])
        self.refresh()
