"""Random legal play, for any game."""

from functools import cache

from robocompanion.analysis.simulation.matchup import Matchup
from robocompanion.analysis.simulation.table import SimulationTable
from robocompanion.core.rules.roster import entrant
from robocompanion.fight.mission import editing, model
from robocompanion.fight.mission.cast import SIDE_NAMES
from robocompanion.fight.mission.director import director_of
from robocompanion.fight.mission.orders import AddEvent, FireEvent, PressButton, SkipEvent
from robocompanion.fight.orders import overrides
from robocompanion.fight.play.autopilot import Autopilot
from robocompanion.fight.play.history import Fight, Setup
from robocompanion.fight.play.requests import Choice, Number, Numbered, Roll, Rolled
from robocompanion.files.samples import ENEMIES, PARTY, sample_units
from robocompanion.systems import load_game


@cache
def samples(game_id):
    return [unit for folder in (PARTY, ENEMIES) for unit in sample_units(load_game(game_id), folder)]


@cache
def sample_battle(game):
    """The sample party against the sample encounter's enemies."""
    enemies = {unit[0].name: unit for unit in sample_units(game, ENEMIES)}
    foes = [enemies[name] for name, count in game.sample_enemies.items() for _ in range(count)] or enemies.values()
    roster = [entrant(unit, side) for side, units in enumerate((sample_units(game, PARTY), foes)) for unit in units]
    return Matchup(game.id, roster, game.rules())


def random_roster(units, rng, most=3):
    roster = [entrant(rng.choice(units), side) for side in (0, 1) for _ in range(rng.randint(1, most))]
    if rng.random() < 0.3:
        roster.append(entrant(rng.choice(units), 1, **rng.choice([{"hidden": True}, {"arrives": 2}])))
    return roster


def random_rules(game, rng):
    """Any switch that the samples can be played under."""
    switches = [rule for rule in game.house_rules if rule.choices and rule.name != "edition"]
    return game.rules({rule.name: rng.choice(rule.choices)[0] for rule in switches})


def random_fight(game, rng):
    roster = random_roster(samples(game.id), rng, most=2)
    rules = random_rules(game, rng)
    return Fight(game, Setup(game=game.id, name="Test", rules=rules, seed=rng.randrange(1000), roster=tuple(roster)))


def proposal(fight, choice, tactics="default"):
    return Autopilot(fight.battle, fight.setup.seed, fight.game.tactics[tactics]).pick(choice)


def random_option(options, rng):
    """Leans toward the top of the list, where the attacks are, so that battles end."""
    legal = [option for option in options if not option.why_not]
    return legal[0] if rng.random() < 0.4 else rng.choice(legal)


def random_answer(request, rng):
    if isinstance(request, Number):
        return Numbered(value=rng.randint(request.low, min(request.high, request.default + 3)))
    if isinstance(request, Roll):
        return Rolled(faces=[rng.randint(1, request.sides) for _ in range(request.count)])
    assert isinstance(request, Choice)
    if request.settings and rng.random() < 0.1:
        return request.pick(rng.choice(request.settings))
    return request.pick(random_option(request.options, rng))


def random_event(director, rng):
    """Made of what the sentence editor offers."""
    names = [*SIDE_NAMES, *(name for each in editing.nameables(director) for name in (each.name, *each.copies))]
    when = rng.choice(list(editing.fresh_conditions(director, model.Out(out=(rng.choice(names),))).values()))
    who = (rng.choice(names),)
    effects = list(editing.fresh_effects(director, who).values())[:-2]  # Without the two that end the battle.
    effects.append(model.GiveOrder(order=rng.choice(editing.offered_orders(director, who)).label, who=who))
    return model.MissionEvent(when=when, then=rng.sample(effects, 2), repeat=rng.random() < 0.3)


def random_improvisation(fight, unit, gauge, rng):
    director = director_of(fight.battle)
    scope = rng.choice([{}, {"side": unit.side}, {"units": (unit.id,)}])
    amounts = {key: rng.randint(-3, 3) for key in ("attack", "defense", "each_turn")}
    place = rng.randrange(len(director.events) + 1)
    return rng.choice(
        [
            overrides.ChangeSides(units=(unit.id,)),
            overrides.Improvise(name="Smoke", gauge=gauge.key, turns=rng.randint(0, 2), **amounts, **scope),
            overrides.EndImprovised(name="Smoke"),
            AddEvent(event=random_event(director, rng)),
            FireEvent(place=place),
            SkipEvent(place=place),
            PressButton(label="It is done"),
        ]
    )


def random_override(fight, rng):
    game, unit = fight.game, rng.choice(fight.battle.units)
    gauge, units = rng.choice(game.combat.card(fight.battle, unit).gauges), (unit.id,)
    if rng.random() < 0.4:
        return random_improvisation(fight, unit, gauge, rng)
    return rng.choice(
        [
            overrides.SetGauge(units=units, key=gauge.key, value=rng.randint(-3, 3), relative=rng.random() < 0.7),
            overrides.GrantBonus(units=units, amount=rng.randint(-2, 3)),
            overrides.SetEffect(units=units, name=rng.choice([*game.combat.effects, "Smoking"]), on=rng.random() < 0.7),
            overrides.TakeOut(units=units, how="fled"),
            overrides.BringIn(units=units),
            overrides.GiveMove(units=units),
            overrides.SetHidden(units=units, hidden=rng.random() < 0.5),
            overrides.SetDice(typed=(rng.random() < 0.5, rng.random() < 0.5)),
            overrides.MakeCheck(units=units, name=rng.choice(game.combat.checks).name),
        ]
    )


class RandomTable(SimulationTable):
    def __init__(self, battle, rng, turns):
        super().__init__(battle, rng, ({}, {}))
        self.turns = turns

    def goes_on(self):
        return super().goes_on() and self.battle.turn <= self.turns

    def choose(self, question):
        return random_option(question.options(), self.rng).value


def assert_in_range(game, battle):
    for unit in battle.units:
        for gauge in game.combat.card(battle, unit).gauges:
            assert type(gauge.value) is int, (unit.name, gauge)  # A card would show a bool as a word.
            assert gauge.minimum <= gauge.value, (unit.name, gauge)
            assert gauge.maximum is None or gauge.value <= gauge.maximum, (unit.name, gauge)
