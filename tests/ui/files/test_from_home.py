"""Level-ups from home, by clicks."""

from contextlib import ExitStack

import pytest
from PySide6.QtWidgets import QApplication, QScrollArea

from robocompanion.campaign.episodes import journal
from robocompanion.fight.encounter import Encounter, Group
from robocompanion.files.samples import ENEMIES, sample_units
from robocompanion.files.stat_blocks import write_sheets
from robocompanion.store.documents import Campaign, new_campaign, new_document
from robocompanion.store.library import Library
from robocompanion.store.listing import party
from robocompanion.store.units import unit_documents, unit_of
from robocompanion.systems import load_game
from robocompanion.ui.app.window import AppWindow
from robocompanion.ui.files.level_ups import LevelUpCard
from tests.support import ui
from tests.support.combat import Window
from tests.support.dialogs import drop, name_file, paste
from tests.support.editing import differences
from tests.support.libraries import exported

SECRET = "Zanzibar"
BUILD = "Pilot: {}\nBudget 15\nDefensive 8\nOffensive 9\n\nMecha: {}\nBudget 15\nArmor 7\nOFFENSE - Lance - 4\n"


class Person:
    """Somebody with a computer of their own."""

    def __init__(self, qtbot, library, until, done, sent):
        self.library, self._qtbot, self._until, self._done, self._sent = library, qtbot, until, done, sent
        self.window = ui.show(qtbot, AppWindow(library))

    def sheet(self, name):
        (entry,) = self.library.select("WHERE type = 'sheet' AND name = ?", name)
        return self.library.get(entry.id)

    def figures(self, name):
        return [self.sheet(name).body[each] for each in ("budget", "defensive")]

    def open(self, key):
        ui.activate(self.window)
        self.window.open(key)
        self.window.page.setFocus()

    def buy(self, name, field, steps):
        self.open(self.sheet(name).id)
        ui.find(self.window.page, field).setFocus()
        ui.press(self.window, *["Up"] * steps)

    def copy(self, name):
        self.open(self.sheet(name).id)
        ui.use_menu(self.window, "Edit", "Copy as Markdown")
        self._sent.append(text := QApplication.clipboard().text())
        return text

    def export(self, command, whom=None):
        path = self.library.file.path.with_name(f"{len(self._sent)}.json")
        ui.activate(self.window)
        ui.use_menu(self.window, "File", command)
        if whom:
            ui.click(self._until("Whom is the file for?"), whom)
        name_file(path)
        self._qtbot.waitUntil(lambda: ui.says(self.window, f"to {path.name}"))
        self._done()
        self._sent.append(path.read_text("utf-8"))
        return path

    def take(self, *things, seeing):
        """Paste a text or drop files, and take the usual choice once the dialog says all that is expected."""
        paste(self.window, things[0]) if isinstance(things[0], str) else drop(self.window, *things)
        dialog = self._until(seeing[0])
        said = [*ui.texts(dialog), *differences(dialog)]
        assert all(any(each in text for text in said) for each in seeing), said
        ui.click(dialog.accept_button)
        self._done()
        ui.activate(self.window)

    def run_episode(self, encounter, points, reason):
        self.open("")
        ui.click(self.window.page, "More for episodes")
        ui.pick("New episode")
        ui.type_into(self.window.page, "The referee’s notes", SECRET)
        self.open(encounter)
        if buttons := [each for each in ui.find_all(self.window.page, "Add the party") if each.isEnabled()]:
            ui.click(buttons[0])
        ui.click(self.window.page, "Start the fight")
        fight = Window(self.window.page)
        fight.order("enemies", "fled")
        assert not fight.wrap_up(points, reason)


@pytest.fixture
def sent():
    return []


@pytest.fixture
def person(qtbot, tmp_path, until, done, sent):
    with ExitStack() as libraries:

        def make(name, *documents):
            library = libraries.enter_context(Library(tmp_path / name / "library.sqlite"))
            if documents:
                library.history.change("Prepare", documents)
            return Person(qtbot, library, until, done, sent)

        yield make


