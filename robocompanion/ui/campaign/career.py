"""A unit's career: its figures, its points over time, its kills, awards and sorties."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRect, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from robocompanion.campaign.careers import ACE, FIGURE_NAMES, Career, Figures
from robocompanion.campaign.fights import keep_up
from robocompanion.campaign.overview import Overview
from robocompanion.campaign.party import points_spent
from robocompanion.core.sheets.sheet import MAX_NUMBER, Unit
from robocompanion.core.words import counted
from robocompanion.fight.gains import awards_on
from robocompanion.looks.pictures import unit_pictures
from robocompanion.store.units import unit_of
from robocompanion.ui import theme
from robocompanion.ui.campaign.lines import link_line, result_glyph
from robocompanion.ui.widgets.buttons import Button
from robocompanion.ui.widgets.dialogs import Dialog
from robocompanion.ui.widgets.fields import SpinBox
from robocompanion.ui.widgets.gauges import Align, paint_text
from robocompanion.ui.widgets.layouts import STRETCH, Item, add, clear, column, fit, row, scrolling
from robocompanion.ui.widgets.panels import Panel
from robocompanion.ui.widgets.pictures import PictureView
from robocompanion.ui.widgets.text import Label, caption, paragraph
from robocompanion.ui.workspace import Workspace

_LATEST_SORTIES = 12


class PointsChart(QWidget):
    """A line through a unit's points at each sortie, and now."""

    def __init__(self, points: Sequence[int]) -> None:
        super().__init__()
        self.points = points
        self.setAccessibleName("Points over time")
        self.setAccessibleDescription(", ".join(map(str, points)))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(240), theme.px(92))

    def paintEvent(self, event: QPaintEvent) -> None:
        line, points = theme.px(16), self.points
        plot = self.rect().adjusted(4, 6, -5, -line - 4)
        low, high = min(points), max(points)
        floor = low - max(1, (high - low) / 4)
        step, scale = plot.width() / (len(points) - 1), plot.height() / (max(high, low + 1) - floor)
        places = [
            QPointF(plot.x() + at * step, plot.bottom() - (each - floor) * scale) for at, each in enumerate(points)
        ]
        with QPainter(self) as painter:
            foot = QRect(0, self.height() - line, self.width(), line)
            paint_text(painter, foot, f"First sortie: {points[0]}", "small", "muted")
            paint_text(painter, foot, f"Now: {points[-1]}", "strong", "text", align=Align.AlignRight)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.color("accent", 0)))
            painter.setBrush(theme.color("accent", 0.14))
            base = [QPointF(places[-1].x(), plot.bottom()), QPointF(places[0].x(), plot.bottom())]
            painter.drawPolygon(QPolygonF([*places, *base]))
            painter.setPen(QPen(theme.color("accent"), 2))
            painter.drawPolyline(places)
            painter.setBrush(theme.color("panel"))
            for place in places if step > 12 else places[-1:]:
                painter.drawEllipse(place, 3, 3)


def show_career(parent: QWidget, workspace: Workspace, key: str) -> None:
    """Open the career of the unit that has this sheet."""
    with workspace.trying():
        library = workspace.library
        first = library.first_sheet(key)
        unit = unit_of(workspace.game, library.unit(first))
        CareerDialog(parent.window(), workspace, first, unit).open()


