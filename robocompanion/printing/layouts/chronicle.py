"""The chronicle: the party with its careers, and then each episode."""

from collections.abc import Callable, Iterator

from robocompanion.campaign.careers import ACE, FIGURE_NAMES
from robocompanion.campaign.chronicle import Chronicle, ChronicleEntry, Hero
from robocompanion.core.sheets.sheet import Row, Sheet
from robocompanion.core.words import counted, day
from robocompanion.printing.blocks import band, framed, prose, start_document, tile_row, titled
from robocompanion.printing.boxes import ACCENT, Box, Placed, Portrait, beside, slashes, stack
from robocompanion.printing.flow import Block, Flow
from robocompanion.printing.text import BODY, CAPTION, FIGURE, SMALL, TextStyle, paragraph, shortened, words

_TEXT, _ENDING = TextStyle(9.5), TextStyle(9.5, True, ACCENT)
_SIDE, _INDENT = 54, 12


def chronicle_pages(
    chronicle: Chronicle, game: str, portrait: Callable[[Sheet], Portrait], flow: Flow, *, for_referee: bool
) -> list[Box]:
    entries = [each for each in chronicle.entries if for_referee or each.is_known]
    kind = "The referee’s chronicle" if for_referee else "Chronicle"
    days = dict.fromkeys(day(each.date) for each in entries[:1] + entries[-1:])
    span = ", ".join(filter(None, (counted(len(entries), "episode"), " to ".join(days))))
    start_document(flow, f"{game} · {kind}", chronicle.name.strip() or "Unnamed", span)
    if chronicle.party:
        heroes = [Block(Box(), [_hero(each, portrait(each.unit[0]), flow.column)], gap=8) for each in chronicle.party]
        flow.add_columns(heroes, band("Party", "The ace board", "", flow.width))
    for entry in entries:
        flow.skip(8)
        heading = band(f"Episode {entry.number}", entry.title, day(entry.date), flow.width)
        flow.add(Block(heading, _told(entry, flow.width), gap=6))
        if for_referee and entry.fights:
            fights = [paragraph(flow.width, (each, BODY)) for each in entry.fights]
            flow.add(titled("Fights and scenes", fights, flow.width))
        if for_referee and entry.notes.strip():
            flow.add(prose("The referee’s notes", entry.notes, flow.width))
    return flow.pages


def _hero(hero: Hero, portrait: Portrait, width: float) -> Box:
    left = _SIDE + 8
    room, first = width - left, hero.unit[0]
    about = " · ".join(filter(None, (*(each.name for each in hero.unit[1:]), hero.player)))
    marks = framed(portrait, 0, 0, _SIDE)
    marks.append(words(left, 11, shortened(first.name or "Unnamed", FIGURE, room - 24), FIGURE))
    marks.append(words(width, 11, "ACE" if hero.figures.kills >= ACE else "", CAPTION, align=1))
    marks.append(words(left, 22, shortened(about, SMALL, room), SMALL))
    figures = [Row(name, str(value)) for name, value in zip(FIGURE_NAMES, hero.figures, strict=True)]
    marks.append(Placed(left, 30, tile_row(figures, step=(room + 3) / len(figures))))
    return Box(_SIDE, marks)


def _told(entry: ChronicleEntry, width: float) -> Iterator[Box]:
    """Yield one line of print at a time, so that a page can end anywhere."""
    yield from paragraph(width, (entry.players_notes.strip(), _TEXT)).parts
    yield Box(5 if entry.players_notes.strip() else 0)
    for text, is_ending in entry.lines:
        first, *rest = paragraph(width - _INDENT, (text, _ENDING if is_ending else _TEXT)).parts
        yield beside((0, Box(marks=slashes(1, 4, 5, 1))), (_INDENT, first))
        yield from (beside((_INDENT, line)) for line in rest)
        yield stack([Box(7 if is_ending else 2)])
