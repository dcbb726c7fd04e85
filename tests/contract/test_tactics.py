"""In every game, the rules and the tactics heed what a mission sets: effects, behaviors and changes of side."""

from collections import Counter
from random import Random

import pytest

from robocompanion.analysis.simulation.table import SimulationTable
from robocompanion.core.rules import engine
from robocompanion.core.rules.battle import Cue
from robocompanion.core.rules.events import Kind
from robocompanion.core.rules.questions import Setting
from robocompanion.core.rules.referee_effects import RefereeEffect
from robocompanion.systems import GAME_TITLES, load_game
from tests.support.random_play import RandomTable, assert_in_range, sample_battle

STRIKES_BACK = ("first", "counter", "support")
STYLES = ("default", "casual", "aggressive")


@pytest.fixture(params=list(GAME_TITLES))
def game(request):
    return load_game(request.param)


class Watcher(SimulationTable):
    """Plays the sample battle for some turns. It keeps the events, and holds the tactics to the legal answers."""

    def __init__(self, game, seed, style="default", turns=3):
        matchup = sample_battle(game)
        super().__init__(matchup.line_up(), Random(seed), (game.tactics[style], game.tactics[style]))
        self.game, self.turns, self.events, self.forecasts = game, turns, [], []

    def play(self):
        engine.play(self.game.combat, self.battle, self)
        return self

    def goes_on(self):
        return super().goes_on() and self.battle.turn <= self.turns

    def note(self, describe, /, *args, **kwargs):
        self.events.append(describe(*args, **kwargs))

    def answer(self, question):
        return super().decide(question)

    def decide(self, question):
        answer = self.answer(question)
        if not isinstance(answer, Setting):
            assert answer in [option.value for option in question.options() if not option.why_not]
        return answer

    def attacks(self, side):
        """Those that a side made on its own moves."""
        made = [event for event in self.events if event.kind is Kind.ATTACK and event.how not in STRIKES_BACK]
        return [event for event in made if self.battle.units[event.actor].side == side]


def first_forecast(table):
    """The odds of the first attack that a unit of the party is offered."""

    class Found(Exception):
        pass

    def answer(question):
        for option in question.options() if question.aims and question.unit.side == 0 else ():
            if not option.why_not and option.forecast and (forecast := option.forecast()) and forecast.chart:
                raise Found(forecast)
        # The enemies hold their fire, so that the party is asked the same whatever the dice.
        question.unit.holds_fire = question.unit.side == 1
        quiet = table.game.holding_fire.get(type(question)) if question.unit.side else None
        return quiet(question, table.rng) if quiet else SimulationTable.decide(table, question)

    table.answer = answer
    with pytest.raises(Found) as found:
        table.play()
    return found.value.args[0]


def under(effect, table):
    table.battle.referee_effects = (effect,)
    table.battle.spread_effects()
    return table


@pytest.mark.parametrize(
    "effect",
    [RefereeEffect(name="Smoke", attack=-3, side=0), RefereeEffect(name="Smoke", defense=3, side=1)],
    ids=["attack", "defense"],
)
def test_an_effect_of_the_referees_counts_in_forecasts_and_in_play(game, effect):
    def mean_damage(table):
        return sum(amount * chance for amount, chance in first_forecast(table).chart.items())

    def dealt(tables):
        return sum(unit.dealt for table in tables for unit in table.play().battle.units if unit.side == 0)

    assert mean_damage(under(effect, Watcher(game, 0))) < mean_damage(Watcher(game, 0))
    clear, smoky = ([Watcher(game, seed, turns=2) for seed in range(12)] for _ in range(2))
    for table in clear + smoky:
        table.decide = table.answer
    assert dealt(under(effect, table) for table in smoky) < dealt(clear)


@pytest.mark.parametrize("style", STYLES)
def test_an_indestructible_unit_on_its_last_point_is_left_alone(game, style):
    table = Watcher(game, 0, style, turns=2)
    party = table.battle.standing[0]
    spared, *others = party
    spared.indestructible = True
    gauge = next(each for each in game.combat.card(table.battle, spared).gauges if each.fatal)

    def answer(question):
        game.combat.set_gauge(spared, gauge.key, gauge.minimum + 1)  # An ally may have repaired it.
        return SimulationTable.decide(table, question)

    table.answer = answer
    game.combat.set_gauge(spared, gauge.key, gauge.minimum + 1)
    table.play()
    at_others = [event for event in table.attacks(1) if spared.id not in event.targets]
    assert at_others and (at_others == table.attacks(1) or all(each.out for each in others))


