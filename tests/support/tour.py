"""A tour of the app: every page, dialog and popup, each reached from the main window."""

from pathlib import Path
from random import Random

from PySide6.QtCore import QCoreApplication, QTimer, QTimerEvent
from PySide6.QtGui import QDesktopServices
from PySide6.QtPrintSupport import QPrinterInfo
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog

from robocompanion.analysis import balancer
from robocompanion.analysis.simulation.simulator import Simulator
from robocompanion.fight.play.requests import Idle
from robocompanion.files.samples import sample_documents, sample_units
from robocompanion.files.stat_blocks import write_sheets
from robocompanion.store.disk import backups
from robocompanion.store.documents import Campaign, Log, LogLine, Preset, new_campaign, new_document
from robocompanion.store.listing import party
from robocompanion.store.units import unit_of
from robocompanion.systems import GAME_TITLES, load_game
from robocompanion.ui.campaign import actions as campaigns
from robocompanion.ui.campaign.rule_cards import RuleCard
from robocompanion.ui.editors.trying import compare as comparing
from robocompanion.ui.encounters.simulation import balance, estimate
from robocompanion.ui.files import receiving
from robocompanion.ui.library import actions
from robocompanion.ui.widgets.work import simulators, tasks
from robocompanion.ui.widgets.work.dialog import LAST_FOLDER
from tests.support.libraries import damage, exported
from tests.support.random_play import random_answer
from tests.support.ui import activate, click, click_tab, dialog, pick, press, settle, use_menu

EDITIONS = {game: (game, {}) for game in GAME_TITLES} | {"iwaku-classic": ("iwaku", {"edition": "classic"})}
LONG = "Grand Admiral Maximiliana Featherstonehaugh-Cholmondeley of the Seventh Expeditionary Fleet"
NAMES = ("<b>R&D</b>", "星川ユイ、第七機動艦隊の隼", LONG)


class _AtOnce:
    """Takes the place of a thread, so that what happens next does not depend on the machine's speed."""

    def __init__(self, target, args, daemon):
        self.start = lambda: target(*args)


class _Brief(Simulator):
    """Plays one battle where hundreds are asked for, and starts no processes."""

    def stream(self, matchup, battles, seed, first=0):
        return super().stream(matchup, 1, seed, first)


def confine(monkeypatch, library):
    """Keeps the app from printers, other programs, and files outside the library's folder."""
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", list)
    monkeypatch.setattr(QDesktopServices, "openUrl", bool)
    monkeypatch.setattr(QFileDialog, "open", QFileDialog.deleteLater)
    monkeypatch.setattr(tasks, "Thread", _AtOnce)
    monkeypatch.setattr(balancer, "MOST_BATTLES", 4)
    for module in (estimate, balance):
        monkeypatch.setattr(module, "simulator", lambda: _Brief(jobs=1))
    monkeypatch.setattr(simulators, "simulator", lambda: Simulator(1))
    monkeypatch.setattr(comparing, "DUELS", (2,))
    library.set_setting(LAST_FOLDER, str(library.file.path.parent))


def wait(window):
    """Skip ahead to when the window's short timers have gone off, and those that they start."""
    for _ in range(4):
        settle()
        due = [each for each in window.findChildren(QTimer) if each.isActive() and each.interval() < 1000]
        if not due:
            return
        for timer in due:
            QCoreApplication.postEvent(timer, QTimerEvent(timer.timerId()))


def others(window):
    return [each for each in QApplication.topLevelWidgets() if each.isVisible() and each is not window]


def front(window):
    """The window that has the user's attention."""
    return QApplication.activePopupWidget() or QApplication.activeModalWidget() or (*others(window), window)[0]


def close_others(window):
    while (top := front(window)) is not window:
        top.reject() if isinstance(top, QDialog) else top.close()
        settle()
    activate(window)


