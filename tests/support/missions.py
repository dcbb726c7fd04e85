"""Missions between any game's sample units, under names of our own: Hero and Friend against Boss, Grunts and Wave."""

from functools import cache

from robocompanion.analysis.simulation.matchup import Matchup
from robocompanion.core.rules.roster import entrant
from robocompanion.fight.orders.commands import orders
from robocompanion.fight.orders.targets import named_units
from robocompanion.fight.play.history import Fight, Setup
from robocompanion.fight.play.requests import Choice, Numbered
from robocompanion.files.missions import read_mission
from robocompanion.files.samples import PARTY, sample_units
from robocompanion.systems import load_game
from tests.support.random_play import proposal

HERO, FRIEND, BOSS, GRUNT_1, GRUNT_2, WAVE = range(6)
PEACE = "[behavior]\nparty = { holds_fire = true }\nenemies = { holds_fire = true }\n"


@cache
def roster(game_id):
    first, *machine = sample_units(load_game(game_id), PARTY)[0]

    def unit(name, side):
        return entrant((first.but(name=name), *(each.but(name=f"{name}craft") for each in machine)), side)

    return unit("Hero", 0), unit("Friend", 0), unit("Boss", 1), unit("Grunt", 1), unit("Grunt", 1), unit("Wave", 1)


def mission(text):
    return read_mission(f'waiting = ["Wave"]\n{text}', "mission.toml")


def matchup(game_id, text, tactics=("aggressive", "aggressive")):
    return Matchup(game_id, list(roster(game_id)), load_game(game_id).rules(), tactics, mission=mission(text))


def fight_with(game_id, text, seed=1):
    setup = Setup(game=game_id, name="Test", rules={}, seed=seed, roster=roster(game_id), mission=mission(text))
    return Fight(load_game(game_id), setup)


def give(fight, who, words):
    units = [fight.battle.units[index] for index in sorted(named_units(fight.battle, who))]
    fight.submit(orders(fight.game, fight.battle, units, words)[0].override)


def play_until(fight, done, most=400, tactics="aggressive"):
    for _ in range(most):
        if done() or fight.battle.over:
            return
        request = fight.request
        if isinstance(request, Choice):
            fight.submit(request.pick(proposal(fight, request, tactics)))
        else:
            fight.submit(Numbered(value=request.default))
    raise AssertionError("The fight went on and on.")


def lines(fight):
    return [event.line for event in fight.log() if event.line]


def vital(fight, index):
    return next(
        gauge for gauge in fight.game.combat.card(fight.battle, fight.battle.units[index]).gauges if gauge.fatal
    )
