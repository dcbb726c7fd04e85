import pytest
from PySide6.QtCore import QBuffer, QPoint
from PySide6.QtGui import QColor, QImage
from PySide6.QtTest import QTest

from robocompanion.core.rules.roster import entrant
from robocompanion.fight.play.requests import Choice, Number, Roll
from robocompanion.store.library import Library
from robocompanion.ui.combat.options.figures import in_columns
from robocompanion.ui.combat.page import FightPage
from tests.support import example_of_combat, ui
from tests.support.combat import Window, open_setup
from tests.support.fights import BRAM, FOUR, INES, NOOR, RAIDER, SABLE, pick, sample


def test_a_whole_fight_by_keyboard_alone(begin):
    window = begin(FOUR, [RAIDER, RAIDER])
    window.play_to_end()
    assert window.prompt == window.log[-1] == "Victory for Party"
    assert window.page.report.isVisible()
    assert window.card("Scrap Raider 1").unit.state == "destroyed"
    window.press("Backspace")
    assert window.page.log.isVisible()
    assert not window.fight.battle.over


def test_an_attack_with_its_counterattack_takes_three_clicks(begin):
    window = begin()
    window.choose("Piston Hammer")
    window.click_card("Scrap Raider 2")
    window.choose("Counterattack")
    assert "Scrap Raider 2 counterattacks Bram Okafor with Rivet Gun" in window.log
    assert window.prompt == f"What does {NOOR} do?"
    assert window.card(BRAM).unit.state == "moved"
    assert len(window.page.stage.rolls[0].dice.faces) == 6


def test_a_card_or_its_key_picks_who_moves(begin):
    window = begin()
    window.click_card(NOOR)
    assert window.prompt == f"What does {NOOR} do?"
    window.press(window.card(BRAM).face.key)
    assert window.prompt == f"What does {BRAM} do?"


def test_arrow_keys_reach_the_options(begin):
    window = begin()
    window.press("Down", "Down", "Return")
    assert window.log[-1] == f"{BRAM} passes"


def test_a_disabled_option_says_why_and_a_setting_toggles(begin):
    window = begin([NOOR])
    before = window.option("Range Finder").face.offer.on
    window.choose("Range Finder")
    assert window.option("Range Finder").face.offer.on is not before
    window.choose("Rail Rifle", "Scrap Raider 1")
    assert not window.option("Counterattack").isEnabled()
    position = window.fight.position
    window.press("1")
    assert ui.says(window.page, "Rail Rifle is Long-Ranged")
    assert window.fight.position == position


def test_reactions_show_forecasts_in_the_same_columns_until_turned_off(begin):
    window = begin()
    window.press("1", "1")
    faces = [button.face for button in window.page.question.offers.buttons]
    assert [face.offer.forecast.figures[0][0] for face in faces] == ["is hit"] * 3
    assert len({face.columns for face in faces}) == 1
    assert len(faces[0].columns) == len(faces[0].offer.forecast.figures)
    window.toggle("Forecasts")
    assert not window.option("Counterattack").face.offer.forecast
    assert not begin().option("Piston Hammer").face.offer.forecast


def test_real_dice_with_a_slip_faces_successes_and_roll_for_me(begin):
    window = begin()
    window.real_dice(0)
    window.real_dice(1)
    window.press("1", "1")
    window.type("1 2 3 4 5 7")
    assert ui.says(window.page, "A d6 has no 7.")
    assert window.page.focusWidget().text() == "1 2 3 4 5 7"
    window.type("123456")
    assert window.page.stage.rolls[0].dice.lit == (True,) * 4 + (False,) * 2
    window.choose("Counterattack", "0")
    assert "Scrap Raider 1 rolls Scrap Plating: 0 successes" in window.log
    ui.click(window.page, "Roll for me")
    assert window.fight.request.unit.name == BRAM
    window.press("D")
    assert window.prompt == f"What does {NOOR} do?"


