"""A sheet's earlier versions: what changed and when, and the way back to one."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from html import escape

from PySide6.QtCore import QDateTime, QLocale
from PySide6.QtWidgets import QTextEdit, QWidget

from robocompanion.core.errors import UserError
from robocompanion.core.sheets.sheet import Sheet
from robocompanion.looks.choosing import look_of
from robocompanion.store.documents import Document
from robocompanion.store.history import Version
from robocompanion.ui import theme
from robocompanion.ui.editors.parts.rows import ItemLine, RowList
from robocompanion.ui.editors.saving import with_followers
from robocompanion.ui.widgets.dialogs import Dialog
from robocompanion.ui.widgets.layouts import fit, row
from robocompanion.ui.widgets.text import set_refusal
from robocompanion.ui.workspace import Workspace


def when(version: Version) -> str:
    return QLocale().toString(QDateTime.fromSecsSinceEpoch(int(version.time)), "d MMM yyyy, HH:mm")


def _marked(sign: str, line: str, tone: str) -> str:
    style = f"white-space: pre-wrap; color: {theme.color(tone).name()}"
    return f'<tr><td width="16" style="{style}">{sign}</td><td style="{style}">{escape(line)}</td></tr>'


def _comparison(before: Sequence[str], after: Sequence[str]) -> str:
    lines = []
    for change, start, end, new_start, new_end in SequenceMatcher(a=before, b=after).get_opcodes():
        if change == "equal":
            lines += [_marked("", line, "muted") for line in after[new_start:new_end]]
        else:
            lines += [_marked("−", line, "bad") for line in before[start:end]]
            lines += [_marked("+", line, "good") for line in after[new_start:new_end]]
    return f"<table>{''.join(lines)}</table>"


class HistoryDialog(Dialog):
    def __init__(self, parent: QWidget, workspace: Workspace, keys: Sequence[str]) -> None:
        """`keys` are the ids of the unit's sheets."""
        super().__init__(parent, "History", accept="Restore this version", on_accept=self._restore_chosen)
        self._workspace, library = workspace, workspace.library
        self._list, self._text = RowList("Versions"), QTextEdit()
        self._text.setReadOnly(True)
        self._text.setAccessibleName("What changed")
        self.cancel_button.set("Close")
        self.body.addLayout(row((self._list, 1), (self._text, 2), spacing=10), 1)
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

    def _read(self, version: Version) -> tuple[Document, Sheet]:
        document = self._workspace.library.history.revision(version.revision)
        assert document
        return document, document.sheet(self._workspace.game)

    def _lines(self, version: Version) -> list[str]:
        sheet = self._read(version)[1]
        lines = self._workspace.game.stat_block.write(sheet).splitlines()
        look = look_of(self._workspace.game, sheet)
        lines.append(f"Look: {', '.join(look.parts)}")
        lines.append(f"Colors: {', '.join(look.colors.model_dump().values())}")
        if look.crop:
            lines.append(f"Crop: {look.crop.side:.0%}, {look.crop.across:.0%} across, {look.crop.down:.0%} down")
        return [*lines, f"Portrait {sheet.portrait:.6}"] if sheet.portrait else lines

    def _show_chosen(self, index: int) -> None:
        if not 0 <= index < len(self._versions):
            return
        version, entry = self._versions[index]
        try:
            lines = self._lines(version)
        except UserError:
            self._text.setPlainText("This version is damaged. Choose an earlier one.")
            set_refusal(self.accept_button, "This version is damaged.")
            return
        try:
            earlier = next((self._lines(old) for old, of in self._versions[index + 1 :] if of == entry), lines)
        except UserError:
            earlier = lines
        self._text.setHtml(_comparison(earlier, lines))
        why_not = "The sheet is like this now." if version.revision == entry.revision else ""
        set_refusal(self.accept_button, why_not, "Later versions stay in the history.")

    def _restore_chosen(self) -> None:
        workspace, (version, entry) = self._workspace, self._versions[self._list.currentRow()]
        old, sheet = self._read(version)
        current = (workspace.library.get(entry.id) or old).but(receipts=old.receipts)
        label = f"Restore {sheet.name or 'a sheet'} as of {when(version)}"
        workspace.save(label, with_followers(workspace, current, sheet))
