"""The log. It only ever gains or loses lines at its end, so a long fight is as quick as a short one."""

from bisect import bisect
from typing import Any

from PySide6.QtCore import QAbstractListModel, QObject, QRect, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from robocompanion.core.rules.events import Event, Kind
from robocompanion.fight.play.history import Fight
from robocompanion.fight.play.moments import Moment
from robocompanion.fight.play.sums import sums, told_in_full
from robocompanion.fight.views.names import in_brief, shown
from robocompanion.ui import theme
from robocompanion.ui.combat.log.dice import paint_dice
from robocompanion.ui.combat.painting import (
    EVENT_STYLES,
    lead_icon,
    middle,
    paint_wrapped,
    take_left,
    take_right,
    take_top,
)
from robocompanion.ui.combat.session import FightSession
from robocompanion.ui.theme import px
from robocompanion.ui.widgets.documents.model import ROOT, Index
from robocompanion.ui.widgets.gauges import height_of, paint_text, width_of
from robocompanion.ui.widgets.keyboard.keys import ENTER
from robocompanion.ui.widgets.text import tip_text

LINE, _OPENER, _INDENT = 21, 26, 46


def paint_line(painter: QPainter, whole: QRect, event: Event) -> None:
    area, (tone, icon) = QRect(whole), EVENT_STYLES[event.tone]
    if event.tone == "heading":
        left = area.x() + paint_text(painter, area, event.text, "caption", tone) + px(8)
        painter.fillRect(left, area.center().y(), max(0, area.right() - left), 1, theme.color("line"))
        return
    lead_icon(painter, area, icon, tone, 13)
    if event.dice:
        width = min(area.width() // 3, len(event.dice.faces) * (px(16) + 3))
        paint_dice(painter, middle(take_right(area, width, px(6)), px(16)), event.dice)
    taken = paint_text(painter, area, event.text, "strong" if event.kind is Kind.SPEECH else "body", tone)
    take_left(area, taken + px(5 if event.kind is Kind.ROLL else 10))
    if area.width() > px(24):
        paint_text(painter, area, sums(event), "body" if event.kind is Kind.ROLL else "small", "muted")


def _paint_speech(painter: QPainter, whole: QRect, event: Event) -> None:
    """Paint a spoken line. It is never cut short, since it is there to be read out."""
    tone, icon = EVENT_STYLES[event.tone]
    painter.fillRect(whole.adjusted(px(_OPENER) - px(8), 1, 0, -1), theme.color(tone, 0.12))
    lead_icon(painter, QRect(whole.x() + px(_OPENER - 3), whole.y() + px(3), px(LINE), px(LINE)), icon, tone, 13)
    paint_wrapped(painter, whole.adjusted(px(_INDENT - 5), 0, -px(6), 0), event.text, "strong")


class LogModel(QAbstractListModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.events: list[Event] = []
        self.ends: list[int] = []  # How many lines there are after each moment.
        self._moments: list[Moment] = []

    def follow(self, fight: Fight) -> int:
        """Catch up with the fight, and return how many lines stayed."""
        kept = min(len(self._moments), len(fight.moments))
        while kept and self._moments[kept - 1] is not fight.moments[kept - 1]:
            kept -= 1
        stayed = self.ends[kept - 1] if kept else 0
        if stayed < len(self.events):
            self.beginRemoveRows(ROOT, stayed, len(self.events) - 1)
            del self.events[stayed:]
            self.endRemoveRows()
        del self._moments[kept:], self.ends[kept:]
        new: list[Event] = []
        for moment in fight.moments[kept:]:
            new += (shown(event, fight.battle) for event in moment.events)
            self._moments.append(moment)
            self.ends.append(stayed + len(new))
        if new:
            self.beginInsertRows(ROOT, stayed, stayed + len(new) - 1)
            self.events += new
            self.endInsertRows()
        return stayed

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self.events)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        event = self.events[index.row()]
        if role == Qt.ItemDataRole.ToolTipRole:
            return tip_text("\n".join((told_in_full(event), *event.detail, "", "Click to go back to this moment.")))
        if role == Qt.ItemDataRole.AccessibleDescriptionRole:
            return "\n".join(event.detail)
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return told_in_full(event)
        return event.text if role == Qt.ItemDataRole.DisplayRole else None


class _LinePainter(QStyledItemDelegate):
    def __init__(self, log: "LogView", session: FightSession) -> None:
        super().__init__(log)
        self._log, self._session = log, session

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        log, row = self._log, index.row()
        event, area = log.lines.events[row], QRect(option.rect)  # type: ignore[attr-defined,unused-ignore]
        if log.hasFocus() and row == log.currentIndex().row():
            painter.fillRect(area, theme.color("accent_soft"))
        painter.setOpacity(1 if row < log.played else 0.4)
        if event.kind is Kind.SPEECH:
            _paint_speech(painter, area, event)
            painter.setOpacity(1)
            return
        line = take_top(area, px(LINE)).adjusted(px(6), 0, -px(6), 0)
        if event.tone != "heading":
            lead_icon(painter, line, "down" if row in log.opened else "right" if event.detail else "", "muted", 12)
        paint_line(painter, line, in_brief(event, self._session.fight.battle))
        if row in log.opened:
            paint_wrapped(painter, area.adjusted(px(_INDENT), 0, 0, 0), _detail(event), "small", "muted")
        painter.setOpacity(1)


def _detail(event: Event) -> str:
    return "\n".join(
        (told_in_full(event), *event.detail) if event.kind is Kind.ROLL or not event.detail else event.detail
    )


class LogView(QTableView):
    """The log's lines. Those that were undone stay, dimmed, until something new takes their place."""

    def __init__(self, session: FightSession) -> None:
        super().__init__()
        self._session, self.lines = session, LogModel(self)
        self.played = 0  # How many lines have not been undone.
        self.opened: set[int] = set()
        self._spoken: list[int] = []  # The rows that are as tall as their words need.
        self.setAccessibleName("Log")
        self.setModel(self.lines)
        self.setItemDelegate(_LinePainter(self, session))
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.horizontalHeader().hide()
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)

    def refresh(self) -> None:
        fight = self._session.fight
        if self.verticalHeader().defaultSectionSize() != px(LINE):
            self.verticalHeader().setDefaultSectionSize(px(LINE))
            for row in self.opened:
                self.set_open(row, False)
            self._fit_speech(self._spoken)
        before, stayed = (self.played, len(self.lines.events)), self.lines.follow(fight)
        self.opened = {row for row in self.opened if row < stayed}
        spoken = [row for row in range(stayed, len(self.lines.events)) if self.lines.events[row].kind is Kind.SPEECH]
        self._spoken = [row for row in self._spoken if row < stayed] + spoken
        self._fit_speech(spoken)
        self.played = self.lines.ends[fight.position]
        self._show_now()
        if before != (self.played, stayed):  # Qt itself paints the lines that are added.
            self.viewport().update()

    def _fit_speech(self, rows: list[int]) -> None:
        width = self.viewport().width() - px(_INDENT + 1)
        for row in rows:
            self.setRowHeight(row, height_of(self.lines.events[row].text, width, "strong") + px(11))

    def _show_now(self) -> None:
        self.updateGeometries()
        self.scrollTo(self.lines.index(self.played - 1))

    def take_focus(self) -> None:
        self.setCurrentIndex(self.lines.index(self.played - 1))
        self.setFocus()

    def set_open(self, row: int, opened: bool) -> None:
        event, width = self.lines.events[row], self.viewport().width() - px(_INDENT)
        if event.kind is Kind.SPEECH:
            return
        opened = opened and bool(event.detail or width_of(event.text) > width)
        extra = height_of(_detail(event), width, "small") + px(4)
        self.opened = self.opened | {row} if opened else self.opened - {row}
        self.setRowHeight(row, px(LINE) + extra * opened)
        self.updateGeometries()
        self.scrollTo(self.lines.index(row))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._fit_speech(self._spoken)
        self._show_now()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        row = self.rowAt(point.y())
        if row < 0 or event.button() != Qt.MouseButton.LeftButton:
            return
        if point.x() < px(_OPENER) or point.y() >= self.rowViewportPosition(row) + px(LINE):
            self.set_open(row, row not in self.opened)
        else:
            self._session.go_to(bisect(self.lines.ends, row))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, row = event.key(), self.currentIndex().row()
        if key in (Qt.Key.Key_Left, Qt.Key.Key_Right) and row >= 0:
            self.set_open(row, key == Qt.Key.Key_Right)
        elif key in ENTER and row >= 0:
            self._session.go_to(bisect(self.lines.ends, row))
        elif key in (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            super().keyPressEvent(event)
        else:
            event.ignore()