class Tour:
    """Each stop begins in the campaign that `start` made."""

    def __init__(self, window, edition):
        game, self.rules = EDITIONS[edition]
        self.window, self.library, self.game = window, window.library, load_game(game)

    def start(self):
        """A new campaign with the samples, some of them under awkward names."""
        close_others(self.window)
        campaign = new_campaign(Campaign(name=f"{NAMES[0]} {LONG}", game=self.game.id, rules=self.rules))
        documents = sample_documents(self.game, campaign.id, self.rules)
        for place, name in zip((0, 1, 2, 3, -1), (*NAMES, *NAMES[1:]), strict=True):
            documents[place] = documents[place].renamed(name)
        self.library.history.change("Start the tour", [campaign, *documents])
        self.campaign, self.unit, self.plan = campaign.id, documents[0].id, documents[-1]
        self.window.open_campaign(campaign.id)

    def go_to(self, stop):
        """Returns the window that the stop is about."""
        close_others(self.window)
        if self.window.page.key or self.window.workspace.campaign != self.campaign:
            self.window.open_campaign(self.campaign)
        stop(self)
        wait(self.window)
        activate(top := front(self.window))
        return top

    def menu(self, key, *path):
        self.window.open(key)
        self.window.page.setFocus()
        use_menu(self.window, *path)

    def spare(self, type="sheet"):
        """A document that no other stop needs."""
        sheet = sample_units(self.game, "Party", self.rules)[0][-1]
        body = sheet if type == "sheet" else Preset(kind="functions", name=LONG, item={"name": LONG})
        document = new_document(self.campaign, type, body).renamed(LONG)
        self.window.workspace.save("Spare", [document])
        return document.id


def home(tour):
    tour.window.open("")


def editor(tour):
    tour.window.open(tour.unit)


def lone_sheet(tour):
    actions.new_unit(tour.window.workspace, tour.game.kinds[-1].id)


def compare(tour):
    editor(tour)
    click(tour.window.page, "Compare")


def history(tour):
    editor(tour)
    click(tour.window.page, "History")


def house_rules(tour):
    tour.window.open(tour.campaign)


def rule_change(tour):
    house_rules(tour)
    card = next(each for each in tour.window.page.findChildren(RuleCard) if each.rule.choices)
    card.propose(next(value for value, _ in card.rule.choices if value != card.value))


def encounter(tour):
    tour.window.open(tour.plan.id)


def empty_encounter(tour):
    press(tour.window, "Ctrl+Shift+N")


def unit_picker(tour):
    encounter(tour)
    click(tour.window.page, "Add a unit")


def simulation_settings(tour):
    encounter(tour)
    click(tour.window.page, "Simulated difficulty")
    click(tour.window.page, "Settings…")


def tweak(tour):
    encounter(tour)
    click(tour.window.page, "More")
    pick("Tweak one copy")


def mission(tour):
    encounter(tour)
    click_tab(tour.window.page, "Mission")
    for pattern in ("Protect", "A rival who retreats"):
        click(tour.window.page, pattern)


def starting_effect(tour):
    encounter(tour)
    click_tab(tour.window.page, "Mission")
    click(tour.window.page, "Add an effect to start with")


def added_event(tour):
    fight(tour)
    click_tab(tour.window.page, "Referee")
    click(tour.window.page, "Add an event")


def fight(tour):
    campaigns.play(tour.window.workspace, tour.plan)


def _play(tour, steps):
    fight(tour)
    play, rng = tour.window.page.session, Random(0)
    for _ in range(steps):
        if not isinstance(play.fight.request, Idle):
            play.submit(random_answer(play.fight.request, rng))


def fight_under_way(tour):
    _play(tour, 15)


def player_screen(tour):
    _play(tour, 5)
    click(tour.window.page, "Player screen")


def checks(tour):
    tour.menu(tour.unit, "Tools", "Checks outside combat")


def preset(tour):
    tour.window.open(tour.spare("preset"))


def trashed(tour):
    key = tour.spare()
    actions.trash(tour.window.workspace, [tour.library.entry(key)])
    tour.window.open(key)


def damaged(tour):
    damage(tour.library, key := tour.spare())
    tour.window.open(key)


