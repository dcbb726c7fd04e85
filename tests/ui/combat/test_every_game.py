from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from robocompanion.fight.encounter import Encounter
from robocompanion.fight.play.requests import Choice, Idle
from robocompanion.store.encounters import roster_of
from robocompanion.systems import GAME_TITLES
from tests.support import ui
from tests.support.combat import open_fight

STEPS = 30


def meddle(window, rng):
    """Anything that a referee could click or press, whatever the fight is waiting for."""
    page, luck = window.page, rng.random()
    if luck < 0.25:
        QTest.mouseClick(window.card(rng.choice(window.fight.battle.units).name), Qt.MouseButton.RightButton)
        ui.click(rng.choice([each for each in page.orders.content.offers.buttons if each.isEnabled()]))
        window.press("Esc")
    elif luck < 0.35:
        window.press(rng.choice(["Backspace", "E", "D"]))
    elif luck < 0.7 and isinstance(window.fight.request, Choice):
        ui.click(rng.choice([each for each in page.question.offers.buttons if each.isEnabled()]))
    elif isinstance(window.fight.request, Idle):
        window.press("Backspace")
    elif isinstance(window.fight.request, Choice):
        window.press("Space", "1")
    else:
        window.step()


@pytest.mark.parametrize("game_id", GAME_TITLES)
def test_the_window_and_the_library_agree_after_any_meddling(qtbot, workspace):
    (entry,) = workspace.library.entries(workspace.campaign, "encounter")
    roster = roster_of(workspace.library, workspace.game, workspace.library.get(entry.id).read(Encounter))
    window, rng = open_fight(qtbot, workspace, roster), Random(1)
    window.press("P")
    ui.activate(window.page)
    for _ in range(STEPS):
        meddle(window, rng)
    saved = workspace.library.fights.open(window.page.key)
    assert saved.position == window.fight.position > 0
    assert [event.text for event in saved.log()] == window.log
