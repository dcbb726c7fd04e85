"""The ace board: the party by its kills, and the enemies who have come back."""

from functools import partial

from PySide6.QtWidgets import QWidget

from robocompanion.campaign.careers import ACE
from robocompanion.campaign.overview import Overview
from robocompanion.core.words import counted
from robocompanion.ui.campaign.career import show_career
from robocompanion.ui.campaign.lines import link_line
from robocompanion.ui.widgets.dialogs import Dialog
from robocompanion.ui.widgets.gauges import Meter
from robocompanion.ui.widgets.layouts import add
from robocompanion.ui.widgets.panels import Glyph
from robocompanion.ui.widgets.text import caption, paragraph
from robocompanion.ui.workspace import Workspace

MOST_ACES, MOST_RIVALS = 6, 2


def show_ace_board(window: QWidget, workspace: Workspace, overview: Overview) -> None:
    battles = sum(each.counts and not each.summary.scene for each in overview.fights)
    so_far = [counted(*each) for each in ((len(overview.chapters), "episode"), (battles, "battle")) if each[0]]
    dialog = Dialog(window, "Ace board", paragraph(" · ".join(so_far)))
    ranked = overview.aces(MOST_ACES)
    for name, kills in ranked:
        meter = Meter(name or "Unnamed", "warning" if kills >= ACE else "accent")
        meter.set(kills, max(ACE, ranked[0].kills), f"Ace · {kills}" if kills >= ACE else str(kills))
        dialog.body.addWidget(meter)
    if rivals := overview.rivals(MOST_RIVALS):
        add(dialog.body, 6, caption("Rivals"))

    def open_career(key: str) -> None:
        dialog.close()
        show_career(window, workspace, key)

    for rival in rivals:
        figures = overview.career(rival).figures
        met = f"Met {figures.sorties} times · {counted(figures.kills, 'kill')}"
        skull = Glyph("skull", "bad", 20)
        dialog.body.addWidget(link_line(skull, rival.name or "Unnamed", met, partial(open_career, rival.id)))
    dialog.open()
