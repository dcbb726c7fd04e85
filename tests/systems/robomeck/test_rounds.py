import pytest

from robocompanion.core.rules.roster import entrant
from robocompanion.fight.orders.overrides import SetDice
from robocompanion.fight.play.history import Fight, Setup
from robocompanion.fight.play.requests import Rolled
from robocompanion.fight.views.players import players_view
from robocompanion.looks.choosing import first_look
from robocompanion.systems.robomeck.game import GAME
from robocompanion.systems.robomeck.sheets.models import Mode, Weapon
from tests.support.robomeck import Field, hero, unit

LONG_GUN = Weapon(name="Gun", range="Long")


def opened(party, enemies, *steps, rules=None):
    field = Field(party, enemies, band=None, rules=rules)
    field.play(*steps)
    if not field.battle.ordered:
        field.play()
    return field


def test_the_ladder_is_range_then_air_then_speed_then_dex_then_a_roll_off():
    party = [
        unit("G"),
        unit("F"),
        unit("E", pilot={"dexterity": 16}),
        unit("D", pilot={"dexterity": 18}),
        unit("C", mode={"speed": "Fast"}),
        unit("B", mode={"speed": "Slow", "air": True}),
        unit("H", Weapon(range="Short"), mode={"speed": "Very Fast"}),
    ]
    field = opened(party, [unit("X", mode={"speed": "Slow"})], "Medium", 9, 9, 3, 4)
    assert field.order == "BCDEFGXH"
    field.battle.opening, field.battle.ordered = 2, 0
    field.play()
    assert field.order == "BHCDEFGX"


def test_nobody_rolls_off_against_a_hidden_unit():
    field = Field([unit("A")], [unit("H"), unit("B", mode={"speed": "Slow"})], band=None)
    field.units[1].hidden = True
    field.battle.muster()
    field.play("Medium")
    assert (field.play().pools, field.order) == ([], "AHB")


def test_a_longer_weapon_fires_before_a_faster_flier():
    sniper = unit("A", LONG_GUN, sensors="Long", mode={"speed": "Slow"})
    assert opened([unit("B", sensors="Long", mode={"air": True})], [sniper], "Long").order == "AB"


@pytest.mark.parametrize(("shared", "rolls"), [("yes", [5, 9]), ("no", [5, 9, 8])])
def test_copies_of_a_common_npc_may_share_a_roll(shared, rolls):
    assert (
        opened([hero()], [unit("B"), unit("B")], "Medium", *rolls, rules={"shared-initiative": shared}).order == "BBA"
    )


def test_fire_from_beyond_the_enemys_radar_is_a_free_round_unless_it_has_support():
    sniper = unit("A", LONG_GUN, sensors="Long")
    field = opened([sniper], [unit("B")], "Long")
    assert (field.order, GAME.combat.card(field.battle, field.units[1]).spent) == ("A", "surprised")
    field.play("End turn", "End turn")
    assert (field.order, GAME.combat.heading(field.battle)) == ("AB", "Round 2")
    assert opened([sniper], [unit("B", sensors="Long", radar_support=True)], "Long").order == "AB"


@pytest.mark.parametrize(
    ("side", "face", "order"), [("Enemies", 10, "B"), ("Enemies", 11, "BA"), ("Party", 11, "A"), ("Party", 10, "BA")]
)
def test_the_players_roll_for_either_sides_ambush(side, face, order):
    field = opened([hero()], [unit("B", mode={"speed": "Fast"})], f"Ambush by {side}", "Short", "DC 12", face)
    assert field.order == order


def test_a_unit_closes_one_band_on_one_enemy_or_all_and_may_still_attack():
    field = Field([unit("A")], [unit("B"), unit("C")], "Long")
    assert "C is picked up by Party" in field.play("Close in", "C").log
    assert (field.band(0, 1), field.band(0, 2)) == ("Long", "Medium")
    assert (field.option("Close in").why_not, field.option("Gun").why_not) == ("Has moved this turn", "")
    field.play("End turn")
    field.next_round()
    field.play("Close in", "Every enemy that it can")
    assert (field.band(0, 1), field.band(0, 2)) == ("Medium", "Short")


