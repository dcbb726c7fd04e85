"""The system's own dialog for choosing a printer, and the job that it asks for."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QWidget

from robocompanion.core.errors import UserError
from robocompanion.core.progress import Progress
from robocompanion.printing.job import Printout
from robocompanion.printing.output import print_on


def ask_for_printer(parent: QWidget, title: str, printout: Printout, on_chosen: Callable[[QPrinter], object]) -> None:
    if not QPrinterInfo.availablePrinterNames():
        raise UserError("No printer is set up on this computer. Save a PDF instead.")
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(title)
    printer.setPageSize(printout.paper)
    printer.setFullPage(True)  # The pages have their own margins.
    dialog = QPrintDialog(printer, parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setOption(QPrintDialog.PrintDialogOption.PrintToFile, False)  # "Save PDF" does that more safely.
    dialog.setMinMax(1, len(printout.pages))
    dialog.finished.connect(lambda accepted: on_chosen(printer) if accepted else None)
    dialog.setWindowModality(Qt.WindowModality.WindowModal)
    dialog.show()


def send(printer: QPrinter, printout: Printout, progress: Progress) -> int:
    """Prints the pages and copies that the dialog asked for. Returns how many pages that was."""
    ranges = printer.pageRanges()
    pages = [page for number, page in enumerate(printout.pages, 1) if ranges.isEmpty() or ranges.contains(number)]
    if not pages:
        raise UserError(f"The pages to print must be between 1 and {len(printout.pages)}.")
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        pages.reverse()
    if not printer.supportsMultipleCopies():
        pages *= printer.copyCount()

    def step(done: int, total: int) -> None:
        try:
            progress(done, total)
        except Exception:
            printer.abort()  # Takes back the pages so far, where the system allows it.
            raise

    print_on(printer, printout._replace(pages=pages), step)
    return len(pages)
