"""Trials, what a unit fights like, and advice."""

from pathlib import Path
from statistics import fmean

import pytest

from robocompanion.analysis import strength
from robocompanion.analysis.advice import Round, advise
from robocompanion.analysis.simulation.simulator import Simulator
from robocompanion.analysis.strength import fights_like
from robocompanion.analysis.trials import (
    Ordinary,
    Rival,
    Trial,
    TrialOutcome,
    in_encounter,
    is_support,
    ordinary_build,
    play,
    play_all,
    win_chance,
)
from robocompanion.core.errors import UserError
from robocompanion.core.rules.roster import entrant
from robocompanion.core.sheets.sheet import pair
from robocompanion.fight.encounter import Encounter
from robocompanion.systems import GAME_TITLES, load_game
from robocompanion.systems.iwaku.game import GAME
from robocompanion.systems.iwaku.odds.face_off import REFERENCE_OPPONENT
from robocompanion.systems.iwaku.review.improvements import improvements
from robocompanion.systems.iwaku.sheets.models import AddOn, FunctionKind, Mecha, Pilot
from tests.support.iwaku_rules import CLASSIC, fn, guard, gun, trait, unit

RULES, ONE_CORE = GAME.rules(), Simulator(1)
TROOPER = REFERENCE_OPPONENT


@pytest.fixture
def briefly(monkeypatch):
    monkeypatch.setattr(strength, "FEW", 4)
    monkeypatch.setattr(strength, "MANY", 16)


def test_a_unit_wins_half_its_duels_against_unseen_builds_of_what_it_fights_like():
    found = fights_like(GAME, TROOPER, RULES, ONE_CORE)
    unseen = play(Trial(GAME.id, RULES, TROOPER, Ordinary(found.points), seed=9), range(1000, 1200))
    assert fmean(unseen) / TrialOutcome.WIN == pytest.approx(0.5, abs=0.12)
    assert 0 < found.margin < found.points / 4


