"""The strip of objectives and effects that stays in view, in the combat window and on the player screen."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from robocompanion.fight.views.mission import MissionView, Objective
from robocompanion.ui import theme
from robocompanion.ui.combat.painting import lead_icon, take_left
from robocompanion.ui.theme import px
from robocompanion.ui.widgets.gauges import paint_text, width_of
from robocompanion.ui.widgets.text import set_tip

_HEIGHT, _GAP, _PADDING, _ICON = 24, 4, 8, 19
_MOST_ROWS = 3


class _Badge(NamedTuple):
    icon: str
    tone: str
    text: str
    note: str

    @property
    def width(self) -> int:
        note = width_of(self.note, "strong") + px(_PADDING) if self.note else 0
        return px(2 * _PADDING + _ICON) + width_of(self.text) + note + 2


def _objective_badge(objective: Objective) -> _Badge:
    if objective.met:
        icon, tone, note = ("check", "good", "done") if objective.wins else ("close", "bad", "failed")
        return _Badge(icon, tone, objective.text, note)
    icon, tone = ("flag", "accent") if objective.wins else ("shield", "warning")
    notes = (objective.progress, "secret" if objective.secret else "")
    return _Badge("hidden" if objective.secret else icon, tone, objective.text, ", ".join(filter(None, notes)))


def _badges(view: MissionView) -> list[_Badge]:
    effects = (_Badge("dice", "muted", f"{each.name} ({each.whom})", each.words) for each in view.effects)
    return [*map(_objective_badge, view.objectives), *effects]


def _placed(view: MissionView, width: int) -> Iterator[tuple[_Badge, QRect]]:
    """Set the badges in rows. Those past the last row are only counted."""
    badges, x, row = _badges(view), 0, 0
    for at, badge in enumerate(badges):
        more = _Badge("more", "muted", f"{len(badges) - at} more", "")
        last_row = row == _MOST_ROWS - 1
        spare = more.width + px(_GAP) if last_row and at < len(badges) - 1 else 0
        if x and x + badge.width + spare > width:
            if last_row:
                yield more, QRect(x, row * px(_HEIGHT + _GAP), more.width, px(_HEIGHT))
                return
            x, row = 0, row + 1
        yield badge, QRect(x, row * px(_HEIGHT + _GAP), min(badge.width, width), px(_HEIGHT))
        x += badge.width + px(_GAP)


def objectives_height(view: MissionView, width: int) -> int:
    return max((place.bottom() + 1 + px(_GAP) for _, place in _placed(view, width)), default=0)


def paint_objectives(painter: QPainter, area: QRect, view: MissionView) -> None:
    for badge, place in _placed(view, area.width()):
        place.translate(area.topLeft())
        painter.fillRect(place, theme.color(badge.tone, 0.12))
        place.adjust(px(_PADDING), 0, -px(_PADDING) + 2, 0)
        lead_icon(painter, place, badge.icon, badge.tone)
        room = place.width() - (width_of(badge.note, "strong") + px(_PADDING) if badge.note else 0)
        paint_text(painter, take_left(place, room, px(_PADDING - 1)), badge.text)
        paint_text(painter, place, badge.note, "strong", badge.tone)


class ObjectiveStrip(QWidget):
    """The strip in the combat window. It takes no room while there is nothing to show."""

    def __init__(self) -> None:
        super().__init__()
        self.view = MissionView()
        self.setAccessibleName("Objectives")
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.hide()

    def set(self, view: MissionView) -> None:
        if view != self.view:
            self.view, badges = view, _badges(view)
            set_tip(self, "\n".join(": ".join(filter(None, (each.text, each.note))) for each in badges))
            self.setVisible(bool(badges))
            self.updateGeometry()
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, px(_HEIGHT + _GAP))

    def heightForWidth(self, width: int) -> int:
        return objectives_height(self.view, width)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_objectives(painter, self.rect(), self.view)
