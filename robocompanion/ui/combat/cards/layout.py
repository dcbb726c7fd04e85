"""Where a side's cards go: those that fight at the top, and below them a slim line for each that waits or is out."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRect

from robocompanion.core.rules.cards import Tag
from robocompanion.core.rules.fighter import WAITING
from robocompanion.fight.views.referee import UnitView
from robocompanion.ui.theme import px
from robocompanion.ui.widgets.gauges import width_of

HEAD, GAUGE, DIAGRAM, TAG_ROW, SIDE_MARGIN = 34, 23, 88, 18, 8
_COMPACT, _SLIM, _MARGINS, _GAP, _ASIDE = 52, 24, 11, 4, 8
_NARROWEST_FULL = 170


class CardStyle(NamedTuple):
    """How much a side's cards show. It is the same for all, so that the eye finds each thing in the same place."""

    full: bool = True
    fixed_tags: bool = True  # Whether tags that are no state are shown too.


_STYLES = [CardStyle(full, fixed_tags) for full in (True, False) for fixed_tags in (True, False)]


def shown_tags(unit: UnitView, style: CardStyle) -> list[Tag]:
    """List the tags on a card, the bad first. Whatever the room, a unit in the fight shows every state."""
    tags = [tag for tag in unit.card.tags if not tag.fixed or (style.fixed_tags and not unit.out)]
    tags = [tag for tag in tags if not (unit.out and tag.tone == "good")]
    return sorted(tags, key=lambda tag: (tag.fixed, tag.tone != "bad"))


def tag_places(tags: Sequence[Tag], width: int) -> list[QRect]:
    """Set tags like words, in as many rows as they need."""
    places, x, y = [], 0, 0
    for tag in tags:
        needed = min(width, width_of(tag.label, "small") + px(8))
        if x + needed > width:
            x, y = 0, y + px(TAG_ROW)
        places.append(QRect(x, y, needed, px(TAG_ROW)))
        x += needed + px(3)
    return places


def bare_height(unit: UnitView, full: bool) -> int:
    """Return a card's height above its tags."""
    gauges = unit.card.gauges
    if unit.out or not full:
        return px(_SLIM if unit.out else _COMPACT)
    if any(gauge.place for gauge in gauges):
        return px(_MARGINS + HEAD + max(DIAGRAM, 15 * len(gauges)) + 4)
    return px(_MARGINS + HEAD + GAUGE * ceil(len(gauges) / 2))


def _height(unit: UnitView, style: CardStyle, width: int) -> int:
    tags = tag_places(shown_tags(unit, style), width - 2 * px(SIDE_MARGIN))
    return bare_height(unit, style.full) + (tags[-1].bottom() + px(3) if tags else 0)


def columns_for(units: Sequence[UnitView], height: int) -> int:
    """Return how many columns the cards need. Tags do not count, or the window would shift as states came and went."""
    return 1 if sum(bare_height(unit, False) + px(_GAP) for unit in units) <= height + px(_GAP) else 2


def card_places(units: Sequence[UnitView], area: QRect) -> tuple[CardStyle, list[QRect]]:
    """Return the fullest style in which the cards fit, and their places. Very many run past the bottom of `area`."""
    columns = columns_for(units, area.height())
    styles = [style for style in _STYLES if not style.full or (columns == 1 and area.width() >= px(_NARROWEST_FULL))]
    for style in styles:
        places = _places(units, area, style, columns)
        if all(place.bottom() <= area.bottom() for place in places):
            break
    return style, places


def _places(units: Sequence[UnitView], area: QRect, style: CardStyle, columns: int) -> list[QRect]:
    gap, places = px(_GAP), {}
    step, top = (area.width() + gap) // columns, area.y()
    fighting = [at for at, unit in enumerate(units) if not unit.out]
    aside = sorted((at for at, unit in enumerate(units) if unit.out), key=lambda at: units[at].out != WAITING)
    for group in filter(None, (fighting, aside)):
        rows, bottoms = ceil(len(group) / columns), [top] * columns
        for place, at in enumerate(group):
            column, height = place // rows, _height(units[at], style, step - gap)
            places[at] = QRect(area.x() + column * step, bottoms[column], step - gap, height)
            bottoms[column] += height + gap
        top = max(bottoms) + px(_ASIDE)
    return [places[at] for at in range(len(units))]