def test_real_dice_for_one_roll(begin):
    window = begin()
    window.press("D", "1", "1")
    window.type(5)
    window.press("Space")
    assert f"{BRAM} rolls Piston Hammer: 5 successes" in window.log
    assert window.prompt == f"What does {NOOR} do?"


def test_the_classic_example_of_combat_with_typed_successes(qtbot, workspace):
    window = open_setup(qtbot, workspace, example_of_combat.SETUP)
    window.real_dice(0)
    window.real_dice(1)
    for step in example_of_combat.INPUTS:
        assert isinstance(window.fight.request, Choice if isinstance(step, str) else Roll | Number)
        window.choose(step) if isinstance(step, str) else window.type(step)
    paorou, derpman = window.fight.battle.units
    assert (paorou.armor, derpman.energy, derpman.out) == (1, 3, "destroyed")
    assert window.prompt == "Victory for Party"


def test_twelve_grunts_take_the_referee_one_key_and_one_undo(begin):
    window = begin(FOUR, ["Picket Drone"] * 12)
    window.choose("End phase")
    before = window.log
    assert window.option(window.fight.enemy_answer().label).face.proposed
    window.press("E")
    reactions = 0
    while window.fight.acting:
        assert window.fight.request.unit.side == 0
        window.step()
        reactions += 1
    assert reactions > 5
    assert window.page.header.heading.text() == "Turn 2, Party phase"
    window.press("Backspace")
    assert window.log == before


def test_the_enemy_phase_stops_for_real_dice(begin):
    window = begin()
    window.real_dice(1)
    window.choose("End phase")
    ui.click(window.page, "Play phase")
    assert isinstance(window.fight.request, Roll)
    window.type(1)
    assert window.fight.request.unit.side == 0


def test_enemies_can_react_on_their_own(begin):
    window = begin()
    window.toggle("Auto-react")
    window.press("1", "1")
    assert window.prompt == f"What does {NOOR} do?"


def test_six_against_twenty_show_every_card_and_every_figure(begin):
    window = begin([BRAM, NOOR, *FOUR], [RAIDER] * 19 + [SABLE])
    window.order("bram 1", "armor 2")
    window.press("1")
    assert len(window.options) >= 20
    face = window.option(SABLE).face
    assert [column.name for column in face.columns] == ["hit", "damage", "destroy", "counter", "lose unit"]
    assert window.page.size().toTuple() == (1280, 680)
    for pool in window.page.cards:
        assert all(button.visibleRegion().boundingRect() == button.rect() for button in pool.buttons)
    window.press(window.card(SABLE).face.key.replace("⇧", "Shift+"))
    assert f"attacks {SABLE}" in " ".join(window.log)


def test_what_a_click_repaints_leaves_the_window_as_a_whole_repaint_would(begin):
    window = begin([BRAM, NOOR], [RAIDER] * 19 + [SABLE])
    page = window.page
    for key in ("1", "1", "Backspace", "Backspace"):
        window.press(key)
        ui.settle()
        shown = page.screen().grabWindow(page.winId()).toImage()
        page.repaint()
        assert not shown.isNull() and shown == page.screen().grabWindow(page.winId()).toImage()


def test_a_figure_keeps_its_column_where_another_option_lacks_one(begin):
    window = begin([NOOR])
    window.order("noor", "armor 2")
    rifle, sidearm = (window.option(name).face for name in ("Rail Rifle", "Sidearm"))
    shown = [[name for name, _ in in_columns(each.offer.forecast.figures, each.columns)] for each in (rifle, sidearm)]
    assert [names[-2:] for names in shown] == [["", "at"], ["lose unit", "at"]]


def test_a_seishin_shows_all_that_it_would_change(begin):
    window = begin([NOOR])
    window.order("enemies", "armor 4")
    assert window.option("Hot Blood").face.note == (
        "4 SP · hit 96% → 93% · damage 1.4 → 3.8 · destroy 0% → 56% · at Scrap Raider 1"
    )


