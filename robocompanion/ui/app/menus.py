"""Every menu item, in one table. The menu bar, the library's context menu and the shortcut sheet are made from it."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtGui import QAction

from robocompanion.campaign.episodes import Chapter, journal
from robocompanion.store.documents import DocumentType
from robocompanion.store.listing import Listing, trashed_campaigns
from robocompanion.ui.app import deferred, help
from robocompanion.ui.app.commands import Choices, Command, Item, Menu
from robocompanion.ui.campaign import actions as campaigns
from robocompanion.ui.campaign import episodes
from robocompanion.ui.campaign.career import show_career
from robocompanion.ui.files import backups
from robocompanion.ui.library import actions
from robocompanion.ui.shell.window import MainWindow
from robocompanion.ui.widgets.documents.summaries import name_of
from robocompanion.ui.widgets.text import literal

LISTED: tuple[DocumentType, ...] = ("sheet", "encounter", "fight", "log", "preset", "episode")
FILED: tuple[DocumentType, ...] = ("encounter", "fight")


def _lone_sheets(window: MainWindow) -> Iterator[Item]:
    for kind in window.workspace.game.kinds:
        yield Command(literal(kind.label), partial(_new_sheet, kind.id))


def _new_sheet(kind: str, window: MainWindow) -> None:
    window.page.setFocus()  # The new page then gets the keys, for a name to be typed at once.
    actions.new_unit(window.workspace, kind, window.sidebar.folder())


def _new_encounter(window: MainWindow) -> None:
    window.page.setFocus()
    actions.new_encounter(window.workspace)


def _new_episode(window: MainWindow) -> None:
    window.page.setFocus()
    episodes.new_episode(window.workspace)


def _episodes(window: MainWindow) -> Iterator[Item]:
    chosen, chapters = window.selected(), journal(window.library, window.workspace.campaign)

    def choice(chapter: Chapter) -> Command:
        return Command(
            literal(chapter.episode.title),
            lambda w: episodes.file_in(w.workspace, chosen, chapter),
            takes=FILED,
            checked=lambda _: bool(chosen) and all(entry.episode == chapter.id for entry in chosen),
        )

    yield from map(choice, reversed(chapters))
    if not chapters:
        yield Command("None", lambda _: None, why_not=lambda _: "There is no episode yet. Make one with New.")


def _folders(window: MainWindow) -> Iterator[Item]:
    chosen = window.selected()

    def move(folder: str, _: object) -> None:
        actions.move(window.workspace, chosen, folder)

    yield Command("&New folder…", lambda w: actions.ask_new_folder(w, w.workspace, chosen), takes=LISTED)
    yield Command("No folder", partial(move, ""), takes=LISTED)
    yield None
    for entry in chosen[:1]:
        for folder in filter(None, Listing(window.library, window.workspace.campaign, entry.type).folders()):
            yield Command(literal(folder), partial(move, folder), takes=LISTED)


def _all_in_party(window: MainWindow) -> bool:
    chosen = window.selected()
    return bool(chosen) and all(entry.party for entry in chosen)


def _toggle_party(window: MainWindow) -> None:
    actions.set_party(window.workspace, window.selected(), not _all_in_party(window))


def campaign_choices(window: MainWindow) -> Iterator[Item]:
    def choice(name: str, key: str) -> Command:
        return Command(literal(name), lambda w: w.open_campaign(key), checked=lambda w: w.workspace.campaign == key)

    return (choice(name_of(entry), entry.id) for entry in window.library.campaigns())


def _trashed_campaigns(window: MainWindow) -> Iterator[Item]:
    def choices(name: str, key: str) -> Menu:
        restore = Command("&Restore", lambda w: campaigns.restore(w.workspace, key))
        return Menu(literal(name), (restore, Command("&Delete", lambda w: campaigns.delete(w.workspace, key))))

    trashed = trashed_campaigns(window.library)
    yield from (choices(name_of(entry), entry.id) for entry in trashed)
    if not trashed:
        yield Command("None", lambda _: None, why_not=lambda _: "No campaign is in the trash.")


def _motion(text: str, motion: str) -> Command:
    return Command(
        text, lambda w: w.memory.set_appearance(motion=motion), checked=lambda w: w.memory.kept.motion == motion
    )


def _theme(text: str, mode: str) -> Command:
    return Command(text, lambda w: w.memory.set_appearance(theme=mode), checked=lambda w: w.memory.kept.theme == mode)


NEW: tuple[Item, ...] = (
    Command("New &unit", deferred.new_unit, "Ctrl+N"),
    Choices("New single &sheet", _lone_sheets, offered=lambda w: len(w.workspace.game.kinds) > 1),
    Command("New &encounter", _new_encounter, "Ctrl+Shift+N"),
    Command("New epis&ode", _new_episode),
)
GENERATE = Command("&Generate NPCs…", deferred.generate_npcs, "Ctrl+G")
HOUSE_RULES = Command("&House rules", lambda w: w.open(w.workspace.campaign), "Ctrl+,")
NEW_CAMPAIGN = Command("&New campaign…", lambda w: campaigns.ask_new(w, w.workspace))
CHRONICLE = Command("&Print the chronicle…", deferred.print_chronicle)
UNDO = Command("&Undo", lambda w: w.undo.step(-1), "Ctrl+Z", why_not=lambda w: w.undo.why_not(-1))
REDO = Command("&Redo", lambda w: w.undo.step(1), "Ctrl+Y; Ctrl+Shift+Z", why_not=lambda w: w.undo.why_not(1))
REFERENCE = Command("&Rules reference", help.show_reference, "F1")
PRINT = Command("&Print…", deferred.print_selection, "Ctrl+P")
# For the context menu. In the menu bar it needs no selection, since it can print the rules reference.
PRINT_SELECTED = Command(PRINT.text, PRINT.run, takes=("sheet", "encounter", "episode"))

FILE: tuple[Item, ...] = (
    *NEW,
    None,
    Command("P&aste a sheet…", deferred.paste_sheet, "Ctrl+Shift+V"),
    Command("&Import…", deferred.ask_import, "Ctrl+O"),
    Command("E&xport…", deferred.export_selection, "Ctrl+E", takes=LISTED),
    Command("Export &tokens…", deferred.export_tokens, takes=("sheet",)),
    Command("Export the &campaign…", deferred.export_campaign),
    Command("Export the whole &library…", deferred.export_library),
    Command("&Backups…", backups.show_backups),
    None,
    PRINT,
    None,
    Command("&Quit", lambda w: w.close(), "Ctrl+Q", role=QAction.MenuRole.QuitRole),
)
EDIT: tuple[Item, ...] = (
    UNDO,
    REDO,
    None,
    Command("&Copy as plain text", deferred.copy_plain, "Ctrl+Shift+C", takes=("sheet",)),
    Command("Copy as Mar&kdown", deferred.copy_markdown, takes=("sheet",)),
    Command("Copy as &BBCode", deferred.copy_bbcode, takes=("sheet",)),
    Command("Copy as &image", deferred.copy_as_image, takes=("sheet",)),
    None,
    Command("Re&name…", lambda w: actions.ask_rename(w, w.workspace, w.selected()[0]), "F2", takes=LISTED),
    Command("&Duplicate", lambda w: actions.duplicate(w.workspace, w.selected()), "Ctrl+D", takes=LISTED),
    Command("In the &party", _toggle_party, takes=("sheet",), checked=_all_in_party),
    Choices("&Move to folder", _folders, takes=LISTED),
    Choices("File in &episode", _episodes, takes=FILED),
    Command("Move to &trash", lambda w: actions.trash(w.workspace, w.selected()), takes=LISTED),
    Command("Re&store", lambda w: actions.restore(w.workspace, w.selected()), takes=LISTED, trashed=True),
    Command("De&lete from the trash", lambda w: actions.delete(w.workspace, w.selected()), takes=LISTED, trashed=True),
    None,
    Command("&Find in the library", lambda w: w.find_in_library(), "Ctrl+F"),
)
VIEW: tuple[Item, ...] = (
    Command("&Home", lambda w: w.open(""), "Alt+Home"),
    Command("&Library", lambda w: w.toggle_sidebar(), "Ctrl+B", checked=lambda w: w.sidebar.isVisible()),
    Command("&Go between library and page", lambda w: w.swap_focus(), "F6"),
    None,
    Menu("&Theme", (_theme("&Follow the system", "system"), _theme("&Dark", "dark"), _theme("&Light", "light"))),
    Menu("Stage a&nimation", (_motion("&Full", "full"), _motion("&Calm", "calm"), _motion("&Off", "off"))),
    Command("L&arger text", lambda w: w.memory.step_text(1), "Ctrl++; Ctrl+="),
    Command("&Smaller text", lambda w: w.memory.step_text(-1), "Ctrl+-"),
    Command("&Usual text size", lambda w: w.memory.set_appearance(text_scale=1.0), "Ctrl+0"),
    Command("&Full screen", lambda w: w.toggle_full_screen(), "F11", checked=lambda w: w.isFullScreen()),
)
CAMPAIGN: tuple[Item, ...] = (
    HOUSE_RULES,
    CHRONICLE,
    Command("&Add the samples", lambda w: campaigns.add_samples(w.workspace)),
    None,
    NEW_CAMPAIGN,
    Choices("&Switch to", campaign_choices),
    Command("&Rename campaign…", lambda w: campaigns.ask_rename(w, w.workspace)),
    Command(
        "Move campaign to &trash",
        lambda w: campaigns.trash(w.workspace),
        why_not=lambda w: None if len(w.library.campaigns()) > 1 else "This is your only campaign.",
    ),
    Choices("&Campaigns in the trash", _trashed_campaigns),
)
TOOLS: tuple[Item, ...] = (
    GENERATE,
    Command("Ca&reer…", lambda w: show_career(w, w.workspace, w.selected()[0].id), takes=("sheet",)),
    Command("&Checks outside combat", lambda w: actions.begin_checks(w.workspace, w.selected()), takes=("sheet",)),
)
MENUS = (
    Menu("&File", FILE),
    Menu("&Edit", EDIT),
    Menu("&View", VIEW),
    Menu("&Campaign", CAMPAIGN),
    Menu("&Tools", TOOLS),
    Menu(
        "&Help",
        (
            REFERENCE,
            Command("&Keyboard shortcuts", help.show_shortcuts, "Ctrl+/"),
            Command("&About RoboCompanion", help.show_about, role=QAction.MenuRole.AboutRole),
        ),
    ),
)
