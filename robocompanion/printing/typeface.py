"""The typeface that we ship, so that windows and printed sheets lay out alike on every system."""

from functools import cache

from PySide6.QtGui import QFontDatabase

from robocompanion.core.resources import RESOURCES


@cache
def typeface() -> str:
    """Load the typeface and return its family name.

    Qt finds other scripts, such as Japanese, among the system's fonts.
    """
    for weight in ("Regular", "SemiBold", "Bold"):
        QFontDatabase.addApplicationFont(str(RESOURCES / "fonts" / f"Inter-{weight}.otf"))
    return "Inter"
