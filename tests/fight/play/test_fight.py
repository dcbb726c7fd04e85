import pytest

from robocompanion.core.errors import UserError
from robocompanion.core.rules.roster import entrant
from robocompanion.fight.orders.overrides import GiveMove, GrantBonus, MakeCheck, SetDice, SetGauge, TakeOut
from robocompanion.fight.play.history import Fight, Setup
from robocompanion.fight.play.requests import Number, Picked, Rolled
from robocompanion.fight.views.players import players_view
from robocompanion.fight.views.referee import unit_views
from robocompanion.fight.views.stage.view import referees_stage
from robocompanion.files.samples import ENEMIES, PARTY, sample_units
from robocompanion.systems import load_game
from tests.support.fights import BRAM, INES, RAIDER, fight_of, follow_tactics, pick


@pytest.fixture
def enemy_phase():
    fight = fight_of([BRAM, INES], [RAIDER] * 3)
    pick(fight, "End phase")
    fight.play_enemy_phase()
    return fight


def test_within_an_unfinished_phase_one_answer_is_undone_and_after_it_all(enemy_phase):
    fight = enemy_phase
    follow_tactics(fight)
    fight.undo()
    assert (fight.position, fight.enemy_phase) == (2, True)
    while fight.enemy_phase:
        follow_tactics(fight)
    end = fight.position
    assert (fight.undo_label, fight.battle.turn) == ("Enemy phase", 2)
    fight.undo()
    assert (fight.position, fight.enemy_phase) == (1, False)
    fight.redo()
    assert fight.position == end > 3


def test_the_phase_goes_on_after_a_restart(enemy_phase):
    resumed = Fight(enemy_phase.game, enemy_phase.setup, enemy_phase.moments, enemy_phase.position)
    follow_tactics(resumed)
    assert (resumed.enemy_phase, resumed.request.unit.side) == (True, 0)


def test_the_referee_can_take_the_enemies_back(enemy_phase):
    enemy_phase.take_over()
    while enemy_phase.request.unit.side == 0:
        follow_tactics(enemy_phase)
    assert (enemy_phase.battle.turn, enemy_phase.acting) == (1, 1)


def test_tactics_leave_an_enemys_check_to_the_referee(enemy_phase):
    enemy_phase.submit(MakeCheck(units=(4,), name="Free roll"))
    assert isinstance(enemy_phase.request, Number)


def test_taking_out_the_attacker_ends_its_exchange():
    fight = fight_of([BRAM, INES], [RAIDER])
    pick(fight, "Piston Hammer")
    fight.submit(TakeOut(units=(0,), how="fled"))
    assert fight.request.question.prompt() == f"What does {INES} do?"


@pytest.mark.parametrize(
    "entry", [Picked(index=0, label="Other"), SetGauge(units=(0,), key="armor", value=99), GiveMove(units=())]
)
def test_a_wrong_or_idle_input_adds_no_step(entry):
    fight = fight_of([BRAM], [RAIDER])
    with pytest.raises(UserError):
        fight.submit(entry)
    assert len(fight.moments) == 1


def test_an_attack_and_its_counterattack_stay_on_the_stage_together():
    fight = fight_of([BRAM, INES], [RAIDER])
    pick(fight, "Piston Hammer", "Counterattack")
    scene = referees_stage(fight, unit_views(fight)).last.scene
    assert [(roll.unit, roll.earlier) for roll in scene.rolls] == [(0, True), (2, True), (2, False), (0, False)]
    assert scene.caption.startswith("Rivet Gun")


def test_a_strike_does_not_take_in_the_initiative_rolls_before_it():
    game = load_game("rogue-space")
    roster = [entrant(sample_units(game, folder)[0], side) for side, folder in enumerate((PARTY, ENEMIES))] * 2
    fight = Fight(game, Setup(game=game.id, name="Test", rules={}, seed=1, roster=roster))
    while not any("Shoot" in event.text for event in fight.latest()):
        follow_tactics(fight)
    for stage in (referees_stage(fight, unit_views(fight)), players_view(fight).stage):
        assert {roll.label == "initiative" for roll in stage.last.scene.rolls} == {False}


def test_an_override_that_breaks_off_the_phase_is_undone_alone(enemy_phase):
    fight, position = enemy_phase, enemy_phase.position
    fight.submit(TakeOut(units=(2, 3, 4), how="fled"))
    assert fight.undo_label == "Referee: Scrap Raider 1 has fled"
    fight.undo()
    assert (fight.position, fight.enemy_phase) == (position, True)


def test_what_the_referee_does_is_not_shown_as_the_result_of_a_roll():
    fight = fight_of([BRAM], [RAIDER] * 2)
    pick(fight, "Piston Hammer", RAIDER)
    fight.submit(TakeOut(units=(2,), how="destroyed"))
    assert referees_stage(fight, unit_views(fight)).last.scene.rolls == ()


def test_a_choice_after_taking_over_is_undone_alone(enemy_phase):
    position = enemy_phase.position
    enemy_phase.take_over()
    follow_tactics(enemy_phase)
    enemy_phase.undo()
    assert enemy_phase.position == position


@pytest.mark.parametrize("amount", [51, 9_999_999, -351])
def test_a_bonus_past_the_limit_of_a_pool_is_refused(amount):
    fight = fight_of([BRAM], [RAIDER])
    fight.submit(GrantBonus(units=(0,), amount=150))
    with pytest.raises(UserError, match="the limit is ±200"):
        fight.submit(GrantBonus(units=(1, 0), amount=amount))
    assert [unit.bonus for unit in fight.battle.units] == [150, 0]


def test_units_whose_joining_was_undone_stay_out_of_the_next_take():
    fight = fight_of([BRAM], [RAIDER])
    bram, raider = fight.setup.roster
    fight.add([raider] * 3)
    fight.undo()
    fight.add([bram])
    again = Fight(fight.game, fight.setup, fight.moments, fight.position)
    joined = [again.setup.roster[unit.entry] for unit in again.battle.units]
    assert [each.sheets for each in joined] == [bram.sheets, raider.sheets, bram.sheets]
    assert [unit.name for unit in again.battle.units] == [each.name for each in joined]


def test_bonus_dice_granted_while_real_dice_are_awaited_join_that_roll():
    fight = fight_of([BRAM], [RAIDER])
    fight.submit(SetDice(typed=(True, True)))
    pick(fight, "Piston Hammer")
    fight.submit(GrantBonus(units=(0,), amount=2))
    assert (fight.request.count, dict(fight.request.why)["Referee"]) == (8, 2)
    assert Fight(fight.game, fight.setup, fight.moments, fight.position).request.count == 8
    fight.submit(Rolled(successes=8))
    pick(fight, "Counterattack")
    fight.submit(GrantBonus(units=(1,), amount=1))
    assert fight.request.count == 4
    fight.submit(Rolled(successes=4))
    assert (fight.request.label, fight.request.count, fight.battle.units[1].armor) == ("Rivet Gun", 6, 6)
    assert [event.text for event in fight.log()].count("Bram Okafor attacks Scrap Raider with Piston Hammer") == 1
