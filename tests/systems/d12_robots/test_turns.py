from random import Random

import icepool
import pytest

from robocompanion.analysis.simulation.matchup import Matchup
from robocompanion.core.rules.roster import entrant
from robocompanion.fight.orders.overrides import TakeOut
from robocompanion.fight.play.history import Fight, Setup
from robocompanion.files.samples import ENEMIES, PARTY, sample_units
from robocompanion.systems.d12_robots.battle.pools import attack_pool, defense_pool, skill_pool
from robocompanion.systems.d12_robots.battle.state import ARMS, HEAD, LEGS, LIMBS
from robocompanion.systems.d12_robots.game import GAME
from robocompanion.systems.d12_robots.odds import attack_forecast
from robocompanion.systems.d12_robots.questions import Move, Shed
from robocompanion.systems.d12_robots.sheets.terrain import Mode
from tests.support.d12_robots import act, check, options, robot, scene

HERO = robot("Alt Form: Tank [Tracked]", "Skills: Energy Weapon +3, Gunnery +3", name="Hero")
FOE = robot("Faction: Decepticon", "Skills: Evade +2, Maneuver (Ground) +4", "Alt Form: Van [Road]", name="Foe")


def test_turn_order_is_by_a_power_roll_once_or_each_round():
    for rule, again in (("once", ()), ("each-round", (3, 0))):
        battle, hero, foe = scene([HERO], [FOE], initiative=rule)
        hero.initiative = foe.initiative = None
        act(battle, 1, 2)
        assert battle.up() is foe
        for steps in (["Wait"], ["Wait"], []):
            act(battle, *steps)
        if again:
            act(battle, *again)
        assert (battle.turn, battle.up()) == (2, hero if again else foe)


def test_net_hits_are_damage_and_damage_takes_dice_away():
    battle, hero, foe = scene([HERO], [FOE])
    table = act(battle, "Energy Weapon", 4, 1)
    assert table.events[1].detail == ("Energy Weapon 4 hits against Evade 1 hit",)
    assert (foe.damage, foe.taken, hero.dealt, GAME.combat.card(battle, foe).gauges[0].value) == (3, 3, 3, 2)
    reply = act(battle, "Energy Weapon", 0)
    assert reply.pools[0].why == {"Robot form": 5, "Damage": -3}


def test_a_tie_misses_and_five_damage_is_out():
    battle, hero, foe = scene([HERO], [FOE])
    assert "misses" in act(battle, "Energy Weapon", 2, 2).log
    foe.damage, foe.actions, hero.actions = 3, 0, 1
    act(battle, "Energy Weapon", 5, 0)
    assert (foe.out, foe.damage, hero.dealt, hero.kills) == ("destroyed", 5, 2, 1)


def test_changing_form_takes_the_action_and_swaps_the_weapons():
    battle, hero, _ = scene([HERO], [FOE])
    assert options(act(battle, "Change to Tank"))["Gunnery"].why_not == "Only in alternate form, or linked in"
    assert hero.actions == 0
    act(battle, "Wait")
    GAME.combat.give_move(battle, hero)
    table = act(battle, "Gunnery", 0, 0)
    assert (table.pools[0].count, options(table)["Energy Weapon"].why_not) == (7, "Only in robot form")


def test_changing_form_can_be_free_once_a_round():
    battle, *_ = scene([HERO], [FOE], changing_form="free")
    act(battle, "Change to Tank")
    assert "already" in options(act(battle, "Gunnery", 0, 0))["Change to Robot form"].why_not


def test_a_triple_changer_has_two_alternate_forms():
    battle, unit = scene([robot("Second Form: Jet [Thrust]", "Traits: Triple Changer (E)")])
    check(battle, unit, "Change form", "Change to Jet")
    assert unit.modes == (Mode.THRUST,)


def test_linking_in_gives_seven_dice():
    battle, hero, foe = scene([HERO], [FOE])
    act(battle, "Link in", "Cancel")
    act(battle, "Link in", "Thrust")
    hero.actions, foe.actions = 1, 0
    assert act(battle, "Gunnery", 0, 0).pools[0].why == {"Linked in": 7}


@pytest.mark.parametrize(("rule", "skill"), [("evade", "Evade"), ("maneuver", "Maneuver (Ground)")])
def test_what_a_vehicle_defends_with(rule, skill):
    battle, _, foe = scene([HERO], [FOE], vehicle_defense=rule)
    foe.form = 1
    assert act(battle, "Energy Weapon", 0, 0).pools[1][1:3] == (skill, 7)


def test_a_hidden_attacker_shows_itself_and_spends_its_bonus():
    battle, hero, _ = scene([HERO], [FOE])
    hero.hidden, hero.bonus = True, 2
    battle.muster()
    assert act(battle, "Energy Weapon", 0, 0).pools[0].count == 7
    assert (hero.hidden, hero.bonus) == (False, 0)


