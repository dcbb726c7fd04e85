"""Where options go: the main ones in rows with their forecasts in columns, and each group as a run of chips."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from math import ceil
from typing import Literal

from PySide6.QtCore import QRect

from robocompanion.core.view import Offer
from robocompanion.ui.combat.painting import key_width, width_of
from robocompanion.ui.theme import px

CHART = {"row": 52, "line": 26}
HEADINGS, FIGURE_GAP = 16, 7
_ROWS, _LINES = (34, 50), (22, 28)  # The least and the greatest height.
_CHIP, _GAP, _TITLE = 24, 3, 84


@dataclass(frozen=True, slots=True)
class Face:
    offer: Offer
    key: str = ""
    proposed: bool = False
    # From `lay_out`:
    shape: Literal["row", "line", "chip"] = "chip"
    title: str = ""  # The group's name, on its first chip.
    columns: tuple[int, ...] = ()  # The widths of the figures, which all rows share so that they can be compared.
    top: int = 0  # The highest amount on the charts, which they share too.
    headings: tuple[str, ...] = ()  # Lines have no room to name their figures, so the first of a column does.


Laid = dict[int, tuple[Face, QRect]]


def lay_out(faces: Sequence[Face], area: QRect) -> list[tuple[Face, QRect]]:
    chips = _chips(faces, area.width())
    room = area.height() - max((place.bottom() + px(_GAP) + 1 for _, place in chips.values()), default=0)
    main = _main({at: face for at, face in enumerate(faces) if at not in chips}, area.width(), room)
    below = max((place.bottom() + 2 * px(_GAP) for _, place in main.values()), default=0)
    laid = main | {at: (face, place.translated(0, below)) for at, (face, place) in chips.items()}
    return [(face, place.translated(area.topLeft())) for face, place in map(laid.__getitem__, range(len(faces)))]


def _main(faces: dict[int, Face], whole: int, room: int) -> Laid:
    """Two-line rows if they fit, or else single lines, in two columns where one is not enough."""
    gap, offers, laid = px(_GAP), [face.offer for face in faces.values()], {}
    figures = [offer.forecast.figures for offer in offers if offer.forecast]
    names = max((tuple(label for label, _ in each) for each in figures), key=len, default=())
    alike = all(label == name for each in figures for (label, _), name in zip(each, names, strict=False))
    tall = len(faces) <= 5 or len(faces) * px(_ROWS[0] + _GAP) <= room or not alike
    shape: Literal["row", "line"] = "row" if tall else "line"
    head = px(HEADINGS) if names and not tall else 0
    across = 1 if tall or len(faces) * px(_LINES[0] + _GAP) <= room - head else 2
    rows, width = max(1, ceil(len(faces) / across)), (whole + gap) // across
    least, most = map(px, _ROWS if tall else _LINES)
    height = max(least, min(most, (room - head) // rows - gap))
    longest = max((width_of(offer.label, "heading" if tall else "body") for offer in offers), default=0)
    words = min(longest, width * (36 if tall else 30) // 100)
    columns = _columns(figures, width - words - px(CHART[shape] + 38), "heading" if tall else "strong")
    charts = [offer.forecast.chart for offer in offers if offer.forecast]
    top = max((amount for chart in charts for amount, chance in chart.items() if chance >= 0.005), default=0)
    for place, (at, face) in enumerate(faces.items()):
        rect = QRect(place // rows * width, head + place % rows * (height + gap), width - gap, height)
        headings = names if head and not place % rows else ()
        rect.setTop(0 if headings else rect.top())
        laid[at] = replace(face, shape=shape, columns=columns, top=top, headings=headings), rect
    return laid


def _columns(figures: Sequence[Sequence[tuple[str, str]]], room: int, role: str) -> tuple[int, ...]:
    widths: dict[int, int] = {}
    for each in figures:
        for at, (label, value) in enumerate(each):
            width = min(px(116), max(width_of(label, "small"), width_of(value, role))) + px(FIGURE_GAP)
            widths[at] = max(widths.get(at, 0), width)
    return tuple(width for width, end in zip(widths.values(), accumulate(widths.values()), strict=True) if end <= room)


def _chips(faces: Sequence[Face], whole: int) -> Laid:
    """A group starts a line of its own, unless all of it fits after the group before."""
    groups: dict[str, dict[int, Face]] = {}
    for at, face in enumerate(faces):
        if group := face.offer.group:
            groups.setdefault(group, {})[at] = face if group in groups else replace(face, title=group)
    laid: Laid = {}
    gap, x, y = px(_GAP), 0, 0
    for members in groups.values():
        widths = [min(_chip_width(face), whole) for face in members.values()]
        if x and x + px(14) + sum(widths) + gap * len(widths) > whole:
            x, y = 0, y + px(_CHIP) + gap
        x += px(14) if x else 0
        for (at, face), width in zip(members.items(), widths, strict=True):
            if x + width > whole:
                x, y = min(px(_TITLE), whole - width), y + px(_CHIP) + gap
            laid[at] = face, QRect(x, y, width, px(_CHIP))
            x += width + gap
    return laid


def chip_note(offer: Offer) -> str:
    """What a chip says after its label. The rest is in its tooltip."""
    figures = [f"{label} {value}" for label, value in offer.forecast.figures[:1]] if offer.forecast else []
    return offer.why_not or " · ".join(filter(None, [offer.note if len(offer.note) < 16 else "", *figures]))


def title_width(title: str) -> int:
    return min(px(220), max(px(_TITLE), width_of(title, "caption") + px(10))) if title else 0


def _chip_width(face: Face) -> int:
    offer = face.offer
    width = title_width(face.title) + width_of(offer.label) + px(16) + (key_width(face.key) + px(1) if face.key else 0)
    width += px(19) * (face.proposed + (offer.on is not None))
    return width + (width_of(note, "small") + px(6) if (note := chip_note(offer)) else 0)
