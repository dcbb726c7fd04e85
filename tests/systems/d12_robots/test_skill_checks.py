from itertools import product

import pytest

from robocompanion.core.rules.roster import entrant
from robocompanion.core.words import percent
from robocompanion.fight.orders.overrides import MakeCheck, Reveal, SetEffect
from robocompanion.fight.play.history import Fight, Setup
from robocompanion.fight.play.requests import Idle, Numbered
from robocompanion.fight.views.players import players_view
from robocompanion.fight.views.referee import Offer
from robocompanion.systems.d12_robots.battle.pools import skill_pool, why_not_skill
from robocompanion.systems.d12_robots.battle.state import TOOLS
from robocompanion.systems.d12_robots.game import GAME
from robocompanion.systems.d12_robots.odds import hit_odds
from tests.support.d12_robots import CHECKS, check, options, robot, scene
from tests.support.script import Script

HACKER = robot("Skills: Silicon Psychology +4", name="Hacker")
MAKER = robot("Skills: System Fabrication +3, Program Fabrication +3", name="Maker")
CAPTIVE = robot("Priorities: Power D, Size A, Alternate Form B, Skills C, Advantages E", name="Captive")
PROBE = ("Silicon Psychology", "Captive", "User Interface", "Roll")


def test_the_nine_rolls_of_the_text_in_their_story():
    battle, hacker, maker, captive = scene([HACKER, MAKER], [CAPTIVE])
    link = check(
        battle,
        maker,
        "Opposed check",
        "System Fabrication",
        "Captive",
        "Power",
        "Roll",
        [5, 1, 7, 10, 8],
        [1, 8, 2, 5, 9],
    )
    assert link.events[0].detail == ("System Fabrication 1 hit against Power 0 hits",)

    first = check(battle, hacker, "Opposed check", *PROBE, [7, 5, 3, 5, 1], [3, 12, 1, 8, 12])
    assert first.events[0].detail == ("Silicon Psychology 1 hit against User Interface 2 hits",)
    assert first.log == "Hacker fails at Silicon Psychology against Captive"

    second = check(battle, hacker, "Repeated check", "Roll", [3, 8, 1, 12, 4], [6, 4, 11, 12, 10, 11])
    assert second.events[0].detail == ("Silicon Psychology 2 hits against User Interface 1 hit",)

    steps = (
        "Hacker’s Silicon Psychology, second try",
        "Program Fabrication",
        "Nothing: the hits are its strength",
        "Roll",
    )
    program = check(battle, maker, "Synergistic check", *steps, [10, 11, 12, 5, 4])
    assert program.events[0].detail == ("Program Fabrication 4 hits (rolled 3, Silicon Psychology +1)",)
    assert program.log == "Maker’s Program Fabrication has strength 4"
    assert len(battle.results) == 3  # The result that it built on is used up.

    captive.damage = 4
    upload = check(battle, captive, "Resist reprogramming", 4, "User Interface", "Roll", [7, 10, 1, 8, 9], [2])
    assert upload.events[0].detail == ("Power 0 hits + User Interface 0 hits against a static 4",)
    assert GAME.combat.sheets_after(captive, (CAPTIVE,))[0].implant == 4


@pytest.mark.parametrize(("hits", "resisted", "implant"), [(2, 0, 2), (3, 3, 2), (3, 2, 0)])
def test_removing_a_quirk_must_beat_both_its_host_and_its_strength(hits, resisted, implant):
    battle, hacker, captive = scene([HACKER, CAPTIVE.model_copy(update={"implant": 2})])
    table = check(battle, hacker, "Remove a quirk", "Captive", "Silicon Psychology", "Fidelity", "Roll", hits, resisted)
    assert captive.implant == implant
    assert next(iter(options(table, 1))) == "Silicon Psychology"
    assert "against Captive and its quirk" in table.log


def test_the_defender_wins_ties_and_learns_from_each_attempt():
    battle, hacker, _ = scene([HACKER], [CAPTIVE])
    assert "fails" in check(battle, hacker, "Opposed check", *PROBE, 2, 2).log
    assert [check(battle, hacker, "Repeated check", "Roll", 0, 0).pools[1].count for _ in range(2)] == [6, 7]
    assert check(battle, hacker, "Opposed check", *PROBE, 0, 0).pools[1].count == 5