class CareerDialog(Dialog):
    def __init__(self, parent: QWidget, workspace: Workspace, key: str, unit: Unit) -> None:
        self._workspace, self._key, self._unit = workspace, key, unit
        self._content = column(spacing=12, margin=(0, 0, 4, 0))
        super().__init__(parent, "Career", (scrolling(self._content), 1))
        tip = "For games that were played without the app."
        self.buttons.insertWidget(0, Button("Correct the figures…", self._ask_figures, icon="edit", tip=tip))
        keep_up(workspace.library, workspace.campaign)
        self._overview = Overview(workspace.library, workspace.campaign)
        self._show()
        fit(self, theme.px(820), theme.px(660))

    def _career(self) -> Career:
        return self._overview.career(self._workspace.library.unit(self._key)[0])

    def _show(self) -> None:
        workspace, unit, career = self._workspace, self._unit, self._career()
        figures = career.figures
        about = [*(sheet.name for sheet in unit[1:]), workspace.library.unit(self._key)[0].player]
        names = column(
            STRETCH,
            caption("Ace" if figures.kills >= ACE else "", "warning"),
            Label(unit[0].name or "Unnamed", "title", elide=True),
            Label(" · ".join(filter(None, about)), tone="muted", elide=True),
            STRETCH,
            spacing=2,
        )
        picture = PictureView(workspace.gallery, 84, picture=unit_pictures(workspace.game, unit).pilot)
        tiles = [_tile(name, value) for name, value in zip(FIGURE_NAMES, figures, strict=True)]
        left = column(self._points(career), _panel("Kills", self._kills(career), "None yet."), spacing=12)
        if workspace.game.growth.awards:
            left.addWidget(_panel("Awards", self._awards(), "None yet."))
        left.addStretch(1)
        sorties = _panel("Latest sorties", self._sorties(career), "None in this library.")
        clear(self._content)
        add(
            self._content,
            row(picture, 4, (names, 1), *tiles),
            (row((left, 1), (column(sorties, STRETCH), 1), spacing=12), 1),
        )

    def _points(self, career: Career) -> QWidget:
        now = points_spent(self._workspace.game, self._unit, self._workspace.rules)
        chart = [PointsChart([*career.points, now])] if career.points else []
        return _panel(
            "Points over time", iter(chart), f"{counted(now, 'point')}. The chart begins with a first sortie."
        )

    def _kills(self, career: Career) -> Iterator[Item]:
        victims = [f"{name or 'Others'} ×{count}" for name, count in career.victims.most_common()]
        if victims:
            yield paragraph(", ".join(victims), "text")
        if best := career.best:
            weapon = f" with {best.sortie.best_with}" if best.sortie.best_with else ""
            yield paragraph(f"Best strike: {best.sortie.best_strike}{weapon}, in {best.played.fight.name}.")
        if downed_by := career.downed_by:
            yield paragraph(f"Shot down by {', '.join(f'{name} ×{count}' for name, count in downed_by.most_common())}.")

    def _awards(self) -> Iterator[Item]:
        game = self._workspace.game
        for sheet in self._unit:
            for award in reversed(awards_on(sheet)):
                amount = game.growth.amount(award.points, sheet.kind)
                yield row((paragraph(award.reason or "No reason given", "text"), 1), Label(amount, "small", "accent"))

    def _sorties(self, career: Career) -> Iterator[Item]:
        for played, sortie in career.flown[::-1][:_LATEST_SORTIES]:
            facts = [self._overview.episode_title(played), counted(len(sortie.kills), "kill") if sortie.kills else ""]
            facts += ["shot down"] if sortie.downed_by else []
            show = partial(self._open, played.fight.id)
            yield link_line(result_glyph(played), played.fight.name, " · ".join(filter(None, facts)), show)

    def _open(self, key: str) -> None:
        self.close()
        self._workspace.show(key)

    def _ask_figures(self) -> None:
        figures = zip(FIGURE_NAMES, self._career().figures, strict=True)
        boxes = [SpinBox(name, 0, MAX_NUMBER // 2, value) for name, value in figures]

        def save() -> None:
            first = self._workspace.library.unit(self._key)[0]
            record = self._career().corrected(Figures(*(box.value() for box in boxes)))
            if record != first.record:
                self._workspace.save(f"Correct the career of “{first.name}”", [first.but(record=record)])
                self._show()

        fields = row(*(column(caption(name), box, spacing=2) for name, box in zip(FIGURE_NAMES, boxes, strict=True)))
        about = paragraph("Type each figure as it should stand today. Later fights add to it.")
        Dialog(self, "Correct the figures", about, fields, accept="Save", on_accept=save).open()


def _tile(name: str, value: int) -> QWidget:
    labels = Label(str(value), "display"), Label(name, "small", "muted")
    for label in labels:
        label.setAlignment(Align.AlignHCenter)
    tile = Panel(*labels, margin=(12, 8, 12, 10), spacing=0)
    tile.setAccessibleName(f"{name}: {value}")
    tile.setMinimumWidth(theme.px(92))
    return tile


def _panel(title: str, items: Iterator[Item], if_none: str) -> QWidget:
    return Panel(*(list(items) or [paragraph(if_none)]), title=title, margin=(16, 14, 16, 14))
