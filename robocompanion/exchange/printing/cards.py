"""NPC cards, six to a page. A unit with too much to say for one card goes on to the next."""

from collections.abc import Iterator, Sequence

from PySide6.QtGui import QImage

from robocompanion.exchange.printing.blocks import edge, fitting, summary, with_portraits
from robocompanion.exchange.printing.boxes import INK, At, Box, Mark, Stroke, plate, stack
from robocompanion.exchange.printing.facts import UnitFacts
from robocompanion.exchange.printing.flow import Block, Flow, fitted
from robocompanion.exchange.printing.gauges import gauge_rows
from robocompanion.exchange.printing.text import HEADING, SMALL, STRONG, paragraph, shortened

ACROSS, DOWN = 2, 3
_TRIM, _PADDING = 4, 12  # From the cut to the frame, and to the text.
_PORTRAIT = 34


def standing(unit: UnitFacts) -> str:
    """Such as "Pilot: 15 of 15 points. Mecha Farsight: 15 of 15 points"."""
    first, *rest = unit.sheets
    named = [(first.kind, first.standing), *((each.name, each.standing) for each in rest)]
    return "  /  ".join(f"{name}: {said}" if said else name for name, said in named)


def card_faces(unit: UnitFacts, portraits: Sequence[QImage], width: float, height: float) -> list[Box]:
    """`width` and `height` are the page's."""

    def fill(flow: Flow) -> None:
        room = flow.width - len(portraits) * (_PORTRAIT + 5)
        name = paragraph(room, (unit.name, fitting(unit.name, HEADING, room)))
        text = stack([name, paragraph(room, (standing(unit), SMALL._replace(size=6.5)))])
        again = paragraph(flow.width, (shortened(unit.name, STRONG, flow.column), STRONG), ("  continued", SMALL))
        flow.running = stack([again, edge(flow.width, 4)])
        flow.add(
            Block(Box(), [with_portraits(text, flow.width, portraits, _PORTRAIT), edge(flow.width, 4)], gap=0),
            *(Block(Box(), [row], gap=0) for row in gauge_rows(unit.gauges, flow.width, 8.5)),
            *(Block(Box(), [row], gap=0) for row in summary(unit, flow.width)),
        )

    return fitted(width / ACROSS - 2 * _PADDING, height / DOWN - 2 * _PADDING, (1.1, 1, 0.9, 0.82), fill).pages


def _cut_marks(width: float, height: float, rows: int) -> Iterator[Mark]:
    """A cross at each corner of each card."""
    for row in range(rows + 1):
        for column in range(ACROSS + 1):
            x, y = column * width, row * height
            yield Stroke([(x - 7, y), (x + 7, y)], INK, 0.3)
            yield Stroke([(x, y - 7), (x, y + 7)], INK, 0.3)


def card_pages(faces: Sequence[Box], width: float, height: float) -> Iterator[Box]:
    width, height = width / ACROSS, height / DOWN
    for start in range(0, len(faces), ACROSS * DOWN):
        batch = faces[start : start + ACROSS * DOWN]
        marks = list(_cut_marks(width, height, -(-len(batch) // ACROSS)))
        for index, face in enumerate(batch):
            x, y = index % ACROSS * width, index // ACROSS * height
            marks.append(plate(x + _TRIM, y + _TRIM, width - 2 * _TRIM, height - 2 * _TRIM, 9))
            marks.append(At(x + _PADDING, y + _PADDING, face))
        yield Box(marks=marks)
