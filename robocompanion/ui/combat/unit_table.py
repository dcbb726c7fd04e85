"""How each unit did, with a tick for those that fight again."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QTableWidget, QTableWidgetItem

from robocompanion.core.battle import Fighter
from robocompanion.core.carry import recurs
from robocompanion.core.report import COLUMNS, by_side, unit_reports
from robocompanion.ui.combat.play import Play
from robocompanion.ui.theme import px
from robocompanion.ui.widgets.text import tip_text


class UnitTable(QTableWidget):
    ticks_changed = Signal()

    def __init__(self, play: Play) -> None:
        super().__init__(0, len(COLUMNS))
        self._play = play
        self._chosen: dict[int, bool] = {}  # By unit, the ticks that the referee has set or cleared.
        self.setAccessibleName("Report")
        self.setHorizontalHeaderLabels(COLUMNS)
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)  # A copy keeps its number.
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(px(24))
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.horizontalHeader().setStretchLastSection(True)
        self.itemChanged.connect(self._tick)

    def ticked(self) -> list[Fighter]:
        fight = self._play.fight
        return [unit for unit in by_side(fight) if self._chosen.get(unit.id, recurs(fight, unit))]

    def refresh(self) -> None:
        fight, ticked = self._play.fight, self.ticked()
        self.setRowCount(len(fight.battle.units))
        with QSignalBlocker(self):
            for at, (unit, cells) in enumerate(zip(by_side(fight), unit_reports(fight), strict=True)):
                items = [QTableWidgetItem(text) for text in cells]
                items[0].setCheckState(Qt.CheckState.Checked if unit in ticked else Qt.CheckState.Unchecked)
                for place, item in enumerate(items):
                    item.setToolTip(tip_text(item.text()))
                    self.setItem(at, place, item)
        for place in range(len(COLUMNS) - 1):
            self.resizeColumnToContents(place)
            self.setColumnWidth(place, min(px(170), self.columnWidth(place) + px(4)))

    def _tick(self, item: QTableWidgetItem) -> None:
        self._chosen[by_side(self._play.fight)[item.row()].id] = item.checkState() == Qt.CheckState.Checked
        self.ticks_changed.emit()
