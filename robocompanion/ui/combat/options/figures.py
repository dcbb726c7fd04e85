"""The columns that the figures of several forecasts share, so that options can be compared down the list."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from robocompanion.ui.theme import px
from robocompanion.ui.widgets.gauges import width_of

GAP = 10
_WIDEST = 116
Figures = Sequence[tuple[str, str]]


class Column(NamedTuple):
    name: str  # Empty where the options have figures of different names, which then stand in their own order.
    width: int


def alike(forecasts: Sequence[Figures]) -> bool:
    """Whether a column for each name would leave few gaps, and lose no figure."""
    distinct = all(len(dict(each)) == len(each) for each in forecasts)
    return distinct and len(_names_of(forecasts)) <= max(map(len, forecasts), default=0) + 1


def most_alike(forecasts: Sequence[Figures]) -> list[Figures]:
    """Return the forecasts that can share columns with the longest."""
    longest = max(forecasts, key=len, default=())
    return [each for each in forecasts if alike([longest, each])]


def _names_of(forecasts: Sequence[Figures]) -> list[str]:
    """Return every figure's name, in an order that keeps to each forecast's own."""
    names: list[str] = []
    for figures in forecasts:
        place = len(names)
        for name, _ in reversed(figures):
            if name not in names:
                names.insert(place, name)
            place = names.index(name)
    return names


def named_columns(forecasts: Sequence[Figures], role: str) -> list[Column]:
    figures = [figure for each in forecasts for figure in each]
    return [Column(name, _width([each for each in figures if each[0] == name], role)) for name in _names_of(forecasts)]


def unnamed_columns(forecasts: Sequence[Figures], role: str) -> list[Column]:
    places = range(max(map(len, forecasts), default=0))
    return [Column("", _width([each[at] for each in forecasts if at < len(each)], role)) for at in places]


def fitting(columns: Sequence[Column], room: int) -> tuple[Column, ...]:
    """Keep as many of the first columns as fit, since the first figures are the most telling."""
    ends = accumulate(column.width for column in columns)
    return tuple(column for column, end in zip(columns, ends, strict=True) if end <= room)


def in_columns(figures: Figures, columns: Sequence[Column]) -> Figures:
    """Return a forecast's figure for each column, blank where it has none."""
    if not (columns and columns[0].name):
        return figures[: len(columns)]
    values = dict(figures)
    return [(name, values[name]) if name in values else ("", "") for name, _ in columns]


def _width(figures: Figures, role: str) -> int:
    widest = max(max(width_of(name, "small"), width_of(value, role)) for name, value in figures)
    return min(px(_WIDEST), widest) + px(GAP)
