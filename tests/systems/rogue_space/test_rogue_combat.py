from collections import Counter
from functools import partial
from itertools import product
from random import Random

import pytest

from robocompanion.analysis.simulation.table import SimulationTable
from robocompanion.core.rules import engine
from robocompanion.core.words import percent
from robocompanion.fight.play.requests import Choice, Picked
from robocompanion.systems.rogue_space import odds
from robocompanion.systems.rogue_space.battle.rolls import DODGE, SHOOT
from robocompanion.systems.rogue_space.game import GAME
from robocompanion.systems.rogue_space.questions import Move, Other
from robocompanion.systems.rogue_space.sheets.models import Location, Mech, Pilot, Sidearm
from tests.support import scripted_battle
from tests.support.scripted_battle import offered

line_up, play, check = (partial(getattr(scripted_battle, name), GAME) for name in ("line_up", "play", "check"))
HIT = [6, 6], [1, 1]


def mech(name, **fields):
    """Standard parts: Targeting 1, Movement 1, Power 2, and 2, 4, 3 and 3 HP."""
    return Pilot(name=name, fighting=2, acquiring=1), Mech(**{"right_arm_item": "Autocannon"} | fields)


def soldier(name, rating="Medium", **fields):
    return (Pilot(name=name, weapons=[Sidearm(name="Gun", rating=rating)], **fields),)


def duel(ours=None, theirs=None, **rules):
    battle = line_up([ours or mech("A")], [theirs or mech("B")], **rules)
    return battle, *battle.units


def test_fighting_2_with_targeting_1_inside_a_mech_makes_9_on_15_of_36():
    battle, ours, _ = duel()
    assert ours.modifiers(SHOOT) == [("Fighting", 2), ("Inside a mech", -2), ("Targeting", 1)]
    assert odds.passes(1, 9) == pytest.approx(15 / 36)
    table = check("Shoot", battle, "Hard 9", [4, 4])
    assert offered(table)["Hard 9"].forecast().figures == (("success", "42%"),)
    assert "A passes the Shoot test against 9" in table.log
    assert "A fails" in check("Shoot", battle, "Hard 9", [4, 3]).log


def test_with_equal_modifiers_the_attacker_wins_575_of_1296_and_loses_a_tie():
    battle, ours, theirs = duel()
    assert odds.hit_chance(ours, ours.weapons()[0], theirs) == pytest.approx(575 / 1296)
    assert "A misses B" in play(battle, "Autocannon", [3, 4], [5, 2]).log


@pytest.mark.parametrize(
    ("test", "in_mech", "on_foot"),
    [
        ("Melee", 2, 2),
        ("Dodge", 1, 2),
        ("Shoot", 3, 2),
        ("Climb or break", 1, 1),
        ("Maneuver", 0, 1),
        ("Scan", 2, 1),
        ("Repairing", 0, 0),
    ],
)
def test_each_test_adds_its_attribute_and_system_even_with_no_enemy(test, in_mech, on_foot):
    unit = mech("A", head="Hawkeye", upgrades=["Fire Control"])
    for sheets, modifier in ((unit, in_mech), (unit[:1], on_foot)):
        table = check(test, line_up([sheets], []), "Easy 5", [1, 1])
        assert sum(table.pools[0].why.values()) == modifier


def test_an_opposed_test_shows_the_odds_of_each_answer():
    battle, *_ = duel()
    table = check("Melee", battle, "B", "Melee", [3, 3], [3, 3])
    assert offered(table, 1)["Melee"].forecast().figures == (("success", percent(721 / 1296)),)
    assert "A loses the Melee test against B" in table.log


def test_a_free_roll_adds_the_referees_bonus_once():
    battle, ours, _ = duel()
    ours.bonus = 2
    table = check("Free roll", battle, -1, "Hard 9", [4, 4])
    assert offered(table)["Hard 9"].forecast().figures == (("success", "42%"), ("mean", "8"))
    assert "A passes" in table.log and ours.bonus == 0


@pytest.mark.parametrize(("rule", "rolls", "order"), [("each-round", ([6, 6], [1, 1]), [0, 1]), ("once", (), [1, 0])])
def test_initiative_adds_movement_in_a_mech_and_current_hp_on_foot(rule, rolls, order):
    battle, ours, theirs = duel(theirs=soldier("B", hp=9), initiative=rule)
    ours.initiative = theirs.initiative = None
    theirs.hp[Location.TORSO] = 5
    play(battle, [4, 4], [2, 3])
    assert (ours.initiative, theirs.initiative, battle.order) == (9, 10, [1, 0])
    ours.actions = theirs.actions = 0
    play(battle)
    if rolls:
        play(battle, *rolls)
    assert (battle.turn, battle.order, battle.up().id) == (2, order, order[0])