@pytest.mark.parametrize(("game_id", "changes"), [*((each, {}) for each in GAME_TITLES), ("iwaku", CLASSIC)])
def test_in_every_game_a_larger_build_fights_like_more(briefly, game_id, changes):
    game = load_game(game_id)
    rules, usual = game.rules(changes), game.generator.default_points
    small, large = (
        fights_like(game, ordinary_build(game, each, 0, rules), rules, ONE_CORE) for each in (usual // 2, usual)
    )
    assert small.points < large.points


def test_a_unit_off_the_scale_is_said_to_be(briefly, monkeypatch):
    assert fights_like(GAME, (Mecha(),), RULES, ONE_CORE).figure == "under 5"
    monkeypatch.setattr(GAME.generator, "budgets", range(5, 9))
    assert fights_like(GAME, TROOPER, RULES, ONE_CORE).in_full(GAME.generator) == "over 8 points"


def test_free_traits_fight_like_far_more_than_they_cost(briefly):
    text = (Path(__file__).parents[1] / "cases" / "builds" / "free-traits.txt").read_text("utf-8")
    [zero] = pair(GAME.stat_block.read(text).sheets, GAME.kinds)
    assert (GAME.generator.points(zero, RULES), fights_like(GAME, zero, RULES, ONE_CORE).points > 30) == (0, True)


def test_a_pilot_alone_has_no_strength():
    with pytest.raises(UserError, match="needs a mecha"):
        fights_like(GAME, (Pilot(),), RULES, ONE_CORE)


@pytest.mark.parametrize(
    ("function", "supports"),
    [
        (fn(FunctionKind.REPAIR_OTHERS, "Kit"), True),
        (fn(FunctionKind.MORALE_RAISE, "Song"), True),
        (guard(AddOn.SUPPORT_DEFENSE), True),
        (fn(FunctionKind.REPAIR_SELF, "Kit"), False),
        (fn(FunctionKind.MORALE_ATTACK, "Dirge"), False),
    ],
)
def test_a_support_unit_is_one_that_aids_its_allies(function, supports):
    assert is_support(GAME, unit("A", function), RULES) == supports


@pytest.mark.parametrize("in_squad", [False, True])
def test_each_opponent_is_met_from_both_sides_and_a_squad_has_the_same_company(in_squad):
    seatings = [Ordinary(12, in_squad).seat(GAME, RULES, TROOPER, number) for number in (4, 5)]
    first, second = (
        [[each.sheets for each in matchup.roster if each.side == at] for at in (side, 1 - side)]
        for matchup, side in seatings
    )
    assert ([each.side for each in seatings], first) == ([0, 1], second)
    assert (first[0][0], first[0][1:], len(first[0])) == (entrant(TROOPER, 0).sheets, first[1][1:], 1 + in_squad)


def test_outcomes_are_the_same_on_any_number_of_cores():
    trial = Trial(GAME.id, RULES, TROOPER, Ordinary(12))
    with Simulator(2, beside_window=True) as simulator:
        assert play_all([trial], range(40), simulator) == [play(trial, range(40))]


def test_in_an_encounter_a_unit_takes_its_own_place_or_joins_the_first_side():
    roster = [entrant(unit("A"), 0), entrant(TROOPER, 1), entrant(TROOPER, 1)]
    tougher = TROOPER[0], TROOPER[1].but(armor=30)
    matchup, side = in_encounter(GAME, RULES, TROOPER, Encounter(), roster).seat(GAME, RULES, tougher, 0)
    assert (side, [each.armor for each in matchup.builds]) == (1, [20, 30, 30])
    matchup, side = in_encounter(GAME, RULES, unit("New"), Encounter(), roster).seat(GAME, RULES, unit("New"), 0)
    assert (side, [each.side for each in matchup.roster]) == (0, [0, 1, 1, 0])


def test_the_first_pick_mends_the_weak_spot_and_gains_what_it_promised():
    rifle, plating = TROOPER[1].functions
    blunt = TROOPER[0].but(offensive=10, defensive=6), TROOPER[1].but(functions=(rifle.but(rank=1), plating))
    against = Rival(TROOPER)
    labels = "Defensive +1", "Offensive +1", "Repair +1", "Armor +2", "Energy +3", "Rifle: rank +1"
    cheap = [each for each in improvements(blunt, RULES) if each.label in labels]
    rounds = Round(16, 100), Round(200, 2)
    first, last = advise(GAME, blunt, RULES, cheap, against, ONE_CORE, rounds=rounds)
    best = last.suggestions[0]
    assert (best.improvement.label, len(last.suggestions), first.battles) == ("Rifle: rank +1", 2, 16)
    before, after = (
        win_chance(play(Trial(GAME.id, RULES, each, against, seed=9), range(300)))
        for each in (blunt, best.improvement.unit)
    )
    assert after - before == pytest.approx(best.gain, abs=0.1)


def test_advice_stops_when_it_is_cancelled():
    def cancel(done, total):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        next(advise(GAME, TROOPER, RULES, improvements(TROOPER, RULES), Rival(TROOPER), ONE_CORE, cancel))


def test_advice_weighs_every_sort_of_purchase_and_none_that_is_illegal_or_flagged():
    own = unit("A", gun(en=2), traits=[trait("Eye", 2, "Gun", morale=1)])
    found = {each.label: each for each in improvements(own, RULES)}
    wanted = {"Flash", "Morale Gain: battle start", "Trait Eye: score +1", "Gun: 1EN less", "Trait Eye: 1MOR less"}
    assert wanted <= set(found)
    assert found["Morale Gain: battle start"].points == 0
    for each in found.values():
        assert all(review.legal and not review.flags for review in GAME.review(each.unit, RULES)), each.label
    assert "Rifle: rank +1" not in [each.label for each in improvements(TROOPER, RULES)]  # Rank 5 needs a requirement.
