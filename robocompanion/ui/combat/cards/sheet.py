"""A unit's whole sheet: in a tab for the referee, and over the player screen."""

from collections.abc import Callable, Sequence
from html import escape
from itertools import accumulate

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QTextDocument
from PySide6.QtWidgets import QTextBrowser, QWidget

from robocompanion.core.sheets.sheet import Row, Section
from robocompanion.core.words import isolated
from robocompanion.fight.views.sheets import SheetView, players_know, unit_sheets
from robocompanion.ui import theme
from robocompanion.ui.combat.session import FightSession
from robocompanion.ui.widgets.buttons import chip
from robocompanion.ui.widgets.layouts import column, row
from robocompanion.ui.widgets.text import Label, set_refusal

_SCREEN_WIDTHS = range(760, 4000, 120)  # A sheet is set in the narrowest that lets all of it fit on the player screen.
_MARGIN = 24
_ROW_LENGTH = 40  # Letters that a row counts for, besides its text, when columns are evened out.


def _toned(text: str, tone: str) -> str:
    return f'<span style="color: {theme.color(tone).name()}">{escape(isolated(text))}</span>'


def _row(row: Row) -> str:
    name, text = row.name and f"<b>{_toned(row.name, 'text')}</b>", row.text and _toned(row.text, "muted")
    return " ".join(filter(None, (name, _toned(row.value, "accent"), text)))


def _section(section: Section) -> str:
    """Return a section as HTML. Rows that are only figures run on in one paragraph."""
    rows = list(map(_row, section.rows))
    if not any(row.text for row in section.rows):
        rows = ["&nbsp;&nbsp; ".join(f"<nobr>{each}</nobr>" for each in rows)]
    caption = _toned(section.title.upper(), "muted")
    title = f'<p style="margin-top: 10px; margin-bottom: 1px"><small><b>{caption}</b></small></p>'
    return title + "".join(f'<p style="margin-top: 0; margin-bottom: 2px">{each}</p>' for each in rows)


def _as_html(sheets: Sequence[SheetView]) -> str:
    """Set the sheets side by side. A unit that has only one gets two columns of it."""
    titles = [f"<big><b>{_toned(each.name, 'text')}</b></big> {_toned(each.kind, 'muted')}" for each in sheets]
    columns = [each.sections for each in sheets]
    if len(sheets) == 1:
        lengths = list(accumulate(sum(_ROW_LENGTH + len(row.text) for row in each.rows) for each in columns[0]))
        half = min(range(len(lengths)), key=lambda at: abs(2 * lengths[at] - lengths[-1])) + 1
        titles, columns = [*titles, ""], [columns[0][:half], columns[0][half:]]
    heads = "".join(f'<td width="{100 // len(columns)}%">{title}</td>' for title in titles)
    cells = "".join(f'<td style="padding-right: 14px">{"".join(map(_section, each))}</td>' for each in columns)
    return f'<table width="100%" cellspacing="0"><tr>{heads}</tr><tr>{cells}</tr></table>'


class SheetOverlay(QWidget):
    """Covers the player screen with a sheet, as large as fits, since nobody can scroll a TV."""

    def __init__(self, screen: QWidget, sheets: Sequence[SheetView]) -> None:
        super().__init__(screen)
        self.document = QTextDocument(self)
        self.document.setDocumentMargin(_MARGIN)
        with theme.on_stage():
            self.document.setDefaultFont(theme.font("body"))
            self.document.setHtml(_as_html(sheets))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        screen.installEventFilter(self)
        self._cover(screen)
        self.show()

    def _cover(self, screen: QWidget) -> None:
        self.setGeometry(screen.rect())
        for width in _SCREEN_WIDTHS:
            self.document.setTextWidth(width)
            if self.document.size().height() * self.width() <= self.height() * width:
                break

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget):
            self._cover(watched)
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        zoom = self.width() / self.document.textWidth()
        with QPainter(self) as painter, theme.on_stage():
            painter.fillRect(self.rect(), theme.color("window"))
            painter.translate(0, max(0, self.height() - self.document.size().height() * zoom) / 3)
            painter.scale(zoom, zoom)
            self.document.drawContents(painter)


class SheetTab(QWidget):
    """Shows the sheet that was last asked for, or else that of the unit that is up."""

    def __init__(self, session: FightSession, screen: Callable[[], QWidget | None]) -> None:
        """`screen` gives the player screen, while that shows this fight."""
        super().__init__()
        self._session, self._screen = session, screen
        self.unit: int | None = None
        self._html = ""
        self.overlay: SheetOverlay | None = None
        self.text = QTextBrowser()
        hint = Label("Click a card for its sheet. Esc returns to the log.", "small", "muted", elide=True)
        self.text.setAccessibleName("Sheet")
        self.text.setTabChangesFocus(True)
        self.text.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.to_players = chip("Show the players", self._show_players)
        self.to_players.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        column(row((hint, 1), self.to_players), (self.text, 1), spacing=4, margin=(0, 6, 0, 0), on=self)

    def refresh(self) -> None:
        fight = self._session.fight
        if not fight.battle.units:
            set_refusal(self.to_players, "There is no unit yet.")
            return
        if self.unit is None or self.unit >= len(fight.battle.units):
            self.unit = fight.request.unit.id if fight.request.unit else 0
        unit = fight.battle.units[self.unit]
        if (html := _as_html(unit_sheets(fight, unit))) != self._html:
            self._html = html
            self.text.setHtml(html)
        why_not = "" if self._screen() else "Open the player screen first (P)."
        why_not = why_not if players_know(unit) else "Its stats are secret, until Analysis or your order reveals them."
        set_refusal(self.to_players, why_not, "Put this sheet on the player screen, until the next step.")

    def open(self, unit: int, *, for_players: bool = False) -> None:
        self.unit = unit
        self._show_players(for_players)

    def _show_players(self, shown: bool) -> None:
        fight, screen = self._session.fight, self._screen()
        if self.overlay:
            self.overlay.hide()
            self.overlay.deleteLater()
        self.overlay = None
        if shown and screen and self.unit is not None and players_know(unit := fight.battle.units[self.unit]):
            self.overlay = SheetOverlay(screen, unit_sheets(fight, unit, for_players=True))
        self.to_players.setChecked(self.overlay is not None)

    def take_down(self) -> None:
        self._show_players(False)
