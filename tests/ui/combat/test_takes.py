"""Going back in a fight never loses what was played."""

from random import Random

import pytest

from robocompanion.fight.orders.overrides import Note
from robocompanion.fight.play.history import Fight
from robocompanion.fight.play.requests import Roll
from robocompanion.files.exports.exporting import export
from robocompanion.store.library import Library
from robocompanion.ui.combat.page import FightPage
from robocompanion.ui.workspace import Workspace
from tests.support import ui
from tests.support.combat import Window, library_entrant
from tests.support.fights import BRAM, NOOR, RAIDER, SABLE, fight_of
from tests.support.libraries import import_files, step


@pytest.fixture
def looking_back(begin):
    window = begin([BRAM], [RAIDER])
    window.play_to_end()
    played = list(window.fight.moments)
    window.click_line(0)
    return window, played


def test_switches_leave_the_later_steps_and_count_from_the_next_one(looking_back, workspace):
    window, played = looking_back
    window.press("D")
    window.toggle("Forecasts")
    window.toggle("Auto-react")
    window.real_dice(0)
    assert workspace.library.fights.open(window.page.key).moments == played
    assert window.page.header.dice.text() == "Real dice: Party, Next roll"
    window.press("1")
    assert not window.fight.undo_label.startswith("Real dice")
    while not isinstance(window.fight.request, Roll):
        window.step()
    assert window.fight.request.unit.name == BRAM


def test_undo_brings_back_displaced_play_after_an_export_too(looking_back, workspace, qtbot, tmp_path):
    window, played = looking_back
    window.order("bram", "-1")
    assert len(window.fight.moments) == 2
    export(workspace.library, [workspace.campaign], tmp_path / "all.json")
    with Library(tmp_path / "other.sqlite") as other:
        import_files(other, tmp_path / "all.json")
        for where in (workspace, Workspace(other, workspace.campaign)):
            again = Window(ui.show(qtbot, FightPage(where, window.page.key), 1280, 680))
            again.press("Backspace", "End")
            assert where.library.fights.open(window.page.key).moments == played
            assert again.prompt.startswith("Victory")
            again.click_line(0)
            ui.click(again.page, "Other take")
            again.press("End")
            assert again.log[-1].startswith(f"Referee: {BRAM}")


def test_a_take_keeps_the_units_that_joined_in_it(begin, workspace):
    fight = begin([BRAM], [RAIDER]).fight
    fight.add([library_entrant(workspace, SABLE, 1)])
    fight.undo()
    fight.add([library_entrant(workspace, NOOR, 0)])
    fight.undo()
    fight.go_to(1)
    assert [unit.name for unit in fight.battle.units] == [BRAM, RAIDER, SABLE]


def test_an_old_slip_does_not_hide_the_battle_from_one_who_undoes_past_it():
    fight = fight_of([BRAM], [RAIDER])
    for text in ("first", "slip"):
        fight.submit(Note(text=text))
    fight.undo()
    for text in "abc":
        fight.submit(Note(text=text))
    while fight.undo_label:
        fight.undo()
    assert [each.label for each in fight.moments[1:]] == ["first", *"abc"]


def reachable(fight):
    """The ids of all the moments that the log and “Other take” lead to."""
    found = set()

    def explore(start):
        for position in range(start, len(fight.moments)):
            found.add(fight.moment_id(position))
        for position in range(len(fight.moments) - 1, start - 1, -1):
            fight.go_to(position)
            for _ in fight.other_takes():
                fight.switch_take()
                if fight.moment_id(position + 1) not in found or len(fight.moments) > position + 2:
                    explore(position + 1)
                fight.go_to(position)

    explore(0)
    return found


@pytest.mark.parametrize("seed", range(4))
def test_no_walk_through_a_fight_loses_a_moment_and_redo_reverses_undo(seed):
    rng, fight = Random(seed), fight_of([BRAM, NOOR], [RAIDER, RAIDER])
    played = set()
    for number in range(40):
        if rng.random() < 0.2:
            fight.go_to(rng.randrange(len(fight.moments)))
        elif fight.position and rng.random() < 0.3:
            log, undos = list(fight.log()), 0
            while fight.position and undos < 3:
                fight.undo()
                undos += 1
            if rng.random() < 0.7:
                while len(list(fight.log())) < len(log):
                    fight.redo()
                assert list(fight.log())[: len(log)] == log
        elif fight.battle.over or rng.random() < 0.3:
            fight.submit(Note(text=str(number)))
        else:
            step(fight, rng)
        played.add(fight.moment_id(fight.position))
    assert played <= reachable(Fight(fight.game, fight.setup, fight.moments))
