"""The Tab key goes through a window as one reads it. Qt's own order is that in which the widgets were made."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget


def _bands(widgets: Sequence[QWidget], across: bool) -> list[list[QWidget]]:
    """Splits widgets into the rows or, going across, the columns that a clear gap sets apart."""

    def span(widget: QWidget) -> tuple[int, int]:
        return (widget.x(), widget.width()) if across else (widget.y(), widget.height())

    bands: list[list[QWidget]] = []
    end = 0
    for widget in sorted(widgets, key=span):
        start, length = span(widget)
        if not bands or start >= end:
            bands.append([])
            end = start
        bands[-1].append(widget)
        end = max(end, start + length)
    return bands


def _as_read(widgets: Sequence[QWidget]) -> list[QWidget]:
    if len(widgets) < 2:
        return list(widgets)
    for across in (False, True):
        if len(bands := _bands(widgets, across)) > 1:
            return [each for band in bands for each in _as_read(band)]
    return sorted(widgets, key=lambda each: (each.y(), each.x()))


def tab_stops(root: QWidget) -> Iterator[QWidget]:
    if not root.focusProxy() and (root.hasFocus() or root.focusPolicy() & Qt.FocusPolicy.TabFocus):
        yield root
    children = [each for each in root.children() if isinstance(each, QWidget) and not each.isWindow()]
    for child in _as_read([each for each in children if each.isVisibleTo(root) and each.isEnabled()]):
        yield from tab_stops(child)


def _nearest(stops: list[QWidget], area: QWidget) -> list[QWidget]:
    near = [each for each in stops if area.isAncestorOf(each)]
    return near if near or area.isWindow() else _nearest(stops, area.parentWidget())


def move_focus(window: QWidget, forward: bool) -> bool:
    """Moves the focus on in reading order. A window calls this from `focusNextPrevChild`."""
    stops, focused = list(tab_stops(window)), window.focusWidget()
    if focused and focused not in stops:  # It is being hidden or disabled, and the focus should stay near.
        stops = _nearest(stops, focused)
    if not forward:
        stops.reverse()
    if stops:
        place = next((index for index, each in enumerate(stops) if each is focused), -1)
        reason = Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason
        stops[(place + 1) % len(stops)].setFocus(reason)
    return bool(stops)
