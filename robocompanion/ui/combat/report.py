"""The report: how each unit did, and what to do after the battle."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu, QTableWidget, QTableWidgetItem, QWidget

from robocompanion.core.report import COLUMNS, markdown, unit_reports
from robocompanion.core.review import counted
from robocompanion.ui.combat import aftermath
from robocompanion.ui.combat.entry import Field
from robocompanion.ui.combat.play import Play
from robocompanion.ui.theme import px
from robocompanion.ui.widgets.buttons import Button, add_item, attach_menu
from robocompanion.ui.widgets.fields import ComboBox, SpinBox
from robocompanion.ui.widgets.layouts import Flow, boxed, column, row
from robocompanion.ui.widgets.text import tip_text


class Report(QWidget):
    def __init__(self, play: Play) -> None:
        super().__init__()
        self._play = play
        self.table = table = QTableWidget(0, len(COLUMNS))
        table.setAccessibleName("Report")
        table.setHorizontalHeaderLabels(COLUMNS)
        table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        table.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        table.setTabKeyNavigation(False)
        table.setShowGrid(False)
        table.setWordWrap(False)
        table.verticalHeader().hide()
        table.verticalHeader().setDefaultSectionSize(px(24))
        table.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        table.horizontalHeader().setStretchLastSection(True)
        self.who, self.points = ComboBox("Award to"), SpinBox("Points", -99999, 99999, 1)
        self.who.setSizeAdjustPolicy(ComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.reason = Field("Reason", "For what")
        self.reason.returnPressed.connect(self._award)
        self._awards = boxed(
            row((self.who, 1), self.points, (self.reason, 1), Button("Award", self._award, icon="star"))
        )
        tip = "Put on the party’s sheets what was earned or spent for good in this fight."
        self.keep = Button("Update sheets", self._keep, kind="primary", icon="check", tip=tip)
        tip = "Start an encounter with the party as it is now. A wreck is patched up just enough to fight."
        carry = attach_menu(Button("Carry damage…", icon="encounter", tip=tip), self._list_encounters)
        copy = attach_menu(Button("Copy log…", icon="copy", tip="As Markdown, to post."), self._list_versions)
        column((table, 1), self._awards, Flow(copy, carry, self.keep), spacing=6, margin=(0, 6, 0, 0), on=self)

    def refresh(self) -> None:
        play, rows = self._play, unit_reports(self._play.fight)
        self.table.setRowCount(len(rows))
        for at, cells in enumerate(rows):
            for place, text in enumerate(cells):
                item = QTableWidgetItem(text)
                item.setToolTip(tip_text(text))
                self.table.setItem(at, place, item)
        for place in range(len(COLUMNS) - 1):
            self.table.resizeColumnToContents(place)
            self.table.setColumnWidth(place, min(px(150), self.table.columnWidth(place) + px(6)))
        chosen, game = self.who.currentText(), play.fight.game
        self.who.clear()
        with play.workspace.trying():
            documents = [each for _, unit in aftermath.party(play) for each in unit]
            for kind in game.kinds:
                earning = [each for each in documents if each.kind == kind.id and kind.id in game.awards]
                if len(earning) > 1:
                    self.who.addItem(
                        f"Each {kind.label.lower()} ({game.awards[kind.id]})", [each.id for each in earning]
                    )
                for each in earning:
                    self.who.addItem(f"{each.name} ({game.awards[kind.id]})", [each.id])
            self.keep.setVisible(bool(aftermath.unkept(play)))
        self.who.setCurrentIndex(max(0, self.who.findText(chosen)))
        self._awards.setVisible(bool(self.who.count()))

    def _award(self) -> None:
        workspace = self._play.workspace
        with workspace.trying():
            documents = filter(None, map(workspace.library.get, self.who.currentData()))
            sheets = aftermath.award(self._play, documents, self.points.value(), self.reason.text())
            self.reason.clear()
            workspace.told.emit(f"The award is on {counted(sheets, 'sheet')}.", False)

    def _keep(self) -> None:
        with self._play.workspace.trying():
            aftermath.keep(self._play)
            self._play.workspace.told.emit("The party’s sheets are up to date.", False)

    def _list_versions(self, menu: QMenu) -> None:
        add_item(menu, "For the players, without secrets", partial(self._copy, True))
        add_item(menu, "For the referee, with everything", partial(self._copy, False))

    def _copy(self, for_players: bool) -> None:
        QGuiApplication.clipboard().setText(markdown(self._play.fight, self._play.name, for_players))
        self._play.workspace.told.emit("The log is on the clipboard, as Markdown.", False)

    def _list_encounters(self, menu: QMenu) -> None:
        workspace = self._play.workspace
        add_item(menu, "Into a new encounter", partial(self._carry, None), icon="add")
        for entry in workspace.library.entries(workspace.campaign, "encounter"):
            add_item(menu, f"Into {entry.name}", partial(self._carry, entry.id))

    def _carry(self, key: str | None) -> None:
        with self._play.workspace.trying():
            self._play.workspace.show(aftermath.carry(self._play, key))