@pytest.mark.parametrize(
    ("face", "place"), [*enumerate(["head", "left arm", "right arm", "torso", "torso", "legs"], 1)]
)
def test_damage_less_armor_lands_where_the_location_die_says(face, place):
    battle, ours, theirs = duel()
    table = play(battle, "Autocannon", *HIT, 3, face, [2, 5])
    assert {at for at, hp in theirs.hp.items() if hp < theirs.build.hp[at]} == {place}
    assert (ours.dealt, theirs.taken) == (1, 1)
    assert table.events[-1].detail[0] == "Medium damage (1d6) 3, Light armor (lowest of 2d6) −2: 1 damage"


@pytest.mark.parametrize(
    ("weapon", "faces", "rolled"),
    [("Machine Gun", [3, 5], 3), ("Autocannon", [4], 4), ("Rocket Pod", [1, 2], 2), ("Rail Gun", [1, 2], 3)],
)
def test_each_rating_has_its_dice(weapon, faces, rolled):
    battle, _, theirs = duel(mech("A", right_arm_item=weapon), mech("B", torso="Citadel", defects=["Bare Frame"]))
    play(battle, weapon, *HIT, faces, 4)
    assert theirs.taken == rolled


def test_upgraded_armor_and_a_shield_stop_damage_and_two_shields_do_not_stack():
    shields = dict.fromkeys(("left_arm_item", "right_arm_item"), "Combat Shield")
    for rolled, taken in ((6, 1), (2, 0)):
        battle, _, theirs = duel(theirs=mech("B", upgrades=["Layered Plating"], **shields))
        play(battle, "Autocannon", *HIT, rolled, 4, 3)
        assert theirs.taken == taken


def test_a_wrecked_part_loses_its_item_keeps_its_systems_and_passes_hits_to_the_torso():
    battle, ours, theirs = duel()
    assert "B’s mech loses its right arm" in play(battle, "Autocannon", *HIT, 6, 3, [1, 1]).log
    assert theirs.hp[Location.TORSO] == 4
    table = play(battle, "Unarmed", [1, 1], [6, 6])
    assert offered(table)["Autocannon"].why_not == "Lost with the part that held it"
    assert [pool.why["Power"] for pool in table.pools] == [2, 2]
    GAME.combat.give_move(battle, ours)
    play(battle, "Autocannon", *HIT, 6, 3, [1, 1])
    assert (theirs.out, ours.kills, ours.dealt, battle.winner) == ("destroyed", 1, 7, 0)


@pytest.mark.parametrize(("targeter", "ecm", "picker"), [(1, 0, "A"), (0, 1, "B"), (1, 1, None)])
def test_the_targeter_or_ecm_picks_of_two_locations_and_they_cancel(targeter, ecm, picker):
    battle, _, theirs = duel(mech("A", head_item="Advanced Targeter" * targeter), mech("B", torso_item="ECM" * ecm))
    table = play(battle, "Autocannon", *HIT, 2, *([[1, 6], [1, 1], "Legs"] if picker else [6, [1, 1]]))
    assert theirs.hp[Location.LEGS] == 2
    assert table.asked[-1][0].unit.name == (picker or "A")


@pytest.mark.parametrize("rating", ["Light", "Medium"])
def test_light_and_medium_infantry_weapons_do_nothing_to_a_mech(rating):
    battle = line_up([soldier("A", rating)], [mech("B"), soldier("C")])
    table = play(battle, "Gun", [1, 1], [6, 6])
    assert "Only Heavy and Extra Heavy" in offered(table, 1)["B"].why_not
    assert "A attacks C" in table.log


@pytest.mark.parametrize(("rating", "faces", "counts_as"), [("Heavy", [3, 6], "Light"), ("Extra Heavy", 3, "Medium")])
def test_heavier_infantry_weapons_count_for_less_against_a_mech(rating, faces, counts_as):
    battle, _, theirs = duel(soldier("A", rating))
    table = play(battle, "Gun", *HIT, faces, 4, [1, 1])
    assert offered(table, 1)["B"].note == f"{counts_as} damage" and theirs.taken == 2


def test_a_mech_weapon_uses_its_second_rating_against_infantry():
    battle, _, theirs = duel(theirs=soldier("B", hp=9, armor="Medium"))
    play(battle, "Autocannon", *HIT, [4, 5], 2)
    assert theirs.hp[Location.TORSO] == 2


def test_a_weapon_with_no_second_rating_kills_with_no_armor_roll_unless_the_house_says_otherwise():
    units = mech("A", right_arm_item="Rail Gun"), soldier("B", hp=99, armor="Medium")
    battle, _, theirs = duel(*units)
    play(battle, "Rail Gun", *HIT)
    assert theirs.out == "killed"
    battle, _, theirs = duel(*units, fatal_weapons="extra-heavy")
    play(battle, "Rail Gun", *HIT, [6, 6], 1)
    assert theirs.hp[Location.TORSO] == 88


