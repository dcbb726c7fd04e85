"""A unit that is not in the library yet, as its stat block has it."""

from PySide6.QtWidgets import QWidget

from robocompanion.core.sheets.sheet import Unit
from robocompanion.looks.pictures import picture_of
from robocompanion.ui.widgets.layouts import STRETCH, clear, divider, row
from robocompanion.ui.widgets.panels import Panel
from robocompanion.ui.widgets.pictures import PictureView
from robocompanion.ui.widgets.text import Label, paragraph
from robocompanion.ui.workspace import Workspace


class UnitPreview(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._sheets = workspace, row(spacing=12, on=self)

    def show_unit(self, unit: Unit) -> None:
        clear(self._sheets)
        game = self._workspace.game
        for sheet, review in zip(unit, game.review(unit, self._workspace.rules) if unit else (), strict=True):
            lines = [line for line in game.stat_block.write(sheet.but(notes="")).splitlines()[1:] if line]
            picture = PictureView(self._workspace.gallery, 104, face=False, picture=picture_of(game, sheet))
            panel = Panel(
                row(picture, (Label(sheet.name, "heading", elide=True), 1), spacing=12),
                divider(),
                *(paragraph(line, "text") for line in lines),
                STRETCH,
                title=game.kind(sheet.kind).label,
                spacing=4,
            )
            panel.header.addWidget(Label(review.spent, "strong"))
            self._sheets.addWidget(panel, 1)
