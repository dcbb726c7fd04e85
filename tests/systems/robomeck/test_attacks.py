from collections import Counter
from random import Random

import pytest

from robocompanion.analysis.simulation.table import SimulationTable
from robocompanion.core.rules import engine
from robocompanion.core.rules.roster import entrant
from robocompanion.fight.orders.overrides import SetDice, TakeOut
from robocompanion.fight.play.history import Fight, Setup
from robocompanion.fight.play.requests import Rolled
from robocompanion.systems.robomeck import odds
from robocompanion.systems.robomeck.battle.shots import Aim
from robocompanion.systems.robomeck.combat import attacks
from robocompanion.systems.robomeck.game import GAME
from robocompanion.systems.robomeck.sheets.models import Mode, Weapon
from tests.support.robomeck import GUN, Field, hero, missiles, on_foot, unit

SHIP = {"frame": "ship", "mhp": 300}


def duel(*weapons, band="Medium", rules=None, foe=None, **mecka):
    return Field([unit("A", *weapons, **mecka)], [foe or unit("B")], band, rules)


def worked(*weapons):
    return duel(*weapons, pilot={"level": 4, "dexterity": 16}, foe=unit("B", pilot={"level": 3}))


def test_worked_attack_needs_8_and_a_called_shot_needs_it_twice():
    field = worked()
    aiming, foe = field.aiming("Gun"), field.units[1]
    assert odds.hit_chance(aiming.shot(foe, 1)) == pytest.approx(0.65)
    aiming.aim = Aim.CALLED
    assert odds.hit_chance(aiming.shot(foe, 1)) == pytest.approx(0.4225)
    assert "misses" in worked().play("Gun", 7).log
    assert "for 2 damage" in worked().play("Gun", 8, [1, 1]).log


def test_worked_volley_of_four_medium_missiles():
    field = worked(missiles())
    assert str(field.aiming("Missiles").shot(field.units[1], 4).damage) == "2d8+6"
    assert dict(field.option("Missiles").forecast().figures)["mean damage"] == "9.8"
    table = field.play("Missiles", "4 missiles", 8, [3, 4])
    assert table.events[-1].detail == ("2d8 rolled 7, 3 more missiles +6", "MHP 30 → 17")
    assert (field.units[0].used, field.units[0].dealt, field.units[1].taken) == ({0: 4}, 13, 13)


def test_natural_20_can_miss_and_natural_1_can_hit():
    weak = duel(pilot={"dexterity": 10}, foe=unit("B", mode={"mac": 22}, denies_dex=True))
    assert "misses" in weak.play("Gun", 20).log
    strong = duel(pilot={"level": 6, "dexterity": 20}, foe=unit("B", denies_dex=True))
    assert "for 2 damage" in strong.play("Gun", 1, [1, 1]).log


@pytest.mark.parametrize(
    ("size", "extra"), [("Micro", 1), ("Mini", 5), ("Short Range", 1), ("Medium", 2), ("Heavy", 3)]
)
def test_each_further_missile_adds_by_its_class(size, extra):
    field = duel(missiles(size), rules={"mini-missile-bonus": "5"})
    field.play("Missiles", "3 missiles", 11, [1, 1])
    assert field.units[1].taken == 2 + 2 * extra


def test_missiles_split_over_targets_with_a_roll_for_each_until_they_run_out():
    field = Field([unit("A", missiles(ammunition=4))], [unit("B"), unit("C"), unit("D")])
    field.play("Missiles", "B", "1 missile", "D", "3 missiles", 10, 11, [1, 1])
    assert [each.taken for each in field.units] == [0, 0, 0, 6]
    field.next_round()
    assert field.option("Missiles").why_not == "Out of ammunition"


@pytest.mark.parametrize(
    ("size", "band", "steps", "own"),
    [
        ("Heavy", "Close", [11], 3),
        ("Mini", "Close", [11], 0),
        ("Heavy", "Short", [11], 0),
        ("Micro", "Point blank", [], 3),
    ],
)
def test_the_attacker_takes_half_of_a_near_blast_rounded_down(size, band, steps, own):
    field = duel(missiles(size, volley=1), band=band)
    field.play("Missiles", *steps, [3, 4])
    assert [each.taken for each in field.units] == [own, 7]


