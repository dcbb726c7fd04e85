"""How each unit did, with a tick for those that fight again."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QTableWidget, QTableWidgetItem

from robocompanion.core.rules.fighter import Fighter
from robocompanion.fight.carry import recurs
from robocompanion.fight.views.report import COLUMNS, by_side, unit_reports
from robocompanion.ui.combat.session import FightSession
from robocompanion.ui.theme import px
from robocompanion.ui.widgets.text import elided, tip_text

_NAME = 150  # The width past which a name is cut. Only the last column wraps.


class UnitTable(QTableWidget):
    ticks_changed = Signal()

    def __init__(self, session: FightSession) -> None:
        super().__init__(0, len(COLUMNS))
        self._session = session
        self._chosen: dict[int, bool] = {}  # By unit, the ticks that the referee has set or cleared.
        self.setAccessibleName("Report")
        self.setHorizontalHeaderLabels(COLUMNS)
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setAlternatingRowColors(True)
        self.setHorizontalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(px(24))
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.setColumnWidth(len(COLUMNS) - 1, px(110))  # The least that it takes.
        self.horizontalHeader().setStretchLastSection(True)
        self.itemChanged.connect(self._tick)

    def ticked(self) -> list[Fighter]:
        fight = self._session.fight
        return [unit for unit in by_side(fight) if self._chosen.get(unit.id, recurs(fight, unit))]

    def refresh(self) -> None:
        fight, ticked = self._session.fight, self.ticked()
        self.setRowCount(len(fight.battle.units))
        with QSignalBlocker(self):
            for at, (unit, cells) in enumerate(zip(by_side(fight), unit_reports(fight), strict=True)):
                items = [QTableWidgetItem(text) for text in cells]
                items[0].setCheckState(Qt.CheckState.Checked if unit in ticked else Qt.CheckState.Unchecked)
                for place, item in enumerate(items):
                    item.setToolTip(tip_text(item.text()))
                    self.setItem(at, place, item)
                items[0].setText(elided(self.fontMetrics(), cells[0], px(_NAME)))
        self._fit()

    def _fit(self) -> None:
        self.setWordWrap(False)  # Or each column would be measured as wrapped to its present width.
        for place in range(len(COLUMNS) - 1):
            self.resizeColumnToContents(place)
            self.setColumnWidth(place, min(px(_NAME + 50), self.columnWidth(place) + px(4)))
        self.setWordWrap(True)
        self.resizeRowsToContents()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _tick(self, item: QTableWidgetItem) -> None:
        self._chosen[by_side(self._session.fight)[item.row()].id] = item.checkState() == Qt.CheckState.Checked
        self.ticks_changed.emit()
