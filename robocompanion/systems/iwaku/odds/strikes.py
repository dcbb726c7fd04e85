"""Exact odds of a strike, from the same damage function that the engine rolls for."""

from bisect import bisect
from functools import cache, lru_cache, partial
from itertools import accumulate, product
from operator import mul
from typing import NamedTuple

from robocompanion.core.dice.pools import mean, reaching, success_odds
from robocompanion.systems.iwaku.battle.build import PilotPool, Pool, UsableFunction
from robocompanion.systems.iwaku.battle.damage import (
    AttackModifiers,
    DefenseModifiers,
    Outcome,
    calls_for_luck,
    outcome,
)

# For each number of defense successes, the chance of something else. The odds are then those of both together.
Weights = tuple[float, ...] | None


class Odds(NamedTuple):
    hit: float
    damage: dict[int, float]  # Shared between callers, so never changed.
    shaking: "Odds | None" = None  # The part of these odds in which Hybrid Morale succeeds too.

    @property
    def missed(self) -> float:
        return self.at_least(0) - self.hit

    @property
    def mean(self) -> float:
        return mean(self.damage)

    def at_least(self, amount: int) -> float:
        return reaching(self.damage, amount)

    def mean_up_to(self, most: int) -> float:
        return sum(min(amount, most) * chance for amount, chance in self.damage.items())


class RankedDice(NamedTuple):
    """So many dice at a rank. A pool that is already rolled has only sure successes."""

    size: int = 0
    rank: int = 0
    sure: int = 0


TwoPools = tuple[RankedDice, RankedDice]  # The pilot's and the mecha's. In the current edition the first is empty.


def dice_of(pool: Pool, function: UsableFunction | None) -> RankedDice:
    return RankedDice(pool.dice, function.rank if function else 0)


def pools_of(pool: Pool, function: UsableFunction | None) -> TwoPools:
    pilot = pool.pilot or PilotPool()
    return RankedDice(pilot.dice, pilot.rank, pilot.sure), dice_of(pool, function)


@cache
def total_odds(*pools: RankedDice) -> tuple[float, ...]:
    """Return the chance of each number of successes in all."""
    first, *rest = pools
    odds = (0.0,) * first.sure + success_odds(first.size, first.rank, 6)
    if not rest:
        return odds
    others = total_odds(*rest)
    sums = [0.0] * (len(odds) + len(others) - 1)
    for (ours, chance), (theirs, likelihood) in product(enumerate(odds), enumerate(others)):
        sums[ours + theirs] += chance * likelihood
    return tuple(sums)


class Stretch(NamedTuple):
    """The attack rolls from `start` successes to just before `end`, and what comes of them."""

    start: int
    end: int
    luck: bool  # Whether Luck rolls them again.
    hit: bool
    damage: int


@cache
def _below(dice: RankedDice) -> tuple[float, ...]:
    """Return, at each index, the chance of fewer successes than that."""
    return (0.0, *accumulate(total_odds(dice)))


def _certain(dice: int, rolled: int) -> tuple[float, ...]:
    """Return what `_below` does, for dice that are already rolled."""
    return (0.0,) * (rolled + 1) + (1.0,) * (dice - rolled + 1)


@lru_cache(maxsize=4096)
def stretches_against(
    dice: int, defended: int, attack_mods: AttackModifiers, defense_mods: DefenseModifiers
) -> list[Stretch]:
    """Group the attack's possible successes, against one defense roll, into stretches that end alike."""

    def result(rolled: int) -> tuple[bool, Outcome]:
        luck = calls_for_luck(rolled, defended, attack_mods, defense_mods)
        return luck, outcome(rolled, defended, attack_mods, defense_mods)

    def differs(first: object, rolled: int) -> bool:
        return result(rolled) != first

    stretches, start = [], 0
    while start <= dice:
        # More successes never bring an earlier result back, so the end of a stretch can be found by halving.
        luck, (hit, damage) = first = result(start)
        end = bisect(range(dice + 1), False, start + 1, key=partial(differs, first))
        stretches.append(Stretch(start, end, luck, hit, damage))
        start = end
    return stretches


@lru_cache(maxsize=4096)
def strike_odds(
    attack: RankedDice,
    attack_mods: AttackModifiers,
    defense: RankedDice,
    defense_mods: DefenseModifiers,
    *,
    rolled: int | None = None,
    weights: Weights = None,
) -> Odds:
    """Return the odds before the attack is rolled or, given the successes `rolled`, before only the defense is."""
    fresh = _below(attack)
    first = fresh if rolled is None else _certain(attack.size, rolled)
    defenses = total_odds(defense)
    hits = 0.0
    damage: dict[int, float] = {}
    for defended, likelihood in enumerate(map(mul, defenses, weights) if weights else defenses):
        stretches = stretches_against(attack.size, defended, attack_mods, defense_mods)
        again = 0.0  # The chance that Luck rolls again.
        if attack_mods.luck:
            again = sum(first[end] - first[start] for start, end, luck, _, _ in stretches if luck)
        for start, end, luck, hit, amount in stretches:
            chance = 0.0 if luck else first[end] - first[start]
            if again:
                chance += again * (fresh[end] - fresh[start])
            if chance := chance * likelihood:
                damage[amount] = damage.get(amount, 0.0) + chance
                if hit:
                    hits += chance
    return Odds(hits, damage)


@lru_cache(maxsize=1024)
def hit_chances(
    attack: RankedDice,
    attack_mods: AttackModifiers,
    guard_dice: int,
    defense_mods: DefenseModifiers,
    rolled: int | None,
) -> Weights:
    """Return the chance of a hit against each number of defense successes, for a pool that Luck does not roll again."""
    below = _below(attack) if rolled is None else _certain(attack.size, rolled)
    stretches = (stretches_against(attack.size, each, attack_mods, defense_mods) for each in range(guard_dice + 1))
    return tuple(sum(below[each.end] - below[each.start] for each in row if each.hit) for row in stretches)
