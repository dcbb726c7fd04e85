"""Iwaku's stat block."""

from robocompanion.core.reading import Reading
from robocompanion.core.sheet import Sheet


def read(text: str) -> Reading:
    raise NotImplementedError


def write(sheet: Sheet) -> str:
    raise NotImplementedError