@pytest.mark.parametrize(("rule", "test"), [("power", "Melee"), ("better", "Dodge")])
def test_melee_defense(rule, test):
    battle, *_ = duel(theirs=mech("B", legs="Sprinter", arms="Loader"), melee_defense=rule)
    assert play(battle, "Unarmed", [1, 1], [6, 6]).pools[1].label == test


def test_situations_and_the_bonus_change_the_roll_and_aim_is_used_up():
    battle, ours, theirs = duel()
    ours.bonus = 3
    for effect in ("In cover", "At long range", "Boosting"):
        GAME.combat.add_effect(battle, theirs, effect)
    attack, dodge = play(battle, "Aiming +1", "Autocannon", [1, 1], [6, 6]).pools
    assert attack.why.items() >= {"Aiming": 1, "In cover": -2, "At long range": -1, "Referee": 3}.items()
    assert dodge.why["Boosting"] == 1
    assert (ours.effects, ours.bonus) == ({}, 0)


def test_a_repair_rig_mends_what_the_referee_says_and_brings_back_the_item():
    battle, ours, _ = duel(mech("A", torso_item="Repair Rig"))
    assert Move(ours, battle).options()[-3].why_not == "No mech on this side is damaged"
    GAME.combat.set_gauge(ours, "right arm", 0)
    play(battle, "Repair Rig", 2)
    assert (ours.hp[Location.RIGHT_ARM], ours.weapons()[0].name, ours.actions) == (2, "Autocannon", 0)


def test_a_hidden_unit_is_no_target_and_shows_itself_by_attacking():
    battle = line_up([mech("A")], [mech("B"), mech("C")])
    battle.units[1].hidden = True
    battle.muster()
    assert list(offered(play(battle, "Autocannon", [1, 1], [6, 6]), 1)) == ["C"]
    assert play(battle, "Autocannon", [1, 1], [6, 6]).log.startswith("B comes out of hiding")


def test_a_mechs_card_is_a_diagram_of_parts_that_do_not_overlap():
    battle, ours, theirs = duel(theirs=soldier("B"))
    places = [gauge.place for gauge in GAME.combat.card(battle, ours).gauges]
    cells = Counter(cell for x, y, w, h in places for cell in product(range(x, x + w), range(y, y + h)))
    assert len(places) == 5 and max(cells.values()) == 1 and max(map(max, cells)) < 100
    assert [(gauge.label, gauge.place) for gauge in GAME.combat.card(battle, theirs).gauges] == [("HP", None)]


@pytest.mark.parametrize(("head", "torso"), [("", ""), ("Advanced Targeter", ""), ("", "ECM")])
def test_the_forecast_agrees_with_what_the_engine_rolls(head, torso):
    battle, ours, theirs = duel(mech("A", right_arm_item="Rail Gun", head_item=head), mech("B", torso_item=torso))
    start = theirs.hp | {Location.LEGS: 0}
    theirs.hp = dict(start)
    figures = dict(odds.attack_forecast(ours, ours.weapons()[0], theirs).figures)
    table, seen = SimulationTable(None, Random(1), (GAME.tactics["default"],) * 2), Counter()
    for _ in range(3000):
        theirs.hp, theirs.out, ours.actions, battle.cursor = dict(start), "", 1, 0
        battle.muster()
        engine.play_action(GAME.combat, battle, table)
        seen["destroy" if theirs.out else "wreck a part"] += list(theirs.hp.values()).count(0) > 1
    for figure, times in seen.items():
        assert times / 30 == pytest.approx(int(figures[figure].rstrip("%")), abs=2.5)


def test_boosting_counts_only_in_tests_of_movement():
    _, ours, _ = duel(mech("A", legs_item="Thrusters"))
    ours.effects["Boosting"] = 0
    assert ["Boosting" in dict(ours.modifiers(test)) for test in (DODGE, SHOOT)] == [True, False]


def test_gear_is_lost_with_its_part():
    _, ours, _ = duel(mech("A", left_arm_item="Combat Shield"))
    assert ours.shield() == 2
    ours.hp[Location.LEFT_ARM] = 0
    assert ours.shield() == 0


def test_nobody_picks_the_location_of_a_hit_that_armor_stops():
    battle, *_ = duel(mech("A", head_item="Advanced Targeter"))
    assert "B’s armor holds" in play(battle, "Autocannon", *HIT, 1, [1, 6], [6, 6]).log


def test_a_fatal_weapon_leaves_indestructible_infantry_on_1_hp():
    battle, _, theirs = duel(mech("A", right_arm_item="Rocket Pod"), soldier("B"))
    theirs.indestructible = True
    assert "No armor saves B" in play(battle, "Rocket Pod", *HIT).log
    assert (theirs.vitality, theirs.out) == (1, "")


