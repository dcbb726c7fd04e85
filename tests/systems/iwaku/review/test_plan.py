from random import Random

import pytest

from robocompanion.systems.iwaku.game import GAME
from robocompanion.systems.iwaku.review import plan
from robocompanion.systems.iwaku.review.plan import Planned
from robocompanion.systems.iwaku.sheets.models import AddOn, FunctionKind, Mecha, Pilot
from tests.support.iwaku_rules import CLASSIC, fn, trait

RULES = GAME.rules()
LANCE = fn(FunctionKind.OFFENSE, "Lance", 2, en=1)


def totals(unit, rules=RULES):
    return [review.total for review in GAME.review(unit, rules)]


@pytest.mark.parametrize("changes", [{}, CLASSIC])
@pytest.mark.parametrize("seed", range(6))
def test_a_plan_is_free_until_an_award_buys_it_at_its_price(changes, seed):
    rules, rng = GAME.rules(changes), Random(seed)
    unit = planning = GAME.generator.generate(rng.choice(list(GAME.generator.roles)), 25, rng, rules)
    for group in rng.sample(plan.step_groups(unit, rules), 4):
        planning = plan.added(planning, Planned(group.kind, rng.choice(group.steps).label))
    assert GAME.review(planning, rules) == GAME.review(unit, rules)
    prices = [sum(each.points for each in plan.priced(planning, rules) if each.planned.kind == s.kind) for s in unit]
    awarded = tuple(GAME.growth.award(sheet, 99, "Finale") for sheet in planning)
    after = plan.with_due_bought(awarded, rules)
    assert [new - old for old, new in zip(totals(unit, rules), totals(after, rules), strict=True)] == prices
    assert all(review.legal for review in GAME.review(after, rules))
    assert all(each.why_not for each in plan.priced(after, rules))


def test_a_cheap_purchase_does_not_jump_one_that_is_saved_up_for():
    unit = Pilot(budget=1, plan=("Offensive +1", "Hot Blood", "Defensive +1")), Mecha(budget=1, plan=("Armor +2",))
    assert [(each.points, each.lacking) for each in plan.priced(unit, RULES)] == [(1, 0), (3, 3), (1, 4), (1, 0)]
    assert GAME.growth.affordable_plans(unit, RULES) == ["Offensive +1", "Armor +2"]


def test_what_cannot_be_bought_says_why_and_holds_nothing_up():
    mecha = Mecha(
        budget=20, functions=(fn(FunctionKind.OFFENSE, "Gun", 4),), plan=("Gone: rank +1", "Gun: rank +1", "armor +2")
    )
    gone, illegal, _ = plan.priced((mecha,), RULES)
    assert ("cannot take it" in gone.why_not, "needs a morale" in illegal.why_not) == (True, True)
    assert plan.with_due_bought((mecha,), RULES)[0].armor == 3


def test_a_function_is_set_aside_and_comes_back_improved():
    unit = plan.added(
        plan.set_aside((Mecha(budget=0, energy=3, functions=(LANCE,)),), LANCE), Planned("mecha", "Lance: Stun")
    )
    assert (totals(unit), GAME.stat_block.read(GAME.stat_block.write(unit[0])).sheets) == ([1], list(unit))
    [mecha] = plan.with_due_bought((GAME.growth.award(unit[0], 6, "Salvage"),), RULES)
    assert (mecha.functions, mecha.plan, mecha.planned_functions) == ((LANCE.but(add_ons={AddOn.STUN: 1}),), (), ())


def test_a_plan_follows_a_function_that_is_renamed():
    pilot = Pilot(traits=(trait("Eye", 1),), plan=("Trait Eye: link to Lance", "Offensive +1"))
    before = Mecha(functions=(LANCE,), plan=("Lance: rank +1",))
    after = before.but(functions=(LANCE.but(name="Pike"),))
    plans = [GAME.editing.follow(each, before, after).plan for each in (pilot, after)]
    assert plans == [("Trait Eye: link to Pike", "Offensive +1"), ("Pike: rank +1",)]


def test_the_labels_that_plans_store_keep_their_meaning():
    labels = {
        "pilot": "Repair +1|Seishin Points +2|Flash|Morale Level +1|Morale Gain: repairing|Trait Eye: score +1"
        "|Trait Eye: link to Basic Defense|Trait Eye: 1MOR less|New trait for Shift",
        "mecha": "Armor +2|Energy +3|Lance: rank +1|Lance: Stun|Lance: 1EN less|Lance: rank +1 for 1MOR more"
        "|Lance: rank +1 for 1EN more",
    }
    shift = fn(FunctionKind.TRANSFORM, "Shift", unlocks=("Lance",))
    unit = Pilot(traits=(trait("Eye", 2, "Lance", morale=1),)), Mecha(functions=(LANCE, shift))
    steps = [Planned(kind, label) for kind, own in labels.items() for label in own.split("|")]
    assert len({repr(each) for each in (unit, *(plan.bought(unit, step, RULES) for step in steps))}) == len(steps) + 1
