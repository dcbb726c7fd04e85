import pytest

from robocompanion.systems.iwaku.questions.moves import Move, PickTarget
from robocompanion.systems.iwaku.sheets.kinds import REPAIRS, RESTORES
from robocompanion.systems.iwaku.sheets.models import FunctionKind
from tests.support.iwaku_rules import Arena, fn, offered, unit


@pytest.mark.parametrize("kind", REPAIRS + RESTORES)
def test_each_success_gives_a_point_to_whom_the_kind_reaches(kind):
    fight = Arena([unit("A", fn(kind, "Aid"), repair=4), unit("C")], unit("B"))
    for each in (fight.A, fight.C):
        each.armor = each.energy = 2
    reach = {"SELF": ["A"], "OTHERS": ["C"], "BOTH": ["A", "C"]}[kind.split()[1]]
    table = fight.play("Aid", reach[-1], 3)
    target = getattr(fight, reach[-1])
    assert (list(offered(table, PickTarget)), table.pools[0].count) == (reach, 4)
    assert (target.armor, target.energy) == ((5, 2) if kind in REPAIRS else (2, 5))


def test_a_repair_stops_at_the_maximum():
    fight = Arena(unit("A", fn(FunctionKind.REPAIR_SELF, "Aid")), unit("B"))
    fight.A.armor = 19
    fight.play("Aid", 6)
    assert fight.A.armor == 20


def test_the_whole_and_the_destroyed_cannot_be_repaired():
    fight = Arena([unit("A", fn(FunctionKind.REPAIR_BOTH, "Aid")), unit("C")], unit("B"))
    fight.C.armor, fight.C.out = 0, "destroyed"
    fight.battle.muster()
    assert offered(fight.play("Pass"), Move)["Aid"].why_not == "No armor to regain"
