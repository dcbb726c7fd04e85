"""The line icons in resources/icons, tinted by the theme."""

from functools import cache

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QAction, QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QAbstractButton, QApplication

from robocompanion.core.resources import RESOURCES
from robocompanion.ui.theme.appearance import color, px


@cache
def _pixmap(name: str, tint: str, side: int, gap: int = 0) -> QPixmap:
    text = (RESOURCES / "icons" / f"{name}.svg").read_text(encoding="utf-8")
    pixmap = QPixmap(side + gap, side)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer(text.replace("currentColor", tint).encode()).render(painter, QRectF(0, 0, side, side))
    return pixmap


@cache
def _icon(name: str, tint: str, disabled: str, gap: int = 0) -> QIcon:
    made = QIcon(_pixmap(name, tint, 48, gap))
    made.addPixmap(_pixmap(name, disabled, 48, gap), QIcon.Mode.Disabled)
    return made


def icon(name: str, tone: str = "muted") -> QIcon:
    """Return an icon in the present theme's colors.

    For a button or an action use `set_icon`, which follows a change of theme.
    """
    return _icon(name, color(tone).name(), color("disabled").name())


def paint_icon(painter: QPainter, area: QRect | QRectF, name: str, tone: str = "muted") -> None:
    pixmap = _pixmap(name, color(tone).name(), max(1, round(area.width() * painter.device().devicePixelRatioF())))
    painter.drawPixmap(QRectF(area), pixmap, pixmap.rect())


def set_icon(target: QAbstractButton | QAction, name: str, tone: str = "muted") -> None:
    target.setProperty("tinted", f"{name} {tone}")
    gap = 0  # Qt leaves next to none between a button's icon and its text.
    if isinstance(target, QAbstractButton):
        gap = 0 if target.property("kind") == "icon" else 4
        target.setIconSize(QSize(px(16 + gap), px(16)))
    target.setIcon(_icon(name, color(tone).name(), color("disabled").name(), 3 * gap))


def retint() -> None:
    for widget in QApplication.allWidgets():
        for target in (widget, *widget.actions()):
            if isinstance(target, QAbstractButton | QAction) and (tinted := target.property("tinted")):
                set_icon(target, *tinted.split())
