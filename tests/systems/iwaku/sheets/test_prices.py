"""Prices, against a calculation that is written from the rulebook and shares nothing with the app's."""

from math import ceil, floor
from random import Random

import pytest

from robocompanion.systems.iwaku.game import GAME
from robocompanion.systems.iwaku.sheets.editions import CURRENT
from robocompanion.systems.iwaku.sheets.models import (
    AddOn,
    FunctionKind,
    Mecha,
    Modification,
    MoraleGain,
    Pilot,
    Trigger,
)
from robocompanion.systems.iwaku.sheets.seishin import SEISHIN
from tests.support.iwaku_rules import fn, guard, gun, review, trait

RANK_STEPS = {
    "OFFENSE": (1, 1, 1, 1, 2, 2),
    "DEFENSE": (1, 1, 1, 1, 2, 2),
    "ATTACK": (2, 1, 1, 1, 2, 2),
    "MORALE": (3, 3, 3, 3, 4, 4),
    "SELF": (1, 1, 1, 1, 2, 3),
    "OTHERS": (2, 2, 2, 2, 3, 4),
    "BOTH": (3, 3, 3, 3, 4, 5),
}
FLAT = {
    1: ("Support Defense", "Support Attack"),
    2: ("Counterstrike", "Improved Critical", "Drain"),
    3: ("Reduce Damage", "Critical Defense", "Multi-Target", "Increased Damage"),
    4: ("Stun",),
    5: ("Long-Ranged",),
}
# By price, each with its cost in seishin points.
SPIRITS = {
    1: {"Invincibility": 1, "Flash": 1, "Analysis": 1, "Accelerate": 1},
    2: {"Concentration": 1, "Lock-on": 2, "Iron Wall": 3, "Focus": 4},
    3: {"Intuition": 3, "Guts": 3, "Trust": 3, "Direct Hit": 3, "Inspire": 4, "Hot Blood": 4},
    4: {"Luck": 4, "Effort": 4, "Guts+": 5, "Resupply": 5, "Bonds": 6, "Vigor": 6},
    5: {"Empower": 6, "Soul": 6, "Friendship": 7, "Rouse": 8, "Cheer": 8},
    6: {"Courage": 9, "Love": 9, "Zeal": 9},
}


def by_the_book(function, rounding):
    words, rank = function.kind.split(), function.rank
    base = price = sum(RANK_STEPS["MORALE" if words[0] == "MORALE" else words[-1]][:rank])
    price -= floor(base / 2) if words[0] == "MORALE" and len(words) == 2 else 0
    price += {"REPAIR": 2 + (rank >= 4), "RESTORE": 1 + (rank >= 4)}.get(words[0], 0)
    add_ons = {name: flat for flat, names in FLAT.items() for name in names}
    add_ons |= dict.fromkeys(("Absorb", "Morale Defense", "Hybrid Energy", "Morale-Aided"), rounding(base / 2))
    add_ons |= {"Hybrid Morale": base, "Total Defense": -floor(base / 2)}
    price += sum(add_ons[name] * count for name, count in function.add_ons.items())
    needs = function.requires
    return max(0, price - function.basic - needs.morale - needs.energy - 2 * needs.armor)


@pytest.mark.parametrize("kind", [kind for kind in CURRENT.kinds if kind is not FunctionKind.TRANSFORM])
def test_functions(kind):
    rng = Random(kind.value)
    for _ in range(80):
        add_ons = [each for each in CURRENT.kinds[kind].add_ons if rng.random() < 0.4]
        add_ons += [each for each in add_ons if each in ("Multi-Target", "Increased Damage", "Improved Critical")]
        needs = {name: rng.choice((0, 0, 1, 3)) for name in ("mor", "en", "arm")}
        basic = kind in (FunctionKind.OFFENSE, FunctionKind.DEFENSE) and rng.random() < 0.5
        function = fn(kind, "It", rng.randint(1, 6), *add_ons, basic=basic, **needs)
        way, rounding = rng.choice((("up", ceil), ("down", floor)))
        result = review(Mecha(functions=(function,)), rules={"half-surcharge": way})
        assert result.total == by_the_book(function, rounding), function
        assert all(line.points == sum(points for _, points in line.parts) for line in result.lines)


def test_pilots():
    rng = Random(1)
    prices = {name: price for price, names in SPIRITS.items() for name in names}
    for _ in range(200):
        skills = {name: rng.randint(1, 9) for name in ("offensive", "defensive", "morale", "repair")}
        gains, spirits = rng.sample(list(Trigger), rng.randint(0, 3)), rng.sample(list(prices), rng.randint(0, 4))
        level, points, start = rng.randint(0, 2), rng.randint(3, 12), rng.choice((2, 3))
        score, links, mor, en, arm = (rng.randint(0, 3) for _ in range(5))
        pilot = Pilot(
            morale_level=level,
            morale_gains=[MoraleGain(trigger=each) for each in gains],
            traits=[trait("It", score, *"abc"[:links], morale=mor, energy=en, armor=arm)],
            seishin=spirits,
            seishin_points=points,
            **skills,
        )
        expected = sum(skills.values()) - 4 + 5 * level + 5 * len(gains[1:]) + ceil((points - start) / 2)
        expected += max(0, score * links - mor - en - 2 * arm) + max(0, sum(map(prices.get, spirits)) - 1)
        assert review(pilot, rules={"base-seishin-points": str(start)}).total == expected


def test_seishin_prices_and_costs():
    expected = {name: (price, cost) for price, costs in SPIRITS.items() for name, cost in costs.items()}
    assert {each.name: (each.price, each.cost) for each in SEISHIN.values()} == expected


@pytest.mark.parametrize(("armor", "energy", "price"), [(1, 0, 0), (3, 3, 2), (4, 0, 2), (5, 5, 4), (1, 7, 3)])
def test_a_value_between_steps_pays_for_the_whole_step(armor, energy, price):
    assert review(Mecha(armor=armor, energy=energy)).total == price


def test_the_referees_adjustments():
    cannon = fn(FunctionKind.OFFENSE, "Cannon", 4, requires={"custom": "Only at night", "discount": 3})
    assert review(Mecha(functions=(cannon,), modifications=(Modification(name="Wings", price=2),))).total == 1 + 2


@pytest.mark.parametrize(
    ("removes", "rank", "price", "needs"), [((), 1, 3, 8), ((), 5, 18, 8), ((), 6, 24, 8), (("Guard",), 2, 4, 5)]
)
def test_a_transform_is_priced_by_what_it_unlocks(removes, rank, price, needs):
    net = fn(FunctionKind.OFFENSE, "Net", 6, AddOn.STUN, en=1)  # 11 points, or 9 more than the Guard.
    mecha = Mecha(
        functions=(fn(FunctionKind.TRANSFORM, "Deploy", rank, unlocks=("net",), removes=removes), net, guard())
    )
    prices = CURRENT.price_list(mecha, GAME.rules())
    assert (prices.line(0).points, prices.line(1).points, prices.successes_needed(0)) == (price, 0, needs)


@pytest.mark.parametrize(
    ("points", "pilot", "mecha"),
    [
        (5, "Autopilot", "Junker"),
        (6, "Rookie", "Scout"),
        (16, "Veteran", "Entry level"),
        (30, "Ace", "High-end"),
        (35, "Ace", "Experimental"),
        (36, "Legendary", "Experimental"),
    ],
)
def test_tiers(points, pilot, mecha):
    assert review(Pilot(offensive=1 + points)).tier == pilot
    assert review(Mecha(armor=2 * points - 3, functions=(gun(),))).tier == mecha
