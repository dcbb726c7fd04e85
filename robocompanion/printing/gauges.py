"""Gauges for a pencil: boxes to tick, a track to mark, or cells to write a large number in."""

from collections.abc import Sequence

from robocompanion.core.rules.cards import Gauge
from robocompanion.core.words import numeral
from robocompanion.printing.boxes import ACCENT, INK, Box, Mark, Stroke, beside, plate, stack
from robocompanion.printing.text import TINY, TextStyle, paragraph, width_of, words

MOST_BOXES = 50


def _boxes(count: int, lost: int, width: float, side: float) -> Box:
    """Draw a gauge as boxes in fives. Those that are lost from the start are crossed out."""
    step = side * 1.18
    five = 5 * step + side * 0.4
    across = 5 * max(1, int((width + side * 0.58) // five))
    marks: list[Mark] = []
    for index in range(count):
        line, place = divmod(index, across)
        x, y = place // 5 * five + place % 5 * step, line * step
        marks.append(plate(x, y, side, side, cut=side / 5, color=INK))
        if index >= count - lost:
            a, b = side * 0.2, side * 0.8
            marks += [Stroke([(x + a, y + a), (x + b, y + b)], INK), Stroke([(x + b, y + a), (x + a, y + b)], INK)]
    return Box(-(-count // across) * step, marks)


def _cells(value: int, width: float, side: float) -> Box:
    """Draw the starting value, and room to write what is left after each loss."""
    style, height = TextStyle(side * 0.7, True), side * 1.35
    count = max(1, int(width // max(side * 2.8, width_of(numeral(value), style) + 6)))
    cell = width / count
    marks: list[Mark] = [words(cell / 2, height / 2 + style.size * 0.36, numeral(value), style, 0.5)]
    marks += [plate(0, 0, width, height, cut=side / 4, color=INK)]
    marks += [Stroke([(at * cell, 0), (at * cell, height)], weight=0.4) for at in range(1, count)]
    return Box(height + side * 0.18, marks)


def _track(gauge: Gauge, width: float, side: float) -> Box:
    """Draw a gauge with no maximum as a row of numbers. The starting value is framed."""
    count = int(width // (side * 1.3))
    if gauge.value - gauge.minimum > count - 3:
        return _cells(gauge.value, width, side)
    cell, style = width / count, TINY._replace(size=side * 0.6)
    marks: list[Mark] = []
    for index in range(count):
        value = gauge.minimum + index
        frame, start = plate(index * cell, 0, cell - side * 0.15, side, side / 5), value == gauge.value
        marks.append(frame._replace(color=ACCENT, weight=1.3) if start else frame)
        middle = (index + 0.5) * cell - side * 0.075
        marks.append(words(middle, side * 0.72, numeral(value), TextStyle(style.size, True) if start else style, 0.5))
    return Box(side * 1.18, marks)


def gauge_row(gauge: Gauge, width: float, side: float) -> Box:
    """Draw a gauge beside its name. `side` is the size of one box."""
    name = TextStyle(min(8.5, side * 0.85), True)
    left = name.size * (12 if width > 350 else 9.4)
    room = width - left
    if gauge.maximum is None:
        marks = _track(gauge, room, side)
    elif gauge.maximum - gauge.minimum > MOST_BOXES:
        marks = _cells(gauge.value, room, side)
    else:
        marks = _boxes(gauge.maximum - gauge.minimum, gauge.maximum - gauge.value, room, side)
    amount = "" if gauge.maximum is None else f" {gauge.maximum}"
    label = paragraph(left - 4, (gauge.label, name), (amount, name._replace(color=ACCENT)))
    if len(label.parts) > 2:
        return stack([paragraph(width, (gauge.label + amount, name)), marks, Box(side * 0.3)])
    if gauge.fatal and (gauge.minimum or side > 10):
        label = stack([label, paragraph(left - 4, (f"{gauge.fatal} at {numeral(gauge.minimum)}", TINY))])
    return stack([beside((0, label), (left, marks)), Box(side * 0.3)])


def _diagram(gauges: Sequence[Gauge], side: float) -> Box:
    marks: list[Mark] = []
    for gauge in gauges:
        if gauge.place:
            x, y, width, height = (length * side / 100 for length in gauge.place)
            initials = "".join(word[0] for word in gauge.label.upper().split())
            middle, size = y + height / 2, side / 10
            marks.append(plate(x, y, width, height, cut=side / 18, color=ACCENT)._replace(weight=1))
            marks.append(words(x + width / 2, middle - size * 0.2, initials, TINY._replace(size=size * 0.8), 0.5))
            marks.append(words(x + width / 2, middle + size * 0.85, numeral(gauge.value), TextStyle(size, True), 0.5))
    return Box(side + 4, marks)


def gauge_rows(gauges: Sequence[Gauge], width: float, side: float) -> list[Box]:
    """Draw gauges one under another, with those that have a place beside a diagram of the unit."""
    rows = [gauge_row(gauge, width, side) for gauge in gauges if not gauge.place]
    if placed := [gauge for gauge in gauges if gauge.place]:
        drawn = side * 7.6
        left = drawn + side * 1.4
        parts = stack(gauge_row(gauge, width - left, side) for gauge in placed)
        rows.insert(0, beside((0, _diagram(placed, drawn)), (left, parts)))
    return rows
