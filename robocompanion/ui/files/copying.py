"""The commands that copy the selected sheets as text."""

from functools import partial

from PySide6.QtGui import QGuiApplication

from robocompanion.core.markdown import length_warning
from robocompanion.core.progress import Progress, watched
from robocompanion.core.words import counted
from robocompanion.files.markup import Markup
from robocompanion.files.stat_blocks import post_units
from robocompanion.store.library import Library
from robocompanion.store.units import first_sheets, unit_of
from robocompanion.ui.shell.window import MainWindow
from robocompanion.ui.widgets.work.bulk import work_on


def _copy(window: MainWindow, style: Markup) -> None:
    game, rules, firsts = window.workspace.game, window.workspace.rules, first_sheets(window.selected())

    def write(library: Library, progress: Progress) -> tuple[str, int]:
        units = [unit_of(game, library.unit(entry.id)) for entry in watched(firsts, progress)]
        # A machine after a lone pilot would pair with it.
        units.sort(key=lambda unit: unit[0].kind != game.kinds[-1].id)
        return post_units(game, watched(units, progress), rules, style), sum(map(len, units))

    def done(written: tuple[str, int]) -> None:
        text, sheets = written
        QGuiApplication.clipboard().setText(text)
        too_long = "" if style is Markup.BBCODE else length_warning(text)  # Discord shows no BBCode.
        window.toast.tell(f"Copied {counted(sheets, 'sheet')}: {style.value}.{too_long}")

    work_on(window.workspace, "Copy", len(firsts), write, done)


copy_plain = partial(_copy, style=Markup.PLAIN)
copy_markdown = partial(_copy, style=Markup.MARKDOWN)
copy_bbcode = partial(_copy, style=Markup.BBCODE)
