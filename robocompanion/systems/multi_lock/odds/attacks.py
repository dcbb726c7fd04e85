"""Exact odds of an attack, before its strike roll and after."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

from robocompanion.core.dice.expression import Expression
from robocompanion.core.dice.pools import mean, reaching
from robocompanion.core.rules.questions import Forecast
from robocompanion.core.sums import total
from robocompanion.core.words import percent
from robocompanion.systems.multi_lock.battle.build import Shot
from robocompanion.systems.multi_lock.battle.interception import Interception, survivors
from robocompanion.systems.multi_lock.battle.reactions import Evasion, Reaction, open_reactions
from robocompanion.systems.multi_lock.battle.state import D20, Machine, MultiLockBattle, damage_taken


class Landing(NamedTuple):
    """One way in which a share can land."""

    missiles: int
    doubled: bool = False
    halvings: int = 0


Landings = dict[Landing, float]


@cache
def _rolls(bonus: int) -> tuple[D20, ...]:
    return tuple(D20(face, face + bonus) for face in range(1, 21))


@lru_cache(maxsize=4096)
def _chance(works: Callable[[D20, D20], bool], bonus: int, strike: D20) -> float:
    """Return the chance that a d20 with this bonus works against a strike."""
    return sum(works(roll, strike) for roll in _rolls(bonus)) / 20


def strike_chance(bonus: int) -> float:
    return sum(roll.strikes for roll in _rolls(bonus)) / 20


@lru_cache(maxsize=1024)
def after_interception(interception: Interception, strikes: float) -> dict[int, float]:
    """Return the chance of each number of missiles flying on, given the interception's chance to strike."""
    odds = {left: strikes * each for left, each in survivors(interception).items()}
    return odds | {interception.incoming: odds.get(interception.incoming, 0) + 1 - strikes}


def getting_through(
    battle: MultiLockBattle, target: Machine, share: Shot, strike: D20, reaction: Reaction
) -> dict[int, float]:
    """Return the chance of each number of missiles, or of a burst, getting past a reaction."""
    if reaction is Evasion.TAKE:
        return {share.size: 1}
    if isinstance(reaction, Shot):
        strikes = _chance(D20.intercepts, total(target.to_intercept(reaction.weapon)) + target.bonus, strike)
        return after_interception(battle.interception(share.size, reaction), strikes)
    dodged = _chance(D20.matches, total(target.to_dodge) + target.bonus, strike)
    return {0: dodged, share.size: 1 - dodged}


def landings(target: Machine, share: Shot, strike: D20, reaction: Reaction, through: dict[int, float]) -> Landings:
    """Return the chance of each way to land, given the chances of what gets `through`."""
    bonus = target.bonus if reaction is Evasion.TAKE else 0  # A reaction uses it up.
    rolled = _chance(D20.matches, total(target.to_roll) + bonus, strike) if share.missiles else 0
    return {
        Landing(missiles, strike.critical, halvings): each * also
        for missiles, each in through.items()
        for halvings, also in enumerate((1 - rolled, rolled))
        if each * also
    }


def _best_answered(battle: MultiLockBattle, attacker: Machine, share: Shot, target: Machine) -> Landings:
    """Return how a share lands, if its target answers each strike so as to let the fewest missiles through."""

    def best(among: list[Reaction], strike: D20) -> Reaction:
        return min(among, key=lambda each: mean(getting_through(battle, target, share, strike, each)))

    answers = open_reactions(target, share)
    dodges: list[Reaction] = [each for each in answers if each is Evasion.DODGE]
    # Only a dodge cares about the strike's total, so the others are weighed just twice: for a natural 20 or not.
    others = {face == 20: best([each for each in answers if each not in dodges], D20(face, face)) for face in (19, 20)}
    odds: Landings = defaultdict(float)
    for strike in _rolls(total(attacker.to_strike(share.weapon)) + attacker.bonus):
        if not strike.strikes:
            odds[Landing(0)] += 1 / 20
            continue
        answer = best([*dodges, others[strike.critical]], strike)
        through = getting_through(battle, target, share, strike, answer)
        for landing, each in landings(target, share, strike, answer, through).items():
            odds[landing] += each / 20
    return odds


@lru_cache(maxsize=256)
def _damage(dice: Expression, ways: tuple[tuple[Landing, float], ...]) -> dict[int, float]:
    """Return the chance of each amount of damage, given the dice of one missile and the ways to land."""
    odds: dict[int, float] = defaultdict(float)
    for (missiles, doubled, halvings), each in ways:
        for rolled, also in dice.times(missiles).distribution().items():
            odds[damage_taken(rolled, doubled, halvings)] += each * also
    return dict(sorted(odds.items()))


def damage_odds(battle: MultiLockBattle, attacker: Machine, share: Shot, target: Machine) -> dict[int, float]:
    return _damage(share.weapon.damage, tuple(_best_answered(battle, attacker, share, target).items()))


def _destroys(damage: dict[int, float], target: Machine) -> float:
    return 0 if target.indestructible else reaching(damage, target.mdc)


def attack_forecast(battle: MultiLockBattle, attacker: Machine, share: Shot, target: Machine) -> Forecast:
    odds = damage_odds(battle, attacker, share, target)
    figures = ("hit", percent(1 - odds.get(0, 0))), ("destroy", percent(_destroys(odds, target)))
    return Forecast((*figures, ("mean damage", f"{mean(odds):.0f}")), odds, f"damage to {target.name}")


def volley_forecast(battle: MultiLockBattle, attacker: Machine, volley: dict[Machine, Shot]) -> Forecast:
    """Forecast a shot at all of its targets. Of several, it gives how many are hit and destroyed on average."""
    if len(volley) == 1:
        ((target, share),) = volley.items()
        return attack_forecast(battle, attacker, share, target)
    odds = {target: damage_odds(battle, attacker, share, target) for target, share in volley.items()}
    hit = sum(1 - each.get(0, 0) for each in odds.values())
    destroyed = sum(_destroys(each, target) for target, each in odds.items())
    figures = ("hit", f"{hit:.1f} of {len(odds)}"), ("destroy", f"{destroyed:.1f} of {len(odds)}")
    return Forecast((*figures, ("mean damage", f"{sum(map(mean, odds.values())):.0f}")))


def reaction_forecast(
    battle: MultiLockBattle, target: Machine, share: Shot, strike: D20, reaction: Reaction
) -> Forecast:
    through = getting_through(battle, target, share, strike, reaction)
    odds = _damage(share.weapon.damage, tuple(landings(target, share, strike, reaction, through).items()))
    figures = ("unharmed", percent(odds.get(0, 0))), ("destroyed", percent(_destroys(odds, target)))
    return Forecast((*figures, ("mean damage", f"{mean(odds):.0f}")), odds, "damage taken")
