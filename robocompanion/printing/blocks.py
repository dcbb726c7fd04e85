"""The parts that all layouts are made of."""

from collections.abc import Iterable, Iterator, Sequence
from math import ceil

from robocompanion.core.sheets.sheet import Row, Section
from robocompanion.core.words import isolated
from robocompanion.printing.boxes import (
    ACCENT,
    INK,
    MUTED,
    Box,
    Framed,
    Mark,
    Placed,
    Portrait,
    Stroke,
    beside,
    hairline,
    plate,
    slashes,
    stack,
)
from robocompanion.printing.facts import UnitFacts
from robocompanion.printing.flow import Block, Flow
from robocompanion.printing.text import (
    BODY,
    CAPTION,
    FIGURE,
    GLUE,
    HEADING,
    LEADING,
    SMALL,
    STRONG,
    TINY,
    TITLE,
    VALUE,
    Run,
    TextStyle,
    is_plain_line,
    paragraph,
    shortened,
    width_of,
    words,
)


def edge(width: float, size: float = 6) -> Box:
    """Draw the stepped line under a title."""
    step = width - size * 9
    line = Stroke([(0, size + 1), (step - size * 0.6, size + 1), (step, 1), (width, 1)], INK, size / 5)
    return Box(size * 2.2, [line, *slashes(step + size * 0.2, 1 + size * 0.35, size * 0.75, 20)])


def framed(portrait: Portrait, x: float, y: float, side: float) -> list[Mark]:
    return [Placed(x + 3, y + 3, Framed(portrait, side - 6)), plate(x, y, side, side, cut=5, color=INK)]


def with_portraits(text: Box, width: float, portraits: Sequence[Portrait], side: float) -> Box:
    """Set framed portraits to the right of a text, with their feet level with its foot."""
    if not portraits:
        return text
    marks: list[Mark] = []
    for index, portrait in enumerate(reversed(portraits)):
        marks += framed(portrait, width - side - index * (side + 4), 0, side)
    return stack([Box(max(0, side + 4 - text.height), marks), text])


def fitting(text: str, style: TextStyle, width: float) -> TextStyle:
    """Return a smaller style for a name that is too long for its line, so that it need not wrap."""
    return style._replace(size=max(style.size * 0.6, style.size * min(1, width / (width_of(text, style) + 5))))


def continued(title: str, width: float) -> Box:
    again = paragraph(width, (shortened(title, STRONG, width / 2), STRONG), ("  continued", SMALL))
    return stack([again, edge(width, 4), Box(2)])


def heading(kind: str, title: str, subtitle: str, width: float) -> Box:
    lines = ((kind.upper(), CAPTION), (title, fitting(title, TITLE, width)), (subtitle, HEADING._replace(bold=False)))
    return stack([*(paragraph(width, line) for line in lines), edge(width)])


def start_document(flow: Flow, kind: str, title: str, subtitle: str = "") -> None:
    flow.running = continued(title, flow.width)
    flow.add(Block(Box(), heading(kind, title, subtitle, flow.width).parts, gap=2))


def two_ends(left: Run, right: Run, width: float) -> Box:
    """Set one text at each end of a line or, where they are too long for that, one after the other."""
    if width_of(*left) + width_of(*right) + 8 > width or not is_plain_line(left[0] + right[0]):
        return paragraph(width, left, (f"  {right[0]}", right[1]))
    size = left[1].size
    return Box(size * LEADING, [words(0, size, *left), words(width, size, *right, align=1)])


def band(kind: str, name: str, aside: str, width: float) -> Box:
    """Draw the heading of a sheet within a unit, or a side within a briefing."""
    label = kind.upper()
    tab = width_of(label, CAPTION) + 16
    frame = Box(marks=[plate(0, 1.5, tab, 13.5, cut=4, color=ACCENT)._replace(weight=1), words(8, 11, label, CAPTION)])
    text = two_ends((name, HEADING), (aside, BODY), width - tab - 7)
    return stack([frame, *(beside((tab + 7, line)) for line in text.parts or [text]), hairline(width, INK, 2, 7)])


