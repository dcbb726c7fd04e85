"""Shortens labels that begin alike so that they can still be told apart."""

from collections.abc import Iterable
from os.path import commonprefix

from PySide6.QtGui import QFontMetrics

from robocompanion.ui import theme
from robocompanion.ui.widgets.gauges import width_of
from robocompanion.ui.widgets.text import elided

_ALIKE = 3  # Letters.


def lookalikes(labels: Iterable[str]) -> dict[str, tuple[str, ...]]:
    """Map each label to all the labels that begin as it does."""
    by_start: dict[str, list[str]] = {}
    for label in dict.fromkeys(labels):
        by_start.setdefault(label[:_ALIKE], []).append(label)
    return {label: alike for alike in map(tuple, by_start.values()) for label in alike}


def told_apart(label: str, alike: tuple[str, ...], role: str, room: int) -> str:
    """Cut a label to fit, first in the words that it shares with those `alike`: "Counter… Rail Rifle"."""
    if width_of(label, role) <= room:
        return label
    metrics, shared = QFontMetrics(theme.font(role)), commonprefix(alike)  # noqa: RUF071 - letter by letter is what we want
    words, space, _ = shared.rpartition(" ")
    start = words if space else shared
    ends = [each.removeprefix(start).lstrip() for each in alike]
    end = label.removeprefix(start).lstrip()
    if not (start and end):
        return elided(metrics, label, room - 1)
    # The same for each, so that what differs starts in line.
    spare = room - max(width_of(f" {each}", role) for each in ends)
    start = elided(metrics, start, max(spare - 1, room // 4)) + space
    return start + told_apart(end, lookalikes(ends)[end], role, room - width_of(start, role))
