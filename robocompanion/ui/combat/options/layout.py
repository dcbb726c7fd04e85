"""Where options go: the main ones in rows with their forecasts in columns, and each group as a run of chips."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from PySide6.QtCore import QRect

from robocompanion.fight.views.referee import Offer
from robocompanion.ui.combat.options.figures import (
    Column,
    Figures,
    alike,
    fitting,
    most_alike,
    named_columns,
    unnamed_columns,
)
from robocompanion.ui.combat.options.lookalikes import lookalikes
from robocompanion.ui.combat.painting import key_width
from robocompanion.ui.theme import px
from robocompanion.ui.widgets.gauges import width_of

# A row has its note below its label. A line has only the one line.
Shape = Literal["row", "line", "chip"]
HEADINGS = 16
_HEIGHTS = {"row": 40, "line": 24, "chip": 24}
_GAP, _TITLE, _KEY = 3, 130, 38
_FEW, _MANY = 5, 12


@dataclass(frozen=True, slots=True)
class Face:
    offer: Offer
    key: str = ""
    proposed: bool = False
    # From `lay_out`:
    shape: Shape = "chip"
    title: str = ""  # The group's name, on its first chip.
    indent: int = 0  # The room for that name.
    note: str = ""  # What follows the label of a chip, or of a line whose figures have no columns.
    lookalikes: tuple[str, ...] = ()  # The labels that begin as its own does.
    columns: tuple[Column, ...] = ()
    headed: bool = False  # Lines have no room to name their figures, so the first of a column does.


Laid = dict[int, tuple[Face, QRect]]


def crowded(offers: Iterable[Offer]) -> bool:
    """Whether the main options need the room of the latest dice too."""
    return sum(not offer.group for offer in offers) > _MANY


def lay_out(faces: Sequence[Face], area: QRect) -> list[tuple[Face, QRect]]:
    """Give each option its shape and place. They may run on below `area`."""
    alike_to = lookalikes(face.offer.label for face in faces)
    faces = [replace(face, lookalikes=alike_to[face.offer.label]) for face in faces]
    chips = _chips(faces, area.width())
    chips_height = max((place.bottom() + px(2 * _GAP) for _, place in chips.values()), default=0)
    listed = {at: face for at, face in enumerate(faces) if not face.offer.group}
    main = _main(listed, area.width(), room=area.height() - chips_height)
    below = max((place.bottom() + px(2 * _GAP) for _, place in main.values()), default=0)
    laid = main | {at: (face, place.translated(0, below)) for at, (face, place) in chips.items()}
    return [(face, place.translated(area.topLeft())) for _, (face, place) in sorted(laid.items())]


def _main(faces: dict[int, Face], width: int, room: int) -> Laid:
    """Give the main options a row each, or a line each if they are many and can share headings, or lack the `room`."""
    gap, offers = px(_GAP), [face.offer for face in faces.values()]
    forecasts = [offer.forecast.figures for offer in offers if offer.forecast]
    cramped = len(offers) * (px(_HEIGHTS["row"]) + gap) - gap > room
    shared = most_alike(forecasts) if cramped else forecasts
    shape: Shape = "line" if (cramped or len(offers) > _FEW) and alike(shared) else "row"
    if shape == "line":
        faces = {at: _in_words_unless(shared, face) for at, face in faces.items()}
    head = px(HEADINGS) if forecasts and shape == "line" else 0
    height = px(_HEIGHTS[shape])
    columns = _columns([face.offer for face in faces.values() if not face.note], shape, width)
    laid = {}
    for place, (at, face) in enumerate(faces.items()):
        rect = QRect(0, head + place * (height + gap), width, height)
        headed = bool(head) and not place
        rect.setTop(0 if headed else rect.top())
        laid[at] = replace(face, shape=shape, columns=columns, headed=headed), rect
    return laid


def _in_words_unless(shared: Sequence[Figures], face: Face) -> Face:
    """Put a line's figures in its note, unless they are among those that share the columns."""
    forecast = face.offer.forecast
    if not forecast or forecast.figures in shared:
        return face
    return replace(face, note=_with_figures(face.offer.note, face.offer))


def _columns(offers: Sequence[Offer], shape: Shape, width: int) -> tuple[Column, ...]:
    figures, row = [offer.forecast.figures for offer in offers if offer.forecast], shape == "row"
    longest = max((width_of(offer.label, "heading" if row else "body") for offer in offers), default=0)
    longest += px(30) * row  # A row has wider margins, and may have the mark of a proposal.
    room = width - px(_KEY) - min(longest, width // 3)
    columns = named_columns(figures, "heading" if row else "strong")
    if row and (not alike(figures) or sum(column.width for column in columns) > room):
        columns = unnamed_columns(figures, "heading")
    return fitting(columns, room)


def _chips(faces: Sequence[Face], whole: int) -> Laid:
    """Set chips like words. A group begins a new line unless it fits on the last."""
    groups: dict[str, dict[int, Face]] = {}
    for at, face in enumerate(faces):
        if group := face.offer.group:
            groups.setdefault(group, {})[at] = replace(face, note=_chip_note(face.offer))
    titles = {group: min(px(220), width_of(group, "caption") + px(10)) for group in groups}
    margin = max((width for width in titles.values() if width <= px(_TITLE)), default=0)
    laid: Laid = {}
    gap, step = px(_GAP), px(_HEIGHTS["chip"]) + px(_GAP)
    x, y = whole, -step
    for group, members in groups.items():
        widths, indent = [_chip_width(face) for face in members.values()], titles[group]
        x += px(14)
        if x + indent + sum(widths) + gap * len(widths) > whole:
            x, y, indent = 0, y + step, max(indent, margin)
        top = y
        for place, ((at, face), bare) in enumerate(zip(members.items(), widths, strict=True)):
            chip = face if place else replace(face, title=group, indent=indent)
            width = min(chip.indent + bare, whole)
            if x + width > whole:
                x, y = min(indent, whole - width), y + step
            laid[at] = chip, QRect(x, y, width, px(_HEIGHTS["chip"]))
            x += width + gap
        x = x if y == top else whole
    return laid


def _chip_note(offer: Offer) -> str:
    return _with_figures(offer.note if len(offer.note) < 16 else "", offer)


def _with_figures(note: str, offer: Offer) -> str:
    figures = [f"{name} {value}" for name, value in offer.forecast.figures] if offer.forecast else []
    return offer.why_not or " · ".join(filter(None, [note, *figures]))


def _chip_width(face: Face) -> int:
    offer = face.offer
    width = width_of(offer.label) + px(16) + (key_width(face.key) + px(1) if face.key else 0)
    width += px(19) * (face.proposed + (offer.on is not None))
    return width + (width_of(face.note, "small") + px(6) if face.note else 0)
