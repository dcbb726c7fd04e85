from threading import Event

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QPageRanges, QPdfWriter
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLineEdit

from robocompanion.core.errors import UserError
from robocompanion.fight.encounter import Encounter, Group
from robocompanion.printing import job
from robocompanion.store.documents import new_document
from robocompanion.ui.files.printing import printer
from robocompanion.ui.widgets.dialogs import Dialog
from tests.support import ui
from tests.support.pdf import pdf_info, pdf_pages
from tests.support.ui import choose, click, find, press, says


@pytest.fixture
def open_print(qtbot, window):
    def opened(*names):
        for index, name in enumerate(names):
            modifier = Qt.KeyboardModifier.ControlModifier if index else Qt.KeyboardModifier.NoModifier
            ui.click_row(window.sidebar.view, name, modifier)
            window.sidebar.view.setFocus()
        press(window, "Ctrl+P")
        return ready(qtbot, ui.dialog())

    return opened


def ready(qtbot, dialog):
    qtbot.waitUntil(lambda: not dialog.task.busy)
    return dialog


def save(dialog, path):
    click(dialog, "Save PDF…")
    files = dialog.findChild(QFileDialog)
    name = files.findChild(QLineEdit, "fileNameEdit")
    name.selectAll()
    QTest.keyClicks(name, str(path))
    files.accept()


def open_encounter(window, *groups):
    document = new_document(window.workspace.campaign, "encounter", Encounter(name="Raid", groups=groups))
    window.workspace.save("New encounter", [document])
    window.open(document.id)


def test_selected_sheets_are_previewed_and_saved(qtbot, window, open_print, tmp_path):
    dialog = open_print("Noor Halvorsen", "Bram Okafor")
    assert says(dialog, "2 units") and says(dialog, "Page 1 of 2")
    assert "First select an encounter" in find(dialog, "Encounter briefing").toolTip()
    choose(dialog, "Paper", "Letter")
    ready(qtbot, dialog)
    click(dialog, "NPC cards")
    with qtbot.waitSignal(window.workspace.told) as told:
        save(ready(qtbot, dialog), tmp_path / "party")
    assert told.args == [f"Saved 1 page to {tmp_path / 'party.pdf'}.", False]
    (page,) = pdf_pages(tmp_path / "party.pdf")
    assert all(name in page for name in ("Noor Halvorsen", "Farsight", "Bram Okafor"))
    assert pdf_info(tmp_path / "party.pdf")["Page size"].endswith("(letter)")
    assert window.library.setting("paper") == "letter"


def test_the_context_menu_prints_too(qtbot, window):
    ui.context_menu(window.sidebar.view, "Noor Halvorsen")
    ui.pick("Print…")
    assert find(ready(qtbot, ui.dialog()), "Character sheets").isChecked()


def test_with_nothing_selected_it_offers_the_reference(open_print):
    dialog = open_print()
    assert find(dialog, "Rules reference").isChecked() and says(dialog, "Page 1 of 1")
    assert not find(dialog, "Character sheets").isEnabled()


def test_an_encounter_that_lost_a_unit_still_prints(qtbot, window, open_print, tmp_path):
    open_encounter(window, Group(side=1, source="gone"))
    with qtbot.waitSignal(window.workspace.told):
        save(open_print(), tmp_path / "raid.pdf")
    assert "no longer in the library" in pdf_pages(tmp_path / "raid.pdf")[0]


def test_only_pages_in_view_are_drawn(window, open_print):
    source = window.library.entries(window.workspace.campaign, "sheet")[0].id
    open_encounter(window, Group(side=1, source=source, count=200))
    dialog = open_print()
    count = len(dialog.preview.printout.pages)
    dialog.preview.grab()
    assert count > 5 and list(dialog.preview.drawn) == [0]
    dialog.preview.setFocus()
    press(dialog, "End")
    dialog.preview.grab()
    assert list(dialog.preview.drawn) == [count - 1] and says(dialog, f"Page {count} of {count}")
    width = dialog.preview.drawn[count - 1].width()
    click(dialog, "Zoom to page width")
    dialog.preview.grab()
    assert dialog.preview.drawn[count - 1].width() > width


