"""Choose a layout and a paper, see the pages, and print them or save them as a PDF."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QButtonGroup, QRadioButton

from robocompanion.campaign.fights import keep_up
from robocompanion.core.errors import UserError
from robocompanion.core.progress import Progress, unwatched
from robocompanion.core.words import counted
from robocompanion.printing import CHRONICLES, LAYOUTS, PAPERS
from robocompanion.printing.job import Job, Printout, lay_out, usual_paper
from robocompanion.printing.output import write_pdf
from robocompanion.store.disk.database import refuse_own_file
from robocompanion.ui import theme
from robocompanion.ui.files.printing import printer
from robocompanion.ui.files.printing.preview import PagePreview
from robocompanion.ui.files.printing.selection import chronicle_job, job_for
from robocompanion.ui.shell.window import MainWindow
from robocompanion.ui.widgets.buttons import Button, chip
from robocompanion.ui.widgets.fields import ComboBox
from robocompanion.ui.widgets.layouts import STRETCH, boxed, column, fit, row
from robocompanion.ui.widgets.text import Label, caption, paragraph, set_refusal
from robocompanion.ui.widgets.work.bulk import work_on
from robocompanion.ui.widgets.work.dialog import WorkDialog, choose_files

PAPER = "paper"  # The library's setting.


def print_selection(window: MainWindow) -> None:
    workspace, selected = window.workspace, window.selected()
    if selected and all(entry.type == "episode" for entry in selected):
        print_chronicle(window)
        return
    gather = partial(job_for, workspace.game, workspace.rules, selected)
    work_on(workspace, "Print", len(selected), gather, lambda job: PrintDialog(window, job).open())


def print_chronicle(window: MainWindow) -> None:
    workspace = window.workspace
    keep_up(window.library, workspace.campaign)
    job = chronicle_job(workspace.game, workspace.rules, workspace.campaign, window.library, unwatched)
    PrintDialog(window, job).open()


def _why_not(job: Job, layout: str) -> str | None:
    if layout == "briefing" and not job.briefings:
        return "First select an encounter in the library."
    if layout in ("sheets", "cards") and not job.originals:
        return "First select sheets in the library, or an encounter that has units."
    return None


def _subject(job: Job) -> str:
    if job.chronicle:
        return f"The chronicle of {job.chronicle.name}"
    names = [each.name for each in job.briefings] + [each.name for each in job.units]
    if len(names) == 1:
        return names[0] or "Encounter"
    counts = ((len(job.briefings), "encounter"), (len(job.units), "unit"))
    return " and ".join(counted(number, noun) for number, noun in counts if number)


class PrintDialog(WorkDialog):
    def __init__(self, window: MainWindow, job: Job) -> None:
        self._workspace, self._job = window.workspace, job
        self._layouts = CHRONICLES if job.chronicle else LAYOUTS
        self._layout = (
            "chronicle" if job.chronicle else "briefing" if job.briefings else "sheets" if job.units else "reference"
        )
        self.preview = PagePreview()
        self._paper, self._place = ComboBox("Paper", PAPERS.items()), Label(tone="muted")
        self._paper.select(window.library.setting(PAPER) or usual_paper())
        layouts = [self._layout_button(layout) for layout in self._layouts]
        subject = Label(_subject(job), "strong", elide=True)
        if not subject.text():
            subject = paragraph("To print sheets or an encounter, first select them in the library.")
        choices = boxed(column(subject, 6, caption("Layout"), *layouts, 6, caption("Paper"), self._paper, STRETCH))
        choices.setFixedWidth(theme.px(200))
        pages = column((self.preview, 1), row(self._place, STRETCH, chip("Zoom to page width", self.preview.zoom)))
        super().__init__(window, "Print", (row(choices, (pages, 1), spacing=16), 1))
        self._group = QButtonGroup(self)
        for button in layouts:
            self._group.addButton(button)
        self._save = Button("Save PDF…", self._ask_for_file, icon="export")
        self._print = Button("Print…", self._ask_for_printer, kind="primary", icon="print")
        self.buttons.insertWidget(0, self.task, 100)  # Here it does not move the pages as it comes and goes.
        self.buttons.addWidget(self._save)
        self.buttons.addWidget(self._print)
        self._paper.activated.connect(self._change_paper)
        self.preview.moved.connect(self._show_place)
        self.task.ended.connect(self._show_state)
        fit(self, theme.px(900), window.height() - 30)
        if chosen := self._group.checkedButton():
            chosen.setFocus()
        self._lay_out()

    def _layout_button(self, layout: str) -> QRadioButton:
        button = QRadioButton(self._layouts[layout])
        button.setChecked(layout == self._layout)
        button.clicked.connect(lambda: self._change_layout(layout))
        set_refusal(button, _why_not(self._job, layout))
        return button

    def _change_layout(self, layout: str) -> None:
        self._layout = layout
        self._lay_out()

    def _change_paper(self) -> None:
        with suppress(UserError):  # A full disk must not stop printing.
            self._workspace.library.set_setting(PAPER, self._paper.currentData())
        self._lay_out()

    def _lay_out(self) -> None:
        self.preview.show_pages(None)
        self.run("Laying out", partial(lay_out, self._job, self._layout, self._paper.currentData()), self._show)
        self._show_state()

    def _show(self, printout: Printout) -> None:
        self.preview.show_pages(printout)
        self._show_state()

    def _show_place(self) -> None:
        printout = self.preview.printout
        idle = "" if self.task.busy else "Choose a layout to see its pages."
        self._place.setText(f"Page {self.preview.page_number} of {len(printout.pages)}" if printout else idle)

    def _show_state(self) -> None:
        waiting = "Wait for the pages." if self.task.busy else None if self.preview.printout else "Choose a layout."
        for button in (self._save, self._print):
            set_refusal(button, waiting)
        self._show_place()

    @property
    def _title(self) -> str:
        subject = self._job.game.title if self._layout == "reference" else _subject(self._job)
        return f"{subject[:60]} - {self._layouts[self._layout]}"

    def _deliver(self, label: str, work: Callable[[Printout, Progress], str]) -> None:
        """Run the work on the printout. `work` returns what to tell the user once the window has closed."""

        def done(message: str) -> None:
            self._workspace.told.emit(message, False)
            self.accept()

        assert self.preview.printout
        self.run(label, partial(work, self.preview.printout), done)
        self._show_state()

    def _ask_for_file(self) -> None:
        name = f"{self._title}.pdf"
        choose_files(self, self._workspace.library, "Save PDF", lambda paths: self._write(paths[0]), name)

    def _write(self, path: Path) -> None:
        title, library = self._title, self._workspace.library.file.path

        def work(printout: Printout, progress: Progress) -> str:
            refuse_own_file(path, library)
            write_pdf(path, title, printout, progress)
            return f"Saved {counted(len(printout.pages), 'page')} to {path}."

        self._deliver("Saving", work)

    def _ask_for_printer(self) -> None:
        def chosen(device: QPrinter) -> None:
            self._deliver(
                "Printing", lambda *job: f"Sent {counted(printer.send(device, *job), 'page')} to the printer."
            )

        assert self.preview.printout
        try:
            printer.ask_for_printer(self, self._title, self.preview.printout, chosen)
        except UserError as error:
            self.fail(str(error))
