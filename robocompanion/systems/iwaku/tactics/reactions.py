"""The default tactics in an exchange: each reaction is picked by its odds, given the dice already rolled."""

from random import Random

from robocompanion.core.rules.questions import Tactics
from robocompanion.systems.iwaku.battle.answers import Reaction, SupportStrike, answers, guards, supporters
from robocompanion.systems.iwaku.battle.build import COUNTER, UsableFunction
from robocompanion.systems.iwaku.battle.state import Robot
from robocompanion.systems.iwaku.odds import choices
from robocompanion.systems.iwaku.odds.matchups import thrown
from robocompanion.systems.iwaku.questions.reactions import Defend, PickCounter, React, StrikeFirst, SupportAttack


def _react(question: React, rng: Random) -> Reaction | Robot:
    shield, reaction = choices.best_reaction(question.incoming)
    return reaction if shield is question.incoming.shield else shield


def _defend(question: Defend, rng: Random) -> UsableFunction | None:
    unit, ready = question.unit, guards(question.unit, COUNTER)
    return ready[0] if len(ready) == 1 else choices.best_guard(thrown(question.attack, question.weapon, unit), unit)


def _strike_first(question: StrikeFirst, rng: Random) -> UsableFunction | None:
    return choices.first_strike(question.unit, question.attacker, question.weapon)


def _pick_counter(question: PickCounter, rng: Random) -> UsableFunction | None:
    unit = question.unit
    return choices.best_answer(unit, answers(unit, unit.build.counters, question.weapon), question.attacker).weapon


def _support(question: SupportAttack, rng: Random) -> SupportStrike | None:
    return choices.best_support(supporters(question.battle, question.targets, question.weapon), question.attacker)


REACTIONS: Tactics = {
    React: _react,
    Defend: _defend,
    StrikeFirst: _strike_first,
    PickCounter: _pick_counter,
    SupportAttack: _support,
}
