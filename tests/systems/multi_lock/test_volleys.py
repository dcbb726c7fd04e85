from collections import Counter
from functools import partial
from random import Random

import pytest

from robocompanion.analysis.simulation.table import SimulationTable
from robocompanion.core.errors import UserError
from robocompanion.core.rules import engine
from robocompanion.core.rules.roster import entrant
from robocompanion.fight.orders.overrides import SetDice, SetGauge, TakeOut
from robocompanion.fight.play.history import Fight, Setup
from robocompanion.fight.play.requests import Rolled
from robocompanion.systems.multi_lock.battle.interception import GUN, intercept, survivors
from robocompanion.systems.multi_lock.battle.reactions import Evasion, open_reactions
from robocompanion.systems.multi_lock.battle.state import D20
from robocompanion.systems.multi_lock.game import GAME
from robocompanion.systems.multi_lock.house_rules import Variant
from robocompanion.systems.multi_lock.odds import attacks as odds
from robocompanion.systems.multi_lock.questions import Attack, Lock, React
from robocompanion.systems.multi_lock.sheets.models import Gun, Launcher, Mecha
from tests.support import scripted_battle
from tests.support.scripted_battle import offered

line_up, play, check = (partial(getattr(scripted_battle, name), GAME) for name in ("line_up", "play", "check"))
TAKE = "Take the hit"


def mecha(name, guidance=None, **fields):
    rack = Launcher(name="Rack", damage="1d6x10", guidance=guidance, volleys=(1, 2, 3, 4, 8), ammunition=10)
    return (Mecha(name=name, guns=[Gun(name="Gun", damage="1d6")], launchers=[rack], **{"mdc": 500} | fields),)


def fight(enemies="B", ours=None, theirs=None, **rules):
    battle = line_up([ours or mecha("A")], [theirs or mecha(name) for name in enemies], **rules)
    return battle, *battle.units


def test_initiative_is_a_d20_each_round_and_units_take_turns_spending_attacks():
    battle, ours, theirs = fight(ours=mecha("A", attacks=3), theirs=mecha("B", attacks=1))
    ours.actions = theirs.actions = 0
    play(battle)
    play(battle, 7, 15)
    assert [play(battle, "Pass").log[0] for _ in range(4)] == ["B", "A", "A", "A"]
    play(battle)
    assert (battle.turn, ours.initiative, ours.actions) == (3, None, 3)


@pytest.mark.parametrize(("guidance", "shot", "lowest"), [(None, "Gun", 3), (None, "Rack ×1", 3), (-1, "Rack ×1", 6)])
def test_a_strike_of_5_hits_with_the_pilots_bonus_or_else_the_guidance(guidance, shot, lowest):
    battle, *_ = fight(ours=mecha("A", guidance, strike=2))
    assert "A misses" in play(battle, shot, lowest - 1).log
    battle.cursor = 0
    assert "B dodges" in play(battle, shot, lowest, "Dodge", 19).log


@pytest.mark.parametrize(("dodge", "taken"), [(9, 0), (8, 4)])
def test_a_dodge_costs_an_attack_and_must_match_the_strike(dodge, taken):
    battle, ours, theirs = fight(theirs=mecha("B", dodge=3))
    table = play(battle, "Gun", 12, "Dodge", dodge, *[4][:taken])
    assert (theirs.taken, theirs.actions, ours.actions) == (taken, 3, 3)
    assert list(offered(table, -1)) == ["Dodge", TAKE]
    assert offered(table, -1)["Dodge"].forecast().figures[0] == ("unharmed", "60%")


def test_a_natural_20_doubles_damage_and_only_a_natural_20_stops_it():
    for steps, taken in (
        (("Dodge", 19, 3, 19), 60),
        (("Dodge", 20), 0),
        (("Intercept: Gun", 19, 3, 20), 30),
        (("Intercept: Gun", 20), 0),
    ):
        battle, _, theirs = fight(theirs=mecha("B", dodge=15, roll=15))
        play(battle, "Rack ×1", 20, *steps)
        assert theirs.taken == taken


def test_four_missiles_cannot_be_dodged_and_each_rolls_its_own_damage():
    battle, ours, theirs = fight()
    table = play(battle, "Rack ×4", 10, TAKE, [1, 2, 3, 6], 9)
    assert offered(table, -1)["Dodge"].why_not == "Four or more missiles cannot be dodged"
    assert (theirs.mdc, ours.dealt, ours.ammunition) == (380, 120, [6])
    assert {each.label: each.why_not for each in Attack(ours, battle).options()}["Rack ×8"] == "Only 6 left"


