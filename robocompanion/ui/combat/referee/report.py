"""The report: how each unit did, and what to do after the battle."""

from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu, QWidget

from robocompanion.core.markdown import length_warning
from robocompanion.core.words import counted
from robocompanion.fight.views.report import markdown
from robocompanion.ui.combat.referee import aftermath
from robocompanion.ui.combat.referee.unit_table import UnitTable
from robocompanion.ui.combat.session import FightSession
from robocompanion.ui.widgets.buttons import Button, Callback, add_item, attach_menu
from robocompanion.ui.widgets.layouts import FlowLayout, column
from robocompanion.ui.widgets.text import set_refusal


class ReportTab(QWidget):
    def __init__(self, session: FightSession, watch_again: Callback) -> None:
        super().__init__()
        self._session = session
        self.table = UnitTable(session)
        self.table.ticks_changed.connect(self._show_buttons)
        self.wrap_up = Button("Wrap up…", self._wrap_up, kind="primary", icon="check")
        recap = Button("Recap…", self._recap, icon="speech", tip="About ten lines for the group’s chat.")
        self._carrier = Button("", icon="encounter")
        attach_menu(self._carrier, self._list_encounters)
        copy = attach_menu(Button("Copy log…", icon="copy", tip="As Markdown, to post."), self._list_versions)
        watch = Button("Watch again", watch_again, icon="play", tip="From the start, on the player screen.")
        watch.setEnabled(not session.fight.setup.test)
        buttons = FlowLayout(self.wrap_up, recap, watch, copy, self._carrier)
        column((self.table, 1), buttons, spacing=6, margin=(0, 6, 0, 0), on=self)

    def refresh(self) -> None:
        self.table.refresh()
        self._show_buttons()

    def _show_buttons(self) -> None:
        units = self.table.ticked()
        self._carrier.set(f"Put {counted(len(units), 'unit')} in an encounter…")
        tip = "Put the ticked units in an encounter as they are now. A wreck is patched up just enough to fight."
        set_refusal(self._carrier, None if units else "Tick the units that fight again.", tip)
        tip = "Give awards, and put on the ticked units’ sheets what they earned and the damage that they carry."
        unreal = "This fight did not happen at the table, so it counts for nothing."
        set_refusal(self.wrap_up, None if self._session.fight.setup.at_table else unreal, tip)

    def _wrap_up(self) -> None:
        with self._session.workspace.trying():
            aftermath.WrapUpDialog(self, self._session, self.table.ticked()).open()

    def _recap(self) -> None:
        with self._session.workspace.trying():
            aftermath.show_fight_recap(self, self._session)

    def _list_versions(self, menu: QMenu) -> None:
        add_item(menu, "For the players, without secrets", partial(self._copy, True))
        add_item(menu, "For the referee, with everything", partial(self._copy, False))

    def _copy(self, for_players: bool) -> None:
        text = markdown(self._session.fight, self._session.name, for_players)
        QGuiApplication.clipboard().setText(text)
        self._session.workspace.told.emit(f"The log is on the clipboard, as Markdown.{length_warning(text)}", False)

    def _list_encounters(self, menu: QMenu) -> None:
        workspace = self._session.workspace
        add_item(menu, "Into a new encounter", partial(self._carry, None), icon="add")
        for entry in workspace.library.entries(workspace.campaign, "encounter"):
            add_item(menu, f"Into {entry.name}", partial(self._carry, entry.id))

    def _carry(self, key: str | None) -> None:
        with self._session.workspace.trying():
            self._session.workspace.show(aftermath.carry(self._session, self.table.ticked(), key))
