import pytest

from robocompanion.core.rules.roster import entrant
from robocompanion.fight.play.history import Fight, Setup
from robocompanion.fight.views.players import players_view
from robocompanion.systems.robomeck.game import GAME
from robocompanion.systems.robomeck.odds import pin_chance
from tests.support.fights import pick
from tests.support.robomeck import Field, hero, missiles, on_foot, unit


def close(*party, foe=None):
    return Field(party or [unit("A")], [foe or unit("B")], "Close")


def test_a_strike_adds_str_and_leaves_both_at_point_blank():
    field = close()
    field.play("Strike", 11, 4)
    assert (field.units[1].taken, field.band()) == (6, "Point blank")
    field.play("Gun", [2, 3])
    assert field.units[0].taken == 5


def test_a_strike_always_does_damage():
    field = close(unit("A", strength=-5))
    field.play("Strike", 11, 1)
    assert field.units[1].taken == 1


def test_weapon_arms_are_damaged_by_striking():
    field = close(unit("A", mode={"arms": "weapon arms"}))
    assert not {"Grab", "Grapple", "Stunt"} & set(field.labels())
    field.play("Strike", 11, 5)
    assert [each.taken for each in field.units] == [3, 7]


def test_a_grab_needs_hands_and_holds_until_let_go():
    assert close(unit("A", mode={"arms": "arms"})).option("Grab").why_not == "Needs hands"
    field = close()
    field.play("Grab", 11)
    assert (field.option("Pull away").why_not, field.tags(1)) == ("Held fast", ["MAC 14", "Point blank", "Held"])
    field.next_round()
    field.play("Let go", "Pull away")
    assert field.band() == "Short"


@pytest.mark.parametrize(
    ("rolls", "pinned"), [([10], False), ([11, 11], False), ([11, 12, 12], False), ([11, 12, 11], True)]
)
def test_a_grapple_goes_last_and_takes_an_attack_and_two_str_checks(rolls, pinned):
    field = close()
    assert pin_chance(field.battle, *field.units) == pytest.approx(0.5 * 0.45 * 0.55)
    field.play("Grapple")
    assert field.order == "BA"
    field.play("End turn", *rolls)
    assert ("Pinned" in field.tags(1)) == pinned


def test_a_grapple_takes_the_place_of_a_grab():
    field = close()
    field.play("Grab", 11)
    field.next_round()
    field.play("Grapple", "End turn", 11, 12, 1)
    assert "Grabbing" not in field.units[0].effects and "Pinned" in field.tags(1)


def test_up_to_three_helpers_add_their_str_to_the_grapple_and_to_its_dc():
    field = close(*(unit(name) for name in "ACDEF"))
    table = field.play("Grapple", *["Hold to assist"] * 4, "End turn", 11, 6, 17)
    assert sum(table.pools[1].why.values()) == 8
    assert len(field.battle.holders(field.units[-1])) == 4
    field.next_round(field.units[-1])
    assert field.option("Break free").forecast().figures == (("break free", "15%"),)
    field.play("Break free", 18)
    assert (field.battle.holders(field.units[-1]), field.band()) == ([], "Close")


def test_mecka_in_a_grapple_cannot_move_and_are_shot_at_point_blank():
    field = Field([unit("A", missiles("Micro", volley=1))], [unit("B"), unit("C")], "Close")
    field.play("Grapple", "B", "End turn", "End turn", 11, 12, 1)
    field.next_round()
    assert field.option("Pull away").why_not == "Must let go first"
    field.play("Missiles", [4, 4], "End turn", "Gun", [1, 1])
    assert [each.taken for each in field.units] == [4 + 2, 8, 0]


def test_a_grapple_is_lost_if_the_target_gets_away_first():
    field = close()
    field.play("Grapple", "Pull away")
    assert "loses the chance" in field.play().log


def test_stunts_knock_down_or_blind():
    field = close()
    field.play("Stunt", 11, "Knock it down")
    assert field.option("Pull away").why_not == "Knocked down"
    field.play("Get up")
    assert field.option("Pull away").why_not == "Has moved this turn"
    field = Field([unit("A"), unit("C")], [unit("B")], "Short")
    field.play("Close in", "Stunt", 11, "Blind it for a turn", "End turn")
    assert [each.why_not for each in field.aiming("Gun").options()] == ["", "Blinded"]
    field.play("End turn")
    assert field.units[2].effects == {}


@pytest.mark.parametrize(("save", "out"), [(17, "knocked out"), (18, "")])
def test_a_slap_forces_a_dc_18_save(save, out):
    field = close(foe=on_foot("B"))
    field.play("Slap", 9, save)
    assert field.units[1].out == out


def test_the_players_screen_does_not_foretell_a_grapple_that_waits_on_a_hidden_unit():
    roster = [entrant(hero("A"), 0), entrant(unit("B"), 1), entrant(unit("Lurker"), 1, hidden=True)]
    fight = Fight(GAME, Setup(game=GAME.id, name="Test", rules={}, seed=1, roster=roster))
    pick(fight, "Close", "Grapple", "End turn")
    assert fight.request.unit.name == "Lurker"
    assert not any("tries a grapple" in event.text for event in players_view(fight).log)
    pick(fight, "End turn")
    assert any("tries a grapple" in event.text for event in players_view(fight).log)


def test_only_an_ally_at_close_range_can_help_a_grapple():
    field = close(unit("A"), unit("Helper", strength=5))
    ours, helper, theirs = field.units
    alone = pin_chance(field.battle, ours, theirs)
    helper.effects["Assisting"] = 0
    assert pin_chance(field.battle, ours, theirs) > alone
    field.battle.set_band(helper, theirs, 2)
    assert pin_chance(field.battle, ours, theirs) == alone


def test_a_hold_ends_when_either_changes_sides():
    field = Field([unit("A")], [unit("B"), unit("C")], "Close")
    table = field.play("Grab", "B", 11)
    field.battle.change_sides(field.units[1], table)
    assert (field.battle.held(field.units[0]), field.battle.holders(field.units[1])) == (None, [])


@pytest.mark.parametrize("label", ["Grab", "Grapple", "Stunt", "Strike"])
def test_a_flier_is_out_of_reach_of_the_ground_until_it_comes_to_point_blank(label):
    field = Field([unit("A")], [unit("B", mode={"air": True})], "Close")
    assert field.option(label).why_not == "Cannot reach a flier from the ground"
    field.battle.set_band(*field.units, 0)
    assert field.option(label).why_not == ""


def test_not_even_a_flier_can_grab_a_ship():
    field = Field([unit("A", mode={"air": True})], [unit("B", frame="ship", mode={"air": True})], "Close")
    assert field.option("Grab").why_not == "A ship is too large to hold"
