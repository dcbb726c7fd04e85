"""The other clicks, each to the repainted window: at the usual size / with ten times the sheets, units and actions."""

from functools import partial
from itertools import cycle, islice

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QTabWidget

from robocompanion.fight.encounter import Encounter
from robocompanion.fight.play.history import Fight
from robocompanion.store.documents import new_document
from robocompanion.store.listing import Listing
from robocompanion.ui.editors.profile.tiles import PartTile
from tests.benchmarks.combat import answer, crowd
from tests.benchmarks.libraries import library_of, repainted, window_on
from tests.benchmarks.measure import growth
from tests.support import ui
from tests.support.combat import Window
from tests.support.tour import close_others

ROUNDS = 3
DIALOGS = ("New unit", "Generate NPCs", "Career", "Print", "Paste a sheet", "Backups", "Rules reference", "Keyboard")


def first(window, type):
    return next(iter(Listing(window.library, window.workspace.campaign, type))).id


def encounter(window, times):
    sample = window.library.get(first(window, "encounter")).read(Encounter)
    groups = tuple(group.but(count=1) for group in sample.groups) * times
    document = new_document(window.workspace.campaign, "encounter", sample.but(name="Timed", groups=groups))
    window.workspace.save("New encounter", [document])
    return document.id


def fight(window, times):
    """4 against 6 after 100 actions, or ten times each."""
    played = crowd(window.workspace.game, 4 * times, 6 * times)
    for _ in range(20):
        played.submit(answer(played))
    moments = list(islice(cycle(played.moments), 100 * times))
    window.workspace.keep_fight(Fight(played.game, played.setup, moments, len(moments) - 1))
    key = window.page.key
    put_away(window)
    return key


def put_away(window):
    """The last fight waits out of sight, so only another one closes it."""
    window.open(window.library.add_fight(window.workspace.campaign, crowd(window.workspace.game, 1, 1)))
    window.open("")


# Each of these yields a name and an action to time, for each of its clicks.


def opening(window, name):
    """The click on one of the page's buttons that opens a dialog."""
    yield f"Open {name}", ui.find(window.page, name).click
    close_others(window)


def in_a_fight(window, key):
    def choice():
        page = Window(window.page)
        return partial(QTest.mouseClick, page.option(answer(page.fight).label), ui.LEFT)

    yield "Open a fight", partial(window.open, key)
    yield "Choose an option", choice()
    yield "Undo that", window.page.session.undo
    tabs = window.page.tabs
    for index in reversed(range(tabs.count())):
        yield f"The fight's tab {tabs.tabText(index)}", partial(tabs.setCurrentIndex, index)
        if tabs.currentWidget() is window.page.report:
            yield from opening(window, "Wrap up")
    yield "Show the player screen", window.page.header.screen_chip.click
    window.page.header.player_screen.resize(1920, 1080)
    yield "Choose an option beside it, at 1920x1080", choice()
    yield from in_another_theme(window, "a fight")
    window.page.session.undo()
    yield "Open its episode", partial(window.open, window.library.entry(key).episode)
    yield from opening(window, "Recap")
    put_away(window)


def in_an_encounter(window, key):
    yield "Open an encounter", partial(window.open, key)
    yield "Add a copy to a group", ui.find(window.page, "Copies of").stepUp
    yield "Undo that copy", partial(window.undo.step, -1)
    yield "Open the list of units to add", ui.find(window.page, "Add a unit").click
    close_others(window)
    yield from opening(window, "Generate units for the enemies")
    tabs = window.page.findChild(QTabWidget)
    yield "The encounter's tab Difficulty", partial(tabs.setCurrentWidget, window.page.difficulty)
    yield "The encounter's tab Mission", partial(tabs.setCurrentWidget, window.page.mission)
    yield "Add a pattern to the mission", ui.find(window.page, "Protect").click
    yield "Undo that pattern", partial(window.undo.step, -1)
    tabs.setCurrentIndex(0)
    yield from in_another_theme(window, "an encounter")
    yield "Leave the encounter", partial(window.open, "")


def in_an_editor(window, key):
    yield "Open an editor", partial(window.open, key)
    tabs = window.page.editor.tabs
    for index in range(1, tabs.count()):
        yield f"The editor's tab {ui.plain(tabs.tabText(index))}", partial(tabs.setCurrentIndex, index)
    ui.click_tab(window.page, "Profile")
    yield "Shuffle the look", ui.find(window.page, "Shuffle").click
    yield "Show the parts for the legs", ui.find(window.page, "Legs").click
    yield "Pick a part", next(each for each in window.page.findChildren(PartTile) if not each.isChecked()).click
    yield "Back to its first tab", partial(tabs.setCurrentIndex, 0)
    yield from opening(window, "Compare")
    yield from in_another_theme(window, "an editor")
    for name in DIALOGS:
        item = next(
            each for menu in window.bar.menus for each in menu.actions() if ui.plain(each.text()).startswith(name)
        )
        yield f"Open {name}", item.trigger
        close_others(window)
    yield "Open the Edit menu", partial(window.bar.menus[1].popup, window.pos())
    close_others(window)
    yield "Open the house rules", partial(window.open, window.workspace.campaign)
    yield "Go home", partial(window.open, "")


def in_another_theme(window, where):
    yield f"Switch the theme in {where}", partial(window.memory.set_appearance, theme="light")
    window.memory.set_appearance(theme="dark")


def measure(times):
    best = {}
    with window_on(library_of(500 * times)) as window:
        window.memory.set_appearance(theme="dark")
        places = (in_a_fight, fight(window, times)), (in_an_encounter, encounter(window, times))
        for clicks, key in (*places, (in_an_editor, first(window, "sheet"))) * ROUNDS:
            for name, act in clicks(window, key):
                best[name] = min(repainted(act), best.get(name, float("inf")))
    return best


def run():
    usual, large = measure(1), measure(10)
    for name, seconds in usual.items():
        growth(name, (seconds, large[name]))
