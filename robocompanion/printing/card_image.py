"""A unit's card as an image, for a chat."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from robocompanion.core.progress import unwatched
from robocompanion.looks.painting import backdrop, render
from robocompanion.printing.boxes import Placed
from robocompanion.printing.job import Job, pictured_facts
from robocompanion.printing.layouts.cards import card_faces

_SIDE = 270  # Points, of the picture and of each side of the card.
_SCALE = 3  # Pixels to a point.
_MOST_FACES = 4


def card_image(job: Job) -> QImage:
    """Draw the job's first unit, large, beside its card. A long card goes on to the right, for up to four sides."""
    facts, portraits = next(pictured_facts(job, job.units, unwatched))
    *pilot, machine = portraits
    faces, side = card_faces(facts, pilot, _SIDE, _SIDE)[:_MOST_FACES], _SIDE * _SCALE
    image = QImage(side * (1 + len(faces)), side, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        area = QRectF(0, 0, side, side)
        painter.fillRect(area, backdrop(machine.look, area, dark=True))
        painter.drawImage(area, render(machine.look, machine.own, side))
        for index, face in enumerate(faces, 1):
            Placed(index * side + 12 * _SCALE, 12 * _SCALE, face, _SCALE).paint(painter)
    return image