@pytest.mark.parametrize(("rule", "steps", "damage"), [("one", ["Take 2 damage"], 2), ("all", [], 0)])
def test_junkion_fu_gives_up_a_limb_that_then_hampers(rule, steps, damage):
    battle, _, junk = scene([HERO], [robot("Traits: Junkion-Fu", "Skills: Evade +1")], limb_stops=rule)
    act(battle, "Energy Weapon", 3, 0, "Lose left leg", *steps)
    assert junk.damage == damage
    assert (attack_pool(junk, "Brawl").dice, defense_pool(junk).dice) == (5 - damage, 4 - damage)


JUNK = robot("Faction: Decepticon", "Skills: Brawl +3, Evade +2, Science +1", "Traits: Junkion-Fu", name="Junk")


@pytest.mark.parametrize(
    ("lost", "attack", "defense", "science", "card"),
    [
        ((), 5, 5, 5, "5 dice"),
        (ARMS[:1], 4, 5, 5, "Attack 4d, defense 5d"),
        (LEGS[:1], 5, 4, 5, "Attack 5d, defense 4d"),
        ((HEAD,), 4, 4, 4, "4 dice"),
        (LEGS, 5, 0, 5, "Attack 5d, defense 0d"),
        (tuple(LIMBS), 0, 0, 4, "No attack, defense 0d"),
    ],
)
def test_what_lost_limbs_cost_and_the_card_says_so(lost, attack, defense, science, card):
    battle, junk, _ = scene([JUNK], [HERO])
    junk.effects = dict.fromkeys(lost, 1)
    pools = attack_pool(junk, "Brawl"), defense_pool(junk), skill_pool(junk, "Science")
    assert [pool.dice for pool in pools] == [attack, defense, science]
    assert GAME.combat.card(battle, junk).tags[0].label == card
    assert options(act(battle, "Wait"))["Brawl"].why_not == ("" if attack else "Has lost both arms")


@pytest.mark.parametrize(
    ("lost", "taken", "damage", "limb"),
    [
        ((), 0, 1, LEGS[0]),
        ((LEGS[0], ARMS[0]), 0, 2, ""),
        ((LEGS[0], ARMS[0]), 4, 1, HEAD),
        ((LEGS[0], ARMS[0]), 4, 4, ""),
    ],
)
def test_tactics_keep_the_last_of_a_pair_of_limbs_unless_losing_it_saves_the_robot(lost, taken, damage, limb):
    _, junk, hero = scene([JUNK], [HERO])
    junk.effects, junk.damage = dict.fromkeys(lost, 1), taken
    assert GAME.tactics["default"][Shed](Shed(junk, damage, hero), None) == limb


def test_with_no_arms_a_robot_cannot_repair_in_any_form_and_with_no_legs_it_cannot_run():
    medic = robot("Alt Form: Crane [Road, Manipulation tool]", "Skills: Repair +3", "Traits: Tao of the Junkion")
    battle, unit, _ = scene([medic], [FOE])
    unit.effects, unit.damage = dict.fromkeys((*ARMS, *LEGS), 1), 1
    for unit.form, stuck in ((0, "Cannot move here in this form"), (1, "")):
        listed = {each.label: each.why_not for each in Move(unit, battle).options()}
        assert (listed["Repair"], listed["Break away"]) == ("Has lost both arms", stuck)


def test_a_weapon_that_a_robot_can_never_use_is_not_offered():
    battle, *_ = scene([robot("Traits: No Energy Weapon")], [FOE])
    assert {"Brawl", "Energy Weapon"}.intersection(options(act(battle, "Wait"))) == {"Brawl"}


def test_repair_needs_tools_or_the_tao_and_rolls_against_five_dice_of_power():
    medics = [robot("Skills: Repair +3"), robot("Skills: Repair +3", "Traits: Tao of the Junkion")]
    battle, plain, junkion, hero, _ = scene([*medics, HERO], [FOE])
    hero.damage = 3
    assert options(act(battle, "Wait"))["Repair"].why_not == "Needs tools or a laboratory"
    assert act(battle, "Repair", 3, 1).pools[1][:3] == ("Hero", "Power", 5)
    assert hero.damage == 1
    GAME.combat.add_effect(battle, junkion, "No technology")
    assert options(check(battle, junkion, "Repair", "Cancel"))["Hero"].why_not
    check(battle, plain, "Repair", "Tools or a laboratory", "Hero", 4, 0)
    assert hero.damage == 0


def test_tactics_carry_their_net_hits_into_one_attack():
    battle, _, hero, foe = scene([robot("Skills: Tactics +2", "Traits: Master Tactician"), HERO], [FOE])
    act(battle, "Tactics", "Hero", 1)
    assert hero.planned == 3
    act(battle, "Energy Weapon", 1, 2)
    assert (foe.damage, hero.planned) == (2, 0)


