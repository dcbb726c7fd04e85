"""Exact odds of a strike, from the same damage function that the engine rolls for."""

from bisect import bisect
from functools import cache, lru_cache, partial
from itertools import accumulate
from operator import mul
from typing import NamedTuple

from robocompanion.core.dice.pools import mean, reaching, success_odds
from robocompanion.systems.iwaku.battle.damage import AttackModifiers, DefenseModifiers, calls_for_luck, outcome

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


class Stretch(NamedTuple):
    """The attack rolls from `start` successes to just before `end`, and what comes of them."""

    start: int
    end: int
    luck: bool  # Whether Luck rolls them again.
    hit: bool
    damage: int


@cache
def _below(dice: int, rank: int) -> tuple[float, ...]:
    """Return, at each index, the chance of fewer successes than that."""
    return (0.0, *accumulate(success_odds(dice, rank, 6)))


def _certain(dice: int, rolled: int) -> tuple[float, ...]:
    """Return what `_below` does, for dice that are already rolled."""
    return (0.0,) * (rolled + 1) + (1.0,) * (dice - rolled + 1)


@lru_cache(maxsize=4096)
def runs_against(
    dice: int, defended: int, attack_mods: AttackModifiers, defense_mods: DefenseModifiers
) -> list[Stretch]:
    """Group the attack's possible successes, against one defense roll, into runs that end alike."""

    def result(rolled: int) -> tuple[bool, bool, int]:
        return calls_for_luck(rolled, defended, attack_mods, defense_mods), *outcome(
            rolled, defended, attack_mods, defense_mods
        )

    def differs(first: object, rolled: int) -> bool:
        return result(rolled) != first

    runs, start = [], 0
    while start <= dice:
        # More successes never bring an earlier result back, so the end of a run can be found by halving.
        first = result(start)
        end = bisect(range(dice + 1), False, start + 1, key=partial(differs, first))
        runs.append(Stretch(start, start := end, *first))
    return runs


@lru_cache(maxsize=4096)
def strike_odds(
    dice: int,
    rank: int,
    attack_mods: AttackModifiers,
    guard_dice: int,
    guard_rank: int,
    defense_mods: DefenseModifiers,
    rolled: int | None = None,
    weights: Weights = None,
) -> Odds:
    """Return the odds before the attack is rolled or, given the successes `rolled`, before only the defense is."""
    fresh = _below(dice, rank)
    first = fresh if rolled is None else _certain(dice, rolled)
    defenses = success_odds(guard_dice, guard_rank, 6)
    hits = 0.0
    damage: dict[int, float] = {}
    for defended, likelihood in enumerate(map(mul, defenses, weights) if weights else defenses):
        runs = runs_against(dice, defended, attack_mods, defense_mods)
        again = 0.0  # The chance that Luck rolls again.
        if attack_mods.luck:
            again = sum(first[end] - first[start] for start, end, luck, _, _ in runs if luck)
        for start, end, luck, hit, amount in runs:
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
    dice: int,
    rank: int,
    attack_mods: AttackModifiers,
    guard_dice: int,
    defense_mods: DefenseModifiers,
    rolled: int | None,
) -> Weights:
    """Return the chance of a hit against each number of defense successes, for a pool that Luck does not roll again."""
    below = _below(dice, rank) if rolled is None else _certain(dice, rolled)
    return tuple(
        sum(
            below[end] - below[start]
            for start, end, _, hit, _ in runs_against(dice, defended, attack_mods, defense_mods)
            if hit
        )
        for defended in range(guard_dice + 1)
    )
