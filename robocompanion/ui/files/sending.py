"""The commands that export."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QTimer

from robocompanion.files.exports.exporting import Audience, Export, every_campaign, export
from robocompanion.ui.shell.window import MainWindow
from robocompanion.ui.widgets.buttons import Button
from robocompanion.ui.widgets.dialogs import Dialog
from robocompanion.ui.widgets.documents.summaries import name_of
from robocompanion.ui.widgets.layouts import STRETCH, row
from robocompanion.ui.widgets.panels import Panel
from robocompanion.ui.widgets.text import paragraph
from robocompanion.ui.widgets.work.dialog import WorkDialog, choose_files, with_library


def export_selection(window: MainWindow) -> None:
    """Export what is selected. Nothing is asked of a player's units or of NPCs, which only a referee needs."""
    chosen = window.selected()
    name, keys = name_of(chosen[0]), [entry.id for entry in chosen]
    is_player = window.library.unit(window.workspace.campaign)[0].follows
    if all(each.type in ("sheet", "preset") and (is_player or not each.party) for each in chosen):
        _choose_path(window, name, keys, Audience.REFEREE)
    else:
        _ask(window, name, keys)


def export_campaign(window: MainWindow) -> None:
    key = window.workspace.campaign
    _ask(window, window.library.unit(key)[0].name, [key])


def export_library(window: MainWindow) -> None:
    _ask(window, "RoboCompanion library", every_campaign(window.library))


def _ask(window: MainWindow, name: str, keys: Sequence[str]) -> None:
    """Ask whom the file is for, and then where to write it."""

    def choose_path(audience: Audience) -> None:
        dialog.accept()
        _choose_path(window, name, keys, audience)

    def choice(audience: Audience, title: str, icon: str, holds: str) -> Panel:
        return Panel(row(Button(title, lambda: choose_path(audience), icon=icon), STRETCH), paragraph(holds))

    players = "The house rules, the party’s sheets and records, the recaps, and each fight’s log as they heard it."
    referee = "Everything, with enemies, secret notes and hidden units. For another computer, or for safe keeping."
    dialog = Dialog(
        window,
        "Whom is the file for?",
        choice(Audience.PLAYERS, "For the players…", "party", players),
        choice(Audience.REFEREE, "For me or a referee…", "referee", referee),
    )
    dialog.open()


def _choose_path(window: MainWindow, name: str, keys: Sequence[str], audience: Audience) -> None:
    suggested = f"{name[:40]} for the players.json" if audience is Audience.PLAYERS else f"{name}.json"
    choose_files(window, window.library, "Export", lambda to: _export(window, keys, audience, to[0]), suggested)


def _export(window: MainWindow, keys: Sequence[str], audience: Audience, path: Path) -> None:
    about = paragraph(f"To {path}")
    dialog = WorkDialog(window, "Export", about)

    def done(result: Export) -> None:
        about.setText(f"Exported {result.counts} to {path.name}, for the {audience}.")
        if result.warning:
            dialog.fail(result.warning)
        else:
            window.toast.tell(about.text())
            dialog.accept()

    work = with_library(
        window.library.file.path, lambda library, progress: export(library, keys, path, progress, audience)
    )
    dialog.task.cancelled.connect(dialog.close)
    dialog.run("Exporting", work, done)
    QTimer.singleShot(200, dialog, dialog.open)  # A quick export is over before then, and shows no window.