def test_a_long_job_shows_progress_and_can_be_cancelled(qtbot, open_print, monkeypatch):
    dialog, go_on = open_print("Noor Halvorsen"), Event()
    monkeypatch.setattr(job, "card_pages", lambda *_: [] * go_on.wait(5))
    click(dialog, "NPC cards")
    qtbot.waitUntil(dialog.task.isVisible)
    assert not find(dialog, "Save PDF…").isEnabled()
    click(dialog.task, "Cancel")
    go_on.set()
    assert says(dialog, "Choose a layout to see its pages.")
    click(dialog, "Character sheets")
    assert find(ready(qtbot, dialog), "Save PDF…").isEnabled()


def test_a_path_that_cannot_be_written_is_explained_and_the_window_stays(qtbot, open_print, tmp_path):
    dialog = open_print()
    save(dialog, tmp_path / "nowhere" / "rules.pdf")
    assert says(ready(qtbot, dialog), "rules.pdf cannot be written") and find(dialog, "Save PDF…").isEnabled()


class PaperTray(QPdfWriter):
    """Stands in for a printer, since a real QPrinter would ask this computer's print service."""

    PrinterMode, PageOrder = QPrinter.PrinterMode, QPrinter.PageOrder
    aborted = False

    def setDocName(self, name): ...
    def setFullPage(self, full): ...
    def pageOrder(self):
        return self.PageOrder.LastPageFirst

    def supportsMultipleCopies(self):
        return False

    def copyCount(self):
        return 2

    def abort(self):
        self.aborted = True


class PrinterChoice(Dialog):
    PrintDialogOption = printer.QPrintDialog.PrintDialogOption

    def __init__(self, device, parent):
        super().__init__(parent, "Printer", accept="OK")
        device.setPageRanges(QPageRanges.fromString("2-3"))

    def setOption(self, option, on): ...
    def setMinMax(self, first, last): ...


def test_the_printer_gets_the_pages_order_and_copies_asked_for(qtbot, window, open_print, tmp_path, monkeypatch):
    class Printer(PaperTray):
        def __init__(self, mode):
            super().__init__(str(tmp_path / "tray.pdf"))

    monkeypatch.setattr(printer, "QPrinterInfo", type("Info", (), {"availablePrinterNames": lambda: ["Tray"]}))
    monkeypatch.setattr(printer, "QPrinter", Printer)
    monkeypatch.setattr(printer, "QPrintDialog", PrinterChoice)
    sent = []
    monkeypatch.setattr(printer, "print_on", lambda device, printout, step: sent.extend(printout.pages))
    dialog = open_print("Bram Okafor", "Ines Marlowe", "Noor Halvorsen")
    _, second, third = dialog.preview.printout.pages
    click(dialog, "Print…")
    with qtbot.waitSignal(window.workspace.told) as told:
        click(dialog.findChild(PrinterChoice), "OK")
    assert told.args[0] == "Sent 4 pages to the printer."
    assert list(map(id, sent)) == list(map(id, [third, second] * 2))


def test_a_cancelled_job_is_taken_back_from_the_printer(open_print, tmp_path):
    def cancel(done, total):
        raise UserError("Cancelled")

    tray = PaperTray(str(tmp_path / "tray.pdf"))
    with pytest.raises(UserError, match="Cancelled"):
        printer.send(tray, open_print().preview.printout, cancel)
    assert tray.aborted


def test_with_no_printer_it_suggests_a_pdf(open_print, monkeypatch):
    monkeypatch.setattr(printer, "QPrinterInfo", type("Info", (), {"availablePrinterNames": list}))
    dialog = open_print()
    click(dialog, "Print…")
    assert says(dialog, "No printer is set up")
