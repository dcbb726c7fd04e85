from random import Random

import pytest

from robocompanion.core.errors import UserError
from robocompanion.systems.iwaku.game import GAME
from robocompanion.systems.iwaku.sheets import editions
from robocompanion.systems.iwaku.sheets.models import AddOn, FunctionKind, Mecha, Pilot
from tests.support.example_of_combat import DERPMAN, PAOROU
from tests.support.iwaku_rules import CLASSIC, fn, gun, problems, review, trait

RULES = GAME.rules(CLASSIC)
# What each rank adds, from the rulebook's recap.
RANK_STEPS = {
    "PASSIVE DEFENSE": (0, 2, 2, 2, 3, 4),
    "PASSIVE OFFENSE": (2, 2, 2, 3, 3, 4),
    "PASSIVE RESTORE ARMOR": (3, 3, 3, 3),
    "PASSIVE RESTORE ENERGY": (2, 2, 2, 2),
    "PASSIVE RESTORE BOTH": (4, 4, 4),
    "DEFENSE": (1, 1, 1, 1, 2, 2),
    "SCENARIO DEFENSE": (2, 1, 1, 1, 2, 2),
    "REFLEX DEFENSE": (2, 2, 2, 2, 4, 4),
    "ASSAULT": (1, 1, 1, 1, 2, 3),
    "SCENARIO ATTACK": (2, 2, 2, 2, 3, 4),
    "SUPPORT SELF": (1, 1, 1, 1, 2, 3),
    "SUPPORT OTHER": (2, 2, 2, 2, 3, 4),
    "SUPPORT BOTH": (3, 3, 3, 3, 4, 5),
}
SHARED = {
    "Morale Assault": 1,
    "Energy Assault": 1,
    "Hybrid Morale": 3,
    "Hybrid Energy": 2,
    "Multi-Target": 3,
    "Stun": 4,
}


def add_on_prices(kind, rank):
    if kind.startswith("SUPPORT"):
        return {"Energy Restore": 1 + (rank >= 4), "Armor Restore": 2 + (rank >= 4), "Morale Raise": 3 + (rank >= 3)}
    return {
        "ASSAULT": SHARED | {"Counterstrike": 2, "Increased Damage": 4, "Improved Critical": 2},
        "SCENARIO ATTACK": SHARED | {"Increased Damage": 5, "Improved Critical": 3},
    }.get(kind, {})


@pytest.mark.parametrize("kind", RANK_STEPS)
def test_functions_against_the_recap(kind):
    rng = Random(kind)
    rule = editions.CLASSIC.kinds[FunctionKind(kind)]
    assert (set(rule.add_ons), rule.top_rank) == (set(add_on_prices(kind, 1)), len(RANK_STEPS[kind]))
    for _ in range(60):
        rank = rng.randint(1, rule.top_rank)
        prices = add_on_prices(kind, rank)
        add_ons = [each for each in prices if rng.random() < 0.4]
        add_ons += [each for each in add_ons if each == "Increased Damage"]
        mor, en, arm = (rng.choice((0, 0, 0, 1, 2)) for _ in range(3))
        expected = sum(RANK_STEPS[kind][:rank]) + sum(map(prices.get, add_ons)) - 2 * mor - 2 * en - 3 * arm
        mecha = Mecha(functions=(fn(kind, "It", rank, *add_ons, mor=mor, en=en, arm=arm),))
        assert review(mecha, rules=CLASSIC).total == max(0, expected), mecha


def test_the_akenaton():
    functions = (
        fn(FunctionKind.PASSIVE_DEFENSE, "High-Mobility Movement", 3),
        fn(FunctionKind.DEFENSE, "Last Minute Burst", 4, en=1),
        fn(FunctionKind.ASSAULT, "Strafing Run", 2),
        fn(FunctionKind.ASSAULT, "Dive bombing", 5, mor=2, en=1),
    )
    result = review(Mecha(armor=3, energy=5, budget=10, functions=functions), rules=CLASSIC)
    assert ([line.points for line in result.lines], result.problems) == ([1, 1, 4, 2, 2, 0], ())


