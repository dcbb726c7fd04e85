"""The lines by which the campaign's pages list fights and encounters."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout

from robocompanion.campaign.fights import Played
from robocompanion.core.rules.battle import DRAW
from robocompanion.store.documents import Entry
from robocompanion.ui.campaign import actions as campaigns
from robocompanion.ui.widgets.buttons import Button, ButtonKind, Callback, icon_button
from robocompanion.ui.widgets.documents.summaries import name_of, summarize
from robocompanion.ui.widgets.layouts import column, row
from robocompanion.ui.widgets.panels import Glyph
from robocompanion.ui.widgets.text import Label
from robocompanion.ui.workspace import Workspace

_LOOKS = {0: ("check", "good"), 1: ("skull", "bad"), DRAW: ("scales", "warning")}  # By the winner.


def tried(workspace: Workspace, action: Callable[..., object], *arguments: object) -> Callback:
    """Return a callback that calls `action(workspace, *arguments)`, and tells the user if it fails."""

    def run() -> None:
        with workspace.trying():
            action(workspace, *arguments)

    return run


def two_lines(name: str, detail: str, tone: str = "muted") -> QLayout:
    return column(Label(name, "strong", elide=True), Label(detail, "small", tone, elide=True), spacing=0)


def look_of(played: Played) -> tuple[str, str]:
    """Return the icon and the tone of a fight's result."""
    if played.summary.winner is not None:
        return _LOOKS[played.summary.winner]
    return "dice" if played.summary.scene else "fight", "muted"


def fight_line(workspace: Workspace, played: Played, kind: ButtonKind = "plain") -> QLayout:
    """A finished fight shows its result, and only a battle under way is resumed."""
    summary, name, (icon, tone) = played.summary, played.fight.name or "Unnamed", look_of(played)
    show = partial(workspace.show, played.fight.id)
    if summary.over or summary.scene:
        button = icon_button("right", f"Open {name}", show)
    else:
        button = Button("Resume", show, kind=kind, icon="play")
        button.setAccessibleName(f"Resume {name}")
    standing = summary.standing + (" · Another copy counts" if summary.steps and not played.counts else "")
    return row(Glyph(icon, tone, 20), (two_lines(name, standing, tone), 1), button, spacing=10)


def encounter_line(workspace: Workspace, entry: Entry, kind: ButtonKind = "plain") -> QLayout:
    name, summary = name_of(entry), summarize(workspace, entry)
    show = icon_button("edit", f"Open {name}", partial(workspace.show, entry.id))
    begin = Button("Begin", tried(workspace, _begin, entry), kind=kind, icon="fight")
    begin.setAccessibleName(f"Begin {name}")
    return row(Glyph(summary.icon, size=20), 4, (two_lines(name, summary.detail), 1), show, begin, spacing=6)


def _begin(workspace: Workspace, entry: Entry) -> None:
    campaigns.play(workspace, workspace.library.unit(entry.id)[0])