def test_typing_after_a_slip_replaces_it(begin):
    window = begin()
    window.press("D", "1", "1", "9", "Return", "2", "Return")
    assert f"{BRAM} rolls Piston Hammer: 2 successes" in window.log


def test_backspace_undoes_from_the_dice_field_unless_it_is_rubbing_out(begin):
    window = begin()
    window.press("D", "1", "1")
    position = window.fight.position
    window.press("9", "Backspace", "Backspace")
    assert window.fight.position == position
    window.page.undo.step(-1)
    window.press("1", "Backspace")
    assert window.fight.position == position - 1


def click_line(window, words, x=120):
    log = window.page.log
    row = next(row for row, text in enumerate(ui.rows(log)) if words in text)
    log.scrollTo(log.lines.index(row))
    QTest.mouseClick(log.viewport(), ui.LEFT, pos=QPoint(x, log.rowViewportPosition(row) + 8))
    return row


def test_a_line_of_the_log_opens_or_goes_back_to_its_moment(begin):
    window = begin()
    window.press("1", "1", "Space")
    log, whole = window.page.log, window.log
    row = click_line(window, "rolls Piston Hammer", x=10)
    assert log.rowHeight(row) > log.rowHeight(0)
    assert window.log == whole
    click_line(window, "rolls Piston Hammer")
    assert "How does Scrap Raider 1 meet it?" in window.prompt
    assert ui.rows(log) == whole != window.log
    window.press("End")
    assert window.log == whole
    window.press("L", *["Up"] * len(whole), "Return", "Esc", "0")
    assert ui.rows(log) == ["Turn 1", "Party phase", f"{BRAM} passes"]


def test_a_portrait_is_drawn_on_its_card(begin, workspace):
    image, buffer = QImage(40, 60, QImage.Format.Format_RGB32), QBuffer()
    image.fill(QColor("#ff00ff"))
    image.save(buffer, "PNG")
    pilot, mecha = sample(INES)
    painted = mecha.model_copy(update={"portrait": workspace.library.add_image(buffer.data().data())})
    window = begin([], [RAIDER], entrant((pilot, painted), 0))
    assert window.card(INES).grab().toImage().pixelColor(20, 20).name() == "#ff00ff"


def test_the_main_windows_undo_and_redo_reach_the_fight_even_from_the_dice_field(begin, workspace, open_window):
    key = begin().page.key
    main = open_window()
    main.open(key)
    window = Window(main.page)
    window.real_dice(0)
    window.press("1", "1")
    assert isinstance(window.fight.request, Roll)
    window.press("Ctrl+Z")
    assert window.prompt.startswith("Who does")
    window.press("Ctrl+Shift+Z")
    window.type(3)
    assert window.log[-1].endswith("3 successes")


def test_a_failed_save_says_so_and_loses_nothing(begin, workspace, told, qtbot):
    window = begin()
    window.real_dice(0)
    window.press("1", "1")
    before = window.log
    workspace.library.file.db.execute("PRAGMA query_only = ON")
    window.type("123456")
    assert "nothing can be saved" in told[0]
    assert window.log == before
    workspace.library.file.db.execute("PRAGMA query_only = OFF")
    window.press("Return")
    reopened = Window(ui.show(qtbot, FightPage(workspace, window.page.key)))
    assert reopened.log[-1] == f"{BRAM} rolls Piston Hammer: 4 successes"
    assert reopened.prompt == window.prompt


@pytest.mark.parametrize("noticed", [True, False])
def test_a_fight_changed_by_another_program_is_reloaded(begin, workspace, told, noticed):
    window = begin()
    with Library(workspace.library.file.path) as other:
        pick(other.fights.open(window.page.key), "Pass")
    if noticed:
        workspace.library.file.catch_up()
        workspace.announce([workspace.campaign])
    else:
        window.press("1")
    assert len(told) == (not noticed)
    assert (window.log[-1], window.prompt) == (f"{BRAM} passes", f"What does {NOOR} do?")
    window.press("1")
    assert window.prompt.startswith(f"Who does {NOOR}")
