"""Buttons and menu items. Their text is shown as it is, and their callbacks get no stray `checked` argument."""

from collections.abc import Callable
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QMenu, QPushButton, QWidget

from robocompanion.ui import theme
from robocompanion.ui.widgets.keyboard.keys import ENTER
from robocompanion.ui.widgets.text import literal, set_tip

ButtonKind = Literal["plain", "primary", "flat", "danger", "chip", "icon", "blank", "verb"]
Callback = Callable[[], object]


class Button(QPushButton):
    def __init__(
        self, text: str, on_click: Callback | None = None, *, kind: ButtonKind = "plain", icon: str = "", tip: str = ""
    ) -> None:
        super().__init__(literal(text))
        self.setProperty("kind", kind)
        self.setAutoDefault(False)
        if icon:
            theme.set_icon(self, icon, {"primary": "on_accent", "danger": "bad"}.get(kind, "muted"))
        if tip:
            set_tip(self, tip)
        if on_click:
            self.clicked.connect(lambda: on_click())

    def set(self, text: str) -> None:
        self.setText(literal(text))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self.click()
        else:
            super().keyPressEvent(event)


class PaintedButton(QAbstractButton):
    """The base of buttons that paint themselves. Enter clicks them, as it does a `Button`."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self.click()
        else:
            super().keyPressEvent(event)


def icon_button(icon: str, name: str, on_click: Callback | None = None) -> Button:
    """Makes a button with only an icon. `name` is its tooltip and what a screen reader says."""
    made = Button("", on_click, kind="icon", icon=icon, tip=name)
    made.setAccessibleName(name)
    return made


def chip(
    text: str, on_click: Callable[[bool], object] | None = None, *, checked: bool = False, tip: str = ""
) -> Button:
    """A button that stays down. Only the user's clicks reach `on_click`, not `setChecked`."""
    made = Button(text, kind="chip", tip=tip)
    made.setCheckable(True)
    made.setChecked(checked)
    if on_click:
        made.clicked.connect(lambda: on_click(made.isChecked()))
    return made


def add_item(menu: QMenu, text: str, on_click: Callback, *, icon: str = "", why_not: str | None = None) -> QAction:
    action = menu.addAction(literal(text))
    action.triggered.connect(lambda: on_click())
    if icon:
        theme.set_icon(action, icon)
    if why_not:
        action.setEnabled(False)
        set_tip(action, why_not)
        menu.setToolTipsVisible(True)
    return action


def add_switch(menu: QMenu, text: str, toggle: Callback, *, checked: bool, tip: str = "") -> None:
    """Add an item with a tick."""
    action = add_item(menu, text, toggle)
    action.setCheckable(True)
    action.setChecked(checked)
    if tip:
        set_tip(action, tip)
        menu.setToolTipsVisible(True)


def clear_menu(menu: QMenu) -> None:
    menu.clear()
    for child in menu.children():
        if isinstance(child, QMenu):  # Clearing leaves the submenus.
            child.deleteLater()


def attach_menu(button: Button, fill: Callable[[QMenu], object]) -> Button:
    """Give a button a menu that is filled anew each time it opens."""
    menu = QMenu(button)

    def refill() -> None:
        clear_menu(menu)
        fill(menu)

    menu.aboutToShow.connect(refill)
    # Not setMenu, which runs an event loop of its own until the menu closes.
    button.clicked.connect(lambda: menu.popup(button.mapToGlobal(button.rect().bottomLeft())))
    return button


def popup_menu(parent: QWidget) -> QMenu:
    """A menu for one use: fill it, then `popup` it."""
    menu = QMenu(parent)
    menu.aboutToHide.connect(menu.deleteLater)
    return menu
