import pytest

from robocompanion.core.rules.roster import entrant
from robocompanion.core.sheets.sheet import Look
from robocompanion.fight.orders.overrides import (
    BringIn,
    GiveMove,
    GrantBonus,
    Note,
    Reveal,
    SetDice,
    SetEffect,
    SetGauge,
    SetHidden,
    TakeOut,
)
from robocompanion.fight.play.requests import Roll, Rolled
from robocompanion.fight.views.players import players_view
from robocompanion.fight.views.referee import Offer
from robocompanion.fight.views.report import markdown
from robocompanion.systems.iwaku.sheets.models import AddOn
from tests.support.fights import BRAM, INES, NOOR, RAIDER, SABLE, YUI, fight_of, pick, sample
from tests.support.iwaku_rules import gun, unit


def views_of_an_exchange(armor, rank, *unseen):
    """The same things are seen to happen at the table, whatever the enemy's sheet says."""
    pilot, mecha = sample(RAIDER)
    mecha = mecha.but(look=Look(parts=("drone/pod",)))
    functions = tuple(each.model_copy(update={"rank": rank}) for each in mecha.functions)
    enemy = entrant(
        (pilot, mecha.model_copy(update={"name": f"Mk {armor}", "armor": armor, "functions": functions})), 1
    )
    fight = fight_of([BRAM, NOOR], [], *unseen, enemy, enemy)
    first = len(unseen) + 2
    fight.submit(SetDice(typed=(True, True)))
    fight.submit(SetGauge(units=(first,), key="morale", value=rank), Note(text=f"It has {armor} armor"))
    fight.submit(GrantBonus(units=(first + 1,), amount=rank), SetEffect(units=(first,), name=f"Mode {rank}"))
    views = [players_view(fight)]
    for step in ("Piston Hammer", "Scrap Raider 1", 3, "Counterattack", 1, 2, 1):
        if isinstance(step, str):
            pick(fight, step)
        else:
            hits = fight.request.hits
            faces = [hits[0] if at < step else 6 for at in range(fight.request.count)]
            fight.submit(Rolled(faces=faces))
        views.append(players_view(fight))
    assert not isinstance(fight.request, Roll)
    return views, markdown(fight, "Test", for_players=True)


@pytest.mark.parametrize(
    "unseen", [(), (entrant(sample(SABLE), 1, hidden=True), entrant(sample(RAIDER), 1, arrives=3))], ids=["none", "two"]
)
def test_it_is_identical_whatever_the_hidden_values_are(unseen):
    views, log = views_of_an_exchange(9, 3)
    assert "hits Scrap Raider 1" in log
    assert any(view.offers for view in views)
    assert views_of_an_exchange(14, 5, *unseen) == (views, log)


def test_a_reveal_shows_that_enemys_gauges_and_forecast_only():
    fight = fight_of([BRAM], [RAIDER, SABLE])
    pick(fight, "Piston Hammer")
    fight.submit(Reveal(units=(2,)))
    view = players_view(fight)
    assert [bool(unit.card.gauges) for unit in view.units] == [True, False, True]
    assert [(offer.label, bool(offer.forecast)) for offer in view.offers] == [(RAIDER, False), (SABLE, True)]
    assert not any(offer.forecast for offer in players_view(fight, forecasts=False).offers)


def offers_of(fight):
    return {offer.label: offer for offer in players_view(fight).offers}


def test_players_see_their_own_costs_and_what_is_barred_while_the_enemy_is_unknown():
    offers = offers_of(fight_of([INES], [RAIDER]))
    assert offers["Storm Blade"].why_not == "Locked until the mecha transforms"
    assert (offers["Concentration"].note, offers["Concentration"].why_not) == ("1 SP", "")
    assert not any(offer.forecast for offer in offers.values())
    assert offers_of(fight_of([BRAM], [RAIDER]))["Guts"].why_not == "No armor to regain"


@pytest.mark.parametrize("secret", [0, 1])
def test_no_option_is_explained_while_one_of_the_party_is_kept_secret(secret):
    fight = fight_of([YUI, BRAM], [RAIDER])
    fight.submit(Reveal(units=(secret,), revealed=False))
    assert {(each.note, each.why_not) for each in players_view(fight).offers} == {("", "")}


def test_a_counterattack_does_not_tell_whether_the_attack_is_long_ranged():
    def counter(*add_ons, revealed=False):
        fight = fight_of([], [], entrant(unit("A"), 0), entrant(unit("B", gun(*add_ons)), 1))
        if revealed:
            fight.submit(Reveal(units=(1,)))
        pick(fight, "Pass", "Gun")
        return offers_of(fight)["Counterattack with Gun"]

    assert counter() == counter(AddOn.LONG_RANGED)
    assert counter().note == "6 dice at rank 3 | Guard, 6 dice at rank 3"
    assert not counter(AddOn.LONG_RANGED).why_not
    known = counter(AddOn.LONG_RANGED, revealed=True)
    assert known.why_not == "Gun is Long-Ranged"


def test_a_secret_option_shows_only_its_label():
    fight = fight_of([BRAM], [RAIDER])
    fight.submit(Reveal(units=(1,)))
    assert players_view(fight).offers[0].forecast
    fight.request.options[0].secret = True
    assert players_view(fight).offers[0] == Offer("Piston Hammer")


def test_a_unit_that_hides_leaves_the_cards_and_the_log():
    fight = fight_of([BRAM], [RAIDER, SABLE])
    pick(fight, "Piston Hammer", SABLE)
    assert SABLE in repr(players_view(fight))
    fight.submit(SetHidden(units=(2,), hidden=True))
    assert SABLE not in repr(players_view(fight))