def test_no_hit_destroys_an_indestructible_unit_and_forecasts_say_so(game):
    def weakened(seed):
        table = Watcher(game, seed, turns=4)
        for unit in table.battle.standing[1]:
            unit.indestructible = True
            gauge = next(each for each in game.combat.card(table.battle, unit).gauges if each.fatal)
            game.combat.set_gauge(unit, gauge.key, gauge.minimum + 2)
        return table

    figures = dict(first_forecast(weakened(0)).figures)
    assert [figures[name] for name in ("destroy", "kill") if name in figures] == ["0%"]
    for seed in range(3):
        enemies = [unit for unit in weakened(seed).play().battle.units if unit.side]
        assert {unit.out for unit in enemies} <= {"", "fled"}
        assert 1 in [unit.taken for unit in enemies]


def test_a_side_that_holds_its_fire_never_attacks(game):
    table = Watcher(game, 0)
    for unit in table.battle.standing[0]:
        unit.holds_fire = True
    table.tactics = ({**table.tactics[0], **game.holding_fire}, table.tactics[1])
    actors = {table.battle.units[event.actor].side for event in table.play().events if event.kind is Kind.ATTACK}
    assert actors == {1}


@pytest.mark.parametrize("style", STYLES)
def test_hunters_who_see_only_their_prey_go_for_it(game, style):
    table = Watcher(game, 1, style, turns=2)
    battle = table.battle
    prey = battle.standing[1][-1]

    def answer(question):
        everyone = battle.in_sight
        if question.aims and question.unit.side == 0 and not prey.out:
            battle.in_sight = (everyone[0], [prey])
        try:
            return SimulationTable.decide(table, question)
        finally:
            battle.in_sight = everyone

    table.answer = answer
    assert table.play().attacks(0)[0].targets[0] == prey.id


class Turncoats:
    """A director who moves a random unit to the other side at some cues."""

    def __init__(self, table):
        self.battle, self.rng, self.turned = table.battle, table.rng, 0

    def saw_attack(self, attacker, targets):
        assert all(target.side != attacker.side for target in targets)

    def cue(self, cue, table):
        unit = self.rng.choice(self.battle.units)
        if self.rng.random() < (0.5 if cue is Cue.STRIKE_ENDS else 0.1) and len(self.battle.standing[unit.side]) > 1:
            unit.side = 1 - unit.side
            self.battle.muster()
            self.turned += 1


@pytest.mark.parametrize("style", STYLES)
def test_a_unit_may_change_sides_at_any_cue(game, style):
    for seed in range(2):
        table = Watcher(game, seed, style)
        table.battle.director = director = Turncoats(table)
        assert_in_range(game, table.play().battle)
        assert director.turned


class Onlooker:
    """A director who only counts the attacks that the rules have closed."""

    closed = 0

    def saw_attack(self, attacker, targets):
        self.closed += 1

    def cue(self, cue, table):
        pass


def test_the_director_hears_of_every_kind_of_attack(game):
    attacks = 0
    for seed in range(6):
        table = Watcher(game, seed)
        table.choose = RandomTable(table.battle, table.rng, turns=3).choose
        table.battle.director = director = Onlooker()
        while table.goes_on():
            director.closed, table.events = 0, []
            engine.play_action(game.combat, table.battle, table)
            if any(event.kind is Kind.ATTACK for event in table.events):
                attacks += 1
                assert director.closed, [event.text for event in table.events]
    assert attacks > 20


def test_casual_tactics_spread_their_fire_more_than_the_default(game):
    def on_the_most_attacked(style):
        """Its share of the enemies' attacks."""
        attacked = Counter()
        for seed in range(12):
            table = Watcher(game, seed, style, turns=2)
            table.decide = table.answer
            attacked.update(event.targets[0] for event in table.play().attacks(1))
        return max(attacked.values()) / attacked.total()

    assert on_the_most_attacked("casual") < min(0.45, on_the_most_attacked("default"))
