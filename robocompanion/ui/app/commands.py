"""Commands and submenus, and the functions that fill Qt's menus with them."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from robocompanion.core.errors import UserError
from robocompanion.store.documents import DocumentType
from robocompanion.store.listing import in_trash
from robocompanion.ui.shell.window import MainWindow
from robocompanion.ui.widgets.buttons import clear_menu
from robocompanion.ui.widgets.text import set_tip


def _fits(window: MainWindow, takes: tuple[DocumentType, ...], trashed: bool) -> bool:
    chosen = window.selected()
    if not chosen or in_trash(window.library, chosen[0].id) != trashed:
        return False
    return all(entry.type in takes for entry in chosen)


@dataclass(frozen=True)
class Command:
    text: str  # With & before its mnemonic.
    run: Callable[[MainWindow], object]
    keys: str = ""  # Such as "Ctrl+Y; Ctrl+Shift+Z".
    takes: tuple[DocumentType, ...] = ()  # It acts on `window.selected()`, and is in the library's context menu too.
    trashed: bool = False  # Whether what it takes is in the trash.
    why_not: Callable[[MainWindow], str | None] | None = None
    checked: Callable[[MainWindow], bool] | None = None
    # Its place in the app's menu on macOS. Left to guess from the text, Qt takes "Undo: Come about" for About.
    role: QAction.MenuRole = QAction.MenuRole.NoRole

    def refusal(self, window: MainWindow) -> str | None:
        if self.takes and not _fits(window, self.takes, self.trashed):
            what = " or ".join(f"{each}s" for each in self.takes) if len(self.takes) < 3 else "something"
            return f"First select {what} in the {'trash' if self.trashed else 'library'}."
        return self.why_not(window) if self.why_not else None

    def perform(self, window: MainWindow) -> None:
        with window.workspace.trying():
            if refusal := self.refusal(window):
                raise UserError(refusal)
            self.run(window)


class Menu(NamedTuple):
    text: str
    items: tuple["Item", ...]


@dataclass(frozen=True)
class Choices:
    """A submenu whose commands depend on the library. It is made anew each time that it opens."""

    text: str
    items: Callable[[MainWindow], Iterable["Item"]]
    takes: tuple[DocumentType, ...] = ()
    offered: Callable[[MainWindow], bool] = lambda window: True


Item = Command | Menu | Choices | None  # None is a separator.


def fill(window: MainWindow, menu: QMenu, items: Iterable[Item]) -> None:
    for item in items:
        if item is None:
            menu.addSeparator()
        elif isinstance(item, Command):
            _add_command(window, menu, item)
        else:
            submenu = QMenu(item.text, menu)
            action = menu.addMenu(submenu)
            action.setMenuRole(QAction.MenuRole.NoRole)
            if isinstance(item, Menu):
                fill_once(window, submenu, item.items)
            else:
                action.setData(item)
                submenu.aboutToShow.connect(lambda menu=submenu, item=item: refill(window, menu, item.items(window)))


def fill_once(window: MainWindow, menu: QMenu, items: Iterable[Item]) -> None:
    """Fills a menu that never changes.

    Items are disabled only while their menu shows, so that their keys always work or say why not.
    """
    fill(window, menu, items)
    menu.aboutToShow.connect(lambda: _show_states(window, menu))
    menu.aboutToHide.connect(lambda: _enable_all(menu))


def _enable_all(menu: QMenu) -> None:
    for action in menu.actions():
        action.setEnabled(True)


def refill(window: MainWindow, menu: QMenu, items: Iterable[Item]) -> None:
    clear_menu(menu)
    fill(window, menu, items)
    added: list[QAction] = list(menu.findChildren(QAction))
    for action in added:
        action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)  # The menu bar has the real one.
    _show_states(window, menu)


def _add_command(window: MainWindow, menu: QMenu, command: Command) -> None:
    action = menu.addAction(command.text)
    action.setShortcuts(QKeySequence.listFromString(command.keys) if command.keys else [])
    action.setCheckable(command.checked is not None)
    action.setMenuRole(command.role)
    action.setData(command)
    action.triggered.connect(lambda: command.perform(window))


def _show_states(window: MainWindow, menu: QMenu) -> None:
    menu.setToolTipsVisible(True)
    for action in menu.actions():
        if isinstance(command := action.data(), Command):
            refusal = command.refusal(window)
            action.setEnabled(not refusal)
            action.setChecked(bool(command.checked and command.checked(window)))
            set_tip(action, refusal or "")
        elif isinstance(command, Choices):
            action.setVisible(command.offered(window))


def for_selection(window: MainWindow, items: Iterable[Item]) -> Iterator[Item]:
    """Yields the items that can act on what is selected."""
    for item in items:
        if isinstance(item, Menu):
            if inner := tuple(filter(None, for_selection(window, item.items))):
                yield Menu(item.text, inner)
        elif item is None or _fits(window, item.takes, isinstance(item, Command) and item.trashed):
            yield item
