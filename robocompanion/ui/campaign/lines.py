"""The lines by which the campaign's pages list fights, encounters and episodes."""

from collections.abc import Callable
from functools import partial
from typing import TypeVarTuple

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QSizePolicy

from robocompanion.campaign.fights import PlayedFight
from robocompanion.core.rules.battle import DRAW
from robocompanion.store.documents import Entry
from robocompanion.ui.campaign import actions as campaigns
from robocompanion.ui.widgets.buttons import Button, Callback
from robocompanion.ui.widgets.documents.summaries import name_of, summarize
from robocompanion.ui.widgets.layouts import Item, Margin, column, row
from robocompanion.ui.widgets.panels import Glyph, paint_button_plate
from robocompanion.ui.widgets.text import Label, tip_text
from robocompanion.ui.workspace import Workspace

Arguments = TypeVarTuple("Arguments")
_RESULTS = {0: ("check", "good"), 1: ("skull", "bad"), DRAW: ("scales", "warning")}  # By the winner.


def tried(workspace: Workspace, action: Callable[[Workspace, *Arguments], object], *arguments: *Arguments) -> Callback:
    """Return a callback that calls `action(workspace, *arguments)`, and tells the user if it fails."""

    def run() -> None:
        with workspace.trying():
            action(workspace, *arguments)

    return run


def two_lines(name: str, detail: str, tone: str = "muted") -> QLayout:
    return column(Label(name, "strong", elide=True), Label(detail, "small", tone, elide=True), spacing=0)


class PlateButton(Button):
    """A button whose face is a column of items. A `card` always shows its plate, and a line only when pointed at."""

    def __init__(self, name: str, *items: Item, card: bool = False, margin: Margin = (6, 5, 6, 5)) -> None:
        super().__init__("")
        self._card = card
        self._body = column(*items, margin=margin, spacing=4, on=self)
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)

    def sizeHint(self) -> QSize:
        return self._body.totalSizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._card or self.hasFocus() or self.underMouse():
            with QPainter(self) as painter:
                paint_button_plate(painter, self)


def link_line(glyph: Glyph, name: str, detail: str, on_click: Callback, *, tone: str = "muted") -> Button:
    """Return a line that opens what it names."""
    line = PlateButton(f"Open {name}", row(glyph, (two_lines(name, detail, tone), 1), spacing=10))
    line.setAccessibleDescription(detail)
    line.clicked.connect(lambda: on_click())
    return line


def result_glyph(played: PlayedFight) -> Glyph:
    return Glyph(*_icon_and_tone(played), size=20)


def _icon_and_tone(played: PlayedFight) -> tuple[str, str]:
    if played.summary.winner is not None:
        return _RESULTS[played.summary.winner]
    return "dice" if played.summary.scene else "fight", "muted"


def fight_line(workspace: Workspace, played: PlayedFight, *, lit: bool = False) -> QLayout:
    """Return a fight's line, with its result or, for a battle under way, a button to resume it."""
    summary, name, show = played.summary, played.fight.name or "Unnamed", partial(workspace.show, played.fight.id)
    standing = summary.standing + (" · Another copy counts" if summary.steps and not played.counts else "")
    _, tone = _icon_and_tone(played)
    line = row((link_line(result_glyph(played), name, standing, show, tone=tone), 1))
    if not (summary.over or summary.scene):
        resume = Button("Resume", show, kind="primary" if lit else "plain", icon="play")
        resume.setAccessibleName(f"Resume {name}")
        line.addWidget(resume)
    return line


def encounter_line(workspace: Workspace, entry: Entry, *, lit: bool = False, tip: str = "") -> QLayout:
    name, about = name_of(entry), summarize(workspace, entry)
    line = link_line(Glyph(about.icon, size=20), name, about.detail, partial(workspace.show, entry.id))
    line.setToolTip(tip_text(tip))
    begin = Button("Begin", tried(workspace, _begin, entry), kind="primary" if lit else "plain", icon="fight")
    begin.setAccessibleName(f"Begin {name}")
    return row((line, 1), begin)


def _begin(workspace: Workspace, entry: Entry) -> None:
    campaigns.play(workspace, workspace.library.unit(entry.id)[0])