def paste(tour):
    text = write_sheets(tour.game, sample_units(tour.game, "Enemies", tour.rules)[0])
    QApplication.clipboard().setText(f"{text}\n{NAMES[0]} 3 {LONG}")
    tour.menu("", "File", "Paste a sheet")


def import_file(tour):
    path = exported(tour.library, [tour.unit])
    tour.window.workspace.save("Rename", [tour.library.get(tour.unit).renamed(f"{NAMES[0]} II")])
    receiving.import_files(tour.window, [Path(path)])


def level_ups(tour):
    """A changed build, and one whose name leaves a doubt."""
    units = [unit_of(tour.game, tour.library.unit(each.id)) for each in party(tour.library, tour.campaign)[:2]]
    grown, renamed = ((first.but(notes=LONG), *rest) for first, *rest in units)
    renamed = (renamed[0].but(name=f"{renamed[0].name} Junior"), *renamed[1:])
    path = tour.library.file.path.with_name("level-ups.txt")
    path.write_text(write_sheets(tour.game, [*grown, *renamed]), encoding="utf-8")
    receiving.import_files(tour.window, [path])


def pasted_level_up(tour):
    first, *rest = unit_of(tour.game, tour.library.unit(tour.unit))
    QApplication.clipboard().setText(write_sheets(tour.game, [first.but(notes=LONG), *rest]))
    tour.menu("", "File", "Paste a sheet")


def players_log(tour):
    lines = tuple(LogLine(text=name, faces=(1, 6), detail=(LONG,)) for name in NAMES)
    document = new_document(tour.campaign, "log", Log(name=LONG, result=NAMES[0], lines=lines))
    tour.window.workspace.save("Log", [document])
    tour.window.open(document.id)


def backup_list(tour):
    backups.back_up(tour.library.file.path, backups.BY_HAND)
    tour.menu("", "File", "Backups")


def print_sheet(tour):
    tour.menu(tour.unit, "File", "Print")


def generate(tour):
    tour.menu("", "Tools", "Generate NPCs")


def new_unit(tour):
    tour.menu("", "File", "New unit")
    press(dialog(), "Down")


def leftover_points(tour):
    actions.new_unit(tour.window.workspace)
    click_tab(tour.window.page, "Advice")
    click(tour.window.page, "Spend the leftover points")


def generate_force(tour):
    encounter(tour)
    click(tour.window.page, "Generate units for the enemies")


def rename(tour):
    tour.menu(tour.unit, "Edit", "Rename")


def ask_campaign(tour):
    tour.menu("", "Campaign", "New campaign")


def reference(tour):
    tour.menu("", "Help", "Rules reference")


def shortcuts(tour):
    tour.menu(tour.unit, "Help", "Keyboard shortcuts")


def about(tour):
    tour.menu("", "Help", "About")


def episode(tour):
    _play(tour, 15)
    tour.window.open(tour.library.entry(tour.window.page.key).episode)


def recap(tour):
    episode(tour)
    click(tour.window.page, "Recap")


def career(tour):
    _play(tour, 15)
    tour.menu(tour.unit, "Tools", "Career")


def wrap_up(tour):
    _play(tour, 15)
    click_tab(tour.window.page, "Report")
    click(tour.window.page, "Wrap up")


def welcome(tour):
    campaign = new_campaign(Campaign(name="Empty", game=tour.game.id, rules=tour.rules))
    tour.window.workspace.save("New campaign", [campaign])
    tour.window.open_campaign(campaign.id)


# The stops that differ most from game to game, and the rest.
OF_THE_GAME = (editor, house_rules, encounter, fight_under_way, checks)
SHARED = (home, lone_sheet, rule_change, empty_encounter, unit_picker, tweak, fight, player_screen, preset, trashed)
SHARED += (damaged, generate, paste, print_sheet, import_file, backup_list, rename, ask_campaign, reference)
SHARED += (new_unit, leftover_points, generate_force)
SHARED += (episode, recap, career, wrap_up)
SHARED += (compare, history, simulation_settings, shortcuts, about, welcome)
SHARED += (level_ups, pasted_level_up, players_log)
SHARED += (mission, starting_effect, added_event)