def test_a_roll_made_for_a_hidden_ally_is_not_heard():
    fight = fight_of([BRAM], ["Standard Bearer"], entrant(sample(SABLE), 1, hidden=True))
    pick(fight, "Pass", "War Banner")
    assert any("rolls War Banner" in event.text for event in fight.log())
    assert "War Banner" not in repr(players_view(fight))


def test_a_long_name_leaves_room_for_what_happened():
    admiral = entrant(sample(RAIDER), 1, name="Grand Admiral Maximiliana of the Seventh Fleet")
    fight = fight_of([BRAM], [], admiral, admiral)
    pick(fight, "Piston Hammer", f"{admiral.name} 2")
    assert f"{BRAM} attacks Grand Admiral Ma… 2 with Piston Hammer" in [each.text for each in players_view(fight).log]
    assert f"{admiral.name} 2 with" in markdown(fight, "Test", for_players=True)


def test_the_screen_waits_for_a_hidden_enemy_as_for_any_other():
    fight = fight_of([BRAM], [RAIDER], entrant(sample(SABLE), 1, hidden=True))
    pick(fight, "Pass")
    before = players_view(fight)
    pick(fight, "Pass")
    assert fight.request.unit.name == SABLE
    view = players_view(fight)
    assert (view.prompt, view.heading, view.units) == ("Waiting for the referee", before.heading, before.units)


def test_no_forecast_names_an_ally_in_hiding():
    fight = fight_of([YUI, BRAM], [RAIDER], entrant(sample(SABLE), 0, hidden=True, gauges={"armor": 1}))
    fight.submit(Reveal(units=(2,)), SetGauge(units=(1,), key="armor", value=-1, relative=True))
    assert any(
        ("at", SABLE) in each.forecast().figures for each in fight.request.options if each.label == "Drone Swarm"
    )
    assert SABLE not in repr(players_view(fight))


def test_reinforcements_leave_no_gap_in_the_numbers_for_those_still_unseen():
    unseen = [entrant(sample(RAIDER), 1, **how) for how in ({"hidden": True}, *({"arrives": n} for n in (0, 3, 2)))]
    fight = fight_of([BRAM], [RAIDER], *unseen)
    assert [unit.name.removeprefix(RAIDER) for unit in fight.battle.units[1:]] == ["", " 5", " 4", " 3", " 2"]


def test_a_unit_hidden_in_mid_attack_is_not_named():
    fight = fight_of([BRAM], [SABLE])
    fight.submit(SetDice(typed=(True, True)))
    pick(fight, "Piston Hammer")
    fight.submit(SetHidden(units=(1,), hidden=True))
    assert fight.battle.units[1].hidden
    assert SABLE not in repr(players_view(fight))


def test_no_reinforcement_is_shown_before_it_arrives():
    fight = fight_of([BRAM], [RAIDER], entrant(sample(SABLE), 1, hidden=True), entrant(sample(YUI), 1, arrives=2))
    pick(fight, "Pass", "Pass")
    assert (fight.request.unit.name, fight.battle.turn) == (SABLE, 1)
    assert YUI not in repr(players_view(fight))
    pick(fight, "Pass")
    assert YUI in repr(players_view(fight))


def raiders(fight):
    return [unit.name.removeprefix(RAIDER).strip() for unit in fight.battle.units[1:]]


@pytest.mark.parametrize("away", [{"hidden": True}, {"arrives": 0}])
@pytest.mark.parametrize("in_sight", [[SABLE], [RAIDER], [RAIDER, RAIDER]])
@pytest.mark.parametrize("added", [1, 2])
def test_copies_that_are_added_are_numbered_as_if_none_were_unseen(away, in_sight, added):
    raider, views = entrant(sample(RAIDER), 1), []
    for unseen in (0, 2):
        fight = fight_of([BRAM], in_sight, *[raider.but(**away)] * unseen)
        fight.add([raider] * added)
        fight.add([raider.but(**away)] * unseen + [raider.but(**away)])
        views.append(players_view(fight))
        assert len(set(raiders(fight))) == len(raiders(fight))
    assert views[0] == views[1]


@pytest.mark.parametrize(
    ("away", "appear"),
    [({"hidden": True}, SetHidden(units=(4,), hidden=False)), ({"arrives": 0}, BringIn(units=(4,)))],
)
def test_a_copy_that_appears_out_of_order_takes_the_next_number(away, appear):
    fight = fight_of([BRAM], [RAIDER, RAIDER], *[entrant(sample(RAIDER), 1, **away)] * 2)
    fight.submit(TakeOut(units=(1,), how="fled"), GiveMove(units=(4,)))
    fight.submit(appear)
    assert raiders(fight) == ["1", "2", "4", "3"]
    assert f"{RAIDER} 4 is now called {RAIDER} 3" in markdown(fight, "Test", for_players=False)
    assert f"{RAIDER} 4" not in markdown(fight, "Test", for_players=True) + repr(players_view(fight))
    fight.undo()
    assert raiders(fight) == ["1", "2", "3", "4"]


def test_a_copy_that_has_been_seen_keeps_its_number_while_it_hides():
    fight = fight_of([BRAM], [RAIDER, RAIDER])
    fight.submit(SetHidden(units=(2,), hidden=True))
    fight.add([entrant(sample(RAIDER), 1)])
    fight.submit(SetHidden(units=(2,), hidden=False))
    assert raiders(fight) == ["1", "2", "3"]
