"""Commands whose windows are imported on first use. That keeps the start quick."""

from robocompanion.ui.shell.window import MainWindow


def new_unit(window: MainWindow) -> None:
    from robocompanion.ui.library.new_unit import ask_new_unit

    window.page.setFocus()  # The new page then gets the keys, for a name to be typed at once.
    ask_new_unit(window, window.workspace, window.sidebar.folder())


def generate_npcs(window: MainWindow) -> None:
    from robocompanion.ui.encounters.npcs import NpcDialog

    NpcDialog(window, window.workspace).open()


def print_selection(window: MainWindow) -> None:
    from robocompanion.ui.files.printing import dialog

    dialog.print_selection(window)


def print_chronicle(window: MainWindow) -> None:
    from robocompanion.ui.files.printing import dialog

    dialog.print_chronicle(window)


def paste_sheet(window: MainWindow) -> None:
    from robocompanion.ui.files import receiving

    receiving.paste_sheet(window)


def ask_import(window: MainWindow) -> None:
    from robocompanion.ui.files import receiving

    receiving.ask_import(window)


def copy_plain(window: MainWindow) -> None:
    from robocompanion.ui.files import copying

    copying.copy_plain(window)


def copy_markdown(window: MainWindow) -> None:
    from robocompanion.ui.files import copying

    copying.copy_markdown(window)


def copy_bbcode(window: MainWindow) -> None:
    from robocompanion.ui.files import copying

    copying.copy_bbcode(window)


def export_selection(window: MainWindow) -> None:
    from robocompanion.ui.files import sending

    sending.export_selection(window)


def export_campaign(window: MainWindow) -> None:
    from robocompanion.ui.files import sending

    sending.export_campaign(window)


def export_library(window: MainWindow) -> None:
    from robocompanion.ui.files import sending

    sending.export_library(window)


def copy_as_image(window: MainWindow) -> None:
    from robocompanion.ui.files import pictures

    pictures.copy_as_image(window)


def export_tokens(window: MainWindow) -> None:
    from robocompanion.ui.files import pictures

    pictures.export_tokens(window)