def test_with_no_attack_left_there_is_no_reaction_but_rolling_with_impact_is_free():
    battle, _, theirs = fight()
    theirs.actions = 0
    table = play(battle, "Rack ×1", 10, 5, 10)
    assert {option.why_not for option in table.asked[-1][1]} == {"No attack left to spend", ""}
    assert (theirs.taken, theirs.actions) == (25, 0)


def test_8_missiles_at_3_targets_are_3_3_2_on_one_strike_and_each_may_be_dodged():
    battle, _, *targets = fight("BCDE")
    table = play(battle, "Rack ×8", "D", "B", "C", "Fire", 11, "Dodge", 11, "Dodge", 12, "Dodge", 10, [1, 2], 1)
    assert "A fires Rack ×8 at D (3), B (3), C (2)" in table.log
    assert [each.taken for each in targets] == [0, 30, 0, 0]


def test_every_enemy_is_one_click_and_there_are_no_more_targets_than_missiles():
    battle, *_ = fight("BCD")
    assert "B (1), C (1), D (1)" in play(battle, "Rack ×3", "Fire at every enemy", 1).log
    battle.cursor = 0
    table = play(battle, "Rack ×2", "B", "C", 1)
    assert "Fire at every enemy" not in offered(table, 1) and offered(table, -1)["D"].why_not


def test_a_flight_of_one_name_is_locked_on_with_one_click_as_far_as_the_missiles_go():
    battle, *_ = fight(["Ace", "Drone", *(f"Drone {number}" for number in range(2, 6))])
    table = play(battle, "Rack ×8", "Lock on Drone ×5", "Fire", 1)
    assert "at Drone (2), Drone 2 (2), Drone 3 (2), Drone 4 (1), Drone 5 (1)\n" in table.log
    assert offered(table, 1)["Lock on Drone ×5"].note == "1 or 2 missiles each"
    battle.cursor, battle.units[0].ammunition = 0, [3]
    assert "at Drone (1), Drone 2 (1), Drone 3 (1)\n" in play(battle, "Rack ×3", "Lock on Drone ×3", 1).log


def test_a_split_volley_is_forecast_in_the_same_columns_as_one_target():
    battle, ours, *targets = fight("BCD", theirs=mecha("B", mdc=5))
    for each in targets:
        each.actions = 0
    shot = next(shot for shot in ours.build.shots if shot.size == 3)
    every, one, *_ = (dict(option.forecast().figures) for option in Lock(ours, battle, shot, []).options())
    assert (list(every), every["hit"], every["destroy"], one["hit"]) == (list(one), "2.4 of 3", "2.4 of 3", "80%")


def test_switches_demand_an_exact_split_or_one_target():
    battle, *_ = fight("BCDE", exact_split="yes")
    table = play(battle, "Rack ×8", "B", "C", "D", "E", 1)
    assert offered(table, 4)["Fire"].why_not == "8 missiles do not divide exactly among 3 targets"
    battle, *_ = fight("BC", multi_lock="no")
    assert "A fires Rack ×8 at C\n" in play(battle, "Rack ×8", "C", 1).log


def test_those_marked_in_the_blast_take_half_and_halves_round_down():
    battle = line_up([mecha("A"), mecha("Ally", mdc=25)], [mecha("B"), mecha("C")])
    play(battle, "Ask who is in each blast", "Rack ×1", "B", 10, TAKE, 5, 1, "C", 10, "Ally", 1, "Nobody else")
    ours, ally, *enemies = battle.units
    assert [each.taken for each in enemies] == [50, 12]
    assert (ally.out, ours.kills, ours.dealt) == ("destroyed", 0, 62)


@pytest.mark.parametrize(
    ("variant", "counter", "rolls", "down"),
    [
        ("old", "Rack ×4", [85], 8),
        ("old", "Rack ×8", [86], 1),
        ("old", "Gun", [45], 8),
        ("multi-lock", "Gun", [46], 1),
        ("multi-lock", "Rack ×3", [45], 8),
        ("multi-lock", "Rack ×3", [46], 3),
        ("multi-lock", "Rack ×8", [], 8),
        ("sliding", "Rack ×4", [30], 8),
        ("sliding", "Rack ×4", [31], 4),
        ("per-missile", "Rack ×4", [[1, 3, 4, 6]], 6),
        ("new", "Rack ×8", [], 8),
        ("new", "Rack ×4", [75], 8),
        ("new", "Rack ×4", [76], 1),
        ("new", "Gun", [40], 8),
        ("new", "Gun", [41], 5),
        ("new", "Gun", [70], 5),
        ("new", "Gun", [71], 2),
    ],
)
def test_each_variant_of_interception(variant, counter, rolls, down):
    battle, _, theirs = fight(interception=variant)
    landing = [[1] * (8 - down), 1] if down < 8 else []
    table = play(battle, "Rack ×8", 18, f"Intercept: {counter}", 5, *rolls, *landing)
    assert f"B shoots down {down} of 8 missiles with {counter}" in table.log
    assert (theirs.taken, theirs.actions) == (10 * (8 - down), 3)


