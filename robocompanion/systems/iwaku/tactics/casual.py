"""`casual`: the default's weapons, seishin and reactions, with targets spread as a relaxed table spreads them."""

from random import Random

from robocompanion.systems.iwaku.battle.build import ATTACK, UsableFunction
from robocompanion.systems.iwaku.battle.pools import analysis_of
from robocompanion.systems.iwaku.battle.state import Robot
from robocompanion.systems.iwaku.questions.moves import PickTarget
from robocompanion.systems.iwaku.tactics.moves import best_target

FRESH = 3  # How many times as likely an enemy is to be picked while nobody has attacked it this turn.


def target(question: PickTarget, rng: Random) -> Robot | None:
    """Aim an attack at the enemy that the unit has analysed, or else at a random one that has something to lose."""
    unit, action = question.unit, question.action
    if not (isinstance(action, UsableFunction) and action.use is ATTACK):
        return best_target(question, rng)
    enemies = [each for each in question.battle.enemies(unit) if each not in question.chosen]
    exposed = [each for each in enemies if each.left(action.gauge)]
    enemies = [each for each in exposed if analysis_of(each.name) in unit.effects] or exposed
    if not (enemies or question.chosen):
        enemies = question.battle.enemies(unit)
    lots = [each for each in enemies for _ in range(1 if each.targeted else FRESH)]
    return lots[int(rng.random() * len(lots))] if lots else None
