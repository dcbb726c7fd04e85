"""What every game must do, whatever its rules."""

from random import Random

import pytest

from robocompanion.analysis.simulation.matchup import Matchup
from robocompanion.analysis.simulation.reopen_battle import as_fight
from robocompanion.analysis.simulation.table import SimulationTable
from robocompanion.core.errors import UserError
from robocompanion.core.rules import engine
from robocompanion.core.rules.referee_effects import RefereeEffect
from robocompanion.core.rules.roster import entrant
from robocompanion.core.sheets.sheet import pair
from robocompanion.fight.play.checkpoint import save_battle
from robocompanion.fight.play.history import Fight
from robocompanion.fight.play.moments import Moment
from robocompanion.fight.play.requests import Choice, Idle
from robocompanion.files.samples import sample_documents
from robocompanion.systems import GAME_TITLES, load_game
from tests.support.random_play import (
    RandomTable,
    assert_in_range,
    proposal,
    random_answer,
    random_fight,
    random_override,
    random_roster,
    random_rules,
    samples,
)


@pytest.fixture(params=GAME_TITLES)
def game(request):
    return load_game(request.param)


def shown(fight):
    labels = [entry.label for entry in fight.request.entries] if isinstance(fight.request, Choice) else []
    return save_battle(fight.battle), type(fight.request), labels, list(fight.log())


def test_a_game_goes_by_the_id_and_title_that_it_is_listed_under(game):
    assert load_game(game.id) is game and game.title == GAME_TITLES[game.id]


def test_samples_are_legal_and_read_back(game):
    for unit in samples(game.id):
        assert all(review.legal for review in game.review(unit, game.rules())), unit[0].name
        assert pair(game.stat_block.read("\n\n".join(map(game.stat_block.write, unit))).sheets, game.kinds) == [unit]
        assert all(game.description.of(unit, game.rules()))
    assert sample_documents(game, "campaign")[-1].type == "encounter"


def test_new_sheets_can_be_reviewed_alone_and_together(game):
    unit = game.editing.new_unit(game.rules())
    assert len(game.review(unit, game.rules())) == len(game.kinds)
    assert all(len(game.review((sheet,), game.rules())) == 1 for sheet in unit)


def test_random_legal_play_ends_with_every_value_in_range(game):
    ended = 0
    for seed in range(25):
        rng = Random(seed)
        matchup = Matchup(game.id, random_roster(samples(game.id), rng), random_rules(game, rng))
        battle = matchup.line_up()
        engine.play(game.combat, battle, RandomTable(battle, rng, turns=50))
        assert_in_range(game, battle)
        ended += battle.over and any(unit.dealt for unit in battle.units)
    assert ended >= 15


@pytest.mark.parametrize("seed", range(4))
def test_a_fight_reloaded_at_every_question_equals_one_never_interrupted(game, seed):
    rng = Random(seed)
    steady = random_fight(game, rng)
    reloaded = Fight(game, steady.setup, steady.moments, 0)
    for _ in range(50):
        interfere = isinstance(steady.request, Idle) or rng.random() < 0.15
        entry = random_override(steady, rng) if interfere else random_answer(steady.request, rng)
        try:
            steady.submit(entry)
        except UserError:
            assert interfere  # An override that would change nothing is refused.
            continue
        reloaded.submit(entry)
        last = Moment.model_validate_json(reloaded.moments[-1].model_dump_json())
        reloaded = Fight(game, reloaded.setup, [*reloaded.moments[:-1], last], reloaded.position)
        assert shown(reloaded) == shown(steady)
        assert_in_range(game, steady.battle)


def test_undo_then_redo_changes_nothing_and_the_same_choice_brings_the_same_dice(game):
    rng = Random(7)
    fight = random_fight(game, rng)
    while not fight.battle.over and fight.position < 30:
        before, answer = shown(fight), random_answer(fight.request, rng)
        fight.submit(answer)
        after = shown(fight)
        fight.undo()
        assert shown(fight) == before
        fight.redo()
        assert shown(fight) == after
        fight.undo()
        fight.submit(answer)
        assert shown(fight) == after


def test_every_legal_option_has_a_sound_forecast_and_tactics_propose_a_legal_one(game):
    forecasts = 0
    for seed in range(4):
        rng = Random(seed)
        fight = random_fight(game, rng)
        while not fight.battle.over and fight.position < 20:
            if isinstance(choice := fight.request, Choice):
                before = save_battle(fight.battle)
                for tactics in game.tactics:
                    proposed = proposal(fight, choice, tactics)
                    assert proposed in choice.settings or not proposed.why_not
                for option in choice.options:
                    forecast = not option.why_not and option.forecast and option.forecast()
                    if forecast and forecast.chart:
                        forecasts += 1
                        assert sum(forecast.chart.values()) == pytest.approx(1)
                assert save_battle(fight.battle) == before
            fight.submit(random_answer(fight.request, rng))
    assert forecasts