def test_missiles_need_guidance_which_an_ally_can_give_but_small_ones_need_sight():
    long = missiles(range="Long")
    assert duel(long, band="Long").option("Missiles").why_not == "No radar guidance at Long range"
    assert duel(long, sensors="Short").option("Missiles").why_not == "No radar guidance at Medium range"
    assert not duel(missiles("Mini"), sensors="Short").option("Missiles").why_not
    assert (
        "line of sight" in duel(missiles("Mini", range="Long"), band="Long", sensors="Long").option("Missiles").why_not
    )
    for support in (False, True):
        field = Field([unit("A", long), unit("Eye", sensors="Very Long", radar_support=support)], [unit("B")], "Long")
        assert bool(field.option("Missiles").why_not) != support


def test_nothing_attacks_at_very_long_range():
    field = duel(Weapon(name="Gun", range="Very Long"), band="Very Long", sensors="Very Long")
    assert field.option("Gun").why_not == "Out of reach at Very Long range"


def test_large_missiles_call_shots_only_on_ships():
    def aims(weapon, **foe):
        return [each.label for each in duel(weapon, foe=unit("B", **foe)).aiming(weapon.name).settings()]

    assert aims(missiles()) == []
    assert aims(missiles("Mini")) == aims(missiles(), **SHIP) == ["Normal shot", "Called shot", "Cockpit shot"]
    assert aims(GUN, cockpit=False) == ["Normal shot", "Called shot"]


def test_a_called_shot_needs_both_rolls_even_at_point_blank():
    field = duel(band="Point blank")
    field.play("Gun", "Called shot", 11, 10)
    assert field.units[1].taken == 0


@pytest.mark.parametrize(("rolls", "out", "fate"), [([17], "", ""), ([16, 11], "destroyed", "Ejected")])
def test_a_cockpit_hit_forces_a_dc_18_pilot_check(rolls, out, fate):
    field = duel(foe=hero("B"))
    aiming = field.aiming("Gun")
    aiming.aim = Aim.COCKPIT
    assert dict(aiming.forecast(field.units[1]).figures)["bring down"] == "20%"
    field.play("Gun", "Cockpit shot", 11, 11, [1, 1], *rolls)
    assert (field.units[1].out, field.units[1].fate) == (out, fate)


@pytest.mark.parametrize(
    ("cover", "weapon", "steps", "taken", "left"),
    [
        ("Partial cover", GUN, [10], 0, "Partial cover"),
        ("Partial cover", GUN, [11, 10], 0, ""),
        ("Partial cover", GUN, [11, 11, [2, 2]], 4, ""),
        ("Partial cover", missiles(volley=1), [11], 0, ""),
        ("Full cover", GUN, [20], 0, ""),
    ],
)
def test_cover(cover, weapon, steps, taken, left):
    field = duel(weapon)
    field.next_round(*reversed(field.units))
    field.play(cover)
    assert bool(field.option("Gun").why_not) == (cover == "Full cover")
    field.play("End turn", weapon.name, *steps)
    assert (field.units[1].taken, field.units[1].cover) == (taken, left)


@pytest.mark.parametrize(
    ("frame", "total", "fate", "hp"),
    [
        ("mecka", 11, "Pilot dead", 0),
        ("mecka", 12, "Ejected", 8),
        ("mecka", 18, "Salvageable", 8),
        ("vehicle", 11, "Pilot dead", 0),
        ("vehicle", 12, "Thrown clear", 0),
        ("vehicle", 18, "Scratched", 8),
    ],
)
def test_worked_pilot_checks_at_0_mhp(frame, total, fate, hp):
    field = duel(foe=hero("B", mhp=2, frame=frame))
    field.play("Gun", 11, [1, 1], total - 1)
    attacker, target = field.units
    assert (target.out, target.fate, target.hp, attacker.kills) == ("destroyed", fate, hp, 1)
    assert field.tags(1) == {"Salvageable": ["Salvageable"], "Thrown clear": ["Unconscious"]}.get(fate, [])