def test_a_static_target_must_be_beaten_and_learns_nothing():
    battle, hacker = scene([HACKER])
    first = check(battle, hacker, "Static check", "Silicon Psychology", 2, "Roll", 2)
    assert "fails" in first.log
    assert options(first, 1)["Roll"].forecast().figures[0] == ("success", "50%")
    assert "succeeds at Silicon Psychology by 1 hit" in check(battle, hacker, "Repeated check", "Roll", 3).log


def test_an_opponent_without_a_sheet_rolls_five_dice_at_the_rank_given():
    battle, hacker = scene([HACKER])
    table = check(battle, hacker, "Opposed check", "Brawl", "Someone without a sheet", 3, "Roll", 1, 0)
    assert (table.pools[1].count, table.pools[1].hits) == (5, range(9, 13))


def test_a_catastrophic_check_adds_five_dice_of_power_whatever_the_form_and_damage():
    battle, hacker = scene([HACKER])
    hacker.form, hacker.damage, hacker.bonus = 1, 4, 1
    table = check(battle, hacker, "Catastrophic check", "Fidelity", "A static target", 2, "Roll", 2, 1)
    assert [pool.count for pool in table.pools] == [5, 4]
    assert "succeeds" in table.log and hacker.bonus == 0


def test_a_check_can_be_catastrophic_for_the_defender_and_the_odds_count_it():
    battle, hacker, _ = scene([HACKER], [CAPTIVE])
    table = check(battle, hacker, "Opposed check", *PROBE[:3], "Catastrophic for Captive", "Roll", 2, 1, 1)
    assert "fails" in table.log
    own, power, resisting = (
        hit_odds(skill_pool(battle.units[u], s)) for u, s in [(0, PROBE[0]), (1, "Power"), (1, PROBE[2])]
    )
    chance = sum(own[a] * power[b] * resisting[c] for a, b, c in product(range(6), repeat=3) if a > b + c)
    assert 1 - options(table, -1)["Roll"].forecast().chart[0] == pytest.approx(chance)


@pytest.mark.parametrize(
    ("name", "says"),
    [
        ("Catastrophic check", "leave out"),
        ("Repeated check", "no check to repeat"),
        ("Synergistic check", "earlier check"),
        ("Remove a quirk", "No quirk is planted"),
        ("Difficult terrain", "not driving or flying"),
    ],
)
def test_a_check_that_cannot_be_made_says_why(name, says):
    battle, hacker, _ = scene([HACKER, CAPTIVE], catastrophic_checks="no")
    assert says in check(battle, hacker, name).log


def test_a_cancelled_check_changes_nothing():
    battle, hacker = scene([HACKER])
    assert check(battle, hacker, "Unopposed check", "Brawl", "Cancel").events == battle.results == []


@pytest.mark.parametrize(("side", "seen"), [(1, ["Hacker rolls"]), (0, [])])
def test_players_see_only_their_own_roll_of_a_hidden_check(side, seen):
    roster = (entrant((HACKER,), 0), entrant((CAPTIVE,), side))
    fight = Fight(GAME, Setup(game=GAME.id, name="Cell", rules={}, seed=1, roster=roster))
    before = len(list(fight.log()))
    fight.submit(MakeCheck(units=(0,), name="Hidden check"))
    for label in PROBE:
        fight.submit(fight.request.pick(next(each for each in fight.request.options if each.label == label)))
    shown = [event.text[:12] for event in list(fight.log())[before:] if event.secrecy != "referee"]
    assert shown == [*seen, "Only the ref"]
    assert isinstance(fight.request, Idle) == (side == 0)


def test_the_player_screen_does_not_give_away_a_hidden_checks_target():
    def screen(target):
        fight = Fight(GAME, Setup(game=GAME.id, name="Vault", rules={}, seed=1, roster=(entrant((HACKER,), 0),)))
        fight.submit(MakeCheck(units=(0,), name="Hidden check"))
        views = []
        for step in ("Silicon Psychology", "A static target", target, "Roll"):
            if step == target:
                fight.submit(Numbered(value=target))
            else:
                fight.submit(fight.request.pick(next(each for each in fight.request.options if each.label == step)))
            views.append(players_view(fight))
        return views

    assert screen(0) == screen(5)


