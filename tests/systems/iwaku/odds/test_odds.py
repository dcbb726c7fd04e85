"""Exact odds, against icepool and against the engine's own rolls."""

from collections import Counter
from functools import partial
from math import ceil, sqrt
from random import Random

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from robocompanion.analysis.simulation.table import SimulationTable
from robocompanion.systems.iwaku.battle.build import Stance
from robocompanion.systems.iwaku.battle.damage import AttackModifiers, DefenseModifiers
from robocompanion.systems.iwaku.combat.strike import resolve, roll_attack, roll_defense
from robocompanion.systems.iwaku.game import GAME
from robocompanion.systems.iwaku.odds.face_off import face_off
from robocompanion.systems.iwaku.odds.matchups import aimed, prospect
from robocompanion.systems.iwaku.odds.strikes import RankedDice, strike_odds
from robocompanion.systems.iwaku.sheets.models import AddOn, Function, FunctionKind, Mecha, Pilot, Trait
from robocompanion.systems.iwaku.sheets.seishin import EFFECTS

small, rank = st.integers(0, 2), st.integers(1, 6)
flags = {name: st.booleans() for name in ("concentration", "analysis", "luck", "lock_on", "direct_hit")}
# Through `partial`, so that the fields of the classic edition keep their defaults.
attack_modifiers = st.builds(
    partial(AttackModifiers), small, small, boost=st.sampled_from(["", "Soul", "Hot Blood"]), **flags
)
defense_modifiers = st.builds(
    partial(DefenseModifiers), *[st.booleans()] * 4, *[st.sampled_from([False] * 5 + [True])] * 3
)


def as_ruled(first, second, d, attack_mods, defense_mods):
    """The damage steps, written out from the rulings without the engine's code."""
    bonus, d = attack_mods.concentration + attack_mods.analysis, d + defense_mods.concentration
    a = (second if attack_mods.luck and first + bonus <= d else first) + bonus
    a = max(a, d + 1) if attack_mods.lock_on else a
    if defense_mods.flash or a <= d or defense_mods.invincible:
        return 0
    criticals = max(0, max((a >= 2 * d) + (a >= 3 * d), attack_mods.direct_hit) - defense_mods.critical_defense)
    damage = 1 + attack_mods.increased_damage + criticals * (1 + attack_mods.improved_critical)
    damage = ceil(damage * {"": 1, "Hot Blood": 2, "Soul": 2.5}[attack_mods.boost])
    damage = max(0, damage - defense_mods.reduce_damage - defense_mods.braced)
    return min(damage, 1) if defense_mods.iron_wall else damage


@given(st.integers(1, 8), rank, attack_modifiers, st.integers(0, 7), rank, defense_modifiers, st.none() | st.just(1))
def test_odds_agree_with_icepool(dice, rank, attack_mods, guard_dice, guard_rank, defense_mods, rolled):
    attack, defense = dice @ (icepool.d6 <= rank), guard_dice @ (icepool.d6 <= guard_rank)
    first = attack if rolled is None else rolled
    die = icepool.map(lambda *rolls: as_ruled(*rolls, attack_mods, defense_mods), first, attack, defense)
    expected = {amount: ways / die.denominator() for amount, ways in die.items() if ways}
    odds = strike_odds(
        RankedDice(dice, rank), attack_mods, RankedDice(guard_dice, guard_rank), defense_mods, rolled=rolled
    )
    assert odds.damage == pytest.approx(expected)


@pytest.mark.parametrize("seed", range(10))
def test_odds_agree_with_the_engines_rolls(seed):
    rng, trials = Random(seed), 1500
    rules = GAME.rules({"anomalous-paradox": "yes" if seed % 3 == 0 else "no"})
    add_ons = dict.fromkeys(rng.sample([AddOn.INCREASED_DAMAGE, AddOn.IMPROVED_CRITICAL, AddOn.MORALE_AIDED], 2), 1)
    shield = {rng.choice([AddOn.REDUCE_DAMAGE, AddOn.CRITICAL_DEFENSE, AddOn.ABSORB]): 1}
    functions = (
        Function(name="Gun", rank=3, add_ons=add_ons),
        Function(kind=FunctionKind.DEFENSE, name="Wall", rank=3, add_ons=shield),
    )
    pilot = Pilot(offensive=rng.randint(1, 4), defensive=rng.randint(2, 4), traits=(Trait(name="Eye", links=("Gun",)),))
    battle = face_off(*[(pilot, Mecha(armor=99, functions=functions))] * 2, rules)
    attacker, target = battle.units
    effects = rng.sample([each for each in EFFECTS if each not in ("Flash", "Invincibility", "Iron Wall")], 3)
    weapon, guard, stance = attacker.build.moves[0], target.build.defenses[0], rng.choice(list(Stance))
    table, seen = SimulationTable(None, rng, ({}, {})), Counter()
    for _ in range(trials + 1):
        attacker.effects, target.effects = dict.fromkeys(effects, 0), dict.fromkeys(effects, 0)
        target.armor, target.out = 99, ""
        if seen.total() < trials:
            attack = roll_attack(battle, attacker, weapon, [target], table)
            resolve(battle, attack, weapon, [roll_defense(battle, target, guard, stance, attack, table)], table)
            seen[99 - target.armor] += 1
    odds = prospect(aimed(attacker, weapon, target), target, guard, stance).odds.damage
    for amount in {*seen, *odds}:
        chance = max(0.0, odds[amount])
        assert seen[amount] / trials == pytest.approx(chance, abs=4 * sqrt(chance * (1 - chance) / trials) + 0.001)