def test_the_log_gives_the_parts_to_the_mech_and_not_to_its_pilot():
    pilot, heron = mech("B")
    battle, *_ = duel(theirs=(pilot, heron.but(name="Heron")))
    log = play(battle, "Autocannon", *HIT, 6, 1, [1, 1]).log
    assert "B’s Heron takes 5 damage to the head" in log and "B’s Heron loses its head" in log
    battle, *_ = duel(theirs=(heron.but(name="Heron"),))
    assert "’s" not in play(battle, "Autocannon", *HIT, 6, 1, [1, 1]).log


def holding(**rules):
    """A has won a grapple against C, who is up next."""
    battle = line_up([mech("A"), mech("B")], [mech("C"), mech("D")], **rules)
    table = play(battle, "Grapple", "C", *HIT)
    assert offered(table, 1)["C"].forecast().figures == (("hold", percent(575 / 1296)),)
    assert "C is held by A" in table.log and not battle.units[0].actions
    return battle, *battle.units


def acts(battle, unit, *script):
    unit.actions, battle.cursor = 1, battle.order.index(unit.id)
    return play(battle, *script)


@pytest.mark.parametrize("penalty", [2, 3])
def test_a_held_unit_dodges_worse_and_can_attack_only_its_holder(penalty):
    battle, _, friend, held, _ = holding(held=str(penalty))
    assert acts(battle, friend, "Autocannon", "C", [1, 1], [6, 6]).pools[1].why["Held"] == -penalty
    table = acts(battle, held, "Autocannon", [1, 1], [6, 6])
    assert "only its holder" in offered(table, 1)["B"].why_not and "C attacks A" in table.log
    assert [tag.label for tag in GAME.combat.card(battle, held).tags] == ["Held by A"]


def test_a_tie_neither_takes_hold_nor_breaks_free():
    battle, holder, _, held, other = holding()
    acts(battle, other, "Grapple", "A", [3, 3], [3, 3])
    acts(battle, held, "Break free", [3, 3], [3, 3])
    assert (holder.held_by, held.held_by, held.actions) == (None, holder.id, 0)
    assert "C is free of A" in acts(battle, held, "Break free", [3, 4], [3, 3]).log and held.held_by is None


@pytest.mark.parametrize(
    ("action", "holds"),
    [(("Unarmed", "C"), True), (("Unarmed", "D"), False), (("Autocannon", "C"), False), (("Grapple",), False)],
)
def test_a_holder_keeps_its_grip_only_while_it_strikes_what_it_holds(action, holds):
    battle, holder, _, held, _ = holding()
    acts(battle, holder, *action, [1, 1], [6, 6])
    assert (held.held_by == holder.id) is holds


@pytest.mark.parametrize("defects", [False, True])
def test_a_hold_ends_when_the_holder_is_out_or_changes_sides(defects):
    battle, holder, _, held, _ = holding()
    table = SimulationTable(battle, Random(0), ({}, {}))
    if defects:
        battle.change_sides(holder, table)
    else:
        battle.take_out(holder, "fled", table)
    assert held.held_by is None


def test_nobody_on_foot_holds_a_mech_and_tactics_grapple_only_unarmed_beside_a_gun():
    battle, ours, _ = duel(soldier("A"))
    assert Move(ours, battle).options()[-2].why_not == "There is no enemy that it can hold"
    fists, decide = mech("A", right_arm_item=""), GAME.tactics["default"][Move]
    for party, grapples in (([fists, mech("B")], True), ([fists, fists], False), ([mech("A"), mech("B")], False)):
        battle = line_up(party, [mech("C")])
        assert (decide(Move(battle.units[0], battle), Random(0)) is Other.GRAPPLE) is grapples


def test_a_stored_pick_is_found_again_though_options_have_been_added_before_it():
    battle, ours, _ = duel()
    move = Move(ours, battle)
    choice = Choice(ours, move, move.options(), move.settings())
    assert choice.entries[choice.found_again(Picked(index=4, label="Aiming +1")).index].label == "Aiming +1"


def test_the_list_of_moves_gives_a_grapples_odds_and_what_a_weapon_counts_as():
    battle, ours, _ = duel(theirs=soldier("B", "Extra Heavy"))
    options = {each.label: each for each in Move(ours, battle).options()}
    assert options["Autocannon"].note.endswith("odds at B, as Extra Heavy")
    assert options["Grapple"].forecast().figures == (("hit", "66%"),)


def test_only_infantry_die_when_they_go_out():
    _, ours, theirs = duel(theirs=soldier("B"))
    for unit in (ours, theirs):
        unit.out = unit.downfall
    assert (ours.dead, theirs.dead) == (False, True)