@pytest.mark.parametrize("revealed", [False, True])
def test_the_player_screen_does_not_tell_who_has_a_planted_quirk(revealed):
    def offers(carrier):
        robots = [HACKER, MAKER, MAKER.but(name="Twin"), CAPTIVE]
        robots[carrier] = robots[carrier].but(implant=2)
        roster = [entrant((each,), int(each.name == "Captive")) for each in robots]
        fight = Fight(GAME, Setup(game=GAME.id, name="Lab", rules={}, seed=1, roster=roster))
        fight.submit(*[Reveal(units=(3,))] * revealed, MakeCheck(units=(0,), name="Remove a quirk"))
        return players_view(fight).offers

    assert offers(1) == offers(2) == offers(3)
    assert [each.why_not for each in offers(1)] == [""] * len(offers(1)) != []


def test_the_player_screen_does_not_tell_whether_an_enemy_needs_repair():
    def foe(**gauges):
        mechanic = robot("Skills: Repair +3", name="Mechanic")
        roster = (entrant((mechanic,), 0), entrant((CAPTIVE,), 1, gauges=gauges))
        fight = Fight(GAME, Setup(game=GAME.id, name="Lab", rules={}, seed=1, roster=roster))
        fight.submit(SetEffect(units=(0,), name=TOOLS), MakeCheck(units=(0,), name="Repair"))
        return players_view(fight).offers[1]

    assert foe() == foe(integrity=2) == Offer("Captive")


def test_nothing_gives_away_a_hidden_result_that_is_built_on():
    def offered(resisted):
        battle, hacker, maker, _ = scene([HACKER, MAKER], [CAPTIVE])
        check(battle, hacker, "Hidden check", *PROBE, 2, resisted)
        steps = ("Hacker’s Silicon Psychology", "Program Fabrication", "A static target", 3, "Roll", 3)
        table = check(battle, maker, "Synergistic check", *steps)
        assert ("succeeds" in table.events[0].text, table.events[0].secrecy) == (resisted < 2, "referee")
        return [(each.note, each.forecast and each.forecast()) for _, listed in table.asked for each in listed]

    assert offered(0) == offered(2)


def test_hotshot_adds_a_die_but_no_higher_maximum():
    battle, ace = scene([robot("Skills: Science +4", "Traits: Hotshot (Science)")])
    table = check(battle, ace, "Unopposed check", "Science", "Roll", 6)
    assert (table.pools[0].count, battle.results[0].net) == (6, 5)
    assert hit_odds(skill_pool(ace, "Science")) == pytest.approx([n / 64 for n in (1, 6, 15, 20, 15, 7)])


@pytest.mark.parametrize(("skill", "side", "net"), [("Fidelity", 0, 3), ("Fidelity", 1, 1), ("Brawl", 0, 1)])
def test_respected_and_admired_adds_two_hits_to_interface_checks_with_its_own_team(skill, side, net):
    battle, hero, captive = scene([robot("Traits: Respected and Admired"), CAPTIVE])
    captive.side = side
    battle.muster()
    check(battle, hero, "Opposed check", skill, "Captive", "Fidelity", "Roll", 1, 0)
    assert battle.results[0].net == net


def test_hampering_takes_dice_from_a_whole_family_and_unlinked_driving_is_a_function():
    battle, unit = scene([robot()], hamper_dice="2")[:2]
    GAME.combat.add_effect(battle, unit, "Hampered Function")
    dice = [skill_pool(unit, skill).dice for skill in ("Brawl", "Energy Weapon", "Maneuver (Ground)", "Fidelity")]
    assert dice == [3, 3, 3, 5]
    GAME.combat.add_effect(battle, unit, "Hampered Function")
    assert skill_pool(unit, "Brawl").dice == 1
    unit.form = 1
    assert skill_pool(unit, "Maneuver (Ground)").dice == 7


@pytest.mark.parametrize(
    ("lines", "form", "skill", "allowed"),
    [
        ([], 1, "Repair", False),
        (["Alt Form: Crane [Manipulation tool]", "Traits: No Hands"], 1, "Repair", True),
        (["Traits: No Hand"], 0, "Repair", False),
        (["Traits: No Hand"], 0, "Melee Weapon", True),
        (["Traits: No Hands"], 0, "Melee Weapon", False),
        (["Traits: No Hands, Junkion-Fu"], 0, "Melee Weapon", True),
        (["Traits: No Energy Weapon"], 0, "Energy Weapon", False),
        ([], 1, "Jump", False),
        ([], 0, "Flight", False),
        (["Traits: Flight"], 0, "Flight", True),
    ],
)
def test_which_skills_a_robot_can_use(lines, form, skill, allowed):
    _, unit = scene([robot(*lines)])
    unit.form = form
    assert (not why_not_skill(unit, skill)) == allowed


