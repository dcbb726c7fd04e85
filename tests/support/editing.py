"""Drive the sheet editor as its user does."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QListWidget, QScrollArea

from robocompanion.store.units import unit_documents, unit_of
from robocompanion.ui.editors.page import SheetPage
from robocompanion.ui.editors.parts.differences import Differences
from tests.support import ui


def open_unit(qtbot, workspace, unit=None):
    """The page of a unit that is new to the library."""
    documents = unit_documents(workspace.campaign, unit or workspace.game.editing.new_unit(workspace.rules))
    workspace.save("New unit", documents)
    return ui.show(qtbot, SheetPage(workspace, documents[0].id), 1020, 690)


def stored(page):
    """The page's unit as the library has it."""
    return unit_of(page.workspace.game, page.workspace.library.unit(page.selected()[0]))


def undo(page):
    page.workspace.announce(page.workspace.library.history.undo())


def last_action(page):
    return page.workspace.library.history.undo_label


def priced(page):
    """Skip ahead to the prices that follow an edit."""
    for timer in page.editor.children():
        if isinstance(timer, QTimer) and timer.isActive():
            timer.timeout.emit()
    ui.settle()


def button(page, name):
    """A priced button, scrolled into sight."""
    priced(page)
    found = ui.find(page, name, QAbstractButton)
    for area in page.findChildren(QScrollArea):
        if area.isAncestorOf(found):
            area.ensureWidgetVisible(found)
    ui.settle()
    return found


def click(page, *names):
    for name in names:
        ui.click(button(page, name))


def add(page, noun, option):
    click(page, f"Add {noun}")
    ui.pick(option)


def select(page, noun, name):
    ui.click_row(ui.find(page, f"{noun} list", QListWidget), name)


def problems(page):
    return ui.rows(page.editor.side.problems)


def differences(root):
    """Each row of the tables that set two sheets side by side, such as "Armor 5 → Armor 7 1 point"."""
    ui.settle()
    grids = [each.layout() for each in root.findChildren(Differences) if each.isVisible()]
    rows = (
        [grid.itemAtPosition(down, across) for across in range(4)] for grid in grids for down in range(grid.rowCount())
    )
    return [" ".join(cell.widget().text() for cell in row if cell and cell.widget().text()) for row in rows]


def pick_from_library(name):
    """In the picker that has dropped down."""
    popup = QApplication.activePopupWidget()
    QTest.keyClicks(ui.find(popup, "Search units"), name)
    QTest.keyClick(popup.focusWidget(), Qt.Key.Key_Return)
    ui.settle()


def build_thirty_points(page):
    """Turn a new Iwaku unit into Mara Voss (14 points) in the Longbow (16)."""
    ui.type_into(page, "Pilot name", "Mara Voss")
    ui.type_into(page, "Mecha name", "Longbow")

    ui.click_tab(page, "Pilot")
    ui.type_into(page, "Offensive", "6")
    click(page, "Raise Defensive", "Raise Defensive", "Raise Defensive", "Raise Seishin Points")
    click(page, "Seishin", "Hot Blood", "Flash", "Morale gains")
    add(page, "morale gain", "Taking damage")

    ui.click_tab(page, "Mecha")
    ui.type_into(page, "Armor", "7")
    ui.press(page, "Up")
    click(page, "Raise Energy", "Raise Energy")

    ui.click_tab(page, "Functions")
    ui.type_into(page, "Function name", "Sidearm")
    click(page, "Rank 3")
    select(page, "Function", "Basic Defense")
    click(page, "Rank 2")
    add(page, "function", "Offense")
    ui.type_into(page, "Function name", "Rail Cannon")
    click(page, "Rank 4", "Add-ons", "Long-Ranged", "Requirements", "Raise Energy used", "Raise Energy used")

    ui.click_tab(page, "Traits")
    click(page, "Add trait")
    ui.type_into(page, "Trait name", "Dead Eye")
    click(page, "Raise Score", "Rail Cannon", "Fit")
