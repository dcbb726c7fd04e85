"""The look of the app. Ask for colors, fonts and icons by name each time you paint, and they follow the theme."""

from robocompanion.ui.theme.appearance import color, font, on_stage, px
from robocompanion.ui.theme.controls import apply, restyle
from robocompanion.ui.theme.icons import icon, paint_icon, set_icon

__all__ = ["apply", "color", "font", "icon", "on_stage", "paint_icon", "px", "restyle", "set_icon"]
