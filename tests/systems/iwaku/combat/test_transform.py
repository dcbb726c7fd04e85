import pytest

from robocompanion.systems.iwaku.questions.moves import Move
from robocompanion.systems.iwaku.sheets.models import FunctionKind
from tests.support.iwaku_rules import TOTAL, Arena, fn, offered, trait, unit


def arena(rules=None, **transform):
    deploy = fn(FunctionKind.TRANSFORM, "Deploy", unlocks=("Net",), removes=("Gun",), **transform)  # It needs 3.
    traits = trait("Drill", 2, "Deploy"), trait("Manual", 1, "Deploy")
    return Arena(
        unit("A", deploy, fn(FunctionKind.OFFENSE, "Net", 4), traits=traits, seishin=["Zeal"]), unit("B"), rules
    )


def barred(table):
    return {label: option.why_not for label, option in offered(table, Move).items() if option.why_not}


def test_one_die_and_one_trait_swap_the_functions_until_it_reverts():
    fight = arena()
    table = fight.play("Deploy", 3)
    assert (table.pools[0].why, barred(table)) == (
        {"Transform": 1, "Drill": 2},
        {"Net": "Locked until the mecha transforms"},
    )
    fight.next_turn()
    assert barred(fight.play("Net", 3, TOTAL, 2)) == {"Gun": "Removed in this form"}
    fight.next_turn()
    assert fight.play("Revert from Deploy").pools == []
    assert (fight.B.taken, fight.A.forms, fight.A.moves) == (1, {}, 0)


@pytest.mark.parametrize(("rule", "done"), [("yes", True), ("no", False)])
def test_successes_add_up_over_turns(rule, done):
    fight = arena({"transform-accumulates": rule})
    fight.play("Deploy", 2, "Pass", "Deploy", 1)
    assert bool(fight.A.forms) is done


def test_the_referee_can_set_the_successes():
    fight = arena(needs=1)
    fight.play("Deploy", 1)
    assert fight.A.forms


def test_it_cannot_revert_in_the_same_turn():
    fight = arena()
    fight.play("Zeal", "Deploy", 3)
    assert barred(fight.play("Pass"))["Revert from Deploy"] == "Not before the next turn"