@pytest.mark.parametrize(("removes", "per_rank", "needs"), [((), 3, 8), (("Shield",), 2, 5)])
def test_the_net(removes, per_rank, needs):
    setup = fn(FunctionKind.TRANSFORM, "Set up", 1, unlocks=("Net",), removes=removes)
    mecha = Mecha(
        functions=(setup, fn(FunctionKind.ASSAULT, "Net", 6, AddOn.STUN), fn(FunctionKind.DEFENSE, "Shield", 3))
    )
    prices = editions.CLASSIC.price_list(mecha, RULES)
    assert (prices.full_price(1).points, prices.line(0).points, prices.successes_needed(0)) == (13, per_rank, needs)
    assert problems(mecha, rules=CLASSIC) == []


def test_what_a_mecha_comes_with():
    build = GAME.combat.build((Mecha(),), RULES)
    assert (build.armor, build.energy, [each.name for each in build.defenses]) == (1, 2, ["Passive Defense"])
    assert (review(Mecha(), rules=CLASSIC).total, review(Mecha(no_passive_defense=True), rules=CLASSIC).total) == (
        0,
        -1,
    )


def test_only_one_passive_defense_has_a_free_rank():
    passives = tuple(fn(FunctionKind.PASSIVE_DEFENSE, name, 1, basic=True) for name in "ab")
    assert review(Mecha(functions=passives), rules=CLASSIC).total == 2


def test_traits_cost_their_rank():
    assert [review(each[0], rules=CLASSIC).total for each in (PAOROU, DERPMAN)] == [10, 7]
    assert review(Pilot(traits=(trait("Rage", 5, use="Attack", morale=1),)), rules=CLASSIC).total == 3


def having(*functions, **fields):
    return (Mecha(functions=functions, **fields),)


@pytest.mark.parametrize(
    ("severity", "words", "sheets"),
    [
        ("error", "belongs to the other edition", having(gun())),
        ("error", "goes up to rank 3", having(fn(FunctionKind.PASSIVE_RESTORE_BOTH, "It", 4))),
        ("error", "cannot take Counterstrike", having(fn(FunctionKind.SCENARIO_ATTACK, "It", 1, AddOn.COUNTERSTRIKE))),
        ("error", "cannot take Long-Ranged", having(fn(FunctionKind.ASSAULT, "It", 1, AddOn.LONG_RANGED))),
        ("error", "not both", having(fn(FunctionKind.ASSAULT, "It", 1, AddOn.MORALE_ASSAULT, AddOn.ENERGY_ASSAULT))),
        ("error", "needs a type", having(fn(FunctionKind.SUPPORT_SELF, "It"))),
        ("error", "must be a Passive, Attack or Defense trait", (Pilot(traits=(trait("It", 1, "Gun"),)),)),
        ("error", "rank from 1 to 6", (Pilot(traits=(trait("It", 7, use="Attack"),)),)),
        ("warning", "has no skills", (Pilot(offensive=2),)),
        ("warning", "no function here rolls with Attack", (Pilot(traits=(trait("It", 1, use="Attack"),)), Mecha())),
        (
            "warning",
            "costs 1 more than keeping it",
            having(fn(FunctionKind.PASSIVE_DEFENSE, "It"), no_passive_defense=True),
        ),
        ("warning", "the mecha holds 2", having(fn(FunctionKind.ASSAULT, "It", 6, en=3))),
        ("warning", "more requirements", having(fn(FunctionKind.ASSAULT, "It", 1, mor=1))),
        ("hint", "Energy 5 costs no more than 3", having(energy=3)),
    ],
)
def test_each_problem_is_reported_alone(severity, words, sheets):
    [(found, message)] = problems(*sheets, rules=CLASSIC)
    assert (found, words in message) == (severity, True), message


def test_a_current_edition_mecha_cannot_fight():
    with pytest.raises(UserError, match="Gun is a current edition function"):
        GAME.combat.build(having(gun()), RULES)


def test_the_sheet_and_the_reference_follow_the_edition():
    pilot, mecha = map(dict, GAME.description.of(PAOROU, RULES))
    assert "Skills" not in pilot
    assert [row.value for row in pilot["Traits"]] == ["Passive 2", "Attack 5", "Attack 3"]
    assert [row.name for row in mecha["How they work"]] == ["Rolls", "Total Defense", "Passive Defense", "Assault"]
    assert "Narration" in str(GAME.description.reference(RULES))
    assert "Narration" not in str(GAME.description.reference(GAME.rules()))
