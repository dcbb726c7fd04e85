"""Round tokens for a virtual tabletop, as PNG files."""

import re
from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import Path

from PySide6.QtCore import QBuffer, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QImageWriter, QPainter, QPen

from robocompanion.core.sheets.sheet import Look
from robocompanion.looks.drawing import SIDE, face_of
from robocompanion.looks.painting import backdrop, blank_image, paint_look, render
from robocompanion.looks.parts import frame_of

USUAL_SIZE = 512
_INK = QColor("#0d101a")
_WHOLE_FROM = 200  # Pixels. A smaller token shows the face.
_NOT_IN_NAMES = re.compile(r'[\x00-\x1f<>:"/\\|?*]+')
_DEVICES = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\..*)?")  # Windows takes these for devices.
_LONGEST_NAME = 50  # Characters, which at four bytes each still fit a file's name.


def _disc(look: Look, own: bytes | None, side: int) -> QImage:
    image, area = blank_image(side), QRectF(0, 0, side, side)
    with QPainter(image) as painter:
        painter.fillRect(area, backdrop(look, area, dark=True))
        if own:
            painter.drawImage(area, render(look, own, side))
        elif frame_of(look) == "pilot":
            paint_look(painter, area, look)
        elif side < _WHOLE_FROM and face_of(look).side < SIDE / 2:
            paint_look(painter, area, look, face=True)
        else:
            inset = side * 0.08
            paint_look(painter, area.adjusted(inset, inset * 0.8, -inset, -inset * 1.2), look)
    return image


def token(look: Look, own: bytes | None, side: int) -> bytes:
    """Make the PNG of a token: the picture in a ring of its main color, with clear corners."""
    image, middle = blank_image(side), QPointF(side / 2, side / 2)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(_INK, side * 0.05))
        painter.setBrush(QBrush(_disc(look, own, side)))
        painter.drawEllipse(middle, side * 0.47, side * 0.47)
        painter.setPen(QPen(QColor(look.colors.main), side * 0.028))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(middle, side * 0.47, side * 0.47)
    buffer = QBuffer()
    writer = QImageWriter(buffer, b"png")
    writer.setCompression(33)  # Of 100. The default takes twice as long, for a file that is a tenth smaller.
    writer.write(image)
    return bytes(buffer.data().data())


def token_paths(folder: Path, names: Iterable[str], taken: Iterable[str] = ()) -> Iterator[Path]:
    """Name a file in the folder for each unit. No two are alike or among those `taken`, whatever their case."""
    used = {name.casefold() for name in taken}
    for name in names:
        stem = _NOT_IN_NAMES.sub(" ", name)[:_LONGEST_NAME].strip(" .") or "Unnamed"
        stem = f"_{stem}" if _DEVICES.fullmatch(stem) else stem
        files = (f"{stem} {number}.png" if number > 1 else f"{stem}.png" for number in count(1))
        file = next(each for each in files if each.casefold() not in used)
        used.add(file.casefold())
        yield folder / file