def test_a_common_pilot_dies_with_the_craft():
    field = duel(foe=unit("B", mhp=2))
    field.play("Gun", 11, [1, 1])
    assert field.units[1].dead and field.tags(1) == ["Pilot dead"]


def test_fortune_then_xp_turn_a_hit_into_a_miss_once_the_damage_is_known():
    field = duel(foe=hero("B", pilot={"fortune": 1, "experience": 1}))
    foe = field.units[1]
    question, options = field.play("Gun", 11, [6, 5], "Spend a Fortune Point").asked[-1]
    assert "11 damage" in question.prompt()
    assert [each.why_not for each in options] == ["", "Fortune Points go first", ""]
    field.next_round()
    assert "consequence" in field.play("Gun", 11, [6, 5], "Spend an Experience Point").log
    assert (foe.mhp, foe.fortune, foe.xp) == (30, 0, 0)


def test_no_point_helps_an_attack_and_npcs_have_no_xp():
    assert len(duel(pilot={"role": "character", "fortune": 3}).play("Gun", 2).asked) == 2
    field = duel(foe=unit("B", pilot={"role": "important NPC", "experience": 3}))
    field.play("Gun", 11, [1, 1])
    assert field.units[1].taken == 2


@pytest.mark.parametrize(("steps", "taken"), [([11, [7, 8]], 150), ([10], 0)])
def test_a_kamikaze_goes_last_and_is_lost_hit_or_miss(steps, taken):
    field = Field([hero(mode={"air": True})], [unit("B", **SHIP)], "Short")
    field.play("Kamikaze")
    assert (field.order, field.tags(0)[-1]) == ("BA", "Diving at B")
    field.play("End turn", 20, *steps)
    assert (field.units[0].out, field.units[0].fate, field.units[1].taken) == ("destroyed", "Ejected", taken)


def test_a_kamikaze_needs_a_flier_and_a_ship():
    assert "Kamikaze" not in duel(band="Short", foe=unit("B", **SHIP)).labels()
    landed = unit("A", modes=(Mode(), Mode(air=True)))
    assert Field([landed], [unit("B", **SHIP)], "Short").option("Kamikaze").why_not == "Only a flier can"
    field = Field([unit("A", mode={"air": True})], [unit("B"), unit("C", **SHIP)], "Short")
    assert [each.why_not for each in field.aiming("Kamikaze").options()] == ["Only at a ship", ""]


def test_a_craft_that_cannot_be_destroyed_makes_no_kamikaze():
    field = Field([hero(mode={"air": True})], [unit("B", **SHIP)], "Short")
    diver, ship = field.units
    field.play("Kamikaze")
    diver.indestructible = True
    field.play("End turn")
    assert "loses the chance for its kamikaze" in field.play().log
    field.next_round()
    assert "cannot be destroyed" in field.option("Kamikaze").why_not
    assert (diver.out, diver.mhp, ship.taken) == ("", 30, 0)


def test_any_hit_kills_someone_on_foot():
    field = duel(foe=on_foot("B", level=6))
    field.play("Gun", 12, [1, 1])
    assert field.units[1].out == "dead"


def test_one_weapon_at_a_time_except_where_noted():
    field = duel(GUN, missiles(volley=1), weapons_at_once=2)
    field.play("Gun", 1)
    assert (field.option("Gun").why_not, field.option("Missiles").why_not) == ("Fired this turn", "")
    field.play("Missiles", 1)
    assert field.battle.up().name == "B"


def test_the_referees_bonus_counts_once_and_an_attack_ends_hiding():
    field = duel()
    field.units[0].bonus, field.units[0].hidden = 2, True
    assert field.option("Gun").forecast().figures[0] == ("hit", "60%")
    field.play("Gun", 9, [1, 1])
    assert (field.units[0].bonus, field.units[0].hidden, field.units[1].taken) == (0, False, 2)


def test_carried_ammunition_outlives_a_change_to_the_sheet():
    sheets, rules = unit("A", GUN, missiles()), GAME.rules()
    carried = entrant(sheets, 0, gauges={"ammunition 0": 1, "ammunition 1": 3, "ammunition 7": 2})
    assert engine.line_up(GAME.combat, [carried], [GAME.combat.build(sheets, rules)], rules, ("A", "B")).units[
        0
    ].used == {1: 5}