def test_no_larger_volley_is_offered_than_the_first_that_matches_the_share():
    table = play(fight()[0], "Rack ×2", 10, "Dodge", 20)
    assert [label for label in offered(table, -1) if "Rack" in label] == ["Intercept: Rack ×1", "Intercept: Rack ×2"]


def test_no_d100_is_rolled_once_the_sliding_chance_is_gone():
    rules = GAME.rules({"leftover-chance": "45", "sliding-step": "15"})
    assert [len(intercept(Variant.SLIDING, incoming, 1, rules).bands) for incoming in (4, 5)] == [1, 0]


def test_an_interception_that_misses_still_spends_its_missiles():
    battle, _, theirs = fight()
    play(battle, "Rack ×2", 10, "Intercept: Rack ×2", 4, [1, 1], 1)
    assert (theirs.taken, theirs.ammunition) == (20, [8])


def test_worked_odds_of_interception():
    def through(variant, incoming, counters, **changes):
        return survivors(intercept(Variant(variant), incoming, counters, GAME.rules(changes)))

    assert through("sliding", 6, 2) == {0: 0.3, 4: 0.7}
    assert through("sliding", 20, 2) == {18: 1}
    assert through("new", 501, 500) == through("new", 501, 1) == {0: 0.75, 500: 0.25}
    assert through("old", 9, 44, **{"old-chance": "75"}) == {0: 0.75, 8: 0.25}
    assert through("new", 7, GUN) == {0: 0.4, 3: 0.3, 5: 0.3}
    assert through("per-missile", 3, 1) == {0: 0.25, 1: 0.5, 2: 0.25}


@pytest.mark.parametrize(("variant", "size"), [("per-missile", 8), ("new", 4), ("multi-lock", 2)])
def test_the_forecast_agrees_with_what_the_engine_rolls(variant, size):
    battle, ours, theirs = fight(theirs=mecha("B", mdc=60, dodge=4, strike=-3), interception=variant)
    shot = next(shot for shot in ours.build.shots if shot.size == size)
    theirs.ammunition = [1]
    exact = odds.damage_odds(battle, ours, shot, theirs)

    def fewest(asked, rng):
        through = partial(odds.getting_through, battle, theirs, shot, asked.strike)
        return min(open_reactions(theirs, shot), key=lambda reaction: odds.mean(through(reaction)))

    tactics = {**GAME.tactics["aggressive"], Attack: lambda asked, rng: shot, React: fewest}
    table, seen = SimulationTable(None, Random(2), (tactics, tactics)), Counter()
    for _ in range(2500):
        theirs.mdc, theirs.out, theirs.actions, theirs.ammunition = 60, "", 1, [1]
        ours.actions, ours.ammunition, battle.cursor = 1, [10], 0
        battle.muster()
        engine.play_action(GAME.combat, battle, table)
        seen[theirs.mdc] += 1 / 2500
    assert seen[60] == pytest.approx(exact[0], abs=0.025)
    assert seen[0] == pytest.approx(sum(chance for damage, chance in exact.items() if damage >= 60), abs=0.025)


def test_checks_show_their_odds_and_use_up_the_referees_bonus():
    battle = line_up([mecha("A", dodge=2)], [])
    battle.units[0].bonus = 1
    table = check("Dodge", battle, 14, "Roll", 11)
    assert offered(table)["Roll"].forecast().figures == (("success", "50%"), ("mean", "13.5"))
    assert table.log == "A makes a dodge against 14" and battle.units[0].bonus == 0
    assert check("Free roll", battle, 3, 14, "Roll", 10).log == "A fails a free roll against 14"
    assert check("Percentile roll", battle, 35, 35).log == "A makes a percentile roll"


def typed_fight(names):
    roster = [entrant(mecha(name), min(side, 1)) for side, name in enumerate(names)]
    begun = Fight(GAME, Setup(game=GAME.id, name="Test", rules={}, seed=1, roster=roster))
    begun.submit(SetDice(typed=(True, True)))
    return begun


def answer(begun, *steps):
    for step in steps:
        labelled = isinstance(step, str) and next(each for each in begun.request.options if each.label == step)
        begun.submit(begun.request.pick(labelled) if labelled else Rolled(faces=[step]))


