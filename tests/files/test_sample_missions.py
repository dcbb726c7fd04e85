import pytest

from robocompanion.analysis.simulation.matchup import Matchup
from robocompanion.analysis.simulation.report import Report
from robocompanion.analysis.verdict import DIFFICULTIES
from robocompanion.fight.encounter import Encounter
from robocompanion.fight.mission.problems import problems
from robocompanion.files.sample_missions import sample_missions, samples_with_missions
from robocompanion.store.documents import Campaign, new_campaign
from robocompanion.store.encounters import roster_of
from robocompanion.systems import GAME_TITLES, load_game

CLASSIC = {"edition": "classic"}


def matchups(library, game, changes=None):
    """Each sample mission by its name, for casual play on both sides."""
    campaign = new_campaign(Campaign(name="Campaign", game=game.id))
    rules = game.rules(changes)
    documents = samples_with_missions(game, campaign.id, rules)
    library.history.change("Start", [campaign, *documents])
    encounters = [each.read(Encounter) for each in documents if each.type == "encounter"]
    assert encounters.pop().name == "Sample battle"
    return {
        each.name: Matchup(game.id, roster_of(library, game, each), rules, ("casual",) * 2, mission=each.mission)
        for each in encounters
    }


def played(matchup, battles, seed=1):
    report = Report()
    for number in range(battles):
        winner, battle, _ = matchup.play(seed, number)
        report.record(number, winner, battle)
    return report


@pytest.mark.parametrize(("game_id", "changes"), [*((each, {}) for each in GAME_TITLES), ("iwaku", CLASSIC)])
def test_the_sample_missions_are_sound_and_about_as_hard_as_they_are_meant_to_be(library, game_id, changes):
    game = load_game(game_id)
    prepared = matchups(library, game, changes)
    assert len(prepared) == (3 if (game_id, changes) == ("iwaku", {}) else 1)
    for sample in sample_missions(game, changes):
        matchup = prepared[sample.name]
        director = matchup.direct(matchup.line_up())
        assert problems(director) == []
        reviews = [review for each in matchup.roster for review in game.review(game.unit(each), game.rules(changes))]
        assert [each for review in reviews for each in review.problems if each.severity == "error"] == []
        # So few battles catch only a gross change, such as a mission that can no longer be won.
        assert played(matchup, 12).win_chance >= DIFFICULTIES[sample.difficulty].chance - 0.35


def test_the_classic_mission_changes_the_partys_narration_dice(library):
    matchup = matchups(library, load_game("iwaku"), CLASSIC)["Dead Air"]
    for number in range(6):
        _, battle, _ = matchup.play(1, number)
        jammed = any(not unit.out for unit in battle.units if unit.name.startswith("Picket Drone"))
        assert {unit.granted for unit in battle.standing[0]} <= {8 if jammed else 12}