def caption(title: str, width: float) -> Box:
    title = shortened(title.upper(), CAPTION, width - 12)
    line = Stroke([(min(width, width_of(title, CAPTION) + 14), 5), (width, 5)], ACCENT, 0.4)
    return Box(13, [*slashes(0, 2, 5.6, 2), words(10, 7.5, title, CAPTION), line])


def titled(title: str, rows: Iterable[Box], width: float) -> Block:
    return Block(caption(title, width), rows, caption(f"{title}, continued", width))


def _printable(row: Row) -> bool:
    return "".join(row).isprintable()


def _entry(row: Row, width: float) -> Box:
    if not row.value:
        return stack([paragraph(width, (row.name and f"{row.name}  ", STRONG), (row.text, BODY))])
    if width_of(f"{row.name}  {row.value}", STRONG) + width_of(row.text, SMALL) + 10 < width and _printable(row):
        return beside(
            (0, paragraph(width, (f"{row.name}  ", STRONG), (row.text, SMALL))),
            (0, paragraph(width, (row.value, VALUE), align=1)),
        )
    return stack([two_ends((row.name, STRONG), (row.value, VALUE), width), paragraph(width, (row.text, SMALL))])


def tile_row(figures: Sequence[Row], step: float) -> Box:
    """Set figures side by side, each in a frame under its name."""
    marks: list[Mark] = []
    for index, row in enumerate(figures):
        middle = index * step + (step - 3) / 2
        marks += [plate(index * step, 0, step - 3, 24, cut=4), words(middle, 8.5, row.name, TINY, align=0.5)]
        marks.append(words(middle, 20, row.value, FIGURE, align=0.5))
    return Box(27, marks)


def _tiles(rows: Sequence[Row], width: float) -> Iterator[Box]:
    needed = max(max(width_of(row.name, TINY), width_of(row.value, FIGURE)) for row in rows) + 8
    most = max(1, int(width // max(needed, 40)))
    across = ceil(len(rows) / ceil(len(rows) / most))
    step = (width + 3) / across
    for start in range(0, len(rows), across):
        yield tile_row(rows[start : start + across], step)


def _are_figures(rows: Sequence[Row]) -> bool:
    short = all(0 < len(row.value) <= 8 and len(row.name) <= 22 and _printable(row) for row in rows)
    return short and len(rows) >= 3 and 4 * sum(bool(row.text) for row in rows) <= len(rows)


def section_block(section: Section, width: float) -> Block:
    """Set a section as tiles if it is bare figures, or else as a list."""
    title, rows = section
    if _are_figures(rows):
        notes = [paragraph(width, (f"{isolated(row.name)}: {row.text}", SMALL)) for row in rows if row.text]
        return titled(title, [*_tiles(rows, width), *notes], width)
    return titled(title, (stack([_entry(row, width), hairline(width, above=1.8, below=1.6)]) for row in rows), width)


def prose(title: str, text: str, width: float) -> Block:
    return titled(title, paragraph(width, (text.strip(), BODY)).parts, width)


def add_ruled_lines(flow: Flow, title: Box) -> None:
    """Rule any room that is left on the last page, for handwriting."""
    pitch = 19 / flow.scale
    if (lines := int((flow.room - title.height) // pitch)) > 1:
        flow.add(Block(title, [hairline(flow.width, above=pitch)] * lines))


def compact_sections(unit: UnitFacts, width: float) -> Iterator[Box]:
    """Set all of a unit's sections close together."""
    name, value, plain = TextStyle(7, True), TextStyle(7, True, ACCENT), TextStyle(7, color=MUTED)
    for facts in unit.sheets:
        for title, rows in facts.sections:
            runs: list[Run] = [(f"{title.upper()}  ", TINY)]
            for row in rows:
                label, amount = f"{isolated(row.name)} ", row.value and f"{row.value} "
                if amount and len(label + amount) < 32:  # A short name stays on one line with its value.
                    label, amount = label.replace(" ", GLUE), f"{row.value.replace(' ', GLUE)} "
                runs += [(label, name), (amount, value), (f"{row.text}  ", plain)]
            yield stack([paragraph(width, *runs), hairline(width, above=1.5, below=1.5)])
        if notes := facts.sheet.notes.strip():
            yield stack([paragraph(width, ("NOTES  ", TINY), (notes, plain)), hairline(width, above=1.5, below=1.5)])
