"""The colors and the type scale in force."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache

from PySide6.QtGui import QColor, QFont

from robocompanion.core.resources import RESOURCES

TEXT_SIZES = {"display": 30, "title": 20, "heading": 15, "body": 13, "strong": 13, "small": 12, "caption": 11}


@dataclass
class Appearance:
    mode: str = "dark"
    scale: float = 1.0
    motion: str = "full"  # Of the stage. Or "calm", or "off".


APPEARANCE = Appearance()


@contextmanager
def on_stage(scale: float = 1.0) -> Iterator[None]:
    """Paint in the dark theme, and at a text size of the stage's own."""
    usual = APPEARANCE.mode, APPEARANCE.scale
    APPEARANCE.mode, APPEARANCE.scale = "dark", scale
    try:
        yield
    finally:
        APPEARANCE.mode, APPEARANCE.scale = usual


@cache
def colors(mode: str) -> dict[str, str]:
    named: dict[str, str] = json.loads((RESOURCES / "themes" / f"{mode}.json").read_text(encoding="utf-8"))
    return named


def color(name: str, opacity: float = 1.0) -> QColor:
    """Return one of the colors in resources/themes. Those that text can have are called tones. Callers share it."""
    return _color(APPEARANCE.mode, name, opacity)


@cache
def _color(mode: str, name: str, opacity: float) -> QColor:
    found = QColor(colors(mode)[name])
    found.setAlphaF(opacity)
    return found


def px(length: float) -> int:
    """A length that grows with the text size."""
    return round(length * APPEARANCE.scale)


def font(role: str = "body") -> QFont:
    return QFont(_font(role, px(TEXT_SIZES[role])))


@cache
def _font(role: str, size: int) -> QFont:
    found = QFont()
    found.setPixelSize(size)
    if role not in ("body", "small"):
        found.setWeight(QFont.Weight.DemiBold if role in ("heading", "strong") else QFont.Weight.Bold)
    if role == "caption":
        found.setCapitalization(QFont.Capitalization.AllUppercase)
        found.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, 1)
    return found