@pytest.mark.parametrize(("speed", "band"), [("Slow", "Short"), ("Medium", "Medium"), ("Fast", None)])
def test_speed_decides_a_chase(speed, band):
    field = Field([unit("A", mode={"speed": speed})], [unit("B")])
    field.play("Pull away")
    if band:
        field.play("Close in")
        assert field.band() == band
    else:
        assert field.option("Close in").why_not == "It is faster, and pulling away"


def test_the_ground_can_neither_chase_nor_outrun_the_air():
    field = Field([unit("A", mode={"speed": "Very Fast"})], [unit("B", mode={"speed": "Slow", "air": True})])
    assert all(field.option(label).why_not for label in ("Close in", "Pull away", "Flee"))


def test_a_faster_unit_flees_after_one_round():
    assert "Cannot outrun B" in Field([unit("A")], [unit("B")]).option("Flee").why_not
    assert not Field([unit("A")], [unit("B")], "Very Long").option("Flee").why_not
    field = Field([unit("A", mode={"speed": "Fast"})], [unit("B")])
    field.play("Flee", "Gun", 11, [1, 1])
    field.next_round()
    field.play()
    assert (field.units[0].out, field.units[0].taken) == ("fled", 2)


def test_changing_mode_is_free_but_only_at_the_start_of_the_turn():
    modes = (Mode(name="Walker"), Mode(name="Jet", mac=15, air=True, arms="no arms"))
    field = Field([unit("A", Weapon(name="Gun", mode="jet"), modes=modes)], [unit("B")])
    assert field.option("Gun").why_not == "Not in Walker mode"
    field.play("Jet")
    assert (field.option("Gun").why_not, field.units[0].form.mac) == ("", 17)
    assert field.option("Walker").why_not == "Only at the start of the turn"


def test_the_players_see_the_same_whatever_the_enemys_stats():
    def view(**mecka):
        look = first_look(GAME, unit("B")[1])  # Or its bulk would show, as it is meant to.
        roster = [entrant(unit("A", mode={"speed": "Fast"}), 0), entrant(unit("B", look=look, **mecka), 1)]
        fight = Fight(GAME, Setup(game=GAME.id, name="", rules={}, seed=1, roster=roster))
        fight.submit(SetDice(typed=(True, True)))
        for step in ("Close", "Grapple", "End turn", 20, 20, 1):
            options = {each.label: each for each in getattr(fight.request, "options", ())}
            fight.submit(fight.request.pick(options[step]) if step in options else Rolled(faces=[step]))
        return players_view(fight)

    assert "B is pinned by A" in [event.text for event in view().log]
    assert view() == view(mhp=99, strength=5, mode={"mac": 17})


def test_a_stunned_pilot_loses_one_turn():
    field = Field([unit("A")], [unit("B")])
    GAME.combat.add_effect(field.battle, field.units[0], "Stunned")
    assert field.play().log == "A cannot act"
    assert field.units[0].effects == {}


def test_the_referee_sets_one_range_or_a_whole_sides():
    field = Field([unit("A"), unit("B")], [unit("C"), unit("D")])
    field.check("Set the side’s range", "Every enemy", "Long")
    field.check("Set range", "D", "Point blank")
    assert [field.band(a, b) for a in (0, 1) for b in (2, 3)] == ["Long", "Point blank", "Long", "Long"]
    assert field.tags(0) == ["MAC 14", "Point blank to Long"]


def test_a_dex_bonus_below_3_is_no_rung_of_the_ladder():
    party = [unit("A", pilot={"dexterity": 14}), unit("B", pilot={"dexterity": 10})]
    assert opened(party, [unit("X", mode={"speed": "Slow"})], "Medium", 3, 4).order == "BAX"


def test_closing_in_leaves_cover():
    field = Field([unit("A")], [unit("B")], "Long")
    field.units[0].effects["Partial cover"] = 0
    field.play("Close in")
    assert not field.units[0].cover
