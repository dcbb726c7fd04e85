"""The odds of a whole exchange, in which every later choice is made as `choices.py` would make it.

A defender chooses after it has seen the attack's dice, so the odds are added up over each way that those can fall.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import accumulate, product
from typing import NamedTuple

from robocompanion.core.dice.pools import success_odds
from robocompanion.systems.iwaku.battle.answers import (
    IncomingAttack,
    Reaction,
    SupportStrike,
    answers,
    can_press_on,
    guards,
    support_attacks,
    supporters,
)
from robocompanion.systems.iwaku.battle.build import COUNTER, Pool, PoolResult, UsableFunction
from robocompanion.systems.iwaku.battle.pools import Throw, action_pool, sound
from robocompanion.systems.iwaku.battle.state import IwakuBattle, Robot
from robocompanion.systems.iwaku.odds import paradox
from robocompanion.systems.iwaku.odds.choices import best_answer, best_guard, best_reaction, best_support, first_strike
from robocompanion.systems.iwaku.odds.matchups import Prospect, aimed, facing, prospect
from robocompanion.systems.iwaku.odds.snapshots import against, snapshot
from robocompanion.systems.iwaku.odds.strikes import pools_of, total_odds
from robocompanion.systems.iwaku.sheets.seishin import GaugeName

Prospects = list[tuple[float, Prospect]]  # Each with its chance.
_NEGLIGIBLE = 1e-13


class Reply(NamedTuple):
    """One way in which a strike may be answered."""

    chance: float
    strike: SupportStrike | None  # Who strikes back, and with what.
    drained: int = 0  # The energy that Drain has given the attacker first.


@dataclass(slots=True)
class Risk:
    """What an attacker may suffer from those who strike back."""

    taken: dict[GaugeName, float] = field(default_factory=dict)  # The mean, for each gauge that may be struck.
    lost: float = 0.0

    def add(self, other: "Risk", chance: float) -> None:
        self.lost += chance * other.lost
        for gauge, mean in other.taken.items():
            self.taken[gauge] = self.taken.get(gauge, 0.0) + chance * mean


def _thinned(rolls: list[tuple[float, PoolResult]], most: int) -> list[tuple[float, PoolResult]]:
    """Where there are too many rolls to weigh each, let some that are evenly spaced by chance stand for them all."""
    rolls = [each for each in rolls if each[0] > _NEGLIGIBLE]
    if len(rolls) <= most:
        return rolls
    marks = [0, *(round(reached * most) for reached in accumulate(chance for chance, _ in rolls))]
    return [
        ((end - start) / most, roll)
        for (_, roll), start, end in zip(rolls, marks, marks[1:], strict=False)
        if end > start
    ]


@lru_cache(maxsize=256)
def _rolls(weapon: UsableFunction, pool: Pool) -> list[tuple[float, PoolResult]]:
    """List the ways in which an attack's dice can fall, with the chance of each."""
    rank, most = weapon.rank, max(40, 3000 // (pool.dice + 5))
    if weapon.paradox:
        by_successes = enumerate(paradox.sums(pool.dice, rank))
        rolls = [
            (chance, PoolResult(n, pips=pips)) for n, row in by_successes for pips, chance in enumerate(row) if chance
        ]
    else:
        pairs = product(*(enumerate(total_odds(each)) for each in pools_of(pool, weapon)))
        rolls = [(one * other, PoolResult(pilot + mecha, by_pilot=pilot)) for (pilot, one), (mecha, other) in pairs]
    if pool.morale_parts:
        second = list(enumerate(success_odds(pool.morale_dice, rank, 6)))
        rolls = [
            (one * other, roll._replace(on_morale=n)) for one, roll in _thinned(rolls, most) for n, other in second
        ]
    return _thinned(rolls, most)


def strike_back(striker: Robot, weapon: UsableFunction, victim: Robot) -> Prospects:
    """Return the prospects of a strike on an attacker, who picks its plain defense once it has seen the dice."""
    attack, ready = aimed(striker, weapon, victim), sound(guards(victim, COUNTER))
    if len(ready) < 2:
        return [(1.0, prospect(attack, victim, ready[0] if ready else None, COUNTER))]
    rolled = [(chance, attack._replace(roll=roll)) for chance, roll in _rolls(weapon, attack.pool)]
    return [(chance, prospect(each, victim, best_guard(each, victim), COUNTER)) for chance, each in rolled]


def _spent(unit: Robot, pool: Pool, drained: int = 0) -> Robot:
    """Return a copy of a unit once it has paid for and rolled an attack, and gained what that has drained."""
    spent = replace(unit, bonus=0)
    spent.pay(pool)
    spent.refill("energy", drained)
    return spent


@lru_cache(maxsize=4096)
def _struck_back(striker: Robot, weapon: UsableFunction, victim: Robot) -> tuple[Risk, dict[Robot, float]]:
    """Return the risk of one strike between snapshots, and the chance of each state that the victim survives in."""
    risk, survivors = Risk(), defaultdict[Robot, float](float)
    for share, strike in strike_back(striker, weapon, victim):
        risk.add(Risk({weapon.gauge: strike.odds.mean}, strike.chance_to_finish()), share)
        for chance, after in strike.endings():
            if not after.out:
                survivors[snapshot(strike.target_after(after))] += share * chance
    return risk, survivors


def risk_of(stages: Iterable[list[Reply]], attacker: Robot) -> Risk:
    """Add up what an attacker suffers as each target in turn makes one of its replies."""
    risk, victims = Risk(), {snapshot(attacker): 1.0}
    for replies in stages:
        survivors = defaultdict[Robot, float](float)
        for (victim, weight), (chance, strike, drained) in product(victims.items(), replies):
            victim = snapshot(_spent(victim, Pool(), drained)) if drained else victim
            after = {victim: 1.0}
            if strike:
                suffered, after = _struck_back(against(snapshot(strike.ally), attacker), strike.weapon, victim)
                risk.add(suffered, weight * chance)
            for each, share in after.items():
                survivors[each] += weight * chance * share
        victims = survivors
    return risk


def replies(
    incoming: IncomingAttack, reaction: Reaction, strike: Prospect, attacker: Robot, weight: float = 1.0
) -> Iterator[Reply]:
    """Yield how a target's side answers after each ending of the strike that its shield takes."""
    weapon = incoming.weapon
    may_support = not (incoming.further or incoming.struck_first)
    attacked = [incoming.target, strike.target, *incoming.caught_up]
    allies = supporters(incoming.battle, attacked, weapon) if may_support else []
    for chance, after in strike.endings():
        answer = None
        if reaction.counter or allies or (may_support and strike.target.build.support_attacks):
            hurt = strike.target_after(after)
            target, own = (hurt, []) if hurt.id == incoming.target.id else (incoming.target, support_attacks(hurt))
            ready = incoming.counters_left(target, reaction.counter)
            counter = reaction.counter if reaction.counter in ready else best_answer(target, ready, attacker).weapon
            if counter:
                answer = SupportStrike(target, counter)
            elif may_support:
                shields = [] if hurt.out else [SupportStrike(hurt, each) for each in answers(hurt, own, weapon)]
                answer = best_support(sorted(allies + shields, key=lambda each: each.ally.id), attacker)
        yield Reply(weight * chance, answer, after.drained)


class Outlook(NamedTuple):
    """What may come of an attack. The chances of its `strikes` fall short of 1 where a Counterstrike may stop it."""

    strikes: Prospects  # On the last target named, or on an ally who steps in for it.
    risk: Risk


def outlook(battle: IwakuBattle, attacker: Robot, weapon: UsableFunction, targets: list[Robot]) -> Outlook:
    """Work out an exchange from its start."""
    found, (primary, *further) = Outlook([], Risk()), targets
    first = first_strike(primary, attacker, weapon)
    if first is None:
        _add_attack(found, 1.0, battle=battle, attacker=attacker, weapon=weapon, targets=targets, struck_first=False)
        return found
    found.risk.add(risk_of([[Reply(1.0, SupportStrike(primary, first))]], attacker), 1.0)
    # Endings that leave both units alike are worked out once.
    starts: dict[tuple[Robot, int], tuple[float, Robot]] = {}
    for share, strike in strike_back(primary, first, attacker):
        for chance, after in strike.endings():
            hurt = strike.target_after(after)
            if can_press_on(hurt, weapon):
                key = snapshot(hurt), after.drained
                starts[key] = starts.get(key, (0.0,))[0] + share * chance, hurt
    for (_, drained), (chance, hurt) in starts.items():
        rest = [_spent(primary, action_pool(primary, first), drained), *further]
        _add_attack(found, chance, battle=battle, attacker=hurt, weapon=weapon, targets=rest, struck_first=True)
    return found


def _add_attack(
    found: Outlook,
    weight: float,
    *,
    battle: IwakuBattle,
    attacker: Robot,
    weapon: UsableFunction,
    targets: list[Robot],
    struck_first: bool,
) -> None:
    """Add the part of an exchange that begins with the attack roll, and has this `weight` of chance."""
    pool = action_pool(attacker, weapon)
    spent = _spent(attacker, pool)
    for chance, roll in _rolls(weapon, pool):
        throw, caught_up, stages = Throw(spent, pool, roll), list(targets), []
        again = 0.0  # The chance that Luck rolls again, which the first target's defense decides.
        for target in targets:
            further, stage, shields = target is not targets[0], list[Reply](), []
            for share, rolled_again in ((1 - again, False), (again, True)):
                if share < _NEGLIGIBLE:
                    continue
                incoming = IncomingAttack(battle, throw, weapon, target, shield=target, caught_up=caught_up)
                incoming.struck_first = struck_first and not further
                incoming.further, incoming.rolled_again = further, rolled_again
                shield, reaction = best_reaction(incoming)
                attack = facing(incoming, shield)
                strike = prospect(attack, shield, reaction.guard, reaction.stance)
                stage += replies(incoming, reaction, strike, spent, share)
                shields.append(shield)
                if target is targets[-1]:
                    found.strikes.append((weight * chance * share, strike))
            if attack.mods.luck and not strike.defense.defense_mods.flash:
                unlucky = attack._replace(mods=attack.mods._replace(luck=False, lock_on=False))
                again = 1 - prospect(unlucky, shield, reaction.guard, reaction.stance).odds.hit
            caught_up = caught_up + shields
            stages.append(stage)
        found.risk.add(risk_of(stages, spent), weight * chance)
