"""NPC cards, six to a page or, for wordier units, four. A unit too long for its card goes on to the next."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from math import ceil

from robocompanion.printing.blocks import add_ruled_lines, compact_sections, continued, edge, fitting, with_portraits
from robocompanion.printing.boxes import INK, Box, Mark, Packed, Placed, Portrait, Stroke, plate, stack
from robocompanion.printing.facts import UnitFacts
from robocompanion.printing.flow import Block, Flow, fitted
from robocompanion.printing.gauges import gauge_rows
from robocompanion.printing.text import HEADING, TINY, paragraph

_ACROSS = 2
_TRIM, _PADDING = 4, 12  # From the cut to the frame, and to the text.
_PORTRAIT = 34


def card_faces(unit: UnitFacts, portraits: Sequence[Portrait], width: float, height: float) -> list[Packed]:
    def fill(flow: Flow) -> None:
        room = flow.width - len(portraits) * (_PORTRAIT + 5)
        name = paragraph(room, (unit.name, fitting(unit.name, HEADING, room)))
        title = with_portraits(
            stack([name, paragraph(room, (unit.cost_and_tier, TINY))]), flow.width, portraits, _PORTRAIT
        )
        flow.running = continued(unit.name, flow.width)
        rows = [
            title,
            edge(flow.width, 4),
            *gauge_rows(unit.gauges, flow.width, 8.5),
            *compact_sections(unit, flow.width),
        ]
        flow.add(*(Block(Box(), [row], gap=0) for row in rows))
        add_ruled_lines(flow, Box())

    flow = fitted(width - 2 * _PADDING, height - 2 * _PADDING, (1.08, 1, 0.93, 0.86), fill)
    return [Packed.of(face) for face in flow.pages]


def _cut_marks(width: float, height: float, rows: int) -> Iterator[Mark]:
    """Draw a cross at each corner of each card."""
    for row in range(rows + 1):
        for column in range(_ACROSS + 1):
            x, y = column * width, row * height
            yield Stroke([(x - 7, y), (x + 7, y)], INK, 0.3)
            yield Stroke([(x, y - 7), (x, y + 7)], INK, 0.3)


def _pages(faces: Sequence[Mark], width: float, height: float, down: int) -> Iterator[Box]:
    for start in range(0, len(faces), _ACROSS * down):
        batch = faces[start : start + _ACROSS * down]
        marks = list(_cut_marks(width, height, ceil(len(batch) / _ACROSS)))
        for index, face in enumerate(batch):
            x, y = index % _ACROSS * width, index // _ACROSS * height
            marks.append(plate(x + _TRIM, y + _TRIM, width - 2 * _TRIM, height - 2 * _TRIM, 9))
            marks.append(Placed(x + _PADDING, y + _PADDING, face))
        yield Box(marks=marks)


def card_pages(
    units: Callable[[], Iterable[tuple[UnitFacts, Sequence[Portrait]]]], width: float, height: float
) -> list[Box]:
    """Lay out pages of cards, all of one size: the smaller, unless more than one unit in four would overflow it."""
    width /= _ACROSS
    for down in (3, 2):
        decks = [card_faces(unit, portraits, width, height / down) for unit, portraits in units()]
        if 4 * sum(len(faces) > 1 for faces in decks) <= len(decks):
            break
    return list(_pages([face for faces in decks for face in faces], width, height / down, down))
