"""Spend the leftover points: what it would buy, shown before it is bought."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from robocompanion.core.errors import UserError
from robocompanion.core.sheets.generator import Purchase
from robocompanion.core.words import counted
from robocompanion.ui import theme
from robocompanion.ui.editors.parts import FieldNote, Place, When
from robocompanion.ui.widgets.buttons import Button
from robocompanion.ui.widgets.dialogs import Dialog
from robocompanion.ui.widgets.layouts import STRETCH, column, fit, row, scrolling
from robocompanion.ui.widgets.panels import Panel
from robocompanion.ui.widgets.text import Label, paragraph

TITLE = "Spend the leftover points"


def leftover_group(at: Place) -> QWidget:
    def leftover() -> int:
        return sum(max(0, each.budget - each.total) for each in at.draft.reviews.values() if each.budget is not None)

    spend = Button(f"{TITLE}…", lambda: _offer(spend, at), kind="primary", icon="generate")
    about = FieldNote(
        at, lambda: f"{counted(leftover(), 'point')} can go on what the unit already has.", tone="text", role="body"
    )
    return When(at, leftover, Panel(row((about, 1), spend), margin=(12, 8, 8, 8)))


def _offer(parent: QWidget, at: Place) -> None:
    draft, before = at.draft, at.draft.unit
    unit, purchases = draft.game.generator.spend(before, draft.rules)

    def buy() -> None:
        if draft.unit != before:
            raise UserError("The unit has changed since this list was made.")
        draft.apply(at.label(TITLE), lambda: unit)

    bought = [(sheet.name, [each for each in purchases if each.kind == sheet.kind]) for sheet in unit]
    lists = scrolling(column(*(_receipt(name or "Unnamed", own) for name, own in bought if own), STRETCH, spacing=10))
    dialog = Dialog(parent.window(), TITLE, (lists, 1), accept="Buy these", on_accept=buy)
    fit(dialog, theme.px(760), theme.px(230 + 26 * len(purchases)))
    dialog.open()


def _receipt(name: str, purchases: list[Purchase]) -> Panel:
    grid = QGridLayout()
    grid.setHorizontalSpacing(14)
    grid.setColumnStretch(0, 2)
    grid.setColumnStretch(1, 3)
    for down, each in enumerate(purchases):
        grid.addWidget(paragraph(each.label, "text", "strong"), down, 0)
        grid.addWidget(paragraph(each.why), down, 1)
        price = Label(f"{each.points} pt" if each.points else "free", "strong", "accent")
        grid.addWidget(price, down, 2, Qt.AlignmentFlag.AlignRight)
    panel = Panel(grid, title=name)
    panel.header.addWidget(Label(counted(sum(each.points for each in purchases), "point"), "strong"))
    return panel
