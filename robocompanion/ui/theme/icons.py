"""The line icons in resources/icons, tinted by the theme."""

from functools import cache

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QAction, QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QAbstractButton, QApplication

from robocompanion.ui.theme.look import RESOURCES, color


@cache
def _drawing(name: str, tint: str) -> QSvgRenderer:
    text = (RESOURCES / "icons" / f"{name}.svg").read_text(encoding="utf-8")
    return QSvgRenderer(text.replace("currentColor", tint).encode())


@cache
def _icon(name: str, tint: str, disabled: str) -> QIcon:
    made = QIcon()
    for mode, each in ((QIcon.Mode.Normal, tint), (QIcon.Mode.Disabled, disabled)):
        pixmap = QPixmap(48, 48)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            _drawing(name, each).render(painter)
        made.addPixmap(pixmap, mode)
    return made


def icon(name: str, tone: str = "muted") -> QIcon:
    """In today's colors. For a button or an action use `set_icon`, which follows a change of theme."""
    return _icon(name, color(tone).name(), color("disabled").name())


def paint_icon(painter: QPainter, area: QRect | QRectF, name: str, tone: str = "muted") -> None:
    _drawing(name, color(tone).name()).render(painter, QRectF(area))


def set_icon(target: QAbstractButton | QAction, name: str, tone: str = "muted") -> None:
    target.setProperty("tinted", f"{name} {tone}")
    target.setIcon(icon(name, tone))


def retint() -> None:
    for widget in QApplication.allWidgets():
        for target in (widget, *widget.actions()):
            if isinstance(target, QAbstractButton | QAction) and (tinted := target.property("tinted")):
                target.setIcon(icon(*tinted.split()))