def connectors(count, size):
    lines = (f"Priorities: Power C, Size {size}, Alternate Form A, Skills B, Advantages E", "Traits: Connector")
    return [robot(*lines, f"Skills: Evade +{number}", name=f"Part {number}") for number in range(count)]


@pytest.mark.parametrize(
    ("count", "size", "enough"), [(5, "C", True), (4, "A", False), (5, "D", False), (6, "E", True)]
)
def test_how_many_make_a_connector(count, size, enough):
    battle, *_ = scene(connectors(count, size), [FOE])
    assert (not options(act(battle, "Wait"))["Combine"].why_not) == enough


def test_a_connector_has_one_skill_from_each_member_and_falls_apart_with_its_leader():
    battle, leader, *_ = scene(connectors(5, "B"), [FOE])
    act(battle, "Combine", "Brawl", "Fidelity", "Intuition", "Evade", "Evade")
    assert (leader.rank("Evade"), leader.rank("Energy Weapon"), battle.standing[0]) == (4, 0, [leader])
    act(battle, "Energy Weapon", 5, 0)
    assert (leader.out, len(battle.standing[0])) == ("destroyed", 4)


def test_the_referee_taking_out_a_connectors_leader_frees_its_members():
    roster = [*(entrant((each,), 0) for each in connectors(5, "B")), entrant((FOE,), 1)]
    fight = Fight(GAME, Setup(game=GAME.id, name="Giant", rules={}, seed=1, roster=tuple(roster)))
    while len(fight.battle.standing[0]) > 1:
        listed = {each.label: each for each in fight.request.options}
        fight.submit(fight.request.pick(listed.get("Combine") or listed.get("Wait") or listed["Brawl"]))
    fight.submit(TakeOut(units=(fight.battle.standing[0][0].id,), how="destroyed"))
    assert len(fight.battle.standing[0]) == 4


@pytest.mark.parametrize("seed", range(12))
def test_attack_odds_agree_with_icepool(seed):
    rng = Random(seed)
    attack, evade, hurt, hotshot = rng.randint(1, 5), rng.randint(1, 5), rng.randint(0, 4), seed % 2
    sheet = robot(f"Skills: Gunnery +{attack}", *["Traits: Hotshot (Gunnery)"] * hotshot)
    _, unit, target = scene([sheet], [robot(f"Skills: Evade +{evade}")])
    unit.form, target.damage = 1, hurt
    struck, evaded = ((icepool.d12 >= (12, 11, 9, 7, 5)[rank - 1]).if_else(1, 0) for rank in (attack, evade))
    damage = (struck.highest(7 + hotshot, 7) - (5 - hurt) @ evaded).map(lambda net: max(0, net))
    chart = attack_forecast(unit, "Gunnery", target).chart
    assert chart == pytest.approx({amount: float(damage.probability(amount)) for amount in damage})


def win_rate(party, enemies, tactics, battles=100):
    roster = [entrant(unit, side) for side, units in enumerate((party, enemies)) for unit in units]
    matchup = Matchup(GAME.id, roster, GAME.rules(), tactics)
    return sum(matchup.play(1, number)[0] == 0 for number in range(battles)) / battles


def test_the_sample_fight_is_roughly_fair():
    named = {unit[0].name: unit for unit in sample_units(GAME, ENEMIES)}
    enemies = [named[name] for name, count in GAME.sample_enemies.items() for _ in range(count)]
    assert 0.35 < win_rate(sample_units(GAME, PARTY), enemies, ("default", "default")) < 0.7


def test_default_tactics_beat_aggressive_ones_from_the_second_side():
    party = sample_units(GAME, PARTY)
    assert win_rate(party, party, ("aggressive", "default")) < 0.4


def test_a_second_plan_replaces_a_lesser_one_and_is_not_added_to_it():
    battle, _, hero, _ = scene([robot("Skills: Tactics +2"), HERO], [FOE])
    hero.planned = 1
    act(battle, "Tactics", "Hero", 2)
    assert hero.planned == 2


def test_members_who_separate_have_spent_their_action():
    battle, leader, *others = scene(connectors(5, "B"), [FOE])
    act(battle, "Combine", "Brawl", "Fidelity", "Intuition", "Evade", "Evade")
    act(battle, "Wait")
    GAME.combat.give_move(battle, leader)
    act(battle, "Separate")
    assert (len(battle.standing[0]), [each.actions for each in others[:4]]) == (5, [0] * 4)


def test_a_connector_comes_apart_when_its_leader_changes_sides():
    battle, leader, *members, foe = scene(connectors(5, "B"), [FOE])
    table = act(battle, "Combine", "Brawl", "Fidelity", "Intuition", "Evade", "Evade")
    battle.change_sides(leader, table)
    GAME.combat.tidy(battle, table)
    assert (leader.members, battle.standing) == ((), (members, [leader, foe]))
