"""The Help menu's windows. None is modal, so they can stay open beside a fight."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape
from importlib.metadata import version

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar, QTextBrowser

from robocompanion.core.sheets.sheet import Row, Section
from robocompanion.core.words import folded
from robocompanion.systems import GAME_TITLES, load_game
from robocompanion.ui import theme
from robocompanion.ui.app.commands import Command
from robocompanion.ui.shell.window import MainWindow
from robocompanion.ui.widgets.dialogs import Dialog
from robocompanion.ui.widgets.fields import search_field
from robocompanion.ui.widgets.keyboard.keys import key_hint
from robocompanion.ui.widgets.layouts import fit
from robocompanion.ui.widgets.text import caption, paragraph

LIBRARY_KEYS = (
    ("Enter", "Open it, or fold a folder"),
    ("Del", "Move to the trash"),
    ("Ctrl or Shift + click", "Select several"),
    ("Menu key", "All that can be done to the selection"),
)


def matching(sections: Sequence[Section], search: str) -> Iterator[Section]:
    """The rows that have every word of the search, in themselves or in their section's title."""
    words = folded(search).split()
    for title, rows in sections:
        if found := tuple(row for row in rows if all(word in folded(" ".join((title, *row))) for word in words)):
            yield Section(title, found)


def _html(sections: Sequence[Section]) -> str:
    accent, muted = theme.color("accent").name(), theme.color("muted").name()
    lines = []
    for title, rows in sections:
        lines.append(f'<tr><td colspan="2" style="padding-top: 14px"><h3 style="color: {accent}">{escape(title)}</h3>')
        for name, value, text in rows:
            value = f'<br><span style="color: {muted}">{escape(value)}</span>' if value else ""
            lines.append(f'<tr><td width="28%"><b>{escape(name)}</b>{value}<td>{escape(text)}')
    return (
        f'<table width="100%" cellpadding="4">{"".join(lines)}</table>'
        if lines
        else "Nothing matches. Try fewer words."
    )


class ReferenceDialog(Dialog):
    """Sections to read and search."""

    def __init__(self, window: MainWindow, title: str, sections: Sequence[Section], credit: str = "") -> None:
        for earlier in window.children():
            if isinstance(earlier, ReferenceDialog) and earlier.windowTitle() == title:
                earlier.close()
        self._sections, search, self.text = sections, search_field("Search"), QTextBrowser()
        super().__init__(window, title, search, (self.text, 1))
        self.buttons.insertWidget(0, paragraph(credit, role="small"), 100)
        self.text.setAccessibleName(title)
        search.textChanged.connect(self._show)
        self._show("")
        fit(self, theme.px(680), 620)
        search.setFocus()

    def _show(self, search: str) -> None:
        self.text.setHtml(_html(list(matching(self._sections, search))))


def show_reference(window: MainWindow) -> None:
    game = window.workspace.game
    ReferenceDialog(window, "Rules reference", game.description.reference(window.workspace.rules), game.credit).show()


def _menus(window: MainWindow) -> list[QMenu]:
    menus: Iterable[QMenu] = window.findChildren(QMenu)
    return [menu for menu in menus if isinstance(menu.parent(), QMenuBar)]


def _keys(menu: QMenu) -> Iterator[Row]:
    for action in menu.actions():
        if isinstance(command := action.data(), Command) and action.shortcuts():
            keys = " or ".join(each.toString(QKeySequence.SequenceFormat.NativeText) for each in action.shortcuts())
            yield Row(keys, text=command.text.replace("&", "").rstrip("…"))


def show_shortcuts(window: MainWindow) -> None:
    sections = [
        Section("On this page", tuple(Row(key_hint(key), text=text) for key, text in window.page.keys)),
        *(Section(menu.title().replace("&", ""), tuple(_keys(menu))) for menu in _menus(window)),
        Section("In the library", tuple(Row(key_hint(key), text=text) for key, text in LIBRARY_KEYS)),
    ]
    ReferenceDialog(window, "Keyboard shortcuts", sections).show()


def show_about(window: MainWindow) -> None:
    about = Dialog(
        window,
        f"RoboCompanion {version('robocompanion')}",
        paragraph("An offline companion for tabletop mecha games, under the MIT licence."),
        paragraph("It uses Qt and Qt for Python, © The Qt Company Ltd. and others, under the GNU LGPL version 3."),
        caption("The games", "accent"),
        *(paragraph(load_game(each).credit, "text") for each in GAME_TITLES),
        caption("Your library", "accent"),
        paragraph(str(window.library.file.path), "text"),
    )
    fit(about, theme.px(640), 0)
    about.show()
