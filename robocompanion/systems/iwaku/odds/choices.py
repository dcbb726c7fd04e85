"""The best choices in an exchange. The default tactics make them, and the forecasts expect them."""

from functools import lru_cache
from itertools import filterfalse, islice
from typing import NamedTuple

from robocompanion.systems.iwaku.battle.answers import IncomingAttack, Reaction, SupportStrike, answers, guards
from robocompanion.systems.iwaku.battle.build import COUNTER, EXTRA_DIE, REDUCE, Stance, UsableFunction
from robocompanion.systems.iwaku.battle.pools import sound
from robocompanion.systems.iwaku.battle.state import Robot
from robocompanion.systems.iwaku.odds.matchups import AimedAttack, Prospect, facing, prospect
from robocompanion.systems.iwaku.odds.snapshots import REMEMBERED, snapshot
from robocompanion.systems.iwaku.odds.values import Weighed, best_strike, expense, harm

MOST_COVERS = 6  # In the classic edition anyone may step in, and a forecast weighs each for every roll.
_NOTHING = 1e-9


class WeighedDefense(NamedTuple):
    """One way to meet an attack, weighed."""

    stance: Stance
    guard: UsableFunction | None
    loss: float
    answers: float  # The chance that the unit can still strike afterwards.


class Defenses(NamedTuple):
    plain: list[WeighedDefense]  # Those that a counterattack can follow.
    alone: list[WeighedDefense]  # Those that are worth offering without one.
    best: WeighedDefense  # Of those.
    safe: bool  # Whether a plain defense is sure to stop the attack at no cost.


def _harmless(strike: Prospect) -> bool:
    return strike.odds.hit < _NOTHING and not (strike.odds.shaking and strike.odds.shaking.at_least(0) > _NOTHING)


def _alike(one: Prospect, other: Prospect) -> bool:
    ours, theirs = (
        (odds.hit, odds.mean, odds.shaking.at_least(0) if odds.shaking else 0) for odds in (one.odds, other.odds)
    )
    return all(abs(a - b) < _NOTHING for a, b in zip(ours, theirs, strict=True))


def _weighed(strike: Prospect, stance: Stance) -> WeighedDefense:
    loss = harm(strike) + expense(strike.target, strike.guard)
    return WeighedDefense(stance, strike.guard, loss=loss, answers=strike.chance_to_answer())


@lru_cache(maxsize=REMEMBERED)
def _defenses(attack: AimedAttack, shield: Robot, covering: bool, plain_only: bool) -> Defenses:
    """Weigh a unit's sound defenses, leaving out each Total Defense that could change nothing."""
    classic, ready = attack.weapon.classic, sound(guards(shield, COUNTER, covering))
    strikes = {guard: prospect(attack, shield, guard, COUNTER) for guard in ready or (None,)}
    plain = [_weighed(strike, COUNTER) for strike in strikes.values()]
    sure = [strike.defense for strike in strikes.values() if _harmless(strike)]
    stances = () if plain_only else shield.build.stances
    totals: list[WeighedDefense] = []
    # Total Defense in the classic edition needs a function of its own, and may be worse than a plain defense.
    for guard in sound(guards(shield, EXTRA_DIE, covering)) or (() if classic else (None,)):
        if guard and any(each.energy <= guard.bare.energy and each.armor <= guard.bare.armor for each in sure):
            continue
        without = strikes.get(guard) or prospect(attack, shield, guard, COUNTER)
        ways = {stance: prospect(attack, shield, guard, stance) for stance in stances}
        useful = [stance for stance in stances if not _alike(ways[stance], without)]
        # A defense that works only in Total Defense is of use even where the bonus is not.
        totals += [_weighed(ways[stance], stance) for stance in useful or stances[: guard not in strikes]]
    totals.sort(key=lambda each: each.stance is REDUCE)
    safe = any(not (each.energy or each.armor or each.defense_mods.flash) for each in sure)
    alone = totals + plain if classic or not totals else totals
    return Defenses(plain, alone, best=min(alone, key=lambda each: each.loss), safe=safe)


def defenses(incoming: IncomingAttack, shield: Robot) -> Defenses:
    return _defenses(facing(incoming, shield), snapshot(shield), shield is not incoming.target, incoming.plain_only)


def useful_covers(incoming: IncomingAttack, most: int | None = None) -> list[Robot]:
    """List the first allies that can step in, unless the target has nothing to fear."""
    allies = incoming.coverers()
    if not allies:
        return allies
    able = list(islice(filterfalse(incoming.why_no_cover, allies), most))
    return [] if not able or defenses(incoming, incoming.target).safe else able


def best_answer(unit: Robot, weapons: list[UsableFunction], attacker: Robot) -> Weighed:
    return best_strike(unit, [] if unit.holds_fire else weapons, attacker)


def _best_with(incoming: IncomingAttack, shield: Robot, answer: Weighed) -> tuple[float, Reaction]:
    """Return the best reaction with this shield, and its worth. `answer` is the target's best counterattack."""
    weighed, target = defenses(incoming, shield), incoming.target
    best, counter = weighed.best, None
    value = -best.loss
    if target.build.passive_counters and best.stance is not COUNTER:
        passives = [each for each in incoming.counters() if each in target.build.passive_counters]
        counter = best_answer(target, passives, incoming.attack.unit).weapon
    for each in weighed.plain if answer.weapon else ():
        worth = answer.value * (each.answers if shield is target else 1) - each.loss
        if worth > value:
            value, best, counter = worth, each, answer.weapon
    return value, Reaction(best.stance, best.guard, counter)


def best_reaction(incoming: IncomingAttack) -> tuple[Robot, Reaction]:
    """Pick who takes an attack, and how, given its dice as they lie."""
    shield, answer = incoming.shield, best_answer(incoming.target, incoming.counters(), incoming.attack.unit)
    value, reaction = _best_with(incoming, shield, answer)
    for ally in useful_covers(incoming, MOST_COVERS):
        if (covered := _best_with(incoming, ally, answer))[0] > value:
            shield, (value, reaction) = ally, covered
    return shield, reaction


def best_guard(attack: AimedAttack, unit: Robot) -> UsableFunction | None:
    """Pick the defense of an attacker who is struck back at."""
    return _defenses(attack, snapshot(unit), covering=False, plain_only=True).best.guard


def first_strike(unit: Robot, attacker: Robot, weapon: UsableFunction) -> UsableFunction | None:
    """Pick a Counterstrike, unless waiting brings a far better weapon to bear."""
    value, first = best_answer(unit, answers(unit, unit.build.counterstrikes, weapon), attacker)
    if first and value >= 0.7 * best_answer(unit, answers(unit, unit.build.counters, weapon), attacker).value:
        return first
    return None


def best_support(choices: list[SupportStrike], attacker: Robot) -> SupportStrike | None:
    """Pick the best Support Attack. It is a move that draws no counterattack, so one is always made."""
    willing = [each for each in choices if not each.ally.holds_fire]
    return max(willing, key=lambda each: best_strike(each.ally, [each.weapon], attacker).value, default=None)