def test_a_robot_without_hands_can_build_on_an_allys_check():
    battle, hacker, handless = scene([HACKER, robot("Skills: Repair +2", "Traits: No Hands")])
    check(battle, hacker, "Unopposed check", "Fidelity", "Roll", 1)
    steps = ("Hacker’s Fidelity", "Repair", "Nothing: the hits are its strength", "Roll", 1)
    assert "strength 2" in check(battle, handless, "Synergistic check", *steps).log


def test_a_free_roll():
    battle, hacker = scene([HACKER])
    assert check(battle, hacker, "Free roll", 3, 5, 1, [4, 5, 12]).log == "Hacker succeeds: 2 hits against 1"


def test_a_planted_quirk_is_on_the_referees_card_only():
    fight = Fight(GAME, Setup(game=GAME.id, name="T", rules={}, seed=1, roster=[entrant((CAPTIVE.but(implant=2),), 0)]))
    assert "Planted quirk 2" in repr(GAME.combat.card(fight.battle, fight.battle.units[0]))
    assert "Planted quirk" not in repr(players_view(fight))


@pytest.mark.parametrize(
    ("skill", "lines", "usual"),
    [
        ("Silicon Psychology", ["Skills: Chutzpah +3"], "Fidelity"),
        (
            "Silicon Psychology",
            ["Traits: Non-anthropomorphic Robot Form", "Basic OS: User Interface"],
            "User Interface",
        ),
        ("Silicon Psychology", ["Traits: Non-anthropomorphic Robot Form", "Basic OS: Chutzpah"], "Chutzpah"),
        ("Repair", [], "Power"),
        ("Brawl", ["Skills: Evade +1"], "Evade"),
    ],
)
def test_the_usual_resistance_is_proposed(skill, lines, usual):
    battle, hacker, _ = scene([HACKER], [robot(*lines, name="Rival")])
    listed = options(check(battle, hacker, "Opposed check", skill, "Rival", "Cancel"), 2)
    assert next(iter(listed)) == usual
    assert [label for label, each in listed.items() if "the usual" in each.note] == [usual]


def test_the_texts_other_resistances_follow_the_usual_one():
    battle, hacker, _ = scene([HACKER], [robot("Skills: Chutzpah +3", name="Rival")])
    listed = options(check(battle, hacker, "Opposed check", "Silicon Psychology", "Rival", "Cancel"), 2)
    assert list(listed)[:3] == ["Fidelity", "Chutzpah", "User Interface"]


def test_the_roll_of_a_synergistic_check_shows_the_hits_that_it_carries():
    battle, hacker = scene([HACKER])
    check(battle, hacker, "Unopposed check", "Fidelity", "Roll", 2)
    steps = ("Hacker’s Fidelity", "Brawl", "Nothing: the hits are its strength", "Cancel")
    assert options(check(battle, hacker, "Synergistic check", *steps), -1)["Roll"].note == "5d12, 12+, +2 hits"


def test_manipulation_is_resisted_with_five_dice_of_power_whatever_the_damage():
    battle, maker, captive = scene([robot("Skills: Repair +3")], [CAPTIVE])
    captive.damage = 4
    assert check(battle, maker, "Opposed check", "Repair", "Captive", "Power", "Roll", 1, 0).pools[1].count == 5


def test_the_defender_is_shown_its_own_chance():
    battle, hacker, _ = scene([HACKER], [CAPTIVE])
    table = check(battle, hacker, "Opposed check", "Silicon Psychology", "Captive", "Fidelity", "Cancel")
    resists, succeeds = options(table, 2)["Fidelity"].forecast(), options(table, 3)["Roll"].forecast()
    assert resists.figures[0] == ("resists", percent(succeeds.chart[0]))
    assert succeeds.chart[0] < 0.4


@pytest.mark.parametrize("hidden", [(), ("Hidden",)])
def test_resisting_a_program_remembers_its_strength_past_other_checks(hidden):
    maker = robot("Skills: Program Fabrication +3")
    battle, maker, captive = scene([maker], [CAPTIVE])
    check(battle, maker, "Unopposed check", "Program Fabrication", *hidden, "Roll", 4)
    check(battle, maker, "Unopposed check", "Brawl", "Roll", 1)
    asked = []
    table = Script("Cancel")
    table.number = lambda unit, prompt, low, high, default: asked.append(default) or default
    CHECKS["Resist reprogramming"].run(battle, captive, table)
    assert asked == [4]
