"""A simulation's report, drawn."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from robocompanion.analysis.simulation.matchup import Matchup
from robocompanion.analysis.simulation.report import Report
from robocompanion.core.rules.battle import DRAW
from robocompanion.core.words import percent
from robocompanion.ui import theme
from robocompanion.ui.widgets.gauges import paint_text

RIGHT = Qt.AlignmentFlag.AlignRight
TONES = {0: "accent", DRAW: "edge", 1: "bad"}


class Chart(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.shown: tuple[Matchup, Report] | None = None
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def set(self, matchup: Matchup, report: Report) -> None:
        self.shown = matchup, report
        self.setAccessibleDescription(self.in_words(matchup, report))
        self.updateGeometry()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.shown:
            with QPainter(self) as painter:
                self.paint(painter, *self.shown)

    def in_words(self, matchup: Matchup, report: Report) -> str:
        raise NotImplementedError

    def paint(self, painter: QPainter, matchup: Matchup, report: Report) -> None:
        raise NotImplementedError


class EndingChart(Chart):
    """Each way that the battles ended, with its chance."""

    def sizeHint(self) -> QSize:
        return QSize(theme.px(300), theme.px(24) * (1 + (len(self.shown[1].endings) if self.shown else 0)))

    def in_words(self, matchup: Matchup, report: Report) -> str:
        return "; ".join(f"{ending.label}, {percent(chance)}" for ending, chance in report.chances_of_endings().items())

    def paint(self, painter: QPainter, matchup: Matchup, report: Report) -> None:
        step, figure, room = theme.px(24), theme.px(42), self.width() * 36 // 100
        words = self.width() - room - figure - 8
        paint_text(painter, QRect(0, 0, words, step), "How it ends", "caption", "muted")
        painter.fillRect(0, step, self.width(), 1, theme.color("line"))
        for down, (ending, chance) in enumerate(report.chances_of_endings().items(), 1):
            paint_text(painter, QRect(0, down * step, words - 4, step), ending.label)
            paint_text(painter, QRect(words, down * step, figure, step), percent(chance), "small", align=RIGHT)
            _paint_bar(painter, QRect(words + figure + 6, down * step, room, step), chance, TONES[ending.winner])


def _paint_bar(painter: QPainter, line: QRect, share: float, tone: str) -> None:
    bar = QRect(line.x(), line.y() + line.height() * 3 // 8, line.width(), line.height() // 4)
    painter.fillRect(bar, theme.color("line"))
    bar.setWidth(round(line.width() * share))
    painter.fillRect(bar, theme.color(tone))


class UnitChart(Chart):
    """For each unit: how often it survives, and the damage that it deals and takes in a battle."""

    def sizeHint(self) -> QSize:
        return QSize(theme.px(300), theme.px(24) * (1 + (len(self.shown[0].roster) if self.shown else 0)))

    def _figures(self, report: Report, place: int) -> tuple[str, str, str]:
        survived, dealt, taken = report.of_unit(place)
        return percent(survived), f"{dealt:.1f}", f"{taken:.1f}"

    def in_words(self, matchup: Matchup, report: Report) -> str:
        lines = ((unit.name, *self._figures(report, place)) for place, unit in enumerate(matchup.roster))
        return "; ".join(
            f"{name} survives {survives}, deals {deals}, takes {takes}" for name, survives, deals, takes in lines
        )

    def paint(self, painter: QPainter, matchup: Matchup, report: Report) -> None:
        step, figure = theme.px(24), theme.px(42)
        each = max(theme.px(78), self.width() * 23 // 100)
        names = self.width() - 3 * each
        most = max(1, *report.dealt.values(), *report.taken.values())
        columns = (
            ("Survives", report.survived, report.battles),
            ("Deals", report.dealt, most),
            ("Takes", report.taken, most),
        )
        for across, (title, _, _) in enumerate(columns):
            paint_text(painter, QRect(names + across * each, 0, each - 2, step), title, "caption", "muted", align=RIGHT)
        places = sorted(range(len(matchup.roster)), key=lambda place: matchup.roster[place].side)
        for down, place in enumerate(places, 1):
            unit, y = matchup.roster[place], down * step
            if down == 1 or unit.side != matchup.roster[places[down - 2]].side:
                painter.fillRect(0, y, self.width(), 1, theme.color("line"))
            paint_text(painter, QRect(0, y, names - 4, step), unit.name)
            for across, text in enumerate(self._figures(report, place)):
                _, totals, whole = columns[across]
                x, room = names + across * each, each - figure - 8
                paint_text(painter, QRect(x, y, figure, step), text, "small", align=RIGHT)
                _paint_bar(painter, QRect(x + figure + 6, y, room, step), totals[place] / whole, TONES[unit.side])