def test_forecasts_match_the_engines_own_frequencies():
    field = duel(missiles("Mini"))
    attacker, foe = field.units
    aiming = field.aiming("Missiles")
    aiming.aim = Aim.CALLED
    shot, table, seen = aiming.shot(foe, 3), SimulationTable(None, Random(1), (GAME.tactics["default"],) * 2), Counter()
    chart = odds.forecast(shot).chart
    for _ in range(8000):
        foe.mhp = 30
        attacks.fire(field.battle, shot, table)
        seen[30 - foe.mhp] += 1 / 8000
    assert seen == pytest.approx(chart, abs=0.012)
    assert attacker.mhp == 30


def test_the_last_pilot_can_spend_a_point_to_eject_whatever_the_referee_does_meanwhile():
    roster = [entrant(unit("A", mode={"speed": "Fast"}), 0), entrant(unit("C", mode={"speed": "Slow"}), 0)]
    roster.append(entrant(hero("B", pilot={"fortune": 1}, mhp=1), 1))
    fight = Fight(GAME, Setup(game=GAME.id, name="", rules={}, seed=1, roster=roster))

    def pick(label):
        fight.submit(fight.request.pick(next(each for each in fight.request.options if each.label == label)))

    fight.submit(SetDice(typed=(True, True)))
    for step in ("Medium", "Gun", "B", [20], [1, 1], "Let it stand", [1]):
        pick(step) if isinstance(step, str) else fight.submit(Rolled(faces=step))
    assert not fight.battle.over
    fight.submit(TakeOut(units=(0,), how="fled"), Rolled(faces=[1]))
    pick("Spend a Fortune Point")
    assert (fight.battle.winner, fight.battle.units[2].fate) == (0, "Ejected")


def test_a_blinded_ally_gives_no_radar_support():
    eye = unit("Eye", sensors="Very Long", radar_support=True)
    field = Field([unit("A", missiles(range="Long")), eye], [unit("B")], "Long")
    field.units[1].effects["Blinded"] = 0
    assert field.option("Missiles").why_not == "No radar guidance at Long range"


@pytest.mark.parametrize(("mhp", "ends_it"), [(7, True), (8, False)])
def test_a_pilot_is_told_when_a_hit_would_end_their_fight(mhp, ends_it):
    field = Field([unit("A")], [hero("B", pilot={"fortune": 1}, mhp=mhp)])
    table = field.play("Gun", 20, [3, 4], "Spend a Fortune Point")
    assert ("may cost the craft" in table.asked[-1][0].prompt()) == ends_it


def test_neither_a_cockpit_shot_nor_a_hit_on_foot_ends_an_indestructible_unit():
    for foe, steps, left in ((unit("B"), ("Cockpit shot", 20, 20), 23), (on_foot("B"), (20,), 1)):
        field = Field([unit("A")], [foe])
        field.units[1].indestructible = True
        field.play("Gun", *steps, [3, 4])
        assert (field.units[1].vitality, field.units[1].out) == (left, "")


def test_a_pilot_who_dies_in_a_dive_is_not_called_unconscious():
    field = duel(foe=hero("B"))
    field.units[1].hp, field.units[1].fate = 0, "Pilot dead"
    assert "Pilot dead" in field.tags(1) and "Unconscious" not in field.tags(1)


def test_a_unit_that_has_fired_is_offered_only_its_weapons_and_the_end_of_its_turn():
    field = Field([unit("A", GUN, GUN.but(name="Flak"), weapons_at_once=2, mode={"arms": "no arms"})], [unit("B")])
    field.units[0].fired = (0,)
    assert field.labels() == ["Gun", "Flak", "End turn"]


@pytest.mark.parametrize(("band", "barred"), [("Close", False), ("Short", True)])
def test_a_house_rule_keeps_cockpit_shots_to_close_range(band, barred):
    field = Field([hero("A")], [unit("B", mhp=200)], band, rules={"cockpit-shots": "close"})
    aiming = field.aiming("Gun")
    assert ("Cockpit shot" not in [each.label for each in aiming.settings()]) == barred
    assert (GAME.tactics["default"][type(aiming)](aiming, Random(0)) is field.units[1]) == barred
