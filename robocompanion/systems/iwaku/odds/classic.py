"""The classic edition's odds, of two pools against two, from the same damage function that the engine rolls for."""

from functools import cache, lru_cache
from itertools import accumulate, product

from robocompanion.core.sheets.sheet import Unit
from robocompanion.systems.iwaku.battle.build import PoolResult
from robocompanion.systems.iwaku.battle.classic import judged
from robocompanion.systems.iwaku.battle.damage import AttackModifiers, DefenseModifiers, outcome
from robocompanion.systems.iwaku.odds.strikes import Odds, RankedDice, TwoPools, total_odds
from robocompanion.systems.iwaku.sheets.models import Function, FunctionKind, Mecha, Pilot, Trait


@cache
def _tail(*pools: RankedDice) -> list[float]:
    return list(accumulate(reversed(total_odds(*pools))))[::-1]


def _beats(successes: int, *pools: RankedDice) -> float:
    tail = _tail(*pools)
    return 1.0 if successes < 0 else tail[successes + 1] if successes + 1 < len(tail) else 0.0


@lru_cache(maxsize=4096)
def strike_odds(
    attack: TwoPools,
    attack_mods: AttackModifiers,
    defense: TwoPools,
    defense_mods: DefenseModifiers,
    rolled: PoolResult | None = None,
) -> Odds:
    """Return the odds before the attack is rolled or, given it as `rolled`, before only the defense is."""
    first = (
        (RankedDice(sure=rolled.by_pilot), RankedDice(sure=rolled.successes - rolled.by_pilot)) if rolled else attack
    )
    edge = attack_mods.bonus - defense_mods.concentration
    wins = overwhelms = 0.0
    for (pilot, chance), (mecha, likelihood) in product(*(enumerate(total_odds(each)) for each in defense)):
        won = _beats(pilot + mecha - edge, *first)
        both = _beats(pilot, first[0]) * _beats(mecha, first[1])
        if attack_mods.luck:
            both += (1 - won) * _beats(pilot, attack[0]) * _beats(mecha, attack[1])
            won += (1 - won) * _beats(pilot + mecha - edge, *attack)
        wins += chance * likelihood * won
        overwhelms += chance * likelihood * both
    # The size of a lead never matters, so one pair of rolls stands for each way that a strike can end.
    endings = ((1 - wins, 0, 2, False), (wins - overwhelms, 2, 0, False), (overwhelms, 2, 0, True))
    hits = 0.0
    damage: dict[int, float] = {}
    for chance, ours, theirs, each_pool_wins in endings:
        if chance > 1e-14:
            hit, amount = outcome(ours, theirs, judged(attack_mods, each_pool_wins), defense_mods)
            hits += chance * hit
            damage[amount] = damage.get(amount, 0.0) + chance
    return Odds(hits, damage)


REFERENCE_OPPONENT: Unit = (
    Pilot(
        name="Reference trooper",
        traits=(Trait(name="Drill", score=4, use="Attack"), Trait(name="Nerve", score=3, use="Passive")),
    ),
    Mecha(
        name="Reference frame",
        armor=9,
        functions=(
            Function(kind=FunctionKind.ASSAULT, name="Rifle", rank=4),
            Function(kind=FunctionKind.PASSIVE_DEFENSE, name="Plating", rank=3),
        ),
    ),
)