def test_a_whole_volleys_damage_is_one_typed_total():
    begun = typed_fight("AB")
    answer(begun, "Rack ×8", 10, TAKE)
    with pytest.raises(UserError, match="8d6 comes to 8 to 48"):
        begun.submit(Rolled(total=49))
    begun.submit(Rolled(total=31))
    with pytest.raises(UserError, match="needs the face"):
        begun.submit(Rolled(total=1))
    answer(begun, 1)
    assert sum(unit.taken for unit in begun.battle.units) == 310


def test_initiative_picks_up_where_the_referee_interrupted_it():
    begun = typed_fight("ABC")
    answer(begun, *["Pass"] * 12, 5, 9)
    begun.submit(TakeOut(units=[1], how="fled"))
    answer(begun, 7)
    assert (begun.battle.turn, begun.request.unit.name, begun.battle.units[0].initiative) == (2, "C", 5)


@pytest.mark.parametrize("gauge", ["actions", "launcher-0"])
def test_a_shot_is_called_off_if_the_referee_takes_what_it_needs(gauge):
    begun = typed_fight("ABC")
    while begun.request.unit.name != "A":
        answer(begun, "Pass")
    answer(begun, "Rack ×8", "B")
    begun.submit(SetGauge(units=[0], key=gauge, value=0))
    assert isinstance(begun.request.question, Attack)


def test_a_natural_20_strikes_whatever_the_penalty():
    battle, _, theirs = fight(ours=mecha("A", strike=-18))
    play(battle, "Gun", 20, TAKE, 3)
    assert theirs.taken == 6


def test_only_missiles_have_a_blast_and_overkill_is_not_counted():
    battle, ours, theirs, _ = fight("BC", theirs=mecha("B", mdc=2))
    table = play(battle, "Ask who is in each blast", "Gun", "B", 10, TAKE, 6)
    assert not any("blast" in question.prompt() for question, _ in table.asked)
    assert (theirs.out, theirs.taken, ours.dealt) == ("destroyed", 2, 2)


def test_a_target_that_a_blast_has_destroyed_is_spared_its_own_share():
    battle = line_up([mecha("A")], [mecha("B"), mecha("C", mdc=5)])
    play(battle, "Ask who is in each blast", "Rack ×2", "Fire at every enemy", 10, TAKE, 5, 1, "C", 1, "Nobody else")
    assert (battle.units[0].kills, battle.units[2].out) == (1, "destroyed")


def test_a_forecast_knows_that_a_reaction_uses_up_the_referees_bonus():
    _, ours, theirs = fight()
    share, strike, theirs.bonus = ours.build.shots[1], D20(11, 11), 5
    halved = {
        reaction: odds.landings(theirs, share, strike, reaction, {1: 1})[odds.Landing(1, halvings=1)]
        for reaction in Evasion
    }
    assert halved == {Evasion.DODGE: 0.5, Evasion.TAKE: 0.75}


def test_the_referees_effects_change_the_strike_and_each_defense():
    battle, ours, theirs = fight()
    ours.attack_modifiers, theirs.defense_modifiers = (("Smoke", -1),), (("Cover", 2),)
    table = play(battle, "Rack ×1", 12, "Dodge", 8, 3, 9)
    assert [pool.why for pool in table.pools if pool.sides == 20] == [
        {"Strike": 0, "Smoke": -1},
        {"Dodge": 0, "Cover": 2},
        {"Roll": 0, "Cover": 2},
    ]
    assert theirs.taken == 15


def test_initiative_adds_its_bonus():
    battle, ours, theirs = fight(ours=mecha("A", initiative=3))
    ours.initiative = theirs.initiative = None
    table = play(battle, 10, 12)
    assert (ours.initiative, battle.up(), table.pools[0].why) == (13, ours, {"Bonus": 3})


def test_passing_says_that_it_spends_an_attack():
    battle, ours, _ = fight()
    table = play(battle, "Pass")
    assert offered(table)["Pass"].note == "spends 1 of 4 attacks"
    assert (table.log, ours.actions) == ("A passes, which spends an attack", 3)


@pytest.mark.parametrize("tactics", ["default", "casual"])
def test_the_tactics_sweep_weak_drones_with_one_volley(tactics):
    drone = (Mecha(name="Drone", mdc=35, attacks=2, guns=[Gun(damage="3d6")]),)
    battle = line_up([mecha("A")], [mecha("Ace", mdc=380, attacks=6), drone, drone, drone])
    ours, _, *drones = battle.units
    decide = GAME.tactics[tactics]
    lock = Lock(ours, battle, decide[Attack](Attack(ours, battle), Random(0)), [])
    while added := decide[Lock](lock, Random(0)):
        lock.chosen += added
    assert lock.chosen[:3] == drones
