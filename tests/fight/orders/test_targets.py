import pytest

from robocompanion.core.rules.roster import entrant
from robocompanion.core.words import isolated, with_isolated
from robocompanion.fight.orders.targets import named_units
from robocompanion.fight.views.names import in_brief
from robocompanion.fight.views.players import players_view
from robocompanion.fight.views.referee import prompt
from robocompanion.fight.views.report import markdown
from tests.support.fights import NOOR, RAIDER, fight_of, sample

LANCERS = ["Lancer Mk 2 1", "Lancer Mk 2 2", "Lancer Mk 2 3"]


def named(name, side=1):
    pilot, *machine = sample(RAIDER)
    return entrant((pilot.but(name=name), *machine), side)


@pytest.fixture(scope="module")
def battle():
    names = ["Lancer Mk 2", "Drone", "Tank"] * 3 + ["Okoro, Ines", "Okoro, Pia", "Zoé", "RX-78", "Unit 7 Alpha"]
    return fight_of([NOOR], [], *map(named, names)).battle


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("lancer 2", ["Lancer Mk 2 2"]),
        ("lancer mk 2 2", ["Lancer Mk 2 2"]),
        ("lancer 2-3", LANCERS[1:]),
        ("lancer mk 2 1, 3", LANCERS[::2]),
        ("lancer mk 2", LANCERS),
        ("lancer", LANCERS),
        ("Okoro, Ines", ["Okoro, Ines"]),
        ("okoro,p", ["Okoro, Pia"]),
        ("okoro", ["Okoro, Ines", "Okoro, Pia"]),
        ("okoro, zoe", ["Okoro, Ines", "Okoro, Pia", "Zoé"]),
        ("tank 2, Okoro, Ines, drone 1", ["Drone 1", "Okoro, Ines", "Tank 2"]),
        ("drone 1, 3", ["Drone 1", "Drone 3"]),
        ("drone 1, 2-3, tank 1; 3", ["Drone 1", "Drone 2", "Drone 3", "Tank 1", "Tank 3"]),
        ("drone 1, 9", ["Drone 1"]),
        ("zoe", ["Zoé"]),
        ("rx-78", ["RX-78"]),
        ("unit 7", ["Unit 7 Alpha"]),
    ],
)
def test_an_order_reaches_only_the_units_that_are_named(battle, typed, names):
    assert sorted(battle.units[each].name for each in named_units(battle, typed)) == names


def test_the_names_of_any_two_units_mean_those_two(battle):
    for one in battle.units:
        for other in battle.units:
            assert named_units(battle, f"{one.name}, {other.name}") == {one.id, other.id}


def test_names_that_are_written_from_the_right_are_isolated_where_they_are_shown_and_copied():
    fight = fight_of([], [], named("ליאת", 0), named("عقرب"))
    assert "\u2068ליאת\u2069" in prompt(fight.request, fight.battle)
    while not any("attacks" in event.text for event in fight.log()):
        fight.submit(fight.request.pick(next(each for each in fight.request.options if not each.why_not)))
    attack = next(event for event in fight.log() if "attacks" in event.text)
    line = "\u2068ליאת\u2069 attacks \u2068عقرب\u2069"
    assert in_brief(in_brief(attack, fight.battle), fight.battle).text.startswith(line)
    assert all(line in markdown(fight, "Test", for_players) for for_players in (False, True))


def test_a_name_within_another_is_not_isolated_twice():
    assert with_isolated("ליאת 2 and ליאת", ["ליאת", "ליאת 2", ""]) == f"{isolated('ליאת 2')} and {isolated('ליאת')}"
    assert isolated("Zoé") == "Zoé"


def test_the_player_screen_isolates_the_names_in_its_options():
    fight = fight_of([], [], named("ליאת", 0), named("عقرب"), named("Zed"))
    fight.submit(fight.request.pick(fight.request.options[0]))
    assert [offer.label for offer in players_view(fight).offers] == [isolated("عقرب"), "Zed"]