@pytest.mark.parametrize("tactics", ["default", "casual", "aggressive"])
def test_a_simulated_battle_opens_as_the_same_fight(game, tactics):
    for seed in range(3):
        rng = Random(seed)
        matchup = Matchup(game.id, random_roster(samples(game.id), rng), random_rules(game, rng), (tactics, tactics))
        winner, battle, _ = matchup.play(seed, 5)
        fight = as_fight(matchup, seed, 5, "WindowTable")
        assert fight.battle.winner == winner
        if battle.over:
            gauges = [[game.combat.card(each, unit).gauges for unit in each.units] for each in (battle, fight.battle)]
            assert gauges[0] == gauges[1]


def test_generated_units_are_legal_named_and_can_fight(game):
    generator, rules = game.generator, game.rules()
    for role in generator.roles:
        for points in (generator.budgets[0], generator.default_points, generator.budgets[-1]):
            unit = generator.generate(role, points, Random(points), rules)
            assert unit == generator.generate(role, points, Random(points), rules)
            for each in (unit, generator.resize(unit, generator.default_points, Random(1), rules)):
                problems = [problem for review in game.review(each, rules) for problem in review.problems]
                assert [problem for problem in problems if problem.severity != "hint"] == []
                assert each[0].name and game.combat.build(each, rules)


def test_starting_values_are_held_to_the_gauges_that_a_unit_has_now(game):
    unit, rules = samples(game.id)[0], game.rules()
    build = game.combat.build(unit, rules)
    fresh = engine.line_up(game.combat, [entrant(unit, 0)], [build], rules, ("A", "B"))
    keys = [gauge.key for gauge in game.combat.card(fresh, fresh.units[0]).gauges] + ["gone"]
    for value in (-9999, 9999):
        battle = engine.line_up(
            game.combat, [entrant(unit, 0, gauges=dict.fromkeys(keys, value))], [build], rules, ("A", "B")
        )
        assert_in_range(game, battle)
        assert all(
            gauge.value > gauge.minimum for gauge in game.combat.card(battle, battle.units[0]).gauges if gauge.fatal
        )


class LoadedTable(SimulationTable):
    """Every die shows its highest face and succeeds, and the first option is taken."""

    def __init__(self, battle):
        super().__init__(battle, Random(0), ({}, {}))
        self.events = []

    def roll(self, unit, label, count, sides, *args, **kwargs):
        return [sides] * count

    def successes(self, unit, label, count, *args, **kwargs):
        return count

    def choose(self, question):
        return question.options()[0].value

    def note(self, describe, /, *args, **kwargs):
        self.events.append(describe(*args, **kwargs))


def test_a_free_roll_uses_the_referees_bonus_once(game):
    battle = Matchup(game.id, [entrant(samples(game.id)[0], side) for side in (0, 1)], game.rules()).line_up()
    unit, table = battle.units[0], LoadedTable(battle)
    unit.bonus = 2
    for _ in range(2):
        next(check for check in game.combat.checks if check.name == "Free roll").run(battle, unit, table)
    with_bonus, without = (event.scores[0].total for event in table.events)
    assert (with_bonus - without, unit.bonus) == (2, 0)


def test_a_card_shows_what_the_referee_has_given_a_unit(game):
    battle = Matchup(game.id, [entrant(samples(game.id)[0], side) for side in (0, 1)], game.rules()).line_up()
    ours, theirs = battle.units
    plain = [game.combat.card(battle, unit).tags for unit in battle.units]
    ours.bonus, ours.ally = 2, True
    game.combat.add_effect(battle, ours, "Marked")
    battle.referee_effects = (RefereeEffect(name="Smoke", attack=-1, side=0, last_turn=3),)
    # A fixed tag may show a figure that these have changed, such as its dice.
    tags = [tag for tag in game.combat.card(battle, ours).tags if not tag.fixed]
    added = {tag.label.split()[0]: tag for tag in tags if tag not in plain[0]}
    assert list(added) == ["Ally", "Marked", "Smoke", "+2"]
    assert added["Smoke"].about == f"From the referee, −1 to attack, until {battle.turn_name.lower()} 3 ends."
    assert game.combat.card(battle, theirs).tags == plain[1]
