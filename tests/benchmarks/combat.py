"""A click in the combat window beside a plain repaint of it, and a late action beside an early one."""

import time
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from robocompanion.core.overrides import BringIn, SetGauge
from robocompanion.store.documents import Campaign, new_campaign
from robocompanion.store.library import Library
from robocompanion.ui import theme
from robocompanion.ui.combat.page import FightPage
from robocompanion.ui.workspace import Workspace
from tests.benchmarks.measure import best_of, show
from tests.support import ui
from tests.support.combat import Window
from tests.support.fights import FOUR, RAIDER, SABLE, fight_of, follow_tactics


def crowd(actions=0):
    """Six against twenty, repaired as they go, so that the fight can be of any length."""
    fight = fight_of([*FOUR, *FOUR[:2]], [RAIDER] * 19 + [SABLE])
    while fight.position < actions:
        follow_tactics(fight)
        if worn := tuple(unit.id for unit in fight.battle.units if unit.armor < 5):
            fight.submit(SetGauge(units=worn, key="armor", value=99), BringIn(units=worn))
    return fight


def opened(workspace, fight):
    page = FightPage(workspace, workspace.library.add_fight(workspace.campaign, fight))
    page.resize(1280, 680)
    page.show()
    ui.settle()
    return Window(page)


def click(window):
    """The seconds from a click on what the tactics would choose to the repainted window."""
    fight = window.fight
    button = window.option(fight.proposal(fight.battle, fight.request).label)
    start = time.process_time()
    QTest.mouseClick(button, ui.LEFT)
    ui.settle()
    ui.settle()
    return time.process_time() - start


def same_move(workspace, actions):
    """A window whose history is that long, and whose battle is at its start, so that only the length differs."""
    fight = crowd(actions)
    fight.moments[actions:] = [fight.moments[0].model_copy()]
    fight.position = actions
    return opened(workspace, fight)


def run():
    theme.apply(QApplication.instance() or QApplication(["benchmark", "-platform", "offscreen"]), "dark")
    with TemporaryDirectory() as folder, Library(Path(folder) / "library.sqlite") as library:
        campaign = new_campaign(Campaign(name="Campaign", game="iwaku"))
        library.history.change("Start", [campaign])
        workspace = Workspace(library, campaign.id)
        window = opened(workspace, crowd())
        pairs = [(click(window), *best_of(1, window.page.repaint)) for _ in range(100)]
        clicks, repaints = (quantiles(times, n=20)[-1] for times in zip(*pairs, strict=True))
        show("Combat click, 6 against 20, 95th percentile", f"{clicks * 1000:.0f} ms")
        show("… beside a plain repaint", f"{clicks / repaints:.2f}x", "at most 3x")
        early, late = same_move(workspace, 20), same_move(workspace, 2000)
        first, last = map(sum, zip(*[(click(early), click(late)) for _ in range(60)], strict=True))
        show("The 2,000th action of a fight beside the 20th", f"{last / first:.2f}x", "at most 1.2x")
