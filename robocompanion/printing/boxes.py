"""Boxes of marks, measured in points. The preview, the PDF and the printer all get them from `Box.paint`."""

import pickle
from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from robocompanion.core.sheets.sheet import Look
from robocompanion.looks.painting import cropped, paint_look

# Lines and letters only, with no filled areas to speak of, and each dark enough to survive a photocopier.
INK, MUTED, RULE, FAINT, ACCENT = "#111a22", "#4f5b66", "#7d8893", "#c9d0d6", "#0a6580"

_WHOLE_FROM = 50  # Points. A smaller drawing shows only the face.

Point = tuple[float, float]


class Mark(Protocol):
    def paint(self, painter: QPainter) -> None: ...


class Stroke(NamedTuple):
    points: Sequence[Point]
    color: str = RULE
    weight: float = 0.6
    closed: bool = False
    filled: bool = False

    def paint(self, painter: QPainter) -> None:
        pen = QPen(QColor(self.color), self.weight)
        pen.setJoinStyle(Qt.PenJoinStyle.MiterJoin)
        painter.setPen(pen)
        painter.setBrush(QColor(self.color) if self.filled else Qt.BrushStyle.NoBrush)
        points = [QPointF(x, y) for x, y in self.points]
        if self.closed:
            painter.drawPolygon(points)
        else:
            painter.drawPolyline(points)


class Portrait(NamedTuple):
    """A sheet's look, and the file of the user's own picture if it has one."""

    look: Look
    own: bytes | None = None


class Framed(NamedTuple):
    """A portrait in the middle of a square. A user's own picture is whole unless they have cropped it."""

    portrait: Portrait
    side: float

    def paint(self, painter: QPainter) -> None:
        look, own = self.portrait
        if not own:
            paint_look(painter, QRectF(0, 0, self.side, self.side), look, face=self.side < _WHOLE_FROM)
            return
        image = QImage.fromData(own)
        if look.crop:
            image = image.copy(cropped(image.size(), look.crop).toRect())
        size = QSizeF(image.size()).scaled(self.side, self.side, Qt.AspectRatioMode.KeepAspectRatio)
        corner = QPointF((self.side - size.width()) / 2, (self.side - size.height()) / 2)
        painter.drawImage(QRectF(corner, size), image)


class Placed(NamedTuple):
    x: float
    y: float
    mark: Mark
    scale: float = 1

    def paint(self, painter: QPainter) -> None:
        before = painter.worldTransform()
        painter.translate(self.x, self.y)
        painter.scale(self.scale, self.scale)
        self.mark.paint(painter)
        painter.setWorldTransform(before)


class Box(NamedTuple):
    height: float = 0
    marks: Sequence[Mark] = ()
    parts: Sequence["Box"] = ()  # Where it is a stack, what it can be taken apart into.

    def paint(self, painter: QPainter) -> None:
        for mark in self.marks:
            mark.paint(painter)


class Packed(bytes):
    """A finished box as one object. As thousands, it would stall the window each time that garbage is collected."""

    @classmethod
    def of(cls, box: Box) -> "Packed":
        return cls(pickle.dumps(box))

    def unpack(self) -> Box:
        box: Box = pickle.loads(self)
        return box

    def paint(self, painter: QPainter) -> None:
        self.unpack().paint(painter)


def stack(boxes: Iterable[Box]) -> Box:
    parts, marks, y = list(boxes), [], 0.0
    for box in parts:
        marks.append(Placed(0, y, box))
        y += box.height
    return Box(y, marks, parts)


def beside(*columns: tuple[float, Box]) -> Box:
    """Set boxes side by side, each at its own distance from the left."""
    return Box(max(box.height for _, box in columns), [Placed(x, 0, box) for x, box in columns])


def hairline(width: float, color: str = FAINT, above: float = 0, below: float = 0) -> Box:
    return Box(above + below, [Stroke([(0, above), (width, above)], color, 0.4)])


def plate(x: float, y: float, width: float, height: float, cut: float = 0, color: str = RULE) -> Stroke:
    """Return an outline with two corners cut, like a piece of armor."""
    right, bottom = x + width, y + height
    corners = [(x + cut, y), (right, y), (right, bottom - cut), (right - cut, bottom), (x, bottom), (x, y + cut)]
    return Stroke(list(dict.fromkeys(corners)), color, closed=True)


def slashes(x: float, y: float, height: float, count: int) -> list[Mark]:
    """Draw hazard stripes."""
    lean, thick = height * 0.55, height * 0.22
    lefts = [x + at * height * 0.55 for at in range(count)]
    outlines = [[(a + lean, y), (a + lean + thick, y), (a + thick, y + height), (a, y + height)] for a in lefts]
    return [Stroke(outline, ACCENT, 0.1, closed=True, filled=True) for outline in outlines]
