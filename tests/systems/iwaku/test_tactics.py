from collections import Counter
from dataclasses import fields, replace
from random import Random
from typing import get_origin

import pytest

from robocompanion.systems.iwaku.battle.answers import IncomingAttack
from robocompanion.systems.iwaku.battle.build import PoolResult
from robocompanion.systems.iwaku.battle.pools import Throw, action_pool
from robocompanion.systems.iwaku.battle.state import Robot
from robocompanion.systems.iwaku.game import GAME
from robocompanion.systems.iwaku.odds.choices import best_reaction
from robocompanion.systems.iwaku.odds.snapshots import snapshot
from robocompanion.systems.iwaku.questions.moves import Move, PickTarget
from robocompanion.systems.iwaku.questions.reactions import React, SupportAttack
from robocompanion.systems.iwaku.sheets.models import AddOn, FunctionKind
from tests.support.iwaku_rules import CLASSIC, Arena, classic_unit, fn, guard, gun, unit


def aims(arena, tactics):
    """The share of A's attacks, with its first weapon, that go at each enemy."""
    question, rng = PickTarget(arena.A, arena.battle, arena.A.build.attacks[0], []), Random(1)
    picks = Counter(GAME.tactics[tactics][PickTarget](question, rng).name for _ in range(1000))
    return {name: count / 1000 for name, count in picks.items()}


def test_casual_tactics_spread_the_fire_that_the_default_piles_on_the_weakest():
    arena = Arena(unit("A"), [unit("B", armor=2), unit("C"), unit("D")])
    arena.D.targeted = True
    assert aims(arena, "default") == {"B": 1}
    assert aims(arena, "casual") == pytest.approx({"B": 3 / 7, "C": 3 / 7, "D": 1 / 7}, abs=0.05)


def test_casual_tactics_waste_neither_an_analysis_nor_an_energy_attack():
    arena = Arena(unit("A", fn(FunctionKind.ENERGY_ATTACK, "Leech")), [unit("B", energy=0), unit("C"), unit("D")])
    assert set(aims(arena, "casual")) == {"C", "D"}
    arena.A.effects["Analysis: D"] = 0
    assert aims(arena, "casual") == {"D": 1}


def test_a_snapshot_is_shared_by_units_that_would_roll_alike():
    arena = Arena(unit("A"), unit("B"))
    first = snapshot(arena.A)
    assert snapshot(replace(arena.A, name="Twin", kills=3, seishin_points=1, morale=0)) is first
    for change in ({"armor": 3}, {"bonus": 1}, {"effects": {"Luck": 0}}, {"attack_modifiers": (("Smoke", -1),)}):
        assert snapshot(replace(arena.A, **change)) is not first


def test_a_snapshots_key_knows_of_each_dict_that_counts():
    dicts = [each.name for each in fields(Robot) if get_origin(each.type) is dict]
    assert dicts == ["effects", "forms"]


def test_an_analysis_counts_only_against_its_target():
    arena = Arena(unit("A"), [unit("B"), unit("C")])
    arena.A.effects["Analysis: C"] = 0
    assert aims(arena, "default") == {"C": 1}


def test_the_default_goes_for_the_enemy_that_cannot_strike_back():
    arena = Arena(unit("A"), [unit("B"), unit("C")])
    arena.C.effects["Stunned"] = 0
    assert aims(arena, "default") == {"C": 1}


def test_a_guard_steps_in_and_an_ally_that_holds_its_fire_makes_no_support_attack():
    arena = Arena(unit("A"), [unit("B"), unit("C", guard(AddOn.SUPPORT_DEFENSE), gun(AddOn.SUPPORT_ATTACK))])
    attack = Throw(arena.A, arena.A.build.attacks[0].bare, PoolResult(3))
    weapon = arena.A.build.attacks[0]
    react = React(arena.B, IncomingAttack(arena.battle, attack, weapon, arena.B, shield=arena.B))
    assert (react.shielded_by([arena.C]), react.shielded_by([])) == (arena.C, None)
    support = SupportAttack(arena.B, arena.battle, arena.A, weapon, [arena.B])
    for arena.C.holds_fire in (False, True):
        assert {each[SupportAttack](support, None) is None for each in GAME.tactics.values()} == {arena.C.holds_fire}


def test_the_default_fires_a_weapon_that_takes_a_whole_great_tank():
    doom = fn(FunctionKind.OFFENSE, "Doom", 6, *[AddOn.INCREASED_DAMAGE] * 9, en=81)
    arena = Arena(unit("A", doom, gun().but(rank=1), energy=81), unit("B", armor=9))
    assert GAME.tactics["default"][Move](Move(arena.A, arena.battle), None).name == "Doom"


def test_the_default_follows_total_defense_with_a_passive_offense():
    wary = classic_unit(
        "B", fn(FunctionKind.DEFENSE, "Wall", 6), fn(FunctionKind.PASSIVE_OFFENSE, "Spikes", 1), armor=2
    )
    arena = Arena(classic_unit("A", fn(FunctionKind.ASSAULT, "Gun")), wary, CLASSIC)
    weapon = arena.A.build.attacks[0]
    attack = Throw(arena.A, action_pool(arena.A, weapon), PoolResult(6, by_pilot=3))
    _, reaction = best_reaction(IncomingAttack(arena.battle, attack, weapon, arena.B, shield=arena.B))
    assert (reaction.guard.name, reaction.counter.name) == ("Wall", "Spikes")
