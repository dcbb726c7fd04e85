"""New unit: a blank sheet, or one of the game's concepts at any budget."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QGridLayout, QWidget

from robocompanion.core.sheets.generator import Concept
from robocompanion.core.sheets.sheet import Unit
from robocompanion.ui import theme
from robocompanion.ui.editors.parts.rows import ItemLine, RowList
from robocompanion.ui.library import actions
from robocompanion.ui.widgets.dialogs import Dialog
from robocompanion.ui.widgets.documents.unit_preview import UnitPreview
from robocompanion.ui.widgets.fields import SpinBox
from robocompanion.ui.widgets.keyboard.keys import ENTER
from robocompanion.ui.widgets.layouts import add, boxed, column, fit, row, scrolling
from robocompanion.ui.widgets.panels import EmptyState, Panel
from robocompanion.ui.widgets.text import Label, paragraph
from robocompanion.ui.workspace import Workspace

BLANK = (
    "Build from nothing, and see what each choice costs. Or pick a concept: it is ready to play, and yours to change."
)


def ask_new_unit(parent: QWidget, workspace: Workspace, folder: str = "") -> None:
    """Offers the game's concepts or, if it has none, goes straight to a blank unit."""
    if concepts := workspace.game.generator.concepts(workspace.rules):
        NewUnitDialog(parent, workspace, concepts, folder).open()
    else:
        actions.new_unit(workspace, folder=folder)


class NewUnitDialog(Dialog):
    def __init__(self, parent: QWidget, workspace: Workspace, concepts: Sequence[Concept], folder: str) -> None:
        super().__init__(parent, "New unit", accept="Create", on_accept=self._create)
        self._workspace, self._concepts, self._folder = workspace, concepts, folder
        generator = workspace.game.generator
        self._list = RowList("Concepts")
        self._list.setFixedWidth(theme.px(280))
        blank = ItemLine("Blank sheet", "Make every choice yourself")
        self._list.show_rows([blank, *(ItemLine(each.name, each.about) for each in concepts)], 0)
        self._list.currentRowChanged.connect(self._show)
        self._list.itemDoubleClicked.connect(self.accept)
        for key in ENTER:  # The list would keep Enter to itself.
            QShortcut(key, self._list, self.accept, Qt.ShortcutContext.WidgetShortcut)
        budgets = generator.budgets
        self._points = SpinBox(generator.measure.capitalize(), budgets[0], budgets[-1], generator.default_points)
        self._points.valueChanged.connect(self._show)
        self._lines = [paragraph(tone="text") for _ in range(3)]
        steps = QGridLayout()
        steps.setColumnStretch(1, 1)
        for down, line in enumerate(self._lines):
            steps.addWidget(Label(str(down + 1), "strong", "accent"), down, 0, Qt.AlignmentFlag.AlignTop)
            steps.addWidget(line, down, 1)
        guide = Panel(steps, title="How to play it", spacing=6)
        add(guide.header, Label(self._points.accessibleName(), tone="muted"), self._points)
        self._preview, self._blank = UnitPreview(workspace), Panel(EmptyState("machine", "A blank sheet", BLANK))
        self._concept = boxed(column(guide, (scrolling(self._preview), 1), spacing=12))
        add(self.body, (row(self._list, (self._blank, 1), (self._concept, 1), spacing=12), 1))
        fit(self, theme.px(1020), theme.px(640))
        self._show()
        self._list.setFocus()

    def _chosen(self) -> Concept | None:
        return self._concepts[self._list.currentRow() - 1] if self._list.currentRow() > 0 else None

    def _unit(self, concept: Concept) -> Unit:
        """Builds a concept, with how to play it in the first sheet's notes, to be there at the table."""
        first, *rest = concept.make(self._points.value())
        return first.but(notes="\n".join(concept.how_to_play)), *rest

    def _show(self) -> None:
        concept = self._chosen()
        (self._blank if concept else self._concept).hide()
        (self._concept if concept else self._blank).show()
        if concept:
            for label, line in zip(self._lines, concept.how_to_play, strict=True):
                label.setText(line)
            self._preview.show_unit(self._unit(concept))

    def _create(self) -> None:
        self._points.interpretText()
        if concept := self._chosen():
            actions.add_unit(self._workspace, self._unit(concept), self._folder)
        else:
            actions.new_unit(self._workspace, folder=self._folder)
