"""A sheet's earlier versions: what changed and when, and the way back to one."""

from collections.abc import Sequence
from contextlib import suppress

from PySide6.QtCore import QDateTime, QLocale
from PySide6.QtWidgets import QWidget

from robocompanion.analysis.differences import Change, side_by_side
from robocompanion.core.errors import UserError
from robocompanion.core.game import Game
from robocompanion.core.sheets.sheet import Sheet
from robocompanion.looks.choosing import look_of
from robocompanion.store.documents import Document
from robocompanion.store.history import Version
from robocompanion.ui import theme
from robocompanion.ui.editors.parts.differences import Differences, differences_area
from robocompanion.ui.editors.parts.rows import ItemLine, RowList
from robocompanion.ui.editors.saving import with_followers
from robocompanion.ui.widgets.dialogs import Dialog
from robocompanion.ui.widgets.layouts import add, clear, column, fit, row
from robocompanion.ui.widgets.text import paragraph, set_refusal
from robocompanion.ui.workspace import Workspace


def when(version: Version) -> str:
    return QLocale().toString(QDateTime.fromSecsSinceEpoch(int(version.time)), "d MMM yyyy, HH:mm")


def _picture_changes(game: Game, before: Sheet, after: Sheet) -> list[Change]:
    """Lists what has changed that a stat block does not hold."""

    def lines(sheet: Sheet) -> list[str]:
        look = look_of(game, sheet)
        crop = look.crop and f"Crop: {look.crop.side:.0%}, {look.crop.across:.0%} across, {look.crop.down:.0%} down"
        colors = ", ".join(look.colors.model_dump().values())
        portrait = f"Portrait {sheet.portrait:.6}" if sheet.portrait else ""
        return [f"Look: {', '.join(look.parts)}", f"Colors: {colors}", crop or "", portrait]

    pairs = zip(lines(before), lines(after), strict=True)
    return [Change(f"{old} → {new}", before=old, after=new) for old, new in pairs if old != new]


class HistoryDialog(Dialog):
    def __init__(self, parent: QWidget, workspace: Workspace, keys: Sequence[str]) -> None:
        """`keys` are the ids of the unit's sheets."""
        super().__init__(parent, "History", accept="Restore this version", on_accept=self._restore_chosen)
        self._workspace, library = workspace, workspace.library
        self._list, self._changes = RowList("Versions"), column()
        self.cancel_button.set("Close")
        self.body.addLayout(row((self._list, 1), (differences_area("What changed", self._changes), 2), spacing=16), 1)
        self._list.currentRowChanged.connect(self._show_chosen)
        fit(self, theme.px(980), theme.px(620))
        entries = filter(None, map(library.entry, keys))
        versions = ((version, entry) for entry in entries for version in library.history.versions(entry.id))
        self._versions = sorted(versions, reverse=True)
        rows = [
            ItemLine(
                version.label, f"{when(version)} · {entry.name}", "now" if version.revision == entry.revision else ""
            )
            for version, entry in self._versions
        ]
        self._list.show_rows(rows, 0)
        self._show_chosen(0)
        self._list.setFocus()

    def _read(self, version: Version) -> tuple[Document, Sheet]:
        document = self._workspace.library.history.revision(version.revision)
        assert document
        return document, document.sheet(self._workspace.game)

    def _compared(self, index: int) -> list[Change]:
        """Sets a version beside the one before it. The first, or one after a damaged one, stands beside itself."""
        (version, entry), game = self._versions[index], self._workspace.game
        before = after = self._read(version)[1]
        with suppress(UserError):
            before = next((self._read(old)[1] for old, of in self._versions[index + 1 :] if of == entry), after)
        prices = (game.price((each,), self._workspace.rules)[0].lines for each in (before, after))
        return [*_picture_changes(game, before, after), *side_by_side(game, before, after, *prices)]

    def _show_chosen(self, index: int) -> None:
        version, entry = self._versions[index]
        why_not = "The sheet is like this now." if version.revision == entry.revision else ""
        clear(self._changes)
        try:
            add(self._changes, Differences(self._compared(index), headings=("Before", "In this version")))
        except UserError:
            why_not = "This version is damaged."
            add(self._changes, paragraph(f"{why_not} Choose an earlier one."))
        set_refusal(self.accept_button, why_not, "Later versions stay in the history.")

    def _restore_chosen(self) -> None:
        workspace, (version, entry) = self._workspace, self._versions[self._list.currentRow()]
        old, sheet = self._read(version)
        current = (workspace.library.get(entry.id) or old).but(receipts=old.receipts)
        label = f"Restore {sheet.name or 'a sheet'} as of {when(version)}"
        workspace.save(label, with_followers(workspace, current, sheet))
