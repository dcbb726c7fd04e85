"""Dresses Qt's standard controls in the theme."""

from pathlib import Path
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from robocompanion.core.resources import RESOURCES
from robocompanion.printing.typeface import typeface
from robocompanion.ui.theme.appearance import APPEARANCE, TEXT_SIZES, color, colors, font, px
from robocompanion.ui.theme.icons import retint

Role = QPalette.ColorRole
_TEXT = (Role.WindowText, Role.Text, Role.ButtonText, Role.ToolTipText)
_PALETTE = {
    "text": _TEXT,
    "window": (Role.Window,),
    "field": (Role.Base,),
    "raised": (Role.Button, Role.AlternateBase, Role.ToolTipBase),
    "line": (Role.Light, Role.Midlight, Role.Mid, Role.Dark),
    "muted": (Role.PlaceholderText,),
    "accent": (Role.Highlight, Role.Accent, Role.Link, Role.LinkVisited),
    "on_accent": (Role.HighlightedText,),
}


def apply(app: QApplication, mode: str = "system", scale: float = 1.0) -> None:
    """Style the app. `mode` is "dark", "light" or "system", and `scale` multiplies every text size."""
    if mode == "system":
        mode = "light" if app.styleHints().colorScheme() == Qt.ColorScheme.Light else "dark"
    if app.styleSheet() and (APPEARANCE.mode, APPEARANCE.scale) == (mode, scale):
        return
    APPEARANCE.mode, APPEARANCE.scale = mode, scale
    if not app.styleSheet():
        app.setFont(QFont(typeface()))
    # Widgets under a style sheet do not inherit a new font or palette, so it comes off meanwhile.
    app.setStyleSheet("")
    app.setPalette(_palette())
    app.setFont(font())
    folder = RESOURCES / "themes"
    sizes = {role: px(size) for role, size in TEXT_SIZES.items()}
    sizes |= {"round": sizes["body"] // 2 + 1, "tab_padding": round(14 / scale**2)}  # Large tabs must still fit.
    sheet = Template((folder / "controls.qss").read_text(encoding="utf-8"))
    app.setStyleSheet(sheet.substitute(colors(mode) | sizes, mode=mode, folder=Path(str(folder)).as_posix()))
    retint()


def _palette() -> QPalette:
    palette = QPalette()
    for name, roles in _PALETTE.items():
        for role in roles:
            palette.setColor(role, color(name))
    for role in _TEXT:
        palette.setColor(QPalette.ColorGroup.Disabled, role, color("disabled"))
    return palette


def restyle(widget: QWidget, **properties: str) -> None:
    """Change what the style sheet selects on: a label's `role` or `tone`, a button's `kind`, a field's `tone`."""
    for name, value in properties.items():
        if widget.property(name) != value:
            widget.setProperty(name, value)
            if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
                widget.style().unpolish(widget)
                widget.style().polish(widget)
                widget.update()