def test_three_episodes_across_three_libraries(person, sent):
    campaign = new_campaign(Campaign(name="Friday", game="iwaku", rules={"skill-cap": "14"}))
    grunt = [each.but(notes=SECRET) for each in sample_units(load_game("iwaku"), ENEMIES)[0]]
    enemy, boss = (
        unit_documents(campaign.id, tuple(unit)) for unit in (grunt, [each.but(name=SECRET) for each in grunt])
    )
    groups = Group(side=1, source=enemy[0].id), Group(side=1, source=boss[0].id, hidden=True)
    raid = new_document(campaign.id, "encounter", Encounter(name=SECRET, notes=SECRET, groups=groups))
    referee, ken, mei = person("referee", campaign, *enemy, *boss, raid), person("ken"), person("mei")

    def meis_file():
        mei.open(mei.sheet("Yui").id)
        return mei.export("Export…")

    # Ken posts his character as text, and Mei sends hers as a file.
    ken.take(BUILD.format("Kaito", "Raiden"), seeing=["Add 2 sheets"])
    mei.take(BUILD.format("Yui", "Hayabusa"), seeing=["Add 2 sheets"])
    referee.take(ken.copy("Kaito"), seeing=["Add 2 sheets"])
    referee.take(meis_file(), seeing=["New: 2 sheets"])
    for name in ("Kaito", "Yui"):
        referee.open(referee.sheet(name).id)
        ui.use_menu(referee.window, "Edit", "In the party")

    # Episode 1. Ken spends his award on his old copy. Mei gives herself two points more, and the referee refuses.
    referee.run_episode(raid.id, 3, "Held the dock")
    ken.buy("Kaito", "Defensive", 3)
    referee.take(ken.copy("Kaito"), seeing=["Take their build", "Defensive 8 → Defensive 11", "3 points", "Legal"])
    greedy = mei.copy("Yui").replace("Budget 15", "Budget 20", 1).replace("Defensive 8", "Defensive 15")
    referee.take(greedy, seeing=["Not legal", "gives its budget as 35. Yours stays at 33"])
    ui.press(referee.window, "Ctrl+Z")
    news = referee.export("Export the campaign", "For the players")
    for player in (ken, mei):
        player.take(news, seeing=["The referee’s house rule", "Budget 15 → Budget 18", "1 episode"])

    # Episode 2. Mei sends a file, and goes on building before the news comes.
    referee.run_episode(raid.id, 2, "Saved the Argo")
    mei.buy("Yui", "Defensive", 2)
    referee.take(
        meis_file(), seeing=["Legal", "Defensive 8 → Defensive 10", "lacks your award +2 for “Saved the Argo”"]
    )
    mei.buy("Yui", "Defensive", 1)
    news = referee.export("Export the campaign", "For the players")
    ken.take(news, seeing=["Budget 20", "Budget 18 → Budget 20", "Defensive 8 → Defensive 10"])
    mei.take(news, seeing=["Budget 20", "Budget 18 → Budget 20", "the referee has yet to take: Defensive 10 → 11"])

    # Episode 3. Both send files, which are reviewed together. Ken has his last award first as text.
    referee.run_episode(raid.id, 1, "Came home")
    ken.buy("Kaito", "Defensive", 1)
    files = ken.export("Export the campaign", "For me"), meis_file()
    referee.take(
        *files, seeing=["2 characters to review", "Defensive 11 → Defensive 12", "Defensive 10 → Defensive 11"]
    )
    ken.take(referee.copy("Kaito"), seeing=["Update mine", "Budget 20 → Budget 21"])
    news = referee.export("Export the campaign", "For the players")
    for player in (ken, mei):
        player.take(news, seeing=["to review"])

    for each in (referee, ken, mei):
        (home,) = each.library.campaigns()
        assert (each.figures("Kaito"), each.figures("Yui")) == ([21, 12], [21, 11])
        assert [each.sheet(name).body["budget"] for name in ("Raiden", "Hayabusa")] == [15, 15]
        assert [entry.name for entry in party(each.library, home.id)] == ["Kaito", "Yui"]
        assert each.window.workspace.rules["skill-cap"] == "14"
        assert len(each.library.entries(home.id, "sheet")) == (8 if each is referee else 4)
    for player in (ken, mei):
        chapters = journal(player.library, player.window.workspace.campaign)
        assert len(chapters) == len(player.library.entries(player.window.workspace.campaign, "log")) == 3
        assert "Came home" in chapters[-1].episode.recap and player.sheet("Kaito").record.sorties == 3
    assert not any(SECRET in each for each in sent)


def changed_party(window, folder):
    library, paths = window.library, []
    for entry in party(library, window.workspace.campaign):
        pilot, mecha = unit_of(window.workspace.game, library.unit(entry.id))
        paths.append(path := folder / f"{entry.id}.txt")
        path.write_text(write_sheets(window.workspace.game, [pilot.but(repair=9), mecha.but(armor=30)]), "utf-8")
    return paths


def test_a_whole_partys_files_are_reviewed_in_one_dialog_with_a_choice_for_each(window, until, done, tmp_path):
    drop(window, *changed_party(window, tmp_path))
    dialog = until("characters to review")
    cards, area = dialog.findChildren(LevelUpCard), dialog.findChild(QScrollArea)
    ui.settle()
    assert len(cards) >= 3 and dialog.height() <= 720 and not area.horizontalScrollBar().maximum()
    assert all(card.height() >= card.heightForWidth(card.width()) for card in cards)
    keys = [card.level_up.mine[0].id for card in cards]
    ui.choose(dialog, cards[0].choice.accessibleName(), "Keep mine")
    ui.click(dialog.accept_button)
    done()
    assert [window.library.get(key).body["repair"] == 9 for key in keys] == [False] + [True] * len(keys[1:])


def test_a_doubt_must_be_answered_first(window, until, done):
    entry = party(window.library, window.workspace.campaign)[0]
    sheets = len(window.library.entries(window.workspace.campaign, "sheet"))
    paste(window, f"Pilot: {entry.name.split()[0]}\nRepair 2")
    ui.click(until("Add 1 sheet"), "Add 1 sheet")
    dialog = until("Add to")
    assert not dialog.accept_button.isEnabled()
    ui.choose(dialog, "Who", entry.name)
    ui.click(until("1 character to review").accept_button)
    done()
    assert window.library.get(entry.id).body["repair"] == 2
    assert len(window.library.entries(window.workspace.campaign, "sheet")) == sheets


def test_a_pasted_export_goes_to_import(window, until):
    paste(window, f"```json\n{exported(window.library).read_text('utf-8')}```")
    ui.click(until("Already here: 1 campaign"), "Cancel")
