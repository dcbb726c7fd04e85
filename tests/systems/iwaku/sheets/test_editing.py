import pytest
from hypothesis import given
from hypothesis import strategies as st

from robocompanion.core.errors import UserError
from robocompanion.core.sheets.sheet import Award
from robocompanion.systems.iwaku.game import GAME
from robocompanion.systems.iwaku.sheets import editing
from robocompanion.systems.iwaku.sheets.models import Function, FunctionKind, Mecha, Modification, Pilot, Trait

POINTS = st.integers(0, 60)
PILOT = Pilot(traits=(Trait(links=("big  GUN", "Axe")),))
MECHA = Mecha(
    functions=(
        Function(name="Big Gun"),
        Function(name="Axe"),
        Function(name="Shift", kind=FunctionKind.TRANSFORM, unlocks=("Big Gun",), removes=("Axe",)),
    ),
    modifications=(Modification(links=("Big Gun",)),),
)


def unit(pilot, mecha):
    return Pilot(budget=pilot), Mecha(budget=mecha)


@given(POINTS, POINTS, POINTS)
def test_a_new_total_is_shared_out_whole(pilot, mecha, total):
    assert sum(editing.budgets(editing.with_total(unit(pilot, mecha), total))) == total


@pytest.mark.parametrize(("before", "total", "after"), [((15, 15), 40, [20, 20]), ((10, 20), 50, [20, 30])])
def test_both_sheets_share_a_change_of_total(before, total, after):
    assert editing.budgets(editing.with_total(unit(*before), total)) == after


@pytest.mark.parametrize(("costs", "after"), [((10, 18), [12, 18]), ((20, 13), [17, 13])])
def test_fitting_moves_only_what_is_both_spare_and_needed(costs, after):
    assert editing.budgets(editing.fitted(unit(15, 15), *costs)) == after


def test_an_award_raises_the_budget_and_stays_on_the_sheet():
    assert GAME.growth.award(Pilot(budget=15), 3, "Held") == Pilot(budget=18, awards=(Award(points=3, reason="Held"),))
    assert GAME.growth.award(Mecha(), 3, "Salvage").budget is None


@pytest.mark.parametrize("points", [-16, 990, 5000])
def test_an_award_that_no_budget_can_hold_is_refused(points):
    with pytest.raises(UserError):
        GAME.growth.award(Pilot(budget=15), points, "")


def test_every_link_follows_a_new_name():
    after = editing.renamed(MECHA, 0, "Lance")
    pilot, mecha = (editing.follow(sheet, MECHA, after) for sheet in (PILOT, after))
    assert pilot.traits[0].links == ("Lance", "Axe")
    assert mecha.functions[2].unlocks == mecha.modifications[0].links == ("Lance",)


def test_links_stay_when_functions_change_places():
    assert editing.follow(PILOT, MECHA, MECHA.model_copy(update={"functions": MECHA.functions[::-1]})) == PILOT


def test_links_go_with_a_deleted_function():
    after = MECHA.model_copy(update={"functions": MECHA.functions[1:]})
    assert editing.follow(PILOT, MECHA, after).traits[0].links == ("Axe",)


@pytest.mark.parametrize("edition", ["current", "classic"])
@given(st.data())
def test_a_stored_mecha_opens_with_its_functions_where_they_were(edition, data):
    rules = GAME.rules({"edition": edition})
    functions = data.draw(st.permutations(GAME.editing.editable(MECHA, rules).functions))
    edited = MECHA.model_copy(update={"functions": tuple(functions)})
    assert GAME.editing.editable(GAME.editing.as_stored(edited, rules), rules) == edited
    assert GAME.editing.as_stored(GAME.editing.editable(MECHA, rules), rules) == MECHA
